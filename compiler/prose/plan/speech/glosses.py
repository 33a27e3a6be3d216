"""A short term is explained by saying what it means in its place, with the term itself in brackets after that."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .....dsl.source import Span
from ....model import nodes as m
from ....model import queries as q
from ..idioms import is_one_word, joined


@dataclass(eq=False)
class Gloss:
    span: Span  # of the use that is explained
    definition: m.Definition  # with only what is to be said in that place
    is_named: bool  # something else speaks of the term, so the reader has to learn it
    needs: tuple[str, ...] = ()  # the keys of the pieces and goods that the definition also asks for
    again: tuple[Span, ...] = ()  # the later uses, which only ask whether the chosen thing still qualifies
    is_said: bool = False

    def meaning(self, call: m.Call) -> m.Expr:
        given = dict(zip(self.definition.variables, call.arguments, strict=True))

        def substitute(node: Any) -> Any:
            if isinstance(node, m.You):
                return call.subject
            return given.get(node.variable, node) if isinstance(node, m.Ref) else node

        assert self.definition.formula
        return m.rewrite(self.definition.formula, substitute)

    def filters(self, call: m.Call) -> tuple[m.Filter, ...]:
        """For an adjective. However many tests are not single words, they make one relative clause."""
        tests = q.conjuncts(self.meaning(call))
        words = [one for one in tests if is_one_word(one) and call.arguments[0] in m.walk(one)]
        clauses = [one for one in tests if one not in words]
        return (*map(m.Adjective, words), *([m.Where(joined("and", clauses))] if clauses else []))

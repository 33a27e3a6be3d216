"""The grammar of printed English, and the names by which its sources point back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from .....dsl.diagnostic import Diagnostic
from ....check.names import Scope
from ....model import kinds as k
from ....model import nodes as m
from ....prose.plan.speaker import Speaker
from ...chart import PackingChart, Rule, first_states
from ...languages import English
from ...tables import rules_of
from ...tokens import tokenised
from . import joins
from .rearranging import rearranged
from .search import Search
from .words import PrintedWords

__all__ = ["EnglishGrammar", "ScopeOfProse", "joins"]

REMEMBERED = 3  # things of one kind


class ScopeOfProse(Scope):
    """It counts back as the prose does: `said1__card` is the latest card, `said2__card` the one before, and so on.

    `it__` is the noun that a clause is about.
    """

    def having(self, *variables: m.Variable) -> Scope:
        names = dict(self.variables)
        for variable in (one for one in variables if one.type != k.CARD_NAME):  # or `named` would have several
            kind = k.member_kind(variable.type)
            for noun in {kind.name, k.THING.name, k.ACTOR.name if kind.within(k.ACTOR) else kind.name}:
                keys = [f"said{at + 1}__{noun}" for at in range(REMEMBERED)]
                earlier = [names[key] for key in keys if names.get(key) not in (None, variable)]
                names.update(zip(keys, [variable, *earlier], strict=False))
        return Scope.having(replace(self, variables=names), *variables)

    def asking_about(self, variable: m.Variable) -> Scope:
        return replace(self, variables={**self.variables, "it__": variable}).having(variable)


class _PrintedEnglish(English):
    def phrase(self, key: str) -> str:
        """Where a sentence ends is for the table to say."""
        return super().phrase(key).removesuffix(".")


class EnglishGrammar:
    def __init__(self, speaker: Speaker[Any], kinds: Iterable[k.Kind], own_rules: Iterable[Rule]) -> None:
        """`own_rules` are those of the game's words for everyday English."""
        self.language = language = _PrintedEnglish(speaker.words)
        names = PrintedWords(speaker, language, kinds).printed_rules()
        self.grammar = first_states(chain(own_rules, names, rules_of(language.table["printed"], language)))

    def source(self, text: str, wording: Callable[[str], str | Sequence[Diagnostic]]) -> str | None:
        """One that prints as that text. `wording` gives what a source prints, or else its faults."""
        tokens = tokenised(text, self.language.spellings)
        chart = PackingChart(self.grammar, tokens, "effect", self.language.table["packed"])

        def trial(source: str) -> str | Sequence[Diagnostic]:
            return () if "$" in (source := rearranged(source)) else wording(source)

        found = Search(chart, text, trial).printing()
        return found and rearranged(found)

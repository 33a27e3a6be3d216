"""Finds the effect whose regular wording is a given text."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from ....dsl.frozen import frozen_value
from ...check.names import Scope
from ...model import kinds as k
from ...model import nodes as m
from ...prose.japanese.abilities import Japanese
from ..chart import DOUBTFUL, ChartOfPrinted, first_states
from ..meanings import finished
from ..references import THAT
from ..tables import rules_of
from ..tokens import every_token
from .joins import EARLIER, GAP_NAME, LATEST
from .language import PrintedJapanese
from .words import PrintedWords


@frozen_value
class _ScopeOfProse(Scope):
    """It knows things as the prose speaks of them: "that card", "the original card", and what goes unsaid."""

    worded: Container[str] = ()  # the names that have words of their own

    def having(self, *variables: m.Variable) -> Scope:
        known = dict(self.variables)
        for variable in variables:
            known[GAP_NAME] = variable
            is_one = isinstance(variable.type, k.Kind) or variable.lone
            kind = k.member_kind(variable.type) if is_one and variable.name not in self.worded else None
            while kind:
                if (before := known.get(LATEST + kind.name)) and before is not variable:
                    known[EARLIER + kind.name] = before
                known[THAT + kind.name] = known[LATEST + kind.name] = variable
                kind = kind.parent
        return Scope.having(replace(self, variables=known), *variables)


class ExactGrammar:
    def __init__(self, speaker: Japanese, kinds: Iterable[k.Kind]) -> None:
        language = PrintedJapanese(speaker.words)
        own = PrintedWords(speaker, language, list(dict.fromkeys([*kinds, k.ACTOR, k.CARD_NAME, k.PLACE, k.TILE])))
        self.grammar = first_states(chain(own.rules(), rules_of(language.table["printed"], language)))
        self.scope: Callable[..., Scope] = partial(_ScopeOfProse, worded=own.variables)

    def sources(self, text: str) -> Iterator[tuple[str, bool]]:
        """What may print as that text, the plainest first, and whether a designer may well mean another by it."""
        parses = ChartOfPrinted(self.grammar, every_token(text), "effect").parses()
        ranked = sorted((len(resorts - {DOUBTFUL}), DOUBTFUL in resorts, one.source) for one, resorts in parses)
        yield from ((_finished(source), is_doubtful) for _, is_doubtful, source in ranked)
        # What has not been mentioned, such as the player of an event, may stand between "that" and its thing.
        for _, is_doubtful, source in ranked:
            places = [found.start() for found in re.finditer(THAT, source)]
            for at in places:
                yield _finished(source[:at] + source[at:].replace(THAT, EARLIER, 1)), is_doubtful
            for at in places[:-1]:
                yield _finished(source[:at] + source[at:].replace(THAT, EARLIER)), is_doubtful


def _finished(source: str) -> str:
    source = re.sub(r"\$per\b| \$order\b|\$arg<(\w+)>", r"\1", source).replace("$who ", "you ").replace("$self", "you")
    while (shorter := re.sub(r"(?<!, )\((\w+|\([^()]*\))\)(?!,)", r"\1", source)) != source:
        source = shorter
    return finished(source)

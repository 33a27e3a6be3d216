"""Finds the effect whose regular wording is a given text."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from .....dsl.frozen import frozen_value
from ....check.names import Scope
from ....model import kinds as k
from ....model import nodes as m
from ....prose.japanese.abilities import Japanese
from ...chart import DOUBTFUL, Chart, first_states
from ...meanings import finished
from ...references import THAT
from ...tables import rules_of
from ...tokens import every_token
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
            if k.fits(variable.type, k.ACTOR):  # whoever takes the next steps, whatever they are called
                known[LATEST + k.ACTOR.name] = variable
        return Scope.having(replace(self, variables=known), *variables)


class JapaneseGrammar:
    def __init__(self, speaker: Japanese, kinds: Iterable[k.Kind]) -> None:
        language = PrintedJapanese(speaker.words)
        own = PrintedWords(speaker, language, list(dict.fromkeys([*kinds, k.ACTOR, k.CARD_NAME, k.PLACE, k.TILE])))
        self.grammar = first_states(chain(own.rules(), rules_of(language.table["printed"], language)))
        self.scope: Callable[..., Scope] = partial(_ScopeOfProse, worded=own.variables)
        self.turn = speaker.model.flow.turn

    def sources(self, text: str) -> Iterator[tuple[str, bool]]:
        """What may print as that text, the plainest first, and whether a designer may well mean another by it."""
        parses = Chart(self.grammar, every_token(text), "effect").parses()
        ranked = sorted((len(resorts - {DOUBTFUL}), DOUBTFUL in resorts, one.source) for one, resorts in parses)
        for variants in (_as_it_is, _with_a_card_named, _with_earlier_things):
            for _, is_doubtful, source in ranked:
                yield from ((_finished(one.replace("$turn", self.turn)), is_doubtful) for one in variants(source))


def _as_it_is(source: str) -> Iterator[str]:
    yield source


def _with_a_card_named(source: str) -> Iterator[str]:
    """ "The original card" may be one that was drawn."""
    for found in re.finditer(r"\bdraw \(1\$per\)( from \([^()]*\))?", source):
        yield f"{source[: found.end()]} as drawn_card{source[found.end() :]}"


def _with_earlier_things(source: str) -> Iterator[str]:
    """What has not been mentioned, such as the player of an event, may stand between "that" and its thing."""
    places = [found.start() for found in re.finditer(THAT, source)]
    yield from (source[:at] + source[at:].replace(THAT, EARLIER, 1) for at in places)
    yield from (source[:at] + source[at:].replace(THAT, EARLIER) for at in places[:-1])


def _finished(source: str) -> str:
    source = re.sub(r"\$per\b| \$order\b|\$arg<(\w+)>", r"\1", source).replace("$who ", "you ").replace("$self", "you")
    source = re.sub(r"(?m)^( *)(.*\n.*)\$former<(.*?)>", r"\1let former be \3\n\1\2former", source)
    while (shorter := re.sub(r"(?<!, )\((\w+|\([^()]*\))\)(?!,)", r"\1", source)) != source:
        source = shorter
    return finished(source)

"""Reads one effect: keeps each parse that the checker accepts, and merges those that mean the same."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Literal

from ...dsl.diagnostic import Diagnostic, Report
from ...dsl.frozen import frozen_value
from ...dsl.source import SourceFile
from ...dsl.syntax.parser import parse_file
from ..check.game import Checker
from ..check.names import Scope
from ..check.rules.abilities import abilities
from ..model import kinds as k
from ..model import nodes as m
from ..printer.printer import Printer
from ..printer.scope import Unprintable
from ..prose.plain_text import outline
from ..prose.wording import Wording
from .chart import AS_PRINTED, Chart, Resorts, State, TooMuchWork, first_states
from .game_words import GameWords
from .languages import LANGUAGES
from .meanings import finished
from .references import THAT
from .tables import rules_of
from .tokens import Tokens, tokenised

MAX_LENGTH = 600  # characters of one effect
MAX_PARSES = 200  # that are checked
UNTIMED = "$untimed"  # in place of the moment of a step that has no timing

Trouble = Literal["", "too-long", "too-tangled", "not-understood", "unfinished", "no-sense", "ambiguous", "untimed"]


@frozen_value
class Reading:
    source: str  # in the language
    wording: str  # as a card prints it


@frozen_value
class Outcome:
    """Without trouble, it has one reading. If it is `ambiguous` or `untimed`, it has those to choose from."""

    trouble: Trouble = ""
    readings: tuple[Reading, ...] = ()
    understood: int = 0  # how many characters begin something that could be read
    faults: tuple[Diagnostic, ...] = ()  # why the checker refused the likeliest parse, if it makes no sense


class _ScopeOfWords(Scope):
    """It also knows the latest thing of each kind, for "that card"."""

    def having(self, *variables: m.Variable) -> Scope:
        latest = dict[str, m.Variable]()
        for variable in variables:
            kind = variable.type if isinstance(variable.type, k.Kind) and variable.type != k.CARD_NAME else None
            while kind:
                latest[THAT + kind.name], kind = variable, kind.parent
            if variable.name == "rival":
                latest[f"{THAT}rival"] = variable
        inner = super().having(*variables)
        return replace(inner, variables={**inner.variables, **latest})

    def asking_about(self, variable: m.Variable) -> Scope:
        return super().having(variable)


class Reader:
    """For one game in one language."""

    def __init__(self, checker: Checker, wording: Wording) -> None:
        """Faults that wording a parse meets go to the report of `wording`, which should be one of its own."""
        self.checker, self.wording, self.printer = checker, wording, Printer(wording.model, indent=2)
        self.language = LANGUAGES[wording.language](wording.words)
        own = GameWords(wording.speaker, self.language, checker.names.kinds.values())
        self.own_rules = tuple(own.rules())
        self.grammar = first_states((*self.own_rules, *rules_of(self.language.table["phrases"], self.language)))
        self._printed_names = own.printed_rules
        self.default_moment = checker.sources.game["default_moment"].text

    def read(self, text: str, like: Chart | None = None) -> Outcome:
        if len(text) > MAX_LENGTH:
            return Outcome("too-long")
        tokens = self.tokenised(text)
        if printed := self._printed_so(text.strip(), tokens):
            return Outcome(readings=(printed,))
        try:
            chart = Chart(self.grammar, tokens, "effect", like)
        except TooMuchWork:
            return Outcome("too-tangled")
        parses: dict[str, list[Resorts]] = {}
        for meaning, resorts in chart.parses():
            parses.setdefault(finished(meaning.source), []).append(resorts)
        if len(parses) > MAX_PARSES:
            return Outcome("too-tangled")
        if not parses:
            is_cut_short = chart.reach == len(tokens.words)
            understood = len(text.rstrip()) if is_cut_short else tokens.places[chart.reach][0]
            return Outcome("unfinished" if is_cut_short else "not-understood", understood=understood)
        return replace(self._only_meaning(parses, text, tokens), understood=len(text))

    def reads_back(self, reading: Reading) -> bool:
        """Whether its regular wording can be typed for it."""
        outcome = self.read(reading.wording)
        return not outcome.trouble and outcome.readings[0].wording == reading.wording

    def chart(self, text: str, like: Chart | None = None) -> Chart:
        return Chart(self.grammar, self.tokenised(text), "effect", like)

    def tokenised(self, text: str) -> Tokens:
        return tokenised(text, self.language.spellings)

    @cached_property
    def _printed_grammar(self) -> Mapping[str, State]:
        """It also has what only a printed card says, which would be of no help in a message or a completion."""
        tables = (rules_of(self.language.table[part], self.language) for part in ("phrases", "printed"))
        return first_states(chain(self.own_rules, self._printed_names(), *tables))

    def _printed_so(self, text: str, tokens: Tokens) -> Reading | None:
        """The effect whose regular wording is this very text."""
        if "printed" not in self.language.table or text[:1].islower() or not text.endswith("."):
            return None
        with suppress(TooMuchWork):
            parses = Chart(self._printed_grammar, tokens, "effect").parses()
            ranked = sorted((len(resorts), finished(one.source)) for one, resorts in parses)
            for source in list(dict.fromkeys(one for _, one in ranked if UNTIMED not in one))[:MAX_PARSES]:
                if (reading := self.checked(source)[0]) and reading.wording == text:
                    return reading
        return None

    def _only_meaning(self, parses: dict[str, list[Resorts]], text: str, typed: Tokens) -> Outcome:
        found: list[tuple[Reading, Resorts, bool]] = []
        as_printed: list[Reading] = []
        first_faults: Sequence[Diagnostic] = ()
        moments = (
            [self.default_moment] if self.default_moment else [one.id for one in self.checker.nouns.of_kind(k.MOMENT)]
        )
        for source, ways in sorted(parses.items(), key=lambda one: (min(map(len, one[1])), one[0])):
            lacks_timing = UNTIMED in source and not self.default_moment
            for timed in [source.replace(UNTIMED, one) for one in moments] if UNTIMED in source else [source]:
                reading, faults = self.checked(timed)
                typed_ways = [resorts for resorts in ways if AS_PRINTED not in resorts]
                first_faults = first_faults or (faults if typed_ways else ())
                if reading and self._is_as_printed(reading, typed):
                    if reading.wording == text.strip():
                        return Outcome(readings=(reading,))
                    as_printed.append(reading)
                found += [(reading, resorts, lacks_timing) for resorts in typed_ways] if reading else []
        if as_printed:  # but for spaces and quotation marks, which may be all that tells two apart
            readings = _merged(as_printed)
            return Outcome("ambiguous" if readings[1:] else "", readings)
        left = [one for one in found if not any(other[1] < one[1] for other in found)]
        readings = _merged(reading for reading, _, _ in left)
        if not readings:
            return Outcome("no-sense", faults=tuple(first_faults))
        if all(lacks_timing for _, _, lacks_timing in left):
            return Outcome("untimed", readings)
        return Outcome("ambiguous" if readings[1:] else "", readings)

    def _is_as_printed(self, reading: Reading, typed: Tokens) -> bool:
        """The regular wording of an effect always means that effect."""
        printed = self.tokenised(reading.wording)
        return (printed.words, printed.pauses) == (typed.words, typed.pauses)

    def checked(self, source: str) -> tuple[Reading | None, Sequence[Diagnostic]]:
        report = Report()
        scope = _ScopeOfWords(**vars(self.checker.scope_apart(report)))
        effect = abilities(parse_file(SourceFile("", source + "\n"), report), scope)
        if effect and not report.losses:
            with suppress(Unprintable):
                return Reading(self.printer.text(effect), "\n".join(outline(self.wording.effect(effect)))), ()
        return None, report.errors


def _merged(readings: Iterable[Reading]) -> tuple[Reading, ...]:
    """Two effects with one text play alike. Of those, the shortest source stands for all."""
    by_length = sorted(readings, key=lambda one: (len(one.source), one.source), reverse=True)
    return tuple(sorted({one.wording: one for one in by_length}.values(), key=lambda one: one.source))

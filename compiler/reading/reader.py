"""Reads one effect: keeps each parse that the checker accepts, and merges those that mean the same."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import islice
from threading import Lock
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
from ..prose.japanese.abilities import Japanese
from ..prose.plain_text import outline
from ..prose.wording import Wording
from .chart import Chart, Resorts, State, TooMuchWork, first_states
from .doubts import is_in_doubt
from .exact.english.grammar import EnglishGrammar, ScopeOfProse
from .exact.english.rearranging import with_offers_whole
from .exact.japanese.grammar import JapaneseGrammar
from .game_words import GameWords
from .languages import LANGUAGES
from .likeness import drawn_as_goods, holds_as_goods, plainest
from .meanings import finished
from .references import THAT, picks_for_nothing
from .tables import rules_of
from .tokens import Tokens, tokenised

MAX_LENGTH = 1500  # characters of one effect
MAX_PARSES = 200  # that are checked
UNTIMED = "$untimed"  # in place of the moment of a step that has no timing

Trouble = Literal[
    "", "too-long", "too-tangled", "not-understood", "unfinished", "no-sense", "ambiguous", "untimed", "in-doubt"
]


@frozen_value
class Reading:
    source: str  # in the language
    wording: str  # as a card prints it


@frozen_value
class Outcome:
    """Without trouble, it has one reading. If it is `ambiguous`, `untimed` or `in-doubt`, it has some to offer."""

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
        self._speaking = Lock()  # a speaker has state, and the workbench reads on several threads
        self._card_goods, self._has_one_rival = own.card_goods, checker.nouns.max_players == 2
        self.default_moment = checker.sources.game["default_moment"].text

    @cached_property
    def grammar(self) -> Mapping[str, State]:
        """Of everyday words."""
        return first_states((*self.own_rules, *rules_of(self.language.table["phrases"], self.language)))

    def read(self, text: str, like: Chart | None = None) -> Outcome:
        if len(text) > MAX_LENGTH:
            return Outcome("too-long")
        tokens, parses, bare = self.tokenised(text), dict[str, list[Resorts]](), text.strip()
        could_be_printed = not like and (bare.endswith("。") or (bare.endswith(".") and not bare[0].islower()))
        printed, is_doubtful = (could_be_printed and self._printed(bare)) or (None, False)
        if printed and not is_doubtful:
            return Outcome("", (printed,), len(text))
        try:
            chart = Chart(self.grammar, tokens, "effect", like)
            for meaning, resorts in chart.parses():
                for one in self._sources(finished(meaning.source)):
                    parses.setdefault(one, []).append(resorts)
            if len(parses) > MAX_PARSES:
                raise TooMuchWork
        except TooMuchWork:
            outcome = Outcome("too-tangled")
        else:
            outcome = self._typed(chart, parses, text)
        if not printed or (not outcome.trouble and outcome.readings[0].wording == bare):
            return outcome
        return Outcome("ambiguous" if outcome.readings else "", _merged([printed, *outcome.readings]), len(text))

    def _sources(self, source: str) -> set[str]:
        """What one parse may mean."""
        if picks_for_nothing(source) or holds_as_goods(source, self._card_goods):
            return set()
        return {source, drawn_as_goods(source, self._card_goods)}

    def _typed(self, chart: Chart, parses: dict[str, list[Resorts]], text: str) -> Outcome:
        if parses:
            return replace(self._only_meaning(parses, text, chart.tokens), understood=len(text))
        if chart.reach == len(chart.tokens.words):
            return Outcome("unfinished", understood=len(text.rstrip()))
        return Outcome("not-understood", understood=chart.tokens.places[chart.reach][0])

    def reads_back(self, reading: Reading) -> bool:
        """Whether its regular wording can be typed for it."""
        outcome = self.read(reading.wording)
        return not outcome.trouble and outcome.readings[0].wording == reading.wording

    def chart(self, text: str, like: Chart | None = None) -> Chart:
        return Chart(self.grammar, self.tokenised(text), "effect", like)

    def tokenised(self, text: str) -> Tokens:
        return tokenised(text, self.language.spellings)

    @cached_property
    def _exact(self) -> JapaneseGrammar | EnglishGrammar:
        speaker, kinds = self.wording.speaker, self.checker.names.kinds.values()
        if isinstance(speaker, Japanese):
            return JapaneseGrammar(speaker, kinds)
        return EnglishGrammar(speaker, kinds, self.own_rules)

    def _printed(self, text: str) -> tuple[Reading, bool] | None:
        """The effect whose regular wording is this very text, and whether a designer may well mean another by it."""
        with suppress(TooMuchWork):
            if isinstance(self._exact, EnglishGrammar):
                return self._in_english(self._exact, text)
            return self._in_japanese(self._exact, text) if text.endswith("。") else None
        return None

    def _in_japanese(self, grammar: JapaneseGrammar, text: str) -> tuple[Reading, bool] | None:
        for source, is_doubtful in islice(grammar.sources(text), MAX_PARSES):
            if (reading := self.checked(source, grammar.scope)[0]) and reading.wording == text:
                return reading, is_doubtful
        return None

    def _in_english(self, grammar: EnglishGrammar, text: str) -> tuple[Reading, bool] | None:
        checked = cache(partial(self.checked, scope_of=ScopeOfProse))

        def wording(source: str) -> str | Sequence[Diagnostic]:
            reading, faults = checked(source)
            if reading and reading.wording == text:  # then it must do so as the language writes it, too
                reading, faults = self.checked(reading.source)
            return reading.wording if reading else faults

        source = grammar.source(text, wording)
        return (reading, False) if source and (reading := checked(source)[0]) else None

    def _only_meaning(self, parses: dict[str, list[Resorts]], text: str, typed: Tokens) -> Outcome:
        found: list[tuple[Reading, Resorts, bool]] = []
        as_printed, sources = list[Reading](), dict[Reading, str]()
        first_faults: Sequence[Diagnostic] = ()
        moments = (
            [self.default_moment] if self.default_moment else [one.id for one in self.checker.nouns.of_kind(k.MOMENT)]
        )
        for source, ways in sorted(parses.items(), key=lambda one: (min(map(len, one[1])), one[0])):
            lacks_timing = UNTIMED in source and not self.default_moment
            for timed in [source.replace(UNTIMED, one) for one in moments] if UNTIMED in source else [source]:
                reading, faults = self.checked(timed)
                first_faults = first_faults or faults
                if reading and self._is_as_printed(reading, typed):
                    if reading.wording == text.strip():
                        return Outcome(readings=(reading,))
                    as_printed.append(reading)
                if reading:
                    found += [(reading, resorts, lacks_timing) for resorts in ways]
                    sources[reading] = timed
        if as_printed:  # but for spaces and quotation marks, which may be all that tells two apart
            readings = _merged(as_printed)
            return Outcome("ambiguous" if readings[1:] else "", readings)
        left = [one for one in found if not any(other[1] < one[1] for other in found)]
        readings = _merged(reading for reading, _, _ in left)
        if not readings:
            return Outcome("no-sense", faults=tuple(first_faults))
        if all(lacks_timing for _, _, lacks_timing in left):
            return Outcome("untimed", readings)
        if readings[1:]:
            readings = _merged(self._plainest(sources[reading]) or reading for reading, _, _ in left)
        if readings[1:]:
            return Outcome("ambiguous", readings)
        is_doubted = is_in_doubt(text, self.wording.language, readings[0].source, has_one_rival=self._has_one_rival)
        return Outcome("in-doubt" if is_doubted else "", readings)

    def _plainest(self, source: str) -> Reading | None:
        return self.checked(plainest(source, has_one_rival=self._has_one_rival))[0]

    def _is_as_printed(self, reading: Reading, typed: Tokens) -> bool:
        """The regular wording of an effect always means that effect."""
        printed = self.tokenised(reading.wording)
        return (printed.words, printed.pauses) == (typed.words, typed.pauses)

    def checked(
        self, source: str, scope_of: Callable[..., Scope] = _ScopeOfWords
    ) -> tuple[Reading | None, Sequence[Diagnostic]]:
        report = Report()
        scope = scope_of(**vars(self.checker.scope_apart(report)))
        effect = abilities(with_offers_whole(parse_file(SourceFile("", source + "\n"), report)), scope)
        if effect and not report.losses:
            with suppress(Unprintable):
                return Reading(self.printer.text(effect), self.worded(effect)), ()
        return None, report.errors

    def worded(self, effect: tuple[m.Ability, ...]) -> str:
        with self._speaking:
            return "\n".join(outline(self.wording.effect(effect)))


def _merged(readings: Iterable[Reading]) -> tuple[Reading, ...]:
    """Two effects with one text play alike. Of those, the shortest source stands for all."""
    by_length = sorted(readings, key=lambda one: (len(one.source), one.source), reverse=True)
    return tuple(sorted({one.wording: one for one in by_length}.values(), key=lambda one: one.source))

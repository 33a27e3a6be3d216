"""Takes a game's folder through the rooms, each only when it is needed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ...compiler.check.game import check_game
from ...compiler.model.nodes import Example, Model
from ...compiler.prose.document import Line, Rulebook
from ...compiler.prose.rulebook.chapters import card_list, rulebook
from ...compiler.prose.wording import Wording
from ...compiler.prose.words.lexicon import Lexicon
from ...compiler.prose.words.translations import check_translations
from ...dsl.card_lists.implied_game import Lone
from ...dsl.diagnostic import Report
from ...dsl.game_reader import read_game
from ...dsl.partial_report import Tally
from ...dsl.project.edition import Edition
from ...dsl.project.files import Directory
from ...dsl.project.sources import Sources, Words

if TYPE_CHECKING:
    from ...compiler.ir.program import Program
    from ...runtime.engines.interpreter import Interpreter
    from ...runtime.engines.wasm import Wasm
    from ...runtime.examples.outcomes import Outcome
    from ...runtime.examples.printed_runs import Showing, Showings, Table
    from ...runtime.examples.runner import Faults

_ONLY_OF_GAMES = ("does-nothing", "cards-do-nothing", "missing-translation")


class Faulty(Exception):
    """The game has errors, which its report holds."""


def read_and_check(game: Path | Edition, report: Report) -> tuple[Sources | None, Model | None]:
    """With the faults in every language's files."""
    sources = read_game(game, report)
    for found in (found for words in (sources.words.values() if sources else ()) for found in words.faults):
        report.add(found)
    return sources, sources and check_game(sources, report)


class LoadedGame:
    """A game, read and checked. Whatever it is asked for adds its faults to the one report.

    The faults of a language are among them only once its words are asked for.
    """

    def __init__(self, game: Path | Edition) -> None:
        self.edition = game if isinstance(game, Edition) else Edition(Directory(game))
        self.lone = self.edition.files if isinstance(self.edition.files, Lone) else None
        self.report = Report(_ONLY_OF_GAMES if self.lone else ())
        self._sources = read_game(self.edition, self.report)
        self._model = self._sources and check_game(self._sources, self.report)
        self._sound = not self.report.failed
        self._wordings: dict[str, Wording] = {}
        self._engines: dict[tuple[Example, ...], Interpreter] = {}
        self._tried_out: Program | None = None
        self.languages = tuple(self._sources.words) if self._sources else ()

    def require_no_errors(self) -> None:
        if self.report.failed:
            raise Faulty

    @property
    def sources(self) -> Sources:
        if self._sources is None:
            raise Faulty
        return self._sources

    @property
    def model(self) -> Model:
        if self._model is None or not self._sound:
            raise Faulty
        return self._model

    def wording(self, language: str) -> Wording:
        """Its report has the faults of this language alone."""
        if language not in self._wordings:
            words = self._words(language)
            if words.faults:
                raise Faulty
            self._wordings[language] = Wording(self.model, language, words, Tally(self.report))
        return self._wordings[language]

    def _words(self, language: str) -> Words:
        words = self.sources.words[language]
        for found in words.faults:
            self.report.add(found)
        return words

    def check_words(self, languages: Sequence[str]) -> None:
        """Words every card and rule that the checker accepted, so that one run shows both kinds of fault."""
        for language in languages:
            words = self._words(language)
            if self._sound and not words.faults:
                rulebook(self.wording(language))
                if not any(other.faults for other in self.sources.words.values()):
                    check_translations(self.model, self.sources.words, language, self.report)
            elif self._model and self.sources.complete and words.complete:
                Wording(self._model, language, words, self.report, whole=False)

    def check(self) -> None:
        """All that `check` does but look for the pictures. Some words are only ever printed on a component."""
        from ...compiler.lower.game import try_out
        from ..kit.assembly import kit_of
        from ..narration.names import Namer

        self.check_words(self.languages)
        for wording in (one for one in self._wordings.values() if not one.report.failed):
            kit_of(Namer(wording), Rulebook("", "", ()))
        if self._sound:
            with self.report.catching():
                self._tried_out = try_out(self.model)
                self._warn_of(self.outcome)

    @cached_property
    def outcome(self) -> Outcome:
        """Of all the worked examples."""
        from ...runtime.examples.runner import try_examples

        tried = try_examples(self.model, program=self._tried_out)
        return self._outcome_of({name: faults for name, faults in tried if faults})

    def _outcome_of(self, faults: Mapping[str, Faults]) -> Outcome:
        from ...runtime.examples.outcomes import outcome_of

        return outcome_of(self.edition, self.sources, faults)

    def _warn_of(self, outcome: Outcome) -> None:
        from ...runtime.examples.outcomes import warnings_of

        for found in warnings_of(outcome.failing, self.sources, self.model):
            self.report.add(found)

    @cached_property
    def engine(self) -> Interpreter:
        return self.engine_for(())

    def engine_for(self, examples: Sequence[str]) -> Interpreter:
        """One that can also run the named examples."""
        from ...compiler.lower.game import lower
        from ...runtime.engines.interpreter import Interpreter

        model = self.model
        chosen = tuple(example for example in model.examples if example.name in examples)
        with self.report.catching():
            if chosen not in self._engines:
                self._engines[chosen] = Interpreter(lower(replace(model, examples=chosen), examples=True))
            return self._engines[chosen]
        raise Faulty

    @cached_property
    def untold(self) -> Program:
        """The program that has the bots in it."""
        from ...compiler.lower.game import lower

        with self.report.catching():
            return lower(replace(self.model, examples=()), told=False)
        raise Faulty

    @cached_property
    def native(self) -> Wasm:
        from ...runtime.engines.wasm import Wasm

        return Wasm(self.untold)

    @cached_property
    def counted(self) -> Program:
        """The same as `untold`, with the lab's counting in it."""
        from ...compiler.lower.game import lower

        with self.report.catching():
            return lower(replace(self.model, examples=()), told=False, counted=True)
        raise Faulty

    def printed(self, language: str) -> list[Example]:
        """The worked examples that one language's rulebook has, as long as they hold."""
        words = Lexicon(language, self.sources.words[language], Report())
        return [example for example in self.model.examples if words.get(example.name, "under")]

    @cached_property
    def _showings(self) -> Showings:
        """For every language's rulebook. Each example that is left out of them is warned of."""
        from ...runtime.examples.printed_runs import show

        printed = {one.name: one for language in self.languages for one in self.printed(language)}
        showings = show(self.model, list(printed.values()))
        if showings.faults:
            self._warn_of(self._outcome_of(showings.faults))
        return showings

    def showing(self, example: Example) -> Showing | None:
        """A printed example's run, if it holds."""
        return self._showings.examples.get(example.name)

    @property
    def set_up(self) -> Table | None:
        """A typical table before the first round, unless the set-up fails."""
        return self._showings.set_up

    def rulebook(self, language: str) -> Rulebook:
        """With its worked examples, which are run to be told."""
        wording = self.wording(language)
        if self.lone:
            return card_list(wording)
        from ..narration.examples import narrated
        from ..narration.names import Namer

        namer = Namer(wording)
        if self.printed(language):
            self._showings  # noqa: B018 - which warns of those that never reach `narrate`, since they do not check

        def narrate(example: Example) -> tuple[Line, ...] | None:
            showing = self.showing(example)
            return showing and narrated(namer, showing.machine)

        return rulebook(wording, narrate)

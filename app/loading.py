"""Takes a game's folder through the rooms, each only when it is needed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..compiler.check.game import check_game
from ..compiler.model import Model
from ..compiler.prose.document import Rulebook
from ..compiler.prose.rulebook import rulebook
from ..compiler.prose.wording import Wording
from ..dsl.diagnostic import Report
from ..dsl.edition import Edition
from ..dsl.files import Directory
from ..dsl.folder import read_game
from ..dsl.sources import Sources

if TYPE_CHECKING:
    from ..compiler.program import Program
    from ..runtime.interpreter import Interpreter
    from ..runtime.wasm import Wasm


class Faulty(Exception):
    """The game has errors, which its report holds."""


def read_and_check(game: Path | Edition, report: Report) -> tuple[Sources | None, Model | None]:
    sources = read_game(game, report)
    return sources, sources and check_game(sources, report)


class Source:
    """A game, read and checked. Whatever it is asked for adds its faults to the one report."""

    def __init__(self, game: Path | Edition) -> None:
        self.edition = game if isinstance(game, Edition) else Edition(Directory(game))
        self.report = Report()
        self._sources, self._model = read_and_check(self.edition, self.report)
        self._sound = not self.report.failed
        self._wordings: dict[str, Wording] = {}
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
        assert self._sources
        if language not in self._wordings:
            self._wordings[language] = Wording(self.model, language, self._sources.words[language], self.report)
        return self._wordings[language]

    def check_words(self, languages: Sequence[str]) -> None:
        """Words every card and rule that the checker accepted, so that one run shows both kinds of fault."""
        if self._sources is None or self._model is None or not self._sources.complete:
            return
        for language in languages:
            if self._sound:
                rulebook(self.wording(language))
            elif (words := self._sources.words[language]).complete:
                Wording(self._model, language, words, self.report, whole=False)

    def check_lowering(self) -> None:
        from ..compiler.lower.game import try_out

        if self._sound:
            with self.report.catching():
                try_out(self.model)

    @cached_property
    def engine(self) -> Interpreter:
        return self.engine_for(())

    def engine_for(self, examples: Sequence[str]) -> Interpreter:
        """One that can also run the named examples."""
        from ..compiler.lower.game import lower
        from ..runtime.interpreter import Interpreter

        model = self.model
        with self.report.catching():
            chosen = tuple(example for example in model.examples if example.name in examples)
            return Interpreter(lower(replace(model, examples=chosen), examples=True))
        raise Faulty

    @cached_property
    def untold(self) -> Program:
        """The program that has the bots in it."""
        from ..compiler.lower.game import lower

        with self.report.catching():
            return lower(replace(self.model, examples=()), told=False)
        raise Faulty

    @cached_property
    def native(self) -> Wasm:
        from ..runtime.wasm import Wasm

        return Wasm(self.untold)

    def rulebook(self, language: str) -> Rulebook:
        """With its worked examples, which are run to be told."""
        from ..output.examples import narrated
        from ..output.naming import Namer
        from ..runtime.trials import run_example

        wording, model = self.wording(language), self.model
        printed = [example.name for example in model.examples if wording.words.get(example.name, "under")]
        if not printed:
            return rulebook(wording)
        engine, namer = self.engine_for(printed), Namer(wording)
        return rulebook(wording, lambda example: narrated(namer, run_example(model, engine, example, self.report)))

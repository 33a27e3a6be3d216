"""A game as the commands have it: read from its files, compiled, and run in an engine when that is first needed."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ...compiler.prose.document import Rulebook
from ...compiler.prose.rulebook.chapters import card_list
from ...compiler.session import Session
from ...dsl.card_lists.implied_game import ImpliedGame
from ...dsl.diagnostic import Report
from ...dsl.game_reader import read_game
from ...dsl.project.edition import Edition
from ...dsl.project.files import Directory

# The runtime and the kit are imported where they are used, so that a command loads only those that it needs.
if TYPE_CHECKING:
    from ...compiler.ir.program import Program
    from ...runtime.engines.interpreter import Interpreter
    from ...runtime.engines.wasm import Wasm
    from ...runtime.examples.outcomes import ExampleOutcomes
    from ...runtime.examples.printed_runs import PrintedRuns
    from ...runtime.examples.runner import Faults

_ONLY_OF_GAMES = ("does-nothing", "cards-do-nothing", "missing-translation")


class LoadedGame(Session):
    def __init__(self, game: Path | Edition) -> None:
        self.edition = game if isinstance(game, Edition) else Edition(Directory(game))
        self.implied_game = self.edition.files if isinstance(self.edition.files, ImpliedGame) else None
        self._with_examples: Program | None = None
        report = Report(_ONLY_OF_GAMES if self.implied_game else ())
        super().__init__(read_game(self.edition, report), report)

    def check(self) -> None:
        """Everything that `check` does, apart from pictures.

        A kit is made since some words appear only on components.
        """
        from ..kit.assembly import kit_of
        from ..narration.names import Namer

        self.check_words(self.languages)
        for wording in (one for one in self._wordings.values() if not one.report.failed):
            kit_of(Namer(wording), Rulebook("", "", ()))
        if self.is_sound:
            with self.report.catching():
                self._with_examples = self.tried_out()
                self.report.extend(self.outcome.warnings(self.sources, self.model))

    @cached_property
    def engine(self) -> Interpreter:
        from ...runtime.engines.interpreter import Interpreter

        return Interpreter(self.lowered())

    @cached_property
    def native(self) -> Wasm:
        from ...runtime.engines.wasm import Wasm

        return Wasm(self.untold)

    @cached_property
    def outcome(self) -> ExampleOutcomes:
        """Runs all the worked examples."""
        from ...runtime.examples.runner import try_examples

        tried = try_examples(self.model, program=self._with_examples)
        return self._outcome_of({name: faults for name, faults in tried if faults})

    @cached_property
    def example_runs(self) -> PrintedRuns:
        """Runs the examples that any language's rulebook prints, and warns of each that fails and is left out."""
        from ...runtime.examples.printed_runs import printed_runs

        printed = {one.name: one for language in self.languages for one in self.printed(language)}
        example_runs = printed_runs(self.model, list(printed.values()))
        if example_runs.faults:
            self.report.extend(self._outcome_of(example_runs.faults).warnings(self.sources, self.model))
        return example_runs

    def _outcome_of(self, faults: Mapping[str, Faults]) -> ExampleOutcomes:
        from ...runtime.examples.outcomes import outcome_of

        return outcome_of(self.edition, self.sources, faults)

    def rulebook(self, language: str) -> Rulebook:
        """The whole rulebook, with each worked example narrated from a real run."""
        wording = self.wording(language)
        if self.implied_game:
            return card_list(wording)
        from ..narration.examples import rulebook_with_examples

        return rulebook_with_examples(wording, self.example_runs.examples if self.printed(language) else {})

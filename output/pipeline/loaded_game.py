"""A game as the commands have it: read from its files, compiled, and run in an engine when that is first needed."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ...compiler.model.nouns import Design
from ...compiler.prose.document import Rulebook
from ...compiler.prose.rulebook.chapters import card_list
from ...compiler.session import Faulty, Session
from ...dsl.card_lists.implied_game import ImpliedGame
from ...dsl.diagnostic import Diagnostic, Report
from ...dsl.game_reader import read_game
from ...dsl.project.edition import Edition
from ...dsl.project.files import Directory
from ...dsl.project.readings import Section, section_name
from ...dsl.project.sources import Sources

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
        sources = read_game(self.edition, report)
        if sources and self.edition.variants:
            self._check_with_variants(sources, report)
        else:
            super().__init__(sources, report)

    def _check_with_variants(self, sources: Sources, report: Report) -> None:
        """Words are read in the edition that they were typed for, and before the variants drop what seems unused."""
        kept = sources.readings
        super().__init__(replace(sources, reads_words=False), report)
        cells = [row.node["effect"] for row in sources.rows if row.node["effect"].text] if report.failed else []
        in_doubt = {section_name(cell.span.file.variant) for cell in cells if report.errors_in([cell.span])}
        in_doubt |= set(filter(kept.is_stale, kept.fingerprints))
        if not in_doubt:
            self._sources = sources
            self._keep_readings()
            return
        newer, warnings = dict[str, Section](), list[Diagnostic]()

        for name in (name for name in kept.fingerprints if name in in_doubt):  # each after those that it includes
            with suppress(Faulty):
                own = Report()
                home = Session(read_game(Edition(self.edition.files, (name,) if name else ()), own, newer), own)
                newer |= {name: one} if (one := home.sources.readings.sections.get(name)) else {}
                warnings += (one for one in own.diagnostics if one.code in ("reading-changed", "reading-lost"))
        report = Report()
        super().__init__(read_game(self.edition, report, newer), report)
        report.extend(one for one in warnings if section_name(one.span.file.variant) != kept.own)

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

    def runnable_card(self) -> Design | None:
        """The first whose inert text could be its effect. Looking no further keeps `check` quick."""
        if not self.is_sound or self.implied_game or not self.checker.idle:
            return None
        from ...compiler.reading.card_texts import Runnable, as_effect

        return next((one for one in self.checker.idle if isinstance(as_effect(one, self.row_reader), Runnable)), None)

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

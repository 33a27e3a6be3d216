"""How a game's worked examples come out: which no longer hold, and which a variant or a setting only changes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from ...compiler.model.nodes import Model
from ...compiler.session import Session
from ...dsl.diagnostic import Diagnostic, Report, Subject
from ...dsl.game_reader import read_game
from ...dsl.project.edition import Edition
from ...dsl.project.readings import Section
from ...dsl.project.sources import Sources
from ...dsl.syntax import tree as syntax
from .runner import Faults, try_examples


@dataclass(frozen=True)
class ExampleOutcomes:
    """The examples that do not hold and the helpers that do not check, by name."""

    failing: Mapping[str, Faults]
    changed: Mapping[str, Faults]  # these do hold under the rules that they were written for

    def warnings(self, sources: Sources, model: Model) -> Iterator[Diagnostic]:
        """A fault that stops many examples, as one in a helper does, is one warning."""
        examples = {example.name for example in model.examples}
        stopped: list[tuple[Diagnostic, list[str]]] = []
        for name, faults in self.failing.items():
            for found in faults:
                names = next((names for other, names in stopped if _is_same(found, other)), None)
                if names is None:
                    names = []
                    stopped.append((found, names))
                if name in examples and name not in names:
                    names.append(name)
        for found, names in stopped:
            if not names:  # in a helper that no example uses
                yield replace(found, severity="warning")
                continue
            entries = {language: words.layers[-1]["words"] for language, words in sources.words.items()}
            titles = ((language, own[names[0]]["name"].text) for language, own in entries.items())
            printed = any(own[name]["under"] for own in entries.values() for name in names)
            subject = Subject("example", names[0], tuple((language, title) for language, title in titles if title))
            facts = {**found.facts, "others": len(names) - 1, "printed": int(printed)}
            yield replace(found, severity="warning", facts=facts, subject=subject)


def outcome_of(edition: Edition, sources: Sources, faults: Mapping[str, Faults]) -> ExampleOutcomes:
    """An example that fails under a variant or a setting that it was not written for is tried again without."""
    by_variant: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for line in (line for line in sources.lines if syntax.name_of(line) in faults):
        variant = line.span.file.variant
        by_variant[(variant,) if variant else ()].add(syntax.name_of(line))
    changed: set[str] = set()
    for variants, names in by_variant.items():
        if variants != edition.variants or edition.settings:
            changed |= names - _failing_in(Edition(edition.files, variants), names, sources.readings.sections)
    return ExampleOutcomes(
        {name: own for name, own in faults.items() if name not in changed},
        {name: own for name, own in faults.items() if name in changed},
    )


def _failing_in(edition: Edition, names: Collection[str], readings: Mapping[str, Section]) -> set[str]:
    """Those of the named examples that fail there. In a game with errors none can be run, and so none counts."""
    report = Report()
    game = Session(read_game(edition, report, readings), report)
    return {name for name, faults in try_examples(game.model, names) if faults} if game.is_sound else set()


def _is_same(one: Diagnostic, other: Diagnostic) -> bool:
    """Two faults in play (they have a seed) at one place are the same, whatever the seed or the number of players."""
    return (one.code, one.span) == (other.code, other.span) and ("seed" in one.facts or one.facts == other.facts)

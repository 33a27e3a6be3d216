"""Runs under the Python of release 0ce1c1c. Answers each line of JSON on its input with one on its output."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import Any

MOST_STEPS = 1000


def table_of(machine: Any, view_of: Callable[..., Any]) -> Any:
    """All that lies on the table, seen or not. Both installations can work this out."""
    view = view_of(machine, None)
    piles = {
        name: [
            [(machine.read("face", card), machine.read("face down", card)) for card in machine.contents(pile)]
            for pile in zone.numbers
        ]
        for name, zone in machine.model.nouns.zones.items()
    }
    state = {name: sorted(values.items()) for name, values in view.state.items()}
    state |= {name: [card.state for pile in piles.values() for card in pile] for name, piles in view.zones.items()}
    parts = {"resources": view.resources, "tiles": view.tiles, "places": view.places, "spare": view.spare}
    return json.loads(json.dumps({**parts, "piles": piles, "state": state, "failed": bool(machine.error)}))


def released(name: str) -> Any:
    """The type checker knows only today's modules."""
    return import_module(f"rulewright.{name}")


def edition_of(game: str | dict[str, str], variants: list[str]) -> Any:
    files = released("dsl.files")
    kept = files.Directory(Path(game)) if isinstance(game, str) else files.Kept(game)
    return released("dsl.edition").Edition(kept, tuple(variants))


@cache
def checker_of(game: str) -> Any:
    report = released("dsl.diagnostic").Report()
    sources = released("dsl.folder").read_game(edition_of(json.loads(game), []), report)
    checker = released("compiler.check.game").Checker(sources, report)
    checker.model()
    assert not report.failed, report.diagnostics
    return checker


def faulty_lines(game: str, text: str) -> list[int]:
    """Of a card's effect or a definition, in that game."""
    definitions, report = checker_of(game).definitions, released("dsl.diagnostic").Report()
    definitions.names.report = report
    with report.catching():
        lines = released("dsl.parser").parse_file(released("dsl.source").SourceFile("", text + "\n"), report)
        if lines and isinstance(lines[0], released("dsl.syntax").Definition):
            definitions._definition(lines[0])
        else:
            released("compiler.check.abilities").abilities(lines, definitions.scope(on_card=True))
    return [one.span.line for one in report.diagnostics if one.severity == "error"]


def free_names(words: list[str]) -> list[str]:
    names = released("compiler.check.names")
    built_in = names.Names(released("dsl.diagnostic").Report(), complete=True, removed={})
    return [word for word in words if word not in {*names.RESERVED, *built_in.kinds, *built_in.signatures}]


def pins_of(source: Any, language: str) -> dict[str, str]:
    wording, model = source.wording(language), source.model
    parts = {design.id: effect for design, effect in model.abilities.items() if effect}
    parts |= {rule.name: rule for rule in model.rules} | {name: model.definitions[name] for name in wording.named}
    return {name: wording.pin_for(wording.inliner.spelt_out(part), "") for name, part in parts.items()}


def match_of(source: Any, texts: dict[str, str], seed: int) -> Any:
    save, nouns, random = released("runtime.save"), source.model.nouns, Random(seed)
    players = random.randint(nouns.min_players, nouns.max_players)
    record, options = released("runtime.record").Record(source.model, source.engine, players, seed), []
    while record.machine.waiting and (len(options) < MOST_STEPS or record.kind != "choice"):
        if len(options) > 2 * MOST_STEPS:  # nobody has any choice left
            return None
        options.append([] if record.kind == "shuffle" else record.outcomes())
        record.take(random.randrange(len(options[-1])) if record.kind == "choice" else record.drawn())
    setup = save.Setup("", texts, source.edition.variants, {}, ("human",) * players, seed)
    written = save.Writer(setup).written(record.steps, save.result_of(record.machine)).decode()
    return {"save": written, "options": options, "table": table_of(record.machine, released("runtime.view").view_of)}


def failing_examples(source: Any) -> Iterator[str]:
    examples = source.model.examples
    for example in examples:
        engine, report = source.engine_for([one.name for one in examples]), released("dsl.diagnostic").Report()
        with report.catching():
            released("runtime.trials").run_example(source.model, engine, example, report)
        if report.failed:
            yield example.name


def recorded(game: str | dict[str, str], variants: list[str], matches: int) -> Any:
    """A game is a folder, or its texts by name."""
    source, saving = released("app.loading").Source(edition_of(game, variants)), released("app.saving")
    source.check()
    if errors := [one for one in source.report.diagnostics if one.severity == "error"]:
        return {"errors": [(one.code, one.subject and one.subject.id, one.span.text) for one in errors]}
    texts = saving._needed_texts(source.sources, source.edition)
    return {
        "files": saving.texts_of(source.sources, examples=True),
        "variants": variants,
        "failing": list(failing_examples(source)),
        "pins": {language: pins_of(source, language) for language in source.languages},
        "matches": list(takewhile(bool, (match_of(source, texts, seed) for seed in range(matches)))),
    }


if __name__ == "__main__":
    for line in sys.stdin:
        task, *arguments = json.loads(line)
        try:
            answer = {one.__name__: one for one in (faulty_lines, free_names, recorded)}[task](*arguments)
        except Exception as error:  # a crash of the release leaves nothing to be kept
            answer = {"errors": [(repr(error), None, "")]}
        print(json.dumps(answer), flush=True)

"""Opens what release 0ce1c1c makes: python benchmarks/release/compare.py ITS_PYTHON FIRST_SEED GAMES [FOLDER…]"""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))

from games import Ask, generated
from recorder import table_of
from rulewright.compiler.model import queries as q
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.dsl.project.sources import RULES_VERSION
from rulewright.output.narration.log import Log
from rulewright.output.narration.names import Namer
from rulewright.output.narration.prompts import prompt
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.examples.runner import try_examples
from rulewright.runtime.match.view import view_of
from rulewright.runtime.saves.replay import resume
from rulewright.runtime.saves.save_format import read_save, result_of

TRIED = Counter[str]()


def connected(python: str) -> Ask:
    recorder = [python, "-I", str(Path(__file__).with_name("recorder.py"))]
    process = subprocess.Popen(recorder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(*request: object) -> Any:
        assert process.stdin and process.stdout
        print(json.dumps(request), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    return ask


def errors_of(game: LoadedGame) -> list[str]:
    return [f"{one.code} at {one.span.text[:80]!r} {dict(one.facts)}" for one in game.report.errors]


def stale_pins(game: LoadedGame, pins: dict[str, dict[str, str]]) -> Iterator[str]:
    model = game.model
    parts = {q.id_of(part): part for part in (*model.abilities, *model.rules, *model.definitions.values())}
    for language, stored in pins.items():
        wording = game.wording(language)
        TRIED["pins"] += len(stored)
        now = {name: wording.pin_for(wording.as_stored(parts[name]), "") for name in stored}
        yield from (f"the {language} pin of {name} is stale" for name in stored if now[name] != stored[name])


def breach_in_match(game: LoadedGame, match: Any) -> str:
    save = read_save(match["save"].encode())
    start = game.model, game.engine, len(save.setup.seats), save.setup.seed
    replay = resume(*start, save.steps)
    played = replay.record
    again = played.before(0)
    for at, (step, options) in enumerate(zip(save.steps, match["options"], strict=True)):
        offered = again.outcomes() if again.machine.waiting and again.kind != "shuffle" else []
        if played.steps[at : at + 1] != [step] or offered != options:
            asked = again.pending() if again.machine.waiting else again.machine.error
            return f"step {at} was {step} among {options}, and is now {asked} among {offered}"
        again.take(played.answers[at].value)
    if not replay.faithful:
        return "it is refused"
    table = table_of(again.machine, view_of)
    if differing := [
        f"{part} was {was}, and is {table[part]}" for part, was in match["table"].items() if table[part] != was
    ]:
        return differing[0]
    if result_of(again.machine) != save.result:
        return f"the result was {save.result}"
    unfinished, random = resume(*start, save.steps[: len(save.steps) // 2]), Random(0)
    namer, record = Namer(game.wording(random.choice(game.languages))), unfinished.record
    for _ in range(5):
        if record.machine.waiting:
            prompt(namer, record.machine)
            record.choose(random.randrange(record.machine.option_count))
    Log(namer).entries(record.machine.events(0))
    return "" if unfinished.faithful else "its first half does not hold"


def breaches(record: Any) -> Iterator[str]:
    own = {name: text for name, text in record["files"].items() if not name.startswith("lib/")}
    draft, folder = (LoadedGame(Edition(Kept(own, at), tuple(record["variants"]))) for at in (1, RULES_VERSION))
    draft.check()
    if not draft.report.failed:
        for language in draft.languages:
            draft.rulebook(language)
        yield from stale_pins(draft, record["pins"])
        TRIED["examples"] += len(draft.model.examples)
        failing = {name for name, faults in try_examples(draft.model) if faults} if draft.model.examples else set()
        yield from (f"the example {name} fails" for name in sorted(failing - set(record.get("failing", ()))))
    yield from (f"the draft has {error}" for error in errors_of(draft))
    if folder.is_sound:
        folder.check_words(folder.languages)
        yield from (f"in the folder, {breach}" for breach in stale_pins(folder, record["pins"]))
    # A game may be refused for what is only a warning in its draft.
    mistakes = tuple(one.code for one in draft.report.diagnostics)
    yield from (f"the folder has {error}" for error in errors_of(folder) if not error.startswith(mistakes))
    if not record["matches"]:
        return
    saved = LoadedGame(read_save(record["matches"][0]["save"].encode()).setup.edition)
    if not saved.is_sound:
        yield from (f"the save has {error}" for error in errors_of(saved))
        return
    for seed, match in enumerate(record["matches"]):
        TRIED.update(saves=1, steps=len(match["options"]))
        if breach := breach_in_match(saved, match):
            yield f"in match {seed}, {breach}"


def records(ask: Ask, seeds: range, folders: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    for seed in seeds:
        yield f"game {seed}", generated(seed, ask, 8)
    for folder in folders:
        for variants in [[], *([path.name] for path in sorted(Path(folder).glob("variants/*/")))]:
            yield " ".join([folder, *variants]), ask("recorded", folder, variants, 3)


def main(python: str, first: str, games: str, *folders: str) -> None:
    for name, record in records(connected(python), range(int(first), int(first) + int(games)), folders):
        TRIED["games that the release refuses" if "errors" in record else "games"] += 1
        TRIED["generated rules"] += len(record.get("rules", ()))
        for breach in () if "errors" in record else breaches(record):
            TRIED["breaches"] += 1
            print(f"{name}: {breach}", flush=True)
    print(", ".join(f"{count:,} {what}" for what, count in TRIED.items()))
    sys.exit(bool(TRIED["breaches"]))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Small games for testing the engine, and ways to play them."""

import json
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from textwrap import dedent

from rulewright.compiler.check.game import check_game
from rulewright.compiler.lower.game import lower
from rulewright.compiler.model.nodes import Model
from rulewright.dsl.card_lists.game_texts import TEMPLATE
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import CONTENT, read_game
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.examples.runner import follow_example, start_example
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.match.match import Match
from rulewright.runtime.match.things import name_of
from support.paths import DATA
from support.strict_engine import Strict

# The shipped games, and the whole games among the tests.
FOLDERS = {
    path.parent.name: path.parent
    for root in (CONTENT, DATA / "games")
    for path in root.rglob("game.yaml")
    if path.parent != TEMPLATE
}
GAME = {
    "format": 1,
    "players": {"min": 2, "max": 4},
    "languages": ["en"],
    "turn": "go",
    "score": [{"highest": "vp"}],
    "resources": {"gold": {}, "vp": {}},
    "pieces": {"pawn": {"each": 3}},
    "dice": {"die": {"sides": 6}},
    "places": {"town": {"table": "towns"}},
    "zones": {
        "deck": {"seen": "nobody", "role": "draw"},
        "pile": {"seen": "everyone", "role": "discard"},
        "hand": {"per": "player", "seen": "owner", "role": "hand"},
        "board": {"per": "player", "seen": "everyone", "live": True},
    },
    "decks": {"playing_card": {"table": "cards", "starts": "deck", "fields": {"rank": "number"}}},
    "state": {"tally": "number"},
}
TOWNS = [{"id": "north", "next_to": ["middle"]}, {"id": "middle", "next_to": ["south"]}, {"id": "south"}]


@dataclass(frozen=True)
class Game:
    model: Model
    engine: Interpreter

    def machine(self, players=2, seed=0):
        machine = Machine(self.model, self.engine, players, seed)
        machine.run()
        return machine

    def start(self, players=2, seed=0):
        return Match(self.machine(players, seed))

    def faults_of(self, example, *, copying=False):
        report = Report()
        run_example(self.model, self.engine, example, report, copying=copying)
        return described(report)


class CopyingMachine(Machine):
    """Makes each choice on a fresh copy of its state."""

    def choose(self, index):
        vars(self).update(vars(self.copy()))
        super().choose(index)


def run_example(model, engine, example, report, *, copying=False):
    """Gives the machine at the example's end."""
    machine = start_example(model, engine, example)
    if copying:
        machine.__class__ = CopyingMachine
    follow_example(machine, example, report)
    return machine


def described(report):
    errors = (found for found in report.diagnostics if found.severity == "error")
    return [(found.code, found.span.file.line(found.span.line).strip(), dict(found.facts)) for found in errors]


def model_of(folder):
    report = Report()
    model = check_game(read_game(folder, report), report)
    assert not report.failed, described(report)
    return model


def files_of(rules="", *, examples="", effects=None, cards=12, copies=1, tables=None, **changes):
    """A game with cards c1, c2… of those ranks, and one card more for each effect. `changes` go into game.yaml."""
    rules = dedent(rules)
    game = GAME | {
        key: GAME[key] | value if isinstance(GAME.get(key), dict) else value for key, value in changes.items()
    }
    game = {key: value for key, value in game.items() if value is not None}
    rows = [{"id": f"c{rank}", "rank": rank, "copies": copies} for rank in range(1, cards + 1)]
    rows += [{"id": id, "rank": 0, "copies": 2, "effect": dedent(text).strip()} for id, text in (effects or {}).items()]
    files = {
        "game.yaml": json.dumps(game),
        "words/en.yaml": "words:\n",
        "rules/game.rules": rules if "action go:" in rules else f"{rules}\naction go:\n    end_game\n",
        "examples/game.rules": dedent(examples),
    }
    for name, table in ({"cards": rows, "towns": TOWNS} | (tables or {})).items():
        files[f"{name}.yaml"] = "".join(_row(row) for row in table)
    return files


def build(rules="", *, engine=Strict, told=True, **parts):
    with TemporaryDirectory() as folder:
        for name, text in files_of(rules, **parts).items():
            path = Path(folder, name)
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        model = model_of(Path(folder))
    return Game(model, engine(lower(model, examples=told, told=told)))


def _row(row):
    def written(value):
        return "|\n    " + value.replace("\n", "\n    ")

    lines = (f"{key}: {written(value) if key == 'effect' else json.dumps(value)}" for key, value in row.items())
    return "- " + "\n  ".join(lines) + "\n"


def holds(steps, rules="", *, players=2, **game):
    """Runs the steps as a worked example, with every choice made on a copy."""
    body = "".join(f"    {line}\n" for line in dedent(steps).strip().splitlines())
    built = build(rules, examples=f"example it with {players} players:\n{body}", **game)
    faults = built.faults_of(built.model.examples[0], copying=True)
    assert not faults, faults


def names(machine):
    return [choice.name for choice in machine.decision().choices]


def answer(machine, *wanted):
    for name in wanted:
        machine.choose(names(machine).index(name))
    return machine


def state_of(machine, *, but=()):
    """Every array that is part of the match, by name."""
    arrays = (one for one in machine.program.arrays.values() if not (one.scratch or one.constant or one.name in but))
    return {one.name: list(machine.memory[one.base : one.base + one.count]) for one in arrays}


def endings(machine):
    """The machine at the end of every line of play."""
    if not machine.waiting:
        yield machine
    for index in range(machine.option_count):
        twin = machine.copy()
        twin.choose(index)
        yield from endings(twin)


def play_out(machine, seed=0):
    stream = Random(seed)
    while machine.waiting:
        machine.choose(stream.randrange(machine.option_count))
    return machine


def log(machine, seat=None, kind=None):
    events = (event for event in machine.events(seat) if kind in (None, event.site.kind))
    return [(event.site.kind, event.actor.id, *map(name_of, event.arguments)) for event in events]


def all_that_is_shown(machine, seat):
    """Everything that reaches a seat, in the order in which it does."""
    shown = [repr(Match(machine).view(seat)), machine.events(seat)]
    if machine.waiting and machine.decision().seat == seat:
        shown += [machine.decision(), machine.refusals()]
    return shown

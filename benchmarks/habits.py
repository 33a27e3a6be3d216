"""What `quick` bots do in a game: how often they take each action, and which cards' abilities never take effect.

    uv run python benchmarks/habits.py GAME PLAYERS MATCHES [VARIANT…]

An ability counts as fired when something in a match's log, or in a worked example's, names it as the cause. A
modifier leaves no such line, so each ability that was not seen is taken off its card, to see if a worked example fails.
"""

import sys
from collections import Counter
from dataclasses import replace

from common import source_of
from rulewright.compiler.lower.game import lower
from rulewright.compiler.model import nodes as m
from rulewright.compiler.model.kinds import Signature
from rulewright.compiler.model.nouns import Design
from rulewright.dsl.diagnostic import Report
from rulewright.runtime.bots.seats import QUICK, BotPlayers
from rulewright.runtime.bots.weight_fitting import fit
from rulewright.runtime.cores import all_cores
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.examples.runner import follow_example, start_example
from rulewright.runtime.match.machine import Machine
from rulewright.runtime.saves.record import RecordedMatch


def fired_in(machine: Machine) -> set[m.Ability]:
    sites, found = machine.program.sites, set()
    for site, _, cause, *_ in machine.raw_events:
        if sites[site].kind not in ("chose", "refused", "no options", "hopeless"):
            for about in (sites[site].about, sites[cause].about):
                found |= {about[1]} if isinstance(about, tuple) and isinstance(about[0], Design) else set()
    return found


def failing(model: m.Model) -> set[str]:
    engine, found = Interpreter(lower(model, examples=True)), set()
    for example in model.examples:
        follow_example(start_example(model, engine, example), example, report := Report())
        found |= {example.name} if report.failed else set()
    return found


def without(model: m.Model, ability: m.Ability) -> m.Model:
    kept = {design: tuple(one for one in own if one is not ability) for design, own in model.abilities.items()}
    return replace(model, abilities=kept)


def main(game: str, players: int, matches: int, variants: list[str]) -> None:
    source = source_of(game, *variants)
    model, native = source.model, source.native
    judgement = fit(native, players, all_cores(), lambda _: None, weights=not model.flow.estimate)
    taken, by_winners, fired = Counter[str](), Counter[str](), set[m.Ability]()
    for seed in range(matches):
        record = RecordedMatch(model, source.engine, players, seed)
        adviser = BotPlayers(lambda _: native, [QUICK] * players, judgement)
        while record.machine.waiting:
            record.take(adviser.advise(record) if record.kind == "choice" else record.drawn())
        fired |= fired_in(record.machine)
        for site, actor, *_ in record.machine.raw_events:
            about = record.machine.program.sites[site].about
            if isinstance(about, Signature) and (about.role, about.origin) == ("action", "defined"):
                taken[about.name] += 1
                by_winners[about.name] += record.machine.read("winners") >> actor - 1 & 1
    print(f"{'':24}{'a match':>10}{'by its winner':>15}")
    for name in model.definitions:
        if taken[name]:
            print(f"{name:24}{taken[name] / matches:10.2f}{by_winners[name] / matches:15.2f}")
    abilities = {one: design.id for design, own in model.abilities.items() if design.copies for one in own}
    print(f"Of {len(abilities)} abilities, {len(fired)} fired in the matches", end="")
    engine = Interpreter(source.lowered([example.name for example in model.examples]))
    for example in model.examples:
        follow_example(machine := start_example(model, engine, example), example, Report())
        fired |= fired_in(machine)
    print(f", and {len(fired)} counting the worked examples. The rest:")
    anyway = failing(model)
    for ability in (one for one in abilities if one not in fired):
        needing = ", ".join(sorted(failing(without(model, ability)) - anyway)) or "NO EXAMPLE"
        print(f"  {abilities[ability]}: {type(ability).__name__}, line {ability.span.line}, needed by {needing}")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:])

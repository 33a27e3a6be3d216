"""`test`: the worked examples, then seeded random matches, then a search for what never takes effect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from ...dsl.diagnostic import Report
from ...runtime.engines.engine import Engine
from ...runtime.examples.free_passes import FreePasses
from ...runtime.examples.idle_parts import report_idle_parts
from ...runtime.examples.runner import BOT_DECISIONS, bots_finish, random_match
from ..diagnostics import worded
from .game_context import GameContext

_MOST_EFFORT = 200  # more matches than this make the search for idle parts no longer

# An endless match is one that bots did not end either.
Outcome = Literal["ended", "ended with nobody left", "ended by bots", "endless", "faulty"]


def test_game(game: GameContext, matches: int) -> Iterator[str]:
    yield from _examples(game)
    if matches:
        yield from _matches(game, matches)


def _matches(game: GameContext, matches: int) -> Iterator[str]:
    from ...runtime.engines.wasm import Wasm

    source, nouns = game.source, game.source.model.nouns
    engine, ended = Wasm(source.lowered(told=False, traced=True)), True
    passes = FreePasses(source.model)
    for players in range(nouns.min_players, nouns.max_players + 1):
        outcomes = Counter(_outcome(game, engine, players, seed, passes) for seed in range(matches))
        ended &= not (outcomes["faulty"] or outcomes["endless"])
        deserted = outcomes["ended with nobody left"]
        yield game.say("matches", players=players, passed=outcomes["ended"] + deserted, total=matches)
        if deserted:
            yield "  " + game.say("matches-nobody-left", matches=deserted)
        if outcomes["ended by bots"]:
            yield "  " + game.say("matches-by-bots", matches=outcomes["ended by bots"])
        if outcomes["endless"]:
            yield "  " + game.say("matches-nor-bots", decisions=BOT_DECISIONS)
    passes.report(source.report)
    if ended:
        report_idle_parts(source.model, engine, min(matches, _MOST_EFFORT), source.report)


def _examples(game: GameContext) -> Iterator[str]:
    source = game.source
    names, outcome = [example.name for example in source.model.examples], source.outcome
    source.report.extend(found for faults in outcome.failing.values() for found in faults)
    passed = sum(name not in outcome.failing and name not in outcome.changed for name in names)
    yield game.say("examples", passed=passed, total=len(names))
    if changed := [name for name in names if name in outcome.changed]:
        yield game.say("examples-changed", count=len(changed))
    for name in changed:
        found = outcome.changed[name][0]
        message = worded(found, game.language)[0]
        yield "  " + game.say("example-changed", name=name, place=found.span.location, message=message)


def _outcome(game: GameContext, engine: Engine, players: int, seed: int, passes: FreePasses) -> Outcome:
    """A fault that many matches meet is reported for the first alone."""
    source, own = game.source, Report()
    machine = random_match(source.model, engine, players, seed, own)
    passes.collect(machine)
    # Once the game is known to have this fault, more of the bots' time would tell nothing new.
    is_new = all(found.code != "unfinished" for found in source.report.diagnostics)
    for_bots = is_new and [found.code for found in own.diagnostics] == ["unfinished"]
    if for_bots and bots_finish(source.model, engine, players, seed):
        return "ended by bots"
    known = {(found.code, found.span) for found in source.report.diagnostics} if own.failed else set()
    source.report.extend(found for found in own.diagnostics if (found.code, found.span) not in known)
    if for_bots or own.failed:
        return "endless" if for_bots else "faulty"
    is_undecided = not (machine.read("winners") or machine.read("drawn") or source.model.flow.eligible)
    return "ended with nobody left" if is_undecided else "ended"

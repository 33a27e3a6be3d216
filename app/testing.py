"""`test`: the worked examples, then seeded random matches."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from ..dsl.diagnostic import Report
from ..runtime.trials import random_match, run_example
from .opening import Opened


def test_game(game: Opened, matches: int) -> Iterator[str]:
    source, model = game.source, game.source.model
    engine = source.engine_for([example.name for example in model.examples])

    def holds(trial: Callable[[Report], object], *, once: bool) -> bool:
        """A fault that many matches meet is reported for the first alone."""
        own = Report()
        trial(own)
        known = {(found.code, found.span) for found in source.report.diagnostics} if once and own.failed else set()
        for found in own.diagnostics:
            if (found.code, found.span) not in known:
                source.report.add(found)
        return not own.failed

    passed = sum(holds(partial(run_example, model, engine, example), once=False) for example in model.examples)
    yield game.say("examples", passed=passed, total=len(model.examples))
    if source.sources.set_aside:
        yield game.say("set-aside", count=len(source.sources.set_aside))
    for players in range(model.nouns.min_players, model.nouns.max_players + 1) if matches else ():
        passed = sum(
            holds(partial(random_match, model, source.native, players, seed), once=True) for seed in range(matches)
        )
        yield game.say("matches", players=players, passed=passed, total=matches)

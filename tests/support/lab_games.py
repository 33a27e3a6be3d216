"""Simulates small games while collecting a report's figures, for the tests of the lab."""

from functools import lru_cache

from rulewright.compiler.lower.game import lower
from rulewright.runtime.bots.seats import RANDOM, Judgement
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.simulation.shares import RunPlan, Side
from rulewright.runtime.simulation.threads import on_threads
from rulewright.runtime.statistics.study import Study
from support.engine_games import build


def model_with(rules, **game):
    return build(rules, engine=lambda program: None, told=False, **game).model


@lru_cache(maxsize=4)
def counted(model, engine=Wasm):
    return engine(lower(model, told=False, counted=True))


def side(model, games, seed=1, bots=(RANDOM, RANDOM), engine=Wasm, rotate=False):
    return Side(counted(model, engine), RunPlan(bots, games, seed, rotate), Judgement())


def studies(models, sides, jobs=1):
    sums = on_threads(sides, jobs).sums
    parts = zip(models, sides, sums.tallies, sums.figures, strict=True)
    return [Study(model, one.plan, tally, figures) for model, one, tally, figures in parts], sums.pairs


def study(model, games, jobs=1, **plan):
    return studies([model], [side(model, games, **plan)], jobs)[0][0]


def values(estimates):
    return {key: one.value for key, one in estimates.items()}

"""The program's entry points: `seed`, `play`, and one for each worked example."""

from __future__ import annotations

from functools import partial

from .. import model as m
from ..program import Program
from . import actions, dry_runs, hooks, numbers, resuming, scripts
from .frame import Frame, Lowering


def draft(model: m.Model, *, examples: bool = False) -> Lowering:
    """The half of lowering that can fail: it raises Fault for a rule too intricate to run."""
    lowering = Lowering(model)
    hooks.collect(lowering)
    lowering.procedure("play", "play", 0, False, _play)
    for example in model.examples if examples else ():
        name = f"example {example.name}"
        lowering.procedure(name, name, 0, False, partial(scripts.example, steps_taken=example.steps))
    lowering.finish()
    # Only now are all the random streams known.
    lowering.procedure("seed", "seed", 2, False, numbers.seed_streams)
    lowering.finish()
    return lowering


def lower(model: m.Model, *, examples: bool = False) -> Program:
    lowering = draft(model, examples=examples)
    layout = lowering.layout
    deepest = lowering.stack_end - lowering.stack_cells // 4
    procedures = resuming.with_pauses(dry_runs.spell_out(lowering.procedures, layout, deepest), layout)
    stack = layout.array("stack", range(lowering.stack_cells))
    layout.memory[layout.arrays["stack end"].base] = stack.base + stack.count
    layout.memory[layout.arrays["active"].base] = 1
    return Program(procedures, tuple(layout.memory), layout.arrays, tuple(lowering.sites))


def _play(f: Frame) -> None:
    flow, first = f.lowering.model.flow, 1
    if flow.setup:
        actions.defined(f, first, name=flow.setup)
    with f.block(repeats=True):
        if flow.round:
            actions.defined(f, first, name=flow.round)
        else:
            actions.begin_period(f, f.layout.round)
            with f.counting(first, f.layout.players + 1) as player:
                actions.defined(f, player, name=flow.turn)

"""Tries a game out: its worked examples, and matches of random choices."""

from __future__ import annotations

from collections import deque

from ..compiler import kinds as k
from ..compiler import model as m
from ..compiler.program import UNFINISHED
from ..dsl.diagnostic import Report, Subject, closest
from ..dsl.source import Span
from .engine import Engine
from .events import decode
from .machine import Machine, RuleError, repeated_rule
from .things import name_of


def run_example(
    model: m.Model, engine: Engine, example: m.Example, report: Report, *, copying: bool = False
) -> Machine:
    """Reports each way in which the example does not hold. With `copying`, each choice is made on a fresh copy."""
    return follow_example(start_example(model, engine, example), example, report, copying=copying)


def start_example(model: m.Model, engine: Engine, example: m.Example) -> Machine:
    return Machine(model, engine, example.players, 0, f"example {example.name}")


def follow_example(machine: Machine, example: m.Example, report: Report, *, copying: bool = False) -> Machine:
    model = machine.model
    answers: deque[tuple[bool, str, Span]] = deque()
    read = 0

    def take_in_events() -> None:
        nonlocal read
        for raw in machine.raw_events[read:]:
            site = machine.program.sites[raw[0]]
            if isinstance(site.about, m.Script):
                answers.extend(site.about.answers)
            elif site.kind == "unexpected" and (event := decode(raw, machine.program, model.nouns, 0)):
                found = [name_of(argument) for argument in event.arguments]
                report.error("expectation-found" if found else "expectation", site.span, found="".join(found))
        read = len(machine.raw_events)

    with report.inside(Subject("example", example.name)):
        try:
            machine.run()
            while take_in_events() or machine.waiting:
                index = _answer(machine, answers, report)
                if index is None:
                    return machine
                machine = machine.copy() if copying else machine
                machine.choose(index)
            if machine.read("over") == UNFINISHED:
                report.error("unfinished", example.span, seed=machine.seed, players=example.players)
                return machine
            if machine.read("over"):
                machine.run()  # the expectations that follow the end of the game
                take_in_events()
        except RuleError as error:
            report.error(error.code, error.span, seed=error.seed, players=example.players)
            return machine
        if not machine.result:
            step, rule = (machine.program.sites[machine.read(cell)].span for cell in ("example at", "failed at"))
            report.error("example-stopped", step, file=rule.file.name, line=rule.line)
        elif answers:
            report.error("answer-unused", answers[0][2], name=answers[0][1])
        elif machine.read("forced next") < machine.read("forced"):
            report.error("dice-unused", example.span)
    return machine


def _answer(machine: Machine, answers: deque[tuple[bool, str, Span]], report: Report) -> int | None:
    decision = machine.decision()
    offered = ", ".join(choice.name for choice in decision.choices)
    while answers:
        denied, name, span = answers.popleft()
        fitting = [at for at, choice in enumerate(decision.choices) if name in (choice.name, *choice.aliases)]
        if fitting and not denied:
            return fitting[0]
        if fitting or not denied:
            suggestion = "" if denied else closest(name, (choice.name for choice in decision.choices))
            report.error(
                "answer-offered" if denied else "answer-not-offered", span, suggestion, name=name, known=offered
            )
            return None
    report.error("answer-missing", decision.question.step.span, known=offered)
    return None


def random_match(model: m.Model, engine: Engine, players: int, seed: int, report: Report) -> Machine:
    """The engine's program must have bots in it."""
    machine, turn = Machine(model, engine, players, seed), repeated_rule(model)
    machine.memory[engine.program.arrays["automatic"].base] = (1 << players) - 1
    try:
        machine.run()
    except RuleError as error:
        report.add(error.diagnostic(players))
        return machine
    if machine.read("over") == UNFINISHED:
        report.error("unfinished", turn, seed=seed, players=players)
    if not all_accounted_for(machine):
        report.error("lost-component", turn, seed=seed, players=players)
    return machine


def all_accounted_for(machine: Machine) -> bool:
    """Whether every card and piece lies in exactly one container, the one that it is recorded in."""
    nouns = machine.model.nouns
    containers = [
        *nouns.ranges[k.PLACE],
        *(number for pieces in nouns.pieces for number in pieces.supplies),
        *(number for zone in nouns.zones.values() for number in zone.numbers),
    ]
    found = sorted((thing, container) for container in containers for thing in machine.contents(container))
    recorded = [(thing, machine.read("where", thing)) for kind in (k.PIECE, k.CARD) for thing in nouns.ranges[kind]]
    sizes = all(machine.read("size", container) == len(machine.contents(container)) for container in containers)
    faces = sorted(machine.read("face", card) for card in nouns.ranges[k.CARD])
    return sizes and found == recorded and faces == [one.face for one in nouns.designs for _ in range(one.copies)]

"""Tries a game out: its worked examples, and matches of random choices."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from ...compiler.ir.program import UNFINISHED, Program
from ...compiler.lower.game import high_level_code, lower
from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...dsl.diagnostic import Diagnostic, Fault, Report, Subject, closest
from ...dsl.source import Span
from ..engines.engine import Engine
from ..engines.interpreter import Interpreter
from ..match.events import decode
from ..match.machine import Machine, RuleError
from ..match.things import name_of

Faults = tuple[Diagnostic, ...]

# An example that never ends takes the interpreter seconds, and one mistake in a rule may do that to them all. After
# this many, it is quicker to compile the rest to machine code.
_MOST_RUNAWAYS = 1

BOT_DECISIONS = 3000  # that bots get, to end a match that random players did not


def try_examples(
    model: m.Model, names: Collection[str] | None = None, program: Program | None = None
) -> Iterator[tuple[str, Faults]]:
    """Yields the faults of each example (or of the named ones), and of each helper that does not check.

    `program` saves lowering again, if the caller has one with all the examples in it.
    """
    yield from ((name, faults) for name, faults in model.unchecked.items() if names is None or name in names)
    examples = [one for one in model.examples if one.name not in model.unchecked]
    examples = [one for one in examples if names is None or one.name in names]
    batches = [(examples, Interpreter(program))] if program else batches_of(model, examples)
    for batch, lowered in batches if examples else ():
        if isinstance(lowered, Fault):
            yield from ((example.name, faults_in(example, lowered)) for example in batch)
            continue
        engine: Engine = lowered
        runaways = 0
        for example in batch:
            if runaways == _MOST_RUNAWAYS and engine is lowered:
                from ..engines.wasm import Wasm

                engine = Wasm(lowered.program)
            report = Report()
            follow_example(start_example(model, engine, example), example, report)
            runaways += any(found.code in ("endless", "unfinished") for found in report.diagnostics)
            yield example.name, report.diagnostics


def batches_of(
    model: m.Model, examples: Sequence[m.Example], *, printed: bool = False
) -> Iterator[tuple[Sequence[m.Example], Interpreter | Fault]]:
    """Lowers the examples in one program, or else in halves, so that one which is too intricate stops no other.

    Those that are `printed` report their arithmetic, and the rules that they cannot reach are left out.
    """
    try:
        worked = printed and bool(examples)
        engine = Interpreter(lower(model.with_examples(examples), examples=True, worked=worked, playable=not printed))
    except Fault as fault:
        if len(examples) > 1 and _can_be_lowered(model):
            yield from batches_of(model, examples[: len(examples) // 2], printed=printed)
            yield from batches_of(model, examples[len(examples) // 2 :], printed=printed)
        else:
            yield examples, fault
    else:
        yield examples, engine


def _can_be_lowered(model: m.Model) -> bool:
    try:
        high_level_code(model.with_examples(()))
    except Fault:
        return False
    return True


def faults_in(example: m.Example, fault: Fault) -> Faults:
    report = Report()
    with report.inside(Subject("example", example.name)):
        report.record(fault)
    return report.diagnostics


def start_example(model: m.Model, engine: Engine, example: m.Example) -> Machine:
    return Machine(model, engine, example.players, 0, f"example {example.name}")


def follow_example(machine: Machine, example: m.Example, report: Report) -> None:
    """Runs an example to its end, and reports each way in which it does not hold."""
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
                values = [name_of(argument) for argument in event.arguments]
                if not values:
                    report.error("expectation", site.span, expected=site.span.text)
                elif len(values) > 1:
                    found, wanted = values
                    report.error("expectation-compared", site.span, expected=site.span.text, found=found, wanted=wanted)
                else:
                    code = "expectation-counted" if isinstance(site.about, m.Measure | m.Not) else "expectation-found"
                    report.error(code, site.span, expected=site.span.text, found=values[0])
        read = len(machine.raw_events)

    if example.name in model.unchecked:
        for found in model.unchecked[example.name]:
            report.add(found)
        return
    with report.inside(Subject("example", example.name)):
        try:
            machine.run()
            take_in_events()
            while machine.waiting:
                index = 0 if machine.asks_anyway else _answer(machine, answers, report)
                if index is None:
                    return
                machine.choose(index)
                take_in_events()
            if machine.read("over") == UNFINISHED:
                report.error("unfinished", example.span, seed=machine.seed, players=example.players)
                return
            if machine.read("over"):
                machine.run()  # the expectations that follow the end of the game
                take_in_events()
        except RuleError as error:
            report.error(error.code, error.span, seed=error.seed, players=example.players)
            return
        if not machine.result:
            _report_stop(machine, report)
        elif answers:
            report.error("answer-unused", answers[0][2], name=answers[0][1])
        elif machine.read("forced next") < machine.read("forced"):
            report.error("dice-unused", example.span)


def _report_stop(machine: Machine, report: Report) -> None:
    step, failure = machine.program.sites[machine.read("example at")].span, machine.last_failure()
    place = {"file": failure.span.file.name, "line": failure.span.typed.line}
    if failure.test is None:
        report.error("example-stopped", step, **place)
        return
    from ...compiler.printer.printer import Printer

    written = Printer(machine.model).text
    if values := ", ".join(f"{written(side)} = {name_of(value)}" for side, value in failure.values):
        report.error("example-stopped-comparing", step, test=written(failure.test), values=values, **place)
    else:
        report.error("example-stopped-testing", step, test=written(failure.test), **place)


def _answer(machine: Machine, answers: deque[tuple[bool, str, Span]], report: Report) -> int | None:
    decision = machine.decision()
    offered = ", ".join(choice.name for choice in decision.choices)
    while answers:
        denied, name, span = answers.popleft()
        fitting = [at for at, choice in enumerate(decision.choices) if name in (choice.name, *choice.aliases)]
        if fitting and not denied:
            return fitting[0]
        if fitting:
            report.error("answer-offered", span, name=name, known=offered)
            return None
        if not denied:
            suggestion = closest(name, (choice.name for choice in decision.choices))
            report.error("answer-not-offered", span, suggestion, name=name, known=offered)
            return None
    report.error("answer-missing", decision.question.step.span, known=offered)
    return None


def random_match(model: m.Model, engine: Engine, players: int, seed: int, report: Report) -> Machine:
    """Plays one match of random choices, and reports what goes wrong. The program must have bots in it."""
    machine, turn = Machine(model, engine, players, seed), engine.program.repeated
    machine.write("automatic", (1 << players) - 1)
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


def bots_finish(model: m.Model, engine: Engine, players: int, seed: int) -> bool:
    """Whether players who try to win end the match of this seed. The program must have bots in it."""
    from ..bots.seats import QUICK, Judgement, seat_bots

    machine = Machine(model, engine, players, seed)
    seat_bots(machine.program, machine.memory, [QUICK] * players, Judgement())
    with suppress(RuleError):
        machine.run()
        for _ in range(BOT_DECISIONS):
            if not machine.waiting:
                break
            machine.choose(machine.call("think"))
    return machine.read("over") not in (0, UNFINISHED)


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
    recorded = [(thing, where) for thing, where in recorded if where != thing]  # as a removed piece is
    sizes = all(machine.read("size", container) == len(machine.contents(container)) for container in containers)
    faces = sorted(machine.read("face", card) for card in nouns.ranges[k.CARD])
    return sizes and found == recorded and faces == [one.face for one in nouns.designs for _ in range(one.copies)]

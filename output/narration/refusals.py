"""Says why something is not among the options."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model.analysis.lasting_effects import lasting_effects
from ...compiler.model.nouns import Design, Thing
from ...compiler.model.uses import named_in
from ...compiler.prose.plain_text import flattened, plain_lines
from ...compiler.prose.plan.speaker import YOU
from ...dsl.source import Span
from ...runtime.match.failures import Failure
from ...runtime.match.machine import Choice, Decision, Machine
from ...runtime.match.view import view_of
from ...runtime.saves import stable_names
from .lasting import source_name
from .names import Namer
from .prompts import option_text


@dataclass(frozen=True)
class RefusedOption:
    choice: Choice
    text: str
    reasons: tuple[str, ...]


def refused(namer: Namer, machine: Machine) -> list[RefusedOption]:
    """The options that fit the question but were withheld, because a later step could not then be taken."""
    decision, found = machine.decision(), {}
    view = partial(view_of, machine, decision.seat)
    for choice, failure in machine.refusals():
        if choice not in decision.choices:
            with namer.speaker.using(polite=True, topic=YOU):
                namer.speaker.called |= {variable: namer.name(value) for variable, value in decision.known.items()}
                text = option_text(namer, choice, decision.seat, view).partition("\t")[0]
            found.setdefault(text, RefusedOption(choice, text, (_reason(namer, failure.span), *_test(namer, failure))))
    return list(found.values())


def _reason(namer: Namer, span: Span) -> str:
    """Quotes the step at `span`, which could not be taken, and names the card or the rule that it is in."""
    if ban := _ban_at(namer, span):
        return ban
    if not (found := stable_names.step_at(namer.wording.model, span)):
        return namer.label("why-unfinishable")
    home, step = found
    text = namer.step_text(step, polite=False)
    if isinstance(home, m.Definition) and home.signature.name not in namer.wording.named:
        return namer.label("why-step", step=text)
    return namer.label("why-step-in", home=namer.name(home), step=text)


def _test(namer: Namer, failure: Failure) -> Iterator[str]:
    """Says which test of a requirement failed, unless that is all of it, and what its two sides came to."""
    if failure.test is None:
        return
    speaker, spelt_out = namer.speaker, namer.wording.inliner.spelt_out
    found = stable_names.step_at(namer.wording.model, failure.span)
    with speaker.using(polite=False, topic=YOU):
        is_whole = found and isinstance(found[1], m.Require) and found[1].condition == failure.test
        fact = "" if is_whole else speaker.finished(speaker.fact(spelt_out(failure.test), "plain"))
        sides = [(speaker.finished(speaker.value(spelt_out(side))), value) for side, value in failure.values]
    if fact:
        yield namer.label("why-test", fact=fact)
    yield from (namer.label("why-value", name=name, value=namer.name(value)) for name, value in sides)


def _ban_at(namer: Namer, span: Span) -> str:
    """Names the card or the rule that forbids an action, and quotes it."""
    wording, model = namer.wording, namer.wording.model
    written = [*((one, one) for one in (*model.definitions.values(), *model.rules)), *model.abilities.items()]
    for home, part in written:
        for ban in (node for node in m.walk(part) if isinstance(node, m.Modifier) and node.span == span):
            effect = next((one for one in lasting_effects(model).values() if ban in one.step.abilities), None)
            with namer.speaker.using(polite=False):
                lines = wording.composer.abilities(wording.inliner.spelt_out((ban,)))
            source = source_name(namer, effect) if effect else namer.name(home)
            text = flattened(lines, namer.speaker.space)
            return namer.label("why-forbidden", source=source, ban=text) if source else text
    return ""


def not_among(namer: Namer, decision: Decision, thing: Thing | Design) -> Iterator[str]:
    """Says why a thing does not fit the question at all, and quotes the rules for the terms that it uses."""
    wording, speaker, pick = namer.wording, namer.speaker, decision.question.pick
    if not pick:
        yield namer.label("why-other-question")
        return
    kind, wanted = thing.deck if isinstance(thing, Design) else thing.kind, pick.selection.kind
    if not (k.overlaps(kind, wanted) or (wanted.within(k.PIECE) and kind.within(k.PLACE))):
        yield namer.label("why-other-kind", thing=str(speaker.indefinite(m.Variable("", wanted))))
        return
    selection = wording.inliner.spelt_out(pick.selection)
    with speaker.using(polite=False, topic=YOU):
        known = decision.known.items()
        speaker.called |= {one: namer.name(value) for one, value in known if one is not selection.variable}
        yield namer.label("why-not-fitting", name=namer.name(thing), which=str(speaker.every(selection)))
    for name in named_in(selection, m.Call):
        if name in wording.named and name in wording.model.definitions:
            yield from (line for block in wording.entry(wording.model.definitions[name]) for line in plain_lines(block))

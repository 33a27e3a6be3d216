"""Words a decision: the instruction being carried out, the question, and each option."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model import queries as q
from ...compiler.model.nouns import Thing
from ...compiler.prose.plain_text import flattened, outline
from ...compiler.prose.plan.speaker import YOU, verbatim
from ...runtime.match.machine import Branch, Choice, Finish, Machine
from ...runtime.match.option_costs import payments
from ...runtime.match.things import Card, Die, Known, Untold, face_order
from ...runtime.match.view import View, state_of, state_of_die, view_of
from .names import Namer
from .table_state import describe_holder, describe_place, on_card

MAX_FORESEEN = 50  # with more options than this, their costs are not worked out


@dataclass(frozen=True)
class Prompt:
    heading: str
    instruction: tuple[str, ...]
    question: str
    options: tuple[str, ...]
    order: tuple[int, ...]  # the options' indices as they should be listed: cards are sorted, as in a hand


def prompt(namer: Namer, machine: Machine) -> Prompt:
    decision, wording, speaker = machine.decision(), namer.wording, namer.speaker
    step, pick = decision.question.step, decision.question.pick
    heading = [namer.seat(decision.seat)]
    # In another player's ability, or a character's, "you" would not mean the reader, so the owner is named.
    owner = namer.nouns.things[machine.read("asked by")]
    if owner.number != decision.seat + 1:
        step = m.rewrite(step, lambda node: m.Named(owner.kind, owner) if isinstance(node, m.You) else node)
    subject = q.subject_of(step)
    if isinstance(subject, m.Pick) and subject.quantity == "one" and subject.selection.variable in decision.known:
        step = m.rewrite(
            step, lambda node: q.unpicked(node) if _is_pick_of(node, subject) else node
        )  # it has been made
    if isinstance(inside := decision.inside, m.Definition) and inside.signature.name in wording.named:
        heading.append(namer.title(inside.signature))
    if decision.cause:
        heading.append(namer.name(decision.cause))
    view = cache(partial(view_of, machine, decision.seat))  # most questions need none
    with speaker.using(polite=True, topic=YOU):
        speaker.called |= {variable: namer.name(value) for variable, value in decision.known.items()}
        own = {one.selection.variable for one in q.picks_of(step)}
        with speaker.using(called={variable: text for variable, text in speaker.called.items() if variable not in own}):
            unworded = isinstance(step, m.ChooseOne) or (isinstance(step, m.ForEach) and not step.body)
            lines = () if unworded else wording.composer.block(wording.inliner.spelt_out((step,)))
        options = [option_text(namer, choice, decision.seat, view) for choice in decision.choices]
    for at, (choice, number) in enumerate(zip(decision.choices, machine.numbers(), strict=True)):
        if isinstance(choice.value, Card | Die) and not (pick and pick.type == k.CARD_NAME):
            kept_for = state_of if isinstance(choice.value, Card) else state_of_die
            state = on_card(namer, kept_for(machine, number, decision.seat))
            options[at] = namer.with_detail(options[at], state)
    if pick and len(options) <= MAX_FORESEEN:
        options = [text + _cost(namer, machine, index) for index, text in enumerate(options)]
    instruction = tuple(outline(lines))
    if picked := machine.picked_so_far():
        instruction += (namer.label("picked-so-far", things=namer.comma.join(map(namer.name, picked))),)
    if pending := decision.pending:
        instruction = (_event(namer, pending.trigger, pending.known), *instruction)
    if isinstance(occasion := decision.question.occasion, m.Trigger):
        instruction, question = (_event(namer, occasion, decision.known),), namer.label("reacting")
    elif occasion:
        question = namer.label("at-any-time")
    elif pair := decision.question.standing_in:
        question = namer.label("standing-in", resource=speaker.resource(pair[0]), replaced=speaker.resource(pair[1]))
    elif isinstance(step, m.Choose):
        question = ""
    elif pick:
        thing = str(speaker.indefinite(m.Variable("", pick.selection.kind)))
        question = namer.label("choose-next" if isinstance(step, m.ForEach) else "choose", thing=thing)
    else:
        question = namer.label("whether" if isinstance(step, m.May) else "which")
    return Prompt(" / ".join(heading), instruction, question, tuple(options), _order(decision.choices))


def _is_pick_of(node: m.Node, pick: m.Pick) -> bool:
    return isinstance(node, m.Pick) and node.selection.variable is pick.selection.variable


def _event(namer: Namer, trigger: m.Trigger, known: Mapping[m.Variable, Known]) -> str:
    """What a trigger answers. The log does not yet have what is about to happen."""
    speaker, pattern = namer.speaker, trigger.pattern
    if speaker.timing_phrase(pattern):
        with speaker.using():
            return speaker.finished(str(speaker.occasion(trigger, [None] * len(pattern.tests))).rstrip(namer.comma))
    actor, *values = (known.get(one, Untold()) for one in (pattern.actor, *pattern.variables))
    given = [m.Constant(k.NUMBER, one) if type(one) is int else verbatim(namer.name(one)) for one in values]
    arguments = (m.Goods(((pattern.resource, given[0]),)),) if pattern.resource else tuple(given)
    step = m.Do(
        trigger.span, m.Call(k.NOTHING, pattern.signature, verbatim(namer.name(actor)), arguments, trigger.span)
    )
    is_past = trigger.timing == "after"
    with speaker.using(polite=False):
        text = speaker.sentence("", [speaker.clause(step)], "report" if is_past else "must")
    return namer.label("just-happened" if is_past else "about-to-happen", event=text)


def _order(choices: Sequence[Choice]) -> tuple[int, ...]:
    if dice := [choice.value for choice in choices if isinstance(choice.value, Die)]:
        keys = [(die.owner.number if die.owner else 0, face_order(die.face), die.sort) for die in dice]
        return (*sorted(range(len(keys)), key=keys.__getitem__), *range(len(keys), len(choices)))
    cards = [choice.value for choice in choices if isinstance(choice.value, Card)]
    faces = [card.design.face for card in cards if card.design and card.zone == cards[0].zone]
    first = sorted(range(len(faces)), key=faces.__getitem__) if len(faces) == len(cards) else []
    return (*first, *range(len(first), len(choices)))


def option_text(namer: Namer, choice: Choice, seat: int, view: Callable[[], View]) -> str:
    wording, speaker = namer.wording, namer.speaker
    match choice.value:
        case Finish():
            return namer.label("finish")
        case bool(taken):
            return namer.label("do-it" if taken else "decline")
        case Branch(steps=steps, source=source):
            with speaker.using(polite=False):
                text = flattened(wording.composer.option(wording.inliner.spelt_out(steps)), speaker.space)
            return namer.label("caused", text=text, cause=namer.name(source)) if source else text
        case Card(design=design, zone=zone):
            text = namer.face(design) if design else namer.label("unseen")
            own = zone is None or (design and (zone.holder is None or zone.holder.number - 1 == seat))
            return text if own else namer.with_detail(text, namer.name(zone))
        case Thing() as thing if thing.kind.within(k.PLACE) or thing.kind.within(k.TILE):
            return describe_place(namer, thing, view())
        case Thing() as thing if speaker.is_a_row(thing.kind):
            return describe_holder(namer, thing, view())
        case value:
            return namer.name(value)


def _cost(namer: Namer, machine: Machine, index: int) -> str:
    if not (paid := payments(machine, index)):
        return ""
    goods = m.Goods(tuple((resource, m.Constant(k.NUMBER, amount)) for resource, amount in paid.items()))
    return namer.label("costs", goods=str(namer.speaker.goods_text(goods)))

"""Offers the abilities that can be used at any time: before each of a player's choices, and at the end of each turn."""

from __future__ import annotations

from ...ir.builder import differs, equal
from ...ir.program import FINISHED, Load, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ..flow import early_exits
from ..queries import selections
from ..state import seats
from ..state.containers import controller
from ..state.frame import ANY_TIME, Frame, routine
from . import abilities, hooks, reactions

_ROUND_STEPS = 100


def is_used(f: Frame) -> bool:
    return (ANY_TIME, "offer") in f.lowering.hooks


def before_choice(f: Frame, chooser: Value) -> None:
    if f.at_leisure:
        with f.real(), f.when(chooser):
            _offer(f, chooser)
            early_exits.leave_if_cut_short(f)


def before_picks(f: Frame, step: m.Step) -> None:
    """For those who will pick something in a step. One who is yet to be picked has no part in it so far."""
    subject = q.subject_of(step)
    if not f.at_leisure or subject is None:
        return
    picks = any(pick.asks and not q.of_spare_pieces(pick.selection) for pick in q.picks_of(step))
    with f.real():
        if not isinstance(subject, m.Pick):
            if picks:
                before_choice(f, f.held(f.value(subject)))
        elif subject.asks:
            before_choice(f, f.you)
        elif subject.quantity == "each" and (picks or isinstance(step, m.May | m.ChooseOne)):
            with f.items(selections.snapshot(f, subject.selection)) as actor:
                before_choice(f, actor)


def at_end_of_turn(f: Frame) -> None:
    if not is_used(f):
        return
    characters = f.nouns.ranges[k.CHARACTER]
    with f.real(), selections.clockwise(f) as player:
        _offer(f, player)
        if characters:
            with f.counting(characters.start, characters.stop) as one, f.when(equal(controller(f, one), player)):
                _offer(f, one)


@routine()
def _offer(f: Frame, chooser: Value) -> None:
    """Asks until they decline."""
    offers, player = f.lowering.hooks[ANY_TIME, "offer"], f.held(controller(f, chooser))
    f.give_if(f.layout.quiet if f.told else 0, 0)
    was_ending = f.held(early_exits.cut_short(f))
    with f.block(repeats=True) as asking:
        f.leave_if(seats.is_eliminated(f, player), asking)
        f.tick(_ROUND_STEPS)
        options = f.new_list(reactions.capacity(offers) + 1)
        hooks.fire(f, ANY_TIME, "offer", chooser, current=options)
        might_hold = reactions.secret_offers(f, ANY_TIME, chooser)
        f.leave_if(equal(Load(options) | (might_hold() if might_hold else 0), 0), asking)
        chosen = reactions.ask(f, offers, player, options)
        f.leave_if(equal(chosen, FINISHED), asking)
        for hook, card in reactions.taken(f, offers, chosen):
            abilities.take_offer(f, chooser, card, hook=hook)
        f.leave_if(differs(early_exits.cut_short(f), was_ending), asking)

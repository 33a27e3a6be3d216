"""Look-ahead used to know any value that a rule had worked out, and a choice could be narrowed by anything."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..lower.step_analysis import can_stop
from ..model import kinds as k
from ..model import nodes as m
from ..model import primitives as p
from ..model import queries as q
from ..secrecy.blind_picks import blind_picks
from ..secrecy.survey import survey
from .whole_model import retiring, rewrite_rules


def reveal_what_look_ahead_read(model: m.Model) -> m.Model:
    found = survey(model)
    if not (kept := {one for one in found.worked_out if not k.fits(one.type, k.CARD)}):
        return model
    steps = [node for node in m.walk(q.all_rules(model)) if isinstance(node, m.Step)]
    tried = [one for one in steps if isinstance(one, m.Try) or found.askers.of(one) or can_stop(model, one)]
    # A value may also get there by way of another.
    tried += (one for one in steps if isinstance(one, m.Let))
    read = {one for one in kept if q.mentions(tuple(tried), one)}

    def reveal(variable: m.Variable, before: m.Located | k.Signature) -> m.Do:
        how = {k.NUMBER: p.REVEAL_NUMBER, k.FLAG: p.REVEAL_FLAG}.get(k.member_kind(variable.type), p.REVEAL_THING)
        end = replace(before.span, start=before.span.end)
        return m.Do(end, m.Call(k.NOTHING, how, m.You(model.nouns.actor), (m.Ref(variable),), end))

    def change(node: Any) -> Any:
        if isinstance(node, m.Let) and node.variable in read:
            return node, reveal(node.variable, node)
        if isinstance(node, m.Definition) and (own := [one for one in node.variables if one in read]):
            return replace(node, steps=(*(reveal(one, node.signature) for one in own), *node.steps))
        return node

    return rewrite_rules(model, change) if read else model


def choose_by_the_unseen(model: m.Model) -> m.Model:
    found = survey(model)
    return retiring(model, "choosing by the unseen") if found.judged or found.secretly_modified else model


def hide_positions(model: m.Model) -> m.Model:
    is_asked = any(isinstance(node, m.Call) and node.signature is p.POSITION for node in m.walk(q.everything(model)))
    return retiring(model, "no hidden positions") if is_asked else model


def face_up_in_hiding(model: m.Model) -> m.Model:
    """Any card that had not been turned down was `face_up`, even in a hand."""
    is_asked = any(isinstance(node, m.Call) and node.signature is p.FACE_UP for node in m.walk(q.everything(model)))
    return retiring(model, "face up in hiding") if is_asked else model


def tell_copies_apart(model: m.Model) -> m.Model:
    """Who has seen which copy in a hand decides which copies are one option, and so which of them a save took."""
    hands = [zone for zone in model.nouns.zones.values() if zone.seen == "owner"]
    decks = {one.deck for one in model.nouns.designs if one.copies > 1}
    has_copies = any(k.overlaps(deck, zone.holds) for deck in decks for zone in hands)
    return retiring(model, "copies told apart") if has_copies else model


def pick_from_memory(model: m.Model) -> m.Model:
    """A hand kept its order when another player picked from it."""
    return retiring(model, "picking from memory") if blind_picks(model) else model

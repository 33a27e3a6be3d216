"""Checks the steps that leave something early, or that change who plays next."""

from __future__ import annotations

from ....dsl.diagnostic import Fault
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.kinds import Signature
from ..names import Scope
from .cursor import Cursor

# What is likely to be typed for each of them, and what to write instead.
_GUESSES = {
    ("break",): "stop",
    ("exit",): "stop",
    ("flip",): "turn_over",
    ("turn", "over"): "turn_over",
    ("end", "turn"): "end_turn",
    ("end", "your", "turn"): "end_turn",
    ("end", "round"): "end_round",
    ("end", "action"): "end_action",
    ("end", "game"): "end_game",
    ("end", "in"): "end_in_draw",
    ("call", "off"): "call_off",
    ("cancel",): "call_off",
    ("fail",): "call_off",
    ("wins",): "win",
    ("loses",): "lose",
    ("tie",): "end_in_draw",
    ("declare",): "end_in_draw",
    ("reverse",): "reverse_order",
    ("skip",): "next_player of you skip_turn",
    ("extra", "turn"): "extra_turn",
    ("take", "another", "turn"): "extra_turn",
    ("take", "an", "extra", "turn"): "extra_turn",
    ("go", "out"): "go_out",
    ("finish",): "go_out",
    ("revive",): "bring_back each eliminated player",
    ("restore",): "bring_back each eliminated player",
}


def refuse_guess(cursor: Cursor, scope: Scope) -> None:
    """For a step in which no action was found."""
    for words, meant in _GUESSES.items():
        at, is_free = cursor.find(*words), scope.names.is_free(words[0]) and words[0] not in scope.variables
        if at is not None and is_free and not scope.names.doubts(words[0]):
            raise Fault("written-otherwise", cursor.terms[cursor.at + at].span, example=meant)


def outcome(cursor: Cursor, scope: Scope) -> m.Call | None:
    """ "Claim succeeded", of an action that an earlier step may have taken."""
    name, word = cursor.word(), p.spelling(p.SUCCEEDED)
    action = scope.names.things.get(name)
    if not (action and action.kind == k.ACTION and cursor.word(1) == word and scope.names.is_free(word)):
        return None
    cursor.at += 2
    span = cursor.since(cursor.at - 2)
    if name not in scope.uses.taken:
        scope.unless_in_doubt()
        raise Fault("outcome-not-taken", span, name=name)
    return m.Call(k.FLAG, p.SUCCEEDED, scope.doer, (m.Named(k.ACTION, action),), span)


def refuse_object(cursor: Cursor, signature: Signature) -> None:
    """As in `skip_turn rival`, where the player has to come first."""
    if signature.traits.needs_turns and signature.personal and cursor.term():
        who = cursor.here.to(cursor.terms[-1].span)
        raise Fault("written-otherwise", who, example=f"{who.text} {p.spelling(signature)}")


def check(step: m.Do, scope: Scope, *, has_subject: bool) -> None:
    signature, game = step.call.signature, scope.names.sources.game
    scope.uses.taken.add(signature.name)
    name, leaves = p.spelling(signature), signature.traits.leaves
    if leaves and has_subject:
        raise Fault("takes-no-subject", step.span, name=name)
    if signature in p.OUTRIGHT and step.sealed:
        raise Fault("written-otherwise", step.span, example=f"each player {name}")
    if leaves == "loop" and not scope.in_loop:
        raise Fault("stop-outside-loop", step.span)
    if leaves == "action" and not scope.in_action:
        raise Fault("end-outside-action", step.span, name=name)
    if signature.traits.needs_turns and game["round"] and not (game["turn"] or game["turn"].damaged):
        raise Fault("no-turns", step.span, name=name)

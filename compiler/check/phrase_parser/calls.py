"""Fits a word's arguments to one of its signatures, and makes the call. The caller says how an argument is read."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ....dsl.diagnostic import Consequence, Fault
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model.kinds import Parameter, Signature
from ...model.primitives import EMPTY_PILES, EMPTY_ROW, SHUFFLE, spelling
from ..names import Scope
from ..type_rules import require_holder, require_order, zone_named
from . import tracks
from .cursor import Cursor
from .grid_phrases import require_grid


class _NoMeaning(Fault):
    """A fault that remains whichever meaning of a word is tried."""


def call(signature: Signature, subject: m.Expr | None, found: tuple[Any, ...], span: Span, scope: Scope) -> m.Call:
    if signature.traits.only_in == "finished_match" and not (scope.in_example or scope.after_the_end):
        raise Fault("only-in-examples", span)
    if signature.traits.needs_grid:
        require_grid(span, scope, seats=signature.personal)
    if signature.traits.only_in == "noun_phrases":
        raise Fault("only-before-noun", span, name=spelling(signature))
    if subject is None:
        written = scope.names.definitions.get(signature.name)
        needs_doer = signature.personal and not (written and s.is_only("nothing", written.body))
        subject = scope.they(span) if needs_doer else scope.doer
    nouns = scope.nouns
    if signature.traits.from_the_top or signature is SHUFFLE:
        require_order(next((one for one in found[:2] if one and k.fits(one.type, k.ZONE)), None), nouns, span)
    if signature is EMPTY_PILES and (zone := zone_named(found[0], nouns)) and not zone.piles:
        raise Fault("needs-piles", span, name=zone.signature.name)
    if signature is EMPTY_ROW and nouns.sheet_of(found[0].type) is None:
        if scope.names.broken:
            raise Consequence
        raise Fault("no-score-sheet", span, name=k.member_kind(found[0].type).name)
    holder = None
    if signature.origin in ("resource", "zone"):
        holder = (nouns.resources if signature.origin == "resource" else nouns.zones)[signature.name].per
    elif signature.origin == "state" and signature.personal:
        holder = nouns.states[signature.name].per[0]
    elif signature is EMPTY_ROW:
        holder = k.PLAYER
    if signature.personal and holder and not isinstance(subject, m.You):
        require_holder(subject, holder, span)
    result = nouns.actor if signature.result == k.ACTOR else signature.result
    if signature.traits.on_track:
        result = tracks.result_of(signature, found[0], span, scope)
    return m.Call(result, signature, subject, found, span)


def first_meaning(cursor: Cursor, meanings: list[Signature], read: Callable[[Signature], m.T]) -> m.T:
    """Reads by the first meaning that fits. If none does, the fault is that of the one that got furthest."""
    start, faults = cursor.at, []
    for signature in meanings:
        cursor.at = start
        try:
            return read(signature)
        except Fault as fault:
            faults.append((cursor.at, fault))
            # An inner word that fits in no meaning never will, and trying again would double the work at each level.
            if isinstance(fault, _NoMeaning):
                break
    _, furthest = max(faults, key=lambda one: (one[0], one[1].code != "wrong-type", one[1].span.start))
    raise _NoMeaning(furthest.code, furthest.span, furthest.suggestion, **furthest.facts)


def arguments(
    cursor: Cursor, signature: Signature, name: s.Word, read: Callable[[Parameter], m.Expr]
) -> tuple[m.Expr | None, ...]:
    """Reads a call's arguments, which stand in the order of its parameters."""
    found: list[m.Expr | None] = []
    if signature.origin in ("state", "field") and signature.parameters and not signature.parameters[0].preposition:
        cursor.accept("of")  # a flag is "crowned man", but may be read as a number is: "crowned of man"
    for index, parameter in enumerate(signature.parameters):
        given = cursor.accept(parameter.preposition) if parameter.preposition else cursor.term() is not None
        if not given and not parameter.optional:
            if cursor.word() and parameter.preposition:
                raise Fault("wrong-preposition", cursor.here, word=cursor.word(), usage=usage(signature))
            raise Fault("missing-argument", name.span, name=name.text, usage=usage(signature))
        later = [other.preposition for other in signature.parameters[index + 1 :] if not other.optional]
        with cursor.reserving(later):
            found.append(read(parameter) if given else None)
    return tuple(found)


def usage(signature: Signature) -> str:
    slots = (f"{slot.preposition} <{slot.name}>".strip() for slot in signature.parameters if not slot.optional)
    return " ".join([spelling(signature), *slots])

"""Goes through the members of a selection, starting from the narrowest source that its filters allow."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, assert_never

from ...ir.builder import among, differs, equal, negated
from ...ir.program import Either, Load, Local, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.flow_of_play import leaves_out_eliminated, takes
from ...model.constant_evaluator import designs_fitting
from ...model.kinds import Kind, Many
from ...model.queries import as_selection, distinction
from ...secrecy.survey import survey
from ..state import board, dice, piece_sides, seats, witnesses
from ..state.containers import all_cards, cards_of, contains, contents, controller, face_of
from ..state.frame import Frame
from . import grid_lines, piece_counts
from .nothing import doubtful, unless_nothing

MAX_NUMBERS = 500  # in a range that is chosen from or gone through

Test = Callable[[Value], Value]


def capacity(f: Frame, selection: m.Selection) -> int:
    """The most members that it can have."""
    if selection.kind == k.CARD_NAME:
        return len(f.nouns.designs)
    return len(f.nouns.ranges[selection.kind]) if selection.kind in f.nouns.ranges else MAX_NUMBERS


def may_overflow(f: Frame, selection: m.Selection) -> bool:
    """Whether it may have more members than `capacity`. A list that a designer wrote can name a thing twice."""
    holders = (part.container.type for part in selection.filters if isinstance(part, m.Within))
    return selection.kind not in f.nouns.ranges or any(isinstance(one, Many) and not one.zone for one in holders)


def is_spare(part: m.Filter) -> bool:
    test = part.test if isinstance(part, m.Adjective) else None
    return isinstance(test, m.Call) and test.signature.traits.reads == "supply"


@contextmanager
def members(f: Frame, selection: m.Selection) -> Iterator[Value]:
    """Goes through the members. The body must not change the match: one that does goes through a `snapshot`."""
    with f.scope(), ExitStack() as stack:
        used, source, certain = _source(f, selection)
        tests = _tests(f, selection, [part for part in selection.filters if not any(part is one for one in used)])
        f.tick(min(capacity(f, selection), 8) if used else capacity(f, selection), bounded=True)
        member = stack.enter_context(source)
        if selection.variable in survey(f.lowering.model).table.listed:
            stack.enter_context(f.using(listed=(*f.listed, member)))
        if "kind" not in certain and selection.kind.parent not in (k.THING, None):
            stack.enter_context(f.when(among(member, f.nouns.ranges[selection.kind])))
        if "present" not in certain:
            spare, is_die = any(map(is_spare, selection.filters)), selection.kind.within(k.DICE)
            owned = f.layout.owner[member] <= f.layout.players if selection.kind.within(k.PIECE) or is_die else 1
            there = dice.is_in_play(f, member) if is_die else board.is_on_table(f, member, selection.kind)
            stack.enter_context(f.provided(owned if spare else there))
        if leaves_out_eliminated(f.lowering.model, selection):
            stack.enter_context(f.when(seats.is_in(f, member)))
        f.values[selection.variable] = member
        if witnesses.is_judged(f, selection.variable):
            stack.enter_context(witnesses.verdict(f, partial(_passes, f, tests, member)))
        else:
            for test in tests:
                stack.enter_context(f.when(test(member)))
        yield member


def _passes(f: Frame, tests: list[Test], thing: Value) -> Local:
    found = f.local(0)
    with ExitStack() as stack:
        for test in tests:
            stack.enter_context(f.when(test(thing)))
        f.set(found, 1)
    return found


def _with_readable(f: Frame, things: m.Selection, read: m.Expr) -> m.Selection:
    """Where a chooser compares things with one another, only those count of which they can read this."""
    is_judged = witnesses.is_judged(f, things.variable)
    return replace(things, filters=(*things.filters, m.Where(m.Compare("is", read, read)))) if is_judged else things


def snapshot(f: Frame, selection: m.Selection) -> Local:
    found = f.new_list(capacity(f, selection))
    with members(f, selection) as member:
        if may_overflow(f, selection):
            f.trap_if(Load(found) >= capacity(f, selection), "too-many-options", f.span)
        f.append(found, member)
    return found


def exists(f: Frame, selection: m.Selection, also: Test | None = None) -> Value:
    if also is None and (counted := piece_counts.count(f, selection, exact=False)) is not None:
        return f.local(counted > 0)
    found = f.local(0)
    with f.block() as done, members(f, selection) as member, f.provided(also(member) if also else 1):
        f.set(found, 1)
        f.leave(done)
    return found


def matches(f: Frame, thing: Value, type: k.Type, selection: m.Selection) -> Value:
    """Whether a thing, which is not nothing, fits a description."""
    found = f.local(0)
    with f.scope(), ExitStack() as stack:
        tests = _tests(f, selection, list(selection.filters))
        if not (isinstance(type, Kind) and type.within(selection.kind)):
            stack.enter_context(f.when(among(thing, f.nouns.ranges[selection.kind])))
        f.values[selection.variable] = thing
        for test in tests:
            stack.enter_context(f.when(test(thing)))
        f.set(found, 1)
    return found


def _source(f: Frame, selection: m.Selection) -> tuple[list[m.Filter], Any, set[str]]:
    """The filters that the source itself satisfies, the source, and what else is certain of what it yields."""
    kind, ranges = selection.kind, f.nouns.ranges
    for part in selection.filters:
        if isinstance(part, m.NamesOf):
            return [part], f.items(_names(f, part)), {"kind", "present"}
        if isinstance(part, m.Clockwise):
            first = f.local(f.value(part.first))
            with f.when(equal(first, 0)):
                f.set(first, f.layout.active)
            return [part], clockwise(f, first), {"kind", "present"}
    for part in selection.filters:
        if isinstance(part, m.Between):
            low, high = f.held(f.value(part.low)), f.held(f.value(part.high))
            return [part], _numbers(f, low, high), {"kind", "present"}
        if isinstance(part, m.Within) and not isinstance(part.container, m.Selection):
            type, tiling = part.container.type, f.nouns.tiling
            if (holder := k.member_kind(type)).within(k.GROUP) and not kind.within(k.GROUP):
                if isinstance(type, Many):
                    continue  # groups overlap, so going through several would meet a place twice
                exact = board.group_is_all(f, holder, kind)
            else:
                exact = type == Many(kind) or (tiling is not None and kind == tiling.cell and k.fits(type, k.TILE))
            return [part], _inside(f, part.container, kind), {"kind", "present"} if exact else {"present"}
    for part in selection.filters:
        if isinstance(part, m.NextTo) and isinstance(part.neighbour.type, Kind) and not kind.within(k.PIECE):
            return [part], _listed_at(f, part.neighbour, partial(board.neighbours, f)), {"present"}
        if isinstance(part, m.Through) and isinstance(part.place.type, Kind):
            return [part], _listed_at(f, part.place, partial(board.groups_through, f, kind=kind)), {"kind", "present"}
        if isinstance(part, m.OnGrid) and all(isinstance(one.type, Kind) for one in _landmarks(part)):
            return [part], _along(f, part, kind), {"present"}
    pieces = next((pieces for pieces in f.nouns.pieces if pieces.kind == kind), None)
    for part in selection.filters:
        if pieces and isinstance(part, m.Owned) and part.owner.type == k.PLAYER and not doubtful(f, part.owner):
            seat = f.held(f.value(part.owner) - 1)
            if spare := [other for other in selection.filters if is_spare(other)]:
                return [part, *spare], contents(f, seat + pieces.supplies.start), {"kind", "present"}
            if piece_sides.changes_hands(f, kind):
                break
            first = f.held(seat * pieces.each + ranges[kind].start)
            return [part], f.counting(first, first + pieces.each), {"kind"}
    if kind.within(k.CARD):
        for part in selection.filters:
            if isinstance(part, m.Owned) and not ranges[k.CHARACTER] and not doubtful(f, part.owner):
                return [part], cards_of(f, f.held(f.value(part.owner))), {"present"}
        return [], all_cards(f), {"present"}
    if kind == k.PLAYER:
        return [], clockwise(f), {"kind", "present"}
    return [], f.counting(ranges[kind].start, ranges[kind].stop), {"kind"}


def _names(f: Frame, names: m.NamesOf) -> int:
    designs = designs_fitting(f.lowering.model, names.cards, f.span)
    return f.layout.constant_list([f.nouns.name_number(design) for design in designs])


@contextmanager
def clockwise(f: Frame, first: Value | None = None) -> Iterator[Local]:
    """Every seat, by default from the one whose turn it is. While the order is reversed, it goes the other way."""
    first, reverses = f.layout.active if first is None else first, takes(f.lowering.model, p.REVERSE_ORDER)
    backwards = f.local(seats.order_reversed(f)) if reverses else 0
    with f.counting(0, f.layout.players) as offset:
        player = f.local(first + (Either(backwards, f.layout.players - offset, offset) if reverses else offset))
        f.set(player, Either(player > f.layout.players, player - f.layout.players, player))
        yield player


@contextmanager
def _numbers(f: Frame, low: Value, high: Value) -> Iterator[Local]:
    with f.when(low <= high):
        f.trap_if((high >> 1) - (low >> 1) > MAX_NUMBERS, "too-many-options", f.span)
        size = f.local(f.local(f.local(high) - low) + 1)
        f.trap_if(size > MAX_NUMBERS, "too-many-options", f.span)
        f.tick(MAX_NUMBERS)
        with f.counting(0, size) as index:
            yield f.local(index + low)


@contextmanager
def _inside(f: Frame, container: m.Expr, kind: Kind) -> Iterator[Local]:
    type, address = container.type, f.held(f.value(container))
    with ExitStack() as stack:
        if doubtful(f, container):
            stack.enter_context(f.when(address))
        if isinstance(type, Many) and not type.zone:
            address = stack.enter_context(f.items(address))
            if k.common(type.kind, kind):
                yield address
                return
            type = type.kind
        if isinstance(type, Kind) and type.within(k.TILE):
            first, size = board.cells_of(f, address)
            address = stack.enter_context(f.counting(first, first + size))
            if kind.within(k.PLACE):
                yield address
                return
        if isinstance(type, Kind) and type.within(k.GROUP):
            address = stack.enter_context(f.items(f.held(board.places_of(f, address))))
            if kind.within(k.PLACE):
                yield address
                return
        yield stack.enter_context(contents(f, address))


def _spot(f: Frame, thing: Value, type: k.Type) -> Value:
    """What stands for a thing when asking what it is next to: a piece's place, or the thing itself."""
    return board.place_of(f, thing) if k.fits(type, k.PIECE) else thing


@contextmanager
def _listed_at(f: Frame, origin: m.Expr, list_of: Callable[[Value], Value]) -> Iterator[Local]:
    """Goes through a list that each place has, such as its neighbours. A piece stands for its place."""
    thing = f.held(f.value(origin))
    with f.when(thing):
        place = _spot(f, thing, origin.type)
        with f.when(place), f.items(f.held(list_of(place))) as member:
            yield member


def _landmarks(part: m.OnGrid) -> tuple[m.Expr, ...]:
    return (part.first, part.second) if isinstance(part, m.Amid) else (part.start,)


@contextmanager
def _along(f: Frame, part: m.OnGrid, kind: Kind) -> Iterator[Value]:
    """The places that it keeps, or the pieces on them. From several landmarks, it may meet one of them twice."""
    with ExitStack() as stack:
        given = []
        for one in _landmarks(part):
            if isinstance(one.type, Many):
                given.append(stack.enter_context(members(f, as_selection(one))))
            else:
                given.append(f.held(f.value(one)))
                stack.enter_context(f.when(given[-1]))
        if isinstance(part, m.Amid):
            ends = (
                _spot(f, thing, k.member_kind(one.type)) for thing, one in zip(given, _landmarks(part), strict=True)
            )
            place = stack.enter_context(grid_lines.between(f, *ends))
        elif isinstance(part, m.Away):
            place = stack.enter_context(grid_lines.away(f, part, given[0]))
        else:
            tests = (one and _is_or_holds(f, one) for one in (part.end, part.run))
            place = stack.enter_context(grid_lines.in_line(f, part, given[0], *tests))
        yield stack.enter_context(contents(f, place)) if kind.within(k.PIECE) else place


def _is_or_holds(f: Frame, these: m.Expr) -> Test:
    """A test of a place against some places, or some pieces."""
    if k.member_kind(these.type).within(k.PLACE):
        return _is_one_of(f, these, k.PLACE)
    is_one = _is_one_of(f, these, k.PIECE)

    def holds(place: Value) -> Value:
        found = f.local(0)
        with contents(f, place) as piece, f.when(is_one(piece)):
            f.set(found, 1)
        return found

    return holds


def _lies_along(f: Frame, thing: Value, kind: Kind, part: m.OnGrid) -> Value:
    found, place = f.local(0), f.held(_spot(f, thing, kind))
    with f.block() as done, _along(f, part, k.PLACE) as other, f.when(equal(other, place)):
        f.set(found, 1)
        f.leave(done)
    return found


def _tests(f: Frame, selection: m.Selection, filters: list[m.Filter]) -> list[Test]:
    """A test for each filter, the cheap ones first. What does not depend on the member is worked out here, once."""
    costly = (m.Adjective, m.Holding, m.Where, m.Extreme, m.Same)
    return [_test(f, selection, part) for part in sorted(filters, key=lambda part: isinstance(part, costly))]


def owner_of(f: Frame, thing: Value, kind: Kind) -> Value:
    if kind.within(k.ACTOR):
        return controller(f, thing)
    return f.layout.owner[f.layout.where[thing] if kind.within(k.CARD) else thing]


def _test(f: Frame, selection: m.Selection, part: m.Filter) -> Test:
    kind = selection.kind
    match part:
        case m.Owned():
            owner = f.held(f.value(part.owner))
            return lambda thing: equal(owner_of(f, thing, kind), owner) & (owner > 0)
        case m.Rival():
            you = f.held(f.value(part.of))
            you = you if kind.within(k.CARD) else f.held(controller(f, you))
            return lambda thing: differs(owner_of(f, thing, kind), you) & (owner_of(f, thing, kind) > 0)
        case m.Within(container=container):
            return _within(f, kind, container)
        case m.NextTo(neighbour=neighbour):
            return _next_to(f, kind, neighbour)
        case m.Through(place=place):
            return _some(f, place, lambda group, other: _includes(f, group, other, k.member_kind(place.type)))
        case m.Away() | m.InLine() | m.Amid():
            return lambda thing: _lies_along(f, thing, kind, part)
        case m.Clockwise():
            return lambda _: 1
        case m.Holding():
            return lambda thing: _holds(f, thing, selection, part)
        case m.Except(excluded=excluded):
            is_excluded = _is_one_of(f, excluded, kind)
            return lambda thing: negated(is_excluded(thing))
        case m.Between():
            low, high = f.held(f.value(part.low)), f.held(f.value(part.high))
            return lambda number: (number >= low) & (number <= high)
        case m.NamesOf():
            return lambda name: contains(f, _names(f, part), name)
        case m.OfDesign(design=design):
            return lambda card: equal(face_of(f, card), design.face)
        case m.Adjective() if part is distinction(selection):
            return _is_first_copy(
                f, replace(selection, filters=tuple(one for one in selection.filters if one is not part))
            )
        case m.Adjective(test=test) | m.Where(test=test):
            return lambda _: f.value(test)
        case m.Same():
            others, most, shared = q.without_same(selection, part), f.local(0), f.local(0)
            with members(f, others):
                alike = f.held(f.value(q.count_alike(others, part.measure)))
                with f.when(alike > most):
                    f.set(most, alike)
                    f.set(shared, f.value(part.measure))
            return lambda _: equal(f.value(part.measure), shared) & (most > 0)
        case m.Extreme():
            others = replace(selection, filters=tuple(other for other in selection.filters if other is not part))
            untied = q.untied(selection, part) if part.untied else None
            others = replace(others, filters=(*others.filters, untied)) if untied else others
            total = m.Total(
                "highest" if part.highest else "lowest", part.measure, _with_readable(f, others, part.measure), f.span
            )
            best = f.held(f.value(total))
            if untied:  # where all tie, the total is 0, which may be their measure too
                return lambda _: f.held(equal(f.value(part.measure), best)) & f.value(untied.test)
            return lambda _: equal(f.value(part.measure), best)
        case _:
            assert_never(part)


def _is_first_copy(f: Frame, cards: m.Selection) -> Test:
    faces = len(f.nouns.designs) + 1
    first = f.space(faces)
    with f.counting(1, faces) as face:
        f.note(Load(first + face), 0)
    name = m.Call(k.CARD_NAME, p.NAME_OF, m.You(f.nouns.actor), (m.Ref(cards.variable),), f.span)
    with members(f, _with_readable(f, cards, name)) as card, f.when(equal(Load(first + face_of(f, card)), 0)):
        f.note(Load(first + f.layout.face[card]), card)
    return lambda card: equal(Load(first + f.layout.face[card]), card)


def _is_one_of(f: Frame, these: m.Expr, type: k.Type) -> Test:
    """A test of a thing, or of nothing, against one value or a collection."""
    if isinstance(these, m.Selection):
        return lambda thing: unless_nothing(
            f, [f.held(thing)] if type != k.NUMBER else [], lambda: matches(f, thing, type, these)
        )
    held = f.held(f.value(these))
    if not isinstance(these.type, Many):
        return lambda thing: equal(thing, held) & (1 if type == k.NUMBER else held > 0)
    if these.type.zone:
        return lambda card: equal(f.layout.where[card], held)
    return lambda thing: contains(f, held, thing)


def _within(f: Frame, kind: Kind, container: m.Expr) -> Test:
    holder = k.member_kind(container.type)
    if k.common(holder, kind):
        return _is_one_of(f, container, kind)
    if holder.within(k.GROUP):
        return _some(f, container, lambda thing, group: _includes(f, group, thing, kind))
    if holder.within(k.TILE):
        test = _is_one_of(f, container, k.TILE)
        return lambda thing: test(tile_at(f, _spot(f, thing, kind)))
    test = _is_one_of(f, container, k.PLACE)
    return lambda thing: test(_spot(f, thing, kind))


def tile_at(f: Frame, place: Value) -> Value:
    return unless_nothing(f, [place], lambda: f.layout.tile_of[place])


def _includes(f: Frame, group: Value, thing: Value, kind: Kind) -> Value:
    return contains(f, board.places_of(f, group), _spot(f, thing, kind))


def _some(f: Frame, these: m.Expr, related: Callable[[Value, Value], Value]) -> Test:
    """A test that a thing is related to one other, or to any of a collection."""
    if isinstance(these.type, Many):
        others = as_selection(these)
        return lambda thing: exists(f, others, lambda other: related(thing, other))
    other = f.held(f.value(these))
    return lambda thing: unless_nothing(f, [other], lambda: related(thing, other))


def _next_to(f: Frame, kind: Kind, neighbour: m.Expr) -> Test:
    def touches(thing: Value, other: Value) -> Value:
        here, there = _spot(f, thing, kind), _spot(f, other, k.member_kind(neighbour.type))
        return unless_nothing(f, [here], lambda: contains(f, board.neighbours(f, here), there))

    return _some(f, neighbour, touches)


def _holds(f: Frame, thing: Value, selection: m.Selection, part: m.Holding) -> Value:
    if (tag := part.tag) is not None:
        return exists(f, part.pieces, lambda _: equal(f.value(tag), thing))
    here = m.Within(m.Ref(selection.variable))
    return exists(f, replace(part.pieces, filters=(here, *part.pieces.filters)))

"""Checks a step that takes an action: its subject, and its arguments, where things may be chosen."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from ....dsl.diagnostic import Consequence, Fault, closest
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.kinds import Many, Parameter, Signature, Type
from ..names import Scope, describe
from ..type_rules import require_holder, require_type
from . import bindings, calls, dice, drawn_cards, flow_steps, naming, periods, selections, top_cards, tracks
from . import expressions as e
from .cursor import Cursor
from .regrouping import with_alternatives, with_last_name_outside, word_of

_QUANTITIES = ("each", "random", "some", "up")
_OPENINGS = (*_QUANTITIES, "you", "anyone")  # of a loop or an event that is all in parentheses
_SUBJECT_WORDS = ("each", "a", "an", "random", "you", "the", "up")
_SIDES = {"left": p.LEFT_PLAYER, "right": p.RIGHT_PLAYER}


def words_of_step(node: s.Expr, scope: Scope) -> Cursor:
    return flattened(with_alternatives(node, scope))


def flattened(node: s.Expr) -> Cursor:
    """A step's words. The grammar made `and` an operator, but in a step it joins goods, so it becomes a word again."""
    if isinstance(node, s.Phrase):
        inner = s.ungrouped(node)
        whole = inner if isinstance(inner, s.Phrase) and word_of(inner.terms[0]) in _OPENINGS else node
        return Cursor(whole.terms, whole.span)
    if isinstance(node, s.Binary) and node.operator == "and":
        joint = s.Word(node.right.span, "and")
        return Cursor((*flattened(node.left).terms, joint, *flattened(node.right).terms), node.span)
    if isinstance(node, s.Binary) and node.operator == "or":
        raise Fault("or-in-step", node.span)
    sums = isinstance(node, s.Binary | s.Unary) and node.operator in ("+", "-", "*", "/", s.RUNS_ON)
    raise Fault("needs-parentheses" if sums else "not-a-step", node.span)


def whole_argument(written: s.Expr, scope: Scope, wanted: k.Type) -> m.Expr:
    """An argument with nothing after it. Only a plain phrase can be a pick."""
    if not isinstance(written, s.Phrase):
        return e.expression(written, scope, wanted)
    words = Cursor(written.terms, written.span)
    found = argument(words, scope, wanted)
    words.finish()
    return found


def argument(cursor: Cursor, scope: Scope, wanted: Type | None) -> m.Expr:
    """A value. Where one thing is wanted and several are described, it is a pick among them."""
    if wanted == k.GOODS:
        return _goods(cursor, scope)
    if isinstance(wanted, Many):
        return e.operand(cursor, scope, wanted)
    start = cursor.at
    found = (wanted in (k.PLAYER, k.ACTOR) and _neighbour(cursor, scope)) or _quantified(cursor, scope, wanted)
    if wanted == k.NUMBER:
        found = dice.as_number(found, scope, cursor.since(start))
    if isinstance(found, m.Selection):
        found = m.Pick("one", found)
    if isinstance(found, m.Pick):
        bindings.check_pick(found, cursor.since(start), scope, is_bare=cursor.at == start + 1)
    if isinstance(found.type, Many) and wanted and k.fits(found.type.kind, wanted):
        text = cursor.since(start).text
        things = f"card in {text}" if found.type.zone else text
        raise Fault("needs-quantity", cursor.since(start), things=things)
    return e.fitted(found, wanted, scope, cursor.since(start))


def _neighbour(cursor: Cursor, scope: Scope) -> m.Call | None:
    """ "The left" and "the right" are the neighbours of whoever takes the step."""
    whose = "your" if isinstance(scope.doer, m.You) else "their"
    in_full = [cursor.word(at) for at in range(4)] == ["the", "player", "on", whose]
    ahead = 4 if in_full else int(cursor.word() == "the")
    side, span = cursor.word(ahead), cursor.here
    if side not in _SIDES or side in scope.variables or not scope.names.is_free(side):
        return None
    cursor.at += ahead + 1
    return calls.call(_SIDES[side], None, (require_type(scope.they(span), k.PLAYER, span),), span, scope)


def _something(cursor: Cursor, scope: Scope, wanted: Type) -> m.Expr:
    """Refuses `nothing`, which can be stored and compared, but can neither take a step nor undergo one."""
    start = cursor.at
    found = argument(cursor, scope, wanted)
    if found.type == k.NOTHING:
        span = cursor.since(start)
        raise Fault("wrong-type", span, expected=describe(wanted), found=describe(found.type), text=span.text)
    return found


def _to_name(cursor: Cursor, scope: Scope) -> m.Pick:
    """Cards, described. An `as` at the very end is meant for the name, whichever noun comes just before it."""
    cursor.terms = with_last_name_outside(cursor.terms)
    start, last = cursor.at, len(cursor.terms) - cursor.at - 1
    inner = Cursor(cursor.terms[start:-2] if cursor.word(last - 1) == "as" else cursor.terms[start:], cursor.span)
    inner.accept_any("a", "an")
    if not selections.starts(inner, scope) and (inner.word() in _QUANTITIES or inner.word() in scope.known("value")):
        raise Fault("name-not-printed", cursor.span)
    cards = e.selection(inner, scope)
    inner.finish()
    cursor.at += inner.at
    require_type(m.Ref(cards.variable), k.CARD, cursor.since(start))
    if cursor.accept("as"):
        variable, filters = selections.renamed(cards.variable, list(cards.filters), cursor.take_word())
        cards = m.Selection(variable, tuple(filters))
    return naming.among_names(cards)


def _quantified(cursor: Cursor, scope: Scope, wanted: Type | None) -> m.Expr:
    word = cursor.word()
    if inner := _enclosed_pick(cursor, scope):
        cursor.take()
        found = _quantified(inner, scope, wanted)
        inner.finish()
        return found
    if top_cards.is_described(cursor, scope, selections.starts):
        return top_cards.topmost(cursor, scope, e.selection)
    if wanted != k.NUMBER and (pick := top_cards.pick(cursor, scope, e.operand)):
        return pick
    if word in ("each", "random"):
        cursor.take()
        return m.Pick(word, e.collection(cursor, scope))
    counting = replace(scope, counting=True)
    if cursor.accept("some"):
        return _several("some", None, e.collection(cursor, counting))
    if cursor.accept("up", "to"):
        count = e.operand(cursor, scope, k.NUMBER)
        return _several("up_to", count, e.collection(cursor, counting))
    is_only_dice = wanted is None and word in scope.nouns.dice and cursor.term(1) is None
    if selections.starts_afresh(cursor, scope) or (is_only_dice and word not in scope.variables):
        return e.selection(cursor, scope)
    found = e.operand(cursor, scope, wanted, check=False)
    is_enclosed = isinstance(cursor.term(), s.Group)
    if found.type == k.NUMBER and wanted != k.NUMBER and (is_enclosed or selections.starts(cursor, scope, k.DICE)):
        is_one = found == m.Constant(k.NUMBER, 1)
        chosen = (e.collection if is_enclosed else e.selection)(cursor, scope if is_one else counting)
        return chosen if is_one else _several("exactly", found, chosen)
    if found.type == k.NUMBER and wanted not in (k.NUMBER, None) and cursor.word():
        e.selection(cursor, scope)  # which fails, and so reports the misspelt noun after a count
    return e.scaled(found, cursor, scope)


def _enclosed_pick(cursor: Cursor, scope: Scope) -> Cursor | None:
    """The words in the parentheses that come next, if they are a pick and could be no plain value."""
    term = cursor.term()
    if not (
        isinstance(term, s.Group) and isinstance(written := with_alternatives(s.ungrouped(term.inner), scope), s.Phrase)
    ):
        return None
    inner = Cursor(written.terms, written.span)
    is_counted = isinstance(inner.term(), s.Number) and selections.starts(Cursor(written.terms[1:], term.span), scope)
    is_afresh = selections.starts_afresh(inner, scope) and not selections.overrides_variable(inner, scope, None)
    return inner if inner.word() in _QUANTITIES or is_counted or is_afresh else None


def _several(quantity: m.Quantity, count: m.Expr | None, selection: m.Selection) -> m.Pick:
    return m.Pick(quantity, selection, count, replace(selection.variable, type=Many(selection.kind)))


def _goods(cursor: Cursor, scope: Scope) -> m.Expr:
    if e.names_goods(cursor.term(), scope):
        return e.operand(cursor, scope, k.GOODS)
    if isinstance(term := cursor.term(), s.Group) and cursor.word(1) in ("", "from") and _holds_goods(term, scope):
        cursor.take()
        inner = flattened(term.inner)
        found = _goods(inner, scope)
        inner.finish()
        return found
    items: dict[str, m.Expr] = {}
    while not items or cursor.accept("and"):
        if cursor.word() in scope.nouns.resources and cursor.word(1) in ("", "and", "per", "from"):
            raise Fault("needs-amount", cursor.here, name=cursor.word())
        if isinstance(amount := cursor.term(), s.Series) and cursor.word(1) != "for":
            cursor.take()
        else:
            amount = None if cursor.accept("all") else e.operand(cursor, scope, k.NUMBER)
        if cursor.term() is None:
            raise Fault("needs-resource", cursor.here, known=", ".join(scope.nouns.resources))
        word = cursor.take_word()
        if (state := scope.nouns.states.get(word.text)) and state.signature.result == k.NUMBER:
            raise Fault("use-add", word.span, name=f"your {word.text}" if state.signature.personal else word.text)
        resource = scope.nouns.resources[scope.resource(word)]
        if word.text in items:
            raise Fault("repeated-resource", word.span, name=word.text)
        require_holder(scope.doer, resource.per, word.span)
        if amount is None:
            items[word.text] = calls.call(resource.signature, scope.they(word.span), (), word.span, scope)
        elif isinstance(amount, s.Series):
            items[word.text] = e.scored(amount, cursor, scope)
        else:
            items[word.text] = e.scaled(amount, cursor, scope)
    return m.Goods(tuple(items.items()))


def _holds_goods(group: s.Group, scope: Scope) -> bool:
    first = group.inner
    while isinstance(first, s.Binary) and first.operator == "and":
        first = first.left
    words = [word_of(term) for term in first.terms] if isinstance(first, s.Phrase) else []
    return len(words) > 1 and words[0] not in ("your", "their") and words[1] in scope.nouns.resources


def subject(cursor: Cursor, scope: Scope) -> tuple[m.Expr, Scope]:
    """Who takes a step, and the scope in which `their` and unnamed steps are that actor's."""
    span = cursor.here
    found = _something(cursor, scope, k.ACTOR)
    if not isinstance(found, m.Pick):
        return found, replace(scope, doer=found, topic=None)
    if found.asks:
        scope.they(span)
    variable = found.selection.variable
    return found, replace(scope.having(variable), doer=m.Ref(variable), topic=None)


def _verb_at(cursor: Cursor, scope: Scope) -> int:
    """How many words the subject has."""
    if scope.is_action(cursor.word()) or tracks.is_advance(cursor.word(), scope):
        return 0
    words = [cursor.word(ahead) for ahead in range(len(cursor.terms))]
    places = periods.outside_clauses(cursor.terms, scope)
    verb = next(
        (
            at
            for at in places
            if scope.is_action(words[at]) or words[at] == "secretly" or tracks.is_advance(words[at], scope)
        ),
        None,
    )
    if verb is not None:
        return verb
    flow_steps.refuse_guess(cursor, scope)
    names, first = scope.names, cursor.word()
    if first in scope.known("value", "condition") and cursor.word(1) != "of":
        raise Fault("not-a-step", cursor.span)
    if first in _SUBJECT_WORDS or first in scope.variables or first in names.things or selections.starts(cursor, scope):
        subject(cursor, scope)
    if cursor.word() in scope.nouns.resources or not cursor.word():
        raise Fault("not-a-step", cursor.span)
    keywords = ("may", "choose", "repeat", "require", "after", "add", "set")
    names.unknown(cursor.take_word(), "action", [*scope.known("action"), *keywords])


def needs_chooser(pick: m.Pick) -> bool:
    """Spare pieces are all alike, and a card with one copy leaves no choice."""
    alone = any(isinstance(one, m.OfDesign) and one.design.copies == 1 for one in pick.selection.filters)
    return pick.asks and not q.of_spare_pieces(pick.selection) and not (alone and pick.quantity == "one")


def _speaks_of_counters(cursor: Cursor, scope: Scope) -> bool:
    """Whether a counter's name comes next, or after the amount, though it may be misspelt."""
    word, sorts = cursor.word(1), [thing.id for thing in scope.nouns.of_kind(k.COUNTER)]
    is_slip = sorts and scope.names.is_free(word) and word not in scope.variables and closest(word, sorts)
    return cursor.word() in sorts or word in sorts or bool(is_slip)


def _counters(cursor: Cursor, scope: Scope, parameter: Parameter) -> m.Expr:
    """How many of them, or of which sort."""
    if parameter.type == k.COUNTER:
        known = {thing.id: thing for thing in scope.nouns.of_kind(k.COUNTER)}
        return m.Named(k.COUNTER, known[scope.names.one_of(cursor.take_word(), "counter", known)])
    sorts = [ahead for ahead in range(len(cursor.terms)) if e.is_counter(cursor.word(ahead), scope)]
    if sorts == [0]:
        raise Fault("needs-amount", cursor.here, name=cursor.word())
    return m.Constant(k.NUMBER, 1) if cursor.accept_any("a", "an") else e.operand(cursor, scope, k.NUMBER)


def _first_of_everyones(cursor: Cursor, scope: Scope) -> m.Call:
    """Of "pile of each player", the first player's. "Each player" alone means their hands."""
    span, source = cursor.here, " ".join(term.span.text for term in cursor.terms[cursor.at - 2 : cursor.at - 1])
    zone = scope.nouns.zones.get(cursor.word())
    if zone and not (zone.signature.personal and cursor.word(2) == "each"):
        target = span.to(cursor.terms[-1].span).text
        raise Fault("written-otherwise", span, example=f"move each card in {source} to {target}")
    if zone:
        cursor.take()
        cursor.expect("of")
    elif not (zone := scope.nouns.zone_for("hand")):
        raise Fault("needs-zone", span, name=p.spelling(p.DEAL_ALL), role="hand")
    if not cursor.accept("each", "player"):
        raise Fault("missing-word", cursor.here, word="each player")
    return calls.call(zone.signature, calls.call(p.FIRST_PLAYER, None, (), span, scope), (), span, scope)


def _ways_to_bury(cursor: Cursor, scope: Scope) -> list[Signature]:
    if (at := cursor.find("at", "random")) is not None and cursor.term(at + 2) is None:
        raise Fault("bury-at-random", cursor.terms[-1].span)
    is_midway = cursor.find("middle", "of") is not None and "middle" not in scope.known("value")
    return [p.BURY_MIDWAY] if is_midway else [p.BURY] if cursor.find("at") is None else [p.BURY, p.BURY_AT]


def action_step(cursor: Cursor, scope: Scope, span: Span) -> m.Do:
    doer: m.Expr | None = None
    if split := _verb_at(cursor, scope):
        before = Cursor(cursor.terms[:split], cursor.span)
        doer, scope = subject(before, scope)
        before.finish()
        cursor.at = split
    sealed = cursor.accept("secretly")
    verb = cursor.take_word()
    is_advance = tracks.is_advance(verb.text, scope)
    meanings = [p.MOVE_PIECE] if is_advance else scope.meanings(verb) if scope.is_action(verb.text) else []
    if not meanings:
        scope.names.unknown(verb, "action", scope.known("action"))
    dice.refuse_unclear_roll(cursor, verb, scope)
    card_name = drawn_cards.take_name(cursor) if p.DRAW in meanings else None

    if _speaks_of_counters(cursor, scope):
        meanings = [one for one in meanings if one in p.ON_COUNTERS] or meanings

    if p.DEAL_ALL in meanings:
        meanings = [p.DEAL_ALL if cursor.word() == "all" else p.DEAL_OUT]
    if p.LOSE_GAME in meanings:
        meanings = [p.LOSE_GAME if cursor.accept("the", "game") or cursor.term() is None else p.LOSE]
    elif p.WIN in meanings:
        cursor.accept("the", "game")
    if p.BURY in meanings:
        meanings = _ways_to_bury(cursor, scope)

    def read(signature: Signature) -> m.Call:
        inner = scope
        if signature in (p.REMOVE_ALL, p.DEAL_ALL):
            cursor.expect("all")

        def one(parameter: Parameter) -> m.Expr:
            nonlocal inner
            if signature is p.BURY_MIDWAY and parameter.type == k.ZONE:
                cursor.accept("the")
                cursor.accept("middle", "of")
            if signature in p.ON_COUNTERS and parameter.type != k.CARD:
                return _counters(cursor, scope, parameter)
            if signature is p.DEAL_ALL and parameter.preposition == "to":
                return _first_of_everyones(cursor, scope)
            if signature is p.ANNOUNCE and (named := scope.variables.get(cursor.word())) and named.type != k.NUMBER:
                raise Fault("written-otherwise", cursor.here, example=f"reveal {named.name}")
            if signature.traits.in_place and (design := scope.names.designs.get(cursor.word())) and design.copies == 1:
                inner = replace(inner, arranging=False)  # it stays where it is, so `given` need not take a fresh copy
            found = _to_name(cursor, inner) if signature is p.NAME_CARD else _something(cursor, inner, parameter.type)
            if isinstance(found, m.Pick):
                if inner.variables.get(found.selection.variable.name) in scope.uses.given:
                    bindings.note_taken(found.selection.variable, found, span, inner)
                inner = inner.having(found.selection.variable)
                if needs_chooser(found):
                    scope.they(span)
            return found

        if is_advance:
            found = tracks.advanced(cursor, scope, span, lambda type: one(Parameter("", type.name, type)))
        else:
            found = calls.arguments(cursor, signature, verb, one)
        if signature is p.GAIN and isinstance(goods := found[0], m.Goods):
            found = (replace(goods, purpose=scope.purpose(cursor, scope)),)
        if signature is p.REMOVE_PIECE:
            cursor.accept("from", "the", "game")
        flow_steps.refuse_object(cursor, signature)
        cursor.finish()
        return calls.call(signature, doer, found, span, scope)

    call = calls.first_meaning(cursor, [one for one in meanings if one.role == "action"], read)
    by_all = isinstance(doer, m.Pick) and doer.quantity == "each"
    step = m.Do(span, call, sealed or (by_all and call.signature.traits.at_once))
    if step.call.signature.traits.goods == "in" and "all" in s.words_of(tuple(cursor.terms)):
        step = replace(step, call=_with_all_of_the_victims(call, s.words_of(tuple(cursor.terms))))
    bindings.check_victim(step, scope)
    _check_special(step, verb, scope)
    flow_steps.check(step, scope, has_subject=doer is not None)
    return drawn_cards.with_name(step, card_name) if card_name else dice.as_meant(step, scope)


def _with_all_of_the_victims(call: m.Call, words: Iterable[str]) -> m.Call:
    """`all` was read as what the taker has. In "steal all coin from target", it is what the target has."""
    goods, victim = call.arguments if call.signature is p.STEAL else (None, None)
    if not isinstance(goods, m.Goods) or victim is None or isinstance(victim, m.Pick):
        raise Fault("all-is-given-up", call.span)
    whole = {word for before, word in pairwise(words) if before == "all"}
    items = (
        (name, replace(amount, subject=victim) if name in whole and isinstance(amount, m.Call) else amount)
        for name, amount in goods.items
    )
    return replace(call, arguments=(replace(goods, items=tuple(items)), victim))


def _is_kept(value: m.Expr | None) -> bool:
    return isinstance(value, m.Ref) or (isinstance(value, m.Call) and value.signature.origin == "state")


def _check_special(step: m.Do, verb: s.Word, scope: Scope) -> None:
    call, traits = step.call, step.call.signature.traits
    for role in traits.needs_zones:
        names_source = role == "draw" and call.signature is p.DRAW and call.arguments[1] is not None
        if not names_source and scope.nouns.zone_for(role) is None:
            if scope.names.broken or scope.names.doubts(role):
                raise Consequence
            raise Fault("needs-zone", verb.span, name=verb.text, role=role)
    for parameter, given in zip(call.signature.parameters, call.arguments, strict=True):
        if parameter.type in (k.DIE, k.MOMENT) and not isinstance(given, m.Named):
            raise Fault("needs-name", step.span, name=verb.text)
    if call.signature is p.TURN_OVER and (piece := call.arguments[0]):
        kinds = [one for one in scope.nouns.pieces if k.overlaps(one.kind, k.member_kind(piece.type))]
        if kinds and not any(one.back for one in kinds):
            raise Fault("one-sided", verb.span, name=kinds[0].kind.name)
    if traits.tells and not _is_kept(call.arguments[0]):
        raise Fault("nothing-to-reveal", step.span)
    if call.signature is p.ANNOUNCE and not isinstance(call.arguments[0], m.Call):
        raise Fault("needs-name", step.span, name=verb.text)
    if call.signature is p.COPY and not scope.on_card:
        raise Fault("copy-outside-card", verb.span)
    if traits.only_in == "hooks":
        raise Fault("only-hooked", verb.span, name=call.signature.name)

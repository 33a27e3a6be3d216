"""Checks abilities: what a card or a rule does to the rest of the game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast

from ....dsl.diagnostic import Consequence, Fault
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.kinds import Kind, Parameter, Signature
from ...model.primitives import spelling
from ..names import PREPOSITIONS, RESERVED, Scope, Topic
from ..phrase_parser import action_steps, bindings, calls, fractions, selections
from ..phrase_parser import expressions as e
from ..phrase_parser.changes import split_change
from ..phrase_parser.cursor import Cursor
from ..phrase_parser.periods import picked_actor
from ..type_rules import require_type
from . import origins, steps

_WHO: dict[str, Any] = {"you": "you", "your": "you", "rival": "rival", "anyone": "anyone"}
OPENINGS = ("after", "before", "instead", "whenever", "once", "offer")
CHANGES = ("set", "add", "subtract", "multiply", *m.DIVISIONS, "cap", "allow", "forbid")
FIRST_WORDS = (*OPENINGS, *CHANGES, "divide", "from", "at")  # of any ability that has no moment


def abilities(lines: s.Body, scope: Scope) -> tuple[m.Ability, ...]:
    return scope.check_each(origins.one_by_one(lines), origins.checking(ability))


def ability(line: s.Line, scope: Scope) -> m.Ability:
    moments = {thing.id: thing for thing in scope.nouns.of_kind(k.MOMENT)} if scope.on_card else {}
    is_test = isinstance(line, s.Hook) and line.keyword in (
        "whenever",
        "at",
    )  # which may ask what has happened this turn
    if not is_test and scope.lasting(line, scope):
        raise Fault("lasting-needs-start", line.span, example=next(iter(moments), "after you …"))
    _refuse_everyday_event(line, scope)
    match line:
        case s.Hook():
            with scope.names.report.catching():
                return _hook(line, scope)
            steps.checked_anyway(line.body, line, _with_any_arguments(scope))
            raise Consequence
        case s.Statement(keyword="allow") if "instead" in s.words_of(line.expr):
            return _substitute(line, scope)
        case s.Statement(keyword=keyword) if keyword in CHANGES and not steps.changes_state(line, scope):
            return modifier(line, scope)
        case s.Compound(keyword="", expr=s.Phrase(terms=(s.Word() as first, *_))):
            if steps.label_of(line) in moments:
                return m.Moment(line.span, moments[first.text], steps.block(line.body, scope))
            steps.checked_anyway(line.body, line, _with_any_arguments(scope))
            if steps.label_of(line) and scope.names.doubts(first.text):
                raise Consequence
            if not _is_known(first.text, scope):
                scope.names.unknown(first, "keyword", [*moments, *OPENINGS])
        case s.Statement(keyword="set" | "add" | "subtract"):
            steps.step(line, scope)  # a misspelt value is the likelier fault
        case s.Statement(keyword="", expr=s.Phrase(terms=(s.Word() as first, *_))) if not _is_known(first.text, scope):
            if first.text == "divide":
                raise Fault("needs-rounding", line.span)
            changes = (one for one in CHANGES if one not in m.DIVISIONS)
            scope.names.unknown(first, "keyword", [*OPENINGS, *moments, *changes, "divide", *scope.known("action")])
        case s.FromZone():
            raise Fault("origin-of-what", line.span)
        case s.Definition() | s.Example():
            raise Fault("misplaced-definition", line.span)
        case _:
            pass
    raise Fault("needs-timing", line.span, example=f"{next(iter(moments), 'after you …')}: …")


def _is_known(word: str, scope: Scope) -> bool:
    names = scope.names
    tables = (RESERVED, names.signatures, names.definitions, names.kinds, names.things, names.broken)
    return any(word in table for table in tables)


def _with_any_arguments(scope: Scope) -> Scope:
    """For the block under a faulty head: whatever that might have named is not reported as unknown."""
    names = scope.names
    built_in = [slot.name for meanings in names.signatures.values() for one in meanings for slot in one.parameters]
    defined = [part.name.text for one in names.definitions.values() for part in one.parameters if part.kind]
    return replace(scope, variables=dict.fromkeys([*names.kinds, *built_in, *defined, "amount", "rival"]))


def _hook(line: s.Hook, scope: Scope) -> m.Ability:
    limit = None
    if line.limit:
        limit = m.Limit(cast(Any, scope.names.one_of(line.limit, "keyword", ["turn", "round", "game"])))
    if line.keyword == "whenever":
        return m.Whenever(line.span, e.expression(line.expr, scope, k.FLAG), steps.block(line.body, scope), limit)
    if line.keyword == "at":
        return m.Offer(line.span, "", _any_time(line, scope), steps.block(line.body, scope), limit)
    cursor = action_steps.words_of_step(line.expr, scope)
    if line.keyword == "offer":
        word = cursor.take_word()
        action = e.during(word, scope).action
        written = scope.names.definitions[action]
        choices = (one for one in written.body if isinstance(one, s.Compound) and one.keyword == "choose")
        choices = (one for one in choices if not steps.without_secretly(one.subject)[1])
        if not written.unreadable and all(choice.subject for choice in choices):
            raise Fault("nothing-to-offer-in", word.span, name=action)
        return m.Offer(line.span, action, steps.guard_of(line.guard, scope), steps.block(line.body, scope), limit)
    pattern, inner = pattern_of(cursor, scope, ("action",))
    scope.uses.unspoken.update(pattern.variables)
    said = set(s.words_of(line.expr))
    scope.uses.given.update(one for one in pattern.variables if one.name in said)
    bindings.check_event(pattern, cursor, scope, is_ahead=line.keyword != "after")
    if line.keyword == "instead" and not pattern.signature.traits.replaceable:
        raise Fault("cannot-hook", cursor.span, name=pattern.signature.name)
    guard, cancels = steps.guard_of(line.guard, inner), line.keyword == "instead" and s.is_only("nothing", line.body)
    body = () if cancels else steps.block(line.body, replace(inner, topic=None))
    trigger = m.Trigger(line.span, cast(Any, line.keyword), pattern, guard, body, limit)
    bindings.check_trigger(trigger, scope)
    return trigger


def _any_time(line: s.Hook, scope: Scope) -> m.Guard:
    """`during your turn` is short for being the active player during the turn's action."""
    assert isinstance(line.expr, s.Phrase)
    guard, cursor, you = steps.guard_of(line.guard, scope), Cursor(line.expr.terms, line.span), scope.you(line.span)
    if (turn := scope.names.sources.game["turn"].text) and cursor.accept("during", "your", "turn"):
        yours = m.Compare("is", m.Call(k.PLAYER, p.ACTIVE_PLAYER, you, (), line.span), you)
        tests = (yours, *q.conjuncts(guard.condition))
        guard = m.Guard(m.During(turn), m.Logic("and", tests) if tests[1:] else yours)
    cursor.finish()
    return guard


def _substitute(line: s.Statement, scope: Scope) -> m.Substitute:
    """`allow gold instead of wood or stone`."""
    cursors = []
    for part in steps.joined_by("or", line.expr):
        if not isinstance(part, s.Phrase):
            raise Fault("bad-substitute", part.span)
        cursors.append(Cursor(part.terms, part.span))
    if (cursors[0].word(1), cursors[0].word(2)) != ("instead", "of"):
        raise Fault("bad-substitute", line.expr.span)
    stand_in = scope.resource(cursors[0].take_word())
    cursors[0].at += 2
    replaced = tuple(scope.resource(cursor.take_word()) for cursor in cursors)
    for cursor in cursors:
        cursor.finish()
    holders = {scope.nouns.resources[name].per for name in (stand_in, *replaced)}
    if len({stand_in, *replaced}) <= len(replaced) or len(holders) > 1:
        raise Fault("bad-substitute", line.expr.span)
    scope.you(line.span)
    return m.Substitute(line.span, stand_in, replaced, steps.guard_of(line.guard, scope))


def modifier(line: s.Statement, scope: Scope) -> m.Modifier:
    change: Any = line.keyword
    if line.subject:
        raise Fault("modifier-with-subject", line.span)
    if change in ("allow", "forbid"):
        roles = ("condition", "action") if change == "forbid" else ("condition",)
        pattern, inner = pattern_of(action_steps.words_of_step(line.expr, scope), scope, roles)
        if pattern.signature.traits.can_stop or not pattern.signature.traits.replaceable:
            raise Fault("cannot-forbid", line.expr.span, name=spelling(pattern.signature))
        return m.Modifier(line.span, change, pattern, steps.guard_of(line.guard, inner), None)
    cursor, written = split_change(line, scope)
    pattern, inner = pattern_of(cursor, scope, ("value", "action"))
    signature = pattern.signature
    if signature.role == "action" and not signature.traits.modifiable:
        raise Fault("action-as-value", cursor.span, name=signature.name)
    type = k.NUMBER if signature.role == "action" or change != "set" else signature.result
    if signature.role == "value" and signature.result != type:
        raise Fault("not-a-number", cursor.span, name=signature.name)
    guard, amount = steps.guard_of(line.guard, inner), e.expression(written, inner, type)
    if change in m.DIVISIONS and amount == m.Constant(k.NUMBER, 0):
        raise Fault("divide-by-zero", written.span)
    if change == "multiply" or change in m.DIVISIONS:
        fractions.check_multiplier(amount, cursor.span.text, scope, divides=change != "multiply")
    return m.Modifier(line.span, change, pattern, guard, amount)


def _who(cursor: Cursor, scope: Scope) -> m.Who | m.Expr | None:
    """Once a rival is picked, `rival` is that one, and `each rival` is all of them."""
    if cursor.word() in ("each", "any", "a") and cursor.word(1) in ("rival", "player"):
        cursor.take()
        return "rival" if cursor.take_word().text == "rival" else "anyone"
    doer = scope.doer if cursor.word() == "their" and isinstance(scope.doer, m.Ref) else None
    if found := doer or picked_actor(cursor.word(), scope) or _WHO.get(cursor.word()):
        cursor.take()
    return found


def _entering_or_leaving(cursor: Cursor, scope: Scope) -> Signature | None:
    """Of "this enters play" or "a creature leaves play", which name no action."""
    *card, verb, play = ("", "", *(cursor.word(at) for at in range(len(cursor.terms))))
    if not card[2:] or any(map(scope.is_action, card)):
        return None
    return next((one for one in (p.ENTER_PLAY, p.LEAVE_PLAY) if one.name == f"{verb}.{play}"), None)


def _refuse_everyday_event(line: s.Line, scope: Scope) -> None:
    """Says how to write "when this dies", "whenever this leaves play" and "after this is destroyed"."""
    if not isinstance(line, s.Hook | s.Compound) or not line.expr:
        return
    keyword, *words = (*filter(None, [line.keyword]), *s.words_of(line.expr), "")
    moves = words[-3:-1] in (["enters", "play"], ["leaves", "play"]) and scope.names.is_free(words[-3])
    is_passive = keyword in ("after", "before", "instead") and words[0] == "this" and not moves
    if is_passive or (keyword == "when" and scope.names.is_free(keyword)) or (moves and keyword != "after"):
        raise Fault("event-form", line.span.to(line.expr.span))


def pattern_of(cursor: Cursor, scope: Scope, roles: tuple[str, ...]) -> tuple[m.Pattern, Scope]:
    if roles == ("action",) and (signature := _entering_or_leaving(cursor, scope)):
        card = Cursor(cursor.terms[:-2], cursor.span)
        variable, test = _slot(signature.parameters[0], card, scope)
        card.finish()
        pattern = m.Pattern(
            signature, "anyone", m.Variable(actor_name("anyone"), scope.nouns.actor), (variable,), (test,)
        )
        inner = scope.having(*names_given(pattern))
        return pattern, replace(inner, variables={**inner.variables, **holder_names(pattern)})
    written = _who(cursor, scope)
    name = cursor.take_word()
    meanings = replace(scope, resolve=scope.resolve_event or scope.resolve).meanings(name)
    takes_of = any(one.preposition == "of" for meaning in meanings for one in meaning.parameters)
    if not written and not takes_of and cursor.accept("of") and not (written := _who(cursor, scope)):
        cursor.at -= 1
    if not meanings:
        scope.names.unknown(name, roles[0], [*scope.known(*roles), *([] if written else _WHO)])
    if not meanings[0].hookable or meanings[0].role not in roles:
        raise Fault("cannot-hook", name.span, name=name.text)
    if written and meanings[0].role != "action" and not meanings[0].personal:
        raise Fault("not-personal", name.span, name=name.text)
    if name.text in scope.names.invalid:
        if scope.names.definitions[name.text].parameters and not meanings[0].parameters:
            raise Consequence  # its block may use any of them
        if not written and name.text in scope.names.maybe_personal:
            scope.names.report.lose()  # since it is not known whose is meant

    def read(signature: Signature) -> m.Pattern:
        doer = scope.doer if isinstance(scope.doer, m.Ref) else "you"
        who = written or (doer if signature.personal else "anyone")
        actor = m.Variable(actor_name(who), scope.nouns.actor)
        if signature.traits.goods:
            resource = scope.resource(cursor.take_word())
            cursor.finish()
            return m.Pattern(signature, who, actor, (m.Variable("amount", k.NUMBER),), (None,), resource)
        within = replace(scope, topic=_topic(signature, written, actor))
        within = replace(within, event_actor=actor) if who in ("rival", "anyone") else within
        slots = [_slot(parameter, cursor, within) for parameter in signature.parameters]
        if cursor.word() and signature.parameters and all(test is None for _, test in slots):
            raise Fault("wrong-preposition", cursor.here, word=cursor.word(), usage=calls.usage(signature))
        cursor.finish()
        return m.Pattern(signature, who, actor, tuple(slot[0] for slot in slots), tuple(slot[1] for slot in slots))

    pattern = calls.first_meaning(cursor, [one for one in meanings if one.hookable], read)
    inner = scope.having(*names_given(pattern))
    return pattern, replace(inner, topic=_topic(pattern.signature, written, pattern.actor))


def names_given(pattern: m.Pattern) -> list[m.Variable]:
    """Dice and moments are always spoken of by their own names, and so is what an earlier step has picked."""
    slots = zip(pattern.variables, pattern.tests, strict=True)
    arguments = (one for one, test in slots if one.type not in (k.DIE, k.MOMENT) and not isinstance(test, m.Ref))
    return [*([pattern.actor] if pattern.who in ("rival", "anyone") else []), *arguments]


def holder_names(pattern: m.Pattern) -> dict[str, m.Variable]:
    """After a `rival` card enters or leaves play, that word too means the card's holder."""
    (test,) = pattern.tests
    return {"rival": pattern.actor} if isinstance(test, m.Selection) and m.Rival in map(type, test.filters) else {}


def _topic(signature: Signature, who: object, actor: m.Variable) -> Topic | None:
    return Topic(actor) if who == "rival" or (who == "anyone" and signature.personal) else None


def actor_name(who: object) -> str:
    return "rival" if who == "rival" else "player"


def slot_variable(parameter: Parameter, kinds: Iterable[Kind]) -> m.Variable:
    """For an argument of the hooked thing. In a game with one kind of place, a place goes by that kind's name."""
    type = parameter.type
    if isinstance(type, Kind) and type in (k.PLACE, k.TILE):
        kinds = [kind for kind in kinds if kind.parent == type]
        type = kinds[0] if len(kinds) == 1 else type
    plain = isinstance(type, Kind) and parameter.name in (type.name, type.parent and type.parent.name)
    return m.Variable(cast(Kind, type).name if plain else parameter.name, type, named=not plain)


def _slot(parameter: Parameter, cursor: Cursor, scope: Scope) -> tuple[m.Variable, m.Expr | None]:
    """The variable for one argument of the hooked thing, and what that argument must be."""
    variable = slot_variable(parameter, scope.names.kinds.values())
    type = variable.type
    if parameter.preposition:
        given = cursor.accept(parameter.preposition)
    else:
        given = cursor.term() is not None and cursor.word() not in PREPOSITIONS
    if not given:
        return variable, None
    start = cursor.at
    if type == k.DIE:
        cursor.accept_any("a", "an", "your")
        named = [word for word in map(cursor.word, range(len(cursor.terms))) if word in scope.nouns.dice]
        if named and cursor.term(1):
            raise Fault("roll-event", cursor.span, name=named[0])
    picked = scope.variables.get(cursor.word())
    is_picked = picked and isinstance(picked.type, Kind) and not selections.starts_afresh(cursor, scope)
    is_described = cursor.accept("each") or cursor.word() in ("a", "an") or selections.starts(cursor, scope, type)
    is_described = is_described and not is_picked
    if is_described and isinstance(type, Kind) and type != k.NUMBER:
        found = e.collection(cursor, scope)
        require_type(m.Ref(found.variable), type, cursor.since(start))
        return found.variable, found
    with cursor.reserving(PREPOSITIONS if isinstance(cursor.term(), s.Group) else ()):
        found = e.operand(cursor, scope, type, check=False)
    if isinstance(found, m.Selection) and isinstance(type, Kind) and type != k.NUMBER:  # in parentheses
        require_type(m.Ref(found.variable), type, cursor.since(start))
        return found.variable, found
    return variable, require_type(found, type, cursor.since(start))

"""Checks the words for dice. A die's name is a noun, and for shared dice it is also somebody's last roll of them."""

from __future__ import annotations

from dataclasses import replace

from ....dsl.diagnostic import Fault, closest
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model.analysis import dice
from ...model.nouns import Die
from ..names import Scope
from .cursor import Cursor
from .regrouping import is_tag

_NARROWING = ("showing", "except", "as", "with")


def is_noun(cursor: Cursor, scope: Scope, ahead: int, wanted: k.Type | None) -> bool:
    """Whether the die's name that stands so far ahead means dice on the table."""
    die = scope.nouns.dice[cursor.word(ahead)]
    if wanted == k.DIE:
        return False
    if die.each or isinstance(wanted, k.Many) or (wanted is not None and dice.is_die(wanted)):
        return True
    before = (s.Word(cursor.here, cursor.word(at)) for at in range(ahead))
    slots = (one.type for word in before for meaning in scope.meanings(word) for one in meaning.parameters)
    if any(map(dice.is_die, slots)) or any(is_tag(cursor.word(at), scope) for at in range(ahead)):
        return True
    is_narrowed = cursor.word(ahead + 1) in _NARROWING or isinstance(cursor.term(ahead + 1), s.Where)
    return wanted is None and is_narrowed and not (cursor.at and cursor.word(-1) == "except")


def are_narrowed(variable: m.Variable, cursor: Cursor) -> bool:
    """Whether it names several dice, and `showing` follows."""
    return isinstance(variable.type, k.Many) and dice.is_die(variable.type.kind) and cursor.word() == "showing"


def refuse_guess(cursor: Cursor, scope: Scope) -> None:
    """Words such as "3 of a kind" and "total of die", where the game gives them no meaning."""
    if not scope.nouns.dice:
        return
    word, noun = cursor.word(), cursor.word(3 if cursor.word(2) in ("your", "their") else 2)
    if cursor.word(1) == "of" and noun in scope.nouns.dice:
        is_unknown = word.isidentifier() and scope.names.is_free(word) and word not in scope.variables
        is_unknown = is_unknown and word not in scope.names.signatures and not closest(word, scope.known("value"))
        if is_unknown and not scope.names.doubts(word):
            raise Fault("dice-number", cursor.here, text=word, name=noun)
    if cursor.find("of", "a", "kind") == 0 and scope.names.is_free("kind"):
        raise Fault("dice-number", cursor.here, text="of a kind", name=next(iter(scope.nouns.dice)))


def refuse_any_is(left: m.Expr, right: m.Expr, span: Span) -> None:
    test = left.operand if isinstance(left, m.Not) else left
    if isinstance(test, m.Measure) and test.operator == "any" and right.type == k.NUMBER:
        kind = test.collection.kind
        if dice.is_die(kind):
            raise Fault("any-die-is", span, name=kind.name)


def face_of(die: m.Expr, scope: Scope, span: Span) -> m.Call:
    shows = dice.shows(scope.nouns, die.type)
    return m.Call(shows, p.FACE if shows == k.NUMBER else p.SYMBOL, scope.doer, (die,), span)


def require_numbers(type: k.Type, scope: Scope, span: Span) -> None:
    if dice.shows(scope.nouns, type) != k.NUMBER:
        die = dice.declared(scope.nouns, type)
        raise Fault("symbol-dice", span, name=die.kind.name, symbol=scope.nouns.things[die.faces[0]].id)


def as_read(made: m.Call, scope: Scope) -> m.Call:
    """A value that is asked of dice, which may have symbols."""
    given = next(iter(made.arguments), None)
    if given and made.signature is p.LONGEST_RUN:
        require_numbers(given.type, scope, made.span)
    if made.signature.origin == "die" and scope.nouns.dice[made.signature.name].count > 1:
        require_numbers(scope.nouns.dice[made.signature.name].kind, scope, made.span)
    return face_of(given, scope, made.span) if given and made.signature is p.FACE else made


def is_symbol(word: str, type: k.Type, scope: Scope) -> bool:
    """Whether it is a tag that such dice may show, and that could not be their sort."""
    tag, die = scope.names.things.get(word), scope.nouns.dice.get(k.member_kind(type).name)
    if not (tag and die and dice.is_die(type) and tag.kind == die.shows):
        return False
    return not any(sort.tag and sort.tag.kind == tag.kind for sort in die.sorts)


def showing(die: m.Expr, face: m.Expr, scope: Scope, span: Span) -> m.Compare:
    if isinstance(face, m.Named):
        require_face(die, face, scope, span)
    return m.Compare("is", face_of(die, scope, span), face)


def require_face(die: m.Expr, face: m.Constant | m.Named, scope: Scope, span: Span) -> None:
    declared = dice.declared(scope.nouns, die.type)
    value, name = (face.value, face.value) if isinstance(face, m.Constant) else (face.thing.number, face.thing.id)
    if value not in declared.faces:
        if declared.sorts:
            raise Fault("no-such-face", span, name=declared.kind.name, face=name)
        raise Fault("out-of-range", span, value=value, low=1, high=declared.sides)


def total(operator: m.Summary, things: m.Selection, scope: Scope, span: Span) -> m.Total:
    require_numbers(things.kind, scope, span)
    return m.Total(operator, face_of(m.Ref(things.variable), scope, span), things, span)


def as_number(found: m.Expr, scope: Scope, span: Span) -> m.Expr:
    """Where a number is wanted, a die stands for the one that it shows. Anything else is left as it is."""
    require_numbers(found.type, scope, span)
    return as_face(found, scope, span)


def as_face(found: m.Expr, scope: Scope, span: Span) -> m.Expr:
    """The same where a symbol will do too."""
    if isinstance(found, m.Selection) and dice.is_only_die(found, scope.nouns):
        if dice.shows(scope.nouns, found.kind) != k.NUMBER:
            return face_of(m.Measure(found.kind, "the", found), scope, span)
        return total("sum", found, scope, span)
    if isinstance(found, m.Pick | m.Selection) or isinstance(found.type, k.Many):
        if dice.is_die(k.member_kind(found.type)):
            raise Fault("several-dice", span, text=span.text, name=k.member_kind(found.type).name)
        return found
    return face_of(found, scope, span) if dice.is_die(found.type) else found


def require_owned(kind: k.Kind, scope: Scope, span: Span) -> None:
    if dice.is_die(kind) and not dice.declared(scope.nouns, kind).each:
        raise Fault("shared-dice", span, name=kind.name)


def as_meant(step: m.Do, scope: Scope) -> m.Do:
    """A step on dice, with what goes without saying."""
    call, given = step.call, next(iter(step.call.arguments), None)
    if call.signature in (p.ROLL, p.REROLL) and isinstance(given, m.Named):
        die = scope.nouns.dice[given.thing.id]
        if call.signature is p.ROLL:
            _require_alike(die, step.span)
        if not die.each:
            return step
        if call.signature is p.REROLL and die.each > 1:
            raise Fault("which-dice", step.span, verb=p.spelling(call.signature), name=die.kind.name, owner="your ")
        given = m.Pick("one", m.Selection(m.Variable(die.kind.name, die.kind), (m.Owned(_doer(call)),)))
        call = replace(call, signature=p.ROLL_DICE if call.signature is p.ROLL else p.REROLL_DICE, arguments=(given,))
    elif call.signature is p.ROLL_DICE and isinstance(given, m.Pick) and dice.is_whole_set(given.selection):
        call = _rolling(call, given, scope)
    if call.signature.origin == "primitive" and call.signature.traits.unforeseen != "shows":
        for pick in (one for one in call.arguments if isinstance(one, m.Pick)):
            if dice.are_anyones(pick.selection, scope.nouns):
                raise Fault("whose-dice", step.span, name=pick.selection.kind.name)
    if step.sealed and call.signature.traits.throws:
        raise Fault("rolled-in-secret", step.span)
    return replace(step, call=replace(call, arguments=tuple(one and _unnamed(one) for one in call.arguments)))


def _require_alike(die: Die, span: Span) -> None:
    """For a roll of so many dice, where nobody says which."""
    if die.cup or len(die.sorts) > 1:
        raise Fault("which-sort", span, name=die.kind.name)


def _doer(call: m.Call) -> m.Expr:
    return m.Ref(call.subject.selection.variable) if isinstance(call.subject, m.Pick) else call.subject


def _rolling(call: m.Call, pick: m.Pick, scope: Scope) -> m.Call:
    die, things = dice.declared(scope.nouns, pick.type), pick.selection
    name, most = die.kind.name, die.each or die.count
    if pick.quantity in ("some", "up_to"):
        raise Fault("roll-some", call.span, name=name, owner="your " if die.each else "")
    if pick.quantity in ("one", "exactly"):
        _require_alike(die, call.span)
    if pick.count and (pick.count.value > most if isinstance(pick.count, m.Constant | m.Setting) else most == 1):
        raise Fault("too-few-dice", call.span, name=name, most=most, key="each" if die.each else "count")
    if pick.quantity == "one" and not die.each and not things.variable.named:
        return replace(call, signature=p.ROLL, arguments=(m.Named(k.DIE, die.thing),))
    if pick.quantity in ("one", "exactly") and die.each and not things.filters:
        return replace(call, arguments=(replace(pick, selection=replace(things, filters=(m.Owned(_doer(call)),))),))
    return call


def _unnamed(given: m.Expr) -> m.Expr:
    """After `reroll some die`, `sum of die` is still that of them all. Only `as` names those that were picked."""
    if isinstance(given, m.Pick) and given.chosen and dice.is_die(given.type) and not given.chosen.named:
        return replace(given, chosen=replace(given.chosen, name=k.DICE.name))
    return given


def refuse_unclear_roll(cursor: Cursor, verb: s.Word, scope: Scope) -> None:
    """Names have no plural, so `roll your die` could be one of them or all."""
    die = scope.nouns.dice.get(cursor.word(1))
    is_bare = cursor.word() in ("your", "their") and cursor.term(2) is None
    if die and die.each > 1 and is_bare and verb.text in (p.spelling(p.ROLL), p.spelling(p.REROLL)):
        raise Fault("which-dice", cursor.span, verb=verb.text, name=die.kind.name, owner=f"{cursor.word()} ")

"""Checks expressions: operators, and the phrases between them that name one value."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal

from ....dsl.characters import words_in
from ....dsl.diagnostic import Consequence, Fault
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model.kinds import Kind, Many, Signature, Type
from ...model.primitives import BEARS, EMPTY_PILES, HAS_SEEN, NAME_OF, PLACE_OF, TOP
from ...model.queries import as_selection
from ..names import RESERVED, Scope
from ..type_rules import ANY_COLLECTION, only_piece, place_of_kind, require_type
from . import bindings, dice, drawn_cards, flow_steps, fractions, score_tables, selections, top_cards
from .calls import arguments, call, first_meaning
from .cursor import Cursor
from .regrouping import after_seen, phrase_of, with_pairs_joined, word_of
from .score_tables import ScoreParser
from .selections import SelectionParser


def expression(node: s.Expr, scope: Scope, wanted: Type | None = None) -> m.Expr:
    node = with_pairs_joined(node, scope)
    match node:
        case s.Phrase(terms=terms):
            cursor = Cursor(terms, node.span)
            if selections.starts_afresh(cursor, scope) and not selections.overrides_variable(cursor, scope, None):
                found = selection(cursor, scope)
            else:
                found = scaled(operand(cursor, scope, wanted, check=False), cursor, scope)
            cursor.finish()
        case s.During(action=action):
            found = during(action, scope)
        case s.Unary(operator="not"):
            found = m.Not(expression(node.operand, scope, k.FLAG))
        case s.Unary() if table := score_tables.with_minus(node.operand):
            found = expression(table, scope)
        case s.Unary():
            value = expression(node.operand, scope, k.NUMBER)
            negated = m.Arithmetic("-", m.Constant(k.NUMBER, 0), value, node.span)
            found = m.Constant(k.NUMBER, -value.value) if isinstance(value, m.Constant) else negated
        case s.Binary():
            found = _binary(node, scope)
    return fitted(found, wanted, scope, node.span)


def fitted(found: m.Expr, wanted: Type | None, scope: Scope, span: Span) -> m.Expr:
    found = dice.as_number(found, scope, span) if wanted == k.NUMBER else found
    found = only_piece(found, scope) if isinstance(wanted, Kind) and wanted.within(k.PIECE) else found
    return place_of_kind(found, wanted, scope, span) or require_type(found, wanted, span)


def during(action: s.Word, scope: Scope) -> m.During:
    known = [name for name, found in scope.names.definitions.items() if found.keyword == "action"]
    return m.During(scope.names.one_of(action, "action", known))


def _binary(node: s.Binary, scope: Scope) -> m.Expr:
    operator: Any = node.operator
    if node.operator == s.RUNS_ON and isinstance(node.right, s.Phrase):
        Cursor(node.right.terms, node.right.span).finish()
    if operator in ("is", "has"):
        return _is(node, scope) if operator == "is" else _has(node, scope)
    wanted = k.FLAG if operator in ("and", "or") else k.NUMBER
    sides = [expression(side, scope, wanted) for side in (node.left, node.right)]
    if operator in ("and", "or"):
        nested = (side.parts if isinstance(side, m.Logic) and side.operator == operator else (side,) for side in sides)
        return m.Logic(operator, tuple(part for parts in nested for part in parts))
    if operator in ("<", "<=", ">", ">="):
        return bindings.check_comparison(m.Compare(operator, sides[0], sides[1]), node.span, scope)
    if operator == "/":
        if node.rounding is None or node.rounding.text not in ("down", "up"):
            raise Fault("needs-rounding", node.span)
        operator = node.rounding.text
    for factor in sides if operator == "*" else sides[1:] if node.operator == "/" else ():
        fractions.check_factor(factor, scope)
    return m.Arithmetic(operator, sides[0], sides[1], node.span)


def _is(node: s.Binary, scope: Scope) -> m.Expr:
    if isinstance(node.left, s.Phrase) and is_nothing(node.right) and names_goods(node.left.terms[0], scope):
        return m.Compare("is", expression(node.left, scope, k.GOODS), m.Constant(k.NOTHING, 0))
    left = only_piece(expression(node.left, scope), scope)
    written = s.ungrouped(node.right)
    if isinstance(written, s.Phrase) and (test := _of_only_copy(left, written, node.left.span, scope)):
        return test
    _refuse_several(left, node, scope)
    if left.type == k.CARD_NAME and isinstance(written, s.Phrase) and word_of(written.terms[0]) in scope.names.designs:
        return m.Compare("is", left, expression(written, scope, k.CARD_NAME))
    # In parentheses, "terrain of cell" is always the value, and never the noun.
    if isinstance(written, s.Phrase) and (written is node.right or Cursor(written.terms, node.span).word(1) != "of"):
        cursor = Cursor(written.terms, written.span)
        if described := SelectionParser(cursor, scope, operand, expression).description(left, node.left.span):
            cursor.finish()
            return described
    right = expression(node.right, scope, None)
    if k.CARD_NAME in (left.type, right.type):
        left, right = (_name_if_card(side, node.span, scope) for side in (left, right))
    dice.refuse_any_is(left, right, node.span)
    if k.NOTHING not in (left.type, right.type):
        left, right = dice.as_face(left, scope, node.left.span), dice.as_face(right, scope, node.right.span)
    if isinstance(left.type, Many):
        require_type(left, right.type if isinstance(right.type, Kind) else left.type.kind, node.left.span)
    if k.common(left.type, right.type) is None:
        require_type(right, left.type, node.right.span)
    return bindings.check_comparison(m.Compare("is", left, right), node.span, scope)


def _of_only_copy(cards: m.Expr, written: s.Phrase, span: Span, scope: Scope) -> m.Expr | None:
    """ "Joker is in your hand", of a card with one copy, is "any joker in your hand"."""
    design = scope.names.designs.get(span.text)
    cursor = Cursor(written.terms, written.span)
    if not (
        design and design.copies == 1 and isinstance(cards, m.Selection) and selections.is_described(cursor, scope)
    ):
        return None
    card = m.Ref(cards.variable)
    if not (test := SelectionParser(cursor, scope, operand, expression).description(card, span)):
        return None
    cursor.finish()
    filters: tuple[m.Filter, ...] = (m.Where(test),)
    if isinstance(test, m.Matches) and test.thing == card:
        described = m.Ref(test.description.variable)
        filters = m.rewrite(test.description.filters, lambda node: card if node == described else node)
    return m.Measure(k.FLAG, "any", m.Selection(cards.variable, (m.OfDesign(design), *filters)))


def _name_if_card(side: m.Expr, span: Span, scope: Scope) -> m.Expr:
    is_card = isinstance(side.type, Kind) and side.type.within(k.CARD)
    return m.Call(k.CARD_NAME, NAME_OF, scope.doer, (side,), span) if is_card else side


def _refuse_several(left: m.Expr, node: s.Binary, scope: Scope) -> None:
    """`is` asks about one thing, so a noun before it must have been picked, and must name only one."""
    if not isinstance(left.type, Many) or left.type.zone or left.type.kind.within(k.DICE):
        return
    text, right = node.left.span.text, s.ungrouped(node.right)
    if isinstance(left, m.Selection) and text == left.variable.name:
        bindings.suggest_variable(left, node.left.span, scope)
        raise Fault("no-card-yet" if left.kind.within(k.CARD) else "none-named-yet", node.left.span, name=text)
    if isinstance(right, s.Phrase) and selections.is_described(Cursor(right.terms, right.span), scope):
        noun = as_selection(left).variable.name
        things = text if isinstance(left, m.Selection) else f"{noun} in {text}"
        raise Fault("is-of-several", node.left.span, text=text, things=things, noun=noun, test=node.right.span.text)


def is_nothing(node: s.Expr) -> bool:
    return isinstance(node, s.Phrase) and [getattr(term, "text", "") for term in node.terms] == ["nothing"]


def names_goods(term: s.Term | None, scope: Scope) -> bool:
    """Whether it is a field of goods."""
    meanings = scope.names.signatures.get(term.text, []) if isinstance(term, s.Word) else []
    return any(meaning.result == k.GOODS for meaning in meanings)


def _has(node: s.Binary, scope: Scope) -> m.Expr:
    if (words := after_seen(node, scope)) and isinstance(node.right, s.Phrase):
        player, card = (
            expression(node.left, scope, k.PLAYER),
            expression(phrase_of(node.right.terms[words:]), scope, k.CARD),
        )
        seen = m.Call(k.FLAG, HAS_SEEN, scope.doer, (player, card), node.span)
        return seen if words == 1 else m.Not(seen)
    left, right = expression(node.left, scope), expression(node.right, scope)
    if right.type == k.MOMENT:
        card = require_type(left, k.CARD, node.left.span)
        return m.Call(k.FLAG, BEARS, scope.doer, (card, right), node.span)
    collection = as_selection(require_type(left, ANY_COLLECTION, node.left.span))
    if isinstance(right, m.Selection) and k.overlaps(right.kind, collection.kind):
        return m.Measure(k.FLAG, "any", selections.kept_within(right, left))
    return m.Matches(require_type(right, collection.kind, node.right.span), collection)


def scaled(amount: m.Expr, cursor: Cursor, scope: Scope) -> m.Expr:
    """`per` or `for most`, if it follows."""
    span = cursor.here
    if score_tables.starts_majority(cursor, scope):
        return ScoreParser(cursor, scope, operand, expression).majority((require_type(amount, k.NUMBER, span),))
    if not cursor.accept("per"):
        return amount
    amount = fitted(amount, k.NUMBER, scope, span)
    fractions.check_factor(amount, scope)
    size = 1
    if isinstance(term := cursor.term(), s.Number):
        cursor.take()
        size = term.value
    elif (setting := scope.names.settings.get(cursor.word())) and _is_divisor(setting, cursor, scope):
        term, size = cursor.take(), setting.value
    if term and size < 1:
        raise Fault("divide-by-zero", term.span)
    start = cursor.at
    is_roll = selections.noun_ahead(cursor, scope) in scope.nouns.dice and not selections.starts(cursor, scope)
    piles = _empty_piles(cursor, scope, is_counted=True)
    counted = piles or operand(cursor, scope, None if is_roll else ANY_COLLECTION, check=False)
    if counted.type != k.NUMBER:
        collection = as_selection(require_type(counted, ANY_COLLECTION, cursor.since(start)))
        counted = m.Measure(k.NUMBER, "count", collection)
    return m.Per(amount, size, counted, span)


def scored(amounts: s.Series, cursor: Cursor, scope: Scope) -> m.Expr:
    return ScoreParser(cursor, scope, operand, expression).listed(amounts)


def _is_divisor(setting: m.Setting, cursor: Cursor, scope: Scope) -> bool:
    """Whether what is counted comes after the next word, as in "1 per set_size your town"."""
    rest = Cursor(cursor.terms[cursor.at + 1 :], cursor.span)
    is_number = setting.type == k.NUMBER and setting.name not in scope.variables
    return is_number and (rest.word() in ("your", "their") or selections.starts(rest, scope))


def selection(cursor: Cursor, scope: Scope, *, listed: bool = True) -> m.Selection:
    return SelectionParser(cursor, scope, operand, expression).selection(listed=listed)


def collection(cursor: Cursor, scope: Scope) -> m.Selection:
    return as_selection(operand(cursor, scope, ANY_COLLECTION))


def operand(cursor: Cursor, scope: Scope, wanted: Type | None, *, check: bool = True) -> m.Expr:
    """Reads one value from the cursor."""
    start = cursor.at
    is_group = isinstance(cursor.term(), s.Group)
    found = _operand(cursor, scope, wanted)
    is_zone = k.fits(found.type, k.ZONE) and wanted == ANY_COLLECTION and isinstance(cursor.term(), s.Where)
    if (is_group and isinstance(found, m.Selection)) or is_zone:
        found = SelectionParser(cursor, scope, operand, expression).narrowed_further(found)
    if check and isinstance(found, m.Selection) and isinstance(wanted, Kind) and wanted.within(k.THING):
        bindings.suggest_variable(found, cursor.since(start), scope)
    # A zone that holds a single card stands for that card.
    zone = scope.nouns.zones.get(found.signature.name) if isinstance(found, m.Call) else None
    if zone and zone.single and not isinstance(wanted, Many):
        found = m.Call(zone.holds, TOP, scope.doer, (found,), cursor.since(start))
    return fitted(found, wanted, scope, cursor.since(start)) if check else found


def _operand(cursor: Cursor, scope: Scope, wanted: Type | None) -> m.Expr:
    term = cursor.term()
    if past := scope.history(cursor, scope, wanted):
        return past
    if not isinstance(term, s.Word):
        match cursor.take():
            case s.Number(value=value):
                dice.refuse_guess(cursor, scope)
                return m.Constant(k.NUMBER, value)
            case s.Group(inner=inner):
                settles_noun = isinstance(wanted, Many) and (wanted.zone or wanted.kind == k.DICE)
                return expression(inner, scope, wanted if settles_noun else None)
            case s.Series() as amounts:
                return scored(amounts, cursor, scope)
            case other:
                raise Fault("unexpected-word", other.span, word="where")
    dice.refuse_guess(cursor, scope)
    if wanted == k.CARD_NAME and term.text in scope.names.designs and term.text not in scope.variables:
        return scope.names.name_of_card(scope.names.designs[cursor.take_word().text], scope.nouns)
    if found := flow_steps.outcome(cursor, scope) or drawn_cards.earlier(cursor, scope):
        return found
    if top_cards.is_described(cursor, scope, selections.starts):
        return top_cards.topmost(cursor, scope, selection)
    if found := top_cards.earlier(cursor, scope) or _empty_piles(cursor, scope) or _keyword(cursor, scope):
        return found
    name, names = term.text, scope.names
    top_cards.refuse_unpicked(cursor, scope)
    meanings = scope.meanings(term)
    if NAME_OF in meanings and cursor.word(1) == "of":
        meanings = [NAME_OF]  # `name` is also a step
    asks_field = bool(meanings) and cursor.word(1) == "of" and meanings[0].role != "action"
    if name in scope.variables or name in names.kinds:
        asks_field &= cursor.is_free("of")  # in "landing square of man", it is `landing` that needs it
    if not meanings and cursor.word(1) == "of" and name in names.kinds and names.doubts(name):
        raise Consequence  # a field that shares the kind's name may be lost
    if cursor.at == 0 or wanted == k.ZONE:  # elsewhere it may end an amount, as in "gain rank of card vp"
        _refuse_owner_first(cursor, scope)
    if name in scope.variables and not asks_field and not selections.overrides_variable(cursor, scope, wanted):
        if (variable := scope.variables[name]) is None:
            raise Consequence
        names.report.is_guessing |= variable in names.guessed
        bindings.note_read(variable, cursor.take().span, scope)
        if dice.are_narrowed(variable, cursor):
            return SelectionParser(cursor, scope, operand, expression).among(m.Ref(variable))
        if variable.lone and not isinstance(wanted, Many):
            return m.Measure(k.CARD, "the", as_selection(m.Ref(variable)))
        return m.Ref(variable)
    if (actor := scope.event_actor) and name == actor.name and isinstance(wanted, Kind) and wanted.within(k.ACTOR):
        cursor.take()
        return m.Ref(actor)
    tests = wanted == k.FLAG and bool(meanings) and meanings[0].role == "condition"
    if not asks_field and not tests and selections.starts(cursor, scope, wanted):
        return selection(cursor, scope)
    if name in ("your", "their"):
        cursor.take()
        owner = scope.you(term.span) if name == "your" else scope.they(term.span)
        if name == "their":
            bindings.note_their(term.span, cursor.word(), scope)
        return _owned(cursor, scope, owner)
    if name in names.settings:
        return names.settings[cursor.take_word().text]
    thing = names.things.get(name)
    if thing and (not meanings or thing.kind == wanted or thing.kind == k.ACTION):
        if thing.kind == k.ACTION and (wanted not in (k.ACTION, None) or names.definitions[name].parameters):
            raise Fault("action-as-value", term.span, name=name)
        if thing.kind != k.PLAYER or scope.in_example:
            cursor.take()
            return m.Named(thing.kind, thing)
    if meanings:
        return value_call(cursor, scope, meanings, None)
    if name == "each" and cursor.at and word_of(cursor.terms[cursor.at - 1]) == "of":
        raise Fault("each-in-a-value", term.span)
    if name in RESERVED:
        raise Fault("unexpected-word", term.span, word=name)
    known = [*scope.variables, *scope.known("value", "condition"), *names.settings, *names.kinds, *names.things]
    names.unknown(term, "name", [*known, *names.designs, "your", "rival", "count", "each"])


def _refuse_owner_first(cursor: Cursor, scope: Scope) -> None:
    """As in "rival hand" and "card rank". Only `your` and `their` stand before a value."""
    owner, asked = cursor.word(), cursor.word(1)
    variable = scope.variables.get(owner)
    is_thing = owner in ("rival", "player") or (variable is not None and k.fits(variable.type, k.THING))
    is_value = asked in scope.known("value") and asked not in scope.names.kinds if is_thing else False
    if is_value and (term := cursor.term(1)):
        raise Fault("extra-word", cursor.here.to(term.span), f"{asked} of {owner}", word=asked)


def _empty_piles(cursor: Cursor, scope: Scope, *, is_counted: bool = False) -> m.Expr | None:
    """A longer way to write `empty_piles in ZONE`."""
    start = cursor.at
    is_the_games = "pile" in scope.names.kinds or "pile" in scope.names.designs
    words = ("empty", "pile", "in")
    if is_the_games or not (cursor.accept("count", *words) or (is_counted and cursor.accept(*words))):
        return None
    zone = operand(cursor, scope, k.ZONE)
    return call(EMPTY_PILES, None, (zone,), cursor.since(start), scope)


def is_counter(word: str, scope: Scope) -> bool:
    return word in scope.names.things and scope.names.things[word].kind == k.COUNTER


def _keyword(cursor: Cursor, scope: Scope) -> m.Expr | None:
    span, word = cursor.here, cursor.word()
    if word in ("count", "any", "no") and is_counter(cursor.word(1), scope):
        cursor.take()
        number = operand(cursor, scope, k.NUMBER)
        return number if word == "count" else m.Compare(">" if word == "any" else "is", number, m.Constant(k.NUMBER, 0))
    if word in ("any", "no") and isinstance(cursor.term(1), s.Number) and cursor.term(2):
        cursor.take()
        least = operand(cursor, scope, k.NUMBER)
        enough = m.Compare(">=", _measured("count", *_in_everyones(cursor, replace(scope, counting=True)), span), least)
        return enough if word == "any" else m.Not(enough)
    if word == "no" and (cursor.word(1) or isinstance(cursor.term(1), s.Group)):
        cursor.take()
        return m.Not(_measured("any", *_in_everyones(cursor, scope), span))
    if cursor.accept_any("yes", "no", "nothing"):
        return m.Constant(k.NOTHING if word == "nothing" else k.FLAG, int(word == "yes"))
    if cursor.accept("you"):
        return scope.you(span)
    if cursor.accept("this"):
        if not scope.on_card:
            raise Fault("this-outside-card", span)
        cursor.accept("card")
        return m.ThisCard()
    if cursor.accept_any("a", "an"):
        return selection(cursor, scope)
    if word in ("count", "any"):
        cursor.take()
        return _measured(word, *_in_everyones(cursor, replace(scope, counting=word == "count")), span)
    if cursor.accept("the"):
        start, over = cursor.at, collection(cursor, scope)
        if cursor.at == start + 1:
            bindings.check_article(over, cursor.since(start - 1), scope)
        return m.Measure(over.kind, "the", over)
    if word in ("sum", "highest", "lowest"):
        cursor.take()
        split = cursor.find("for", "each")
        if not split and cursor.word() != "of" and "for" in words_in(span.file.line(span.line)[span.column :]):
            raise Fault("total-needs-parentheses", span, word=word)  # an operator has cut the phrase short
        if not split:
            cursor.accept("of")
            cursor.accept("each")
            if selections.noun_ahead(cursor, scope) not in scope.nouns.dice and not _names_dice(cursor, scope):
                raise Fault("missing-word", span, word="for each")
            return dice.total(word, as_selection(operand(cursor, scope, Many(k.DICE))), scope, span)
        amount = Cursor(cursor.terms[cursor.at : cursor.at + split], span)
        cursor.at += split + 2
        over, holders = _in_everyones(cursor, scope) if word == "sum" else (collection(cursor, scope), None)
        inner = bindings.about(over.variable, scope.having(holders.variable) if holders else scope)
        value = scaled(operand(amount, inner, k.NUMBER), amount, inner)
        amount.finish()
        total = m.Total(word, value, over, span)
        return m.Total("sum", total, holders, span) if holders else total
    return None


def _in_everyones(cursor: Cursor, scope: Scope) -> tuple[m.Selection, m.Selection | None]:
    """A collection. If it is like "card in hand of each rival", also the players, of whom it then speaks of one."""
    zone = within + 1 if (within := cursor.find("in")) and selections.starts(cursor, scope) else 0
    zone = 2 if cursor.word(1) == "in" else zone
    declared, each = scope.nouns.zones.get(cursor.word(zone)), cursor.word(zone + 2) == "each"
    noun, actor = cursor.word(zone + 2 + each), scope.event_actor
    is_one = not each and (noun in scope.variables or (actor is not None and actor.name == noun))
    is_held = declared is not None and declared.signature.personal and cursor.word(zone + 1) == "of"
    if not is_held or noun not in ("rival", "player") or is_one:
        return collection(cursor, scope), None
    rivals = (m.Rival(scope.you(cursor.here)),) if noun == "rival" else ()
    holders, at = m.Selection(m.Variable(noun, k.PLAYER), rivals), cursor.at + zone + 2
    if rivals:
        bindings.note_rival(cursor.terms[at + each].span, "", scope)
    cursor.terms = [*cursor.terms[:at], *cursor.terms[at + each :]]
    return collection(cursor, scope.having(holders.variable)), holders


def _measured(word: Literal["count", "any"], things: m.Selection, holders: m.Selection | None, span: Span) -> m.Expr:
    one = m.Measure(k.NUMBER if word == "count" else k.FLAG, word, things)
    if holders is None:
        return one
    if word == "count":
        return m.Total("sum", one, holders, span)
    return m.Measure(k.FLAG, "any", replace(holders, filters=(*holders.filters, m.Where(one))))


def _names_dice(cursor: Cursor, scope: Scope) -> bool:
    """Whether a name for some dice comes next, or words in parentheses that speak of dice."""
    term = cursor.term()
    words = [*s.words_of(term.inner)] if isinstance(term, s.Group) else [cursor.word(cursor.word() in ("a", "an"))]
    variables = (scope.variables.get(word) for word in words)
    is_named = any(one and k.member_kind(one.type).within(k.DICE) for one in variables)
    return is_named or any(word in scope.nouns.dice for word in words)


def _owned(cursor: Cursor, scope: Scope, owner: m.Expr) -> m.Expr:
    word = cursor.term()
    if not isinstance(word, s.Word):
        raise Fault("unfinished-line", cursor.here)
    if not (meanings := scope.meanings(word)):
        scope.names.unknown(word, "name", [*scope.known("value", "condition"), *scope.names.kinds])
    if not meanings[0].personal and meanings[0].role != "action":
        # "your friendly cel": the slip is in the noun that should follow.
        if meanings[0].role == "condition" and isinstance(noun := cursor.term(1), s.Word):
            scope.names.unknown(noun, "kind", scope.names.kinds)
        raise Fault("not-personal", word.span, name=word.text)
    return value_call(cursor, scope, meanings, owner)


def value_call(cursor: Cursor, scope: Scope, meanings: list[Signature], owner: m.Expr | None) -> m.Call:
    start = cursor.at
    word = cursor.take_word()
    if meanings[0].role == "action":
        raise Fault("action-as-value", word.span, name=word.text)

    def argument(signature: Signature, wanted: Type) -> m.Expr:
        first = cursor.at
        # A piece stands for its place, where the word has no other meaning.
        is_of_place = signature.origin in ("field", "state") or signature.traits.needs_grid or signature.traits.on_track
        is_of_place &= len(meanings) == 1 and k.fits(wanted, k.PLACE)
        found = operand(cursor, scope, wanted, check=not is_of_place)
        found = only_piece(found, scope) if is_of_place else found
        if is_of_place and k.fits(found.type, k.PIECE):
            found = m.Call(k.PLACE, PLACE_OF, scope.doer, (found,), cursor.since(first))
        elif is_of_place and isinstance(found, m.Selection):
            bindings.suggest_variable(found, cursor.since(first), scope)
        return fitted(found, wanted, scope, cursor.since(first))

    def read(signature: Signature) -> m.Call:
        subject = owner
        takes_of = any(parameter.preposition == "of" for parameter in signature.parameters)
        if subject is None and signature.personal and not takes_of and cursor.accept_free("of"):
            with cursor.reserving([parameter.preposition for parameter in signature.parameters]):
                subject = operand(cursor, scope, k.ACTOR)
        if subject is None and signature.personal and signature.role == "condition" and not signature.parameters:
            named = scope.variables.get(cursor.word())  # "bidding player", as with any adjective
            if cursor.word() == "you" or (named and k.fits(named.type, k.ACTOR)):
                subject = operand(cursor, scope, k.ACTOR)
        found = arguments(cursor, signature, word, lambda parameter: argument(signature, parameter.type))
        is_owned_roll = owner is not None and signature.origin == "die"  # its span tells it from the bare name
        made = call(signature, subject, found, cursor.since(start - is_owned_roll), scope)
        if subject is None:
            bindings.note_unowned(made, word, scope)
        return dice.as_read(made, scope)

    return first_meaning(cursor, meanings, read)

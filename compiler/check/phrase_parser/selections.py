"""Checks noun phrases: adjectives, a noun, and the words after it that narrow it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeGuard

from ....dsl.diagnostic import Fault
from ....dsl.source import Span
from ....dsl.syntax import tree as s
from ...model import kinds as k
from ...model import nodes as m
from ...model.analysis.dice import shows
from ...model.kinds import Kind, Many, Signature, Type
from ...model.primitives import BEARS, DIFFERENT, EMPTY_ZONE, HAS_SEEN, PLACE_OF, TOP, spelling
from ...model.queries import as_selection, distinction, lone_list
from ..names import PREPOSITIONS, RESERVED, Scope, noun_for
from ..type_rules import ANY_COLLECTION, place_of_kind, require_type, zone_named
from . import bindings, dice, grid_phrases, naming, periods
from .calls import call
from .cursor import Cursor
from .regrouping import is_tag, with_last_name_outside, word_of
from .top_cards import follows_of

OWNERS = ("your", "their", "rival")
NARROWING = ("in", "on", "next", "through", "clockwise", "with", "except", "as")

Parse = Callable[..., m.Expr]


def _is_adjective(word: str, scope: Scope) -> bool:
    names = scope.names
    if naming.is_adjective(word, scope):
        return True
    if word in names.definitions:
        found = names.definitions[word]
        return found.keyword == "condition" and len(found.parameters) == 1
    if word in names.things:
        return names.things[word].kind.within(k.TAG) or names.things[word].kind == k.MOMENT
    if word in scope.variables and names.is_free(word):  # a built-in word that yields
        return False
    return any(found.role == "condition" and len(found.parameters) == 1 for found in names.signatures.get(word, []))


def _is_state_of_actor(word: str, scope: Scope) -> bool:
    """Whether it may be a condition of whoever it is asked of, such as a flag that is kept for each player."""
    if written := scope.names.definitions.get(word):
        return written.keyword == "condition" and not written.parameters
    meanings = scope.names.signatures.get(word, [])
    return any(one.role == "condition" and one.personal and not one.parameters for one in meanings)


def _prefixes(cursor: Cursor, scope: Scope) -> int:
    """How many owners and adjectives come next."""
    ahead = 0
    while True:
        word = cursor.word(ahead)
        is_plain = word in OWNERS or _is_adjective(word, scope)
        is_plain |= word == "or" and ahead > 0 and all(is_tag(cursor.word(ahead + by), scope) for by in (-1, 1))
        is_plain |= word == "not" and _is_denied_adjective(cursor, ahead + 1, scope)
        if not (is_plain or _before_actor(cursor, ahead, scope) or _is_tag_before_noun(cursor, ahead, scope)):
            return ahead
        ahead += 1


def _is_denied_adjective(cursor: Cursor, ahead: int, scope: Scope) -> bool:
    """After `not`, one that stands alone just before its noun: "not passed player"."""
    word, noun = cursor.word(ahead), cursor.word(ahead + 1)
    is_adjective = _is_adjective(word, scope) and word != spelling(DIFFERENT) and _is_noun(noun, scope)
    return is_adjective or _before_actor(cursor, ahead, scope)


def _picked_tag(word: str, scope: Scope) -> m.Variable | None:
    variable = scope.variables.get(word)
    return variable if variable and _wants_tag(variable.type) else None


def _is_tag_before_noun(cursor: Cursor, ahead: int, scope: Scope) -> bool:
    """A name for a tag is an adjective as the tag itself is: "colour card"."""
    if not _picked_tag(cursor.word(ahead), scope):
        return False
    after = ahead + 1
    while _is_adjective(cursor.word(after), scope) or _picked_tag(cursor.word(after), scope):
        after += 1
    return _is_noun(cursor.word(after), scope)


def _before_actor(cursor: Cursor, ahead: int, scope: Scope) -> bool:
    after = ahead
    while _is_state_of_actor(cursor.word(after), scope) and cursor.word(after) not in scope.variables:
        after += 1
    kind = k.PLAYER if cursor.word(after) == "rival" else scope.names.kinds.get(cursor.word(after))
    return after > ahead and kind is not None and kind.within(k.ACTOR)


def _is_noun(word: str, scope: Scope) -> bool:
    return word in scope.names.kinds or word in scope.names.designs


def _noun_at(cursor: Cursor, scope: Scope) -> int | None:
    ahead = _prefixes(cursor, scope)
    if _is_noun(cursor.word(ahead), scope):
        return ahead
    return ahead - 1 if ahead and cursor.word(ahead - 1) == "rival" else None


def starts(cursor: Cursor, scope: Scope, wanted: Type | None = None) -> bool:
    """Whether a noun phrase comes next."""
    ahead = _noun_at(cursor, scope)
    if ahead is not None and cursor.word(ahead) in scope.nouns.dice:
        return dice.is_noun(cursor, scope, ahead, wanted)
    return ahead is not None


def is_described(cursor: Cursor, scope: Scope) -> bool:
    """Whether an adjective or a narrowing comes next."""
    return _is_adjective(cursor.word(), scope) or cursor.word() in NARROWING


def noun_ahead(cursor: Cursor, scope: Scope) -> str:
    """The word that follows any owners and adjectives."""
    return cursor.word(_prefixes(cursor, scope))


def starts_afresh(cursor: Cursor, scope: Scope) -> bool:
    """Whether a noun that was picked before is narrowed here, as in a second "card in your hand", and so is new."""
    noun, after = cursor.word(), cursor.word(1)
    if noun not in scope.variables or _noun_at(cursor, scope) != 0:
        return False
    if noun == "number" and after == "from":
        return cursor.is_free("from") and cursor.is_free("to")
    if follows_of(cursor, scope, 1) or (after == "showing" and noun in scope.nouns.dice):
        return True
    if after == "of" and cursor.is_free(after) and scope.names.kinds.get(noun, k.CARD).within(k.PIECE):
        return not scope.meanings(s.Word(cursor.here, noun))
    if _on_grid(scope.names.kinds.get(noun), cursor, scope, 1):
        return True
    is_tested = isinstance(cursor.term(1), s.Where) or periods.is_who(cursor.terms, cursor.at + 1, scope)
    return is_tested or (after, cursor.word(2)) == ("who", "has") or (after in NARROWING and cursor.is_free(after))


def _on_grid(kind: Kind | None, cursor: Cursor, scope: Scope, ahead: int = 0) -> bool:
    """Whether a narrowing by the grid's directions stands there, for a noun of this kind."""
    return kind is not None and grid_phrases.stands_on_grid(kind) and grid_phrases.starts(cursor, scope, ahead)


def overrides_variable(cursor: Cursor, scope: Scope, wanted: Type | None) -> bool:
    """Whether a word that names a variable is a noun here: "count worker" counts them all."""
    variable, ahead = scope.variables[cursor.word()], _noun_at(cursor, scope)
    if ahead is None or variable is None or (_picked_tag(cursor.word(), scope) and _wants_tag(wanted)):
        return False
    if ahead or not isinstance(variable.type, Many):
        return bool(ahead) or isinstance(wanted, Many)
    on_grid = _on_grid(variable.type.kind, cursor, scope, 1)
    return on_grid or cursor.word(1) in NARROWING or isinstance(cursor.term(1), s.Where)


def _wants_tag(wanted: Type | None) -> bool:
    """A card's name describes cards as a tag does."""
    return isinstance(wanted, Kind) and (wanted.within(k.TAG) or wanted == k.CARD_NAME)


class SelectionParser:
    """A noun phrase is an expression and also holds some, so the parser of expressions hands in its two entries."""

    def __init__(self, cursor: Cursor, scope: Scope, operand: Parse, expression: Parse) -> None:
        self.is_counted, scope = scope.counting, replace(scope, counting=False) if scope.counting else scope
        self.cursor, self.scope = cursor, scope
        self.operand, self.expression = partial(operand, cursor, scope), expression
        self.grid = partial(grid_phrases.GridParser, cursor, scope, operand)

    def selection(self, *, listed: bool = True) -> m.Selection:
        """Numbers need a range if they are to be `listed`, but not if the selection only tests a given one."""
        cursor, scope = self.cursor, self.scope
        ahead = _noun_at(cursor, scope)
        if ahead is None:
            cursor.at += _prefixes(cursor, scope)
            scope.names.unknown(cursor.take_word(), "kind", [*scope.names.kinds, *scope.names.designs, "rival"])
        adjectives = [cursor.take_word() for _ in range(ahead)]
        noun = cursor.take_word()
        filters: list[m.Filter] = []
        if noun.text == "rival":
            kind = k.PLAYER
            filters.append(m.Rival(scope.you(noun.span)))
            bindings.note_rival(noun.span, "", scope)
        elif noun.text in scope.names.designs and cursor.word() == "or" and cursor.word(1) in scope.names.designs:
            return self._any_of(noun, adjectives)
        elif design := scope.names.designs.get(noun.text):
            kind = k.CARD
            filters.append(m.OfDesign(design))
            starts_in = scope.nouns.home_of(design)
            if scope.arranging and cursor.word() != "in" and (zone := scope.nouns.zones.get(starts_in)):
                # Arranging a table takes a fresh copy each time, and never one that was already placed.
                filters.append(m.Within(call(zone.signature, None, (), noun.span, scope)))
        else:
            kind = scope.names.kinds[noun.text]
        variable = m.Variable("card" if noun.text in scope.names.designs else noun.text, kind)
        found = self._narrowed(variable, adjectives, filters)
        if listed and kind == k.NUMBER and not any(isinstance(part, m.Between | m.Within) for part in found.filters):
            raise Fault("needs-range", noun.span)
        return found

    def _any_of(self, first: s.Word, adjectives: list[s.Word]) -> m.Selection:
        """ "King or queen" is short for "card where card is king or card is queen"."""
        ids, card = [first.text], m.Variable("card", k.CARD)
        while self.cursor.word(1) in self.scope.names.designs and self.cursor.accept("or"):
            ids.append(self.cursor.take_word().text)
        each = (m.Selection(m.Variable("card", k.CARD), (m.OfDesign(self.scope.names.designs[id]),)) for id in ids)
        test = m.Logic("or", tuple(m.Matches(m.Ref(card), one) for one in each))
        return _with_one_where(self._narrowed(card, adjectives, [m.Where(test)]))

    def among(self, things: m.Expr) -> m.Selection:
        """Those of a collection that fit the words which follow."""
        whole = as_selection(things)
        return self._narrowed(whole.variable, [], list(whole.filters))

    def description(self, thing: m.Expr, span: Span) -> m.Expr | None:
        """What follows `is`, if it describes the thing instead of naming another."""
        cursor, scope = self.cursor, self.scope
        word, type = cursor.word(), thing.type
        if isinstance(type, Many):
            if not (type.zone and cursor.accept("empty")):
                return None
            return m.Call(k.FLAG, EMPTY_ZONE, scope.doer, (thing,), span)
        if (zone := _single_zone(thing, scope)) and cursor.accept("empty"):
            return m.Call(k.FLAG, EMPTY_ZONE, scope.doer, (zone,), span)
        if type == k.NUMBER and word in ("your", "their") and cursor.word(1) in scope.nouns.dice:
            return None
        if _picked_tag(word, scope) and cursor.term(1) is None and not (_wants_tag(type) or type == k.NOTHING):
            return _adjective(cursor.take_word(), thing, scope)
        asks_field = cursor.word(1) == "of" and word in scope.names.signatures
        is_name = word in scope.variables and not _is_tag_before_noun(cursor, 0, scope)
        if word in ("a", "an") or (starts(cursor, scope) and not is_name and not asks_field):
            cursor.accept_any("a", "an")
            start = cursor.at
            described = self.selection()
            if k.common(type, described.kind) is None:
                require_type(m.Ref(described.variable), type, cursor.since(start))
            if distinction(described):
                raise Fault("only-before-noun", cursor.since(start), name=spelling(DIFFERENT))
            return m.Matches(thing, described)
        if k.fits(type, k.ACTOR) and cursor.term(1) is None and _is_state_of_actor(word, scope):
            return _adjective(cursor.take_word(), thing, scope)
        count = _prefixes(cursor, scope)
        is_narrowing = word in NARROWING or _shows(type, cursor) or _on_grid(type, cursor, scope)
        is_narrowing = is_narrowing or (word == "from" and type == k.NUMBER)
        if any(cursor.word(ahead) in OWNERS for ahead in range(count)) or not (count or is_narrowing):
            return None
        if word in scope.names.things and scope.names.things[word].kind == type:
            if cursor.word(1) != "or":
                return None
            tags = _split_alternatives([cursor.take_word() for _ in range(count)])[1][0]
            named = (self.expression(s.Phrase(tag.span, (tag,)), scope, type) for tag in tags)
            return m.Logic("or", tuple(m.Compare("is", thing, one) for one in named))
        adjectives = [cursor.take_word() for _ in range(count)]
        if count == 1 and cursor.term() is None and not _only_pieces(adjectives[0], type, scope):
            return _adjective(adjectives[0], thing, scope)
        return m.Matches(thing, self._narrowed(m.Variable(type.name, type), adjectives, []))

    def _narrowed(self, variable: m.Variable, adjectives: list[s.Word], filters: list[m.Filter]) -> m.Selection:
        cursor, scope = self.cursor, self.scope
        if (at := next((at for at, word in enumerate(adjectives) if word.text == "not"), None)) is not None:
            others = self._narrowed(variable, adjectives[:at] + adjectives[at + 2 :], filters)
            return other_than(adjectives[at + 1], others, scope)
        adjectives, alternatives = _split_alternatives(adjectives)
        for word in adjectives if not filters else ():
            variable = replace(variable, type=kind) if (kind := _only_pieces(word, variable.type, scope)) else variable
        states = [
            word for word in adjectives if _is_state_of_actor(word.text, scope) or naming.is_adjective(word.text, scope)
        ]
        states += (word for word in adjectives if _picked_tag(word.text, scope) and not _is_adjective(word.text, scope))
        states += (word for word in adjectives if dice.is_symbol(word.text, variable.type, scope))
        for word in (word for word in adjectives if word not in states):
            if word.text in OWNERS:
                _require_owner(variable, word.span, scope)
                owner = scope.they(word.span) if word.text == "their" else scope.you(word.span)
                filters.append(m.Rival(owner) if word.text == "rival" else m.Owned(owner))
                if word.text == "their":
                    bindings.note_their(word.span, variable.name, scope)
                elif word.text == "rival":
                    bindings.note_rival(word.span, variable.name, scope)
            elif _taking(scope.meanings(word), variable.type) is DIFFERENT:
                filters.append(m.Adjective(m.Call(k.FLAG, DIFFERENT, scope.doer, (m.Ref(variable),), word.span)))
            else:
                filters.append(m.Adjective(_adjective(word, m.Ref(variable), scope)))
        with cursor.narrowing(variable):
            while True:
                if isinstance(cursor.term(), s.Where) and not scope.names.is_stored:
                    cursor.terms = with_last_name_outside(cursor.terms)
                if cursor.word() == "as" and self._is_name_of_whole():
                    break
                if cursor.accept("as"):
                    variable, filters = renamed(variable, filters, cursor.take_word())
                elif found := self._filter(variable):
                    filters.append(found)
                else:
                    break
        filters += (m.Where(_adjective(word, m.Ref(variable), scope)) for word in states)
        for tags in alternatives:
            filters.append(m.Where(m.Logic("or", tuple(_adjective(tag, m.Ref(variable), scope) for tag in tags))))
        filters.sort(key=lambda part: isinstance(part, m.Where))  # which may have come first, in parentheses
        found = grid_phrases.with_runs(m.Selection(variable, tuple(filters)))
        return _with_one_where(found) if states or alternatives else found

    def _is_name_of_whole(self) -> bool:
        """A last `as` names the first noun, since nothing could use a name for one that only narrows it."""
        cursor = self.cursor
        is_inner = len(cursor.nouns) > 1 and cursor.term(2) is None and not self.scope.names.is_stored
        return is_inner and cursor.word(1) not in s.words_of(tuple(cursor.terms[: cursor.at]))

    def narrowed_further(self, things: m.Expr) -> m.Expr:
        """A phrase in parentheses, or a zone, takes the narrowings that no noun before it can take."""
        cursor, found = self.cursor, as_selection(things)
        if isinstance(cursor.term(), s.Where) or cursor.word() == "as":
            is_narrowed = not cursor.nouns
        else:
            is_taken = cursor.word() == "from" or any(narrows(kind, cursor) for kind in _kinds(cursor.nouns))
            is_narrowed = narrows(found.kind, cursor) and not is_taken
        if not is_narrowed:
            return things
        if any(isinstance(part, m.Extreme) for part in found.filters):  # the highest are found first
            return self._narrowed(replace(found.variable), [], [m.Within(found)])
        return _with_one_where(self._narrowed(found.variable, [], list(found.filters)))

    def _is_for_outer_noun(self, variable: m.Variable) -> bool:
        """Whether this noun cannot take the next narrowing, and one before it can: "worker on cell of rival"."""
        cursor, scope = self.cursor, self.scope

        def takes(kind: Kind) -> bool:
            if cursor.word() == "with" and cursor.word(1) in ("highest", "lowest"):
                meanings = scope.meanings(s.Word(cursor.here, cursor.word(2)))
                return bool(_taking(meanings, kind) or (kind.within(k.ACTOR) and meanings and meanings[0].personal))
            if cursor.word() == "except":
                excluded = _kind_named(Cursor(cursor.terms[cursor.at + 1 :], cursor.span), scope)
                return excluded is None or k.common(kind, excluded) is not None
            return (
                _has_owner(kind, scope)
                if cursor.word() == "of"
                else cursor.word() != "next" or _level(kind) is not None
            )

        outer = _kinds(cursor.nouns[:-1])
        return bool(outer) and not takes(k.member_kind(variable.type)) and any(map(takes, outer))

    def _filter(self, variable: m.Variable) -> m.Filter | None:
        cursor, scope = self.cursor, self.scope
        span, word, kind = cursor.here, cursor.word(), k.member_kind(variable.type)
        if isinstance(term := cursor.term(), s.Where):
            cursor.take()
            inner, noun = bindings.about(variable, scope), cursor.nouns[-1].name
            if noun not in scope.variables and variable.name not in s.words_of(term) and _is_asked_about(noun, term):
                inner = replace(inner, variables={**inner.variables, noun: variable})  # "card as x where card is red"
            try:
                test = self.expression(term.condition, inner, k.FLAG)
            except Fault as fault:
                said = set(s.words_of(term))
                if variable.name not in said and any(outer.name in said for outer in cursor.nouns[:-1]):
                    cursor.at -= 1  # "cell with your town where cell is sea"
                    return None
                rest = str(fault.facts.get("word"))
                if fault.code == "extra-word" and (rest in (*PREPOSITIONS, "and") or scope.is_action(rest)):
                    raise Fault("where-runs-on", fault.span, word=rest) from None
                raise
            bindings.check_where(test, variable, term.span, inner)
            return m.Where(test)
        if _on_grid(kind, cursor, scope):
            return self.grid(variable).narrowing()
        if kind == k.PLAYER and cursor.accept("who", "has"):
            is_denied = cursor.accept_any("not", "never")
            cursor.expect("seen")
            seen = m.Call(k.FLAG, HAS_SEEN, scope.doer, (m.Ref(variable), self.operand(k.CARD)), span)
            return m.Where(m.Not(seen) if is_denied else seen)
        is_clause = periods.is_who(cursor.terms, cursor.at, scope)
        if word == "who" and not is_clause and scope.is_action(cursor.word(1)):
            raise Fault("history-needs-period", span.to(cursor.terms[-1].span))
        if kind.within(k.ACTOR) and is_clause:
            cursor.take()
            is_denied = cursor.accept("never")
            if not (past := scope.history(cursor, scope.having(variable), k.FLAG, m.Ref(variable))):
                raise Fault("extra-word", span, word=word)
            return m.Where(m.Not(past) if is_denied else past)
        if not narrows(kind, cursor) or self._is_for_outer_noun(variable):
            return None
        word = "in" if follows_of(cursor, scope) else word
        cursor.take()
        start = cursor.at
        if word == "from":
            with cursor.reserving(["to"]):
                low = self.operand(k.NUMBER)
            cursor.expect("to")
            return m.Between(low, self.operand(k.NUMBER))
        if word in ("in", "on"):
            wanted = k.ZONE if kind.within(k.CARD) and cursor.word() not in scope.variables else None
            inner = s.ungrouped(term.inner) if isinstance(term := cursor.term(), s.Group) else None
            if isinstance(inner, s.Phrase):
                (inside := Cursor(inner.terms, span)).accept_any("a", "an")
                wanted = None if starts(inside, scope) else wanted  # "card in (card with lowest cost)"
            container = self.operand(wanted, check=False)
            container = m.Ref(cards) if (cards := lone_list(container)) else container
            if container.type == k.DIRECTION:
                return self.grid(variable).one_step(container)
            if not _can_hold(container, kind):
                raise Fault("cannot-hold", span, container=noun_for(container.type), kind=noun_for(kind))
            return m.Within(container)
        if word == "next" and cursor.accept("to"):
            neighbour = self.operand(None)
            if _level(kind) is None or _level(kind) != _level(k.member_kind(neighbour.type)):
                raise Fault("cannot-touch", span, kind=noun_for(kind), other=noun_for(neighbour.type))
            return m.NextTo(neighbour)
        if word == "showing":
            return m.Where(dice.showing(m.Ref(variable), self.operand(shows(scope.nouns, kind)), scope, span))
        if word == "through":
            place = self.operand(None)
            if _level(k.member_kind(place.type)) != k.PLACE:
                require_type(place, k.PLACE, cursor.since(start))
            return m.Through(place)
        if word == "clockwise":
            cursor.expect("from")
            return m.Clockwise(self.operand(k.PLAYER))
        if word == "of":
            _require_owner(variable, span, scope)
            return m.Owned(self.operand(k.ACTOR))
        if word == "except":
            excluded = self.operand(None)
            if k.common(kind, k.member_kind(excluded.type)) is None:
                require_type(excluded, kind, cursor.since(start))
            bindings.check_exception(excluded, cursor, start, scope)
            return m.Except(excluded)
        if _says_same(cursor, scope):
            cursor.accept("the")
            cursor.take()
            measure = _shared_measure(variable, cursor.take_word(), scope)
            if not self.is_counted:
                raise Fault("same-needs-count", span.to(cursor.since(start)), name=measure.span.text)
            return m.Same(measure)
        if cursor.word() in ("highest", "lowest"):
            highest, measure = cursor.take_word().text == "highest", _measure_of(variable, cursor.take_word(), scope)
            if any(cursor.word(-back) in ("most", "fewest") for back in range(1, cursor.at + 1)):
                return m.Extreme(highest, measure)  # a `with ties` belongs to the majority
            untied = cursor.accept("with", "ties", "removed")
            if cursor.word(1) == "ties" and scope.names.is_free("ties") and cursor.word() in ("with", "without"):
                raise Fault("ties-of-highest", cursor.here.to(cursor.terms[-1].span))
            return m.Extreme(highest, measure, untied)
        pieces = as_selection(self.operand(ANY_COLLECTION))
        require_type(pieces, Many(k.PIECE), cursor.since(start))
        if kind.within(k.PLACE) or kind.within(k.TILE) or kind.within(k.GROUP):
            return m.Holding(pieces)
        for places in (found for found in scope.names.kinds.values() if found.within(k.PLACE) and kind.within(k.TAG)):
            place = m.Call(places, PLACE_OF, scope.doer, (m.Ref(pieces.variable),), span)
            if (tag := _tag_of(place, kind, span, scope)) and tag.type == kind:
                return m.Holding(pieces, tag)
        raise Fault("cannot-narrow", span, word=word, kind=noun_for(kind))


def _is_asked_about(noun: str, where: s.Where) -> bool:
    """Whether the test starts by asking something of that noun alone, which it could not ask of several."""
    test = where.condition
    while isinstance(test, s.Binary | s.Unary):
        if isinstance(test, s.Binary) and test.operator in ("is", "has") and test.left.span.text == noun:
            return True
        test = test.left if isinstance(test, s.Binary) else test.operand
    return (
        isinstance(test, s.Phrase)
        and [word_of(term) for term in test.terms[-2:]] == ["of", noun]
        and len(test.terms) == 3
    )


def _single_zone(card: m.Expr, scope: Scope) -> m.Expr | None:
    """The zone that stands for this card, if one does."""
    pile = card.arguments[0] if isinstance(card, m.Call) and card.signature is TOP else None
    zone = zone_named(pile, scope.nouns) if pile else None
    return pile if zone and zone.single else None


def _split_alternatives(words: list[s.Word]) -> tuple[list[s.Word], list[list[s.Word]]]:
    """The adjectives that stand alone, and each run of tags such as "heart or spade"."""
    runs: list[list[s.Word]] = []
    for at, word in enumerate(words):
        if at and words[at - 1].text == "or":
            runs[-1].append(word)
        elif word.text != "or":
            runs.append([word])
    return [run[0] for run in runs if len(run) == 1], [run for run in runs if len(run) > 1]


def kept_within(things: m.Selection, container: m.Expr) -> m.Selection:
    """Those of them that are in it. Any highest are found first, among them all."""
    if any(isinstance(part, m.Extreme) for part in things.filters):
        return m.Selection(m.Variable(things.kind.name, things.kind), (m.Within(things), m.Within(container)))
    return _with_one_where(replace(things, filters=(*things.filters, m.Within(container))))


def other_than(adjective: s.Word, things: m.Selection, scope: Scope) -> m.Selection:
    """Those of them that it does not fit."""
    test = m.Not(_adjective(adjective, m.Ref(things.variable), scope))
    return _with_one_where(replace(things, filters=(*things.filters, m.Where(test))))


def _with_one_where(things: m.Selection) -> m.Selection:
    """As it would be written with no parentheses: all its tests together, and last."""
    tests = [part.test for part in things.filters if isinstance(part, m.Where)]
    parts = [one for test in tests for one in (test.parts if _is_conjunction(test) else (test,))]
    where = [m.Where(m.Logic("and", tuple(parts)) if parts[1:] else parts[0])] if parts else []
    return replace(things, filters=(*(part for part in things.filters if not isinstance(part, m.Where)), *where))


def _is_conjunction(test: m.Expr) -> TypeGuard[m.Logic]:
    return isinstance(test, m.Logic) and test.operator == "and"


def _kinds(nouns: Iterable[m.Variable]) -> list[Kind]:
    return [k.member_kind(noun.type) for noun in nouns]


def _kind_named(cursor: Cursor, scope: Scope) -> Kind | None:
    """Of what comes next, if its first words are enough to tell."""
    if isinstance(term := cursor.term(), s.Group) and isinstance(term.inner, s.Phrase):
        cursor = Cursor(term.inner.terms, term.span)
    if "of" in (cursor.word(1), cursor.word(2)):
        return None
    if variable := scope.variables.get(cursor.word()):
        return k.member_kind(variable.type)
    if (ahead := _noun_at(cursor, scope)) is not None:
        return scope.names.kinds.get(cursor.word(ahead))
    state, thing = scope.nouns.states.get(cursor.word()), scope.names.things.get(cursor.word())
    return k.member_kind(state.signature.result) if state else thing.kind if thing else None


def renamed(old: m.Variable, filters: list[m.Filter], name: s.Word) -> tuple[m.Variable, list[m.Filter]]:
    if name.text in RESERVED:
        raise Fault("reserved-name", name.span, name=name.text)
    new = replace(old, name=name.text, named=True)
    return new, list(m.rewrite(tuple(filters), lambda node: m.Ref(new) if node == m.Ref(old) else node))


def _has_owner(type: Type, scope: Scope) -> bool:
    return bool(scope.nouns.owner_field(type)) or any(
        k.fits(type, owned) for owned in (k.PIECE, k.CARD, k.CHARACTER, k.DICE)
    )


def _require_owner(variable: m.Variable, span: Span, scope: Scope) -> None:
    dice.require_owned(k.member_kind(variable.type), scope, span)
    if scope.nouns.is_shared(variable.type):
        raise Fault("no-owner", span, word=span.text, kind=noun_for(variable.type))
    if not _has_owner(variable.type, scope):
        raise Fault(
            "no-owner" if k.fits(variable.type, k.PLACE) else "cannot-narrow",
            span,
            word=span.text,
            kind=noun_for(variable.type),
        )


def _adjective(word: s.Word, thing: m.Expr, scope: Scope) -> m.Expr:
    if naming.is_adjective(word.text, scope) and k.fits(thing.type, k.CARD):
        return naming.bears_the_name(thing, word.span, scope)
    tag = scope.names.things.get(word.text)
    if tag and tag.kind == k.MOMENT and k.fits(thing.type, k.CARD):
        return m.Call(k.FLAG, BEARS, scope.doer, (thing, m.Named(tag.kind, tag)), word.span)
    if tag and dice.is_symbol(word.text, thing.type, scope):
        return dice.showing(thing, m.Named(tag.kind, tag), scope, word.span)
    if tag and tag.kind.within(k.TAG) and (found := _tag_of(thing, tag.kind, word.span, scope)):
        named = m.Named(tag.kind, tag)
        return m.Matches(named, as_selection(found)) if isinstance(found.type, Many) else m.Compare("is", found, named)
    picked = None if _is_adjective(word.text, scope) else _picked_tag(word.text, scope)
    if picked and picked.type == k.CARD_NAME and k.fits(thing.type, k.CARD):
        bindings.note_read(picked, word.span, scope)
        return naming.has_name(thing, picked, word.span, scope)
    if picked and (found := _tag_of(thing, k.member_kind(picked.type), word.span, scope)):
        bindings.note_read(picked, word.span, scope)
        is_among = isinstance(found.type, Many)
        return m.Matches(m.Ref(picked), as_selection(found)) if is_among else m.Compare("is", found, m.Ref(picked))
    if not tag and (signature := _taking(scope.meanings(word), thing.type)):
        return call(signature, None, (thing,), word.span, scope)
    if _is_state_of_actor(word.text, scope) and k.fits(thing.type, k.ACTOR) and scope.meanings(word)[0].personal:
        return call(scope.meanings(word)[0], thing, (), word.span, scope)
    if not tag and k.member_kind(thing.type).within(k.DICE) and (signature := _taking(scope.meanings(word), k.NUMBER)):
        return call(signature, None, (dice.as_number(thing, scope, word.span),), word.span, scope)
    kinds = [kind for kind in scope.nouns.ranges if kind.parent == k.PLACE]
    narrower = place_of_kind(thing, kinds[0], scope, word.span) if len(kinds) == 1 else None
    if narrower and narrower.type != thing.type:
        return _adjective(word, narrower, scope)
    raise Fault("cannot-narrow", word.span, word=word.text, kind=noun_for(thing.type))


def _only_pieces(word: s.Word, type: Type, scope: Scope) -> Kind | None:
    """An adjective of just one kind of piece narrows "piece" to that kind: a crowned piece is a crowned man."""
    meanings = (
        scope.meanings(word) if type == k.PIECE and word.text not in OWNERS and _is_adjective(word.text, scope) else []
    )
    if _taking(meanings, type):
        return None
    return next((one.kind for one in scope.nouns.pieces if _taking(meanings, one.kind)), None)


def _taking(meanings: list[Signature], type: Type) -> Signature | None:
    return next((one for one in meanings if len(one.parameters) == 1 and k.fits(type, one.parameters[0].type)), None)


def _tag_of(thing: m.Expr, tags: Kind, span: Span, scope: Scope) -> m.Call | None:
    signature = tag_signature(thing.type, tags, scope.meanings(s.Word(span, tags.name)), scope.nouns.fields)
    return signature and call(signature, None, (thing,), span, scope)


def tag_signature(type: Type, tags: Kind, namesakes: list[Signature], fields: Iterable[Signature]) -> Signature | None:
    """What gives a thing's tag of some kind: the value or field named as the kind, or else its only such field."""
    signature = _taking(namesakes, type)
    if signature is None:
        fitting = [field for field in fields if field.result in (tags, Many(tags)) and _taking([field], type)]
        signature = fitting[0] if len(fitting) == 1 else None
    return signature if signature and signature.result in (tags, Many(tags)) else None


def narrows(kind: Kind, cursor: Cursor) -> bool:
    """Whether the next word starts a filter of a noun of this kind, and does not belong to something further out."""
    match word := cursor.word():
        case "from":
            return kind == k.NUMBER
        case "in" | "on" | "of":
            return cursor.is_free(word)
        case "next":
            return cursor.word(1) == "to"
        case "showing":
            return kind.within(k.DICE)
        case "through":
            return kind.within(k.GROUP)
        case "clockwise":
            return kind == k.PLAYER
        case "with":  # after a piece, `with` goes on describing the place before it
            return cursor.word(1) in ("highest", "lowest") or (not kind.within(k.PIECE) and cursor.is_free(word))
        case _:
            return word == "except"


def _shows(kind: Kind, cursor: Cursor) -> bool:
    return cursor.word() == "showing" and cursor.term(1) is not None and narrows(kind, cursor)


def _measure_of(variable: m.Variable, word: s.Word, scope: Scope) -> m.Call:
    meanings = [found for found in scope.meanings(word) if found.result == k.NUMBER]
    if not meanings:
        scope.names.unknown(word, "value", scope.known("value"))
    if signature := _taking(meanings, variable.type):
        return call(signature, None, (m.Ref(variable),), word.span, scope)
    if meanings[0].personal and not meanings[0].parameters and k.fits(variable.type, k.ACTOR):
        return call(meanings[0], m.Ref(variable), (), word.span, scope)
    raise Fault("cannot-narrow", word.span, word=word.text, kind=noun_for(variable.type))


def _says_same(cursor: Cursor, scope: Scope) -> bool:
    is_free = scope.names.is_free("same") and "same" not in scope.variables
    return is_free and cursor.word(int(cursor.word() == "the")) == "same"


def _shared_measure(variable: m.Variable, word: s.Word, scope: Scope) -> m.Call:
    """A number or one thing, such as a tag, that each of them has."""
    meanings = [one for one in scope.meanings(word) if one.role == "value" and isinstance(one.result, Kind)]
    if signature := _taking([one for one in meanings if one.result != k.GOODS], variable.type):
        return call(signature, None, (m.Ref(variable),), word.span, scope)
    return _measure_of(variable, word, scope)


def _can_hold(container: m.Expr, kind: Kind) -> bool:
    member = k.member_kind(container.type)
    if isinstance(container.type, Many) and k.common(member, kind):
        return True
    has_places = member.within(k.TILE) or member.within(k.GROUP)
    if kind.within(k.PIECE):
        return has_places or member.within(k.PLACE)
    return has_places and kind.within(k.PLACE)


def _level(kind: Kind) -> Kind | None:
    """Tiles touch tiles; places, and the pieces on them, touch places."""
    if kind.within(k.TILE):
        return k.TILE
    return k.PLACE if kind.within(k.PLACE) or kind.within(k.PIECE) else None

"""Japanese noun phrases."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import assert_never

from ....dsl.frozen import frozen_value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import dice
from ...model.kinds import Kind
from ...model.nouns import Design
from ..phrases import BuiltIn, CardName, Filled, Said, defined, ending, ends_with, separated, seq, term, words_in
from ..plan import grid_phrases, idioms
from ..plan.idioms import in_figures, without
from ..plan.speaker import Speaker
from .morphology import Attributive, Predicate, Slot, is_katakana, parts_of
from .shapes import shape, word_for

# The order of the filters that are clauses before a noun.
_ORDER = (
    m.Clockwise,
    m.Within,
    m.Where,
    m.Extreme,
    m.Holding,
    m.Through,
    m.NextTo,
    m.Away,
    m.InLine,
    m.Amid,
    m.Between,
    m.Except,
    m.NamesOf,
    m.Same,
)
_BY_LANDMARK = m.Within | m.NextTo | m.Through | m.Away | m.InLine | m.Amid | m.Except
_WORDS = m.Owned | m.Rival | m.Adjective | m.OfDesign  # the filters that are single words, or the noun itself
MAX_UNBROKEN = 8  # characters of an amount, which would otherwise run into the words before it


@frozen_value
class Argument:
    """What fills a slot."""

    text: Said
    floated: Said = ""  # a quantity, which follows を and otherwise joins the noun
    chosen: bool = False  # just named by "…を選び、", so を needs no noun again
    as_many: Said = ""  # for a number that is not a figure, what makes a quantity of it
    countable: Said = ""  # the same, if a counter can follow it as it does a figure


def _is_an_object(words: Said) -> bool:
    """Whether it is one noun and its を."""
    return re.fullmatch("[^ぁ-ん、]+を", str(words)) is not None


def _is_own_condition(part: m.Filter) -> bool:
    return isinstance(part, m.Adjective) and isinstance(part.test, m.Call) and part.test.signature.origin == "defined"


class JapaneseNouns(Speaker[Predicate]):
    has_pronouns = False

    @abstractmethod
    def predicate(self, expr: m.Expr, *, negative: bool = False) -> Predicate:
        """A condition, with its subject."""

    def all_of(self, items: Sequence[Said]) -> Said:
        return separated(word_for("join.and") if len(items) < 3 else word_for("join.comma"), items)

    def any_one_of(self, items: Sequence[Said]) -> Said:
        return (
            separated(word_for("join.or"), items)
            if len(items) < 3
            else shape("any_one_of", things=separated(word_for("join.dot"), items))
        )

    def card_name(self, design: Design) -> Said:
        return CardName(("『", str(self.design_name(design)), "』"), design.id)

    def counter(self, kind: Kind) -> str:
        own = self.words.get(self.kind_key(kind), "counter")
        if not own and self.is_a_row(kind):
            return "つ"
        return own or (self.counter(kind.parent) if kind.parent and kind.parent != k.THING else "つ")

    def counted(self, number: int, kind: Kind) -> str:
        counter = self.counter(kind)
        return str(number) + ("個" if counter == "つ" and not 0 < number < 10 else counter)

    def indefinite(self, variable: m.Variable) -> Said:
        return self.own_word(variable) or self.noun_for(variable)

    def every(self, selection: m.Selection) -> Said:
        return self.selection(selection, in_full=True)

    def filled(self, phrase: str, arguments: Mapping[str, Argument | None]) -> Said:
        """A slot with nothing to put in it goes, with its particle."""
        said: list[Said] = []
        unplaced, own_words = False, BuiltIn if self.words.has_built_in(phrase) else str
        for part in parts_of(phrase):
            if not isinstance(part, Slot):
                # Once the place of 〜にある has gone, the ある would be read as "a certain", so it goes too.
                said.append(own_words(part[2:] if unplaced and part[:2] in ("ある", "いる") and part[2:] else part))
                unplaced = False
            elif name := self.entry_in(part.name):
                said.append(name)
            elif (given := arguments.get(part.name)) is None:
                unplaced = part.particle == "に"
                if any(said) and part.particle in ("での", "への", "との"):
                    said.append("の")
            elif given.chosen and part.particle == "を":
                continue
            elif given.countable and part.counter:
                said += given.countable, part.counter, part.particle
            elif given.as_many and part.counter and self.polite and not part.particle and _is_an_object(said[-1]):
                comma = word_for("join.comma") if any(said[:-1]) and len(str(given.as_many)) > MAX_UNBROKEN else ""
                said[-1:] = comma, shape("of", owner=given.as_many), said[-1]  # パワー分のダメージを
            elif given.as_many and part.counter:
                said += given.as_many, part.particle or "だけ"
            elif part.particle in ("を", "が"):
                said += given.text, part.counter, part.particle, given.floated
            else:
                said += given.text, given.floated, part.counter, part.particle
        return Filled(tuple(filter(None, said)), phrase)

    def whose(self, owner: m.Expr) -> Said:
        return (
            ""
            if self.is_gap(owner)
            else word_for("whose.own")
            if owner == self.doer
            else shape("of", owner=self.value(owner))
        )

    def as_many(self, expr: m.Expr, counter: str = "") -> Said:
        if counter and (countable := self.countable(expr)):
            return seq(countable, counter)
        value = self.term(expr)
        if isinstance(expr, m.Ref) and not self.own_word(expr.variable):
            return value
        is_short = self.polite and not re.fullmatch(r"\d|分|値", ending(value, 1))  # 1分 is a minute
        return shape("as_many.short" if is_short else "as_many", value=value)

    def is_in_signs(self, expr: m.Expr) -> bool:
        """Whether it is a named number and a figure, which the rulebook writes as 人数＋1."""
        if not (self.polite and isinstance(expr, m.Arithmetic) and expr.operator in "+-"):
            return False
        figure, name = (expr.left, expr.right) if idioms.literal(expr.left) else (expr.right, expr.left)
        is_short = name is expr.left or (isinstance(name, m.Call) and not name.arguments)
        return isinstance(name, m.Call | m.Ref) and is_short and (idioms.literal(figure) or 0) > 0

    def countable(self, expr: m.Expr) -> Said:
        """X個, （人数＋1）枚."""
        is_letter = self.polite and isinstance(expr, m.Ref) and re.fullmatch("[A-Z]", self.own_word(expr.variable))
        return self.operand(expr) if is_letter or self.is_in_signs(expr) else ""

    def as_given(self, action: k.Signature, variable: m.Variable) -> Said:
        """攻撃するカード."""
        verb = self.filled(self.words.get(action.name, "do"), {})
        return seq(verb, self.noun_for(variable)) if verb else super().as_given(action, variable)

    def resource_counter(self, name: str) -> str:
        """Empty for a resource that is its own unit, as in 3VP."""
        return "" if self.words.get(name, "unit") else self.words.get(name, "counter") or "個"

    def unit(self, name: str) -> Said:
        return term(name, self.words.get(name, "unit"))

    def goods(self, name: str, amount: int) -> Said:
        counter, figure = self.resource_counter(name), in_figures(amount)
        return seq(self.resource(name), figure, counter) if counter else seq(figure, self.unit(name))

    def how_many(self, resource: str, amount: int) -> Said:
        return seq(in_figures(amount), self.resource_counter(resource) or self.unit(resource))

    def slots(self, call: m.Call) -> dict[str, Argument | None]:
        """The noun that a relative clause is about goes unsaid."""
        found: dict[str, Argument | None] = {}
        for parameter, given in zip(call.signature.parameters, call.arguments, strict=True):
            unsaid = self.is_gap(given) and call.signature.traits.reads != "location"
            unsaid = unsaid or (call.signature is p.BEARS and given == self.understood)
            found[parameter.name] = None if given is None or unsaid else self.argument(given)
            if isinstance(given, m.Arithmetic) and len(call.arguments) > 1 and call.signature.role == "value":
                found[parameter.name] = Argument(self.operand(given))
        return found

    def argument(self, expr: m.Expr) -> Argument:
        with self.keeping(gap=self.gap if isinstance(expr, m.Call) else None):
            if expr.type != k.NUMBER or self.figure(expr) is not None:
                return Argument(self.term(expr))
            return Argument(self.term(expr), as_many=self.as_many(expr), countable=self.countable(expr))

    def landmark(self, expr: m.Expr) -> Said:
        """A thing that others are located by."""
        return self.enclosed(self.value(expr)) if isinstance(expr, m.Selection) else self.value(expr)

    def the(self, things: m.Selection) -> Said:
        """Japanese has no "the", so it must say when only one may fit."""
        said, is_best = self.selection(things, alone=True), any(isinstance(part, m.Extreme) for part in things.filters)
        is_opponent = self.is_for_two and things.kind == k.PLAYER and [*map(type, things.filters)] == [m.Rival]
        tests = (part.test for part in things.filters if isinstance(part, m.Where))
        is_rolled = self.polite and any(self.shows_the_roll(things, test) for test in tests)
        if is_best or is_opponent or is_rolled or idioms.is_one_of_a_kind(things, self.nouns):
            return said
        return shape("only_one", thing=said, one=self.counted(1, things.kind))

    @staticmethod
    def enclosed(things: Said) -> Said:
        """Inside another noun phrase, a comma would be read as that one's."""
        return shape("quoted", words=things) if any("、" in words for words in words_in(things)) else things

    def location(self, container: m.Expr, kind: Kind) -> Said:
        """Where things are, as it stands before their noun."""
        if self.is_gap(container):
            return ""
        holder = k.member_kind(container.type)
        if isinstance(container, m.Selection) and k.overlaps(holder, kind):
            return shape("within.things", things=self.landmark(container))
        if holder.within(k.CARD) and not k.fits(container.type, k.ZONE) and not isinstance(container, m.Selection):
            return shape("within.cards", cards=self.value(container))
        if kind.within(k.PIECE) and not holder.within(k.PIECE):
            return shape("within.place", place=self.landmark(container))
        return shape(
            "within.tile" if holder.within(k.TILE) and kind != holder else "within.zone", place=self.landmark(container)
        )

    def tag_word(self, tag: m.Named) -> Attributive:
        return Attributive(self.tag_adjective(tag) or shape("of", owner=self.thing(tag.thing)))

    def adjective(self, test: m.Expr, kind: Kind) -> Attributive:
        if tag := idioms.adjective_tag(test):
            return self.tag_word(tag)
        assert isinstance(test, m.Call)
        signature = test.signature
        if signature is p.BEARS and test.arguments[1]:
            return Attributive(shape("bearing", moment=self.value(test.arguments[1])))
        if signature is p.SPARE_PIECE and (store := self.words.get(kind.name, "spare")):
            return Attributive(shape("of", owner=store))
        is_reworded = self.words.own["words"][signature.name]
        if signature is p.EMPTY_PLACE and not is_katakana(self.noun(kind)) and not is_reworded:
            return Attributive(self.words.need(p.EMPTY_TILE.name))  # 空きマス is a word, but 空き谷 is not
        return Attributive(self.adjective_for(signature))

    def relative(self, selection: m.Selection, part: m.Filter, alone: bool) -> Said:
        """A filter that is a clause before the noun."""
        match part:
            case m.Within():
                return self.location(part.container, selection.kind)
            case m.NextTo(neighbour=m.Ref(variable=variable)) if variable in (self.beside, self.gap):
                return word_for("adjacent")
            case m.NextTo():
                return shape("next_to", landmark=self.landmark(part.neighbour))
            case m.Through():
                return shape("through", landmark=self.landmark(part.place))
            case m.Away() | m.InLine() | m.Amid():
                with self.keeping(gap=None):
                    return grid_phrases.narrowing(self, part, self.landmark, self.selection)
            case m.NamesOf():
                return shape("of", owner=self.value(part.cards))
            case m.Same():
                return self.words.phrase("same.shared", name=self.name(part.measure.signature))
            case m.Clockwise():
                return shape("clockwise", first=self.value(part.first))
            case m.Holding():
                return shape("holding", pieces=self.enclosed(self.selection(part.pieces)))
            case m.Except() if part.excluded == self.doer:
                return word_for("except.oneself")
            case m.Except():
                with self.as_in_tests(selection, part):
                    return shape(
                        "except", excluded=self.landmark(idioms.excepted_tag(selection, part) or part.excluded)
                    )
            case m.Between():
                return shape("between", low=self.operand(part.low), high=self.operand(part.high))
            case m.Where() if found := idioms.tag_match(selection, part):
                field, other, same = found
                with self.keeping(polite=False):  # which says whose it is, since the cards are not theirs yet
                    other, name = self.value(other), self.name(field)
                return shape("same_as", other=other, name=name) if same else shape("of", owner=other)
            case m.Where() if self.polite and self.shows_the_roll(selection, part.test):
                return word_for("rolled")
            case m.Where() | m.Extreme():
                with self.using(gap=selection.variable):
                    self.mention(selection.variable)
                    if isinstance(part, m.Where):
                        test = part.test
                        # An opening that is not about the noun would be read as a test of its own, before it.
                        is_loose = isinstance(test, m.Logic) and not q.mentions(test.parts[0], selection.variable)
                        said = self.predicate(m.Logic("and", (test,)) if is_loose else test)
                        is_face = isinstance(part.test, m.Compare) and self.is_gap(dice.shower(part.test.left))
                        is_bound = self.polite and isinstance(test, m.Compare) and test.operator != "is"
                        if (is_face or is_bound) and said.ending == "copula":
                            return said.stem if ends_with(said.stem, "同じ") else shape("of", owner=said.stem)
                        return said.simple_past if isinstance(part.test, m.Happened) else said.plain
                    most = self.words.need(idioms.degree_key("highest" if part.highest else "lowest", part.measure))
                    name = self.name(part.measure.signature)
                    if part.untied:
                        return self.words.phrase("highest.untied", name=name, most=most, noun=self.noun(selection.kind))
                    return shape("best", name=name, most=self.outright(part, most) if alone else most)
            case m.Owned() | m.Rival() | m.Adjective() | m.OfDesign():
                raise AssertionError("it is a word, and no clause")
            case _:
                assert_never(part)

    def shows_the_roll(self, things: m.Selection, test: m.Expr) -> bool:
        """Whether the test is that your roll of the only die is among the only numbers that are listed on them."""
        match test:
            case m.Matches(m.Call(subject=m.You()) as roll, m.Selection(filters=(m.Within(m.Call() as listed),))):
                alike = [one.name for one in self.nouns.fields if one.result == listed.type]
                is_only = len(self.nouns.dice) == 1 and alike == [listed.signature.name] and not self.doer
                return roll.signature.origin == "die" and is_only and listed.arguments == (m.Ref(things.variable),)
            case _:
                return False

    def selection(
        self,
        selection: m.Selection,
        *,
        counting: bool = False,
        omit: m.Filter | None = None,
        noun: str = "",
        each: bool = False,
        alone: bool = False,
        in_full: bool = False,
    ) -> Said:
        """With `alone`, it has to be the only one. With `in_full`, a zone does not stand for its cards."""
        if found := self.unfolded(selection, self.selection):
            said = self.selection(
                found[0], counting=counting, omit=omit, noun=noun, each=each, alone=alone, in_full=in_full
            )
            return defined(found[2], said) if found[1] and found[2] else said + found[1]
        source = idioms.only_source(selection) if omit is None else None
        if source and (not k.fits(source.type, k.ZONE) or (self.names_its_cards(source) and not in_full)):
            return seq(self.value(source), word_for("respectively") if each else "")
        best = next((part for part in selection.filters if isinstance(part, m.Extreme)), None)
        if alone and (end := idioms.end_of_group(selection, self.nouns)):
            among = self.selection(without(selection, end), omit=omit, noun=noun)
            return shape("among.end", among=among, end=self.end_word(end), noun=noun or self.noun(selection.kind))
        if best and any(
            best.untied
            or isinstance(part, m.Where | m.Except)
            or idioms.holds_a_noun(part)
            or (alone and _is_own_condition(part))
            for part in selection.filters
            if part is not best
        ):
            others = without(selection, best)
            if len(others.filters) == 1 and isinstance(inner := others.filters[0], m.Within):
                others = inner.container if isinstance(inner.container, m.Selection) else others
            among = self.selection(others, counting=counting, omit=omit, noun=noun)
            best_of_them = self.selection(replace(selection, filters=(best,)), noun=noun, each=each, alone=alone)
            return shape("among", among=among, things=best_of_them)
        kind, filters = selection.kind, [part for part in selection.filters if part is not omit]
        head = plain_noun = noun or self.noun(kind)
        for part in filters[:]:
            if tags := idioms.either_tag(selection, part):
                if len(tags) > 2 and not any(map(self.tag_adjective, tags)):
                    head = shape("of_any_tag", tags=self.any_one_of([self.thing(tag.thing) for tag in tags]), noun=head)
                else:
                    head = separated(word_for("join.or"), (self.tag_word(tag).text + head for tag in tags))
                filters.remove(part)
            elif idioms.is_top_of_own_zone(selection, part):
                head = self.words.need("except.top") + head
                filters.remove(part)
        parts = sorted((one for one in filters if not isinstance(one, _WORDS)), key=lambda one: _ORDER.index(type(one)))
        # A clause before "マスに隣接する" would be read as being about that first マス.
        located = (one for one in parts[1:] if isinstance(one, _BY_LANDMARK) and idioms.holds_a_noun(one))
        if later := [part for part in located if not idioms.excepted_tag(selection, part)]:
            others = tuple(part for part in parts if part is not later[-1])
            if isinstance(later[-1], m.Except) and all(isinstance(part, m.Within) for part in others):
                others = (later[-1],)  # where they are comes before which are left out
            among = self.selection(without(selection, *others), counting=counting, omit=omit, noun=plain_noun)
            rest = self.selection(replace(selection, filters=others), noun=plain_noun, each=each, alone=alone)
            return shape("among", among=among, things=rest)
        # So would one before "コマの持ち主の".
        if parts and (
            owner := next((one for one in filters if isinstance(one, m.Owned) and idioms.holds_a_noun(one)), None)
        ):
            among = self.selection(without(selection, owner), counting=counting, omit=omit, noun=plain_noun)
            theirs = self.selection(replace(selection, filters=(owner,)), noun=plain_noun, each=each, alone=alone)
            return shape("among", among=among, things=theirs)
        clauses = [clause for part in parts if (clause := self.relative(selection, part, alone))]
        if counting and self.counts_remaining(selection):
            clauses.append(self.words.need("eliminated.not"))
        if counting and self.is_in_world(selection):
            clauses.insert(0, shape("within.place", place=self.words.phrase("world")))
        if counting and self.is_anywhere(selection):
            clauses.insert(0, word_for("anywhere"))
        words: list[tuple[float, Said]] = (
            [(2.5, word_for("each"))] if each else []
        )  # each with its rank, as an attributive has
        for part in filters:
            if isinstance(part, m.Owned):
                words.append((1, self.whose(part.owner)))
            elif isinstance(part, m.Rival) and self.is_your_opponents(selection, part):
                words.append((1, shape("of", owner=self.words.phrase("rival.only"))))
            elif isinstance(part, m.Rival):
                other = (
                    word_for("other")
                    if isinstance(part.of, m.You) and not self.doer
                    else shape("except", excluded=self.value(part.of))
                )
                words.append((1, other if kind == k.PLAYER else shape("rivals", other=other)))
            elif isinstance(part, m.Adjective):
                word = self.adjective(part.test, kind)
                if word.is_clause and any(isinstance(other, m.Where | m.Holding) for other in filters):
                    clauses.append(word.text)
                else:
                    words.append((word.rank, word.text))
            elif isinstance(part, m.OfDesign):
                head = self.card_name(part.design)
        if selection.variable in dice.written_without_owner(self.model):
            head += self.words.need("dice.anyones")
        return (
            separated(word_for("join.comma"), clauses)
            + seq(*(text for _, text in sorted(words, key=lambda word: word[0])))
            + head
        )

    def names_its_cards(self, zone: m.Expr) -> bool:
        """手札 and 捨て札 are the cards themselves, but 市場 is only where they lie."""
        return isinstance(zone, m.Call) and self.name(zone.signature).endswith(("札", "カード"))

    def is_stock(self, pick: m.Pick) -> bool:
        return idioms.are_alike(pick.selection) and pick.quantity in ("one", "exactly")

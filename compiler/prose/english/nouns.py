"""English noun phrases."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import dice
from ...model.kinds import Kind
from ...model.primitives import BEARS
from ..phrases import (
    BuiltIn,
    Filled,
    Said,
    defined,
    respelt,
    seq,
    stripped,
    text_of,
    with_first_word,
    without_start,
)
from ..plan import grid_phrases, idioms
from ..plan.idioms import in_figures, resource_of
from ..plan.speaker import Speaker, verbatim
from ..words.lexicon import SLOT, filled
from . import narrowings
from .morphology import Predicate, Slot, in_running_text, is_letter, listed, parts_of, spaced, with_article, with_s
from .noun_forms import Argument, Noun
from .shapes import shape, word_for

MAX_BEFORE_ZONE = 7  # nodes of a test, after which "from your hand" would be lost
_COUNTERS = ("token", "marker", "counter", "cube", "disc", "chip", "tile")
# The order of the filters that follow a noun.
_ORDER = (
    m.Between,
    m.Same,
    m.Owned,
    m.Within,
    m.NextTo,
    m.Away,
    m.InLine,
    m.Amid,
    m.Through,
    m.Holding,
    m.Except,
    m.Where,
    m.Extreme,
    m.Clockwise,
    m.NamesOf,
)


class EnglishNouns(Speaker[Predicate]):
    space = text_of(seq(" "))

    def statement(self, expr: m.Expr) -> Said:
        return self.fact(expr, "plain")

    @abstractmethod
    def relative(self, expr: m.Expr) -> Said:
        """A condition as it follows the noun that it is about."""

    def all_of(self, items: Sequence[Said]) -> Said:
        return listed(items)

    def any_one_of(self, items: Sequence[Said]) -> Said:
        return listed(items, "or")

    def definite(self, word: str) -> Said:
        return word if is_letter(word) else shape("the", words=word)

    def finished(self, text: Said) -> str:
        return text_of(with_first_word(text, lambda word: word[:1].upper() + word[1:]))

    def action_name(self, action: str) -> str:
        return in_running_text(super().action_name(action))

    def measure_name(self, signature: k.Signature) -> str:
        if q.is_counter(signature):
            return text_of(shape("number_of", counters=self.counters(signature.name)))
        return self.resource(signature.name) if signature.origin == "resource" else self.name(signature)

    def several(self, key: str, name: str, *, countable: bool = True) -> str:
        """A state may be called "damage" or "poisoned", and any name may be a plural already."""
        if own := self.words.get(key, "plural"):
            return respelt(name, own)
        last = name.rpartition(" ")[2].lower()
        if last == "die":
            return respelt(name, name[:-1] + "ce")
        is_plural = last == "dice" or (last.endswith("s") and not last.endswith("ss"))
        return with_s(name) if not is_plural and (countable or last in _COUNTERS) else name

    def noun(self, kind: Kind, *, plural: bool = False) -> str:
        if isinstance(kind, idioms.Kinds):
            return self.nouns_of(kind, plural=plural)
        name = super().noun(kind)
        if plural and dice.is_die(kind):
            return self.several(self.kind_key(kind), name)
        return respelt(name, self.words.get(self.kind_key(kind), "plural") or with_s(name)) if plural else name

    def indefinite(self, variable: m.Variable) -> Said:
        word = self.own_word(variable)
        if isinstance(variable.type, k.Many) and not variable.type.zone:
            return shape("the", words=word) if word else self.noun(variable.type.kind, plural=True)
        noun = self.noun_for(variable)
        if variable in self.called and str(self.called[variable]) == str(
            given := self.words.phrase("that.given", noun=noun)
        ):
            return with_article(without_start(given, "the "))
        return word if is_letter(word) else with_article(word or noun)

    def every(self, selection: m.Selection) -> Said:
        return self.selection(selection).every

    def filled(self, phrase: str, arguments: Mapping[str, Argument | None]) -> Said:
        """A slot with nothing to put in it goes, with its preposition."""
        said: list[Said] = []
        own_words = BuiltIn if self.words.has_built_in(phrase) else str
        for part in parts_of(phrase):
            if not isinstance(part, Slot):
                said.append(own_words(part))
            elif name := self.entry_in(part.name):
                said += " ", name
            elif given := arguments.get(part.name):
                words = given.text
                if part.noun and given.figure is None and not is_letter(str(words)):
                    words = shape("equal_to", things=own_words(with_s(part.noun)), value=words)
                elif part.noun:
                    words = spaced(words, own_words(part.noun if given.figure == 1 else with_s(part.noun)))
                said += word_for("each_anew") if given.each else " ", spaced(part.preposition, words)
            elif part.noun:
                said += " ", own_words(with_s(part.noun))
        return stripped(Filled(tuple(filter(None, said)), phrase))

    def whose(self, owner: m.Expr) -> Said:
        if isinstance(owner, m.You):
            return word_for("your")
        if self.is_gap(owner) or owner == self.doer or (self.is_in_focus(owner) and k.fits(owner.type, k.ACTOR)):
            return word_for("their")
        return shape("whose", owner=self.value(owner))

    def with_verb(self, subject: m.Expr, verb: str) -> Said:
        if isinstance(subject, m.You) or subject == self.doer or self.is_gap(subject):
            return seq("you" if isinstance(subject, m.You) else "they", " ", verb)
        return seq(self.value(subject), " ", Predicate(verb, "").third_person)

    def is_brief(self, owner: m.Expr) -> bool:
        """Whether a possessive can be made of it."""
        if isinstance(owner, m.Call) and self.key_for(owner.signature) != owner.signature.name:
            return owner == self.doer
        if isinstance(owner, m.Call):
            return all(isinstance(one, m.You | m.Ref) for one in owner.arguments) and len(owner.arguments) < 2
        return not isinstance(owner, m.Selection | m.Measure | m.Cases)

    def is_countable(self, resource: str) -> bool:
        return bool(self.words.get(resource, "plural"))

    def resource(self, name: str, amount: int | None = None) -> str:
        """Resources are mass nouns, unless the words give a plural."""
        singular = super().resource(name)
        is_done = amount == 1 or name in self.renamed
        return singular if is_done else respelt(singular, self.words.get(name, "plural") or singular)

    def counters(self, name: str, amount: int | None = None) -> str:
        singular = self.name(self.nouns.states[name].signature)
        return singular if amount == 1 else self.several(name, singular)

    def goods(self, name: str, amount: int) -> Said:
        return seq(in_figures(amount), " ", self.resource(name, amount))

    def argument(self, expr: m.Expr) -> Argument:
        if isinstance(expr, m.Selection) and dice.is_die(expr.kind):
            things = self.selection(expr)
            return Argument(
                things.all if things.owner or things.group or things.rival else shape("the", words=things.all)
            )
        return Argument(self.term(expr) if isinstance(expr, m.Arithmetic) else self.value(expr), self.figure(expr))

    def slots(self, call: m.Call) -> dict[str, Argument | None]:
        pairs = zip(call.signature.parameters, call.arguments, strict=True)
        found = {parameter.name: given and self.argument(given) for parameter, given in pairs}
        is_it = call.signature is BEARS and call.arguments[0] == self.understood and self.gap is None
        return found | {"card": Argument(word_for("it"))} if is_it else found

    def tag_word(self, tag: m.Named) -> Said:
        return self.tag_adjective(tag) or self.thing(tag.thing)

    def adjective(self, test: m.Expr) -> Said:
        if tag := idioms.adjective_tag(test):
            return self.tag_word(tag)
        assert isinstance(test, m.Call)
        if test.signature is BEARS and test.arguments[1]:
            return self.value(test.arguments[1])
        return self.adjective_for(test.signature)

    def location(self, container: m.Expr, kind: Kind, *, taking: bool = False) -> Said:
        holder = k.member_kind(container.type)
        if isinstance(container.type, k.Many) and container.type.zone:
            return shape("within.from" if taking else "within.in", place=self.value(container))
        if k.common(holder, kind):
            things = self.selection(container).all if isinstance(container, m.Selection) else self.value(container)
            return shape("within.among", things=things)
        if own := holder.within(k.PLACE) and self.words.get(self.kind_key(holder), "phrase"):
            return filled(own, own, dict.fromkeys(SLOT.findall(own), self.value(container)), built_in=False)
        return shape("within.on" if holder.within(k.PLACE) else "within.in", place=self.value(container))

    def postmodifier(
        self, selection: m.Selection, part: m.Filter, *, taking: bool = False, alone: bool = False
    ) -> Said:
        match part:
            case m.Within():
                return self.location(part.container, selection.kind, taking=taking)
            case m.NextTo():
                return shape("next_to", landmark=self.value(part.neighbour))
            case m.Through():
                return shape("through", landmark=self.value(part.place))
            case m.Away() | m.InLine() | m.Amid():
                return grid_phrases.narrowing(self, part, self.value, lambda run: self.selection(run).all)
            case m.NamesOf():
                return shape("of", words=self.value(part.cards))
            case m.Same():
                return self.words.phrase("same.shared", name=self.name(part.measure.signature))
            case m.Clockwise():
                return shape("clockwise", first=self.value(part.first))
            case m.Holding():
                pieces = self.selection(part.pieces)
                if pieces.owner in ("your", "their"):
                    return shape("holding.yours" if pieces.owner == "your" else "holding.theirs", piece=pieces.a)
                return shape("holding.rivals", piece=pieces.a) if pieces.rival else shape("with", words=pieces.one)
            case m.Except(excluded=excluded):
                if excluded == self.doer:
                    return word_for("except.themselves")
                if (owner := idioms.only_owner(excluded, selection.kind)) and (whose := self.whose(owner)):
                    return shape("except.pronoun" if whose in ("your", "their") else "except.owner", whose=whose)
                if isinstance(excluded, m.Selection):
                    return shape("except", excluded=self.selection(excluded).all)
                from_all = selection.kind.within(k.TAG) or (selection.kind.within(k.ACTOR) and not taking)
                if idioms.is_top_of_own_zone(selection, part):
                    return self.words.need("except.top")
                with self.as_in_tests(selection, part):
                    return shape("except" if from_all else "other_than", excluded=self.value(excluded))
            case m.Owned():
                return shape("belonging_to", owner=self.value(part.owner))
            case m.Between():
                return shape("between", low=self.operand(part.low), high=self.operand(part.high))
            case m.Extreme():
                best = self.superlative(part, alone)
                if not any(isinstance(other, m.Where | m.Holding) for other in selection.filters):
                    return shape("with", words=best)
                return shape("best.who" if selection.kind.within(k.ACTOR) else "best.that", best=best)
            case m.Where() if found := idioms.tag_match(selection, part):
                field, other, same = found
                return (
                    shape("same_as", name=self.name(field), other=self.value(other))
                    if same
                    else shape("of", words=self.value(other))
                )
            case m.Where():
                # In a clause about a player, "their" is that player's, and not that of whoever takes the step.
                is_hidden = self.doer and selection.kind.within(k.ACTOR)
                with self.using(gap=selection.variable, doer=m.Constant(k.NOTHING, 0) if is_hidden else self.doer):
                    self.mention(selection.variable)
                    return self.relative(part.test)
            case m.Rival() | m.OfDesign() | m.Adjective():
                raise AssertionError("it stands before the noun")
            case _:
                assert_never(part)

    def to_be_named(self, cards: m.Selection) -> Said:
        """What is left out is a name too: "a card other than Rope"."""

        def by_name(part: m.Filter) -> m.Filter:
            match part:
                case m.Except(excluded=m.Selection(filters=(m.OfDesign(design=design),))):
                    return m.Except(verbatim(self.card_name(design)))
                case _:
                    return part

        return self.value(m.Selection(cards.variable, tuple(map(by_name, cards.filters))))

    def superlative(self, extreme: m.Extreme, alone: bool) -> Said:
        best = "highest" if extreme.highest else "lowest"
        if resource := resource_of(extreme.measure):
            best = "most" if extreme.highest else "fewest" if self.is_countable(resource) else "least"
        most = shape("best", most=best, name=self.measure_name(extreme.measure.signature))
        if lying := idioms.counters_in(extreme.measure):
            most = shape("best.most" if extreme.highest else "best.fewest", counters=self.counters(lying[0]))
        if extreme.untied:
            return self.words.phrase("highest.untied", most=most)
        return self.outright(extreme, most) if alone else most

    def selection(
        self,
        selection: m.Selection,
        *,
        counting: bool = False,
        taking: bool = False,
        alone: bool = False,
        noun: str = "",
    ) -> Noun:
        """With `taking`, one is being chosen or taken out; with `alone`, it has to be the only one."""
        if found := self.unfolded(selection, lambda bare: self.selection(bare).singular):
            said = self.selection(found[0], counting=counting, taking=taking, alone=alone, noun=noun)
            if found[1] and found[2] and not said.after:
                return replace(said, singular=defined(found[2], said.singular), plural=defined(found[2], said.plural))
            after, several = (spaced(one, found[1]) for one in (said.after, said.after_plural or said.after))
            return replace(said, after=after, after_plural=several)
        kind = selection.kind
        singular, plural = (noun, with_s(noun)) if noun else (self.noun(kind), self.noun(kind, plural=True))
        if counting and kind.within(k.TAG) and not self.is_a_row(kind):
            singular, plural = shape("sort", noun=singular), shape("sorts", noun=singular)
        before: list[Said] = (
            [self.words.need("eliminated.not")] if counting and self.counts_remaining(selection) else []
        )
        owner, rival, following, excepted = "", False, list[m.Filter](), list[m.Filter]()
        end = idioms.end_of_group(selection, self.nouns) if alone else None
        for part in selection.filters:
            if end and part is end:
                before.insert(0, self.end_word(end))
            elif tags := idioms.either_tag(selection, part):
                before.append(listed([self.tag_word(tag) for tag in tags], "or"))
            elif tag := idioms.excepted_tag(selection, part):
                before.append(shape("non", tag=self.tag_word(tag)))
            elif isinstance(part, m.OfDesign) and alone and idioms.is_one_of_a_kind(selection, self.nouns):
                singular = without_start(without_start(self.card_name(part.design), "The "), "the ")
            elif isinstance(part, m.NextTo) and self.beside and part.neighbour == m.Ref(self.beside):
                before.insert(0, word_for("adjacent"))
            elif isinstance(part, m.Adjective):
                before.append(self.adjective(part.test))
            elif isinstance(part, m.Owned) and (self.is_brief(part.owner) or part.owner == self.doer):
                owner = self.whose(part.owner)
            elif isinstance(part, m.Rival) and self.is_your_opponents(selection, part):
                owner = shape("whose", owner=self.words.phrase("rival.only"))
            elif isinstance(part, m.Rival) and isinstance(part.of, m.You) and not self.doer:
                rival = True
            elif isinstance(part, m.Rival) and kind.within(k.CARD):  # one that is "not yours" may be nobody's
                others = m.Selection(m.Variable(k.PLAYER.name, k.PLAYER), (m.Except(part.of),))
                following.append(m.Owned(others))
            elif isinstance(part, m.Rival):
                theirs = part.of if kind == k.PLAYER else m.Selection(selection.variable, (m.Owned(part.of),))
                excepted.append(m.Except(theirs))
            elif isinstance(part, m.OfDesign):
                singular, plural = (spaced(self.card_name(part.design), one) for one in (singular, plural))
            else:
                following.append(part)
        parts = sorted((*following, *excepted), key=lambda part: _ORDER.index(type(part)))
        tests = (one for one in parts if isinstance(one, m.Where) and not idioms.tag_match(selection, one))
        is_long = self.polite and any(len(m.walk(one)) > MAX_BEFORE_ZONE for one in tests)
        if taking and kind.within(k.CARD) and not is_long:
            # The zone goes last, so that what describes the card cannot be taken to describe the zone.
            parts.sort(key=lambda part: isinstance(part, m.Within))
        parts.sort(key=lambda part: not idioms.tag_match(selection, part))
        phrases = [(part, self.postmodifier(selection, part, taking=taking, alone=alone)) for part in parts]
        after = narrowings.joined(phrases, kind)
        if counting and self.is_in_world(selection):
            is_board = self.nouns.grid and not self.words.own["words"]["world"]
            after.insert(0, word_for("on_board") if is_board else shape("in_world", world=self.words.phrase("world")))
        if counting and self.is_anywhere(selection):
            after.append(word_for("anywhere"))
        if selection.variable in dice.written_without_owner(self.model):
            after.insert(0, self.words.need("dice.anyones"))
        is_rival = rival and kind == k.PLAYER
        source = idioms.only_source(selection)
        is_list = (isinstance(source, m.Ref) and source.type != k.ZONE) or q.is_rest(source)
        group = self.value(source) if source and is_list else ""
        singular, plural = spaced(*before, singular), spaced(*before, plural)
        of_rival, takes_any = rival and not is_rival, kind.within(k.TAG)
        several = spaced(*map(narrowings.of_several, after))
        return Noun(singular, plural, spaced(*after), owner, of_rival, is_rival, takes_any, group, several)

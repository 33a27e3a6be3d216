"""What every language must be able to say."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from ....dsl.frozen import frozen_value
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.flow_of_play import in_the_rules
from ...model.analysis.seat_order import order_is_moot
from ...model.kinds import Kind, Signature
from ..phrases import Said, defined, defining, separated, seq, term, text_of, without_end
from .idioms import is_round_number, literal, only_described, resource_of, subject_of_test
from .speech.glosses import Gloss
from .speech.mentions import YOU
from .speech.own_phrases import OwnPhrases

Mood = Literal["must", "may", "report"]
FactForm = Literal["if", "plain", "statement", "until", "whenever"]

OFTEN = 5  # times that a thing would be said, for it to be said just once

Predicate = TypeVar("Predicate")


@frozen_value
class Clause(Generic[Predicate]):
    """Who does what, with the verb not yet inflected."""

    subject: Said
    who: object  # YOU; None when it does not matter who; otherwise whoever `subject` names
    predicate: Predicate
    is_same_deed: bool = False  # as the clause before it, and not one more thing to do


@frozen_value
class Verbatim(m.Node):
    """An expression that is already in words, such as the name of an actual card in the log."""

    text: Said
    type: k.Type = k.THING


def verbatim(text: Said, type: k.Type = k.THING) -> Any:
    """Typed loosely, since the model's expressions know nothing of words."""
    return Verbatim(text, type)


# The things, the brackets, and the term's name if its meaning has the very same words, so that brackets add nothing.
Unfolded = tuple[m.Selection, Said, str]


class Speaker(OwnPhrases, Generic[Predicate]):
    you: str  # as the subject of a clause
    purpose_takes_subject = False  # "to do so" is read as the aim of whoever is named next
    has_pronouns = True  # or else it leaves out a subject, which is plain in fewer places than "it" is
    space = text_of(seq())  # between sentences, and joins them with their marks

    def counts_remaining(self, selection: m.Selection) -> bool:
        """Whether counting these players should say that eliminated ones are left out."""
        is_plain = selection.kind == k.PLAYER and all(isinstance(part, m.Rival) for part in selection.filters)
        return is_plain and bool(in_the_rules(self.model) & {p.ELIMINATE, p.GO_OUT})

    def period_counted_by(self, number: m.Expr) -> str:
        """ "Round" for the round number, and "phase" for a "phase number" that only counts the turns of a loop."""
        if is_round_number(number):
            return self.words.need("round.name")
        if not (self.polite and isinstance(number, m.Call) and number.signature.origin == "state"):
            return ""
        name, ending = self.words.get(number.signature.name), self.words.get("counter.ending")
        is_tables = not (number.arguments or number.signature.personal)
        if not (is_tables and ending and name.endswith(ending)):
            return ""
        nodes = m.walk(q.all_rules(self.model))
        loops = (one for one in nodes if isinstance(one, m.ForEach) and one.selection.kind == k.NUMBER)
        counters = {m.Ref(one.selection.variable) for one in loops}
        changes = [one for one in nodes if isinstance(one, m.Assign) and one.target.signature == number.signature]
        is_counter = len(changes) == 1 and changes[0].operator == "set" and changes[0].value in counters
        return name.removesuffix(ending).strip() if is_counter else ""

    def is_in_world(self, selection: m.Selection) -> bool:
        """Whether counting these pieces should say that spare ones are left out."""
        placed = any(
            isinstance(part, m.Within | m.NextTo | m.OnGrid | m.Where | m.Adjective) for part in selection.filters
        )
        return selection.kind.within(k.PIECE) and not placed and self.says_where

    def is_anywhere(self, cards: m.Selection) -> bool:
        """Whether they may lie anywhere, though a card's reader would think only of those in play."""
        live = [one for one in self.nouns.zones.values() if one.live and not one.single]
        if self.polite or len(live) != 1 or not cards.kind.within(k.CARD):
            return False
        tests = m.walk(tuple(one for one in cards.filters if isinstance(one, m.Adjective | m.Where)))
        is_placed = any(isinstance(one, m.Within) for one in (*cards.filters, *tests))
        return not is_placed and all(one.signature.origin == "field" for one in tests if isinstance(one, m.Call))

    def gloss_of(self, call: object) -> Gloss | None:
        """If this is the use of a term at which it is explained."""
        if isinstance(call, m.Call) and (gloss := self.glosses.get(call.signature.name)) and gloss.span == call.span:
            gloss.is_said = True
            return gloss
        return None

    def is_asked_again(self, call: m.Call) -> bool:
        """Whether it asks if a thing still is as it had to be when it was chosen, for which the book has no term."""
        return (gloss := self.glosses.get(call.signature.name)) is not None and call.span in gloss.again

    def is_the_pair(self, *things: m.Expr | None) -> bool:
        """Whether these are the two things that a list of tests is about, which need not be named again."""
        pair = {*map(m.Ref, self.listed.variables)} if self.listed and self.gap is None else set[m.Ref]()
        return len(things) == len(pair) == 2 and {*things} == pair

    def in_common(self, test: m.Compare) -> tuple[m.Call, m.Expr, m.Expr] | None:
        """In the rulebook, one thing's level being another's is "they have the same level"."""
        match test.operator, test.left, test.right:
            case "is", m.Call(arguments=(m.Ref() as first,)) as own, m.Call(arguments=(m.Ref() as second,)) as other:
                signature = own.signature
                is_plain = signature.traits.reads == "location" or (
                    signature.origin == "field" and not self.words.get(signature.name, "phrase")
                )
                is_same = signature is other.signature and first != second and self.gap is None
                return (own, first, second) if self.polite and is_plain and is_same else None
            case _:
                return None

    def unfolded(self, things: m.Selection, say: Callable[[m.Selection], Said]) -> Unfolded | None:
        """With the meaning of an adjective in its place, and the brackets that follow it, which `say` fills."""
        for part in things.filters if self.glosses else ():
            if (
                isinstance(part, m.Adjective)
                and isinstance(call := part.test, m.Call)
                and (gloss := self.gloss_of(call))
            ):
                thing = gloss.definition.variables[0]
                if gloss.needs:
                    gloss.is_said, self.footnotes = False, [gloss]
                own = replace(call, arguments=(m.Ref(thing),))
                bare = m.Selection(thing, (m.Adjective(own),))
                with self.using(glosses={}):
                    word = defined(call.signature.name, say(bare))
                    is_same = str(say(bare)) == str(say(m.Selection(thing, gloss.filters(own))))
                filters = (new for one in things.filters for new in (gloss.filters(call) if one is part else (one,)))
                brackets = self.words.phrase("gloss.term", term=word) if gloss.is_named else ""
                return replace(things, filters=tuple(filters)), brackets, call.signature.name if is_same else ""
        return None

    def footnote(self) -> str:
        """The rest of the meaning of a term that has just been explained: you must have what the choice uses up."""
        if not self.footnotes:
            return ""
        gloss, words = self.footnotes.pop(), self.words
        gloss.is_said, signature = True, gloss.definition.signature
        things = separated(words.say("gloss.needs.or"), (term(one, words.need(one)) for one in gloss.needs))
        names = {"name": self.name(signature), "adjective": self.adjective_for(signature)}
        key = "gloss.needs.named" if gloss.is_named else "gloss.needs"
        noun = self.noun_for(gloss.definition.variables[0])
        return self.finished(words.phrase(key, things=things, noun=noun, **names))

    def priced(self, call: m.Call) -> m.Call:
        """A payment of a term that is one figure with an exception: "pay the toll (2 coins, or 3 if …)"."""
        match call.arguments if call.signature is p.PAY else ():
            case (m.Goods(items=((name, m.Call() as price),)),) if gloss := self.gloss_of(price):
                meaning = gloss.meaning(price)
            case _:
                return call
        if not isinstance(meaning, m.Cases):
            return call
        (test, outcome), usual = meaning.cases[0], literal(meaning.otherwise)
        if not usual or (other := literal(outcome)) is None:
            return call
        with self.keeping(glosses={}):
            things = [one.variable for one in price.arguments if isinstance(one, m.Ref)]
            is_in_test = len(price.arguments) == len(things) == 1 and q.mentions(test, things[0])
            if (
                is_in_test
                and not only_described(test, things[0])
                and isinstance(price.subject, m.You)
                and not self.doer
            ):
                word = self.definite(defined(price.signature.name, self.name(price.signature)))  # the test names it
            else:
                word = defining(text_of(self.value(price)), price.signature.name)
            value = self.how_many(name, other) if other else self.words.phrase("gloss.price.none")
            facts = self.exception(price, test)
        said = self.words.phrase("gloss.price", term=word, usual=self.goods(name, usual), value=value, **facts)
        return replace(call, arguments=(verbatim(said, k.GOODS),))

    def how_many(self, resource: str, amount: int) -> Said:
        """An amount of a resource that has just been named."""
        return str(amount)

    def exception(self, call: m.Call, test: m.Expr) -> dict[str, Said]:
        """The slots for a test in the brackets after a value, where a pronoun can stand for its one thing."""
        about = call.arguments[0] if len(call.arguments) == 1 else None
        is_understood = self.has_pronouns and isinstance(about, m.Ref) and only_described(test, about.variable)
        with self.keeping(gap=about.variable if is_understood and isinstance(about, m.Ref) else None):
            return {"lead": without_end(self.fact(test, "if"), "、"), "fact": self.fact(test, "plain")}

    def glossed(self, call: m.Call, gloss: Gloss) -> Said:
        """A value with its meaning. Of one that goes by cases, it is the meaning that is in brackets."""
        meaning, name, say = gloss.meaning(call), call.signature.name, self.words.phrase
        with self.keeping(glosses={}):
            if isinstance(meaning, m.Cases):
                (test, outcome), word = meaning.cases[0], defining(text_of(self.value(call)), name)
                facts = self.exception(call, test)
                return say(
                    "gloss.cases", term=word, value=self.value(outcome), usual=self.value(meaning.otherwise), **facts
                )
            if not gloss.is_named:
                return self.value(meaning)
            if isinstance(meaning, m.Arithmetic) and m.Constant in (type(meaning.left), type(meaning.right)):
                # After "2 + its bonus", the term would seem to be for the bonus alone.
                return say("gloss.sum", term=defining(text_of(self.value(call)), name), meaning=self.value(meaning))
            word = defined(name, self.measure_name(call.signature))
            return say("gloss.value", meaning=self.value(meaning), term=word)

    def end_word(self, extreme: m.Extreme) -> str:
        """An end of a group on the grid: "leftmost"."""
        return self.words.need(f"{extreme.measure.signature.name}.{'highest' if extreme.highest else 'lowest'}")

    def outright(self, extreme: m.Extreme, most: Said) -> Said:
        """ "The highest" where a tie means that nobody has it. A game that can have no tie may reword this."""
        return self.words.phrase("highest.alone" if extreme.highest else "lowest.alone", most=most)

    def is_only_rival(self, pick: m.Pick) -> bool:
        """In a game for two, there is no choice of another player."""
        rivals = pick.selection.kind == k.PLAYER and pick.selection.filters == (m.Rival(m.You(self.nouns.actor)),)
        return rivals and pick.quantity == "one" and self.nouns.max_players == 2

    @property
    def is_for_two(self) -> bool:
        return self.nouns.max_players == 2 and not self.nouns.ranges[k.CHARACTER]

    def is_your_opponents(self, things: m.Selection, part: m.Rival) -> bool:
        """In a game for two, another player's things can only be your opponent's."""
        is_plain = things.kind != k.PLAYER and not any(isinstance(one, m.Owned) for one in things.filters)
        return self.is_for_two and is_plain and isinstance(part.of, m.You) and not self.doer

    def after_test(self, before: m.Expr | None, test: m.Expr) -> AbstractContextManager[None]:
        """In the rulebook, a test that has the subject of the one before does not name it again."""
        subject = subject_of_test(test) if self.polite and before else None
        return self.keeping(understood=subject if subject and before and subject == subject_of_test(before) else None)

    @cached_property
    def often_rounds_down(self) -> bool:
        rules = tuple(one for one in self.model.definitions.values() if one.source == "rules")
        return sum(isinstance(node, m.Arithmetic) and node.operator == "down" for node in m.walk(rules)) >= OFTEN

    def says_rounding(self, division: m.Arithmetic) -> bool:
        return not (self.polite and division.operator == "down" and self.often_rounds_down)

    def conventions(self, nodes: Sequence[m.Node]) -> list[str]:
        """What the rulebook says once, since the sentences for these nodes leave it out."""
        return [self.words.say("convention.rounding")] if self.often_rounds_down else []

    def of_either(self, test: m.Logic) -> m.Call | None:
        """In the rulebook, one condition that is asked of two things is said once: "A or B is occupied"."""
        match test.operator, test.parts:
            case "or", (m.Call(arguments=(first,)) as call, m.Call(arguments=(second,)) as other) if first and second:
                is_same = replace(other, arguments=(first,)) == call and first != second
                are_names = all(isinstance(one, m.Ref | m.Call) and not self.is_gap(one) for one in (first, second))
                if self.polite and is_same and are_names:
                    either = self.any_one_of([self.value(first), self.value(second)])
                    return replace(call, arguments=(verbatim(either, first.type),))
                return None
            case _:
                return None

    def as_one(self, first: Clause[Predicate], second: Clause[Predicate]) -> Clause[Predicate] | None:
        """Two clauses with one verb, if the language can say that once."""
        return None

    def addends(self, terms: Sequence[m.Expr]) -> list[Said]:
        """The terms of a sum, before a word for their total."""
        return [self.operand(one) for one in terms]

    def as_given(self, action: Signature, variable: m.Variable) -> Said:
        """What an action is done with, where "that card" could be another."""
        return self.words.phrase("that.first", noun=self.noun_for(variable))

    def actor(self, subject: m.Expr) -> tuple[Said, object]:
        """A clause's subject, and who that is."""
        if isinstance(subject, m.You):
            return self.you, YOU
        if isinstance(subject, m.Pick):
            text = self.picked_actor(subject)
            self.each_one = subject.selection.variable if subject.quantity == "each" else None
            if self.is_only_rival(subject) and not self.own_word(subject.selection.variable):
                self.called[subject.selection.variable] = text
            self.mention(subject.selection.variable)
            return text, subject.selection.variable
        return self.value(subject), subject.variable if isinstance(subject, m.Ref) else subject

    def clause(self, step: m.Do | m.Choose | m.Assign) -> Clause[Predicate]:
        subject = step.call.subject if isinstance(step, m.Do) else step.subject
        if isinstance(step, m.Do) and step.call.signature.traits.leaves and isinstance(subject, m.Ref):
            subject = m.You(self.nouns.actor)  # a loop or a turn ends for everyone, whoever's step it is
        text, who = self.actor(subject)
        with self.keeping(doer=self.doer_of(subject)):
            if isinstance(step, m.Do):
                predicate = self.doing(self.priced(self.direct(step.call)), sealed=self.manner(step))
            else:
                predicate = self.choosing(step.pick) if isinstance(step, m.Choose) else self.assigning(step)
        if isinstance(step, m.Do) and step.drawn and (word := self.mention(step.drawn)):
            predicate = self.calling_it(predicate, word)
        # It does not matter who shuffles the deck, so such a step is left without a subject.
        personal = isinstance(step, m.Do) and step.call.signature.personal
        personal = personal or (
            isinstance(step, m.Do) and step.call.signature is p.ELIMINATE and subject in step.call.arguments
        )
        is_anyones = who == YOU and not personal and not any(pick.asks for pick in q.picks_of(step))
        return Clause(text, None if is_anyones else who, predicate)

    def by_nobody(self, clause: Clause[Predicate]) -> Clause[Predicate]:
        """In the log, a step that no player takes."""
        return replace(clause, who=None)

    def manner(self, step: m.Sealable) -> str:
        """The words for how those who choose in secret then act. A card's text must hold beside any other card."""
        subject = q.subject_of(step)
        if not step.sealed or not isinstance(subject, m.Pick):
            return ""
        if isinstance(step, m.Do) and step.call.signature.traits.at_once:
            return self.words.need("sealed.at_once" if any(one.asks for one in q.picks_of(step)) else "sealed.together")
        if self.polite and order_is_moot(self.model, step):
            return self.words.need("sealed.at_once")
        return self.words.need("sealed.in_turn" if subject.selection.kind == k.PLAYER else "sealed.as_listed")

    def term(self, expr: m.Expr) -> Said:
        """A value outside other arithmetic, where a sum needs no brackets."""
        return self.operand(expr) if isinstance(expr, m.Per | m.ScoreTable | m.Majority) else self.value(expr)

    def occasion_of(self, guard: m.Guard) -> Said:
        """ "During a war", or nothing if the guard names no action."""
        return self.during(guard.during.action) if guard.during else ""

    def period(self, period: m.Period) -> Said:
        """As it is said of something that lasts."""
        slots = {"round": self.words.need("round.name"), "whose": self.whose(period.whose) if period.whose else ""}
        if period.more_turns and period.unit == "through_turn":
            return self.words.phrase("lasting.through_turns", whose=slots["whose"], count=period.more_turns + 1)
        key = f"lasting.{period.unit}.or_round" if period.or_round else f"lasting.{period.unit}"
        return self.words.phrase(key, name=self.period_name(period), **slots)

    def elapsed(self, period: m.Period) -> Said:
        """As it is said of what has happened."""
        return self.words.phrase(
            f"past.{period.unit}", name=self.period_name(period), round=self.words.need("round.name")
        )

    def as_gained(self, call: m.Call, goods: m.Goods) -> m.Goods:
        """To gain as much as one has is not to "gain all" of it."""
        if call.signature is not p.GAIN:
            return goods

        def amount(name: str, held: m.Expr) -> m.Expr:
            is_held = self.is_all(m.Goods(((name, held),)))
            return m.Per(m.Constant(k.NUMBER, 1), 1, held, call.span) if is_held else held

        return replace(goods, items=tuple((name, amount(name, held)) for name, held in goods.items))

    def is_all(self, goods: m.Goods) -> bool:
        """Whether it is all that the one who acts has of each resource."""
        doer = self.doer or m.You(self.nouns.actor)
        return all(
            isinstance(held, m.Call) and resource_of(held) == name and held.subject == doer
            for name, held in goods.items
        )

    def on_sheet(self, total: m.Total) -> m.Call | None:
        """The number that is added up, if it is all of somebody's column of a score sheet."""
        cell, row = total.amount, total.over.variable
        state = self.nouns.states.get(cell.signature.name) if isinstance(cell, m.Call) else None
        if not (isinstance(cell, m.Call) and state and state.sheet) or total.operator != "sum" or total.over.filters:
            return None
        return cell if cell.arguments == (m.Ref(row),) and not q.mentions(cell.subject, row) else None

    def only_card(self, call: m.Call) -> m.Call | None:
        """A zone that holds one card stands for that card."""
        if call.signature is p.TOP and isinstance(pile := call.arguments[0], m.Call):
            zone = self.nouns.zones.get(pile.signature.name)
            return pile if zone and zone.single else None
        return None

    def direct(self, call: m.Call) -> m.Call:
        """To perform an action that is named outright is just to take it. To name a card is to pick no copy."""
        match call.arguments:
            case (m.Pick(selection=m.Selection(variable=name, filters=(m.NamesOf(cards=cards),))),):
                described = verbatim(self.to_be_named(cards) + self.naming(self.mention(name)))
                return replace(call, signature=replace(call.signature, name="name.card.any"), arguments=(described,))
            case _:
                pass
        if call.signature is p.PERFORM and isinstance(action := call.arguments[0], m.Named):
            return replace(call, signature=self.model.definitions[action.thing.id].signature, arguments=())
        return call

    def to_be_named(self, cards: m.Selection) -> Said:
        return self.value(cards)

    def bargain(self, lead: Said, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        """An optional payment and what it buys."""
        offer = self.sentence(lead, [cost], "may")
        return offer + self.space + self.sentence(self.outcome([cost], pays=True, taken=True), reward, "must")

    def purchase(self, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        """A payment that must be made, and what it buys."""
        return self.sentence("", [cost, *reward], "must")

    @abstractmethod
    def value(self, expr: m.Expr) -> Said:
        """A noun phrase."""

    @abstractmethod
    def goods_text(self, goods: m.Goods) -> Said: ...

    @abstractmethod
    def for_so_many(self, counted: m.Expr, steps: Said) -> Said:
        """What earns the amounts of a score table: "for 1/2/3 or more of your towns"."""

    @abstractmethod
    def for_leading(self, subject: m.Expr, measure: m.Expr, things: m.Selection | None, end: str, places: int) -> Said:
        """What earns those of a majority. `things` are those that the measure counts, without their owner."""

    @abstractmethod
    def every(self, selection: m.Selection) -> Said:
        """What follows "for each"."""

    @abstractmethod
    def indefinite(self, variable: m.Variable) -> Said:
        """A parameter, as a definition's opening introduces it."""

    @abstractmethod
    def fact(self, expr: m.Expr, form: FactForm) -> Said: ...

    @abstractmethod
    def operand(self, expr: m.Expr) -> Said: ...

    @abstractmethod
    def doing(self, call: m.Call, *, sealed: Said = "") -> Predicate:
        """`sealed` is the `manner` of a step that all choose for in secret."""

    @abstractmethod
    def calling_it(self, drawing: Predicate, word: str) -> Predicate:
        """Drawing a card, which is given the designer's word."""

    @abstractmethod
    def twice(self, clause: Clause[Predicate]) -> Clause[Predicate]: ...

    @abstractmethod
    def so_often(self, clause: Clause[Predicate], times: Said, *, exactly: bool) -> Clause[Predicate]: ...

    @abstractmethod
    def either(self, first: Clause[Predicate], second: Clause[Predicate]) -> Clause[Predicate]: ...

    @abstractmethod
    def is_only_a_name(self, action: Signature) -> bool:
        """Whether the words for taking it say nothing but its name."""

    @abstractmethod
    def in_secret(self, clause: Clause[Predicate], manner: Said) -> Clause[Predicate]:
        """The clause of a choice that all make in secret."""

    @abstractmethod
    def choosing(self, pick: m.Pick) -> Predicate: ...

    @abstractmethod
    def assigning(self, step: m.Assign) -> Predicate: ...

    @abstractmethod
    def fixed(self, key: str, subject: m.Expr | None = None, **slots: Said) -> Clause[Predicate]:
        """A clause of the library's own, such as "do the following"."""

    @abstractmethod
    def picked_actor(self, subject: m.Pick) -> Said:
        """A clause's subject, where that is chosen or gone through."""

    @abstractmethod
    def sentence(self, lead: Said, clauses: Sequence[Clause[Predicate]], mood: Mood, *, opens: bool = False) -> str:
        """With `opens`, a list follows."""

    @abstractmethod
    def outcome(self, head: Sequence[Clause[Predicate]], *, pays: bool, taken: bool) -> Said:
        """The lead of what follows a `may`, when it was taken or not."""

    @abstractmethod
    def whoever(self, kind: Kind, *, pays: bool, taken: bool) -> Said:
        """Those of several who took up a `may`, or did not, as it follows "each"."""

    @abstractmethod
    def called_off(self, pattern: m.Pattern) -> Said:
        """That you, or the rival who was about to, do not do it."""

    @abstractmethod
    def occasion(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None]) -> Said:
        """The lead that says when a trigger fires."""

    @abstractmethod
    def next_time(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None], *, throughout: bool) -> Said:
        """The lead of a trigger that fires once. With `throughout`, what follows holds while its action runs."""

    @abstractmethod
    def tally(self, question: m.Happened, size: int = 0) -> Said:
        """How often something has happened, or how much of it. With a `size`, "for every so many"."""

    @abstractmethod
    def earmarked(self, goods: m.Goods) -> Said:
        """Goods with the one thing that they may be paid for."""

    @abstractmethod
    def ban(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        """That an action cannot be taken."""

    @abstractmethod
    def whose(self, owner: m.Expr) -> Said: ...

    @abstractmethod
    def modifier(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str: ...

    @abstractmethod
    def purpose(self, call: m.Call, *, befalls: bool = False) -> Said:
        """The lead of an action's steps: "to do so, …", or if it `befalls` a player "when you do so, …"."""

    @abstractmethod
    def described(self, call: m.Call, operator: str) -> str:
        """The opening of a condition's list of requirements."""

    @abstractmethod
    def meaning(self, call: m.Call, formula: m.Expr) -> str:
        """The sentence that defines a condition."""

    @abstractmethod
    def adjective_meaning(self, call: m.Call, variable: m.Variable, formula: m.Expr) -> str:
        """The same, for a condition that is one word said of one thing, which is the `gap`."""

    @abstractmethod
    def during(self, action: str) -> Said: ...

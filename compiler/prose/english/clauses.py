"""English steps and sentences. What you do is a command, unless someone else has just been spoken of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import dice
from ...model.primitives import BRING_BACK, DRAW, ELIMINATE, PUT, REROLL
from ..phrases import Filled, Said, separated, seq, text_of
from ..plan import score_tables
from ..plan.idioms import flag_holder, is_one_of_a_kind, literal, only_source, tag_match, without
from ..plan.speaker import YOU, Clause, Mood
from ..words.lexicon import fill
from .facts import EnglishFacts
from .morphology import (
    Predicate,
    about_another,
    about_several,
    in_running_text,
    is_letter,
    listed,
    predicate_of,
    spaced,
    with_article,
    with_particle_last,
)
from .noun_forms import Argument, Noun
from .shapes import shape, verb_of, word_for

_BEFORE_IT = {"in", "on", "at", "to", "from", "with", "into", "against"}


class EnglishClauses(EnglishFacts):
    you = "you"
    purpose_takes_subject = True

    def picked_actor(self, subject: m.Pick) -> Said:
        if self.is_only_rival(subject):
            return self.words.need("rival.only") + self.naming(self.own_word(subject.selection.variable))
        if subject.quantity == "random":
            text = shape("actor.random", one=self.selection(subject.selection).one)
        else:
            by_you = (
                word_for("actor.chosen.apart") if self.selection(subject.selection).after else word_for("actor.chosen")
            )
            text = spaced(self.picked(subject), by_you if subject.asks else "")
        singly = self.words.phrase("singly.chosen") if subject.singly else ""
        return shape("actor.each_of" if subject.chosen else "actor", who=text, singly=singly)

    def picked(self, pick: m.Pick, noun: str = "", *, taking: bool = True) -> Said:
        if pick.quantity == "each" and (different := q.distinction(pick.selection)):
            cards = replace(pick, selection=without(pick.selection, different))
            return shape("one_of_each_name", cards=self.picked(cards, noun, taking=taking))
        alone = pick.quantity == "one" and is_one_of_a_kind(pick.selection, self.nouns)
        taking = taking and (pick.quantity != "each" or self.is_from_the_box(pick.selection))
        things = self.selection(pick.selection, taking=taking, alone=alone, noun=noun)
        if q.is_from_anywhere(pick, self.nouns):
            things = replace(things, after=self.words.need("pick.anywhere"))
        elif not alone and self.is_anywhere(pick.selection):
            things = replace(things, after=spaced(things.after, word_for("anywhere")), after_plural="")
        word = "" if q.of_spare_pieces(pick.selection) else self.mention(pick.chosen or pick.selection.variable)
        return (things.the if alone else "one" if pick is self.echo else self.so_many(pick, things)) + self.naming(word)

    def is_from_the_box(self, cards: m.Selection) -> bool:
        """In a rule, "put each card in the box" would first be read as putting it there."""
        zones = (one.container for one in cards.filters if isinstance(one, m.Within))
        names = (
            self.name(one.signature) for one in zones if isinstance(one, m.Call) and one.signature.origin == "zone"
        )
        has_clause = any(isinstance(one, m.Where) and not tag_match(cards, one) for one in cards.filters)
        return self.polite and not has_clause and self.words.say("zones.usual.box") in map(str.lower, names)

    def so_many(self, pick: m.Pick, things: Noun) -> Said:
        match pick.quantity:
            case "topmost":
                assert pick.count
                figure, pile = self.figure(pick.count), self.value(q.pile_of(pick))
                if figure is None:
                    return shape("top.as_many", cards=things.plural, pile=pile, value=self.term(pick.count))
                if figure == 1:  # "the top card" is what lies there now, and this refills an empty pile
                    return shape("top.one", card=things.singular, pile=pile)
                return shape("top", cards=seq(str(figure), " ", things.plural), pile=pile)
            case "each" if q.is_rest(only_source(pick.selection)):
                return things.all
            case "each" if dice.is_die(pick.type) and not things.group:
                return shape("all" if things.owner or things.rival else "all_the", things=things.all)
            case "random" if pick.count:
                return shape("so_many_random", count=self.value(pick.count), things=things.all)
            case "one" | "random" | "each":
                return {"one": things.one, "random": things.random, "each": things.each}[pick.quantity]
            case "some":
                return shape("any_number", things=things.all)
            case "exactly" | "up_to":
                assert pick.count
                up_to, figure = word_for("up_to") if pick.quantity == "up_to" else "", self.figure(pick.count)
                if figure is None:
                    return shape(
                        "a_number_of",
                        things=things.all,
                        bound=up_to or word_for("as_many"),
                        value=self.term(pick.count),
                    )
                if figure == 1 and not (things.owner or things.rival or things.group):
                    return spaced(up_to, "1", things.other, things.singular, things.after)
                return things.some(spaced(up_to, str(figure)))
            case _:
                assert_never(pick.quantity)

    def choosing(self, pick: m.Pick) -> Predicate:
        singly = self.words.phrase("singly.each") if pick.singly else ""
        return verb_of("choose" if pick.asks else "pick", things=self.picked(pick), singly=singly)

    def goods_text(self, goods: m.Goods) -> Said:
        if goods.purpose:
            return self.earmarked(goods)

        def one(name: str, amount: m.Expr) -> Said:
            if isinstance(amount, m.Per):
                return seq(one(name, amount.amount), " ", self.per(amount))
            if isinstance(amount, score_tables.Scored) and score_tables.are_figures(amount):
                noun = self.resource(name, None if amount.amounts[1:] else literal(amount.amounts[0]))
                return seq(score_tables.amounts(self, amount), " ", noun, " ", score_tables.basis(self, amount))
            if (figure := self.figure(amount)) is not None:
                return self.goods(name, figure)
            if self.is_all(m.Goods(((name, amount),))):
                return shape(
                    "goods.all", whose=self.whose(self.doer or m.You(self.nouns.actor)), resource=self.resource(name)
                )
            return shape("equal_to", things=self.resource(name), value=self.value(amount))

        items: list[Said] = []
        for at, item in enumerate(goods.items):
            with self.after_amount(goods, at):
                items.append(one(*item))
        if self.is_all(goods):
            return listed([items[0], *(self.resource(name) for name, _ in goods.items[1:])])
        return (
            separated(word_for("join.and_apart"), items)
            if any(literal(amount) is None for _, amount in goods.items)
            else listed(items)
        )

    def phrase(self, signature: k.Signature) -> str:
        slots = "".join(f" {one.preposition or 'on'} {{{one.name}}}" for one in signature.parameters)
        if own := self.words.get(self.key_for(signature), "do"):
            return own
        name = in_running_text(self.name(signature))  # "your turn" must be open to becoming "their turn"
        return (
            fill(word_for("perform"), {"action": self.entry_slot(signature) if about_another(name) == name else name})
            + slots
        )

    def pile_in_doubt(self) -> k.Signature | None:
        """The shared pile to draw from, if a card's reader could take a bare "draw" to mean a pile of their own."""
        pile = self.nouns.zone_for("draw")
        own = (one for one in self.nouns.zones.values() if one.signature.personal and one.seen == "nobody")
        return pile.signature if pile and not pile.signature.personal and not self.polite and any(own) else None

    def doing(self, call: m.Call, *, sealed: Said = "") -> Predicate:
        slots: dict[str, Argument | None] = {}
        several, tail, beside = False, "", self.beside
        for parameter, given in zip(call.signature.parameters, _with_places_apart(call), strict=True):
            if isinstance(given, m.Pick):
                picked = self.picked(given, taking=not call.signature.traits.in_place)
                slots[parameter.name] = Argument(picked, each=several)
                several = several or given.chosen is not None
                self.beside = self.beside if call.signature is PUT else given.selection.variable
            elif isinstance(given, m.Named) and call.signature is REROLL:
                slots[parameter.name] = Argument(
                    shape("die.theirs" if self.doer else "die.yours", die=self.thing(given.thing))
                )
            elif isinstance(given, m.Selection) and isinstance(parameter.type, k.Many) and not only_source(given):
                things = self.selection(given)
                slots[parameter.name] = Argument(shape("all" if things.owner else "all_the", things=things.all))
            elif isinstance(given, m.You) and call.subject == given and call.signature in (ELIMINATE, BRING_BACK):
                slots[parameter.name] = Argument(word_for("yourself"))
            elif self.focus and self.can_be_it(
                given, self.own_phrase(call) or self.phrase(call.signature), parameter.name
            ):
                slots[parameter.name] = Argument(word_for("it"))
            elif given is None and call.signature is DRAW and (pile := self.pile_in_doubt()):
                slots[parameter.name] = self.argument(m.Call(pile.result, pile, call.subject, (), call.span))
            elif isinstance(given, m.Goods):
                slots[parameter.name] = Argument(self.goods_text(self.as_gained(call, given)))
            elif isinstance(given, m.Per):
                slots[parameter.name], tail = self.argument(given.amount), self.per(given)
            else:
                slots[parameter.name] = given and self.argument(given)
        self.beside = beside
        if counter := q.counter_moved(call):
            slots["counter"] = Argument(self.so_many_counters(counter, slots.get("count")))
        phrase = self.own_phrase(call) or self.phrase(call.signature)
        for name in (name for name, given in slots.items() if given and given.text == word_for("it")):
            phrase = with_particle_last(phrase, name)
        if self.doer or not isinstance(call.subject, m.You):
            phrase = about_another(phrase)
        phrase = about_several(phrase) if several else phrase
        pairs = zip(call.signature.parameters, call.arguments, strict=True)
        self.reorder(phrase, {slot.name: one.selection.variable for slot, one in pairs if isinstance(one, m.Pick)})
        singly = any(isinstance(given, m.Pick) and given.singly for given in call.arguments)
        text = spaced(self.filled(phrase, slots), tail, sealed)
        found = predicate_of(text + self.words.phrase("singly.step") if singly else text)
        if call.signature.origin != "defined":
            return found
        return replace(found, verb=text_of(Filled((found.verb,), call.signature.name)))  # so that its use can be found

    def can_be_it(self, given: m.Expr | None, phrase: str, slot: str) -> bool:
        """After a verb or a preposition, but not in "turn over it" or "the effect of it"."""
        if not (self.focus and self.focus.is_last and self.is_in_focus(given)):
            return False
        before = with_particle_last(phrase, slot).partition(f"{{{slot}}}")[0].split()
        return len(before) == 1 or not _BEFORE_IT.isdisjoint(before[-1:])

    def so_many_counters(self, counter: str, count: Argument | None) -> Said:
        if count and is_letter(str(count.text)):
            return spaced(count.text, self.counters(counter))
        if count is None or count.figure is None:
            return (
                shape("equal_to", things=self.counters(counter), value=count.text)
                if count
                else shape("all", things=self.counters(counter))
            )
        return seq(count.text, " ", self.counters(counter, count.figure))

    def calling_it(self, drawing: Predicate, word: str) -> Predicate:
        return replace(drawing, rest=drawing.rest + self.naming(word))

    def by_nobody(self, clause: Clause[Predicate]) -> Clause[Predicate]:
        """With no subject, it would be an order."""
        return replace(clause, subject=self.words.need("log.nobody"))

    def twice(self, clause: Clause[Predicate]) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.before(self.words.need("do_twice")))

    def so_often(self, clause: Clause[Predicate], times: Said, *, exactly: bool) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.before(times))

    def either(self, first: Clause[Predicate], second: Clause[Predicate]) -> Clause[Predicate]:
        return replace(
            first, predicate=verb_of("either_step", first=first.predicate.bare, second=second.predicate.bare)
        )

    def is_only_a_name(self, action: k.Signature) -> bool:
        phrase, name = self.words.get(action.name, "do"), self.action_name(action.name)
        return phrase in ("", *(fill(one, {"action": name}) for one in (word_for("perform"), word_for("take"))))

    def in_secret(self, clause: Clause[Predicate], manner: Said) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.before(manner))

    def assigning(self, step: m.Assign) -> Predicate:
        predicate = self._changing(step)
        return predicate.before(self.manner(step))

    def _changing(self, step: m.Assign) -> Predicate:
        target, value = step.target, step.value
        slots = self.slots(target)
        as_said = about_another if self.doer else str
        if isinstance(value, m.Constant) and (value.type in (k.FLAG, k.NOTHING) or self.clears(step)):
            if own := self.change_phrase(step, "set" if value.value else "clear"):
                pairs = zip(target.signature.parameters, target.arguments, strict=True)
                slots |= {
                    one.name: Argument(word_for("it")) for one, given in pairs if self.can_be_it(given, own, one.name)
                }
                for name in (name for name, given in slots.items() if given and given.text == word_for("it")):
                    own = with_particle_last(own, name)
                return predicate_of(self.filled(as_said(own), slots))
            if value.type == k.NOTHING:
                return verb_of("clear", target=self.value(target))
            return self.marking(target, bool(value.value))
        custom = self.own_change(step)
        token = custom and self.puts_token(step)
        if isinstance(value, m.Pick):
            given = self.picked(value, self.name(target.signature) if token else "")
        elif token and isinstance(value, m.Named):
            given = with_article(seq(self.value(value), " ", self.name(target.signature)))
        else:
            given = self.value(value)
        if custom:
            return predicate_of(self.filled(as_said(custom), slots | {"value": Argument(given, self.figure(value))}))
        if step.operator != "set":
            return verb_of("increase" if step.operator == "add" else "reduce", target=self.value(target), value=given)
        if target.type in (k.NUMBER, k.FLAG) or target.arguments or k.member_kind(target.type).within(k.TAG):
            return verb_of("set", target=self.value(target), value=given)
        if isinstance(value, m.Pick):
            return verb_of("appoint.chosen" if value.asks else "appoint.random", value=given, target=self.value(target))
        if value == step.subject:
            return verb_of("appoint.oneself", target=self.value(target))
        return verb_of("appoint", value=given, target=self.value(target))

    def marking(self, flag: m.Call, on: bool) -> Predicate:
        """Setting a flag that has no words of its own for that."""
        signature = flag.signature
        if self.words.get(signature.name, "holds") or len(flag.arguments) + signature.personal > 1:
            return verb_of("mark.fact", fact=self.state(flag, not on).text)
        if (marked := flag_holder(flag)) is None:
            name = in_running_text(self.name(signature))
            return verb_of("mark.in_effect", name=name) if on else verb_of("mark.ended", name=name)
        who = (
            word_for("yourself")
            if isinstance(marked, m.You)
            else word_for("themselves")
            if marked == self.doer
            else self.value(marked)
        )
        return verb_of("mark.on" if on else "mark.off", who=who, adjective=self.adjective(flag))

    def fixed(self, key: str, subject: m.Expr | None = None, **slots: Said) -> Clause[Predicate]:
        text, who = self.actor(subject) if subject else ("", None)
        given = {name: Argument(one, _figure_in(one)) for name, one in slots.items() if one}
        return Clause(text, who, predicate_of(self.filled(self.words.need(self.words.built_in(key), part="do"), given)))

    def words_of(self, clauses: Sequence[Clause[Predicate]], mood: Mood) -> Said:
        parts, previous = [], None
        for clause in clauses:
            who = clause.who or previous
            yours = who in (None, YOU)
            if mood == "may" and who == clauses[0].who:
                parts.append(spaced(*(() if parts else (clause.subject or "you", "may")), clause.predicate.bare))
            else:
                named = clause.who is not None and who != previous and not (yours and self.topic == YOU)
                verb = clause.predicate.bare if yours else clause.predicate.third_person
                parts.append(spaced(clause.subject, verb) if named else verb)
            if clause.is_same_deed and parts[1:]:
                parts[-2:] = [shape("same_deed", deed=parts[-2], same=parts[-1])]
            previous, self.topic = who, who or self.topic
        if mood == "report":
            return listed(parts)
        if mood != "may" and len(parts) > 2 and self.polite:
            return seq(separated(word_for("join.next"), parts[:-1]), word_for("join.then"), parts[-1])
        return separated(word_for("join.and_then" if mood == "may" else "join.then"), parts)

    def sentence(self, lead: Said, clauses: Sequence[Clause[Predicate]], mood: Mood, *, opens: bool = False) -> str:
        instead, self.instead = word_for("instead") if self.instead else "", False
        return self.finished(
            shape(
                "sentence.opening" if opens else "sentence",
                lead=lead,
                clauses=self.words_of(clauses, mood),
                instead=instead,
            )
        )

    def bargain(self, lead: Said, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        if self.instead or any(clause.who not in (None, cost.who) for clause in reward):
            return super().bargain(lead, cost, reward)
        bought = separated(word_for("join.and_then"), (clause.predicate.bare for clause in reward))
        return self.finished(shape("bargain", lead=lead, cost=self.words_of([cost], "may"), reward=bought))

    def purchase(self, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        bought = separated(word_for("join.and_then"), (clause.predicate.bare for clause in reward))
        return self.finished(shape("purchase", cost=self.words_of([cost], "must"), reward=bought))

    def outcome(self, head: Sequence[Clause[Predicate]], *, pays: bool, taken: bool) -> Said:
        if head[0].who in (None, YOU):
            return shape("outcome.you" if taken else "outcome.you_not")
        return shape("outcome.they" if taken else "outcome.they_not")

    def whoever(self, kind: k.Kind, *, pays: bool, taken: bool) -> Said:
        return shape("whoever" if taken else "whoever.not")

    def purpose(self, call: m.Call, *, befalls: bool = False) -> Said:
        return shape("purpose.befalls" if befalls else "purpose", verb=self.doing(call).bare)


def _with_places_apart(call: m.Call) -> Iterator[m.Expr | None]:
    """In "put a scout on the cell of the town on a hill", the first "on" is the step's. Any other is "that is on"."""

    def apart(node: m.Node) -> m.Node:
        if not isinstance(node, m.Selection) or not any(map(_is_on_a_pieces_place, node.filters)):
            return node
        return replace(
            node, filters=tuple(_as_test(node, one) if _is_on_a_pieces_place(one) else one for one in node.filters)
        )

    for at, given in enumerate(call.arguments):
        is_followed = any(one.preposition == "on" for one in call.signature.parameters[at + 1 :])
        # A needless copy would not be known for the pick that a condition has just described.
        is_unclear = given and is_followed and any(apart(node) is not node for node in m.walk(given))
        yield m.rewrite(given, apart) if given and is_unclear else given


def _is_on_a_pieces_place(part: m.Filter) -> bool:
    nouns = (node.kind for node in m.walk(part) if isinstance(node, m.Selection))
    return isinstance(part, m.Within) and any(kind.within(k.PIECE) for kind in nouns)


def _as_test(things: m.Selection, part: m.Filter) -> m.Where:
    return m.Where(m.Matches(m.Ref(things.variable), m.Selection(replace(things.variable), (part,))))


def _figure_in(words: Said) -> int | None:
    return int(words) if isinstance(words, str) and words.isdecimal() else None

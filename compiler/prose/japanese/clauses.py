"""Japanese steps and sentences. Cards use the plain form; the rulebook です・ます and 〜してください."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import dice
from ..phrases import Said, Shaped, defined, ends_with, has_shape, separated, seq, without_end, words_in
from ..plan import score_tables
from ..plan.idioms import flag_holder, in_figures, is_one_of_a_kind, is_own_spare, literal, only_source, without
from ..plan.speaker import YOU, Clause, Mood
from ..words.lexicon import fill
from .facts import JapaneseFacts
from .morphology import Predicate, Slot, parts_of
from .nouns import Argument
from .shapes import shape, verb_of, word_for

_PARTICLES = {"": "に対して", "from": "から", "to": "へ", "into": "へ", "with": "と", "against": "に対して", "of": "の"}
MAX_CLOSE = 20  # characters


class JapaneseClauses(JapaneseFacts):
    you = "あなた"

    @abstractmethod
    def only_for(self, purpose: m.Pattern) -> Said:
        """What earmarked goods may be paid for, as it stands before them."""

    def picked_actor(self, subject: m.Pick) -> Said:
        naming = self.naming(self.own_word(subject.selection.variable))
        if self.is_only_rival(subject):
            return self.words.need("rival.only") + naming
        if subject.quantity == "each":
            return self.selection(subject.selection, each=True) + naming
        how = word_for("actor.random") if subject.quantity == "random" else word_for("actor.chosen")
        things = self.selection(subject.selection) + naming
        return seq(how, things, self.quantity(subject), self.singly(subject, "chosen"))

    def singly(self, pick: m.Pick, form: str) -> Said:
        return self.words.phrase(f"singly.{form}", one=self.counted(1, pick.selection.kind)) if pick.singly else ""

    def quantity(self, pick: m.Pick) -> Said:
        kind, figure = pick.selection.kind, self.figure(pick.count)
        match pick.quantity:
            case "one" | "random":
                return self.counted(figure or 1, kind)
            case "each" | "some":
                return word_for("every_one") if pick.quantity == "each" else word_for("any_number")
            case "exactly" | "up_to" | "topmost":
                assert pick.count
                up_to = word_for("up_to") if pick.quantity == "up_to" else ""
                if figure is None:
                    return self.as_many(pick.count) + (up_to or word_for("just"))
                return self.counted(figure, kind) + up_to
            case _:
                assert_never(pick.quantity)

    def choosing(
        self, pick: m.Pick, noun: str = "", counter: str = "", *, sealed: bool = False, acting: bool = False
    ) -> Predicate:
        """Choosing so many of these, from a zone if they are in one."""
        selection = pick.selection
        self.handled = selection.variable if pick.quantity in ("one", "random") else None
        if pick.quantity == "topmost":
            cards = self.top_cards(pick)
            return verb_of("choose.top", cards=cards.text, quantity=cards.floated)
        places = (part for part in selection.filters if isinstance(part, m.Within))
        zone = next((part for part in places if k.fits(part.container.type, k.ZONE)), None)
        source = shape("source", zone=self.value(zone.container)) if zone else ""
        is_described = self.polite and any(isinstance(part, m.Where | m.Except) for part in selection.filters)
        source = shape("then", words=source) if source and is_described else source
        source = self.words.need("pick.anywhere") if q.is_from_anywhere(pick, self.nouns) else source
        things = self.selection(selection, omit=zone, noun=noun)
        quantity = "1" + counter if counter else self.quantity(pick) + self.singly(pick, "step" if acting else "each")
        naming = self.naming(self.mention(pick.chosen or selection.variable))
        if pick is self.echo:
            return verb_of("choose.among", quantity=quantity, naming=naming)
        randomly, secretly = (
            word_for("randomly") if pick.quantity == "random" else "",
            word_for("secretly") if sealed else "",
        )
        return verb_of(
            "choose",
            source=source,
            things=things,
            naming=naming,
            randomly=randomly,
            quantity=quantity,
            secretly=secretly,
        )

    def top_cards(self, pick: m.Pick) -> Argument:
        assert pick.count
        pile, figure = self.value(q.pile_of(pick)), self.figure(pick.count)
        count = self.as_many(pick.count) if figure is None else self.quantity(pick)
        naming = self.naming(self.mention(pick.chosen or pick.selection.variable))
        if figure is None:
            return Argument(shape("top.as_many", pile=pile, count=count, noun=self.noun(k.CARD), naming=naming))
        return Argument(shape("top", pile=pile, count=count, naming=naming))

    def picked(self, pick: m.Pick, particle: str, preamble: list[Said], *, first: bool, sealed: bool) -> Argument:
        """The first thing chosen gets a "…を選び、" of its own; later ones stand where they belong."""
        selection = pick.selection
        if pick.quantity == "topmost":
            return self.top_cards(pick)
        if pick.quantity == "each":
            if different := q.distinction(selection):
                things = shape("one_of_each_name", cards=self.selection(without(selection, different)))
            else:
                things = self.selection(selection)
            self.mention(selection.variable)
            return Argument(things, word_for("every_one") if particle == "を" else word_for("respectively"))
        if pick.quantity == "one" and is_one_of_a_kind(selection, self.nouns):
            return Argument(self.selection(selection) + self.naming(self.mention(selection.variable)))
        if self.is_stock(pick):
            text = self.selection(selection) + self.quantity(pick) + self.singly(pick, "chosen")
            if not q.of_spare_pieces(selection):
                self.mention(pick.chosen or selection.variable)
            return Argument(text)
        if not first:
            single = pick.quantity in ("one", "random")
            how = (
                word_for("pick.random")
                if pick.quantity == "random"
                else word_for("pick.any")
                if single and not selection.filters
                else ""
            )
            text = how + self.selection(selection) + self.naming(self.mention(pick.chosen or selection.variable))
            return Argument(text, "" if single else self.quantity(pick) + self.singly(pick, "chosen"))
        preamble.append(shape("then", words=self.choosing(pick, sealed=sealed, acting=True).continuing))
        if pick.singly:
            preamble.append(word_for("each_time"))
            return Argument(self.words.phrase("that", noun=self.noun(selection.kind)), chosen=True)
        if pick.chosen:
            return Argument(word_for("respectively"), chosen=True)
        is_there = selection.kind.within(k.PLACE) and particle != "を"
        return Argument(word_for("there") if is_there else self.reference(selection.variable), chosen=True)

    def bag(self, goods: m.Goods, preamble: list[Said]) -> Argument:
        if goods.purpose:
            bag = self.bag(replace(goods, purpose=None), preamble)
            is_plain = len(goods.items) == 1 and bag.floated
            return replace(
                bag, text=self.only_for(goods.purpose) + (bag.text if is_plain else shape("quoted", words=bag.text))
            )

        def one(name: str, amount: m.Expr) -> Said:
            if isinstance(amount, m.Per):
                return seq(self.per(amount), one(name, amount.amount))
            if (figure := self.figure(amount)) is not None:
                return self.goods(name, figure)
            if self.is_all(m.Goods(((name, amount),))):
                return shape("goods.all", resource=self.resource(name))
            as_many = self.as_many(amount, self.resource_counter(name))
            return shape("goods.as_many", as_many=as_many, resource=self.resource(name))

        if self.is_all(goods):
            return Argument(self.all_of([self.resource(name) for name, _ in goods.items]), word_for("every_one"))
        if len(goods.items) != 1:
            scaled = any(literal(amount) is None for _, amount in goods.items)
            items: list[Said] = []
            for at, item in enumerate(goods.items):
                with self.after_amount(goods, at):
                    items.append(one(*item))
            for at, ((_, amount), (_, following)) in enumerate(pairwise(goods.items)):
                if isinstance(amount, m.Per) and not isinstance(following, m.Per):  # につき would govern both
                    items[at] = shape("bracketed", words=items[at])
            return Argument(separated(word_for("join.and_apart"), items) if scaled else self.all_of(items))
        name, amount = goods.items[0]
        if isinstance(amount, score_tables.Scored) and score_tables.are_figures(amount):
            preamble.append(shape("then", words=score_tables.basis(self, amount)))
            figures, counter = score_tables.amounts(self, amount), self.resource_counter(name)
            unit = self.unit(name)
            return Argument(self.resource(name), figures + counter) if counter else Argument(figures + unit)
        if isinstance(amount, m.Per):
            preamble.append(shape("per.lead", per=self.per(amount)))
            amount = amount.amount
        if (figure := self.figure(amount)) is not None and (counter := self.resource_counter(name)):
            return Argument(self.resource(name), seq(in_figures(figure), counter))
        return Argument(one(name, amount))

    def goods_text(self, goods: m.Goods) -> Said:
        bag = self.bag(goods, [])
        return bag.text + bag.floated

    def phrase(self, signature: k.Signature) -> str:
        if own := self.words.get(self.key_for(signature), "do"):
            return own
        slots = "".join(f"{{{one.name}}}{_PARTICLES.get(one.preposition, 'で')}" for one in signature.parameters)
        return slots + fill(word_for("perform"), {"action": self.entry_slot(signature)})

    def doing(self, call: m.Call, *, sealed: Said = "") -> Predicate:
        signature, phrase = call.signature, self.own_phrase(call) or self.phrase(call.signature)
        particles = {part.name: part.particle for part in parts_of(phrase) if isinstance(part, Slot)}
        preamble: list[Said] = []
        slots: dict[str, Argument | None] = {}
        first, beside, handled = True, self.beside, self.handled
        picks = [given for given in call.arguments if isinstance(given, m.Pick)]
        for parameter, given in zip(signature.parameters, call.arguments, strict=True):
            if isinstance(given, m.Pick) and given is dice.handful(call) and given.quantity != "each":
                alone = is_one_of_a_kind(given.selection, self.nouns)
                naming = self.naming(self.mention(given.chosen or given.selection.variable))
                slots[parameter.name] = Argument(
                    self.selection(given.selection) + naming, "" if alone else self.quantity(given)
                )
            elif isinstance(given, m.Pick) and self.goes_from_the_store(call, given):
                slots[parameter.name] = Argument(self.noun(given.selection.kind), self.quantity(given))
            elif isinstance(given, m.Pick):
                particle, later = particles.get(parameter.name, ""), picks[picks.index(given) + 1 :]
                # What is chosen after several things is chosen anew for each of them.
                spread = given.quantity not in ("one", "random") and any(one.quantity != "each" for one in later)
                things = self.picked(given, particle, preamble, first=first, sealed=bool(sealed))
                if spread and particle == "を" and (given.quantity == "each" or self.is_stock(given)):
                    preamble.append(shape("spread", things=things.text, quantity=things.floated))
                    things = Argument("", chosen=True)
                elif spread and particle == "を" and first and not given.singly:
                    preamble.append(word_for("respectively"))
                slots[parameter.name] = things
                if spread or not self.is_stock(given):
                    first = first and given.quantity == "each" and not spread
                    self.beside = given.selection.variable
            elif isinstance(given, m.Selection) and isinstance(parameter.type, k.Many) and not only_source(given):
                slots[parameter.name] = Argument(self.selection(given), word_for("every_one"))
            elif handled and given == m.Ref(handled) and particles.get(parameter.name) == "を" and not picks:
                slots[parameter.name] = Argument(self.reference(handled), chosen=True)
            elif self.is_there(given, handled) and particles.get(parameter.name) in ("に", "へ", "で", "から"):
                slots[parameter.name] = Argument(word_for("there"))
            elif isinstance(given, m.Goods):
                slots[parameter.name] = self.bag(self.as_gained(call, given), preamble)
            elif isinstance(given, m.Per):
                preamble.append(shape("per.lead", per=self.per(given)))
                slots[parameter.name] = self.argument(given.amount)
            else:
                slots[parameter.name] = given and self.argument(given)
        self.beside = beside
        pairs = zip(signature.parameters, call.arguments, strict=True)
        is_used = signature is p.USE and self.is_in_focus(call.arguments[1])  # and an effect cannot be handled
        objects = (given for slot, given in pairs if particles.get(slot.name) == "を" or is_used)
        self.handled = next((given.variable for given in objects if isinstance(given, m.Ref)), None)
        if counter := q.counter_moved(call):
            slots["counter"] = self.so_many_counters(counter, slots.get("count"))
        if sealed and not preamble and any(pick.asks for pick in picks):
            preamble.append(self.words.need("sealed.choosing"))
        return self.conjugable(phrase, slots, signature.name).after(seq(*preamble) + sealed)

    def goes_from_the_store(self, call: m.Call, pieces: m.Pick) -> bool:
        """The rulebook says once that a piece which is put down is a spare one of one's own."""
        is_own = is_own_spare(pieces.selection, self.doer or call.subject)
        return self.polite and call.signature is p.PUT and is_own and self.is_stock(pieces) and not pieces.singly

    def conventions(self, nodes: Sequence[m.Node]) -> list[str]:
        calls = (node for node in nodes if isinstance(node, m.Call) and node.signature is p.PUT)
        picks = ((one, call) for call in calls for one in call.arguments if isinstance(one, m.Pick))
        is_needed = any(is_own_spare(one.selection, q.unpicked(call.subject)) for one, call in picks)
        return super().conventions(nodes) + ([word_for("convention.store")] if is_needed else [])

    def is_there(self, place: m.Expr | None, handled: m.Variable | None) -> bool:
        """Whether そこ can only mean it."""
        return (
            isinstance(place, m.Ref)
            and k.fits(place.type, k.PLACE)
            and (place.variable is handled or self.is_in_focus(place))
        )

    def so_many_counters(self, counter: str, count: Argument | None) -> Argument:
        name = self.name(self.nouns.states[counter].signature)
        if count and count.countable:
            return Argument(name, count.countable + self.resource_counter(counter))
        if count and count.as_many:
            return Argument(shape("goods.as_many", as_many=count.as_many, resource=name))
        return Argument(name, count.text + self.resource_counter(counter) if count else word_for("every_one"))

    def calling_it(self, drawing: Predicate, word: str) -> Predicate:
        return drawing.at_object(before=self.naming(word))

    def twice(self, clause: Clause[Predicate]) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.at_object(after=self.words.need("do_twice")))

    def in_secret(self, clause: Clause[Predicate], manner: Said) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.after(self.words.need("sealed.choosing") + manner))

    def so_often(self, clause: Clause[Predicate], times: Said, *, exactly: bool) -> Clause[Predicate]:
        self.handled = None
        if exactly:
            return replace(clause, predicate=verb_of("so_many_times", plain=clause.predicate.plain, times=times))
        if ends_with(times, "繰り返し、") and ends_with(plain := clause.predicate.plain, "」を行う"):
            until, action = without_end(times, "繰り返し、"), without_end(plain, "を行う")
            return replace(clause, predicate=verb_of("repeat.named", until=until, action=action))
        return replace(clause, predicate=clause.predicate.after(times))

    def either(self, first: Clause[Predicate], second: Clause[Predicate]) -> Clause[Predicate]:
        return replace(first, predicate=second.predicate.after(shape("or.short", plain=first.predicate.plain)))

    def as_one(self, first: Clause[Predicate], second: Clause[Predicate]) -> Clause[Predicate] | None:
        both = first.predicate.with_object_of(second.predicate, word_for("join.and"))
        return replace(first, predicate=both) if both and first.who == second.who else None

    def is_only_a_name(self, action: k.Signature) -> bool:
        return self.words.get(action.name, "do") in ("", fill(word_for("perform"), {"action": self.name(action)}))

    def assigning(self, step: m.Assign) -> Predicate:
        predicate, self.handled = self._changing(step), None
        return predicate

    def _changing(self, step: m.Assign) -> Predicate:
        target, value, name = step.target, step.value, step.target.signature.name
        slots = self.slots(target)
        for parameter, given in zip(target.signature.parameters, target.arguments, strict=True):
            if self.handled and given == m.Ref(self.handled) and isinstance(value, m.Constant):
                slots[parameter.name] = Argument(self.reference(self.handled), chosen=True)
        if target.type == k.FLAG and isinstance(value, m.Constant):
            part = "set" if value.value else "clear"
            own = self.change_phrase(step, part)
            return self.conjugable(own, slots, name, part) if own else self.marking(target, bool(value.value))
        preamble, custom = "", self.own_change(step)
        token = custom and self.puts_token(step)
        if isinstance(value, m.Pick):
            noun, counter = (self.name(target.signature), self.words.get(name, "counter")) if token else ("", "")
            preamble = shape(
                "choice_first",
                continuing=self.choosing(value, noun, counter, sealed=step.sealed).continuing,
                manner=self.manner(step),
            )
            given = Argument(self.reference(value.selection.variable), chosen=True)
        elif isinstance(value, m.Per) and step.operator != "set":
            preamble, given = shape("per.lead", per=self.per(value)), self.argument(value.amount)
        elif token and isinstance(value, m.Named):
            given = Argument(shape("token", value=self.value(value), name=self.name(target.signature)))
        else:
            given = self.argument(value)
        slots |= {"value": given, "target": Argument(self.value(target))}
        if (isinstance(value, m.Constant) and value.type == k.NOTHING) or self.clears(step):
            own = self.change_phrase(step, "clear")
            return self.worded(name, "clear", slots) if own else self.conjugable(word_for("set.nothing"), slots)
        if step.operator != "set" and not custom:
            key = f"set.{step.operator}.as_many" if given.as_many else f"set.{step.operator}"
            return self.conjugable(word_for(key), slots).after(preamble)
        appoints = target.type != k.NUMBER and not target.arguments and not k.member_kind(target.type).within(k.TAG)
        default = word_for("set.appoint") if appoints else word_for("set.value")
        if appoints and value == step.subject and self.doer:
            default = word_for("set.become")
        return (self.worded(name, step.operator, slots) if custom else self.conjugable(default, slots)).after(preamble)

    def marking(self, flag: m.Call, on: bool) -> Predicate:
        """Setting a flag that has no words of its own for that."""
        signature = flag.signature
        if self.words.get(signature.name, "holds") or len(flag.arguments) + signature.personal > 1:
            return verb_of("mark.fact", plain=self.predicate(flag, negative=not on).plain)
        marked = flag_holder(flag)
        who = (
            ""
            if marked is None
            else shape(
                "mark.object" if on else "of", owner=word_for("oneself") if marked == self.doer else self.value(marked)
            )
        )
        name, adjective = self.name(signature), self.words.get(signature.name, "adjective")
        described = adjective if adjective and name not in adjective else shape("mark.named", name=name)
        return verb_of("mark.on" if on else "mark.off", who=who, described=described)

    def fixed(self, key: str, subject: m.Expr | None = None, **slots: Said) -> Clause[Predicate]:
        text, who = self.actor(subject) if subject else ("", None)
        return Clause(
            text,
            who,
            self.worded(self.words.built_in(key), "do", {name: Argument(text) for name, text in slots.items()}),
        )

    def sentence(self, lead: Said, clauses: Sequence[Clause[Predicate]], mood: Mood, *, opens: bool = False) -> str:
        text, previous = shape("instead", lead=lead) if self.instead else lead, YOU if self.topic == YOU else None
        self.instead = False
        if mood == "report" and self.polite:  # a story goes on about whoever it was about
            previous = self.topic
        for at, clause in enumerate(clauses):
            if clause.who not in (None, previous):
                is_close = clause.who == YOU or mood == "report" or (self.polite and _is_one_phrase(clause))
                key = "subject" if has_shape(clause.subject, "contest.all") else "topic" if is_close else "topic.apart"
                text += shape(key, who=clause.subject)
                previous = clause.who
            self.topic = clause.who or self.topic
            if at + 1 < len(clauses):
                # The te-form keeps an earlier clause inside the permission.
                joining = clause.predicate.te if mood == "may" else clause.predicate.continuing
                is_scaled = _is_scaled(joining)  # which would govern the next clause too
                is_one_deed = clauses[at + 1].is_same_deed and not is_scaled
                text += (
                    clause.predicate.te if is_one_deed else shape("joint.apart" if is_scaled else "then", words=joining)
                )
        last = clauses[-1].predicate
        is_request = self.tone == "request" and all(clause.who in (None, YOU) for clause in clauses)
        if mood == "may":
            return self.finished(
                shape("may.polite" if self.polite and self.tone != "option" else "may", lead=text, te=last.te)
            )
        if mood == "report" and self.polite:
            return self.finished(shape("sentence", lead=text, verb=last.polite))
        if self.tone == "defining":
            return self.finished(shape("sentence.meaning", lead=text, plain=last.plain))
        if mood == "report" or not self.polite or self.tone == "option":
            return self.finished(shape("sentence", lead=text, verb=last.past if mood == "report" else last.plain))
        return self.finished(
            shape("sentence", lead=text, verb=shape("please", te=last.te) if is_request else last.polite)
        )

    def did(self, pays: bool, taken: bool) -> Said:
        verb = self.worded(p.PAY.name, "do", {}) if pays else verb_of("do_so")
        return (verb if taken else verb.negated()).past

    def outcome(self, head: Sequence[Clause[Predicate]], *, pays: bool, taken: bool) -> Said:
        return shape("in_case", verb=self.did(pays, taken))

    def whoever(self, kind: k.Kind, *, pays: bool, taken: bool) -> Said:
        return self.did(pays, taken) + self.noun(kind)

    def purpose(self, call: m.Call, *, befalls: bool = False) -> Said:
        if self.tone == "defining":
            return shape("purpose.meaning", name=defined(call.signature.name, self.name(call.signature)))
        doing = self.doing(call)
        return shape("purpose.befalls", past=doing.past) if befalls else shape("purpose", plain=doing.plain)


def _is_one_phrase(clause: Clause[Predicate]) -> bool:
    """Whether what follows the subject is so short that no comma need come between them."""
    words = str(clause.predicate.stem)
    return "、" not in words and len(words) <= MAX_CLOSE


def _is_scaled(clause: Said) -> bool:
    """Whether it is done so many times over, by its rule or in the designer's own phrase."""
    return has_shape(clause, "per.lead", Shaped) or any("につき、" in words for words in words_in(clause))

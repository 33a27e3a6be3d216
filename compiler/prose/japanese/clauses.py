"""Japanese steps and abilities. Cards use the plain form; the rulebook です・ます and 〜してください."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis import dice
from ..phrases import Said, separated, seq, starts_with
from ..plan import score_tables
from ..plan.idioms import flag_holder, in_figures, is_one_of_a_kind, literal, only_source
from ..plan.speaker import YOU, Clause, Mood, verbatim
from .facts import JapaneseFacts
from .morphology import Predicate, Slot, parts_of
from .nouns import Argument

_PARTICLES = {"": "に対して", "from": "から", "to": "へ", "into": "へ", "with": "と", "against": "に対して", "of": "の"}


class Japanese(JapaneseFacts):
    you = "あなた"

    def picked_actor(self, subject: m.Pick) -> Said:
        if self.is_only_rival(subject):
            return self.words.need("rival.only")
        if subject.quantity == "each":
            return self.selection(subject.selection, each=True)
        how = "ランダムに選んだ" if subject.quantity == "random" else "あなたが選んだ"
        return seq(how, self.selection(subject.selection), self.quantity(subject), self.singly(subject, "chosen"))

    def singly(self, pick: m.Pick, form: str) -> Said:
        return self.words.phrase(f"singly.{form}", one=self.counted(1, pick.selection.kind)) if pick.singly else ""

    def quantity(self, pick: m.Pick) -> Said:
        kind, figure = pick.selection.kind, self.figure(pick.count)
        match pick.quantity:
            case "one" | "random":
                return self.counted(1, kind)
            case "each" | "some":
                return "すべて" if pick.quantity == "each" else "好きな数だけ"
            case "exactly" | "up_to" | "topmost":
                assert pick.count
                up_to = "まで" if pick.quantity == "up_to" else ""
                if figure is None:
                    return self.as_many(pick.count) + (up_to or "だけ")
                return self.counted(figure, kind) + up_to
            case _:
                assert_never(pick.quantity)

    def choosing(
        self, pick: m.Pick, noun: str = "", counter: str = "", *, sealed: bool = False, acting: bool = False
    ) -> Predicate:
        """Choosing so many of these, from a zone if they are in one."""
        selection = pick.selection
        if pick.quantity == "topmost":
            cards = self.top_cards(pick)
            return Predicate(seq(cards.text, "を", cards.floated, "選"), "godan", "ぶ")
        places = (part for part in selection.filters if isinstance(part, m.Within))
        zone = next((part for part in places if k.fits(part.container.type, k.ZONE)), None)
        source = self.value(zone.container) + "から" if zone else ""
        source = self.words.need("pick.anywhere") if q.is_from_anywhere(pick, self.nouns) else source
        things = self.selection(selection, omit=zone, noun=noun)
        quantity = "1" + counter if counter else self.quantity(pick) + self.singly(pick, "step" if acting else "each")
        naming = self.naming(self.mention(pick.chosen or selection.variable))
        if pick is self.echo:
            return Predicate(seq("そのうち", quantity, naming, "を選"), "godan", "ぶ")
        randomly, secretly = "ランダムに" if pick.quantity == "random" else "", "ひそかに" if sealed else ""
        return Predicate(seq(source, things, naming, "を", randomly, quantity, secretly, "選"), "godan", "ぶ")

    def top_cards(self, pick: m.Pick) -> Argument:
        assert pick.count
        pile, figure = self.value(q.pile_of(pick)), self.figure(pick.count)
        count = self.as_many(pick.count) if figure is None else self.quantity(pick)
        naming = self.naming(self.mention(pick.chosen or pick.selection.variable))
        if figure is None:
            return Argument(seq(pile, "の上から", count, "の", self.noun(k.CARD), naming))
        return Argument(seq(pile, "の上から", count, naming))

    def picked(self, pick: m.Pick, particle: str, preamble: list[Said], *, first: bool, sealed: bool) -> Argument:
        """The first thing chosen gets a "…を選び、" of its own; later ones stand where they belong."""
        selection = pick.selection
        if pick.quantity == "topmost":
            return self.top_cards(pick)
        if pick.quantity == "each":
            things = self.selection(selection)
            self.mention(selection.variable)
            return Argument(things, "すべて" if particle == "を" else "それぞれ")
        if pick.quantity == "one" and is_one_of_a_kind(selection, self.nouns):
            return Argument(self.selection(selection) + self.naming(self.mention(selection.variable)))
        if self.is_stock(pick):
            text = self.selection(selection) + self.quantity(pick) + self.singly(pick, "chosen")
            if not q.of_spare_pieces(selection):
                self.mention(pick.chosen or selection.variable)
            return Argument(text)
        if not first:
            single = pick.quantity in ("one", "random")
            how = "ランダムな" if pick.quantity == "random" else "好きな" if single and not selection.filters else ""
            text = how + self.selection(selection)
            self.mention(pick.chosen or selection.variable)
            return Argument(text, "" if single else self.quantity(pick) + self.singly(pick, "chosen"))
        preamble.append(self.choosing(pick, sealed=sealed, acting=True).continuing + "、")
        if pick.singly:
            preamble.append("そのたびに")
            return Argument(self.words.phrase("that", noun=self.noun(selection.kind)), chosen=True)
        if pick.chosen:
            return Argument("それぞれ", chosen=True)
        is_there = selection.kind.within(k.PLACE) and particle != "を"
        return Argument("そこ" if is_there else self.reference(selection.variable), chosen=True)

    def bag(self, goods: m.Goods, preamble: list[Said]) -> Argument:
        if goods.purpose:
            bag = self.bag(replace(goods, purpose=None), preamble)
            is_plain = len(goods.items) == 1 and bag.floated
            return replace(
                bag, text=self.only_for(goods.purpose) + (bag.text if is_plain else seq("「", bag.text, "」"))
            )

        def one(name: str, amount: m.Expr) -> Said:
            if isinstance(amount, m.Per):
                return seq(self.per(amount), one(name, amount.amount))
            if (figure := self.figure(amount)) is not None:
                return self.goods(name, figure)
            if self.is_all(m.Goods(((name, amount),))):
                return seq(self.resource(name), "すべて")
            return seq(self.as_many(amount), "の", self.resource(name))

        if self.is_all(goods):
            return Argument(self.all_of([self.resource(name) for name, _ in goods.items]), "すべて")
        if len(goods.items) != 1:
            scaled = any(literal(amount) is None for _, amount in goods.items)
            items = [one(name, amount) for name, amount in goods.items]
            for at, ((_, amount), (_, following)) in enumerate(pairwise(goods.items)):
                if isinstance(amount, m.Per) and not isinstance(following, m.Per):  # につき would govern both
                    items[at] = seq("（", items[at], "）")
            return Argument(separated("と、", items) if scaled else self.all_of(items))
        name, amount = goods.items[0]
        if isinstance(amount, score_tables.Scored) and score_tables.are_figures(amount):
            preamble.append(score_tables.basis(self, amount) + "、")
            figures, counter = score_tables.amounts(self, amount), self.resource_counter(name)
            unit = self.unit(name)
            return Argument(self.resource(name), figures + counter) if counter else Argument(figures + unit)
        if isinstance(amount, m.Per):
            preamble.append(self.per(amount) + "、")
            amount = amount.amount
        if (figure := self.figure(amount)) is not None and (counter := self.resource_counter(name)):
            return Argument(self.resource(name), seq(in_figures(figure), counter))
        return Argument(one(name, amount))

    def goods_text(self, goods: m.Goods) -> Said:
        bag = self.bag(goods, [])
        return bag.text + bag.floated

    def phrase(self, signature: k.Signature) -> str:
        if own := self.words.get(signature.name, "do"):
            return own
        slots = "".join(f"{{{one.name}}}{_PARTICLES.get(one.preposition, 'で')}" for one in signature.parameters)
        return f"{slots}「{self.entry_slot(signature)}」を行う"

    def doing(self, call: m.Call, *, sealed: Said = "") -> Predicate:
        signature, phrase = call.signature, self.own_phrase(call) or self.phrase(call.signature)
        particles = {part.name: part.particle for part in parts_of(phrase) if isinstance(part, Slot)}
        preamble: list[Said] = []
        slots: dict[str, Argument | None] = {}
        first, beside = True, self.beside
        picks = [given for given in call.arguments if isinstance(given, m.Pick)]
        for parameter, given in zip(signature.parameters, call.arguments, strict=True):
            if isinstance(given, m.Pick) and given is dice.handful(call) and given.quantity != "each":
                alone = is_one_of_a_kind(given.selection, self.nouns)
                naming = self.naming(self.mention(given.chosen or given.selection.variable))
                slots[parameter.name] = Argument(
                    self.selection(given.selection) + naming, "" if alone else self.quantity(given)
                )
            elif isinstance(given, m.Pick):
                particle, later = particles.get(parameter.name, ""), picks[picks.index(given) + 1 :]
                # What is chosen after several things is chosen anew for each of them.
                spread = given.quantity not in ("one", "random") and any(one.quantity != "each" for one in later)
                things = self.picked(given, particle, preamble, first=first, sealed=bool(sealed))
                if spread and particle == "を" and (given.quantity == "each" or self.is_stock(given)):
                    preamble.append(seq(things.text, "を", things.floated, "、それぞれ"))
                    things = Argument("", chosen=True)
                elif spread and particle == "を" and first and not given.singly:
                    preamble.append("それぞれ")
                slots[parameter.name] = things
                if spread or not self.is_stock(given):
                    first = first and given.quantity == "each" and not spread
                    self.beside = given.selection.variable
            elif isinstance(given, m.Selection) and isinstance(parameter.type, k.Many) and not only_source(given):
                slots[parameter.name] = Argument(self.selection(given), "すべて")
            elif isinstance(given, m.Measure) and given.operator == "the" and not first:
                slots[parameter.name] = Argument(self.landmark(given))  # or it would read as a second pick
            elif isinstance(given, m.Goods):
                slots[parameter.name] = self.bag(given, preamble)
            elif isinstance(given, m.Per):
                preamble.append(self.per(given) + "、")
                slots[parameter.name] = self.argument(given.amount)
            else:
                slots[parameter.name] = given and self.argument(given)
        self.beside = beside
        if counter := q.counter_moved(call):
            slots["counter"] = self.so_many_counters(counter, slots.get("count"))
        if sealed and not preamble and any(pick.asks for pick in picks):
            preamble.append(self.words.need("sealed.choosing"))
        return self.conjugable(phrase, slots, signature.name).after(seq(*preamble) + sealed)

    def so_many_counters(self, counter: str, count: Argument | None) -> Argument:
        name = self.name(self.nouns.states[counter].signature)
        if count and count.as_many:
            return Argument(seq(count.as_many, "の", name))
        return Argument(name, count.text + self.resource_counter(counter) if count else "すべて")

    def calling_it(self, drawing: Predicate, word: str) -> Predicate:
        return drawing.at_object(before=self.naming(word))

    def twice(self, clause: Clause[Predicate]) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.at_object(after=self.words.need("do_twice")))

    def in_secret(self, clause: Clause[Predicate], manner: Said) -> Clause[Predicate]:
        return replace(clause, predicate=clause.predicate.after(self.words.need("sealed.choosing") + manner))

    def assigning(self, step: m.Assign) -> Predicate:
        target, value, name = step.target, step.value, step.target.signature.name
        slots = self.slots(target)
        if target.type == k.FLAG and isinstance(value, m.Constant):
            part = "set" if value.value else "clear"
            own = self.change_phrase(step, part)
            return self.worded(name, part, slots) if own else self.marking(target, bool(value.value))
        preamble, custom = "", self.own_change(step)
        token = custom and self.puts_token(step)
        if isinstance(value, m.Pick):
            noun, counter = (self.name(target.signature), self.words.get(name, "counter")) if token else ("", "")
            preamble = self.choosing(value, noun, counter, sealed=step.sealed).continuing + "、" + self.manner(step)
            given = Argument(self.reference(value.selection.variable), chosen=True)
        elif isinstance(value, m.Per) and step.operator != "set":
            preamble, given = self.per(value) + "、", self.argument(value.amount)
        elif token and isinstance(value, m.Named):
            given = Argument(seq(self.value(value), "の", self.name(target.signature)))
        else:
            given = self.argument(value)
        slots |= {"value": given, "target": Argument(self.value(target))}
        if (isinstance(value, m.Constant) and value.type == k.NOTHING) or self.clears(step):
            own = self.change_phrase(step, "clear")
            return self.worded(name, "clear", slots) if own else self.conjugable("{target}をなしにする", slots)
        if step.operator != "set" and not custom:
            verb = ("だけ" if given.as_many else "") + ("増やす" if step.operator == "add" else "減らす")
            return self.conjugable("{target}を{value}" + verb, slots).after(preamble)
        appoints = target.type != k.NUMBER and not target.arguments and not k.member_kind(target.type).within(k.TAG)
        default = "{value}を{target}にする" if appoints else "{target}を{value}にする"
        if appoints and value == step.subject and self.doer:
            default = "{target}になる"
        return (self.worded(name, step.operator, slots) if custom else self.conjugable(default, slots)).after(preamble)

    def marking(self, flag: m.Call, on: bool) -> Predicate:
        """Setting a flag that has no words of its own for that."""
        signature = flag.signature
        if self.words.get(signature.name, "holds") or len(flag.arguments) + signature.personal > 1:
            return Predicate(seq("以後、", self.predicate(flag, negative=not on).plain, "ものと"), "suru")
        marked = flag_holder(flag)
        who = "" if marked is None else ("自身" if marked == self.doer else self.value(marked)) + ("を" if on else "の")
        name, adjective = self.name(signature), self.words.get(signature.name, "adjective")
        described = adjective if adjective and name not in adjective else seq("「", name, "」の")
        return Predicate(seq(who, described, "状態", "に" if on else "を解除"), "suru")

    def fixed(self, key: str, subject: m.Expr | None = None, **slots: Said) -> Clause[Predicate]:
        text, who = self.actor(subject) if subject else ("", None)
        return Clause(
            text,
            who,
            self.worded(self.words.built_in(key), "do", {name: Argument(text) for name, text in slots.items()}),
        )

    def sentence(self, lead: Said, clauses: Sequence[Clause[Predicate]], mood: Mood, *, opens: bool = False) -> str:
        text, previous = lead + "代わりに" if self.instead else lead, YOU if self.topic == YOU else None
        self.instead = False
        if mood == "report" and self.polite:  # a story goes on about whoever it was about
            previous = self.topic
        for at, clause in enumerate(clauses):
            if clause.who not in (None, previous):
                text += clause.subject + ("は" if clause.who == YOU or mood == "report" else "は、")
                previous = clause.who
            self.topic = clause.who or self.topic
            # The te-form keeps an earlier clause inside the permission.
            joining = clause.predicate.te if mood == "may" else clause.predicate.continuing
            if at + 1 < len(clauses):
                is_scaled = "につき、" in str(joining)  # which would govern the next clause too
                text += joining + ("、それとは別に" if is_scaled else "、")
        last = clauses[-1].predicate
        is_request = all(clause.who in (None, YOU) for clause in clauses)
        if mood == "may":
            return self.finished(seq(text, last.te, "もかまいません" if self.polite else "もよい", "。"))
        if mood == "report" and self.polite:
            return self.finished(seq(text, last.polite, "。"))
        if mood == "report" or not self.polite:
            return self.finished(seq(text, last.past if mood == "report" else last.plain, "。"))
        return self.finished(seq(text, last.te + "ください" if is_request else last.polite, "。"))

    def did(self, pays: bool, taken: bool) -> Said:
        verb = self.worded(p.PAY.name, "do", {}) if pays else Predicate("そう", "suru")
        return (verb if taken else verb.negated()).past

    def outcome(self, head: Sequence[Clause[Predicate]], *, pays: bool, taken: bool) -> Said:
        return self.did(pays, taken) + "場合、"

    def whoever(self, kind: k.Kind, *, pays: bool, taken: bool) -> Said:
        return self.did(pays, taken) + self.noun(kind)

    def purpose(self, call: m.Call, *, befalls: bool = False) -> Said:
        return self.doing(call).past + "ら、" if befalls else self.doing(call).plain + "時は、"

    def hooked_slots(self, pattern: m.Pattern, arguments: Sequence[m.Expr | None]) -> dict[str, Argument | None]:
        if pattern.resource:
            self.called[pattern.variables[0]] = "その数"
            return {"goods": Argument(self.resource(pattern.resource))}
        slots: dict[str, Argument | None] = {}
        for parameter, variable, given in zip(pattern.signature.parameters, pattern.variables, arguments, strict=True):
            slots[parameter.name] = given and self.argument(given)
            if given:
                self.mention(variable)
        self.reorder(self.words.get(pattern.signature.name, "do"), dict(zip(slots, pattern.variables, strict=True)))
        return slots

    def who(self, pattern: m.Pattern, anyone: str) -> Said:
        if not isinstance(pattern.who, str):
            return self.value(pattern.who)
        return {"you": "自分", "rival": "他のプレイヤー", "anyone": anyone}[pattern.who]

    def event(self, pattern: m.Pattern, guard: m.Guard, arguments: Sequence[m.Expr | None]) -> Predicate:
        signature = pattern.signature
        passive = pattern.who == "anyone" and not self.names_actor and self.words.get(signature.name, "passive")
        with self.keeping(doer=None if pattern.who == "you" or passive else m.Ref(pattern.actor)):
            slots = self.hooked_slots(pattern, arguments)
        during = self.occasion_of(guard)
        if passive:
            return self.worded(signature.name, "passive", self.with_objects(pattern, slots, "passive")).after(during)
        who = self.who(pattern, "誰か" if self.nouns.ranges[k.CHARACTER] else "いずれかのプレイヤー") + "が"
        if pattern.who == "you" and signature in (p.MOVE_PIECE, p.RETURN) and _is_yours(arguments[0]):
            who = ""  # 自分が自分の… would say it twice
        slots = self.with_objects(pattern, slots, "do")
        return self.conjugable(self.phrase(signature), slots, signature.name).after(during + who)

    def with_objects(
        self, pattern: m.Pattern, slots: dict[str, Argument | None], part: str
    ) -> dict[str, Argument | None]:
        """A verb keeps its object even when any will do."""
        parts = parts_of(self.words.get(pattern.signature.name, part))
        needed = {one.name for one in parts if isinstance(one, Slot) and one.particle in ("を", "が", "の")}
        for parameter, variable in zip(pattern.signature.parameters, pattern.variables, strict=True):
            if slots.get(parameter.name) is None and parameter.name in needed:
                slots[parameter.name] = Argument(self.indefinite(variable))
        return slots

    def occasion(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None]) -> Said:
        pattern = trigger.pattern
        if own := self.timing_phrase(pattern):
            slots = self.hooked_slots(pattern, arguments)
            slots["who"] = Argument(self.who(pattern, "誰か"))
            slots = self.with_objects(pattern, slots, "when")
            early = "（他の効果より先に）" if trigger.timing == "before" else ""
            return seq(self.occasion_of(trigger.guard), self.filled(own, slots), early, "、")
        event = self.event(pattern, trigger.guard, arguments)
        match trigger.timing:
            case "before":
                return event.plain + "前に、"
            case "instead":
                return event.plain + "場合、"
            case "after" if pattern.who != "you" and m.ThisCard() in pattern.tests:
                return event.past + "時、"
            case "after":
                return event.past + "後、" if pattern.who == "you" else event.plain + "たび、"
            case _:
                assert_never(trigger.timing)

    def bare_event(self, pattern: m.Pattern, part: str = "do") -> Predicate:
        """With no subject, and leaving nothing mentioned."""
        with self.using(gap=None):
            slots = self.with_objects(pattern, self.hooked_slots(pattern, pattern.tests), part)
        name = pattern.signature.name
        return (
            self.worded(name, part, slots)
            if part != "do"
            else self.conjugable(self.phrase(pattern.signature), slots, name)
        )

    def past_event(self, question: m.Happened, *, negative: bool = False, counted: bool = False) -> Predicate:
        pattern, who, when = question.pattern, question.pattern.who, self.elapsed(question.period)
        if who == "anyone" and self.words.get(pattern.signature.name, "passive"):
            return self.bare_event(pattern, "passive").after(when)
        if isinstance(who, str):
            subject = "誰も" if negative else "誰かが" if question.type == k.FLAG else "全員が"
        elif isinstance(who, m.Selection):
            subject = self.value(who) + ("が誰も" if negative else "が")
        else:
            subject = "自身が" if who == self.doer else self.topic_of(who)
        with self.keeping(doer=self.doer if isinstance(who, m.You) else m.Ref(pattern.actor)):
            event = self.bare_event(pattern)
        if counted:
            event = event.without_object(self.counted_noun(pattern))
        name = self.period_name(question.period)
        if name and starts_with(
            event.stem, *(name + particle for particle in "にでを")
        ):  # 戦争に敗北する, in this very one
            return event.after(subject + "この")
        return event.after(when + subject)

    def counted_noun(self, pattern: m.Pattern) -> str:
        return self.resource(pattern.resource) if pattern.resource else self.noun(k.CARD)

    def tally(self, question: m.Happened, size: int = 0) -> Said:
        pattern, done = question.pattern, self.past_event(question, counted=question.amount).past
        if not question.amount:
            return seq(done, "回数", str(size), "回につき") if size else seq(done, "回数")
        if not size:
            return seq(done, self.counted_noun(pattern), "の", "数" if pattern.resource else "枚数")
        cards = self.noun(k.CARD) + self.counted(size, k.CARD)
        return seq(done, self.goods(pattern.resource, size) if pattern.resource else cards, "につき")

    def only_for(self, purpose: m.Pattern) -> Said:
        return self.words.phrase("only_for", action=self.bare_event(purpose).plain)

    def earmarked(self, goods: m.Goods) -> Said:
        assert goods.purpose
        return self.only_for(goods.purpose) + self.goods_text(replace(goods, purpose=None))

    def next_time(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None], *, throughout: bool) -> Said:
        pattern, guard = trigger.pattern, trigger.guard
        if own := self.timing_phrase(pattern):
            said = self.occasion(trigger, arguments)
        else:
            event = self.event(pattern, guard, arguments)
            tail = "時、" if throughout else "前に、" if trigger.timing == "before" else "場合、"
            said = event.past + "時、" if trigger.timing == "after" else event.plain + tail
        if guard.condition:
            return seq(said, self.fact(guard.condition, "if"), "最初の1回に限り、")
        return seq(said, "最初の1回に限り、") if own else "次に" + said

    def ban(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        pattern, guard, name = modifier.pattern, modifier.guard, modifier.pattern.signature.name
        about, given, condition = self.concerned(modifier, arguments, each=False)
        lead += (self.during(guard.during.action) + "は、" if guard.during else "") + about
        who = self.who(pattern, "誰も") + ("" if pattern.who == "anyone" else "は")
        if q.mentions(guard, pattern.actor):
            lead += seq(self.who(pattern, "プレイヤー"), "それぞれについて、")
            who = self.reference(pattern.actor) + "は"
        elif pattern.who == "anyone" and self.words.get(name, "passive"):
            who = ""
        lead += self.fact(condition, "if") if condition else ""
        with self.keeping(doer=None if pattern.who == "you" or not who else m.Ref(pattern.actor)):
            slots = self.with_objects(pattern, self.hooked_slots(pattern, given), "do" if who else "passive")
        if not who:
            return self.finished(
                seq(
                    lead,
                    self.worded(name, "passive", slots).plain,
                    "ことは",
                    "ありません" if self.polite else "ない",
                    "。",
                )
            )
        action = self.conjugable(self.phrase(pattern.signature), slots, name)
        return self.finished(seq(lead, who, action.plain, "ことが", "できません" if self.polite else "できない", "。"))

    def modifier(self, lead: Said, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        pattern, guard, signature = modifier.pattern, modifier.guard, modifier.pattern.signature
        condition = guard.condition
        if signature.role == "action":
            lead += self.event(pattern, guard, arguments).plain + "時、"
            change = self.changing("その枚数" if signature is p.DRAW else "その数", modifier)
            figure = literal(modifier.amount)
            if pattern.resource and (modifier.change, figure) == ("set", 0):
                none = seq("代わりに", self.resource(pattern.resource), "はまったく")
                verb = self.worded(signature.name, "do", {}).after(none)
                lead += self.fact(condition, "if") if condition else ""
                return self.finished(seq(lead, verb.polite_negative if self.polite else verb.negated().plain, "。"))
            if pattern.resource and modifier.change == "subtract" and (figure or 0) > 0:
                change = Predicate(seq("その数を", str(figure), "減ら"), "godan", "す")
        else:
            when = self.during(guard.during.action) + "は" if guard.during else self.usual_time(signature)
            lead += when + "、" if when else ""
            about, given, condition = self.concerned(modifier, arguments)
            lead += about
            everyone = "全員" if self.nouns.ranges[k.CHARACTER] else "各プレイヤー"
            who = self.who(pattern, everyone)
            if signature.personal and q.mentions((guard, modifier.amount), pattern.actor):
                lead += seq(who, "それぞれについて、") if pattern.who == "rival" else seq(who, "について、")
                who = self.reference(pattern.actor)
            call = m.Call(signature.result, signature, verbatim(who), given, modifier.span)
            if signature.role == "condition":
                fact = self.predicate(call, negative=modifier.change == "forbid")
                change = Predicate(fact.plain + "ものとして扱", "godan", "う")
            else:
                change = self.changing(self.call(call), modifier)
        lead += self.fact(condition, "if") if condition else ""
        return self.finished(seq(lead, change.polite if self.polite else change.plain, "。"))

    def concerned(
        self, modifier: m.Modifier, arguments: Sequence[m.Expr | None], *, each: bool = True
    ) -> tuple[Said, tuple[m.Expr | None, ...], m.Expr | None]:
        """A lead, the arguments, and what is left of the condition.

        The condition and the amount come before the thing that is changed, so they cannot point back to it.
        A short condition about it becomes part of its description; otherwise it is named in the lead.
        """
        lead, condition, given = "", modifier.guard.condition, []
        for one, variable in zip(arguments, modifier.pattern.variables, strict=True):
            if one is None and modifier.pattern.signature.role == "condition":
                one = m.Selection(variable)
            if isinstance(one, m.Selection):
                tested = condition is not None and q.mentions(condition, variable)
                is_short = not isinstance(condition, m.Logic)
                if condition and tested and is_short and not modifier.pattern.signature.personal:
                    one, condition, tested = replace(one, filters=(*one.filters, m.Where(condition))), None, False
                if not one.filters and self.own_word(variable):
                    self.mention(variable)
                    one = m.Ref(variable)
                elif each and not (tested or one.filters or q.mentions(modifier.amount, variable)):
                    one = verbatim("すべての" + self.every(one))
                elif tested or q.mentions(modifier.amount, variable):
                    lead += self.every(one) + "それぞれについて、"
                    self.mention(variable)
                    one = m.Ref(variable)
            given.append(one)
        return lead, tuple(given), condition

    def changing(self, target: Said, modifier: m.Modifier) -> Predicate:
        amount, preamble = modifier.amount, ""
        assert amount
        if isinstance(amount, m.Per) and modifier.change in ("add", "subtract"):
            amount, preamble = amount.amount, self.per(amount) + "、"
        figure, text = literal(amount), self.term(amount)
        match change := modifier.change:
            case "add" | "subtract" if figure is not None:
                signed = figure if change == "add" else -figure
                return Predicate(
                    seq(preamble, target, "を", "+" if signed >= 0 else "−", in_figures(abs(signed))), "suru"
                )
            case "add" | "subtract":
                stem = "増や" if change == "add" else "減ら"
                return Predicate(seq(preamble, target, "を", text, "だけ", stem), "godan", "す")
            case "multiply" if figure is not None:
                return Predicate(seq(target, "を", text, "倍に"), "suru")
            case "multiply":
                return Predicate(seq(target, "に", text, "を掛け"), "ichidan")
            case "set" | "cap":
                return Predicate(
                    seq(target, "を", text, "に") if change == "set" else seq(target, "の上限を", text, "に"), "suru"
                )
            case "allow" | "forbid":
                raise AssertionError("only a condition is allowed or forbidden")
            case _:
                assert_never(change)


def _is_yours(things: m.Expr | None) -> bool:
    filters = things.filters if isinstance(things, m.Selection) else ()
    return any(isinstance(part, m.Owned) and isinstance(part.owner, m.You) for part in filters)

"""Japanese steps and abilities. Cards use the plain form; the rulebook です・ます and 〜してください."""

from __future__ import annotations

from collections.abc import Sequence

from ... import kinds as k
from ... import model as m
from ..speaker import YOU, Clause, Mood, is_spare, literal, member_kind
from .facts import Facts
from .morphology import Predicate, Slot, parts_of
from .nouns import Argument

_PARTICLES = {"": "に対して", "from": "から", "to": "へ", "into": "へ", "with": "と", "against": "に対して", "of": "の"}


class Japanese(Facts):
    def actor(self, subject: m.Expr) -> tuple[str, object]:
        if isinstance(subject, m.You):
            return "あなた", YOU
        if isinstance(subject, m.Ref):
            return self.value(subject), subject.variable
        if not isinstance(subject, m.Pick):
            return self.value(subject), subject
        selection = subject.selection
        if subject.quantity == "each":
            text = self.selection(selection, each=True)
        else:
            how = "ランダムに選んだ" if subject.quantity == "random" else "あなたが選んだ"
            text = f"{how}{self.selection(selection)}{self.quantity(subject)}"
        self.mention(selection.variable)
        return text, selection.variable

    def quantity(self, pick: m.Pick) -> str:
        kind, figure = pick.selection.kind, literal(pick.count)
        if pick.quantity in ("each", "some"):
            return "すべて" if pick.quantity == "each" else "好きな数だけ"
        if pick.count is None or figure is not None:
            return self.counted(1 if figure is None else figure, kind) + "まで" * (pick.quantity == "up_to")
        return f"{self.operand(pick.count)}と同じ数{'まで' if pick.quantity == 'up_to' else 'だけ'}"

    def choosing(self, pick: m.Pick, noun: str = "", counter: str = "") -> Predicate:
        """ "Choose so many of these", from a zone if they are in one."""
        selection = pick.selection
        zone = next(
            (part for part in selection.filters if isinstance(part, m.Within) and k.fits(part.container.type, k.ZONE)),
            None,
        )
        source = self.value(zone.container) + "から" if zone else ""
        things, quantity = (
            self.selection(selection, omit=zone, noun=noun),
            "1" + counter if counter else self.quantity(pick),
        )
        word = self.mention(pick.chosen or selection.variable)
        naming = self.words.say("naming", word=word) if word else ""
        return Predicate(
            f"{source}{things}{naming}を{'ランダムに' * (pick.quantity == 'random')}{quantity}選", "godan", "ぶ"
        )

    def picked(self, pick: m.Pick, particle: str, preamble: list[str], *, first: bool) -> Argument:
        """The first thing chosen gets a "…を選び、" of its own; later ones stand where they belong."""
        selection = pick.selection
        if pick.quantity == "each":
            things = self.selection(selection)
            self.mention(selection.variable)
            return Argument(things, "すべて" if particle == "を" else "それぞれ")
        if self.is_stock(pick):
            text = self.selection(selection) + self.quantity(pick)
            if not is_spare(selection):
                self.mention(pick.chosen or selection.variable)
            return Argument(text)
        if not first:
            single = pick.quantity in ("one", "random")
            text = "ランダムな" * (pick.quantity == "random") + self.selection(selection)
            self.mention(pick.chosen or selection.variable)
            return Argument(text, "" if single else self.quantity(pick))
        preamble.append(self.choosing(pick).continuing + "、")
        if pick.chosen:
            return Argument("それぞれ", chosen=True)
        return Argument(
            "そこ" if selection.kind.within(k.PLACE) and particle != "を" else self.reference(selection.variable),
            chosen=True,
        )

    def bag(self, goods: m.Goods, preamble: list[str]) -> Argument:
        def one(name: str, amount: m.Expr) -> str:
            if isinstance(amount, m.Per):
                return f"{self.per(amount)}{one(name, amount.amount)}"
            if (figure := literal(amount)) is not None:
                return self.goods(name, figure)
            return f"{self.operand(amount)}{'の' if isinstance(amount, m.Ref) else 'と同じ数の'}{self.resource(name)}"

        if len(goods.items) > 1:
            scaled = any(literal(amount) is None for _, amount in goods.items)
            return Argument(("と、" if scaled else "と").join(one(name, amount) for name, amount in goods.items))
        name, amount = goods.items[0]
        if isinstance(amount, m.Per):
            preamble.append(self.per(amount) + "、")
            amount = amount.amount
        if literal(amount) is not None and (counter := self.resource_counter(name)):
            return Argument(self.resource(name), f"{literal(amount)}{counter}")
        return Argument(one(name, amount))

    def goods_text(self, goods: m.Goods) -> str:
        bag = self.bag(goods, [])
        return bag.text + bag.floated

    def phrase(self, signature: k.Signature) -> str:
        if own := self.words.get(signature.name, "do"):
            return own
        slots = "".join(f"{{{one.name}}}{_PARTICLES.get(one.preposition, 'で')}" for one in signature.parameters)
        return f"{slots}「{self.name(signature)}」を行う"

    def doing(self, call: m.Call) -> Predicate:
        signature, phrase = call.signature, self.own_phrase(call) or self.phrase(call.signature)
        particles = {part.name: part.particle for part in parts_of(phrase) if isinstance(part, Slot)}
        preamble: list[str] = []
        slots: dict[str, Argument | None] = {}
        first, beside = True, self.beside
        for parameter, given in zip(signature.parameters, call.arguments, strict=True):
            if isinstance(given, m.Pick):
                if not first and isinstance(self.beside, m.Variable) and preamble and _after_several(call, given):
                    preamble[-1] += "それぞれ"
                slots[parameter.name] = self.picked(given, particles.get(parameter.name, ""), preamble, first=first)
                if not self.is_stock(given):
                    first, self.beside = first and given.quantity == "each", given.selection.variable
            elif isinstance(given, m.Goods):
                slots[parameter.name] = self.bag(given, preamble)
            elif isinstance(given, m.Per):
                preamble.append(self.per(given) + "、")
                slots[parameter.name] = self.argument(given.amount)
            else:
                slots[parameter.name] = given and self.argument(given)
        self.beside = beside
        return self.conjugable(signature.name, "do", slots, phrase, given=True).after("".join(preamble))

    def assigning(self, step: m.Assign) -> Predicate:
        target, value, name = step.target, step.value, step.target.signature.name
        slots = self.slots(target)
        if target.type == k.FLAG and isinstance(value, m.Constant):
            part = "set" if value.value else "clear"
            if self.words.get(name, part):
                return self.conjugable(name, part, slots)
            state = self.predicate(target, negative=not value.value)
            return Predicate(f"{state.plain}状態に", "suru")
        preamble, custom = "", self.words.get(name, "set") if step.operator == "set" and target.type != k.FLAG else ""
        if isinstance(value, m.Pick):
            noun, counter = (self.name(target.signature), self.words.get(name, "counter")) if custom else ("", "")
            preamble = self.choosing(value, noun, counter).continuing + "、"
            given = Argument(self.reference(value.selection.variable), chosen=True)
        elif custom and isinstance(value, m.Named):
            given = Argument(f"{self.value(value)}の{self.name(target.signature)}")
        else:
            given = self.argument(value)
        slots |= {"value": given, "target": Argument(self.value(target))}
        if isinstance(value, m.Constant) and value.type == k.NOTHING:
            return self.conjugable(name, "clear", slots, "{target}をなしにする")
        if step.operator != "set":
            return self.conjugable(
                "",
                "",
                slots,
                "{target}を{value}" + "だけ" * given.computed + ("増やす" if step.operator == "add" else "減らす"),
            )
        appoints = target.type != k.NUMBER and not target.arguments and not member_kind(target.type).within(k.TAG)
        default = "{value}を{target}にする" if appoints else "{target}を{value}にする"
        return self.conjugable(name, "set" if custom else "", slots, default).after(preamble)

    def clause(self, step: m.Do | m.Choose | m.Assign) -> Clause[Predicate]:
        subject = m.subject_of(step)
        assert subject
        text, who = self.actor(subject)
        with self.keeping(doer=self.doer_of(subject)):
            if isinstance(step, m.Do):
                predicate = self.doing(step.call)
                if step.sealed:
                    predicate = predicate.after("同時に（他に見せずに決め、一斉に公開して）")
            else:
                predicate = self.choosing(step.pick) if isinstance(step, m.Choose) else self.assigning(step)
        return Clause(text, None if who == YOU and not self.is_own_business(step) else who, predicate)

    def fixed(self, key: str, subject: m.Expr | None = None, **slots: str) -> Clause[Predicate]:
        text, who = self.actor(subject) if subject else ("", None)
        return Clause(text, who, self.conjugable(key, "do", {name: Argument(text) for name, text in slots.items()}))

    def sentence(self, lead: str, clauses: Sequence[Clause[Predicate]], mood: Mood, *, opens: bool = False) -> str:
        text, previous = lead + "代わりに" * self.instead, YOU if self.topic == YOU else None
        self.instead = False
        for at, clause in enumerate(clauses):
            if clause.who not in (None, previous):
                text += clause.subject + "は" + "、" * (clause.who != YOU and mood != "report")
                previous = clause.who
            self.topic = clause.who or self.topic
            text += clause.predicate.continuing + "、" if at + 1 < len(clauses) else ""
        last = clauses[-1].predicate
        if mood == "may":
            return f"{text}{last.te}{'もかまいません' if self.polite else 'もよい'}。"
        if mood == "report" or not self.polite:
            return f"{text}{last.past if mood == 'report' else last.plain}。"
        return f"{text}{last.te + 'ください' if clauses[-1].who in (None, YOU) else last.polite}。"

    def bargain(self, lead: str, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        return self.sentence(lead, [cost], "may") + self.sentence(
            self.outcome([cost], pays=True, taken=True), reward, "must"
        )

    def outcome(self, head: Sequence[Clause[Predicate]], *, pays: bool, taken: bool) -> str:
        verb = self.conjugable("pay", "do", {}) if pays else Predicate("そう", "suru")
        return (verb if taken else verb.negated()).past + "場合、"

    def purpose(self, call: m.Call) -> str:
        return self.doing(call).plain + "時は、"

    def hooked_slots(self, pattern: m.Pattern, arguments: Sequence[m.Expr | None]) -> dict[str, Argument | None]:
        if pattern.resource:
            self.called[pattern.variables[0]] = "その数"
            return {"goods": Argument(self.resource(pattern.resource))}
        slots: dict[str, Argument | None] = {}
        for parameter, variable, given in zip(pattern.signature.parameters, pattern.variables, arguments, strict=True):
            slots[parameter.name] = given and self.argument(given)
            if given:
                self.mention(variable)
        return slots

    def event(self, pattern: m.Pattern, guard: m.Guard, arguments: Sequence[m.Expr | None]) -> Predicate:
        signature, slots = pattern.signature, self.hooked_slots(pattern, arguments)
        during = self.during(guard.during.action) if guard.during else ""
        if pattern.who == "anyone" and self.words.get(signature.name, "passive"):
            return self.conjugable(signature.name, "passive", self.with_objects(pattern, slots, "passive")).after(
                during
            )
        who = {"you": "自分が", "rival": "他のプレイヤーが", "anyone": "いずれかのプレイヤーが"}[pattern.who]
        return self.conjugable(
            signature.name, "do", self.with_objects(pattern, slots, "do"), self.phrase(signature)
        ).after(during + who)

    def with_objects(
        self, pattern: m.Pattern, slots: dict[str, Argument | None], part: str
    ) -> dict[str, Argument | None]:
        """A verb keeps its object even when any will do."""
        needed = {
            one.name
            for one in parts_of(self.words.get(pattern.signature.name, part))
            if isinstance(one, Slot) and one.particle in ("を", "が", "の")
        }
        for parameter, variable in zip(pattern.signature.parameters, pattern.variables, strict=True):
            if slots.get(parameter.name) is None and parameter.name in needed:
                slots[parameter.name] = Argument(self.indefinite(variable))
        return slots

    def occasion(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None]) -> str:
        pattern = trigger.pattern
        if pattern.signature.origin == "primitive" and (own := self.words.get(pattern.signature.name, "when")):
            slots = self.hooked_slots(pattern, arguments)
            slots["who"] = Argument({"you": "自分", "rival": "他のプレイヤー", "anyone": "誰か"}[pattern.who])
            slots = self.with_objects(pattern, slots, "when")
            during = self.during(trigger.guard.during.action) if trigger.guard.during else ""
            early = "（他の効果より先に）" * (trigger.timing == "before")
            return f"{during}{self.filled(own, slots)}{early}、"
        event = self.event(pattern, trigger.guard, arguments)
        if trigger.timing == "after":
            return event.past + "後、" if pattern.who == "you" else event.plain + "たび、"
        return event.plain + ("前に、" if trigger.timing == "before" else "場合、")

    def modifier(self, lead: str, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        pattern, guard, signature = modifier.pattern, modifier.guard, modifier.pattern.signature
        who = {"you": "自分", "rival": "他のプレイヤー", "anyone": "各プレイヤー"}[pattern.who]
        if signature.role == "action":
            lead += self.event(pattern, guard, arguments).plain + "時、"
            target = "その枚数" if signature.name == "draw" else "その数"
        else:
            lead += (
                self.words.get(signature.name, "when") + "、"
                if self.words.get(signature.name, "when") and not guard.during
                else ""
            )
            lead += self.during(guard.during.action) + "は、" if guard.during else ""
            target = who + ("の" if not any(arguments) else "にとっての") if signature.personal else ""
        if signature.role == "condition":
            given = tuple(
                one or m.Selection(variable) for one, variable in zip(arguments, pattern.variables, strict=True)
            )
            fact = self.predicate(
                m.Call(k.FLAG, signature, m.You(self.nouns.actor), given, modifier.span),
                negative=modifier.change == "forbid",
            )
            self.hooked_slots(pattern, given)
            lead += who + "にとって、" if signature.personal else ""
            change = Predicate(fact.plain + "ものとして扱", "godan", "う")
        else:
            if signature.role == "value":
                call = m.Call(signature.result, signature, m.You(self.nouns.actor), tuple(arguments), modifier.span)
                text = self.call(call) if any(arguments) else self.name(signature)
                self.hooked_slots(pattern, arguments)
                target += text
            change = self.changing(target, modifier)
        lead += self.fact(guard.condition, "if") if guard.condition else ""
        return f"{lead}{change.polite if self.polite else change.plain}。"

    def changing(self, target: str, modifier: m.Modifier) -> Predicate:
        amount, preamble = modifier.amount, ""
        assert amount
        if isinstance(amount, m.Per) and modifier.change in ("add", "subtract"):
            amount, preamble = amount.amount, self.per(amount) + "、"
        figure, text = literal(amount), self.operand(amount)
        if modifier.change in ("add", "subtract"):
            if figure is None:
                return Predicate(
                    f"{preamble}{target}を{text}だけ{'増や' if modifier.change == 'add' else '減ら'}", "godan", "す"
                )
            signed = figure if modifier.change == "add" else -figure
            return Predicate(f"{preamble}{target}を{'+' if signed >= 0 else '−'}{abs(signed)}", "suru")
        if modifier.change == "multiply":
            return Predicate(
                f"{target}を{text}倍に" if figure is not None else f"{target}に{text}を掛け",
                "suru" if figure is not None else "ichidan",
            )
        return Predicate(f"{target}を{text}に" if modifier.change == "set" else f"{target}の上限を{text}に", "suru")


def _after_several(call: m.Call, pick: m.Pick) -> bool:
    earlier = call.arguments[: call.arguments.index(pick)]
    return bool(earlier) and isinstance(earlier[-1], m.Pick) and earlier[-1].chosen is not None

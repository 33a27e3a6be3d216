"""English steps and abilities. What you do is a command, unless someone else has just been spoken of."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ... import kinds as k
from ... import model as m
from ..speaker import YOU, Clause, Mood, Told, is_spare, literal, member_kind
from .facts import Facts
from .morphology import Predicate, Slot, listed, parts_of, predicate_of, spaced, with_article
from .nouns import Argument

_WHO = {"you": "you", "rival": "another player", "anyone": "any player"}


class English(Facts):
    def actor(self, subject: m.Expr) -> tuple[str, object]:
        if isinstance(subject, m.You):
            return "you", YOU
        if isinstance(subject, m.Ref):
            return self.value(subject), subject.variable
        if not isinstance(subject, m.Pick):
            return self.value(subject), subject
        text = self.picked(subject) + " of your choice" * subject.asks
        self.mention(subject.selection.variable)
        return ("each of " if subject.chosen else "") + text, subject.selection.variable

    def picked(self, pick: m.Pick, noun: str = "") -> str:
        things, figure = self.selection(pick.selection, taking=pick.quantity != "each", noun=noun), literal(pick.count)
        word = "" if is_spare(pick.selection) else self.mention(pick.chosen or pick.selection.variable)
        naming = self.words.say("naming", word=word) if word else ""
        if pick.quantity in ("one", "random", "each"):
            return (
                (things.each if pick.quantity == "each" else things.one)
                + " at random" * (pick.quantity == "random")
                + naming
            )
        if pick.count is None:
            return f"any number of {things.all}{naming}"
        up_to = "up to" * (pick.quantity == "up_to")
        if figure is None:
            return f"{spaced(up_to, 'as many', 'of' * bool(things.owner), things.all)} as {self.operand(pick.count)}{naming}"
        if figure == 1 and not (things.owner or things.rival):
            return spaced(up_to, "1", "other" * things.is_rival, things.singular, things.after) + naming
        return things.some(spaced(up_to, str(figure))) + naming

    def goods_text(self, goods: m.Goods) -> str:
        def one(name: str, amount: m.Expr) -> str:
            if isinstance(amount, m.Per):
                return f"{one(name, amount.amount)} {self.per(amount)}"
            if (figure := literal(amount)) is not None:
                return f"{figure} {self.resource(name, figure)}"
            return f"{self.resource(name)} equal to {self.value(amount)}"

        items = [one(name, amount) for name, amount in goods.items]
        return ", and ".join(items) if any(literal(amount) is None for _, amount in goods.items) else listed(items)

    def phrase(self, signature: k.Signature) -> str:
        slots = "".join(f" {one.preposition or 'on'} {{{one.name}}}" for one in signature.parameters)
        return self.words.get(signature.name, "do") or f"carry out {self.name(signature)}{slots}"

    def doing(self, call: m.Call) -> Predicate:
        slots: dict[str, Argument | None] = {}
        several, tail, beside = False, "", self.beside
        for parameter, given in zip(call.signature.parameters, call.arguments, strict=True):
            if isinstance(given, m.Pick):
                slots[parameter.name] = Argument(self.picked(given), each=several)
                several, self.beside = several or given.chosen is not None, given.selection.variable
            elif isinstance(given, m.Goods):
                slots[parameter.name] = Argument(self.goods_text(given))
            elif isinstance(given, m.Per):
                slots[parameter.name], tail = self.argument(given.amount), self.per(given)
            else:
                slots[parameter.name] = given and self.argument(given)
        self.beside = beside
        phrase = self.own_phrase(call) or self.phrase(call.signature)
        if self.doer or not isinstance(call.subject, m.You):
            phrase = " ".join("their" if word == "your" else word for word in phrase.split(" "))
        return predicate_of(spaced(self.filled(phrase, slots), tail))

    def assigning(self, step: m.Assign) -> Predicate:
        target, value, name = step.target, step.value, step.target.signature.name
        slots = self.slots(target)
        if isinstance(value, m.Constant) and value.type in (k.FLAG, k.NOTHING):
            if own := self.words.get(name, "set" if value.value else "clear"):
                return predicate_of(self.filled(own, slots))
            if value.type == k.NOTHING:
                return Predicate("clear", f" {self.value(target)}")
            return Predicate("note", f" that {self.state(target, not value.value).text}")
        custom = self.words.get(name, "set") if step.operator == "set" and target.type != k.FLAG else ""
        if isinstance(value, m.Pick):
            given = self.picked(value, self.name(target.signature) if custom else "")
        elif custom and isinstance(value, m.Named):
            given = with_article(f"{self.value(value)} {self.name(target.signature)}")
        else:
            given = self.value(value)
        if custom:
            return predicate_of(self.filled(custom, slots | {"value": Argument(given)}))
        if step.operator != "set":
            return Predicate("increase" if step.operator == "add" else "reduce", f" {self.value(target)} by {given}")
        if target.type in (k.NUMBER, k.FLAG) or target.arguments or member_kind(target.type).within(k.TAG):
            return Predicate("set", f" {self.value(target)} to {given}")
        if isinstance(value, m.Pick):
            return Predicate("choose", f" as {self.value(target)} {given}")
        return Predicate("make", f" {given} {self.value(target)}")

    def clause(self, step: m.Do | m.Choose | m.Assign) -> Clause[Predicate]:
        subject = m.subject_of(step)
        assert subject
        text, who = self.actor(subject)
        with self.keeping(doer=self.doer_of(subject)):
            if isinstance(step, m.Do):
                predicate = self.doing(step.call)
                if step.sealed:
                    predicate = replace(
                        predicate, rest=f"{predicate.rest}, all choosing in secret and revealing together"
                    )
            elif isinstance(step, m.Choose):
                predicate = Predicate(
                    "take" if step.pick.quantity == "random" else "choose", f" {self.picked(step.pick)}"
                )
            else:
                predicate = self.assigning(step)
        return Clause(text, None if who == YOU and not self.is_own_business(step) else who, predicate)

    def fixed(self, key: str, subject: m.Expr | None = None, **slots: str) -> Clause[Predicate]:
        text, who = self.actor(subject) if subject else ("", None)
        arguments = {
            name: Argument(text, int(text) if text.isdecimal() else None) for name, text in slots.items() if text
        }
        return Clause(text, who, predicate_of(self.filled(self.words.need(key, part="do"), arguments)))

    def words_of(self, clauses: Sequence[Clause[Predicate]], mood: Mood) -> str:
        parts, previous = [], None
        for clause in clauses:
            who = clause.who or previous
            yours = who in (None, YOU)
            if mood == "may" and who == clauses[0].who:
                parts.append(spaced(*(() if parts else (clause.subject or "you", "may")), clause.predicate.bare))
            else:
                named = clause.who is not None and who != previous and not (yours and self.topic == YOU)
                parts.append(
                    spaced(clause.subject * named, clause.predicate.bare if yours else clause.predicate.third_person)
                )
            previous, self.topic = who, who or self.topic
        return (" and then " if mood == "may" else ", then ").join(parts)

    def sentence(self, lead: str, clauses: Sequence[Clause[Predicate]], mood: Mood, *, opens: bool = False) -> str:
        instead, self.instead = " instead" * self.instead, False
        return self.finished(f"{lead}{self.words_of(clauses, mood)}{instead}{':' if opens else '.'}")

    def bargain(self, lead: str, cost: Clause[Predicate], reward: Sequence[Clause[Predicate]]) -> str:
        if self.instead or any(clause.who not in (None, cost.who) for clause in reward):
            first = self.sentence(lead, [cost], "may")
            return f"{first} {self.sentence(self.outcome([cost], pays=True, taken=True), reward, 'must')}"
        bought = " and then ".join(clause.predicate.bare for clause in reward)
        return self.finished(f"{lead}{self.words_of([cost], 'may')} to {bought}.")

    def outcome(self, head: Sequence[Clause[Predicate]], *, pays: bool, taken: bool) -> str:
        return f"if {'you' if head[0].who in (None, YOU) else 'they'} {'do' if taken else 'do not'}, "

    def purpose(self, call: m.Call) -> str:
        return f"to {self.doing(call).bare}, "

    def hooked_slots(
        self, pattern: m.Pattern, arguments: Sequence[m.Expr | None], phrase: str
    ) -> dict[str, Argument | None]:
        if pattern.resource:
            self.called[pattern.variables[0]] = "the amount"
            return {"goods": Argument(self.resource(pattern.resource))}
        # A verb keeps its object even when any will do.
        objects = {
            part.name
            for part in parts_of(phrase)
            if isinstance(part, Slot) and part.preposition in ("", "of") and not part.noun
        }
        slots: dict[str, Argument | None] = {}
        for parameter, variable, given in zip(pattern.signature.parameters, pattern.variables, arguments, strict=True):
            if isinstance(given, m.Selection):
                things = self.selection(given)
                slots[parameter.name] = Argument(things.the if things.owner else things.one)
            else:
                any_one = Argument(self.indefinite(variable)) if parameter.name in objects else None
                slots[parameter.name] = self.argument(given) if given else any_one
            if given:
                self.mention(variable)
        return slots

    def event(
        self, pattern: m.Pattern, guard: m.Guard, arguments: Sequence[m.Expr | None], *, would: bool = False
    ) -> str:
        signature = pattern.signature
        who, during = _WHO[pattern.who], self.during(guard.during.action) if guard.during else ""
        phrase = self.phrase(signature)
        if pattern.who == "anyone" and (passive := self.words.get(signature.name, "passive")):
            who, phrase = "anything", passive
            if guard.during and not self.words.get(guard.during.action, "when"):
                who, during = self.name(self.model.definitions[guard.during.action].signature), ""
        if pattern.who != "you":
            phrase = " ".join("their" if word == "your" else word for word in phrase.split(" "))
        predicate = predicate_of(self.filled(phrase, self.hooked_slots(pattern, arguments, phrase)))
        return spaced(
            who, "would" * would, predicate.bare if would or pattern.who == "you" else predicate.third_person, during
        )

    def occasion(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None]) -> str:
        pattern = trigger.pattern
        if pattern.signature.origin == "primitive" and (own := self.words.get(pattern.signature.name, "when")):
            slots = self.hooked_slots(pattern, arguments, own) | {"who": Argument(_WHO[pattern.who])}
            during = self.during(trigger.guard.during.action) if trigger.guard.during else ""
            return (
                spaced(self.filled(own, slots), during, "(before other effects)" * (trigger.timing == "before")) + ", "
            )
        opener = {"before": "before", "instead": "if", "after": "after" if pattern.who == "you" else "whenever"}
        return f"{opener[trigger.timing]} {self.event(pattern, trigger.guard, arguments, would=trigger.timing == 'instead')}, "

    def modifier(self, lead: str, modifier: m.Modifier, arguments: Sequence[m.Expr | None]) -> str:
        pattern, guard, signature = modifier.pattern, modifier.guard, modifier.pattern.signature
        if signature.role == "action":
            lead += f"when {self.event(pattern, guard, arguments)}, "
            text = self.adjusting(modifier)
        else:
            when = self.during(guard.during.action) if guard.during else self.words.get(signature.name, "when")
            lead += f"{when}, " if when else ""
            given = tuple(
                self.any_of(one, variable, signature)
                for one, variable in zip(arguments, pattern.variables, strict=True)
            )
            call = m.Call(signature.result, signature, m.You(self.nouns.actor), given, modifier.span)
            whose = {"you": "your", "rival": "each other player's", "anyone": "each player's"}[pattern.who]
            if signature.role == "condition":
                lead += f"for {_WHO[pattern.who]}, " if signature.personal else ""
                text = self.state(call, modifier.change == "forbid").text
            elif any(given):
                others = signature.personal and (pattern.who != "you" or self.words.get(signature.name, "phrase"))
                lead += f"for {_WHO[pattern.who]}, " if others else ""
                target = self.call(call)
                text = self.changing(
                    target.replace("your", "the", 1) if others and target.startswith("your ") else target, modifier
                )
            else:
                text = self.changing(f"{whose if signature.personal else 'the'} {self.name(signature)}", modifier)
        return self.finished(
            spaced(lead + text, f"if {self.statement(guard.condition)}" if guard.condition else "") + "."
        )

    def any_of(self, given: m.Expr | None, variable: m.Variable, signature: k.Signature) -> m.Expr | None:
        if given is None and signature.role != "condition":
            return None
        if given is None or isinstance(given, m.Selection):
            things = self.selection(given or m.Selection(variable))
            given = Told(things.each if things.owner or things.rival else replace(things, takes_any=True).one)  # pyright: ignore[reportAssignmentType]
        self.mention(variable)
        return given

    def amount(self, modifier: m.Modifier) -> tuple[m.Expr, str]:
        assert modifier.amount
        if isinstance(modifier.amount, m.Per) and modifier.change in ("add", "subtract"):
            return modifier.amount.amount, self.per(modifier.amount)
        return modifier.amount, ""

    def adjusting(self, modifier: m.Modifier) -> str:
        amount, per = self.amount(modifier)
        if modifier.change not in ("add", "subtract") or literal(amount) is None:
            return self.changing("the amount", modifier)
        verb = predicate_of(self.phrase(modifier.pattern.signature)).verb
        less = "fewer" if modifier.pattern.signature.name == "draw" else "less"
        return spaced(
            "they" * (modifier.pattern.who != "you"),
            verb,
            self.value(amount),
            "more" if modifier.change == "add" else less,
            per,
        )

    def changing(self, target: str, modifier: m.Modifier) -> str:
        amount, per = self.amount(modifier)
        figure, text = literal(amount), self.operand(amount)
        if modifier.change in ("add", "subtract") and figure is not None:
            signed = figure if modifier.change == "add" else -figure
            return spaced(f"{target} is {'+' if signed >= 0 else '−'}{abs(signed)}", per)
        verbs = {
            "add": "increased by",
            "subtract": "reduced by",
            "multiply": "multiplied by",
            "cap": "at most",
            "set": "",
        }
        return spaced(target, "is", verbs[modifier.change], text, per)

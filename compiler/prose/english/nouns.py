"""English noun phrases."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from ... import kinds as k
from ... import model as m
from ...kinds import Kind
from ..inlining import adjective_tag
from ..speaker import LOCATORS, Speaker, Told, literal, member_kind, only_source
from .morphology import Predicate, Slot, parts_of, spaced, with_article, with_s


@dataclass(frozen=True)
class Argument:
    """What fills a slot."""

    text: str
    figure: int | None = None
    each: bool = False  # chosen anew for each of several things named before it


@dataclass(frozen=True)
class Noun:
    """A selection, before it is known how many of it are meant."""

    singular: str  # with its adjectives
    plural: str
    after: str = ""
    owner: str = ""  # "your", "their", "that player's"
    rival: bool = False
    is_rival: bool = False  # the noun itself is "other player"
    takes_any: bool = False  # "any terrain", and not "a terrain"

    @property
    def one(self) -> str:
        if self.owner:
            return spaced("one of", self.owner, self.plural, self.after)
        if self.rival or self.is_rival:
            return spaced("another player's" if self.rival else "another", self.singular, self.after)
        return spaced(f"any {self.singular}" if self.takes_any else with_article(self.singular), self.after)

    @property
    def a(self) -> str:
        """Without its owner."""
        return spaced(with_article(self.singular), self.after)

    @property
    def all(self) -> str:
        determiner = self.owner or ("other players'" if self.rival else "other" * self.is_rival)
        return spaced(determiner, self.plural, self.after)

    @property
    def each(self) -> str:
        if self.owner or self.rival:
            return spaced("each of", "the" * self.rival, self.all)
        return spaced("each", "other" * self.is_rival, self.singular, self.after)

    @property
    def the(self) -> str:
        determiner = self.owner or ("another player's" if self.rival else "the other" if self.is_rival else "the")
        return spaced(determiner, self.singular, self.after)

    def some(self, quantity: str) -> str:
        return spaced(quantity, "of" * bool(self.owner or self.rival), "the" * self.rival, self.all)


class Nouns(Speaker[Predicate]):
    space = " "

    @abstractmethod
    def statement(self, expr: m.Expr) -> str: ...

    @abstractmethod
    def relative(self, expr: m.Expr) -> str:
        """A condition as it follows the noun that it is about."""

    def definite(self, word: str) -> str:
        return f"the {word}"

    def finished(self, text: str) -> str:
        return text[:1].upper() + text[1:]

    def plural_of(self, key: str, name: str) -> str:
        return self.words.get(key, "plural") or with_s(name)

    def noun(self, kind: Kind, *, plural: bool = False) -> str:
        name = super().noun(kind)
        return self.plural_of(self.kind_key(kind), name) if plural else name

    def indefinite(self, variable: m.Variable) -> str:
        word = self.words.get(variable.name) if variable.named else ""
        if isinstance(variable.type, k.Many) and not variable.type.zone:
            return f"the {word}" if word else self.noun(variable.type.kind, plural=True)
        noun = self.words.need("kind.zone") if variable.type == k.ZONE else self.noun(member_kind(variable.type))
        return with_article(word or noun)

    def every(self, selection: m.Selection) -> str:
        return self.selection(selection).each.removeprefix("each ")

    def filled(self, phrase: str, arguments: Mapping[str, Argument | None]) -> str:
        """A slot with nothing to put in it goes, with its preposition."""
        text = ""
        for part in parts_of(phrase):
            if not isinstance(part, Slot):
                text += part
            elif given := arguments.get(part.name):
                words = given.text
                if part.noun and given.figure is None:
                    words = f"{with_s(part.noun)} equal to {words}"
                elif part.noun:
                    words += " " + (part.noun if given.figure == 1 else with_s(part.noun))
                text += ", each" * given.each + " " + spaced(part.preposition, words)
            elif part.noun:
                text += " " + with_s(part.noun)
        return text.strip()

    def whose(self, owner: m.Expr) -> str:
        if isinstance(owner, m.You):
            return "your"
        if self.is_gap(owner) or owner == self.doer:
            return "their"
        return self.value(owner) + "'s"

    def value(self, expr: m.Expr | Told) -> str:
        match expr:
            case Told(text=text):
                return text
            case m.Constant() | m.Setting():
                if expr.type == k.NUMBER:
                    return str(expr.value).replace("-", "−")
                return self.words.need("nothing" if expr.type != k.FLAG else "yes" if expr.value else "no")
            case m.Named(thing=thing):
                return with_article(self.thing(thing)) if thing.kind == k.DIE else self.thing(thing)
            case m.Ref(variable=variable):
                if variable is self.gap:
                    return "them" if member_kind(variable.type).within(k.ACTOR) else "it"
                return self.reference(variable)
            case m.You():
                return "you"
            case m.ThisCard():
                return "this card"
            case m.Call() if expr.type != k.FLAG:
                return self.call(expr)
            case m.Arithmetic():
                return self.arithmetic(expr)
            case m.Cases():
                cases = [f"{self.value(outcome)} if {self.statement(test)}" for test, outcome in expr.cases]
                return f"({', or else '.join(cases)}, and otherwise {self.value(expr.otherwise)})"
            case m.Selection():
                return self.value(source) if (source := only_source(expr)) else self.selection(expr).one
            case m.Pick():
                return self.selection(expr.selection).one
            case m.Measure(operator="the"):
                return self.selection(expr.collection).the
            case m.Measure(operator="count"):
                return f"the number of {self.selection(expr.collection, counting=True).all}"
            case m.Total():
                return self.total(expr)
            case m.Per():
                return f"{self.value(expr.amount)} {self.per(expr)}"
            case m.Goods():
                raise AssertionError("only a step takes goods")
            case _:
                return f"whether {self.statement(expr)}"

    def operand(self, expr: m.Expr) -> str:
        return f"({self.value(expr)})" if isinstance(expr, m.Arithmetic | m.Per) else self.value(expr)

    def arithmetic(self, expr: m.Arithmetic) -> str:
        left, right = self.operand(expr.left), self.operand(expr.right)
        match expr.operator:
            case "+" | "-":
                return f"{left} {'plus' if expr.operator == '+' else 'minus'} {right}"
            case "*":
                return f"{right} times {left}" if literal(expr.right) is not None else f"{left} times {right}"
            case "down" | "up":
                return f"{left} divided by {right}, rounded {expr.operator}"

    def total(self, expr: m.Total) -> str:
        things, variable, amount = self.selection(expr.over), expr.over.variable, expr.amount
        source = only_source(expr.over)
        if (
            isinstance(amount, m.Call)
            and m.Ref(variable) in (amount.subject, *amount.arguments[:1])
            and len(amount.arguments) < 2
        ):
            word = "total" if expr.operator == "sum" else expr.operator
            if amount.signature.origin != "primitive" and (amount.subject == m.Ref(variable)) != bool(amount.arguments):
                return f"the {word} {self.name(amount.signature)} of {self.value(source) if source else things.all}"
        with self.using():
            self.mention(variable)
            return f"the {expr.operator}, over {things.each}, of {self.operand(amount)}"

    def per(self, expr: m.Per) -> str:
        counted = expr.counted
        if isinstance(counted, m.Measure) and counted.operator == "count":
            things = self.selection(counted.collection, counting=True)
            return f"for {things.each}" if expr.size == 1 else f"for {things.some(f'every {expr.size}')}"
        every = "each" if expr.size == 1 else f"every {expr.size}"
        if isinstance(counted, m.Call) and counted.signature.origin == "resource":
            holder = "you have" if isinstance(counted.subject, m.You) else f"{self.value(counted.subject)} has"
            return f"for {every} {self.resource(counted.signature.name, expr.size)} {holder}"
        return f"for {every} {'point' if expr.size == 1 else 'points'} of {self.value(counted)}"

    def resource(self, name: str, amount: int | None = None) -> str:
        """Resources are mass nouns, unless the words give a plural."""
        singular = self.name(self.nouns.resources[name].signature)
        return singular if amount == 1 else self.words.get(name, "plural") or singular

    def argument(self, expr: m.Expr) -> Argument:
        return Argument(self.operand(expr) if isinstance(expr, m.Arithmetic) else self.value(expr), literal(expr))

    def slots(self, call: m.Call) -> dict[str, Argument | None]:
        pairs = zip(call.signature.parameters, call.arguments, strict=True)
        return {parameter.name: given and self.argument(given) for parameter, given in pairs}

    def call(self, call: m.Call) -> str:
        signature = call.signature
        match call.arguments:
            case (m.Call(signature=k.Signature(name=zone)) as only,) if signature.name == "top":
                if zone in self.nouns.zones and self.nouns.zones[zone].single:
                    return self.value(only)
        slots = self.slots(call)
        if signature.origin == "die":
            return f"{self.whose(call.subject)} {self.name(signature)} roll"
        located = signature.name in LOCATORS
        if own := self.words.get(signature.name, "phrase") if not located else "":
            text = self.filled(own, slots)
            return (
                text
                if not signature.personal or isinstance(call.subject, m.You)
                else f"{text} for {self.value(call.subject)}"
            )
        name = self.noun(member_kind(call.type)) if located else self.name(signature)
        name = self.resource(signature.name) if signature.origin == "resource" else name
        if not signature.personal and [one.preposition for one in signature.parameters] == ["of"] and call.arguments[0]:
            holder = call.arguments[0]
            if isinstance(holder, m.Ref) and holder.variable is self.gap:
                return f"its {name}"
            if isinstance(holder, m.Ref) and not isinstance(holder.type, k.Many):
                return f"{self.value(holder)}'s {name}"
        rest = "".join(f" {one.preposition or 'for'} {{{one.name}}}" for one in signature.parameters)
        return spaced(self.whose(call.subject) if signature.personal else "the", name, self.filled(rest, slots))

    def adjective(self, test: m.Expr) -> str:
        if tag := adjective_tag(test):
            return self.thing(tag.thing)
        assert isinstance(test, m.Call)
        if test.signature.name == "bears" and test.arguments[1]:
            return self.value(test.arguments[1])
        return self.words.get(test.signature.name, "adjective") or self.name(test.signature)

    def location(self, container: m.Expr, kind: Kind, *, taking: bool = False) -> str:
        holder = member_kind(container.type)
        if isinstance(container.type, k.Many) and container.type.zone:
            preposition = "from" if taking else "in"
        else:
            preposition = "among" if k.common(holder, kind) else "on" if holder.within(k.PLACE) else "in"
        among = preposition == "among" and isinstance(container, m.Selection)
        return f"{preposition} {self.selection(container).all if among else self.value(container)}"

    def postmodifier(self, selection: m.Selection, part: m.Filter, taking: bool) -> str:
        match part:
            case m.Within():
                return self.location(part.container, selection.kind, taking=taking)
            case m.NextTo():
                return f"next to {self.value(part.neighbour)}"
            case m.Holding():
                pieces = self.selection(part.pieces)
                if pieces.owner == "your":
                    return f"where you have {pieces.a if part.wanted else spaced('no', pieces.singular, pieces.after)}"
                return f"{'with' if part.wanted else 'without'} {pieces.one}"
            case m.Except(excluded=m.Selection() as others):
                return f"except {self.selection(others).all}"
            case m.Except():
                return f"except {self.value(part.excluded)}"
            case m.Between():
                return f"from {self.operand(part.low)} to {self.operand(part.high)}"
            case m.Extreme():
                best = f"the {'highest' if part.highest else 'lowest'} {self.name(part.measure.signature)}"
                if not any(isinstance(other, m.Where | m.Holding) for other in selection.filters):
                    return f"with {best}"
                return f"and {'who' if selection.kind.within(k.ACTOR) else 'that'} has {best} among those"
            case m.Where():
                with self.using(gap=selection.variable):
                    self.mention(selection.variable)
                    return self.relative(part.test)
            case _:
                return ""

    def selection(
        self, selection: m.Selection, *, counting: bool = False, taking: bool = False, noun: str = ""
    ) -> Noun:
        kind = selection.kind
        singular, plural = (noun, with_s(noun)) if noun else (self.noun(kind), self.noun(kind, plural=True))
        if counting and kind.within(k.TAG):
            singular, plural = f"{singular} type", f"{singular} types"
        before: list[str] = []
        owner, rival, filters = "", False, list(selection.filters)
        for part in selection.filters:
            if isinstance(part, m.NextTo) and self.beside and part.neighbour == m.Ref(self.beside):
                before.insert(0, "adjacent")
                filters.remove(part)
            elif isinstance(part, m.Adjective):
                before.append(self.adjective(part.test))
            elif isinstance(part, m.Owned):
                owner = self.whose(part.owner)
            elif isinstance(part, m.Rival) and isinstance(part.of, m.You):
                rival = True
            elif isinstance(part, m.Rival):
                filters.append(
                    m.Except(part.of if kind == k.PLAYER else m.Selection(selection.variable, (m.Owned(part.of),)))
                )
            elif isinstance(part, m.OfDesign):
                before.append(self.design_name(part.design))
        order = (m.Between, m.Within, m.NextTo, m.Holding, m.Except, m.Where, m.Extreme)
        after = [
            self.postmodifier(selection, part, taking) for type in order for part in filters if isinstance(part, type)
        ]
        if counting and self.is_in_world(selection):
            after.insert(0, f"in the {self.words.need('world')}")
        is_rival = rival and kind == k.PLAYER
        return Noun(
            spaced(*before, singular),
            spaced(*before, plural),
            spaced(*after),
            owner,
            rival and not is_rival,
            is_rival,
            kind.within(k.TAG),
        )

"""Japanese noun phrases."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ... import kinds as k
from ... import model as m
from ...kinds import Kind
from ..inlining import adjective_tag
from ..speaker import LOCATORS, Speaker, Told, are_alike, literal, member_kind, only_source
from .morphology import Modifier, Predicate, Slot, parts_of


@dataclass(frozen=True)
class Argument:
    """What fills a slot."""

    text: str
    floated: str = ""  # a quantity, which follows を and otherwise joins the noun
    chosen: bool = False  # just named by "…を選び、", so を needs no noun again
    computed: bool = False  # a number that is not a figure


class Nouns(Speaker[Predicate]):
    @abstractmethod
    def predicate(self, expr: m.Expr, *, negative: bool = False) -> Predicate:
        """A condition, with its subject."""

    def definite(self, word: str) -> str:
        return word

    def finished(self, text: str) -> str:
        return text

    def counter(self, kind: Kind) -> str:
        own = self.words.get(self.kind_key(kind), "counter")
        return own or (self.counter(kind.parent) if kind.parent and kind.parent != k.THING else "つ")

    def counted(self, number: int | str, kind: Kind) -> str:
        counter = self.counter(kind)
        return f"{number}{'個' if counter == 'つ' and not (isinstance(number, int) and 0 < number < 10) else counter}"

    def indefinite(self, variable: m.Variable) -> str:
        word = self.words.get(variable.name) if variable.named else ""
        return word or (
            self.words.need("kind.zone") if variable.type == k.ZONE else self.noun(member_kind(variable.type))
        )

    def every(self, selection: m.Selection) -> str:
        return self.selection(selection)

    def filled(self, phrase: str, arguments: Mapping[str, Argument | None]) -> str:
        """A slot with nothing to put in it goes, with its particle."""
        text = ""
        for part in parts_of(phrase):
            if not isinstance(part, Slot):
                text += part
            elif (given := arguments.get(part.name)) is None or (given.chosen and part.particle == "を"):
                continue
            elif given.computed and part.counter:
                text += f"{given.text}と同じ数{part.particle or 'だけ'}"
            elif part.particle in ("を", "が"):
                text += given.text + part.counter + part.particle + given.floated
            else:
                text += given.text + given.floated + part.counter + part.particle
        return text

    def whose(self, owner: m.Expr) -> str:
        return "" if self.is_gap(owner) else "自身の" if owner == self.doer else self.value(owner) + "の"

    def value(self, expr: m.Expr | Told) -> str:
        match expr:
            case Told(text=text):
                return text
            case m.Constant() | m.Setting():
                if expr.type == k.NUMBER:
                    return str(expr.value).replace("-", "−")
                return self.words.need("nothing" if expr.type != k.FLAG else "yes" if expr.value else "no")
            case m.Named(thing=thing):
                return f"「{self.thing(thing)}」" if thing.kind == k.ACTION else self.thing(thing)
            case m.Ref(variable=variable):
                return self.reference(variable)
            case m.You():
                return "自分"
            case m.ThisCard():
                return "このカード"
            case m.Call() if expr.type != k.FLAG:
                return self.call(expr)
            case m.Arithmetic():
                return self.arithmetic(expr)
            case m.Cases():
                cases = [f"{self.predicate(test).conditional}{self.value(outcome)}" for test, outcome in expr.cases]
                return f"（{'、そうでなく'.join(cases)}、そうでなければ{self.value(expr.otherwise)}）"
            case m.Selection() | m.Pick():
                return self.selection(expr if isinstance(expr, m.Selection) else expr.selection)
            case m.Measure(operator="the"):
                return self.selection(expr.collection)
            case m.Measure(operator="count"):
                unit = "の枚数" if expr.collection.kind.within(k.CARD) else "の数"
                return self.selection(expr.collection, counting=True) + (
                    "の種類数" if expr.collection.kind.within(k.TAG) else unit
                )
            case m.Total():
                return self.total(expr)
            case m.Per():
                return self.per(expr) + self.value(expr.amount)
            case m.Goods():
                raise AssertionError("only a step takes goods")
            case _:
                return f"{self.predicate(expr).plain}かどうか"

    def operand(self, expr: m.Expr) -> str:
        scaled = isinstance(expr, m.Arithmetic) and expr.operator == "*" and literal(expr.right) is not None
        compound = isinstance(expr, m.Arithmetic | m.Per | m.Total) and not scaled
        return f"（{self.value(expr)}）" if compound else self.value(expr)

    def arithmetic(self, expr: m.Arithmetic) -> str:
        left, right = self.operand(expr.left), self.operand(expr.right)
        match expr.operator:
            case "+" if literal(expr.right) is not None:
                return f"{left}に{right}を足した値"
            case "+":
                return f"{left}と{right}の合計"
            case "-":
                return f"{left}から{right}を引いた値"
            case "*" if literal(expr.right) is not None:
                return f"{left}の{right}倍"
            case "*":
                return f"{right}の{left}倍" if literal(expr.left) is not None else f"{left}に{right}を掛けた値"
            case "down" | "up":
                return f"{left}を{right}で割った値（{'切り捨て' if expr.operator == 'down' else '切り上げ'}）"

    def total(self, expr: m.Total) -> str:
        things, word = (
            self.selection(expr.over),
            {"sum": "合計", "highest": "最大値", "lowest": "最小値"}[expr.operator],
        )
        direct = isinstance(expr.amount, m.Call) and m.Ref(expr.over.variable) in (
            expr.amount.subject,
            *expr.amount.arguments,
        )
        with self.using(gap=expr.over.variable if direct else None):
            self.mention(expr.over.variable)
            amount = self.value(expr.amount)
        return f"{things}の{amount}の{word}" if direct else f"{things}それぞれについての、{amount}の{word}"

    def per(self, expr: m.Per) -> str:
        counted = expr.counted
        if isinstance(counted, m.Measure) and counted.operator == "count":
            kind = counted.collection.kind
            return f"{self.selection(counted.collection, counting=True)}{self.counted(expr.size, kind)}につき"
        if isinstance(counted, m.Call) and counted.signature.origin == "resource":
            return f"{self.whose(counted.subject)}{self.goods(counted.signature.name, expr.size)}につき"
        return f"{self.value(counted)}{expr.size}につき"

    def resource(self, name: str) -> str:
        return self.name(self.nouns.resources[name].signature)

    def resource_counter(self, name: str) -> str:
        """Empty for a resource that is its own unit, as in 3VP."""
        return "" if self.words.get(name, "unit") else self.words.get(name, "counter") or "個"

    def goods(self, name: str, amount: int) -> str:
        counter = self.resource_counter(name)
        return f"{self.resource(name)}{amount}{counter}" if counter else f"{amount}{self.words.get(name, 'unit')}"

    def slots(self, call: m.Call) -> dict[str, Argument | None]:
        """The noun that a relative clause is about goes unsaid."""
        found: dict[str, Argument | None] = {}
        for parameter, given in zip(call.signature.parameters, call.arguments, strict=True):
            unsaid = self.is_gap(given) and call.signature.name not in LOCATORS
            found[parameter.name] = None if given is None or unsaid else self.argument(given)
        return found

    def argument(self, expr: m.Expr) -> Argument:
        with self.keeping(gap=self.gap if isinstance(expr, m.Call) else None):
            return Argument(
                self.operand(expr) if isinstance(expr, m.Arithmetic) else self.value(expr),
                computed=expr.type == k.NUMBER and literal(expr) is None,
            )

    def call(self, call: m.Call) -> str:
        signature = call.signature
        match call.arguments:
            case (m.Call(signature=k.Signature(name=zone)) as only,) if signature.name == "top":
                if zone in self.nouns.zones and self.nouns.zones[zone].single:
                    return self.value(only)
        slots = self.slots(call)
        if signature.origin == "die":
            name = self.words.say("die.result", die=self.name(signature)) if len(self.nouns.dice) > 1 else "出目"
            return self.whose(call.subject) + name
        if signature.name in LOCATORS:
            slots["noun"] = Argument(self.noun(member_kind(call.type)))
        default = "".join(
            f"{{{parameter.name}}}{_PARTICLES.get(parameter.preposition, 'の')}" for parameter in signature.parameters
        )
        phrase = self.words.get(signature.name, "phrase") or default + self.name(signature)
        text = self.filled(phrase, slots)
        if signature.origin == "resource" and self.resource_counter(signature.name):
            text += "の数"
        if not signature.personal:
            return text
        if any(slots.values()) and signature.origin == "defined":
            return text if isinstance(call.subject, m.You) else f"{self.value(call.subject)}にとっての{text}"
        return self.whose(call.subject) + text

    def location(self, container: m.Expr, kind: Kind) -> str:
        """Where things are, as it stands before their noun."""
        if isinstance(container, m.Ref) and container.variable is self.gap:
            return ""
        holder = member_kind(container.type)
        if kind.within(k.PIECE) and not holder.within(k.PIECE):
            return self.value(container) + "にある"
        return self.value(container) + ("内の" if holder.within(k.TILE) and kind != holder else "の")

    def adjective(self, test: m.Expr, kind: Kind) -> Modifier:
        if tag := adjective_tag(test):
            return Modifier(self.thing(tag.thing) + "の")
        assert isinstance(test, m.Call)
        signature = test.signature
        if signature.name == "bears" and test.arguments[1]:
            return Modifier(f"{self.value(test.arguments[1])}効果を持つ")
        if signature.name == "spare.piece" and (store := self.words.get(kind.name, "spare")):
            return Modifier(store + "の")
        return Modifier(self.words.get(signature.name, "adjective") or self.name(signature))

    def relative(self, selection: m.Selection, part: m.Filter) -> str:
        """A filter that is a clause before the noun."""
        match part:
            case m.Within():
                return self.location(part.container, selection.kind)
            case m.NextTo(neighbour=m.Ref(variable=variable)) if variable in (self.beside, self.gap):
                return "隣接する"
            case m.NextTo():
                return self.value(part.neighbour) + "に隣接する"
            case m.Holding():
                return self.selection(part.pieces) + ("がある" if part.wanted else "がない")
            case m.Except():
                return self.value(part.excluded) + "以外の"
            case m.Between():
                return f"{self.operand(part.low)}から{self.operand(part.high)}までの"
            case m.Where() | m.Extreme():
                with self.using(gap=selection.variable):
                    self.mention(selection.variable)
                    if isinstance(part, m.Where):
                        return self.predicate(part.test).plain
                    return f"{self.value(part.measure)}が最も{'高い' if part.highest else '低い'}"
            case _:
                return ""

    def selection(
        self,
        selection: m.Selection,
        *,
        counting: bool = False,
        omit: m.Filter | None = None,
        noun: str = "",
        each: bool = False,
    ) -> str:
        if (source := only_source(selection)) and omit is None:
            return self.value(source) + "それぞれ" * each
        best = next((part for part in selection.filters if isinstance(part, m.Extreme)), None)
        if best and any(isinstance(part, m.Where | m.Holding) for part in selection.filters):
            others = replace(selection, filters=tuple(part for part in selection.filters if part is not best))
            among = self.selection(others, counting=counting, omit=omit, noun=noun)
            return f"{among}のうち、{self.selection(replace(selection, filters=(best,)), noun=noun, each=each)}"
        kind, filters = selection.kind, [part for part in selection.filters if part is not omit]
        noun = noun or self.noun(kind)
        order = (m.Within, m.Where, m.Extreme, m.Holding, m.NextTo, m.Between, m.Except)
        clauses = [self.relative(selection, part) for type in order for part in filters if isinstance(part, type)]
        clauses = [clause for clause in clauses if clause]
        if counting and self.is_in_world(selection):
            clauses.insert(0, self.words.need("world") + "にある")
        words: list[tuple[float, str]] = [(2.5, "各")] * each
        for part in filters:
            if isinstance(part, m.Owned):
                words.append((1, self.whose(part.owner)))
            elif isinstance(part, m.Rival):
                other = "他の" if isinstance(part.of, m.You) else f"{self.value(part.of)}以外の"
                words.append((1, other if kind == k.PLAYER else other + "プレイヤーの"))
            elif isinstance(part, m.Adjective):
                word = self.adjective(part.test, kind)
                if word.is_clause and any(isinstance(other, m.Where | m.Holding) for other in filters):
                    clauses.append(word.text)
                else:
                    words.append((word.rank, word.text))
            elif isinstance(part, m.OfDesign):
                noun = f"『{self.design_name(part.design)}』"
        return "、".join(clauses) + "".join(text for _, text in sorted(words, key=lambda word: word[0])) + noun

    def is_stock(self, pick: m.Pick) -> bool:
        return are_alike(pick.selection) and pick.quantity in ("one", "exactly")


_PARTICLES = {"from": "から", "to": "への", "in": "での", "at": "での", "against": "に対する", "with": "との"}

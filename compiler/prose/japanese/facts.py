"""Japanese conditions."""

from __future__ import annotations

from ... import kinds as k
from ... import model as m
from ..speaker import FactForm, is_spare, literal, member_kind, only_source, tagged
from .morphology import Ending, Predicate, predicate_of
from .nouns import Argument, Nouns

_OPPOSITE = {"<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_BOUNDS = {">=": "以上", "<=": "以下", "<": "未満", "is": ""}


class Facts(Nouns):
    def fact(self, expr: m.Expr, form: FactForm) -> str:
        predicate = self.predicate(expr)
        match form:
            case "if":
                return predicate.conditional + "、"
            case "plain":
                return predicate.plain
            case "statement":
                return predicate.plain + "。"
            case "until":
                return predicate.reached + "まで"
            case "whenever":
                return predicate.reached + "たび、"

    def during(self, action: str) -> str:
        return self.words.get(action, "when") or f"「{self.name(self.model.definitions[action].signature)}」で"

    def conjugable(
        self, key: str, part: str, arguments: dict[str, Argument | None], default: str = "", *, given: bool = False
    ) -> Predicate:
        """A phrase of the words, or else `default`; with `given`, that one in any case."""
        phrase = default if given else self.words.get(key, part) or default
        found = predicate_of(self.filled(phrase, arguments), self.words.get(key, "conjugation"))
        if found is None:
            self.words.report.error("bad-verb", self.words.node(key, part).span, text=phrase)
        return found or Predicate(phrase, "suru")

    def topic_of(self, expr: m.Expr) -> str:
        """The subject of a condition, which a relative clause leaves unsaid."""
        return "" if isinstance(expr, m.Ref) and expr.variable is self.gap else self.operand(expr) + "が"

    def predicate(self, expr: m.Expr, *, negative: bool = False) -> Predicate:
        match expr:
            case m.Not():
                return self.predicate(expr.operand, negative=not negative)
            case m.Logic():
                return self.logic(expr, negative)
            case m.Compare(operator="is", right=m.Constant(type=k.NOTHING)):
                found, negative = (
                    Predicate(self.topic_of(expr.left), self.existence(member_kind(expr.left.type))),
                    not negative,
                )
                found = found if found.ending == "aru" else Predicate(found.stem + "い", "ichidan")
            case m.Compare():
                if negative and expr.operator != "is":
                    return self.comparison(expr.left, _OPPOSITE[expr.operator], expr.right)
                found = self.comparison(tagged(expr), expr.operator, expr.right)
            case m.Measure(operator="any"):
                found = self.presence(expr.collection, "")
            case m.Matches():
                found = self.matching(expr)
            case m.During():
                found = Predicate(f"「{self.name(self.model.definitions[expr.action].signature)}」の最中", "copula")
            case m.Call():
                found = self.holding(expr)
            case m.Cases():
                cases = [
                    f"{self.predicate(test).conditional}「{self.predicate(then).plain}」" for test, then in expr.cases
                ]
                rest = f"、そうでなければ「{self.predicate(expr.otherwise).plain}」が成り立"
                found = Predicate("、そうでなく".join(cases) + rest, "godan", "つ")
            case m.Constant() | m.Setting():
                if isinstance(expr, m.Setting):
                    name = self.words.need(expr.name)
                    found = Predicate(
                        f"「{name}」（この版では{'あり' if expr.value else 'なし'}）を採用してい", "ichidan"
                    )
                else:
                    found, negative = (
                        Predicate("この条件（常に満たす）を満た", "godan", "す"),
                        negative == bool(expr.value),
                    )
            case _:
                found = Predicate(self.value(expr) + "が成り立", "godan", "つ")
        return found.negated() if negative else found

    @staticmethod
    def existence(kind: k.Kind) -> Ending:
        return "ichidan" if kind.within(k.ACTOR) else "aru"

    def logic(self, expr: m.Logic, negative: bool) -> Predicate:
        def part(inner: m.Expr) -> Predicate:
            found = self.predicate(inner, negative=negative)
            nested = isinstance(inner.operand if isinstance(inner, m.Not) else inner, m.Logic)
            return Predicate(f"「{found.plain}」が成り立", "godan", "つ") if nested else found

        *first, last = map(part, expr.parts)
        both = (expr.operator == "and") != negative
        return last.after("".join(one.continuing + "、かつ" if both else one.plain + "か、または" for one in first))

    def presence(self, selection: m.Selection, quantity: str) -> Predicate:
        """ "There is", with the place first."""
        place = next((part for part in selection.filters if isinstance(part, m.Within)), None)
        where = ""
        if place and not (isinstance(place.container, m.Ref) and place.container.variable is self.gap):
            where = self.value(place.container) + "に"
        owner = next((part.owner for part in selection.filters if isinstance(part, m.Owned)), None)
        store = self.words.get(selection.kind.name, "spare") or "手元"
        if owner and is_spare(selection) and len(selection.filters) == 2:
            return Predicate(f"{self.whose(owner)}{store}に{self.noun(selection.kind)}が{quantity}", "aru")
        things = self.selection(selection, omit=place, counting=bool(quantity) and not place)
        if isinstance(owner, m.Ref) and owner.variable is self.gap:
            things = "自身の" + things
        if selection.kind.within(k.ACTOR):
            return Predicate(f"{where}{things}が{quantity}い", "ichidan")
        return Predicate(f"{where}{things}が{quantity}", "aru")

    def comparison(self, left: m.Expr, operator: str, right: m.Expr) -> Predicate:
        figure = literal(right)
        if figure is not None and operator == ">":
            operator, figure = ">=", figure + 1
        if figure is not None and isinstance(left, m.Measure) and left.operator == "count":
            quantity = self.counted(figure, left.collection.kind) + _BOUNDS[operator]
            if operator == ">=" and not only_source(left.collection):
                return self.presence(left.collection, quantity)
            return Predicate(
                f"{self.selection(left.collection, counting=True)}が{'ちょうど' * (operator == 'is')}{quantity}",
                "copula",
            )
        if operator == ">":
            return Predicate(f"{self.topic_of(left)}{self.operand(right)}より大き", "adjective")
        subject = self.topic_of(left)
        bound = self.operand(right) if figure is None else str(figure).replace("-", "−")
        same = operator == "is" and isinstance(right, m.Call | m.Arithmetic | m.Measure) and isinstance(left, m.Call)
        return Predicate(subject + bound + ("と同じ" if same else _BOUNDS[operator]), "copula")

    def matching(self, expr: m.Matches) -> Predicate:
        subject, selection = self.topic_of(expr.thing), expr.description
        match selection.filters:
            case (m.Within(container=container),) if member_kind(expr.thing.type).within(selection.kind):
                listed = (
                    isinstance(container.type, k.Many)
                    and not container.type.zone
                    and k.common(container.type.kind, selection.kind)
                )
                if listed:
                    return Predicate(f"{self.value(container)}に{subject}含まれ", "ichidan")
                return Predicate(f"{subject}{self.value(container)}に", "aru")
            case (m.NextTo(neighbour=neighbour),) if member_kind(expr.thing.type).within(selection.kind):
                return Predicate(f"{subject}{self.value(neighbour)}に隣接してい", "ichidan")
        with self.keeping(gap=None):
            return Predicate(subject + self.selection(selection), "copula")

    def holding(self, call: m.Call) -> Predicate:
        signature, slots = call.signature, self.slots(call)
        for_whom = ""
        if signature.personal and not isinstance(call.subject, m.You):
            for_whom = "" if m.Ref(self.gap) == call.subject else self.value(call.subject) + "にとって"  # pyright: ignore[reportArgumentType]
        if self.words.get(signature.name, "holds"):
            return self.conjugable(signature.name, "holds", slots).after(for_whom)
        if len(signature.parameters) == 1 and call.arguments[0]:
            kind = member_kind(signature.parameters[0].type)
            described = self.adjective(call, kind).as_predicate(self.noun(kind))
            return described.after(for_whom + self.topic_of(call.arguments[0]))
        if signature.parameters:
            self.words.need(signature.name, signature.span, "holds")
        owner = for_whom or ("自分が" if signature.personal and isinstance(call.subject, m.You) else "")
        return Predicate(f"{owner}「{self.name(signature)}」の状態", "copula")

    def described(self, call: m.Call, operator: str) -> str:
        meets = "次をすべて満たす" if operator == "and" else "次のどれかを満たす"
        if len(call.arguments) == 1 and not self.words.get(call.signature.name, "holds"):
            kind = member_kind(call.signature.parameters[0].type)
            return f"{self.name(call.signature)}とは、{meets}{self.noun(kind)}のことです。"
        return f"{meets}場合、{self.predicate(call).plain}ものとします。"

    def meaning(self, call: m.Call, formula: m.Expr) -> str:
        match call.arguments:
            case (m.Ref(variable=variable),) if not self.words.get(call.signature.name, "holds"):
                kind = member_kind(variable.type)
                with self.using(gap=variable):
                    clause = self.predicate(formula).plain
                return f"{self.name(call.signature)}とは、{clause}{self.noun(kind)}のことです。"
        return f"{self.predicate(formula).conditional}、{self.predicate(call).plain}ものとします。"

"""Prints expressions and noun phrases, as lists of words. A part in parentheses is one word, as is a `where` clause.

The checker reads a phrase from left to right, and a noun takes every following word that can narrow it. So whether a
noun needs parentheses depends on what comes after it, and each phrase is printed from right to left.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum, auto
from typing import assert_never

from ...dsl.frozen import frozen_value
from ...dsl.source import NOWHERE
from ...dsl.syntax import tree as s
from ..check.phrase_parser import naming
from ..check.phrase_parser.cursor import Cursor
from ..check.phrase_parser.grid_phrases import STEP_WORDS, WORDS_OF_WAY, stands_on_grid
from ..check.phrase_parser.periods import PAST_TENSES
from ..check.phrase_parser.score_tables import ENDS, NONE_WORDS
from ..check.phrase_parser.selections import NARROWING, OWNERS, narrows, tag_signature
from ..model import kinds as k
from ..model import nodes as m
from ..model.analysis import dice
from ..model.primitives import BEARS, BURY_MIDWAY, DEAL_ALL, HAS_SEEN, ON_COUNTERS, REMOVE_ALL, TOP, word_for
from ..model.queries import is_rest, outcome_asked, pile_of
from .scope import PrintScope, Unprintable

Words = list[str]


class Precedence(IntEnum):
    """How tightly an expression holds together, in the order of the grammar's rules."""

    RUNS_ON = auto()  # it would take in the words that follow it
    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARISON = auto()
    SUM = auto()
    PRODUCT = auto()
    SIGNED = auto()
    PER = auto()
    OPERAND = auto()


@frozen_value
class Following:
    """What stands after the part that is being printed."""

    words: tuple[str, ...] = ()  # of the same phrase
    reserved: tuple[str, ...] = ()  # the prepositions among them that the checker keeps for an outer call
    goes_on: bool = False  # whether anything does at all, since `where` runs to the end
    avoided: tuple[str, ...] = ()  # words at which the checker would split the line, were they in this part
    is_inner: bool = False  # it is inside a narrowing, where a last `as` would name the outer noun

    def behind(self, words: Sequence[str], *reserved: str) -> Following:
        if not words:
            return self
        return Following((*words, *self.words), (*reserved, *self.reserved), True, self.avoided)

    def cut(self, *avoided: str) -> Following:
        """For a part that is a phrase of its own, and has more of the line after it."""
        return Following(goes_on=True, avoided=(*avoided, *self.avoided))

    def avoiding(self, *avoided: str) -> Following:
        return replace(self, avoided=(*avoided, *self.avoided))

    @property
    def first(self) -> str:
        return self.words[0].partition(" ")[0] if self.words else ""

    @property
    def go_by_grid(self) -> bool:
        """Whether they start a narrowing by the grid's directions that has no preposition to tell it by."""
        return self.first == "between" or (self.first != "where" and "".join(self.words[:1]).endswith(STEP_WORDS))

    def narrow(self, kind: k.Kind) -> bool:
        """Whether the checker would read them as more about a noun of this kind."""
        if not self.words or self.first == "where":
            return bool(self.words)
        if stands_on_grid(kind) and self.go_by_grid:
            return True
        cursor = Cursor([s.Word(NOWHERE, word) for word in self.words], NOWHERE)
        with cursor.reserving(self.reserved):
            return self.first in ("as", "next") or narrows(kind, cursor)


END = Following()


def expression(expr: m.Expr, scope: PrintScope, after: Following = END, least: Precedence = Precedence.OR) -> Words:
    precedence, words = _bare(expr, scope, after)
    splits = precedence == Precedence.OPERAND and not set(after.avoided).isdisjoint(words)
    splits |= after.is_inner and words[-2:-1] == ["as"]
    return [enclosed(expr, scope)] if precedence < least or (splits and not isinstance(expr, m.Pick)) else words


def enclosed(expr: m.Expr, scope: PrintScope) -> str:
    return f"({' '.join(expression(expr, replace(scope, lasts=False) if scope.lasts else scope))})"


def operand(expr: m.Expr, scope: PrintScope, after: Following = END) -> Words:
    return expression(expr, scope, after, Precedence.OPERAND)


def count_before(expr: m.Expr, scope: PrintScope, noun: Words) -> str:
    """A number right before a noun. One of several words is hard to read there without parentheses."""
    words = operand(expr, scope, END.behind(noun))
    return words[0] if len(words) == 1 else enclosed(expr, scope)


def _bare(expr: m.Expr, scope: PrintScope, after: Following) -> tuple[Precedence, Words]:
    """With no parentheses around the whole."""
    whole = Precedence.OPERAND
    match expr:
        case m.Constant(type=k.NUMBER, value=value):
            return Precedence.SIGNED if value < 0 else whole, [str(value)]
        case m.Constant(type=k.FLAG, value=value):
            return (whole, ["yes"]) if value else (Precedence.RUNS_ON if after.words else whole, ["no"])
        case m.Constant():
            return whole, ["nothing"]
        case m.Setting(name=name):
            return whole, [scope.declared(name)]
        case m.Named(thing=thing):
            return whole, [scope.declared(thing.id)]
        case m.Ref(variable=variable):
            name = scope.reference(variable)
            if variable is scope.them and scope.can_say_them and name in map(scope.name_of, scope.hidden):
                return whole, ["them"]  # the name may be refused, as it seems to be the earlier one
            is_noun = name in scope.kinds and isinstance(variable.type, k.Many)
            is_misread = (is_noun and (after.first in (*NARROWING, "where") or after.go_by_grid)) or _asks_field(
                name, scope, after
            )
            return Precedence.RUNS_ON if is_misread else whole, [name]
        case m.You():
            return whole, ["you"]
        case m.ThisCard():
            return whole, ["this"]
        case m.Happened():
            return Precedence.RUNS_ON if scope.lasts else whole, _happened(expr, scope)
        case m.During(action=action):
            return Precedence.NOT, ["during", action]
        case m.Call() if action := outcome_asked(expr):
            return whole, [action, word_for(expr.signature)]
        case m.Call() if is_rest(expr):
            return whole, ["the rest"]
        case m.Call(arguments=(m.Node() as card, m.Node() as moment)) if expr.signature is BEARS:
            return _infix(card, "has", moment, scope, after)
        case m.Call(arguments=(m.Node() as player, m.Node() as card)) if expr.signature is HAS_SEEN:
            return _infix(player, "has seen", card, scope, after)
        case m.Call() | m.Compare(operator="is") | m.Matches() if statement := _statement(expr, scope, after, "is"):
            return statement
        case m.Call():
            return whole, call(expr, scope, after)
        case m.Matches(thing=thing, description=description):
            return _infix(_whole_of(description, scope) or description, "has", thing, scope, after)
        case m.Compare(operator=operator, left=left, right=right):
            return _infix(left, operator, right, scope, after)
        case m.Arithmetic():
            return _arithmetic(expr, scope, after)
        case m.Logic(operator=operator, parts=parts):
            own = Precedence.OR if operator == "or" else Precedence.AND
            words = [word for part in parts[:-1] for word in (*expression(part, scope, after.cut(), own), operator)]
            return own, [*words, *expression(parts[-1], scope, after, own)]
        case m.Not(operand=m.Measure(operator="any", collection=things)):
            return _quantified(["no"], things, scope, after)
        case m.Not(operand=test):
            denial = _statement(test, scope, after, "is not")
            return denial or (Precedence.NOT, ["not", *expression(test, scope, after, Precedence.NOT)])
        case m.Selection():
            return Precedence.RUNS_ON if _runs_on(expr, scope, after) else whole, _with_article(expr, scope, after)
        case m.Measure(operator="count", collection=things) if container := _whole_of(things, scope):
            return whole, ["count", *operand(container, scope, after)]
        case m.Measure(operator="the", collection=things) if " ".join(collection(things, scope)) in scope.variables:
            words = ["the", enclosed(things, scope)]  # "the card" is refused, as it seems to be the variable
            return Precedence.RUNS_ON if after.narrow(things.kind) else whole, words
        case m.Measure(operator=operator, collection=things):
            return _quantified([operator], things, scope, after)
        case m.Total(operator=operator, over=things) if dice.sums_faces(expr) and not _has_own_name(things, scope):
            precedence, words = _quantified([operator, "of"], things, scope, after.avoiding("for each"))
            return Precedence.RUNS_ON if {"for each", "for"} & {*after.words, *after.avoided} else precedence, words
        case m.Total(operator=operator, amount=amount, over=things):
            each = operand(amount, scope.having(things.variable), after.cut("for each"))
            return _quantified([operator, *each, "for each"], things, scope, after)
        case m.Per():
            scale = _per(expr, scope, after)
            return Precedence.PER, [count_before(expr.amount, scope, scale), *scale]
        case m.ScoreTable() | m.Majority():
            words = [_series(expr.amounts, scope), "for", *_score_basis(expr, scope)]
            return Precedence.OR if after == END else Precedence.RUNS_ON, words
        case m.Goods():
            return whole, _goods(expr, scope, after, may_say_all=False)
        case m.Pick():
            return whole, _pick(expr, scope, after)
        case m.Cases():
            raise Unprintable("`if` and `else` are lines of a value or a condition, and no part of a line")
        case _:
            assert_never(expr)


def _infix(left: m.Expr, operator: str, right: m.Expr, scope: PrintScope, after: Following) -> tuple[Precedence, Words]:
    words = expression(right, scope, after, Precedence.SUM)
    if operator.startswith("is") and words[1:2] == ["of"] and words[0] in scope.kinds & scope.model.definitions.keys():
        words = [enclosed(right, scope)]  # a value that is called after a kind would be read as the noun
    return Precedence.COMPARISON, [*expression(left, scope, after.cut(), Precedence.SUM), operator, *words]


def _arithmetic(expr: m.Arithmetic, scope: PrintScope, after: Following) -> tuple[Precedence, Words]:
    left, operator, right = expr.left, expr.operator, expr.right
    if operator == "-" and left == m.Constant(k.NUMBER, 0) and not isinstance(right, m.Constant):
        first, *rest = expression(right, scope, after, Precedence.SIGNED)
        return Precedence.SIGNED, [f"-{first}", *rest]
    own = Precedence.SUM if operator in ("+", "-") else Precedence.PRODUCT
    words = expression(left, scope, after.cut(), own)
    if operator in ("down", "up"):
        return own, [*words, "/", *expression(right, scope, after.cut("and"), Precedence.SIGNED), "rounded", operator]
    return own, [*words, operator, *expression(right, scope, after, Precedence(own + 1))]


def _statement(test: m.Expr, scope: PrintScope, after: Following, verb: str) -> tuple[Precedence, Words] | None:
    """A test that reads "X is …" or "X is not …", if it can."""
    if (found := _adjective(test, scope)) and _keeps_its_type(found[0], scope):
        return Precedence.COMPARISON, [*expression(found[0], scope, after.cut(), Precedence.SUM), verb, found[1]]
    match test:
        case m.Compare(operator="is", left=left, right=right):
            return _infix(left, verb, right, scope, after)
        case m.Matches(thing=thing, description=description) if _keeps_its_type(thing, scope):
            container = _whole_of(description, scope)
            if container and container.type == k.Many(description.kind):
                return None  # "suits of card has heart"
            said = _description(description, thing, scope, after)
            precedence = Precedence.RUNS_ON if _runs_on(description, scope, after) else Precedence.COMPARISON
            return precedence, [*expression(thing, scope, after.cut(), Precedence.SUM), verb, *said]
        case _:
            return None


def _keeps_its_type(thing: m.Expr, scope: PrintScope) -> bool:
    """Before `is`, the checker does not know which type is wanted. Some expressions are read right only if it does."""
    if isinstance(thing, m.You):
        return thing.type == scope.model.nouns.actor
    if isinstance(thing.type, k.Many):
        return thing.type.zone and not _is_single_zone(thing, scope)
    return True


def _is_single_zone(expr: m.Expr | None, scope: PrintScope) -> bool:
    zone = scope.model.nouns.zones.get(expr.signature.name) if isinstance(expr, m.Call) else None
    return zone is not None and zone.single


def _asks_field(name: str, scope: PrintScope, after: Following) -> bool:
    return after.first == "of" and name in scope.callables


def _per(expr: m.Per, scope: PrintScope, after: Following) -> Words:
    counted = expr.counted
    if isinstance(counted, m.Measure) and counted.operator == "count":
        is_dice = dice.is_die(counted.collection.kind)
        words = (operand if is_dice else collection)(counted.collection, scope, after)
    else:
        words = operand(counted, scope, after)
    return ["per", str(expr.size), *words] if expr.size != 1 or words[0].isdecimal() else ["per", *words]


def _series(numbers: tuple[m.Expr, ...], scope: PrintScope) -> str:
    return ", ".join(str(one.value) if isinstance(one, m.Constant) else enclosed(one, scope) for one in numbers)


def _score_basis(expr: m.ScoreTable | m.Majority, scope: PrintScope) -> Words:
    def quantity(counted: m.Expr, scope: PrintScope, after: Following) -> Words:
        if isinstance(counted, m.Measure) and counted.operator == "count":
            return collection(counted.collection, scope, after)
        if isinstance(counted, m.Call) and counted.signature.origin == "die":
            return [enclosed(counted, scope)]  # or it would be the dice that are counted
        return operand(counted, scope, after)

    if isinstance(expr, m.ScoreTable):
        is_usual = expr.thresholds == tuple(range(1, len(expr.amounts) + 1))
        return [*([] if is_usual else [", ".join(map(str, expr.thresholds))]), *quantity(expr.counted, scope, END)]
    if not scope.is_doer(expr.subject):
        raise Unprintable("a majority is that of whoever takes the step")
    you, player = m.You(scope.model.nouns.actor), m.Ref(expr.among.variable)
    measure = m.rewrite(expr.measure, lambda node: you if node == player else node)
    none = [NONE_WORDS[expr.counts_none], "none"] if expr.counts_none == expr.highest else []
    return [ENDS[expr.highest], *quantity(measure, replace(scope, doer=you), END.cut()), *none, "with ties", expr.ties]


def _happened(question: m.Happened, scope: PrintScope) -> Words:
    pattern, who = question.pattern, question.pattern.who
    is_hidden = isinstance(who, m.Ref) and who.variable in scope.hidden
    is_unsaid = isinstance(who, m.Expr) and (is_hidden or isinstance(who, m.Call | m.Measure)) and scope.is_doer(who)
    if is_unsaid:
        actor = "their"
    elif isinstance(who, str | m.Selection):
        actor = "anyone" if isinstance(who, str) else "any rival"
    else:
        actor = words[0] if len(words := operand(who, scope)) == 1 else enclosed(who, scope)
    period, verb = period_words(question.period, scope), word_for(pattern.signature)
    past = next((past for past, present in PAST_TENSES.items() if present == verb), "")
    if question.amount and past and not any(pattern.tests):
        return [pattern.resource or "card", past, *([] if is_unsaid else ["by", actor]), *period]
    actor = "your" if actor == "you" and question.amount else actor
    lead = ["count"] if question.type == k.NUMBER and not question.amount else []
    event = event_words(pattern, scope, END.behind(period))
    if pattern.signature.traits.only_in == "hooks":  # a card enters or leaves play
        return [*lead, *event[1:], *pattern.signature.name.split("."), *period]
    return [*lead, *([] if is_unsaid and not question.amount else [actor]), *event, *period]


def event_words(pattern: m.Pattern, scope: PrintScope, after: Following) -> Words:
    """What is hooked and its arguments, without who."""
    words = [pattern.resource] if pattern.resource else []
    for parameter, test in reversed([*zip(pattern.signature.parameters, pattern.tests, strict=False)]):
        if test:
            rest = after.behind(words)
            own = collection(test, scope, rest) if isinstance(test, m.Selection) else operand(test, scope, rest)
            if isinstance(test, m.Selection) and own[0] in scope.variables:
                own = ["each", *own]  # and not the one that was picked
            elif isinstance(test, m.Selection) and scope.lasts and own[0] in ("a", "an") and own[1] in scope.variables:
                own = ["each", *own[1:]]
            elif own[0] in scope.kinds and not isinstance(test, m.Selection | m.Named) and (own[1:] or rest.words):
                own = [enclosed(test, scope)]  # "cell of town" would be read as the noun "cell"
            words = [*filter(None, [parameter.preposition]), *own, *words]
    return [word_for(pattern.signature), *words]


def period_words(period: m.Period, scope: PrintScope) -> Words:
    if period.whose is None:
        own = {"turn": scope.model.flow.turn, "round": scope.model.flow.round}.get(period.unit)
        name = own if own and period.unit in scope.model.definitions else period.action or period.unit
        return ["this", name]
    whose = operand(period.whose, scope)
    if period.more_turns and period.unit == "through_turn":
        return [f"for {period.more_turns + 1} turns", *([] if whose == ["you"] else ["of", *whose])]
    turn = ["your next turn"] if whose == ["you"] else ["the next turn of", *whose]
    return [
        "until the end of" if period.unit == "through_turn" else "until",
        *turn,
        *(["this round"] if period.or_round else []),
    ]


# Calls


def call(expr: m.Call, scope: PrintScope, after: Following) -> Words:
    """A value or a condition, with its name before its arguments."""
    signature, subject, name = expr.signature, expr.subject, word_for(expr.signature)
    zone = expr.arguments[0] if signature is TOP else None
    if isinstance(zone, m.Call) and _is_single_zone(zone, scope) and expr.type == k.member_kind(zone.type):
        return call(zone, scope, after)  # a zone that holds one card stands for that card
    words = arguments(expr, scope, after)
    after = after.behind(words)
    prepositions = [parameter.preposition for parameter in signature.parameters]
    # Between `your` and a noun, these would be read as part of a noun phrase.
    joins_noun = (name in scope.kinds and signature.origin != "die") or (
        signature.role == "condition" and prepositions == [""]
    )
    reads_well_bare = signature.role == "condition" and signature.origin == "defined" and after.first != "of"
    if not signature.personal or (scope.is_doer(subject) and (joins_noun or reads_well_bare)):
        return [name if after.first == "of" else scope.declared(name), *words]
    if not joins_noun and (owner := _possessive(subject, scope)):
        return [owner, name, *words]
    if "of" in prepositions:
        raise Unprintable(f"`{name}` already takes `of`, so it cannot say whose it is")
    return [name, "of", *operand(subject, scope, replace(after, reserved=(*prepositions, *after.reserved))), *words]


def _possessive(owner: m.Expr, scope: PrintScope) -> str:
    if isinstance(owner, m.You):
        return "your"
    return "their" if scope.is_doer(owner) else ""


def arguments(expr: m.Call, scope: PrintScope, after: Following) -> Words:
    signature, words = expr.signature, []
    for at, (parameter, given) in reversed([*enumerate(zip(signature.parameters, expr.arguments, strict=True))]):
        if given is None:
            continue
        picks = [one for one in expr.arguments[:at] if isinstance(one, m.Pick)]
        inner, rest = scope.having(*(pick.selection.variable for pick in picks)), after
        if picks:  # which would take the next preposition, if there were a second one
            taken = (one.preposition for one in signature.parameters[: at + 1] if one.preposition)
            rest = replace(after, avoided=(*taken, *after.avoided))
        if signature in ON_COUNTERS and parameter.type == k.NUMBER:
            own = (
                expression(given, inner)
                if isinstance(given, m.Constant) and given.value >= 0
                else [enclosed(given, inner)]
            )
        elif isinstance(given, m.Goods):
            own = _goods(given, inner, rest, may_say_all=signature.traits.goods == "out")
        else:
            own = _step_argument(given, inner, rest) if signature.role == "action" else operand(given, inner, rest)
        if signature is BURY_MIDWAY and parameter.type == k.ZONE:
            own.insert(0, "middle of")
        if signature is DEAL_ALL and parameter.preposition == "to" and isinstance(given, m.Call):
            own = [given.signature.name, "of", "each", "player"]  # the model has the first player's
        if parameter.preposition:
            own.insert(0, parameter.preposition)
        words, after = [*own, *words], after.behind(own, "" if parameter.optional else parameter.preposition)
    return ["all", *words] if signature in (REMOVE_ALL, DEAL_ALL) else words


def _step_argument(given: m.Expr, scope: PrintScope, after: Following) -> Words:
    """Here a variable that is called after its kind is read as a new pick, if what follows narrows it."""
    is_noun = isinstance(given, m.Ref) and scope.name_of(given.variable) in scope.kinds
    if is_noun and after.first != "of" and after.narrow(k.member_kind(given.type)):
        return [enclosed(given, scope)]
    return expression(given, scope, after, Precedence.PER)


def _goods(goods: m.Goods, scope: PrintScope, after: Following, *, may_say_all: bool) -> Words:
    purpose = ["only for", *event_words(goods.purpose, scope, after)] if goods.purpose else []
    words: Words = []
    for resource, amount in reversed(goods.items):
        words = ["and", *words] if words else purpose
        is_all = isinstance(amount, m.Call) and amount.signature.name == resource and scope.is_doer(amount.subject)
        if isinstance(amount, m.Per):
            words = [*_per(amount, scope, after.behind(words)), *words]
            amount = amount.amount
        words = ["all" if is_all and may_say_all else count_before(amount, scope, [resource]), resource, *words]
    return words


# Noun phrases


def _pick(pick: m.Pick, scope: PrintScope, after: Following) -> Words:
    things = pick.selection
    if names := next((part for part in things.filters if isinstance(part, m.NamesOf)), None):
        cards, name = names.cards, scope.name_of(things.variable)
        if name != default_name(things):
            scope = replace(scope, names={**scope.names, cards.variable: name})
        words = _noun_phrase(cards, scope, after)
        return [_article(words[0]), *words]
    match pick.quantity:
        case "one":
            words = operand(things, scope, after)
            if words == ["rival"] or (dice.is_die(things.kind) and words[0] in OWNERS):
                return ["a", *words]
            # A step takes a noun that is narrowed again for a new pick, with no article.
            is_narrowed = words[0] in ("a", "an") and words[2:] and words[2].partition(" ")[0] in (*NARROWING, "where")
            return words[1:] if is_narrowed else words
        case "each" | "some" | "random":
            return [pick.quantity, *collection(things, scope, after)]
        case "topmost":
            assert pick.count
            own_name = ["as", scope.name_of(pick.chosen)] if pick.chosen and _is_renamed(pick.chosen, scope) else []
            rest = after.behind(own_name)
            return [
                "top",
                count_before(pick.count, scope, ["card"]),
                "of",
                *operand(pile_of(pick), scope, rest),
                *own_name,
            ]
        case "up_to":
            assert pick.count
            words = collection(things, scope, after)
            return ["up to", count_before(pick.count, scope, words), *words]
        case "exactly":
            assert pick.count
            words = [enclosed(things, scope)] if _runs_on(things, scope, after) else _noun_phrase(things, scope, after)
            return [count_before(pick.count, scope, words), *words]
        case _:
            assert_never(pick.quantity)


def _is_renamed(cards: m.Variable, scope: PrintScope) -> bool:
    return cards.named or scope.name_of(cards) != k.CARD.name


def _quantified(head: Words, things: m.Selection, scope: PrintScope, after: Following) -> tuple[Precedence, Words]:
    precedence = Precedence.RUNS_ON if _runs_on(things, scope, after) else Precedence.OPERAND
    return precedence, [*head, *collection(things, scope, after)]


def collection(things: m.Selection, scope: PrintScope, after: Following = END) -> Words:
    """Where several things are wanted, a variable that holds one does not hide the noun of the same name."""
    if things.kind.name not in scope.kinds and (container := _whole_of(things, scope)):
        return operand(container, scope, after)
    words = operand(things, scope, after)
    hiding = scope.variables.get(words[1]) if words[0] in ("a", "an") else None
    if dice.is_die(things.kind) and words[0] in ("a", "an") and not hiding and words[2:3] != ["of"]:
        return words[1:]
    if hiding and not isinstance(hiding.type, k.Many) and not _asks_field(words[1], scope, after.behind(words[2:])):
        return words[1:]
    return words


def _whole_of(things: m.Selection, scope: PrintScope) -> m.Expr | None:
    """The zone or list, if they are just everything in it. It can then stand for them."""
    match things.filters:
        case (m.Within(container=container),) if not isinstance(container, m.Selection):
            type = container.type
            fits = isinstance(type, k.Many) and things.kind == (k.CARD if type.zone else type.kind)
            return container if fits and not _has_own_name(things, scope) else None
        case _:
            return None


def _runs_on(things: m.Selection, scope: PrintScope, after: Following) -> bool:
    is_open = any(isinstance(part, m.InLine | m.Amid) for part in things.filters)  # to a `to`, `until` or `and`
    return after.goes_on and (is_open or bool(_tests(things, scope)) or after.narrow(things.kind))


def _with_article(things: m.Selection, scope: PrintScope, after: Following) -> Words:
    """An article marks a noun that could be taken for a variable or a field."""
    words = _noun_phrase(things, scope, after)
    is_variable = words[0] in scope.variables and words[0] == _noun(things)
    is_roll = dice.is_die(things.kind) and words[0] not in OWNERS
    if is_variable or is_roll or _asks_field(words[0], scope, after.behind(words[1:])):
        return [_article(words[0]), *words]
    return words


def _article(word: str) -> str:
    return "an" if word[0] in "aeio" else "a"


def _description(things: m.Selection, thing: m.Expr, scope: PrintScope, after: Following) -> Words:
    """What follows `is`. The noun is left out if it says nothing, or if the language has none for that kind."""
    if things.kind == thing.type and not any(isinstance(part, m.OfDesign | m.Rival) for part in things.filters):
        words = _noun_phrase(things, scope, after, with_noun=False)
        is_clear = len(words) > 1 and words[0].partition(" ")[0] not in ("where", "from", "of", "as")
        if things.kind.name not in scope.kinds or (is_clear and "of" not in words):
            return words
    words = _noun_phrase(things, scope, after)
    return words if words[0] in OWNERS and words[0] != _noun(things) else [_article(words[0]), *words]


def default_name(things: m.Selection) -> str:
    """What its variable is called without `as`."""
    if names := next((part for part in things.filters if isinstance(part, m.NamesOf)), None):
        return naming.default_name(names.cards.kind)
    if things.variable.name == k.PIECE.name and not things.variable.named:
        tests = (one.test for one in things.filters if isinstance(one, m.Adjective) and isinstance(one.test, m.Call))
        if any(one.type == things.kind for test in tests for one in test.signature.parameters):
            return k.PIECE.name  # which that adjective narrows to its own kind
    is_rival = things.kind == k.PLAYER and any(isinstance(part, m.Rival) for part in things.filters)
    return "rival" if is_rival else things.kind.name


def _noun(things: m.Selection) -> str:
    return next((part.design.id for part in things.filters if isinstance(part, m.OfDesign)), default_name(things))


def _has_own_name(things: m.Selection, scope: PrintScope) -> bool:
    return things.variable.named or scope.name_of(things.variable) != default_name(things)


def _noun_phrase(things: m.Selection, scope: PrintScope, after: Following, *, with_noun: bool = True) -> Words:
    """Filters mean the same in any order, so each goes where the language wants it."""
    start = _implied_start(things, scope)
    adjectives: Words = []
    narrowings: list[m.Filter] = []
    for part in things.filters:
        if isinstance(part, m.Owned) and with_noun and not narrowings and (owner := _possessive(part.owner, scope)):
            adjectives.append(owner)
        elif isinstance(part, m.Rival) and isinstance(part.of, m.You) and things.kind != k.PLAYER:
            adjectives.append("rival")
        elif word := _word_before(part, things.variable, scope):
            adjectives.append(word)
        elif part is not start and not isinstance(part, m.OfDesign):
            narrowings.append(part)
    words: Words = []
    if tests := _tests(things, scope):
        test = m.Logic("and", tests) if tests[1:] else tests[0]
        words = [" ".join(["where", *expression(test, scope.having(things.variable), Following(is_inner=True))])]
    own_name = ["as", scope.name_of(things.variable)] if _has_own_name(things, scope) else []
    # At the end, `as` would go to the last noun, which may be another one.
    inner = (node for part in narrowings if not isinstance(part, m.Adjective | m.Where) for node in m.walk(part))
    has_nouns = any(isinstance(node, m.Selection | m.Ref) and isinstance(node.type, k.Many) for node in inner)
    if own_name and (things.kind == k.NUMBER or not has_nouns):  # a range must follow `number` at once
        own_name, words = [], [*own_name, *words]
    after = replace(after, is_inner=True)
    for part in reversed(narrowings):
        if shown := dice.shown_by(things, part):
            words = ["showing", *operand(shown, scope, after.behind(words)), *words]
        words = [*_narrowing(part, things.kind, scope, after.behind(words)), *words]
    words = [*own_name, *words]
    if start and after.behind(words).first == "in":
        words = [*_narrowing(start, things.kind, scope, after.behind(words)), *words]
    return [*adjectives, _noun(things), *words] if with_noun else [*adjectives, *words]


def _implied_start(things: m.Selection, scope: PrintScope) -> m.Within | None:
    """Under `given`, a card that is named with no `in` is taken from where its deck starts."""
    match things.filters:
        case (m.OfDesign(design=design), m.Within(container=m.Call() as zone) as start, *_) if scope.arranging:
            starts = scope.model.nouns.home_of(design)
            return start if zone.signature.name == starts and _is_doers(zone, scope) else None
        case _:
            return None


def _adjective(test: m.Expr, scope: PrintScope) -> tuple[m.Expr, str] | None:
    """What is tested, and the condition, moment or tag that says the rest in one word, if there is one."""
    match test:
        case m.Call(arguments=(m.Node() as thing,)) if test.signature.role == "condition" and not outcome_asked(test):
            has_preposition = test.signature.origin == "defined" and test.signature.parameters[0].preposition
            return (thing, word_for(test.signature)) if _is_doers(test, scope) and not has_preposition else None
        case m.Call(arguments=(m.Node() as card, m.Named(thing=moment))) if test.signature is BEARS:
            return card, moment.id
        case m.Compare("is", m.Call() as asked, m.Named(thing=tag)) | m.Matches(
            m.Named(thing=tag), m.Selection(filters=(m.Within(m.Call() as asked),))
        ) if tag.kind.within(k.TAG) and _is_tag_of(asked, tag.kind, scope) and (thing := asked.arguments[0]):
            return thing, tag.id
        case _:
            return None


def _is_doers(asked: m.Call, scope: PrintScope) -> bool:
    return not asked.signature.personal or scope.is_doer(asked.subject)


def _is_tag_of(asked: m.Call, tags: k.Kind, scope: PrintScope) -> bool:
    """Whether it is what the checker asks of a thing to know its tag."""
    if len(asked.arguments) != 1 or not (thing := asked.arguments[0]) or not _is_doers(asked, scope):
        return False
    written = scope.model.definitions.get(tags.name)
    fields = scope.model.nouns.fields
    namesakes = [written.signature] if written else [field for field in fields if field.name == tags.name]
    found = tag_signature(thing.type, tags, namesakes, fields)
    return found is not None and found.name == asked.signature.name


def _word_before(part: m.Filter, variable: m.Variable, scope: PrintScope) -> str:
    found = _adjective(part.test, scope) if isinstance(part, m.Adjective) else None
    return found[1] if found and (dice.shower(found[0]) or found[0]) == m.Ref(variable) else ""


def _tests(things: m.Selection, scope: PrintScope) -> tuple[m.Expr, ...]:
    """What goes after `where`."""
    tests = (part for part in things.filters if isinstance(part, m.Where | m.Adjective))
    left = (part for part in tests if not dice.shown_by(things, part))
    return tuple(part.test for part in left if not _word_before(part, things.variable, scope))


def _narrowing(part: m.Filter, kind: k.Kind, scope: PrintScope, after: Following) -> Words:
    """The words that a filter puts after the noun."""
    match part:
        case m.Owned(owner=owner):
            return ["of", *operand(owner, scope, after)]
        case m.Within(container=container):
            is_on = kind.within(k.PIECE) and k.member_kind(container.type).within(k.PLACE)
            return ["on" if is_on else "in", *operand(container, scope, after)]
        case m.NextTo(neighbour=neighbour):
            return ["next to", *operand(neighbour, scope, after)]
        case m.Through(place=place):
            return ["through", *operand(place, scope, after)]
        case m.Away() | m.InLine() | m.Amid():
            return _on_grid(part, scope, after)
        case m.Clockwise(first=first):
            return ["clockwise", "from", *operand(first, scope, after)]
        case m.Holding(pieces=pieces):
            return ["with", *collection(pieces, scope, after)]
        case m.Except(excluded=excluded):
            return ["except", *operand(excluded, scope, after)]
        case m.Between(low=low, high=high):
            end = ["to", *operand(high, scope, after)]
            return ["from", *operand(low, scope, after.behind(end, "to")), *end]
        case m.Extreme(highest=highest, measure=measure, untied=untied):
            ties = ["with ties removed"] if untied else []
            return ["with", "highest" if highest else "lowest", word_for(measure.signature), *ties]
        case m.Same(measure=measure):
            return ["with same", word_for(measure.signature)]
        case m.Rival(of=rivalled) if not isinstance(rivalled, m.You):
            raise Unprintable("`rival` always means a rival of `you`")
        case m.NamesOf():
            raise Unprintable("only `name` picks among names")
        case m.Rival() | m.OfDesign() | m.Adjective() | m.Where():
            return []
        case _:
            assert_never(part)


def _on_grid(part: m.OnGrid, scope: PrintScope, after: Following) -> Words:
    def landmark(expr: m.Expr) -> str:
        is_word = isinstance(expr, m.Named) or (isinstance(expr, m.Ref) and isinstance(expr.type, k.Kind))
        return " ".join(operand(expr, scope)) if is_word and after.first != "of" else enclosed(expr, scope)

    if isinstance(part, m.Amid):
        return ["between", landmark(part.first), "and", landmark(part.second)]
    if part.way != "given" and part.guide and not scope.is_doer(part.guide):
        raise Unprintable("from a place, forward is that of whoever takes the step")
    way = WORDS_OF_WAY.get(part.way, "")
    if part.guide and not way:
        way = landmark(part.guide) if isinstance(part.guide, m.Named) else f"in {landmark(part.guide)}"
    start = [way, "from", landmark(part.start)]
    if isinstance(part, m.Away):
        is_figure = isinstance(part.steps, m.Constant) and part.steps.value >= 0
        count = " ".join(expression(part.steps, scope)) if is_figure else enclosed(part.steps, scope)
        return [f"{'up to ' if part.or_fewer else ''}{count} {STEP_WORDS[count != '1']}", *start]
    end = ["to" if part.closed else "until", landmark(part.end)] if part.end else []
    return ["in", "unbroken line" if part.run else "line", *start[part.way == "any" :], *end]

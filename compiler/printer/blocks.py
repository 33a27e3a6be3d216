"""Prints steps, abilities and definitions, as lists of lines."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from ...dsl.frozen import frozen_value
from ..check.phrase_parser.action_steps import needs_chooser
from ..check.phrase_parser.changes import AMOUNT_FIRST, JOINTS
from ..check.phrase_parser.tracks import ADVANCE
from ..check.rules.abilities import holder_names, names_given
from ..check.rules.steps import ORDERS
from ..model import kinds as k
from ..model import nodes as m
from ..model import queries as q
from ..model.analysis import picking
from ..model.analysis.lasting_effects import is_personal
from ..model.analysis.zone_abilities import origin_of
from ..model.primitives import (
    DO_NOTHING,
    DRAW,
    END_GAME,
    ENTER_PLAY,
    GAIN,
    LEAVE_PLAY,
    LOSE,
    MOVE_PIECE,
    NAME_CARD,
    NEXT_PLACE,
    PLACE_AHEAD,
    PLACE_OF,
    PREVIOUS_PLACE,
    ROLL,
    word_for,
)
from .phrases import (
    END,
    Following,
    Precedence,
    Words,
    arguments,
    call,
    collection,
    count_before,
    enclosed,
    event_words,
    expression,
    operand,
    period_words,
)
from .scope import PrintScope, Unprintable

Lines = list[str]
Declaration = m.Definition | m.Rule | m.Example | m.Strategy | m.Metric

_GOES_ON = END.cut()
_STATEMENTS = (m.Do, m.Choose, m.Assign, m.Require, m.Expect)  # the steps that can have a guard


@frozen_value
class BlockPrinter:
    indent: str
    width: int  # beyond which what could be one line is several, apart from the indentation
    compact: bool  # whether a step with a short block is one line

    def under(self, head: Words, lines: Lines) -> Lines:
        return [" ".join(head) + ":", *(self.indent + line for line in lines or ["nothing"])]

    def headed(self, head: Words, lines: Lines) -> Lines:
        """On one line, if the block is a short one with no block of its own."""
        joined = f"{' '.join(head)}: {' '.join(lines or ['nothing'])}"
        fits = len(lines) <= 1 and joined.count(":") == 1 and (len(joined) <= self.width or not self.compact)
        return [joined] if fits else self.under(head, lines)

    def nested(self, head: Words, steps: m.Block, scope: PrintScope) -> Lines:
        return (self.headed if self.compact else self.under)(head, self.block(steps, scope))

    # Steps

    def block(self, steps: m.Block, scope: PrintScope) -> Lines:
        lines: Lines = []
        for step in steps:
            lines += self.step(step, scope)
            scope = scope.having(*q.bound_by(step))
        return lines

    def step(self, step: m.Step, scope: PrintScope) -> Lines:
        match step:
            case m.Do(call=action):
                takes_no_subject = action.signature.traits.leaves or action.signature is DO_NOTHING
                subject, scope = ([], scope) if takes_no_subject else _subject(action.subject, scope)
                secretly = [] if action.signature.traits.at_once else _secretly(step)
                name = ["as", scope.name_of(step.drawn)] if step.drawn and not scope.is_just_drawn(step.drawn) else []
                deed = [word_for(action.signature), *_given(action, scope, is_named=bool(name))]
                words = [*subject, *secretly, *(_advance(action, scope) or deed)]
                if any(pick.singly for pick in picking.several_in(step)):
                    words.append("one at a time")
                words += name
            case m.Choose():
                subject, scope = _subject(step.subject, scope)
                words = [*subject, "choose", *expression(step.pick, scope)]
            case m.Let(variable=variable, value=value, again=True):
                words = _change("set", [scope.reference(variable)], value, scope)
            case m.Let(variable=variable, value=value):
                words = ["let", scope.name_of(variable), "be", *expression(value, scope)]
            case m.Assign(operator=change):
                is_said = q.is_set_for_another(step, scope.model.nouns)
                subject, scope = _subject(step.subject, scope)
                subject = subject or (operand(step.subject, scope, _GOES_ON) if is_said else [])
                target = call(step.target, scope, _after_target(change))
                words = [*subject, *_secretly(step), *_change(change, target, step.value, scope)]
            case m.Require(condition=m.Constant(value=1)) if scope.is_free("possible"):
                words = ["require", "possible"]
            case m.Require(condition=condition):
                words = ["require", *expression(condition, scope)]
            case m.Expect(parts=parts):
                words = ["expect", *expression(m.Logic("and", tuple(test for _, test in parts)), scope)]
            case m.Script(answers=answers, dice=dice):
                replies = (f"not {name}" if is_denied else name for is_denied, name, _ in answers)
                faces = (str(face) if isinstance(face, int) else face.id for face in dice)
                words = ["answer", ", ".join(replies)] if answers else ["dice", ", ".join(faces)]
            case m.If():
                return self.guarded(step, scope) or self.branches(step, scope)
            case m.May():
                return self.may(step, scope)
            case m.Try():
                return [*self.nested(["try"], step.body, scope), *self.otherwise(step.orelse, scope)]
            case m.ChooseOne():
                subject, scope = _subject(step.subject, scope)
                options = (
                    self.nested(["option"], one, scope) if one[1:] else self.block(one, scope) for one in step.options
                )
                return self.under([*subject, *_secretly(step), "choose one"], _joined(options))
            case m.ForEach():
                return self.nested(_loop_head(step, scope), step.body, scope.having(step.selection.variable))
            case m.Repeat(turns=m.ForEach() as turns):
                who, inner = _subject(m.Pick("each", turns.selection), scope)
                return self.nested([*who, "take turns until", *expression(step.bound, scope)], turns.body, inner)
            case m.Repeat(bound=m.Constant(type=k.FLAG, value=0)):
                return self.nested(["repeat"], step.body, scope)
            case m.Repeat(bound=bound) if bound.type == k.FLAG:
                return self.nested(["repeat until", *expression(bound, scope)], step.body, scope)
            case m.Repeat(bound=bound):
                return self.nested(["repeat", *expression(bound, scope), "times"], step.body, scope)
            case m.Lasting():
                return self.lasting(step, scope)
            case m.Given():
                return self.nested(["given"], step.body, replace(scope, arranging=True))
            case _:
                assert_never(step)
        return [" ".join(words)]

    def lasting(self, step: m.Lasting, scope: PrintScope) -> Lines:
        period, scope = period_words(step.period, scope), replace(scope, lasts=True)
        match step.abilities:
            case (m.Trigger() as trigger,) if step.once:
                words, inner = _pattern(trigger.pattern, "you", scope, _GOES_ON)
                timing = {"after": [], "before": ["before"], "instead": ["instead of"]}[trigger.timing]
                until = [] if step.period.unit == "game" else period
                head = [*timing, "the next time", *words, *until, *_guard(trigger.guard, inner)]
                return self.headed(head, self.block(trigger.body, inner))
            case (m.Trigger() as trigger,) if _is_put_off(step.period, trigger, scope):
                return self.headed(["at the end of", *period], self.block(trigger.body, scope))
            case (m.Modifier() | m.Substitute() as only,) if _ends_its_line(step):
                (line,) = self.ability(only, scope)
                if "where" not in line.split() and "rounded" not in line.split():
                    return [" ".join([line, *period])]
            case _:
                pass
        return self.headed(period, self.abilities(step.abilities, scope))

    def guarded(self, step: m.If, scope: PrintScope) -> Lines | None:
        """As "STEP if TEST", where that is short or is the only way to get this very condition."""
        loop = self.one_line(step.then, scope) if _needs_guard(step.condition) else []
        only = step.then[0] if len(step.then) == 1 else None
        if step.orelse or not (loop or isinstance(only, _STATEMENTS) or (isinstance(only, m.Let) and only.again)):
            return None
        match step.condition:
            case m.During() as during:
                guard = m.Guard(during)
            case m.Logic(operator="and", parts=(m.During() as during, condition)):
                guard = m.Guard(during, condition)
            case condition:
                guard = m.Guard(None, condition)
        line = " ".join([*(loop or self.block(step.then, scope)), *_guard(guard, scope)])
        return [line] if guard.during or (self.compact and len(line) <= self.width) else None

    def one_line(self, steps: m.Block, scope: PrintScope) -> Words:
        """The words of a loop or a pair of steps that can be said as one plain step, if that is all of the steps."""
        match steps:
            case (m.Repeat(bound=bound, body=(m.Do() as step,)),) if bound.type == k.NUMBER:
                if drawn := self.drawn_dice(steps, step.call.subject, scope):
                    return drawn
                if isinstance(bound, m.Constant) and bound.value == 2:
                    return [*self.step(step, scope), "twice"]
            case (m.ForEach(selection=players, body=(m.Repeat(),) as rolls, order="listed"),):
                return self.drawn_dice(rolls, m.Pick("each", players), scope)
            case (m.Choose(pick=player), m.Repeat() as rolls):
                return self.drawn_dice((rolls,), player, scope)
            case (m.ForEach(selection=things, body=(m.Do() as step,), order="chosen"),):
                if each := _for_each_of(things, step.call):
                    return [*self.step(replace(step, call=each), scope), *ORDERS["chosen"]]
            case (m.ForEach(selection=things, body=(m.Assign() as step,), order=order),) if order not in ORDERS:
                if each := _for_each_of(things, step.target):
                    return self.step(replace(step, target=each), scope.having(things.variable))
            case (m.Do() as first, m.Do() as second) if goods := _moved_goods(first.call, second.call):
                return [*_subject(first.call.subject, scope)[0], "move all", goods[0], "to", goods[1]]
            case (m.Do() as first, m.Assign(target=state, value=m.Ref(variable=name))) if (
                first.call.signature is NAME_CARD and name in q.bound_by(first) and not name.named
            ):
                return [*self.step(first, scope), "as", state.signature.name]
            case _:
                pass
        return []

    def drawn_dice(self, steps: m.Block, who: m.Expr | None, scope: PrintScope) -> Words:
        """As "roll 3 random spare die", if the steps are that."""
        match steps:
            case (m.Repeat(bound=count, body=(m.Do() as step,)),) if who:
                subject, scope = _subject(who, scope)
                verb, *dice = " ".join(self.step(step, scope)).split(" ")
                if [verb, *dice[:2]] == [word_for(ROLL), "random", "spare"]:
                    return [*subject, verb, count_before(count, scope, dice), *dice]
            case _:
                pass
        return []

    def branches(self, step: m.If, scope: PrintScope, keyword: str = "if") -> Lines:
        head = [keyword, *expression(step.condition, scope)]
        return [*self.nested(head, step.then, scope), *self.otherwise(step.orelse, scope)]

    def otherwise(self, steps: m.Block, scope: PrintScope) -> Lines:
        match steps:
            case ():
                return []
            case (m.If() as case,) if not _needs_guard(case.condition):
                return self.branches(case, scope, "else if")
            case _:
                return self.nested(["else"], steps, scope)

    def may(self, step: m.May, scope: PrintScope) -> Lines:
        subject, scope = _subject(step.subject, scope)
        subject = [*subject, *_secretly(step)]
        only = step.head[0] if len(step.head) == 1 else None
        is_line = isinstance(only, m.Lasting) and not only.period.whose and ":" not in self.step(only, scope)[0]
        loop = self.one_line(step.head, scope) if step.then or step.until_all_pass else []
        if loop or is_line or isinstance(only, (*_STATEMENTS, m.Let, m.Script)):
            head = [*subject, "may", *(loop or self.block(step.head, scope))]
            if step.until_all_pass:
                head.append("until all pass" if isinstance(step.subject, m.Pick) else "until you pass")
            inner = scope.having(*q.bound_by(step.head[0]))
            lines = self.nested(head, step.then, inner) if step.then else [" ".join(head)]
        elif step.then or step.until_all_pass:
            raise Unprintable("`may` takes one plain step, if anything is to follow it")
        else:
            lines = self.nested([*subject, "may"], step.head, scope)
        return [*lines, *self.otherwise(step.orelse, scope)]

    # Abilities

    def abilities(self, abilities: Iterable[m.Ability], scope: PrintScope) -> Lines:
        return _joined(self.ability(one, scope) for one in abilities)

    def ability(self, ability: m.Ability, scope: PrintScope) -> Lines:
        first, *rest = self.in_force(ability, scope)
        if origin := origin_of(ability):
            first = (
                " ".join(["from", *(expression(origin.zone, scope) if origin.zone else ["anywhere"])]) + f", {first}"
            )
        return [first, *rest]

    def in_force(self, ability: m.Ability, scope: PrintScope) -> Lines:
        match ability:
            case m.Moment(moment=moment):
                return self.headed([moment.id], self.block(ability.body, scope))
            case m.Trigger():
                head, scope = _event(ability, ability.pattern, scope)
            case m.Whenever(condition=condition):
                head = ["whenever", *expression(condition, scope)]
            case m.Offer(action=action):
                head = [f"offer in {action}" if action else "at any time", *_guard(ability.guard, scope)]
            case m.Modifier(change=change, amount=amount):
                target, scope = _pattern(ability.pattern, "your", scope, _after_target(change) if amount else END)
                words = _change(change, target, amount, scope) if amount else [change, *target]
                return [" ".join([*words, *_guard(ability.guard, scope)])]
            case m.Substitute(resource=resource, replaced=replaced):
                words = ["allow", resource, "instead of", " or ".join(replaced)]
                return [" ".join([*words, *_guard(ability.guard, scope)])]
            case m.Invalid(typed=typed):
                return typed.splitlines()
            case _:
                assert_never(ability)
        limit = [f"once per {ability.limit.period},"] if ability.limit else []
        return self.headed([*limit, *head], self.block(ability.body, scope))

    # What stands at the top of a file

    def declaration(self, part: Declaration, scope: PrintScope) -> Lines:
        match part:
            case m.Definition() | m.Rule() if invalid := q.invalid_in(part):
                return self.ability(invalid, scope)  # its text has the head too
            case m.Definition(signature=signature):
                slots = (_parameter(*slot, scope) for slot in zip(signature.parameters, part.variables, strict=True))
                return self.under([signature.role, signature.name, *_joined(slots)], self.body(part, scope))
            case m.Rule():
                lines = ["unwritten"] if part.unwritten else self.abilities(part.abilities, scope)
                return self.under(["rule", part.name], lines)
            case m.Example():
                players = [] if part.players == scope.model.nouns.min_players else [f"with {part.players} players"]
                return self.under(["example", part.name, *players], self.block(part.steps, scope))
            case m.Strategy():
                return self.under(["strategy", part.name], [_preference(one, scope) for one in part.preferences])
            case m.Metric():
                return self.under(["measure", part.name], _joined(self.reading(one, scope) for one in part.readings))
            case _:
                assert_never(part)

    def body(self, definition: m.Definition, scope: PrintScope) -> Lines:
        inner = scope.having(*definition.variables)
        if definition.unwritten:
            return ["unwritten"]
        if definition.formula:
            return self.formula(definition.formula, inner, is_condition=definition.signature.role == "condition")
        steps = self.block(definition.steps, replace(inner, says_you=_must_say_you(definition, scope)))
        return [*self.abilities(definition.meanwhile, scope), *steps]

    def reading(self, reading: m.Reading, scope: PrintScope) -> Lines:
        if reading.pattern is None:
            return self.formula(reading.amount, scope, is_condition=False)
        head, scope = _event(reading, reading.pattern, scope)
        return self.headed(head, self.formula(reading.amount, scope, is_condition=False))

    def formula(self, expr: m.Expr, scope: PrintScope, *, is_condition: bool) -> Lines:
        """The lines of a condition must all hold, and those of a value add up."""
        if is_condition and (lines := self.tests(expr, "and", scope)):
            return lines
        terms = _terms(expr, max(_term_counts(expr)))
        if any(_has_cases(term) and not isinstance(term, m.Cases) for term in terms):
            terms = _all_terms(expr)  # the same sum, though it will be added up in another order
        lines = _joined(self.formula_line(term, scope, is_condition=is_condition) for term in terms)
        is_short = len(" + ".join(lines)) <= self.width and not any(isinstance(term, m.Cases | m.Per) for term in terms)
        return [_line(expr, scope)] if terms[1:] and is_short else lines

    def formula_line(self, expr: m.Expr, scope: PrintScope, *, is_condition: bool) -> Lines:
        if isinstance(expr, m.Cases):
            heads = [["else if" if at else "if", *expression(test, scope)] for at, (test, _) in enumerate(expr.cases)]
            results = (*(result for _, result in expr.cases), expr.otherwise)
            blocks = (self.formula(result, scope, is_condition=is_condition) for result in results)
            return _joined(map(self.headed, [*heads, ["else"]], blocks))
        if is_condition and (lines := self.tests(expr, "or", scope)):
            return self.under(["either"], lines)
        return [_line(expr, scope)]

    def tests(self, expr: m.Expr, joint: str, scope: PrintScope) -> Lines:
        """A line for each of the tests that this word joins, or none if they read well as one line."""
        if not isinstance(expr, m.Logic) or expr.operator != joint:
            return []
        lines = _joined(self.formula_line(part, scope, is_condition=True) for part in expr.parts)
        is_plain = not any(isinstance(part, m.Logic | m.Cases) for part in expr.parts)
        return [] if is_plain and len(f" {joint} ".join(lines)) <= self.width else lines


def _is_put_off(period: m.Period, trigger: m.Trigger, scope: PrintScope) -> bool:
    """Whether it only waits for the end of its period, and as an event would give a name that is taken."""
    flow, pattern = scope.model.flow, trigger.pattern
    last = {"turn": flow.turn, "round": flow.round, "game": END_GAME.name}.get(period.unit, period.action)
    is_plain = trigger.timing == "after" and trigger.guard == m.Guard() and not (trigger.limit or any(pattern.tests))
    given = names_given(pattern)
    is_taken = any(scope.name_of(one) in scope.variables for one in given)
    is_read = any(q.mentions(trigger.body, one) for one in given)
    return is_plain and (pattern.signature.name, pattern.who) == (last, "anyone") and is_taken and not is_read


def _ends_its_line(step: m.Lasting) -> bool:
    """Whether the period can follow its one modifier, with nothing between that could take those words."""
    guards = (node for node in m.walk(step) if isinstance(node, m.Guard))
    return all(guard == m.Guard() for guard in guards)


def _joined(lists: Iterable[list[str]]) -> list[str]:
    return [item for one in lists for item in one]


def _line(expr: m.Expr, scope: PrintScope) -> str:
    words = expression(expr, scope)
    return enclosed(expr, scope) if words[0] == k.ACTION.name else " ".join(words)  # or it would start a definition


def _needs_guard(test: m.Expr) -> bool:
    """Only "during A if B and C" gives an `and` inside an `and`. After `if`, the two would become one."""
    return isinstance(test, m.Logic) and test.operator == "and" == getattr(test.parts[-1], "operator", "")


def _term_counts(expr: m.Expr) -> set[int]:
    """Into how many lines a sum can be split. The checker adds up lines by halves, so it depends on the sum's shape."""
    if not isinstance(expr, m.Arithmetic) or expr.operator != "+":
        return {1}
    lefts, rights = _term_counts(expr.left), _term_counts(expr.right)
    return {1} | {left + right for left in lefts for right in (left, left - 1) if right in rights}


def _has_cases(expr: m.Expr) -> bool:
    return any(isinstance(node, m.Cases) for node in m.walk(expr))


def _all_terms(expr: m.Expr) -> list[m.Expr]:
    if isinstance(expr, m.Arithmetic) and expr.operator == "+":
        return [*_all_terms(expr.left), *_all_terms(expr.right)]
    return [expr]


def _terms(expr: m.Expr, count: int) -> list[m.Expr]:
    if count == 1 or not isinstance(expr, m.Arithmetic):
        return [expr]
    return [*_terms(expr.left, (count + 1) // 2), *_terms(expr.right, count // 2)]


def _moved_goods(gain: m.Call, loss: m.Call) -> tuple[str, str] | None:
    """From what and to what, if somebody gains as much as they have of a resource and then loses all of that."""
    match gain.arguments, loss.arguments:
        case (m.Goods(items=((target, m.Call() as gained),), purpose=None),), (
            m.Goods(items=((source, m.Call() as lost),)),
        ):
            is_all = all(one.signature.name == source and one.subject == loss.subject for one in (gained, lost))
            is_move = gain.signature is GAIN and loss.signature is LOSE and q.unpicked(gain.subject) == loss.subject
            return (source, target) if is_all and is_move else None
        case _:
            return None


def _for_each_of(things: m.Selection, asked: m.Call) -> m.Call | None:
    """The call with "each …" where it first takes one of these things, if it does."""
    parts, one = [asked.subject, *asked.arguments], m.Ref(things.variable)
    if one not in parts:
        return None
    parts[parts.index(one)] = m.Pick("each", things)
    return replace(asked, subject=parts[0], arguments=tuple(parts[1:]))


def _given(action: m.Call, scope: PrintScope, *, is_named: bool) -> Words:
    """The words after a step's verb."""
    first = next(iter(action.arguments), None)
    if action.signature is ROLL and isinstance(first, m.Named) and first.thing.id in scope.variables:
        return ["a", first.thing.id]
    if word_for(action.signature) in JOINTS:  # with a period at its end, it would be a lasting modifier
        scope = replace(scope, lasts=True)
    # After `draw`, a last `as` would name the drawn card.
    return arguments(action, scope, _GOES_ON if is_named else replace(END, is_inner=action.signature is DRAW))


def _advance(action: m.Call, scope: PrintScope) -> Words:
    """As "advance PIECE by N", if it picks the piece. A `move` would have to name it, and its name may be taken."""
    match action.arguments:
        case (m.Pick() as piece, m.Call(arguments=(m.Call() as place, *rest)) as goal) if (
            action.signature is MOVE_PIECE
            and (place.signature, place.type, place.arguments) == (PLACE_OF, k.PLACE, (q.unpicked(piece),))
            and scope.name_of(piece.selection.variable) in scope.variables
        ):
            fixed = {NEXT_PLACE: 1, PREVIOUS_PLACE: -1}.get(goal.signature)
            steps = m.Constant(k.NUMBER, fixed) if fixed else rest[0] if goal.signature is PLACE_AHEAD else None
            by = ["by", enclosed(steps, scope.having(piece.selection.variable))] if steps else []
            return by and [ADVANCE, *expression(piece, scope, END.behind(by, "by")), *by]
        case _:
            return []


def _secretly(step: m.Sealable) -> Words:
    return ["secretly"] if step.sealed else []


def _subject(subject: m.Expr, scope: PrintScope) -> tuple[Words, PrintScope]:
    """Who takes a step, and the scope of the rest of that step."""
    if isinstance(subject, m.Pick):
        variable = subject.selection.variable
        return expression(subject, scope, _GOES_ON), replace(scope.having(variable), doer=m.Ref(variable))
    if scope.is_doer(subject) and not (scope.says_you and isinstance(subject, m.You)):
        return [], scope
    return operand(subject, scope, _GOES_ON), replace(scope, doer=subject)


def _must_say_you(action: m.Definition, scope: PrintScope) -> bool:
    """An action is somebody's own if it speaks of `you`. "you shuffle deck" may be the only place where it does."""

    def speaks_of_you(node: m.Node) -> bool:
        if isinstance(node, m.Call):
            written = scope.model.definitions.get(node.signature.name)
            is_empty = written is not None and not (written.formula or written.steps or written.meanwhile)
            asks = any(isinstance(one, m.Pick) and needs_chooser(one) for one in node.arguments)
            return isinstance(node.subject, m.You) and (asks or (node.signature.personal and not is_empty))
        if isinstance(node, m.Choose | m.ChooseOne | m.May):
            return isinstance(node.subject, m.You)
        if isinstance(node, m.Lasting):
            return is_personal(node)
        return isinstance(node, m.Rival) or (isinstance(node, m.Owned) and isinstance(node.owner, m.You))

    return action.signature.personal and not any(map(speaks_of_you, m.walk(action)))


def _guard(guard: m.Guard, scope: PrintScope) -> Words:
    during = expression(guard.during, scope) if guard.during else []
    return [*during, "if", *expression(guard.condition, scope)] if guard.condition else during


def _loop_head(loop: m.ForEach, scope: PrintScope) -> Words:
    """The order stands before a final `where`, which still narrows the noun."""
    words = collection(loop.selection, scope)
    order = [*ORDERS.get(loop.order, ())]
    if loop.key:
        order += operand(loop.key, scope.having(loop.selection.variable), _GOES_ON)
    at = len(words) - 1 if words[-1].startswith("where ") else len(words)
    return ["for each", *words[:at], *order, *words[at:]]


def _after_target(change: str) -> Following:
    return END if change in AMOUNT_FIRST else END.cut(JOINTS[change], "from")


def _change(change: str, target: Words, amount: m.Expr, scope: PrintScope) -> Words:
    """The checker splits "set T to A", "add A to T" and their like at the first word that can join the two."""
    joint = JOINTS[change]
    if change in AMOUNT_FIRST:
        return [change, *expression(amount, scope, END.cut(joint, "from"), Precedence.SIGNED), joint, *target]
    if way := m.DIVISIONS.get(change):
        is_plain = isinstance(amount, m.Setting) or (isinstance(amount, m.Constant) and amount.value >= 0)
        divisor = expression(amount, scope) if is_plain else [enclosed(amount, scope)]
        return ["divide", *target, joint, *divisor, "rounded", way]
    value = expression(amount, scope)
    if value[0].startswith("-") or value[0] in ("not", "during") or "is not" in value:  # only a phrase is split
        value = [enclosed(amount, scope)]
    return [change, *target, joint, *value]


def _pattern(hooked: m.Pattern, you: str, scope: PrintScope, after: Following = END) -> tuple[Words, PrintScope]:
    """Its words, and the scope in which its variables are known."""
    signature = hooked.signature
    if signature in (ENTER_PLAY, LEAVE_PLAY):
        words = event_words(hooked, scope, after)[1:]
        card = [f"({' '.join(words)})"] if any(word.startswith("where ") for word in words) else words
        inner = scope.having(*names_given(hooked))
        inner = replace(inner, variables={**inner.variables, **holder_names(hooked)})
        return [*card, *signature.name.split(".")], inner
    if isinstance(hooked.who, str):
        who = [you if hooked.who == "you" else hooked.who]
    else:  # whoever takes the step goes without saying, and may have no name left
        is_hidden = isinstance(hooked.who, m.Ref) and hooked.who.variable in scope.hidden
        who = [] if is_hidden and scope.is_doer(hooked.who) else operand(hooked.who, scope)
    if hooked.who == "anyone" and not signature.personal:
        who = []
    elif hooked.who == "rival" and "rival" in scope.variables:
        who = ["each rival"]
    return [*who, *event_words(hooked, scope, after)], scope.having(*names_given(hooked))


def _event(hook: m.Trigger | m.Reading, hooked: m.Pattern, scope: PrintScope) -> tuple[Words, PrintScope]:
    words, scope = _pattern(hooked, "you", scope)
    return ["instead of" if hook.timing == "instead" else hook.timing, *words, *_guard(hook.guard, scope)], scope


def _parameter(parameter: k.Parameter, variable: m.Variable, scope: PrintScope) -> Words:
    name, type = scope.name_of(variable), parameter.type
    kind = "zone" if type == k.ZONE else k.member_kind(type).name
    if isinstance(type, k.Many) and not type.zone:
        kind = f"many {kind}"
    slot = f"({name}: {kind})" if variable.named or name != kind else name
    return [parameter.preposition, slot] if parameter.preposition else [slot]


def _preference(line: m.Preference, scope: PrintScope) -> str:
    match line.target:
        case str(action):
            target = [action]
        case m.Selection(variable, (m.Where(m.Compare("is", m.Ref(tested), only)),)) if (
            tested is variable
            and only.type == variable.type != k.ACTION
            and not variable.named
            and not q.mentions(only, variable)
        ):
            target = operand(only, scope)
        case things:
            target = collection(things, scope)
    return " ".join(["prefer" if line.wanted else "avoid", *target, *_guard(line.guard, scope)])

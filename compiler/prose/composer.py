"""Arranges steps, abilities and definitions into sentences and lists. Both languages share this plan."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from .. import kinds as k
from .. import model as m
from .document import Line
from .speaker import YOU, Clause, Speaker, Told, are_alike

MAX_CLAUSES = 2  # in one sentence

Simple = m.Do | m.Choose | m.Assign


def _is_sentence(block: m.Block) -> bool:
    choices = sum(any(pick.asks and not are_alike(pick.selection) for pick in m.picks_of(step)) for step in block)
    return 0 < len(block) <= MAX_CLAUSES and all(isinstance(step, Simple) for step in block) and choices < 2


def _leads_alone(block: m.Block) -> bool:
    """Whether a lead can stand before the block and plainly govern all of it."""
    return _is_sentence(block) or (len(block) == 1 and not isinstance(block[0], m.Let | m.Require))


def told(text: str) -> Any:
    return Told(text)


class Composer:
    def __init__(self, speaker: Speaker[Any]) -> None:
        self.speaker, self.words = speaker, speaker.words

    # Steps

    def block(self, steps: m.Block) -> tuple[Line, ...]:
        with self.speaker.using():
            return tuple(line for step in steps for line in self.step(step, ""))

    def under(self, lead: str, steps: m.Block, *, apart: bool = False) -> list[Line]:
        """A block that a lead such as "if …, " governs. With `apart`, nothing of it may be taken for what follows."""
        speaker = self.speaker
        with speaker.using():
            if _is_sentence(steps):
                return [Line(speaker.sentence(lead, self.clauses(steps), "must"))]
            if _leads_alone(steps) and not (apart and _has_branches(steps[0])):
                return self.step(steps[0], lead)
            return [self.opening(lead, speaker.fixed("do_these" if len(steps) > 1 else "do_this"), steps)]

    def opening(self, lead: str, clause: Clause[Any], steps: m.Block, mood: Any = "must") -> Line:
        head = self.speaker.sentence(lead, [clause], mood, opens=True)
        lines = self.block(steps)
        return Line(head, lines, ordered=len(lines) > 1)

    def clauses(self, steps: m.Block) -> list[Clause[Any]]:
        return [self.speaker.clause(cast(Simple, step)) for step in steps]

    def run_on(self, lines: Sequence[Line]) -> list[Line]:
        """Joins each line to the one before, unless that one has a list under it."""
        joined: list[Line] = []
        for line in lines:
            if joined and not joined[-1].children:
                joined[-1] = replace(
                    line, text=joined[-1].text + self.speaker.space + line.text, label=joined[-1].label
                )
            else:
                joined.append(line)
        return joined

    def step(self, step: m.Step, lead: str) -> list[Line]:
        speaker, say = self.speaker, self.words.say
        speaker.span = step.span
        match step:
            case m.Do() | m.Choose() | m.Assign():
                return [Line(speaker.sentence(lead, [speaker.clause(step)], "must"))]
            case m.If():
                lines = self.under(lead + speaker.fact(step.condition, "if"), step.then, apart=bool(step.orelse))
                chained = len(step.orelse) == 1 and isinstance(step.orelse[0], m.If)
                rest = self.under(say("else_if" if chained else "else"), step.orelse) if step.orelse else []
                return self.run_on([*lines, *rest])
            case m.Try():
                lead += say("try" if _is_sentence(step.body) else "try_all")
                first = self.under(lead, step.body, apart=bool(step.orelse))
                rest = self.under(say("try_else"), step.orelse) if step.orelse else []
                return self.run_on([*first, *rest])
            case m.May():
                with speaker.using():
                    return self.run_on(self.may(step, lead))
            case m.ChooseOne():
                with speaker.using():
                    head = speaker.sentence(lead, [speaker.fixed("do_one", step.subject)], "must", opens=True)
                    return [Line(head, tuple(line for option in step.options for line in self.option(option)))]
            case m.ForEach():
                with speaker.using():
                    return self.for_each(step, lead)
            case m.Repeat() if step.bound.type == k.NUMBER:
                plain = isinstance(step.bound, m.Constant | m.Setting)
                times = speaker.fixed("repeat_times" if plain else "repeat_value", count=speaker.value(step.bound))
                return [self.opening(lead, times, step.body)]
            case m.Repeat():
                return [
                    self.opening(lead, speaker.fixed("repeat_until", fact=speaker.fact(step.bound, "until")), step.body)
                ]
            case m.Let():
                return [Line(self.let(step, lead))]
            case m.Require():
                key = "require.polite" if speaker.polite else "require"
                return [Line(speaker.finished(lead + say(key, fact=speaker.fact(step.condition, "plain"))))]
            case m.Given() | m.Script() | m.Expect():
                raise AssertionError("an example is told from its run")

    def option(self, steps: m.Block) -> list[Line]:
        topic = self.speaker.topic
        lines = self.under("", steps, apart=True)
        self.speaker.topic = topic
        return lines

    def may(self, step: m.May, lead: str) -> list[Line]:
        speaker = self.speaker
        subject, who = speaker.actor(step.subject)
        if step.until_all_pass:
            lead += self.words.say("until_all_pass")
        pays = len(step.head) == 1 and isinstance(step.head[0], m.Do) and step.head[0].call.signature.name == "pay"
        head = self.clauses(step.head) if _is_sentence(step.head) else []
        if head and head[0].who in (None, who):
            head[0] = replace(head[0], subject=subject, who=who)
            if pays and _is_sentence(step.then) and not step.orelse:
                return [Line(speaker.bargain(lead, head[0], self.clauses(step.then)))]
            lines = [Line(speaker.sentence(lead, head, "may"))]
        else:
            these = replace(speaker.fixed("do_all" if len(step.head) > 1 else "do_this"), subject=subject, who=who)
            opening = speaker.sentence(lead, [these], "may", opens=True)
            lines = [Line(opening, tuple(line for one in step.head for line in self.step(one, "")), len(step.head) > 1)]
            head = [these]
        if step.then:
            lines += self.under(speaker.outcome(head, pays=pays, taken=True), step.then, apart=bool(step.orelse))
        if step.orelse:
            lines += self.under(speaker.outcome(head, pays=pays, taken=False), step.orelse)
        return lines

    def for_each(self, step: m.ForEach, lead: str) -> list[Line]:
        speaker, say, variable = self.speaker, self.words.say, step.selection.variable
        players = step.selection.kind == k.PLAYER
        order = ""
        if step.key:
            with speaker.using(gap=variable):
                speaker.mention(variable)
                order = say(f"order.{step.order}", key=speaker.value(step.key))
        elif step.order != "listed":
            order = say("order.turns_reversed" if players and step.order == "backwards" else f"order.{step.order}")
        match step.body:
            case (m.Do(call=m.Call(subject=m.Ref(variable=doer)) as call) as only,) if doer is variable:
                everyone = replace(only, call=replace(call, subject=m.Pick("each", step.selection)))
                return self.step(everyone, lead + order)
        things = speaker.every(step.selection)
        word = speaker.mention(variable)
        things += say("naming", word=word) if word else ""
        return self.under(lead + say("for_each", things=things, order=order), step.body)

    def let(self, step: m.Let, lead: str) -> str:
        speaker, value = self.speaker, step.value
        unique = isinstance(value, m.Measure) and value.operator == "the"
        what = speaker.every(value.collection) if isinstance(value, m.Measure) and unique else speaker.value(value)
        word = speaker.mention(step.variable)
        key = ("let_only" if unique else "let") if word else ("note_only" if unique else "note")
        text = self.words.say(key + ".polite" * speaker.polite, value=what, word=word)
        return speaker.finished(lead + text)

    # Abilities

    def abilities(self, abilities: Sequence[m.Ability]) -> tuple[Line, ...]:
        lines: list[Line] = []
        for ability in abilities:
            with self.speaker.using(topic=YOU, span=ability.span):
                lines += self.ability(ability)
        return tuple(lines)

    def ability(self, ability: m.Ability, lead: str = "") -> list[Line]:
        speaker, say = self.speaker, self.words.say
        if isinstance(ability, m.Moment):
            lines = self.paragraph(ability.body)
            return [replace(lines[0], label=say("label", name=speaker.thing(ability.moment))), *lines[1:]]
        if isinstance(ability, m.Modifier):
            return [Line(speaker.modifier(lead, ability, self.arguments(ability)))]
        if limit := ability.limit:
            lead += say(f"limit.{min(limit.times, 2)}", times=limit.times, period=say(f"period.{limit.period}"))
        if isinstance(ability, m.Whenever):
            return self.under(lead + speaker.fact(ability.condition, "whenever"), ability.body)
        if isinstance(ability, m.Offer):
            lead += say("offer", action=self.action_name(ability.action)) + self.guard(ability.guard)
            return self.step(m.May(ability.span, m.You(speaker.nouns.actor), ability.body), lead + say("offer.instead"))
        if die := _rerolled(ability):
            when = speaker.during(ability.guard.during.action) if ability.guard.during else ""
            own = speaker.fixed("reroll_own", m.You(speaker.nouns.actor), die=speaker.thing(die.thing), when=when)
            return [Line(speaker.sentence(lead, [own], "may"))]
        lead += speaker.occasion(ability, self.arguments(ability))
        if ability.pattern.who == "rival" or (ability.pattern.who == "anyone" and ability.pattern.signature.personal):
            speaker.topic = ability.pattern.actor
        lead += speaker.fact(ability.guard.condition, "if") if ability.guard.condition else ""
        if ability.timing != "instead":
            return self.under(lead, ability.body)
        with speaker.using(instead=True):
            return self.under(lead, ability.body)

    def paragraph(self, steps: m.Block) -> list[Line]:
        """Steps as running text, unless a condition could then be taken to govern what follows it."""
        if all(isinstance(step, Simple | m.Let) for step in steps[:-1]):
            return self.run_on(self.block(steps)) or [Line("")]
        return [self.opening("", self.speaker.fixed("do_these"), steps)]

    def action_name(self, action: str) -> str:
        return self.words.say("quoted", name=self.speaker.name(self.speaker.model.definitions[action].signature))

    def guard(self, guard: m.Guard) -> str:
        return "".join(self.speaker.fact(test, "if") for test in (guard.during, guard.condition) if test)

    def arguments(self, ability: m.Trigger | m.Modifier) -> list[m.Expr | None]:
        """What the hooked thing is said to be done to: only what is narrowed, or spoken of later and has no word."""
        speaker, pattern = self.speaker, ability.pattern
        later = (ability.guard, ability.body if isinstance(ability, m.Trigger) else ability.amount)
        roles = self.words.node(pattern.signature.name, "roles")
        if pattern.who != "you":
            speaker.mention(pattern.actor)
        found: list[m.Expr | None] = []
        for parameter, variable, test in zip(
            pattern.signature.parameters, pattern.variables, pattern.tests, strict=False
        ):
            if role := roles[parameter.name].text:
                speaker.called[variable] = speaker.definite(role)
            elif test is None and m.mentions(later, variable):
                test = (
                    m.Selection(variable) if isinstance(variable.type, k.Kind) else told(speaker.indefinite(variable))
                )
            found.append(test)
        return found

    # Definitions

    def definition(self, definition: m.Definition) -> tuple[str, tuple[Line, ...], bool]:
        """An opening sentence, which may be empty, the lines under it, and whether those are in order."""
        speaker, signature = self.speaker, definition.signature
        with speaker.using(topic=YOU, span=signature.span):
            given = tuple(told(speaker.indefinite(variable)) for variable in definition.variables)
            call = m.Call(signature.result, signature, m.You(speaker.nouns.actor), given, signature.span)
            for variable in definition.variables:
                speaker.mention(variable)
            if definition.formula is None:
                return self.action(definition, call)
            if signature.role == "condition":
                return self.condition(definition, call, definition.formula)
            return self.formula(speaker.value(call), definition.formula)

    def action(self, definition: m.Definition, call: m.Call) -> tuple[str, tuple[Line, ...], bool]:
        lead = self.speaker.purpose(call) if definition.variables else ""
        if lead and len(definition.steps) == 1 and _has_branches(definition.steps[0]):
            lines = [self.opening(lead, self.speaker.fixed("do_this"), definition.steps)]
        elif lead:
            lines = self.under(lead, definition.steps)
        else:
            lines = list(self.block(definition.steps))
        meanwhile = [line for one in definition.meanwhile for line in self.ability(one, self.words.say("meanwhile"))]
        if len(lines) != 1:
            return "", (*lines, *meanwhile), not lead
        first, *rest = self.run_on([*lines, *meanwhile])
        return (first.text, first.children, first.ordered) if not rest else ("", (first, *rest), False)

    def condition(self, definition: m.Definition, call: m.Call, formula: m.Expr) -> tuple[str, tuple[Line, ...], bool]:
        speaker = self.speaker
        if not isinstance(formula, m.Logic):
            references = tuple(m.Ref(variable) for variable in definition.variables)
            return speaker.meaning(replace(call, arguments=references), formula), (), False
        return (
            speaker.described(call, formula.operator),
            tuple(Line(speaker.fact(part, "statement")) for part in formula.parts),
            False,
        )

    def formula(self, name: str, formula: m.Expr) -> tuple[str, tuple[Line, ...], bool]:
        speaker, say = self.speaker, self.words.say
        if isinstance(formula, m.Cases):
            return speaker.finished(say("is_by_cases", name=name)), self.cases(formula), False
        parts = _terms(formula)
        if len(parts) > 2 or (
            len(parts) == 2
            and not all(isinstance(part, m.Call) and not part.arguments for part in parts)
            and not any(isinstance(part, m.Arithmetic) for part in parts)
        ):
            lines = tuple(Line(speaker.finished(speaker.value(part))) for part in parts)
            return speaker.finished(say("is_total", name=name)), lines, False
        if isinstance(formula, m.Total) and formula.operator == "sum" and isinstance(formula.amount, m.Cases):
            things = speaker.every(formula.over)
            speaker.mention(formula.over.variable)
            return (
                speaker.finished(say("is_total_by_cases", name=name, things=things)),
                self.cases(formula.amount),
                False,
            )
        return speaker.finished(say("is", name=name, value=speaker.value(formula))), (), False

    def cases(self, cases: m.Cases) -> tuple[Line, ...]:
        speaker, say = self.speaker, self.words.say
        leads = [say("else_if") * bool(at) + speaker.fact(test, "if") for at, (test, _) in enumerate(cases.cases)]
        outcomes = [*(outcome for _, outcome in cases.cases), cases.otherwise]
        texts = (
            say("case", lead=lead, value=speaker.value(one))
            for lead, one in zip([*leads, say("else")], outcomes, strict=True)
        )
        return tuple(Line(speaker.finished(text)) for text in texts)


def _terms(expr: m.Expr) -> list[m.Expr]:
    return [*_terms(expr.left), expr.right] if isinstance(expr, m.Arithmetic) and expr.operator == "+" else [expr]


def _has_branches(step: m.Step) -> bool:
    if isinstance(step, m.ForEach):
        return len(step.body) == 1 and _has_branches(step.body[0])
    return isinstance(step, m.If | m.Try) or (isinstance(step, m.May) and bool(step.then or step.orelse))


def _rerolled(trigger: m.Trigger) -> m.Named | None:
    """The die of "after you roll it, you may reroll it", which players say in one breath."""
    pattern = trigger.pattern
    match trigger.body:
        case (m.May(subject=m.You(), head=(m.Do(call=call),), then=(), orelse=()),):
            own_roll = (trigger.timing, pattern.who, pattern.signature.name) == ("after", "you", "roll")
            same = (
                call.signature.name == "reroll" and isinstance(call.subject, m.You) and call.arguments == pattern.tests
            )
            if own_roll and same and not trigger.guard.condition and isinstance(call.arguments[0], m.Named):
                return call.arguments[0]
    return None

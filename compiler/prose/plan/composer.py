"""Arranges steps and abilities into sentences and lists. Both languages share this plan."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeGuard, assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import doers, picking
from ...model.analysis.lasting_effects import action_of, for_the_next_time
from ...model.analysis.zone_abilities import only_may
from ...model.fingerprint import fingerprint
from ...model.primitives import ACTIVE_PLAYER, END_GAME, PAY, REROLL, ROLL, STOP
from ...model.uses import named_in
from ..document import Line
from ..phrases import Said, seq
from .idioms import (
    NO,
    YES,
    are_alike,
    as_increase,
    degree_key,
    either_goods,
    end_of_group,
    is_untied,
    joined,
    literal,
    speaks_of_a_card,
    with_destination,
    without,
)
from .origins import with_origin_said
from .speaker import YOU, Clause, Speaker, verbatim

MAX_CLAUSES = 2  # in one sentence

Simple = m.Do | m.Choose | m.Assign


def _is_simple(step: m.Step) -> TypeGuard[Simple]:
    """Setting a flag to the outcome of a test takes two sentences."""
    if isinstance(step, m.Assign) and step.target.type == k.FLAG:
        return isinstance(step.value, m.Constant)
    return isinstance(step, Simple)


def _is_payment(step: m.Step) -> bool:
    return isinstance(step, m.Do) and step.call.signature is PAY


def _has_one_option(step: m.Step) -> TypeGuard[m.ChooseOne]:
    return isinstance(step, m.ChooseOne) and len(step.options) == 1 and isinstance(step.subject, m.You)


def _is_yours(step: m.Step) -> bool:
    return isinstance(q.subject_of(step), m.You)


def _only_chooses(step: m.Step) -> bool:
    pick = step.pick if isinstance(step, m.Choose) else step.value if isinstance(step, m.Assign) else None
    return isinstance(pick, m.Pick) and pick.asks and _is_yours(step)


def _is_sentence(block: m.Block) -> bool:
    choices = sum(any(pick.asks and not are_alike(pick.selection) for pick in q.picks_of(step)) for step in block)
    ordered = any(_clockwise(q.subject_of(step)) for step in block)  # which takes a lead of its own
    return 0 < len(block) <= MAX_CLAUSES and not ordered and all(map(_is_simple, block)) and choices < 2


def _leads_alone(block: m.Block) -> bool:
    """Whether a lead can stand before the block and plainly govern all of it."""
    return _is_sentence(block) or (len(block) == 1 and not isinstance(block[0], m.Let | m.Require))


class Composer:
    def __init__(self, speaker: Speaker[Any]) -> None:
        self.speaker, self.words = speaker, speaker.words
        self.amount: m.Variable | None = None  # of the gain, payment or loss that the present trigger is about

    # Steps

    def block(self, steps: m.Block) -> tuple[Line, ...]:
        with self.speaker.using():
            return self.in_order(steps)

    def in_order(self, steps: m.Block) -> tuple[Line, ...]:
        lines: list[Line] = []
        key = "require"
        for step in self.shortened(steps):
            lines += [self.require(step, "", key)] if isinstance(step, m.Require) else self.step(step, "")
            if isinstance(step, m.If | m.May | m.Try):
                for inner in (one for node in m.walk(step) if isinstance(node, m.Do) for one in q.bound_by(node)):
                    self.speaker.mention_in_passing(inner.type)
            if not isinstance(step, m.Require | m.Let):
                chose = _only_chooses(step) and key != "require_result"
                key = "require_choice" if chose else "require_result"
        return tuple(lines)

    def under(self, lead: Said, steps: m.Block, *, apart: bool = False) -> list[Line]:
        """A block that a lead such as "if …, " governs. With `apart`, a step that branches goes in a list.

        That keeps an "otherwise" which follows the block from being read as part of the step.
        """
        speaker, steps = self.speaker, self.shortened(steps)
        with speaker.using():
            if not steps:
                key = speaker.in_register("do_nothing.instead" if speaker.instead else "do_nothing")
                speaker.instead = False
                return [Line(speaker.finished(lead + self.words.phrase(key)))]
            if _is_sentence(steps):
                return [Line(speaker.sentence(lead, self.clauses(steps), "must"))]
            if _leads_alone(steps) and not (apart and has_branches(steps[0])):
                return self.step(steps[0], lead)
            return [self.opening(lead, speaker.fixed("do_these" if len(steps) > 1 else "do_this"), steps)]

    def shortened(self, steps: m.Block) -> m.Block:
        """A choice between fixed goods is one step: "pay 3 wood or 1 stone"."""

        def one(step: m.Step) -> m.Step:
            if not (found := either_goods(step)):
                return picking.as_told(self.speaker.model, as_increase(step))
            first, goods = found
            either = verbatim(self.speaker.any_one_of([self.speaker.goods(*item) for item in goods]))
            return replace(first, call=replace(first.call, arguments=(either,)))

        # One option is no choice, until a card offers another.
        single = (step.options[0] if _has_one_option(step) else (step,) for step in steps)
        return tuple(one(step) for block in single for step in block)

    def opening(self, lead: Said, clause: Clause[Any], steps: m.Block) -> Line:
        head = self.speaker.sentence(lead, [clause], "must", opens=True)
        lines = self.block(steps) or tuple(self.under("", ()))
        return Line(head, lines, ordered=len(lines) > 1)

    def clause(self, step: Simple) -> Clause[Any]:
        """Forgets the things of an `each`, so that a later "that card" still means the card from before it."""
        found, mentioned = self.speaker.clause(step), self.speaker.mentioned
        gone = {pick.selection.variable for pick in q.picks_of(step) if pick.quantity == "each"}
        mentioned[:] = (variable for variable in mentioned if variable not in gone)
        if isinstance(step, m.Do) and speaks_of_a_card(step) and not step.drawn:
            self.speaker.mention_in_passing(k.CARD)
        return found

    def clauses(self, steps: m.Block) -> list[Clause[Any]]:
        found = [self.clause(step) for step in steps if _is_simple(step)]
        # A step that names nobody would be read as the doing of whoever was named before it.
        return [
            replace(clause, who=YOU) if at and clause.who is None and found[at - 1].who not in (None, YOU) else clause
            for at, clause in enumerate(found)
        ]

    def run_on(self, lines: Sequence[Line]) -> list[Line]:
        """Joins each line to the one before, unless that one has a list under it."""
        joined: list[Line] = []
        for line in lines:
            if joined and not joined[-1].children:
                before = joined.pop()
                line = replace(line, text=before.text + self.speaker.space + line.text, label=before.label)
            joined.append(line)
        return joined

    def step(self, step: m.Step, lead: Said) -> list[Line]:
        speaker, say = self.speaker, self.words.phrase
        speaker.span = step.span
        if isinstance(subject := q.subject_of(step), m.Pick) and (order := _clockwise(subject)):
            everyone = replace(subject, selection=without(subject.selection, order))
            return self.step(_taken_by(step, everyone), lead + self.starting(order))
        match step:
            case m.Assign(subject=m.Pick() as who) if not _is_simple(step):
                own = replace(step, subject=q.unpicked(who))
                if who.quantity == "each":
                    return self.step(m.ForEach(step.span, who.selection, (own,)), lead)
                return [*self.step(m.Choose(step.span, m.You(speaker.nouns.actor), who), lead), *self.step(own, "")]
            case m.Assign() if not _is_simple(step):
                setting, clearing = replace(step, value=YES), replace(step, value=NO)
                return self.step(m.If(step.span, step.value, (setting,), (clearing,)), lead)
            case m.Do() | m.Choose() | m.Assign():
                if isinstance(step, m.Do) and step.call.signature.name == speaker.model.flow.turn and not lead:
                    lead = say("order.clockwise") if _is_everyone(step.call.subject) else ""
                return [Line(speaker.sentence(lead, [self.clause(step)], "must"))]
            case m.If() if _only_compels(step):
                unless = say(speaker.in_register("may_decline"), fact=speaker.fact(m.Not(step.condition), "if"))
                return self.run_on([*self.under(lead, step.then), Line(speaker.finished(unless))])
            case m.If() if _is_table(branches := _chain(step)):
                head = speaker.sentence(lead, [speaker.fixed("do_first")], "must", opens=True)
                return [Line(head, tuple(self.cases(branches)))]
            case m.If():
                lines = self.branch(lead, step)
                chained = len(step.orelse) == 1 and isinstance(step.orelse[0], m.If)
                rest = self.under(say("else_if" if chained else "else"), step.orelse) if step.orelse else []
                return self.run_on([*lines, *rest])
            case m.Try():
                lead += say("try" if _leads_alone(step.body) else "try_all")
                first = self.under(lead, step.body, apart=bool(step.orelse))
                rest = self.under(say("try_else"), step.orelse) if step.orelse else []
                return self.run_on([*first, *rest])
            case m.May():
                with speaker.using(beside_another=speaker.beside_another or not _is_yours(step)):
                    return self.run_on(self.may(step, lead))
            case m.ChooseOne():
                with speaker.using(beside_another=speaker.beside_another or not _is_yours(step)):
                    choice = self.secretly(speaker.fixed("do_one", step.subject), step)
                    head = speaker.sentence(lead, [choice], "must", opens=True)
                    return [Line(head, tuple(line for option in step.options for line in self.option(option)))]
            case m.ForEach():
                with speaker.using():
                    return self.for_each(step, lead)
            case m.Repeat() if step.bound == NO:
                return [self.opening(lead, speaker.fixed("repeat_forever"), step.body)]
            case m.Repeat() if step.bound.type == k.FLAG and len(step.body) == 1 and _is_sentence(step.body):
                return self.under(lead + say("again_until", fact=speaker.fact(step.bound, "until")), step.body)
            case m.Repeat(body=(m.Do() as only,)) if literal(step.bound) == 2 and _plays_a_card(only):
                return [Line(speaker.sentence(lead, [speaker.twice(self.clause(only))], "must"))]
            case m.Repeat():
                return [self.opening(lead, self.repeating(step.bound), step.body)]
            case m.Let():
                return [Line(self.let(step, lead))]
            case m.Require():
                return [self.require(step, lead, "require")]
            case m.Lasting():
                with speaker.using():
                    return self.lasting(step, lead)
            case m.Given() | m.Script() | m.Expect():
                raise AssertionError("an example is told from its run")
            case _:
                assert_never(step)

    def secretly(self, clause: Clause[Any], step: m.ChooseOne | m.May) -> Clause[Any]:
        return self.speaker.in_secret(clause, self.speaker.manner(step)) if step.sealed else clause

    def branch(self, lead: Said, step: m.If) -> list[Line]:
        """What is done when the condition holds."""
        with self.speaker.keeping(beside_another=self.speaker.beside_another or self.speaker.topic != YOU):
            lead += self.speaker.fact(step.condition, "if")
        if isinstance(test := step.condition, m.Measure) and test.operator == "any":
            self.speaker.mention_in_passing(test.collection.kind)
        with self.speaker.keeping(echo=_echo(step)):
            # An "otherwise" must not be taken for that of the wrong "if".
            forks = any(isinstance(inner, m.If) and inner.orelse for inner in step.then)
            return self.under(lead, step.then, apart=bool(step.orelse) or forks)

    def cases(self, branches: list[m.If]) -> Iterator[Line]:
        for step in branches:
            with self.speaker.keeping(topic=self.speaker.topic):
                yield from self.branch("", step)
        yield from self.under(self.words.phrase("else_all"), branches[-1].orelse)

    def starting(self, order: m.Clockwise) -> Said:
        return self.words.phrase("order.clockwise_from", first=self.speaker.value(order.first))

    def repeating(self, bound: m.Expr) -> Clause[Any]:
        speaker = self.speaker
        if bound.type == k.FLAG:
            return speaker.fixed("repeat_until", fact=speaker.fact(bound, "until"))
        if isinstance(bound, m.Ref) and bound.variable is self.amount:
            return speaker.fixed("repeat_amount")
        times = literal(bound)
        key = "repeat_value" if times is None else "repeat_twice" if times == 2 else "repeat_times"
        return speaker.fixed(key, count=speaker.value(bound))

    def require(self, step: m.Require, lead: Said, key: str) -> Line:
        """After choices, a requirement is about what may be chosen; after other steps, about their outcome."""
        key = self.speaker.in_register(key)
        return Line(
            self.speaker.finished(lead + self.words.phrase(key, fact=self.speaker.fact(step.condition, "plain")))
        )

    def option(self, steps: m.Block) -> list[Line]:
        with self.speaker.keeping(topic=self.speaker.topic):
            return self.under("", steps, apart=True)

    def may(self, step: m.May, lead: Said) -> list[Line]:
        speaker = self.speaker
        subject, who = speaker.actor(step.subject)
        each = isinstance(step.subject, m.Pick) and step.subject.quantity == "each"
        if step.until_all_pass:
            lead += self.words.phrase("until_all_pass" if each else "until_you_pass")
        step = replace(step, head=self.shortened(step.head), then=self.shortened(step.then))
        only = step.head[0] if len(step.head) == 1 else None
        pays = only is not None and _is_payment(only)
        head = [] if step.head else [self.secretly(speaker.fixed("accept"), step)]
        head += self.clauses(step.head) if _is_sentence(step.head) and not step.sealed else []
        if head and all(clause.who in (None, who) for clause in head):
            head[0] = replace(head[0], subject=subject, who=who)
            if pays and _is_sentence(step.then) and not step.orelse and (not each or _each_goes_on(step, step.then)):
                return [Line(speaker.bargain(lead, head[0], self.clauses(step.then)))]
            lines = [Line(speaker.sentence(lead, head, "may"))]
        elif isinstance(only, m.ChooseOne) and only.subject == q.unpicked(step.subject):
            head = [replace(speaker.fixed("do_one"), subject=subject, who=who)]
            opening = speaker.sentence(lead, head, "may", opens=True)
            lines = [Line(opening, tuple(line for option in only.options for line in self.option(option)))]
        else:
            head = [replace(speaker.fixed("do_all" if len(step.head) > 1 else "do_this"), subject=subject, who=who)]
            opening = speaker.sentence(lead, [self.secretly(head[0], step)], "may", opens=True)
            lines = [Line(opening, self.in_order(step.head), len(step.head) > 1)]
        for taken, steps in ((True, step.then), (False, step.orelse)):
            those = speaker.whoever(k.member_kind(step.subject.type), pays=pays, taken=taken)
            if each and _each_goes_on(step, steps):
                with speaker.using():
                    first, *rest = self.clauses(steps)
                    first = replace(first, subject=self.words.phrase("each_of", things=those))
                    lines.append(Line(speaker.sentence("", [first, *rest], "must")))
            elif steps:
                if each:
                    outcome = self.words.phrase("for_each", things=those, order="")
                else:
                    outcome = speaker.outcome(head, pays=pays, taken=taken)
                lines += self.under(outcome, steps, apart=taken and bool(step.orelse))
        return lines

    def for_each(self, step: m.ForEach, lead: Said) -> list[Line]:
        speaker, say, variable = self.speaker, self.words.phrase, step.selection.variable
        players = step.selection.kind == k.PLAYER
        order = ""
        if step.key:
            with speaker.using(gap=variable):
                speaker.mention(variable)
                order = say(f"order.{degree_key(step.order, step.key)}", key=speaker.value(step.key))
        elif step.order != "listed":
            order = say("order.turns_reversed" if players and step.order == "backwards" else f"order.{step.order}")
        elif start := _clockwise(m.Pick("each", step.selection)):
            order, step = self.starting(start), replace(step, selection=without(step.selection, start))
        if all(q.subject_of(one) == m.Ref(variable) for one in step.body) and STOP.name not in named_in(step):
            everyone = m.Pick("each", step.selection)
            if len(step.body) == 1 and isinstance(step.body[0], m.May | m.ChooseOne):
                return self.step(_taken_by(step.body[0], everyone), lead + order)
            if _is_sentence(step.body) and isinstance(step.body[0], m.Do):
                return self.under(lead + order, (_taken_by(step.body[0], everyone), *step.body[1:]))
        match step.body:
            case (m.Assign(target=m.Call(arguments=(m.Ref() as one,)) as flag, value=m.Constant()) as only,) if (
                one.variable is variable and flag.type == k.FLAG and not order
            ):
                all_of_them = verbatim(say("all_of", things=speaker.every(step.selection)))
                return self.step(replace(only, target=replace(flag, arguments=(all_of_them,))), lead)
            case _:
                things = speaker.every(step.selection) + speaker.naming(speaker.mention(variable))
                return self.under(lead + say("for_each", things=things, order=order), step.body)

    def let(self, step: m.Let, lead: Said) -> str:
        speaker, value = self.speaker, step.value
        unique = value.collection if isinstance(value, m.Measure) and value.operator == "the" else None
        if unique and (q.lone_list(value) or is_untied(unique) or end_of_group(unique, speaker.nouns)):
            unique = None  # there cannot be several, so that needs no mention
        what = speaker.every(unique) if unique and speaker.own_word(step.variable) else speaker.value(value)
        word = speaker.mention(step.variable)
        note = "note.card" if k.member_kind(value.type).within(k.CARD) else "note"  # which is not to look at it
        key = speaker.in_register(("let_only" if unique else "let") if word else ("note_only" if unique else note))
        one = speaker.counted(1, unique.kind) if unique else ""
        return speaker.finished(lead + self.words.say(key, value=what, word=word, one=one))

    def lasting(self, step: m.Lasting, lead: Said) -> list[Line]:
        speaker, say, flow = self.speaker, self.words.phrase, self.speaker.model.flow
        if speaker.instead:
            lead, speaker.instead = lead + say("lasting.instead"), False
        period, first = step.period, step.abilities[0]
        only = first if isinstance(first, m.Trigger) and not step.abilities[1:] and not first.limit else None
        is_plain = only and only.guard == m.Guard() and not any(only.pattern.tests)
        event = only.pattern.signature.name if only and is_plain else None
        is_last = not step.once and event == action_of(period, flow)
        if only and is_last and (only.timing, only.pattern.who) == ("after", "anyone"):
            slots = {"round": self.words.need("round.name"), "name": speaker.period_name(period)}
            if not q.mentions(only.body, only.pattern.actor):
                return self.under(lead + say(f"lasting.end.{period.unit}", **slots), only.body)
        if period.unit != "game" or not (step.once or event == END_GAME.name):
            lead += say("lasting.lead", period=speaker.period(period))
        if not (step.once and only):
            with speaker.keeping(within_action=bool(period.action)):
                return self.all_holding(step.abilities, lead)
        held = for_the_next_time(step, flow)
        if event == flow.turn and only.timing != "instead" and only.pattern.who not in ("rival", "anyone"):
            whose = speaker.whose(m.You(speaker.nouns.actor) if isinstance(only.pattern.who, str) else only.pattern.who)
            lead += say("lasting.in_turn" if held else f"lasting.{only.timing}_turn", whose=whose)
        else:
            self.amount = only.pattern.variables[0] if only.pattern.resource else None
            lead += speaker.next_time(only, self.arguments(only), throughout=held is not None)
        return self.all_holding(held[1].abilities, lead) if held else self.response(only, lead)

    def all_holding(self, abilities: Sequence[m.Ability], lead: Said) -> list[Line]:
        if len(abilities) == 1:
            return self.ability(abilities[0], lead)
        opening = self.speaker.finished(lead + self.words.phrase(self.speaker.in_register("lasting.all")))
        return [Line(opening, self.abilities(abilities))]

    # Abilities

    def abilities(self, abilities: Sequence[m.Ability]) -> tuple[Line, ...]:
        lines: list[Line] = []
        for ability in abilities:
            with self.speaker.using(topic=YOU, span=ability.span):
                lines += self.ability(ability)
        return tuple(lines)

    def ability(self, ability: m.Ability, lead: Said = "") -> list[Line]:
        speaker, say = self.speaker, self.words.phrase
        if isinstance(ability, m.Trigger | m.Modifier | m.Offer) and ability.origin:
            lead += "" if ability.origin.zone else say("from_anywhere")
            ability = with_origin_said(speaker, ability)
        if isinstance(ability, m.Trigger | m.Whenever | m.Offer) and ability.limit:
            period = say(f"period.{ability.limit.period}", round=say("round.name"))
            lead += say("once.each" if self.is_limited_by_doer(ability) else "once", period=period)
        match ability:
            case m.Moment():
                lines = self.paragraph(ability.body)
                return [
                    replace(lines[0], label=self.words.say("label", name=speaker.thing(ability.moment))),
                    *lines[1:],
                ]
            case m.Modifier(change="forbid") if ability.pattern.signature.role == "action":
                return [Line(speaker.ban(lead, ability, self.arguments(ability)))]
            case m.Modifier():
                return [Line(speaker.modifier(lead, ability, self.arguments(ability)))]
            case m.Substitute():
                lead += speaker.occasion_of(ability.guard) + say("join.list") if ability.guard.during else ""
                lead += self.guard(replace(ability.guard, during=None))
                others = speaker.any_one_of([speaker.goods(name, 1) for name in ability.replaced])
                key, one = speaker.in_register("substitute"), speaker.goods(ability.resource, 1)
                return [Line(speaker.finished(lead + say(key, one=one, others=others)))]
            case m.Whenever():
                return self.under(lead + speaker.fact(ability.condition, "whenever"), ability.body)
            case m.Offer(action=""):
                may = only_may(ability.body) or m.May(ability.span, m.You(speaker.nouns.actor), ability.body)
                return self.step(may, lead + self.any_time(ability.guard))
            case m.Offer():
                lead += say("offer", during=speaker.during(ability.action)) + self.guard(ability.guard)
                may = m.May(ability.span, m.You(speaker.nouns.actor), ability.body)
                return self.step(may, lead + say("offer.instead"))
            case m.Trigger():
                return self.trigger(ability, lead)
            case m.Invalid():
                raise AssertionError("`Wording` stamps what is invalid")
            case _:
                assert_never(ability)

    def is_limited_by_doer(self, ability: m.Ability) -> bool:
        """A rule that is no player's counts its uses apart for each player who sets it off."""
        if not (self.speaker.polite and isinstance(ability, m.Trigger) and doers.is_ownerless(ability)):
            return False
        signature = ability.pattern.signature
        return signature is not END_GAME and not doers.only_nobody_takes(self.speaker.model, signature.name)

    def nobodys_occasion(self, trigger: m.Trigger, arguments: Sequence[m.Expr | None]) -> Said:
        """The lead for an action that happens with no player to take it, unless the words have their own."""
        speaker, say, name = self.speaker, self.words.phrase, trigger.pattern.signature.name
        flow, is_plain = speaker.model.flow, trigger.pattern.signature.origin == "defined" and not any(arguments)
        if not (is_plain and doers.nobody_may_take(speaker.model, name)) or doers.needs_a_player(trigger):
            return ""
        if self.words.get(name, "passive"):
            return ""
        key = "round" if name == flow.round else "setup" if name == flow.setup else "action"
        event = say(
            f"nobodys.{key}", round=say("round.name"), name=speaker.action_name(name) if key == "action" else ""
        )
        during = speaker.occasion_of(trigger.guard)
        return (during + say("join.list") if during else "") + say(f"nobodys.{trigger.timing}", event=event)

    def any_time(self, guard: m.Guard) -> Said:
        say, during, tests = self.words.phrase, self.speaker.occasion_of(guard), list(q.conjuncts(guard.condition))
        yours = next((one for one in tests if _is_your_go(one)), None)
        if yours and guard.during == m.During(self.speaker.model.flow.turn):
            tests.remove(yours)
            lead = say("any_time.your_turn")
        else:
            lead = say("any_time.during", during=during) if during else say("any_time")
        return lead + (self.speaker.fact(joined("and", tests), "if") if tests else "")

    def trigger(self, ability: m.Trigger, lead: Said) -> list[Line]:
        speaker = self.speaker
        if die := _rerolled(ability):
            when = speaker.occasion_of(ability.guard)
            own = speaker.fixed("reroll_own", m.You(speaker.nouns.actor), die=speaker.thing(die.thing), when=when)
            return [Line(speaker.sentence(lead, [own], "may"))]
        self.amount = ability.pattern.variables[0] if ability.pattern.resource else None
        arguments = self.arguments(ability)
        later = (ability.pattern.tests, ability.guard, ability.body)
        with speaker.keeping(names_actor=q.mentions(later, ability.pattern.actor)):
            lead += self.nobodys_occasion(ability, arguments) or speaker.occasion(ability, arguments)
        lead += speaker.fact(ability.guard.condition, "if") if ability.guard.condition else ""
        return self.response(ability, lead)

    def response(self, ability: m.Trigger, lead: Said) -> list[Line]:
        speaker, pattern = self.speaker, ability.pattern
        if pattern.who != "you" and (pattern.who != "anyone" or pattern.signature.personal):
            speaker.topic = pattern.actor
        if ability.timing != "instead":
            return self.under(lead, ability.body)
        if ability.origin and (may := only_may(ability.body)):
            # "You may reveal this card instead" would not say that the event is called off.
            with speaker.using():
                offer = self.step(replace(may, then=()), lead)
                taken = speaker.outcome([speaker.fixed("accept")], pays=False, taken=True)
                with speaker.keeping(instead=True):
                    return self.run_on([*offer, *self.under(taken, may.then)])
        with speaker.using(instead=True):
            return self.under(lead, ability.body)

    def paragraph(self, steps: m.Block) -> list[Line]:
        """Steps as running text, unless a condition could then be taken to govern what follows it."""
        steps = self.shortened(steps)
        if steps and _is_payment(steps[0]) and _is_sentence(steps[1:]) and all(map(_is_yours, steps)):
            with self.speaker.using():
                cost, *reward = self.clauses(steps)
                return [Line(self.speaker.purchase(cost, reward))]
        if all(_is_simple(step) or isinstance(step, m.Let) or _only_modifies(step) for step in steps[:-1]):
            return self.run_on(self.block(steps)) or self.under("", ())
        return [self.opening("", self.speaker.fixed("do_these"), steps)]

    def guard(self, guard: m.Guard) -> Said:
        return seq(*(self.speaker.fact(test, "if") for test in (guard.during, guard.condition) if test))

    def arguments(self, ability: m.Trigger | m.Modifier) -> list[m.Expr | None]:
        """The hooked arguments to put into words: those with a test, and those used later that have no role word."""
        speaker, pattern = self.speaker, ability.pattern
        later = (ability.guard, ability.body if isinstance(ability, m.Trigger) else ability.amount)
        roles = self.words.node(pattern.signature.name, "roles")
        if pattern.who in ("rival", "anyone"):
            speaker.mention(pattern.actor)
        found: list[m.Expr | None] = []
        hooked = zip(pattern.signature.parameters, pattern.variables, pattern.tests, strict=False)
        for parameter, variable, test in hooked:
            if role := roles[parameter.name].text:
                speaker.called[variable] = speaker.definite(role)
            elif isinstance(test, m.Ref):  # which is the same thing, and no new one of its kind
                speaker.called[variable] = speaker.value(test)
            elif test is None and q.mentions(later, variable):
                is_one = isinstance(variable.type, k.Kind)
                test = m.Selection(variable) if is_one else verbatim(speaker.indefinite(variable))
            found.append(test)
        is_done = isinstance(ability, m.Trigger) and ability.timing == "after"
        return with_destination(pattern, found) if is_done else found


def has_branches(step: m.Step) -> bool:
    if isinstance(step, m.ForEach):
        return len(step.body) == 1 and has_branches(step.body[0])
    if isinstance(step, m.If) and _only_compels(step):
        return False
    return isinstance(step, m.If | m.Try) or (isinstance(step, m.May) and bool(step.then or step.orelse))


def _only_modifies(step: m.Step) -> bool:
    return isinstance(step, m.Lasting) and len(step.abilities) == 1 and isinstance(step.abilities[0], m.Modifier)


def _plays_a_card(step: m.Do) -> bool:
    """Whether it is short enough for "twice": its one object is a card that is known."""
    signature, given = step.call.signature, step.call.arguments
    is_play = signature.traits.runs_effect or (signature.origin == "defined" and len(given) == 1)
    return is_play and isinstance(given[-1], m.Ref | m.ThisCard) and k.fits(given[-1].type, k.CARD) and _is_yours(step)


def _is_your_go(test: m.Expr) -> bool:
    match test:
        case m.Compare(operator="is", left=m.Call(signature=signature), right=m.You()):
            return signature is ACTIVE_PLAYER
        case _:
            return False


def _is_everyone(subject: m.Expr) -> bool:
    return isinstance(subject, m.Pick) and subject.quantity == "each" and subject.selection.kind == k.PLAYER


def _clockwise(subject: m.Expr | None) -> m.Clockwise | None:
    parts = subject.selection.filters if isinstance(subject, m.Pick) and subject.quantity == "each" else ()
    return next((part for part in parts if isinstance(part, m.Clockwise)), None)


def _taken_by(step: m.Step, subject: m.Expr) -> m.Step:
    if isinstance(step, m.Do):
        return replace(step, call=replace(step.call, subject=subject))
    return replace(step, subject=subject)


def _chain(step: m.If) -> list[m.If]:
    """An `if` and each `else if` after it."""
    branches = [step]
    while len(rest := branches[-1].orelse) == 1 and isinstance(rest[0], m.If):
        branches.append(rest[0])
    return branches


def _is_table(branches: list[m.If]) -> bool:
    """Three or more short cases are easier to look up in a list than in a paragraph of "otherwise"."""
    return len(branches) > 1 and all(map(_is_sentence, (*(step.then for step in branches), branches[-1].orelse)))


def _alike(first: object, second: object) -> bool:
    """Whether two parts differ at most in their own variables. Those from outside are numbered first."""
    own = {node.variable for node in m.walk((first, second)) if isinstance(node, m.Selection)}
    outer = tuple(node for node in m.walk((first, second)) if isinstance(node, m.Ref) and node.variable not in own)
    return fingerprint((outer, first)) == fingerprint((outer, second))


def _echo(step: m.If) -> m.Pick | None:
    """The pick of "if there is such a card, play one"."""
    test = step.condition
    last = test.parts[-1] if isinstance(test, m.Logic) and test.operator == "and" else test
    match last, step.then:
        case m.Measure(operator="any"), (m.Do(call=m.Call(subject=m.You(), arguments=(m.Pick() as pick, *_))), *_):
            is_same = pick.quantity == "one" and _is_sentence(step.then) and _alike(last.collection, pick.selection)
            return pick if is_same else None
        case _:
            return None


def _only_compels(step: m.If) -> bool:
    """Whether both branches take the same step, and the condition only says if you must."""
    match step.then, step.orelse:
        case (m.Do() as must,), (m.May(subject=m.You(), head=(m.Do() as may,), then=(), orelse=()),):
            return isinstance(must.call.subject, m.You) and _alike(must, may)
        case _:
            return False


def _each_goes_on(may: m.May, steps: m.Block) -> bool:
    """Whether what follows a `may` is for the one who was asked to do."""
    asked = Speaker.doer_of(may.subject)
    return _is_sentence(steps) and q.subject_of(steps[0]) == asked


def _rerolled(trigger: m.Trigger) -> m.Named | None:
    """The die of "after you roll it, you may reroll it", which is shortened to "you may reroll your die"."""
    pattern = trigger.pattern
    match trigger.body:
        case (m.May(subject=m.You(), head=(m.Do(call=call),), then=(), orelse=()),) if call.signature is REROLL:
            own_roll = (trigger.timing, pattern.who, pattern.signature) == ("after", "you", ROLL)
            same, die = isinstance(call.subject, m.You) and call.arguments == pattern.tests, call.arguments[0]
            return die if own_roll and same and not trigger.guard.condition and isinstance(die, m.Named) else None
        case _:
            return None

"""Plans steps and abilities as statements. Both languages share the plan."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...model.analysis import doers
from ...model.analysis.lasting_effects import action_of, for_the_next_time
from ...model.analysis.zone_abilities import only_may
from ...model.primitives import END_GAME, GAIN, REROLL, ROLL, STOP
from ...model.uses import named_in
from . import statements as s
from . import step_forms as forms
from .idioms import NO, YES, degree_key, literal, never_held, without
from .origins import with_origin_said
from .passes import edited, repeats
from .passes.contests import Contest
from .passes.like_abilities import grouped
from .passes.requirements import Proviso
from .passes.variables import Through
from .speaker import Speaker, verbatim
from .statements import Statement, led, paragraph, say
from .step_forms import is_each, is_payment, is_sentence, is_simple, is_yours

Lead = tuple[s.Part, ...]
_STEP_NUMBER = re.compile(r"手順 ?\d|[Ss]teps? \d")  # in a note, which would be wrong if steps were joined


def stock(key: str, /, **slots: s.Part) -> s.Sentence:
    return s.Sentence((s.Stock(say(key, **slots)),))


def sentence(steps: m.Block, **how: Any) -> s.Sentence:
    return s.Sentence(tuple(step for step in steps if is_simple(step)), **how)


class Planner:
    def __init__(self, speaker: Speaker[Any]) -> None:
        self.speaker, self.model, self.you = speaker, speaker.model, m.You(speaker.nouns.actor)
        self.amount: m.Variable | None = None  # of the gain, payment or loss that the present trigger is about
        self.resource = ""  # of that amount, in a rule

    # Blocks. Each is edited once, by the method that is handed it from the model

    def edited(self, steps: m.Block) -> m.Block:
        return edited(steps, self.speaker)

    def block(self, steps: m.Block) -> Statement:
        return s.Scope(self.in_order(self.edited(steps)))

    def procedure(self, action: m.Definition, purpose: s.Purpose | None, *, as_list: bool = False) -> Statement:
        flow, steps = self.model.flow, self.in_order(self.edited(action.steps))
        is_lesson = as_list or action.signature.name in (flow.setup, flow.round, flow.turn)
        is_cited = bool(_STEP_NUMBER.search(self.speaker.words.get(action.signature.name, "note")))
        steps = replace(steps, is_lesson=is_lesson or is_cited, in_order=not is_cited)
        return s.Scope(s.Procedure(steps, purpose))

    def in_order(self, steps: m.Block) -> s.Series:
        """After choices, a requirement is about what may be chosen; after other steps, about their outcome."""
        items, key = list[Statement](), "require"
        for before, step in zip((None, *steps), steps, strict=False):
            if isinstance(step, Proviso):
                items.append(_provided(items.pop(), s.Say(step.key, in_register=True)))
                continue
            items.append(s.Requirement(step.condition, key) if isinstance(step, m.Require) else self.step(step))
            if self.speaker.polite and forms.counts_what_is_left(before, step):
                items[-1] = s.Led((say("by_now"),), items[-1])
            if isinstance(step, m.If | m.May | m.Try) and not isinstance(step, repeats.AsOftenAsYouLike):
                inner = (one for node in m.walk(step) if isinstance(node, m.Do) for one in q.bound_by(node))
                items[-1] = s.Fork(items[-1], tuple(one.type for one in inner), _may_leave(step))
            if not isinstance(step, m.Require | m.Let):
                key = "require_choice" if forms.only_chooses(step) and key != "require_result" else "require_result"
        return s.Series(tuple(items), in_order=True)

    def under(self, steps: m.Block, *, apart: bool = False, before_declining: bool = False) -> Statement:
        """A block that a lead such as "if …, " governs. With `apart`, a step that branches goes in a list.

        That keeps an "otherwise" which follows the block from being read as part of the step. `before_declining`
        does the same for an offer, and an "if you do not" which follows.
        """
        if not (steps := self.edited(steps)):
            return s.Nothing()
        if is_sentence(steps):
            return s.Scope(sentence(steps))
        is_offer = before_declining and isinstance(forms.innermost(steps[0]), m.May)
        if forms.leads_alone(steps) and not (is_offer or (apart and forms.has_branches(steps[0]))):
            return s.Scope(self.step(steps[0]))
        return s.Scope(self.listed(stock("do_these" if len(steps) > 1 else "do_this"), steps))

    def listed(self, head: s.Sentence, steps: m.Block) -> s.Listing:
        return s.Listing(head, s.Scope(self.in_order(steps)) if steps else s.Nothing(), ordered=True)

    def options(self, head: s.Sentence, options: Sequence[m.Block]) -> s.Listing:
        return s.Listing(head, s.Series(tuple(map(self.option, options))), of_options=True)

    def option(self, steps: m.Block) -> Statement:
        return s.Scope(self.under(steps, apart=True), aside=True)

    # Steps

    def step(self, step: m.Step) -> Statement:
        if isinstance(subject := q.subject_of(step), m.Pick) and (order := forms.clockwise(subject)):
            everyone = replace(subject, selection=without(subject.selection, order))
            return _in_order((_starting(order),), self.step(forms.taken_by(step, everyone)))
        match step:
            case m.Assign(subject=m.Pick() as who) if not is_simple(step):
                own = replace(step, subject=q.unpicked(who))
                if who.quantity == "each":
                    return self.step(m.ForEach(step.span, who.selection, (own,)))
                return s.Series((self.step(m.Choose(step.span, self.you, who)), self.step(own)))
            case m.Assign() if not is_simple(step):
                setting, clearing = replace(step, value=YES), replace(step, value=NO)
                return self.step(m.If(step.span, step.value, (setting,), (clearing,)))
            case m.Do(call=call) if call.signature.name == self.model.flow.turn and _is_everyone(call.subject):
                return s.Led((say("order.clockwise"),), s.Sentence((step,)))
            case m.Do() | m.Choose() | m.Assign():
                return s.Sentence((step,))
            case m.If():
                return self.branches(step)
            case m.Try():
                lead = say("try" if forms.leads_alone(step.body) else "try_all")
                first = s.Led((lead,), self.under(step.body, apart=bool(step.orelse)))
                return paragraph(first, s.Led((say("try_else"),), self.under(step.orelse))) if step.orelse else first
            case repeats.AsOftenAsYouLike():
                return s.Remark(say("times.all_again"))
            case m.May():
                return s.Scope(self.may(step), step.span, about_another=not is_yours(step))
            case m.ChooseOne():
                head = s.Sentence((s.Stock(say("do_one"), step.subject, step if step.sealed else None),))
                return s.Scope(self.options(head, step.options), step.span, about_another=not is_yours(step))
            case m.ForEach():
                return s.Scope(self.for_each(step), step.span)
            case m.Repeat(turns=m.ForEach() as turns):
                return s.Scope(self.turns(turns, step.bound), step.span)
            case m.Repeat():
                return self.repeat(step)
            case Contest():
                return s.Scope(step.told, step.span)
            case m.Let():
                return s.Naming(step)
            case m.Require():
                return s.Requirement(step.condition, "require")
            case m.Lasting():
                return s.Scope(self.lasting(step), step.span)
            case m.Given() | m.Script() | m.Expect():
                raise AssertionError("an example is told from its run")
            case _:
                assert_never(step)

    def branches(self, step: m.If) -> Statement:
        if forms.only_compels(step):
            unless = s.Say("may_decline", (("fact", s.Fact(m.Not(step.condition), "if")),), in_register=True)
            if self.speaker.polite and (better := forms.better_choices(step)):
                unless = say("may_decline.choice", things=s.Every(better, introduces=False))
            deed = s.Scope(sentence(step.then)) if step.then[1:] else self.under(step.then)
            return paragraph(deed, s.Remark(unless))
        if self.speaker.polite and forms.only_narrows(step):
            exception = s.Led((say("however"), s.Condition(step.condition)), self.under(step.then))
            return paragraph(self.under(step.orelse), exception)
        chain = forms.chain(step)
        if len(chain) > 1 and all(map(is_sentence, (*(one.then for one in chain), chain[-1].orelse))):
            # Three or more short cases are easier to look up in a list than in a paragraph of "otherwise".
            cases = (s.Scope(self.branch(one), aside=True) for one in chain)
            rest = s.Led((say("else_all"),), self.under(chain[-1].orelse))
            return s.Listing(stock("do_first"), s.Series((*cases, rest)), of_options=True)
        if not step.orelse:
            return self.branch(step)
        if self.speaker.polite and (opposite := forms.opposite_of_offer(step)):
            return paragraph(self.branch(step), s.Led((say("else.after_offer"),), self.branch(opposite)))
        is_several = self.speaker.polite and forms.leaves_several(step)
        otherwise = say("else_if" if len(chain) > 1 else "else.several" if is_several else "else")
        return paragraph(self.branch(step), s.Led((otherwise,), self.under(step.orelse)))

    def branch(self, step: m.If) -> Statement:
        # An "otherwise" must not be taken for that of the wrong "if".
        forks = any(isinstance(inner, m.If) and inner.orelse for inner in step.then)
        then = self.under(step.then, apart=bool(step.orelse) or forks)
        return s.Led((s.Condition(step.condition),), s.Scope(then, step.span, echo=forms.echo(step)))

    def turns(self, loop: m.ForEach, until: m.Expr) -> Statement:
        start = forms.clockwise(m.Pick("each", loop.selection))
        players = without(loop.selection, start) if start else loop.selection
        order = _starting(start) if start else say("order.in_turn")
        head = stock("repeat.in_turns", fact=s.Fact(until, "until"), order=order, things=s.Every(players))
        return self.listed(head, self.edited(loop.body))

    def repeat(self, step: m.Repeat) -> Statement:
        bound, times = step.bound, literal(step.bound)
        body = self.edited(step.body)
        is_amount = isinstance(bound, m.Ref) and bound.variable is self.amount
        if times == 2 and len(body) == 1 and isinstance(only := body[0], m.Do) and _has_one_object(only):
            return s.Sentence((s.Twice(only),))
        if not is_amount and (short := repeats.as_a_sentence(replace(step, body=body), polite=self.speaker.polite)):
            return s.Scope(short, step.span)
        if bound == NO:
            is_whole = self.lasts_all_round(step)
            head = stock("repeat_all_round", round=say("round.name")) if is_whole else stock("repeat_forever")
        elif bound.type == k.FLAG and len(step.body) == 1 and is_sentence(step.body):
            return s.Led((say("again_until", fact=s.Fact(bound, "until")),), self.under(step.body))
        elif bound.type == k.FLAG:
            head = stock("repeat_until", fact=s.Fact(bound, "until"))
        elif is_amount and self.speaker.polite and self.resource:
            if forms.leads_alone(body) and not forms.is_each(q.subject_of(body[0])):
                return s.Led((s.Instead(), say("each_of_amount", one=s.Goods(self.resource, 1))), self.under(step.body))
            head = stock("repeat_amount.each", one=s.Goods(self.resource, 1))
        elif is_amount:
            head = stock("repeat_amount")
        else:
            key = "repeat_value" if times is None else "repeat_twice" if times == 2 else "repeat_times"
            head = stock(key, count=s.Value(bound))
        return self.listed(head, body)

    def lasts_all_round(self, loop: m.Repeat) -> bool:
        """Whether it is a step of the round itself, and nothing in it says to stop."""
        whole = self.model.definitions.get(self.model.flow.round or "")
        is_of_round = whole is not None and any(
            isinstance(node, m.Repeat) and node.span == loop.span for node in m.walk(whole.steps)
        )
        return is_of_round and not any(isinstance(one, m.Call) and one.signature is STOP for one in m.walk(loop.body))

    def may(self, step: m.May) -> Statement:
        who, each, sealed = step.subject, is_each(step.subject), step if step.sealed else None
        lead = (say("until_all_pass" if each else "until_you_pass"),) if step.until_all_pass else ()
        head, then = self.edited(step.head), self.edited(step.then)
        only = head[0] if len(head) == 1 else None
        pays = is_payment(only)

        def goes_on(steps: m.Block) -> bool:
            """Whether what follows is for the one who was asked to do."""
            return (
                is_sentence(steps) and q.subject_of(steps[0]) == Speaker.doer_of(who) and not forms.is_anyones(steps[0])
            )

        def opening(key: str) -> s.Sentence:
            return s.Sentence((s.Stock(say(key), sealed=sealed if key != "do_one" else None),), "may", who)

        is_theirs = all(forms.is_anyones(one) or q.subject_of(one) == q.unpicked(who) for one in head)
        if not head:
            offer = opening("accept")
        elif is_sentence(head) and is_theirs and not sealed:
            if pays and is_sentence(then) and not step.orelse and (not each or goes_on(then)):
                return led(lead, sentence((*head, *then), mood="may", subject=who, buys=True))
            offer = sentence(head, mood="may", subject=who)
            if lead and not each and self.speaker.polite and (often := repeats.as_often_as_you_like(offer)):
                lead, offer = (), often
        elif isinstance(only, m.ChooseOne) and only.subject == q.unpicked(who):
            offer = self.options(opening("do_one"), only.options)
        else:
            offer = s.Listing(opening("do_all" if len(head) > 1 else "do_this"), self.in_order(head), ordered=True)
        parts = [led(lead, offer)]
        for taken, steps in ((True, step.then), (False, step.orelse)):
            outcome = s.Outcome(who, pays, taken)
            if each and goes_on(told := then if taken else self.edited(steps)):
                parts.append(s.Scope(sentence(told, subject=say("each_of", things=outcome))))
            elif steps:
                body = self.under(steps, apart=(has_more := taken and bool(step.orelse)), before_declining=has_more)
                parts.append(s.Led((say("for_each", things=outcome) if each else outcome,), body))
        return paragraph(*parts)

    def for_each(self, step: m.ForEach) -> Statement:
        variable, things, order = step.selection.variable, step.selection, _order_of(step)
        things = forms.in_no_order(things) if step.order == "listed" and not step.key else things
        if isinstance(step, Through) and step.state:
            counter = m.Call(k.NUMBER, step.state, self.you, (), step.span)
            return s.Led(
                _through(things, step.state, order, self.speaker.period_counted_by(counter)), self.under(step.body)
            )
        if all(q.subject_of(one) == m.Ref(variable) for one in step.body) and STOP.name not in named_in(step):
            body = (*(forms.taken_by(one, m.Pick("each", things)) for one in step.body[:1]), *step.body[1:])
            if len(body) == 1 and isinstance(body[0], m.May | m.ChooseOne):
                return led(order, self.step(body[0]))
            if is_sentence(body) and isinstance(body[0], m.Do):
                return _in_order(order, self.under(body))
        match step.body:
            case (m.Assign(target=m.Call(arguments=(m.Ref() as one,)) as flag, value=m.Constant()) as only,) if (
                one.variable is variable and flag.type == k.FLAG and not order
            ):
                all_of_them = s.spoken(say("all_of", things=s.Every(things, introduces=False)))
                return self.step(replace(only, target=replace(flag, arguments=(all_of_them,))))
            case _:
                return s.Led((say("for_each", things=s.Every(things)), *order), self.under(step.body))

    def lasting(self, step: m.Lasting) -> Statement:
        flow, period, first = self.model.flow, step.period, step.abilities[0]
        only = first if isinstance(first, m.Trigger) and not step.abilities[1:] and not first.limit else None
        is_plain = only and only.guard == m.Guard() and not any(only.pattern.tests)
        event = only.pattern.signature.name if only and is_plain else None
        is_last = not step.once and event == action_of(period, flow)
        lead: Lead = (s.Instead(),)
        at_the_end = only and is_last and (only.timing, only.pattern.who) == ("after", "anyone")
        if only and at_the_end and not q.mentions(only.body, only.pattern.actor):
            end = say(f"lasting.end.{period.unit}", name=s.Period(period, by_name=True))
            return s.Led((*lead, end), self.under(only.body))
        if period.unit != "game" or not (step.once or event == END_GAME.name):
            lead += (say("lasting.lead", period=s.Period(period)),)
        if not (step.once and only):
            return s.Led(lead, s.Scope(self.all_holding(step.abilities), within_action=bool(period.action)))
        held, who = for_the_next_time(step, flow), only.pattern.who
        if event == flow.turn and only.timing != "instead" and who not in ("rival", "anyone"):
            whose = s.Whose(self.you if isinstance(who, str) else who)
            lead += (say("lasting.in_turn" if held else f"lasting.{only.timing}_turn", whose=whose),)
        else:
            self.amount, self.resource = only.pattern.variables[0] if only.pattern.resource else None, ""
            lead += (s.Occasion(only, "throughout" if held else "next"),)
        return s.Led(lead, self.all_holding(held[1].abilities) if held else self.response(only))

    def all_holding(self, abilities: Sequence[m.Ability]) -> Statement:
        if len(abilities) == 1:
            return self.ability(abilities[0])
        return s.Listing(s.Remark(s.Say("lasting.all", in_register=True)), self.abilities(abilities))

    # Abilities

    def abilities(self, abilities: Sequence[m.Ability], *, merged: bool = False) -> s.Series:
        abilities = _reactions_before_labels(abilities)
        groups = grouped(abilities) if merged else [(one, ()) for one in abilities]
        return s.Series(
            tuple(s.Scope(self.ability(one, also), one.span, aside=True, afresh=True) for one, also in groups)
        )

    def ability(self, ability: m.Ability, also: tuple[m.Pattern, ...] = ()) -> Statement:
        lead: Lead = ()
        if isinstance(ability, m.Trigger | m.Modifier | m.Offer) and ability.origin:
            lead = () if ability.origin.zone else (say("from_anywhere"),)
            ability = with_origin_said(self.speaker, ability)
        if isinstance(ability, m.Trigger | m.Whenever | m.Offer) and ability.limit:
            key = "once.each" if self.is_limited_by_doer(ability) else "once"
            lead += (say(key, period=say(f"period.{ability.limit.period}")),)
        return led(lead, self.effect(ability, also))

    def effect(self, ability: m.Ability, also: tuple[m.Pattern, ...]) -> Statement:
        match ability:
            case m.Moment():
                return s.Labelled(ability.moment, self.running_text(ability.body))
            case m.Modifier():
                return s.Standing(ability, also)
            case m.Substitute():
                return s.Led((s.Occasion(ability),), s.Standing(ability))
            case m.Whenever():
                return s.Led((s.Fact(ability.condition, "whenever"),), self.under(ability.body))
            case m.Offer():
                own = None if ability.action else only_may(ability.body)
                return s.Led((s.Occasion(ability),), self.step(own or m.May(ability.span, self.you, ability.body)))
            case m.Trigger() if die := _rerolled(ability):
                own = s.Stock(say("reroll_own", die=s.Name(die.thing), when=s.During(ability.guard)), self.you)
                return s.Sentence((own,), "may")
            case m.Trigger():
                self.amount = ability.pattern.variables[0] if ability.pattern.resource else None
                self.resource = ability.pattern.resource
                return s.Led((s.Occasion(ability, also=also),), self.response(ability))
            case m.Invalid():
                raise AssertionError("`Wording` stamps what is invalid")
            case _:
                assert_never(ability)

    def is_limited_by_doer(self, ability: m.Ability) -> bool:
        """A rule that is no player's counts its uses apart for each player who sets it off."""
        if not (self.speaker.polite and isinstance(ability, m.Trigger) and doers.is_ownerless(ability)):
            return False
        signature = ability.pattern.signature
        return signature is not END_GAME and not doers.only_nobody_takes(self.model, signature.name)

    def response(self, ability: m.Trigger) -> Statement:
        pattern = ability.pattern
        is_anothers = pattern.who != "you" and (pattern.who != "anyone" or pattern.signature.personal)
        lead = (s.TurnTo(pattern.actor),) if is_anothers else ()
        # Where a rule says what it is to gain something that nobody ever holds, nothing is being replaced.
        is_meaning = self.speaker.polite and pattern.signature is GAIN and pattern.resource in never_held(self.model)
        if ability.timing != "instead" or (is_meaning and ability.guard == m.Guard() and not ability.limit):
            # Read as the trigger's own condition, an "if" that fails would save the use.
            apart = bool(ability.limit) and forms.is_lone_if(self.edited(ability.body))
            return led(lead, self.under(ability.body, apart=apart))
        if ability.origin and (may := only_may(ability.body)):
            # "You may reveal this card instead" would not say that the event is called off.
            result: Statement = s.Scope(self.under(may.then), instead=True)
            if not may.then and pattern.who in ("you", "rival") and pattern.signature.personal:
                result = s.Remark(say("called_off", event=s.CalledOff(pattern)))
            taken = s.Led((s.Outcome(self.you, pays=False, taken=True),), result)
            return led(lead, s.Scope(paragraph(self.step(replace(may, then=())), taken)))
        return led(lead, s.Scope(self.under(ability.body), instead=True))

    def running_text(self, steps: m.Block) -> Statement:
        """Steps as a paragraph, unless a condition could then be taken to govern what follows it."""
        if not (steps := self.edited(steps)):
            return s.Nothing()
        if is_payment(steps[0]) and is_sentence(steps[1:]) and all(map(is_yours, steps)):
            return s.Scope(sentence(steps, buys=True))
        if all(is_simple(step) or isinstance(step, m.Let | Proviso) or _only_modifies(step) for step in steps[:-1]):
            return s.Scope(replace(self.in_order(steps), run_on=True))
        return self.listed(stock("do_these"), steps)


def _may_leave(step: m.Step) -> bool:
    traits = (node.call.signature.traits for node in m.walk(step) if isinstance(node, m.Do))
    return any(one.leaves or one.ends_game for one in traits)


def _provided(step: Statement, proviso: s.Say) -> Statement:
    return replace(step, proviso=proviso) if isinstance(step, s.Sentence) else paragraph(step, s.Remark(proviso))


def _through(things: m.Selection, state: k.Signature, order: tuple[s.Say, ...], period: str) -> Lead:
    name = s.Name(state)
    match things.filters:
        case (m.Between(low=low, high=high),) if period and None not in (literal(low), literal(high)):
            ends = {"low": s.Value(low), "high": s.Value(high), "things": s.Every(things)}
            return (say("for_each.period", name=s.Value(verbatim(period)), **ends), *order)
        case (m.Between(low=low, high=high),):
            each = say("for_each.number", name=name, low=s.Value(low), high=s.Value(high), things=s.Every(things))
            return (each, *order)
        case _:
            return (
                s.Say("for_each.as", (("things", s.Every(things)), ("name", name), *(("order", one) for one in order))),
            )


def _order_of(loop: m.ForEach) -> tuple[s.Say, ...]:
    things = loop.selection
    if isinstance(loop, repeats.InTwoOrders):
        (first,), (second,) = map(_order_of, loop.orders)
        return (say("order.first_and_second", first=first, second=second),)
    if loop.key:
        return (say(f"order.{degree_key(loop.order, loop.key)}", key=s.Value(loop.key, of=things.variable)),)
    if loop.order != "listed":
        is_turns = things.kind == k.PLAYER and loop.order == "backwards"
        return (say("order.turns_reversed" if is_turns else f"order.{loop.order}"),)
    start = forms.clockwise(m.Pick("each", things))
    return (_starting(start),) if start else ()


def _starting(order: m.Clockwise) -> s.Say:
    return say("order.clockwise_from", first=s.Value(order.first))


def _in_order(order: tuple[s.Part, ...], plan: Statement) -> Statement:
    """An order that is given takes the place of the usual order of turns."""

    def unsaid(one: Statement) -> Statement:
        return one.body if isinstance(one, s.Led) and one.lead == (say("order.clockwise"),) else one

    return s.Led(order, s.rewritten(plan, unsaid)) if order else plan


def _is_everyone(subject: m.Expr) -> bool:
    return is_each(subject) and subject.selection.kind == k.PLAYER


def _only_modifies(step: m.Step) -> bool:
    return isinstance(step, m.Lasting) and len(step.abilities) == 1 and isinstance(step.abilities[0], m.Modifier)


def _has_one_object(step: m.Do) -> bool:
    """Whether it is short enough for "twice": it has at most one object, and that is known."""
    signature, given = step.call.signature, step.call.arguments
    is_brief = signature.traits.runs_effect or (signature.origin == "defined" and len(given) < 2)
    is_known = all(isinstance(one, m.Ref | m.ThisCard | m.Named) and one.type != k.NUMBER for one in given)
    return is_brief and is_known and is_yours(step)


def _reactions_before_labels(abilities: Sequence[m.Ability]) -> list[m.Ability]:
    """After a label, what a card does from the hand would be read as more of that effect."""
    first = next((at for at, one in enumerate(abilities) if isinstance(one, m.Moment)), len(abilities))
    rest = sorted(abilities[first:], key=lambda one: not (isinstance(one, m.Trigger) and one.origin))
    return [*abilities[:first], *rest]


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

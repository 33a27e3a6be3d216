"""The rulebook's opening account of when the game ends and who wins."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeGuard

from ....dsl.source import Span
from ...lower.step_analysis import can_stop
from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ...model.analysis.flow_of_play import in_the_rules, is_won_only_outright
from ...model.uses import definitions_reached, named_in
from ..document import Paragraph
from ..phrases import Said, starts_with, without_start
from ..plan.idioms import YES, degree_key, is_quantity, joined, literal, resource_of, terms_of
from ..wording import Wording


def _ends(step: object) -> TypeGuard[m.Do]:
    return isinstance(step, m.Do) and step.call.signature.traits.ends_game


def _alternatives(test: m.Expr) -> tuple[m.Expr, ...]:
    return test.parts if isinstance(test, m.Logic) and test.operator == "or" else (test,)


def _last_round(test: m.Expr) -> int | None:
    match test:
        case m.Compare(operator="is" | ">=", left=m.Call(signature=p.ROUND_NUMBER), right=last):
            return literal(last)
        case _:
            return None


class Endings:
    """Says outright the endings that fit in a sentence, and names the entries and cards that have the others."""

    def __init__(self, wording: Wording) -> None:
        self.wording, self.model, self.speaker, self.say = wording, wording.model, wording.speaker, wording.words.say
        self.nodes = m.walk(q.all_rules(self.model))
        self.told: list[Span] = []  # of the steps that the sentences account for
        self.last_rounds: list[int] = []
        self.ends_after: dict[int, m.Block | None] = {}  # for each last round, `before` at its test
        self.is_put_off = False  # a sentence speaks of a last round, and leaves open what calls for it
        self.called: dict[m.Variable, Said] = {}  # the variables of the test that is being worded
        self.before: m.Block | None = None  # the steps before that test; None if it ends a round or a turn
        self.flags = self.deciding_flags()

    def deciding_flags(self) -> frozenset[str]:
        """The table's flags on which the end depends, such as one for the final round."""
        states = self.model.nouns.states.items()
        flags = {name for name, one in states if one.signature.result == k.FLAG and not one.per}
        tests = [node for node in self.nodes if isinstance(node, m.If)]
        found: frozenset[str] = frozenset()
        for _ in flags:
            conditions = tuple(one.condition for one in tests if self.leading_steps(one, found))
            earlier, found = found, frozenset(flags.intersection(named_in(conditions)))
            if found == earlier:
                break
        return found

    @staticmethod
    def leading_steps(part: object, flags: frozenset[str]) -> list[m.Located]:
        """Those that end the game, or change one of these flags."""
        changes = (one for one in m.walk(part) if isinstance(one, m.Assign) and one.target.signature.name in flags)
        return [*filter(_ends, m.walk(part)), *changes]

    def sentences(self) -> list[str]:
        model, say = self.model, self.say
        # An ending that a card can prevent is not as simple as it looks.
        prevented = any(
            isinstance(one, m.Trigger) and one.timing == "instead" and _hooks_end(one) for one in self.nodes
        )
        names = [] if prevented else [name for name in model.definitions if name in self.wording.named]
        found = self.outright(names)
        if self.other_places():  # half of a long list would only confuse
            found = self.outright([name for name in names if name in (model.flow.round, model.flow.turn)], briefly=True)
        if places := self.other_places():
            key = "ending.leading" if self.is_put_off else "ending.also" if found or self.last_rounds else "ending.see"
            found.append(say(key, places=self.speaker.all_of(places)))
        if self.last_rounds:
            found.insert(0, self.last_round(min(self.last_rounds), "ending.latest" if found else "ending.fixed"))
        return found

    def last_round(self, number: int, key: str) -> str:
        """With how much of it is played, where that has a name."""
        last, before = self.speaker.numbered_round(number), self.ends_after[number]
        if before is None:
            return self.say(f"{key}.whole", round=last)
        step = before[-1] if before else None
        step = step.body[0] if isinstance(step, m.ForEach) and len(step.body) == 1 else step
        name = step.call.signature.name if isinstance(step, m.Do) else ""
        if name in self.wording.named and name != self.model.flow.turn:
            return self.say(f"{key}.after", round=last, part=self.quoted(name))
        return self.say(key, round=last)

    def quoted(self, name: str) -> str:
        return self.say("book.reference", name=self.speaker.finished(self.wording.words.need(name)))

    def outright(self, names: list[str], *, briefly: bool = False) -> list[str]:
        """`briefly` leaves out a test that comes in the middle of its entry."""
        self.told, self.last_rounds = [], []
        return [*(sentence for name in names for sentence in self.in_entry(name, briefly)), *self.standing_rules()]

    def tests_in(self, name: str) -> Iterator[tuple[m.If, str, bool]]:
        """Each "if" that does one thing, bookkeeping apart, with words for when it comes and whether it is last."""
        written, flow, say = self.model.definitions.get(name), self.model.flow, self.say
        if not written or self.wording.is_invalid(written) or self.wording.words.get(name, "text"):
            return
        written = self.wording.inliner.spelt_out(written)
        exits = {p.END_ROUND, p.END_TURN, p.END_ACTION}
        for at, step in enumerate(written.steps):
            before = written.steps[:at]
            if name in (flow.round, flow.turn):
                inner = (self.model.definitions[one] for one in definitions_reached(self.model, named_in(before)))
                calls = m.walk((before, *inner, *self.model.abilities.values(), *self.model.rules))
                if any(isinstance(one, m.Call) and one.signature in exits for one in calls):
                    return
            may_stop = name == flow.round and before and any(can_stop(self.model, one) for one in written.steps)
            if may_stop or p.END_ACTION.name in named_in(before):
                return
            if not isinstance(step, m.If) or step.orelse or not step.then:
                continue
            known = (*written.variables, *(variable for one in before for variable in q.bound_by(one)))
            self.called = {one: self.word_for(one, before) for one in known if q.mentions(step.condition, one)}
            if all(self.called.values()) and all(isinstance(one, m.Assign) for one in step.then[:-1]):
                period = {flow.round: "round", flow.turn: "turn"}.get(name) if step is written.steps[-1] else None
                entry, home = self.wording.section_with(name), self.wording.outline.layout.homes.get(name)
                part = self.quoted(name) if not period and home and home.key != name else ""
                key = period or ("part" if part else "entry")
                self.before = None if period else before
                yield step, say(f"ending.time.{key}", round=say("round.name"), entry=entry, part=part), bool(period)

    def word_for(self, variable: m.Variable, before: m.Block) -> Said:
        """What to call it away from its entry. Nothing, if it has no word and nobody has chosen it."""
        if word := self.speaker.own_word(variable):
            return self.speaker.definite(word)
        picks = [one.selection for step in before for one in q.picks_of(step) if one.asks and one.quantity == "one"]
        alike = [one.variable for one in picks if one.kind == variable.type]
        noun = self.speaker.noun(k.member_kind(variable.type))
        return self.say("ending.chosen", noun=noun) if alike == [variable] else ""

    def in_entry(self, name: str, briefly: bool) -> Iterator[str]:
        within = self.wording.inliner.named_within(self.model.definitions[name])
        if not any(one.name in within for one in (p.END_GAME, *p.OUTRIGHT)):
            return
        for step, time, is_last in self.tests_in(name):
            called, before = self.called, self.before
            if not isinstance(end := step.then[-1], m.Do):
                continue
            if end.call.signature in p.OUTRIGHT and isinstance(end.call.subject, m.You):
                key = f"ending.{p.spelling(end.call.signature)}"
                yield self.speaker.finished(self.say(key, time=time, **self.facts(step.condition)))
                self.told += [one.span for one in step.then]
            if end.call.signature is not p.END_GAME:
                continue
            others = []
            for test in _alternatives(step.condition):
                if name == self.model.flow.round and (number := _last_round(test)):
                    self.last_rounds.append(number)
                    self.ends_after.setdefault(number, before)
                elif name == self.model.flow.round and (sentence := self.played_out(test)):
                    yield sentence
                else:
                    others.append(test)
            self.called = called
            if others and (is_last or not briefly) and self.flags.isdisjoint(named_in(tuple(others))):
                yield self.speaker.finished(self.say("ending.when", time=time, **self.facts(joined("or", others))))
            elif others:
                continue
            self.told += [one.span for one in step.then]

    def played_out(self, test: m.Expr) -> str:
        """For a flag that marks the last round, and that only one step sets: in the turn, or last in the round."""
        if isinstance(test, m.Call) and test.signature.name in self.flags:
            changes = [
                one for one in self.nodes if isinstance(one, m.Assign) and one.target.signature == test.signature
            ]
            for step, time, is_last in self.tests_in(self.model.flow.round):
                if (
                    is_last
                    and [one.span for one in changes] == [one.span for one in step.then]
                    and changes[0].value == YES
                ):
                    self.told.append(changes[0].span)
                    self.is_put_off = not self.flags.isdisjoint(named_in(step.condition))
                    slots = {"time": time, "round": self.say("round.name"), **self.facts(step.condition)}
                    return self.speaker.finished(self.say("ending.one_more", **slots))
            for step, time, _ in self.tests_in(self.model.flow.turn):
                is_plain = self.flags.isdisjoint(named_in(step.condition))
                if (
                    [one.span for one in changes] == [one.span for one in step.then]
                    and changes[0].value == YES
                    and is_plain
                ):
                    self.told.append(changes[0].span)
                    slots = {"time": time, "round": self.say("round.name"), **self.facts(step.condition)}
                    return self.speaker.finished(self.say("ending.played_out", **slots))
        return ""

    def facts(self, test: m.Expr) -> dict[str, Said]:
        """A condition in both of the forms that a language may want."""
        spelt, found = self.wording.inliner.spelt_out(test), {}
        for form in ("plain", "if"):
            with self.speaker.using(polite=True, called=dict(self.called)):
                found[form] = self.speaker.fact(spelt, form)
        return found

    def standing_rules(self) -> Iterator[str]:
        """A rule that does nothing but end the game is short enough to repeat."""
        for rule in self.model.rules:
            match rule.abilities:
                case (m.Trigger(body=(m.Do(call=m.Call(signature=p.END_GAME)) as step,)) as trigger,) if (
                    self.awaits_running_out(trigger) and not self.wording.words.get(rule.name, "text")
                ):
                    self.told.append(step.span)
                    resource = self.speaker.resource(trigger.pattern.resource)
                    yield self.speaker.finished(self.say("ending.run_out", resource=resource))
                case (m.Trigger(body=(step,)) | m.Whenever(body=(step,)),) if _ends(step):
                    match self.wording.entry(rule):
                        case [Paragraph(text=text)]:
                            self.told.append(step.span)
                            yield text
                        case _:
                            pass
                case _:
                    pass

    def awaits_running_out(self, trigger: m.Trigger) -> bool:
        """Whether it is "after you lose some, if you have none", of a resource that falls in no other way."""
        pattern, name = trigger.pattern, trigger.pattern.resource
        match trigger.timing, pattern.signature, pattern.who, trigger.guard:
            case "after", p.LOSE, "you", m.Guard(during=None, condition=m.Compare(operator="is" | "<=") as test):
                is_own = isinstance(test.left, m.Call) and isinstance(test.left.subject, m.You)
                if not (name and is_own and resource_of(test.left) == name and literal(test.right) == 0):
                    return False
            case _:
                return False
        calls = (one for one in self.nodes if isinstance(one, m.Call) and one.signature not in (p.GAIN, p.LOSE))
        goods = [one for call in calls for one in call.arguments if one and one.type == k.GOODS]
        is_spent = any(not isinstance(one, m.Goods) or name in dict(one.items) for one in goods)
        is_set = any(isinstance(one, m.Assign) and resource_of(one.target) == name for one in self.nodes)
        return not (is_spent or is_set or trigger.limit or any(pattern.tests)) and self.model.nouns.actor == k.PLAYER

    def other_places(self) -> list[str]:
        wording, model = self.wording, self.model
        entries: dict[str, object] = {name: one for name, one in model.definitions.items() if name in wording.named}
        entries |= {rule.name: rule for rule in model.rules}

        def leads_there(part: object) -> bool:
            steps = self.leading_steps((part, *wording.inliner.spelt_into(part)), self.flags)
            # To pass on a flag that was set elsewhere is to bring about nothing.
            passing = (one for one in m.walk(part) if isinstance(one, m.If) and isinstance(one.condition, m.Call))
            passed = m.walk(tuple(one.then for one in passing if set(named_in(one.condition)) <= self.flags))
            return any(step.span not in self.told and step not in passed for step in steps)

        found = [wording.section_with(name) for name, one in entries.items() if leads_there(one)]
        cards = (design for design in model.nouns.designs if design.copies and leads_there(model.abilities[design]))
        return [*dict.fromkeys(found), *(self.speaker.section("", self.speaker.design_name(one)) for one in cards)]


def _hooks_end(trigger: m.Trigger) -> bool:
    return trigger.pattern.signature.traits.ends_game


def _tie_break(wording: Wording, name: str, high: bool) -> dict[str, Said]:
    """A plain count or total is said in place of its name."""
    speaker, say, formula = wording.speaker, wording.words.phrase, wording.outline.as_told(name)
    assert isinstance(formula, m.Definition) and formula.formula
    goods = [speaker.resource(found) for one in terms_of(formula.formula) if (found := resource_of(one))]
    most = "book.ties.highest" if high else "book.ties.lowest"
    if goods:
        score = say("book.ties.total", goods=speaker.all_of(goods)) if goods[1:] else goods[0]
        return {"score": score, "most": say(most)}
    winner = m.Ref(m.Variable("", wording.model.nouns.actor))
    theirs = m.rewrite(formula.formula, lambda node: winner if isinstance(node, m.You) else node)
    with speaker.using(polite=True, doer=winner):
        count = speaker.value(theirs)
    if starts_with(count, "the number of "):
        things = without_start(without_start(count, "the number of "), "their ")
        return {"score": things, "most": say("majority.most" if high else "majority.fewest")}
    return {"score": without_start(count, "the "), "most": say(most)}


def _degree(model: m.Model, score: m.Call, *, is_highest: bool) -> str:
    key = degree_key("highest" if is_highest else "lowest", score)
    if key in ("highest", "lowest") and _is_tally(model, score):
        return f"{key}.tally"
    return "lowest.pips" if key == "lowest" else key  # smallest, since in Japanese the lowest rank is the last


def _is_tally(model: m.Model, value: object) -> bool:
    """Whether it only counts things."""
    match value:
        case m.Call(signature=signature) if signature.origin == "defined":
            return _is_tally(model, model.definitions[signature.name].formula)
        case m.Arithmetic(operator="+", left=left, right=right):
            return _is_tally(model, left) and _is_tally(model, right)
        case _:
            return is_quantity(value)


def _far_off_meaning(wording: Wording, name: str) -> m.Expr | None:
    """What a short condition means, if the book does not explain it until a later chapter."""
    home = wording.outline.layout.homes.get(name)
    if not home or home in wording.outline.layout.winning or wording.words.get(name, "text"):
        return None
    told = wording.outline.as_told(name)
    formula = told.formula if isinstance(told, m.Definition) and not wording.is_invalid(told) else None
    parts = formula.parts if isinstance(formula, m.Logic) else (formula,)
    return None if parts[2:] or any(isinstance(one, m.Logic | m.Cases) for one in parts) else formula


def verdict(wording: Wording) -> list[str]:
    """The sentences that say who wins."""
    model, say = wording.model, wording.words.say
    written, team = in_the_rules(model), ".team" if model.flow.team else ""
    found = [say(f"book.outright.{p.spelling(one)}{team}") for one in p.OUTRIGHT if one in written]
    if not is_won_only_outright(model):
        return [*found, *([say("book.outright.otherwise")] if p.WIN in written else []), *_ranking(wording)]
    found += [say("book.outright.others")] if p.LOSE_GAME in written and model.nouns.max_players > 1 else []
    found += [say("book.team", team=wording.speaker.name(model.flow.team.signature))] if model.flow.team else []
    is_drawn = any(_ends(one) and one.call.signature not in p.OUTRIGHT for one in m.walk(q.all_rules(model)))
    return found + ([say("book.outright.draw")] if is_drawn else [])


def _ranking(wording: Wording) -> list[str]:
    model, speaker, say = wording.model, wording.speaker, wording.words.say
    flow, nouns = model.flow, model.nouns
    hooked = named_in(q.all_rules(model), m.Pattern) + named_in((*model.rules, *model.abilities.values()), m.Mention)
    # An unwritten rule, or a card that has only text, may well be a game-end effect.
    unwritten = any(rule.unwritten for rule in model.rules) or any(one.text for one in nouns.designs)
    scores = [
        _tie_break(wording, score.signature.name, high)
        if score.signature.name in wording.outline.tie_breaks
        else {"score": speaker.measure_name(score.signature), "most": say(_degree(model, score, is_highest=high))}
        for high, score in (flow.score if flow.ranked else ())
    ]
    final = "book.final_score" if p.END_GAME.name in hooked or unwritten else "book.final_score.plain"
    found = [say(final, **scores[0])] if scores else []
    eliminates = p.ELIMINATE in in_the_rules(model)
    if flow.eligible:
        test, name = replace(flow.eligible, subject=m.You(nouns.actor)), flow.eligible.signature.name
        with speaker.using(polite=True):
            fact = speaker.fact(
                (flow.ranked and name not in hooked and _far_off_meaning(wording, name)) or test, "plain"
            )
        found.append(say("book.eligible" if flow.ranked else "book.unranked", fact=fact))
    if eliminates and (flow.ranked or flow.eligible):
        found.append(say("book.not_eliminated.team" if flow.team else "book.not_eliminated"))
    elif eliminates:
        found.append(say("book.survivors"))
    if scores[1:]:
        found.append(say("book.ties", scores=say("book.ties.then").join(say("book.ties.one", **s) for s in scores[1:])))
    if nouns.max_players > 1 and (flow.ranked or not (flow.eligible or eliminates)):
        found.append(say("book.draw" if len(flow.score) > 1 else "book.draw_outright"))
    found += [say("book.team", team=speaker.name(flow.team.signature))] if flow.team else []
    return found + ([say("book.declared_draw")] if p.END_IN_DRAW in in_the_rules(model) else [])

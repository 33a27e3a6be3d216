"""Tells a worked example from its run, as a short story for the rulebook."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import TYPE_CHECKING

from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model import primitives as p
from ...compiler.model.kinds import Signature
from ...compiler.model.nouns import Design, Thing
from ...compiler.prose.document import Line, Rulebook
from ...compiler.prose.plan.idioms import in_figures, literal
from ...compiler.prose.plan.speaker import Verbatim, verbatim
from ...compiler.prose.rulebook.chapters import rulebook
from ...compiler.prose.rulebook.story_names import story_names
from ...compiler.prose.wording import Wording
from ...dsl.frozen import frozen_value
from ...runtime.match.events import Event
from ...runtime.match.machine import Machine
from ...runtime.match.things import Card, Piece
from .log import MAX_NAMED_CARDS, Log
from .names import Namer
from .story_namer import StoryNamer
from .workings import Workings

if TYPE_CHECKING:  # a rulebook with no examples needs no engine
    from ...runtime.examples.printed_runs import ExampleRun

MAX_CLAUSES = 3  # in a sentence
MAX_PASSAGES = 7  # in a paragraph
_GOODS = {p.GAIN.name: 1, p.PAY.name: -1, p.LOSE.name: -1}  # with the sign of each


def rulebook_with_examples(wording: Wording, example_runs: Mapping[str, ExampleRun]) -> Rulebook:
    """An example that has no run among these is left out."""

    def narrate(example: m.Example) -> tuple[Line, ...] | None:
        showing = example_runs.get(example.name)
        return showing and narrated(wording, showing.machine, wording.words.get(example.name, "under"))

    return rulebook(wording, narrate)


def narrated(wording: Wording, machine: Machine, topic: str = "") -> tuple[Line, ...]:
    """A line for each paragraph. The `topic` is the entry that it is printed under, which the story need not name."""
    played: list[Event] = []
    arranging = 0
    for event in machine.events(0):
        arranging += {"arranging": 1, "arranged": -1}.get(event.site.kind, 0)
        if not arranging:
            played.append(event)
    namer = StoryNamer(wording, topic)
    with namer.speaker.using(polite=True, topic=None, told_as=story_names(wording)):
        passages = namer.once(_Story(namer, topic).passages(played))
    paragraphs = -(-len(passages) // MAX_PASSAGES)
    cuts = [len(passages) * at // paragraphs for at in range(paragraphs + 1)] if passages else []
    return tuple(Line(namer.speaker.space.join(passages[a:b])) for a, b in pairwise(cuts))


@frozen_value
class _Deed:
    """What someone did, not yet in words, so that it can share a sentence."""

    step: m.Do | m.Assign
    by_nobody: bool
    event: Event
    remark: str = ""  # goes in brackets at the end of the sentence
    is_list: bool = False  # it has several objects, and another "and" after them would confuse

    @property
    def setting(self) -> object:
        """Deeds can share a sentence if they share this."""
        return self.by_nobody or self.event.actor, self.event.cause


@frozen_value
class _Figure:
    """What a value comes to for one player, so that it can be set beside the others'."""

    name: str
    actor: str
    number: int
    value: str
    remark: str


_Beat = _Deed | _Figure | str


class _Story(Log):
    """Has the log's way of turning an event into a step, and leaves out what only keeps the books."""

    def __init__(self, namer: Namer, topic: str) -> None:
        super().__init__(namer)
        self.topic, self.label, self.workings = topic, namer.label, Workings(namer)
        self.caught: list[tuple[m.Do | m.Assign, bool]] = []
        self.accounts: dict[tuple[Thing, str], list[int]] = {}  # what each had at first, and then the changes

    def _reported(self, step: m.Do | m.Assign, *, by_nobody: bool) -> str:
        self.caught = [(step, by_nobody)]
        return ""

    def passages(self, events: Sequence[Event]) -> list[str]:
        """Sentences that go on about one actor stay together, so that no paragraph starts in the middle of them."""
        found: list[str] = []
        before: list[_Deed] = []  # of the sentence before
        for deeds in _in_sentences(_merged(self.namer, self.compared(self.beats(events)))):
            if isinstance(deeds, str):
                before = []
                found.append(deeds)
                continue
            goes_on = bool(before) and before[0].setting == deeds[0].setting
            self.speaker.topic = self.speaker.topic if goes_on else None
            if is_echo := not goes_on and _are_alike(before, deeds):
                text = self.label("story-same", actor=self.namer.name(deeds[0].event.actor))
            else:
                text = self.sentence(self.lead(deeds[0], before[0] if before else None), deeds)
            found.append((found.pop() + self.speaker.space if goes_on or is_echo else "") + text)
            before = deeds
        return [*found, *self.balances()]

    def compared(self, beats: Iterator[_Beat]) -> Iterator[_Deed | str]:
        """What one value comes to for several players is said in one sentence."""
        for _, alike in groupby(beats, lambda beat: beat.name if isinstance(beat, _Figure) else object()):
            match [*alike]:
                case [_Deed() | str() as other]:
                    yield other
                case [_Figure() as one]:
                    text = self.label("story-is", actor=one.actor, name=one.name, value=one.value)
                    yield self.with_remark(text, one.remark)
                case several:
                    figures = [one for one in several if isinstance(one, _Figure)]
                    values = ((one.actor, self.namer.with_detail(one.value, one.remark)) for one in figures)
                    parts = [self.label("story-figure", actor=actor, value=value) for actor, value in values]
                    key = "story-figures-level" if len({one.number for one in figures}) == 1 else "story-figures"
                    yield self.speaker.finished(self.label(key, name=figures[0].name, figures=self.listed(parts)))

    def lead(self, deed: _Deed, before: _Deed | None) -> str:
        """Names the card or rule that steps in."""
        cause = None if before and before.event.cause is deed.event.cause else deed.event.cause
        if isinstance(cause, Design):
            return self.label("story-card", name=self.namer.name(cause))
        if isinstance(cause, m.Rule) and cause.name != self.topic:
            return self.label("story-rule", name=self.reference(cause.name))
        return ""

    def reference(self, name: str) -> str:
        return self.speaker.section(name, self.speaker.words.need(name))

    def sentence(self, lead: str, deeds: Sequence[_Deed]) -> str:
        speaker = self.speaker
        with speaker.using():
            steps = [_as_own(deed) for deed in deeds]
            steps[1:] = [_with_pronoun(one, last, self.label("story-it")) for last, one in pairwise(steps)]
            clauses = [speaker.clause(step) for step in steps]
            if deeds[0].by_nobody:
                clauses, speaker.topic = [speaker.by_nobody(one) for one in clauses], None
            return self.with_remark(speaker.sentence(lead, clauses, "report"), deeds[-1].remark)

    def with_remark(self, sentence: str, remark: str) -> str:
        return self.label("story-remark", sentence=sentence[:-1], remark=remark) if remark else sentence

    def beats(self, events: Sequence[Event]) -> Iterator[_Beat]:
        before: Event | None = None  # the last that was told
        for are_rolls, runs in groupby(self._runs(events), lambda run: run[0].site.kind == "rolled"):
            if are_rolls:
                rolled = [event for (event,) in runs]
                self.workings.told |= {one.id for event in rolled if isinstance(one := event.arguments[0], Thing)}
                rolls = [
                    self.label("story-roll", actor=self.namer.name(e.actor), number=self.namer.name(e.arguments[1]))
                    for e in rolled
                ]
                yield self.label("story-rolls", rolls=self.listed(rolls))
                continue
            for run in runs:
                event = run[0]
                if event.site.kind == "term":
                    self.workings.add(event)
                    continue
                if (beat := self.beat(event, run, is_first=not before)) and not _restates(event, before):
                    yield beat
                is_scene = not before and event.site.kind == "set" and isinstance(beat, str)
                before = event if beat and not is_scene else before
                if event.site.kind not in (*_GOODS, "modified"):
                    self.workings.known.clear()

    def _runs(self, events: Sequence[Event]) -> Iterator[list[Event]]:
        """A few cards that are known are told one by one, and then joined like any other objects."""
        for run in super()._runs(events):
            cards = [one.arguments[0] for one in run if one.site.kind == "do" and one.arguments]
            are_known = cards and all(isinstance(card, Card) and card.design for card in cards)
            is_few = are_known and len(run) <= MAX_NAMED_CARDS and not self._is_gathering(run)
            yield from ([one] for one in run) if is_few else [run]

    def listed(self, items: list[str]) -> str:
        return str(self.speaker.all_of(items)) if self.speaker.space else self.namer.comma.join(items)

    def beat(self, event: Event, run: list[Event], *, is_first: bool) -> _Beat:
        namer, kind, about, arguments = self.namer, event.site.kind, event.site.about, event.arguments
        actor = namer.name(event.actor)
        match kind, about, arguments:
            case "announce", m.Call(signature=signature), (int(number),) if signature.personal:
                reason = self.workings.reason(self.workings.take(number), named=False)
                is_sum = self.label("sum-equals", terms="", value=in_figures(number)).strip() in reason
                self.workings.told.add(signature.name)
                value, remark = (reason, "") if is_sum else (in_figures(number), reason)
                return _Figure(self.speaker.name(signature), actor, number, value, remark)
            case "set", Signature() as state, (Thing() as value,) if is_first and self.sets_the_scene(state, value):
                text = self.label("story-scene", name=self.speaker.name(state), value=namer.name(value))
                return self.speaker.finished(text)
            case "modified", (Design() as card, m.Modifier(pattern=pattern)), (int(old), int(new)):
                signature = namer.nouns.resources[pattern.resource].signature if pattern.resource else pattern.signature
                name = self.speaker.noun(k.CARD, plural=True) if signature is p.DRAW else self.speaker.name(signature)
                return self.label(
                    "story-changed", card=namer.name(card), name=name, old=in_figures(old), new=in_figures(new)
                )
            case ("set", _, (*_, None)) | ("given away" | "picked", _, _):
                return ""
            case _:
                text = self._text(event, run)
        if self.caught:
            return _Deed(*self.caught.pop(), event, self.remark(event, run))
        if kind == "do" and isinstance(about, Signature) and about.origin == "defined" and text:
            is_frame = is_first or about.name in (self.model.flow.round, *self.phases)
            if about.name == self.model.flow.turn and about.personal:
                return "" if is_first else self.label("story-turn", player=actor)
            return "" if is_frame else self.label("story-next", name=self.reference(about.name))
        return text

    def sets_the_scene(self, state: Signature, value: Thing) -> bool:
        """Whether it says where things happen."""
        is_place = value.kind.within(k.PLACE) or value.kind.within(k.TILE)
        return is_place and not state.personal and not self.namer.is_quiet(state.name)

    def remark(self, event: Event, run: list[Event]) -> str:
        """What the dice show, or how an amount was worked out."""
        kind, about, arguments = event.site.kind, event.site.about, event.arguments
        if kind == "dice" and about is not p.SET_DIE:
            return self.namer.faces_of(one.arguments[0] for one in run)
        match about, arguments:
            case str(resource), (int(amount), int(total)) if kind in _GOODS:
                change = amount * _GOODS[kind]
                account = self.accounts.get((event.actor, resource), [])
                is_unbroken = account and sum(account) + change == total
                self.accounts[event.actor, resource] = [*(account if is_unbroken else [total - change]), change]
                return self.workings.reason(self.workings.take(amount, resource))
            case Signature() as signature, (Card(), *_) if kind == "do" and (origin := self.origin(event, signature)):
                return origin
            case Signature(name=name), _:
                if kind == "set":
                    self.accounts.pop((event.actor, name), None)
                terms = (self.workings.take(one) for one in arguments if type(one) is int)
                return self.namer.comma.join(filter(None, map(self.workings.reason, terms)))
            case _:
                return ""

    def balances(self) -> Iterator[str]:
        """Where a stock neither began nor ended at 0, the story has not yet said what it comes to."""
        for (actor, resource), (first, *changes) in self.accounts.items():
            if first and (total := first + sum(changes)):
                signed = (self.label("sum-plus" if one > 0 else "sum-minus") + in_figures(abs(one)) for one in changes)
                text = self.label("sum-equals", terms=in_figures(first) + "".join(signed), value=in_figures(total))
                name = self.speaker.measure_name(self.namer.nouns.resources[resource].signature)
                yield self.label("story-balance", actor=self.namer.name(actor), name=name, sum=text)


def _as_own(deed: _Deed) -> m.Do | m.Assign:
    """Whoever takes back their own piece is not called its owner."""
    step, event = deed.step, deed.event
    if not isinstance(step, m.Do) or step.call.signature is not p.RETURN or deed.by_nobody or deed.is_list:
        return step
    if isinstance(piece := event.arguments[0], Piece) and piece.owner is event.actor:
        return replace(step, call=replace(step.call, signature=replace(p.RETURN, name="return.own")))
    return step


def _object_of(step: m.Do | m.Assign) -> m.Expr | None:
    return next(iter(step.call.arguments), None) if isinstance(step, m.Do) else None


def _with_pronoun(step: m.Do | m.Assign, last: m.Do | m.Assign, pronoun: str) -> m.Do | m.Assign:
    """What the clause before was done to is not named again."""
    if isinstance(step, m.Do) and isinstance(thing := _object_of(step), Verbatim) and thing == _object_of(last):
        return replace(step, call=replace(step.call, arguments=(verbatim(pronoun), *step.call.arguments[1:])))
    return step


def _are_alike(first: Sequence[_Deed], second: Sequence[_Deed]) -> bool:
    """Whether two players do the very same, each for themselves."""

    def gist(deed: _Deed) -> object:
        if not isinstance(step := _as_own(deed), m.Do) or deed.by_nobody:
            return object()
        return step.call.signature.name, step.call.arguments, deed.remark, deed.event.cause

    return [*map(gist, first)] == [*map(gist, second)]


def _in_sentences(beats: Iterator[_Deed | str]) -> Iterator[list[_Deed] | str]:
    deeds: list[_Deed] = []
    for beat in (*beats, ""):
        if deeds and (isinstance(beat, str) or not _goes_on(deeds, beat)):
            yield deeds
            deeds = []
        if isinstance(beat, _Deed):
            deeds.append(beat)
        elif beat:
            yield beat


def _goes_on(deeds: Sequence[_Deed], deed: _Deed) -> bool:
    """Whether it belongs in their sentence. An action opens one, and what comes after that action opens the next."""
    last, about = deeds[-1], deed.event.site.about
    is_full = len(deeds) == MAX_CLAUSES or last.remark or last.is_list
    is_new = len(deeds) > 1 and isinstance(about, Signature) and about.origin == "defined"
    return deed.setting == last.setting and not (is_full or is_new or deed.event.depth < last.event.depth)


def _restates(event: Event, before: Event | None) -> bool:
    """Whether it is the first thing that an action does, and only moves what that has just named."""
    if not before or not isinstance(about := before.site.about, Signature) or about.origin != "defined":
        return False
    is_basic = isinstance(event.site.about, Signature) and event.site.about.origin != "defined"
    named = [
        one.design if isinstance(one, Card) else one
        for one in before.arguments
        if isinstance(one, Card | Thing | Piece)
    ]
    things = [one.design if isinstance(one, Card) else one for one in event.arguments]
    is_same = event.depth > before.depth and event.actor is before.actor and event.cause is before.cause
    return is_basic and is_same and event.site.kind != "set" and any(one in named for one in things if one)


def _merged(namer: Namer, beats: Iterator[_Deed | str]) -> Iterator[_Deed | str]:
    """The same thing done with one object after another is said once, with all of them."""
    for _, alike in groupby(beats, _likeness):
        first, *others = alike
        if not others:
            yield first
            continue
        assert isinstance(first, _Deed) and isinstance(first.step, m.Do)
        deeds = [one for one in (first, *others) if isinstance(one, _Deed)]
        objects = [one.step.call.arguments[0] for one in deeds if isinstance(one.step, m.Do)]
        amounts: Counter[str] = Counter()
        for resource, amount in (item for one in objects if isinstance(one, m.Goods) for item in one.items):
            amounts[resource] += literal(amount) or 0
        items = tuple((resource, m.Constant(k.NUMBER, amount)) for resource, amount in amounts.items())
        names = [one.text for one in objects if isinstance(one, Verbatim)]
        together = m.Goods(items) if items else verbatim(_pieces(namer, deeds) or namer.speaker.all_of(names))
        call = replace(first.step.call, arguments=(together, *first.step.call.arguments[1:]))
        yield replace(first, step=replace(first.step, call=call), is_list=True)


def _pieces(namer: Namer, deeds: Sequence[_Deed]) -> str:
    """One player's pieces, with each kind and each place named once: "P2's discs on c4 and c5"."""
    events, speaker = [one.event for one in deeds], namer.speaker
    if not all(one.site.kind in ("moved", "turned over") and one.site.about is not p.PUT for one in events):
        return ""
    pieces = [piece for one in events if isinstance(piece := one.arguments[0], Piece)]
    kinds, places = Counter(one.kind for one in pieces), dict.fromkeys(one.arguments[1] for one in events)
    if len({one.owner for one in pieces}) != 1 or not all(places) or (len(kinds) > 1 and len(places) > 1):
        return ""
    nouns = []
    for kind, count in kinds.items():
        noun = speaker.noun(kind, plural=count > 1)
        is_counted = count > 1 and count != len(places)
        nouns.append(namer.label("dice", count=speaker.counted(count, kind), dice=noun) if is_counted else noun)
    owner = pieces[0].owner
    things = str(speaker.all_of(nouns))
    things = namer.owned(owner, things, events[0].actor) if owner else things
    return namer.label("located", place=str(speaker.all_of([*map(namer.name, places)])), thing=things)


def _likeness(beat: _Deed | str) -> object:
    if isinstance(beat, _Deed) and isinstance(beat.step, m.Do) and not beat.remark:
        call = beat.step.call
        if call.arguments and isinstance(call.arguments[0], m.Goods | Verbatim):
            return beat.setting, call.signature, call.arguments[1:]
    return object()

"""Words a match's events as a log, naming the card or the rule that caused each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ...compiler.model import kinds as k
from ...compiler.model import nodes as m
from ...compiler.model import primitives as p
from ...compiler.model.analysis.lasting_effects import LastingEffect
from ...compiler.model.kinds import Signature
from ...compiler.model.nouns import Design, Thing
from ...compiler.prose.plan.idioms import in_figures
from ...compiler.prose.plan.inlining import is_empty
from ...compiler.prose.plan.speaker import verbatim
from ...runtime.match.events import Event
from ...runtime.match.things import Card, Die, Known, Piece, Pile, Untold
from ...runtime.saves.stable_names import step_at
from .lasting import effect_text, source_name
from .names import Namer

MAX_NAMED_CARDS = 6  # when more cards than this move together, only their number is given


@dataclass(frozen=True)
class LogEntry:
    text: str
    depth: int = 0
    heading: bool = False


class Log:
    """Words one seat's events. It keeps its place between calls, so they must come in order."""

    def __init__(self, namer: Namer) -> None:
        self.namer, self.speaker, self.model = namer, namer.speaker, namer.wording.model
        self.rounds = 0
        self.phases = namer.wording.phases
        self._phase: LogEntry | None = None
        self._cause: object = None  # the card or rule behind the last entry
        self._open: list[int] = []  # the depth of each action that has a line and is still going on
        self._idle: tuple[Event, int] | None = None  # a turn in which nothing has happened yet, and its entry's depth

    def entries(self, events: Sequence[Event]) -> Iterator[LogEntry]:
        for first, *rest in self._runs(events):
            about = first.site.about
            if self._idle and first.depth <= self._idle[0].depth:
                turn, depth = self._idle
                yield LogEntry(self.namer.label("idle-turn", player=self.namer.name(turn.actor)), depth + 1)
            self._idle = None
            self._open = [depth for depth in self._open if depth < first.depth]
            if isinstance(about, Signature) and about.name == self.model.flow.round:
                self.rounds += 1
                yield LogEntry(self.namer.round(self.rounds), heading=True)
                continue
            with self.speaker.using(polite=False):
                text = self._text(first, [first, *rest])
            if not text:
                continue
            if isinstance(about, Signature) and about.name in self.phases:
                self._phase = LogEntry(text, len(self._open))  # held back until something happens in the phase
                self._open.append(first.depth)
                continue
            if self._phase and self._phase.depth < len(self._open):
                yield self._phase
            self._phase = None
            cause = about[0] if isinstance(about, tuple) else None if first.site.kind == "lapsed" else first.cause
            # A rule's steps follow one another, and it is enough to name it at the first.
            repeated, self._cause = isinstance(cause, m.Rule) and cause is self._cause, cause
            if cause and not repeated:
                text = self.namer.label("caused", text=text, cause=self.namer.name(cause))
            yield LogEntry(text, len(self._open))
            if isinstance(about, Signature) and about.origin == "defined":
                self._idle = (first, len(self._open)) if about.name == self.model.flow.turn and about.personal else None
                self._open.append(first.depth)

    def _runs(self, events: Sequence[Event]) -> Iterator[list[Event]]:
        """Groups the events that get one line, such as cards that are drawn or moved one after another."""
        for _, alike in groupby(events, _run_key):
            run = list(alike)
            if self._is_gathering(run):
                yield run
            else:
                yield from (list(own) for _, own in groupby(run, lambda event: (event.actor, event.is_nobodys)))

    def _is_gathering(self, run: list[Event]) -> bool:
        """Whether several players each put one card, in plain sight, into the same pile."""
        match run[0].site.about, run[0].arguments:
            case p.MOVE_CARD, (_, Pile(zone=zone)) if (
                len({one.actor for one in run if not one.is_nobodys}) == len(run) > 1
            ):
                seen = all(isinstance(card := one.arguments[0], Card) and card.design for one in run)
                return seen and not self.speaker.words.get(zone.signature.name, "set")
            case _:
                return False

    def _gathered(self, run: list[Event]) -> str:
        namer = self.namer
        cards = (namer.with_detail(namer.name(one.arguments[0]), namer.name(one.actor)) for one in run)
        pile = namer.name(run[0].arguments[1])
        return self.speaker.finished(self.speaker.words.say("log.gathered", cards=namer.comma.join(cards), zone=pile))

    def _text(self, event: Event, run: list[Event]) -> str:
        namer, kind, about, arguments = self.namer, event.site.kind, event.site.about, event.arguments
        actor = namer.name(event.actor)
        match kind, about, arguments:
            case p.GAIN.name | p.PAY.name | p.LOSE.name, str(resource), (int(amount), total):
                text = self._sentence(event, p.PRIMITIVES[kind], m.Goods(((resource, m.Constant(k.NUMBER, amount)),)))
                if not isinstance(total, int):
                    return text
                balance = namer.label("now" if kind == p.GAIN.name else "left", total=in_figures(total))
                return namer.with_detail(text, balance)
            case "drew", _, _:
                pile = arguments[1]
                is_usual = isinstance(pile, Pile) and pile.zone.role == "draw" and pile.holder in (None, event.actor)
                source = None if is_usual else self._as_arguments(event, pile)[0]
                text = self._sentence(event, p.DRAW, m.Constant(k.NUMBER, len(run)), source)
                cards = [card for one in run if isinstance(card := one.arguments[0], Card) and card.design]
                if len(cards) > MAX_NAMED_CARDS:  # a whole hand, which is easier to read in order
                    cards.sort(key=lambda card: card.design.face if card.design else 0)
                return namer.with_detail(text, namer.comma.join(map(namer.name, cards)))
            case "picked", _, (chosen,):
                return namer.label("log-picked", actor=actor, chosen=namer.name(chosen))
            case "rolled", _, (_, number):
                return namer.label("rolled", actor=actor, number=namer.name(number))
            case "dice", Signature() as signature, (Die() as die, *_):
                return self._dice(event, signature, die, [one.arguments[0] for one in run])
            case "announce", m.Call(signature=signature), (number,):
                if not signature.personal:
                    return namer.label("log-revealed", name=namer.title(signature), value=number)
                return namer.label("announced", actor=actor, name=self.speaker.name(signature), number=number)
            case "modified", (Design(), m.Modifier(pattern=pattern)), (before, after):
                signature = namer.nouns.resources[pattern.resource].signature if pattern.resource else pattern.signature
                name = self.speaker.noun(k.CARD, plural=True) if signature is p.DRAW else self.speaker.name(signature)
                return namer.label("modified", name=self.speaker.finished(name), before=before, after=after)
            case "flow", str(change), _:
                return namer.label(f"flow-{change}", player=actor, round=self.speaker.words.need("round.name"))
            case "stopped" | "skipped", _, _ if found := step_at(self.model, event.site.span):
                step = namer.step_text(found[1], polite=False)
                return namer.label("log-stopped" if kind == "stopped" else "log-skipped", actor=actor, step=step)
            case "started", LastingEffect(), _:
                kept = [one if isinstance(one, int) else namer.name(one) for one in arguments]
                return effect_text(namer, about, actor, kept)
            case "lapsed", LastingEffect(), _ if source := source_name(namer, about):
                return namer.label("lapsed", owner=actor, source=source)
            case "revealed", m.Call() | m.Ref() as told, (value,):
                return self._revealed(event, told, value)
            case "given away", m.Node(), (int(found),) if isinstance(about, m.Expr):
                return self._given_away(event, about, found)
            case "ending", _, _:
                return namer.label("ending")
            case "moved", Signature() as signature, (Piece() as piece, Thing() | None as source, place):
                moved = Piece(piece.kind, piece.owner, None if signature is p.PUT else source)
                given = self._as_arguments(event, moved, place)
                return self._sentence(event, signature, *given[: len(signature.parameters)])
            case "turned over", Signature() as signature, (Piece() as piece, Thing() | None as place, *owner):
                given = self._as_arguments(event, Piece(piece.kind, piece.owner, place), *owner)
                return self._sentence(event, signature, *given)
            case "set for", Signature() as signature, (holder, value) if not self.namer.is_quiet(signature.name):
                name, owner = self.speaker.name(signature), namer.name(holder)
                text = namer.label("log-set-for", name=name, actor=actor, owner=owner)
                return namer.with_detail(text, "" if isinstance(value, Untold) else namer.name(value))
            case "set", Signature() as signature, (*_, Untold()) if not self.namer.is_quiet(signature.name):
                return namer.label("log-set-in-secret", name=self.speaker.name(signature), actor=actor)
            case "set", Signature() as signature, (*keys, value) if not self.namer.is_quiet(signature.name):
                return self._changed(event, signature, keys, value)
            case "do", Signature() as signature, _:
                return self._action(event, signature, run)
            case _:
                return ""

    def _dice(self, event: Event, signature: Signature, first: Die, run: list[Known]) -> str:
        """One line for the dice that are rolled, kept or shown together. Their order would tell which is which."""
        namer, speaker = self.namer, self.speaker
        noun = speaker.noun(first.kind, plural=len(run) > 1)
        dice = namer.label("dice", count=speaker.counted(len(run), first.kind), dice=noun)
        if first.owner and first.owner is not event.actor:
            dice = namer.label("dice-of", owner=namer.name(first.owner), dice=dice)
        if signature is p.SET_DIE:
            return self._sentence(
                event, signature, verbatim(dice), verbatim(namer.marked(first.face or namer.label("face-unseen")))
            )
        return namer.with_detail(self._sentence(event, signature, verbatim(dice)), namer.faces_of(run))

    def _revealed(self, event: Event, told: m.Call | m.Ref, value: Known) -> str:
        namer, speaker = self.namer, self.speaker
        name = speaker.name(told.signature) if isinstance(told, m.Call) else str(speaker.reference(told.variable))
        if isinstance(told, m.Call) and any(
            kind.within(k.ACTOR) for kind in namer.nouns.states[told.signature.name].per
        ):
            return namer.label("announced", actor=namer.name(event.actor), name=name, number=namer.name(value))
        if isinstance(value, bool) and isinstance(told, m.Ref):
            return namer.label("log-revealed-yes" if value else "log-revealed-no", name=speaker.finished(name))
        return namer.label("log-revealed", name=speaker.finished(name), value=namer.name(value))

    def _given_away(self, event: Event, part: m.Expr, found: int) -> str:
        namer, speaker, you = self.namer, self.speaker, m.Named(event.actor.kind, event.actor)
        part = namer.wording.inliner.spelt_out(m.rewrite(part, lambda node: you if isinstance(node, m.You) else node))
        if part.type == k.FLAG:
            return namer.label("log-given-away", fact=str(speaker.fact(part if found else m.Not(part), "plain")))
        name = str(speaker.value(m.Measure(k.NUMBER, "count", part) if isinstance(part, m.Selection) else part))
        return namer.label("log-revealed", name=speaker.finished(name), value=found)

    def _action(self, event: Event, signature: Signature, run: list[Event]) -> str:
        unspoken = signature.origin == "defined" and signature.name not in self.namer.wording.named
        if unspoken or signature.traits.logged == "never" or self.namer.is_quiet(signature.name):
            return ""
        if signature.name == self.model.flow.turn and signature.personal:
            return self.namer.label("turn", player=self.namer.name(event.actor))
        shared = signature.origin == "defined" and not signature.personal and not signature.parameters
        shared = shared and not is_empty(self.model.definitions[signature.name])
        if signature.name in self.phases or shared:
            return self.namer.title(signature)
        if self._is_gathering(run):
            return self._gathered(run)
        given = self._as_arguments(event, *event.arguments)
        pile = event.arguments[1] if signature is p.MOVE_CARD and not event.is_nobodys else None
        if isinstance(pile, Pile) and pile.holder is event.actor:
            zone, holder = pile.zone.signature, verbatim(self.namer.name(event.actor))
            if self.speaker.words.get(zone.name, "set"):
                # As in a rule, so that the zone's own words for putting a card there are used.
                given[1] = m.Call(k.ZONE, zone, holder, (), event.site.span)
        if len(run) > 1:
            cards = [one.arguments[0] for one in run]
            if len(cards) <= MAX_NAMED_CARDS and all(isinstance(card, Card) and card.design for card in cards):
                given[0] = verbatim(self.namer.comma.join(map(self.namer.name, cards)))
            else:
                given[0] = verbatim(self.namer.label("cards", count=len(run)))
        if signature is p.LOOK_AT:
            return self.namer.with_detail(
                self._sentence(event, signature, given[0]), self.namer.name(event.arguments[1])
            )
        text = self._sentence(event, signature, *given[: len(signature.parameters)])
        return self.namer.with_detail(text, self.origin(event, signature))

    def origin(self, event: Event, signature: Signature) -> str:
        """Whose a card was, if it has come from another player."""
        source = event.arguments[len(signature.parameters) :] if signature.origin == "primitive" else ()
        return self.namer.label("log-from", zone=self.namer.name(source[0])) if source else ""

    def _as_arguments(self, event: Event, *values: Known) -> list[m.Expr]:
        name, doer = self.namer.name, None if event.is_nobodys else event.actor

        def said(one: Known) -> m.Expr:
            if isinstance(one, Thing) and one.kind == k.COUNTER:
                return m.Named(one.kind, one)
            return m.Constant(k.NUMBER, one) if type(one) is int else verbatim(name(one, doer))

        return [*map(said, values)]

    def _sentence(self, event: Event, signature: Signature, *arguments: m.Expr | None) -> str:
        call = m.Call(k.NOTHING, signature, verbatim(self.namer.name(event.actor)), arguments, event.site.span)
        return self._reported(m.Do(event.site.span, call), by_nobody=event.is_nobodys)

    def _reported(self, step: m.Do | m.Assign, *, by_nobody: bool) -> str:
        clause = self.speaker.clause(step)
        return self.speaker.sentence("", [self.speaker.by_nobody(clause) if by_nobody else clause], "report")

    def _changed(self, event: Event, signature: Signature, keys: list[Known], value: Known) -> str:
        actor, span, type = verbatim(self.namer.name(event.actor)), event.site.span, signature.result
        target = m.Call(type, signature, actor, tuple(self._as_arguments(event, *keys)), span)
        if isinstance(value, bool) or value is None:
            new: m.Expr = m.Constant(k.NOTHING if value is None else k.FLAG, int(bool(value)))
        else:
            new = m.Named(value.kind, value) if isinstance(value, Thing) else self._as_arguments(event, value)[0]
        # A title such as "leader" often changes hands in a step that is nobody's, so its new holder is the subject.
        is_title = not keys and not signature.personal and not self.speaker.words.get(signature.name, "set")
        if is_title and isinstance(value, Thing) and value.kind.within(k.ACTOR):
            return self._reported(m.Assign(span, "set", target, new, new), by_nobody=False)
        step = m.Assign(span, "set", target, new, actor)
        return self._reported(step, by_nobody=event.is_nobodys and not signature.personal)


def _run_key(event: Event) -> object:
    about = event.site.about
    moves = event.site.kind == "do" and isinstance(about, Signature) and about.traits.logged == "together"
    if event.site.kind == "dice" and about is not p.SET_DIE and isinstance(die := event.arguments[0], Die):
        return about, event.cause, die.kind, die.owner, event.arguments[1:]
    if moves or event.site.kind == "drew":
        return event.site.kind, about, event.cause, event.arguments[1:]
    return id(event)

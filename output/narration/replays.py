"""Tells how a recorded match fared under edited rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ...compiler.model import nodes as m
from ...compiler.model.analysis.dice import is_die
from ...compiler.model.nouns import Die
from ...dsl.source import Span
from ...runtime.match.things import Card, listed_face
from ...runtime.saves import stable_names
from ...runtime.saves.record import CHOICES, RecordedMatch, count_choices
from ...runtime.saves.replay import Replay, Stop
from ...runtime.saves.save_format import Result, result_of
from .names import Namer
from .prompts import prompt
from .results import won_by


def replay_lines(
    then: Namer, now: Namer, played: RecordedMatch, result: Result | None, replay: Replay
) -> Iterator[str]:
    """What was recorded is named in the old rules' words (`then`), since the new ones may have no word for it."""
    total = count_choices(played.steps)
    if stop := replay.stop:
        yield from _stopped(then, now, played, replay, stop)
    else:
        yield now.label("replay-holds", total=total)
        yield from results_compared(now, result, result_of(replay.record.machine), same=True)
    for old, new in replay.renamed.items():
        if (first := then.name(then.designs.get(old))) != (second := now.name(now.designs.get(new))):
            yield now.label("differs-renamed", old=first, new=second)
    for difference, count in replay.differences.items():
        yield now.label(f"differs-{difference}", count=count)


def results_compared(namer: Namer, then: Result | None, now: Result | None, *, same: bool = False) -> Iterator[str]:
    if then != now:
        yield namer.label("result-differs")
        yield namer.label("result-then", result=_result(namer, then))
        yield namer.label("result-now", result=_result(namer, now))
    elif same and now:
        yield namer.label("result-same")


def _result(namer: Namer, result: Result | None) -> str:
    if result is None or not result.winners:
        return namer.label("unfinished" if result else "result-none")
    seats = {f"p{seat + 1}": namer.seat(seat) for seat in range(namer.nouns.max_players)}
    scores = namer.comma.join(f"{name} {points}" for name, points in zip(seats.values(), result.scores, strict=False))
    winners = namer.comma.join(name for id, name in seats.items() if id in result.winners)
    text = won_by(namer, winners, len(result.winners))
    return namer.with_detail(text, scores) if namer.wording.model.flow.ranked else text


def _stopped(then: Namer, now: Namer, played: RecordedMatch, replay: Replay, stop: Stop) -> Iterator[str]:
    step, before, here = played.steps[stop.step], played.before(stop.step), replay.record.before(stop.taken)
    held = count_choices(before.steps)
    when = (here.machine.read("round"), here.machine.read("turn"))
    round, turn = (step.round, step.turn) if stop.reason == "not-asked" else when
    parts = [now.round(round)] if round and now.wording.has_rounds else []
    if turn and now.wording.model.flow.turn:
        parts.append(now.label("when-turn", turn=turn))
    elif not round:
        parts.append(now.label("when-set-up"))
    if stop.reason != "impossible":
        parts.append(now.label("when-choice", number=held + 1))
    yield now.label("replay-stops", total=count_choices(played.steps), held=held, when=now.comma.join(parts))
    index = played.answers[stop.step].value
    assert isinstance(index, int), "no shuffle stops a replay"
    if stop.reason != "new-choice":
        yield _recorded(then, before, index)
    lost = stop.reason == "not-offered" and not stop.rule and _lost_card(then, now, before, index, here, replay.renamed)
    yield lost or now.label(f"stop-{stop.reason}")
    if stop.rule:
        yield _rule(now, stop.rule)
    elif stop.reason in ("not-offered", "new-choice"):
        asked = prompt(now, here.machine)
        yield now.label("now-asks", asked=asked.heading, text=" ".join(asked.instruction) or asked.question)


def _recorded(namer: Namer, before: RecordedMatch, index: int) -> str:
    machine, about = before.machine, before.site.about
    if before.kind in CHOICES:
        asked = prompt(namer, machine)
        answer = " ".join(asked.options[index].split())
        pick, number = machine.decision().question.pick, machine.numbers()[index]
        if pick and is_die(pick.type) and number in namer.nouns.ranges[pick.selection.kind]:
            answer = namer.name(machine.known(pick.type, number, None))  # as everyone saw it
        return namer.label("recorded", asked=asked.heading, answer=answer)
    if isinstance(about, m.Pick):
        answer = namer.name(machine.known(about.selection.kind, machine.numbers()[index], None))
    else:
        roller = namer.nouns.things[machine.read("asked player")]
        face = str(index + 1)
        if isinstance(about, Die) and about.sorts:
            face = namer.marked(listed_face(namer.nouns, about.shows, about.sorts[0].faces[index]))
        is_secret = isinstance(about, Die) and (about.hidden or len(about.sorts) > 1)  # or its sort is not known here
        answer = namer.label(
            "rolled", actor=namer.name(roller), number=namer.label("face-unseen") if is_secret else face
        )
    return namer.label("recorded-chance", answer=answer)


def _lost_card(
    then: Namer, now: Namer, before: RecordedMatch, index: int, here: RecordedMatch, renamed: Mapping[str, str]
) -> str:
    """Explains a stop by the chosen card being gone or elsewhere, in which case no rule is to blame. Otherwise ""."""
    old, new = before.machine, here.machine
    card = old.decision().choices[index].value
    if not (isinstance(card, Card) and card.design):
        return ""
    design = now.designs.get(renamed.get(card.design.id, card.design.id))
    if design is None:
        return now.label("stop-card-gone", card=then.name(card.design))
    copies = (one for one in now.nouns.ranges[design.deck] if new.read("face", one) == design.face)
    zones = {stable_names.zone(new, new.read("where", one)) for one in copies}
    there = stable_names.zone(old, old.read("where", old.numbers()[index])) in zones
    return "" if there else now.label("stop-card-elsewhere", card=now.name(design))


def _rule(namer: Namer, span: Span) -> str:
    place, text = [span.location], span.typed_line
    if found := stable_names.step_at(namer.wording.model, span):
        home, step = found
        if not isinstance(home, m.Definition):
            place.insert(0, namer.name(home))
        elif home.signature.name in namer.wording.named:
            place.insert(0, namer.title(home.signature))
        text = namer.step_text(step, polite=True)
    return namer.label("refused-by", place=namer.comma.join(place), text=text)

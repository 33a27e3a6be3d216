"""One small decision: gathers the options that can be completed, and asks for one."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext

from ...ir import high_level as h
from ...ir.builder import FRAME, among, differs, equal
from ...ir.layout import EVERYONE, PROMPT_VALUES
from ...ir.program import UNFINISHED, Load, Local, Question, Value
from ...model import kinds as k
from ...model import nodes as m
from ...model import queries as q
from ...secrecy.survey import survey
from ..bots import kept_values, tree
from ..queries import selections, tallies
from ..state import arithmetic, chance, dice, lasting, witnesses
from ..state.containers import audience, bit, controller
from ..state.frame import Frame, routine


def new_entry(f: Frame) -> int:
    return next(f.lowering.entry_numbers)


def probe(f: Frame, entry: int, chooser: Value, *, settles: bool) -> Local:
    result = f.local()
    f.add(h.Probe(result, entry, bit(controller(f, chooser)), f.next_frame(), settles))
    return result


def enter(f: Frame, entry: int) -> None:
    f.add(h.Entry(entry, f.live))


def leave_if_hopeless(f: Frame, actor: Value, *, settles: bool, is_compulsory: bool = False) -> None:
    """Leaves the attempt unless its region can be completed from here.

    With `settles`, the region holds all that is left to try, so a dry run ends with that answer.
    """
    entry = new_entry(f)
    with f.when(equal(probe(f, entry, actor, settles=settles), 0)):
        if f.told:
            f.emit(f.lowering.site("hopeless", f.span), controller(f, actor), f.layout.failed_at)
        if is_compulsory:
            f.report_failure("skipped", f.span, actor)
        f.leave(f.exit)
    enter(f, entry)


def _shown(f: Frame, step: m.Step, pick: m.Pick | None) -> tuple[m.Variable, ...]:
    """What a question may mention: the step's earlier picks, and what it uses from the steps before it."""
    picks, subject = q.picks_of(step), q.subject_of(step)
    made = picks[: picks.index(pick)] if pick in picks else []
    made += [subject] if isinstance(subject, m.Pick) and subject is not pick else []
    bound = {node.variable for node in m.walk(step) if isinstance(node, m.Selection)}
    bound |= {node.variable for node in m.walk(step) if isinstance(node, m.Let)}
    named = dict.fromkeys(node.variable for node in m.walk(step) if isinstance(node, m.Ref))
    outer = [variable for variable in named if variable not in bound and variable in f.values]
    known = (*(one.selection.variable for one in made), *outer)
    return tuple(variable for variable in known if isinstance(variable.type, k.Kind))[:PROMPT_VALUES]


def choose(
    f: Frame,
    step: m.Step,
    pick: m.Pick | None,
    chooser: Value,
    capacity: int,
    gather: Callable[[Callable[[Value], None]], None],
    none: Callable[[], None],
    standing_in: tuple[str, str] | None = None,
    anyway: Callable[[], Value] | None = None,
) -> Local:
    """The chosen option. `gather` offers each candidate, and `none` must leave when none can be completed.

    `anyway` gives whether to ask even if there is only one option.
    """
    if f.arranging:
        return _first(f, step, chooser, gather, none)
    chosen, entry = f.local(0), new_entry(f)
    known = _shown(f, step, pick)
    shown = {variable: f.values[variable] for variable in known}
    site = f.lowering.site("question", step.span, Question(step, pick, known, standing_in))
    with f.scope():
        player, options = f.held(controller(f, chooser)), f.new_list(capacity)
        with f.dry(), f.when(differs(bit(player), f.layout.prober)):
            f.meet_the_unknown()

        def offer(candidate: Value) -> None:
            with f.provided(_is_new(f, pick, options, candidate, player)):
                f.set(chosen, candidate)
                with f.when(probe(f, entry, chooser, settles=True)):
                    if pick and selections.may_overflow(f, pick.selection):
                        f.trap_if(Load(options) >= capacity, "too-many-options", step.span)
                    f.append(options, candidate)
                with f.otherwise():
                    test = [f.layout.failed_test[at] for at in range(f.layout.failed_test.count)]
                    f.emit(f.lowering.site("refused", step.span, site), player, *test, candidate, f.layout.failed_at)

        f.blame(step.span)  # unless a candidate is tried, and breaks a rule further on
        is_by_name = bool(pick) and pick.selection.variable in survey(f.lowering.model).by_name
        watching = witnesses.watching(f) if f.told and witnesses.are_followed(f) else nullcontext()
        with watching as seats:
            with f.using(chooser=bit(player)):
                gather(offer)
            if is_by_name:
                # If no copy in sight will do, the first other one is taken. To ask would tell where they all lie.
                with f.when(equal(Load(options), 0)), f.block() as found:

                    def take(candidate: Value) -> None:
                        offer(candidate)
                        f.leave_if(Load(options), found)

                    gather(take)
        with f.dry():
            none()  # or it would have settled
        with f.real():
            with f.when(equal(Load(options), 0)):
                f.emit(f.lowering.site("no options", step.span), player)
                with f.using(doer=chooser):
                    none()
            f.tell(f.layout.asked_by, f.you)
            with f.using(values=f.values | shown):
                for at, variable in enumerate(known):
                    f.tell(f.layout.prompt[at], kept_values.in_prompt(f, step, variable, player, options))
            if seats is not None:
                f.note(f.layout.scratch("private", 1).cell, 0 if is_by_name else differs(seats, EVERYONE))
            f.set(chosen, Load(options + 1))
            if anyway:
                with f.when(anyway()):
                    f.set(chosen, ask_anyway(f, site, player, options))
            with f.otherwise() if anyway else nullcontext(), f.provided(1 if f.told else Load(options) > 1):
                f.set(chosen, _decide(f, site, player, options))
    enter(f, entry)
    return chosen


def _first(
    f: Frame, step: m.Step, chooser: Value, gather: Callable[[Callable[[Value], None]], None], none: Callable[[], None]
) -> Local:
    """A choice under `given` takes its first option, so the others need not be found and nothing can pause."""
    chosen, entry = f.local(0), new_entry(f)
    with f.block() as found:
        with f.dry(), f.when(differs(bit(f.held(controller(f, chooser))), f.layout.prober)):
            f.settle()

        def offer(candidate: Value) -> None:
            f.set(chosen, candidate)
            f.leave_if(probe(f, entry, chooser, settles=True), found)

        f.blame(step.span)
        gather(offer)
        none()
    enter(f, entry)
    return chosen


def ask_anyway(f: Frame, site: Value, player: Value, options: Value) -> Local:
    """The chosen option. It asks even if there is only one, since not asking would tell the others so."""
    asks_anyway = f.layout.cell("asks anyway")
    f.note(asks_anyway, 1)
    chosen = _decide(f, site, player, options, anyway=True)
    f.note(asks_anyway, 0)
    return chosen


@routine()
def _decide(f: Frame, site: Value, player: Value, options: Value, *, anyway: bool = False) -> None:
    lay, index = f.layout, f.local(0)
    asks = equal(lay.quiet, 0) if anyway else (Load(options) > 1) & equal(lay.quiet, 0)
    with f.provided(asks if f.told else 1), f.block() as answered:
        f.note(lay.decisions, lay.decisions + 1)
        if not f.told:
            f.note(f.bots.work, f.bots.work + lay.steps)
        f.note(lay.steps, 0)
        with f.when(lay.decisions > lay.last_decision):
            f.note(lay.over, UNFINISHED)
            f.add(h.Pause())
        if not f.told:
            with f.when(lay.automatic & bit(player)):
                f.set(index, arithmetic.random_below(f, arithmetic.choice_stream(f), Load(options)))
                f.leave(answered)
        with f.provided(1 if f.told else equal(f.bots.thinker, 0)):
            for cell, value in ((lay.asked, site), (lay.asked_player, player), (lay.options, options)):
                f.note(cell, value)
            f.note(lay.paused_frame, FRAME)
            f.add(h.Pause())
            f.set(index, lay.answer)
        if not f.told:
            with f.when(f.bots.thinker):
                f.set(index, tree.descend(f, site, player, options))
    if f.told and not anyway:
        with f.when(equal(Load(options), 1)):
            chance.submit(f, site, player, options, 0)  # so that a record has the silent choices too
    f.emit(f.lowering.site("chose", f.span), player, site, Load(options + 1 + index), Load(options))
    f.give(Load(options + 1 + index))


def _tells_apart(f: Frame, kind: k.Kind, family: k.Kind) -> bool:
    """Whether the game keeps anything for single things of this kind."""
    nouns = f.nouns
    kept = [one for state in nouns.states.values() for one in (*state.per, k.member_kind(state.signature.result))]
    kept += [zone.per for zone in nouns.zones.values() if zone.per]
    return lasting.keeps_any(f, family) or tallies.tells_apart(f, family) or any(k.overlaps(one, kind) for one in kept)


def lie_in_piles(f: Frame, selection: m.Selection) -> bool:
    """Whether it is cards of a supply, so that one of each pile can stand for the others."""
    return q.supply_of(f.nouns, selection) is not None and not _tells_apart(f, k.CARD, k.CARD)


def all_alike(f: Frame, selection: m.Selection) -> bool:
    """Whether it is one player's pieces of one kind, all spare or all on one place, that the game never tells apart."""
    filters = selection.filters
    placed = any(isinstance(part, m.Within) and k.fits(part.container.type, k.PLACE) for part in filters)
    together = len(filters) == 2 and (placed or q.of_spare_pieces(selection)) and m.Owned in map(type, filters)
    return together and selection.kind.parent == k.PIECE and not _tells_apart(f, selection.kind, k.PIECE)


def _is_new(f: Frame, pick: m.Pick | None, options: Value, candidate: Value, player: Value) -> Value:
    """Things that nothing tells apart are offered once."""
    family = next((one for one in (k.CARD, k.PIECE, k.DICE) if pick and pick.selection.kind.within(one)), None)
    if not pick or family is None or not isinstance(candidate, Local):
        return 1
    if family == k.CARD and all(design.copies < 2 for design in f.nouns.designs):
        return 1
    paired = [state.per for state in f.nouns.states.values() if len(state.per) > 1]
    if any(kind.within(family) for kinds in paired for kind in kinds) or tallies.tells_apart(f, family):
        return 1
    new = f.local(1)  # a dry run keeps no options
    with f.real():
        f.set(new, has_no_twin(f, options, candidate, player, family=family))
    return new


@routine(pure=True)
def has_no_twin(f: Frame, options: Value, thing: Value, player: Value, *, family: k.Kind) -> None:
    lay = f.layout
    if family == k.CARD:
        # Cards in play may have used their abilities differently, and unseen cards must not be compared.
        f.give_if(lay.live[thing] | equal(lay.seen[thing] & bit(player), 0), 1)

    def outline(one: Value) -> Value:
        return dice.look(f, one, player) if family == k.DICE else lay.where[one]

    marks = {k.CARD: (lay.face, lay.face_down, lay.seen), k.PIECE: (lay.supply,)}.get(family, ())
    with f.items(options) as other, f.when(equal(outline(other), outline(thing))), f.block() as unlike:
        if family == k.CARD:
            witnesses.read(f, audience(f, thing), thing)
        for array in marks:
            f.leave_if(differs(array[other], array[thing]), unlike)
        for one in (thing, other) if lasting.keeps_any(f, family) else ():
            f.leave_if(lasting.is_kept(f, one, family=family), unlike)
        for zone in f.nouns.zones.values():
            if zone.per and zone.per.within(family):
                # What lies under a card tells it from its look-alikes.
                kind = f.nouns.ranges[zone.per]
                with f.when(among(thing, kind)):
                    under = (lay.size[one + (zone.numbers.start - kind.start)] for one in (thing, other))
                    f.leave_if(next(under) | next(under), unlike)
        for name, state in f.nouns.states.items():
            if len(state.per) == 1 and state.per[0].within(family):
                kind, array = f.nouns.ranges[state.per[0]], lay.stored(name)
                with f.when(among(thing, kind)):
                    f.leave_if(differs(array[other - kind.start], array[thing - kind.start]), unlike)
            if isinstance(held := state.signature.result, k.Kind) and held.within(family):
                # A thing that some state refers to differs from its look-alikes.
                array = lay.stored(name)
                with f.counting(0, array.count) as at:
                    f.leave_if(equal(array[at], thing) | equal(array[at], other), unlike)
        f.give(0)
    f.give(1)

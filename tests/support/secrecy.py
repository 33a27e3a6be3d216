"""Checks that what a seat sees, is asked, and has its bot think about depends only on what that seat has seen.

A random match is played, and then again from some step with one outcome changed: two cards of a shuffle, a roll, a
random pick or somebody's choice. For as long as a seat is told the same events in both, it must have the same view, be
asked the same questions with the same options, and have a bot that thinks the very same thoughts.
"""

from collections import defaultdict, deque
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from random import Random

from rulewright.compiler.ir.layout import HIDDEN, PUBLIC
from rulewright.compiler.ir.program import FINISHED, Question
from rulewright.compiler.lower.bots import tree
from rulewright.compiler.lower.game import lower
from rulewright.compiler.model import kinds as k
from rulewright.compiler.model import nodes as m
from rulewright.compiler.model import primitives as p
from rulewright.runtime.bots.seats import Bot, Judgement, seat_bots
from rulewright.runtime.engines.engine import Memory
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.match.events import Event, decode
from rulewright.runtime.match.lasting import in_force
from rulewright.runtime.match.machine import Machine, RuleError
from rulewright.runtime.match.option_costs import payments
from rulewright.runtime.match.view import SECRET, view_of
from rulewright.runtime.saves.record import give
from rulewright.runtime.saves.stable_names import homes

BRIEF = Bot("brief", iterations=6)
MOST_COSTS = 4  # options whose costs are worked out, as a prompt does
_DEEDS = ("do", "drew", "moved", "rolled", "dice", "set", "flow", "started", "gain", "pay", "lose")  # kinds of event


@dataclass(frozen=True)
class Leak:
    through: str  # "log", "view", "asking", "question" or "bot"
    seat: int
    changed: str  # the step whose outcome it should not have been able to tell
    noticed: str  # the step at which it could


def leaks(model, seed, *, bots=True, engine=Interpreter, **limits):
    """The leaks that one seed finds in a checked game. To try several seeds, make one `Secrecy`."""
    return Secrecy(model, bots=bots, engine=engine).leaks(seed, **limits)


class Secrecy:
    """Without `bots` the game is lowered only once, and not at all if a `told` engine is given."""

    def __init__(self, model, *, bots=True, engine=Interpreter, told=None):
        self.model, self.told = model, told or engine(lower(model))
        self.untold, self.workspace = None, None
        if bots:
            self.untold, self.workspace = engine(lower(model, told=False, fed=True)).for_another_thread()
        self.compared = 0  # decisions that were compared with a twin's

    def leaks(self, seed, *, players=None, steps=40, twins=6, depth=4):
        """Plays so many `steps`, and follows each of the `twins` for `depth` decisions after its change."""
        random, nouns = Random(seed), self.model.nouns
        players = players or random.randint(nouns.min_players, min(nouns.min_players + 1, nouns.max_players))
        played = [Pause.first(self, players, seed)]
        while played[-1].machine.waiting and len(played) <= steps:
            pause = played[-1]
            played.append(pause.after(pause.drawn() if pause.kind != "choice" else random.randrange(pause.count)))
        open_ = [at for at, pause in enumerate(played[:-1]) if pause.count > 1]
        shuffles = [at for at in open_ if played[at].kind == "shuffle"]
        found = []
        for twin in range(twins if open_ else 0):
            at = random.choice(shuffles if shuffles and twin % 2 == 0 else open_)
            # A change of the deal may show much later, so those twins are compared from a step picked at random.
            start = random.choice([at, random.randrange(at, len(played) - 1)]) if at in shuffles else at
            found += self.leaks_of(played[at:], random, start - at, depth)
        return list(dict.fromkeys(found))

    def leaks_to(self, seat, played, random, start, depth):
        """Of the shuffle that `played` begins with. In the twin, every card that the seat never sees is another."""
        cards, seen = played[0].answer, played[0].machine.program.arrays["seen"]
        memories = [pause.machine.memory for pause in played[1:]]
        unseen = [card for card in cards if not any(one[seen.address(card)] >> seat & 1 for one in memories)]
        random.shuffle(unseen)
        swapped = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
        twin = _twin(played, random, start, depth, swapped) if unseen[1:] else None
        return list(self.compare(played, twin, start, depth, [seat])) if twin else []

    def leaks_of(self, played, random, start, depth):
        """Of the first outcome of `played`. The decisions that are compared begin so many steps after it."""
        return list(self.compare(played, _twin(played, random, start, depth), start, depth))

    def compare(self, real, twin, start, depth, seats=None):
        for seat in seats or range(real[0].machine.players):
            if real[0].is_for(seat) or real[0].is_shuffled_before(seat) or real[0].picks_from_a_pile():
                continue
            if found := self.first_difference(real, twin, seat, real[start].heard, depth):
                yield Leak(found[0], seat, real[0].place, found[1].place)

    def first_difference(self, real, twin, seat, start, depth):
        logs = [pauses[-1].log(seat, real[0].heard) for pauses in (real, twin)]
        agreed = next((at for at, (one, other) in enumerate(zip(*logs, strict=False)) if one[1] != other[1]), None)
        if agreed is not None and _tells_a_kept_value(real, twin, seat, logs, agreed):
            return "log", next(one for one in real if one.heard > logs[0][agreed][0])
        agreed = min(map(len, logs)) if agreed is None else agreed
        own = ([one for one in pauses[1:] if one.is_for(seat) or one is pauses[-1]] for pauses in (real, twin))
        for pair in zip(*own, strict=False):
            first, second = pair
            told = [sum(at < one.heard for at, _ in log) for one, log in zip(pair, logs, strict=True)]
            earlier = pair[told[1] < told[0]]
            if min(told) > agreed or not depth:
                return None
            if _hands_cards_over(logs[0]) and first.view(seat).zones != second.view(seat).zones:
                return None
            if _shows_copies(logs[0]) and first.known_in_hands(seat) != second.known_in_hands(seat):
                return None
            if _shows_copies(logs[0]) and _depths(real, first) != _depths(twin, second):
                return None  # a card that is shown where it lies is seen to lie there
            if _shows_dice(logs[0]) and first.unseen_dice(seat) != second.unseen_dice(seat):
                return None
            if _shows_dice(logs[0]) and any(map(_in_another_order, first.faces(seat), second.faces(seat))):
                return None  # a die that is shown is seen to be a kept one, or not
            if _knows_more(first.view(seat), second.view(seat)) and _taken(real, first) != _taken(twin, second):
                return None  # everyone sees whether the card that a value came from is the one that leaves a pile
            if _picks_cards(real[0].site.about) and _in_another_order(*(one.held(seat) for one in pair)):
                return None  # their holder sees which of two copies was moved or turned
            is_same_hand = sorted(first.held(seat)) == sorted(second.held(seat))
            if is_same_hand and real[0].picks_from_hand(seat) and first.hand(seat) != second.hand(seat):
                return None  # or which of them got the counters
            # A question may tell what was picked and never logged, since the rule that asks it speaks of that.
            # And one that a card asks names that card, and the event that waits for it.
            is_open = first.unlogged(seat, real[0].heard) != second.unlogged(seat, real[0].heard)
            heads = [one.head() for one in pair if one.is_for(seat)]
            is_open |= heads[:1] != heads[-1:]
            if not (first.is_for(seat) and second.is_for(seat) and told[0] == told[1]):
                if is_open or any(one.machine.error or (one.machine.waiting and not one.is_for(seat)) for one in pair):
                    return None
                if told[0] != told[1]:  # it was left out of one match, unless the two simply part here
                    if first.is_for(seat) and second.is_for(seat) and first.key == second.key:
                        if first.answer == second.answer and first.machine.numbers() == second.machine.numbers():
                            continue  # if one match asks it once more, that shows at a later question
                        return None
                    return ("asking", earlier) if earlier.is_for(seat) and agreed > min(told) else None
                if first.is_for(seat) or second.is_for(seat):
                    return "asking", first if first.is_for(seat) else second
                return _view_leak(first, second, seat, real[0].heard) if first.view(seat) != second.view(seat) else None
            if first.question != second.question:
                is_open = is_open or first.on_show(seat) != second.on_show(seat)
                return None if is_open else ("question", first)
            if first.heard >= start:
                self.compared, depth = self.compared + 1, depth - 1
                if first.view(seat) != second.view(seat):
                    return _view_leak(first, second, seat, real[0].heard)
                if self.untold and first.thoughts != second.thoughts:
                    return ("bot", first) if first.yet_to_act() == second.yet_to_act() else None
            if first.answer != second.answer:
                return None
        return None


def _tells_a_kept_value(real, twin, seat, logs, at):
    """Whether the first that a seat hears of the change is a value in a lasting effect, which nobody openly picked."""
    events = [log[at][1] for log in logs]
    if not all(isinstance(one, Event) and one.site.kind == "started" for one in events) or _hands_cards_over(logs[0]):
        return False
    values = [[one for one in event.arguments if isinstance(one, int)] for event in events]
    if (events[0].site, events[0].actor) != (events[1].site, events[1].actor) or values[0] == values[1]:
        return False
    ends = [next(one for one in own if one.heard > log[at][0]) for own, log in zip((real, twin), logs, strict=True)]
    picks = [[one for one in end.unlogged(seat, real[0].heard)[0] if not isinstance(one[0], m.Assign)] for end in ends]
    known = [(own, end.machine.picked_by_chance, end.on_show(seat)) for own, end in zip(picks, ends, strict=True)]
    return known[0] == known[1]


def _view_leak(first, second, seat, since):
    """An option that was sealed is taken in the open. If it draws from an empty pile, only a tally shows that."""
    but_for_tallies = [replace(one.view(seat), happened={}) for one in (first, second)]
    if first.opened(since) != second.opened(since) and but_for_tallies[0] == but_for_tallies[1]:
        return None
    return ("view", first) if first.on_show(seat) == second.on_show(seat) else None


def _twin(real, random, start, depth, swapped=None):
    """The same match with its first outcome changed, and every other outcome as near to the real one as can be."""
    first, swapped = real[0], swapped or {}
    if first.kind == "shuffle":
        if not swapped:  # cards near the top are the likeliest to matter
            one = first.answer[random.randrange(random.choice([1, first.count]))]
            other = random.choice([card for card in first.answer if card != one])
            swapped = {one: other, other: one}
        answer = tuple(swapped.get(card, card) for card in first.answer)
    else:
        answer = random.choice([index for index in range(first.count) if index != first.answer])
    script = defaultdict(deque)
    for pause in real[1:-1]:
        script[pause.key].append(pause)
    twin = [first, first.copy().after(answer)]
    left = depth * first.machine.players
    while twin[-1].machine.waiting and len(twin) < len(real) + depth and left:
        pause = twin[-1]
        left -= pause.kind == "choice" and len(twin) > start
        twin.append(
            pause.after(pause.like(script[pause.key].popleft(), swapped) if script[pause.key] else pause.drawn())
        )
    return twin


@dataclass(frozen=True)
class Thinking:
    """A match in the program that has the bots. Its array is large, so it is played only when a bot must think."""

    start: Machine
    workspace: Memory  # that its engine runs on without copying
    answers: tuple = ()

    def after(self, answer):
        return replace(self, answers=(*self.answers, answer))

    def caught_up(self):
        """The same match, with a `start` of its own that has had all the answers."""
        machine = self.start.copy()
        for answer in self.answers:
            _given(machine, answer)
        return Thinking(machine, self.workspace)

    def played(self):
        """It lasts until the next one is played."""
        machine = copy(self.start)
        machine.memory = self.workspace
        machine.memory[:] = self.start.memory
        for answer in self.answers:
            _given(machine, answer)
        return machine


class Pause:
    """A match that waits at a step or is over, in the program that tells of it and in the one that has the bots."""

    def __init__(self, machine, thinking):
        self.machine, self.thinking, self.answer, self._views = machine, thinking, None, {}
        self.site, self.heard = machine.program.sites[machine.read("asked")], len(machine.raw_events)
        self.key, self.seat = (self.site, machine.read("asked player")), machine.read("asked player") - 1
        self.place = self.site.span.text.partition("\n")[0] or self.site.kind
        self.kind = self.site.kind if machine.waiting else "end"
        self.count = getattr(self.site.about, "sides", 0) or machine.option_count
        if isinstance(self.site.about, Question) and machine.waiting:
            self.kind = "choice" if self.count > 1 or machine.asks_anyway else "silent"

    @classmethod
    def first(cls, secrecy, players, seed):
        machine = Machine(secrecy.model, secrecy.told, players, seed)
        thinking = secrecy.untold and Machine(secrecy.model, secrecy.untold, players, seed)
        if thinking:
            seat_bots(thinking.program, thinking.memory, [BRIEF] * players, Judgement(decisions_a_turn=3))
        return cls(_given(machine, None), thinking and Thinking(_given(thinking, None), secrecy.workspace))

    def copy(self):
        return Pause(self.machine, self.thinking)

    def after(self, answer):
        self.answer, thinking = answer, self.thinking
        if thinking and self.kind != "silent":
            thinking = thinking.after(answer)
        return Pause(_given(self.machine.copy(), answer), thinking)

    def drawn(self):
        if self.kind == "shuffle":
            return tuple(self.machine.numbers())
        return self.count - 1 if self.kind in ("choice", "silent") else self.machine.read("answer")

    def like(self, real, swapped):
        """The answer that is nearest to the one given at a step of the real match."""
        if self.kind == "shuffle":
            then, now = (one.machine.contents(one.seat + 1) for one in (real, self))
            return tuple(now[then.index(card)] for card in real.answer) if len(then) == len(now) else self.drawn()
        if self.kind != "roll":
            wanted, offered = real.machine.numbers()[real.answer], self.machine.numbers()
            wanted = swapped.get(wanted, wanted) if _picks_cards(self.site.about) else wanted
            if wanted in offered:
                return offered.index(wanted)
        return real.answer % self.count

    def is_for(self, seat):
        return self.kind == "choice" and self.seat == seat

    def picks_from_a_pile(self):
        """Everyone sees from where in a face-down pile a card is taken."""
        machine = self.machine
        cards = machine.numbers() if self.kind != "shuffle" and _picks_cards(self.site.about) else ()
        return any(machine.read("visibility", machine.read("where", card)) == HIDDEN for card in cards if card > 0)

    def is_shuffled_before(self, seat):
        return self.kind == "shuffle" and self.machine.read("onlookers", self.seat + 1) >> seat & 1

    def choices(self, since):
        sites = self.machine.program.sites
        for at, raw in enumerate(self.machine.raw_events[since:], since):
            if sites[raw[0]].kind == "chose" and isinstance(question := sites[raw[5]].about, Question):
                yield at, raw[1] - 1, question, raw[6]

    def log(self, seat, since):
        """What a seat is told, and the options that the others take openly, each with its place among the events."""
        machine, nouns = self.machine, self.machine.model.nouns
        raw = enumerate(machine.raw_events[since:], since)
        told = [(at, event) for at, one in raw if (event := decode(one, machine.program, nouns, seat))]
        for at, chooser, question, option in self.choices(since):
            is_open = not question.pick or option == FINISHED
            if chooser != seat and is_open and not getattr(question.step, "sealed", False):
                told.append((at, (question.step, option)))
        return sorted(told, key=lambda one: one[0])

    def unlogged(self, seat, since):
        """The picks that were made, by the others or by chance, with no event of their own."""
        picks = ((chooser, question, option) for _, chooser, question, option in self.choices(since))
        chosen = [
            (question.step, option if _is_open_pick(question) else self.face_in_sight(option))
            for chooser, question, option in picks
            if chooser != seat and question.pick and not getattr(question.step, "sealed", False)
            if _is_open_pick(question) or self.face_in_sight(option)
        ]
        return chosen + self.opened(since), self.machine.picked_by_chance

    def opened(self, since):
        """The options that were sealed, once all have chosen."""
        end, sites = self.heard, self.machine.program.sites
        if getattr(getattr(self.site.about, "step", None), "sealed", False):  # only those before the latest deed
            deeds = (at for at, raw in enumerate(self.machine.raw_events) if sites[raw[0]].kind in _DEEDS)
            end = max(deeds, default=0)
        options = ((one, option) for at, _, one, option in self.choices(since) if not one.pick and at < end)
        return [(one.step, option) for one, option in options if getattr(one.step, "sealed", False)]

    def yet_to_act(self):
        """Those whose sealed choices are still to be carried out. Everyone sees whose is being carried out now."""
        machine = self.thinking.played()
        arrays = (one for name, one in machine.program.arrays.items() if name.startswith("unopened "))
        return [list(machine.memory[one.base : one.base + one.count]) for one in arrays]

    def face_in_sight(self, card):
        """Of a card that lies open on the table, and otherwise 0."""
        read = self.machine.read
        is_open = card > 0 and read("visibility", read("where", card)) == PUBLIC and not read("face down", card)
        return read("face", card) if is_open else 0

    def view(self, seat):
        if seat not in self._views:
            self._views[seat] = view_of(self.machine, seat)
        return self._views[seat]

    def known_in_hands(self, seat):
        zones = self.machine.model.nouns.zones
        hands = (own for name, own in self.view(seat).zones.items() if zones[name].seen == "owner")
        return [sum(card.id is None for card in hand) for own in hands for hand in own.values()]

    def unseen_dice(self, seat):
        return [sum(die.face is None for die in set_) for own in self.view(seat).dice.values() for set_ in own.values()]

    def faces(self, seat):
        sets = (set_ for own in self.view(seat).dice.values() for set_ in own.values())
        return [[str(die.face) for die in set_] for set_ in sets]

    def hand(self, seat):
        zones = self.machine.model.nouns.zones
        hands = (own for name, own in self.view(seat).zones.items() if zones[name].seen == "owner")
        return [card for own in hands for card in own.get(f"p{seat + 1}", ())]

    def held(self, seat):
        return [(str(card.id), card.face_down) for card in self.hand(seat)]

    def picks_from_hand(self, seat):
        machine = self.machine
        cards = machine.numbers() if self.kind != "shuffle" and _picks_cards(self.site.about) else ()
        return any(machine.read("onlookers", machine.read("where", card)) == 1 << seat for card in cards if card > 0)

    def head(self):
        """The ability that asks, the event that waits, and how many copies of the card that asks are at work."""
        machine, decision = self.machine, self.machine.decision()
        arrays = (one for name, one in machine.program.arrays.items() if name.startswith("card busy"))
        face, cards = getattr(decision.cause, "face", 0), machine.model.nouns.ranges[k.CARD]
        copies = [card for card in cards if machine.read("face", card) == face]
        busy = (machine.memory[one.address(card)] for one in arrays for card in copies)
        return decision.cause, decision.pending, sum(busy)

    def on_show(self, seat):
        """What the table shows and the log does not.

        That is which die in sight was changed, which pile a card has left, which of two like things was moved or
        turned, and which card in sight a lasting effect is about.
        """
        view, nouns = self.view(seat), self.machine.model.nouns
        dice, shown = nouns.dice, (own for name, own in view.zones.items() if nouns.zones[name].seen == "everyone")
        cards = [card for own in shown for pile in own.values() for card in pile]
        laid_out = (card for card in cards if not card.face_down)
        piles = (pile for zone in view.zones.values() for pile in zone.values())
        return (
            [own.get(f"p{seat + 1}") if dice[name].hidden else own for name, own in view.dice.items()],
            [(len(pile), sum(card.face_down for card in pile)) for pile in piles],
            [value for cells in view.state.values() for keys, value in cells.items() if "hidden" in keys],
            [(card.id, {name: card.state[name] for name in card.state.keys() & nouns.states}) for card in laid_out],
            [self.machine.read("where", piece) for piece in nouns.ranges[k.PIECE]],
            [card.face_down for card in cards],
            list(self.marked(seat)),
        )

    def marked(self, seat):
        """The cards in a seat's sight that lasting effects are about: where each is mentioned, and its face."""
        read, effects = self.machine.read, in_force(self.machine)
        kept = (pair for effect, _, numbers, *_ in effects for pair in zip(effect.kept, numbers, strict=True))
        for at, card in enumerate(number for one, number in kept if k.fits(one.type, k.CARD)):
            if card > 0 and read("onlookers", read("where", card)) >> seat & 1 and not read("face down", card):
                yield at, read("face", card)

    @cached_property
    def question(self):
        machine, decision = self.machine, self.machine.decision()
        costs = [payments(machine, at) for at in range(min(self.count, MOST_COSTS)) if decision.question.pick]
        return decision, machine.refusals(), costs

    @cached_property
    def thoughts(self):
        """The bot's answer, and what it made of each option."""
        machine = self.thinking.played()
        try:
            found = [machine.call("think")]
        except RuleError as error:
            return error.code
        child = machine.read("tree", tree.CHILD)
        while child:
            found.append([machine.memory[child + cell] for cell in (tree.KEY, tree.VISITS, tree.TOTAL)])
            child = machine.memory[child + tree.SIBLING]
        return found


def _depths(pauses, end):
    """Where in its face-down pile each card lay that was picked there, and that is still there at the end."""
    picks = (one for one in pauses[: pauses.index(end)] if one.picks_from_a_pile())
    cards = ((one.machine, one.machine.numbers()[one.answer]) for one in picks)
    stayed = (
        (then, card) for then, card in cards if card > 0 and then.read("where", card) == end.machine.read("where", card)
    )
    return [then.contents(then.read("where", card)).index(card) for then, card in stayed]


def _taken(pauses, end):
    """From where in the face-down piles cards were taken, up to the end."""
    zones = end.machine.model.nouns.zones.values()
    piles = [pile for zone in zones if zone.seen == "nobody" for pile in zone.numbers]
    return [
        (pile, at)
        for then, now in pairwise(pauses[: pauses.index(end) + 1])
        if then.kind != "shuffle"
        for pile in piles
        for at, card in reversed([*enumerate(then.machine.contents(pile))])
        if now.machine.read("where", card) != pile
    ]


def _knows_more(first, second):
    """Whether one of two views has a secret value that the other lacks, and they differ in nothing else."""
    values = [{(name, keys): one[keys] for name, one in view.state.items() for keys in one} for view in (first, second)]
    pairs = [[own.get(key) for own in values] for key in values[0] | values[1]]
    is_known = [SECRET in pair for pair in pairs if pair[0] != pair[1]]
    return bool(is_known) and all(is_known) and replace(first, state={}) == replace(second, state={})


def _in_another_order(first, second):
    return first != second and sorted(first) == sorted(second)


def _hands_cards_over(log):
    """These show a seat whole zones, with no word of what is in them."""
    events = (event for _, event in log if isinstance(event, Event))
    return any(event.site.about in (p.PASS_ZONE, p.SWAP_ZONES, p.SWAP_WITH, p.ASSIGN) for event in events)


def _shows_copies(log):
    """Whoever is shown a card sees whether it is one that they were shown before. The log has only its name."""
    return any(isinstance(event, Event) and event.site.about in (p.REVEAL, p.LOOK_AT) for _, event in log)


def _shows_dice(log):
    """So it is with a die, of which the log has only the face."""
    return any(isinstance(event, Event) and event.site.about in (p.REVEAL_DIE, p.LOOK_AT_DIE) for _, event in log)


def _is_open_pick(question):
    return not _picks_cards(question) or isinstance(question.step, m.Choose)


def _picks_cards(about):
    pick = about.pick if isinstance(about, Question) else about
    return isinstance(pick, m.Pick) and pick.selection.kind.within(k.CARD)


def _given(machine, answer):
    """A rule error ends the match, and is for other tests to find."""
    site, earlier = machine.program.sites[machine.read("asked")], getattr(machine, "picked_by_chance", ())
    is_unlogged = site.kind == "random" and (
        isinstance(homes(machine.model)[site.span][1], m.Choose) or not _picks_cards(site.about)
    )
    machine.picked_by_chance = (*earlier, answer) if is_unlogged else earlier
    with suppress(RuleError):
        give(machine, answer)
    return machine

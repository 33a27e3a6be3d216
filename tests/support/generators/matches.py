"""Plays generated rules, in matches that are steered towards setting each off."""

import platform
from array import array
from contextlib import contextmanager
from functools import cache
from random import Random

from rulewright.compiler.ir.program import FINISHED
from rulewright.compiler.lower.counters.traces import EFFECTIVE, REACHED
from rulewright.compiler.lower.game import lower
from rulewright.compiler.model import kinds as k
from rulewright.compiler.model import nodes as m
from rulewright.compiler.model import primitives as p
from rulewright.compiler.model import queries as q
from rulewright.compiler.model.uses import named_in
from rulewright.dsl.reachability import reached
from rulewright.output.narration.log import Log
from rulewright.output.narration.names import Namer
from rulewright.output.narration.prompts import prompt
from rulewright.output.narration.refusals import refused
from rulewright.runtime.engines.engine import Trapped
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.examples.runner import all_accounted_for
from support.secrecy import Pause, Secrecy
from wasmtime import _ffi

OPENINGS = 6  # of set-up, up to where the generated cards are dealt
MOST_ACTIONS = 8  # in a match, that the turn offers
MOST_STEPS = 70  # of choice and of chance
_WINCH = 2  # that compiler's number in the C interface. The Python one has no name for it
_TABLE = ("where", "next", "face down", "seen", "winners", "over", "turn", "active", "on spot", "owner", "controller")


class Disagreement(Exception):
    """Between the engines."""


class QuicklyCompiled(Wasm):
    """The same module through wasmtime's baseline compiler, which is ten times as quick. Most of it runs only once."""

    def _config(self):
        config = super()._config()
        config.parallel_compilation = False  # other batches have the other cores
        if platform.machine().lower() in ("x86_64", "amd64"):
            _ffi.wasmtime_config_strategy_set(config.ptr(), _WINCH)
        return config


class BothEngines:
    """The native engine. While it is `comparing`, the reference one makes every call too, and must do the same."""

    def __init__(self, program, reference):
        self.program, self.native, self.reference = program, QuicklyCompiled(program), reference(program)
        self.new_memory, self.compares = self.native.new_memory, False

    @contextmanager
    def comparing(self):
        self.compares = True
        try:
            yield
        finally:
            self.compares = False

    def call(self, name, memory, events, *arguments):
        return (self.compared if self.compares else self.native.call)(name, memory, events, *arguments)

    def compared(self, name, memory, events, *arguments):
        outcomes = []
        for engine, own in ((self.reference, array("q", memory)), (self.native, memory)):
            emitted = []
            try:
                outcomes.append((engine.call(name, own, emitted, *arguments), own, emitted))
            except Trapped:
                outcomes.append((None, own, emitted))
        if outcomes[0] != outcomes[1]:
            raise Disagreement(name)
        events += emitted
        if outcomes[0][0] is None:
            raise Trapped
        return outcomes[0][0]


@contextmanager
def _with_copies(designs):
    """The program leaves room for as many copies as a card has. These have none until blanks take their faces."""
    for design in designs:
        object.__setattr__(design, "copies", 4)
    try:
        yield
    finally:
        for design in designs:
            object.__setattr__(design, "copies", 0)


class Matches:
    """Of one game from `Table.game_with`. Its generated cards go by their numbers."""

    def __init__(self, game, seed, *, bots=False, reference=Interpreter):
        self.model, self.seed, nouns = game.model, seed, game.model.nouns
        self.namers = [Namer(game.wording(language)) for language in game.languages]
        self.designs = [design for design in nouns.designs if not design.copies and not design.starts]
        with _with_copies(self.designs):
            self.engine = BothEngines(lower(self.model, traced=True), reference)
            self.secrecy = Secrecy(self.model, bots=bots, engine=QuicklyCompiled, told=self.engine)
        self.menu = next(node for node in m.walk(self.model.definitions["take_turn"]) if isinstance(node, m.ChooseOne))
        self.led_to = [self.names_in(option) for option in self.menu.options]
        self.opening = cache(self._opening)

    def names_in(self, part):
        """All that it leads to, with the resources that it moves."""
        definitions = self.model.definitions
        names = set(reached(named_in(part), lambda name: named_in(definitions.get(name))))
        nodes = m.walk((part, *map(definitions.get, names)))
        return names | {name for node in nodes if isinstance(node, m.Goods) for name, _ in node.items}

    def _opening(self, number):
        nouns = self.model.nouns
        pause = Pause.first(self.secrecy, min(2 + number % 2, nouns.max_players), self.seed + number)
        while "bone" not in pause.place:
            pause = pause.after(pause.drawn())
        return Pause(pause.machine, pause.thinking and pause.thinking.caught_up())

    def rule(self, at):
        """Its abilities, and its action or value if it is one."""
        effect = self.model.abilities[self.designs[at]]
        own = (name for name in named_in(effect) if name in (f"deed{at}", f"merit{at}"))
        return (*effect, *(self.model.definitions[name] for name in own))

    def aims(self, at):
        """For each thing that the rule waits for, the turn's options that bring it about. Its moment comes first."""
        wanted = []
        for node in m.walk(self.rule(at)):
            if isinstance(node, m.Moment):
                wanted.append({p.USE.name})
            elif isinstance(node, m.Pattern):
                by_means = {p.LEAVE_PLAY: p.DISCARD, p.ENTER_PLAY: p.MOVE_CARD, p.RUN_OUT: p.DRAW}
                wanted.append({by_means.get(node.signature, node.signature).name, node.resource} - {""})
            elif isinstance(node, m.Offer | m.During):
                wanted.append({node.action})
            elif isinstance(node, m.Substitute):
                wanted.append({p.PAY.name})
        return [found for one in wanted if (found := [at for at, led in enumerate(self.led_to) if one <= led])]

    def dealt(self, at, beside, number):
        """The opening, with the blanks made into two copies for the deck and one for each of two camps."""
        opening, first = self.opening(number % OPENINGS), None
        dealt = Pause(opening.machine.copy(), opening.thinking and opening.thinking.caught_up())
        for machine in filter(None, (dealt.machine, dealt.thinking and dealt.thinking.start)):
            first, second, others, own = reversed(machine.contents(self.model.nouns.zones["box"].numbers[0]))
            for card, design in ((first, at), (second, at), (others, beside), (own, at)):
                if design is not None:
                    machine.write("face", self.designs[design].face, card)
        return dealt, first

    def play(self, at, beside, number, *, like=None, lead=None):
        """Every pause of a match, and how many had passed when the rule was set off, if it was.

        Two cards that are played `like` the same one meet the same chance and choices, as long as they play alike.
        The choices depend on when the rule was set off, so the second takes that from its `lead`, the other's match.
        """
        is_twin, like, random = like is not None, at if like is None else like, Random(number)
        pause, copy = self.dealt(at, beside, number)
        rule, aims, played = self.rule(like), self.aims(like), [pause]
        marks, set_off, actions = self.cells(REACHED, self.rule(at)[:1], m.Ability), None, 0
        waits = is_twin or any(isinstance(node, m.Lasting) for node in m.walk(rule))
        last = MOST_ACTIONS
        while pause.machine.waiting and len(played) < MOST_STEPS:
            if pause.kind == "shuffle":
                answer = random.sample(pause.drawn(), pause.count)
                if copy in answer and len(played) < 9 and (getattr(rule[0], "origin", None) or number % 3 == 0):
                    answer.sort(key=lambda card: card != copy)  # so that it is drawn
                answer = tuple(answer)
            elif self.is_menu(pause):
                if (actions := actions + 1) > last:
                    break
                answer = self.action(pause, aims[:1] if set_off is None else aims[1:] or aims, random)
            else:
                answer = self.answer(pause, at, random, is_eager=set_off is None)
            pause = pause.after(answer)
            while is_twin and pause.kind == "silent":  # nobody notices these, so only one twin need have it
                pause = pause.after(0)
            played.append(pause)
            is_set_off = lead[1] == len(played) - 2 if lead else any(pause.machine.memory[cell] for cell in marks)
            if set_off is None and is_set_off:
                set_off, last = len(played) - 2, min(last, actions + (4 if waits else 1))
        return played, set_off

    def action(self, pause, aims, random):
        offered, options = pause.machine.numbers(), random.choice(aims) if aims else ()
        wanted = [at for at, option in enumerate(offered) if option in options]
        if wanted and random.random() < 0.8:
            return random.choice(wanted)
        return random.randrange(max(1, pause.count - 1))  # the last ends the game

    def answer(self, pause, at, random, *, is_eager):
        """A `may` is mostly taken, and the rule's own card or offer is preferred until it has been set off."""
        luck, any_one = random.random(), random.randrange(min(pause.count, 8) if pause.count > 24 else pause.count)
        question = pause.site.about
        if pause.kind != "choice" or luck < 0.25:
            return any_one
        offered = pause.machine.numbers()
        if isinstance(question.step, m.May) and not question.pick and not question.occasion:
            return offered.index(1) if 1 in offered else any_one
        for index, option in enumerate(offered if is_eager else ()):
            is_card = question.pick and question.pick.type.within(k.CARD) and option > 0
            if FINISHED < option < 0 or (is_card and pause.machine.read("face", option) == self.designs[at].face):
                return index
        return any_one

    def cells(self, name, part, kind):
        marks, numbers = self.engine.program.arrays[name], q.numbered_parts(self.model)
        return [marks.address(numbers[node]) for node in m.walk(part) if isinstance(node, kind)]

    def took_effect(self, at, played):
        """Whether a step of it did something, or its modifier changed something."""
        rule = self.rule(at)
        own = rule[-1] if isinstance(rule[-1], m.Definition) and rule[-1].steps else rule
        return any(played[-1].machine.memory[cell] for cell in self.cells(EFFECTIVE, own, m.Located))

    def narrate(self, played, set_off, number):
        """Words the log and the questions that follow the rule, which must not crash."""
        namer = self.namers[number % len(self.namers)]
        questions = [pause for pause in played[(set_off or 0) + 1 :] if pause.kind == "choice"]
        for pause in [one for one in questions if one.site.about.step is not self.menu][:3]:
            prompt(namer, pause.machine)
            refused(namer, pause.machine)
        Log(namer).entries(played[-1].machine.events(number // 2 % 2, played[set_off or 0].heard))

    def loses_nothing(self, played):
        first, last = played[0].machine, played[-1].machine.copy()
        faces = first.program.arrays["face"]
        cells = slice(faces.base, faces.base + faces.count)
        is_same = sorted(first.memory[cells]) == sorted(last.memory[cells])
        last.memory[cells] = self.opening(0).machine.memory[cells]
        return last.error or (is_same and all_accounted_for(last))

    def leaks(self, played, set_off, number):
        """One twin has other cards wherever one seat cannot see. Another has a different roll or choice."""
        random, start = Random(number), set_off or 0
        deal = next(at for at, pause in enumerate(played) if pause.kind == "shuffle")
        seat = random.choice([0, 0, *range(played[0].machine.players)])
        found = self.secrecy.leaks_to(seat, played[deal:], random, max(0, start - deal), 2)
        others = [at for at, one in enumerate(played[:-1]) if one.count > 1 and at != deal and not self.is_menu(one)]
        later = [at for at in others if at >= start][:4]
        at = random.choice(later if later and random.random() < 0.75 else others)
        return found + self.secrecy.leaks_of(played[at:], random, max(0, start - at), 2)

    def is_menu(self, pause):
        return getattr(pause.site.about, "step", None) is self.menu


def table_at(pause, twin):
    """All that a player could tell two matches apart by, but for what the card of each `twin` is called."""
    machine, nouns = pause.machine, pause.machine.model.nouns
    if machine.error:
        return machine.error.code
    arrays = machine.program.arrays.items()
    kept = ((name, one) for name, one in arrays if name in _TABLE or name.startswith(("stored ", "dice ")))
    table = {name: machine.memory[one.base : one.base + one.count] for name, one in kept}
    for name in (f"stored {name}" for name, one in nouns.states.items() if one.signature.result == k.CARD_NAME):
        table[name] = ["its own" if one and nouns.design_named(one) is twin else one for one in table[name]]
    asked = (pause.seat, pause.count) if machine.waiting else None
    return asked, table

"""What must be true of any rule, tried on a batch of generated ones.

Each rule is a card, or an action that a card takes. A batch is one game, in whose matches three of its cards are dealt.
"""

import json
import traceback
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from textwrap import indent

from rulewright.compiler.model.fingerprint import fingerprint
from rulewright.compiler.printer.printer import Printer
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.output.narration.log import Log
from rulewright.output.narration.names import Namer
from rulewright.output.narration.prompts import prompt
from rulewright.output.narration.refusals import refused
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.engines.wasm import Wasm
from rulewright.runtime.examples.runner import all_accounted_for
from rulewright.runtime.match.machine import Machine, RuleError
from support.generators import effects
from support.round_trip import structure
from support.secrecy import Secrecy

BATCH = 30
NEIGHBOURS = 5  # that are worded for each rule, to find another with the same text
DECISIONS, TWIN_MATCHES = 10, 6
WITH_BOTS = 4  # in one batch of so many, the bots' thoughts are compared too, which takes twice as long


@dataclass(frozen=True)
class Sample:
    seed: int
    source: str
    is_action: bool = False
    twin_of: "Sample | None" = None  # another rule that has the same text


@dataclass(frozen=True)
class Breach:
    property: str
    sample: Sample
    detail: str = ""

    def __str__(self):
        sources = [one.source for one in (self.sample.twin_of, self.sample) if one]
        return "\n".join(
            [f"{self.property}, seed {self.sample.seed}: {self.detail}", *(indent(one, "  | ") for one in sources)]
        )


@dataclass
class Outcome:
    counts: Counter = field(default_factory=Counter)
    breaches: list = field(default_factory=list)


def try_seeds(seeds):
    """One rule for each seed."""
    outcome, samples = Outcome(), []
    for seed in seeds:
        samples += _samples(seed, outcome)
    _try_batch(samples, outcome)
    return outcome


def _samples(seed, outcome):
    random, lines = Random(seed), [(0, "")]
    try:
        texts = None
        while not texts:
            lines = effects.effect_lines(random)
            texts = effects.worded(effect := effects.read(source := effects.source_of(lines)))
        is_action = source.startswith("instant:") and "this" not in source and random.random() < 0.4
        sample = Sample(seed, source, is_action)
        printed = Printer(effects.table().model).text(effect)
        if structure(effects.read(printed)) != structure(effect):
            outcome.breaches.append(Breach("reads back", sample, printed))
        twins, meanings = [], {fingerprint(effect)}
        for other in set(effects.neighbours(random, lines, NEIGHBOURS)) - {source}:
            if (found := effects.read(other)) and fingerprint(found) not in meanings:
                meanings.add(fingerprint(found))
                outcome.counts["neighbours"] += 1
                if any(one == two for one, two in zip(texts, effects.worded(found) or "  ", strict=True)):
                    twins.append(Sample(seed, other, is_action and "this" not in other, sample))
    except Exception:
        outcome.breaches.append(Breach("crash", Sample(seed, effects.source_of(lines)), traceback.format_exc(-4)))
        return []
    return [sample, *sorted(twins, key=lambda one: one.source)]


def _game_of(samples):
    files = {path.relative_to(effects.TABLE).as_posix(): path.read_text("utf-8") for path in effects.TABLE.rglob("*.*")}
    files["samples.yaml"] = files["rules/samples.rules"] = ""
    for at, sample in enumerate([*samples, *[Sample(0, "")] * 2]):
        effect = f"instant: deed{at}" if sample.is_action else sample.source
        files["samples.yaml"] += f"- {{id: s{at}, name: S{at}, effect: {json.dumps(effect)}}}\n".replace(
            ', effect: ""', ""
        )
        if sample.is_action:
            files["rules/samples.rules"] += sample.source.replace("instant:", f"action deed{at}:", 1) + "\n"
            files["words/en.yaml"] += f"  deed{at}: Deed {_letters(at)}\n"
            files["words/ja.yaml"] += f"  deed{at}: 行動{_letters(at)}\n"
    return LoadedGame(Edition(Kept(files)))


def _letters(number):
    return "".join("ABCDEFGHJK"[int(digit)] for digit in str(number))


def _try_batch(samples, outcome):
    """A rule that only a whole game's check refuses is left out, and one that crashes is found by halving."""
    if not samples:
        return None
    try:
        game = _game_of(samples)
        if game.is_sound:
            game.check_words(game.languages)
        blamed = {one.subject.id for one in game.report.errors if one.subject}
        kept = [one for at, one in enumerate(samples) if not {f"s{at}", f"deed{at}"} & blamed]
        if len(kept) < len(samples):
            outcome.counts.update(f"refused: {one.code}" for one in game.report.errors)
            return _try_batch([one for one in kept if one.twin_of is None or one.twin_of in kept], outcome)
        game.require_no_errors()
        trial = _Trial(game, samples)
    except Exception as error:
        families = list(dict.fromkeys(one.seed for one in samples))
        if len(families) > 1:
            for half in (families[::2], families[1::2]):
                _try_batch([one for one in samples if one.seed in half], outcome)
        elif type(error).__name__ == "Faulty":
            outcome.counts.update(f"refused: {one.code}" for one in game.report.errors)
        else:
            outcome.breaches.append(Breach("crash", samples[0], traceback.format_exc(-4)))
        return None
    for at, sample in enumerate(samples):
        try:
            checks = [trial.plays_alike] if sample.twin_of else [trial.engines_agree, trial.keeps_secrets]
            outcome.breaches += [Breach(name, sample, detail) for check in checks for name, detail in check(at)]
        except Exception:
            outcome.breaches.append(Breach("crash", sample, traceback.format_exc(-4)))
        outcome.counts["twins" if sample.twin_of else "rules"] += 1
    outcome.counts["set off"] += len(trial.set_off)
    return None


class _Dealing:
    """An engine whose matches start with chosen cards on top of the box."""

    def __init__(self, engine, nouns):
        self.program, self.call, self._new = engine.program, engine.call, engine.new_memory
        self.cards = nouns.ranges[nouns.decks[-1].kind]
        self.order = []

    def new_memory(self):
        memory, faces = self._new(), self.program.arrays["face"]
        first = memory[faces.address(self.cards[0])]
        for card, at in zip(reversed(self.cards), self.order, strict=True):
            memory[faces.address(card)] = first + at
        return memory


class _Trial:
    def __init__(self, game, samples):
        self.model, self.samples, self.set_off = game.model, samples, set()
        self.namers = [Namer(game.wording(language)) for language in game.languages]
        nouns, program = game.model.nouns, game.lowered()
        self.reference, self.native = (_Dealing(engine(program), nouns) for engine in (Interpreter, Wasm))
        bots = samples[0].seed // BATCH % WITH_BOTS == 0
        self.secrecy = Secrecy(
            game.model, bots=bots, engine=lambda one: _Dealing(Wasm(one), nouns), told=self.reference
        )

    def deal(self, *first):
        """The first goes into play, the second into a hand, and the third into the deck."""
        order = list(dict.fromkeys([*first, *reversed(range(len(self.samples) + 2))]))
        for engine in filter(None, (self.reference, self.native, self.secrecy.untold)):
            engine.order = order

    def deal_for(self, at, in_hand=False):
        """With only blank cards beside it, so that the blame is easy to lay."""
        in_hand = in_hand or self.samples[at].source.startswith("from your hand")
        self.deal(*([len(self.samples), at] if in_hand else [at]))

    def start(self, engine, seed):
        machine = Machine(self.model, engine, 2 + seed % 2, seed)
        with suppress(RuleError):
            machine.run()
        return machine

    def engines_agree(self, at):
        seed = self.samples[at].seed
        self.deal_for(at)
        random, machines = Random(seed), [self.start(engine, seed) for engine in (self.reference, self.native)]
        first, second = machines
        for step in range(DECISIONS):
            if first.memory != list(second.memory) or first.raw_events != second.raw_events:
                yield "engines agree", f"at decision {step}"
                return
            if not first.waiting:
                break
            if step < 4:
                namer = self.namers[(seed + step) % 2]
                prompt(namer, second)
                refused(namer, second)
            _choose(machines, 0 if step == 0 else random.randrange(first.option_count))
        Log(self.namers[seed % 2]).entries(second.events(0))
        causes = (second.program.sites[cause].about for cause in {raw[2] for raw in second.raw_events})
        self.set_off |= {at for about in causes if isinstance(about, tuple) and getattr(about[0], "id", "") == f"s{at}"}
        if not (first.error or all_accounted_for(first)):
            yield "nothing is lost", ""

    def keeps_secrets(self, at):
        seed = self.samples[at].seed
        self.deal_for(at, seed % 5 == 0)
        for leak in self.secrecy.leaks(seed, steps=20, twins=2, depth=2)[:1]:
            yield "secrets are kept", str(leak)

    def plays_alike(self, at):
        other = self.samples.index(self.samples[at].twin_of)
        for seed in range(TWIN_MATCHES):
            machines, random = [], Random(seed)
            self.deal_for(at, seed == 5)
            order = self.native.order
            for swapped in ({}, {at: other, other: at}):
                self.native.order = [swapped.get(one, one) for one in order]
                machines.append(self.start(self.native, seed))
            for step in range(3 * DECISIONS):
                if _table(machines[0]) != _table(machines[1]):
                    texts = effects.worded(effects.read(self.samples[at].source))
                    yield "one text, one meaning", f"match {seed}, decision {step}\n" + "\n".join(texts)
                    return
                if not machines[0].waiting:
                    break
                _choose(machines, 0 if step == 0 else random.randrange(machines[0].option_count))


def _choose(machines, index):
    for machine in machines:
        with suppress(RuleError):
            machine.choose(index)


def _table(machine):
    """All that a player could tell two matches apart by."""
    if machine.error:
        return machine.error.code
    kept = ("where", "next", "face down", "seen", "winners", "over", "turn", "active", "on spot")
    arrays = (one for name, one in machine.program.arrays.items() if name in kept or name.startswith("stored "))
    asked = (machine.read("asked player"), machine.option_count) if machine.waiting else None
    return asked, [machine.memory[one.base : one.base + one.count] for one in arrays]

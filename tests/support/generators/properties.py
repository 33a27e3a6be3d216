"""What must be true of any rule, tried on a batch of generated ones, which are the cards of one game."""

import traceback
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from textwrap import indent

from rulewright.compiler.model import nodes as m
from rulewright.compiler.model.fingerprint import fingerprint
from rulewright.compiler.mutation.rule_mutants import RuleRewrites
from rulewright.dsl.diagnostic import Fault
from support.generators import tables
from support.generators.effects import Writer, source_of
from support.generators.matches import Disagreement, Matches, table_at
from support.round_trip import structure

BATCH = 100
NEIGHBOURS = 2  # of each of two sorts, that are worded to find another rule with the same text
TRIES, TWIN_MATCHES = 3, 6  # matches to set a rule off in, and to tell twins apart in
WITH_BOTS = 9  # in one batch of so many, the bots' thoughts are compared too


@dataclass(frozen=True)
class Sample:
    seed: int
    source: str
    twin_of: "Sample | None" = None  # another rule that has the same text


@dataclass(frozen=True)
class Breach:
    property: str
    sample: Sample
    detail: str = ""

    def __str__(self):
        sources = [indent(one.source, "  | ") for one in (self.sample.twin_of, self.sample) if one]
        return f"{self.property}, seed {self.sample.seed}: {self.detail.rstrip()}\n" + "\n  and\n".join(sources)


@dataclass
class Outcome:
    counts: Counter = field(default_factory=Counter)
    breaches: list = field(default_factory=list)

    @contextmanager
    def blaming(self, sample, note=""):
        try:
            yield
        except Disagreement:
            self.breaches.append(Breach("engines agree", sample, note))
        except Exception:
            self.breaches.append(Breach("crash", sample, _crash() + note))


def _crash():
    return traceback.format_exc(-4, chain=False)


def try_seeds(seeds):
    """One rule for each seed. The first decides the table, and whether bots play."""
    outcome, samples, batch = Outcome(), [], seeds[0] // BATCH
    table = tables.table(tables.NAMES[batch % len(tables.NAMES)])
    for seed in seeds:
        samples += _samples(seed, table, outcome)
    try_samples(samples, table, outcome, bots=batch % WITH_BOTS == 0)
    return outcome


def game_of_seeds(seeds, table):
    """For other tests: the numbers of the generated cards that the game has, and that game."""
    outcome = Outcome()
    accepted, game = _accepted([one for seed in seeds for one in _samples(seed, table, outcome)], table, outcome)
    return [at for at, one in enumerate(accepted) if one], game


def _samples(seed, table, outcome):
    """A rule that reads back, and those of its neighbours that have its text in either language."""
    writer, texts = Writer(Random(seed), table), None
    try:
        while not texts:
            texts = table.worded(rule := writer.rule())
        sample = Sample(seed, source_of(writer.lines))
        printed = table.printer.text(rule)
        again = table.read(printed)
        if structure(again) != structure(rule):
            outcome.breaches.append(Breach("reads back", sample, "\n" + printed))
        twins = {fingerprint(rule): sample}
        for source in _neighbours(writer, rule, texts, outcome):
            if (other := table.read(source)) and fingerprint(other) not in twins:
                outcome.counts["neighbours worded"] += 1
                if _share_a_text(texts, table.worded(other)):
                    twins[fingerprint(other)] = Sample(seed, source, sample)
    except Exception:
        outcome.breaches.append(Breach("crash", Sample(seed, source_of(writer.lines)), _crash()))
        return []
    return list(twins.values())


def _share_a_text(texts, others):
    return others and any(one == other for one, other in zip(texts, others, strict=True))


class _NoOtherNames:
    """Another name always gives another text here."""

    def others(self, *_):
        return []


def _neighbours(writer, rule, texts, outcome):
    """Sources with other parentheses or blocks, and those of the drift's small changes that seem to keep the text."""
    random, table = writer.random, writer.table
    regrouped = list(writer.neighbours())
    yield from map(source_of, random.sample(regrouped, min(NEIGHBOURS, len(regrouped))))
    you = m.You(table.model.nouns.actor)
    rewritten = [one for one in RuleRewrites(_NoOtherNames(), (), you).of(rule, you) if one]
    for other in random.sample(rewritten, min(NEIGHBOURS, len(rewritten))):
        source = None
        with suppress(Exception):  # a rewrite need not be well typed, so nothing owes it words or a source
            source = _share_a_text(texts, table.worded(other)) and table.printer.text(other)
            outcome.counts["neighbours worded"] += not source
        if source:
            yield source


def try_samples(samples, table, outcome, *, bots=False):
    """A rule that only the check of a whole game refuses is left out, and one that crashes it is found by halving."""
    families = list(dict.fromkeys(one.seed for one in samples))
    try:
        accepted, game = _accepted(samples, table, outcome)
        matches = Matches(game, families[0] // BATCH * BATCH, bots=bots)
    except Exception as error:
        if families[1:]:
            for half in (families[::2], families[1::2]):
                try_samples([one for one in samples if one.seed in half], table, outcome, bots=bots)
        elif isinstance(error, Fault):
            outcome.counts[f"refused: {error.code}"] += 1
        else:
            outcome.breaches.append(Breach("crash", samples[0], _crash()))
        return
    for at, sample in enumerate(accepted):
        if not sample:
            continue
        # Every other rule meets the one before it, in a rival's camp.
        beside = at - 1 if at and accepted[at - 1] and sample.seed % 2 and not sample.twin_of else None
        note = "" if beside is None else "\n" + indent(samples[beside].source, "  beside | ")
        with outcome.blaming(sample, note):
            if sample.twin_of:
                found = _plays_alike(matches, at, samples.index(sample.twin_of), sample.seed, outcome.counts)
                note = "\n" + "\n".join(table.worded(table.read(sample.source)))
            else:
                found = _plays_soundly(matches, at, beside, sample.seed, outcome.counts)
            outcome.breaches += [Breach(name, sample, detail + note) for name, detail in found]


def told_apart(twins, table):
    """Of samples that are each the twin of another, those that some match shows to play differently from it."""
    samples, outcome = [one for twin in twins for one in (twin.twin_of, twin)], Outcome()
    accepted, game = _accepted(samples, table, outcome)
    matches = Matches(game, 0)
    for at in range(1, len(samples), 2):
        twin = samples[at]
        if accepted[at - 1] and (not accepted[at] or any(_plays_alike(matches, at, at - 1, twin.seed, outcome.counts))):
            yield twin


def _accepted(samples, table, outcome):
    """Each keeps its place, with None for one that is refused."""
    refusals = Counter()
    while True:
        game = table.game_with([one and one.source for one in samples])
        for language in game.languages if game.is_sound else ():
            game.wording(language)
        blamed = {one.span.file.name: one.code for one in game.report.errors}
        refused = {one: blamed[f"s{at}"] for at, one in enumerate(samples) if f"s{at}" in blamed}
        if not refused:
            break
        refusals.update(f"refused: {code}" for one, code in refused.items() if not one.twin_of)
        samples = [None if not one or one in refused or one.twin_of in refused else one for one in samples]
    if game.report.failed:  # a rule of the table is blamed, for what some card does
        raise Fault(game.report.errors[0].code, game.report.errors[0].span)
    outcome.counts += refusals
    return samples, game


def _plays_soundly(matches, at, beside, seed, counts):
    with matches.engine.comparing():
        for number in range(seed * TRIES, (seed + 1) * TRIES):
            played, set_off = matches.play(at, beside, number + seed // 2)
            if set_off is not None:
                break
    matches.narrate(played, set_off, seed)
    if not matches.loses_nothing(played):
        yield "nothing is lost", ""
    compared = matches.secrecy.compared
    for leak in matches.leaks(played, set_off, seed)[:1]:
        yield "secrets are kept", str(leak)
    counts["rules"] += 1
    counts["rules set off"] += set_off is not None
    counts["rules that took effect"] += matches.took_effect(at, played)
    counts["decisions compared for secrets"] += matches.secrecy.compared - compared


def _plays_alike(matches, at, other, seed, counts):
    counts["twins played"] += 1
    for number in range(seed, seed + TWIN_MATCHES):
        lead = matches.play(other, None, number, like=other)
        pair = matches.play(at, None, number, like=other, lead=lead)[0], lead[0]
        for step, (first, second) in enumerate(zip(*pair, strict=False)):
            if table_at(first, matches.designs[at]) != table_at(second, matches.designs[other]):
                yield "one text, one meaning", f"match {number}, step {step}"
                return

"""Scores the reading of words: typed ones against what they mean, and printed ones against their own effect."""

import json
from dataclasses import dataclass
from functools import cache
from random import Random
from time import process_time

import yaml
from rulewright.compiler.model.fingerprint import fingerprint
from rulewright.compiler.prose.plain_text import outline
from support.generators import tables
from support.generators.effects import Writer
from support.generators.properties import BATCH, Sample, told_apart
from support.paths import DATA
from support.shipped_games import source

AS_MEANT, REFUSED, WRONG = "read as meant", "refused", "wrong"
RIGHTLY_REFUSED, TO_LOOK_AT = "rightly refused", "worded otherwise"


@dataclass(frozen=True)
class Result:
    verdict: str
    words: str
    meant: str | None
    read: str  # its source, or else the trouble
    seconds: float

    def __str__(self):
        shown = (f"  {name}: " + f"{text}".replace("\n", "\n    ") for name, text in vars(self).items())
        return "\n".join([self.verdict, *list(shown)[1:4]])


def _timed(reader, words):
    began = process_time()
    return reader.read(words), process_time() - began


def typed(game, language, words, meant, alike=None):
    """`meant` is None for words that must be refused. Another wording needs a look, unless it is that of `alike`."""
    reader = source(game).row_reader.reader(language)
    outcome, seconds = _timed(reader, words)
    if outcome.trouble:
        return Result(REFUSED if meant else RIGHTLY_REFUSED, words, meant, outcome.trouble, seconds)
    (reading,) = outcome.readings
    expected = (reader.checked(one)[0] for one in (meant, alike) if one)
    is_right = any(one and one.wording == reading.wording for one in expected)
    return Result(WRONG if not meant else AS_MEANT if is_right else TO_LOOK_AT, words, meant, reading.source, seconds)


def batch(path):
    """Its entries, but for those that the language cannot say."""
    return [one for one in json.loads(path.read_text(encoding="utf-8")) if one["why"] != "unsayable"]


def of_entry(entry):
    return typed(entry["game"], entry["lang"], entry["typed"], entry["effect"], entry.get("alike"))


@cache
def everyday(language):
    """For each game, words and what they mean."""
    return yaml.safe_load((DATA / "reading" / f"everyday.{language}.yaml").read_text("utf-8"))


def printed_cards(game, language):
    """Each different text of a card, with its effect."""
    model, cards = source(game).model, source(game).wording(language).cards
    designs = (one for one in model.nouns.designs if one.typed_effect)
    return {"\n".join(outline(cards[one.face - 1].lines)): one.typed_effect for one in designs}


def card_read_back(game, language, words, effect):
    """A game words a card's own definitions by how many cards use them, so it is the text that must come back."""
    outcome, seconds = _timed(source(game).row_reader.reader(language), words)
    if outcome.trouble:
        return Result(REFUSED, words, effect, outcome.trouble, seconds)
    (reading,) = outcome.readings
    return Result(AS_MEANT if reading.wording == words else TO_LOOK_AT, words, effect, reading.source, seconds)


def generated(seeds, language):
    """One effect for each seed. A reading that is not the very same effect is played against it."""
    table = tables.table(tables.NAMES[seeds[0] // BATCH % len(tables.NAMES)])
    reader, results, twins = table.game.row_reader.reader(language), {}, []
    for seed in seeds:
        writer, texts = Writer(Random(seed), table), None
        while not texts:
            texts = isinstance(rule := writer.rule(), tuple) and table.worded(rule)
        words, meant = texts[table.game.languages.index(language)], table.printer.text(rule)
        outcome, seconds = _timed(reader, words)
        if outcome.trouble:
            results[seed] = REFUSED, words, meant, outcome.trouble, seconds
            continue
        (reading,) = outcome.readings
        results[seed] = AS_MEANT if reading.wording == words else TO_LOOK_AT, words, meant, reading.source, seconds
        if not (again := table.read(reading.source)) or fingerprint(again) != fingerprint(rule):
            twins.append(Sample(seed, reading.source, Sample(seed, meant)))
    wrong = {twin.seed for twin in told_apart(twins, table)} if twins else ()
    return [Result(WRONG if seed in wrong else verdict, *rest) for seed, (verdict, *rest) in results.items()]

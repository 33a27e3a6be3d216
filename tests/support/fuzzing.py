"""Makes seeded random mistakes in the shipped games, and checks that each is reported or else harmless."""

import csv
import io
import re
from contextlib import suppress
from functools import cache
from random import Random

import yaml
from rulewright.compiler.session import Faulty
from rulewright.dsl.game_reader import shipped_games
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import CONTENT, Directory, Kept
from rulewright.output.diagnostics import as_json, render
from rulewright.output.kit.assembly import kit_of
from rulewright.output.narration.names import Namer
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.bots.seats import RANDOM, Judgement
from rulewright.runtime.simulation.shares import RunPlan, Side
from rulewright.runtime.simulation.threads import on_threads

SHAPES = [
    "",
    "[]",
    "{}",
    "[a, b]",
    "{a: b}",
    "[[1]]",
    "[{}]",
    "0",
    "-1",
    "99999999999",
    "yes",
    "'",
    "|",
    "*a",
    "あ",
    '""',
]
SIGNS = [":", "(", ")", "：", "\u3000", "\t", "-", ",", "=", "#", '"', "{", "]", "\x07", ";", "0", "\n"]


def mutated(text: str, random: Random) -> str:
    lines = text.splitlines()
    at = random.choice([at for at, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")])
    line = lines[at]
    word = random.choice(list(re.finditer(r"\w+", line)) or list(re.finditer(r"\S", line)))
    before, after = line[: word.start()], line[word.end() :]
    letter, other = random.randrange(len(word[0])), random.choice(re.findall(r"\w+", text))
    key = line.partition(":")[0]
    lines[at] = random.choice(
        [
            before + after.lstrip(),
            before + word[0][:letter] + word[0][letter + 1 :] + after,
            before + word[0] + "x" + after,
            before + other + after,
            before + other + " " + word[0] + after,
            before + re.sub(r"(\w+)(\W+)(\w+)", r"\3\2\1", word[0] + after, count=1),
            before + random.choice(SIGNS) + word[0] + after,
            before.rstrip(),
            f"{key}: {random.choice(SHAPES)}",
            line.replace(":", "", 1),
            "",
            f"{line}\n{line}",
            f"{line}\n{random.choice(lines)}",
            f"  {line}",
            line.removeprefix("  "),
        ]
    )
    return "\n".join(lines) + "\n"


def flat(row):
    """A YAML row as a sheet's cells."""
    for key, value in row.items():
        if key == "cells":
            for at, cell in enumerate(value, 1):
                yield from ((f"{name} {at}", text) for name, text in flat(cell))
        elif isinstance(value, dict):
            yield from ((f"{key} ({language})", text) for language, text in value.items())
        else:
            yield key, ("\n" if key == "drawing" else ", ").join(value) if isinstance(value, list) else value


def as_csv(text):
    rows, table = [dict(flat(row)) for row in yaml.load(text, yaml.BaseLoader)], io.StringIO()
    writer = csv.DictWriter(table, dict.fromkeys(key for row in rows for key in row), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return table.getvalue()


@cache
def texts_of(game):
    """Examples are most of the text, so only the files with printed ones, and the helpers, are kept."""
    source = LoadedGame(Edition(Directory(CONTENT / game)))
    printed = {one.span.file.name for language in source.languages for one in source.printed(language)}
    printed |= {one.signature.span.file.name for one in source.model.definitions.values()}
    printed |= {one.span.file.name for one in source.model.examples if one.name in source.wording("en").words}
    own = (file for name, file in source.sources.files.items() if not name.startswith("lib/"))
    return {file.name: file.text for file in own if file.part != "examples" or file.name in printed}, list(
        source.sources.tables
    )


def slipped(seed):
    """One to three slips in one file of one game. A third of the time, a table is a CSV."""
    random, games = Random(seed), shipped_games()
    texts, tables = texts_of(games[seed % len(games)])
    texts = dict(texts)
    name = random.choice([*texts, *["game.yaml"] * 3, *(f"{table}.yaml" for table in tables * 2)])
    if name.removesuffix(".yaml") in tables and random.random() < 1 / 3:
        text, name = as_csv(texts.pop(name)), name.replace(".yaml", ".csv")
        texts[name] = text
    for _ in range(random.choice([1, 1, 2, 3])):
        texts[name] = mutated(texts[name], random) if re.search(r"(?m)^\s*\w|^\s*-", texts[name]) else texts[name]
    return texts


def is_accepted(texts):
    """Raises if a diagnostic cannot be shown, or if what `check` accepts cannot be printed, compiled and played."""
    source = LoadedGame(Edition(Kept(texts)))
    with suppress(Faulty):
        source.check()
    for found in source.report.diagnostics:
        assert found.span.file.name in texts or found.span.file.name.startswith("lib/"), found
        assert found.span.start <= len(found.span.file.text)
        assert all(str(as_json(found, language)["line"]) in render(found, language) for language in ("ja", "en"))
    if source.report.failed:
        return False
    for language in source.languages:
        kit_of(Namer(source.wording(language)), source.rulebook(language))
    assert not source.report.failed
    source.report = type(source.report)()
    plan = RunPlan([RANDOM] * source.model.nouns.min_players, 2, 0)
    # A match may well fail, in a way that names its rule.
    tally = on_threads([Side(source.native, plan, Judgement())], 1).tally
    assert tally.totals["games"] == 2 and all(render(one.error.diagnostic(2), "en") for one in tally.failures)
    return True

"""Reads the scripts in tests/data/language, and makes one game of each file's scripts.

A script has a card's `effect`, or `steps` (short for an effect under `instant:`), or `rules` whose first definition
is named as the script is. `example` is a worked example, with "; " between its lines; it starts from the small table,
with the script's card in the first player's camp. `ja` and `en` are the card's text, or the rulebook's entry.
Beside `scripts`, a file may have `words` of its own, and `game` and `tables` to add to the shared game.
"""

import re
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from unittest.mock import patch

import yaml
from rulewright.compiler.prose.document import Listing, Paragraph
from rulewright.compiler.prose.plain_text import outline
from rulewright.output.narration.log import Log
from rulewright.output.narration.names import Namer
from rulewright.output.narration.prompts import prompt
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.engines.interpreter import Interpreter
from rulewright.runtime.examples import runner
from support.engine_games import run_example
from support.paths import DATA

HERE = DATA / "language"
LANGUAGES = ("ja", "en")
_LOADER, _DUMPER = getattr(yaml, "CSafeLoader", yaml.SafeLoader), getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def read(path):
    return yaml.load(path.read_text(encoding="utf-8"), _LOADER)


def write(path, data):
    text = yaml.dump(data, Dumper=_DUMPER, allow_unicode=True, sort_keys=False, width=1000)
    path.write_text(text, encoding="utf-8")


FEATURES = {path.stem: read(path) for path in sorted(HERE.glob("*.yaml"))}


def card_of(name, script):
    card = {"id": name, "name": {"ja": "見本", "en": "Sample"}, "rank": 0} | script.get("card", {})
    if "steps" in script:
        return card | {"effect": "instant:\n" + indent(script["steps"], "    ")}
    return card | ({"effect": script["effect"]} if "effect" in script else {})


def has_card(script):
    return bool({"effect", "steps", "card"} & set(script))


def example_of(name, script):
    given = ["given: small_table", *[f"given: move {name} to your camp"] * has_card(script)]
    lines = [*given, *script["example"].split("; ")]
    return f"example try_{name} with 3 players:\n" + indent("\n".join(lines), "    ") + "\n"


def game_of(feature):
    """The shared game with a feature's scripts in it, read and checked."""
    scripts = feature.get("scripts", {})
    with TemporaryDirectory() as temporary:
        folder = Path(shutil.copytree(HERE / "game", Path(temporary) / "game"))
        game = read(folder / "game.yaml")
        for section, added in feature.get("game", {}).items():
            game[section] = game.get(section, {}) | added if isinstance(added, dict) else added
        write(folder / "game.yaml", game)
        cards = [card_of(name, script) for name, script in scripts.items() if has_card(script)]
        for table, rows in {"cards": read(folder / "cards.yaml") + cards, **feature.get("tables", {})}.items():
            write(folder / f"{table}.yaml", rows)
        for language in LANGUAGES:
            words = read(folder / "words" / f"{language}.yaml")
            merged = words["words"] | feature.get("words", {}).get(language, {})
            write(folder / "words" / f"{language}.yaml", words | {"words": {k: v for k, v in merged.items() if v}})
        rules = [script["rules"] for script in scripts.values() if "rules" in script]
        examples = [example_of(name, script) for name, script in scripts.items() if "example" in script]
        for path, parts in (("rules/scripts.rules", rules), ("examples/scripts.rules", examples)):
            (folder / path).write_text("\n".join(parts) + "\n", encoding="utf-8")
        # A script that is not in the language must fail, and not be read as words.
        with patch("rulewright.compiler.reading.whole_game.with_words_read", return_value={}):
            return LoadedGame(folder)


@cache
def game_for(feature):
    return game_of(FEATURES[feature])


@cache
def engine_for(source):
    return Interpreter(source.lowered([example.name for example in source.model.examples]))


def errors(report):
    found = (one for one in report.diagnostics if one.severity == "error")
    return [f"{one.code} {dict(one.facts)} at {one.span.text!r} in {one.subject}" for one in found]


def text_of(source, name, language):
    wording, model = source.wording(language), source.model
    if card := next((card for card in wording.cards if card.design.id == name), None):
        return "\n".join(outline(card.lines))
    lines = []
    for block in wording.entry(model.definitions.get(name) or next(one for one in model.rules if one.name == name)):
        if isinstance(block, Paragraph):
            lines.append(block.text)
        elif isinstance(block, Listing):
            lines += outline(block.lines, [f"{at + 1}. " if block.ordered else "- " for at in range(len(block.lines))])
    return "\n".join(lines)


def prompt_lines(source, machine):
    prompts = (prompt(Namer(source.wording(language)), machine) for language in LANGUAGES)
    return [line for one in prompts for line in (one.heading, *one.instruction, one.question, *one.options)]


def log_lines(source, machine):
    logs = (Log(Namer(source.wording(language))).entries(machine.events(0)) for language in LANGUAGES)
    return [entry.text for log in logs for entry in log]


def said_during(source, example, report):
    """Runs an example with a copy at every choice, and gives each line of its prompts and log in both languages."""
    lines, answer = [], runner._answer

    def asked(machine, *rest):
        lines.extend(prompt_lines(source, machine))
        return answer(machine, *rest)

    with patch.object(runner, "_answer", asked):
        machine = run_example(source.model, engine_for(source), example, report, copying=True)
    return lines + log_lines(source, machine)


def blemished(lines):
    """Those with a name from the source, an unfilled slot or a stand-in. A question mark may only end a question."""

    def is_blemished(line):
        japanese = re.search(r"[ぁ-ヿ一-鿿]", line)
        stray = re.search(r"[_{}]|(?<!\w)\?|\?(?!$)|\bNone\b|\w  +\w| [,.]|、、|。。|のの|をを", line)
        return stray or (japanese and re.search(r"[a-z]{2}", line))

    return [line for line in lines if is_blemished(line)]

"""The words that each release read, with the games as they then were. Run as a script, it adds to them.

    python tests/support/released_readings.py RELEASE [--printed GAME…] [--typed FILE…]

Each FILE is a JSON list of objects with `game`, a shipped game's name, and `typed`. Refused words are left out,
and so are those whose object has an `effect` that is null or means something else.
"""

import argparse
import json
import zipfile
from functools import cache
from pathlib import Path

from rulewright.compiler.prose.plain_text import outline
from rulewright.compiler.reading.kept import wording_of
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import CONTENT, Kept
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.runtime.saves.saved_rules import texts_of

CORPUS = Path(__file__).parents[1] / "released" / "readings"


def entries(release):
    path = CORPUS / f"{release}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line] if path.exists() else []


@cache
def game_of(release, name):
    with zipfile.ZipFile(CORPUS / f"{release}.zip") as archive:
        stored = json.loads(archive.read(f"{name}.json"))
    return LoadedGame(Edition(Kept(stored["files"], stored["rules_version"])))


def is_read_as(game, typed, effect):
    outcome = game.row_reader.outcome(typed)
    return not outcome.trouble and _are_alike(game, typed, outcome.readings[0].source, effect)


def _are_alike(game, typed, read, meant):
    """Two effects with one text play alike."""
    wanted = wording_of(meant, typed, game.row_reader)
    return bool(wanted) and wording_of(read, typed, game.row_reader) == wanted


def _keep_game(release, name):
    with zipfile.ZipFile(CORPUS / f"{release}.zip", "a", zipfile.ZIP_DEFLATED) as archive:
        if f"{name}.json" not in archive.namelist():
            sources = LoadedGame(CONTENT / name).sources
            stored = {"rules_version": sources.rules_version, "files": texts_of(sources)}
            archive.writestr(f"{name}.json", json.dumps(stored, ensure_ascii=False))


def _printed(name):
    game = LoadedGame(CONTENT / name)
    effects = {row.node["id"].text: row.source for row in game.sources.rows}
    for card in (card for language in game.languages for card in game.wording(language).cards):
        if effects[card.design.id]:
            yield {"game": name, "typed": "\n".join(outline(card.lines)), "effect": effects[card.design.id]}


def add(release, offered):
    """Gives how many were added. What is there already is never changed."""
    known, lines = {(one["game"], one["typed"]) for one in entries(release)}, []
    for one in (one for one in offered if one.get("effect", True)):
        name, typed = one["game"], one["typed"]
        _keep_game(release, name)
        outcome = (game := game_of(release, name)).row_reader.outcome(typed)
        if (name, typed) in known or outcome.trouble:
            continue
        meant = [one[key] for key in ("effect", "alike") if key in one]
        if meant and not any(_are_alike(game, typed, outcome.readings[0].source, source) for source in meant):
            continue
        known.add((name, typed))
        lines.append(
            json.dumps({"game": name, "typed": typed, "effect": outcome.readings[0].source}, ensure_ascii=False)
        )
    with (CORPUS / f"{release}.jsonl").open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)
    return len(lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("release")
    parser.add_argument("--printed", nargs="*", default=[], metavar="GAME", help="the text of all its cards")
    parser.add_argument("--typed", nargs="*", default=[], type=Path, metavar="FILE")
    given = parser.parse_args()
    offered = [one for path in given.typed for one in json.loads(path.read_text(encoding="utf-8"))]
    offered += (one for name in given.printed for one in _printed(name))
    print(f"Added {add(given.release, offered)} of {len(offered)}.")

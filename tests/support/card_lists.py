"""Makes card lists, and reads the cards that they give."""

import json
from pathlib import Path

from PIL import Image
from rulewright.app.cli.arguments import game_implied_by
from rulewright.compiler.prose.plain_text import outline
from rulewright.dsl.project.edition import Edition
from rulewright.output.pipeline.kits import kits_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.commands import run
from support.sheets import saved


def faces_of(source):
    (made,) = kits_of(source, source.languages[:1])
    return [face for deck in made.kit.decks for face in deck.faces]


def faces(name, content, **roles):
    return faces_of(LoadedGame(Edition(game_implied_by(Path(saved(name, content)), roles))))


def front(face):
    words = [face.name, *face.captions, *outline((*face.above, *face.lines, *face.below)), face.flavour]
    return f"{face.copies}× " + " | ".join(filter(None, words))


def checked(name, content=None, *options):
    found = json.loads(run("check", name if content is None else saved(name, content), "--json", *options).stdout)
    return "\n".join(found["understood"]), found["diagnostics"]


def picture(path):
    Path(path).parent.mkdir(exist_ok=True)
    Image.new("RGB", (40, 30), (len(path) * 9, 0, ord(Path(path).name[0]) % 256)).save(path)

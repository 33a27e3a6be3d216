"""Users have these marks on paper. They are hashed from the names of a face's fields, which must never change."""

from dataclasses import replace

import pytest
from rulewright.compiler.prose.document import Line
from rulewright.dsl.text_markup import formatted
from rulewright.output.kit.parts import Chip, Face, KitDeck, OwnBack, PieceStorage, Tile, TileCell
from rulewright.output.kit.revision_marks import mark_of, with_revisions
from rulewright.output.kit.rich_text import Highlighter, IconLine, StyledRun
from support.sample_kits import EMPTY

# Empty fields are not hashed, so every field has a value in one of these.
LINES = (Line("Gain 2 coins and:", (IconLine("Draw", icon="icon-card.svg"), Line("Pass")), True, "Instant:"),)
CHIPS = (Chip("3", "Cost", "icon-coin.svg", "#c9a227"),)
FACE = Face("harvest", "Harvest", 2, "5", ("Event",), LINES, "A good year.", "#2f6fb0", "♠", True, LINES, LINES)
FACE = replace(FACE, stats=CHIPS, edge=CHIPS, art=("art-1.png",), caption_icons=(("icon-sun.svg",),), markup="#art")
CARDS = KitDeck("events", "Events", (FACE,))
BOARDS = KitDeck("clans", "Clans", (FACE,), True, (PieceStorage("Towns", 6, "house"),), ("Notes",))
COINS = StyledRun("coins", True, "icon-coin.svg", "#c9a227", 1, True)


@pytest.mark.parametrize(("deck", "mark"), [(CARDS, "3TIN"), (BOARDS, "QMHS")], ids=["card", "board"])
def test_a_face_keeps_the_mark_that_is_printed_on_it(deck, mark):
    assert with_revisions(deck, Highlighter([COINS])).faces[0].mark == mark


def test_a_face_with_markup_and_its_own_back_keeps_its_mark():
    face = replace(FACE, name=formatted("*Good* [star]"), back=OwnBack(LINES, "art-2.png", "#000"), exact_colour=True)
    highlighter = Highlighter([COINS, StyledRun("", icon="icon-star.svg", name="star")])
    assert with_revisions(replace(CARDS, faces=(face,)), highlighter).faces[0].mark == "CLAP"


def test_a_kit_keeps_the_mark_that_is_printed_on_its_rulebook():
    cell = TileCell((0, 1), "#3f7fc4", "Sea", "1, 2", (0, 0, 2, 2), "icon-wave.svg", ("icon-fish.svg",))
    kit = replace(EMPTY, decks=(with_revisions(CARDS, Highlighter([COINS])),), tiles=(Tile("A", (cell,)),))
    assert mark_of(kit) == "XDOA"

"""The images for a print shop, measured as the shop would."""

import csv
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageColor
from rulewright.app.storage.build_manifest import is_plain_path
from rulewright.compiler.model.looks import SIZES
from rulewright.compiler.prose.document import Line
from rulewright.output.exports.online_tables import tabletop_of
from rulewright.output.exports.print_shop import pixels, print_shop_files, usual_bleed
from rulewright.output.kit.parts import (
    Dial,
    GridBoard,
    KitDeck,
    KitMat,
    OwnBack,
    PieceStorage,
    Space,
    Tile,
    TileCell,
    Tokens,
    Track,
)
from support.sample_kits import EMPTY, face, kit_of, pages, print_kit

MM = 300 / 25.4
SAFE = 3.175
GREEN = "#88cc88"
HEXAGON = Tile("12-34", (TileCell(tuple(range(6)), GREEN, "Highlands", "1, 2, 3"),), id="hexagon")
WEDGES = Tile(
    "12-34", tuple(TileCell(edges, GREEN, "Highlands", "1, 2") for edges in ((0, 1), (2,), (3, 4, 5))), id="cut"
)
SQUARE = Tile(
    "A, a1", (TileCell((), GREEN, "Wide " * 30, "Long\n" * 9, (0, 0, 2, 2)),), drawing=((0, 0),) * 2, id="square"
)


class Order:
    def __init__(self, kit, bleed=None):
        self.printed = print_shop_files(kit, bleed)
        self.rows = list(csv.DictReader(self.printed.files["counts.csv"].decode("utf-8-sig").splitlines()))
        assert [row["file"] for row in self.rows] == [name for name in self.printed.files if name.endswith(".png")]

    def image(self, row):
        return Image.open(BytesIO(self.printed.files[row["file"]]))

    def unlike(self, row, *colours):
        """Where a picture has none of these colours, in millimetres from its middle."""
        dots = np.asarray(self.image(row), int)
        other = np.all([np.abs(dots - ImageColor.getrgb(one)).max(axis=2) > 100 for one in colours], axis=0)
        down, across = np.nonzero(other)
        assert across.size
        return (across + 0.5 - dots.shape[1] / 2) / MM, (down + 0.5 - dots.shape[0] / 2) / MM


@pytest.mark.parametrize(
    ("size", "bleed", "published"),
    [
        ("standard", None, (816, 1110)),  # MakePlayingCards
        ("standard", 3, (816, 1110)),
        ("poker", 3, (822, 1122)),
        ("us_bridge", 3, (747, 1122)),
        ("tarot", 3, (897, 1497)),
        ("poker", None, (825, 1125)),  # The Game Crafter
        ("poker", 3.175, (825, 1125)),
        ("us_bridge", None, (750, 1125)),
        ("tarot", None, (900, 1500)),
        ("poker", 0, (750, 1050)),
    ],
)
def test_a_card_has_the_size_that_the_shops_publish(size, bleed, published):
    assert pixels(SIZES[size], usual_bleed(SIZES[size]) if bleed is None else bleed) == published


@pytest.mark.parametrize(
    ("bleed", "expected"),
    [
        (None, [("3", 816, 1110), ("3.175", 825, 1125), ("3.175", 900, 1500)]),
        (0, [("0", 744, 1038), ("0", 750, 1050), ("0", 825, 1425)]),
    ],
)
def test_each_deck_has_its_own_bleed_and_its_card_in_the_middle(bleed, expected):
    names = ("standard", "poker", "tarot")
    order = Order(replace(EMPTY, decks=tuple(KitDeck(one, one, (face(one),), size=SIZES[one]) for one in names)), bleed)
    listed = [(row["bleed_mm"], int(row["width_px"]), int(row["height_px"])) for row in order.rows]
    assert listed[::2] == listed[1::2] == expected
    for row, (_, *size) in zip(order.rows, listed, strict=True):
        image = order.image(row)
        assert (list(image.size), image.mode, [round(one) for one in image.info["dpi"]]) == (size, "RGB", [300, 300])
        for lengths in order.unlike(row, "white"):
            assert lengths.min() == pytest.approx(-lengths.max(), abs=0.2)


def test_tokens_tiles_and_boards_have_only_their_ground_outside_the_safe_margin():
    shapes = ("circle", "square", "house", "triangle", "hexagon")
    tokens = [
        Tokens("Pieces", label, 1, GREEN, shape, owner, icon=icon)
        for shape in shapes
        for label, owner, icon in (("Watchtower", "×10", ""), ("見張り塔の兵", "", ""), ("Fort", "1", "icon-a.svg"))
    ]
    block = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0z"/></svg>'
    kit = kit_of(
        face(),
        board=True,
        stores=(PieceStorage("Towns", 6, "house"),),
        tokens=(*tokens, Tokens("Pieces", "", 1, GREEN, "circle", icon="icon-a.svg")),
        tiles=(SQUARE,),
        tile_name="Tiles",
        track=Track("Score", 20, ("VP",)),
        dials=(Dial("Round", 1, 4),),
        mats=(KitMat("Market", "Word " * 50, ((Space("Left", "icon-a.svg"),) * 8,) * 5, "#000000", icon="icon-a.svg"),),
        grid=GridBoard("Board", ("a", "b"), ("2", "1")),
        files={"icon-a.svg": block},
    )
    order = Order(kit)
    assert not order.printed.problems and len(order.rows) == 23
    for row in (row for row in order.rows if "back" not in row["file"]):
        ground = GREEN if "token" in row["file"] or "tile" in row["file"] else "white"
        across, down = order.unlike(row, ground)
        assert np.abs(across).max() <= float(row["width_mm"]) / 2 - SAFE, row
        assert np.abs(down).max() <= float(row["height_mm"]) / 2 - SAFE, row


def test_a_hexagon_has_no_outline_and_only_its_borders_cross_the_safe_margin():
    order = Order(replace(EMPTY, tiles=(HEXAGON, WEDGES), tile_name="Tiles"))
    back, *tiles = order.rows
    assert [(row["copies"], row["back"]) for row in order.rows] == [("2", ""), ("1", back["file"]), ("1", back["file"])]
    for row, corners in zip(tiles, ((), (0, 2, 3)), strict=True):
        x, y = order.unlike(row, GREEN, "white")
        written = np.ones(x.shape, bool)
        for angle in np.radians(corners) * 60:
            written &= np.abs(x * np.cos(angle) + y * np.sin(angle)) > 0.8
        reach = np.max([np.abs(x * np.cos(one) + y * np.sin(one)) for one in np.radians((0, 60, 120))], axis=0)
        assert reach[written].max() <= 41 - SAFE
        assert (reach.max() > 43) == bool(corners)
    for row in order.rows:
        image = order.image(row)
        assert image.getpixel((3, image.height // 2)) == image.getpixel((int(8 * MM), image.height // 2)) != (255,) * 3


def test_a_square_tiles_back_fills_its_bleed():
    order = Order(replace(EMPTY, tiles=(SQUARE,), tile_name="Tiles"))
    image = order.image(order.rows[0])
    assert image.getpixel((0, 0)) == image.getpixel((image.width - 1, image.height - 1)) != (255, 255, 255)


@pytest.mark.parametrize(("backs", "expected"), [("none", 0), ("long", 7), ("fold", 7)])
def test_a_kit_with_backs_has_one_for_each_tile(backs, expected):
    kit = replace(EMPTY, tiles=(HEXAGON,) * 7, tile_name="Lands")
    sheets = [page for page in pages(print_kit(kit, files=["components"], backs=backs), "components") if "back" in page]
    assert sum(page.count("Lands") - 1 for page in sheets) == expected  # one more is the sheet's title


def test_any_id_and_a_missing_name_give_sound_files_and_distinct_names():
    ids = ("../up", "a/b", "a:b", "A:B", "CON", " ", "#1?*", "𠮷" * 200, "𠮷" * 201, "7")
    faces = [face(id, name="", text="Gain 1 food, and then draw as many cards as you like.") for id in ids]
    order = Order(kit_of(*faces, face("last", name="", text="Rest."), face("bare", name="", lines=())))
    files, names = ([row[column] for row in order.rows] for column in ("file", "name"))
    assert len({file.casefold() for file in files}) == len(set(names)) == 13
    assert all(is_plain_path(f"en/{file}") and len(file.encode()) < 200 for file in files)
    assert files[:3] == ["001-deck-back.png", "002-deck-up.png", "003-deck-a-b.png"]
    assert names[-3:] == ["Deck / Gain 1 food, and then draw as… (7)", "Deck / Rest.", "Deck / bare"]


def own_backs():
    red, blue = OwnBack((Line("Answer"),), colour="#aa0000"), OwnBack((Line("Other"),), colour="#0000aa")
    backs = {"one": red, "two": None, "three": blue, "four": red}
    return kit_of(*(face(id, name=id, back=back, copies=at) for at, (id, back) in enumerate(backs.items(), 1)))


def test_the_list_says_which_back_goes_with_each_front():
    order = Order(own_backs())
    assert [(row["file"], row["copies"], row["back"]) for row in order.rows] == [
        ("001-deck-one-back.png", "5", ""),
        ("002-deck-one.png", "1", "001-deck-one-back.png"),
        ("003-deck-back.png", "2", ""),
        ("004-deck-two.png", "2", "003-deck-back.png"),
        ("005-deck-three-back.png", "3", ""),
        ("006-deck-three.png", "3", "005-deck-three-back.png"),
        ("007-deck-four.png", "4", "001-deck-one-back.png"),
    ]
    assert [row["name"] for row in order.rows[:3]] == ["Deck / one (back)", "Deck / one", "Deck"]
    assert {order.image(row).size for row in order.rows} == {(816, 1110)}


def test_an_online_table_gives_each_card_its_own_back():
    (pile,) = tabletop_of(own_backs(), "")[0].decks
    one, two, three, four = (item.back for item in pile.items)
    assert two is None and one == four and len({one, three, pile.back, *(item.face for item in pile.items)}) == 7

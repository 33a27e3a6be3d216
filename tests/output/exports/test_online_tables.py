"""The online tables, read back in the way that Tabletop Simulator and Udonarium read them."""

import csv
import json
import re
import time
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from itertools import combinations, zip_longest
from xml.etree import ElementTree
from xml.sax.saxutils import unescape
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageDraw
from rulewright.output.exports.tabletop import Bitmap, DiceSet, PaperCounters, TableItem, TableStack, Tabletop, Token
from rulewright.output.exports.tts.save import tts_files
from rulewright.output.exports.udonarium import udonarium_files
from support.commands import run_checked

BASE = "https://example.org/game/"
MM = 3.06 / 88  # in the units of Tabletop Simulator
HEXAGON = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]
MARK = (255, 0, 255)  # at the top left of every picture, to tell it from its mirror image
HOSTILE = '<b a="1">&amp;&lt;\'</b>]]>\\n"} [b]x[/b] [FF0000]y[-] [10] [url=z] {en}e{ja}j |漢《かん》 {0} \ufffd\t𠮷\n2'


def png(image):
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def picture(colour, width, height, outline=SQUARE, dots=1):
    image = Image.new("RGBA", (round(width * dots), round(height * dots)))
    pen = ImageDraw.Draw(image)
    pen.polygon([(x * image.width, y * image.height) for x, y in outline], colour)
    pen.rectangle([share * side for share in (0.2, 0.4) for side in image.size], MARK)
    return Bitmap(png(image), width, height)


def pile(name, designs, width, height, outline=SQUARE, shade=0, dots=1):
    items = (
        TableItem(
            f"{name} {at // 2}", f"{name} text {at}", 1 + at % 3, picture((at, shade, 9), width, height, outline, dots)
        )
        for at in range(designs)
    )
    return TableStack(name, tuple(items), picture((shade, 200, 200), width, height, outline, dots))


def token(name, copies, **facts):
    return Token(TableItem(name, "", copies, picture("orange", 16, 16, HEXAGON, 3)), "#d55e00", **facts)


TABLE = Tabletop(
    language="en",
    title="Test",
    seats=tuple(
        (f"P{at}", colour) for at, colour in enumerate(("#0072b2", "#0070b0", "#f0e442", "#555555", "#d00000"))
    ),
    decks=(pile("main", 75, 63, 88), pile("wide", 3, 91, 55, shade=60), pile("lone", 1, 44, 67, shade=120)),
    tiles=pile("land", 4, 70, 81, HEXAGON, shade=180),
    tile_shape="hexagon",
    tile_room=(600, 500),
    boards=(TableItem("board", "board text", 3, picture("teal", 190, 130)),),
    mats=(TableItem("map", "", 1, picture("navy", 180, 260)), TableItem("track", "", 1, picture("olive", 270, 40))),
    tokens=(
        token("town", 7, seat=0, pawn=True),
        token("town", 7, seat=1, pawn=True),
        token("food", 12, unlimited=True),
        token("wood", 5),
        token("crown", 1),
    ),
    dice=(DiceSet("plain", 6, 2), DiceSet("odd", 7, 1)),
    tallies=(PaperCounters("Hero", ("common", "hit points")),),
    aid=TableItem("aid", "aid text", 2, picture("white", 148, 210)),
    rulebook_name="Rules",
    rulebook_pdf=b"%PDF-rules",
    chapters=(("Setup", "one\ntwo"), ("Turn", "three")),
    credit="Icons by somebody",
)
BARE = replace(
    TABLE, decks=(), tiles=None, boards=(), mats=(), tokens=(), dice=(), tallies=(), credit="", seats=TABLE.seats[:1]
)


def saying(text):
    item = TableItem(text, text, 2, picture("red", 20, 20))
    return replace(
        BARE,
        title=text,
        seats=((text, "#ff0000"),),
        decks=(TableStack(text, (item,), item.face),),
        tiles=TableStack(text, (item,), item.face),
        boards=(item,),
        mats=(item,),
        tokens=(Token(item, "#ff0000", 0, pawn=True), Token(item, "#ff0000")),
        dice=(DiceSet(text, 3, 1),),
        tallies=(PaperCounters(text, (text,)),),
        aid=item,
        rulebook_name=text,
        chapters=((text, text),),
        credit=text,
    )


def copies(some):
    return [item for item in some.items for _ in range(item.copies)]


def colour_at(image, x=0.5, y=0.5):
    return image.convert("RGB").getpixel((int(x * image.width), int(y * image.height)))


def colour_of(face):
    return colour_at(Image.open(BytesIO(face.png)))


def assert_apart_and_within(boxes, whole):
    for left, top, right, bottom in boxes:
        assert whole[0] <= left < right <= whole[2] and whole[1] <= top < bottom <= whole[3]
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


def has_clear_room(boxes, whole, width, height):
    lefts, tops = [whole[0], *(box[2] for box in boxes)], [whole[1], *(box[3] for box in boxes)]
    return any(
        all(x + width <= box[0] or box[2] <= x or y + height <= box[1] or box[3] <= y for box in boxes)
        for x in lefts
        for y in tops
        if x + width <= whole[2] and y + height <= whole[3]
    )


class Save:
    def __init__(self, table, base=BASE):
        self.files = tts_files(table, base)
        (self.name,) = (name for name in self.files if name.endswith(".json"))
        self.json = json.loads(self.files[self.name])
        self.objects = self.json["ObjectStates"]

    def named(self, name):
        return [one for one in self.objects if one["Nickname"] == name]

    def fetch(self, url):
        return self.files[url.removeprefix(BASE)]

    def cell(self, card, holder, side="FaceURL"):
        key, at = divmod(card["CardID"], 100)
        sheet = holder["CustomDeck"][str(key)]
        image = Image.open(BytesIO(self.fetch(sheet[side])))
        across, down = sheet["NumWidth"], sheet["NumHeight"]
        assert image.mode == "RGB" and max(image.size) <= 4096 and across <= 10 and down <= 7
        assert image.width % across == image.height % down == 0 and at < across * down and sheet["BackIsHidden"]
        width, height, (row, column) = image.width // across, image.height // down, divmod(at, across)
        return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    def triangles(self, model):
        """Each as its corners, their places on the texture and their normals."""
        rows = [line.split() for line in self.fetch(model["CustomMesh"]["MeshURL"]).decode().splitlines()]
        lists = [np.array([row[1:] for row in rows if row[0] == word], float) for word in ("v", "vt", "vn")]
        faces = (np.array([corner.split("/") for corner in row[1:]], int) - 1 for row in rows if row[0] == "f")
        return [[values[face[:, at]] for at, values in enumerate(lists)] for face in faces]

    def seen(self, model, side, x, y):
        """The colour at a share of the way across and down, from above, or from above after a flip."""
        width, depth = self.size(model)
        for corners, places, normals in self.triangles(model):
            if normals[0][1] == side:
                flat = np.vstack([corners[:, 0], corners[:, 2], np.ones(3)])
                weights = np.linalg.lstsq(flat, [side * (x - 0.5) * width, (y - 0.5) * depth, 1], rcond=None)[0]
                if weights.min() >= -1e-6:
                    u, v = weights @ places
                    return colour_at(Image.open(BytesIO(self.fetch(model["CustomMesh"]["DiffuseURL"]))), u, 1 - v)
        return None

    def size(self, one):
        scale = np.array([one["Transform"]["scaleX"], one["Transform"]["scaleZ"]])
        if "CustomMesh" in one:
            return scale * np.ptp(np.vstack([corners for corners, _, _ in self.triangles(one)]), axis=0)[::2]
        if "CustomDeck" in one:
            cell = self.cell(one.get("ContainedObjects", [one])[0], one)
            return scale * 3.06 * (cell.width / cell.height, 1)
        return scale * {"Custom_PDF": 6, "Counter": 4, "Die_6": 1.5}.get(one["Name"], 1)

    def box(self, one):
        middle = np.array([one["Transform"]["posX"], one["Transform"]["posZ"]])
        return (*(middle - self.size(one) / 2), *(middle + self.size(one) / 2))


def with_contents(objects):
    return [each for one in objects for each in (one, *with_contents(one.get("ContainedObjects", ())))]


def as_drawn(text):
    """Codes are taken out in one pass from the left."""
    assert not re.search(r"\{(en|ja)\}", text)
    return re.sub(r"\[(/?[bisuc]|/?su[bp]|-|/url|url=.*?|[0-9a-fA-F]{2}|[0-9a-fA-F]{6})\]", "", text)


@pytest.fixture(scope="module")
def save():
    return Save(TABLE)


def test_every_card_is_in_its_deck_in_order_with_its_own_face_and_size(save):
    keys = []
    for deck in TABLE.decks:
        (whole,) = save.named(deck.name) or save.named(deck.items[0].name)
        cards = whole.get("ContainedObjects", [whole])
        assert whole["Name"] == ("Card" if deck.name == "lone" else "Deck")
        assert whole.get("DeckIDs", [whole.get("CardID")]) == [card["CardID"] for card in cards]
        for card, item in zip(cards, copies(deck), strict=True):
            assert (card["Nickname"], card["Description"]) == (item.name, item.text)
            assert colour_at(save.cell(card, whole)) == colour_of(item.face)
            assert card["CustomDeck"].items() <= whole["CustomDeck"].items()
            assert card["Transform"]["rotZ"] == whole["Transform"]["rotZ"] == 180
            assert card["Transform"]["scaleZ"] == whole["Transform"]["scaleZ"]
        for sheet in whole["CustomDeck"].values():
            assert colour_at(Image.open(BytesIO(save.fetch(sheet["BackURL"])))) == colour_of(deck.back)
        assert save.size(whole) / MM == pytest.approx((deck.back.width, deck.back.height), rel=0.01)
        keys += whole["CustomDeck"]
    assert len(keys) == len(set(keys)) == 4


def with_own_backs(some, colours):
    """Its first designs have backs of these colours."""
    backs = [picture(colour, some.back.width, some.back.height) if colour else None for colour in colours]
    return replace(some, items=tuple(replace(item, back=back) for item, back in zip_longest(some.items, backs)))


OWN_BACKS = replace(
    BARE,
    decks=(
        with_own_backs(pile("quiz", 73, 63, 88), ["red", None, "blue"]),
        with_own_backs(pile("alike", 2, 63, 88), ["green", "green"]),
    ),
)


def test_a_card_with_its_own_back_has_it_in_the_cell_of_its_face():
    save = Save(OWN_BACKS)
    for deck, unique in zip(OWN_BACKS.decks, ([True, False], [False]), strict=True):
        (whole,) = save.named(deck.name)
        assert [sheet["UniqueBack"] for sheet in whole["CustomDeck"].values()] == unique
        for card, item in zip(whole["ContainedObjects"], copies(deck), strict=True):
            (sheet,) = card["CustomDeck"].values()
            plain = Image.open(BytesIO(save.fetch(sheet["BackURL"])))
            back = save.cell(card, whole, "BackURL") if sheet["UniqueBack"] else plain
            assert colour_at(back) == colour_of(item.back or deck.back)


def test_faces_of_print_quality_are_spread_over_sheets_within_the_limit():
    small, large = pile("big", 21, 91, 12), picture("red", 91, 12, dots=12)
    deck = replace(small, items=(replace(small.items[0], face=large), *small.items[1:] * 2))
    save = Save(replace(BARE, decks=(deck,)))
    (whole,) = save.named("big")
    assert len(whole["CustomDeck"]) == 2
    assert colour_at(save.cell(whole["ContainedObjects"][-1], whole)) == colour_of(deck.items[-1].face)


@pytest.mark.parametrize("outline", [HEXAGON, SQUARE])
def test_tiles_are_drawn_face_down_from_a_bag_and_are_cut_to_their_shape(outline):
    tiles = pile("land", 3, 70, 81, outline)
    save = Save(replace(BARE, tiles=tiles))
    (bag,) = save.named("land")
    assert (bag["Name"], bag["CustomMesh"]["TypeIndex"]) == ("Custom_Model_Bag", 6)
    for tile, item in zip(reversed(bag["ContainedObjects"]), copies(tiles), strict=True):
        assert (tile["Description"], tile["Transform"]["rotZ"]) == (item.text, 180)
        assert save.size(tile) / MM == pytest.approx((70, 81), rel=0.02)
        for side, face in ((1, item.face), (-1, tiles.back)):
            assert [save.seen(tile, side, x, 0.3) for x in (0.3, 0.7)] == [MARK, colour_of(face)]
    assert (save.seen(tile, 1, 0.05, 0.05) is None) == (outline is HEXAGON)


def test_every_solid_faces_outward_and_is_simple_enough_to_collide(save):
    models = {one["CustomMesh"]["MeshURL"]: one for one in with_contents(save.objects) if "CustomMesh" in one}
    assert len(models) > 5
    for model in models.values():
        triangles = save.triangles(model)
        assert len(triangles) < 255
        for (first, second, third), _, normals in triangles:
            assert np.cross(second - first, third - first) @ normals[0] > 0 and first @ normals[0] > 0


def test_the_rest_of_the_box_is_in_the_save(save):
    def supply(name):
        (one,) = save.named(name)
        return one["Name"], len(one.get("ContainedObjects", ()))

    assert supply("town (P0)") == supply("town (P1)") == ("Custom_Model_Bag", 7)
    assert supply("wood") == ("Custom_Model_Bag", 5)
    assert supply("food") == ("Custom_Model_Infinite_Bag", 1)
    assert supply("crown") == ("Custom_Model", 0)
    pawn = save.named("town (P0)")[0]["ContainedObjects"][0]
    texture = Image.open(BytesIO(save.fetch(pawn["CustomMesh"]["DiffuseURL"])))
    sides = {colour_at(texture, *places[0]) for _, places, normals in save.triangles(pawn) if not normals[0][1]}
    assert sides == {ImageColor.getrgb("#d55e00")}
    for item in (*TABLE.boards, *TABLE.mats, TABLE.aid):
        assert [one["Locked"] for one in save.named(item.name)] == [item in TABLE.mats] * item.copies
        assert save.size(save.named(item.name)[0]) / MM == pytest.approx((item.face.width, item.face.height), rel=0.01)
    assert [one["Name"] for one in save.named("plain (d6)")] == ["Die_6"] * 2
    assert '{"1", "2", "3", "4", "5", "6", "7"}' in save.named("odd (d7)")[0]["LuaScript"]
    assert supply("hit points (Hero)") == supply("common (Hero)") == ("Counter", 0)
    assert save.fetch(save.named("Rules")[0]["CustomPDF"]["PDFUrl"]) == TABLE.rulebook_pdf
    tabs = [(tab["title"], tab["body"]) for tab in save.json["TabStates"].values()]
    assert tabs == [*TABLE.chapters, ("Credits", TABLE.credit)]
    guids = [one["GUID"] for one in with_contents(save.objects)]
    assert len(set(guids)) == len(guids) and all(re.fullmatch("[0-9a-f]{6}", guid) for guid in guids)


def test_each_seat_has_a_hand_of_its_own_colour_that_faces_the_table(save):
    zones = [save.named(name)[0] for name, _ in TABLE.seats]
    colours = [zone["FogColor"] for zone in zones]
    assert len(set(colours)) == 5 and colours[::2] == ["Blue", "Yellow", "Red"]
    assert all(zone["Transform"]["rotY"] == (0 if zone["Transform"]["posZ"] < 0 else 180) for zone in zones)


def test_nothing_in_the_save_overlaps_and_the_tiles_have_room(save):
    table, *boxes = map(save.box, save.objects)
    assert_apart_and_within(boxes, table)
    assert has_clear_room(boxes, table, *(side * MM for side in TABLE.tile_room))


def test_the_files_are_those_that_the_save_names_and_are_named_for_their_contents(save):
    thumbnail = save.name.replace(".json", ".png")
    named = set(re.findall(f'"{BASE}(.*?)"', save.files[save.name].decode()))
    assert set(save.files) == {save.name, thumbnail, *named}
    assert all(re.fullmatch(r"\w[\w.-]*", name, re.ASCII) for name in save.files)
    assert all(sha256(save.files[name]).hexdigest()[:16] in name for name in named)
    assert Image.open(BytesIO(save.files[thumbnail])).size == (256, 256)


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("file:///C:/My%20Games/%E5%B1%B1/", "file:///C:/My Games/山/"),
        ("file:///home/a%20b/", "file:////home/a b/"),
        ("https://example.org/a%20b/山 c/", "https://example.org/a%20b/%E5%B1%B1%20c/"),
    ],
)
def test_a_local_address_is_a_bare_path_and_a_web_address_is_encoded(given, written):
    assert Save(BARE, given).named("Rules")[0]["CustomPDF"]["PDFUrl"].startswith(written + "rulebook-")


TEXTS = pytest.mark.parametrize(
    ("typed", "shown"), [(HOSTILE, HOSTILE), ("a\0\x1b\ud800\r\nb", "a␀␛\ufffd\nb")], ids="ab"
)


@TEXTS
def test_a_save_shows_text_as_it_was_typed(typed, shown):
    def texts(text):
        save = Save(saying(text))
        objects, tabs = with_contents(save.objects), save.json["TabStates"].values()
        return [
            save.json["SaveName"],
            *(one[key] for one in objects for key in ("Nickname", "Description")),
            *(tab[key] for tab in tabs for key in ("title", "body")),
        ], [one["LuaScript"] for one in objects]

    (written, scripts), (plain, plain_scripts) = texts(typed), texts("@")
    assert [as_drawn(text) for text in written] == [text.replace("@", shown) for text in plain]
    assert scripts == plain_scripts


class Room:
    def __init__(self, table):
        files = udonarium_files(table)
        assert files["rulebook.pdf"] == table.rulebook_pdf
        self.archive = ZipFile(BytesIO(files["room.zip"]))
        entries = [self.archive.read(name) for name in self.archive.namelist() if name.endswith(".png")]
        self.images = {sha256(entry).hexdigest(): entry for entry in entries if len(entry) <= 2 * 1024 * 1024}
        self.root = ElementTree.fromstring(self.archive.read("data.xml").decode().replace("\ufffd", ""))
        for element in self.root.iter():
            for name, value in element.items():
                element.set(name, unescape(value, {"&quot;": '"', "&apos;": "'"}))
        self.table = self.root.find("game-table")
        self.things = [*self.table, *self.root[1:]]

    def named(self, name):
        return [one for one in self.things if (value(one, "name") or value(one, "", "detail")) == name]

    def image(self, thing, name):
        return Image.open(BytesIO(self.images[value(thing, name, "image")]))

    def size(self, thing):
        """In cells."""
        match thing.tag:
            case "card-stack":
                return self.size(thing.find("node/card"))
            case "card":
                image = self.image(thing, "front")
                return float(value(thing, "size")) * np.array([1, image.height / image.width])
            case "character" | "dice-symbol":
                return float(value(thing, "size")) * np.ones(2)
        down = {"terrain": "depth", "table-mask": "height"}[thing.tag]
        return np.array([float(value(thing, "width")), float(value(thing, down))])

    def box(self, thing):
        corner = np.array([json.loads(thing.get(f"location.{axis}")) for axis in "xy"]) / 50
        return (*corner, *(corner + self.size(thing)))


def part(thing, name):
    return thing.find(f"data[@name='{thing.tag}']").find(f".//data[@name='{name}']")


def value(thing, name, within="common"):
    return part(thing, within).find(f".//data[@name='{name}']").text or ""


@pytest.fixture(scope="module")
def room():
    return Room(TABLE)


def test_every_card_and_tile_is_in_its_stack_in_order_with_its_own_face_and_back():
    room = Room(replace(BARE, decks=(*TABLE.decks[:2], *OWN_BACKS.decks), tiles=TABLE.tiles))
    for some in (*TABLE.decks[:2], *OWN_BACKS.decks, TABLE.tiles):
        (stack,) = room.named(some.name)
        for card, item in zip(stack.find("node[@name='cardRoot']"), copies(some), strict=True):
            assert (value(card, "name"), value(card, "", "detail"), card.get("state")) == (item.name, item.text, "1")
            assert colour_at(room.image(card, "front")) == colour_of(item.face)
            assert colour_at(room.image(card, "back")) == colour_of(item.back or some.back)


def test_the_rest_of_the_box_is_in_the_room(room):
    assert (room.root.tag, room.table.get("name"), room.table.get("selected")) == ("room", "Test", "true")
    assert Counter((one.tag, value(one, "name")) for one in room.table) == {
        ("terrain", "map"): 1,
        ("terrain", "track"): 1,
        ("table-mask", "board"): 3,
    }
    assert [one.tag for one in room.named("town (P0)") + room.named("town (P1)")] == ["character"] * 14
    assert len(room.named("food")[0].find("node")) == 12
    assert "no limit" in value(room.named("food")[0].find("node/card"), "", "detail")
    assert [one.get("state") for one in room.named("aid")] == ["0", "0"]
    assert len(room.named("plain (d6)")) == 2
    (die,) = room.named("odd (d7)")
    assert [face.get("name") for face in part(die, "image")] == list("1234567")
    assert len({room.image(die, face).tobytes() for face in "1234567"}) == 7
    assert [field.get("name") for field in part(room.named("Hero")[0], "detail")] == ["common", "hit points"]
    named = {data.text for data in room.root.iterfind(".//data[@type='image']") if data.text}
    assert named | {room.table.get("imageIdentifier")} == set(room.images)


def test_only_a_deck_or_a_supply_is_a_stack_that_others_can_fall_into(room):
    stacks = {value(one, "name"): one.get("isShowTotal") for one in room.root.iter("card-stack")}
    assert stacks == {"main": "true", "wide": "true", "land": "true", "food": "false"}
    assert [one.tag for one in room.named("wood") + room.named("crown")] == ["character"] * 6
    assert [(one.tag, one.get("state")) for one in room.named("lone 0")] == [("card", "1")]
    supplies = (token("few", 1, unlimited=True), token("none", 0, unlimited=True))
    assert [one.tag for one in Room(replace(BARE, tokens=supplies)).things[:2]] == ["card", "card"]


def test_a_token_that_is_drawn_lands_clear_of_the_next_supply():
    room = Room(replace(BARE, tokens=tuple(token(name, 5, unlimited=True) for name in ("one", "two"))))
    one, two = (room.box(room.named(name)[0]) for name in ("one", "two"))
    assert one[1] == two[1] and two[0] - one[0] >= 3 + 1  # it lands 2 to 3 cells away, and joins a stack within 1


def test_nothing_stands_over_the_table_but_pieces_and_dice_and_no_piece_has_a_name_tag(room):
    assert {one.tag for one in room.things} == {
        "card",
        "card-stack",
        "terrain",
        "table-mask",
        "character",
        "dice-symbol",
    }
    assert {value(one, "name") for one in room.root.iter("character")} == {""}
    for title, text in (*TABLE.chapters, ("Credits", TABLE.credit)):
        (card,) = room.named(title)
        assert (card.tag, card.get("state"), value(card, "", "detail")) == ("card", "0", text)


def test_the_room_is_to_one_scale_with_nothing_overlapping_and_room_for_the_tiles(room):
    cell = 70 / 4  # so that rows of hexagons fall on the half cells that things snap to
    for name, size in {"land": (70, 81), "wide": (91, 55), "map": (180, 260), "board": (190, 130)}.items():
        assert room.size(room.named(name)[0]) * cell == pytest.approx(size, rel=0.01)
    table, boxes = (0, 0, int(room.table.get("width")), int(room.table.get("height"))), [*map(room.box, room.things)]
    assert_apart_and_within(boxes, table)
    assert has_clear_room(boxes, table, *(side / cell for side in TABLE.tile_room))


def test_a_picture_too_large_for_udonarium_is_shrunk_and_not_lost():
    noise = png(Image.fromarray(np.random.default_rng(0).integers(0, 256, (480, 1600, 3), dtype=np.uint8)))
    assert len(noise) > 2 * 1024 * 1024
    room = Room(replace(BARE, aid=TableItem("aid", "", 1, Bitmap(noise, 200, 60))))
    image = room.image(room.named("aid")[0], "front")
    assert image.width > 800 and image.width / image.height == pytest.approx(200 / 60, rel=0.01)


@TEXTS
def test_a_room_shows_text_as_it_was_typed(typed, shown):
    def texts(text):
        root = Room(saying(text)).root
        written = [one.text or "" for one in root.iter() if one.get("type") != "image"]
        return written + [one.get("name", "") for one in root.iter()]

    assert texts(typed) == [text.replace("@", shown) for text in texts("@")]


def test_the_same_table_gives_the_same_bytes_on_another_day(monkeypatch):
    table = saying("同じ")
    before = tts_files(table, BASE), udonarium_files(table)
    monkeypatch.setattr(time, "time", lambda: 2_000_000_000)
    assert (tts_files(table, BASE), udonarium_files(table)) == before


def test_a_print_shops_list_names_each_picture_in_the_games_language(game, tmp_path):
    run_checked("export", game, "--to", "png", "--bleed", "２ｍｍ", "-o", tmp_path, "--lang", "ja")
    rows = list(csv.DictReader((tmp_path / "png/ja/counts.csv").read_text(encoding="utf-8-sig").splitlines()))
    names = [row["name"] for row in rows]
    assert {"市場カード", "市場カード / りんご", "スコアトラック", "マーカー / VP（2）"} < set(names)
    assert len(set(names)) == len(names) and {row["bleed_mm"] for row in rows} == {"2"}


def test_a_bare_list_is_laid_out_with_its_own_backs_and_no_empty_player_aid(tmp_path):
    (tmp_path / "quiz.csv").write_text("ID,Text,Back\n../a b,Two and two?,Four\nA:1,Three and two?,Five\n", "utf-8")
    run_checked("export", tmp_path / "quiz.csv", "--to", "udonarium", "-o", tmp_path, "--lang", "en")
    root = ElementTree.fromstring(ZipFile(tmp_path / "udonarium/en/room.zip").read("data.xml"))
    cards = root.findall("card-stack/node/card")
    assert [value(card, "name") for card in cards] == ["Two and two?", "Three and two?"]
    assert len({value(card, "back", "image") for card in cards}) == 2
    assert [value(card, "name") for card in root.findall("card")] == ["Card list"]

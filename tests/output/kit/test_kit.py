"""Whole kits, read back: the book and what goes with it, the exports, and hostile text in all of them."""

import csv
import io
import json
import re
import zipfile
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader
from rulewright.dsl.project.files import CONTENT
from rulewright.output.kit.book import BookFigure, Inventory, book_of
from rulewright.output.narration.names import Namer
from rulewright.output.pipeline.kits import kits_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.output.print.documents import print_kit as print_all
from rulewright.output.print.settings import PrintSettings
from rulewright.output.svg.styles import DiagramStyle
from support.commands import edit, run_checked
from support.drafts import read
from support.sample_kits import pages, print_kit, reader, squeezed, text_of

NAME = '#a$<b>&amp"{{1}}'
FLAVOUR = "]*b* _i_ `r` @x </p><script>{% a %} << 1 >> ]]> {{ 7*7 }} \\ 'q' // c"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.ids, self.addresses = "", set(), set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.ids |= {value for name, value in attributes if name == "id"}
        self.addresses += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def hostile(game):
    name, flavour = json.dumps(NAME), json.dumps(FLAVOUR)
    edit(game / "cards.yaml", "en: Apples}", f"en: {name}}}\n  flavour: {flavour}")
    edit(game / "words/en.yaml", "title: Market Day", f"title: {name}\nquestions: [{flavour}]")
    edit(game / "words/en.yaml", "name: Trading,", f"name: {name}, note: {flavour},")
    return game


def test_hostile_text_is_as_typed_in_all_that_is_built_and_twice_gives_the_same_bytes(hostile, tmp_path):
    for out in ("one", "two"):
        run_checked("build", hostile, "--since", "tic-tac-toe", "--backs", "long", "-o", tmp_path / out, "--lang", "en")
    built = tmp_path / "one/en"
    assert all(path.read_bytes() == (tmp_path / "two/en" / path.name).read_bytes() for path in built.iterdir())
    texts = {path.stem: text_of(path) for path in built.glob("*.pdf")}
    assert {name for name, text in texts.items() if NAME in text} == texts.keys() - {"calibration"}
    assert {name for name, text in texts.items() if squeezed(FLAVOUR) in text} == {
        "cards",
        "rulebook",
        "aid",  # the note stands in a step of the turn
        "playtest",
        "changes",
    }
    page = Page(read(built / "rulebook.html"))
    assert "script" not in page.tags
    assert all(text in whole for text in (NAME, FLAVOUR) for whole in (page.text, read(built / "changes.txt")))
    for path in built.glob("*.pdf"):
        fonts = [font for page in PdfReader(path).pages for font in page["/Resources"]["/Font"].values()]
        assert fonts and all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


def test_the_online_tables_have_every_component_and_hostile_text_as_typed(hostile, tmp_path):
    save = run_checked(
        "export", hostile, "--to", "tts", "--base-url", "https://example.com/a", "-o", tmp_path, "--lang", "en"
    )
    (path,) = (tmp_path / "tts/en").glob("*.json")
    assert save.stdout.strip() == str(path)
    objects = json.loads(path.read_bytes())["ObjectStates"]
    (deck,) = (one for one in objects if "DeckIDs" in one)
    assert (
        len(deck["DeckIDs"]) == 28
        and sum(card["Nickname"].replace("[/b]", "") == NAME for card in deck["ContainedObjects"]) == 8
    )
    files = set(re.findall(r'"https://example.com/a/([^"]+)"', read(path)))
    assert any(name.endswith(".pdf") for name in files) and all((path.parent / name).is_file() for name in files)

    run_checked("export", hostile, "--to", "udonarium", "-o", tmp_path, "--lang", "en")
    room = ElementTree.fromstring(zipfile.ZipFile(tmp_path / "udonarium/en/room.zip").read("data.xml"))
    names = [one.text for card in room.iter("card") for one in card.iter("data") if one.get("name") == "name"]
    assert [names.count(name) for name in (NAME, "Jewel", "Regulars", "Signboard", "Player aid")] == [8, 8, 6, 6, 1]
    assert FLAVOUR in "".join(room.itertext())


def test_print_shop_images_have_their_size_and_their_bleed(game, tmp_path):
    edit(game / "game.yaml", "  cover: 店\n", "  cover: 店\n  size: poker\n")
    edit(game / "game.yaml", "    starts: deck\n", "    starts: deck\n    look: {back: back.png}\n")
    edit(game / "cards.yaml", "en: Jewel", "en: Apples")
    Image.new("RGB", (50, 70), "#336699").save(game / "back.png")
    run_checked("export", game, "--to", "png", "--bleed", "3.175", "-o", tmp_path, "--lang", "en")
    folder = tmp_path / "png/en"
    back, *rows = csv.DictReader(io.StringIO((folder / "counts.csv").read_text(encoding="utf-8-sig")))
    assert {row["file"] for row in (back, *rows)} == {path.name for path in folder.glob("*.png")}
    cards = [row for row in rows if row["back"] == back["file"]]
    assert [(row["copies"], row["width_mm"], row["height_mm"]) for row in cards] == [
        (n, "63.5", "88.9") for n in "8866"
    ]
    for image in (Image.open(folder / row["file"]) for row in (back, *cards)):
        assert (image.size, image.mode, round(image.info["dpi"][0])) == ((825, 1125), "RGB", 300)
    assert Image.open(folder / back["file"]).getcolors() == [(825 * 1125, (0x33, 0x66, 0x99))]
    assert Image.open(folder / rows[-1]["file"]).getpixel((1, 1)) == (0xF2, 0xC8, 0x79)
    assert "CC BY" in read(folder / "credit.txt")


@pytest.mark.parametrize(
    "options",
    [
        ["tts", "--bleed", "3"],
        ["png", "--bleed", "nan"],
        ["png", "--base-url", "https://a/"],
        ["tts", "--base-url", "a"],
    ],
)
def test_a_wrong_export_writes_nothing(game, tmp_path, options):
    run_checked("export", game, "-o", tmp_path / "out", "--to", *options, status=2)
    assert not (tmp_path / "out").exists()


@pytest.mark.long
def test_the_books_of_populous_refer_to_the_right_pages():
    (made,) = kits_of(LoadedGame(CONTENT / "populous"), ["en"])
    printed = print_all(made.kit, PrintSettings())
    book, found = reader(printed, "rulebook"), {}
    pending = list(book.outline)
    for one in pending:
        if isinstance(one, list):
            pending += one
        else:
            found[squeezed(one.title)] = book.get_destination_page_number(one) + 1
    text, (aid,), (record,) = "".join(pages(printed, "rulebook")), pages(printed, "aid"), pages(printed, "playtest")
    assert {"Overview", "Components", "Readingacard", "Set-up", "Winning", "Glossary", "Cardlist"} <= found.keys()
    assert f"Thewarphasep.{found['Thewarphase']}." in text
    assert f"4:Calamityp.{found['4:Calamity']}Rolladie" in aid
    assert "SeatNameEarlierplaysRaceScore" in record

    laid_out = book_of(made.kit)
    (inventory,) = (block for block in laid_out.blocks if isinstance(block, Inventory))
    assert all(part.specimens for part in inventory.parts)
    assert {part.name: part.count for part in inventory.parts}["Food"] == "50 worth 1, 22 worth 5"
    assert [block.key[:2] for block in laid_out.blocks if isinstance(block, BookFigure) and block.key] == [
        ("Number", "Name")
    ]

    page = Page(printed.files["rulebook.html"].decode())
    assert all(address.startswith("data:") or address[1:] in page.ids for address in page.addresses)
    assert all(face.name in page.text for deck in made.kit.decks for face in deck.faces)
    assert made.kit.set_up.caption in page.text and squeezed(made.kit.set_up.caption) in text


def test_an_aid_that_is_asked_too_much_keeps_to_one_page_and_says_so(game, tmp_path):
    steps = "    gain 1 coin\n    draw 1\n    may lose 1 vp\n" * 40
    edit(game / "rules/game.rules", "action trade:\n", f"action trade:\n{steps}")
    edit(game / "game.yaml", "  cover: 店\n", "  cover: 店\n  aid: trade\n")
    (made,) = kits_of(LoadedGame(game), ["en"])
    printed = print_kit(made.kit, files=["aid"])
    assert [(one.kind, one.detail) for one in printed.problems] == [("aid", "trade")]
    assert len(pages(printed, "aid")) == 1


@pytest.mark.parametrize("name", ["populous", "settlers"])
def test_a_full_aid_has_the_score_and_all_that_is_listed_on_the_shorter_paper(name):
    (made,) = kits_of(LoadedGame(CONTENT / name), ["ja"])
    printed = print_kit(made.kit, "letter", files=["aid"])
    (aid,) = pages(printed, "aid")
    assert not printed.problems and "得点は" in aid


def test_the_glossary_gives_each_item_of_a_list_a_line():
    (made,) = kits_of(LoadedGame(CONTENT / "settlers"), ["en"])
    meanings = {term.key: term.meaning for _, terms in made.kit.index.glossary for term in terms}
    assert meanings["points"].splitlines()[1:3] == ["• Your VP", "• 1 for each common card in your empire"]


def test_diagrams_give_cards_the_colours_that_they_are_printed_in():
    source = LoadedGame(CONTENT / "world")
    (made,) = kits_of(source, ["en"])
    words = DiagramStyle(Namer(source.wording("en")), lambda name: "")
    for deck in (deck for deck in made.kit.decks if not deck.board):
        assert words.back_colour(deck.id) == deck.colour
        assert all(words.card_colour(words.designs[one.id]) == one.colour for one in deck.faces)

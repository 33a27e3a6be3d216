"""How a designer's own text is set on cards: markup, scripts, line breaks, room, nameless cards and own backs."""

import io
import json
import re
from dataclasses import replace

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader
from rulewright.compiler.model.looks import SIZES
from rulewright.compiler.prose.document import Line
from rulewright.dsl.text_markup import formatted
from rulewright.output.icons import english_names, table_in
from rulewright.output.icons.inline import inline_icon
from rulewright.output.kit.book import Back, Front, back_of
from rulewright.output.kit.line_breaking import PhraseBox, phrased
from rulewright.output.kit.parts import Chip, KitDeck, OwnBack
from rulewright.output.kit.rich_text import StyledRun
from rulewright.output.pipeline.kits import kits_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.output.print.documents import pictures_source
from rulewright.output.print.kit_typesetter import open_kit_typesetter
from rulewright.output.print.problems import PrintProblem
from rulewright.output.print.settings import PrintSettings
from support.commands import run_checked
from support.sample_kits import face, kit_of, pages, photographed, print_kit, reader, squeezed, writings

STORY = "The caravan waits at the ford until the river falls, and every trader pays a toll. "


def pieces(page):
    """Each piece of text, with its font, its size, whether it leans, and the height of its baseline."""
    found = []

    def visit(text, matrix, text_matrix, font, size):
        if text.strip():
            found.append((text.strip(), font.get("/BaseFont", ""), size, abs(matrix[2]) > 0.1, round(matrix[5], 1)))

    page.extract_text(visitor_text=visit)
    return found


def first_page(*faces, **fields):
    printed = print_kit(kit_of(*faces, **fields), files=["cards"])
    assert printed.problems == ()
    return reader(printed, "cards").pages[0]


def png(colour):
    Image.new("RGB", (40, 30), colour).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


@pytest.fixture
def market(tmp_path):
    """The starter game with one more card, whose every text has markup."""
    run_checked("new", game := tmp_path / "market", "--lang", "en")
    card = {
        "id": "ferry",
        "name": "<i>Night</i> Ferry",
        "flavour": "Fish &amp; <b>chips</b>",
        "text": "<b>Toll:\nalways</b> pay 2 [coin].<br>[Action] Strike the [anvil]\\nfor a [heart].",
    }
    with (game / "cards.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\n- {json.dumps(card)}\n")
    return game


def test_markup_is_formatting_on_paper_and_plain_text_elsewhere(market, tmp_path):
    run_checked("build", market, "--lang", "en", "-o", tmp_path)
    for name in ("cards", "rulebook"):
        book = PdfReader(tmp_path / f"en/{name}.pdf")
        fonts = {text: font for page in book.pages for text, font, *_ in pieces(page)}
        assert "Bold" in fonts["Toll:"] and "Bold" in fonts["always"] and "Italic" in fonts["Night"]
        whole = squeezed("".join(page.extract_text() for page in book.pages))
        assert "pay2.[Action]Striketheanvilfora." in whole and "game-icons.net" in whole
    page = (tmp_path / "en/rulebook.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("<i>Night</i> Ferry", "<b>always</b>", 'aria-label="coin"'))
    told = json.loads(run_checked("text", market, "--json", "--lang", "en").stdout)
    assert {key: told["cards"][-1][key] for key in ("name", "text")} == {
        "name": "Night Ferry",
        "text": "Toll:\nalways pay 2 [coin].\n[Action] Strike the [anvil]\nfor a [heart].",
    }
    assert "Night Ferry" in told["rulebook"] and "<" not in told["rulebook"]


def test_a_template_gets_the_formatting_and_a_new_style_is_a_new_mark(market):
    def ferry():
        (made,) = kits_of(LoadedGame(market), ["en"])
        return made.kit, made.kit.decks[0].faces[-1]

    _, before = ferry()
    table = market / "cards.yaml"
    table.write_text(table.read_text("utf-8").replace("<i>Night</i>", "<b>Night</b>"), "utf-8")
    assert ferry()[1].revision != before.revision
    (market / "face.j2").write_text("<< fitted(card.flavour, 50, 9, 10) >> << fitted(card.text, 50, 40, 10) >>")
    game = market / "game.yaml"
    text = game.read_text("utf-8").replace("    starts: deck", "    starts: deck\n    look: {template: face.j2}")
    game.write_text(text, "utf-8")
    printed = print_kit(ferry()[0], files=["cards"])
    fonts = {text: font for page in reader(printed, "cards").pages for text, font, *_ in pieces(page)}
    assert "Bold" in fonts["chips"] and "Bold" in fonts["always"] and "Regular" in fonts["Fish &"]


@pytest.mark.parametrize("name", ["Action", "Guard", "Reaction", "Dodge", "常時", "X", "x", "1", "once per turn"])
def test_a_keyword_is_no_icon(name):
    assert inline_icon(name) is None


def test_only_an_everyday_or_an_exact_name_loses_its_word():
    alone = [inline_icon(name) for name in ("coin", "Gold", "wood", "HEART", "sword", "コイン", "dragon-head")]
    assert all(icon and not icon.word for icon in alone)
    assert [inline_icon(name).word for name in ("anvil", "攻撃")] == ["anvil", "[攻撃]"]
    assert table_in("everyday.yaml").keys() <= english_names()


def test_italic_japanese_leans():
    found = pieces(first_page(face(text=formatted("平<i>斜</i>"), name="")))
    assert {text: leans for text, _, _, leans, _ in found if text in "平斜"} == {"平": False, "斜": True}


def test_other_scripts_and_emoji_print_as_typed():
    texts = ["Zażółć", "Příliš İş Țară", "Đường Καλημέρα Привіт", "카드를 뽑는다", "🪵 👍🏽 1️⃣ 🧙‍♂️ 🇯🇵 ♥ ✦"]
    page = first_page(face(lines=tuple(map(Line, texts))))
    fonts = {text: font for text, font, *_ in pieces(page)}
    assert all(squeezed(text) in squeezed(page.extract_text()) for text in texts[:4])
    # The Japanese font would set ż as a z with a dot far to its right.
    assert "NotoSans-" in fonts["ż"] and "NotoSansJP" in fonts["♥"]


@pytest.mark.parametrize("emoji", ["☝🏽", "1️⃣", "♥️", "⚽", "🇯🇵", "❤️‍🔥"])
def test_an_emoji_is_one_picture_in_colour(emoji):
    kit = kit_of(one := face(text=emoji, name="", corner="", captions=(), colour="#000000"))
    inside = photographed(kit, Front(kit.decks[0], one)).convert("RGB").crop((60, 60, 570, 820))
    left, _, right, _ = ImageChops.invert(inside).getbbox()
    assert right - left < 80
    assert emoji == "⚽" or any(max(colour) - min(colour) > 50 for _, colour in inside.getcolors(10**6))


def test_japanese_lines_break_between_phrases_whatever_the_language():
    phrases = [
        "隣の",
        "プレイヤーは",
        "食料を",
        "3個支払っても",
        "よい。",
        "支払わなければ、",
        "ワーカーを",
        "取り除く。",
    ]
    text = "".join(phrases)
    lines = {}
    for words, _, size, _, baseline in pieces(first_page(face(text=text, name="", corner="", captions=()))):
        if size > 10:
            lines[baseline] = lines.get(baseline, "") + words
    assert "".join(lines.values()) == text and len(lines) > 3
    assert all(line.startswith(tuple(phrases)) and line.endswith(tuple(phrases)) for line in lines.values())


def test_phrases_keep_every_character_and_an_icon_with_its_number():
    def flat(runs):
        return [part for run in runs for part in (flat(run.runs) if isinstance(run, PhraseBox) else [run])]

    coin = StyledRun("", icon="icon", number="12")
    runs = (
        "まず「",
        StyledRun("木を切って家を建てる", strong=True, icon="axe"),
        "」を行い、",
        coin,
        coin,
        "を Gain する👍🏽。",
    )
    parts = flat(phrased(runs))
    assert "".join(getattr(one, "text", one) for one in parts) == "".join(getattr(one, "text", one) for one in runs)
    assert [(one.number, one.icon) for one in parts if getattr(one, "icon", "")] == [("", "axe"), *[("12", "icon")] * 2]


@pytest.mark.parametrize("board", [False, True])
def test_text_is_whole_while_the_card_has_room(board):
    word, long = "Grundstücksverkehrsgenehmigungszuständigkeitsübertragungsverordnung" * 2, STORY * 5 + "End."
    faces = [
        face("below", below=(Line(long, label="Note:"),)),
        face("above", above=(Line(long, label="Cost:"),)),
        face("caption", captions=(long,)),
        face("name", name=long),
        face("stat", stats=(Chip(STORY + "End.", "Might"),)),
        face("word", text=f"Show the {word} End.", name=word, flavour=word),
        face("phrase", text="アルティメット" * 6 + "End."),
    ]
    printed = print_kit(kit_of(*faces, board=board), files=[name := "components" if board else "cards"])
    assert printed.problems == ()
    whole = "".join(pages(printed, name))
    assert (whole.count(squeezed(long)), whole.count(word), whole.count("End.")) == (4, 3, 7)


def test_a_word_wider_than_the_card_is_broken_and_not_shrunk():
    kit = kit_of(one := face(text="Unabhängigkeitserklärungs" * 3, name="", corner="", captions=()))
    assert max(size for _, _, size, *_ in pieces(first_page(one))) >= 12
    card = photographed(kit, Front(kit.decks[0], one))
    assert card.crop((585, 100, 595, 780)).getextrema()[0] == (255, 255)


def test_a_plain_card_holds_a_long_name_and_captions():
    page = first_page(face(lines=(), name=STORY * 3, captions=(STORY * 3,)))
    assert squeezed(page.extract_text()).count(squeezed(STORY)) == 6


@pytest.mark.parametrize("art", [(), ("art-red.png",)])
def test_a_card_with_no_name_has_no_band_and_no_imprint(art):
    one = face("row_7", "Sing a song.", name="", corner="", captions=(), art=art, revision="ABCD")
    kit = kit_of(one, files={"art-red.png": png("red")})
    assert photographed(kit, Front(kit.decks[0], one)).getpixel((315, 70))[:3] == ((255, 0, 0) if art else (255,) * 3)
    found = pieces(first_page(one, files=kit.files))
    assert [size >= 12 for text, _, size, *_ in found if "Sing" in text] == [True]
    assert not any(re.search("row|ABCD", text) for text, *_ in found)


@pytest.mark.parametrize("backs", ["long", "short", "fold"])
def test_an_own_back_lies_behind_its_card(backs):
    faces = [face(f"c{at}", f"Riddle{at}", name="Secret", back=OwnBack((Line(f"Answer{at}"),))) for at in range(3)]
    faces[1] = replace(faces[1], back=None)
    printed = print_kit(kit_of(*faces), files=["cards"], backs=backs)
    sheets = reader(printed, "cards").pages
    fronts, behind = writings(sheets[0]), writings(sheets[-1])
    for front, back in (("Riddle0", "Answer0"), ("Riddle1", "Deck"), ("Riddle2", "Answer2")):
        (x, y), (across, down) = fronts[front][0], behind[back][0]
        across, down = (across, 297 - down) if backs == "short" else (210 - across, down)
        assert abs(x - across) < 30 and abs(y - down) < 30
    assert backs == "fold" or "Secret" not in behind


def test_an_own_back_reports_its_overflow_and_its_picture_fills_the_card():
    long = face("long", back=OwnBack((Line(STORY * 40),)))
    painted = face("painted", back=OwnBack((Line("Open"),), "art-red.png"))
    kit = kit_of(long, painted, files={"art-red.png": png("red")})
    assert print_kit(kit, files=["cards"], backs="long").problems == (PrintProblem("overflow", "deck", "long", ""),)
    back = photographed(kit, back_of(kit.decks[0], painted))
    assert back.getpixel((1, 1)) == back.getpixel((628, 878)) == (255, 0, 0, 255)


def test_a_print_shops_cards_keep_inside_the_safe_margin():
    faces = face(flavour="Once."), face("nameless", name=""), face("own", back=OwnBack((Line("Answer"),)))
    decks = [KitDeck("deck", "Deck", faces, size=size) for size in (*SIZES.values(), (30, 30), (130, 190))]
    things = [
        thing
        for deck in decks
        for thing in (
            *(Front(deck, one) for one in faces[:2]),
            Front(replace(deck, plain=True), face(lines=(), corner="10", symbol="♠")),
            Back(deck),
            back_of(deck, faces[2]),
        )
    ]
    with open_kit_typesetter(kit_of(*faces), PrintSettings()) as typesetter:
        shots = typesetter.typeset(pictures_source(typesetter, [(thing, None) for thing in things], 3), 254).files
    for thing, shot in zip(things, shots, strict=True):
        left, top, right, bottom = ImageChops.invert(Image.open(io.BytesIO(shot)).convert("RGB")).getbbox()
        width, height = (10 * (side + 6) for side in thing.deck.size)
        assert min(left, top, width - right, height - bottom) >= 10 * (3 + 3.175), thing

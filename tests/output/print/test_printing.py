"""Prints small kits and reads the PDFs back."""

import random
import string
from dataclasses import replace
from itertools import product

import pytest
from fontTools.ttLib import TTFont
from rulewright.compiler.geometry.hexagons import Spot
from rulewright.compiler.prose.document import Aside, Figure, Heading, Line, Listing, Paragraph, Rulebook, Table
from rulewright.output.kit.hexagon_shapes import wedges
from rulewright.output.kit.parts import GridBoard, Kit, KitDeck, PieceStorage, Tile, TileCell, Tokens, Track
from rulewright.output.kit.scene import Scene
from rulewright.output.print.cut_sheets import HEIGHT, WIDTH, board_plan
from rulewright.output.print.grid_pages import RIM, grid_plan
from rulewright.output.print.problems import PrintProblem
from rulewright.output.typesetting.fonts import FONTS, UPRIGHT, coverage
from support.sample_kits import (
    EMPTY,
    MM,
    face,
    kit_of,
    pages,
    photographed,
    print_kit,
    reader,
    sample_kit,
    squeezed,
    words_in,
    writings,
)


def book_of(*blocks, **fields):
    return replace(EMPTY, rulebook=Rulebook("Game", "", blocks), **fields)


def size_of(word, printed):
    sizes = []
    reader(printed, "cards").pages[0].extract_text(
        visitor_text=lambda text, _cm, _tm, _font, size: sizes.append(size) if word in text else None
    )
    return sizes[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("copies", "expected"), [(1, [1]), (8, [8]), (9, [9]), (10, [9, 1]), (18, [9, 9])])
def test_every_copy_is_printed_once(paper, copies, expected):
    kit = kit_of(face("a", "Marker", copies=copies - 1), face("b", "Marker"), face("c", "Marker", copies=0))
    assert [page.count("Marker") for page in pages(print_kit(kit, paper), "cards")] == expected


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_pages_are_the_paper_and_cards_are_full_size(paper, size):
    printed = print_kit(kit_of(face(text="Marker", copies=9), track=Track("Score", 20, ())), paper)
    for name in ("cards", "components", "rulebook"):
        for page in reader(printed, name).pages:
            assert (page.mediabox.width / MM, page.mediabox.height / MM) == pytest.approx(size, abs=0.01)
    places = []
    reader(printed, "cards").pages[0].extract_text(
        visitor_text=lambda text, cm, *_: places.append((cm[4] / MM, cm[5] / MM)) if "Marker" in text else None
    )
    x, y = places[0]
    assert places == [pytest.approx((x + 63 * (n % 3), y - 88 * (n // 3)), abs=0.01) for n in range(9)]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_game_with_nothing_to_cut_out_gets_no_empty_file(language):
    printed = print_kit(replace(EMPTY, language=language), "a4")
    assert list(printed.files) == ["rulebook.pdf"]
    assert len(pages(printed, "rulebook")) == 1


@pytest.mark.parametrize(("language", "paper"), [("ja", "a4"), ("en", "letter")])
def test_a_whole_game_prints_cleanly_and_the_same_twice(language, paper):
    printed = print_kit(sample_kit(language), paper)
    assert printed.problems == ()
    assert len(reader(printed, "cards").pages) == 14
    assert len(reader(printed, "components").pages) == 3 + 4 + 2 + 1  # tiles, boards, tokens, track
    assert reader(printed, "rulebook").root_object["/Lang"] == language
    assert print_kit(sample_kit(language), paper) == printed


@pytest.mark.parametrize(
    "text",
    [
        '#panic("x") $a$',
        '") + panic() + ("',
        "]*b* _i_ `r` @x <y>",
        "{{ 7*7 }} {% a %} {#",
        "<< 1 >> <% a %> <#",
        "<b>&amp;</b> 'q'",
        "\\u{41} \\n \\",
        "= a\r\n- b // c /*",
        "a--b... ~ 1. +",
    ],
)
def test_text_prints_as_typed_wherever_it_stands(text):
    lines = (Line(text, (Line(text),), True, text),)
    card = face(name=text, captions=(text,), lines=lines, flavour=text)
    blocks = (
        *(Heading(3, text), Paragraph(text), Listing(lines), Table((text,), ((text,),))),
        *(Aside(text, lines), Figure("layout", text)),
    )
    kit = Kit(
        "en",
        text,
        (
            KitDeck(text, "Deck", (card,)),
            KitDeck("boards", "Boards", (card,), True, (PieceStorage(text, 1, "circle"),)),
        ),
        text,
        (Tile(text, (TileCell((0, 1), "#ffffff", text, text),)),),
        (Spot("", 0, 0, 0),),
        (Tokens(text, text, 1, "#000000", "hexagon"),),
        Track(text, 5, (text,)),
        Rulebook(text, text, blocks),
    )
    printed = print_kit(kit, "a4")
    found = {
        name: [p.count(squeezed(text)) for p in pages(printed, name)] for name in ("cards", "components", "rulebook")
    }
    assert found == {"cards": [7], "components": [6, 8, 3, 3], "rulebook": [2, 12]}


def test_random_punctuation_prints_as_typed():
    dice = random.Random(1)
    texts = ["".join(dice.choices(string.punctuation + "ab1 \n世界", k=30)) for _ in range(100)]
    book = reader(print_kit(book_of(*(Heading(3, text) for text in texts)), "a4"), "rulebook")
    assert [squeezed(entry.title) for entry in book.outline] == [squeezed(text) for text in texts]


def test_text_shrinks_before_it_overflows():
    short, long = (print_kit(kit_of(face(text="Marker " + "gain food " * n)), "a4") for n in (1, 50))
    assert short.problems == long.problems == ()
    assert 6.5 <= size_of("Marker", long) < 9 < size_of("Marker", short)


def test_a_wide_word_shrinks_the_text():
    printed = print_kit(kit_of(face(text="Marker" * 5)), "a4")
    assert printed.problems == ()
    assert 8 <= size_of("Marker" * 5, printed) < 10


@pytest.mark.parametrize("board", [False, True])
@pytest.mark.parametrize(
    "fields",
    [
        {"text": "フードを得る。" * 400},
        {"lines": (Line("a", (Line("W" * 1500),) * 2),)},
        {"name": "長い名前" * 400},
        {"corner": "W" * 90},
        {"captions": ("word " * 1000,)},
        {"flavour": "word " * 1000},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_an_overflow_is_reported_once_and_spares_the_next_face(fields, board):
    printed = print_kit(kit_of(face("bad", copies=2, **fields), face("good", "Marker"), board=board), "a4")
    assert printed.problems == (PrintProblem("overflow", "deck", "bad", ""),)
    assert [page.count("Marker") for page in pages(printed, "components" if board else "cards")] == [1]


def test_an_overflow_off_the_cards_names_the_label():
    label = "とても長い名前" * 9
    printed = print_kit(replace(EMPTY, tokens=(Tokens("", label, 3, "#ffffff", "circle"),)), "a4")
    assert printed.problems == (PrintProblem("overflow", "", "", label),)


@pytest.mark.parametrize("label", ["", "Wood"])
@pytest.mark.parametrize("worth", ["×3", "×100"])
def test_a_tokens_icon_and_worth_keep_inside_its_outline(label, worth):
    icon = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>'
    token = Tokens("", label, 1, "#ffffff", "square", worth, icon="icon-block.svg")
    kit = replace(EMPTY, files={"icon-block.svg": icon})
    drawn, bare = (photographed(kit, one) for one in (token, replace(token, label="", owner="", icon="")))
    for strip in ((0, 0, 17, 150), (133, 0, 150, 150)):
        assert drawn.crop(strip).tobytes() == bare.crop(strip).tobytes()


@pytest.mark.parametrize("lines", [["ゲームの", "ステージ"], ["ワールド", "周回数"]])
def test_a_japanese_name_wraps_between_its_words(lines):
    kit = replace(EMPTY, language="ja", tokens=(Tokens("", "".join(lines), 1, "#ffffff", "circle"),))
    found = reader(print_kit(kit, files=["components"]), "components").pages[0].extract_text().split()
    assert [line for line in found if line in lines] == lines


@pytest.mark.parametrize("steps", [2, 30])
def test_an_examples_two_pictures_share_a_page(steps):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 50"/>'
    blocks, scenes = [], {}
    for at in range(6):
        blocks += [*[Paragraph("Filler.")] * (3 * at), Aside("Example", (Line("A step."),) * steps, key=f"e{at}")]
        scenes[f"e{at}"] = Scene(svg, 80, 50, f"Before{at}"), Scene(svg, 80, 50, f"After{at}")
    printed = print_kit(book_of(Heading(1, "Rules"), *blocks, scenes=scenes), files=["rulebook"])
    places = {text: number for number, page in enumerate(reader(printed, "rulebook").pages) for text in writings(page)}
    assert [places[f"Before{at}"] for at in range(6)] == [places[f"After{at}"] for at in range(6)]


def test_missing_glyphs_are_reported_where_they_can_be_mended():
    kit = kit_of(
        face("bad", "กを振るก", name="א"),
        face("good", "①髙﨑♠→🎲한ł\n葛\U000e0100\tか\u3099"),
        rulebook=Rulebook("Game", "", (Paragraph("ก ض \ud800\x00"),)),
    )
    assert print_kit(kit, "a4").problems == (
        PrintProblem("glyph", "deck", "bad", "אก"),
        PrintProblem("glyph", "", "", "ض\ud800\x00"),
    )


@pytest.mark.parametrize("name", UPRIGHT)
def test_each_font_covers_what_we_think_it_does(name):
    assert coverage(FONTS / name) == set(TTFont(FONTS / name).getBestCmap() or ())
    for bold in FONTS.glob(name.replace("Regular", "Bold")):
        assert coverage(bold) == coverage(FONTS / name)


def test_our_own_words_need_only_the_first_font():
    regular = FONTS / UPRIGHT[0]
    for language in ("ja", "en"):
        assert set(map(ord, "".join(words_in(language).values()))) <= coverage(regular)


def test_every_component_is_printed():
    kit = kit_of(
        face(text="Ability", copies=4),
        board=True,
        tiles=(Tile("", (TileCell((0, 1, 2), "#0000ff", "Sea", ""),)),) * 7,
        tokens=(Tokens("Goods", "Coin", 200, "#ffcc00", "circle"), Tokens("Unused", "Gem", 0, "#ffcc00", "square")),
        track=Track("Score", 100, ()),
    )
    found = pages(print_kit(kit, "letter"), "components")
    assert [page.count("Sea") for page in found[:2]] == [6, 1]
    assert [page.count("Ability") for page in found[2:4]] == [3, 1]
    assert "".join(found).count("Coin") == 200
    assert "Unused" not in "".join(found)
    assert "".join(map(str, range(101))) in found[-1]


@pytest.mark.parametrize(("counts", "per_page"), [((), 3), ((10, 6), 3), ((15, 5, 4), 2), ((500,), 2), ((1,) * 40, 3)])
def test_stores_fit_their_board(counts, per_page):
    plan = board_plan(tuple(PieceStorage("", count, "circle") for count in counts))
    assert plan.per_page == per_page
    assert sum(tray.width for tray in plan.trays) < WIDTH
    assert all(tray.columns * (plan.depth // tray.pitch) >= tray.store.count for tray in plan.trays)


def on_grid(columns, rows, **fields):
    grid = GridBoard("Board", tuple(string.ascii_lowercase[:columns]), tuple(map(str, range(rows, 0, -1))))
    return replace(EMPTY, grid=grid, **fields)


def test_every_grid_fits_its_pages_and_its_pieces():
    for columns, rows in product(range(1, 16), repeat=2):
        plan = grid_plan(on_grid(columns, rows))
        squares = [square for part in plan.parts for square in product(part.columns, part.rows)]
        assert len(squares) == len(set(squares)) == columns * rows
        assert 15 <= plan.piece <= plan.square - 2
        assert (len(plan.parts) == 1) == (columns <= 10 and rows <= 13)
        for part in plan.parts:
            assert len(part.columns) * plan.square + 2 * RIM <= WIDTH
            assert len(part.rows) * plan.square + 2 * RIM <= HEIGHT


def test_pieces_that_wait_on_a_players_board_keep_their_size():
    boards = kit_of(face(), board=True, stores=(PieceStorage("Marks", 5, "circle"),)).decks
    assert grid_plan(on_grid(3, 3, decks=boards)).piece == 15 < grid_plan(on_grid(3, 3)).piece


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_grid_is_one_size_on_either_paper_with_row_1_at_the_bottom(paper):
    (page,) = reader(print_kit(on_grid(7, 6), paper), "components").pages
    heights = {}
    page.extract_text(visitor_text=lambda text, cm, *_: heights.setdefault(text.strip(), cm[5] / MM))
    assert [heights[row] - heights["1"] for row in "23456"] == pytest.approx([24, 48, 72, 96, 120], abs=0.01)
    assert squeezed(page.extract_text()).count("abcdefg") == 2


@pytest.mark.parametrize("language", ["ja", "en"])
def test_a_large_grid_is_split_and_says_how_to_join_it(language):
    printed, words = print_kit(on_grid(15, 15, language=language), "letter"), words_in(language)
    found, advice = pages(printed, "components"), squeezed(words["join_parts"])
    assert printed.problems == ()
    for page, corners in zip(found, ["a8–h15", "i8–o15", "a1–h7", "i1–o7"], strict=True):
        assert corners in page and advice in page
    rims = [page.replace(advice, "") for page in found]
    assert [rim.count(words["cut_here"]) for rim in rims] == [0, 1, 1, 2]
    assert [rim.count(words["glue_here"]) for rim in rims] == [2, 1, 1, 0]


def test_a_deck_without_text_is_laid_out_as_playing_cards():
    queen = face(name="Marker", corner="Q", symbol="♠", captions=("Penalty",), lines=())
    (plain,) = pages(print_kit(kit_of(queen), "a4"), "cards")
    assert [plain.count(text) for text in ("Q♠", "♠", "Marker", "Penalty")] == [2, 3, 1, 1]
    (mixed,) = pages(print_kit(kit_of(queen, face("other")), "a4"), "cards")
    assert [mixed.count(text) for text in ("Q♠", "♠")] == [2, 2]


@pytest.mark.parametrize("corner", ["", "7", "Wild"])
@pytest.mark.parametrize(
    "fields", [{"name": "長い名前" * 200}, {"captions": ("word " * 300,)}], ids=["name", "captions"]
)
def test_a_card_without_text_reports_only_what_does_not_fit(corner, fields):
    good = face("good", corner=corner, lines=(), captions=("Strength: 3",) * 6)
    printed = print_kit(kit_of(face("bad", corner=corner, lines=(), **fields), good), "a4")
    assert printed.problems == (PrintProblem("overflow", "deck", "bad", ""),)


def test_a_cell_may_run_past_edge_five():
    (wedge,) = wedges(TileCell((0, 5), "#ffffff", "", ""))
    assert wedge.middle == pytest.approx((0, -0.3))


def test_the_rulebook_has_contents_and_bookmarks():
    rows = tuple((f"Row{n}.", "text") for n in range(60))
    kit = book_of(Heading(1, "First"), Heading(2, "Part"), Table(("Key", "Value"), rows), Heading(1, "Last"))
    printed = print_kit(kit, "a4")
    first, (part,), last = reader(printed, "rulebook").outline
    assert (first.title, part.title, last.title) == ("First", "Part", "Last")
    found = pages(printed, "rulebook")
    assert f"ContentsFirst2Part2Last{len(found)}" in found[0]
    assert all("KeyValue" in page for page in found if "Row" in page)
    assert all(row[0] in "".join(found) for row in rows)


def test_long_and_odd_blocks_lose_nothing():
    kit = book_of(
        Aside("Long", (Line("Marker"),) * 100),
        Table(("One",), (("a", "Marker " * 1500), ())),
        *(Table((), ()), Listing(()), Aside("", ()), Figure("tile", "Absent"), Figure("layout", "Absent")),
    )
    found = pages(print_kit(kit, "a4"), "rulebook")
    assert "".join(found).count("Marker") == 1600
    assert max(page.count("Marker") for page in found) < 1000
    assert "Absent" not in "".join(found)

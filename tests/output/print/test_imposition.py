"""Measures sheets of cards as a ruler would, from the paths and the text in the PDF."""

from dataclasses import replace
from itertools import pairwise, product

import pytest
from rulewright.compiler.model.looks import SIZES
from rulewright.compiler.prose.document import Rulebook, Table
from rulewright.output.kit.parts import KitDeck, Tile, TileCell
from rulewright.output.print.imposition import CardCopy, TooWide, pages_of
from rulewright.output.print.settings import PAPERS, PrintSettings
from support.sample_kits import EMPTY, MM, face, kit_of, pages, print_kit, reader, shapes, squeezed, words_in, writings


def one_each(count, size=(63, 88)):
    """So that every card has a back of its own."""
    decks = (KitDeck(f"d{n}", f"B{n}.", (face(f"c{n}", name=f"F{n}."),), size=size) for n in range(count))
    return replace(EMPTY, decks=tuple(decks))


def cuts(page, least):
    lines = shapes(page)
    upright = sorted(x for x, y, right, top in lines if right - x < 0.01 and top - y > least)
    level = sorted(y for x, y, right, top in lines if top - y < 0.01 and right - x > least)
    return upright, level


def frames(page, size, border):
    """The centre of each rectangle that is this far inside a card, whichever way it lies."""
    wanted = pytest.approx(sorted(side - 2 * border for side in size), abs=0.05)
    found = (one for one in shapes(page) if sorted((one[2] - one[0], one[3] - one[1])) == wanted)
    return sorted({(round((x + right) / 2, 2), round((y + top) / 2, 2)) for x, y, right, top in found})


@pytest.mark.parametrize("paper", PAPERS)
def test_every_size_is_cut_true_to_a_tenth_of_a_millimetre(paper):
    sizes = [*SIZES.values(), (30, 30), (52.5, 74.25), (130, 190)]
    decks = (KitDeck(f"d{n}", "Deck", (face(f"c{n}", "Go."),), size=size) for n, size in enumerate(sizes))
    printed = print_kit(replace(EMPTY, decks=tuple(decks)), paper, ["cards"])
    assert printed.problems == ()
    for size, page in zip(sizes, reader(printed, "cards").pages, strict=True):
        # One row of cards has two level lines, as long as the upright ones span and 2 mm more at each end.
        longest = max(right - x for x, _, right, _ in shapes(page))
        low, high = cuts(page, longest - 0.01)[1]
        upright, down = cuts(page, high - low + 3.9)[0], high - low
        (across,) = {round(b - a, 2) for a, b in pairwise(upright)}
        assert sorted((across, down)) == pytest.approx(sorted(size), abs=0.1)


@pytest.mark.parametrize("paper", PAPERS)
def test_cut_lines_cross_the_whole_block_and_the_ruler_is_five_centimetres(paper):
    (page,) = reader(print_kit(one_each(9), paper, ["cards"]), "cards").pages
    assert [len(lines) for lines in cuts(page, 189)] == [4, 4]
    straight = [(right - x, top - y) for x, y, right, top in shapes(page) if min(right - x, top - y) < 0.01]
    assert pytest.approx(50, abs=0.01) in map(max, straight)


@pytest.mark.parametrize(
    ("backs", "paper", "count", "size", "offset"),
    [
        ("long", "a4", 8, (63, 88), (0, 0)),
        ("long", "letter", 10, (63, 88), (1.5, -2)),
        ("short", "a4", 10, (63, 88), (-3, 0.5)),
        ("short", "letter", 9, (63.5, 88.9), (0, 0)),
        ("long", "a4", 5, (69.9, 120.7), (0, 0)),
        ("long", "a4", 3, (100, 140), (1, 1)),  # these lie on their sides
        ("short", "a4", 3, (100, 140), (1, 1)),
        ("fold", "a4", 5, (63, 88), (0, 0)),
        ("fold", "letter", 7, (91, 55), (0, 0)),
    ],
)
def test_each_back_is_behind_its_front_and_upright(backs, paper, count, size, offset):
    printed = print_kit(one_each(count, size), paper, ["cards"], backs=backs, offset=offset)
    found = list(reader(printed, "cards").pages)
    width, height = (float(side) / MM for side in found[0].mediabox.upper_right)

    def seen_through(x, y):
        """Where a point of the back lies on the front, from a printer that needs the offset. Here y runs up."""
        x, y = x - offset[0], y + offset[1]
        return (x, height - y) if backs == "short" else (width - x, y)

    def nearest(centres, point):
        return min(
            centres, key=lambda centre: max(abs(centre[0] - point[0]) / cell[0], abs(centre[1] - point[1]) / cell[1])
        )

    matched = []
    for front, back in zip(found, found, strict=True) if backs == "fold" else zip(found[::2], found[1::2], strict=True):
        faces, behind = frames(front, size, 3), [seen_through(*one) for one in frames(back, size, 3.5)]
        assert len(faces) == len(behind) > 0
        on_front, on_back = writings(front), writings(back)
        for name in (name for name in on_front if name[0] == "F" and name[1].isdigit()):
            (point, up), (other, other_up) = on_front[name], on_back["B" + name[1:]]
            cell = size if up[1] else size[::-1]
            assert nearest(faces, point) == pytest.approx(nearest(behind, seen_through(*other)), abs=0.1)
            assert up == ((other_up[0], -other_up[1]) if backs == "short" else (-other_up[0], other_up[1]))
            matched.append(name)
    assert sorted(matched) == sorted(f"F{n}." for n in range(count))


@pytest.mark.parametrize(("copies", "expected"), [(8, [8]), (9, [9]), (10, [9, 1])])
def test_duplex_has_every_copy_once_and_no_blank_page(copies, expected):
    kit = replace(EMPTY, decks=(KitDeck("deck", "Reverse", (face(text="Marker", copies=copies),)),))
    found = pages(print_kit(kit, "a4", ["cards"], backs="long"), "cards")
    assert [page.count("Marker") for page in found[::2]] == [page.count("Reverse") for page in found[1::2]] == expected


def test_no_card_leaves_the_paper_or_lies_on_another():
    for size, paper, backs in product([*SIZES.values(), (30, 190), (95, 95)], PAPERS, ("none", "short", "fold")):
        settings = PrintSettings(paper, backs)
        for page in pages_of([CardCopy(size, 0, 1)] * 30, settings):
            across, down = size[::-1] if page.placed[0].angle % 180 else size
            for one in page.placed:
                assert (
                    min(one.x, settings.size[0] - one.x) - across / 2
                    >= 6
                    <= min(one.y, settings.size[1] - one.y) - down / 2
                )
                assert (
                    sum(abs(one.x - b.x) < across - 0.01 and abs(one.y - b.y) < down - 0.01 for b in page.placed) == 1
                )
    with pytest.raises(TooWide):
        list(pages_of([CardCopy((110, 110), 0, 1)], PrintSettings(backs="fold")))


def test_the_calibration_page_shows_the_offset_that_it_was_built_with():
    front, back = reader(
        print_kit(one_each(1), "a4", ["calibration"], backs="long", offset=(2, -3)), "calibration"
    ).pages
    assert cuts(front, 125) == ([pytest.approx(105, abs=0.01)], [pytest.approx(148.5, abs=0.01)])
    assert frames(back, (2, 2), 0) == [(107, 151.5)]
    assert squeezed(words_in("en")["calibration_read"]) in squeezed(back.extract_text())


def test_saving_ink_leaves_no_large_area_of_colour():
    def inked(save_ink):
        page = reader(print_kit(one_each(1), "a4", ["cards"], backs="fold", save_ink=save_ink), "cards").pages[0]
        fills, colour = iter(shapes(page)), [1]
        area = 0

        def visit(operator, operands, *_):
            nonlocal area, colour
            if operator in (b"scn", b"rg", b"g"):
                colour = list(map(float, operands))
            elif operator in (b"S", b"f", b"B", b"f*", b"n"):
                x, y, right, top = next(fills)
                area += (right - x) * (top - y) * (operator in (b"f", b"B", b"f*") and min(colour) < 1)

        page.extract_text(visitor_operand_before=visit)
        return area

    assert inked(True) == 0 and inked(False) > 4000


def lines_of(printed, name, page=0):
    return [squeezed(line) for line in reader(printed, name).pages[page].extract_text().splitlines()]


def test_a_band_of_captions_breaks_only_between_them():
    captions = ("Masons", "Action", "Yellow", "Needs a very large site", "Use limit 1")
    lines = lines_of(print_kit(kit_of(face(captions=captions)), files=["cards"]), "cards")
    assert all(any(squeezed(caption) in line for line in lines) for caption in captions)


def test_japanese_keeps_a_number_whole_and_leaves_no_character_alone_on_the_last_line():
    faces = [face(str(length), "あ" * length + "10,000個を増やす。") for length in range(4, 13)]
    lines = lines_of(print_kit(kit_of(*faces, language="ja"), files=["cards"]), "cards")
    assert sum("10,000個" in line for line in lines) == sum("やす。" in line for line in lines) == len(faces)


def test_writing_runs_along_a_cell_that_is_too_narrow_for_it():
    cells = (
        TileCell((), "#ffffff", "Yard", "2 technology", (0, 0, 4, 5)),
        TileCell((), "#ffffff", "Lane", "3 technologies", (4, 0, 1, 5)),
    )
    kit = replace(EMPTY, tiles=(Tile("A", cells, drawing=((0, 0, 0, 0, 1),) * 5),))
    printed = print_kit(kit, files=["components"])
    found = writings(reader(printed, "components").pages[0])
    (_, across), (_, along) = found["2 technology"], found["3 technologies"]
    assert not printed.problems and across[0] == along[1] == 0


def test_a_long_and_narrow_table_stands_in_parts_side_by_side():
    table = Table(("Rank", "Index"), tuple((f"r{rank}", "x") for rank in range(14)))
    printed = print_kit(replace(EMPTY, rulebook=Rulebook("Game", "", (table,))), files=["rulebook"])
    assert pages(printed, "rulebook")[-1].count("RankIndex") == 3

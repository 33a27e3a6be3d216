"""A game's `look`: where fields go, its pictures and its own template, from its files to the pages."""

import io
import json
import unicodedata

import pytest
from PIL import Image, ImageCms
from rulewright.compiler.prose.document import Line
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Directory
from rulewright.output.kit.book import Back, Front
from rulewright.output.kit.parts import Chip
from rulewright.output.kit.rich_text import Highlighter, StyledRun
from rulewright.output.pictures import finder
from rulewright.output.pipeline.kits import kits_of
from rulewright.output.pipeline.loaded_game import LoadedGame
from support.commands import edit, run_checked
from support.drafts import write
from support.sample_kits import pages, photographed, print_kit, reader, text_of


def made(game, language="en", variants=()):
    source = LoadedGame(Edition(Directory(game), variants))
    kits = [one.kit for one in kits_of(source, [language])]
    return kits[0] if kits else None, [
        (one.severity, one.code, one.span.file.name) for one in source.report.diagnostics
    ]


def look(game, text):
    edit(game / "game.yaml", "    starts: deck\n", f"    starts: deck\n    {text}\n")


def saved(image, format, **options):
    image.save(out := io.BytesIO(), format, **options)
    return out.getvalue()


def test_fields_go_where_the_look_says(game):
    fields = "fields: {price: goods, rank: number, weight: number, rare: flag, refund: goods}"
    look(game, f"{fields}\n    look: {{size: ５９×８６ mm, edge: [price, rank], stats: weight, below: [refund, rare]}}")
    edit(
        game / "cards.yaml",
        "  copies: 8\n",
        "  copies: 8\n  price: 2 coin\n  rank: 7\n  weight: 3\n  rare: yes\n  refund: coin\n",
    )
    edit(
        game / "words/en.yaml",
        "  vp: VP\n",
        "  vp: VP\n  price: price\n  rank: rank\n  weight: weight\n  rare: rare\n  refund: refund\n",
    )
    kit, faults = made(game)
    (deck,), coin = kit.decks, kit.goods[0].icon
    apples = deck.faces[0]
    assert faults == [] and deck.size == (59, 86) and coin
    assert (apples.captions, apples.stats) == (("Rank: 7",), (Chip("3", "Weight"),))
    assert apples.edge == (Chip("2", "", coin, "#f2c879"), Chip("7", "Rank"))
    assert (apples.above, apples.below) == (
        (Line("2 coins", label="Price:"),),
        (Line("1 coin", label="Refund:"), Line("Rare")),
    )
    first = pages(print_kit(kit, files=["cards"]), "cards")[0]
    assert all(
        text in first for text in ("Rank:7", "Weight3", "Price:2coins", "Refund:1coin", "Rare", f"apples·{apples.mark}")
    )


@pytest.mark.parametrize(
    ("text", "picked"),
    [
        ("Gain 12 gold and a golden egg.", ["Gain ", ("12 ", "gold"), " and a golden egg."]),
        ("金を2個得て、黄金にする。3VP", [("", "金"), "を2個得て、黄金にする。", ("3", "VP")]),
        ("シーフードとフード", ["シーフードと", ("", "フード")]),
        ("『金の卵』と【金の山】", [("", "『金の卵』"), "と", ("", "【金の山】")]),
    ],
)
def test_a_term_is_picked_out_only_as_a_whole_word(text, picked):
    runs = Highlighter(StyledRun(term, icon="icon") for term in ("gold", "金", "VP", "フード")).runs(text)
    assert [run if isinstance(run, str) else (run.number, run.text) for run in runs] == picked


def test_icons_leave_the_text_of_a_pdf_as_it_is(game):
    kit, _ = made(game)
    first = pages(print_kit(kit, files=["cards"]), "cards")[0]
    assert "Instant:Gain3coins." in first and "IconsbyLorc" in first


def test_a_designers_image_is_found_as_windows_or_a_mac_would_and_printed_upright(game):
    exif = Image.Exif()
    exif[0x0112] = 6  # as a phone saves a picture that was taken upright
    photo = saved(Image.effect_noise((3000, 1000), 60).convert("CMYK"), "JPEG", exif=exif)
    write(game, {unicodedata.normalize("NFD", "Art/りんご1.JPG"): photo})
    edit(game / "cards.yaml", "art: りんご", "art: art\\りんご１.jpg")
    kit, faults = made(game)
    assert faults == []
    (image,) = {
        one.data: one.image for one in reader(print_kit(kit, files=["cards"]), "cards").pages[0].images
    }.values()
    assert image.size == (500, 1500)


def art_of(game, name, data):
    write(game, {name: data})
    edit(game / "cards.yaml", "art: りんご", f"art: {name.replace('/', '¥')}")
    kit, faults = made(game)
    assert faults == []
    return kit.files[kit.decks[0].faces[0].art[0]]


@pytest.mark.parametrize(("broken", "pixel"), [(False, (0, 0, 255, 200)), (True, (255, 0, 0, 200))])
def test_an_images_colours_go_by_its_profile_which_is_then_dropped(game, broken, pixel):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    red = saved(Image.new("RGBA", (8, 8), (255, 0, 0, 200)), "PNG", icc_profile=swapped[:99] if broken else swapped)
    image = Image.open(io.BytesIO(art_of(game, "絵/a.png", red)))
    assert image.getpixel((0, 0)) == pixel and "icc_profile" not in image.info


def figure(suffix, ground):
    """Tall and thin, with a red head and green feet."""
    if suffix == "svg":
        rects = [(0, 0, 20, 100, ground or "none"), (5, 0, 10, 9, "red"), (5, 91, 10, 9, "lime")]
        drawn = "".join('<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>'.format(*one) for one in rects)
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 100">{drawn}</svg>'
    image = Image.new("RGBA", (20, 100), ground or (0, 0, 0, 0))
    image.paste("red", (5, 0, 15, 9))
    image.paste("lime", (5, 91, 15, 100))
    image.putpixel((0, 0), (0, 0, 0, 0))
    return saved(image, "PNG")


@pytest.mark.parametrize("suffix", ["png", "svg"])
@pytest.mark.parametrize("ground", ["", "grey"])
def test_only_a_cut_out_stands_whole_on_its_colour(game, suffix, ground):
    look(game, f'look: {{back: a.{suffix}, back_colour: "#ffee00"}}')
    art_of(game, f"a.{suffix}", figure(suffix, ground))
    kit, _ = made(game)
    (deck,) = kit.decks
    for thing in (Front(deck, deck.faces[0]), Back(deck)):
        colours = {colour[:3] for count, colour in photographed(kit, thing).getcolors(10**6) or () if count > 99}
        assert ((255, 0, 0) in colours, (0, 255, 0) in colours) == (not ground, not ground)
        assert ((255, 238, 0) in colours) == (isinstance(thing, Back) and not ground)


def test_an_svg_may_be_in_shift_jis(game):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="5">りんごの絵</text></svg>\n'
    assert art_of(game, "a.svg", f'<?xml version="1.0" encoding="Shift_JIS"?>{svg}'.encode("cp932")) == svg.encode()


@pytest.mark.parametrize(
    ("art", "meant"),
    [
        ("写真.png", "絵/写真.png"),
        ("写真", "絵/写真.png"),
        ("art/写真.jpg", "絵/写真.png"),
        ("C:\\game\\絵\\写真.png", "絵/写真.png"),
        ("絵/空.png", "絵/空.png.png"),
        ("絵/ない.png", ""),
        ("絵/昔.png", ""),
        ("どらごん", "竜"),
        ("ねこ", ""),
    ],
)
def test_only_a_likely_picture_is_suggested(game, art, meant):
    write(game, {"絵/写真.png": b"", "絵/空.png.png": b"", "drafts/1/絵/昔.png": b""})
    edit(game / "cards.yaml", "art: りんご", f"art: {art}")
    source = LoadedGame(game)
    list(kits_of(source, ["ja"]))
    assert [one.suggestion for one in source.report.diagnostics] == [meant]


def test_sixteen_bits_of_grey_are_not_white(game):
    write(game, {"a.png": saved(Image.new("I;16", (8, 8), 0x8000), "PNG")})
    edit(game / "cards.yaml", "art: りんご", "art: a.png")
    kit, _ = made(game)
    assert Image.open(io.BytesIO(kit.files[kit.decks[0].faces[0].art[0]])).getpixel((0, 0)) == (128, 128, 128)


@pytest.mark.parametrize(
    ("art", "code"),
    [
        ("shiny-aple", "unknown-icon"),
        ("art/aple.png", "missing-image"),
        ("../outside.png", "image-outside"),
        ("C:\\Users\\me\\cat.png", "image-outside"),
        ("art/text.png", "bad-image"),
        ("art/half.png", "bad-image"),
        ("art/broken.svg", "bad-svg"),
        ("art/apple.png", "image-too-large"),
    ],
)
def test_a_picture_that_cannot_be_had_is_named_and_the_rest_prints(game, monkeypatch, art, code):
    whole = saved(Image.effect_noise((40, 40), 60), "PNG")
    write(
        game, {"art/apple.png": saved(Image.new("RGB", (99, 99)), "PNG"), "../outside.png": whole, "art/text.png": "a"}
    )
    write(game, {"art/half.png": whole[: len(whole) // 2], "art/broken.svg": "<svg"})
    monkeypatch.setattr(finder, "MAX_PIXELS", 5000)
    edit(game / "cards.yaml", "art: りんご", f"art: {art}")
    kit, faults = made(game)
    assert faults == [("warning", code, "cards.yaml")]
    assert [bool(face.art) for face in kit.decks[0].faces] == [False, True, True, True]


def test_check_names_a_missing_picture_and_the_nearest(game):
    write(game, {"art/apple.png": b""})
    edit(game / "cards.yaml", "art: りんご", "art: art/aple.png")
    edit(game / "game.yaml", "coin: コイン", "coin: two-coin")
    found = json.loads(run_checked("check", game, "--json", "--lang", "en").stdout)["diagnostics"]
    assert [one["code"] for one in found] == ["missing-image", "unknown-icon"]
    assert "art/apple.png" in str(found[0]) and "two-coins" in str(found[1])


def test_a_variant_may_change_the_look_or_remove_what_has_an_icon(game):
    edit(game / "game.yaml", "moments:", "pieces: {cart: {each: 1}}\nmoments:")
    edit(game / "game.yaml", "    vp: 星\n", "    vp: 星\n    cart: 店\n")
    edit(game / "words/en.yaml", "  vp: VP\n", "  vp: VP\n  cart: cart\n")
    write(game, {"variants/small/variant.yaml": "removes: cart\ndecks: {market_card: {look: {size: mini_us}}}\n"})
    kit, faults = made(game, variants=("small",))
    assert faults == [] and kit.decks[0].size == (41, 63)
    assert LoadedGame(Edition(Directory(game), ("small",))).outcome.changed == {}


def templated(game, text):
    look(game, "look: {template: face.typ.j2}")
    write(game, {"face.typ.j2": text})


def test_a_template_draws_the_face_and_a_cards_text_stays_text(game):
    name = '#panic() ] {{ 7*7 }} << 1 >> "x" \\'
    templated(
        game,
        '#set text(size: 7pt)\n<< card.name >>|#upper("<< card.deck >>")|'
        "<< card.width >> << rules(50, 30) >> << art(9, 9) >>",
    )
    edit(game / "cards.yaml", "en: Apples}", f"en: '{name}'}}")
    kit, faults = made(game)
    printed = print_kit(kit, files=["cards"])
    assert (faults, printed.problems) == ([], ())
    assert pages(printed, "cards")[0].count(name.replace(" ", "") + "|MARKETCARDS|63Instant:Gain3coins.apples·") == 8


def test_a_template_reports_text_that_does_not_fit(game):
    templated(game, "<< fitted(card.text, 40, 3, 12) >>")
    assert "jewel" in {problem.id for problem in print_kit(made(game)[0], files=["cards"]).problems}


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("a\n<% if %>", "bad-template", 2),
        ("a\n\n<< card.nmae >>", "template-variable", 3),
        ("<< rules(wide, 9) >>", "template-variable", 1),
        ("a\n<< rules(55) >>", "template-arguments", 2),
        ('<< art("55mm", 9) >>', "template-arguments", 1),
        ('a\n#image("art/a.png")', "template-image", 2),
        ("<< card.__class__ >>", "bad-template", 1),
        ('<% include "parts/base.typ.j2" %>', "bad-template", 1),
        ('a\n#import "@preview/cetz:0.3.0"', "template-package", 2),
    ],
)
def test_a_fault_in_a_template_is_shown_in_it(game, text, code, line):
    templated(game, text)
    source = LoadedGame(game)
    assert list(kits_of(source, ["en"])) == []
    assert [(one.code, one.span.file.name, one.span.line) for one in source.report.diagnostics] == [
        (code, "face.typ.j2", line)
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("<< card.nmae >>", '"card.name"'),
        ("<< name >>", '"card.name"'),
        ("<< fitted(card.name, 9, 9) >>", "fitted(text, width, height, size)"),
    ],
)
def test_a_slip_in_a_template_is_told_with_what_is_right(game, tmp_path, text, said):
    templated(game, text)
    assert said in run_checked("build", game, "-o", tmp_path / "out", "--lang", "en", status=1).stderr


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("{{ card.name }}", ["template-braces"]),
        ('#set text(font: "游明朝")', ["template-font"]),
        ('#set text(font: "Noto Sans JP")\n#{{ 1 }}', []),
    ],
)
def test_what_a_template_asks_in_vain_is_a_warning(game, text, codes):
    templated(game, text)
    assert made(game)[1] == [("warning", code, "face.typ.j2") for code in codes]


@pytest.mark.parametrize("markup", ["#nothing_known", '#read("../../cards.yaml")'])
def test_what_typst_refuses_names_the_card_and_leaves_the_last_build(game, tmp_path, markup):
    templated(game, f'<% if card.id == "jewel" %>{markup}<% endif %> ok')
    result = run_checked("build", game, "-o", tmp_path / "out", "--lang", "en", status=1)
    assert "face.typ.j2" in result.stderr and "Jewel" in result.stderr
    assert not (tmp_path / "out").exists()


def test_named_places_get_a_board_and_the_tables_numbers_get_tracks(game, tmp_path):
    edit(game / "game.yaml", "moments:", "places: {port: {table: ports}}\nmoments:")
    edit(game / "game.yaml", "  cover: 店\n", "  cover: 店\n  tracks: {round_number: 4}\n")
    edit(game / "words/en.yaml", "  vp: VP\n", "  vp: VP\n  port: port\n")
    write(game, {"ports.yaml": "- {id: north, name: Northgate, next_to: south}\n- {id: south, name: Southgate}\n"})
    run_checked("build", game, "-o", tmp_path, "--lang", "en")
    assert all(text in text_of(tmp_path / "en/components.pdf") for text in ("Northgate", "Southgate", "Round1234"))

"""An image that is fit to print goes into the PDF as it is, but for what it says about itself."""

import io
import random

import pytest
from PIL import ExifTags, Image, PngImagePlugin
from rulewright.output.kit.book import Front
from rulewright.output.pictures.images import printable
from support.sample_kits import face, kit_of, photographed, print_kit, reader


def photograph(**options):
    image = Image.frombytes("RGB", (160, 120), random.Random(1).randbytes(160 * 120 * 3))
    image.save(out := io.BytesIO(), "JPEG", **options)
    return out.getvalue()


def pixels(data):
    return Image.open(io.BytesIO(data)).tobytes()


@pytest.mark.parametrize("progressive", [False, True])
def test_a_ready_jpeg_keeps_its_pixels_and_loses_its_metadata(progressive):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "Secret name"
    given = photograph(exif=exif, comment="Secret note", progressive=progressive) + b"Secret video"
    data, suffix, _ = printable(given, False, 10**6)
    assert (suffix, pixels(data)) == ("jpg", pixels(given)) and b"Secret" not in data


def test_a_jpeg_that_is_cut_short_is_no_image():
    with pytest.raises(ValueError):
        printable(photograph()[:3000], False, 10**6)


def test_a_damaged_jpeg_that_only_pillow_reads_still_prints():
    given = photograph()
    data, _, _ = printable(given[:3000] + b"\xff\xfe\xff\xf0" + given[3000:], False, 10**6)
    kit = kit_of(one := face(art=("art-a.jpg",)), files={"art-a.jpg": data})
    assert len(photographed(kit, Front(kit.decks[0], one)).crop((50, 160, 250, 300)).getcolors(10**6)) > 100


def test_a_pdf_holds_a_jpeg_once_and_unchanged():
    data, _, _ = printable(photograph(), False, 10**6)
    printed = print_kit(kit_of(face(art=("art-a.jpg",), copies=12), files={"art-a.jpg": data}), files=["cards"])
    assert printed.files["cards.pdf"].count(data) == 1
    assert [{one.image.size for one in page.images} for page in reader(printed, "cards").pages] == [{(160, 120)}] * 2


def test_a_small_png_reaches_the_pdf_with_its_pixels_and_without_its_metadata():
    drawing, notes = Image.linear_gradient("L").resize((203, 100)).convert("RGB"), PngImagePlugin.PngInfo()
    drawing.paste("red", (10, 10, 50, 30))
    notes.add_text("Author", "Secret name")
    drawing.save(out := io.BytesIO(), "PNG", pnginfo=notes)
    data, suffix, _ = printable(out.getvalue(), False, 10**6)
    assert suffix == "png" and b"Secret" not in data
    printed = print_kit(kit_of(face(art=("art-a.png",)), files={"art-a.png": data}), files=["cards"])
    assert [one.image.tobytes() for one in reader(printed, "cards").pages[0].images] == [drawing.tobytes()]

"""Makes a designer's image fit to print: upright, in sRGB, and no larger than a card can show."""

from __future__ import annotations

import io
import re
import warnings
from contextlib import suppress

import typst
from PIL import ExifTags, Image, ImageCms, ImageOps

from ...dsl.characters import decoded
from ..typesetting.image_bytes import bare_jpeg, bare_png
from ..typesetting.typesetter import open_typesetter

LONGEST = 1500  # pixels: the longest named card at 300 dpi, with bleed

_CLEAR = 0.03  # the least share of a cut-out that is transparent: more than a painting's rounded corners
_SRGB = b"sRGB IEC61966-2.1"  # the description in the usual profile
_SMALL = 0.6  # bytes a pixel: a PNG of no more than this would gain little as a JPEG
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_TRIAL = """#set page(width: 100pt, height: 100pt, margin: 0pt, fill: none)
#image("art.svg", width: 100%, height: 100%, fit: "stretch")"""

# Pillow warns of large and slightly damaged images, which are judged here. `catch_warnings` is not thread-safe.
warnings.filterwarnings("ignore", module=r"PIL\.")


class TooLarge(Exception):
    pass


def printable(data: bytes, is_svg: bool, most_pixels: int) -> tuple[bytes, str, bool]:
    """The image, its suffix, and whether its background is transparent. Raises ValueError if it is not an image."""
    try:
        return _checked_svg(data) if is_svg else _resampled(data, most_pixels)
    except Image.DecompressionBombError:
        raise TooLarge from None
    except (OSError, SyntaxError, EOFError, typst.TypstError) as error:
        raise ValueError from error


def _is_cut_out(image: Image.Image) -> bool:
    return sum(image.getchannel("A").histogram()[:128]) >= _CLEAR * image.width * image.height


def _checked_svg(data: bytes) -> tuple[bytes, str, bool]:
    """Draws an SVG once on its own, since one that Typst cannot draw would stop the whole document."""
    # Typst reads only UTF-8, and a browser would believe a declaration of any other encoding.
    svg = re.sub(r"^<\?xml\s[^>]*>", "", decoded(data) or "").encode()
    with open_typesetter({"art.svg": svg}) as setter:
        (drawn,) = setter.typeset(_TRIAL, 72).files
    return svg, "svg", _is_cut_out(Image.open(io.BytesIO(drawn)).convert("RGBA"))


def encoded_afresh(jpeg: bytes) -> bytes:
    """Repairs a JPEG that was passed on unchanged but has damage that Pillow overlooks and Typst does not."""
    with Image.open(io.BytesIO(jpeg)) as image:
        return _as_jpeg(image)


def _as_jpeg(image: Image.Image) -> bytes:
    _in_mode(image, "RGB").save(out := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return out.getvalue()


def _passed_through(image: Image.Image, data: bytes) -> tuple[bytes, str] | None:
    """The image less its metadata, and its suffix, if encoding it again would gain nothing. Otherwise None."""
    if image.mode != "RGB" or image.has_transparency_data or max(image.size) > LONGEST:
        return None
    if _SRGB not in (image.info.get("icc_profile") or _SRGB) or image.getexif().get(ExifTags.Base.Orientation, 1) != 1:
        return None
    if image.format == "JPEG" and (bare := bare_jpeg(data)):
        image.draft(None, (1, 1))
        image.load()  # decoding it at the smallest size is quick, and finds a truncated file
        return bare, "jpg"
    if image.format == "PNG" and len(data) <= _SMALL * image.width * image.height and (bare := bare_png(data)):
        image.load()
        with suppress(SyntaxError):  # a wrong checksum, which only Typst would mind
            Image.open(io.BytesIO(bare)).verify()
            return bare, "png"
    return None


def _resampled(data: bytes, most_pixels: int) -> tuple[bytes, str, bool]:
    with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
        if opened.width * opened.height > most_pixels:
            raise TooLarge
        if ready := _passed_through(opened, data):
            return *ready, False
        opened.draft(None, (LONGEST, LONGEST))
        ImageOps.exif_transpose(image := opened, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 256)
    if image.mode != "CMYK":
        image = _in_mode(image, "RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST, LONGEST))
    image = _in_srgb(image)
    # A painting is several times smaller as a JPEG, and a drawing is sharper as a PNG.
    opaque = image.mode == "RGB" or image.getchannel("A").getextrema()[0] == 255
    if opaque and image.getcolors(1024) is None:
        return _as_jpeg(image), "jpg", False
    _in_mode(image, "RGB" if opaque else "RGBA").save(out := io.BytesIO(), "PNG", compress_level=3)
    return out.getvalue(), "png", not opaque and _is_cut_out(image)


def _in_mode(image: Image.Image, mode: str) -> Image.Image:
    """Avoids the copy that `convert` makes when the mode is already right."""
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image) -> Image.Image:
    """A phone's photograph and a painting in CMYK have the right colours only by way of their profiles."""
    mode = "RGB" if image.mode == "CMYK" else image.mode
    # Most drawing programs embed sRGB itself, and converting takes longer than all the rest.
    if (profile := image.info.get("icc_profile")) and _SRGB not in profile:
        with suppress(ImageCms.PyCMSError):  # a broken profile, or one for grey
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    image = _in_mode(image, mode)
    image.info.clear()  # a new profile is dated, and would change the card's mark at every build
    return image

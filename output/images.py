"""Makes a designer's image fit to print: upright, in sRGB, and no larger than a card can show."""

from __future__ import annotations

import io
import re
import warnings
from contextlib import suppress

import typst
from PIL import Image, ImageCms, ImageOps

from ..dsl.characters import decoded

LONGEST = 1500  # pixels: the longest named card at 300 dpi, with bleed

_CLEAR = 0.03  # the least share of a cut-out that is transparent: more than a painting's rounded corners
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_TRIAL = """#set page(width: 100pt, height: 100pt, margin: 0pt, fill: none)
#image("art.svg", width: 100%, height: 100%, fit: "stretch")"""


class TooLarge(Exception):
    pass


def printable(data: bytes, is_svg: bool, most_pixels: int) -> tuple[bytes, str, bool]:
    """The image, its suffix and whether it is a cut-out. Raises ValueError for what is no image."""
    try:
        return _drawn(data) if is_svg else _resampled(data, most_pixels)
    except Image.DecompressionBombError:
        raise TooLarge from None
    except (OSError, SyntaxError, EOFError, typst.TypstError) as error:
        raise ValueError from error


def _is_cut_out(image: Image.Image) -> bool:
    return sum(image.getchannel("A").histogram()[:128]) >= _CLEAR * image.width * image.height


def _drawn(data: bytes) -> tuple[bytes, str, bool]:
    """Tried by itself, since one that Typst cannot draw would stop every page."""
    from .printing.typesetting import typesetter

    # Typst reads only UTF-8, and a browser would believe a declaration of any other encoding.
    svg = re.sub(r"^<\?xml\s[^>]*>", "", decoded(data) or "").encode()
    with typesetter({"art.svg": svg}) as setter:
        (drawn,) = setter.set(_TRIAL, 72).files
    return svg, "svg", _is_cut_out(Image.open(io.BytesIO(drawn)).convert("RGBA"))


def _resampled(data: bytes, most_pixels: int) -> tuple[bytes, str, bool]:
    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
        if opened.width * opened.height > most_pixels:
            raise TooLarge
        opened.draft(None, (LONGEST, LONGEST))
        image = ImageOps.exif_transpose(opened)
        assert image
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 256)
    image = image.convert("CMYK" if image.mode == "CMYK" else "RGBA")
    image.thumbnail((LONGEST, LONGEST))
    image = _in_srgb(image)
    out = io.BytesIO()
    # A painting is several times smaller as a JPEG, and a drawing is sharper as a PNG.
    if image.getchannel("A").getextrema()[0] == 255 and image.getcolors(1024) is None:
        image.convert("RGB").save(out, "JPEG", quality=92, subsampling=0)
        return out.getvalue(), "jpg", False
    image.save(out, "PNG")
    return out.getvalue(), "png", _is_cut_out(image)


def _in_srgb(image: Image.Image) -> Image.Image:
    """A phone's photograph and a painting in CMYK have the right colours only by way of their profiles."""
    if profile := image.info.get("icc_profile"):
        mode = "RGB" if image.mode == "CMYK" else "RGBA"
        with suppress(ImageCms.PyCMSError):  # a broken profile, or one for grey
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    image = image.convert("RGBA")
    image.info.clear()  # a new profile is dated, and would change the card's mark at every build
    return image

"""Makes a designer's image fit to print: upright, in RGB, and no larger than a card can show."""

from __future__ import annotations

import io
import warnings

import typst
from PIL import Image, ImageOps

LONGEST = 1500  # pixels: the longest named card at 300 dpi, with bleed

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


class TooLarge(Exception):
    pass


def printable(data: bytes, is_svg: bool, most_pixels: int) -> tuple[bytes, str]:
    """The image and its suffix. Raises ValueError for what is no image."""
    try:
        return (_drawn(data), "svg") if is_svg else _resampled(data, most_pixels)
    except Image.DecompressionBombError:
        raise TooLarge from None
    except (OSError, SyntaxError, EOFError, typst.TypstError) as error:
        raise ValueError from error


def _drawn(svg: bytes) -> bytes:
    """Tried by itself, since one that Typst cannot draw would stop every page."""
    from .printing.typesetting import typesetter

    with typesetter({"art.svg": svg}) as setter:
        setter.set('#image("art.svg", width: 1cm)')
    return svg


def _resampled(data: bytes, most_pixels: int) -> tuple[bytes, str]:
    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
        if opened.width * opened.height > most_pixels:
            raise TooLarge
        opened.draft(None, (LONGEST, LONGEST))
        image = ImageOps.exif_transpose(opened)
        assert image
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 256)
    image = image.convert("RGBA")
    image.thumbnail((LONGEST, LONGEST))
    out = io.BytesIO()
    # A painting is several times smaller as a JPEG, and a drawing is sharper as a PNG.
    if image.getchannel("A").getextrema()[0] == 255 and image.getcolors(1024) is None:
        image.convert("RGB").save(out, "JPEG", quality=92, subsampling=0)
        return out.getvalue(), "jpg"
    image.save(out, "PNG")
    return out.getvalue(), "png"

"""Pictures at the sizes and in the forms that online tables take."""

from __future__ import annotations

from functools import cache
from io import BytesIO
from typing import Any

from PIL import Image, ImageDraw, ImageFont, ImageOps

from ..typesetting.fonts import FONTS
from .tabletop import Bitmap

FELT = "#35594a"


def opened(picture: Bitmap, longest: int) -> Image.Image:
    """Decodes it to RGBA, shrunk to no more than `longest` pixels a side."""
    image = Image.open(BytesIO(picture.png)).convert("RGBA")
    image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return image


def opaque(image: Image.Image, ground: str) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, ground), image).convert("RGB")


def encoded(image: Image.Image, **options: Any) -> bytes:
    image.save(buffer := BytesIO(), "PNG", **options)
    return buffer.getvalue()


def framed(picture: Bitmap, side: int, ground: str) -> Image.Image:
    """Centres it on a coloured square, with a margin."""
    inner = side * 3 // 4
    image = ImageOps.contain(opened(picture, inner), (inner, inner))
    square = Image.new("RGB", (side, side), ground)
    square.paste(image, ((side - image.width) // 2, (side - image.height) // 2), image)
    return square


def placard(text: str, width: float, height: float) -> Bitmap:
    """A white plate with one line on it, for what has no printed picture."""
    across, down = round(width * 6), round(height * 6)
    image = Image.new("RGBA", (across, down))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, across - 1, down - 1), radius=12, fill="white", outline="#333333", width=3)
    line, size = " ".join(text.split()), down * 3 // 5
    while size > 8 and _font(size).getlength(line) > across * 0.85:
        size = size * 4 // 5
    pen.text((across / 2, down / 2), line, fill="#222222", font=_font(size), anchor="mm")
    return Bitmap(encoded(image), width, height)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    data = (FONTS / "NotoSansJP-Bold.ttf").read_bytes()
    # The other engine is not on every machine, and would give other pixels.
    return ImageFont.truetype(BytesIO(data), size, layout_engine=ImageFont.Layout.BASIC)

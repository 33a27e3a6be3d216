"""An opaque image as a PDF of one page.

Typst decodes each image that it is given and keeps the pixels, and a PNG it compresses again. A page of another PDF it
copies as it is, which for a deck of paintings saves much of the time and most of the memory.
"""

from __future__ import annotations

import io
from itertools import accumulate

from PIL import Image

from .image_bytes import compressed_pixels


def page_of(data: bytes) -> bytes:
    """Takes a JPEG or a plain RGB PNG. The page has a point for each pixel."""
    with Image.open(io.BytesIO(data)) as image:
        (width, height), coding = image.size, b"DCTDecode"
        if image.format == "PNG":
            data = compressed_pixels(data)
            coding = b"FlateDecode/DecodeParms<</Predictor 15/Colors 3/Columns %d>>" % width
    drawing = b"%d 0 0 %d 0 0 cm /Art Do" % (width, height)
    objects = (
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 %d %d]/Contents 4 0 R/Resources<</XObject<</Art 5 0 R>>>>>>"
        % (width, height),
        b"<</Length %d>>stream\n%s\nendstream" % (len(drawing), drawing),
        b"<</Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/%s"
        b"/Length %d>>stream\n%s\nendstream" % (width, height, coding, len(data), data),
    )
    parts = [b"%PDF-1.4\n", *(b"%d 0 obj\n%s\nendobj\n" % numbered for numbered in enumerate(objects, 1))]
    *starts, end = accumulate(map(len, parts))
    table = b"".join(b"%010d 00000 n \n" % start for start in starts)
    ending = b"xref\n0 6\n0000000000 65535 f \n%strailer<</Size 6/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (table, end)
    return b"".join((*parts, ending))

"""Takes a JPEG or a PNG apart, so that it can be passed on without being encoded again."""

from __future__ import annotations

from collections.abc import Iterator

# The markers of a JPEG's segments. A decoder needs the frame header, the tables and the colour space.
_NEEDED = {bytes((0xFF, kind)) for kind in (0xC0, 0xC2, 0xC4, 0xDB, 0xDD, 0xEE)}
_METADATA = {bytes((0xFF, kind)) for kind in (*range(0xE0, 0xF0), 0xFE)}
_SCAN, _END = b"\xff\xda", b"\xff\xd9"

_SIGNATURE = 8  # bytes
_PLAIN_RGB = bytes((8, 2, 0, 0, 0))  # how a PNG's header ends: 8 bits, RGB, and not interlaced
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"


def bare_jpeg(jpeg: bytes) -> bytes:
    """Strips the metadata, which may say where a photograph was taken. Empty if the file has unusual segments."""
    kept, at = [jpeg[:2]], 2
    while (marker := jpeg[at : at + 2]) != _SCAN:
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if marker in _NEEDED:
            kept.append(jpeg[at:end])
        elif marker not in _METADATA:
            return b""
        at = end
    scans, ending, _ = jpeg[at:].partition(_END)
    return b"".join((*kept, scans, ending)) if ending else b""


def bare_png(png: bytes) -> bytes:
    """Strips the metadata. Empty unless the image is plain RGB."""
    if not is_plain_rgb(png):
        return b""
    chunks = (chunk for chunk in _chunks(png) if chunk[4:8] in (b"IHDR", b"IDAT"))
    return b"".join((png[:_SIGNATURE], *chunks, _PNG_END))


def is_plain_rgb(png: bytes) -> bool:
    return png[24:29] == _PLAIN_RGB


def compressed_pixels(png: bytes) -> bytes:
    return b"".join(chunk[8:-4] for chunk in _chunks(png) if chunk[4:8] == b"IDAT")


def _chunks(png: bytes) -> Iterator[bytes]:
    """Each chunk has its length and its type before its data, and a checksum after."""
    at = _SIGNATURE
    while at < len(png):
        yield png[at : (at := at + 12 + int.from_bytes(png[at : at + 4]))]

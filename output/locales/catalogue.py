"""Every message of one language, read from the gettext files in that language's folder."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import cache_from_source
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

LOCALES = Path(__file__).parent


class Catalogue(NamedTuple):
    forms: dict[str, list[str]]  # by id: the one text of a message, or each of its plural forms
    plural_rule: str  # gettext's expression in n for which form to take


@cache
def catalogue(language: str) -> Catalogue:
    return load(LOCALES / language, Path(f"{cache_from_source(__file__)}.{language}.json"))


def load(folder: Path, kept: Path) -> Catalogue:
    """Parsing would add a sixth to the time of `--help`, so its result is kept in a file until a source changes.

    A kept file that is cut short is no JSON, so it needs no atomic write. One that cannot be written only costs time.
    """
    sources = [path.read_bytes() for path in sorted(folder.glob("[!.]*.po"))]
    digest = sha256(b"".join(sources)).hexdigest()
    with suppress(OSError, ValueError, LookupError, TypeError):
        return Catalogue(*json.loads(kept.read_bytes())[digest])
    parsed = _parse(sources)
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(json.dumps({digest: parsed}, ensure_ascii=False).encode())
    return parsed


def _parse(sources: Sequence[bytes]) -> Catalogue:
    from babel.messages.pofile import read_po

    subjects = [read_po(BytesIO(source), abort_invalid=True) for source in sources]
    forms: dict[str, list[str]] = {}
    for message in (message for subject in subjects for message in subject if message.id):
        if isinstance(message.id, str):
            forms[message.id] = [str(message.string)]
        else:
            forms[message.id[0]] = list(message.string or ())
    return Catalogue(forms, subjects[0].plural_expr)

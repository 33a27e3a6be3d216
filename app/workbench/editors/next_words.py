"""What can follow the start of an effect that is being typed in words."""

from __future__ import annotations

from ....compiler.reading.language_or_words import looks_like_the_language
from ....output.locales.labels import label
from ..shown_game import Data, ShownGame


def next_words(shown: ShownGame | None, text: str, language: str) -> Data:
    """`text` is all that comes before the cursor. There is no list if it is in the language."""
    if not shown or looks_like_the_language(text, shown.sources.game):
        return {"words": None}
    found = shown.session.row_reader.next_words(text, language)
    return {
        "words": [
            {
                "text": one.typed_after(text),
                "sort": one.sort and label(language, f"bench-sort-{one.sort}"),
                "replaces": text[one.start :],
            }
            for one in found
        ]
    }

"""Counts each big game's rulebook, beside that of release 0ce1c1c: `rulebook_size.py [GAME…]`."""

import re
import sys
from typing import NamedTuple

from common import source_of
from rulewright.compiler.prose.plain_text import markdown


class Size(NamedTuple):
    characters: int
    headings: int
    pinned: int  # characters, as they are typed in the words


# Counted in the same way, from the release's own `rulewright text` and its words.
RELEASE = {
    "populous": {"ja": Size(6236, 52, 394), "en": Size(11861, 52, 764)},
    "settlers": {"ja": Size(5688, 46, 118), "en": Size(10740, 46, 251)},
    "dei": {"ja": Size(10416, 97, 433), "en": Size(20236, 97, 911)},
    "imperium": {"ja": Size(6761, 47, 140), "en": Size(13425, 47, 314)},
    "world": {"ja": Size(14940, 154, 180), "en": Size(29124, 154, 338)},
}
LEAD_IN = re.compile(r"\s*(- )?\*\*[^*]+(\*\*[：:.]|[：:.]\*\*)")  # bold words and a colon, which do a heading's work
MARKUP = re.compile(r"^\s*(#+|-|\d+\.) |\\|\*\*| ?\| ?")


def size_of(game: str, language: str) -> Size:
    source = source_of(game)
    words = source.wording(language).words
    text = re.sub(rf"(?ms)^## {words.say('book.cards')}\n.*?(?=^## |\Z)", "", markdown(source.rulebook(language)))
    # An example is a quotation, and the line under a table's header has only strokes.
    lines = [line for line in text.splitlines() if not line.startswith(">") and line.strip("|- ")]
    return Size(
        sum(len(MARKUP.sub("", line)) for line in lines),
        sum(line.startswith("#") or bool(LEAD_IN.match(line)) for line in lines),
        sum(len(entry["text"].text.strip()) for _, entry in words.own["words"].items() if entry["pin"]),
    )


def main() -> None:
    print("| Game | Language | Characters | Headings | Pinned characters |\n|---|---|---|---|---|")
    for game in sys.argv[1:] or RELEASE:
        for language, before in RELEASE[game].items():
            pairs = zip(size_of(game, language), before, strict=True)
            cells = " | ".join(f"{now:,} / {then:,} = {now / then:.3f}" for now, then in pairs)
            print(f"| {game} | {language} | {cells} |")


if __name__ == "__main__":
    main()

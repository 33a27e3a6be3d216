"""Puts the rulebook's chapters in the order that the words ask for."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from ....dsl.diagnostic import closest
from ..document import Block, Heading
from ..outline.layout import CHAPTER
from ..words.lexicon import Lexicon

# The book's own chapters that can move, by what `order` calls them.
_CHAPTERS = {"winning": "book.winning", "components": "book.components", "setup": "book.setup", "play": "book.play"}
_CHAPTERS |= {"scoring": "book.scoring"}


def in_wished_order(blocks: Sequence[Block], words: Lexicon, setup: str) -> list[Block]:
    """The chapters that `order` lists change places with each other. Those inside the one on play go by title."""
    titles = [entry["chapter"].text for _, entry in words.own["words"].items() if entry["chapter"].text]
    known, wished = [*_CHAPTERS, *dict.fromkeys(titles)], list[str]()
    for node in words.own["order"]:
        if node.text not in known:
            meant = closest(node.text, known)
            words.report.error("unknown-choice", node.span, meant, name=node.text, known=", ".join(known))
        elif node.text in wished:
            first = next(one for one in words.own["order"] if one.text == node.text)
            words.report.error("duplicate-key", node.span, name=node.text, line=first.span.line)
        else:
            wished.append(node.text)
    keys = _CHAPTERS | ({"setup": setup} if setup else {})
    inner = _reordered(blocks, 2, [CHAPTER + title for title in wished if title in titles])
    return _reordered(inner, 1, [keys[name] for name in wished if name in keys])


def _reordered(blocks: Sequence[Block], level: int, keys: list[str]) -> list[Block]:
    heads = {at: block for at, block in enumerate(blocks) if isinstance(block, Heading) and block.level <= level}
    parts = [blocks[start:end] for start, end in pairwise([0, *heads, len(blocks)])]
    numbers = {head.key: number for number, head in enumerate(heads.values(), 1)}
    moving = [numbers[key] for key in keys if key in numbers]
    taken = dict(zip(sorted(moving), moving, strict=True))
    return [block for at in range(len(parts)) for block in parts[taken.get(at, at)]]

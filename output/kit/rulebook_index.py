"""Works out which entries of a rulebook refer to which, and what goes in its glossary and on the player aid."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest

from ...compiler.model import kinds as k
from ...compiler.model.nodes import Flow
from ...compiler.prose.document import Block, Heading, Listing, Paragraph, Rulebook, defined_in
from ...compiler.prose.phrases import (
    Defined,
    Marked,
    divided,
    marks_in,
    separated,
    seq,
    stripped,
    text_of,
    without_first,
)
from ...compiler.prose.plain_text import flattened
from ...dsl.reachability import reached
from .icons_and_colours import Style
from .parts import GlossaryTerm, RulebookIndex
from .rich_text import StyledRun

_SENTENCE_END = re.compile(r"。(?![）」])|\. ")
MAX_MEANING = {"ja": 110, "en": 240}  # characters; a longer entry is only pointed to from the glossary
WINNING = "book.winning"


def _entries_of(book: Rulebook, finished: Callable[[str], str]) -> dict[str, tuple[Heading, list[Block]]]:
    """Each heading by its key, with the rules directly under it but not the notes or examples.

    A term that is defined in the running text is an entry too, made of the sentences that explain it.
    """
    found: dict[str, tuple[Heading, list[Block]]] = {}
    under: list[Block] = []
    for block, following in zip_longest(book.blocks, book.blocks[1:]):
        if isinstance(block, Heading):
            under = []
            found.setdefault(block.key, (block, under))
        elif isinstance(block, Paragraph | Listing) and block.origin != "free":
            under.append(block)
            for term, line in defined_in(block):
                leads_in = isinstance(block, Paragraph) and isinstance(following, Listing)
                said = _explaining(term, line.text, following if leads_in else Listing(line.children, line.ordered))
                found.setdefault(term.key, (Heading(3, finished(str(term)), term.key), said))
    found.pop("", None)
    return found


def _explaining(term: Defined, text: str, listing: Block | None) -> list[Block]:
    """From the sentence that defines it up to one that defines another, or else with the list that follows."""
    starts = [0, *(found.end() for found in _SENTENCE_END.finditer(text))]
    marks = [(at, mark) for at, _, mark in marks_in(text) if isinstance(mark, Defined)]
    sentences = [(max(start for start in starts if start <= at), mark) for at, mark in marks]
    start = next((at for at, mark in sentences if mark is term), 0)
    end = next((at for at, _ in sentences if at > start), None)
    said = Paragraph(text_of(without_first(text if end is None else stripped(divided(text, end)[0]), start)))
    return [said, listing] if listing and end is None else [said]


def index_of(style: Style, book: Rulebook) -> RulebookIndex:
    wording, entries = style.namer.wording, _entries_of(book, style.speaker.finished)
    model, words, outline = wording.model, wording.words, wording.outline
    homes = {name: one.key for one in reversed(book.blocks) if isinstance(one, Heading) for name in one.tells}
    told = (name for one in book.blocks if isinstance(one, Heading) for name in one.tells if name not in outline.spelt)
    titles = {name: style.speaker.finished(words.get(name) or name) for name in told}
    uses = {
        section.key: tuple(
            dict.fromkeys(used for name in section.told for used in outline.uses[name] if used in titles)
        )
        for section in outline.sections
    }
    uses[WINNING] = tuple(name for call in model.flow.rankings if (name := call.signature.name) in titles)
    terms = {key: _spellings(title, words.say("quoted", name=title)) for key, title in titles.items()}
    for name, span in style.looks.aid.items():
        if name not in homes:
            style.finder.report.warning("aid-entry", span, name=name)
    apart = {block.about for block in book.blocks if isinstance(block, Paragraph | Listing)}

    def box(name: str) -> str:
        """The entry of the aid that has it."""
        users = outline.entries.users[name] if name in outline.spelt else ()
        inside = users[0] if users else outline.layout.parents.get(name)
        return name if name in apart else box(inside) if inside else homes[name]

    asked = tuple(dict.fromkeys(box(name) for name in style.looks.aid if name in homes))
    needs: dict[str, list[str]] = {}
    for name in titles:
        needs.setdefault(box(name), []).extend(box(used) for used in outline.uses[name] if used in titles)
    first = [*map(box, uses[WINNING][:1]), *wording.phases, *asked]
    return RulebookIndex(
        uses,
        terms,
        {words.say("book.reference", name=title): key for key, title in titles.items()},
        tuple((title, found) for title, found in _glossary(style, entries, titles) if found),
        tuple(_by_need(model.flow, first, needs)),
        asked,
        tuple({(one.icon, one.text): one for one in _legend(style)}.values()),
        model.flow.setup,
        titles=titles,
        round=(model.flow.round, model.flow.turn),
    )


def _spellings(title: str, quoted: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((quoted, title, title[:1].lower() + title[1:])))


def _by_need(flow: Flow, first: Sequence[str], needs: Mapping[str, list[str]]) -> list[str]:
    """Entries for the player aid: the turn, the round and the score, then those that they use, nearest first."""
    return [key for key in reached([flow.turn, flow.round, WINNING, *first], needs.get) if key]


def _glossary(
    style: Style, entries: Mapping[str, tuple[Heading, list[Block]]], titles: Mapping[str, str]
) -> Iterator[tuple[str, tuple[GlossaryTerm, ...]]]:
    namer, definitions = style.namer, style.speaker.model.definitions
    language = namer.wording.language

    def meaning(key: str) -> str:
        blocks = entries[key][1] if key in entries else ()
        text = text_of(separated("\n", (line for block in blocks for line in _lines(block) if line)))
        return text if len(text) <= MAX_MEANING[language] else ""

    def ordered(terms: Iterator[GlossaryTerm]) -> tuple[GlossaryTerm, ...]:
        # Japanese is sorted by how it is read, which its writing does not tell. It keeps the order of the book.
        return tuple(sorted(terms, key=lambda term: term.name.casefold()) if language == "en" else terms)

    measures = [key for key in titles if key in definitions and definitions[key].signature.role != "action"]
    named = (key for key in measures if key in entries)  # of the others, the book gives only the meaning
    yield namer.label("glossary-terms"), ordered(GlossaryTerm(titles[key], meaning(key), key) for key in named)
    actions = (GlossaryTerm(titles[key], "", key, style.icon(key)) for key in titles if key not in measures)
    yield namer.label("glossary-actions"), ordered(actions)


def _lines(block: Block) -> Iterator[str]:
    if isinstance(block, Paragraph):
        yield block.text if isinstance(block.text, Marked) else " ".join(block.text.split())
    elif isinstance(block, Listing):
        for at, line in enumerate(block.lines, 1):
            yield (f"{at}. " if block.ordered else "• ") + flattened([line], text_of(seq(" ")))


def _legend(style: Style) -> Iterator[StyledRun]:
    """Every icon that stands for something on the table."""
    nouns, speaker, words = style.nouns, style.speaker, style.speaker.words
    fields = {one.name for one in nouns.fields}
    things = {one.id: one for one in nouns.things.values() if one.kind.within(k.TAG) or one.kind.within(k.MOMENT)}
    colours = {name: one.colour for name, one in (*nouns.resources.items(), *things.items())}
    meant = {*colours, *fields, *(one.kind.name for one in nouns.pieces), *speaker.model.definitions}
    for name in (name for name in style.looks.icons if name in meant and words.get(name) and style.icon(name)):
        yield StyledRun(speaker.finished(words.get(name)), icon=style.icon(name), colour=colours.get(name, ""))

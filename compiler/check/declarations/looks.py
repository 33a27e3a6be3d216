"""Checks the `look` of a game and of its decks. Whether a picture is there is for whoever prints it to find."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence

from ....dsl.diagnostic import Fault, closest
from ....dsl.picture_paths import is_picture
from ....dsl.syntax import tree as s
from ....dsl.word_lists import word_lists
from ....dsl.yaml.tree import Node
from ...model import kinds as k
from ...model.looks import ON_BACK, SIZES, SLOTS, Asset, DeckLook, Looks, Size
from ...model.nouns import Deck, Mat
from ...model.primitives import ROUND_NUMBER
from ..names import Names

SHORTEST, WIDEST, LONGEST = 30, 130, 190  # millimetres: any side of a card, its shorter side and its longer one

_MEASURES = re.compile(r"(\d{1,3}(?:\.\d{1,3})?) *(?:mm)? *[x×*] *(\d{1,3}(?:\.\d{1,3})?) *(?:mm)?")
_CARDS_ONLY = ("size", "edge", "back", ON_BACK, "template")


def looks_of(decks: Sequence[Deck], mats: Sequence[Mat], names: Names) -> Looks:
    sources, report = names.sources, names.report
    game, look = sources.game, sources.game["look"]

    def known(nodes: Iterable[Node], among: Collection[str], what: str = "name") -> Iterator[Node]:
        for node in nodes:
            with report.catching():
                names.one_of(node, what, among)
                yield node

    def size(node: Node, default: Size) -> Size:
        with report.catching():
            return size_of(node) if node else default
        return default

    def deck_look(deck: Deck) -> DeckLook:
        declared = game["decks"][deck.kind.name]
        own, slots = declared["look"], {}
        for key in (key for key in _CARDS_ONLY if deck.board and own[key]):
            report.warning("not-on-boards", own[key].key_span, name=key)
        shown = [*deck.fields, *(one.text for one in declared["shows"])]
        for slot in (slot for slot in SLOTS if slot != ON_BACK or not deck.board):
            for node in known(own[slot], shown, "field"):
                if slots.setdefault(node.text, slot) != slot:
                    report.error("placed-twice", node.span, name=node.text, slot=slots[node.text])
        edge, art = (tuple(one.text for one in known(own[key], deck.fields, "field")) for key in ("edge", "art"))
        back, template = _asset(own["back"]), _asset(own["template"])
        return DeckLook(size(own["size"], usual), slots, edge, art, back, own["back_colour"].text, template)

    def backs() -> Iterator[tuple[str, Asset]]:
        for _, declared in game["decks"].items():
            for row in sources.tables.get(declared["table"].text, ()):
                cells = (row.node[name.text] for name in declared["look"][ON_BACK])
                if asset := next((_asset(cell) for cell in cells if is_picture(cell.text)), None):
                    yield row.node["id"].text, asset

    def icons() -> Iterator[tuple[str, Asset]]:
        tables = (game["decks"][deck.kind.name]["table"].text for deck in decks)
        cards = {row.node["id"].text for table in tables for row in sources.tables.get(table, ())} - named
        for name, node in look["icons"].items():
            if name in cards:
                report.error("icon-of-card", node.key_span, name=name)
            elif list(known([Node(name, node.key_span)], named)) and (asset := _asset(node)):
                yield name, asset

    colours, seats = tuple(node.text for node in look["player_colours"]), game["players"]["max"].number_or(0)
    if 0 < len(colours) < seats:
        report.warning("few-colours", look["player_colours"].key_span, count=len(colours), seats=seats)
    usual = size(look["size"], SIZES["standard"])
    markers = (name for name, _ in game["markers"].items())
    named = {*names.kinds, *names.signatures, *names.things, *names.definitions, *markers}
    named.update(*(mat.keys for mat in mats))
    numbers = [ROUND_NUMBER.name, *(name for name, _ in game["state"].items() if _is_shared_number(name, names))]
    tracked = (Node(name, node.key_span) for name, node in look["tracks"].items())
    entries = [line.name.text for line in sources.lines if isinstance(line, s.Definition)]
    rows = (row.node for table in sources.tables.values() for row in table)
    return Looks(
        colour=look["colour"].text,
        player_colours=colours,
        cover=_asset(look["cover"]),
        icons=dict(icons()),
        art={row["id"].text: asset for row in rows if (asset := _asset(row["art"]))},
        backs=dict(backs()),
        decks={deck.kind.name: deck_look(deck) for deck in decks},
        aid={node.text: node.span for node in known(look["aid"], entries)},
        tracks={key.text: look["tracks"][key.text].number_or(1) for key in known(tracked, numbers)},
    )


def _asset(node: Node) -> Asset | None:
    return Asset(node.text.strip(), node.span) if node.text.strip() else None


def _is_shared_number(name: str, names: Names) -> bool:
    meanings = names.signatures.get(name, ())
    return any(one.result == k.NUMBER and not (one.personal or one.parameters) for one in meanings)


def size_of(node: Node) -> Size:
    typed = unicodedata.normalize("NFKC", node.text).strip().lower()
    name = word_lists()["sizes"].get(typed, re.sub("[ -]", "_", typed))
    if name in SIZES:
        return SIZES[name]
    if not (found := _MEASURES.fullmatch(typed)):
        raise Fault("bad-size", node.span, closest(name, SIZES), value=node.text, known=", ".join(SIZES))
    size = float(found[1]), float(found[2])
    if not SHORTEST <= min(size) <= WIDEST or max(size) > LONGEST:
        raise Fault("size-out-of-range", node.span, value=node.text, low=SHORTEST, short=WIDEST, long=LONGEST)
    return size

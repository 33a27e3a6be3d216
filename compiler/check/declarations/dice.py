"""Checks the faces and the sorts of a set of dice in game.yaml."""

from __future__ import annotations

from dataclasses import replace

from ....dsl.diagnostic import Consequence, Fault
from ....dsl.yaml.tree import Node
from ...model import kinds as k
from ...model.nouns import Die, DieSort, Thing
from ..names import Names

MOST_DICE = 100
MOST_PIPS = 99  # either side of 0


def with_faces(die: Die, node: Node, names: Names) -> Die:
    given = [key for key in ("sides", "faces", "sorts") if node[key]]
    if node.damaged:
        return die
    if not given:
        raise Fault("missing-key", node.key_span, name="sides")
    if node["sorts"] and (node["faces"] or node["count"] or node["each"]):
        raise Fault("sorts-have-their-own", node["sorts"].key_span)
    if given == ["sides"]:
        return die
    entries = [entry for _, entry in node["sorts"].items()] or [node]
    tags = [_tag(Node(name, entry.key_span), names) for name, entry in node["sorts"].items()]
    written = [list(entry["faces"]) for entry in entries]
    sides = node["sides"].number_or(len(written[0]))
    for entry, faces in zip(entries, written, strict=True):
        if len(faces) != sides:
            raise Fault("number-of-faces", entry["faces"].span, found=len(faces), sides=sides)
    shown = [[_face(face, names) for face in faces] for faces in written]
    kinds = [face.kind if isinstance(face, Thing) else k.NUMBER for faces in shown for face in faces]
    for kind, face in zip(kinds, (face for faces in written for face in faces), strict=True):
        if kind != kinds[0]:
            raise Fault("unlike-faces", face.span, name=face.text, first=written[0][0].text)
    for tag, entry in zip(tags, entries, strict=False):
        if tag.kind != tags[0].kind:
            raise Fault("unlike-faces", entry.key_span, name=tag.id, first=tags[0].id)
    counts = [entry["count"].number_or(1) for entry in entries] if tags else [die.each or die.count]
    if sum(counts) > MOST_DICE:
        raise Fault("out-of-range", node["sorts"].key_span, value=sum(counts), low=1, high=MOST_DICE)
    sorts = tuple(
        DieSort(tag, count, tuple(face.number if isinstance(face, Thing) else face for face in faces))
        for tag, count, faces in zip(tags or [None], counts, shown, strict=True)
    )
    return replace(die, sides=sides, count=sum(counts) if tags else die.count, sorts=sorts, shows=kinds[0])


def _face(node: Node, names: Names) -> int | Thing:
    if (number := node.number) is None:
        return _tag(node, names)
    if abs(number) > MOST_PIPS:
        raise Fault("out-of-range", node.span, value=number, low=-MOST_PIPS, high=MOST_PIPS)
    return number


def _tag(node: Node, names: Names) -> Thing:
    if (thing := names.things.get(node.text)) and thing.kind.within(k.TAG):
        return thing
    if names.doubts(node.text):
        raise Consequence
    raise Fault("not-a-die-tag", node.span, name=node.text)

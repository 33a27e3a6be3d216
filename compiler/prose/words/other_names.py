"""Checks what a game lists under `also`: the other names and phrases by which its effects may be typed."""

from __future__ import annotations

from unicodedata import normalize

from ....dsl.diagnostic import Report, closest
from ....dsl.project.sources import Words
from ...model import nodes as m
from .checks import signatures_in
from .lexicon import SLOT, Lexicon


def _folded(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().split())


def check_other_names(model: m.Model, language: str, known_words: Words, report: Report) -> None:
    entries = known_words.layers[-1]["words"].items()
    if not (others := [(key, node) for key, entry in entries for node in entry["also"] if node.text.strip()]):
        return
    words = Lexicon(language, known_words, report)
    slots = {one.name: [slot.name for slot in one.parameters] for one in signatures_in(model)}
    named = (*model.nouns.designs, *model.nouns.things.values())
    holders = {_folded(one.names.get(words.language, "")): one.id for one in named}
    fields = {one.name for one in model.nouns.fields}  # "a location" may be a card, though a field has that heading
    keys = (key for key, _ in entries if key not in fields)
    holders |= {_folded(words.get(key, part)): key for key in keys for part in ("plural", "name")}
    actions = {one.name for one in signatures_in(model) if one.role == "action"}
    zones = {zone.signature.name for zone in model.nouns.zones.values()}
    for key, node in others:
        known = slots.get(key, [])
        for slot in (slot for slot in SLOT.findall(node.text) if slot not in known):
            if known:
                report.error("unknown-slot", node.span, closest(slot, known), name=slot, known=", ".join(known))
            else:
                report.error("no-slots", node.span, name=slot, key=key)
        other = holders.setdefault(_folded(node.text), key)
        # The sentence tells "make a deal" from "for each of your deals".
        if other != key and not (key in zones and other in actions):
            report.warning("shared-name", node.span, name=node.text, key=key, other=other)

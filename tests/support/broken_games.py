"""Breaks a game at random, and compares what `build --draft` makes of it with the kit of the unbroken game."""

import re
from functools import cache
from random import Random

from rulewright.compiler.prose.stamps import Stamped
from rulewright.compiler.session import Faulty
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import CONTENT, Directory, Kept
from rulewright.output.kit.decks import face_of
from rulewright.output.narration.names import Namer
from rulewright.output.pipeline.loaded_game import LoadedGame
from rulewright.output.pipeline.unfinished import UnfinishedGame
from support.fuzzing import mutated


@cache
def sound(game, variants):
    source = LoadedGame(Edition(Directory(CONTENT / game), variants))
    texts = {name: file.text for name, file in source.sources.files.items() if not name.startswith("lib/")}
    # Examples are most of the text, and the printed ones are those that matter here.
    texts = {name: text for name, text in texts.items() if not re.search(r"examples/(?:[2-9]|cards-)", name)}
    return texts, {language: printed(source.wording(language)) for language in source.languages}


def printed(wording):
    """Each card's face and each rule's entry, by name."""
    namer, model = Namer(wording), wording.model
    entries = {name: wording.entry(model.definitions[name]) for name in wording.named}
    entries |= {rule.name: wording.entry(rule) for rule in model.rules}
    return {design.id: face_of(namer, design) for design in model.nouns.designs}, entries


def broken(game, seed, variants=()):
    """The files with one slip in them, and which line that changed."""
    random, texts = Random(seed), sound(game, variants)[0]
    names = sorted(name for name in texts if name.startswith("variants/") == bool(variants))
    name = random.choice([name for name in names for _ in range(1 + 2 * name.endswith("cards.yaml"))])
    text = mutated(texts[name], random)
    pairs = zip(texts[name].split("\n"), text.split("\n"), strict=False)
    at, (old, new) = next((one for one in enumerate(pairs, 1) if one[1][0] != one[1][1]), (0, ("", "")))
    return Edition(Kept(texts | {name: text}), variants), f"{name}:{at}: {old!r} -> {new!r}"


def untruths(game, edition):
    """What is printed unstamped and unlike the sound game, with the kits. None if nothing can be printed."""
    source = LoadedGame(edition)
    try:
        unfinished = UnfinishedGame(source)
    except Faulty:
        return None
    texts, sound_parts = sound(game, edition.variants)
    changed = "".join(name for name, text in edition.files.texts.items() if text != texts[name])
    faulty = {one.span.file.name for one in source.report.diagnostics if one.severity == "error"}
    found, kits = [], []
    for language in source.languages:
        kits.append(made := unfinished.kit(language))
        if "?" in repr(made.kit):
            found.append(f"{language}: the stand-in is on the page")
        # A slip that is no fault makes another game, which may rightly read otherwise.
        words = source.sources.words[language].faults or made.wording.report.failed
        if not (words if "words/" in changed else faulty):
            continue
        (cards, entries), (sound_cards, sound_entries) = printed(made.wording), sound_parts[language]
        for id, face in cards.items():
            if not face.stamped and face.lines != sound_cards.get(id, face).lines:
                found.append(f"{language}: card {id}: {face.lines} for {sound_cards[id].lines}")
        for name, blocks in entries.items():
            if not isinstance(blocks[0], Stamped) and blocks != sound_entries.get(name, blocks):
                found.append(f"{language}: rule {name}: {blocks} for {sound_entries[name]}")
        if len(cards) < len(sound_cards) and not made.kit.stamped:
            found.append(f"{language}: cards are lost: {sound_cards.keys() - cards.keys()}")
    return found, kits

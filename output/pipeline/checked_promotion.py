"""Works out the changes that make variants and settings the game itself, and proves that it plays and prints alike."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

import yaml

from ...compiler.prose.rulebook.chapters import rulebook
from ...compiler.session import Faulty, Session
from ...dsl.diagnostic import Fault, Report
from ...dsl.editing.encoding import encoded, encoding_given_up
from ...dsl.project.edition import Edition
from ...dsl.project.files import LIBRARY, Kept, file_of
from ...dsl.project.readings import READINGS
from ...dsl.refusal import Refusal
from ...dsl.syntax import tree as syntax
from ...dsl.variants.lookup import variant_names
from ...dsl.variants.promotion import SET_ASIDE, Promotion
from ..kit.assembly import kit_of
from ..locales.translator import Translator
from ..narration.names import Namer
from .loaded_game import LoadedGame

_MARK = ".here"  # no file of the designer's has a hidden name


@dataclass(frozen=True)
class Promoted:
    what: str  # the variants and settings, in words
    read: Mapping[str, bytes]  # the files that it was worked out from
    changes: Mapping[str, bytes | None]  # None takes a file out
    remarks: tuple[str, ...]


def checked_promotion(
    names: Collection[str], read: dict[str, bytes], overlaid: LoadedGame, say: Translator
) -> Promoted:
    """`names` are all the game's files, and `read` has those that a game can be read from.

    Raises Faulty if the overlaid game has faults. Words that are only missing or stale stop nothing.
    """
    sources, edition = overlaid.sources, overlaid.edition
    overlaid.report.extend(fault for words in sources.words.values() for fault in words.faults)
    overlaid.require_no_errors()
    texts = _texts_of(read)
    # A folder is a variant even with nothing in it to read.
    marks = {f"variants/{name}/{_MARK}": "" for name in variant_names(edition.files)}
    texts |= marks
    for name, file in sources.files.items():
        if not name.startswith(LIBRARY) and texts.get(name) != file.text:
            raise Refusal("draft-edited-meanwhile" if name in texts else "promote-link", file=name)
    try:
        promotion = Promotion(texts, edition.variants, sources, lambda name: say("promote-former", name=name))
    except yaml.YAMLError:
        raise Refusal("promote-differs") from None
    changed_examples = overlaid.outcome.changed
    promotion.set_aside(changed_examples)
    changes: dict[str, bytes | None] = {name: None for name in names if name.startswith(tuple(promotion.folders))}
    for name in texts.keys() | promotion.texts.keys():
        if (text := promotion.texts.get(name)) != texts.get(name):
            changes[name] = None if text is None else encoded(text, read.get(name, read["game.yaml"]))
    after, before = _texts_of(read | changes), replace(edition, files=Kept(texts))
    if not _is_same(LoadedGame(before), LoadedGame(Edition(Kept(after))), changed_examples):
        raise Refusal("promote-differs")
    after |= {name: "" for name in marks if name not in changes}
    written = {name: data for name, data in sorted(changes.items()) if data is not None}
    broken = [name for name in variant_names(Kept(after)) if _is_faulty(after, name) and not _is_faulty(texts, name)]
    aside = [one for one in overlaid.model.examples if one.name in changed_examples]
    lists = {
        "promote-written": [name for name in written if not name.startswith(("examples/", READINGS))],
        "promote-folders": promotion.folders,
        "promote-tables": promotion.unused_tables,
        "promote-encoding": [name for name in written if name in read and encoding_given_up(read[name], written[name])],
        "promote-handwritten": [*promotion.dropped_card_texts(), *promotion.dropped_words(("text", "note"))],
        "promote-set-aside": [one.name for one in aside if one.span.file.part == "examples"],
        "promote-unmeasured": list(sources.unmeasured),
        "promote-broken": broken,
    }
    remarks = (say(key, names=say.some(own), count=len(own), folder=SET_ASIDE) for key, own in lists.items() if own)
    return Promoted(say.some([*promotion.variants, *edition.assignments]), read, changes, tuple(remarks))


def _texts_of(files: Mapping[str, bytes | None]) -> dict[str, str]:
    """Leaves out the files that are removed, empty or unreadable."""
    texts = {}
    for name, data in files.items():
        with suppress(Fault):
            if data is not None and (text := file_of(name, data).text):
                texts[name] = text
    return texts


def _is_same(overlaid: LoadedGame, promoted: LoadedGame, set_aside: Collection[str]) -> bool:
    try:
        examples = _examples(promoted)
        if any(examples.get(name) != spelt for name, spelt in _examples(overlaid).items() if name not in set_aside):
            return False
        return _as_played(overlaid) == _as_played(promoted) and _as_printed(overlaid) == _as_printed(promoted)
    except Faulty:
        return False


def _examples(source: LoadedGame) -> dict[str, object]:
    lines = (line for line in source.sources.lines if line.span.file.part == "examples")
    return {syntax.name_of(line): syntax.spelt(line) for line in lines}


def _as_played(source: LoadedGame) -> object:
    """The lowered program. Examples are left out, since their helpers would renumber the game's actions."""
    source.require_no_errors()
    rules = tuple(line for line in source.sources.lines if line.span.file.part != "examples")
    program = Session(replace(source.sources, lines=rules), Report()).untold
    return program.procedures, program.memory


def _as_printed(source: LoadedGame) -> object:
    kits = []
    for wording in map(source.wording, source.languages):
        # Without the examples, which are compared as they are written, or the subtitle, which names the variants.
        book = replace(rulebook(wording, lambda _: None), subtitle="")
        kits.append(kit_of(Namer(wording), book))
    return kits, {(found.code, str(found.facts.get("name"))) for found in source.report.errors}


def _is_faulty(texts: Mapping[str, str], variant: str) -> bool:
    """Whether the game has errors with the variant laid on. It has none if it is right in one language."""
    source = LoadedGame(Edition(Kept(texts), (variant,)))
    for language in source.languages:
        with suppress(Faulty):
            rulebook(wording := source.wording(language))
            if not wording.report.failed:
                return False
    return True

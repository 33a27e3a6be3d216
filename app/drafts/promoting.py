"""`draft promote`: variants and settings become the game itself. Nothing is written until all of it is verified."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

import yaml

from ...compiler.check.game import check_game
from ...compiler.lower.game import lower
from ...compiler.prose.rulebook import rulebook
from ...dsl import syntax
from ...dsl.diagnostic import Fault, Report
from ...dsl.editing.encoding import encoded, encoding_given_up
from ...dsl.editing.rules_text import definitions
from ...dsl.edition import Edition
from ...dsl.files import LIBRARY, Kept, file_of, limit_of
from ...dsl.promotion import SET_ASIDE, ChangesLibrary, ChangesSheet, Promotion
from ...dsl.sheets.grid import SUFFIXES
from ...dsl.variants import variant_names
from ...output.kits import kit_of
from ...output.naming import Namer
from ...runtime.trials import run_example
from ..loading import Faulty, Source
from .contents import hashes_of, own_files
from .refusal import Refusal
from .shelf import shelf_of
from .speaking import Voice
from .standing import require_finished

_MARK = ".here"  # no file of the designer's has a hidden name


@dataclass(frozen=True)
class Promoted:
    what: str  # the variants and settings, in words
    read: Mapping[str, bytes]  # the files that it was worked out from
    changes: Mapping[str, bytes | None]  # None takes a file out
    remarks: tuple[str, ...]


def promote(game: Path, source: Source, say: Voice) -> Iterator[str]:
    promoted = worked_out(own_files(game), source, say)
    if not promoted.changes:
        yield say("promote-nothing")
        return
    with shelf_of(game) as shelf:
        require_finished(game)
        present = hashes_of(own_files(game))
        if any(present.get(name) != sha256(data).hexdigest() for name, data in promoted.read.items()):
            raise Refusal("draft-edited-meanwhile")
        kept = shelf.keep(present, say("draft-before-promote"), say("draft-promote-note", what=promoted.what))
        shelf.change(present, promoted.changes, kept)
    yield say("promoted", what=promoted.what)
    yield from promoted.remarks
    yield from say.way_back(game, kept)


def worked_out(files: Mapping[str, Path], overlaid: Source, say: Voice) -> Promoted:
    """Raises Faulty if the overlaid game has faults. Words that are only missing or stale stop nothing."""
    sources, edition = overlaid.sources, overlaid.edition
    for fault in (fault for words in sources.words.values() for fault in words.faults):
        overlaid.report.add(fault)
    overlaid.require_no_errors()
    readable = (name for name in files if name.lower().endswith((".yaml", ".yml", ".rules", *SUFFIXES)))
    read = {name: files[name].read_bytes() for name in readable if files[name].stat().st_size <= limit_of(name)}
    texts = {name: text for name, data in read.items() if (text := _text_of(name, data))}
    # A folder is a variant even with nothing in it to read.
    marks = {f"variants/{name}/{_MARK}": "" for name in variant_names(edition.files)}
    texts |= marks
    for name, file in sources.files.items():
        if not name.startswith(LIBRARY) and texts.get(name) != file.text:
            raise Refusal("draft-edited-meanwhile" if name in texts else "promote-link", file=name)
    try:
        promotion = Promotion(texts, edition.variants, sources, lambda name: say("promote-former", name=name))
    except ChangesLibrary as changed:
        raise Refusal("promote-library", name=changed.args[0]) from None
    except ChangesSheet as changed:
        raise Refusal("promote-sheet", file=changed.args[0]) from None
    except yaml.YAMLError:
        raise Refusal("promote-differs") from None
    holding = _sift_examples(promotion)
    unprinted = [name for name in sources.set_aside if name in holding]
    promotion.write_words(unprinted)
    changes: dict[str, bytes | None] = {name: None for name in files if name.startswith(tuple(promotion.folders))}
    for name in texts.keys() | promotion.texts.keys():
        if (text := promotion.texts.get(name)) != texts.get(name):
            changes[name] = None if text is None else encoded(text, read.get(name, read["game.yaml"]))
    after = {
        name: text for name, data in (read | changes).items() if data is not None and (text := _text_of(name, data))
    }
    if not _is_same(Source(Edition(Kept(texts), edition.variants, edition.settings)), Source(Edition(Kept(after)))):
        raise Refusal("promote-differs")
    after |= {name: "" for name in marks if name not in changes}
    written = {name: data for name, data in sorted(changes.items()) if data is not None}
    faulty = {name: parts for name in variant_names(Kept(after)) if (parts := _faulty_parts(after, name))}
    broken = [name for name in faulty if not _faulty_parts(texts, name)]
    lists = {
        "promote-written": [name for name in written if not name.startswith("examples/")],
        "promote-folders": promotion.folders,
        "promote-tables": promotion.unused_tables,
        "promote-encoding": [
            name for name, data in written.items() if name in read and encoding_given_up(read[name], data)
        ],
        "promote-handwritten": [*promotion.dropped_card_texts(), *promotion.dropped_words(("text", "note"))],
        "promote-set-aside": [name for name in sources.set_aside if name not in holding],
        "promote-unmeasured": list(sources.unmeasured),
        "promote-unprinted": [name for name in promotion.dropped_words(("under",)) if name in unprinted],
        "promote-broken": [name for name in broken if faulty[name] != {"examples"}],
        "promote-broken-examples": [name for name in broken if faulty[name] == {"examples"}],
    }
    remarks = (
        say(key, names=say.some(names), count=len(names), folder=SET_ASIDE) for key, names in lists.items() if names
    )
    settings = [f"{name}={value}" for name, value in edition.settings.items()]
    return Promoted(say.some([*promotion.variants, *settings]), read, changes, tuple(remarks))


def _text_of(name: str, data: bytes) -> str:
    with suppress(Fault):
        return file_of(name, data).text
    return ""


def _sift_examples(promotion: Promotion) -> set[str]:
    """Of the examples that the overlay set aside, leaves in force those that still check and hold, and gives those."""
    while promotion.doubtful:
        source = Source(Edition(Kept(promotion.texts)))
        try:
            examples = [example for example in source.model.examples if example.name in promotion.doubtful]
            engine = source.engine_for([example.name for example in examples])
        except Faulty:
            # An example that uses a faulty helper shows its own fault only once the helper is gone.
            promotion.set_aside(_at_fault(source.report) & promotion.doubtful or set(promotion.doubtful))
            continue
        reports = {example.name: Report() for example in examples}
        for example in examples:
            run_example(source.model, engine, example, reports[example.name])
        promotion.set_aside({name for name, report in reports.items() if report.failed})
        break
    return promotion.doubtful


def _at_fault(report: Report) -> set[str]:
    """The definitions that the errors lie in."""
    spans = [found.span for found in report.diagnostics if found.severity == "error"]
    names = set()
    for file in {span.file for span in spans if span.file.name.endswith(".rules")}:
        end = 0
        for one in definitions(file.text):
            start, end = end, end + len(one.before) + len(one.text)
            names |= {one.name for span in spans if span.file is file and start <= span.start < end}
    return names


def _is_same(overlaid: Source, promoted: Source) -> bool:
    try:
        examples = _examples(promoted)
        if any(examples.get(name) != spelt for name, spelt in _examples(overlaid).items()):
            return False
        return _as_played(overlaid) == _as_played(promoted) and _as_printed(overlaid) == _as_printed(promoted)
    except Faulty:
        return False


def _examples(source: Source) -> dict[str, object]:
    lines = (line for line in source.sources.lines if line.span.file.part == "examples")
    return {syntax.name_of(line): syntax.spelt(line) for line in lines}


def _as_played(source: Source) -> object:
    """Without the examples, whose helpers are numbered among the game's actions."""
    source.require_no_errors()
    rules = tuple(line for line in source.sources.lines if line.span.file.part != "examples")
    report = Report()
    with report.catching():
        if (model := check_game(replace(source.sources, lines=rules), report)) and not report.failed:
            program = lower(model, told=False)
            return program.procedures, program.memory
    raise Faulty


def _as_printed(source: Source) -> object:
    kits = []
    for wording in map(source.wording, source.languages):
        book = replace(rulebook(wording), subtitle="")  # which names the variants
        kits.append(kit_of(Namer(wording), book))
    return kits, _faults(source)


def _faults(source: Source) -> set[tuple[str, str]]:
    errors = (found for found in source.report.diagnostics if found.severity == "error")
    return {(found.code, str(found.facts.get("name"))) for found in errors}


def _faulty_parts(texts: Mapping[str, str], variant: str) -> set[str]:
    """Where the game has errors with the variant laid on. It has none if it is right in one language."""
    source = Source(Edition(Kept(texts), (variant,)))
    for language in source.languages:
        with suppress(Faulty):
            rulebook(wording := source.wording(language))
            if not wording.report.failed:
                return set()
    return {found.span.file.part for found in source.report.diagnostics if found.severity == "error"}

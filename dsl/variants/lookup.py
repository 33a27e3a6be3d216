"""Finds the variants that are asked for, with those that they include, in the order in which they are laid on."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import replace

from ..frozen import frozen_object
from ..project.edition import WrongEdition
from ..project.file_reader import Reader
from ..project.files import Files
from ..source import SourceFile, Span
from ..yaml.tree import Node
from ..yaml.validation import shipped_schema, validated

MAX_VARIANTS = 50  # laid on at once


@frozen_object
class Layer:
    """The game itself, which has no name, or one variant."""

    name: str
    declared: Node  # game.yaml, or the keys of it that the variant has
    removes: tuple[Node, ...] = ()
    lineage: frozenset[str] = frozenset({""})  # the layers that it was written for, itself among them

    @property
    def folder(self) -> str:
        return f"variants/{self.name}/" if self.name else ""


def variant_names(files: Files) -> list[str]:
    return [name.removesuffix("/") for name in files.names("variants/") if name.endswith("/")]


def variant_called(typed: str, known: Iterable[str]) -> str:
    """The folder's own spelling. macOS may store が as か and a mark, and a Japanese keyboard types ９ for 9."""
    wanted = unicodedata.normalize("NFKC", typed).strip().rstrip("/\\")
    return next((name for name in known if unicodedata.normalize("NFKC", name) == wanted), "")


def read_variants(reader: Reader, wanted: Collection[str]) -> list[Layer]:
    """Each comes after those that it includes, and otherwise by name, so the order of asking makes no difference."""
    known, report = variant_names(reader.files), reader.report
    done: dict[str, Layer] = {}

    def visit(name: str, path: tuple[str, ...]) -> None:
        node, lineage = _declaration(reader, name), {"", name}
        for entry in sorted(node["includes"], key=lambda entry: entry.text):
            included = variant_called(entry.text, known)
            if not included:
                report.unknown_choice(entry.span, entry.text, known)
            elif included in path:
                report.error("includes-itself", entry.span, path=" → ".join([*path, included]))
            elif included not in done and len(done) + len(path) >= MAX_VARIANTS:
                report.error("too-many-variants", entry.span, limit=MAX_VARIANTS)
            else:
                if included not in done:
                    visit(included, (*path, included))
                lineage |= done[included].lineage
                continue
            reader.complete = False
        declared = {key: child for key, child in node.items() if key not in ("includes", "removes")}
        done[name] = Layer(name, replace(node, value=declared), tuple(node["removes"]), frozenset(lineage))

    for typed in wanted:
        if not variant_called(typed, known):
            raise WrongEdition("no-variant" if known else "no-variants", name=typed, known=", ".join(known))
    for name in sorted((variant_called(typed, known) for typed in wanted), key=known.index):
        if name not in done:
            visit(name, (name,))
    return list(done.values())


def _declaration(reader: Reader, variant: str) -> Node:
    folder = f"variants/{variant}/"
    for name in reader.files.names(folder):
        if name.lower() in ("game.yaml", "variant.yml", "variant.yaml.txt", "variants.yaml"):
            reader.misnamed(folder + name, "variant.yaml")
        elif name.endswith((".yml", ".yaml.txt")):
            reader.misnamed(folder + name, f"{name.split('.')[0]}.yaml")
        elif name.endswith(".rules") or name in ("ja.yaml", "en.yaml"):
            inner = "rules" if name.endswith(".rules") else "words"
            reader.report.error("misplaced-file", Span(SourceFile(folder + name, "")), folder=folder + inner)
            reader.complete = False
    if not reader.has(folder + "variant.yaml"):
        return Node({})
    raw = reader.tree(folder + "variant.yaml")
    if raw is None:
        reader.complete, reader.lost_a_variant = False, True
        return Node({})
    # What stands under a key of game.yaml is validated once it is laid on, since alone it is only a part.
    schema = shipped_schema("variant")
    properties = {key: {} for key in shipped_schema("game")["properties"]} | schema["properties"]
    del properties["format"]
    node = validated(raw.with_plain_names(), {**schema, "properties": properties}, reader.report)
    reader.complete &= not node.damaged
    return replace(node, value={key: child for key, child in node.items() if key in properties})

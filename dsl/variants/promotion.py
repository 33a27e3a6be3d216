"""Writes what the overlay made of a game back into the game's own files.

What the files must come to mean is taken from the `Sources` that were read, so no rule of the overlay is repeated here.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping

from ..characters import plain
from ..diagnostic import Report
from ..editing.comments import CommentHeading, after_blank_line, missing_from, orphaned
from ..editing.rules_editor import WrittenDefinition, comments_in, definitions, with_replaced
from ..editing.yaml_editor import rewritten
from ..editing.yaml_positions import Data, YamlPositions, keyed
from ..project.file_reader import Reader
from ..project.files import LIBRARY, Kept
from ..project.readings import READINGS, UNCONFIRMED, Section, section_name, sections_in, text_of
from ..project.sources import Sources
from ..refusal import Refusal
from ..source import SourceFile
from ..syntax import tree as syntax
from ..yaml.tree import Node, read_yaml
from .lookup import read_variants, variant_called, variant_names
from .overlay import tables_of

SET_ASIDE = "examples/set-aside/"  # nothing reads a folder inside examples/


class Promotion:
    def __init__(
        self, texts: Mapping[str, str], asked: Collection[str], sources: Sources, heading_for: CommentHeading
    ) -> None:
        """`sources` is the game of `texts` with the variants laid on, and has no faults. Raises Refusal."""
        self.before, self.sources, self.heading_for = texts, sources, heading_for
        self.texts = dict(texts)
        self.variants = [layer.name for layer in read_variants(Reader(Kept(texts), Report()), asked)]
        self.folders = [f"variants/{name}/" for name in self.variants]
        self.unused_tables: list[str] = []
        self._rewrite("game.yaml", _as_typed(sources.game), "variant.yaml")
        self._tables()
        self._definitions()
        self._words()
        self._other_variants()
        self._readings()

    def set_aside(self, names: Collection[str]) -> None:
        """Moves examples and helpers to where they are kept but not read, and takes their entries out of the words."""
        moved_names: set[str] = set()
        for file in _in_folders(self.texts, "examples/"):
            text = self.texts[file]
            written = definitions(text)
            if not (leaving := [one for one in written if one.name in names]):
                continue
            moved_names.update(one.name for one in leaving)
            if len(leaving) == len(written):
                moved = self.texts.pop(file)
            else:
                moved = "\n".join(one.text for one in leaving)
                self.texts[file] = with_replaced(text, {one.name: "" for one in leaving})
            target = file.replace("examples/", SET_ASIDE, 1)
            self.texts[target] = after_blank_line(self.texts.get(target, ""), moved)
        self._words(without=moved_names)

    def _words(self, without: Collection[str] = ()) -> None:
        for language, words in self.sources.words.items():
            name = f"words/{language}.yaml"
            wanted, own = dict(keyed(_as_typed(words.layers[-1]))), _words_in(self.before.get(name, ""))
            entries = {key: entry for key, entry in keyed(wanted.get("words")) if key not in without}
            for key, entry in entries.items():
                # The overlay reads `coin: Coin` as `coin: {name: Coin}`.
                if isinstance(entry, dict) and list(entry) == ["name"] and not isinstance(own.get(key), dict):
                    entries[key] = entry["name"]
            wanted["words"] = {key: entries[key] for key in (*own, *entries) if key in entries}
            if not (entries or own):
                del wanted["words"]
            self._rewrite(name, wanted)

    def dropped_words(self, parts: Collection[str]) -> list[str]:
        """The entries of the game's own words that have lost one of these parts."""
        found = []
        for name in (f"words/{language}.yaml" for language in self.sources.words):
            now = _words_in(self.texts[name])
            for key, entry in _words_in(self.before.get(name, "")).items():
                found += [key for part in parts if part in _parts(entry) and part not in _parts(now.get(key))]
        return list(dict.fromkeys(found))

    def dropped_card_texts(self) -> list[str]:
        """The rows that have lost their hand-written text."""
        found = []
        for table, rows in (one for one in self.sources.tables.items() if one[0] not in self.sources.headed):
            own = dict(keyed(YamlPositions(self.before.get(f"{table}.yaml", "")).root.data))
            unworded = (row.node["id"].text for row in rows if not row.node["text"])
            found += [id for id in unworded if _parts(own.get(id)).get("text")]
        return found

    def _rewrite(self, name: str, wanted: Data, in_variant: str = "") -> None:
        """`in_variant` is what a variant calls the file, if that is something else."""
        files = {variant: f"variants/{variant}/{in_variant or name}" for variant in self.variants}
        donors = {variant: self.before[file] for variant, file in files.items() if file in self.before}
        # A file that only variants have starts as the first of them.
        own = self.before.get(name) or next(iter(donors.values()))
        text = rewritten(own, wanted, self.heading_for, list(donors.values()))
        for about, origin in {name: own, **donors}.items():
            lost = missing_from(YamlPositions(origin).comments().values(), text)
            text = after_blank_line(text, orphaned(lost, self.heading_for(about)))
        self.texts[name] = text

    def _tables(self) -> None:
        """A table that is read by its headings is never rewritten, so no variant may change it."""
        for table, rows in self.sources.tables.items():
            names = (folder + table for folder in ("", *self.folders))
            headed = [self.sources.headed[one] for one in names if one in self.sources.headed]
            overlaid = headed[1:] or any(f"{folder}{table}.yaml" in self.before for folder in self.folders)
            if not headed:
                self._rewrite(f"{table}.yaml", [_as_typed(row.node) for row in rows])
            elif overlaid or table not in self.sources.headed or len(headed[0][1]) != len(rows):
                raise Refusal("promote-sheet", file=headed[0][0])
        declared = read_yaml(SourceFile("game.yaml", self.before["game.yaml"]), Report()) or Node()
        for _, node in tables_of(declared.with_plain_names()):
            name = f"{node['table'].text}.yaml"
            if node["table"].text not in self.sources.tables and self.texts.pop(name, None):
                self.unused_tables.append(name)

    def _definitions(self) -> None:
        # By name: each file that defines it.
        versions: dict[str, list[tuple[str, WrittenDefinition]]] = defaultdict(list)
        for folder in ("", *self.folders):
            for file in _in_folders(self.before, f"{folder}rules/", f"{folder}examples/"):
                for one in definitions(self.before[file]):
                    versions[one.name].append((file, one))
        library = (file for name, file in self.sources.files.items() if name.startswith(LIBRARY))
        for one in (one for file in library if file.name.endswith(".rules") for one in definitions(file.text)):
            if one.name in versions or one.name in self.sources.removed:
                raise Refusal("promote-library", name=one.name)  # a game's own files cannot change the library
        played = [name for name in map(syntax.name_of, self.sources.lines) if name in versions]
        for part in ("rules", "examples"):
            wanted = [name for name in played if SourceFile(versions[name][-1][0], "").part == part]
            self._place(part, wanted, versions)

    def _place(self, part: str, wanted: list[str], versions: Mapping[str, list[tuple[str, WrittenDefinition]]]) -> None:
        """The order of rules is the order in which they act, so whatever cannot keep its place goes at the end."""
        files = _in_folders(self.before, f"{part}/")
        own = {one.name: one for file in files for one in definitions(self.before[file])}
        # Each test of an iterator uses it up as far as the name, so a rule stays only while the order is kept.
        ahead = iter(own) if part == "rules" else own
        staying = {name for name in wanted if name in ahead}

        def text_of(name: str) -> str:
            if name not in wanted:
                return orphaned(comments_in(own[name].text), self.heading_for(name))
            *earlier, (file, last) = versions[name]
            new = last.text if file in files else last.with_heading
            if name in staying and set(comments_in(new)) >= set(comments_in(own[name].before)):
                new = last.text  # its heading was copied with it, and is here already
            lost = dict.fromkeys(comment for _, one in earlier for comment in missing_from(comments_in(one.text), new))
            return orphaned(list(lost), self.heading_for(name)) + new

        moving = [name for name in wanted if name not in staying]
        changes = {name: "" if name in moving else text_of(name) for name in own}
        self.texts |= {file: with_replaced(self.before[file], changes) for file in files}
        for variant, folder in zip(self.variants, self.folders, strict=True):
            introduced = [name for name in moving if any(file.startswith(folder) for file, _ in versions[name])]
            while introduced and set(introduced) & set(moving):
                self._append(part, variant, text_of(moving.pop(0)))
        for variant in self.variants:
            written = "".join(self.texts[file] for file in _in_folders(self.texts, "rules/", "examples/"))
            given = "".join(self.before[file] for file in _in_folders(self.before, f"variants/{variant}/{part}/"))
            self._append(part, variant, orphaned(missing_from(comments_in(given), written), self.heading_for(variant)))

    def _append(self, part: str, variant: str, text: str) -> None:
        """In a file named after the variant, unless that would be read before another file of rules."""
        file, others = f"{part}/{variant}.rules", _in_folders(self.texts, f"{part}/")
        if part == "rules" and any(other > file or other.casefold() > file.casefold() for other in others):
            file = others[-1]
        file = next((other for other in others if other.casefold() == file.casefold()), file)
        if text:
            self.texts[file] = after_blank_line(self.texts.get(file, ""), text.rstrip("\n") + "\n")

    def _readings(self) -> None:
        """The cards keep their meanings, and are compared with the words that the game now has when it is next read."""
        effects = {row.node["effect"].text.strip(): row.meant for row in self.sources.rows if row.meant}
        kept = sections_in(SourceFile(READINGS, self.texts.pop(READINGS)), Report()) if READINGS in self.texts else {}
        others = {name: one for name, one in kept.items() if name not in map(section_name, self.variants)}
        if text := text_of(others | {"": Section(effects, UNCONFIRMED)}):
            self.texts[READINGS] = text

    def _other_variants(self) -> None:
        """They need no longer include what is promoted, nor remove what it has removed."""
        self.texts = {name: text for name, text in self.texts.items() if not name.startswith(tuple(self.folders))}
        for name in (f"variants/{variant}/variant.yaml" for variant in variant_names(Kept(self.texts))):
            report = Report()
            tree = read_yaml(SourceFile(name, self.texts.get(name, "")), report) or Node()
            done = {
                "includes": [one.text for one in tree["includes"] if variant_called(one.text, self.variants)],
                "removes": [one.text for one in tree["removes"] if plain(one.text).strip() in self.sources.removed],
            }
            if any(done.values()) and not report.failed:
                wanted = dict(keyed(YamlPositions(self.texts[name]).root.data))
                for key in (key for key in done if done[key]):
                    wanted[key] = [one.text for one in tree[key] if one.text not in done[key]]
                    if not wanted[key]:
                        del wanted[key]
                # Even an empty file keeps the folder, and so the variant.
                self.texts[name] = rewritten(self.texts[name], wanted, self.heading_for) or "\n"


def _in_folders(texts: Mapping[str, str], *folders: str) -> list[str]:
    """The files of rules."""
    return [folder + name for folder in folders for name in Kept(texts).names(folder) if name.endswith(".rules")]


def _words_in(text: str) -> dict[str, Data]:
    return dict(keyed(dict(keyed(YamlPositions(text).root.data)).get("words")))


def _parts(entry: Data) -> dict[str, Data]:
    return {"name": entry} if isinstance(entry, str) else dict(keyed(entry))


def _as_typed(node: Node) -> Data:
    """With each scalar as it was typed: the reader has made full-width letters plain."""
    if isinstance(node.value, dict):
        return {key: _as_typed(child) for key, child in node.items()}
    if isinstance(node.value, list):
        return [_as_typed(item) for item in node]
    return node.value and (node.original or node.value)

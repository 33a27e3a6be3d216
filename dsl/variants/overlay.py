"""Lays variants over a game: declarations key by key, rows by id, definitions by name and words part by part."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from ..characters import plain
from ..diagnostic import Report, closest
from ..project.edition import WrongEdition
from ..source import SourceFile, Span
from ..syntax import tree as syntax
from ..yaml.tree import Node
from .conflicts import REMOVED, Changes
from .lookup import Layer

ROW_TEXTS = ("name", "effect", "text", "pin", "flavour", "art", "note")

_SECTIONS = (
    "settings",
    "resources",
    "tags",
    "pieces",
    "dice",
    "zones",
    "decks",
    "characters",
    "places",
    "counters",
    "state",
)
_LISTS = ("moments", "use")  # a variant adds to these
_HANDWRITTEN = ("text", "pin", "note")

Path = tuple[str, ...]


def declared_names(game: Node) -> Iterator[tuple[str, Path]]:
    """Each name that game.yaml declares, with the keys that lead to it."""
    holders: list[tuple[Path, Node]] = [((key,), game[key]) for key in _SECTIONS]
    holders += [(("tags", name), node) for name, node in game["tags"].items()]
    holders += [(("grid", "groups"), game["grid"]["groups"]), (("tiles", "fields"), game["tiles"]["fields"])]
    holders += [(("tiles", "cells", "fields"), game["tiles"]["cells"]["fields"])]
    for part in ("decks", "characters", "places"):
        holders += [((part, name, "fields"), node["fields"]) for name, node in game[part].items()]
    yield from ((name, (*path, name)) for path, holder in holders for name, _ in holder.items())
    yield from ((item.text, (key, item.text)) for key in _LISTS for item in game[key])
    yield from ((game[key]["kind"].text, (key,)) for key in ("tiles", "grid") if game[key])


def tables_of(game: Node) -> list[tuple[str, Node]]:
    """Each declaration that has a table, after the part of game.yaml that it is in."""
    declared = [(part, node) for part in ("decks", "characters", "places") for _, node in game[part].items()]
    return [*declared, ("tiles", game["tiles"])]


class Overlay:
    """Each method takes the layers' own versions of one part of a game, and gives that part as it is played."""

    def __init__(self, layers: Sequence[Layer], report: Report) -> None:
        self.layers, self.report = layers, report
        self.changes = Changes()
        self.removed: dict[str, Layer] = {}
        self.ever: set[str] = set()  # every name that any layer declares
        self._examples: set[str] = set()
        self._authors: dict[str, set[str]] = {}  # of each redefined name: the variants that wrote it as it stands

    def game(self) -> Node:
        game = self.layers[0].declared
        for layer in self.layers[1:]:
            names = list(declared_names(game))
            self.ever.update(name for name, _ in names)
            for name, path in names:
                if self._removes(layer, name, ("game", *path)):
                    game = _without(game, path)
            for name in layer.removes:
                if name.text == game["default_moment"].text:
                    game = _without(game, ("default_moment",))
                for key in ("icons", "aid", "tracks"):
                    game = _without(game, ("look", key, name.text))
            before, game = game, self._merged(game, layer.declared, layer, ("game",), [])
            for name, _ in declared_names(layer.declared):
                self.removed.pop(name, None)
            kept = {node["table"].text for _, node in tables_of(game)}
            for table in {node["table"].text for _, node in tables_of(before)} - kept:
                self.changes.note(layer, ("fields", table), REMOVED, _new_table(before, game, layer))
        return game

    def with_settings(self, game: Node, typed: Mapping[str, str]) -> Node:
        settings = dict(game["settings"].items())
        for given, text in typed.items():
            name, text = plain(given).strip(), plain(text).strip()
            if name not in settings:
                raise WrongEdition("no-setting" if settings else "no-settings", name=name, known=", ".join(settings))
            old, new = settings[name], Node(text, Span(SourceFile("--set", f"{name}={text}\n"), 0, len(name)))
            if old.number is not None and new.number is None:
                raise WrongEdition("setting-is-number", name=name, value=text)
            if old.flag is not None and new.flag is None:
                raise WrongEdition("setting-is-switch", name=name, value=text)
            if (old.number, old.flag) != (new.number, new.flag):
                settings[name] = replace(new, key_span=old.key_span)
        return _with(game, "settings", replace(game["settings"], value=settings)) if typed else game

    def rows(self, table: str, versions: Sequence[tuple[Layer, Sequence[Node]]]) -> list[Node]:
        rows: list[Node] = []
        adders: dict[str, str] = {}
        for layer, own in versions:
            rows = [row for row in rows if not self._removes(layer, row["id"].text, ("table", table, row["id"].text))]
            index = {row["id"].text: at for at, row in enumerate(rows) if row["id"].text}
            for row in [one for listed in own for one in _one_each(listed)] if layer.name else own:
                id, differing = row["id"].text, []
                self.ever.add(id)
                if id in index and adders[id] not in layer.lineage:
                    # Two variants both add it, and neither includes the other.
                    self.changes.note(layer, ("table", table, id), _spelt(row), row["id"].span)
                elif id in index:
                    old = rows[index[id]]
                    given = _without(row, ("id",))
                    new = self._merged(old, given, layer, ("table", table, id), differing)
                    if _differs(old["effect"], new["effect"]):
                        for key in ("text", "pin"):
                            new = _with(new, key, given[key]) if given[key] else _without(new, (key,))
                    rows[index[id]] = new
                    for key in {path[3] for path in differing} - (set(ROW_TEXTS) - {"effect"}):
                        if key in dict(declared_names(layer.declared)):
                            # Any other change is moot if the table is replaced, but the new rows would lack this.
                            self.changes.note(layer, ("fields", table, key), key, given[key].key_span)
                else:
                    rows.append(row)
                    adders[id] = layer.name
                    if layer.name and id:
                        self.changes.note(layer, ("table", table, id), _spelt(row), row["id"].span)
                        self.removed.pop(id, None)
        return rows

    def lines(self, versions: Sequence[tuple[Layer, syntax.Body]]) -> list[tuple[Layer, syntax.Line]]:
        """A definition takes the place of the one of its name, so that the order of rules stays as it was."""
        lines: list[tuple[Layer, syntax.Line]] = []
        for layer, own in versions:
            lines = [one for one in lines if not self._removes(layer, name := syntax.name_of(one[1]), ("rules", name))]
            index = {syntax.name_of(line): at for at, (_, line) in enumerate(lines)}
            for line in own:
                name = syntax.name_of(line)
                self.ever.add(name)
                at = index.pop(name, None) if name else None
                if name and layer.name:
                    self.changes.note(layer, ("rules", name), syntax.spelt(line), line.span)
                    if at is None or syntax.spelt(lines[at][1]) != syntax.spelt(line):
                        self._authors[name] = set()
                    if name in self._authors:
                        self._authors[name].add(layer.name)
                        self.removed.pop(name, None)
                if at is None:
                    lines.append((layer, line))
                else:
                    lines[at] = layer, line
        self._examples = {line.name.text for _, line in lines if isinstance(line, syntax.Example)}
        return lines

    def words(self, language: str, versions: Sequence[tuple[Layer, Node]], gone: Collection[str]) -> Node:
        """What was written by hand about a rule goes with it, since it may not be true of the new one.

        An example is no longer printed if the entry that it was under is gone, or a setting that its note quotes.
        """
        if len(self.layers) == 1:
            return versions[0][1]
        words = Node()
        for layer, own in versions:
            entries = {}
            for key, entry in own["words"].items():
                parts = {"name": entry} if entry.text else dict(entry.items())
                if key in self._authors and not self._authors[key] & layer.lineage:
                    parts = {part: node for part, node in parts.items() if part not in _HANDWRITTEN}
                if key in self._examples and _speaks_of(entry, gone):
                    parts.pop("under", None)
                if key not in gone:
                    entries[key] = replace(entry, value=parts)
            own = _with(_without(own, ("variant",)), "words", replace(own["words"], value=entries))
            words = self._merged(words, own, layer, ("words", language), []) if words else own
        return words

    def check_removals(self) -> None:
        for name in (name for layer in self.layers for name in layer.removes):
            if name.text not in self.ever and not self.report.skipped(name.text):
                self.report.error("nothing-to-remove", name.span, closest(name.text, self.ever), name=name.text)

    def _removes(self, layer: Layer, name: str, path: Path) -> bool:
        for node in layer.removes:
            if node.text == name:
                self.changes.note(layer, path, REMOVED, node.span)
                self.removed[name] = layer
                return True
        return False

    def _merged(self, old: Node, new: Node, layer: Layer, path: Path, differing: list[Path]) -> Node:
        """`differing` gets the path of each value that comes out different."""
        if len(path) == 2 and path[0] == "game" and path[1] in _LISTS and isinstance(new.value, list):
            added = [item for item in new if item.text not in [one.text for one in old]]
            return replace(old if old else new, value=[*old, *added])
        if isinstance(new.value, dict) and new.value and (isinstance(old.value, dict) or not old):
            children = dict(old.items())
            differing += [] if old else [path]
            for key, child in new.items():
                if child or key not in children:
                    children[key] = self._merged(old[key], child, layer, (*path, key), differing)
            damaged, unread = old.damaged or new.damaged, old.unread + new.unread
            return replace(old if old else new, value=children, damaged=damaged, unread=unread)
        if new.value == {} and isinstance(old.value, dict):
            return replace(old, damaged=True) if new.damaged else old
        self.changes.note(layer, path, _spelt(new), new.label_span)
        differing += [path] if _differs(old, new) else []
        return new


def _speaks_of(entry: Node, names: Collection[str]) -> bool:
    return entry["under"].text in names or any(f"{{{name}}}" in entry["note"].text for name in names)


def _spelt(node: Node) -> object:
    match node.value:
        case dict(children):
            return {key: _spelt(child) for key, child in children.items()}
        case list(items):
            return [_spelt(item) for item in items]
        case text:
            return text and text.strip()


def _differs(old: Node, new: Node) -> bool:
    return _spelt(old) != _spelt(new)


def _with(node: Node, key: str, child: Node) -> Node:
    return replace(node, value={**dict(node.items()), key: child})


def _without(node: Node, path: Path) -> Node:
    key = path[0]
    if path[1:]:
        return _with(node, key, _without(node[key], path[1:])) if node[key] else node
    if isinstance(node.value, list):
        return replace(node, value=[item for item in node if item.text != key])
    return replace(node, value={name: child for name, child in node.items() if name != key}) if node.items() else node


def _one_each(row: Node) -> list[Node]:
    """A variant's row may list several ids, to change them all alike."""
    ids = row["id"]
    return [_with(row, "id", id) for id in ids] if isinstance(ids.value, list) else [row]


def _new_table(before: Node, after: Node, layer: Layer) -> Span:
    """Where a layer gives up a table."""
    old = {node["table"].text for _, node in tables_of(before)}
    spans = [node["table"].span for _, node in tables_of(after) if node["table"].text not in old]
    return next(iter([*spans, *(name.span for name in layer.removes)]), layer.declared.span)

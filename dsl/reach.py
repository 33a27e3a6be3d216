"""Which worked examples and measures a variant leaves alone.

An example holds for the rules that it was written for. It is set aside when it can reach, name by name, something
that is changed by a variant that it knows nothing of. A measure is there to be compared across changes, so
it goes only when something that it names is gone.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from . import syntax as s
from .characters import plain, words_in
from .overlay import ROW_TEXTS, Overlay, declared_names, tables_of
from .sources import Row
from .variants import Layer
from .yaml_tree import Node

Placed = tuple[Layer, s.Line]

_WHOSE = {"you", "your", "rival", "anyone"}


def still_holding(
    overlay: Overlay, game: Node, tables: Mapping[str, Sequence[Row]], lines: Sequence[Placed], replaced: s.Body
) -> list[Placed]:
    """The lines, without the examples and measures that are set aside and the helpers that only those need."""
    leads = _leads(game, tables, [line for _, line in lines], replaced)
    changed = {layer: set(names) for layer, names in overlay.changed.items()}
    for layer, restocked in overlay.restocked.items():
        for part, node in tables_of(game):
            if node["table"].text in restocked:
                start, kind = node["starts"].text, node["kind"].text if part == "tiles" else plain(node.key_span.text)
                drawn = ["draw", "draw_up_to"] * (game["zones"][start]["role"].text == "draw")
                changed.setdefault(layer, set()).update([kind, start, *drawn])
    gone = overlay.ever - leads.keys()

    def is_touched(layer: Layer, line: s.Line) -> bool:
        reached = _reached([s.name_of(line)], leads)
        foreign = [names for other, names in changed.items() if other.name not in layer.lineage]
        # A name that is gone is the example's own fault only if nothing else has changed under it.
        return any(reached & names for names in foreign) or bool(any(foreign) and reached & gone)

    doubtful = [line for layer, line in lines if line.span.file.part == "examples" and is_touched(layer, line)]
    aside = {s.name_of(line) for line in doubtful} - {""}
    held = (line for _, line in lines if isinstance(line, s.Example) and line.name.text not in aside)
    aside -= _reached(map(s.name_of, held), leads)
    blind = set[str]()
    for layer, line in (one for one in lines if s.is_measure(one[1])):
        removers = (overlay.removed.get(name) for name in _reached([s.name_of(line)], leads) & gone)
        blind.update([s.name_of(line)] * any(not one or one.name not in layer.lineage for one in removers))
    helpers = _reached(blind, leads) & {line.name.text for _, line in lines if isinstance(line, s.Definition)}
    others = (leads.keys() - helpers - blind - aside) | set(words_in(game.words))
    aside |= (blind | (helpers - _reached(others, leads))) - {""}
    return [(layer, line) for layer, line in lines if s.name_of(line) not in aside]


def _leads(
    game: Node, tables: Mapping[str, Sequence[Row]], lines: Sequence[s.Line], replaced: s.Body
) -> dict[str, set[str]]:
    """From each name that the game has, to the names that using it may use."""
    leads: dict[str, set[str]] = defaultdict(set)
    for name, path in declared_names(game):
        node = game
        for key in path:
            node = node[key]
        leads[name].update(words_in(node["values"].words), words_in(node["from"].text))
    defined = {line.name.text for line in lines if isinstance(line, s.Definition)}
    actions = {line.name.text for line in lines if isinstance(line, s.Definition) and line.keyword == "action"}

    def uses(abilities: s.Body) -> Iterator[str]:
        """To wait for an action is not to take it."""
        for ability in abilities:
            if isinstance(ability, s.Hook):
                yield from (word for word in s.words_of((ability.expr, ability.guard)) if word not in actions)
            yield from s.words_of(ability.body if isinstance(ability, s.Hook) else ability)

    for row in (row for rows in tables.values() for row in rows):
        id, fields = row.node["id"].text, (node.words for key, node in row.node.items() if key not in ROW_TEXTS)
        leads[id].update(words_in(" ".join(fields)), uses(row.effect))
        for number, _ in enumerate(row.node["cells"], 1):
            leads[f"{id}_{number}"].add(id)
    for line in lines:
        rule = line if isinstance(line, s.Definition) and line.keyword == "rule" else None
        leads[s.name_of(line)].update(uses(rule.body) if rule else s.words_of(line))
    for rule in (*lines, *replaced):
        if isinstance(rule, s.Definition) and rule.keyword == "rule":
            for ability in rule.body:
                head = set(s.words_of(ability.expr if isinstance(ability, s.Hook | s.Statement) else ability))
                for hooked in head & defined or head - _WHOSE:
                    leads[hooked].add(rule.name.text)
    return dict(leads)


def _reached(starts: Iterable[str], leads: Mapping[str, set[str]]) -> set[str]:
    found = set(starts)
    pending = list(found)
    while pending:
        fresh = leads.get(pending.pop(), set()) - found
        found |= fresh
        pending += fresh
    return found

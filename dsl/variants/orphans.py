"""Which measures and words a variant leaves with nothing to be about.

A measure is there to be compared across changes, so it goes only when something that it reaches, name by name, is gone.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ..characters import words_in
from ..project.sources import Row
from ..reachability import reached
from ..syntax import tree as s
from ..yaml.tree import Node
from .lookup import Layer
from .overlay import ROW_TEXTS, Overlay, declared_names

Placed = tuple[Layer, s.Line]
RowsByTable = Mapping[str, Sequence[Row]]

_WHOSE = {"you", "your", "rival", "anyone"}


def still_measuring(
    overlay: Overlay, game: Node, tables: RowsByTable, lines: Sequence[Placed], replaced: s.Body
) -> list[Placed]:
    """The lines, without the measures of what is gone and the definitions that only those need."""
    leads = _uses_by_name(game, tables, [line for _, line in lines], replaced)
    gone = overlay.ever - leads.keys()
    pointless = set[str]()
    for layer, line in (one for one in lines if s.is_measure(one[1])):
        removers = (overlay.removed.get(name) for name in reached([s.name_of(line)], leads.get) & gone)
        if any(not one or one.name not in layer.lineage for one in removers):
            pointless.add(s.name_of(line))
    helpers = reached(pointless, leads.get) & {line.name.text for _, line in lines if isinstance(line, s.Definition)}
    examples = (s.name_of(line) for _, line in lines if s.is_of_examples(line))
    broken = {name for name in examples if pointless and reached([name], leads.get) & gone}
    others = (leads.keys() - helpers - pointless - broken) | set(words_in(game.words))
    dropped = (pointless | helpers.difference(reached(others, leads.get))) - {""}
    return [(layer, line) for layer, line in lines if s.name_of(line) not in dropped]


def names_gone(overlay: Overlay, game: Node, tables: RowsByTable, lines: s.Body, replaced: s.Body) -> set[str]:
    """Those that the game had and has no longer, whether or not an example still speaks of them."""
    effects = (f"{row.node['id'].words} {row.source}" for table in tables.values() for row in table)
    rules = tuple(line for line in lines if not s.is_of_examples(line))
    helpers = tuple(line for line in lines if s.is_of_examples(line) and not isinstance(line, s.Example))
    left = {*s.words_of(rules), *map(s.name_of, lines), *words_in(" ".join([game.words, *effects]))}
    left |= set(s.words_of(helpers)) - overlay.ever
    return ({*s.words_of(replaced), *overlay.ever} - left) | overlay.removed.keys()


def _uses_by_name(game: Node, tables: RowsByTable, lines: Sequence[s.Line], replaced: s.Body) -> dict[str, set[str]]:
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
        """An ability that hooks an action does not use that action."""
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

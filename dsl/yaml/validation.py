"""Validates a YAML tree by JSON Schema, and prunes what is invalid so that checking can go on."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from ..diagnostic import Report, Term, closest
from ..word_lists import word_lists
from .plain_validity import is_plainly_valid
from .tree import Node

if TYPE_CHECKING:
    from jsonschema import ValidationError

Schema = Mapping[str, Any]
Path = tuple[str | int, ...]


@cache
def shipped_schema(name: str) -> Schema:
    schema = json.loads((files("rulewright.dsl") / "schemas" / f"{name}.json").read_text(encoding="utf-8"))
    return _expanded(schema, schema.get("$defs", {}))


def _expanded(part: Any, definitions: Schema) -> Any:
    """Without references, a schema can be walked beside the tree, and validates several times faster."""
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _expanded(definitions[part["$ref"].rpartition("/")[2]], definitions)
    return {key: _expanded(value, definitions) for key, value in part.items() if key != "$defs"}


@dataclass
class _Repairs:
    pruned: set[Path] = field(default_factory=set)
    respelt: dict[Path, str] = field(default_factory=dict)  # so that one slip in a key loses nothing under it


def validated(node: Node, schema: Schema, report: Report) -> Node:
    """The same node if it is valid. Otherwise a valid part of it, marked as damaged wherever something is lost."""
    repairs = _Repairs()
    # A value of the wrong form breaks the other rules too.
    for error in sorted(_errors(node, schema), key=lambda error: error.validator != "type"):
        if tuple(error.absolute_path) not in repairs.pruned:
            _record(error, node, schema, repairs, report)
    return _repaired(node, (), repairs, report) if repairs.pruned or repairs.respelt else node


def _errors(node: Node, schema: Schema) -> list[ValidationError]:
    if is_plainly_valid(value := _typed(node, schema), schema):
        return []
    from jsonschema import Draft202012Validator

    return list(Draft202012Validator(schema).iter_errors(value))


def _types(schema: Schema) -> list[str]:
    declared = schema.get("type", [])
    return [declared] if isinstance(declared, str) else declared


def _typed(node: Node, schema: Any) -> Any:
    schema = {} if schema is None or isinstance(schema, bool) else schema
    types = _types(schema)
    match node.value:
        case dict(entries):
            known, other = schema.get("properties", {}), schema.get("additionalProperties")
            # A known key with nothing after it is the same as no key.
            return {
                key: _typed(child, known.get(key, other)) for key, child in entries.items() if child or key not in known
            }
        case list(items):
            return [_typed(item, schema.get("items")) for item in items]
        case None:
            return {} if "object" in types else [] if "array" in types else None
        case str(text):
            if "integer" in types and node.number is not None:
                return node.number
            return node.flag if "boolean" in types and node.flag is not None else text


def _record(error: ValidationError, root: Node, whole: Schema, repairs: _Repairs, report: Report) -> None:
    path = tuple(error.absolute_path)
    node = root
    for step in path:
        node = node[step] if isinstance(step, str) else list(node)[step]
    schema: Any = error.schema
    rule: Any = error.validator_value
    place = node.span if isinstance(node.value, str) else node.label_span
    match error.validator:
        case "additionalProperties":
            known = schema.get("properties", {})
            for key, child in node.items():
                if key not in known:
                    meant = _meant(key, node, schema)
                    # A key that is only cut short is more likely meant for here than for elsewhere.
                    if key not in meant and (home := _home(key, path, schema, whole)):
                        meant = ""
                        report.error("misplaced-key", child.key_span, name=key, place=_nested(home, key))
                    else:
                        report.error("unknown-key", child.key_span, meant, name=key, known=", ".join(known))
                    # Where any value would do, the value does not bear the guess out.
                    is_likely = meant and (known[meant] or key in meant) and _is_valid(child, known[meant])
                    if is_likely and not node[meant]:
                        repairs.respelt[*path, key] = meant
                    else:
                        repairs.pruned.add((*path, key))
                        report.skip(key)  # it may be a declaration that is indented wrongly
            return
        case "required":
            misspelt = {_meant(key, node, schema) for key, _ in node.items() if key not in schema["properties"]}
            for key in rule:
                if not node[key] and key not in misspelt:
                    report.error("missing-key", place, name=key)
                    repairs.pruned.add((*path, key))
            return
        case "enum":
            report.unknown_choice(place, node.text, [str(option) for option in rule])
        case "minimum" | "maximum":
            report.error("out-of-range", place, value=node.text, low=schema["minimum"], high=schema["maximum"])
        case "minItems" | "maxItems" if schema["minItems"] == schema["maxItems"]:
            report.error("wrong-count", place, count=rule)
        case "minItems" | "maxItems":
            report.error("wrong-length", place, low=schema["minItems"], high=schema["maxItems"])
        case "pattern":
            report.error("bad-colour", place, value=node.text)
        case "type" if rule == "integer" and node.text:
            report.error("not-whole", place, value=node.text)
        case _:
            report.error("wrong-form", place, expected=Term(f"form-{_types(schema)[0]}"))
    repairs.pruned.add(path)


def _meant(key: str, node: Node, schema: Schema) -> str:
    known = schema.get("properties", {})
    if (translated := word_lists()["keys"].get(key)) in known:
        return translated
    return closest(key, (other for other in known if not node[other])) or closest(key, known)


def _home(key: str, path: Path, schema: Schema, whole: Schema) -> Path:
    """Where the key is right as it is spelt: one level further in, or in another mapping of the same name."""
    for name, inner in schema.get("properties", {}).items():
        if key in inner.get("properties", {}):
            return *path, name
    namesakes = (place for place, other in _mappings(whole, ()) if key in other and place[-1:] == path[-1:])
    return next(namesakes, ()) if path else ()


def _mappings(schema: Schema, path: Path) -> Iterator[tuple[Path, Schema]]:
    """The keys of each, with "…" in its path for a name of the designer's own."""
    yield path, (known := schema.get("properties", {}))
    for name, inner in (*known.items(), ("…", schema.get("additionalProperties"))):
        if isinstance(inner, dict):
            yield from _mappings(inner, (*path, name))


def _nested(path: Path, key: str) -> str:
    return " → ".join(step for step in (*path, key) if isinstance(step, str))


def _is_valid(node: Node, schema: Schema) -> bool:
    return bool(node) and not _errors(node, schema)


def _repaired(node: Node, path: Path, repairs: _Repairs, report: Report) -> Node:
    if path in repairs.pruned:
        report.skip(node.words)
        return replace(node, value=None, damaged=True)
    node = replace(node, damaged=node.damaged or any(lost[: len(path)] == path for lost in repairs.pruned))
    if isinstance(node.value, dict):
        children = {key: _repaired(child, (*path, key), repairs, report) for key, child in node.items()}
        respelt = {
            repairs.respelt[*path, key]: children.pop(key) for key in node.value if (*path, key) in repairs.respelt
        }
        return replace(node, value=children | respelt)
    if isinstance(node.value, list):
        kept = (_repaired(item, (*path, index), repairs, report) for index, item in enumerate(node))
        return replace(node, value=[item for item in kept if item])
    return node

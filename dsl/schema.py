"""Validates a YAML tree by JSON Schema, and prunes what is invalid so that checking can go on."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from .diagnostic import Report, Term, closest
from .yaml_tree import Node

Schema = Mapping[str, Any]
Path = tuple[str | int, ...]


@cache
def shipped_schema(name: str) -> Schema:
    schema = json.loads((files(__package__) / "schemas" / f"{name}.json").read_text(encoding="utf-8"))
    return _expanded(schema, schema.get("$defs", {}))


def _expanded(part: Any, definitions: Schema) -> Any:
    """Without references, a schema can be walked beside the tree, and validates several times faster."""
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _expanded(definitions[part["$ref"].rpartition("/")[2]], definitions)
    return {key: _expanded(value, definitions) for key, value in part.items() if key != "$defs"}


def validated(node: Node, schema: Schema, report: Report) -> Node:
    bad: set[Path] = set()
    for error in Draft202012Validator(schema).iter_errors(_typed(node, schema)):
        bad.update(_record(error, node, report))
    return _pruned(node, (), bad) if bad else node


def _types(schema: Schema) -> list[str]:
    declared = schema.get("type", [])
    return [declared] if isinstance(declared, str) else declared


def _typed(node: Node, schema: Any) -> Any:
    schema = schema if isinstance(schema, Mapping) else {}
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


def _record(error: ValidationError, root: Node, report: Report) -> list[Path]:
    """Reports one violation and returns the paths to prune."""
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
            unknown = [key for key, _ in node.items() if key not in known]
            for key in unknown:
                report.error("unknown-key", node[key].key_span, closest(key, known), name=key, known=", ".join(known))
            return [(*path, key) for key in unknown]
        case "required":
            misspelt = {
                closest(key, schema["properties"]) for key, _ in node.items() if key not in schema["properties"]
            }
            for key in rule:
                if not node[key] and key not in misspelt:
                    report.error("missing-key", place, name=key)
            return []
        case "enum":
            known = [str(option) for option in rule]
            report.error("unknown-choice", place, closest(node.text, known), name=node.text, known=", ".join(known))
        case "minimum" | "maximum":
            report.error("out-of-range", place, value=node.text, low=schema["minimum"], high=schema["maximum"])
        case "minItems" | "maxItems":
            report.error("wrong-length", place, low=schema["minItems"], high=schema["maxItems"])
        case "pattern":
            report.error("bad-colour", place, value=node.text)
        case _:
            report.error("wrong-form", place, expected=Term(f"form-{_types(schema)[0]}"))
    return [path]


def _pruned(node: Node, path: Path, bad: set[Path]) -> Node:
    if path in bad:
        return replace(node, value=None)
    if isinstance(node.value, dict):
        return replace(node, value={key: _pruned(child, (*path, key), bad) for key, child in node.items()})
    if isinstance(node.value, list):
        kept = (_pruned(item, (*path, index), bad) for index, item in enumerate(node))
        return replace(node, value=[item for item in kept if item])
    return node

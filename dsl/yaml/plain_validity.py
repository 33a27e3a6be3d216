"""Recognises what is plainly valid by a JSON Schema. Only the rest needs `jsonschema`, which is slow to load."""

from __future__ import annotations

import re
from typing import Any

_TYPES = {dict: "object", list: "array", str: "string", int: "integer", bool: "boolean", type(None): "null"}
_REMARKS = ("description", "title", "$schema")


def is_plainly_valid(value: Any, schema: Any) -> bool:
    """False also if the schema has a keyword that is not known here."""
    if isinstance(schema, bool):
        return schema
    kind = _TYPES[type(value)]
    for keyword, rule in schema.items():
        match keyword:
            case "type":
                holds = kind == rule if isinstance(rule, str) else kind in rule
            case "properties":
                holds = kind != "object" or all(is_plainly_valid(value[key], rule.get(key, True)) for key in value)
            case "additionalProperties":
                others = value.keys() - schema.get("properties", ()) if kind == "object" else ()
                holds = all(is_plainly_valid(value[key], rule) for key in others)
            case "required":
                holds = kind != "object" or all(key in value for key in rule)
            case "items":
                holds = kind != "array" or all(is_plainly_valid(item, rule) for item in value)
            case "minItems" | "maxItems":
                holds = kind != "array" or (len(value) >= rule if keyword == "minItems" else len(value) <= rule)
            case "minimum" | "maximum":
                holds = kind != "integer" or (value >= rule if keyword == "minimum" else value <= rule)
            case "enum":
                holds = kind == "string" and value in rule
            case "pattern":
                holds = kind != "string" or re.search(rule, value)
            case _:
                holds = keyword in _REMARKS
        if not holds:
            return False
    return True

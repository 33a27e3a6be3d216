"""Gives a message by its id, with its facts filled in."""

from __future__ import annotations

import errno
from gettext import c2py
from typing import Any

from .catalogue import catalogue


def label(language: str, key: str, /, **facts: object) -> str:
    """The fact `count` chooses among plural forms. A fact that is an OSError is put in words of the same language."""
    reasons = {name: _reason(language, fact) for name, fact in facts.items() if isinstance(fact, OSError)}
    return template(language, key, facts.get("count")).format_map(facts | reasons)


def template(language: str, key: str, count: Any = None) -> str:
    """A message before its facts are filled in, as `str.format` takes it."""
    messages = catalogue(language)
    forms = messages.forms[key]
    return forms[c2py(messages.plural_rule)(count)] if len(forms) > 1 else forms[0]


def has_label(language: str, key: str) -> bool:
    return key in catalogue(language).forms


def labels_under(language: str, prefix: str) -> dict[str, str]:
    """The templates whose ids start with the prefix, by the rest of their ids, for a page that fills them in itself."""
    keys = (key for key in catalogue(language).forms if key.startswith(prefix))
    return {key.removeprefix(prefix): template(language, key) for key in keys}


def _reason(language: str, error: OSError) -> str:
    """For a rare error, the system's own words will have to do."""
    key = f"errno-{errno.errorcode.get(error.errno or 0)}"
    return label(language, key) if has_label(language, key) else error.strerror or str(error)

"""The ways of joining meanings that a template cannot say. A table of readings calls one as `@name slot, slot`.

Each gives None where the parts make no sense together, and that parse is then dropped.
"""

from . import changes, choices, events, facts, steps, things
from .common import JOINS

__all__ = ["JOINS", "changes", "choices", "events", "facts", "steps", "things"]

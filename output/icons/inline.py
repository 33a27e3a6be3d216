"""Which of the bundled icons a [name] in a card's text stands for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from ...dsl.project.draft_paths import comparable
from . import icon_called, table_in


@dataclass(frozen=True)
class InlineIcon:
    name: str  # the icon's English name
    colour: str = ""
    word: str = ""  # printed beside an icon whose shape may not be clear at the size of text


def inline_icon(typed: str) -> InlineIcon | None:
    """None for what is more likely a keyword or a label, such as [Action] or [X]."""
    if everyday := _everyday().get(comparable(typed)):
        return everyday
    if typed != typed.lower() or not (name := icon_called(typed)):
        return None
    if typed == name and "-" in name:  # with hyphens, it can only have been copied from the list of icons
        return InlineIcon(name)
    # Japanese has no capitals to tell a label by, so there the word keeps its brackets too.
    return InlineIcon(name, word=typed if typed.isascii() else f"[{typed}]")


@cache
def _everyday() -> Mapping[str, InlineIcon]:
    icons = table_in("everyday.yaml").items()
    return {name: InlineIcon(icon, entry.get("colour", "")) for icon, entry in icons for name in entry["names"]}

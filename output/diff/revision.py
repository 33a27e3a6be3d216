"""Compares two kits, for `build --since`."""

from __future__ import annotations

from ...compiler.prose.wording import Wording
from ..kit.parts import Kit
from ..locales.translator import Translator
from ..narration.names import Namer
from .differences import differences
from .differences_text import diff_outline
from .reprints import ReprintList, items_of, look_changes, subtracted, with_new_backs


def revised(
    old: tuple[Kit, Wording], new: tuple[Kit, Wording], old_name: str, *, with_backs: bool
) -> tuple[Kit, ReprintList]:
    """The part of the new kit that must be cut out, and the sheet that tells what has changed."""
    before, after, say = old[0], new[0], Translator(new[0].language)
    added, removed = subtracted(after, before, with_backs=with_backs), subtracted(before, after, with_backs=with_backs)
    sections = differences(*((Namer(wording), kit.rulebook) for kit, wording in (old, new)))
    rebacked = [deck.id for deck in with_new_backs(before, after) if with_backs]
    going = tuple(items_of(removed, dict.fromkeys(rebacked, say("changes-old-back"))))
    coming = tuple(items_of(added, dict.fromkeys(rebacked, say("changes-new-back"))))
    told = diff_outline(sections, say.language) + look_changes(before, after, sections, with_backs=with_backs)
    return added, ReprintList(
        say.language, say("changes-title", game=after.title, before=old_name), going, coming, told
    )

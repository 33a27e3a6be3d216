"""Gathers what the sheet for recording a playtest asks for."""

from __future__ import annotations

from ...compiler.prose.plan.idioms import never_held
from .icons_and_colours import Style
from .parts import PlaytestSheet


def playtest_sheet_of(style: Style) -> PlaytestSheet:
    namer, nouns, speaker, model = style.namer, style.nouns, style.speaker, style.speaker.model
    scores = (call.signature for _, call in model.flow.score)
    held = (one.signature for name, one in nouns.resources.items() if one.track and name not in never_held(model))
    chosen = [nouns.identity.signature] if nouns.identity else []
    columns = (speaker.words.get(one.name) for one in (*chosen, *scores, *held))
    own = speaker.words.own["questions"]
    questions = [namer.wording.free_text(node.text, node.span) for node in own]
    return PlaytestSheet(
        tuple(dict.fromkeys(map(speaker.finished, filter(None, columns)))),
        speaker.finished(speaker.words.say("round.name")) if namer.wording.has_rounds else "",
        tuple(questions),
    )

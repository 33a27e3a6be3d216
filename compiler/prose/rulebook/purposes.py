"""Says with the components what the tokens and dice are for, in a book too long to show that at a glance."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import kinds as k
from ...model import nodes as m
from ...model import primitives as p
from ...model import queries as q
from ..document import Paragraph
from ..wording import Wording

MIN_SECTIONS = 10  # on play
MAX_USES = 2  # of one thing; what has more is for nothing in particular


def purposes(wording: Wording) -> Iterator[Paragraph]:
    outline, speaker, nouns, say = wording.outline, wording.speaker, wording.model.nouns, wording.words.say
    if len(outline.layout.play) < MIN_SECTIONS or wording.stamp:
        return
    names = {name: speaker.resource(name) for name, one in nouns.resources.items() if one.tokens and not one.track}
    names |= {name: speaker.several(name, speaker.thing(die.thing)) for name, die in nouns.dice.items()}
    uses: dict[str, list[str]] = {name: [] for name in names}
    for section in outline.layout.play:
        nodes = m.walk(tuple(outline.as_told(name) for name in section.told))
        for name in {name for node in nodes for name in _used_by(wording, node)}.intersection(names):
            uses[name].append(section.key)
    alike: dict[tuple[str, ...], list[str]] = {}
    for name, keys in uses.items():
        if 0 < len(keys) <= MAX_USES and all(key in outline.uses and key not in outline.overviews for key in keys):
            alike.setdefault(tuple(keys), []).append(names[name])
    parts = [
        say("book.purpose", things=speaker.all_of(things), places=speaker.all_of([*map(wording.section_with, keys)]))
        for keys, things in alike.items()
    ]
    if parts:
        yield Paragraph(speaker.finished(say("book.purposes", uses=say("book.purposes.and").join(parts))), "summary")


def _used_by(wording: Wording, node: m.Node) -> Iterator[str]:
    """The resources that a step pays, or the dice that it rolls."""
    match node:
        case m.Call(signature=p.PAY, arguments=(goods, *_)):
            yield from q.resources_in(wording.model.nouns, goods)
        case m.Call(arguments=(m.Named(thing=die), *_)) if die.kind.within(k.DIE):
            yield die.id
        case _:
            pass

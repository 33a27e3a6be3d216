"""The rules from a game's own words that only printed English needs, besides those of `game_words.py`.

| Category | Is |
|---|---|
| `printed_name`, `setting_name`, `variable` | A place as it is printed, a setting, and a name for a pick or a `let` |
| `condition`, `called_action` | A condition, and an action with no phrase, with gaps for their arguments |
| `turn_action`, `round_action` | The table's `next_turn` and `each_round`, as the game's actions for those |
"""

from __future__ import annotations

from collections.abc import Iterator

from ....model import kinds as k
from ...chart import Rule
from ...game_words import GameWords, tags_of
from ...meanings import Meaning
from ...patterns import literal


class PrintedWords(GameWords):
    def printed_rules(self) -> Iterator[Rule]:
        for thing in (one for one in self.nouns.things.values() if one.kind.within(k.PLACE)):
            name = literal(str(self.speaker.thing(thing)))
            yield from self._rule("printed_name", name, Meaning(thing.id, tags_of(thing.kind)))
        for name in self.nouns.settings:
            yield from self._named("setting_name", name, Meaning(name))
        taken = {*self.nouns.things, *self.nouns.zones, *self.nouns.resources, *self.nouns.settings}
        taken |= {one.name for one in (*self.signatures, *self.kinds)}
        for key in (one for one in dict.fromkeys(self.words.added_keys) if one.isidentifier() and one not in taken):
            yield from self._rule("variable", literal(self.words.title(key)), Meaning(key))
        for signature in self.signatures:
            name, call = signature.name, self._call(signature, {})
            if signature.role == "condition":
                word = self.words.get(name, "adjective") or self.words.get(name)
                yield from self._rule("condition", literal(word), Meaning(f"({call})"))
            elif signature.role == "action" and signature.origin == "defined" and not self.words.get(name, "do"):
                yield from self._named("called_action", name, Meaning(f"$who {call}"))
        if turn := self.model.flow.turn:
            yield from self._rule("turn_action", "{next_turn}", Meaning(turn))
        if whole_round := self.model.flow.round:
            yield from self._rule("round_action", "{each_round}", Meaning(whole_round))

"""The rules from a game's own words that only printed English needs, besides those of `game_words.py`.

| Category | Is |
|---|---|
| `printed_name`, `setting_name`, `variable` | A part of the board, a setting, and a name for a pick or a `let` |
| `condition`, `called_action` | A condition, and an action with no phrase, with gaps for their arguments |
| `turn_action`, `round_action`, `setup_action` | The table's `next_turn`, `each_round` and `setting_up`, as actions |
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
        for thing in (one for one in self.nouns.things.values() if one.kind.parent in (k.PLACE, k.TILE, k.GROUP)):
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
        flow = self.model.flow
        actions = {
            "turn": ("next_turn", flow.turn),
            "round": ("each_round", flow.round),
            "setup": ("setting_up", flow.setup),
        }
        for part, (words, action) in actions.items():
            yield from self._rule(f"{part}_action", f"{{{words}}}", Meaning(action)) if action else ()

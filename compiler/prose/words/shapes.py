"""A language's sentence shapes: the phrases of its grammar, which no game can reword."""

from __future__ import annotations

from functools import cached_property

from ....dsl.word_lists import sentence_shapes
from ..phrases import BuiltIn, Phrase, Said, Shaped
from .lexicon import divided_at_slots

_AFTER_A_WORD = tuple(" .,:)")


class Shapes:
    """They are in `content/lib/base/shapes/`, each under a key."""

    def __init__(self, language: str) -> None:
        self.language = language

    @cached_property
    def written(self) -> dict[str, str]:
        return {key: BuiltIn(shape) for key, shape in sentence_shapes(self.language).items()}

    def word(self, key: str) -> str:
        """One as it is written, such as one with no slots."""
        return self.written[key]

    def phrase(self, key: str, /, **slots: Said | int) -> Phrase:
        return self.filled(key, self.written[key], slots)

    @staticmethod
    def filled(key: str, shape: str, slots: dict[str, Said | int]) -> Phrase:
        """A slot that stands as a word of its own, and is empty, takes one space away with it."""
        parts: list[Said] = []
        written, is_gap = divided_at_slots(shape, True), False
        for at, (words, slot) in enumerate(written):
            if not slot:
                parts.append(BuiltIn(words[1:]) if is_gap and words[0] == " " else words)
                is_gap = False
            elif given := str(given) if isinstance(given := slots[slot], int) else given:
                parts.append(given)
                is_gap = False
            elif not any(parts):
                is_gap = True
            elif written[at - 1][0][-1] == " " and (not written[at + 1 :] or written[at + 1][0][0] in _AFTER_A_WORD):
                parts[-1] = BuiltIn(str(parts[-1])[:-1])
        return Shaped(tuple(filter(None, parts)), key)

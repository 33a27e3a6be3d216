"""What the patterns of one game need of its language."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ....dsl.word_lists import readings_table
from ...prose.words.lexicon import PHRASES, Lexicon
from ...prose.words.shapes import Shapes
from ..patterns import Choice, Pattern, literal
from ..tokens import words_of

TIMES = "so_many_times"  # among the arguments of an action that can be said to be taken several times


class Argument(NamedTuple):
    """What may stand in one slot of a game's phrase."""

    category: str
    tag: str = ""
    can_be_left_out: bool = False

    def slot(self, name: str, *, is_object: bool = False) -> str:
        category = "object" if is_object and self.category == "thing" else self.category
        return f"{{{name}:{category}{self.tag and f'.{self.tag}'}}}"


class Language(ABC):
    """It is the `Vocabulary` of one game's patterns."""

    def __init__(self, words: Lexicon) -> None:
        self.words, self.shapes = words, Shapes(words.language)
        self.table: Mapping[str, Any] = readings_table(words.language)
        self.spellings: Mapping[str, str] = self.table.get("spellings", {})
        self._alike = {self.tokens(one): alike for alike in self.table["alike"] for one in alike}
        uses = Counter(words.get(key) for key in set(words.added_keys))
        self._also = {
            self.tokens(words.get(key)): self.also(key) for key in words.added_keys if uses[words.get(key)] == 1
        }
        self._conjugations = {
            self.tokens(phrase)[-2:]: conjugation
            for key in words.added_keys
            if (conjugation := words.get(key, "conjugation"))
            for part in PHRASES
            if (phrase := words.get(key, part))
        }

    def tokens(self, words: str) -> tuple[str, ...]:
        return words_of(words, self.spellings)

    def phrase(self, key: str) -> str:
        """A sentence shape, or an entry of the words. `key/part` is another part than its name."""
        key, _, part = key.partition("/")
        if not part and key in self.shapes.written:
            return self.shapes.word(key)
        return self.words.get(self.words.built_in(key), part or "name")

    def also(self, key: str) -> list[str]:
        """The other names and phrases that the game gives it."""
        node = self.words.node(key, "also")
        return [one.text for one in ([node] if node.text else node)]

    def any_of(self, own: Iterable[str]) -> str:
        """A pattern for these words. As a last resort, it takes any that the table says are like one of them."""
        own = [one for one in dict.fromkeys(own) if self.tokens(one)]
        alike = dict.fromkeys(other for one in own for other in self.others_for(one))
        return "|".join([*map(literal, own), *(f"^{literal(one)}" for one in alike if one not in own)]).join("()")

    def others_for(self, word: str) -> Sequence[str]:
        names = (one for one in self._also.get(self.tokens(word), ()) if "{" not in one)
        return [*self._alike.get(self.tokens(word), ()), *names]

    def shortened(self, phrase: str) -> str:
        """What is enough of an action's phrase to name it as an event, if that is less than all of it."""
        return ""

    def at_the_time_of(self, name: str) -> str:
        """If the language has a short way to say it."""
        return ""

    def is_a_gain(self, phrase: str) -> bool:
        """Whether "can" before it only says that one gets something."""
        return False

    def as_handed(self, phrase: str) -> str:
        """A phrase for receiving something, as one for making somebody receive it."""
        return ""

    def as_verbs(self, name: str) -> Sequence[str]:
        """An action's name as phrases with a verb, if it can be one."""
        return ()

    def quality(self, adjective: str) -> str:
        """As it is where no noun follows."""
        return adjective

    def inflected(self, pattern: Pattern) -> Pattern:
        at = self.verb_at(pattern)
        if isinstance(choice := pattern[at], Choice):
            return (*pattern[:at], Choice(tuple(map(self.inflected, choice.ways))), *pattern[at + 1 :])
        return self.with_verb_inflected(pattern, at)

    @abstractmethod
    def verb_at(self, pattern: Pattern) -> int: ...

    @abstractmethod
    def with_verb_inflected(self, pattern: Pattern, at: int) -> Pattern: ...

    @abstractmethod
    def nouns(self, key: str, name: str) -> Sequence[str]:
        """Each form of a name."""

    @abstractmethod
    def clause(self, phrase: str, arguments: Mapping[str, Argument]) -> str:
        """A pattern for a phrase of the words that has a verb. It is empty if the phrase turns out to have none."""

    @abstractmethod
    def statement(self, phrase: str, arguments: Mapping[str, Argument], *, personal: bool) -> Iterable[tuple[str, str]]:
        """The same for a phrase that says what holds, with the form of each pattern if it is no verb's."""

    def passive(self, phrase: str, arguments: Mapping[str, Argument]) -> str:
        """The same for its passive, where that takes more than another form of the verb."""
        return ""

    def briefly_passive(self, phrase: str, arguments: Mapping[str, Argument]) -> str:
        """The same as a headline has it: "town built"."""
        return ""

    def prize(self, phrase: str) -> str:
        """A pattern for what is got in a phrase such as "take an unrest card"."""
        return ""

    def is_plural(self, name: str) -> bool:
        return False

    def verb_and_object(self, phrase: str) -> tuple[str, str]:
        """A pattern for the verb alone, and the words that it can share with another, where it comes before those."""
        return "", ""

    def noun_phrase(self, phrase: str, arguments: Mapping[str, Argument]) -> str:
        return _filled(phrase, lambda name: arguments[name].slot(name))


def _filled(phrase: str, slot: Callable[[str], str], words: Callable[[str], str] = literal) -> str:
    parts = re.split(r"\{(\w+)\}", phrase)
    return "".join(slot(part) if at % 2 else words(part) for at, part in enumerate(parts))

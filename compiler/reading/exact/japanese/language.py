"""Japanese with no looseness: each comma and bracket is a token, and a verb has only the forms that cards print."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from ....prose.japanese.morphology import Predicate, predicate_of
from ...languages import Japanese
from ...patterns import Choice, Mark, Pattern
from ...tokens import every_word_of

_ENOUGH = 5  # of a verb's last characters, to tell how it conjugates


class PrintedJapanese(Japanese):
    def tokens(self, words: str) -> tuple[str, ...]:
        return every_word_of(words)

    def with_verb_inflected(self, pattern: Pattern, at: int) -> Pattern:
        last = [str(one) for one in takewhile(lambda one: isinstance(one, str), reversed(pattern))][:_ENOUGH][::-1]
        changing, endings = _endings("".join(last), self._conjugations.get(tuple(last[-2:]), ""))
        return (*pattern[: len(pattern) - changing], endings)


@cache
def _endings(words: str, conjugation: str) -> tuple[int, Choice]:
    """How many of the last characters change, and all that they can become."""
    verb = predicate_of(words, conjugation) or Predicate(words.removesuffix("い"), "adjective")
    forms = dict(_forms(verb))
    kept = max(at for at in range(len(words) + 1) if all(text.startswith(words[:at]) for text in forms.values()))
    return len(words) - kept, Choice(tuple((*text[kept:], Mark("form", form)) for form, text in forms.items()))


def _forms(verb: Predicate) -> Iterator[tuple[str, str]]:
    """Each is named as `Predicate` names it, after `not_` and `perfect_`."""
    aspects = {"": verb} | ({"perfect_": verb.perfect} if verb.ending in ("ichidan", "godan", "suru") else {})
    for aspect, affirmed in aspects.items():
        for prefix, one in ((aspect, affirmed), (f"not_{aspect}", affirmed.negated())):
            for form in ("plain", "continuing", "conditional", "reached"):
                yield prefix + form, str(getattr(one, form))
    yield from (("te", str(verb.te)), ("past", str(verb.past)), ("not_past", str(verb.negated().past)))
    if verb.ending in ("suru", "copula"):
        yield "stem", str(verb.stem)

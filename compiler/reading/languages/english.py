"""How loosely a game's own phrases may be typed in English."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from ...prose.english.morphology import participle, with_s
from ..inflection import in_english
from ..patterns import Choice, Pattern, literal
from .language import TIMES, Argument, Language


class English(Language):
    _PREPOSITIONS = "in the centre of|in|on|at|to|from|of|with|into|onto|by|against|for"
    _SLOT = re.compile(rf"(?:\b({_PREPOSITIONS}) )?\{{(\w+)\}}")
    _TRANSITIVE = re.compile(rf"(\w+) (an?|the) ([\w ]+?)((?: (?:{_PREPOSITIONS}) \{{\w+\}})*)")
    _LOOSELY: Mapping[str, str] = {
        **dict.fromkeys(
            ("a", "an"), "[a|an|the|1|any|^another|^(a|an|1)(new|extra|additional|more)|{" + TIMES + ":several}]"
        ),
        "the": "[a|an|the]",
        "your": "[{mark:own}]",
        "its": "(its|their)",
        **dict.fromkeys(("in", "on", "into", "onto"), "(in|on|into|onto|to)"),
        "to": "(to|into|onto|→)",
        "from": "(from|out of)",
        "for": "[for]",
        "from the supply": "[from the supply]",
        "in the centre of": "(in the centre of|in|on|onto)",
        "another player's": "{someone_elses}",
    }
    _WORD = re.compile(r"in the centre of|from the supply|another player's|\S+")

    def others_for(self, word: str) -> Sequence[str]:
        """A name may lose a last word that only says what it is, its plural ending, or the space between its words.

        A deck may be called a pile, and a pile a deck. Its last word may be any that is like it.
        """
        short = re.sub(r" tokens?$|(?<!^end)(?<!^action)(?<!^start)(?<!^main) phase$", "", word)
        others = [short, with_s(short) if short != word else word, short.replace("-", "")]
        if not word.startswith("draw "):
            others += [re.sub(" deck$", " pile", word), re.sub(" pile$", " deck", word), re.sub("d pile$", "ds", word)]
        others += [word[:-1]] if self.is_plural(word) and len(word) > 4 else []
        first, _, last = word.rpartition(" ")
        others += [f"{first} {one}" for one in self._like(last) if " " not in one] if first else []
        return [*self._like(word), *others]

    def _like(self, word: str) -> Sequence[str]:
        singular = super().others_for(word[:-1]) if self.is_plural(word) else ()
        return [*super().others_for(word), *map(with_s, singular)]

    def is_plural(self, name: str) -> bool:
        return bool(re.search(r"[^su]s$|dice$", name))

    def verb_and_object(self, phrase: str) -> tuple[str, str]:
        found = re.fullmatch(r"(\w+) (an? \w+)(?: \w+ \{\w+\})?", phrase)
        return (f"{self.any_of([found[1]])}~", found[2]) if found else ("", "")

    def verb_at(self, pattern: Pattern) -> int:
        return next(at for at, one in enumerate(pattern) if isinstance(one, str | Choice))

    def with_verb_inflected(self, pattern: Pattern, at: int) -> Pattern:
        return pattern[:at] + in_english(str(pattern[at]), self.tokens) + pattern[at + 1 :]

    def nouns(self, key: str, name: str) -> Sequence[str]:
        name = re.sub(r"(?i)^(an?|the) ", "", name)
        return [name, self.words.get(key, "plural") or (f"{name[:-1]}ce" if name.endswith("die") else with_s(name))]

    def clause(self, phrase: str, arguments: Mapping[str, Argument]) -> str:
        verb, _, rest = phrase.partition(" ")
        if not verb.isalpha():
            return ""
        # "Take an unrest card" and "gain fame" may each be said as the other is.
        if (found := re.fullmatch(r"(?:an? (\w+) card|(\w+))", rest)) and found[2] not in ("up", "out", "again"):
            return f"{self.any_of([verb])}~ {self._word('a')}{self._word(found[1] or found[2])}[card|cards]"
        if rest.startswith("from "):
            return f"{self.any_of([verb])}~ [a card|1|something|anything]{self._loosely(rest, arguments)}"
        return f"{self.any_of([verb])}~ {self._loosely(rest, arguments) if rest else '[^a card]'}"

    def passive(self, phrase: str, arguments: Mapping[str, Argument]) -> str:
        if not (found := self._TRANSITIVE.fullmatch(phrase)):
            return ""
        things, done = self._loosely(f"{found[2]} {found[3]}", arguments), self.any_of([participle(found[1])])
        return f"{things}(is|are|gets){done}{self._loosely(found[4], arguments)}"

    def briefly_passive(self, phrase: str, arguments: Mapping[str, Argument]) -> str:
        found = self._TRANSITIVE.fullmatch(phrase)
        return self._loosely(f"{found[3]} {participle(found[1])}{found[4]}", arguments) if found else ""

    def prize(self, phrase: str) -> str:
        found = re.fullmatch(r"(?:take|gain|get) (?:an? )?([a-z]+)(?: card)?", phrase)
        return f"{self._word(found[1])}[card]" if found else ""

    def _loosely(self, phrase: str, arguments: Mapping[str, Argument]) -> str:
        def plain(words: str) -> str:
            return " ".join(self._word(one) for one in self._WORD.findall(words))

        parts = self._SLOT.split(phrase)
        pattern = plain(parts[0])
        for preposition, name, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            argument = arguments[name]
            slot = f"{plain(preposition or '')} {argument.slot(name, is_object=not preposition)}"
            if preposition in ("on", "in") and argument.tag.startswith("="):
                slot += f"|{{{name}:somewhere.{argument.tag.partition('.')[0]}}}"
            # A phrase that has no such part fits better than one whose part is left out.
            left_out = "|^" if preposition and argument.tag.startswith(("=", "zone")) else "|"
            pattern += f" ({slot}{left_out if argument.can_be_left_out else ''}) "
            unit, _, rest = after.strip().partition(" ")
            is_unit = unit.endswith("(s)") and rest.startswith("to")  # "deal 2 to…"
            pattern += f"({plain(unit)}|^){plain(rest)}" if is_unit else plain(after)
        return pattern

    def _word(self, word: str) -> str:
        if word.endswith("(s)"):
            return self.any_of([word[:-3], with_s(word[:-3])])
        return self._LOOSELY.get(word) or (self.any_of([word, with_s(word)]) if word.isalpha() else literal(word))

    def statement(self, phrase: str, arguments: Mapping[str, Argument], *, personal: bool) -> Iterable[tuple[str, str]]:
        """Its subject is left to the table, if that is `you` or a slot."""
        subject = re.match(r"you |\{(\w+)\} ", phrase)
        rest = phrase[subject.end() :] if subject else phrase
        forms = {"is": "(is|are)", "are": "(is|are)", "has": "(has|have)", "have": "(has|have)"}
        verb, _, after = rest.partition(" ")
        if not subject:
            yield self._loosely(phrase, arguments), "whole"
            yield (
                self._loosely(re.sub(r"\b(is|are|has|have|can)\b", r"\1 not", phrase, count=1), arguments),
                "not_whole",
            )
            return
        after = ("[yet|still|already|now]" if verb in forms else "") + self._loosely(after, arguments)
        stem, short = verb.removesuffix("s"), {"are": "|'re|'m|be", "have": "|'ve"}.get(verb, "")
        yield f"({forms.get(verb) or self.any_of([verb, stem, with_s(stem)])}{short}) {after}", "base"
        denials = [f"{forms[verb]} not"] if verb in forms else ["cannot", "can not"] if verb == "can" else []
        denials += {"(is|are)": ["(isn't|aren't|'re not)"], "(has|have)": ["(hasn't|haven't)"]}.get(
            forms.get(verb, ""), []
        )
        denials += [] if verb in ("is", "are", "can") else [f"{{not}} {'have' if verb in forms else stem}"]
        yield f"({'|'.join(denials)}) {after}", "not_base"

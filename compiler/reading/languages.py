"""How each language's verbs inflect, and how loosely one of a game's own phrases may be typed."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ...dsl.word_lists import readings_table
from ..prose.english.morphology import participle, with_s
from ..prose.words.lexicon import PHRASES, Lexicon
from ..prose.words.shapes import Shapes
from .inflection import in_english, in_japanese
from .patterns import Choice, Pattern, literal
from .tokens import words_of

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


class Japanese(Language):
    # A stretch up to a particle. Such stretches may come in any order before the verb.
    _STRETCH = re.compile(
        r"\{\w+\}(?:を|から|[にへでがと](?![あきのとな])|(?=[^{}]*$)[枚個回人点])|(?:\{\w+\})?[^{}]+?(?:[をへ]|に(?![なし]))"
    )

    def others_for(self, word: str) -> Sequence[str]:
        """A name may lose its 「トークン」 or its 「の」, and its second half may be said another way."""
        others = [*super().others_for(word), re.sub("(?<=.)トークン$|(?<=..)権$", "", word)]
        if compound := re.fullmatch("([^ぁ-ん]{2})獲得する", word):  # its first half says how one gains
            verbs = super().others_for("得る")
            others += [f"{compound[1]}で{one}" for one in verbs]
        if halves := re.fullmatch("([^ぁ-ん]+)の([^ぁ-ん]+)|(.+)(フェイズ|ボーナス)", word):
            first, last = filter(None, halves.groups())
            joints = ("", "の") if halves[1] else ("",)
            endings = (last, *super().others_for(last))
            others += [first + joint + one for joint in joints for one in endings]
        return others

    def shortened(self, phrase: str) -> str:
        """「勝利する」 for 「戦争に勝利する」, and 「{cell}に配置する」 for 「{cell}にワーカーを配置する」."""
        found = re.fullmatch(r"(?:[^ぁ-ん{}]+に|(\{\w+\}に)[^ぁ-ん{}]+を)([^ぁ-ん{}]+する)", phrase)
        return (found[1] or "") + found[2] if found else ""

    def at_the_time_of(self, name: str) -> str:
        return f"{name}時"

    def is_a_gain(self, phrase: str) -> bool:
        return phrase.endswith("を得る")

    def as_handed(self, phrase: str) -> str:
        return f"{phrase.removesuffix('受け取る')}与える" if phrase.endswith("を受け取る") else ""

    def as_verbs(self, name: str) -> Sequence[str]:
        """「他国を略奪する」 for 「他国の略奪」."""
        found = re.fullmatch("([^ぁ-ん]+)の([^ぁ-ん]{2})", name)
        if not found:
            return []
        other = f"{found[1]}を置く" if found[2] == "配置" else f"{found[1]}から{found[2]}する"
        return [f"{found[1]}を{found[2]}する", other]

    def quality(self, adjective: str) -> str:
        return re.sub("[のな]$", "", adjective)

    def verb_at(self, pattern: Pattern) -> int:
        return len(pattern) - 1

    def with_verb_inflected(self, pattern: Pattern, at: int) -> Pattern:
        last = [one for one in pattern[-3:] if isinstance(one, str)]
        found = in_japanese("".join(last), self._conjugations.get(tuple(last[-2:]), ""))
        if not found:
            raise ValueError(f"not a verb: {pattern}")
        return pattern[: len(pattern) - found[0]] + found[1]

    def nouns(self, key: str, name: str) -> Sequence[str]:
        return [name, self.words.get(key, "unit")]

    def clause(self, phrase: str, arguments: Mapping[str, Argument]) -> str:
        stretches, at = list[str](), 0
        while (found := self._STRETCH.match(phrase, at)) and found.end() < len(phrase):
            stretches.append(self._stretch(found[0], arguments))
            at = found.end()
        if TIMES in arguments:
            stretches.append(f"[{arguments[TIMES].slot(TIMES)}[回|度|{{counter}}][を]]")
        lead, _, verb = phrase[at:].rpartition("}")
        if not in_japanese("".join(self.tokens(verb))):
            return ""
        before = self.noun_phrase(lead and f"{lead}}}", arguments)
        # 「敵に2ダメージ」 needs no verb, as it has an amount of something.
        is_measured = re.search(r"[^ぁ-ん{}]を\{\w+\}[枚個点]$", phrase[:at]) and "カードを" not in phrase
        return f"({' & '.join(stretches)}){before}({self.any_of([verb])}~{'|^{as_noun}' if is_measured else ''})"

    def _stretch(self, words: str, arguments: Mapping[str, Argument]) -> str:
        if not (found := re.match(r"\{(\w+)\}", words)):
            if words[-1] != "を":
                return f"{self.any_of([words[:-1]])}[に|へ|で|での]"
            card = self.phrase("kind.card")
            short = words[:-1].removesuffix(card)
            noun = f"({self.any_of([short])}[{literal(card)}])" if short else literal(card)
            one = "1[{counter}][ずつ]"
            return f"[自分の|あなたの]({noun}[を|が|は|も|の][[もう|追加で]{one}]|{noun}{one}を|{one}の{noun}を)"
        argument, rest = arguments[found[1]], words[found.end() :]
        if argument.category == "amount":
            rest = rest.lstrip("枚個回人点")
        slot = argument.slot(found[1], is_object=rest == "を")
        if argument.can_be_left_out and rest.startswith("の") and rest[1:]:
            return f"[{slot}の]{literal(rest[1:])}"
        rest = "" if slot != argument.slot(found[1]) else literal(rest)
        rest = re.sub("[にへ]$", "(に|へ|には)", rest)
        return f"[{slot}{rest}]" if argument.can_be_left_out else slot + rest

    def statement(self, phrase: str, arguments: Mapping[str, Argument], *, personal: bool) -> Iterable[tuple[str, str]]:
        return [(pattern, "")] if (pattern := self.clause(phrase, arguments)) else []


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


LANGUAGES: Mapping[str, type[Language]] = {"ja": Japanese, "en": English}

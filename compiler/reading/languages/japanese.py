"""How loosely a game's own phrases may be typed in Japanese."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from ..inflection import in_japanese
from ..patterns import Pattern, literal
from .language import TIMES, Argument, Language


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

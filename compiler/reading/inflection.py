"""Every form in which a verb may be typed, each with the tag that names the form.

An English form is `base`, `third`, `past`, `done` or `doing`.
A Japanese form is an ending, such as `plain`, `te` or `past`.
Before that come its voice, if it is `can_`, `passive_`, `causative_` or `perfect_`, and `not_` if it is denied.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache

from ..prose.english.morphology import Predicate as EnglishPredicate
from ..prose.english.morphology import participle
from ..prose.japanese.morphology import Ending, Predicate, predicate_of
from .patterns import Choice, Mark, Opening, Pattern

Tokeniser = Callable[[str], tuple[str, ...]]

_E_ROW = dict(zip("うくぐすつぬぶむる", "えけげせてねべめれ", strict=True))
_MUST = ("ならない", "なりません", "いけない", "いけません")
_PAST = {
    "break": "broke", "choose": "chose", "draw": "drew", "give": "gave", "hide": "hid", "steal": "stole",
    "take": "took", "throw": "threw", "do": "did", "go": "went", "grow": "grew", "see": "saw", "run": "ran",
    "become": "became", "begin": "began", "come": "came", "eat": "ate", "fall": "fell", "fly": "flew",
}  # fmt: skip


def _any_form(forms: Iterator[tuple[tuple[str, ...], str]]) -> Choice:
    return Choice(tuple((*words, Mark("form", form)) for words, form in dict.fromkeys(forms)))


def in_english(verb: str, tokens: Tokeniser) -> Pattern:
    if verb == "be":
        forms = [(one, "base") for one in ("be", "are", "'re")]
        forms += [("is", "third"), ("was", "past"), ("were", "past"), ("been", "done")]
    else:
        done = participle(verb)
        doubled = done[:-2] if done == f"{verb}{verb[-1]}ed" else re.sub(r"(?<=[^e])e$", "", verb)
        doubled = verb + verb[-1] if re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]", verb) else doubled
        third = str(EnglishPredicate(verb, "").third_person)
        forms = [(verb, "base"), (third, "third"), (_PAST.get(verb, done), "past"), (done, "done")]
        forms.append((f"{doubled}ing", "doing"))
    return (_any_form((tokens(word), form) for word, form in forms),)


def in_japanese(words: str, conjugation: str = "") -> tuple[int, Pattern] | None:
    """How many of the last characters change, and all that they can become. None if the words end in no verb."""
    verb = Predicate(words[:-1], "adjective") if words.endswith("い") else predicate_of(words, conjugation)
    if not verb:
        return None
    stem = str(verb.stem)
    return len(words) - len(stem), (_endings(verb.ending, verb.kana, "行" if stem.endswith("行") else "・"),)


@cache
def _endings(ending: Ending, kana: str, stem: str) -> Choice:
    verb = Predicate(stem, ending, kana)
    voices = {"": [verb]}
    if ending in ("ichidan", "godan", "suru"):
        passive = {"suru": "さ", "ichidan": "ら"}.get(ending) or str(verb.negated().stem)[1:-1]
        able = {"suru": ["でき", "出来"], "ichidan": ["られ", "れ"]}.get(ending) or [_E_ROW[kana]]
        voices["passive_"] = [Predicate(f"{stem}{passive}れ", "ichidan")]
        voices["causative_"] = [Predicate(f"{stem}{'さ' if ending == 'ichidan' else passive}せ", "ichidan")]
        voices["can_"] = [Predicate(stem + one, "ichidan") for one in able]
        voices["perfect_"] = [verb.perfect]
    elif ending == "copula":
        voices["perfect_"] = [Predicate(f"{stem}になってい", "ichidan")]
    forms = (
        (words[1:], denied + voice + form)
        for voice, verbs in voices.items()
        for one in verbs
        for denied, forms in (("", _affirmed(one)), ("not_", _denied(one)))
        for words, form in forms
    )
    shorthand = [(words, "can_plain") for words in ("可", "可能", "可能です") if ending == "suru"]
    own = _any_form((_ending(words, form), form) for words, form in (*forms, *shorthand))
    return Choice((*own.ways, *(_helped(verb) if "passive_" in voices else ())))


def _helped(verb: Predicate) -> Iterator[Pattern]:
    """With a second verb that only adds a feeling: 「負けてしまう」, 「負けちゃう」, 「取っておく」, 「戻ってくる」."""
    te = str(verb.te)[1:]
    helpers = [(f"{te}しま", "う"), (te[:-1] + ("ちゃ" if te[-1] == "て" else "じゃ"), "う")]
    helpers += [(f"{te}お", "く"), (te[:-1] + ("と" if te[-1] == "て" else "ど"), "く")]
    for stem, kana in helpers:
        forms = _affirmed(Predicate("・", "godan", kana))
        yield (*stem, _any_form((tuple(words[1:]), form) for words, form in forms))
    coming = {"くる": "plain", "来る": "plain", "きます": "plain", "きて": "te", "きた": "past", "きたら": "then"}
    yield (*te, _any_form((tuple(words), form) for words, form in coming.items()))


def _ending(words: str, form: str) -> tuple[str, ...]:
    """These two are offered after a noun, as a word would be."""
    return (Opening.of(words, tuple(words), form), *words[1:]) if words in ("する", "したら") else tuple(words)


def _affirmed(verb: Predicate) -> Iterator[tuple[str, str]]:
    stem, plain, polite, past = str(verb.stem), str(verb.plain), str(verb.polite), str(verb.past)
    yield from ((plain, "plain"), (polite, "plain"), (str(verb.te), "te"), (past, "past"), (f"{past}ら", "then"))
    yield str(verb.continuing), "joining"
    if verb.ending == "adjective":
        yield f"{stem}ければ", "then"
    else:
        yield plain[:-1] + _E_ROW[plain[-1]] + "ば", "then"
    if verb.ending == "copula":
        yield from ((f"{stem}だ", "plain"), (f"{stem}だった", "past"), (f"{stem}だったら", "then"))
        yield from ((f"{stem}でした", "past"), (f"{stem}でしたら", "then"))
        yield from ((f"{stem}の", "before_noun"), (f"{stem}な", "before_noun"))
    elif verb.ending != "adjective":
        root = polite[:-2]
        yield from ((f"{root}ました", "past"), (f"{root}ましたら", "then"), (root, "joining"))
        if verb.ending != "aru":
            denied = str(verb.negated().stem)
            yield from ((f"{denied}{one}{ending}", "plain") for one in ("ければ", "くては", "いと") for ending in _MUST)
            yield from ((root + ending, "plain") for ending in ("ましょう", "なさい"))
    if verb.ending in ("suru", "copula"):
        yield stem, "noun"


def _denied(verb: Predicate) -> Iterator[tuple[str, str]]:
    denied = verb.negated() if verb.ending != "aru" else Predicate(f"{verb.stem}な", "adjective")
    yield from _affirmed(denied)
    if verb.ending == "copula":
        for joint in ("で", "じゃ"):
            yield from _affirmed(Predicate(f"{verb.stem}{joint}な", "adjective"))
        yield f"{verb.stem}ではありません", "plain"
    elif verb.ending != "adjective":
        yield str(verb.polite_negative), "plain"
        yield f"{denied.stem}くて", "te"
        yield from (
            [(f"{verb.stem}せず", "joining")] if verb.ending == "suru" else [(f"{str(denied.stem)[:-1]}ず", "joining")]
        )

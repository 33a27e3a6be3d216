"""Seeded games of generated rules that release 0ce1c1c accepts, leaning towards the meanings that have changed."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from random import Random
from textwrap import indent
from typing import Any, NamedTuple

import yaml
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.source import SourceFile, Span
from support.generators import effects
from support.generators.tables import FOLDER

Ask = Callable[..., Any]  # the release, by the name and arguments of a function in recorder.py
RULES = 10  # in a game


class Rule(NamedTuple):
    number: int
    text: str
    place: str  # where it goes, if that can be somewhere other than a card
    is_named: bool  # in the words


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_text("utf-8"))


def _split(text: str) -> list[str]:
    return re.split("; |\n", text.strip())


_OWN = _read(Path(__file__).with_name("forms.yaml"))


def _keep_older_forms() -> set[str]:
    """Changes the generator's own lists. Gives the words of the forms that the release may not have had."""
    newer, words = re.compile("|".join(_split(_OWN["newer"]))), set(_OWN["words"].split())
    for slots in (effects.FORMS, *effects.FORMS_AFTER.values()):
        for slot, forms in list(slots.items()):
            for form in (form for form in forms if newer.search(form) or "plot" in form):
                words.update(re.findall(r"(?<![{\w])[a-z_]{2,}\b", form))
            slots[slot] = [form for form in forms if not newer.search(form)]
            if not slots[slot]:
                del slots[slot]
    for slot, forms in _OWN["always"].items():
        effects.FORMS[slot] += _split(forms) * (1 if slot == "line" else 2)
    effects.FORMS_AFTER |= {re.compile(pattern): {"line": _split(lines)} for pattern, lines in _OWN["after"].items()}
    return words


def _older_table() -> tuple[Any, str, Any]:
    """The generator's own, less what the release did not have."""
    game = _read(FOLDER / "game.yaml")
    game |= {"round": "lap", "dice": {"die": game["dice"]["die"]}}
    game["state"]["wear"] = {"type": "number", "per": "card", "until_moved": True}
    del game["counters"], game["zones"]["box"], game["state"]["wanted"], game["state"]["bid"], game["state"]["omen"]
    rules = (FOLDER / "rules/game.rules").read_text("utf-8").replace("    name a card as guess\n", "")
    words = {language: _read(FOLDER / f"words/{language}.yaml")["words"] for language in game["languages"]}
    for language, own in words.items():
        for name in ("cube", "bone", "box", "charge", "wanted", "bid", "omen", "guess", "prepare_more"):
            del own[name]
        own |= {name: f"{language} {name}" for name in ("lap", "wear")}
    return game, rules[rules.index("action harvest") :], words


_NEWER_WORDS, _CARDS = _keep_older_forms(), _read(FOLDER / "cards.yaml")
_GAME, _DEFINITIONS, _WORDS = _older_table()


def files_of(rules: list[Rule], seed: int = 0) -> dict[str, str]:
    cards, definitions = [{**card, "copies": 3 + seed // 2 % 2 * 3} for card in _CARDS], [_DEFINITIONS]
    steps, named = dict[str, str](prepare="", lap="", turn=""), {}
    for number, text, place, is_named in rules:
        head, _, body = text.partition(":\n")
        name, title = f"{head.rpartition(' ')[2]}{number}", f"Rule {chr(65 + number)}"
        is_step = head == "action deed" and place != "card"
        if is_step and not is_named and not re.match(r".*(add|set|cap)", body):
            steps[place] += indent(f"option:\n{body}\n", " " * 12) if place == "turn" else f"{body}\n"
        elif head in ("action deed", "value merit"):
            definitions.append(f"{head}{number}:\n{body}\n")
            named |= {name: title} if is_named else {}
            if is_step:
                steps[place] += f"{' ' * (12 if place == 'turn' else 4)}{name}\n"
            else:
                cards.append(_card(number, f"instant: {name}" if head == "action deed" else f"instant: gain {name} vp"))
        elif place == "lap" and not re.search(r"(?m)\bthis\b|^instant", text):
            definitions.append(f"rule law{number}:\n{indent(text, '    ')}\n")
            named[f"law{number}"] = title
        else:
            cards.append(_card(number, text))
    camp = _GAME["zones"]["camp"] | ({"seen": "owner"} if seed % 5 == 4 else {})
    game = _GAME | {"zones": _GAME["zones"] | {"camp": camp}} | ({"trigger_order": "chosen"} if seed % 3 == 2 else {})
    tables = {"game.yaml": game, "cards.yaml": cards, "tiles.yaml": _read(FOLDER / "tiles.yaml")}
    tables |= {f"words/{language}.yaml": {"title": "Trial", "words": own | named} for language, own in _WORDS.items()}
    files = {name: yaml.safe_dump(one, allow_unicode=True, sort_keys=False, width=999) for name, one in tables.items()}
    return files | {"rules/game.rules": _OWN["rules"].format(**steps) + "".join(definitions)}


def _card(number: int, effect: str) -> Any:
    return {**_CARDS[number % 4], "id": f"s{number}", "name": f"S{number}", "copies": 2, "effect": effect}


class _ReleasedTable:
    """Has the release check what the generator writes."""

    name, game = "plain", json.dumps(files_of([]))

    def __init__(self, ask: Ask) -> None:
        self.ask = ask

    def read(self, text: str, report: Report) -> str:
        lines = self.ask("faulty_lines", self.game, text)
        for line in lines if isinstance(lines, list) else [1]:
            start = len("".join(text.splitlines(keepends=True)[: line - 1]))
            report.error("", Span(SourceFile("", text), start, start))
        return "" if lines else text


def _rules(random: Random, ask: Ask) -> list[Rule]:
    nobodys = "\n    ".join(["action deed:", *random.sample(_split(_OWN["nobodys"]), 2)])
    rules = [Rule(0, nobodys, random.choice(("lap", "lap", "prepare")), random.random() < 0.5)]
    writer = effects.Writer(random, _ReleasedTable(ask), -1)
    for number in range(1, RULES):
        text, place = writer.rule(), random.choice(("card", "card", "turn", "lap", "lap", "prepare"))
        if "this" not in text and random.random() < 0.5:
            text = re.sub(r"\Ainstant:", "action deed:", text)
        rules.append(Rule(number, text, place, random.random() < 0.5))
    return rules


def _new_names(random: Random, ask: Ask) -> dict[str, str]:
    names, taken = _OWN["names"].split(), re.findall(r"\w+", _OWN["rules"] + _DEFINITIONS)
    free = ask("free_names", sorted(_NEWER_WORDS - {"name", *names, *taken, *_WORDS["en"]}))
    return dict(zip(names, random.sample(free, len(names)), strict=True))


def generated(seed: int, ask: Ask, matches: int) -> Any:
    """The release's record of a game, less the rules that it refuses in the whole game."""
    random = Random(seed)
    rules, names = _rules(random, ask), _new_names(random, ask) if seed % 2 else {}

    def renamed(text: str, file: str = "") -> str:
        where = r"(?m)(?<=^  )\w+|(?<=\{)\w+" if file.startswith("words/") else r"\w+"
        return re.sub(where, lambda word: names.get(word[0], word[0]), text)

    while True:
        files = {name: renamed(text, name) for name, text in files_of(rules, seed).items()}
        record = ask("recorded", files, [], matches)
        if not ("errors" in record and rules):
            return record | {"rules": [rule._replace(text=renamed(rule.text)) for rule in rules]}
        code, subject, typed = record["errors"][0]
        own = re.fullmatch(r"[a-z]+(\d)", subject or "") or re.fullmatch(r"[a-z]+(\d)", typed)
        blamed = (rule for rule in rules if (rule.number == int(own[1]) if own else typed in renamed(rule.text)))
        rules.remove(rule := next(blamed, rules[-1]))
        if code == "nobody-acts" and rule.place in ("lap", "prepare"):
            rules.append(rule._replace(place="turn"))

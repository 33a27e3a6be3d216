"""Settles the marks that point back to an earlier step, once the whole effect is known.

| Mark | Stands for | If it cannot be settled |
|---|---|---|
| `$after[discard]` | Nothing, but that step must be the latest to take a card: "the discarded card" | A fault |
| `$since[pay food]` | Nothing, but some earlier line must have those words | A fault |
| `$die` | The die that was rolled last | A fault |
| `$same` | The resource of "gain 2 more" | A fault |
| `$tested` | The resource of "if you have no food, gain 2" | A fault |
| `$victim` | Whom "steal 2 food" robs: the player who was spoken of, or else a rival of your choice | A fault |
| `$chosen[player (a rival)]` | A pick inside a phrase, as in "a rival's hand". It becomes a step of its own | A fault |
| `$from[(your hand)]` | Nothing, but the ability works from that zone: "this card in your hand" | |

A step that takes a card or a quantity without picking it gets a name, if a later one says "that card" or "as many".
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

THAT = "that__"  # before a kind's name, the name of the latest thing of that kind

_CARD_PICK = re.compile(r"(?<!per )(?<!count )(?<!any )(?<!no )\(a [^()]* in \(|\bof them\b|\btop \d+ of\b")
_UNPICKED_CARD = re.compile(r"\bdraw (\d+|\(.*\))|\b(?:reveal|look_at|discard|pick_up|move) \(top of ")
_ALL_OF = re.compile(r"^( *)(\w+ )?(?:\w+ each (\(a .*?\))(?: (?:to|in) \([\w ]+\))?|(?:pay|lose) all (\w+))$")
_YOUR_ROLL = re.compile(r"(^ *|\byou |^ *may )roll ")
_HOW_MANY = re.compile(rf"\(count them\)|{THAT}number")


def with_picks_first(lines: Sequence[str]) -> Iterator[str]:
    """Only in a step of your own, since another player's step would leave it unclear who picks."""
    for above, line in zip(("", *lines), lines, strict=False):
        found = re.fullmatch(r"( *)((?:\$who|you) .*?)\$chosen\[(\w+) ([^\[\]]*)\](.*)", line)
        if found and not above.endswith("choose one:"):
            yield f"{found[1]}choose {found[4]}"
            yield f"{found[1]}{found[2]}{THAT}{found[3]}{found[5]}"
        else:
            yield line


def settled(lines: Sequence[str]) -> list[str]:
    lines = _with_origins([_checked(line, lines[:at]) for at, line in enumerate(lines)])
    return _with_quantities_named(_with_cards_named(lines))


def picks_for_nothing(source: str) -> bool:
    """Whether something is chosen and never spoken of again, so that the words must have meant more."""
    if not (found := re.search(r"(?m)^ *choose \(a .*$", source)):
        return False
    again = "rival|player" if re.search(r"\(a (\w+ )?(rival|player)(\)| wh| with)", found[0]) else rf"{THAT}|\bthem\b"
    return not re.search(again, source[found.end() :])


def _with_origins(lines: list[str]) -> list[str]:
    start = 0
    for at, line in enumerate(lines):
        start = start if line[:1] == " " else at
        if found := re.search(r"\$from\[\((.*?)\)\]", line):
            lines[at] = line.replace(found[0], "")
            lines[start] = f"from {found[1]}, {lines[start]}"
    return lines


def _checked(line: str, earlier: Sequence[str]) -> str:
    if "$" not in line:
        return line
    start = max((at for at, one in enumerate([*earlier, line]) if one[:1] != " "), default=0)
    line = _with_unsaid_filled(line, "\n".join(earlier[start:]))
    earlier = [re.sub(r"\$\w+\[[^\]]*\]", "", one) for one in earlier[start:]]
    taking = [one for one in earlier[1:] if _CARD_PICK.search(one) or _UNPICKED_CARD.search(one)] or earlier[:1]

    def unless_missing(mark: re.Match[str]) -> str:
        among = taking[-1:] if mark[1] == "after" else earlier
        words = mark[2].replace(" ", r"\b.*\b")
        return "" if any(re.search(rf"\b({words})\b", one) for one in among) else mark[0]

    line = re.sub(r"\$(after|since)\[([\w| ]+)\]", unless_missing, line)
    rolled = re.findall(r"\broll (\w+)", "\n".join([*earlier, line]))
    gained = {one.rpartition(" ")[2] if " and " not in one else "$" for one in earlier[1:] if " gain " in one}
    line = line.replace("$same", gained.pop()) if len(gained) == 1 else line
    if "your $die" in line and not any(_YOUR_ROLL.search(one) for one in [*earlier, line]):
        return line
    return line.replace("$die", rolled[-1]) if rolled else line


def _with_unsaid_filled(line: str, earlier: str) -> str:
    tested = set(re.findall(r"\(your (\w+)\) (?:is|[<>]=?) \d", earlier))
    line = line.replace("$tested", tested.pop()) if len(tested) == 1 and " gain " not in earlier else line
    players = re.findall(r"\b(?:(?:after|before|choose \(a) rival|rival|player|anyone)\b", earlier)
    if not players:
        return line.replace("$victim", "(a rival)")
    return line.replace("$victim", f"{THAT}rival") if len(players) == 1 and " " in players[0] else line


def _with_cards_named(lines: list[str]) -> list[str]:
    origin = None  # the latest line that took a card, if it picked none
    for at, line in enumerate(lines):
        origin = origin if line[:1] == " " else None
        if origin is not None and f"{THAT}card" in line:
            if re.search(r"\bdraw 1\b", lines[origin]):
                name = "(the drawn card)"
            else:
                lines[origin] = re.sub(r"\(top of (\([^()]*\))\)", r"top 1 of \1 as shown", lines[origin], count=1)
                name = "shown" if " as shown" in lines[origin] else "$"
            lines[at] = line.replace(f"{THAT}card", name)
        origin = at if _UNPICKED_CARD.search(line) else None if _CARD_PICK.search(line) else origin
    return lines


def _with_quantities_named(lines: list[str]) -> list[str]:
    """ "Discard your hand and draw as many" counts the cards before they go."""
    for at, line in enumerate(lines[:-1]):
        if (found := _ALL_OF.match(line)) and _HOW_MANY.search(lines[at + 1]):
            indent, who = found[1], (found[2] or "you").strip()
            counted = f"count {found[3]}" if found[3] else f"their {found[4]}"
            counted = re.sub(r"\btheir (\w+)", r"your \1" if who == "you" else rf"\1 of {who}", counted)
            lines[at] = f"{indent}let so_many be {counted}\n{line}"
            lines[at + 1] = _HOW_MANY.sub(f"{THAT}number", lines[at + 1])
    return lines

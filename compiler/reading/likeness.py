"""Sources that a designer would not tell apart."""

from __future__ import annotations

import re

_PLAIN_GAIN = r"\d+ \w+(?: and \d+ \w+)*"
_TWO_GAINS = re.compile(rf"(?m)^( *)((?:you )?gain )({_PLAIN_GAIN})\n\1(?:you )?gain ({_PLAIN_GAIN})$")


def plainest(source: str, *, has_one_rival: bool) -> str:
    """Gains in a row are one gain, and so many as there are things is one for each."""
    source = re.sub(r"(?m)\bgain \(count (\(a .*\))\) (\w+)$", r"gain (1 per \1) \2", source)
    source = _with_gains_joined(source)
    return re.sub(r"(?m)^( *)(?:each )?\(a rival\) ", r"\1each (a rival) ", source) if has_one_rival else source


def _with_gains_joined(source: str) -> str:
    """But not the options of a choice."""
    first, *rest = source.split("\n")
    lines = [first]
    for line in rest:
        both = _TWO_GAINS.fullmatch(f"{lines[-1]}\n{line}")
        heads = [one for one in lines if both and not one.startswith(both[1])]
        if both and not (heads and heads[-1].endswith("choose one:")):
            lines[-1] = both.expand(r"\1\2\3 and \4")
        else:
            lines.append(line)
    return "\n".join(lines)


def drawn_as_goods(source: str, cards: str) -> str:
    """In a game that has goods called cards, a draw from no particular pile may mean those."""
    return re.sub(r"(?m)(?<!your )\bdraw (\d+|\([^\n]*\))(?=:?$)", rf"gain \1 {cards}", source) if cards else source


def holds_as_goods(source: str, cards: str) -> bool:
    """Such goods are drawn as soon as they are gained, so nobody has any to give up."""
    return bool(cards and re.search(rf"\b(pay|lose|steal) [^:\n]*\b{cards}\b", source))

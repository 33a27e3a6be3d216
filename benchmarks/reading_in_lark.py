"""Times the grammar of effects in Lark's Earley parser and in our own: python benchmarks/reading_in_lark.py [LANGUAGE]

Lark gets the same rules for Populous, without the kinds, forms and commas that they ask for, since it has no way to say
those. It only builds its forest of parses, while our chart also works out what each means. Expect a long wait for
the last line.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import permutations
from time import process_time
from typing import Any

from lark import Lark, Token
from lark.lexer import Lexer
from rulewright.compiler.prose.plain_text import outline
from rulewright.compiler.reading.chart import FIGURE, State
from rulewright.compiler.reading.patterns import AnyOrder, Choice, Mark, Pattern, Slot
from rulewright.compiler.reading.tokens import is_figure
from rulewright.dsl.game_reader import find_game
from rulewright.output.pipeline.loaded_game import LoadedGame


def in_lark(grammar: Mapping[str, State]) -> Callable[[], Lark]:
    terminals, names, lines = dict[str, str](), dict[object, str](), list[str]()

    def rule(key: object, ways: Callable[[], Iterable[Pattern]]) -> str:
        if key not in names:
            names[key] = f"r{len(names)}"
            spelt = dict.fromkeys(" ".join(symbol(one) for one in way if not isinstance(one, Mark)) for way in ways())
            lines.append(f"{names[key]}: {' | '.join(spelt) if spelt else 'NEVER'}")
        return names[key]

    def symbol(one: str | Slot | Choice | AnyOrder) -> str:
        if isinstance(one, str):
            return terminals.setdefault(one, f"T{len(terminals)}")
        if isinstance(one, Choice):
            return rule(("choice", one), lambda: one.ways)
        if isinstance(one, AnyOrder):
            return rule(("order", one), lambda: permutations(Choice((part,)) for part in one.parts))
        state = grammar.get(one.category)
        ways = [pattern for pattern, _ in state.rests] if state else []
        return "FIGURE" if one.category == FIGURE else rule(one.category, lambda: ways)

    class Words(Lexer):
        def __init__(self, _: object) -> None:
            pass

        def lex(self, words: Any) -> Iterator[Token]:  # pyright: ignore[reportIncompatibleMethodOverride]
            return (Token(terminals.get(word, "FIGURE"), word) for word in words)

    start = symbol(Slot("", "effect"))
    figures = ["FIGURE", *(name for word, name in terminals.items() if is_figure(word))]
    text = "\n".join(lines).replace("FIGURE", "figure") + f"\nfigure: {' | '.join(figures)}"
    text += f"\n%declare NEVER FIGURE {' '.join(terminals.values())}"
    return lambda: Lark(text, start=start, parser="earley", lexer=Words, ambiguity="forest")


def timed(work: Callable[..., Any], *given: object) -> tuple[Any, float]:
    began = process_time()
    return work(*given), 1000 * (process_time() - began)


def main(language: str = "ja") -> None:
    game = LoadedGame(find_game("populous"))
    text = "\n".join(outline(game.wording(language).cards[0].lines))
    reader, building = timed(game.row_reader.reader, language)
    print(f"{text}\nOurs: {building:.0f} ms to build, {timed(reader.chart, text)[1]:.0f} ms to parse", flush=True)
    lark, building = timed(in_lark(reader.grammar))
    print(f"Lark: {building:.0f} ms to build {len(lark.rules)} rules", flush=True)
    print(f"Lark: {timed(lark.parse, reader.tokenised(text).words)[1]:.0f} ms to parse")


if __name__ == "__main__":
    main(*sys.argv[1:])

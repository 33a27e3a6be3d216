"""Times the grammar of effects in Lark's Earley parser and in our own: python benchmarks/reading_in_lark.py [LANGUAGE]

Lark gets the same rules for Populous, without the kinds, forms and commas that they ask for, since it has no way to say
those. It only builds its forest of parses, while our chart also works out what each means.
"""

import sys
from itertools import permutations
from statistics import median
from time import process_time

from lark import Lark, Token
from lark.lexer import Lexer
from rulewright.compiler.prose.plain_text import outline
from rulewright.compiler.reading.chart import FIGURE
from rulewright.compiler.reading.patterns import AnyOrder, Choice, Mark, Slot
from rulewright.compiler.reading.tokens import is_figure
from rulewright.dsl.game_reader import find_game
from rulewright.output.pipeline.loaded_game import LoadedGame

CARDS = 10


def in_lark(grammar):
    terminals, names, lines = {}, {}, []

    def rule(key, ways):
        if key not in names:
            names[key] = f"r{len(names)}"
            spelt = dict.fromkeys(" ".join(symbol(one) for one in way if not isinstance(one, Mark)) for way in ways())
            lines.append(f"{names[key]}: {' | '.join(spelt) if spelt else 'NEVER'}")
        return names[key]

    def symbol(one):
        if isinstance(one, Choice):
            return rule(("choice", one), lambda: one.ways)
        if isinstance(one, AnyOrder):
            return rule(("order", one), lambda: permutations(Choice((part,)) for part in one.parts))
        if not isinstance(one, Slot):
            return terminals.setdefault(one, f"T{len(terminals)}")
        state = grammar.get(one.category)
        ways = [pattern for pattern, _ in state.rests] if state else []
        return "FIGURE" if one.category == FIGURE else rule(one.category, lambda: ways)

    class Words(Lexer):
        def __init__(self, _):
            pass

        def lex(self, words):
            return (Token(terminals.get(word, "FIGURE"), word) for word in words)

    start = symbol(Slot("", "effect"))
    figures = ["FIGURE", *(name for word, name in terminals.items() if is_figure(word))]
    text = "\n".join(lines).replace("FIGURE", "figure") + f"\nfigure: {' | '.join(figures)}"
    text += f"\n%declare NEVER FIGURE {' '.join(terminals.values())}"
    return lambda: Lark(text, start=start, parser="earley", lexer=Words, ambiguity="forest")


def timed(work, *given):
    began = process_time()
    return work(*given), 1000 * (process_time() - began)


def main(language="ja"):
    game = LoadedGame(find_game("populous"))
    texts = ["\n".join(outline(card.lines)) for card in game.wording(language).cards[:CARDS]]
    reader, building = timed(game.row_reader.reader, language)
    parsing = median(timed(reader.chart, text)[1] for text in texts)
    print(f"Ours: {building:.0f} ms to build, {parsing:.0f} ms to parse", flush=True)
    lark, building = timed(in_lark(reader.grammar))
    print(f"Lark: {building:.0f} ms to build {len(lark.rules)} rules", flush=True)
    print(f"Lark: {median(timed(lark.parse, reader.tokenised(text).words)[1] for text in texts):.0f} ms to parse")


if __name__ == "__main__":
    main(*sys.argv[1:])

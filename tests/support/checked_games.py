"""Reads and checks a game that may have faults."""

from rulewright.compiler.check.game import check_game
from rulewright.dsl.game_reader import read_game


def read_and_check(game, report):
    """With the faults in every language's files."""
    sources = read_game(game, report)
    for found in (found for words in (sources.words.values() if sources else ()) for found in words.faults):
        report.add(found)
    return sources, sources and check_game(sources, report)

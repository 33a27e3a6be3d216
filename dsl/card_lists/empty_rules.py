"""The rules of the game around a list. They are here as a tree too, which spares a list the parser's start-up."""

from __future__ import annotations

from ..project.file_reader import Reader
from ..source import SourceFile, Span
from ..syntax import tree as s

FILE = SourceFile("rules/none.rules", "action no_turn:\n    end_game\nvalue no_score:\n    0\n")


def _span(word: str) -> Span:
    return Span(FILE, at := FILE.text.index(word), at + len(word))


def _definition(keyword: str, name: str, term: s.Word | s.Number) -> s.Definition:
    line = s.Statement(term.span, "", s.Phrase(term.span, (term,)), None, s.Guard(None, None))
    return s.Definition(_span(name), keyword, s.Word(_span(name), name), (), (line,))


LINES = (
    _definition("action", "no_turn", s.Word(_span("end_game"), "end_game")),
    _definition("value", "no_score", s.Number(_span("0"), 0)),
)


class ListReader(Reader):
    def lines(self, folder: str) -> s.Body:
        return LINES if folder == "rules/" else super().lines(folder)

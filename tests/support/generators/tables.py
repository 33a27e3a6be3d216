"""The games that generated rules are checked, worded and played in."""

import json
from dataclasses import replace
from functools import cache, cached_property, lru_cache

from rulewright.compiler.check.rules.abilities import abilities
from rulewright.compiler.printer.printer import Printer
from rulewright.compiler.prose.plain_text import outline, plain_lines
from rulewright.compiler.session import Session
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.game_reader import read_game
from rulewright.dsl.project.edition import Edition
from rulewright.dsl.project.files import Kept
from rulewright.dsl.source import SourceFile
from rulewright.dsl.syntax import tree as s
from rulewright.dsl.syntax.parser import parse_file
from support.paths import DATA

FOLDER = DATA / "generator" / "game"
NAMES = ("plain", "grid")
# For a rule that is a definition: its heading, and the effect of the card that uses it.
DEFINITIONS = {"action deed": "instant: deed{}", "value merit": "instant: gain (merit{}) vp"}


@cache
def table(name="plain"):
    return Table(name)


def parsed(text, report, name=""):
    return parse_file(SourceFile(name, text + "\n"), report)


class Table:
    def __init__(self, name):
        self.name = name
        self.game = Session(self._sources(0), Report())
        self.model, self.printer = self.game.model, Printer(self.game.model)
        self.wordings = [self.game.wording(language) for language in self.game.languages]

    def read(self, text, report=None):
        """The abilities of a card with this effect, or the definition, if it checks."""
        definitions, report = self.game.checker.definitions, report or Report()
        definitions.names.report = report
        with report.catching():
            lines = parsed(text, report)
            if lines and isinstance(lines[0], s.Definition):
                found = definitions._definition(lines[0])
            else:
                found = abilities(lines, definitions.scope(on_card=True))
            return None if report.failed or report.losses else found
        return None

    def worded(self, rule):
        """Its text in each language, unless it is refused for want of words."""
        texts = []
        for wording in self.wordings:
            wording.words.report = wording.report = report = Report()
            if isinstance(rule, tuple):
                with wording.speaker.using(polite=False):
                    lines = list(outline(wording.composer.abilities(wording.inliner.spelt_out(rule))))
            else:
                lines = [
                    line for block in wording.worded_entry(rule, frozenset(), "headed") for line in plain_lines(block)
                ]
            if report.failed:
                return None
            texts.append("\n".join(lines))
        return tuple(texts)

    def game_with(self, rules):
        """Also has a card for each source, `s0` and so on, with no copies. An empty one is blank."""
        sources = self._sources(-len(rules) % 16 + len(rules))
        own, blanks = len(self.game.sources.tables["cards"]), sources.tables["cards"]
        rows, lines = list(blanks[:own]), list(sources.lines)
        for at, (row, text) in enumerate(zip(blanks[own:], rules, strict=False)):
            effect, definition = _parts(at, text)
            rows.append(replace(row, effect=effect))
            lines += definition
        # Words for a name that the game does not have are a fault.
        defined = {s.name_of(line) for line in lines}
        spare = (f"{head}{at}" for at in range(len(blanks) - own) for head in DEFINITIONS)
        lines += (line for head in spare if head.split()[1] not in defined for line in _unused(head))
        tables = {**sources.tables, "cards": (*rows, *blanks[len(rows) :])}
        return Session(replace(sources, tables=tables, lines=tuple(lines)), Report())

    @cached_property
    def _files(self):
        return {path.relative_to(FOLDER).as_posix(): path.read_text("utf-8") for path in FOLDER.rglob("*.*")}

    @cache  # noqa: B019 (the tables last as long as the process)
    def _sources(self, rows):
        files = dict(self._files)
        like_the_blank = files["cards.yaml"].splitlines()[-1].partition("},")[2]
        for at in range(rows):
            letters = "".join("ABCDEFGHJK"[int(digit)] for digit in str(at))
            files["cards.yaml"] += f"- {{id: s{at}, name: {json.dumps(f'S{at}')}, copies: 0,{like_the_blank}\n"
            files["words/en.yaml"] += f"  deed{at}: Deed {letters}\n  merit{at}: merit {letters}\n"
            files["words/ja.yaml"] += f"  deed{at}: 功業{letters}\n  merit{at}: 功績{letters}\n"
        sources = read_game(Edition(Kept(files), () if self.name == NAMES[0] else (self.name,)), report := Report())
        assert sources and not report.failed, report.errors
        return sources


@lru_cache(maxsize=256)
def _parts(at, text):
    """The card's effect and the definition that it uses, if any. Their file is named after the card."""
    if not text:
        return (), ()
    head = text.partition(":")[0]
    if head not in DEFINITIONS:
        return parsed(text, Report(), f"s{at}"), ()
    definition = parsed(text.replace(head, f"{head}{at}", 1), Report(), f"s{at}")
    return parsed(DEFINITIONS[head].format(at), Report(), f"s{at}"), definition


@cache
def _unused(head):
    return parsed(f"{head}: {'nothing' if head.startswith('action') else 1}", Report())

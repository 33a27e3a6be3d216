"""`play`: a match in the terminal, for people at one screen and bots."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from ..compiler.model import Do, all_rules, walk
from ..compiler.nouns import Thing
from ..output.log import Log
from ..output.naming import Namer
from ..output.prompts import Prompt, prompt
from ..output.table import cards_in_play, columns, table
from ..runtime.bots import Adviser, Bot
from ..runtime.machine import Machine, RuleError
from ..runtime.match import Match
from ..runtime.view import view_of
from .opening import Opened
from .seating import HUMAN, all_cores, fresh_seed, judgement_for


def play_match(game: Opened, seats: Sequence[Bot], seed: int | None) -> None:
    source, language = game.source, game.game_language
    source.check_words([language])
    source.require_no_errors()
    seed = fresh_seed() if seed is None else seed
    people = [seat for seat, who in enumerate(seats) if who == HUMAN]
    terminal = _Terminal(
        Namer(source.wording(language)), Machine(source.model, source.engine, len(seats), seed), people
    )
    try:
        judgement = judgement_for(game, seats, all_cores())
    except KeyboardInterrupt:
        terminal.line(game.say("stopped"))
        return
    adviser = Adviser(source.model, source.native, seats, judgement, seed)
    try:
        terminal.play(adviser)
    except (EOFError, KeyboardInterrupt):
        terminal.line("\n" + game.say("stopped"))
    except RuleError as error:
        terminal.catch_up(terminal.viewer)
        source.report.add(error.diagnostic(len(seats)))
    for error in adviser.imagined:
        source.report.add(error.diagnostic(len(seats)))


class _Terminal:
    def __init__(self, namer: Namer, machine: Machine, people: Sequence[int]) -> None:
        self.namer, self.machine, self.people = namer, machine, people
        self.console = Console(highlight=False, emoji=False, markup=False)
        # Whose secrets the screen may show. With several people, nobody's until one of them has it.
        self.viewer = self.people[0] if len(self.people) == 1 else None
        sealed = any(isinstance(node, Do) and node.sealed for node in walk(all_rules(machine.model)))
        self.hands_over = len(people) > 1 and (sealed or bool(machine.model.nouns.designs))
        self.logs: dict[int | None, tuple[Log, int]] = {}
        self.table_shown: object = None

    def line(self, text: str, style: str = "", indent: int = 0) -> None:
        self.console.print(Padding(Text(text, style=style), (0, 0, 0, indent), expand=False))

    def show(self, parts: Iterable[RenderableType]) -> None:
        self.console.print()
        for part in parts:
            self.console.print(part)

    def play(self, adviser: Adviser) -> None:
        machine, namer = self.machine, self.namer
        self.line(namer.label("start", title=namer.wording.words.own["title"].text, seed=machine.seed), "bold")
        if self.people:
            self.line(namer.label("help"))
        machine.run()
        while machine.waiting:
            seat = machine.read("asked player") - 1
            index = self.ask(seat) if seat in self.people else adviser.advise()
            adviser.follow(index)
            machine.choose(index)
        self.finish()

    def catch_up(self, seat: int | None) -> None:
        log, read = self.logs.get(seat) or (Log(self.namer), 0)
        for entry in log.entries(self.machine.events(seat, read)):
            if entry.heading:
                self.console.rule(Text(entry.text))
            else:
                self.line(entry.text, "" if entry.depth else "bold", 2 * entry.depth)
        self.logs[seat] = log, len(self.machine.raw_events)

    def hand_over(self, seat: int) -> None:
        self.console.clear()
        self.line(self.namer.label("hand-over", player=self.namer.seat(seat)), "bold")
        input()
        self.viewer = seat

    def ask(self, seat: int) -> int:
        if self.hands_over and seat != self.viewer:
            self.hand_over(seat)
        self.catch_up(self.viewer)
        view = view_of(self.machine, seat)
        if (now := (seat, self.machine.read("turn"))) != self.table_shown:
            self.table_shown = now
            self.show(table(self.namer, view))
        asked = prompt(self.namer, self.machine)
        # A square may be named as the board shows it.
        squares = self.machine.model.nouns.grid
        choices = enumerate(self.machine.decision().choices)
        answers = {
            one.name: at
            for at, one in choices
            if squares and isinstance(one.value, Thing) and one.value.kind == squares.kind
        }
        answers |= {str(number): at for number, at in enumerate(asked.order, 1)}
        while True:
            self.show_prompt(asked)
            typed = unicodedata.normalize("NFKC", input("> ")).strip().lower()
            if typed in answers:
                return answers[typed]
            if typed == "q":
                raise EOFError
            if typed in ("t", "c"):
                self.show((table if typed == "t" else cards_in_play)(self.namer, view))
            else:
                self.line(self.namer.label("help"), "yellow")

    def show_prompt(self, asked: Prompt) -> None:
        self.console.print()
        self.line(asked.heading, "bold cyan")
        for text in asked.instruction:
            self.line(text)
        if asked.question:
            self.line(asked.question, "bold")
        self.console.print(columns(f"{number:>3})\t{asked.options[at]}" for number, at in enumerate(asked.order, 1)))

    def finish(self) -> None:
        namer, match = self.namer, Match(self.machine)
        if self.hands_over:
            self.console.clear()
        self.catch_up(self.viewer)
        self.show(table(namer, view_of(self.machine, self.viewer)))
        self.console.rule()
        score = namer.speaker.finished(namer.speaker.name(self.machine.model.flow.score[0][1].signature))
        if match.unfinished:
            self.line(namer.label("unfinished"), "bold")
            return
        scores = (f"{namer.seat(seat)} {points}" for seat, points in enumerate(match.scores))
        self.line(namer.label("field", name=score, value=namer.comma.join(scores)))
        winners = namer.comma.join(map(namer.seat, match.winners))
        self.line(namer.label("winner" if len(match.winners) == 1 else "winners", players=winners), "bold")

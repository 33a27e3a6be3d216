"""Gets a loaded game ready to be played by people and bots."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache

from ...compiler.lower.game import lower
from ...compiler.session import Faulty
from ...runtime.bots.seats import Bot, BotPlayers, Judgement
from ...runtime.engines.engine import Engine
from ...runtime.saves.record import RecordedMatch
from ...runtime.seated_match import SeatedMatch
from ..narration.names import Namer
from .game_context import GameContext

JudgementFor = Callable[[GameContext, Sequence[Bot]], Judgement]  # the caller knows where the bots' learning is kept


def namer_for(game: GameContext) -> Namer:
    source, language = game.source, game.game_language
    source.check_words([language])
    source.require_no_errors()
    return Namer(source.wording(language))


def seated_match(
    game: GameContext, record: RecordedMatch, seats: Sequence[Bot], judgement_for: JudgementFor
) -> SeatedMatch:
    """The bots' program is compiled only when one of them is first needed."""

    @cache
    def engine(fed: bool) -> Engine:
        from ...runtime.engines.wasm import Wasm

        if not fed:
            return game.source.native
        with game.source.report.catching():
            return Wasm(lower(game.source.model.with_examples(()), told=False, fed=True))
        raise Faulty

    return SeatedMatch(record, seats, lambda: BotPlayers(engine, seats, judgement_for(game, seats)))

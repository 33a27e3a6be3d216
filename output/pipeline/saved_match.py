"""A saved match, played through under the rules that are in its file."""

from __future__ import annotations

from dataclasses import dataclass

from ...compiler.session import Faulty
from ...dsl.project.edition import WrongEdition
from ...dsl.project.sources import Sources
from ...runtime.saves.replay import Replay, resume
from ...runtime.saves.save_format import BadSave, Save
from ..narration.names import Namer
from .loaded_game import LoadedGame


class BadRules(Exception):
    """The saved rules have errors in this version of Rulewright."""

    def __init__(self, source: LoadedGame) -> None:
        self.source = source


@dataclass(frozen=True)
class SavedMatch:
    save: Save
    source: LoadedGame
    played: Replay

    def namer(self, language: str) -> Namer:
        """The words were checked when the match was saved. Words for its examples, which a save omits, are no fault."""
        try:
            return Namer(self.source.wording(language))
        except Faulty:
            raise BadRules(self.source) from None

    def title(self, language: str) -> str:
        titles = _titles(self.source.sources)
        return titles.get(language) or next(iter(titles.values()), "")

    def has_other_title_than(self, sources: Sources) -> bool:
        then, now = _titles(self.source.sources), _titles(sources)
        return bool(then and now and not set(then.values()) & set(now.values()))


def played_through(save: Save) -> SavedMatch:
    """Raises BadSave or BadRules."""
    match = _played(save)
    if match.played.faithful or not (on_windows := save.as_played_on_windows()):
        return match
    other = _played(on_windows)
    return other if other.played.faithful else match


def _played(save: Save) -> SavedMatch:
    setup = save.setup
    try:
        source = LoadedGame(setup.edition)
    except WrongEdition as wrong:
        raise BadSave("save-damaged", part='"variants"' if "variant" in wrong.key else '"settings"') from None
    try:
        model, engine = source.model, source.engine
    except Faulty:
        raise BadRules(source) from None
    if not model.nouns.min_players <= len(setup.seats) <= model.nouns.max_players:
        raise BadSave("save-damaged", part='"seats"')
    return SavedMatch(save, source, resume(model, engine, len(setup.seats), setup.seed, save.steps, setup.start))


def _titles(sources: Sources) -> dict[str, str]:
    titles = {language: words.layers[-1]["title"].text for language, words in sources.words.items()}
    return {language: title for language, title in titles.items() if title}

"""What the page can ask. Each call takes the page's language, and what the page sent."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ....dsl.project.edition import WrongEdition
from ....dsl.variants.lookup import variant_names
from ....output.icons.page import Icon, matching
from ....output.locales.labels import label, labels_under
from ....output.locales.translator import refusal_text
from ....output.print.documents import empty_files
from ..editors import forms, text_files
from ..editors.card_editor import CardEditor
from ..editors.menus import Menus, names_of
from ..editors.next_words import next_words
from ..faults import Declined, as_data
from ..shown_game import Data
from ..tabs import drafts
from ..tabs.documents import PDFS, DocumentCache
from ..tabs.lab import Lab, LabRequest
from ..tabs.match_host import MatchHost
from ..watched_game import WatchedGame

MOST_FAULTS = 200
MOST_ICONS = 30

Value = TypeVar("Value")


class PageRequest:
    def __init__(self, values: Mapping[str, Any], language: str) -> None:
        self.values, self.language = values, language

    def of(self, key: str, type: type[Value]) -> Value:
        """Empty if it is left out."""
        if not isinstance(value := self.values.get(key) or type(), type):
            raise Declined("bad-request")
        return value

    def __getitem__(self, key: str) -> str:
        return self.of(key, str).encode(errors="replace").decode()

    def texts(self, key: str) -> list[str]:
        return [str(one) for one in self.of(key, list)]


def _icon_name(icon: Icon, language: str) -> str:
    return icon.japanese[0] if language == "ja" and icon.japanese else icon.english


class PageCalls:
    def __init__(self, watched: WatchedGame) -> None:
        self.watched = watched
        self.host, self.lab, self.documents = MatchHost(watched), Lab(watched), DocumentCache(watched)
        self.by_name: dict[str, Callable[[PageRequest], Data | None]] = {
            "labels": lambda asked: labels_under(asked.language, "bench-"),
            "game": self.game,
            "card": lambda asked: self._editor(asked).card(asked["id"]),
            "card/preview": lambda asked: self._editor(asked).preview(asked["id"], asked.of("values", dict)),
            "card/save": lambda asked: self._editor(asked).save(
                asked["id"], asked["version"], asked.of("values", dict), asked["after"]
            ),
            "card/delete": lambda asked: self._editor(asked).save(asked["id"], asked["version"], None),
            "card/next": lambda asked: next_words(watched.showing(asked.language), asked["text"], asked.language),
            "menus": lambda asked: self._menus(asked).as_data(),
            "menus/source": self.built_ability,
            "names": lambda asked: {"names": names_of(shown) if (shown := watched.showing(asked.language)) else []},
            "icons": lambda asked: {
                "icons": [_icon_name(one, asked.language) for one in matching(asked["word"].strip())[:MOST_ICONS]]
            },
            "files": lambda _: {"files": text_files.listed(watched)},
            "file": lambda asked: text_files.read(watched, asked["name"]),
            "file/check": lambda asked: {
                "faults": text_files.faults_in(watched, asked["name"], asked["text"], asked.language)[:MOST_FAULTS]
            },
            "file/save": lambda asked: text_files.save(
                watched, asked["name"], asked["text"], asked["version"], asked.language
            ),
            "settings": lambda asked: {"settings": forms.settings(watched, asked.language)},
            "settings/save": lambda asked: forms.set_setting(
                watched, asked["id"], asked["before"], asked["value"], asked.language
            ),
            "words": lambda _: {"words": forms.words(watched)},
            "words/save": lambda asked: forms.set_word(
                watched, asked["id"], asked["spoken"], asked["before"], asked["value"], asked.language
            ),
            "drafts": lambda _: {"drafts": list(drafts.listed(watched))},
            "drafts/freeze": lambda asked: drafts.freeze(watched, asked["name"], asked["note"], asked.language),
            "drafts/restore": lambda asked: drafts.restore(watched, asked["name"], asked.language),
            "drafts/differences": lambda asked: {"text": drafts.differences(watched, asked["name"], asked.language)},
            "table/offer": lambda asked: self.host.offer(asked.language),
            "table": self.play,
            "lab": lambda _: self.lab.as_data(),
            "lab/start": self.measure,
            "lab/stop": lambda _: self.lab.stop(),
        }

    def _editor(self, asked: PageRequest) -> CardEditor:
        return CardEditor(self.watched, asked["deck"], asked.language)

    def game(self, asked: PageRequest) -> Data:
        watched, language, revision = self.watched, asked.language, self.watched.revision
        shown, trouble = watched.showing(language), watched.trouble
        if isinstance(trouble, WrongEdition):
            told = refusal_text(trouble, language)
        else:
            told = label(language, "bench-unforeseen", detail=repr(trouble)) if trouble else ""
        tried = watched.is_settled and watched.examples.is_idle  # whether the faults include the worked examples'
        faults = sorted(watched.diagnostics, key=lambda one: one.severity != "error")[:MOST_FAULTS]
        decks = [deck for deck in shown.kit.decks if shown.sources.game["decks"][deck.id]] if shown else []
        return {
            "revision": revision,
            "settled": watched.is_settled,
            "tried": tried,
            "title": shown.kit.title if shown else watched.root.name,
            "edition": [*watched.edition.variants, *watched.edition.assignments],
            "locked": "" if watched.is_editable else label(language, "bench-read-only", game=watched.named),
            "trouble": told,
            "faults": [as_data(one, language) for one in faults],
            "items": list(shown.items.values()) if shown else [],
            "decks": [{"id": deck.id, "name": deck.name} for deck in decks],
            "variants": [name for name in variant_names(watched.files) if name not in watched.edition.variants],
            "pdfs": [name for name in PDFS if not shown or name not in empty_files(shown.kit)],
        }

    def _menus(self, asked: PageRequest) -> Menus:
        if not (shown := self.watched.showing(asked.language)):
            raise Declined("has-faults")
        return Menus(shown)

    def built_ability(self, asked: PageRequest) -> Data:
        when, condition, cost, steps = (asked.of(key, list) for key in ("when", "if", "cost", "steps"))
        source = (menus := self._menus(asked)).source(when, asked["limit"], condition, cost, steps)
        return {"source": source, **menus.added_to(asked["effect"], source)}

    def play(self, asked: PageRequest) -> Data:
        """Each move says how many had been made before it, so that a second click cannot answer the next question."""
        host, move = self.host, asked["move"]
        with host.lock:
            if move == "start":
                seed = asked.values.get("seed")
                host.start(asked.texts("seats"), asked["card"], seed if isinstance(seed, int) else None, asked.language)
            elif move == "resume":
                host.resume(asked["name"], asked.language)
            elif move == "leave":
                host.match = None
            if not (match := host.match):
                return {}
            if move in ("choose", "undo", "reveal", "why") and asked.of("moves", int) != match.moves:
                raise Declined("stale-move", 409)
            if move == "why":
                return match.why_not(asked.texts("targets"))
            moves = {"go-on": match.go_on, "undo": match.undo, "reveal": match.reveal, "save": host.save}
            if move == "choose":
                match.choose(asked.of("index", int))
            elif move in moves:
                moves[move]()
            return match.as_data()

    def measure(self, asked: PageRequest) -> None:
        games, seats, variants = asked.of("games", int), asked.texts("seats"), asked.texts("variants")
        self.lab.start(LabRequest(games, seats, variants, asked["draft"], asked["sweep"]), asked.language)

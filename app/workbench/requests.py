"""What the page can ask. Each call takes the page's language, and what the page sent."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ...dsl.project.edition import WrongEdition
from ...dsl.variants.lookup import variant_names
from ...output.icons.page import Icon, matching
from ...output.locales.labels import label, labels_under
from . import drafts, forms, text_files
from .card_editor import Editor
from .documents import PDFS, Papers
from .faults import Declined, as_data
from .lab import Lab, Wish
from .match_host import Table
from .menus import Menus, names_of
from .shown_game import Data
from .watched_game import Bench

MOST_FAULTS = 200
MOST_ICONS = 30

Wanted = TypeVar("Wanted")


class Asked:
    def __init__(self, values: Mapping[str, Any], language: str) -> None:
        self.values, self.language = values, language

    def of(self, key: str, type: type[Wanted]) -> Wanted:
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


class Calls:
    def __init__(self, bench: Bench) -> None:
        self.bench, self.table, self.lab, self.papers = bench, Table(bench), Lab(bench), Papers(bench)
        self.by_name: dict[str, Callable[[Asked], Data | None]] = {
            "labels": lambda asked: labels_under(asked.language, "bench-"),
            "game": self.game,
            "card": lambda asked: self._editor(asked).card(asked["id"]),
            "card/preview": lambda asked: self._editor(asked).preview(asked["id"], asked.of("values", dict)),
            "card/save": lambda asked: self._editor(asked).save(
                asked["id"], asked["version"], asked.of("values", dict), asked["after"]
            ),
            "card/delete": lambda asked: self._editor(asked).save(asked["id"], asked["version"], None),
            "menus": self.menus,
            "names": lambda asked: {"names": names_of(shown) if (shown := bench.showing(asked.language)) else []},
            "icons": lambda asked: {
                "icons": [_icon_name(one, asked.language) for one in matching(asked["word"].strip())[:MOST_ICONS]]
            },
            "files": lambda _: {"files": text_files.listed(bench)},
            "file": lambda asked: text_files.read(bench, asked["name"]),
            "file/check": lambda asked: {
                "faults": [*text_files.faults_in(bench, asked["name"], asked["text"], asked.language)][:MOST_FAULTS]
            },
            "file/save": lambda asked: text_files.save(
                bench, asked["name"], asked["text"], asked["version"], asked.language
            ),
            "settings": lambda asked: forms.settings(bench, asked.language),
            "settings/save": lambda asked: forms.set_setting(
                bench, asked["id"], asked["before"], asked["value"], asked.language
            ),
            "words": lambda _: forms.words(bench),
            "words/save": lambda asked: forms.set_word(
                bench, asked["id"], asked["spoken"], asked["before"], asked["value"], asked.language
            ),
            "drafts": lambda _: {"drafts": list(drafts.listed(bench))},
            "drafts/freeze": lambda asked: drafts.freeze(bench, asked["name"], asked["note"], asked.language),
            "drafts/restore": lambda asked: drafts.restore(bench, asked["name"], asked.language),
            "drafts/differences": lambda asked: {"text": drafts.differences(bench, asked["name"], asked.language)},
            "table/offer": lambda asked: self.table.offer(asked.language),
            "table": self.play,
            "lab": lambda _: self.lab.as_data(),
            "lab/start": self.measure,
            "lab/stop": lambda _: self.lab.stop(),
        }

    def _editor(self, asked: Asked) -> Editor:
        return Editor(self.bench, asked["deck"], asked.language)

    def game(self, asked: Asked) -> Data:
        bench, language, revision = self.bench, asked.language, self.bench.revision
        shown, trouble = bench.showing(language), bench.trouble
        if isinstance(trouble, WrongEdition):
            told = label(language, trouble.key, **trouble.facts)
        else:
            told = label(language, "bench-unforeseen", detail=repr(trouble)) if trouble else ""
        tried = bench.is_settled and bench.examples.is_idle  # whether the faults include the worked examples'
        faults = sorted(bench.diagnostics, key=lambda one: one.severity != "error")[:MOST_FAULTS]
        return {
            "revision": revision,
            "settled": bench.is_settled,
            "tried": tried,
            "title": shown.kit.title if shown else bench.root.name,
            "edition": [*bench.edition.variants, *map("=".join, bench.edition.settings.items())],
            "locked": "" if bench.is_editable else label(language, "bench-read-only", game=bench.named),
            "trouble": told,
            "faults": [as_data(one, language) for one in faults],
            "items": list(shown.items.values()) if shown else [],
            "decks": [
                {"id": deck.id, "name": deck.name} for deck in shown.kit.decks if shown.sources.game["decks"][deck.id]
            ]
            if shown
            else [],
            "variants": [name for name in variant_names(bench.files) if name not in bench.edition.variants],
            "pdfs": PDFS,
        }

    def menus(self, asked: Asked) -> Data:
        if not (shown := self.bench.showing(asked.language)):
            raise Declined("has-faults")
        return Menus(shown).as_data()

    def play(self, asked: Asked) -> Data:
        """Each move says how many had been made before it, so that a second click cannot answer the next question."""
        table, move = self.table, asked["move"]
        with table.lock:
            if move == "start":
                seed = asked.values.get("seed")
                table.start(
                    asked.texts("seats"), asked["card"], seed if isinstance(seed, int) else None, asked.language
                )
            elif move == "resume":
                table.resume(asked["name"], asked.language)
            elif move == "leave":
                table.sitting = None
            if not (sitting := table.sitting):
                return {}
            if move in ("choose", "undo", "reveal", "why") and asked.of("moves", int) != sitting.moves:
                raise Declined("stale-move", 409)
            if move == "why":
                return sitting.why_not(asked.texts("targets"))
            moves = {"go-on": sitting.go_on, "undo": sitting.undo, "reveal": sitting.reveal, "save": table.save}
            if move == "choose":
                sitting.choose(asked.of("index", int))
            elif move in moves:
                moves[move]()
            return sitting.as_data()

    def measure(self, asked: Asked) -> None:
        wish = Wish(
            asked.of("games", int), asked.texts("seats"), asked.texts("variants"), asked["draft"], asked["sweep"]
        )
        self.lab.start(wish, asked.language)

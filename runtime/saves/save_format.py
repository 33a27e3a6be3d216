"""The stored form of a match. Every later version must open what this one writes."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, get_args

from jsonschema import Draft202012Validator

from ...dsl.characters import tidied
from ...dsl.project.edition import Edition
from ...dsl.project.files import LIBRARY, Kept, limit_of
from ...dsl.project.sources import RULES_VERSION
from ...dsl.refusal import Refusal
from ...dsl.sheet_migration import upgraded_texts
from ..match.machine import Machine
from ..match.match import Match
from ..match.trial_card import TrialCard
from .record import Kind, Step

FORMAT = 2
MAX_BYTES = 50_000_000
_MARK = "rulewright save"

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT}
_RESULT = {"winners": _TEXTS, "scores": {"type": "array", "items": {"type": "integer"}}}
_KEYS = {
    "kind": _TEXT,
    "format": {"enum": [1, FORMAT]},
    "rules_version": {"enum": list(range(1, RULES_VERSION + 1))},
    "game": _TEXT,
    "variants": _TEXTS,
    "settings": {"type": "object", "additionalProperties": _TEXT},
    "seats": {**_TEXTS, "minItems": 1, "maxItems": 8},
    "seed": {"type": "integer"},
    "start": {"type": ["object", "null"], "properties": {"card": _TEXT, "seat": {"enum": list(range(1, 9))}}},
    # These two are long, and the code below checks their items faster than a schema would.
    "files": {"type": "object", "required": ["game.yaml"]},
    "steps": {"type": "array"},
    "result": {"type": ["object", "null"], "properties": _RESULT, "required": list(_RESULT)},
}


class BadSave(Refusal):
    """Its message also needs the `path` of the file."""


@dataclass(frozen=True)
class Result:
    winners: tuple[str, ...]  # none, if it was stopped for showing no sign of ending
    scores: tuple[int, ...]


def result_of(machine: Machine) -> Result | None:
    match = Match(machine)
    return Result(tuple(f"p{seat + 1}" for seat in match.winners), match.scores) if machine.read("over") else None


@dataclass(frozen=True)
class Setup:
    """All that is settled before the first step."""

    game: str  # a shipped game's name, or the way from the save to the game's folder; play never needs it
    files: Mapping[str, str]
    variants: tuple[str, ...]
    settings: Mapping[str, str]
    seats: tuple[str, ...]
    seed: int
    start: TrialCard | None = None
    rules_version: int = RULES_VERSION

    @property
    def edition(self) -> Edition:
        return Edition(Kept(self.files, self.rules_version), self.variants, self.settings)


@dataclass(frozen=True)
class Save:
    setup: Setup
    steps: Sequence[Step]
    result: Result | None
    format: int = FORMAT

    def as_played_on_windows(self) -> Save | None:
        """Format 1 does not say in what order its rules applied, and on Windows that took no notice of capitals.

        The files are numbered into that order. None if it is the usual one.
        """
        names = [name for name in self.setup.files if name.endswith(".rules") and not name.startswith(LIBRARY)]
        there = sorted(names, key=lambda name: (PurePosixPath(name).parent, name.lower()))
        if self.format > 1 or there == sorted(names, key=PurePosixPath):
            return None
        paths = enumerate(map(PurePosixPath, there), 1)
        numbered = {str(path): str(path.with_name(f"{at:03}-{path.name}")) for at, path in paths}
        files = {numbered.get(name, name): text for name, text in self.setup.files.items()}
        return replace(self, setup=replace(self.setup, files=files), format=FORMAT)


def _json(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent)


class SaveWriter:
    """Writes one match again and again, a step to a line. What has not changed is not encoded anew."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._lines: dict[Step, bytes] = {}

    @cached_property
    def _head(self) -> bytes:
        setup = self.setup
        short = {"kind": _MARK, "format": FORMAT, "rules_version": setup.rules_version, "game": setup.game}
        short |= {
            "variants": setup.variants,
            "settings": dict(setup.settings),
            "seats": setup.seats,
            "seed": setup.seed,
        }
        short["start"] = setup.start and {"card": setup.start.card, "seat": setup.start.seat + 1}
        files = {name: text.removesuffix("\n").split("\n") for name, text in sorted(setup.files.items())}
        lines = [f" {_json(key)}: {_json(value)}," for key, value in short.items()]
        text = "\n".join(["{", *lines, _json({"files": files}, 1)[2:-2] + ",", ' "steps": [\n'])
        return text.encode(errors="replace")  # a folder's name need not be valid Unicode

    def _line(self, step: Step) -> bytes:
        if (line := self._lines.get(step)) is None:
            entry = {"round": step.round, "turn": step.turn, "step": step.kind}
            entry |= {"by": step.by, "in": step.home} if step.kind != "shuffle" else {}
            line = self._lines[step] = f"  {_json(entry | {'of': step.of, 'is': step.outcome})}".encode()
        return line

    def written(self, steps: Sequence[Step], result: Result | None) -> bytes:
        tail = f'\n ],\n "result": {_json(result and vars(result))}\n}}\n'
        return b"".join((self._head, b",\n".join(map(self._line, steps)), tail.encode()))


def read_save(data: bytes) -> Save:
    """Raises BadSave. Whether the steps fit the rules shows only when they are taken."""
    if len(data) > MAX_BYTES:
        raise BadSave("save-too-large", limit=MAX_BYTES // 10**6)
    try:
        raw = json.loads(data)
        _json(raw).encode()  # raises for a lone surrogate, which JSON can spell
    except (ValueError, RecursionError) as error:
        if _MARK.encode() not in data[:200]:
            raise BadSave("not-a-save") from None
        raise BadSave("save-cut-short", line=getattr(error, "lineno", 1)) from None
    if not isinstance(raw, dict) or raw.get("kind") != _MARK:
        raise BadSave("not-a-save")
    if type(raw.get("format")) is int and raw["format"] > FORMAT:
        raise BadSave("save-newer", found=raw["format"], known=FORMAT)
    if raw.get("start") is not None and not (isinstance(raw["start"], dict) and set(raw["start"]) == {"card", "seat"}):
        raise BadSave("save-arranged")
    raw.setdefault("rules_version", 1)
    for key in sorted(_KEYS.keys() ^ raw.keys()):
        raise BadSave("save-damaged", part=_json(key[:40]))
    for error in Draft202012Validator({"properties": _KEYS}).iter_errors(raw):
        raise BadSave("save-damaged", part=_json(error.path[0]))
    files = {name: _text(name, lines) for name, lines in raw["files"].items()}
    variants = tuple(raw["variants"])
    if raw["format"] == 1:
        files = upgraded_texts(files, variants)
    start = TrialCard(raw["start"]["card"], int(raw["start"]["seat"]) - 1) if raw["start"] else None
    seats, version = tuple(raw["seats"]), int(raw["rules_version"])
    setup = Setup(raw["game"], files, variants, raw["settings"], seats, int(raw["seed"]), start, version)
    result = raw["result"] and Result(tuple(raw["result"]["winners"]), tuple(raw["result"]["scores"]))
    return Save(setup, [_step(entry, number) for number, entry in enumerate(raw["steps"], 1)], result, raw["format"])


def _are_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _text(name: str, lines: Any) -> str:
    text = tidied("\n".join(lines) + "\n") if _are_texts(lines) and "\0" not in "".join(lines) else None
    if text is None or len(text) > limit_of(name) + 1:
        raise BadSave("save-damaged", part=_json("files"))
    return text


def _step(entry: Any, number: int) -> Step:
    match entry:
        case {"step": "shuffle", "round": int(round), "turn": int(turn), "of": str(of), "is": cards}:
            if _are_texts(cards):
                return Step("shuffle", round, turn, "", "", of, tuple(cards))
        case {"round": int(round), "turn": int(turn), "by": str(by), "in": str(home), "of": str(of), "is": str(name)}:
            if entry.get("step") in get_args(Kind):
                return Step(entry["step"], round, turn, by, home, of, name)
        case _:
            pass
    raise BadSave("save-bad-step", number=number)

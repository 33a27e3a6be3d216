"""Finds the pictures that a list names, in its folder and those below it."""

from __future__ import annotations

import re
from functools import cached_property
from itertools import islice

from ..picture_paths import NOT_SEARCHED, is_picture, path_parts
from ..project.draft_paths import comparable
from ..project.files import Directory

MAX_DEPTH = 3
MAX_FOLDERS = 200  # that are looked in, the nearest first: a list may lie in a folder that holds all its owner has

_ELSEWHERE = re.compile(r"[a-z]:|[/\\¥~]|\.\.|file:")


def is_address(typed: str) -> bool:
    return typed.lower().startswith(("http://", "https://"))


def path_key(typed: str) -> str:
    return "/".join(path_parts(typed))


class PictureFiles:
    def __init__(self, folder: Directory) -> None:
        self.folder = folder

    def find(self, typed: str) -> str:
        """A path from the list's folder, or nothing.

        The suffix may be left out. A name with no folder, or a path on another computer, stands for the one file of
        that name, if there is just one.
        """
        typed = typed.strip('"')  # as Windows copies a path
        is_elsewhere = bool(_ELSEWHERE.match(comparable(typed)))
        if is_picture(typed) and not is_elsewhere and self.folder.holds(typed):
            return typed
        key = path_key(typed)
        name = key.rpartition("/")[2]
        alike = self._by_name.get(name, [])
        exact = [path for path in alike if key in (path_key(path), path_key(path).rpartition(".")[0])]
        found = exact or (alike if is_elsewhere or key == name else [])
        return found[0] if len(found) == 1 else ""

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        """With its suffix and without."""
        found: dict[str, list[str]] = {}
        folders = [""]
        for folder in islice(folders, MAX_FOLDERS):  # which grows as more are found
            names = self.folder.names(folder)
            if folder and "game.yaml" in names:
                continue  # a game has copies of its own
            for name in names:
                path = folder + name
                if is_picture(name):
                    for key in (comparable(name), comparable(name).rpartition(".")[0]):
                        found.setdefault(key, []).append(path)
                elif name.endswith("/") and path not in NOT_SEARCHED and path.count("/") <= MAX_DEPTH:
                    folders.append(path)
        return found

"""Finds the icons, images and templates that a game names."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from hashlib import sha256

from ...compiler.model.looks import Asset, Looks
from ...dsl.diagnostic import Diagnostic, Fault, Report, closest
from ...dsl.picture_paths import NOT_SEARCHED, SLASH, path_parts
from ...dsl.project.draft_paths import comparable
from ...dsl.project.files import Directory, Files
from ...dsl.source import SourceFile
from ..icons import english_names, icon_called, icon_svg, japanese_names

ICON = "icon-"  # starts the name of an icon's file, which the templates colour
CUT_OUT = "cut-out-"  # starts the name of an image with a transparent background, which is never cropped
MAX_IMAGE_BYTES = 50_000_000
MAX_PIXELS = 60_000_000

_READERS = 4  # threads at most, since each may hold a few hundred megabytes of pixels
_DEPTH = 4  # how many folders deep a misplaced file is looked for
_OUTSIDE = re.compile(r"[a-z]:|[/\\¥~]|\.\.")


class PictureFinder:
    """Loads pictures into `files`, under names that change with their contents. A missing one's name is ""."""

    def __init__(self, files: Files | None = None, report: Report | None = None) -> None:
        """With no folder it finds nothing, which suits callers that want only a game's words."""
        self.folder, self.report = files if isinstance(files, Directory) else None, report or Report()
        self.files: dict[str, bytes] = {}
        self._found: dict[str, str] = {}
        self._images: dict[str, Future[tuple[str, bytes]]] = {}  # by path
        self._listings: dict[str, dict[tuple[str, bool], list[str]]] = {}

    def check(self, looks: Looks) -> None:
        """Reports missing files and unknown icons, without spending time on decoding images."""
        for asset in _pictures(looks):
            self._or_warning(self._located, asset)
        for template in (deck.template for deck in looks.decks.values() if deck.template):
            self.template(template)

    def read_ahead(self, looks: Looks) -> None:
        """Decodes the images on several threads. A fault in one is reported only when that picture is asked for."""
        paths = {self._path(one.name): one for one in _pictures(looks) if self.folder and _is_file(one)}
        with ThreadPoolExecutor(min(_READERS, os.cpu_count() or 1)) as pool:
            for path in (path for path in paths if path and path not in self._images):
                self._images[path] = pool.submit(self._image, paths[path], path)

    def picture(self, asset: Asset | None) -> str:
        if asset is None or self.folder is None:
            return ""
        if not self._found.get(asset.name):
            self._found[asset.name] = self._or_warning(self._loaded, asset)
        return self._found[asset.name]

    def icon(self, name: str) -> str:
        """Adds a bundled icon, given its English name."""
        if self.folder is None:
            return ""
        self.files[file := f"{ICON}{name}.svg"] = icon_svg(name)
        return file

    def template(self, asset: Asset | None) -> SourceFile | None:
        if asset and self.folder:
            with self.report.catching():
                if not (path := self._path(asset.name)):
                    raise Fault("missing-template", asset.span, self._nearest(asset.name), name=asset.name)
                return self.folder.read(path)
        return None

    def _or_warning(self, find: Callable[[Asset], str], asset: Asset) -> str:
        """Turns a fault into a warning, since a kit with a picture missing is still worth printing."""
        try:
            return find(asset)
        except Fault as fault:
            self.report.add(Diagnostic("warning", fault.code, fault.span, fault.facts, fault.suggestion))
            return ""

    def _located(self, asset: Asset) -> str:
        """The English name of a bundled icon, or the path of a file. Only a file's name has a dot or a slash."""
        if _is_file(asset):
            if path := self._path(asset.name):
                return path
            if _OUTSIDE.match(comparable(asset.name)):
                raise Fault("image-outside", asset.span, self._namesake(asset.name), name=asset.name)
            raise Fault("missing-image", asset.span, self._nearest(asset.name), name=asset.name)
        if icon := icon_called(asset.name):
            return icon
        near = self._namesake(asset.name) or _nearest_icon(asset.name)
        raise Fault("unknown-icon", asset.span, near, name=asset.name)

    def _loaded(self, asset: Asset) -> str:
        found = self._located(asset)
        if not _is_file(asset):
            return self.icon(found)
        ahead = self._images.get(found)
        # One that failed is read again, so that its fault has the place of each card that names it.
        name, data = ahead.result() if ahead and not ahead.exception() else self._image(asset, found)
        self.files[name] = data
        return name

    def _image(self, asset: Asset, path: str) -> tuple[str, bytes]:
        """The name under which an image goes into `files`, and its content."""
        from .images import TooLarge, printable

        assert self.folder
        is_svg = path.lower().endswith(".svg")
        try:
            data, suffix, is_cut_out = printable(self.folder.data(path, MAX_IMAGE_BYTES), is_svg, MAX_PIXELS)
        except ValueError:
            raise Fault("bad-svg" if is_svg else "bad-image", asset.span, name=asset.name) from None
        except (TooLarge, Fault) as error:
            if isinstance(error, Fault) and error.code != "file-too-large":
                raise
            limits = {"megabytes": MAX_IMAGE_BYTES // 10**6, "megapixels": MAX_PIXELS // 10**6}
            raise Fault("image-too-large", asset.span, "", name=asset.name, **limits) from None
        return f"{CUT_OUT if is_cut_out else 'art-'}{sha256(data).hexdigest()[:16]}.{suffix}", data

    def _path(self, typed: str) -> str:
        """The path as it is spelt on disk, or "". Case is ignored, so that what opens on Windows opens everywhere."""
        path, parts = "", path_parts(typed)
        for at, part in enumerate(parts, 1):
            if not (fitting := self._listing(path).get((part, at < len(parts)))):
                return ""
            path += min(fitting, key=lambda name: name.removesuffix("/") not in typed)
        return path

    def _listing(self, folder: str) -> dict[tuple[str, bool], list[str]]:
        """The names in a folder, by their comparable form and by whether they are folders."""
        assert self.folder
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            for name in self.folder.names(folder):
                listing.setdefault((comparable(name.removesuffix("/")), name.endswith("/")), []).append(name)
        return self._listings[folder]

    def _namesake(self, typed: str) -> str:
        """A file of the same name in any folder and with any suffix, since Windows and macOS hide suffixes."""
        paths = self._by_stem.get(_stem(typed), [""])
        return closest(typed, paths) or paths[0]

    def _nearest(self, typed: str) -> str:
        # Whole paths would all look alike, by their folder and their suffix.
        return self._namesake(typed) or self._namesake(closest(_stem(typed), self._by_stem))

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in _walked(self.folder, "") if self.folder else ():
            if not path.endswith((".yaml", ".rules", ".csv", ".tsv", ".xlsx", ".md")):
                found.setdefault(_stem(path), []).append(path)
        return found


def _walked(files: Files, folder: str) -> Iterator[str]:
    for path in (folder + name for name in files.names(folder)):
        if not path.endswith("/"):
            yield path
        elif path not in NOT_SEARCHED and path.count("/") <= _DEPTH:
            yield from _walked(files, path)


def _stem(path: str) -> str:
    return SLASH.split(comparable(path))[-1].partition(".")[0]


def _is_file(asset: Asset) -> bool:
    return "." in (name := comparable(asset.name)) or bool(SLASH.search(name))


def _nearest_icon(name: str) -> str:
    from ..icons.page import matching

    if name.isascii():
        return closest(name, sorted(english_names()))
    found = next((icon.japanese[0] for icon in matching(name) if icon.japanese), "")
    # Among so many names, some word of two characters always shares one with it.
    return found or closest(name, [one for one in japanese_names() if len(name) > 2 or one in name])


def _pictures(looks: Looks) -> Iterator[Asset]:
    backs = (deck.back for deck in looks.decks.values())
    return filter(None, (looks.cover, *looks.icons.values(), *looks.art.values(), *looks.backs.values(), *backs))

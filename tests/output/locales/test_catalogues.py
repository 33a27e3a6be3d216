"""The catalogues agree with each other and with the code, and an edit to one is seen at once."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import PoFileError, read_po
from rulewright.app.language import LANGUAGES
from rulewright.output.locales import catalogue as catalogues
from rulewright.output.locales.catalogue import LOCALES, catalogue, load
from rulewright.output.locales.labels import label, labels_under
from support.paths import ROOT

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'


def facts_by_id(language: str) -> dict[tuple[str, str], set[str]]:
    found = {}
    for path in (LOCALES / language).glob("*.po"):
        with path.open("rb") as file:
            ids = [one.id[0] if one.pluralizable else one.id for one in read_po(file, abort_invalid=True) if one.id]
        for id in ids:
            parts = (part for form in catalogue(language).forms[id] for part in Formatter().parse(form))
            found[path.name, id] = {name for _, name, _, _ in parts if name is not None}
    return found


def test_every_language_has_the_same_messages_in_the_same_files_with_the_same_facts():
    assert {path.parent.name for path in LOCALES.glob("*/*.po")} == set(LANGUAGES)
    english = facts_by_id("en")
    assert len(english) > 1000 and all(name.isidentifier() for names in english.values() for name in names)
    for language in set(LANGUAGES) - {"en"}:
        assert facts_by_id(language) == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_id_stands_twice_and_no_message_is_left_empty(language):
    texts = (path.read_text(encoding="utf-8") for path in (LOCALES / language).glob("*.po"))
    ids = Counter(id for text in texts for id in re.findall(r'(?m)^msgid "(.+)"', text))
    assert ids == dict.fromkeys(catalogue(language).forms, 1)
    assert {id for id, forms in catalogue(language).forms.items() if not all(forms)} <= {"diff-card-comma"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_workbench_is_given_only_plain_names_to_fill_in(language):
    asked = set(re.findall(r'\bt\("([\w-]+)"', source(".js")))
    templates = labels_under(language, "bench-")
    assert [key for key in asked if re.search("[{}]", re.sub(r"\{\w+\}", "", templates[key]))] == []


# The catalogues against the source


@cache
def source(*suffixes: str, rooms: tuple[str, ...] = ("app", "output")) -> str:
    paths = (path for room in rooms for path in (ROOT / room).rglob("*"))
    own = (path for path in paths if path.suffix in suffixes and "vendor" not in path.parts)
    return "\n".join(path.read_text(encoding="utf-8") for path in own)


@cache
def prefixes() -> set[str]:
    """What the code puts before a name to make an id, as in f"lab-{key}" and `labels_under(language, "print-")`."""
    return set(re.findall(r"""(?:["`]|\bwords\.)([a-z][\w-]*[-_])(?:\$?\{|<<|")""", source(".py", ".js", ".j2")))


def test_every_id_that_the_code_spells_out_has_a_message():
    whole = re.findall(r'(?:\blabel\((?:[\w.]+, )?|\brefuse\([\w.]+, |\bhelp=)"([\w-]+)"', source(".py"))
    partial = re.findall(r'(?<!words\.)\bsay\("([\w-]+)"', source(".py"))  # `words.say` is the game's own prose
    ids = catalogue("en").forms
    assert len(whole) > 100 and len(partial) > 100
    assert {key for key in (*whole, *partial) if not any(prefix + key in ids for prefix in ("", *prefixes()))} == set()


def test_every_message_is_asked_for():
    """Its id is in the source, either whole or in the parts that the code joins."""
    text = source(".py", ".js", ".j2", ".json", rooms=("app", "output", "runtime", "compiler", "dsl"))
    names = set(re.findall(r"""(?:["'`]|\bwords\.)([\w-]+)""", text))
    names |= set(re.findall(r"(?m)^    (\w+)(?::| =) ", text))  # fields and the members of enumerations
    suffixes = set(re.findall(r'\}([-.][a-z-]+)["`]', text))

    def is_asked_for(id: str) -> bool:
        rests = [id.removeprefix(prefix) for prefix in prefixes()] + [id.removesuffix(suffix) for suffix in suffixes]
        return id in names or any(is_asked_for(rest) for rest in rests if rest != id)

    assert [id for id in catalogue("en").forms if not id.startswith("errno-") and not is_asked_for(id)] == []


# Filling in


def test_a_fact_is_shown_as_it_is():
    typed = " {name} %s\n" + "長" * 5000
    assert label("en", "usage-did-you-mean", name=typed) == f'Did you mean "{typed}"?'
    assert label("en", "usage-did-you-mean", name=12345) == 'Did you mean "12345"?'


def test_the_count_chooses_the_plural_form():
    assert [label("en", "scene-set-up", count=count).partition(" for ")[2] for count in (1, 2)] == [
        "one player",
        "2 players",
    ]
    assert label("ja", "scene-set-up", count=1).startswith("1人で")


# The parsed form that is kept between runs


@pytest.fixture
def greeting(tmp_path):
    """Writes a catalogue of one message, and gives that message as it is then loaded."""

    def written(text, kept=tmp_path / "kept.json"):
        (tmp_path / "one.po").write_text(f'{HEADER}msgid "hello"\nmsgstr "{text}"\n', encoding="utf-8")
        return load(tmp_path, kept).forms["hello"][0]

    return written


def test_a_catalogue_is_parsed_again_only_when_it_has_changed(greeting, monkeypatch):
    assert [greeting("やあ"), greeting("よう")] == ["やあ", "よう"]
    monkeypatch.setattr(catalogues, "_parse", None)
    assert greeting("よう") == "よう"


@pytest.mark.parametrize("damaged", [b"", b'{"', b"\xff\x00", b"[]", b"{}", b"null"])
def test_a_damaged_kept_file_is_passed_over(greeting, tmp_path, damaged):
    (tmp_path / "kept.json").write_bytes(damaged)
    assert greeting("hi") == "hi"


def test_messages_are_read_where_nothing_can_be_kept(greeting, tmp_path):
    assert greeting("hi", tmp_path / "one.po" / "kept.json") == "hi"


def test_a_slip_in_a_catalogue_is_not_passed_over(greeting):
    with pytest.raises(PoFileError):
        greeting('hi"\nmsgtsr "there')

"""The tables of readings are source: nothing in them is lost to a repeated key, misspelt or unused."""

import re
from collections import Counter

import pytest
import yaml
from rulewright.compiler.reading import game_words
from rulewright.compiler.reading.exact.english import words as english_words
from rulewright.compiler.reading.exact.japanese import words as japanese_words
from rulewright.compiler.reading.joins import JOINS
from rulewright.compiler.reading.languages import LANGUAGES
from rulewright.dsl.word_lists import doubtful_readings, readings_files, readings_table
from support.generators import tables

FROM_PYTHON = {
    "effect",
    "figure",
    "line",
    "open",
    "item",
    "close",
    "kind",
    "tag_noun",
    "flag",
    "store",
    "game_end",
    "somewhere",
}
FROM_PYTHON |= {
    "amount",
    "number",
    "object",
    "thing",
    "any_token",
    "making",
    "idle",
    "respelt",
    "bracket",
    "no_aside",
    "as_noun",
    "quote",
    "play_area",
    "someone_elses",
}


def mappings(node):
    if isinstance(node, yaml.MappingNode):
        yield [key.value for key, _ in node.value]
        yield from (found for _, value in node.value for found in mappings(value))


def patterns(part):
    if isinstance(part, str):
        return [part]
    return [one for inner in (part.values() if isinstance(part, dict) else part) for one in patterns(inner)]


def left_open(pattern, language):
    """The slots of the phrases that it quotes and does not fill, which take the category of their own name."""
    phrase = tables.table().game.row_reader.reader(language).language.phrase
    for key, given in re.findall(r"<([\w./]+)([^<>]*)>", pattern):
        yield from set(re.findall(r"\{(\w+)\}", phrase(key))) - set(re.findall(r" (\w+)=", given))


def test_every_join_is_used():
    tables = "".join(one.read_text("utf-8") for language in LANGUAGES for one in readings_files(language))
    assert set(JOINS) - set(re.findall(r"@(\w+)", tables)) == set()


def test_each_doubt_has_a_reading_and_words_in_some_language():
    for parts in doubtful_readings().values():
        assert {"read"} < set(parts) - {"unless", "rivals"} <= {"read", *LANGUAGES}
        assert all(map(re.compile, parts.values()))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_repeated(language):
    files = [yaml.compose(one.read_text("utf-8"), yaml.CBaseLoader) for one in readings_files(language)]
    parts = [(name.value, part) for file in files for name, part in file.value if name.value in ("phrases", "printed")]
    categories = [(name, key.value) for name, part in parts for key, _ in part.value]
    for keys in (categories, *(one for file in files for one in mappings(file))):
        assert [key for key, count in Counter(keys).items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_category_that_is_used_is_there_and_every_one_that_is_there_is_used(language):
    table = readings_table(language)
    slot = re.compile(r"\{\*?(?:\w+:)?(\w+)")
    known = FROM_PYTHON | set(re.findall(r"`(\w+)`", game_words.__doc__))
    known |= set(re.findall(r"`(\w+)`", japanese_words.__doc__ + english_words.__doc__))
    parts = [table["phrases"], table["printed"]]
    defined = {category for part in parts for category in part}
    used = {one for pattern in patterns(parts) for one in slot.findall(pattern)}
    assert used - known - defined == set()
    used |= {one for pattern in patterns(parts) for one in left_open(pattern, language)}
    used |= {one for pattern in patterns(table["actions"]) for one in slot.findall(pattern)}
    assert defined - known - used == set()

"""Files as people really save them, places inside YAML strings, and the stated limits."""

from __future__ import annotations

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from rulewright.compiler.lower.game import lower
from rulewright.dsl.characters import decoded
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.project.files import MAX_FILE_BYTES
from rulewright.dsl.source import SourceFile
from rulewright.dsl.syntax import tree as syntax
from rulewright.dsl.syntax.parser import make_parser, parse_file
from rulewright.dsl.yaml.tree import read_yaml
from support.checked_games import read_and_check
from support.paths import DATA


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(DATA / "faults" / "game", tmp_path / "ゲーム")


def faults(folder: Path, files: dict[str, str | bytes]):
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    report = Report()
    read_and_check(folder, report)
    return report.diagnostics


def places(found):
    return [(one.code, one.span.line, one.span.column, one.span.text) for one in found]


def test_the_grammar_has_no_conflict():
    assert make_parser(strict=True).parse("action rest: draw 1\n").data == "start"


def test_a_number_before_a_comma_starts_no_series():
    report = Report()
    parse_file(SourceFile("a.rules", "discard some card where cost of card > 3, one at a time\n"), report)
    assert not report.failed


@pytest.mark.parametrize("name", ["youth", "iffy", "format", "android", "mayor", "setup", "notary", "island"])
def test_a_name_that_starts_with_a_keyword_is_one_word(name):
    report = Report()
    (hook,) = parse_file(SourceFile("a.rules", f"after {name}: {name}\n"), report)
    assert isinstance(hook, syntax.Hook)
    assert [term.text for line in (hook, *hook.body) for term in line.expr.terms] == [name, name]


@pytest.mark.parametrize(
    "effect",
    [
        "add fod to your points",
        "add 1\n    + fod to your points",
        "'after you 収穫: gain 1 fod'",
        "'after you 収穫:\n    gain 1 fod'",
        "'# it''s 雨\n\n    instant: gain 1 fod'",
        '"after you 収穫: gain 1 fod"',
        '"after you \\u53ce\\u7a6b: gain\\x201 fod"',
        '"# \\"雨\\" \\\\ 🌧\\ninstant:\\n\\tgain 1 fod"',
        '"after you 収穫: \\\n    gain 1 fod"',
        "|\n    after you 収穫:\n        gain 1 fod",
        "|- # after you gain 1 food\n    after you 収穫: gain 1 fod",
        "|+\n\n    # 雨\n    after you 収穫: gain 1 fod\n",
        "|2\n    after you 収穫: gain 1 fod",
        ">\n    after you 収穫:\n    gain 1 fod",
        "&after |\n    after you 収穫: gain 1 fod",
        "!!str 'after you 収穫: gain 1 fod'",
        "|\n    after\u3000you\u3000収穫：gain\u3000１\u3000fod",
    ],
)
def test_a_place_inside_each_style_of_string(game, effect):
    cards = f"# 🌾 豊作のカード\n- id: rain\n  name: 恵みの雨\n  effect: {effect}\n"
    before = cards[: cards.rindex("fod")].split("\n")
    found = faults(game, {"cards.yaml": cards, "rules/more.rules": "action 収穫: draw 1"})
    assert places(found) == [("unknown-name", len(before), len(before[-1]) + 1, "fod")]


def test_a_place_inside_a_row_on_one_line(game):
    found = faults(game, {"cards.yaml": '- {id: rain, name: 恵みの雨, effect: "instant: gain 1 fod"}'})
    assert places(found) == [("unknown-name", 1, 51, "fod")]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
def test_any_encoding_and_line_ending_with_no_final_one(game, encoding, ending):
    files = {
        "cards.yaml": "- id: rain\n  name: 雨\n  effect: |\n    after you 収穫: gain 1 fod",
        "rules/more.rules": "# 秋の行動\naction 収穫:\n    gain 1 fod",
    }
    found = faults(game, {name: text.replace("\n", ending).encode(encoding) for name, text in files.items()})
    assert places(found) == [("unknown-name", 4, 26, "fod"), ("unknown-name", 3, 12, "fod")]
    assert found[0].subject.names == (("ja", "雨"), ("en", "雨"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name: 雷雨\n", "cp932"),
        ("name: 髙橋①～\n", "cp932"),
        ("name\n×\n", "utf-8"),
        ("- {id: a, name: {ja: ダイヤのJ, en: Jack of Diamonds}}\n", "cp932"),
    ],
)
def test_a_few_characters_are_enough_to_tell_the_encoding(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_a_separate_voicing_mark_joins_its_kana_and_kanji_stay_as_typed():
    assert decoded("カート\u3099 \ufa19".encode()) == "カード \ufa19\n"


@pytest.mark.parametrize(
    "rules",
    [
        "action rest:\n\tif your food > 1:\n\t\tgain 1 food\n",
        "action rest：\n\u3000if your food ＞ １：\n\u3000\u3000ｇａｉｎ\u3000（２ × ３）\u3000food ＃ メモ\n",
        "action rest:\n    gain\u00a01 food   \n\n  \n# note\n    gain 1 vp",
    ],
)
def test_rules_may_have_tabs_and_full_width_characters(game, rules):
    assert faults(game, {"rules/more.rules": rules}) == ()


@pytest.mark.parametrize(
    "text",
    [
        "story: |\n  注意：雨\n  \u3000時刻: 3:00: #abcdef\n",
        "story:\n  注意：雨\n",
        'a: {b: "x, c：#abcdef"}\n',
        "a: 1 # b: c\n",
    ],
)
def test_free_text_is_not_taken_for_a_slip(text):
    report = Report()
    assert read_yaml(SourceFile("a.yaml", text), report)
    assert report.diagnostics == ()


JAPANESE_GAME = """\
format: １
players: {min: ２, max: ４}
languages: [ja]
turn: 手番
score: [{highest: ＶＰ}]
settings: {目標: １０}
resources: {ＶＰ: {}, 食料: {}}
tags: {季節: {春: {}, 秋: {}}}
pieces: {村人: {each: ３}}
moments: [即時]
zones:
  山札: {seen: nobody, role: draw}
  手札: {per: player, seen: owner, role: hand, live: はい}
decks:
  出来事: {table: 出来事, starts: 山札, fields: {時期: 季節}}
"""


def test_everything_may_have_a_japanese_name(game):
    files = {
        "game.yaml": JAPANESE_GAME,
        "出来事.yaml": "- id: 祭り１\n  name: 祭り１\n  時期: 秋\n  effect: |\n    即時：gain １ 食料 per your 村人\n",
        "rules/turn.rules": "action 手番:\n  use 即時 of 祭り１ in your 手札\n"
        "  gain 1 ＶＰ per 祭り１ in your 手札\n  if your VP >= 目標: end_game\n",
    }
    assert faults(game, files) == ()
    _, model = read_and_check(game, Report())
    assert model.nouns.designs[0].names == {"ja": "祭り１"}
    assert "play" in lower(model).procedures
    (found,) = faults(game, {"rules/more.rules": "action 休む: gain 1 食糧"})
    assert found.suggestion == "食料"


def chain(links: int, body: str) -> str:
    return "".join(f"value v{at}: {body.format(f'v{at + 1}')}\n" for at in range(links)) + f"value v{links}: 1\n"


LAUGHS = "- &a0 [x, x]\n" + "".join(f"- &a{at + 1} [*a{at}, *a{at}]\n" for at in range(60))


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("cards.yaml", "#" * (MAX_FILE_BYTES + 1), "file-too-large"),
        ("cards.yaml", b"PK\x03\x04\x14\x00\x00\x00" + bytes(range(256)), "not-text"),
        ("cards.yaml", "- id: rain\x07\n" + "# and more\n" * 20, "control-character"),
        ("cards.yaml", LAUGHS, "yaml-too-large"),
        ("cards.yaml", "&a [*a]", "yaml-alias"),
        ("cards.yaml", "[" * 500 + "]" * 500, "too-deep"),
        ("cards.yaml", "- {id: rain, copies: " + "9" * 5000 + "}", "not-whole"),
        ("game.yaml", "- a list", "wrong-form"),
        ("game.yaml", "", "missing-key"),
        ("rules/more.rules", "value size: " + "(" * 100_000, "too-deep"),
        ("rules/more.rules", "value size: " + "not " * 100_000, "line-too-long"),
        ("rules/more.rules", "value size: " + "9" * 5000, "out-of-range"),
        ("rules/more.rules", "action rest:\n" + "".join(" " * at + "try:\n" for at in range(1, 500)), "too-deep"),
        ("rules/more.rules", "value size:\n if luck > 1: 1\n" + " else if luck > 1: 1\n" * 1000, "too-many-cases"),
        ("rules/more.rules", "value size: " + "area of " * 38 + "luck", "wrong-type"),
        ("rules/more.rules", chain(100, "{}"), "too-many-definitions"),
        (
            "rules/more.rules",
            chain(15, "\n if yes: 1\n" + " else if yes: 1\n" * 100 + " else: " + "- " * 70 + "{}"),
            "too-complex",
        ),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_passes_a_limit_is_refused(game, name, content, code):
    assert {found.code for found in faults(game, {name: content})} == {code}


def test_a_folder_in_place_of_a_file(game):
    (game / "rules" / "more.rules").mkdir()
    assert [found.code for found in faults(game, {})] == ["unreadable-file"]


def test_a_link_out_of_the_folder_is_not_followed(game, tmp_path):
    (tmp_path / "other.rules").write_text("action rest: draw 1\n", encoding="utf-8")
    try:
        (game / "rules" / "more.rules").symlink_to(tmp_path / "other.rules")
    except OSError:
        pytest.skip("this system does not allow links")
    assert [found.code for found in faults(game, {})] == ["outside-folder"]


def test_syntax_is_checked_even_when_game_yaml_is_unreadable(game):
    found = faults(game, {"game.yaml": "players: {", "rules/more.rules": "action rest\n"})
    assert [(one.span.file.name, one.code) for one in found] == [
        ("game.yaml", "yaml-unclosed"),
        ("rules/more.rules", "missing-colon"),
    ]


def test_several_threads_may_parse_at_once():
    file, report = SourceFile("a.rules", "action rest:\n    if luck > 1:\n        gain (1 + 2) food\n" * 150), Report()
    with ThreadPoolExecutor(4) as pool:
        assert [len(lines) for lines in pool.map(lambda _: parse_file(file, report), range(8))] == [150] * 8
    assert report.diagnostics == ()

"""Changing one entry of a file, and keeping the rest."""

import random
from copy import deepcopy

import pytest
from rulewright.dsl.characters import decoded, tidied
from rulewright.dsl.editing.encoding import encoded
from rulewright.dsl.editing.rules_editor import definitions, with_replaced
from rulewright.dsl.editing.yaml_editor import rewritten
from rulewright.dsl.editing.yaml_positions import YamlPositions, canonical
from rulewright.dsl.project.files import CONTENT

ODD = """\
# The top.
---
players:   {min: 2,  max: 4}   # two at least
base: &base
    seen: everyone  # open
    per: player

# About the zones.
zones:
    hand: *base
    # About the stall.
    stall:
        <<: *base
        live: yes
        # Under it.
use:
- reshuffle   # always
- 'draft'
rows:
  - id: one  # the first
    effect: |  # on the bar
      gain 1 vp  # inside
    tags: [a,
      b,  # the second
      c]

  # A heading.

  -
    id: two
    empty:
  - {id: three, name: "三 # no comment"}
  - - nested
    - list
story: >
  Folded
  text.
long: plain text that
  runs on
# The end.
"""


def former(name):
    return f"Was {name}:"


def changed(text, change, donors=()):
    data = deepcopy(YamlPositions(text).root.data)
    change(data)
    return rewritten(text, data, former, donors)


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda data: None, "", ""),
        (lambda data: data["players"].update(max="5"), "max: 4", "max: 5"),
        (lambda data: data["players"].update(best="3"), "max: 4", "max: 4, best: 3"),
        (lambda data: data["players"].pop("min"), "min: 2,  ", ""),
        (lambda data: data["use"].append("a: b"), "- 'draft'\n", "- 'draft'\n- \"a: b\"\n"),
        (lambda data: data["use"].pop(0), "- reshuffle   # always\n", "# Was reshuffle:\n# always\n\n"),
        (lambda data: data["zones"]["stall"].update(live="no"), "live: yes", "live: no"),
        (lambda data: data["rows"][1].update(empty="0"), "empty:", "empty: 0"),
        (lambda data: data["rows"][1].update(text="一\n二\n"), "empty:\n", "empty:\n    text: |\n      一\n      二\n"),
        (lambda data: data["rows"][0]["tags"].append("d"), "c]", "c, d]"),
        (lambda data: data.pop("long"), "long: plain text that\n  runs on\n", ""),
    ],
)
def test_only_what_changes_is_written(change, old, new):
    assert changed(ODD, change) == ODD.replace(old, new)


def test_a_value_comes_as_its_donor_wrote_it_with_its_comments():
    text = "settings:\n  goal: 60\n  hand: 6  # mine\n"
    donor = "settings:\n    goal: 50  # shorter\n    # Why.\n    note: |\n        a\n    hand: 5  # theirs\n"
    result = changed(text, lambda data: data["settings"].update(goal="50", hand="5", note="a\n"), [donor])
    assert result == "settings:\n  goal: 50  # shorter\n  # theirs\n  hand: 5  # mine\n  # Why.\n  note: |\n      a\n"


def test_an_alias_keeps_its_meaning_when_its_anchor_changes():
    text = "a: &n 1\nb: *n\n"
    assert changed(text, lambda data: data.update(a="2")) == "a: 2\nb: 1\n"
    assert changed(text, lambda data: data.pop("a")) == "b: 1\n"


def unshared(data):
    if isinstance(data, dict):
        return {key: unshared(child) for key, child in data.items()}
    return [unshared(item) for item in data] if isinstance(data, list) else data


def mutate(data, rng):
    while True:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data))) if data else None
        if key is None or not isinstance(data[key], dict | list) or rng.random() < 0.3:
            break
        data = data[key]
    scalars = ["1", "", "-", "a: b", "#c", "草案　8", "一\n  二\n", " x\ny", "[", "'", "*a", "\x1b", "a\u2028b", "\\"]
    value = rng.choice([*scalars, ["x", "y"], {"k": "v\nw\n", "l": ["1"]}, [{"id": "z"}], {}])
    if key is not None and rng.random() < 0.35:
        del data[key]
    elif key is not None and rng.random() < 0.6:
        data[key] = value
    elif isinstance(data, dict):
        data[f"new{rng.randrange(3)}"] = value
    else:
        data.insert(rng.randrange(len(data) + 1), value)


@pytest.mark.parametrize(
    "text", [ODD, (CONTENT / "new/starter/cards.yaml").read_text(encoding="utf-8")], ids=["odd", "cards"]
)
def test_any_change_reads_back_as_wanted_and_loses_no_comment(text, rounds=40):
    for seed in range(rounds):
        rng, wanted = random.Random(seed), unshared(YamlPositions(text).root.data)
        for _ in range(rng.randint(1, 4)):
            mutate(wanted, rng)
        donor = rewritten(text, wanted, former)
        for result in (donor, rewritten(text, wanted, former, [donor])):
            assert canonical(YamlPositions(result).root.data) == canonical(wanted), seed
            assert [one for one in YamlPositions(text).comments().values() if one not in result] == [], seed


RULES = """\
# A heading.

# About one.
action one:
    if yes: gain 1 vp
# In the margin.
    else: gain (1 +
) vp

＃ 全角
ｖａｌｕｅ　二: 2

rule three:
    after you one: gain 1 vp
    # Last.
# The end.
"""


def test_a_definition_has_the_comments_above_and_inside_it():
    one, two, three = definitions(RULES)
    assert (one.before, one.text.count("\n")) == ("# A heading.\n\n", 6)
    assert one.text.startswith("# About one.\naction one:\n")
    assert (two.name, two.text) == ("二", "＃ 全角\nｖａｌｕｅ　二: 2\n")
    assert three.text.endswith("# Last.\n")
    assert with_replaced(RULES, {"二": ""}) == RULES.replace(two.text + "\n", "")
    assert with_replaced(RULES, {"二": "value 二: 3\n"}) == RULES.replace(two.text, "value 二: 3\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp932"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_keeps_its_encoding_and_line_ends(encoding, end):
    def saved(word):
        mark = "\ufeff" * (encoding == "utf-16-be")
        return end.join([mark + "title: 市場のいちにち", f"coin: {word}", "deck: やまふだ"]).encode(encoding)

    assert encoded(decoded(saved("おかね")), saved("コイン")) == saved("おかね")


def test_lines_that_are_not_changed_keep_even_their_oddities():
    ibm_kanji = b"\xfa\x5c"  # which Python would write back as ED 40
    before = "a: あ".encode("cp932") + ibm_kanji + b"\nb: 1\r\nc: 2\r\nd: 3"
    assert encoded(decoded(before).replace("1", "9") + "e: 4\n", before) == before.replace(b"1", b"9") + b"\r\ne: 4\r\n"
    decomposed = "a: か\u3099\nb: 1\n".encode()
    assert encoded("a: が\nb: 2\n", decomposed) == decomposed.replace(b"1", b"2")


def test_a_changed_line_keeps_its_own_end_and_the_rest_of_its_bytes():
    before = "a: 1\r\nb: 2\r\n".encode("cp932") + "c: [1, 高台の砦".encode("cp932") + b"\xfa\x5c, 2]\nd: 4"
    after = before.replace(b"[1", b"[7").replace(b"2]", b"8]").replace(b"d: 4", b"d: 5")
    assert encoded(decoded(after), before) == after


@pytest.mark.parametrize("is_sheet", [False, True])
def test_any_edit_of_a_text_reads_back_as_typed_and_as_the_same_encoding(is_sheet):
    pieces = ["\n", "\r\n", "\r", "か\u3099", "あ\u3099", '"', ",", "ab", "🎲"]
    for seed in range(300):
        rng = random.Random(seed)
        old, new = ("".join(rng.choices(pieces, k=rng.randrange(9))) for _ in range(2))
        cut, codec = rng.randint(0, len(old)), rng.choice(["utf-8-sig", "utf-16"])
        before, text = old.encode(codec), tidied(old[:cut] + new + old[rng.randint(cut, len(old)) :])
        assert tidied(encoded(text, before, is_sheet=is_sheet).decode(codec)) == text, seed
        assert encoded(tidied(old), before, is_sheet=is_sheet) == before, seed


def test_text_that_an_encoding_lacks_makes_the_file_utf_8():
    assert encoded("a: あ\nb: ♠\n", "a: あ\r\n".encode("cp932")) == "a: あ\r\nb: ♠\r\n".encode()

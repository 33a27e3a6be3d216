"""The tree of phrases keeps its marks, and the speakers and their files of shapes agree."""

import ast
import re

import pytest
from rulewright.compiler.prose import phrases as ph
from rulewright.compiler.prose.japanese.morphology import predicate_of
from rulewright.compiler.prose.words.lexicon import SLOT
from rulewright.compiler.prose.words.shapes import Shapes
from rulewright.dsl.word_lists import sentence_shapes
from rulewright.output.kit.rich_text import Highlighter, StyledRun
from support.language_scripts import game_of
from support.paths import ROOT

FOLDERS = {"en": "english", "ja": "japanese"}
GOLD = ph.term("gold", "gold")


def terms_in(said):
    text = ph.text_of(said)
    return [(text[start:end], term.key) for start, end, term in ph.marks_in(text) if term]


def nodes_of(language):
    files = sorted((ROOT / "compiler" / "prose" / FOLDERS[language]).glob("*.py"))
    return [node for file in files if file.stem != "morphology" for node in ast.walk(ast.parse(file.read_bytes()))]


def test_a_phrase_cannot_be_put_in_an_f_string():
    with pytest.raises(TypeError, match="lose its marks"):
        f"gain {ph.seq('2 ', GOLD)}"


def test_marks_outlast_joining_and_inflection():
    sentence = ph.text_of("pay 1 " + ph.seq(GOLD, "."))
    assert terms_in(ph.text_of(ph.seq(" ")).join([sentence, "Then " + sentence])) == [("gold", "gold")] * 2
    assert terms_in(ph.with_first_word(ph.seq(GOLD, " is lost"), str.capitalize)) == [("Gold", "gold")]
    verb = predicate_of(ph.seq(ph.term("gold", "金"), "を", "支払う")).at_object(after="2回")
    assert (str(verb.past), terms_in(verb.past)) == ("金を2回支払った", [("金", "gold")])


def test_an_empty_slot_takes_its_space_with_it():
    filled = (Shapes.filled("", "{a} pay {b} {c}.", dict(zip("abc", one, strict=True))) for one in ("xyz", [""] * 3))
    assert list(map(str, filled)) == ["x pay y z.", "pay."]


@pytest.mark.parametrize(
    ("said", "icons"),
    [
        (ph.seq("各", ph.term("gold", "金"), "貨"), ["金"]),  # which no search could tell from a longer word
        (ph.seq(ph.CardName(("gold mine",), "mine"), " gives ", GOLD), ["gold"]),
        (ph.seq(ph.BuiltIn("as good as gold")), []),
        (ph.seq("bury gold", ph.BuiltIn(" now")), ["gold"]),  # the designer's own words
    ],
)
def test_icons_go_by_the_marks(said, icons):
    highlighter = Highlighter(StyledRun(word, icon="icon", about="gold") for word in ("gold", "金"))
    assert [run.text for run in highlighter.runs(ph.text_of(said)) if not isinstance(run, str)] == icons


@pytest.mark.parametrize("language", FOLDERS)
def test_a_cards_terms_know_what_they_name(language):
    game = game_of({"scripts": {"toll": {"effect": "instant: may pay 2 coin: gain 1 vp per your scout"}}})
    (line,) = game.wording(language).cards[-1].lines
    assert {"coin", "vp", "scout"} <= {key for _, key in terms_in(line.text)}


@pytest.mark.parametrize("language", FOLDERS)
def test_a_speaker_formats_only_keys_and_slots(language):
    """A name in an f-string would be plain text from then on, and nothing else would tell."""
    formats = [node for node in nodes_of(language) if isinstance(node, ast.JoinedStr)]
    texts = ("".join(one.value if isinstance(one, ast.Constant) else "@" for one in node.values) for node in formats)
    assert [text for text in texts if not re.search(r"\{@\}|^[a-z_.@]*\.[a-z_.@]+$|^\(\?", text)] == []


@pytest.mark.parametrize("language", FOLDERS)
def test_each_shape_is_used_and_is_given_its_slots(language):
    shapes, used = sentence_shapes(language), set()

    def keys(node):
        if isinstance(node, ast.IfExp):
            return [*keys(node.body), *keys(node.orelse)]
        if isinstance(node, ast.JoinedStr):
            parts = (re.escape(one.value) if isinstance(one, ast.Constant) else r"\w+" for one in node.values)
            return list(filter(re.compile("".join(parts)).fullmatch, shapes))
        return [node.value] if isinstance(node, ast.Constant) else []

    for node in nodes_of(language):
        used.update(keys(node) if isinstance(node, ast.JoinedStr) else ())
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("shape", "verb_of", "word_for"):
            used.update(asked := keys(node.args[0]))
            for key in asked if node.func.id != "word_for" else ():
                assert set(SLOT.findall(shapes[key])) == {one.arg for one in node.keywords}, key
    assert used == set(shapes)

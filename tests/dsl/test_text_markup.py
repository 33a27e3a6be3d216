"""The markup of a designer's own text."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rulewright.dsl.text_markup import Run, formatted, icon_names_in, joined, lines_in, markup_in, runs_of, unformatted


def shown(text):
    """Bold in braces, italic in slashes."""
    parts = (f"/{run.text}/" if run.italic else run.text for run in runs_of(text))
    return "".join(f"{{{part}}}" if run.bold else part for run, part in zip(runs_of(text), parts, strict=True))


@pytest.mark.parametrize(
    ("typed", "expected", "kinds"),
    [
        ("<b>Trap:</b> stop", "{Trap:} stop", {"bold"}),
        ("<STRONG>a</strong><Em>b</EM>", "{a}/b/", {"bold", "italic"}),
        ("<b>a<i>b</i><b>c</b>d</b>e", "{a}{/b/}{cd}e", {"bold", "italic"}),
        ("<b>a<i>b</b>c</i>", "{a}{/b/}/c/", {"bold", "italic"}),
        ("<b>a <b>b</b>", "<b>a {b}", {"bold"}),
        ("**Trap:** stop, **re**roll", "{Trap:} stop, {re}roll", {"bold"}),
        ("敵に**2点**の傷、**「毒」**を得る", "敵に{2点}の傷、{「毒」}を得る", {"bold"}),
        ("a<br>b<BR/>c<br />d</br>e<br>\nf", "a\nb\nc\nd\ne\nf", {"break"}),
        (r"one\ntwo¥n三\r\nOption A:\nrun", "one\ntwo\n三\nOption A:\nrun", {"break"}),
        (r"Plan C:\nRun", "Plan C:\nRun", {"break"}),
        ("&amp; &times;&#9829;&#x2660;&nbsp;", "& ×♥♠\u00a0", {"entity"}),
        ("&lt;b&gt;a&lt;/b&gt; &amp;amp;", "<b>a</b> &amp;", {"entity"}),
    ],
)
def test_markup_becomes_formatting(typed, expected, kinds):
    assert (shown(formatted(typed)), markup_in(typed)) == (expected, kinds)


@pytest.mark.parametrize(
    "typed",
    [
        *("<u>a</u>", "<b>open", "shut</i>", "<b>a</i>", "I <3 you", "a < b > c", "<big>", "<script>x</script>"),
        *("2**3", "2**3 + 4**5", "x**2 and (y)**2", "** a **", "***", "*a* _b_", "rare**", "f**k s**t"),
        *("R&D", "R&D; Q&A;", "&amp", "&copy2", "&notit;", "&#0;", "&#1;", "&#xd800;", "&#9999999;"),
        *(r"C:\new", r"D:¥games¥new", r"pics\newt.png", r"a\\n", r"\t", "¥100", "[]", "[+1]", "#strong[a.b] $x$ // c"),
    ],
)
def test_anything_else_stays_text(typed):
    assert (runs_of(formatted(typed)), markup_in(typed)) == ((Run(typed),), set())


def test_a_name_in_brackets_may_be_an_icon_and_is_kept_in_the_plain_text():
    typed = "<b>[coin][coin]</b> or ［木材］"
    assert runs_of(formatted(typed))[:2] == (Run("[coin]", bold=True, icon="coin"),) * 2
    assert (icon_names_in(typed), unformatted(typed)) == (["coin", "木材"], "[coin][coin] or ［木材］")


def test_formatting_survives_lines_joins_and_copies():
    text = formatted("<b>a\n\nb</b><br>c\n")
    assert [shown(line) for line in lines_in(text)] == ["{a}", "", "{b}", "c"]
    assert shown(joined(["<i>Cost</i>: ", formatted("**2**")])) == "<i>Cost</i>: {2}"
    assert runs_of(pickle.loads(pickle.dumps(text))) == runs_of(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["<b>", "</b>", "<i>", "</i>", "**", "<br>", "\n", "[", "]", "&", " ", "x", "語"])))
def test_no_word_is_lost(parts):
    text = formatted("".join(parts))
    assert [c for c in text if c in "x語"] == [part for part in parts if part in "x語"]
    assert lines_in(text) == str(text).splitlines()

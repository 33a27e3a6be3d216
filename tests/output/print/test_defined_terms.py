"""A term that is explained in running text is bold there, and is linked to and listed like one with a heading."""

import re
from dataclasses import replace

from rulewright.compiler.prose.document import Heading, Line, Listing, Paragraph, Rulebook
from rulewright.compiler.prose.phrases import defined, term
from rulewright.compiler.prose.plain_text import markdown
from rulewright.compiler.prose.rulebook.chapters import rulebook
from rulewright.output.kit.icons_and_colours import Style
from rulewright.output.kit.parts import GlossaryTerm, RulebookIndex
from rulewright.output.kit.rulebook_index import index_of
from rulewright.output.narration.names import Namer
from rulewright.output.print.documents import PrintRequest, print_kit
from rulewright.output.print.settings import PrintSettings
from support.language_scripts import game_of
from support.sample_kits import EMPTY, pages

BLOCKS = (
    Heading(1, "War", "war"),
    *[Paragraph("The armies gather.")] * 150,
    Listing((Line("Count your " + defined("might", "might") + ". The most " + term("might", "might") + " wins."),)),
    Heading(1, "Raids", "raid"),
    Paragraph("You might lose 1 " + term("might", "might") + "."),
)
INDEX = RulebookIndex(terms={"might": ("might",)}, glossary=(("Terms", (GlossaryTerm("Might", "", "might"),)),))


def test_it_is_bold_in_markdown():
    assert "- Count your **might**. The most might wins." in markdown(Rulebook("Game", "", BLOCKS))
    assert "\n<b>【適地】</b>に置く" in markdown(
        Rulebook("Game", "", (Paragraph(defined("a", "【適地】") + "に置く"),))
    )


def test_the_glossary_quotes_just_the_sentences_that_explain_it():
    noted = {name: {"name": name, "note": f"See {name} above."} for name in ("might", "price")}
    wording = game_of({"words": {"en": noted}}).wording("en")
    text = "Roll. Your " + defined("might", "might") + " is 2. It may grow. " + defined("price", "Price") + " is 1."
    book = Rulebook("Game", "", (Paragraph(text), *rulebook(wording).blocks))
    (_, terms), *_ = index_of(Style(Namer(wording)), book).glossary
    meanings = {one.key: one.meaning for one in terms}
    assert (meanings["might"], meanings["price"]) == ("Your might is 2. It may grow.", "Price is 1.")


def test_links_and_the_glossary_lead_to_its_own_page():
    kit = replace(EMPTY, rulebook=Rulebook("Game", "", BLOCKS), index=INDEX)
    printed = print_kit(kit, PrintSettings("a4"), PrintRequest(files=["rulebook.pdf", "rulebook.html"]))
    texts = pages(printed, "rulebook")
    heading, page = (next(at for at, text in enumerate(texts, 1) if one in text) for one in ("armies", "Countyour"))
    assert heading < page and f"Youmightlose1mightp.{page}." in "".join(texts)
    web = printed.files["rulebook.html"].decode()
    (anchor,) = re.findall(r'Count your <b id="(\w+)">might</b>\. The most might wins', web)
    assert f'You might lose 1 <a href="#{anchor}">might</a>' in web and f'<a href="#{anchor}">Might</a>' in web

"""Tells what an effect that has faults was meant to be: the language, or words."""

from __future__ import annotations

import re

from ...dsl.yaml.tree import Node
from ..check.rules.abilities import FIRST_WORDS


def looks_like_the_language(text: str, game: Node, *, reads_further_as_words: bool = False) -> bool:
    """Only an id has an underscore. Many a sentence begins with a keyword, so that is a weaker sign."""
    first = re.match(r"(?:\s*#.*\n)*\s*(\w+)[ :：]", text)
    is_keyword = first and first[1] in (*FIRST_WORDS, *(one.text for one in game["moments"]))
    is_sentence = reads_further_as_words or re.search(r"。|\.\s*$", text)
    return "_" in text or bool(is_keyword and not is_sentence)

"""Holds a reading against the table of those by which designers often mean something else."""

from __future__ import annotations

import re
from unicodedata import normalize

from ...dsl.word_lists import doubtful_readings


def is_in_doubt(words: str, language: str, source: str, *, has_one_rival: bool) -> bool:
    typed = " ".join(normalize("NFKC", words).lower().split())
    return any(
        re.search(doubt["read"], source, re.MULTILINE)
        and not ("unless" in doubt and re.search(doubt["unless"], source, re.MULTILINE))
        and re.search(doubt[language], typed)
        for doubt in doubtful_readings().values()
        if language in doubt and not (has_one_rival and "rivals" in doubt)
    )

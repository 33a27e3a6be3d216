"""How each language's verbs inflect, and how loosely one of a game's own phrases may be typed."""

from collections.abc import Mapping

from .english import English
from .japanese import Japanese
from .language import TIMES, Argument, Language

__all__ = ["LANGUAGES", "TIMES", "Argument", "English", "Japanese", "Language"]

LANGUAGES: Mapping[str, type[Language]] = {"ja": Japanese, "en": English}

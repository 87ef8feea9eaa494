"""What each language knows. A language is one folder, and counts once it is listed in `LANGUAGES`."""

import re
from collections.abc import Mapping
from typing import get_args

from unslant.lang.en import ENGLISH
from unslant.lang.foreign import is_foreign
from unslant.lang.language import Language
from unslant.lang.zh import CHINESE
from unslant.lang.zh.script import HAN, simplify
from unslant.results import Lang, Markup
from unslant.settings import choose
from unslant.text.prose import Prose

LANGUAGES: Mapping[str, Language] = {language.code: language for language in (ENGLISH, CHINESE)}

_LATIN_STOP = re.compile(r"[a-z][.!?]\s")
_LATIN_WORD = re.compile("[A-Za-z]+")


def scripts_in(text: str) -> tuple[str, ...]:
    """The codes of the languages, by letters alone. A name such as "de la Cruz" looks foreign, and counts."""
    return tuple(code for code, language in LANGUAGES.items() if language.letters.search(text))


def languages_in(text: str) -> tuple[str, ...]:
    """The codes of the text's languages. None at all, for text in another language."""
    return () if is_foreign(text) else scripts_in(text)


def main_language(text: str) -> Lang:
    """By characters against words, so that a Chinese name does not make a sentence Chinese, nor a brand English.

    A Chinese sentence that is mostly the names of firms and products still ends in its own full stop.
    """
    characters = len(HAN.findall(text))
    is_stopped_as_chinese = characters and text.endswith("。") and not _LATIN_STOP.search(text)
    return "zh" if is_stopped_as_chinese or characters > len(_LATIN_WORD.findall(text)) else "en"


def read_prose(text: str, markup: Markup = "plain", *, whole: bool = False) -> Prose:
    """The prose as the word lists expect it, with traditional characters simplified."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    return Prose(text, choose("markup", markup, get_args(Markup)), fold=simplify, whole=whole)

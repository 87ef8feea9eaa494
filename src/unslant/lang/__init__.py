"""What each language knows. A language is one folder, and counts once it is listed in `LANGUAGES`."""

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


def languages_in(text: str) -> tuple[str, ...]:
    """The codes of the text's languages. None at all, for text in another language."""
    if is_foreign(text):
        return ()
    return tuple(code for code, language in LANGUAGES.items() if language.letters.search(text))


def main_language(text: str) -> Lang:
    """A Chinese character says about as much as three letters."""
    letters = sum(character.isascii() and character.isalpha() for character in text)
    return "zh" if len(HAN.findall(text)) * 3 > letters else "en"


def read_prose(text: str, markup: Markup = "plain") -> Prose:
    """The prose as the word lists expect it, with traditional characters simplified."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    return Prose(text, choose("markup", markup, get_args(Markup)), fold=simplify)

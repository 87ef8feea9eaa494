"""What each language knows: one folder a language, with the same file names in each.

The modules are imported on first use, so an English page never loads Chinese word lists. `script.py` has `LETTERS`,
which decides where the language applies: a mixed sentence goes to both.
"""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import get_args

from unslant.lang.foreign import is_foreign
from unslant.lang.zh.script import simplify
from unslant.results import Markup
from unslant.settings import choose
from unslant.text.prose import Prose

CODES = tuple(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


@cache
def part(code: str, name: str) -> ModuleType:
    """One language's module of this name."""
    return import_module(f"{__name__}.{code}.{name}")


def languages_in(text: str) -> tuple[str, ...]:
    """None at all, for text in another language."""
    if is_foreign(text):
        return ()
    return tuple(code for code in CODES if part(code, "script").LETTERS.search(text))


def read_prose(text: str, markup: Markup = "plain") -> Prose:
    """The prose as the word lists expect it, with traditional characters simplified."""
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    return Prose(text, choose("markup", markup, get_args(Markup)), fold=simplify)

"""Which languages' rules a text goes through."""

from unslant.lang import LANGUAGES


def scripts_in(text: str) -> list[str]:
    """By script alone: a name such as "de la Cruz" makes a line look foreign, and it must still go."""
    return [code for code in LANGUAGES if LANGUAGES[code].letters.search(text)]

"""Wording that asks for a woman without the word, as ads in the Gulf do: a Filipina, or someone on a husband's visa."""

from collections.abc import Iterator

from unslant.lang.en.offers.offer_words import ROLE, pattern
from unslant.lang.match import Match
from unslant.text.view import Change

_SPONSOR = r"(?:husband|father)(?:'s)?"
IMPLIED = (
    rf"\b(?:(?P<visa>{_SPONSOR}(?:(?: or | ?/ ?){_SPONSOR})?)(?= (?:visa|sponsorship)\b)"
    rf"|filipin(?P<ending>a)(?=s? (?:only|preferred|wanted|needed|required)\b| (?:\w+ )?(?:{ROLE}|\w*maids?)\b))"
)


def implied_limits(text: str) -> Iterator[Match]:
    for found in pattern(IMPLIED).finditer(text):
        new = "family" if found["visa"] else "Filipino"
        new = new.upper() if found[0].isupper() else new.capitalize() if found[0][0].isupper() else new
        yield Match(*found.span(), (new,), (Change(*found.span(), new),))

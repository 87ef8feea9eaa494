"""The names, numbers, dates and addresses that a rewrite must keep, and may not invent."""

import re
import unicodedata
from collections import Counter
from typing import Literal, NamedTuple

from unslant.lang import LANGUAGES, languages_in
from unslant.lang.zh.script import HAN, simplify
from unslant.text.addresses import addresses
from unslant.text.view import OPAQUE

Kind = Literal["name", "number", "date", "address"]

_NUMBER = r"(?P<bound>[<>≤≥] ?)?(?P<sign>[$€£¥]|(?<![\w%])[-−])?(?P<digits>\d+(?:[.:/]\d+)*)"
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")


class Fact(NamedTuple):
    """`text` is in a standard form: simplified characters, and a number in digits with its unit, as in `>3 year`."""

    kind: Kind
    text: str


class FactChanges(NamedTuple):
    lost: tuple[Fact, ...]
    added: tuple[Fact, ...]

    def __bool__(self) -> bool:
        return bool(self.lost or self.added)


def changed_facts(old: str, new: str) -> FactChanges:
    """What `new` drops from `old` and what it adds. False if there is neither.

    "Three years" and "3 years" are one fact. A name may be repeated or used less often, and the rest may not.
    """
    (old, before), (new, after) = _read(old), _read(new)
    # A word that may be a name has to stay, but only a certain name counts as invented: "Skill counts" adds nobody.
    lost = [Fact("name", name) for name in _names(old) if not _has(new, name)]
    added = [Fact("name", name) for name, certain in _names(new).items() if certain and not _has(old, name)]
    return FactChanges((*lost, *(before - after)), (*added, *(after - before)))


def _read(text: str) -> tuple[str, Counter[Fact]]:
    """The text in standard form without its addresses, and the facts that are counted."""
    facts: Counter[Fact] = Counter()
    for start, end, _ in reversed(list(addresses(text))):
        facts[Fact("address", text[start:end])] += 1
        text = f"{text[:start]}§{text[end:]}"
    facts[Fact("address", OPAQUE)] = text.count(OPAQUE)
    text = simplify(unicodedata.normalize("NFKC", text)).replace("’", "'")
    languages = [language.facts for code, language in LANGUAGES.items() if code == "en" or HAN.search(text)]
    figures = _THOUSANDS.sub("", text)
    for language in languages:
        facts.update(Fact("date", date.capitalize()) for date in language.DATES.findall(text))
        figures = language.in_digits(figures)
    units = "|".join(language.UNITS for language in languages)
    for found in re.finditer(rf"{_NUMBER}(?:[ -]?(?P<unit>%|{units}))?", figures):
        bound, sign, digits, unit = found.groups("")
        space = " " if unit.islower() else ""
        facts[Fact("number", f"{bound.strip()}{sign}{digits}{space}{unit}")] += 1
    return text, facts


def _names(text: str) -> dict[str, bool]:
    names: dict[str, bool] = {}
    for code in languages_in(text):
        for name, certain in LANGUAGES[code].facts.names(text):
            names[name] = certain or names.get(name, False)
    return names


def _has(text: str, name: str) -> bool:
    pattern = re.escape(name)
    if not HAN.search(name):
        pattern = rf"(?<![A-Za-z]){pattern}{'s?' if name.isupper() else ''}(?![A-Za-z])"
    return re.search(pattern, text, re.IGNORECASE) is not None

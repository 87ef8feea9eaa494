"""The table of marked terms, with every spelling and number of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from unslant.lang.en.grammar.inflection import plural_of
from unslant.lang.lists import read_table

WORD = re.compile("[A-Za-z]+")

_JOINTS = {"+": ("", "-", " "), "-": ("", "-"), " ": (" ", "-"), "m*n": ("man", "woman")}
_COUNTABLE = ("job", "office", "noun", "insult")
_FEMININE = re.compile("wom[ae]n|lad[yi]|girl|maid|wi[fv]e|(?:ess|enne|ette)(?:e?s)?$|tri(?:x|ces)$")


@dataclass(frozen=True, slots=True)
class Term:
    """One spelling in one sense. `exact` says that `better[0]` means the same."""

    form: str
    kind: str
    plural: bool
    better: tuple[str, ...]
    exact: bool
    when: str
    unless: str

    @property
    def is_person(self) -> bool:
        return self.kind in ("job", "office")

    @property
    def is_feminine(self) -> bool:
        return self.is_person and _FEMININE.search(self.form) is not None

    def fits(self, context: str) -> bool:
        """`context` is the lower-cased sentence with "@" for the term."""
        if self.when and not _condition(self.when).search(context):
            return False
        return not (self.unless and _condition(self.unless).search(context))


@cache
def terms() -> dict[str, list[Term]]:
    """The senses of each lower-case spelling, in the table's order."""
    senses: dict[str, list[Term]] = {}
    for row in read_table("en", "marked_terms.tsv"):
        kind, exact = row["kind"], bool(row["better"]) and not row["better"].startswith("~")
        better = tuple(filter(None, row["better"].lstrip("~").split(", ")))
        numbers = {False: better, True: tuple(map(plural_of, better))} if kind in _COUNTABLE else {False: better}
        for entry, (plural, words) in product(row["term"].split(", "), numbers.items()):
            for singular in _spellings(entry):
                form = plural_of(singular) if plural else singular
                senses.setdefault(form, []).append(Term(form, kind, plural, words, exact, row["when"], row["unless"]))
    return senses


@cache
def openings() -> dict[str, int]:
    """For each word that can begin a term, the most words that such a term has."""
    longest: dict[str, int] = {}
    for form in terms():
        words = WORD.findall(form)
        longest[words[0]] = max(longest.get(words[0], 0), len(words))
    return longest


def _spellings(entry: str) -> Iterator[str]:
    pieces = re.split(r"([-+ ]|m\*n)", entry)
    # Longer phrases are written one way, or the spellings would multiply.
    if len(pieces) > 5 or (len(pieces) == 5 and "*" not in entry):
        return iter((entry,))
    return map("".join, product(*(_JOINTS.get(piece, (piece,)) for piece in pieces)))


@cache
def _contexts() -> dict[str, str]:
    return {row["name"]: row["pattern"] for row in read_table("en", "term_contexts.tsv")}


@cache
def _condition(source: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{_contexts()[name[1]]})", source))

"""A first name or a marital title, paired with someone else's professional title."""

import re
from collections.abc import Iterator
from itertools import pairwise

from unslant.lang.en.grammar.names import Run, is_given, runs
from unslant.lang.match import Match
from unslant.results import Profile
from unslant.text.prose import Sentence

_PROFESSIONAL = re.compile(r"\b(?:Dr|Doctor|Prof|Professor)\b")
_MARITAL = re.compile(r"(?:Mrs|Miss)\b")
_PAIRING = re.compile(r",? (?:and|&|alongside)(?: (?:his|her|their) (?:colleague|co-author|co-founder),?)? ")
_NOT_PEERS = re.compile(
    r"\b(?:wife|husband|married|children|kids|sons?|daughters?|lives?|resides?|enjoy"
    r"|student|patient|assistant|intern|receptionist)\b"
)


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    text = sentence.text
    if not _PROFESSIONAL.search(text) or _NOT_PEERS.search(text):
        return
    for first, second in pairwise(runs(text)):
        if _PAIRING.fullmatch(text, first.end, second.start):
            for titled, other in ((first, second), (second, first)):
                if _PROFESSIONAL.match(titled.title) and _is_familiar(other) and other.words[0] not in titled.words:
                    yield Match(other.start, other.end)


def _is_familiar(run: Run) -> bool:
    is_first_name = not run.title and len(run.words) == 1 and is_given(run.words[0])
    return not run.is_body and (is_first_name or bool(_MARITAL.match(run.title)))

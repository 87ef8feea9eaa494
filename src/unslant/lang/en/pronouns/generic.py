"""He or she for a person who could be anyone, and singular they for every he and she."""

import re
from collections.abc import Iterator
from dataclasses import replace
from weakref import WeakKeyDictionary

from unslant.lang.en.grammar.gender import PRONOUNS
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.antecedents import Reader
from unslant.lang.en.pronouns.grading import Setting
from unslant.lang.en.pronouns.they import rewordings
from unslant.lang.match import Match
from unslant.results import Profile
from unslant.text.prose import Paragraph, Sentence
from unslant.text.sentences import split_sentences

_LINE = re.compile(r"[^\n]+")
_GOES_ON = re.compile(r"(?i)\W*(?:\w+,? ){0,2}?(?:s?he|his|her)\b(?! ?/| or )")
_MOST_PARAGRAPHS = 4

# A chain of pronouns gets one verdict, so a paragraph is read once and as a whole.
_read: WeakKeyDictionary[Paragraph, dict[Profile, dict[int, list[Match]]]] = WeakKeyDictionary()
# Most passages have no generic pronoun, and an editor's recheck meets them again. Hashes keep no one's text.
_quiet: set[int] = set()
_MOST_QUIET = 20_000


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    if not PRONOUNS.search(sentence.text):
        return
    known = _read.setdefault(sentence.paragraph, {})
    if profile not in known:
        known[profile] = _generic_pronouns(sentence, profile)
    yield from sorted(known[profile].get(sentence.start, ()), key=lambda match: match.start)


def neutralise(sentence: Sentence) -> Iterator[Match]:
    """Singular they for every he and she, whoever is meant."""
    if PRONOUNS.search(sentence.text):
        yield from (rewording.match for rewording in rewordings(Tokens(sentence.text)))


def _passage_start(text: str, start: int) -> int:
    """A paragraph that opens with "Then he" is read with the one whose pronouns it carries on."""
    for _ in range(_MOST_PARAGRAPHS):
        end = start
        while end and text[end - 1].isspace():
            end -= 1
        previous = text.rfind("\n", 0, end) + 1
        if not (_GOES_ON.match(text, start) and PRONOUNS.search(text, previous, end)):
            break
        start = previous
    return start


def _generic_pronouns(sentence: Sentence, profile: Profile) -> dict[int, list[Match]]:
    """The matches of a sentence's whole paragraph, by the offset of the sentence that holds each."""
    text, paragraph = sentence.prose.text, sentence.paragraph
    first = _passage_start(text, paragraph.start)
    above = text[max(first - len(sentence.above), 0) : first]
    if (passage := hash((above, text[first : paragraph.end], profile))) in _quiet:
        return {}
    reader = Reader(Setting(above, profile))
    for line in _LINE.finditer(text, first, paragraph.end):
        for start, end in split_sentences(text, *line.span()):
            reader.read(text[start:end], start)
    matches: dict[int, list[Match]] = {}
    for chain in reader.chains:
        is_safe = chain.clear and all(pronoun.certain for _, pronoun in chain.pronouns)
        for offset, pronoun in chain.pronouns:
            changes = pronoun.match.changes if is_safe else ()
            match = replace(pronoun.match, certainty=chain.certainty, evidence=chain.evidence, changes=changes)
            matches.setdefault(offset, []).append(match)
    if len(_quiet) >= _MOST_QUIET:
        _quiet.clear()
    if not matches:
        _quiet.add(passage)
    return matches

"""A last look at the blind text. It reads the output afresh, so that what the rounds misjudged is not missed twice."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from unslant.blind import links, messages
from unslant.blind.identity import Candidate
from unslant.blind.others import OtherPeople
from unslant.blind.page import Redaction, Version
from unslant.blind.people import NameSpan, capitalised, find_names, halves_left
from unslant.detect.names import SURE
from unslant.lang import LANGUAGES, clues, scripts_in
from unslant.lang.en.grammar.lexicon import is_adverb, is_person
from unslant.lang.en.grammar.names import could_be_a_name, is_ordinary
from unslant.lang.language import BlindPerson
from unslant.lang.lists import any_of
from unslant.lang.zh.script import HAN, simplify
from unslant.text.messages import Message

_Leftover = tuple[int, int, Message]

_AFTER_A_TOWN = re.compile(r", (?!M[DAS]\b|PA\b|DO\b|RN\b|NP\b|JD\b|B[AS]\b|VP\b)[A-Z]{2}\b(?![.-]\w| [A-Za-z])")
_STOPS = (".", "!", "。", "！")
_ALREADY_BLIND = re.compile(r"(?i)\W*(?:dr\. |prof\. |the )?(?:candidate\b(?! ?name|:)|该?候选人(?![：:]|姓名))")


def note_leftovers(page: Redaction, candidate: Candidate) -> None:
    """A note on each span that still looks like a name, or states a gender or marital status."""
    now, names = page.now, candidate.names
    for start, end, message in (*_own_name(now.text, names), *_words(now)):
        if not page.has_leak_at(start, end):
            page.note(start, end, message, leak=True)
    _note_other_names(page, candidate)
    for found in links.ADDRESS.finditer(now.text):
        if links.is_personal(found[0], names):
            page.note(*found.span(), messages.ADDRESS_LEFT, leak=True)
        elif "/" in found[0] or "www." in found[0]:
            page.note(*found.span(), messages.LINK_LEFT)


def note_name_in_marks(page: Redaction, names: frozenset[str]) -> None:
    """A label, a citation's key or a file's name is not printed, but whoever gets the source reads it."""
    for word in re.finditer(r"[^\W\d_]+", page.now.text):
        is_a_command = page.now.text.endswith("\\", 0, word.start())
        is_the_name = word[0].lower() in names and len(word[0]) > 2 and not is_ordinary(word[0].lower())
        if is_the_name and not is_a_command and not page.has_leak_at(*word.span()):
            page.note(*word.span(), messages.NAME_LEFT, leak=True)


def note_that_no_name_was_found(page: Redaction, original: Version) -> None:
    is_already_blind = page.now is original and _ALREADY_BLIND.match(original.layout.text)
    if not is_already_blind and (first := re.search(r"\w(?:[^\r\n。]{0,38}[\w.])?", page.now.layout.text)):
        page.note(*page.now.layout.source_span(*first.span()), messages.NO_NAME, leak=True)


def _own_name(source: str, names: frozenset[str]) -> Iterator[_Leftover]:
    """This reads the source, so that code, comments and attributes are searched too."""
    if not names:
        return
    spaced = (r"\s{0,4}".join(map(re.escape, name)) for name in sorted(names) if len(name) > 1 and HAN.match(name))
    name = f"(?:{'|'.join([any_of(name for name in names if len(name) > 1), *spaced])})"
    pattern = rf"(?<![A-Za-z])(?![a-z])(?i:{name}(?: {name})*)(?![A-Za-z])"
    for found in re.finditer(pattern, simplify(source).replace("’", "'")):
        yield *found.span(), messages.NAME_LEFT
    for start, end in links.handles(source, names):
        yield start, end, messages.ADDRESS_LEFT


def _words(now: Version) -> Iterator[_Leftover]:
    # An address has a note of its own, whatever words it is made of.
    text = links.ADDRESS.sub(lambda found: " " * len(found[0]), simplify(now.text).replace("’", "'"))
    for code in scripts_in(text):
        for match in clues.find(text, code, "leftovers"):
            yield match.start, match.end, messages.LEFTOVERS[match.variant]


def _note_other_names(page: Redaction, candidate: Candidate) -> None:
    """A name's first mention says whose it is, and gets the note."""
    spans = [*_names_left(page.now), *_recurring_subjects(page.now)]
    others = OtherPeople(candidate, spans, page.now.layout.text)
    first = {span.text: span for span in reversed(spans)}
    for span in first.values():
        start, end = span.sentence.source_span(span.start, span.end)
        if not page.has_leak_at(start, end):
            is_anothers = others.include(span)
            page.note(
                start, end, messages.SOMEONE_ELSE if is_anothers else messages.LEFTOVERS["name"], leak=not is_anothers
            )


def _names_left(now: Version) -> Iterator[NameSpan]:
    for sentence in now.sentences:
        people = [LANGUAGES[code].blind_person for code in scripts_in(sentence.text)]
        names = [name for name in find_names([sentence]) if _is_worth_a_note(name, people)]
        names += [half for half in halves_left([sentence]) if not any(_overlap(half, name) for name in names)]
        yield from (name for name in names if not _AFTER_A_TOWN.match(name.after))


def _recurring_subjects(now: Version) -> Iterator[NameSpan]:
    """A word that neither the head nor the lists know, and that sentence after sentence is about."""
    acting = [
        span for span in capitalised(now.sentences) if could_be_a_name(span.text.lower().split()[-1]) and span.acts
    ]
    counts = Counter(span.text for span in acting if not span.before and not span.text.isupper())
    return (span for span in acting if counts[span.text] > 2)


def _overlap(one: NameSpan, other: NameSpan) -> bool:
    return one.start < other.end and other.start < one.end


def _is_worth_a_note(name: NameSpan, people: Sequence[BlindPerson]) -> bool:
    """The head takes many a lone word in a list of skills for a name: Figma, Kafka. In a sentence it does better."""
    text = name.sentence.text
    if name.probability < SURE or any(person.names_a_body(text, name.end) for person in people):
        return False
    if name.after.startswith(",") and not name.before and is_adverb(name.text.lower()):
        return False
    if name.text.isascii() and not any(map(could_be_a_name, name.text.lower().split())):
        return name.acts
    is_listed = any(person.stated(name.text, surely=False) for person in people)
    if HAN.match(name.text):
        return is_listed or name.acts
    is_a_date, is_a_post = re.match(r"\.? \d", name.after), is_person(name.text.lower()) and name.after[:1] == "'"
    return not (is_a_date or is_a_post) and (is_listed or " " in name.text or text.endswith(_STOPS) or name.acts)

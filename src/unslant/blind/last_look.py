"""A last look at the blind text. It reads the output afresh, so that what the rounds misjudged is not missed twice."""

import re
from collections.abc import Iterator, Sequence

from unslant.blind import links, messages
from unslant.blind.page import Redaction, Version
from unslant.blind.people import FAINT, SURE, NameSpan, find_names
from unslant.lang import LANGUAGES, clues, scripts_in
from unslant.lang.en.grammar.lexicon import is_person
from unslant.lang.en.grammar.names import could_be_a_name
from unslant.lang.language import BlindPerson
from unslant.lang.lists import any_of
from unslant.lang.zh.script import HAN, simplify
from unslant.text.messages import Message
from unslant.text.prose import Sentence

_Leftover = tuple[int, int, Message]

_AFTER_A_TOWN = re.compile(r", (?!M[DAS]\b|PA\b|DO\b|RN\b|NP\b|JD\b|B[AS]\b|VP\b)[A-Z]{2}\b(?![.-]\w| [A-Za-z])")
_STOPS = (".", "!", "。", "！")
_ALREADY_BLIND = re.compile(r"(?i)\W*(?:dr\. |prof\. |the )?(?:candidate\b(?! ?name|:)|该?候选人(?![：:]|姓名))")


def note_leftovers(page: Redaction, names: frozenset[str]) -> None:
    """A note on each span that still looks like a name, or states a gender or marital status."""
    now = page.now
    for start, end, message in (*_own_name(now, names), *_words(now), *_other_names(now)):
        if not page.has_leak_at(start, end):
            page.note(start, end, message, leak=True)
    for found in links.ADDRESS.finditer(now.text):
        if links.is_personal(found[0], names):
            page.note(*found.span(), messages.ADDRESS_LEFT, leak=True)
        elif "/" in found[0] or "www." in found[0]:
            page.note(*found.span(), messages.LINK_LEFT)


def note_that_no_name_was_found(page: Redaction, original: Version) -> None:
    is_already_blind = page.now is original and _ALREADY_BLIND.match(original.layout.text)
    if not is_already_blind and (first := re.search(r"\w(?:[^\r\n。]{0,38}[\w.])?", page.now.layout.text)):
        page.note(*page.now.layout.source_span(*first.span()), messages.NO_NAME, leak=True)


def _own_name(now: Version, names: frozenset[str]) -> Iterator[_Leftover]:
    """This reads the source, so that code, comments and attributes are searched too."""
    if not names:
        return
    spaced = (r"\s{0,4}".join(map(re.escape, name)) for name in sorted(names) if len(name) > 1 and HAN.match(name))
    name = f"(?:{'|'.join([any_of(name for name in names if len(name) > 1), *spaced])})"
    pattern = rf"(?<![A-Za-z])(?![a-z])(?i:{name}(?: {name})*)(?![A-Za-z])"
    for found in re.finditer(pattern, simplify(now.text).replace("’", "'")):
        yield *found.span(), messages.NAME_LEFT
    for start, end in links.handles(now.text, names):
        yield start, end, messages.ADDRESS_LEFT


def _words(now: Version) -> Iterator[_Leftover]:
    # An address has a note of its own, whatever words it is made of.
    text = links.ADDRESS.sub(lambda found: " " * len(found[0]), simplify(now.text).replace("’", "'"))
    for code in scripts_in(text):
        for match in clues.find(text, code, "leftovers"):
            yield match.start, match.end, messages.LEFTOVERS[match.variant]


def _other_names(now: Version) -> Iterator[_Leftover]:
    """The word lists have a say here as well as the head, which blinding has already asked."""
    seen = set[str]()
    for sentence in now.sentences:
        text, people = sentence.text, [LANGUAGES[code].blind_person for code in scripts_in(sentence.text)]
        tagged = [(name.start, name.end) for name in find_names([sentence]) if _is_worth_a_note(name, people)]
        listed = [span for person in people for span in person.spans(text) if not _is_a_place(sentence, *span)]
        for start, end in (*tagged, *listed):
            if text[start:end] not in seen and not _AFTER_A_TOWN.match(text, end):
                seen.add(text[start:end])
                yield *sentence.source_span(start, end), messages.LEFTOVERS["name"]


def _is_a_place(sentence: Sentence, start: int, end: int) -> bool:
    """To the lists, White House and Menlo Park are people. The head is sure that they are not."""
    is_tagged = (name.start < end and start < name.end for name in find_names([sentence], FAINT))
    return " " in sentence.text[start:end] and not any(is_tagged)


def _is_worth_a_note(name: NameSpan, people: Sequence[BlindPerson]) -> bool:
    """The head takes many a lone word in a list of skills for a name: Figma, Kafka. In a sentence it does better."""
    text = name.sentence.text
    if name.probability < SURE or any(person.names_a_body(text, name.end) for person in people):
        return False
    if name.text.isascii() and not any(map(could_be_a_name, name.text.lower().split())):
        return name.acts
    is_listed = any(person.stated(name.text, surely=False) for person in people)
    if HAN.match(name.text):
        return is_listed or name.acts
    is_a_date, is_a_post = re.match(r"\.? \d", name.after), is_person(name.text.lower()) and name.after[:1] == "'"
    return not (is_a_date or is_a_post) and (is_listed or " " in name.text or text.endswith(_STOPS) or name.acts)

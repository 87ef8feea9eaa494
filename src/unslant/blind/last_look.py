"""A last look at the blind text. It reads the output afresh, so that what the rounds misjudged is not missed twice."""

import re
from collections.abc import Iterator

from unslant.blind import links, messages
from unslant.blind.page import Redaction, Version
from unslant.blind.people import find_names
from unslant.lang import clues, scripts_in
from unslant.lang.lists import any_of
from unslant.lang.zh.script import HAN, simplify
from unslant.text.messages import Message

_Leftover = tuple[int, int, Message]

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
    seen = set[str]()
    for name in find_names(now.sentences):
        if name.text not in seen:
            seen.add(name.text)
            yield *name.sentence.source_span(name.start, name.end), messages.LEFTOVERS["name"]

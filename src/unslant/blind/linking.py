"""Which of the names in a text is the candidate's, and which others are forms of it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from unslant.blind import links
from unslant.blind.people import NameSpan
from unslant.lang import LANGUAGES, scripts_in
from unslant.lang.lists import any_of, read_lines
from unslant.lang.zh.script import HAN

_OPENS_A_CLAUSE = re.compile(r"(?:^\W*|[,，:：;；。!！] ?|(?i:I'm|I am) |我[是叫] ?|大家好 ?)$")
_NAME_SHAPED = r"[A-ZÀ-Þ][a-zß-ɏ-]+(?: [A-ZÀ-Þ][a-zß-ɏ-]+){0,2}|[\u3400-\u9fff]{2,3}"
_MOST_TRIED = 20


def words_of(name: str) -> set[str]:
    """Latin words in lower case, and a Chinese name whole."""
    return {word for code in scripts_in(name) for word in LANGUAGES[code].blind_person.stated(name, surely=True)}


def spelt_by_an_address(spans: Sequence[NameSpan], own_text: str) -> set[str]:
    """The name that the text's first e-mail address holds."""
    address = next((found["mail"] for found in links.ADDRESS.finditer(own_text) if found["mail"]), "")
    for span in spans[:_MOST_TRIED] if address else ():
        if links.holds_a_name(address.partition("@")[0], frozenset(words := words_of(span.text))):
            return words
    return set()


def subject(spans: Sequence[NameSpan]) -> set[str]:
    """The first name that opens a clause, or that comes again in short, unless the text treats it as a firm's."""
    for span in spans[:_MOST_TRIED]:
        text, before, name = span.sentence.prose.text, span.sentence.text[: span.start], re.escape(span.text)
        short = span.text[1:] if HAN.match(span.text) else span.text.partition(" ")[0]
        comes_again = 1 < len(short) < len(span.text) and re.search(rf"(?m)(?:^|[。，]|\. ){re.escape(short)}", text)
        is_a_firm = re.search(rf"(?:\b(?:at|of|in|the|joined) |(?:[在于]|加入|来自) ?){name}(?![a-z'])", text)
        is_anothers = any(
            LANGUAGES[code].blind_person.is_someone_else(span.sentence.text, span.start, span.end)
            for code in scripts_in(span.sentence.text)
        )
        if (comes_again or _OPENS_A_CLAUSE.search(before)) and not is_a_firm and not is_anothers:
            return words_of(span.text)
    return set()


def other_forms(names: frozenset[str], spans: Sequence[NameSpan], text: str) -> set[str]:
    """Short forms of the name, and the name in another script that brackets pair with it."""
    forms = set(_in_brackets(names, spans, text))
    for span in spans:
        word = span.text.lower()
        is_short = word.isascii() and len(word) > 2 and any(name.startswith(word) for name in names)
        if is_short or any(word in group and not names.isdisjoint(group) for group in _nicknames()):
            forms.add(word)
    return forms


def _in_brackets(names: frozenset[str], spans: Sequence[NameSpan], text: str) -> Iterator[str]:
    own, known = rf"(?<![A-Za-z])(?i:{any_of(names)})", {span.text for span in spans}
    for found in re.finditer(rf"{own} ?[(（]({_NAME_SHAPED})[)）]", text):
        # Brackets after a name also hold employers and towns.
        if found[1] in known or any(
            LANGUAGES[code].blind_person.stated(found[1], surely=False) for code in scripts_in(found[1])
        ):
            yield from words_of(found[1])
    for found in re.finditer(rf"(?m)(?:^|(?<=[，。])|(?<=[,.] ))({_NAME_SHAPED}) ?[(（]{own}(?: {own})*[)）]", text):
        yield from words_of(found[1])


@cache
def _nicknames() -> list[frozenset[str]]:
    return [frozenset(line.split(", ")) for line in read_lines("en", "names/nicknames.txt")]

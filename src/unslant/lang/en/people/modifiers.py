"""Taking one adjective out of those that describe a person."""

import re
from typing import NamedTuple

from unslant.lang.en.grammar.lexicon import is_a, is_function_word, is_past, is_present
from unslant.lang.phrase_slots import NAME_MARK, compiled
from unslant.text.view import Change

_SEPARATOR = "(?:, and | and |, )"
_ENDING = re.compile(r"[a-z-]{3,}(?:ed|ing|ful|ive|ous|[ai]ble|ent|ant|al|ic|less|ate|ish)")
_OPENS_A_NOUN = re.compile(r"(?:^|\b(?:[Aa]n?|[Tt]he|[Tt]his|[Oo]ur|[Mm]y|and) )$")
_COMPARED = re.compile(r"\b(?:such|what|as|so|too|quite|not|n't|than|just|only) (?:an? )?$")
_LINKED = re.compile(r"(?: is| was|(?<=he)'s)(?: also| always)? $")
_SAID_OF_SOMEONE = re.compile(
    r"(?:^|(?:^|\b(?:is|was|be|been|being|as|and|such|also)|'s|,) ?(?:[Aa]n?|[Tt]h(?:e|is)) )$"
)
_CLAUSE_END = re.compile(r"[.!;]|$")


class _Adjectives(NamedTuple):
    """The list at `start:end`, and those of its items that stay."""

    start: int
    end: int
    others: list[str]


def describes_a_person(text: str, start: int, end: int) -> bool:
    if re.search(r"[\w-]$", text[:start]) or re.match(r"[\w-]", text[end:]):
        return False
    listed = _adjectives(text, start, end)
    if _role_after(text, listed) or _name_after(text, listed):
        return True
    # "She is warm and engaging" is a reviewer's verdict, and no ornament on a role.
    if compiled("en", "<judged_trait>").fullmatch(text, start, end):
        return False
    link = _LINKED.search(text[: listed.start])
    if link is None or not (end < listed.end or _CLAUSE_END.match(text, end)):
        return False
    subject = text[: link.start()]
    return bool(re.search(r"\b[Ss]?[Hh]e$", subject)) or subject.endswith(NAME_MARK)


def without_modifier(text: str, start: int, end: int) -> Change | None:
    """None where nothing worth saying would be left, as in "she is a person"."""
    listed = _adjectives(text, start, end)
    if _COMPARED.search(text[: listed.start]) and not listed.others:
        return None
    if not listed.others and (article := _name_after(text, listed)):
        return Change(article.start(), listed.end + 1, "")
    if not listed.others:
        role = _role_after(text, listed)
        is_empty = role is None or compiled("en", r"(?: young| little| old)* <plain_noun>").fullmatch(role[0])
        return None if is_empty else Change(listed.start, listed.end + 1, "")
    written, (*first, last) = text[listed.start : listed.end], listed.others
    separator = ", " if " and " not in written else ", and " if ", and " in written and len(first) > 1 else " and "
    return Change(listed.start, listed.end, ", ".join(first) + separator + last if first else last)


def ends_noun(text: str, end: int) -> bool:
    """Whether a role is the person, and not a modifier as in "designer clothes"."""
    following = re.match(r" ([a-z]+)", text[end:])
    if following is None:
        return not text.startswith(("'", "-"), end)
    word = following[1]
    is_its_verb = is_past(word) or (is_present(word) and not is_a(word, "mostly-noun", "thing", "people"))
    return is_function_word(word) or word.endswith("ing") or word in ("based", "known", "ever") or is_its_verb


def _role_after(text: str, listed: _Adjectives) -> re.Match[str] | None:
    role = compiled("en", r"(?: <before_role>)* <Role>\b").match(text, listed.end)
    # In "he meets a beautiful doctor", the doctor is not whom the text is about.
    is_anyone = role and (
        text.endswith((" a ", " an "), 0, listed.start) or compiled("en", " <plain_noun>$").search(role[0])
    )
    if is_anyone and not _SAID_OF_SOMEONE.search(text[: listed.start]):
        return None
    return role if role and _OPENS_A_NOUN.search(text[: listed.start]) and ends_noun(text, role.end()) else None


def _name_after(text: str, listed: _Adjectives) -> re.Match[str] | None:
    """The article of "the lovely Ana Ruiz". After "a" it is more often a place, and one word alone a character."""
    name = compiled("en", " <Named>").match(text, listed.end)
    return re.search(r"\b[Tt]he $", text[: listed.start]) if name and ends_noun(text, name.end()) else None


def _adjectives(text: str, start: int, end: int) -> _Adjectives:
    others: list[str] = []
    if degree := compiled("en", r"\b(?:<degree> )+$").search(text, max(start - 40, 0), start):
        start = degree.start()
    earlier = compiled("en", rf"(?<![\w'-])((?:<degree> |highly )?((?:^[A-Z])?[a-z-]+)){_SEPARATOR}$")
    while (item := earlier.search(text, max(start - 60, 0), start)) and _is_adjective(item[2].lower()):
        start = item.start()
        others.insert(0, item[1])
    later = compiled("en", rf"{_SEPARATOR}((?:<degree> |highly )?([a-z-]+))(?![\w'])")
    while (item := later.match(text, end)) and _is_adjective(item[2]) and not _takes_an_object(text, item.end()):
        end = item.end()
        others.append(item[1])
    return _Adjectives(start, end, others)


def _takes_an_object(text: str, end: int) -> bool:
    """In "she was charming and founded a firm", the last word is a verb."""
    return re.match(r" (?:an?|the|his|her|their|[A-Z\d]\w*)\b", text[end:]) is not None


def _is_adjective(word: str) -> bool:
    if is_function_word(word) or compiled("en", "<Role>|<kin>").fullmatch(word):
        return False
    return bool(compiled("en", "<Quality>|<adjective>").fullmatch(word) or _ENDING.fullmatch(word))

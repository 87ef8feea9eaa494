"""Neutral nouns for the candidate, their roles and their family. Patients, pupils and other groups keep theirs."""

import re
from collections.abc import Iterator
from functools import cache

from unslant.lang.en.grammar.inflection import replace_words
from unslant.lang.en.grammar.lexicon import is_function_word, is_person
from unslant.lang.en.grammar.names import could_be_a_name, runs
from unslant.lang.en.script import match_case
from unslant.lang.en.terms import marked
from unslant.lang.en.terms.term_list import terms
from unslant.lang.gendered_words import neutral_nouns
from unslant.lang.lists import any_of
from unslant.lang.match import Match
from unslant.text.prose import Sentence
from unslant.text.view import Change

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNT = rf"(?:an?|{'|'.join(_NUMBERS[:6])}|[1-6])"
_MODIFIERS = r"(?:(?!(?:of|in|on|for|with|to|at|by|that|who|from)\b)[\w.-]+,? ){0,6}"
_OWNED = re.compile(rf"(?i)(?:\b(?:his|her|their|my|our)|\w's) {_MODIFIERS}$")
_HAD = re.compile(
    r"(?i)\b(?:has|have|had|with|and|rais\w+|(?:parent|mother|father|m[aou]m+[ay]?"
    rf"|dad|daddy|papa) (?:of|to)) (?:{_COUNT}|twin) {_MODIFIERS}$"
)
_SAID_OF_THEM = re.compile(
    rf"(?i)(?:(?:\b(?:s?he|candidate|I|who|and)(?: \w+ly| also)? (?:is|was|am|became|has been)|\b(?:s?he's|I'm|being"
    rf"|becom(?:e|ing)|as))(?: \w+ly| also| now| not only| not just| both)? "
    rf"(?:an?|the(?: (?:kind|sort|type) of)?) |^(?:now |as )?an? "
    rf"|\b(?:but also|(?:was|is) (?:s?he|the candidate)|(?:him|her|candidate) to be) an? |\bthis (?=(?:\w+ )?young )"
    rf"|candidate(?:, | \(| [-–—] )(?:\w+ )?an? ){_MODIFIERS}$"
)
_PARENT_OF = re.compile(r" (?:of|to) (?:\d|an? |twin|t[wh][or]|four|five|six|one )")
_OTHER_SENSE = re.compile(
    r"(?i)[- ](?:tongue|nature|compan|organi[sz]ation|group|cit(?:y|ies)|school|site|hospital|publication|scouts?\b"
    r"|and (?:child|bab|infant|newborn)\w*[ -](?:health|care|unit)|bab(?:y|ies)\b|infant|of the year|board)|-(?!in-law)"
)
_A_RECORD = re.compile(r"(?i)\b(?:first|(?<!not )only|youngest|few|second|third|best|top) (?:[\w-]+ ){0,3}$")
_RESUMES = re.compile(
    r", (?:(?:and|is|was|has|have|are|in|on|at|for|to|live|love|enjoy|reside)s?\b|\w+ (?:an?|the|in|their)\b)"
)
_COUNTED = re.compile(rf"\b({_COUNT}) $")
_LISTED = re.compile(r"(?:,? [A-Z]\w+)?(?:,? and|,| &|/) ?(?:an? )?(?:[\w-]+ ){0,2}")
_PAIRS = {
    "mother and father|father and mother|m[ou]m and dad": "parents",
    "brothers? and sisters?|sisters? and brothers?": "siblings",
    "sons? and daughters?|daughters? and sons?": "children",
    "nieces and nephews|aunts and uncles": "relatives",
}
_CHILDREN = re.compile(
    rf"(?i)\b({_COUNT}) (son|daughter|boy|girl)s?,? and ({_COUNT}) (?!\2)(?:son|daughter|boy|girl)s?\b"
)
_MARKER = re.compile(r"(?i)\b(?:female|male|woman|lady)\b(?![-'/])(?: (?=([\w-]+)(?: ([\w-]+))?))?")
_OF_OTHERS = re.compile(r"(?i)(?:patient|client|health|fertility|infertility|pelvic|reproductive|voice|choir|only)s?")
_MARRIED = (
    (r"^(?:She|He|The candidate|I) (?:is|am) (?:happily )?(?:married|single|divorced|unmarried)\.$", ""),
    (r"(?<=\b(?:is|am) )(?:happily )?(?:married|single|divorced) and (?=(?:an?|the) )", ""),
    (r"\b(?:is|am) (?:happily )?(?:married|single|divorced),? and (?=(?:has|have|[a-z]+s) )", ""),
    (rf"\bis (?:happily )?(?:married|divorced),? with(?= {_COUNT} )", "has"),
    (r"(?<=\ba )(?:married|divorced|widowed|single) (?=(?:mother|father|mom|mum|dad|woman|man)\b)", ""),
)


@cache
def _noun() -> re.Pattern[str]:
    return re.compile(rf"(?i)\b{any_of(neutral_nouns('en'))}\b")


def find(sentence: Sentence) -> Iterator[Match]:
    """Earlier matches win where two overlap. One without changes is for a note."""
    text = sentence.text
    if re.search("married|single|divorced|widowed", text):
        for pattern, new in _MARRIED:
            for found in re.finditer(pattern, text):
                yield Match(*found.span(), changes=(Change(*found.span(), new),), variant="marital")
    yield from _roles(sentence)
    yield from _markers(text)
    for found in re.finditer(r"\bfamily man\b|\bone-(?:wo)?man(?= )", text):
        yield _swap(text, *found.span(), "one-person" if "-" in found[0] else "family person")
    if _noun().search(text):
        yield from _pairs(text)
        yield from _people(sentence)


def _swap(text: str, start: int, end: int, new: str) -> Match:
    return Match(start, end, changes=replace_words(text, start, end, match_case(new, text[start:end])))


def _roles(sentence: Sentence) -> Iterator[Match]:
    text = sentence.text
    for match in marked.find(sentence, "bio"):
        senses = [term for term in terms().get(text[match.start : match.end].lower(), ()) if term.is_person]
        if not senses or senses[0].plural or _A_RECORD.search(text, 0, match.start):
            continue
        if re.match("(?i) of the year", text[match.end :]) or senses[0].form == "freshman":
            continue
        if match.suggestions and any(term.exact for term in senses):
            yield Match(
                match.start, match.end, changes=replace_words(text, match.start, match.end, match.suggestions[0])
            )
        else:
            yield Match(match.start, match.end)


def _markers(text: str) -> Iterator[Match]:
    """The marker in "is a female surgeon" and "Female Founder", and the noun in "is a 30-year-old male"."""
    for found in _MARKER.finditer(text):
        before = text[: found.start()]
        heads = [word.lower() for word in found.groups() if word]
        is_own = _SAID_OF_THEM.search(before[-160:]) and not _A_RECORD.search(before[-80:])
        is_an_adjective = found[0].lower().rstrip().endswith("male")
        if not heads or is_function_word(heads[0]):
            if is_own and is_an_adjective and heads[:1] not in (["or"], ["and"], ["to"]):
                yield _swap(text, found.start(), found.start() + len(found[0].rstrip()), "person")
            continue
        is_role = any(map(is_person, heads))
        # No list has every occupation, and only an occupation follows "is a female".
        is_said = is_own and (is_role or (is_an_adjective and not re.fullmatch("(?i)an? ", before)))
        is_one = not re.search("[^s]s$", heads[0]) and not any(map(_OF_OTHERS.fullmatch, heads))
        if is_one and (is_said or (is_role and not before)):
            yield Match(*found.span(), changes=replace_words(text, *found.span(), ""))


def _pairs(text: str) -> Iterator[Match]:
    for found in _CHILDREN.finditer(text):
        counts = (
            int(n) if n.isdigit() else _NUMBERS.index(n) + 1 if n in _NUMBERS else 1
            for n in found[0].lower().split()[::3]
        )
        yield _swap(text, *found.span(), f"{_NUMBERS[sum(counts) - 1]} children")
    for pattern, new in _PAIRS.items():
        for found in re.finditer(rf"(?i)\b(?:{pattern})\b", text):
            if _OWNED.search(text, 0, found.start()) or re.search(r"\b(?:has|with|of) \w+ $", text[: found.start()]):
                yield _swap(text, *found.span(), new)


def _people(sentence: Sentence) -> Iterator[Match]:
    text, last_end, parents, children = sentence.text, 0, set[str](), set[str]()
    for found in _noun().finditer(text):
        if (entry := neutral_nouns("en").get(found[0].lower())) is None:
            continue
        (new, kind), (start, end), before = entry, found.span(), text[max(found.start() - 90, 0) : found.start()]
        is_listed = bool(last_end and _LISTED.fullmatch(text, last_end, start))
        if kind != "always" and (_has_another_sense(found, before) or not _is_personal(found, kind, before, is_listed)):
            continue
        if kind == "young" and found[0][-1] != "s" and _SAID_OF_THEM.search(before) and " is " in before[-12:]:
            new = "person"
        if new == "parent" and re.search(r"\b(?:[Hh]is|[Hh]er|[Mm]y) $", before):
            new = "other parent" if parents and found[0] not in parents else new
            parents = parents or {found[0]}
        if new.startswith("child") and (count := _COUNTED.search(before)) and children - {found[0][:3]}:
            # "A son, Tom, and a daughter" is one child and another.
            start -= len(count[0])
            new = f"another {new}" if count[1] in ("a", "one") else f"{count[1]} other {new}"
        children |= {found[0][:3]} if "child" in new else set()
        last_end = end
        yield _swap(text, start, end, new)
        if kind == "partner":
            yield from _partners_name(sentence, end)


def _has_another_sense(found: re.Match[str], before: str) -> bool:
    """Tata Sons, a sister company, the father of modern surgery."""
    after = found.string[found.end() :]
    if before.endswith(("ex-", "great-", "step-")):
        return False
    if (
        found[0] in ("sister", "brother")
        and before.endswith((" a ", "ward "))
        and re.match(r" (?:of|in|at|on) ", after)
    ):
        # A member of an order or a sorority, or a senior nurse.
        return True
    in_a_name = found[0][0].isupper() and (re.search(r"[A-Za-z] $", before) or re.match(r" [A-Z]", after))
    is_a_founder = (
        found[0] in ("father", "mother") and before.endswith("the ") and re.match(r" of (?:modern|[A-Z])", after)
    )
    return bool(in_a_name or is_a_founder or _OTHER_SENSE.match(after) or before.endswith(("-", "founding ")))


def _is_personal(found: re.Match[str], kind: str, before: str, is_listed: bool) -> bool:
    """Whether a noun means the candidate or one of their family."""
    after = found.string[found.end() :]
    is_self = is_listed or bool(_SAID_OF_THEM.search(before))
    if kind == "self":
        return is_self and not _A_RECORD.search(before) and not after.startswith("'s")
    if kind == "partner" or is_self or _HAD.search(before):
        return True
    if kind == "young":
        return bool(re.search(r"\b(?:his|her|their|my) (?:\w+ )?$", before))
    describes = _PARENT_OF.match(after) or after.startswith(" of ") or not before
    in_a_list = re.search(r"(?:,| and) (?:[\w-]+ )?$", before) and re.match(r"[,.]| and|$", after)
    return bool(_OWNED.search(before) or (not found[0].endswith("s") and (describes or in_a_list)))


def _partners_name(sentence: Sentence, end: int) -> Iterator[Match]:
    """A partner's name hints at gender as "husband" does. It stays if the text needs it again."""
    text = sentence.text
    for run in runs(text):
        gap, name = text[end : run.start], text[slice(*run.spans[0])]
        if gap not in (" ", ", ", " (") or run.is_body or not could_be_a_name(run.words[0]):
            continue
        after = text[run.end :]
        if len(re.findall(rf"\b{re.escape(name)}\b", sentence.prose.text)) == 1 and not re.match("'|,? [A-Z]", after):
            closes = after[:1] == ")" if gap == " (" else gap == ", " and _RESUMES.match(after)
            yield Match(end, run.end, changes=(Change(end, run.end + bool(closes), ""),), variant="relative")

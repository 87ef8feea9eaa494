"""Phrases that name people by gender, marriage or childbearing: "women", "male drivers", "unmarried"."""

from collections.abc import Iterator
from dataclasses import dataclass

from unslant.lang.en.offers.offer_words import (
    ANYONE,
    FEMALE,
    FUNCTION,
    KIN,
    MALE,
    MANY,
    MODIFIER,
    ONE,
    ROLE,
    STATUS,
    pattern,
    words,
)

_PERSON = rf"(?:{KIN}|{ONE}|{MANY})"
_AFTER_A_NOUN = (
    r"aged?|wanted|needed|required|sought|preferred|preferably|please|urgently|(?!grooming|clothing)\w+ing|\w+ly"
    r"|able|apply|(?:gender|sex) (?:is|only)|[^a-z]"
)
_ENDS = (
    rf"(?:-only\b|(?= \()|(?![\w'’/-])(?! (?!{FUNCTION}|(?:{_AFTER_A_NOUN})(?![a-z])))"
    r"(?! of (?:science|arts|the bride)))"
)
# "A single developer" is one developer.
_SINGLE = rf"single(?=,? (?:(?:young|working) )?(?:{_PERSON}|applicants|candidates)\b)"
_MARK = (
    rf"(?:{STATUS}|{_SINGLE}|(?:fe)?male|(?:lady|ladies|woman|women|girls?|gentleman|gents)(?= {ROLE}\b)"
    r"|(?(sought)lady(?= \w{3,}(?:er|or|ist)\b)|(?!)))"
)
_ADJECTIVE = rf"(?:{STATUS}|single|(?:fe)?male)"
_NOT_A_MODIFIER = rf"(?!(?:wanted|needed|required|preferred|sought|aged|seek\w*|looking|\d+|{words('field')})\b)"
# No list holds every post. Where one is plainly sought, its ending shows it: "wanted female document controller".
_SOUGHT = "|".join(
    f"(?<={lead} )"
    for lead in (r"\d", "hiring:", "looking for", "looking for a", "hiring", "wanted", "required", "need", "seeks")
)
_AGENT = rf"(?!{words('no_post')}s?\b)[a-z]{{3,}}(?:er|or|ist|ian)s?"
CHILDREN = (
    r",? (?:and )?(?:with|without|(?:who )?ha(?:ve|s|ving)|no)(?: no| any)?(?: young| small| dependent)?"
    r" (?:child(?:ren)?|kids?|dependa?e?nts|a family)\b"
)
# Each long list of words stands here as seldom as it can: compiling them is a good part of the time that a page takes.
_GROUP = (
    rf"(?<![\w'/-])(?!man (?:the|an?|our|and machine)\b)(?P<sought>{_SOUGHT})?"
    rf"(?:(?P<marks>(?:{_MARK}(?:,? |/))+)(?<=[^,] )(?:{_NOT_A_MODIFIER}{MODIFIER} ){{0,3}}?"
    rf"(?:(?P<marked>{_PERSON})(?={_ENDS})"
    rf"|(?P<role>(?:{ROLE}(?: |\b)){{1,2}}(?<! )|(?(sought){_AGENT}|(?!)))(?![\w'’-]))"
    rf"|(?:{_ADJECTIVE}(?:(?:(?:,|,? and| &) |/){_ADJECTIVE})+(?:{CHILDREN})?"
    rf"|(?P<noun>{_PERSON})|(?:{STATUS}|single)(?:{CHILDREN})?)(?={_ENDS}))"
)
_OR = rf"(?: {ANYONE})?(?:,? (?:and|or|and/or|&|as well as) (?:an? )?| ?/ ?|, )"
_BOTH = (
    rf"\b(?:{MALE}{_OR}{FEMALE}|{FEMALE}{_OR}{MALE}|married{_OR}(?:single|unmarried|not)"
    rf"|(?:single|unmarried){_OR}married)\b(?! (?:under|over|\d))"
)
_STATE = rf"(?:an? )?(?:{_ADJECTIVE} )?(?:{_PERSON}|{_ADJECTIVE})"
_NEEDED = r"(?:required|necessary|essential|mandatory|compulsory|needed|expected|obliged)"
# "Women are not required" and "must not be pregnant" do shut people out, and "preferred but not required" prefers.
_WAIVED = (
    rf"(?:(?:\bdo(?:es)?(?: not|n['’]t) (?:have|need) to|\bneed(?: not|n['’]t)|(?:\bnot|n['’]t) {_NEEDED} to"
    rf"|\bno (?:need|requirement)(?: for \w+)? to) be {_STATE}"
    rf"|(?:\bnot|n['’]t) (?:(?:limited|restricted) to|(?:only|just|exclusively|reserved) for) {_STATE})\b"
    rf"|\b(?:being {_STATE}|(?:fe)?male (?:gender|sex)) is(?: not|n['’]t| no)"
    rf" (?:{_NEEDED}|(?:an? )?(?:requirement|must|condition|prerequisite|advantage|barrier|obstacle))\b"
)
_ALSO_A_GENDER = r"male(?:[,/]| and)|, (?:fe)?male$"
_FAMILY = rf"\b(?:{STATUS}|{KIN}|single)\b"


@dataclass(frozen=True, slots=True)
class Group:
    start: int
    end: int
    family: bool
    neutral: str | None
    """The phrase without its restriction: empty for a lone adjective, and None if it has no neutral form."""
    role: bool
    """Whether its noun is one that offers use, such as "driver" or "candidate"."""

    @property
    def bare(self) -> bool:
        """Whether the restriction is all that it says."""
        return not self.neutral or pattern(ANYONE).fullmatch(self.neutral) is not None


def groups(text: str) -> Iterator[Group]:
    """Those that could be a limit: not both genders together, and not one that the text says it does not ask for."""
    open_to_all = [found.span() for found in pattern(_BOTH).finditer(text)]
    if pattern(r"\bnot?\b|n['’]t").search(text):
        open_to_all += (found.span() for found in pattern(_WAIVED).finditer(text))
    for found in pattern(_GROUP).finditer(text):
        if not any(start < found.end() and found.start() < end for start, end in open_to_all):
            noun = found["marked"] or found["noun"]
            rest = text[found.end("marks") : found.end()] if found["marks"] else noun or ""
            family = bool(pattern(_FAMILY).search(found[0])) and not pattern(_ALSO_A_GENDER).search(found[0])
            yield Group(*found.span(), family, _neutral(rest, noun), role=bool(found["role"]))


def _neutral(phrase: str, noun: str | None) -> str | None:
    if not noun:
        return phrase
    if pattern(KIN).fullmatch(noun):
        return None
    person = "people" if pattern(MANY).fullmatch(noun) else "person"
    return phrase[: -len(noun)] + (person.upper() if noun.isupper() else person)

"""The wordings that turn a group of people into a restriction on an offer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from unslant.lang.en.offers.groups import Group, groups
from unslant.lang.en.offers.offer_words import MODIFIER, ONE, ROLE, pattern, words

Kind = Literal["only", "preferred", "barred", "demanded", "sought", "suited", "item", "portrait", "field", "condition"]

_COUNT = r"an?|one|two|three|four|five|six|\d+|some|several|another|any|a few|a couple of|the"
_LEAD = rf"(?:(?:{_COUNT}) )?(?P<traits>(?:{MODIFIER}(?:,| and)? ){{0,4}}?)$"
# With no words to open the frame, a comma is where the previous list item ends.
_OPEN_LEAD = rf"(?:strictly )?(?:(?:{_COUNT}) )?(?P<traits>(?:{MODIFIER} ){{0,3}}?)$"
# In "must be fit and male" the other adjectives are demands of their own.
_NOUN_LEAD = rf"(?:an? (?P<traits>(?:{MODIFIER},? ){{0,3}}?))?$"
_WE = r"(?:\bwe(?:'re|'d| are| would| will| can)? )?"
_POST = r"(?:(?:this|the) (?:role|job|post|position|vacancy|opening) is |(?:applications|posts|positions) are )?"
QUALIFIER = r" (?:with|who|aged|over|under|between|holding|having|living|residing|working|studying|based)\b"
_WHICH = rf"(?P<which>(?:{QUALIFIER}| from\b)(?:[^,;.]|\.\w){{1,70}}?)?"
_CHOSEN = r"(?:considered|accepted|hired|employed|shortlisted|interviewed|selected|recruited|entertained)"
_FOR_IT = r"(?: for (?:this|the) (?:role|job|post|posting|position|vacancy)\b)?"
_TAKE = r"(?:hir(?:e|ing)|(?:recruit|employ|accept|consider|shortlist|enroll?)(?:ing)?|tak(?:e|ing)(?: on)?)"
_FROM = r"(?:applications from )?"
_MAY_APPLY = (
    r"(?:(?:(?:need|may|should|can)(?: to)?|are (?:requested|invited|allowed) to|please) (?:apply|enroll?)\b"
    rf"|apply(?=[.!]?$)|(?:will|shall|can) be {_CHOSEN}|are eligible(?: to apply)?)"
)
_CANNOT = r"(?:\b(?:do|does|will|are) not|cannot|don't|doesn't|won't|can't|(?:unable|not able|not in a position) to)"
_CLAUSE_START = r"(?:^|(?<=[,;:(] )|(?<=\())"
_STOP = r"(?= ?(?:[,;.:!)(–—|]|[/-] |$))"
_MARK = r" ?[^\w ]|$"
_IS = r"(?:(?:is|are|will be|would be) )?(?:\w+ly )?"
_ONLY = (
    rf"[ -](?:only|exclusively)(?: {_MAY_APPLY})?{_FOR_IT}"
    rf"(?:{_STOP}|(?= (?:for|due|as|because|and|under|please|role|job|position|vacancy)\b))"
)
_RESERVED = (
    r"(?:(?:only open|open only|open exclusively|restricted|limited) to|(?:reserved|strictly|only|set aside) for)"
)
_PREFERRED = r"(?:prefer(?:red|able)|given (?:first )?(?:preference|priority)|prioriti[sz]ed|at an advantage)"
_MUST = (
    r"(?:(?:must|should)(?: not)?|(?:ha(?:ve|s)|needs?|required|expected) to|(?:(?<=candidate )|(?<=applicant ))will)"
)
_SEEKS = (
    r"(?:needs?|wants?|requires?|seeks?|seeking|(?:looking|searching|hiring|recruiting) for|hiring|hire|recruiting"
    r"|we(?:'re| are) after|(?:^|(?<=urgently )|(?<=urgent )|(?<=immediately ))(?:required|wanted|needed)"
    r"|(?:(?<=client )|(?<=employer ))(?:has )?"
    r"(?:asked for|requested|would like)|in (?:need|search) of"
    r"|(?:opening|vacancy|vacancies|requirement|interviews?) for|(?:requirement|recruitment) of|recruiting"
    r"|(?:requires?|needs?) the services of"
    r"|(?:wanted|sought|required|needed|hiring):)"
)
_SEND = r"(?:apply|send|forward|submit|share|e-?mail|contact|call|walk|whatsapp)"
_WANTED = (
    rf"(?:wanted|needed|required|sought)(?={_MARK}| (?:for|at|in|urgently|immediately|now|asap|with|from)\b"
    r"|(?<!is required)(?<!are required) to\b)"
)
_SUITS = (
    r"(?:(?:would|will|might) (?:best )?suit|(?:ideal|perfect|best|suitable|job) for|suited to"
    r"|(?:ideal|right|successful) (?:candidate|hire|applicant) (?:is|would be))"
)

# Each frame is the words before a group and the words after it. The first to fit wins.
_FRAMES: tuple[tuple[Kind, str, str], ...] = (
    ("barred", _FROM, rf"{_WHICH} (?:need|should|must|may|can|please do|do) ?(?:not|n't) apply{_FOR_IT}"),
    ("barred", _FROM, rf"{_WHICH} (?:(?:will|can|shall) ?not be|won't be|are not(?: being)?) {_CHOSEN}{_FOR_IT}"),
    (
        "barred",
        _FROM,
        rf"{_WHICH} (?:are|will be) (?:not eligible(?: to apply)?|ineligible|discouraged|rejected|discarded)",
    ),
    ("barred", rf"{_WE}{_CANNOT} {_TAKE} {_FROM}", _FOR_IT),
    ("barred", rf"{_POST}(?:not |isn't |un)(?:really )?(?:suitable|suited|open|a (?:job|role)|one) (?:for|to) ", ""),
    ("barred", "^not (?:suitable |open )?(?:for|to) ", ""),
    ("barred", f"{_CLAUSE_START}(?:strictly )?no ", rf"(?: please| allowed)?{_STOP}"),
    ("sought", f"{_SEEKS} ", f" only{_STOP}"),
    ("only", r"(?:this|the) (?:role|job|post|position|vacancy) is for ", "(?: only)?"),
    ("barred", r"(?:this|the) (?:role|job|post|position|vacancy) (?:is not|isn't) for ", _STOP),
    ("only", r"this is ", r"[ -]only (?:role|job|post|position|vacancy|opening)\b"),
    ("only", rf"only {_FROM}", rf"{_WHICH} {_MAY_APPLY}{_FOR_IT}"),
    ("only", rf"{_WE}(?:only {_TAKE}|{_TAKE} only) {_FROM}", _FOR_IT),
    ("only", rf"{_POST}(?:(?:open|available) (?:to|for) |for )?{_WE}(?:{_TAKE} )?", rf"{_WHICH}{_ONLY}"),
    ("only", f"{_POST}{_RESERVED} ", ""),
    ("only", r"(?:role|job|post|position|vacancy|internship|apprenticeship|scholarship)s? (?:is |are )?open to ", ""),
    ("only", f"{_CLAUSE_START}only ", _STOP),
    (
        "preferred",
        "",
        rf"{_WHICH} {_IS}{_PREFERRED}{_FOR_IT}(?={_MARK}| (?:for|due|as|because|but|and|with|owing|since)\b)",
    ),
    (
        "preferred",
        f"{_CLAUSE_START}(?:being )?",
        rf"(?: gender| sex)? (?:is|would be) (?:an advantage|a plus|an asset|a must|desirable|essential){_FOR_IT}",
    ),
    (
        "demanded",
        f"{_CLAUSE_START}being ",
        rf" is (?:required|mandatory|compulsory|necessary|a (?:requirement|condition|prerequisite)){_FOR_IT}",
    ),
    ("preferred", r"(?:preference|priority) (?:(?:will be|is|shall be) given |goes )?(?:to|for) ", _FOR_IT),
    ("preferred", rf"(?:preferably|ideally|{_WE}(?:prefers?|favou?rs?|rather (?:have|hire))(?: to hire)?) ", _FOR_IT),
    ("demanded", rf"{_MUST} (?:[^;:.]{{1,60}}?(?:,| and) )?(?:be|remain|stay) (?:[^;:.]{{1,50}}?(?:,|,? and) )?", ""),
    ("sought", f"{_SEEKS} ", ""),
    ("sought", r"(?:^|(?<=[,;:] ))", rf"{_WHICH} {_IS}{_WANTED}"),
    (
        "sought",
        r"^(?:all )?(?:interested|qualified|eligible)(?: and \w+)? ",
        rf"(?= (?:should|can|may|must) {_SEND}\b)",
    ),
    ("sought", "^", rf"(?=(?:{QUALIFIER}| on\b)[^,;]{{1,70}} (?:can|may) {_SEND}\b)"),
    ("suited", f"{_SUITS} ", ""),
)
_ITEM_START = r"(?:^|[,;:(|] ?|[–—/-] )"
_AGES = r"(?: \(?(?:aged?|between|under|over|below|above)? ?\d\d\b[^,;]{0,25})?"
# "Who has a degree and can drive" makes no statement of its line.
_NO_MAIN_VERB = rf"(?:(?:who|that|and) \S+ ?|(?!{words('predicate')}\b)\S+ ?)*+$"
# What follows the group in a line that only pictures the person wanted: "Male graduate with two years' experience".
_PORTRAIT = (
    r"(?:,? (?:aged?|between) \d\d ?(?:[-–]|to|and) ?\d\d(?: years(?: old)?)?,?)?"
    rf"(?={QUALIFIER}[^;]*\b{words('qualification')}\b) (?:{_NO_MAIN_VERB}|[^;]* (?P<invited>can|may|should) apply\b)"
)
_VALUE = (
    r"(?:(?:only|strictly|preferably|must be) )?(?:(?:fe)?males?|(?:wo)?m[ae]n|ladies|[MF]|(?:un)?married|single)"
    r"(?: candidates?| applicants?)?(?: only| preferred| \((?:only|preferred|preferably)\))?"
)
_FIELD = (
    r"\b(?:(?:required|preferred) )?(?:gender|sex|(?P<family>marital status|civil status))"
    rf"(?: (?:preference|required|requirements?|restriction|of applicant))? ?[:–-] ?{_VALUE}{_STOP}"
    rf"(?!(?:[,;]| /) ?{_VALUE}\b)"
)
_LETTER = r"(?<=[a-z], )(?-i:[MF])(?=, (?:aged? )?\d\d ?(?:[-–]|to) ?\d\d\b)"
_CHILD = r"(?:children|kids|a baby|babies|a child|a family)"
_CONDITION = (
    r"\b(?:(?:no|not have any|without) (?:\w+ )?(?:plans?|intention) (?:to|of|for)|not"
    r" (?:be )?(?:plan|intend)(?:n?ing)? (?:to|on)) "
    rf"(?:(?:hav|start)\w* {_CHILD}|(?:get|becom|fall)\w* (?:married|pregnant)|marry(?:ing)?|marriage|pregnancy"
    rf"|{_CHILD})\b"
    rf"|\b(?:not (?:be )?(?:planning|trying for|expecting) {_CHILD}|must have completed (?:their|your|her) family)\b"
    r"|\b(?:(?:must|agree|undertake|undertaking|promise) not(?: to)?) (?:marry|(?:get|become|fall) (?:married|pregnant)"
    rf"|have (?:any |young )?{_CHILD})\b|\b(?:negative pregnancy test|proof of (?:single|unmarried) status)\b"
    r"|(?:^|(?<=[,;:] )|(?<=must have ))no (?:young )?(?:children|kids|dependa?e?nts|family"
    rf" (?:ties|commitments)){_STOP}"
)


@dataclass(frozen=True, slots=True)
class Restriction:
    """`start` and `end` take in the group and the wording around it."""

    start: int
    end: int
    kind: Kind
    family: bool
    group: Group | None = None
    pure: bool = True
    """Whether the span asks for nothing but the restriction, so that all of it can go."""


def restrictions(text: str) -> list[Restriction]:
    """In order, and none overlapping."""
    found = [
        *(Restriction(*field.span(), "field", bool(field["family"])) for field in pattern(_FIELD).finditer(text)),
        *(Restriction(*letter.span(), "item", family=False) for letter in pattern(_LETTER).finditer(text)),
        *(Restriction(*condition.span(), "condition", family=True) for condition in pattern(_CONDITION).finditer(text)),
        *(restriction for group in groups(text) if (restriction := next(_framed(text, group), None))),
    ]
    kept: list[Restriction] = []
    for restriction in found:
        if not any(other.start < restriction.end and restriction.start < other.end for other in kept):
            kept.append(restriction)
    return sorted(kept, key=lambda restriction: restriction.start)


def _framed(text: str, group: Group) -> Iterator[Restriction]:
    for kind, before, after in _FRAMES:
        right = pattern(after).match(text, group.end)
        if right is None:
            continue
        lead = _OPEN_LEAD if pattern(before).fullmatch("") else _NOUN_LEAD if kind == "demanded" else _LEAD
        if left := pattern(rf"(?<![\w-]){before}{lead}").search(text, max(group.start - 120, 0), group.start):
            pure = group.bare and not left["traits"] and not right.groupdict().get("which")
            yield Restriction(left.start(), right.end(), kind, group.family, group, pure)
    if _is_a_portrait(text, group):
        yield Restriction(group.start, group.end, "portrait", group.family, group, pure=False)
    aged = pattern(rf"{_AGES}{_STOP}").match(text, group.end)
    word = text[group.start : group.end]
    # "Thanks, guys" and "Ladies, ..." address people.
    listed = (
        pattern(rf"(?:\w+ )?(?:(?:fe)?males?|(?:wo)?men)|(?:(?:fe)?male|lady) (?:\w+ ){{0,2}}{ROLE}").fullmatch(word)
        or group.neutral == ""
    )
    # One exact age describes somebody; an offer gives a range.
    if (
        aged
        and not pattern(r", \d\d(?:,|\.?$)").match(text, group.end)
        and (listed or aged[0])
        and pattern(rf"{_ITEM_START}$").search(text, max(group.start - 2, 0), group.start)
    ):
        yield Restriction(group.start, group.end, "item", group.family, group, group.bare)


def _is_a_portrait(text: str, group: Group) -> bool:
    rest = pattern(_PORTRAIT).match(text, group.end)
    if rest is None or not pattern(rf"(?:an? )?(?:{MODIFIER},? ){{0,3}}").fullmatch(text, 0, group.start):
        return False
    if pattern(rf"(?:\w+(?:ing|s)|{words('verb', 'serving')}) ").match(text) and group.start > 0:
        return False
    # A list may name the people whom the work serves in the same way: "Women with experience of homelessness".
    is_one = pattern(rf"\b{ONE}$").search(text, group.start, group.end)
    return bool(group.role or is_one or rest["invited"])

"""Whether a coded word is used of somebody's character, as against a salary, a sensor or a tumour.

Each test takes the words before and after the coded word.
"""

from collections.abc import Callable

from unslant.lang.en.offers.offer_words import FUNCTION, MANY, MODIFIER, ONE, pattern, words
from unslant.lang.lists import any_of, read_table

ROWS = read_table("en", "coded_words.tsv")

_CODED = any_of(
    form for row in ROWS if row["sense"] in ("trait", "person", "looks") for form in row["forms"].split("; ")
)
_DEGREE = rf"(?:{words('degree')} )*"
_TRAIT = rf"{_DEGREE}(?:{words('traits')}|{_CODED})"
_AND = r"(?:,? (?:and|but|yet|or|&) |, )"
_HEAD_ENDS = (
    rf"(?![\w'-])(?! (?!{FUNCTION}|\w+(?:ing|ed|ly)\b"
    r"|(?:able|ready|eager|capable|passionate|keen|helps|matters|goes|essential)\b)[a-z])"
)
_PEOPLE = rf"(?:{words('people', 'role')}s?|{ONE}|{MANY})"
# These are as often software, or a legal status, as a person.
_NOT_PEOPLE = r"(?!(?:model|agent|server|driver|host|operator|tenant|handler|loader|guide|builder|application)s?\b)"
_TO_NOUN = rf"(?:{_AND}{_DEGREE}{MODIFIER}){{0,4}} (?:{MODIFIER} ){{0,2}}?"
_SUBJECT = (
    r"\b(?:(?:you|s?he|I|who|candidates?|applicants?|person|individual|(?:dr|mrs?|ms)\.? \w+)"
    r"(?:'re|'m|'ll be|'s| (?:also )?(?:is|are|am|was)| (?:will|must|should)(?: need to)? be)"
    r"|are you|(?:must|should|need to|ability to|able to|known (?:to|for)|described as) be(?:ing)?|someone|somebody"
    r"|^be)"
)
_THING_MUST_BE = rf"^(?:the|our|all|your) (?!(?:\w+ )?{_PEOPLE}\b)(?:\w+ ){{1,3}}(?:must|should|need to) be"
_FIRM_CAN_BE = r"\b(?:(?:its|our|\w+'s) ability|(?:company|firm|business|it) (?:is able|needs?)) to be"
_ENDS = r" ?(?:[,.;:!?)/]|$)| (?:and|but|yet|or|&|with|in|when|who|under|at|about)\b"
_LOOKS_OF = r" (?:appearance|looks|figure|build|physique|face)\b"
_QUALITIES = (
    r"(?:integrity|honesty|passion|energy|curiosity|creativity|drive|grit|patience|enthusiasm|respect|resilience"
    r"|initiative|confidence|professionalism|dedication|tact|empathy|compassion|kindness|humility|warmth|tenacity"
    r"|ambition|assertiveness|determination|competitiveness|self-confidence)"
)
_SHOWS = (
    r"\b(?:(?:show|demonstrat|display|exhibit|bring|possess|lead|act|treat|known for|full of|sense of|level of"
    r"|plenty of"
    r"|lots of|degree of)\w*(?: \w+){0,2}? |(?:you|who|must) ha(?:ve|s) (?:the )?|with (?:great |real |genuine )?)$"
)


def _before_noun(after: str, nouns: str) -> bool:
    return pattern(rf"{_TO_NOUN}{_NOT_PEOPLE}{nouns}{_HEAD_ENDS}").match(after) is not None


def _predicated(before: str, after: str) -> bool:
    """As in "you are warm", or a list of traits."""
    if not pattern(_ENDS).match(after) or pattern(f"{_THING_MUST_BE}|{_FIRM_CAN_BE}").search(before):
        return False
    # In "a bold, innovative strategy" the list of adjectives ends at a noun.
    if pattern(rf"(?:{_AND}{_TRAIT})+ (?!{FUNCTION}|about)[a-z]").match(after) and not pattern(rf"{_SUBJECT} ").search(
        before
    ):
        return False
    if pattern(rf"{_SUBJECT} (?:{_DEGREE}(?:{MODIFIER} )?{MODIFIER}{_AND}){{0,5}}{_DEGREE}$").search(before):
        return True
    return _listed(before, after) and bool(pattern(rf"(?:^|[:;,] )(?:{_TRAIT}{_AND})*{_DEGREE}$").search(before))


def _listed(before: str, after: str) -> bool:
    follows = pattern(rf"\b{_TRAIT}{_AND}{_DEGREE}$").search(before) and pattern(_ENDS).match(after)
    return bool(follows or pattern(rf"{_AND}{_TRAIT}(?:{_ENDS})").match(after))


def person(before: str, after: str) -> bool:
    """An adjective with many other senses, which counts only of a person or their character."""
    return _before_noun(after, rf"(?:{_PEOPLE}|{words('character')})") or _predicated(before, after)


def trait(before: str, after: str) -> bool:
    """An adjective that also counts of a team and its ways, or standing alone."""
    alone = pattern(_DEGREE).fullmatch(before) and pattern(r"[.;]?$").match(after)
    return bool(alone) or person(before, after) or _before_noun(after, rf"{words('conduct')}s?")


def listed(before: str, after: str) -> bool:
    """An adjective that is more often a noun."""
    return (
        _listed(before, after) and not pattern(r"\b(?:an?|of|strong|good) $").search(before) and person(before, after)
    )


def looks(before: str, after: str) -> bool:
    return bool(pattern(_LOOKS_OF).match(after)) or (
        person(before, after) and not pattern(r" (?:good|\w+(?:ful|ed|ent)) ").match(after)
    )


def quality(before: str, after: str) -> bool:
    """A noun for something that a person has."""
    if not pattern(rf"{_ENDS}| (?:to|for|towards?|are)\b").match(after):
        return False
    beside = pattern(rf"\b{_QUALITIES}{_AND}$").search(before) or pattern(rf"{_AND}{_QUALITIES}\b").match(after)
    return bool(beside or (pattern(_SHOWS).search(before) and not pattern(r"\b(?:an?|our|its) $").search(before)))


def demand(before: str, after: str) -> bool:
    """Asked of the applicant, and not sold or offered to a customer."""
    sold = r"\b(?:help|sell|design|repair|customers?|clients?|patients?|range of|collection|not?|never)\w*\b[^,;]*$"
    return not pattern(sold).search(before)


def hype(before: str, after: str) -> bool:
    """Slang for an expert, and not a build tool, a set-up dialog or a games studio."""
    if pattern(
        r"\b(?:setup|set-up|install\w*|configuration|import|export|yoga|spiritual|dress\w* as|play an?) $"
    ).search(before):
        return False
    wanted = (
        r"\b(?:are you|you(?:'re| are)|(?:looking|searching) for|need|seek(?:ing)?|want|hiring|team of|be|is|as"
        r"|our next|calling all)"
    )
    sought = pattern(rf"{wanted} (?:an? |the |our )?(?:[\w+#.-]+,? ){{0,3}}$").search(before)
    sought = sought or pattern(r"\ban? (?:sales|code|coding|data|marketing|design|tech|social media) $").search(before)
    ends = pattern(rf"{_HEAD_ENDS}(?! (?-i:[A-Z]))").match(after)
    return bool((sought and ends) or pattern(rf" (?:wanted|needed)\b| (?:\w+ )?{_PEOPLE}{_HEAD_ENDS}").match(after))


def praise(before: str, after: str) -> bool:
    field = pattern(r"\b(?:sales|code|coding|keyboard|data|marketing|deal|closing|negotiation) $").search(before)
    return bool(field and pattern(_HEAD_ENDS).match(after))


def effort(before: str, after: str) -> bool:
    """Said of selling or growing a business."""
    market = (
        r" (?:(?:the|your|their|our|a|new) )?(?:\w+ )?(?:markets?|territory|territories|industry|sector|space|region)"
    )
    pursuit = r" (?:pursu|prospect|sell|grow|driv|seek|hunt|chas|clos|target|expand|negotiat)"
    return pattern(rf"{market}{_HEAD_ENDS}|{pursuit}").match(after) is not None


def _followed_by(nouns: str) -> Callable[[str, str], bool]:
    phrase = rf" (?:(?:the|your|their|our|his|her) |and )?(?:{MODIFIER}(?:,| and)? ){{0,3}}{nouns}\b"
    return lambda _, after: pattern(phrase).match(after) is not None


SENSES: dict[str, Callable[[str, str], bool]] = {
    "any": lambda before, after: True,
    "stop": lambda _, after: pattern(rf"{_ENDS}| (?:every|attitude|personality)\b").match(after) is not None,
    "setting": lambda _, after: _before_noun(after, "(?:team|culture|atmosphere|workplace|environment)s?"),
    "working": lambda before, _: (
        pattern(r"\b(?:work|operat)(?:e|s|es|ing)? (?:both |well )?$").search(before) is not None
    ),
    "employer": lambda _, after: _before_noun(after, "(?:company|firm|start-?up|agency)"),
    "resolved": lambda before, after: bool(
        pattern(r"\b(?:we|you|who)(?: are|'re| is) $").search(before) and after.startswith(" to ")
    ),
    "needs": lambda _, after: pattern(r" to (?:[\w'’]+ ){0,3}(?:needs|feelings)\b").match(after) is not None,
    "growth": lambda _, after: pattern(r" (?:grow|expand|scal)").match(after) is not None,
    "focus": lambda _, after: pattern(r" (?:focus|attention|commitment)\b").match(after) is not None,
    "thinker": lambda _, after: _before_noun(after, "(?:thinkers?|thinking)"),
    "bargainer": lambda _, after: _before_noun(after, "negotiators?"),
    "bond": _followed_by("(?:relationships|talent)"),
    "skill": _followed_by("(?:skills|abilit(?:y|ies)|communicator)"),
    "target": _followed_by("(?:quotas?|targets|goals|KPIs|deadlines|timelines)"),
    "problem": _followed_by("(?:problems|challenges)"),
    **{test.__name__: test for test in (person, trait, listed, looks, quality, demand, hype, praise, effort)},
}

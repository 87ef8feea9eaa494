"""A gender put before a role where it has no bearing: "lady doctor", "male nurse"."""

import re
from collections.abc import Iterator
from functools import cache

from unslant.lang.en.grammar.inflection import replace_words
from unslant.lang.en.script import match_case
from unslant.lang.en.terms.particulars import PAST, is_anyone, is_particular
from unslant.lang.en.terms.phrase import Spot, pattern
from unslant.lang.en.terms.relevance import MEN, WOMEN, has_bearing, is_on_topic
from unslant.lang.en.terms.term_list import plural_of
from unslant.lang.lists import read_words
from unslant.lang.match import Match
from unslant.results import Profile
from unslant.text.prose import Sentence

_MARKER = re.compile(
    r"(?i)(?<![a-z/'-])(?:(lady|wom[ae]n|(?:fe)?male|girl) (?=[a-z])|working (?:mother|m[ou]m)\b(?!'))"
)
_WORDS = re.compile(r"[A-Za-z]+(?:-[A-Za-z]+)*(?: [A-Za-z]+(?:-[A-Za-z]+)*){0,4}")

_ADJECTIVE = r"[a-z]{3,}(?:ical|ional|ial|tic|ous|ese)|[a-z]+-[a-z]+ed"
_ALSO_VERBS = (
    r"(?i)(?:doctor|nurse|vet|engineer|tutor|judge|broker|boss|guard|spy|pilot|cook|author"
    r"|referee|umpire|coach|captain|tailor|butcher|minister|clerk|chauffeur)"
)
_TAKES_A_BARE_VERB = (
    r"(?i:\b(?:let|lets|make|made|see|saw|watch\w*|help\w*|hear\w*|can|could|should|would|will|must|may|did|does)"
    r" (?:an?|the|that|this|any) (?:\w+ )?)"
)
_AN_OBJECT = r" (?:an?|the|his|her|their|our|my|your|its|him|them|us|me|it)\b"
_TAKES_TWO_OBJECTS = (
    r"(?i:\b(?:ma[kd]e|making|g[ia]ve|giving|calls?|consider|appoint|offer|assign|tell|told|show)\w* (?:the |an? )?)"
)
_PREDICATE = r"(?i:\b(?:is|are|was|were|be|being|been|am|as)|'[sm]) (?:an? )?(?:\w+ )?"

# Under these, what holds of a part need not hold of the whole: "I never trust a woman driver".
_NARROWS = (
    r"(?i)n't\b|\b(?:not|no|never|nobody|without|every|each|if|unless|when|whenever|why|must|should|shall"
    r"|need\w*|hir(?:e|ing)|seek\w*|look\w* for|hat\w+|lov\w+|like[sd]?|dislike\w*|trust\w*|avoid\w*|typical\w*"
    r"|too|because|even|surpris\w+|worse|worst|better|bad|usually|often|tend\w*|than|such)\b|\bfor an? @|\?"
)
_AFTER_AN_ADJECTIVE = r"(?i:\b(?:an?|the|our|my) [\w-]+(?:,| and| or)|\b(?:young|old|black|white)(?:,| and| or)) "
_WORKED_FOR = r"(?i:\b(?:assistant|secretary|pa|report(?:s|ing)?) to an?) "
_DEFINITE = r"(?i:\b(?:the|this|that|these|those|our|my|your|his|her|their)|'s) (?:[\w-]+ ){0,2}"
_SUBJECT = (
    r"(?i:(?:^|[,;:] |\b(?:and|but|that|so|think|say|says) )"
    r"\W*(?:an? )?(?:[\w-]+(?:ed|ing|ful|ent|ical) |good |young )?)"
)


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    for marker in _MARKER.finditer(sentence.text):
        match = _before_a_role(sentence, marker) if marker[1] else _working_mother(Spot(sentence, *marker.span()))
        if match:
            yield match


@cache
def _roles() -> dict[str, bool]:
    """Each role, and whether it is a plural."""
    roles = read_words("en", "marked_roles.txt")
    return dict.fromkeys(roles, False) | dict.fromkeys(map(plural_of, roles), True)


@cache
def _modifiers() -> frozenset[str]:
    return read_words("en", "role_modifiers.txt")


def _role_at(text: str, start: int) -> tuple[str, bool] | None:
    """The longest role that begins here, modifiers included, and whether it is a plural."""
    found = _WORDS.match(text, start)
    words, role = found[0].split() if found else [], None
    for count, word in enumerate(map(str.lower, words), 1):
        for name in (word, " ".join(words[max(count - 2, 0) : count]).lower()):
            if name in _roles():
                role = " ".join(words[:count]), _roles()[name]
        if word not in _modifiers() and not pattern(_ADJECTIVE).fullmatch(word):
            break
    return role


def _before_a_role(sentence: Sentence, marker: re.Match[str]) -> Match | None:
    found = _role_at(sentence.text, marker.end())
    if found is None:
        return None
    (role, plural), word = found, marker[1].lower()
    spot = Spot(sentence, marker.start(), marker.end() + len(role))
    if spot.in_code or _is_a_name(spot, role) or not _is_one_phrase(spot, word, role, plural):
        return None
    if _matters(spot, word, plural):
        return None
    better = role if role.isupper() else match_case(role, marker[1])
    particular = not plural and _is_one_person(spot, word)
    safe = _can_be_dropped(spot, plural)
    changes = replace_words(sentence.text, spot.start, spot.end, better) if safe else ()
    return Match(spot.start, spot.end, (better,), changes, "particular" if particular else "")


def _is_a_name(spot: Spot, role: str) -> bool:
    """Lady Baker, or the Society of Women Engineers."""
    if spot.text.isupper() or spot.text[0].islower():
        return False
    if spot.in_heading:
        return (spot.text.startswith("Lady") and not spot.near("[A-Z]")) or spot.follows(r"\b(?:of|for) (?:\w+ )?")
    return not spot.opens or role.istitle()


def _is_one_phrase(spot: Spot, marker: str, role: str, plural: bool) -> bool:
    """In "the girl pilots a glider" and "it makes women leaders", the first word does not describe the second."""
    if spot.precedes(r"-\w") or spot.follows(r"(?i:\b(?:alpha|first|leading|cleaning|old|little|all)) "):
        return False
    if marker in ("male", "female"):
        return True
    if spot.follows(_TAKES_TWO_OBJECTS) and plural:
        return False
    if marker == "women":
        return plural
    if plural:
        is_a_verb = pattern(_ALSO_VERBS).match(role) and (spot.follows(_DEFINITE) or spot.precedes(_AN_OBJECT))
        return not is_a_verb and not spot.follows(r"(?i:\b(?:an?|one|this|that|each|every)) (?:\w+ )?")
    could_be_a_verb = pattern(_ALSO_VERBS).fullmatch(role) and spot.follows(_TAKES_A_BARE_VERB)
    return not (
        could_be_a_verb and (spot.precedes(_AN_OBJECT) or spot.near(r"(?i)\b(?:let|lets|help\w*|watch\w*)\b|\?"))
    )


def _matters(spot: Spot, marker: str, plural: bool) -> bool:
    if has_bearing(spot, plural=plural):
        return True
    # "A male nurse and a lady doctor" marks two people needlessly. Any other mention of gender makes it the subject.
    rest = spot.rest
    for other in _MARKER.finditer(rest):
        role = _role_at(rest, other.end()) if other[1] else None
        if role and not plural and not role[1] and not spot.text.lower().endswith(role[0].lower()):
            rest = f"{rest[: other.start()]}{' ' * len(other[0])}{rest[other.end() :]}"
    if pattern(WOMEN).search(rest) or pattern(MEN).search(rest):
        return True
    if marker in ("lady", "girl"):
        return False
    neighbours = f"{spot.sentence.before[-250:]} {spot.sentence.after[:150]}"
    other_gender = WOMEN if marker == "male" else MEN
    return bool(pattern(other_gender).search(neighbours)) or (plural and is_on_topic(neighbours, plural=False))


def _is_one_person(spot: Spot, marker: str) -> bool:
    if is_particular(spot, plural=False):
        return True
    # "Lady" and "girl" talk down to a professional even when only one is meant.
    if marker in ("lady", "girl") or is_anyone(spot):
        return False
    return spot.near(PAST) or spot.follows(r"(?i:\b(?:my|his|her)) (?:\w+ )?")


def _can_be_dropped(spot: Spot, plural: bool) -> bool:
    """Without its marker, a claim about women engineers would become one about all engineers."""
    if spot.near(_NARROWS) or spot.follows(_AFTER_AN_ADJECTIVE) or spot.follows(_WORKED_FOR):
        return False
    if plural:
        is_described = spot.precedes(r" (?:\w+ly |all )?(?:are|were|have|had|get|got|can|may|will)\b")
        return not is_described and spot.near(PAST) and (spot.follows(_DEFINITE) or not spot.follows(_SUBJECT))
    is_an_event = spot.near(PAST) or spot.precedes(r" will \w+ (?:\w+ )?your?\b")
    return is_an_event or spot.follows(_DEFINITE) or spot.follows(_PREDICATE) or not spot.follows(_SUBJECT)


def _working_mother(spot: Spot) -> Match | None:
    """Nobody is introduced as a working father. Only the label is reported, not talk about such parents."""
    is_a_label = spot.follows(r"(?:,|\b(?:is|and)|'s|\b[Ff]or) an? (?:\w+ )?") and spot.text.islower()
    is_about_family = spot.near(r"(?i)\b(?:I|fathers?|dads?|child\w*|kids?|leave)\b")
    if not is_a_label or is_about_family or has_bearing(spot, plural=True):
        return None
    particular = is_particular(spot, plural=False) and not spot.follows(r"\b[Ff]or an? ")
    return Match(spot.start, spot.end, ("working parent",), variant="particular" if particular else "")

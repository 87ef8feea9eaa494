"""A gender put before a role where it has no bearing: "lady doctor", "male nurse"."""

import re
from collections.abc import Iterator
from functools import cache

from unslant.lang.en.grammar.inflection import plural_of, replace_words
from unslant.lang.en.script import match_case
from unslant.lang.en.terms.particulars import PAST, is_anyone, is_particular
from unslant.lang.en.terms.phrase import Phrase, pattern
from unslant.lang.en.terms.relevance import MEN, WOMEN, gender_matters, is_on_topic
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
        match = _before_a_role(sentence, marker) if marker[1] else _working_mother(Phrase(sentence, *marker.span()))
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
    phrase = Phrase(sentence, marker.start(), marker.end() + len(role))
    if phrase.in_code or _is_a_name(phrase, role) or not _is_one_phrase(phrase, word, role, plural):
        return None
    if _matters(phrase, word, plural):
        return None
    better = role if role.isupper() else match_case(role, marker[1])
    particular = not plural and _is_one_person(phrase, word)
    safe = _can_be_dropped(phrase, plural)
    changes = replace_words(sentence.text, phrase.start, phrase.end, better) if safe else ()
    return Match(phrase.start, phrase.end, (better,), changes, "particular" if particular else "")


def _is_a_name(phrase: Phrase, role: str) -> bool:
    """Lady Baker, or the Society of Women Engineers."""
    if phrase.text.isupper() or phrase.text[0].islower():
        return False
    if phrase.in_heading:
        return (phrase.text.startswith("Lady") and not phrase.near("[A-Z]")) or phrase.follows(
            r"\b(?:of|for) (?:\w+ )?"
        )
    return not phrase.opens or role.istitle()


def _is_one_phrase(phrase: Phrase, marker: str, role: str, plural: bool) -> bool:
    """In "the girl pilots a glider" and "it makes women leaders", the first word does not describe the second."""
    if phrase.precedes(r"-\w") or phrase.follows(r"(?i:\b(?:alpha|first|leading|cleaning|old|little|all)) "):
        return False
    if marker in ("male", "female"):
        return True
    if phrase.follows(_TAKES_TWO_OBJECTS) and plural:
        return False
    if marker == "women":
        return plural
    if plural:
        is_a_verb = pattern(_ALSO_VERBS).match(role) and (phrase.follows(_DEFINITE) or phrase.precedes(_AN_OBJECT))
        return not is_a_verb and not phrase.follows(r"(?i:\b(?:an?|one|this|that|each|every)) (?:\w+ )?")
    could_be_a_verb = pattern(_ALSO_VERBS).fullmatch(role) and phrase.follows(_TAKES_A_BARE_VERB)
    return not (
        could_be_a_verb and (phrase.precedes(_AN_OBJECT) or phrase.near(r"(?i)\b(?:let|lets|help\w*|watch\w*)\b|\?"))
    )


def _matters(phrase: Phrase, marker: str, plural: bool) -> bool:
    if gender_matters(phrase, plural=plural):
        return True
    # "A male nurse and a lady doctor" marks two people needlessly. Any other mention of gender makes it the subject.
    rest = phrase.rest
    for other in _MARKER.finditer(rest):
        role = _role_at(rest, other.end()) if other[1] else None
        if role and not plural and not role[1] and not phrase.text.lower().endswith(role[0].lower()):
            rest = f"{rest[: other.start()]}{' ' * len(other[0])}{rest[other.end() :]}"
    if pattern(WOMEN).search(rest) or pattern(MEN).search(rest):
        return True
    if marker in ("lady", "girl"):
        return False
    neighbours = f"{phrase.sentence.before[-250:]} {phrase.sentence.after[:150]}"
    other_gender = WOMEN if marker == "male" else MEN
    return bool(pattern(other_gender).search(neighbours)) or (plural and is_on_topic(neighbours, plural=False))


def _is_one_person(phrase: Phrase, marker: str) -> bool:
    if is_particular(phrase, plural=False):
        return True
    # "Lady" and "girl" talk down to a professional even when only one is meant.
    if marker in ("lady", "girl") or is_anyone(phrase):
        return False
    return phrase.near(PAST) or phrase.follows(r"(?i:\b(?:my|his|her)) (?:\w+ )?")


def _can_be_dropped(phrase: Phrase, plural: bool) -> bool:
    """Without its marker, a claim about women engineers would become one about all engineers."""
    if phrase.near(_NARROWS) or phrase.follows(_AFTER_AN_ADJECTIVE) or phrase.follows(_WORKED_FOR):
        return False
    if plural:
        is_described = phrase.precedes(r" (?:\w+ly |all )?(?:are|were|have|had|get|got|can|may|will)\b")
        # Without "the", the gender is what picks the group out: "I wrote about women engineers".
        return not is_described and phrase.near(PAST) and phrase.follows(_DEFINITE)
    is_an_event = phrase.near(PAST) or phrase.precedes(r" will \w+ (?:\w+ )?your?\b")
    return is_an_event or phrase.follows(_DEFINITE) or phrase.follows(_PREDICATE) or not phrase.follows(_SUBJECT)


def _working_mother(phrase: Phrase) -> Match | None:
    """Nobody is introduced as a working father. Only the label is reported, not talk about such parents."""
    is_a_label = phrase.follows(r"(?:,|\b(?:is|and)|'s|\b[Ff]or) an? (?:\w+ )?") and phrase.text.islower()
    is_about_family = phrase.near(r"(?i)\b(?:I|fathers?|dads?|child\w*|kids?|leave)\b")
    if not is_a_label or is_about_family or gender_matters(phrase, plural=True):
        return None
    particular = is_particular(phrase, plural=False) and not phrase.follows(r"\b[Ff]or an? ")
    return Match(phrase.start, phrase.end, ("working parent",), variant="particular" if particular else "")

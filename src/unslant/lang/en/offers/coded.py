"""Masculine- and feminine-coded wording, and demands that stand in for a gender."""

import re
from collections.abc import Iterator

from unslant.lang.en.grammar.inflection import replace_words
from unslant.lang.en.offers import offer_context
from unslant.lang.en.offers.coded_senses import ROWS, SENSES
from unslant.lang.en.offers.offer_words import FUNCTION, pattern, words
from unslant.lang.en.script import match_case
from unslant.lang.lists import any_of
from unslant.lang.match import Match
from unslant.results import Profile
from unslant.text.prose import Sentence
from unslant.text.view import Change

_ENTRIES: dict[str, list[dict[str, str]]] = {}
for _row in ROWS:
    for _form in _row["forms"].split("; "):
        _ENTRIES.setdefault(_form, []).append(_row)
_FORMS = re.compile(rf"(?i)(?<![\w'/#@-]){any_of(_ENTRIES)}(?![\w'®™-])")
_REACH = 140

_FIXED_TERM = (
    r"independent (?:\w+ )?(?:contractor|consultant|auditor|director|advis[eo]r|agent|practitioner|provider|contributor"
    r"|researcher|scientist|accountant|reviewer|rep|medical|financial|professional|physician|nurse|stud)"
    r"|(?:autonomous|competitive|collaborative|cooperative|co-operative) (?:\w+ )?(?:vehicle|system|intelligence|analy"
    r"|research|robot|practice|driving|swim|athlet|programm|candidate|applicant|education)"
    r"|(?:supportive|compassionate|tender|loving) (?:care|housing|leave|services|use)|emotional (?:support|health|well)"
    r"|persistent (?:data|storage)|warm,? (?:leads?|calls?|transfer|moist|humid|dry)|sensitive"
    r" (?:data|\w+ (?:data|information))"
    r"|(?:aggressive|dominant|gentle) (?:\w+ )?(?:treatment|surg|therap|tumou?r|cancer|hand|dent)"
)
_NEGATED = r"\b(?:not|never|no|without|non|nor|isn't|aren't|don't|rather than)\b(?! only)(?: [\w-]+){0,3} $"
# "Data driven" and "scientifically driven" name what does the driving.
_DRIVEN_BY = rf"\b(?!{FUNCTION}|(?:{words('degree')}|someone|seek\w*|want|hiring|hire)\b)(?<!')\w+ $"
_COMMON_NOUN = rf" (?!{FUNCTION}|wanted|needed)(?-i:[a-z])"
_CONTEST = r"\b(?:win(?:s|ners?|ning)?|los(?:e|ing)|beat\w*|compet[ei]\w*|athlet\w+|sports?\w*|runners?)\b"
_INTENSIFIED = r"\b(?:fiercely|very|highly|most|more|extremely|super) $"
# Where warmth or a voice is the work itself, asking for it states a qualification.
_IS_THE_WORK = {
    "feminine": r"\b(?:nurs(?:e|es|ing|ery)|carers?|caregiv\w+|nann(?:y|ies)|midwi[fv]\w+|hospice|counsell?ors?"
    r"|therapists?|(?:child|day|home|elder|patient|social) ?care|care (?:home|assistant|worker)s?|social workers?"
    r"|preschool|kindergarten|toddlers|babysit\w+)\b",
    "proxy": r"\b(?:voice[ -]?(?:over|actor|artist)s?|narrators?|singers?|vocalists?|actors?|actress(?:es)?)\b",
}
_NEAR = 1500
_EQUAL_OPPORTUNITY = (
    r"\bequal[ -](?:employment |opportunit)|\bEE?OE?\b|\baffirmative action|\bdiscriminat|\bwithout regard to"
    r"|\b(?:regardless|irrespective) of\b.*\b(?:sex|gender|race)\b|\breasonable (?:accommodation|adjustment)"
    r"|\bprotected (?:veteran|status|characteristic|class|by)|\bunder-?represented|\bharassment"
)


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    text = sentence.text
    uses = [(found, entry) for found in _FORMS.finditer(text) if (entry := _entry(text, found))]
    if not uses or (profile != "bio" and _is_boilerplate(text)):
        return
    # "Motivated and driven" must not become "motivated and motivated".
    taken = _FORMS.sub("", text).lower()
    for found, entry in uses:
        options = [word for word in entry["suggestions"].split("; ") if word and not _repeats(word, taken)]
        suggestions = tuple(_in_case(word, found) for word in options)
        changes: tuple[Change, ...] = ()
        swappable = profile == "job-ad" and entry["swap"] == "yes" and not _is_the_work(sentence, entry)
        if swappable and options and _fits(text, found, entry["sense"], options[0]):
            changes = replace_words(text, *found.span(), suggestions[0])
            taken += f" {options[0]}"
        yield Match(*found.span(), suggestions, changes, entry["variant"], communal=entry["swap"] == "count")


def is_equal_opportunity(text: str) -> bool:
    """A statement whose words are often set by law or counsel."""
    return pattern(_EQUAL_OPPORTUNITY).search(text) is not None


def _entry(text: str, found: re.Match[str]) -> dict[str, str] | None:
    """The row for this use of the word, if it is a coded one."""
    before, after = text[max(found.start() - _REACH, 0) : found.start()], text[found.end() : found.end() + _REACH]
    if pattern(_FIXED_TERM).match(text, found.start()) or pattern(_NEGATED).search(before):
        return None
    if found[0].lower() == "driven" and pattern(_DRIVEN_BY).search(before):
        return None
    for entry in _ENTRIES.get(found[0].lower(), ()):
        ruled_out = entry["unless"] and pattern(entry["unless"]).match(after.lstrip())
        # "JavaScript Ninja" and "Rockstar Developer" are slang; "a Rockstar recruiter" works for Rockstar.
        slang = entry["sense"] == "hype" and not pattern(_COMMON_NOUN).match(after)
        if (
            not ruled_out
            and (slang or not _in_a_name(found[0], before, after))
            and SENSES[entry["sense"]](before, after)
        ):
            return entry
    return None


def _is_the_work(sentence: Sentence, entry: dict[str, str]) -> bool:
    if entry["variant"] not in _IS_THE_WORK:
        return False
    ad = sentence.prose.text[max(sentence.start - _NEAR, 0) : sentence.end + _NEAR]
    return pattern(_IS_THE_WORK[entry["variant"]]).search(ad) is not None


def _repeats(words: str, text: str) -> bool:
    """As would "a team-oriented team"."""
    head = max(words.split(), key=len).removesuffix("ly")
    return head in text or any(words.startswith(f"{part}-") and part in text for part in ("team", "self"))


def _in_a_name(word: str, before: str, after: str) -> bool:
    if not word[0].isupper() or word.isupper():
        return False
    if pattern(r".* (?:wanted|needed)\b").match(after) and not before:
        return False
    opens = not before or before.endswith((": ", "- ", "– ", "• ", "* "))
    return not opens or re.match(r" [A-Z]", after) is not None


def _is_boilerplate(text: str) -> bool:
    """Equal-opportunity and benefits text, which is to stay as it is."""
    return (
        offer_context.is_fair(text)
        or offer_context.is_benefit(text)
        or pattern(r"\binclusi|\bbelonging\b").search(text) is not None
    )


def _fits(text: str, found: re.Match[str], sense: str, new: str) -> bool:
    before, after = text[: found.start()], text[found.end() :]
    # A label is one of the employer's named values, and a capitalised noun is part of the post's title.
    if pattern(r" ?[:–-]").match(after) or (found[0].istitle() and sense == "hype"):
        return False
    # "Goal-oriented and enjoy winning" would hide the word and keep the signal.
    if "competitive" in found[0].lower() and pattern(_CONTEST).search(f"{before} {after}"):
        return False
    if sense == "quality" and pattern(r" (?:to|for|towards?|with)\b").match(after):
        return False
    if pattern(r"\bfiercely $").search(before) or (" " in new and pattern(_INTENSIFIED).search(before)):
        return False
    # A phrase such as "focus on results" cannot stand before a noun.
    return not (pattern(r" (?:of|by|to|on) ").search(new) and pattern(rf" (?!{FUNCTION})\w").match(after))


def _in_case(word: str, found: re.Match[str]) -> str:
    return word if found[0].startswith("A-") and found.start() else match_case(word, found[0])

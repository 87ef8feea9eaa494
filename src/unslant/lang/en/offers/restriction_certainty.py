"""How sure a restriction is to be a real one: the writer's own, on an offer, and about those who apply."""

from unslant.lang.en.offers import offer_context
from unslant.lang.en.offers.offer_context import Offer
from unslant.lang.en.offers.offer_words import MANY, MODIFIER, ROLE, pattern
from unslant.lang.en.offers.restriction_edits import without_clause
from unslant.lang.en.offers.restriction_reasons import with_reason_kept
from unslant.lang.en.offers.restrictions import Restriction
from unslant.lang.match import Certainty
from unslant.results import Profile
from unslant.text.prose import Sentence

# What comes before the people whom the work serves, or whom the employer merely mentions.
_SERVES = (
    r"(?:help|support|serv|treat|empower|teach|coach|advis|protect|inspir|celebrat|connect|enabl|reach|assist|mentor"
    r"|champion|supervis|impact|affect|involv)(?:e|e?s|ed|ing)?|(?:car(?:e|ing) for|look(?:ing)? after|report\w* to)"
    r"|(?:work(?:ing)?|experience|good) with|(?:founded|led|managed|run) by"
)
_MEANT_FOR = (
    r"(?:care|health|service|product|clothes|clothing|fashion|apparel|school|charity|home|brand|app|platform|place"
    r"|employer|company|ceo|program|education"
    r"|solution|society|association|nurse|midwife|au pair|nanny|babysitter|tutor|carer|caregiver|companion)s?"
    r"(?: wanted| needed| required)? (?:for|to|of)"
)
SERVED = (
    rf"(?:\b(?:{_SERVES}|{_MEANT_FOR})|% of) (?:(?:an?|our|the|their|all) )?(?:{MODIFIER} (?:and )?){{0,3}}$"
    r"|(?:\b(?:are|every|more)|%) $"
)
_APPLICANT = r"\b(?:applicants?|candidates?|appl(?:y|ications)|hir(?:e|ed|ing)|vacancy|shortlisted)\b"
_OWN_VOICE = r"(?:^|\b(?:we|our|I|my)\b[^,;]{0,50}|[,;:] )$"
_SOMEONE_ELSE = (
    r"\b(?:he|she|they|who|that|if|why|whether|nobody|never|not|don't|doesn't|the world|society)\b[^,;:]{0,20}$"
)
# A job's own name is a marked term.
JOB_NAME = (
    r"(?:\b(?:cleaning|tea|dinner|lunch|delivery|right-hand|repair|handy|maintenance|camera)"
    r" (?:wo)?(?:m[ae]n|lady|ladies)\b"
    r"|\b(?:office|delivery|errand|messenger|sales|shop|tea|room|ward|bell|bus|house) (?:boy|girl)s?\b)"
)
_POST = rf"\b(?:role|job|post|position|vacancy|opening|work|opportunity|shifts?|hours|apply|applications|{ROLE})\b"
_WISH = r" to (?:feel|have|be|thrive|know|succeed|apply|see|get|reach|live|look|enjoy|stay|progress|flourish)\b"
_FOR_ONE = r"\b(?:accommodation|occupancy|rooms?|beds?|coverage|double|twin)\b"
_AGE_RANGE = r",? (?:aged? )?\d\d ?(?:[-–]|to) ?\d\d\b"
_THIS_POST = r"\b(?:this|the) (?:role|job|post|position|vacancy)\b"
_DEMANDS = r"(?:all )?(?:applicants|candidates|you) (?:must|should) "
_CLOSED = ("only", "barred", "preferred", "demanded")


def certainty(sentence: Sentence, restriction: Restriction, offer: Offer, profile: Profile) -> Certainty | None:
    text, group = sentence.text, restriction.group
    role = group is not None and group.role
    hiring = restriction.kind in _CLOSED and bool(
        pattern(_APPLICANT).search(text, max(restriction.start - 30, 0), restriction.end)
    )
    if _is_excused(text, restriction, offer, hiring=hiring, role=role):
        return None
    if restriction.kind == "portrait":
        # A CV opens with the same words, so only an ad's count.
        is_in_an_ad = offer is Offer.PLAIN and profile != "bio" and not offer_context.describes_one_person(sentence)
        return Certainty.SURE if profile == "job-ad" else Certainty.POSSIBLE if is_in_an_ad else None
    if restriction.kind in ("item", "field"):
        return _listed(sentence, restriction, offer, profile)
    if restriction.kind == "sought":
        return _sought(text, restriction, offer, profile)
    if restriction.kind == "condition" and profile == "job-ad" and pattern(_DEMANDS).match(text):
        return Certainty.SURE
    if hiring:
        return Certainty.SURE if offer is Offer.PLAIN or restriction.kind != "demanded" else Certainty.LIKELY
    lead_in = _clause(text, restriction.start, restriction.start)
    if lead_in and not pattern(rf"{_POST}|^(?:you|we) |^(?:must|should) $|^(?:the|our|an?) $").search(lead_in):
        return Certainty.POSSIBLE if offer else None
    if offer is Offer.PLAIN:
        stands_alone = (
            restriction.kind in _CLOSED
            and restriction.pure
            and without_clause(text, restriction.start, restriction.end)
        )
        stands_alone = stands_alone or with_reason_kept(text, restriction)
        named = pattern(_THIS_POST).search(_clause(text, restriction.start, restriction.end))
        is_plain = profile == "job-ad" and restriction.kind in _CLOSED and not restriction.family
        return Certainty.SURE if stands_alone or named or is_plain else Certainty.LIKELY
    if offer is Offer.NONE:
        return Certainty.POSSIBLE if restriction.start == 0 and restriction.kind in ("preferred", "demanded") else None
    return Certainty.LIKELY if restriction.kind == "only" and role else Certainty.POSSIBLE


def _is_excused(text: str, restriction: Restriction, offer: Offer, *, hiring: bool, role: bool) -> bool:
    # An ad may mention a pension or a study elsewhere in the sentence that sets its restriction.
    clause = _clause(text, restriction.start, restriction.end) + text[restriction.end :].split(",")[0].split(";")[0]
    in_an_ad = hiring or offer is Offer.PLAIN
    if offer_context.is_report(text) or offer_context.is_news(
        _clause(text, restriction.start, restriction.end) if in_an_ad else text
    ):
        return True
    if offer_context.is_fair(text[: restriction.end] if hiring or role else text):
        return True
    if restriction.family and offer_context.is_for_couples(text):
        return True
    if hiring:
        return False
    if restriction.kind != "sought" and (offer_context.is_benefit(clause) or offer_context.is_about_products(clause)):
        return True
    group = restriction.group
    if (
        group
        and pattern("bachelors?").fullmatch(text, group.start, group.end)
        and restriction.kind not in ("barred", "suited")
        and not pattern(r"\b(?:accommodation|rooms?|bed|status)\b").search(text)
    ):
        return True  # The degree.
    if text[restriction.start : restriction.end].lower().startswith("single") and pattern(_FOR_ONE).search(text):
        return True
    # In "experience with young men preferred" the closing word is not about the group.
    if group and restriction.end > group.end and pattern(SERVED).search(text[: group.start]):
        return True
    return not role and offer_context.is_other_setting(text)


def _listed(sentence: Sentence, restriction: Restriction, offer: Offer, profile: Profile) -> Certainty | None:
    if profile != "job-ad" and offer_context.describes_one_person(sentence):
        return None
    if restriction.kind == "field" and pattern(r"requir|restrict").search(
        sentence.text, restriction.start, restriction.end
    ):
        return Certainty.SURE
    if offer is Offer.PLAIN:
        # In a known ad, or beside a range of ages, a listed gender can be nothing else.
        known = profile == "job-ad" or pattern(_AGE_RANGE).match(sentence.text, restriction.end)
        return Certainty.SURE if restriction.kind == "field" or (known and not restriction.family) else Certainty.LIKELY
    return Certainty.POSSIBLE if offer and profile != "bio" and restriction.start > 0 else None


def _sought(text: str, restriction: Restriction, offer: Offer, profile: Profile) -> Certainty | None:
    role = restriction.group is not None and restriction.group.role
    before, phrase = text[: restriction.start], text[restriction.start : restriction.end]
    if pattern(_SOMEONE_ELSE).search(before) or pattern(f"{JOB_NAME}$").search(
        text, 0, restriction.group.end if restriction.group else 0
    ):
        return None
    if phrase.lower().startswith("want") and pattern(_WISH).match(text, restriction.end):
        return None
    # "We need women in leadership" is a view, unless it goes on as an ad does.
    broad = pattern(rf"(?:need|want|hire)s? (?:{MANY}|women \w+)").fullmatch(phrase)
    if broad and not pattern(r" (?:aged|between|with|for|\d)").match(text, restriction.end):
        return Certainty.POSSIBLE if offer is Offer.PLAIN else None
    own = pattern(_OWN_VOICE).search(before) is not None
    if profile == "job-ad" and role and not restriction.family:
        return Certainty.SURE
    if offer is Offer.PLAIN:
        return (
            Certainty.SURE if own and (role or (profile == "job-ad" and not restriction.family)) else Certainty.LIKELY
        )
    # One person may want a female doctor; an employer is "we", or leaves the subject out.
    if own and offer and not pattern(r"\bI\b").search(before):
        return Certainty.LIKELY if role else Certainty.POSSIBLE
    purpose = pattern(r" (?:to|for) ").match(text, restriction.end)
    return Certainty.POSSIBLE if (role and not own) or (purpose and (offer or own)) else None


def _clause(text: str, start: int, end: int) -> str:
    """From the pause before `start`, up to `end`."""
    opening = pattern(r".*(?:[,;:] |\(| [–—|-] )").match(text, 0, start)
    return text[opening.end() if opening else 0 : end]

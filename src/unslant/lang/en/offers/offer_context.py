"""Whether a sentence makes an offer, and whether a restriction in it is the writer's own."""

from enum import IntEnum

from unslant.lang.en.offers.bare_limits import is_only_a_limit
from unslant.lang.en.offers.offer_words import MANY, ROLE, pattern, words
from unslant.results import Profile
from unslant.text.prose import Sentence

_NEAR = 300
_LONGEST_BARE_LIMIT = 60
_POST = rf"(?:{ROLE}|\w{{3,}}(?:m[ae]n|tress(?:es)?|girls?|boys?|maids?)(?<!gentleman)(?<!gentlemen))"
_OFFER = (
    rf"(?<![a-z]){words('offer')}(?![a-z])|\d/h(?:ou)?r\b"
    rf"|^(?:[\w-]+ ){{0,3}}{_POST} (?:wanted|needed|required|sought)(?:[,.:;!]|$| \(| for | urgently)"
)
# Anyone may need a plumber. It shows an offer only to a neighbour that is no more than a limit, such as "Men only."
_SEEKS_STAFF = (
    r"(?:^|[.!?] )(?:(?:we|our \w+)(?:'re| are| is)? )?(?:\w+ly )?"
    r"(?:needs?|requires?|wants?|seek(?:s|ing)?|looking for)"
    rf" (?:an?|two|three|\d+) (?:[\w-]+ ){{0,2}}{_POST}\b"
)
_ONLY_A_REFUSAL = rf"(?:sorry, )?no {MANY}(?:,? please| need apply)?[.!]?"
_WORK = rf"\b(?:{words('work')}|{words('role')}s?)\b"
_HIRING = rf"\b{words('hiring')}\b"
_ADDRESS = r"\b(?:we|our|please|must|will be|only|you'll)\b"
_VOICE = (
    r"\b(?:preferred|wanted|needed|required|would suit|suited|seeks|seeking|eligible|preference|priority"
    r"|(?:open|available|offered) to|we(?:'re|'d| are| would)?"
    r" (?:need|want|look|like|love|prefer|rather|hop|expect)\w*)\b"
)
_PERSONAL = r"\b(?:I|me|my|s?he)\b"
_FAIR = rf"\b{words('fair')}"
_BENEFIT = rf"\b{words('benefit')}"
_REPORT = (
    rf"\b{words('report')}\b|\b(?:not|never) (?:specify|state|say|advertise)\b"
    r"|\b(?:in|until|before|during|a) (?:the )?(?:early |late |mid-)?(?:1[6-9]\d|20[01])\ds?\b(?!.*\b(?:now|we)\b)"
)
_NEWS = rf"\b(?:{words('news')}(?! to\b)|was|were|had|did|didn't|wasn't|weren't)\b(?!.*\bnow\b)"
_PRODUCTS = (
    r"\b(?:our (?:\w+ )?(?:products?|range|brand|app|gym|clinic|salon|classes|services?|customers|clients|members)"
    r" (?:is|are)"
    r"|we (?:sell|make|design|run|stock|create|build|serve))\b"
)
_FOR_COUPLES = (
    rf"\b(?:(?:appl\w+|eligible|qualify) for|to claim) (?:[\w'-]+ ){{0,3}}{words('entitlement')}s?\b"
    rf"(?! (?:{ROLE}|post|position|role|job|sponsorship)\b)"
    rf"|\b{words('entitlement')} applica|\bto (?:adopt|foster) (?:a |an )?(?:child|baby)"
)
_SETTING = rf"\b{words('setting')}\b"
_LAWFUL = rf"\b{words('lawful')}"
_RECORD = rf"\b{words('record')}(?![a-z])"


class Offer(IntEnum):
    """How plainly a sentence belongs to an offer of work, study or housing."""

    NONE = 0
    TOPIC = 1
    """It is about work, which a stereotype or a news item can be too."""
    VOICE = 2
    """It is about work, and worded as an offer is."""
    PLAIN = 3


def offer_in(sentence: Sentence, profile: Profile) -> Offer:
    # A CV speaks of experience and licences as an ad does, so a biography's surroundings prove nothing.
    around = sentence.text if profile == "bio" else _surroundings(sentence)
    if profile == "job-ad" or pattern(f"(?m){_OFFER}").search(around):
        return Offer.PLAIN
    text = sentence.text
    if len(text) <= _LONGEST_BARE_LIMIT and _is_beside_a_vacancy(text, around):
        return Offer.PLAIN
    hiring = pattern(_HIRING).search(text)
    if not hiring and not pattern(_WORK).search(text):
        return Offer.NONE
    worded = pattern(_VOICE).search(text) or (hiring and pattern(_ADDRESS).search(text))
    return Offer.VOICE if worded and not pattern(_PERSONAL).search(text) else Offer.TOPIC


def _is_beside_a_vacancy(text: str, around: str) -> bool:
    is_bare = pattern(_ONLY_A_REFUSAL).fullmatch(text) or is_only_a_limit(text)
    return bool(is_bare and pattern(f"(?m){_SEEKS_STAFF}").search(around.replace(text, "")))


def is_fair(text: str) -> bool:
    """An equal-opportunity statement, or encouragement to apply."""
    return pattern(_FAIR).search(text) is not None


def is_benefit(text: str) -> bool:
    return pattern(_BENEFIT).search(text) is not None


def is_for_couples(text: str) -> bool:
    """Whether what is applied for is no post, but something that may well turn on marriage."""
    return pattern(_FOR_COUPLES).search(text) is not None


def is_about_products(text: str) -> bool:
    return pattern(_PRODUCTS).search(text) is not None


def is_report(text: str) -> bool:
    return pattern(_REPORT).search(text) is not None


def is_news(text: str) -> bool:
    return pattern(_NEWS).search(text) is not None


def is_other_setting(text: str) -> bool:
    """Sport, medicine, dating and the like, unless they are where the job is."""
    return bool(pattern(_SETTING).search(text)) and not pattern(_OFFER).search(text)


def describes_one_person(sentence: Sentence) -> bool:
    return pattern(_RECORD).search(_surroundings(sentence)) is not None


def may_be_lawful(sentence: Sentence) -> bool:
    return pattern(_LAWFUL).search(_surroundings(sentence)) is not None


def _surroundings(sentence: Sentence) -> str:
    """The sentence between its neighbours, later paragraphs included: an ad's title comes before its terms."""
    earlier = (sentence.above + sentence.before)[-_NEAR:]
    return f"{earlier}\n{sentence.text}\n{sentence.prose.text[sentence.end : sentence.end + _NEAR].lstrip()}"

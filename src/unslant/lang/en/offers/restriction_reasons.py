"""A restriction with a reason. The reason often names a real demand of the work, which must outlive the restriction."""

from unslant.lang.en.offers.offer_words import MANY, ONE, pattern
from unslant.lang.en.offers.restrictions import Restriction
from unslant.text.view import Change

_DEMAND = (
    r"(?:(?:heavy|manual|physical|frequent|regular|extensive|long|late|night|evening|weekend|irregular|unsocial"
    r"|overnight|overseas|international|outdoor|rotating|shift|field) ){0,3}"
    r"(?:lifting|shifts|hours|travel|travell?ing|relocation|driving|labou?r|handling|overtime|stays|(?<!the )work)"
)
REASON = (
    r"(?:(?:due to|because of|owing to|on account of|given) (?:the )?"
    rf"(?P<demand>{_DEMAND}(?: and {_DEMAND})?)(?: involved| required)?"
    r"|(?:because|as|since) (?:(?P<subject>(?:the|this) (?:job|role|post|position|work))|it)"
    r" (?P<duty>(?:involves|requires|includes|entails|demands) [^,;:.!?]+))"
)
_SUBJECT = r"(?:(?:all )?(?:applicants|candidates) |you )?"


def with_reason_kept(text: str, restriction: Restriction) -> tuple[Change, ...]:
    """From "Men preferred due to night shifts" to "The job involves night shifts", where that is all it says."""
    if not restriction.pure or restriction.kind not in ("only", "preferred", "barred", "demanded") or text.isupper():
        return ()
    before, after = text[: restriction.start], text[restriction.end :]
    if pattern(_SUBJECT).fullmatch(before):
        reason, shift = pattern(f",? {REASON}[.!]?").fullmatch(after), restriction.end
    elif pattern("[.!]?").fullmatch(after):
        reason, shift = pattern(f"{REASON}, {_SUBJECT}").fullmatch(before), 0
    else:
        return ()
    if reason is None or pattern(rf"\b(?:{ONE}|{MANY})\b").search(reason[0]):
        return ()
    kept = "demand" if reason["demand"] else "duty"
    lead = f"{(reason['subject'] or 'the job').capitalize()} {'involves ' if kept == 'demand' else ''}"
    start, end, last = shift + reason.start(kept), shift + reason.end(kept), len(text.rstrip(".!"))
    return (Change(0, start, lead), *([Change(end, last, "")] if end < last else []))

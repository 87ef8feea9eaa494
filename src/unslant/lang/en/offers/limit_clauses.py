"""One clause that holds a limit in unknown words: whether it can go, or must stay for what else it says."""

from unslant.lang.en.grammar.inflection import article_for, replace_words
from unslant.lang.en.offers.groups import Group, groups
from unslant.lang.en.offers.limit_words import FAMILY, shows_a_limit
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
    pattern,
    words,
)
from unslant.lang.en.offers.restriction_certainty import SERVED
from unslant.lang.gendered_words import words_for
from unslant.text.edits import apply_changes
from unslant.text.view import Change

_PAY_OR_HOURS = rf"[$£€₹]|\b{words('terms')}\b(?<!cv)(?<!cvs)"
_NUMBER = r"\d|\b(?:two|three|four|five|six|ten|\w+teen|(?:twen|thir|for|fif|six)t(?:y|ies))\b"
_NAME = r"(?<=[a-z] )(?-i:[A-Z][a-z]+)"
_QUALIFICATION = rf"\b(?:{words('qualification')}|college|university|educated)\b|{_NAME}"
_POST = rf"\b(?!{ANYONE}\b){ROLE}\b(?!'s)"
_MEASURED = f"{_NUMBER}|{_QUALIFICATION}"
_OTHER_DEMAND = (
    rf"{_NAME}|\b(?:aged?|under|over) (?:{_NUMBER})"
    r"|\b(?:degree|licen[cs]e|experience)\b"
)
_REFERS_BACK = r"\b(?:we|they|them|those|others|that|so|accordingly)\b"
_IS_QUALIFIED = r" (?:who|with|aged|\w+ing)\b"
_SEEKS = (
    r"\b(?:needs?|wants?|requires?|seeks?|seeking|looking (?:for|at)|hires?|hiring|appoint|add|recruit(?:s|ing)?"
    r"|(?:we're|^) ?after|wanted:|required:|we'd (?:like|love)|suit"
    r"|(?:open|offered(?: free)?|available|for rent|let|limited) to"
    r"|(?:opening|vacancy|post|position|job|one's) for|(?:you|candidates?|applicants?)(?: will|'ll| must| should) be"
    r"|(?:hire|candidate|tenant) (?:is|will be))\b"
)
_ANNOUNCES = (
    r"(?:vacancy|(?!(?:an?|the|this|it's) )(?:[\w-]+ ){1,3}(?:job|post|position|vacancy|opening)s? for"
    r"|(?!we\b|you\b)\w+ (?:offered|available|for rent|let|needs|seeks|requires))\b"
)
_IS_SOUGHT = r"(?: is| are)? (?:wanted|needed|required|sought)\b"
_LEAD = rf"(?:only )?(?:(?:an?|another|some|a couple of|a few) )?(?:{MODIFIER},? ){{0,3}}$"
# More is said of whoever is wanted: "a man to run the yard", "women who can sew", "men for demolition work".
_ASKS_MORE = (
    rf"(?:{_IS_SOUGHT})? (?:to (?!apply\b)|(?:who|with|from|of|aged|and|\w+ing)\b"
    r"|(?:for|in|at|on) (?!th(?:is|at|ese)\b|the (?:job|role|post)))"
)
_SHUTS_OUT = (
    r"\b(?:no|not(?! (?:more|less|above|below|older))|never|cannot|ineligible|rejected|except|elsewhere|instead"
    r"|free of|another (?:year|time)|think twice|sit this one out)\b|n't\b"
)
_ON_FAMILY = rf"{FAMILY}|ties|mouths to feed|tying \w+ down|tied down|toddlers|little ones"
_FAMILY_TAIL = (
    rf" (?:with(?:out)?|who(?:se)?) (?:[\w'-]+ ){{0,6}}?(?:{_ON_FAMILY})\b"
    rf"(?:,? (?:and|or) (?:an? )?(?:{_ON_FAMILY})\b)*"
    r"(?: at home| to support)?(?=$| (?:who|to|for|will|are|need)\b)"
)
_KIND_OF_POST = r"\b(?:for|in) this (?P<kind>(?!particular)[\w-]+ (?:role|job|post|position))$"
_IS_ENOUGH = rf"for (?:{ONE}|{MANY})(?: {ANYONE})?,? (?P<standard>.+ (?:is (?:sufficient|enough)|will do))"
_ROUNDABOUT = {
    r"\b(?:(?:daughter|son|mother|wife)-like|[mf][oa]therly|manly)(?: (?:type|sort) of)? ": "",
    r"\b(?:somebody|someone)'s (?:grand(?:ma|pa|mother|father)|mum|dad)\b": "a man",
    r"(?<=[a-z] )fellow$|(?<=young )miss\b": "man",
}
_PLURALS_OF_KIN = tuple(word.plural for word in words_for("en", "offer-kin") if word.plural)
_PRONOUNS = {"his": "their", "her": "their", "him": "them", "himself": "themselves", "herself": "themselves"}


def holds_a_limit(clause: str) -> bool:
    """Not where its only gendered words name those whom the work serves."""
    for group in reversed(list(groups(clause))):
        if pattern(SERVED).search(clause[: group.start]):
            clause = clause[: group.start] + clause[group.end :]
    return shows_a_limit(clause) or any(groups(clause))


def states_terms(clause: str) -> bool:
    """What applicants need to know: the post, what it asks for, and what it gives."""
    return pattern(f"{_PAY_OR_HOURS}|{_MEASURED}|{_POST}").search(clause) is not None


def names_both_genders(text: str) -> bool:
    return all(pattern(rf"\b{people}\b").search(text) for people in (FEMALE, MALE))


def mended(clause: str) -> str | None:
    """Empty where the clause can go, and None where it says more, which cannot be parted from the limit."""
    clause = _without_family(_in_known_words(clause))
    if enough := pattern(_IS_ENOUGH).fullmatch(clause):
        return enough["standard"]
    if (post := pattern(_KIND_OF_POST).search(clause)) and mended(clause[: post.start()].rstrip()) == "":
        return f"this is {article_for(post['kind'])} {post['kind']}"
    named = list(groups(clause))
    if len(named) == 1 and _is_wanted(clause, named[0]) and not pattern(_SHUTS_OUT).search(clause):
        return _for_anyone(clause, named[0]) if _says_more(clause, named[0]) else ""
    if _offers_a_post_each(clause, named):
        return apply_changes(clause, (Change(group.start, group.end, group.neutral or "people") for group in named))
    if _joins_something_else(clause) or pattern(_PAY_OR_HOURS).search(clause) or _seeks_for_a_post(clause):
        return None
    if pattern(_SHUTS_OUT).search(clause):
        # The other words only describe whoever is shut out, unless each gender has its own measure.
        return None if names_both_genders(clause) and pattern(r"\d").search(clause) else ""
    if any(pattern(f"{_IS_QUALIFIED}| for (?:our|an?) ").match(clause, group.end) for group in named):
        return None
    # A time without children is part of the limit, and so is the paper that proves it.
    is_of_family_alone = all(group.family for group in named)
    return None if pattern(_OTHER_DEMAND if is_of_family_alone else _MEASURED).search(clause) else ""


def _in_known_words(clause: str) -> str:
    """With the roundabout words for a woman or a man put plainly."""
    for roundabout, plain in _ROUNDABOUT.items():
        clause = pattern(roundabout).sub(plain, clause)
    return clause


def _offers_a_post_each(clause: str, named: list[Group]) -> bool:
    """As in "seeking women for the shop and men for the yard"."""
    has_posts = all(group.neutral and clause.startswith(" for ", group.end) for group in named)
    return len(named) > 1 and has_posts and _is_wanted(clause, named[0]) and not pattern(_SHUTS_OUT).search(clause)


def _joins_something_else(clause: str) -> bool:
    """As in "not pregnant and physically fit", unlike "wives and mothers"."""
    later = pattern(r" (?:and|or) ").split(clause)[1:]
    return any(not pattern(f"{_ON_FAMILY}|{_REFERS_BACK}").search(part) and not shows_a_limit(part) for part in later)


def _seeks_for_a_post(clause: str) -> bool:
    """Whether the clause announces a vacancy, whomever it is for."""
    purpose = r"\b(?:to|for) (?!(?:apply|be|do it|this|that)\b)\w"
    unlisted_post = rf"\b(?:lady|(?:fe)?male) (?!{FUNCTION}|{ANYONE}\b)\w|\ban? (?!{KIN}\b)\w+(?:er|or|ist|ian)\b"
    announces = rf"(?<!n't )(?<!not )(?:{_SEEKS}) (?!not\b)(?!.* at home\b).*?(?:{_POST}|{unlisted_post}|{purpose})"
    is_sought = r"(?<!not)(?<! is)(?<! are) (?:wanted|needed|required)\b"
    return pattern(rf"{announces}|{is_sought}|^vacancy\b").search(clause) is not None


def _is_wanted(clause: str, group: Group) -> bool:
    head = clause[: group.start]
    has_a_verb = pattern(rf"\b{words('predicate')}\b").search(clause)
    is_described = group.neutral or pattern(_IS_QUALIFIED).match(clause, group.end)
    is_an_item = is_described and pattern(_LEAD).match(head) and not has_a_verb
    is_sought = pattern(rf"{_SEEKS} {_LEAD}").search(head) or pattern(_IS_SOUGHT).match(clause, group.end)
    is_preferred = pattern(r"\b(?:prefer|priorit|first\b|favou?r)").search(clause)
    return bool(
        (is_sought or (is_an_item and not is_preferred)) and not pattern(r"(?: \w+)? at home").match(clause, group.end)
    )


def _says_more(clause: str, group: Group) -> bool:
    names_a_post = group.role and not group.bare
    # "Farm needs a man" and "Post boy required" tell who is hiring, or for what.
    is_announced = pattern(_ANNOUNCES).match(clause) or (group.start and pattern(_IS_SOUGHT).match(clause, group.end))
    return bool(names_a_post or is_announced or states_terms(clause) or pattern(_ASKS_MORE).match(clause, group.end))


def _without_family(clause: str) -> str:
    """A driver with a wife and children is a driver."""
    for group in groups(clause):
        tail = pattern(rf"(?: of \w+ \w+)?(?P<family>{_FAMILY_TAIL})").match(clause, group.end)
        if tail and not states_terms(tail["family"]):
            return clause[: tail.start("family")] + clause[tail.end() :]
    return clause


def _for_anyone(clause: str, group: Group) -> str | None:
    old, new = clause[group.start : group.end], group.neutral
    if new is None:
        new = "people" if old.lower().endswith(_PLURALS_OF_KIN) else "person"
    # In "wives of our staff", the relation is the limit.
    is_a_relative = group.neutral is None and clause.startswith(" of ", group.end)
    is_an_adjective = pattern("(?:fe)?male").fullmatch(old) and pattern(r"\b(?:be|is|are) $").search(
        clause[: group.start]
    )
    if not new or is_a_relative or is_an_adjective or pattern(r"\bs?he\b").search(clause):
        return None
    head = pattern(r"\b(?:real|legally|happily) $|\bonly ").sub("", clause[: group.start])
    tail = pattern(rf"\b(?:hi[ms]|(?:him|her)self|her(?= (?!{FUNCTION})\w))\b").sub(
        lambda found: _PRONOUNS[found[0].lower()], clause[group.end :].removeprefix(" only")
    )
    clause = head + old + tail
    return apply_changes(clause, replace_words(clause, len(head), len(head + old), new))

"""Opening an offer to anyone, word by word, where the wording around its limits is not known."""

from unslant.lang.en.offers.bare_limits import clause_around, is_only_a_limit
from unslant.lang.en.offers.groups import Group, groups
from unslant.lang.en.offers.offer_words import FUNCTION, ONE, pattern
from unslant.lang.en.offers.restriction_certainty import SERVED
from unslant.lang.en.offers.restriction_edits import COMPLEMENT, SEPARATOR, cut, neutral_changes, without_clause
from unslant.lang.en.offers.restrictions import QUALIFIER
from unslant.text.edits import apply_changes
from unslant.text.view import Change

# Without its gender, "no women" would shut out everyone, and "men preferred" would say nothing.
_SHUTS_OUT = r"\b(?:no|not(?! (?:more|less|above|below|older))|never|cannot|except|avoid|ineligible|rejected)\b|n't\b"
_PREFERS = r"\b(?:prefer\w*|priorit\w+|advantage|ideally|favou?r\w*)\b"
_ASKS = (
    r"(?:at (?:least|most)|not (?:more|less|above|below|older)|min\w*|max\w*|aged?|between|under|over|below|above|\d)"
)
_OFFERS = (
    r"\b(?:need(?:s|ed)?|want(?:s|ed)?|require[sd]?|requirement|seek\w*|looking|hiring|recruit\w*|calling|invite[sd]|apply|join"
    r"|(?:opening|job|post|position|interview|apprenticeship)s?(?= for)"
    r"|vacanc\w+|walk.in|(?:can|may) (?:send|share|call)|salary|\d+)\b"
)
_FOR_WHOM = (
    r"\b(?:jobs?|work|openings?|vacanc\w+|opportunit\w+|hiring|interviews?)"
    r"(?P<for> (?:only |strictly |exclusively )?for (?:only )?)$"
)


def opened_up(text: str) -> str:
    """The sentence with each of its groups gone or made neutral, as far as that can be done."""
    found = list(groups(text))
    posts = [group.neutral for group in found if not _is_an_item(text, group)]
    # "Contracts for men, trials for women" would become two offers to the same people.
    if len(posts) > 1 and (len(set(posts)) < len(posts) or not all(group.role for group in found)):
        return text
    for _ in found:
        changes = next(filter(None, (_without(text, group) for group in groups(text))), ())
        text = apply_changes(text, changes)
    return text


def _is_an_item(text: str, group: Group) -> bool:
    """Whether the group's clause says nothing else."""
    first, last = clause_around(text, group.start, group.end)
    return group.bare and ((first, last) == (group.start, group.end) or is_only_a_limit(text[first:last]))


def _without(text: str, group: Group) -> tuple[Change, ...]:
    first, last = clause_around(text, group.start, group.end)
    head, tail = text[first : group.start], text[group.end : last]
    if pattern(SERVED).search(text[: group.start]) or group.neutral is None:
        return ()
    if _is_an_item(text, group):
        return without_clause(text, first, last) or _without_item(text, first, last)
    if pattern(_SHUTS_OUT).search(f"{head} {tail}"):
        return ()
    is_adjective = not group.neutral or pattern("(?:fe)?male").fullmatch(text, group.start, group.end)
    if is_adjective and (changes := _without_adjective(text, group, head)):
        return changes
    is_qualified = pattern(rf"(?: only)?(?:{QUALIFIER}| \w+ing\b| from\b| of\b| on\b)").match(tail) is not None
    if not group.neutral or (pattern(_PREFERS).search(head + tail) and not is_qualified):
        return ()
    # "Job for girls in a call centre" needs no word for the applicants.
    if group.bare and not is_qualified and (lead := pattern(_FOR_WHOM).search(text, first, group.start)):
        return (Change(lead.start("for"), group.end + len(" only") * tail.startswith(" only"), ""),)
    # "The owner insists on a person" says nothing, while "we need people for the till" is still an offer.
    if not pattern(QUALIFIER).match(tail) and not pattern(_OFFERS).search(head + tail):
        return ()
    if group.bare and not tail:
        return ()
    return _neutral(text, group, is_qualified=is_qualified)


def _without_item(text: str, start: int, end: int) -> tuple[Change, ...]:
    """An item that opens a bracket, or stands before one: "Male only (stay-in), with clearance"."""
    if bracket := pattern(r" \((?P<aside>[^()]+)\)").match(text, end):
        return cut(text, start, bracket.start("aside")), Change(bracket.end("aside"), bracket.end(), "")
    following = pattern(rf"{SEPARATOR}(?=(?:with|in|at|for) )").match(text, end)
    return (cut(text, start, following.end()),) if following else ()


def _without_adjective(text: str, group: Group, head: str) -> tuple[Change, ...]:
    opens = not head or pattern(r"\b(?:be|is|are|preferably|ideally) $").search(head)
    if opens and (more := pattern(rf"(?:,? and| &) (?={COMPLEMENT})| (?={_ASKS})").match(text, group.end)):
        return (cut(text, group.start, more.end()),)
    if joint := pattern(r"(?:,? and| &) $").search(head):
        return (Change(group.start - len(joint[0]), group.end, ""),)
    # "Preferably Indian male" still prefers something.
    is_noun_of = pattern(
        rf"(?:^|(?:preferably|ideally|be) )(?!{FUNCTION}|prefer|ideal|sex|gender)(?-i:[A-Z])\w+ $"
    ).search(head)
    if is_noun_of and pattern(r"[,;.]|$").match(text, group.end):
        return (Change(group.start - 1, group.end, ""),)
    return ()


def _neutral(text: str, group: Group, *, is_qualified: bool) -> tuple[Change, ...]:
    new = group.neutral or ""
    if pattern(ONE).fullmatch(text, group.start, group.end) and not pattern(r"\ban? (?:\w+ ){0,2}$").search(
        text, 0, group.start
    ):
        new = "candidate"
    start = group.start
    # "Only female nurses" was not about nurses. In "only women who hold a licence", it is also about the licence.
    if not is_qualified and (only := pattern(r"\bonly $").search(text, 0, start)):
        return (Change(only.start(), group.end, new[0].upper() + new[1:] if only[0][0].isupper() else new),)
    # After "and", a bare noun may be half of a pair, but "and male porters" is a post of its own.
    if group.role and not group.bare and text.endswith(" and ", 0, start):
        return (Change(start, group.end - len(new), ""),)
    changes = neutral_changes(text, group, new)
    if changes and (only := pattern(r"[ -]only\b").match(text, group.end)):
        return (*changes, Change(group.end, only.end(), ""))
    return changes

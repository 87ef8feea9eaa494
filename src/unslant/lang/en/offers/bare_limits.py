"""Taking out a restriction however it is worded.

Ads word a limit in too many ways to list, but from few words. A stretch made only of those says nothing else.
"""

from unslant.lang.en.offers.groups import Group, groups
from unslant.lang.en.offers.offer_words import ANYONE, KIN, MANY, ONE, pattern, words
from unslant.lang.en.offers.restriction_edits import cut, neutral_changes, without_clause
from unslant.lang.separate_limits import widest, with_numbers
from unslant.text.view import Change

_LIMITING = rf"\b{words('limiting')}\b"
_FILLER = rf"(?<![\w'-])(?:{words('limiting', 'filler')}|{ANYONE})(?![\w'])|[\W_]"
_GENDERED = rf"\b(?:{ONE}|{MANY}|{KIN}|s?he|hi[ms]|her|they|their)\b"
_SEEKING = r"\b(?:wanted|needed|required|sought|seek\w*|looking for|recruiting)\b"
_NOTHING = rf"(?:{_FILLER})*+"
_PAUSE = r"[,;:] | ?[()] ?| [–—|/-] "
_BECAUSE = r",? (?:as|because|since) (?!of\b|per\b|well\b)(?=(?:the|this|our|it|we|you|there|\w+ (?:is|are|will))\b)"
_EXCUSE = (
    r",? \(?(?:as|because|since|due|owing|given|but|although|though|however|so|to (?:balance|match)"
    r"|for (?:\w+ ){1,3}reasons?)\b"
)
DEMANDS_MORE = r"\b(?:but|and|although|though) (?:\w+ )?(?:must|should|needs? to|ha(?:ve|s) to)\b"
_ASKS_MORE = r" (?:\w+ing|not (?:more|less|older|above)|resident|based|within|of|in|from|aged?|between|\d)"
_MEASURE = r"""\d[\d.]*(?:['’] ?\d+["”]?)?(?: ?(?:-|–|to) ?\d[\d.]*)?(?: ?(?:cm|m|ft|feet|years(?: old)?|yrs))?"""
_WHO = rf"(?:{ONE}|{MANY})(?: {ANYONE})?"
_BETWEEN = r"(?:,|;|,? and|,? or| ?/) "
_SEPARATE = (
    rf"(?P<first>{_MEASURE}) (?:for {_WHO}|\((?:for )?{_WHO}\)){_BETWEEN}(?:at least )?"
    rf"(?P<second>{_MEASURE}) (?:for {_WHO}\b|\((?:for )?{_WHO}\))",
    rf"\b(?:for )?{_WHO}(?::| [–-])? (?P<first>{_MEASURE}){_BETWEEN}(?:for )?{_WHO}(?::| [–-])? (?P<second>{_MEASURE})",
)
_HEAD_COUNTS = rf"\b(?P<first>\d{{1,3}}) {MANY} (?:and|&) (?P<second>\d{{1,3}}) {MANY}(?= (?:required|needed|wanted)\b)"
_SEPARATE_DEMANDS = (
    rf"{_WHO} (?P<demand>(?:must|should) be at least )(?P<first>{_MEASURE}){_BETWEEN}"
    rf"{_WHO} (?:(?:must|should) be )?(?:at least )?(?P<second>{_MEASURE})"
)


def is_only_a_limit(text: str) -> bool:
    """Whether these words ask for a gender or a family state, and say nothing else."""
    if not pattern(_LIMITING).search(text):
        return False
    rest = text
    for group in groups(text):
        if group.bare and group.neutral is not None:
            rest = rest[: group.start] + " " * (group.end - group.start) + rest[group.end :]
    return rest != text and bool(pattern(_LIMITING).search(rest) and pattern(_NOTHING).fullmatch(rest))


def safe_removal(text: str, group: Group) -> tuple[Change, ...]:
    """The changes that lose nothing but the limit, or none."""
    if is_only_a_limit(text):
        return (Change(0, len(text), ""),)
    if not group.bare or group.neutral is None:
        return ()
    reason = pattern(_BECAUSE).search(text, group.end)
    if reason and is_only_a_limit(text[: reason.start()]) and not pattern(_GENDERED).search(text, reason.end()):
        # The reason tells applicants something about the work, so it stays, as a plain statement.
        return (cut(text, 0, reason.end()),)
    head, tail = text[: group.start], text[group.end :]
    be = pattern(r"\b(?:must|should|to)(?: preferably| ideally)? be (?P<article>an? )?$").search(head)
    if be and (more := pattern(f"(?:,? and|,?)(?={_ASKS_MORE}) ").match(tail)) and not pattern(_EXCUSE).match(tail):
        return (Change(group.start - len(be["article"] or ""), group.end + more.end(), ""),)
    if be and (has := pattern(r",? (?:with|who has|having) ").match(tail)):
        return (Change(head.rindex("be "), group.end + has.end(), "have "),)
    joint = pattern(r",? and |, (?=with )").match(tail)
    if (
        joint
        and not be
        and is_only_a_limit(text[: group.end])
        and pattern(r"(?:preferably|ideally) (?:an? )?").fullmatch(head)
    ):
        # In "preferably male and with a van", the van too is only preferred.
        start = head.index(" ") + 1 if "and" in joint[0] else 0
        return (cut(text, start, group.end + joint.end()),)
    start, end = clause_around(text, group.start, group.end)
    return without_clause(text, start, end) if is_only_a_limit(text[start:end]) else ()


def suggested_removal(text: str, start: int, end: int, group: Group | None) -> tuple[Change, ...]:
    """The changes that take out `text[start:end]` at a cost: its reason goes too, or its sentence shifts."""
    for source in _SEPARATE:
        if (pair := pattern(source).search(text)) and pair.start() < end and start < pair.end():
            return _one_limit(text, pair["first"], pair["second"], *pair.span())
    if counts := pattern(_HEAD_COUNTS).search(text):
        return (Change(*counts.span(), f"{int(counts['first']) + int(counts['second'])} people"),)
    if pair := pattern(_SEPARATE_DEMANDS).match(text):
        limit = _one_limit(text, pair["first"], pair["second"], pair.start("first"), pair.end())
        return (Change(0, pair.start("demand"), "Applicants "), *limit) if limit else ()
    excuse = pattern(_EXCUSE).search(text, end)
    lead = pattern(r"(?:because|due|owing|given|as|since|for|to)\b[^,]*, ").match(text, 0, start)
    first, last = lead.end() if lead else 0, excuse.start() if excuse else len(text)
    # "Female nurses preferred" asks for nothing once "female" has gone.
    is_preference = pattern(r"\bprefer|\bpriorit").search(text, first, last) is not None
    is_all = pattern(_NOTHING).fullmatch(f"{text[first:start]} {text[end:last]}")
    if is_all and pattern(DEMANDS_MORE).search(text, last):
        return ()
    if is_all and (is_preference or not group or group.bare):
        return (Change(0, len(text), ""),)
    if not group or not group.neutral:
        return ()
    is_qualified = pattern(r" (?:with|who|aged|\w+ing)\b").match(text, group.end)
    # "We lean towards female hires" is left with nothing to say.
    if group.role and group.bare and not is_qualified and not pattern(_SEEKING).search(text, 0, start):
        return ()
    if not is_qualified and (
        is_preference or not (group.role or pattern(r"\ban? \w+,? (?:\w+ )?$").search(text, 0, start))
    ):
        return ()
    if pattern(r"\b(?:no|not|cannot)\b|n't\b").search(text):
        return ()
    if pattern(_GENDERED).search(f"{text[: group.start]} {text[group.end :]}".replace("their", "")):
        return ()
    changes = [*neutral_changes(text, group, group.neutral)]
    # In "only women who hold a licence", the "only" is also about the licence.
    if not is_qualified and (only := pattern(r"\bonly $").search(text, 0, group.start)):
        keeps_its_noun = text.endswith(f" {group.neutral}", 0, group.end)
        return (cut(text, only.start(), group.end - len(group.neutral)),) if keeps_its_noun else ()
    if changes and text.startswith(" only", group.end):
        changes.append(Change(group.end, group.end + len(" only"), ""))
    return tuple(changes)


def _one_limit(text: str, first: str, second: str, start: int, end: int) -> tuple[Change, ...]:
    is_upper = pattern(r"\b(?:max\w*|under|below|up to|age limit|(?:more|older) than)\b").search(text) is not None
    numbers = widest(first, second, is_upper=is_upper)
    return (Change(start, end, with_numbers(max(first, second, key=len), numbers)),) if numbers else ()


def clause_around(text: str, start: int, end: int) -> tuple[int, int]:
    opening, closing = pattern(f".*(?:{_PAUSE})").match(text, 0, start), pattern(f"{_PAUSE}|[.!]*$").search(text, end)
    return opening.end() if opening else 0, closing.start() if closing else len(text)

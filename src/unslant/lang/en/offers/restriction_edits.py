"""Taking a restriction out of an offer, and nothing else with it."""

from unslant.lang.en.grammar.inflection import replace_words
from unslant.lang.en.offers.groups import Group
from unslant.lang.en.offers.offer_words import ROLE, pattern, words
from unslant.lang.en.offers.restrictions import QUALIFIER, Restriction
from unslant.text.view import Change

SEPARATOR = r"(?:[,;] | [–—|/-] )"
_SUBJECT = (
    r"(?:(?:all |the )?(?:ideal |successful |right )?(?:applicants?|candidates?)|you|(?:the )?(?:person|post-?holder)) "
)
_OPENING = rf"(?:(?:sorry|unfortunately|note|please note|nb|we regret)(?:[,:]| that)? )?(?:{_SUBJECT})?"
_EXCUSE = (
    r"(?:,? please| at (?:this time|present)| (?:to apply(?: for this (?:job|role|post|position))?)(?=[.!]|$)"
    r"| (?:due to|because of|owing to|given) the nature of (?:the|this) (?:work|job|role|post))?"
)
_DEPENDENT = (
    r"(?:as|because|since|due|owing|given|if|when|while|although|though|but|so|and|or|for|with|who|which|whose|to"
    r"|unless|except|however|therefore|ideally|preferably|especially|otherwise|sorry|unfortunately|in|at(?! least)|on"
    r"|not(?! (?:more|less|older|younger|over|under|above|below)\b))\b"
)
_WE_ARE = r"(?:we(?: are|'re)? )?(?:only |currently )?"
_SAYS_NOTHING = r" (?:sought|wanted|needed|required) for (?:this|the) (?:role|job|post|position)\.?$"
_THE_POST = r"(?:this|the) (?:role|job|post|position|work) (?:is )?(?:best |ideally |more )?"
_VERB = rf"{words('verb')}\b"
COMPLEMENT = rf"(?:{words('complement')}\b|\d)"

# After a comma these may open a list item of their own: "must be male, own van, free parking".
_NEW_ITEM = (
    r"(?:own|work|travel|start|use|pass|drive|supply|complete)\b(?! (?:an?|the|your|their)\b)"
    r"|(?:free|good|flexible|friendly|smart|in|an?|based|well|strong)\b(?!,| and|\.|$)"
    r"|\d+(?![\d+]| ?[-–] ?\d\d\b| (?:years old|or|to))"
)


def without_clause(text: str, start: int, end: int) -> tuple[Change, ...]:
    """Remove a span that is a whole sentence, bracket or list item."""
    excuse = pattern(_EXCUSE).match(text, end)
    end = excuse.end() if excuse else end
    before, after = text[:start], text[end:]
    opens, closes = pattern(_OPENING).fullmatch(before), pattern(r"[.!;,]*").fullmatch(after)
    if opens and closes:
        return (Change(0, len(text), ""),)
    # "Sex: F. Age: 25" is read as one sentence, since "F." could be an initial.
    if not before and pattern(r"(?-i:\. [A-Z])").match(after):
        return (Change(start, end + 2, ""),)
    if before == "(" and after.startswith(") "):
        return (Change(0, end + 2, ""),)
    if before.endswith(" (") and after.startswith(")"):
        return (Change(start - 2, end + 1, ""),)
    previous, following = pattern(f"{SEPARATOR}$").search(before), pattern(SEPARATOR).match(after)
    rest = after[following.end() :] if following else ""
    # What leans on the restriction, as a reason or as its second half, would be left hanging.
    leans = pattern(_DEPENDENT).match(rest) and not (previous and rest.startswith(("and ", "with ")))
    if leans or pattern(rf"(?:^|[,;:] ){_DEPENDENT}[^,;:]*, $").search(before):
        return ()
    if following and (not before or before.endswith((": ", "("))):
        return (cut(text, start, end + following.end()),)
    if previous and following and previous[0] != following[0]:
        # The stronger mark stays: "Driver - male, own van" keeps its dash.
        return (Change(previous.start(), end, "") if previous[0] == ", " else Change(start, end + following.end(), ""),)
    if previous and (following or closes or after.startswith(")")):
        return (Change(previous.start(), end, ""),)
    if closes and pattern(r"(?:requirements?|eligibility): ").fullmatch(before):
        return (Change(0, len(text), ""),)
    if closes and pattern(rf"\b(?:{ROLE}|vacancy|wanted|needed|required): $").search(before):
        return (Change(start - 2, end, ""),)
    return ()


def removal(text: str, restriction: Restriction) -> tuple[Change, ...]:
    """The changes that take one restriction out, or none where that cannot be done cleanly."""
    group = restriction.group
    if restriction.kind == "demanded" and (changes := _reworded(text, restriction)):
        return changes
    if (
        restriction.kind == "sought"
        and group
        and group.role
        and restriction.pure
        and pattern(_WE_ARE).fullmatch(text, 0, restriction.start)
    ):
        whole = pattern(r"[.!]?").fullmatch(text, restriction.end)
        return (Change(0, len(text), ""),) if whole else _reworded(text, restriction)
    if restriction.kind == "suited" and restriction.pure and group and group.neutral is not None:
        is_all = pattern(_THE_POST).fullmatch(text, 0, restriction.start) and pattern("[.!]?").fullmatch(
            text, restriction.end
        )
        if is_all:
            return (Change(0, len(text), ""),)
    coordinated = (
        restriction.kind == "demanded" and group and pattern(",| and ").search(text, restriction.start, group.start)
    )
    # "No women, children or pets": the opening words govern the rest of the list too.
    opening = (
        group and restriction.start < group.start and restriction.end == group.end and restriction.kind != "demanded"
    )
    governs = opening and pattern(r", (?!no\b|please\b)(?:[^;]*\b(?:and|or)\b|\w+(?:,|\.?$))").match(
        text, restriction.end
    )
    alone = restriction.pure and restriction.kind != "sought" and not coordinated and not governs
    return (without_clause(text, restriction.start, restriction.end) if alone else ()) or _reworded(text, restriction)


def _reworded(text: str, restriction: Restriction) -> tuple[Change, ...]:
    """Reword a restriction that shares its clause with something that must stay."""
    group = restriction.group
    if group is None or group.neutral is None or restriction.kind == "barred":
        return ()
    if restriction.kind == "portrait":
        return neutral_changes(text, group, group.neutral) if group.neutral else ()
    lone_adjective = not group.neutral or pattern("(?:fe)?male").fullmatch(text, group.start, group.end)
    if restriction.kind == "demanded" and restriction.pure and (changes := _without_conjunct(text, restriction, group)):
        return changes
    if restriction.kind == "item" and restriction.pure:
        if group.start == 0 and text.startswith(", with ", group.end):
            return (cut(text, 0, group.end + len(", ")),)
        aged = pattern(r" (?:aged?|under|over|between|below|\d\d)\b").match(text, group.end)
        if aged and pattern(r"[^,;]* (?:are|is|may|can|should|will|must|need)\b").match(text, group.end):
            return neutral_changes(text, group, group.neutral) if group.neutral else ()
        return (cut(text, group.start, group.end + 1),) if aged else ()
    if (
        restriction.kind == "demanded"
        and restriction.pure
        and pattern(r" (?:aged|between|over|under) ").match(text, group.end)
    ):
        article = pattern(r"\bbe (an? |)$").search(text[: group.start])
        if article and " not " not in text[restriction.start : group.start]:
            return (Change(article.start(1), group.end + 1, ""),)
    has = pattern(r"(?<=(?:must|ould) )be (?:an? )?$").search(text[: group.start])
    if group.bare and has and text.startswith(" with ", group.end):
        return (Change(has.start(), group.end + len(" with"), "have"),)
    verb_follows = pattern(r" and (?=(?:has|holds|speaks|owns|lives)\b)").match(text, group.end)
    if lone_adjective and verb_follows and text[: group.start].endswith(" is "):
        return (Change(group.start - len("is "), verb_follows.end(), ""),)
    if not group.neutral or (lone_adjective and not pattern(r"\ban? (?:\w+ )?$").search(text[: group.start])):
        return ()
    qualified = pattern(QUALIFIER).match(text, group.end) is not None
    if restriction.kind == "sought":
        # "We need a person." asks for nothing.
        says_more = (
            not restriction.pure
            or pattern(r" (?!(?:due|because|since|owing)\b)\w").match(text, restriction.end) is not None
        )
        says_more = says_more and not (restriction.pure and pattern(_SAYS_NOTHING).search(text, group.end))
    elif restriction.kind == "preferred":
        # "Nurses preferred" would make the post itself optional.
        says_more = qualified
    else:
        says_more = qualified or (
            not restriction.pure and (restriction.kind != "only" or _is_a_background(group.neutral))
        )
    if not says_more or pattern(r"\bnot\b").search(text, restriction.start, group.start):
        return ()
    changes = neutral_changes(text, group, group.neutral)
    only = restriction.kind == "sought" and text[group.end : restriction.end].lower() == " only"
    return (*changes, Change(group.end, restriction.end, "")) if changes and only else changes


def _is_a_background(phrase: str) -> bool:
    return pattern(rf"(?:graduate|student|professional|fresher)s|\w+ {ROLE}").fullmatch(phrase) is not None


def _without_conjunct(text: str, restriction: Restriction, group: Group) -> tuple[Change, ...]:
    """The restriction as one of several things that an applicant must be or do."""
    head = text[: group.start]
    again = pattern(r",? and (?=(?:must|should) )").match(text, group.end)
    if again and not pattern(",| and ").search(text, restriction.start, group.start):
        return (cut(text, restriction.start, again.end()),)
    if pattern(r"\bnot\b").search(text, restriction.start, group.start):
        return ()
    be = pattern(r"(?P<also>,? and )?\b(?:be|remain|stay) (?P<article>an? )?$").search(head)
    joined = pattern(r"(?:,? and|,) ").match(text, group.end)
    closes = pattern(r"[.!;]|$").match(text, group.end)
    if be and joined and head[: be.start()].endswith(", ") and pattern(_VERB).match(text, joined.end()):
        return (Change(be.start() - 2, group.end, ""),)
    if be and joined and not be["also"]:
        if joined[0] == ", " and pattern(_NEW_ITEM).match(text, joined.end()):
            return ()
        if pattern(_VERB).match(text, joined.end()) and not pattern(r"[^.;]* so\b").match(text, joined.end()):
            return (Change(be.start(), joined.end(), ""),)
        if pattern(COMPLEMENT).match(text, joined.end()):
            return (Change(group.start - len(be["article"] or ""), joined.end(), ""),)
        return ()
    last = pattern(r",? and (?:be )?(?:an? )?$").search(head)
    if last and closes:
        comma = head.rfind(", ", restriction.start, last.start())
        return (*([Change(comma, comma + 1, " and")] if comma >= 0 else []), Change(last.start(), group.end, ""))
    if not be and joined and head.endswith(", "):
        only_item_before = ", " not in text[restriction.start : group.start - 2]
        return (Change(group.start - 2, group.end + (only_item_before and joined[0] == ", and "), ""),)
    return ()


def neutral_changes(text: str, group: Group, new: str) -> tuple[Change, ...]:
    start, end = group.start, group.end
    if pattern(r"\b(?:and|or|real|all|the) $").search(text[:start]):
        return ()
    if text[start].isupper() and (start == 0 or text[:start].endswith(": ") or text[start:end].istitle()):
        new = new[0].upper() + new[1:]
    if pattern(r"\ban? [\w-]+, $").search(text[:start]) and new.count(" ") == 0:
        return (Change(start - 2, end, f" {new}"),)
    kept = len(new) if text[start:end].endswith(f" {new}") else 0
    # "A US citizen": the letter is read "you".
    if kept and pattern("(?-i:U[A-Z]{1,2}) ").match(new) and text[:start].lower().endswith(" a "):
        return (Change(start, end - kept, ""),)
    return replace_words(text, start, end - kept, "" if kept else new)


def cut(text: str, start: int, end: int) -> Change:
    """Delete, and hand a capital on to the next word."""
    following = pattern(r"\w+").match(text, end)
    if text[start].isupper() and following and following[0].islower() and following[0][0].isalpha():
        return Change(start, end + 1, text[end].upper())
    return Change(start, end, "")

"""The words by which a limit shows, whatever the wording around them."""

from unslant.lang.en.offers.implied_limits import IMPLIED
from unslant.lang.en.offers.offer_words import KIN, MANY, ONE, STATUS, pattern
from unslant.lang.en.offers.restriction_certainty import JOB_NAME
from unslant.text.edits import apply_changes
from unslant.text.view import Change

FAMILY = (
    rf"{KIN}|{STATUS}|marry|marrying|marriage|marital|pregnancy|maternity|childbearing|conceive|breastfeeding|hubby"
    r"|bab(?:y|ies)|children|kids|dependa?e?nts|(?:a|their|no) famil(?:y|ies)|family (?:plans|ties|commitments)"
)
GENDER = rf"{ONE}|{MANY}|masculine|feminine|manly|motherly|testosterone|young miss|grandma|sons|daughters"
LOOSE = (
    r"(?<![\w'-])(?:all-(?:fe)?male|(?:wo)?man's (?:job|work|world)|masculine presence|feminine touch|testosterone"
    r"|young miss|(?P<family>single status|marry|marriage(?! leave)|childbearing|conceive(?!,| and| of| new)"
    r"|need maternity leave|maternity plans|baby on the way|settles down"
    r"|(?:start\w*|completed|planning) (?:a|their|your) famil(?:y|ies)|family plans|baby days"
    r"|(?:hav(?:e|ing)|trying for|without|no) (?:a |young |small )?(?:bab(?:y|ies)|child(?:ren)?|kids)))(?![\w-])"
)
# Too common in other senses to be reported, but beside a limit they are part of it.
_ACCOMPANYING = (
    r"\b(?:(?:no|without)(?: any)? (?:family )?(?:ties|dependa?e?nts|spouse)|(?:not(?: yet)?|never) tied down"
    r"|family-free|marital status|career.break|(?:planning|plans for) a baby|singles|separated(?= \w+s\b|$)"
    r"|fellow(?=[,;.]|$)|fatherly|brothers|sisters|a (?:son|daughter) of|single(?=,|$)"
    r"|parents(?= need not)|(?:is|are) for couples|(?:wo)?man's touch|pregnancy test|become\w* pregnant)\b"
)
_LIMIT = (
    rf"\b(?:s?he|hi[ms]|her|(?:him|her)self|(?:boy|girl)friends?|{GENDER}|{KIN}|{STATUS})\b(?!['’-])"
    rf"|\b(?:(?:wo)?men's (?:work|job)|(?:daughter|son|mother|wife)-like|{ONE}-only|{MANY}-only)\b|\((?-i:[MF])\)"
    rf"|{_ACCOMPANYING}"
)


def shows_a_limit(text: str) -> bool:
    """A job's own name and an implied limit do not count, since each has its own edit."""
    rest = pattern(f"{JOB_NAME}|{IMPLIED}").sub("", text)
    return bool(pattern(_LIMIT).search(rest) or pattern(LOOSE).search(rest))


def if_complete(text: str, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """None of the changes, where they would leave half a restriction behind."""
    return () if shows_a_limit(apply_changes(text, changes)) else changes

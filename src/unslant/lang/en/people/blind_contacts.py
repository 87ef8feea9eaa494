"""A sentence without its e-mail address or link."""

import re

from unslant.lang.en.grammar.lexicon import is_person
from unslant.text.view import OPAQUE, Change

PERSONAL = re.compile(
    r"(?i)\b(?:(?:his|her|their|my|personal|[\w]+'s) (?:\w+ )?(?:web ?site"
    r"|site|blog|page|homepage|portfolio|profile|work)"
    r"|blogs|tweets|follow|reached|contact(?:ed)?|connect|find (?:him|her|me|out)|found\b|visit|check out"
    r"|(?:learn|read|for) more|more (?:info|about))"
)
_SITE = r"web ?site|site|blog|page|homepage|portfolio|profile|twitter|instagram|facebook|linkedin|github|online|web"
_LEAD = re.compile(
    rf"(?i)(?:(?P<site>\b(?:{_SITE}|e-?mail(?: (?:him|her|them"
    r"|me))?)),?)?(?P<link> (?:at|on|in|as|via|through|to|@)\b:?| @|:)? $"
)
_ON_A_NETWORK = re.compile(r"(?i) on (?:twitter|x|instagram|facebook|linkedin|git(?:hub|lab)|mastodon|bluesky)\b")
_ONLY_A_POINTER = re.compile(
    r"(?i)\W*+(?:(?:for|to|please|you|can|may|more|further|info|information|details|learn|read|find|out|see|visit|check"
    r"|go|follow|contact|reach|reached|contacted|found|be|is|are|e-?mail"
    r"|address|write|connect|with|him|her|his|she|he|me"
    rf"|my|i|at|on|or|and|by|via|the|about|personal|author|official|also|here|click|{_SITE})(?!\w)\W*+)++"
)


def without(text: str, start: int, end: int, *, is_mail: bool) -> Change:
    """`text[start:end]` is one address, or several in a list."""
    if len(text) < 200 and _ONLY_A_POINTER.fullmatch(text) and OPAQUE not in text[:start] + text[end:]:
        return Change(0, len(text), "")
    before = text[:start]
    if _ON_A_NETWORK.match(text, end):
        joint = re.search(r"(?: (?:at|as|under))? $", before)
        return Change(joint.start() if joint else start, end, "")
    lead = _LEAD.search(before)
    if lead and lead["site"]:
        closes = "," in lead[0] and text.startswith(",", end)
        return Change(lead.end("site"), end + closes, "")
    # "A consultant online" would not say that the address was an employer's.
    if lead and lead["link"] and not is_person(before[: lead.start("link")].rpartition(" ")[2].lower()):
        return Change(lead.start("link"), end, " by e-mail" if is_mail else " online")
    if before.endswith(", "):
        return Change(start - 2, end + text.startswith(",", end), "")
    if not before or (re.search(r"[\d)] $", before) and not text[end:].strip(".")):
        return Change(start - bool(before), end + (not before and text.startswith(" ", end)), "")
    if before.endswith(" or ") and re.search(r"\d", before[-8:]):
        return Change(start - len(" or "), end, "")
    if re.search(r"\b(?:is|are|or|and|tweets|blogs|posts) $", before):
        return Change(start, end, "by e-mail" if is_mail else "online")
    if re.search(r"(?i)\b(?:see|visit|check out|read|use) $", before):
        return Change(start, end, "their e-mail address" if is_mail else "their website")
    return Change(start, end, "[e-mail]" if is_mail else "[link]")

"""Offers of work, study or housing that are limited by gender, marriage or childbearing."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from unslant.lang.en.offers import offer_context
from unslant.lang.en.offers.bare_limits import clause_around, is_only_a_limit, safe_removal, suggested_removal
from unslant.lang.en.offers.groups import CHILDREN, Group, groups
from unslant.lang.en.offers.implied_limits import implied_limits
from unslant.lang.en.offers.last_resort import last_resort
from unslant.lang.en.offers.limit_words import FAMILY, GENDER, LOOSE, if_complete, shows_a_limit
from unslant.lang.en.offers.offer_context import Offer
from unslant.lang.en.offers.offer_words import KIN, MANY, MODIFIER, ROLE, pattern
from unslant.lang.en.offers.restriction_certainty import JOB_NAME, SERVED, certainty
from unslant.lang.en.offers.restriction_edits import SEPARATOR, removal
from unslant.lang.en.offers.restriction_reasons import with_reason_kept
from unslant.lang.en.offers.restrictions import Restriction, restrictions
from unslant.lang.last_resort import with_last_resort
from unslant.lang.match import Certainty, Match
from unslant.results import Profile
from unslant.text.prose import Sentence
from unslant.text.view import Change

_PREFILTER = re.compile(rf"\b(?:{GENDER}|{FAMILY}|single|gender|sex|[mf](?=, (?:age|\d)))\b")

# "Women are too soft for sales" belongs to the stereotype rule.
_GENERAL_CLAIM = (
    rf"\b(?:{MANY}|{KIN}|an? (?:wo)?man) (?:\w+ly |just |always |never )?"
    r"(?:are|aren't|is|isn't|make|makes|can|can't|cannot|tend|don't|lack|belong|should|shouldn't|have)\b"
    r"|\b(?:always|naturally|by (?:its )?nature|instinct|everyone knows|no job for|because"
    r" (?:they|their|men|women|a))\b"
)
_THIS_OFFER = (
    r"\b(?:apply|applying|applications|eligible|be considered|advantage|a plus|advised|shortlist\w*|interview\w*"
    r"|so (?:we|please)|this (?:job|role|post|position|vacancy|one))\b"
)
_OF_THE_POST = r"\b(?:candidates?|applicants?|role|job|post|position|vacancy|gender|sex)\b"
_WANTS = (
    rf"^(?:we(?: are|'re)? )?(?:\w+ly )?(?:looking for|hiring|need|wanted|required?)"
    rf" (?:(?:an?|{MODIFIER}(?: or)?) ){{0,3}}$"
)
_ARE_WANTED = (
    r"(?: \w+){0,3}? (?:required|needed|wanted)\b| (?:aged?|between) \d\d ?(?:[-–]|to|and) ?\d\d(?: years)? for\b"
    r"|(?<!women)(?<!females)(?<!ladies) (?:can|may) (?:send|share|forward|contact|call|walk)\b"
)
_LONGEST = 22
_NOBODY_IN_PARTICULAR = r"(?:(?<!for a )bachelors?|(?:girls|boys)-only|(?:hey|hi|thanks|you),? guys)$"


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    if profile == "job-ad":
        yield from implied_limits(sentence.text)
    yield from with_last_resort(
        _matches(sentence, profile),
        profile,
        last_resort=lambda: last_resort(sentence.text),
        leaves_a_limit=lambda changes: not if_complete(sentence.text, changes),
    )


def _matches(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    text = sentence.text
    if not _PREFILTER.search(text.lower()):
        return
    offer = offer_context.offer_in(sentence, profile)
    if offer is Offer.NONE and not pattern(
        r"\b(?:appl\w+|wanted|needed|seeking|looking for|need|require\w+|restriction|prefer\w+|must)\b"
    ).search(text):
        return
    rated = [
        (restriction, rating)
        for restriction in restrictions(text)
        if (rating := certainty(sentence, restriction, offer, profile))
    ]
    lawful = bool(rated) and offer_context.may_be_lawful(sentence)
    rated = _joined(text, rated)
    if len(rated) == 1 and not lawful and _is_plainly_a_limit(text, offer):
        restriction = rated[0][0]
        variant = _variant(restriction.family, lawful=False)
        yield Match(*_span(text, restriction), changes=(Change(0, len(text), ""),), variant=variant)
        return
    safe = bool(rated) and not lawful and all(rating is not Certainty.POSSIBLE for _, rating in rated)
    edits = _edits(text, [restriction for restriction, _ in rated]) if safe else []
    if safe and not edits and len(rated) == 1 and (group := _group_of(text, rated[0][0])):
        edits = [if_complete(text, safe_removal(text, group))]
    for (restriction, rating), changes in zip(rated, edits or [()] * len(rated), strict=True):
        variant = _variant(restriction.family, lawful)
        match = Match(*_span(text, restriction), changes=changes, variant=variant, certainty=rating)
        yield match if changes or lawful else replace(match, rewrite=_rewrite(text, restriction))
    if not rated and offer >= Offer.VOICE:
        yield from _unforeseen(sentence, profile, offer)


def _is_plainly_a_limit(text: str, offer: Offer) -> bool:
    return offer is Offer.PLAIN and pattern(_OF_THE_POST).search(text) is not None and is_only_a_limit(text)


def _group_of(text: str, restriction: Restriction) -> Group | None:
    inside = (group for group in groups(text) if restriction.start <= group.start < restriction.end)
    return restriction.group or (next(inside, None) if restriction.kind == "field" else None)


def _rewrite(text: str, restriction: Restriction) -> tuple[Change, ...]:
    group = _group_of(text, restriction)
    if group and (changes := if_complete(text, safe_removal(text, group))):
        return changes
    start, end = (group.start, group.end) if group else (restriction.start, restriction.end)
    return suggested_removal(text, start, end, group)


def _joined(text: str, rated: list[tuple[Restriction, Certainty]]) -> list[tuple[Restriction, Certainty]]:
    """Neighbours in a list become one restriction, or their edits would both claim the comma between them."""
    joined: list[tuple[Restriction, Certainty]] = []
    for restriction, rating in rated:
        last = joined[-1][0] if joined else None
        if last and last.pure and restriction.pure and pattern(SEPARATOR).fullmatch(text, last.end, restriction.start):
            group = last.group and restriction.group and replace(last.group, end=restriction.group.end, neutral="")
            both = replace(last, end=restriction.end, family=last.family and restriction.family, group=group)
            joined[-1] = both, joined[-1][1]
        else:
            joined.append((restriction, rating))
    return joined


def _edits(text: str, everything: list[Restriction]) -> list[tuple[Change, ...]]:
    """The changes for each restriction, or none at all: a sentence is mended whole or left to the writer."""
    # "1.72 m (male) or 1.60 m (female)" sets two standards, and only the writer can choose.
    if sum(restriction.kind == "item" and not restriction.family for restriction in everything) > 1:
        return []
    rest = text
    for other in everything:
        start, end = (other.group.start, other.group.end) if other.group else (other.start, other.end)
        rest = rest[:start] + " " * (end - start) + rest[end:]
    # Half a restriction left behind ("a person and his wife") reads worse than the whole.
    if shows_a_limit(rest):
        return []
    if any(restriction.group and pattern(CHILDREN).match(text, restriction.group.end) for restriction in everything):
        return []
    edits = [removal(text, restriction) or with_reason_kept(text, restriction) for restriction in everything]
    clash = any(first.end > second.start for first, second in pairwise(sorted(chain(*edits))))
    return edits if all(edits) and not clash else []


def _span(text: str, restriction: Restriction) -> tuple[int, int]:
    if restriction.group and restriction.kind in ("sought", "suited"):
        return restriction.group.start, restriction.group.end
    if (
        restriction.group
        and restriction.kind == "demanded"
        and pattern(",| and ").search(text, restriction.start, restriction.group.start)
    ):
        return restriction.group.start, restriction.group.end
    return restriction.start, restriction.end


def _unforeseen(sentence: Sentence, profile: Profile, offer: Offer) -> Iterator[Match]:
    """The first clause that names a gender or a family state, for the model to judge."""
    text = sentence.text
    excuses = (
        offer_context.is_fair,
        offer_context.is_benefit,
        offer_context.is_for_couples,
        offer_context.is_report,
        offer_context.is_news,
        offer_context.is_other_setting,
    )
    if any(excuse(text) for excuse in (*excuses, offer_context.is_about_products)):
        return
    # Outside an ad, a long sentence that is only loosely about hiring is an argument or a story.
    discursive = pattern(_GENERAL_CLAIM).search(text) or (profile != "job-ad" and text.count(" ") > _LONGEST)
    if discursive and not pattern(_THIS_OFFER).search(text):
        return
    named = [(group.start, group.end, group.family) for group in groups(text)]
    named += [(*found.span(), bool(found["family"])) for found in pattern(LOOSE).finditer(text)]
    for start, end, family in sorted(named):
        in_a_name = start > 0 and text[start:end].istitle() and not pattern(r"[-–:(,] ?$").search(text[:start])
        # Classified ads put capitals on the post: "Walk-in for Female Telecallers".
        if profile == "job-ad" and pattern(rf"(?:(?:fe)?male|lady) .*{ROLE}").fullmatch(text, start, end):
            in_a_name = False
        counted = pattern(r"\b(?:of|and|with|include|least) (?:one|two|three|four|five|six|seven|eight|nine|\d+) $")
        if (
            in_a_name
            or counted.search(text[:start])
            or text[start:end].lower() == "single"
            or pattern(r"(?:[ -]only)? (?:school|college|ward|hostel)\b").match(text, end)
            or pattern(SERVED).search(text[:start])
        ):
            continue
        if pattern(f"{_NOBODY_IN_PARTICULAR}|{JOB_NAME}$").search(text, 0, end):
            continue
        first = max(text.rfind(mark, 0, start) + 2 if mark in text[:start] else 0 for mark in (", ", "; ", ": "))
        stop = pattern(r"[,;:] |[.!?]*$").search(text, end)
        variant = _variant(family, offer_context.may_be_lawful(sentence))
        group = next((group for group in groups(text) if group.start == start), None)
        rating = _certainty_in_an_ad(text, group) if profile == "job-ad" and group else Certainty.POSSIBLE
        match = Match(first, stop.start() if stop else end, variant=variant, certainty=rating)
        if group is None or variant == "lawful":
            yield match
        elif _is_plainly_a_limit(text, offer):
            yield replace(match, changes=safe_removal(text, group), certainty=Certainty.SURE)
        elif group.bare:
            # The model alone says that this is a limit, so its edit is only suggested. "Women" may yet be the
            # people whom the work serves, and so stays unless its sentence says nothing else.
            rewrite = _rewrite(text, Restriction(start, end, "item", family, group))
            rewords_people = any(pattern(r"\b(?:people|person)\b").search(change.new) for change in rewrite)
            yield match if rewords_people and rating is not Certainty.SURE else replace(match, rewrite=rewrite)
        else:
            yield match
        return


def _certainty_in_an_ad(text: str, group: Group) -> Certainty:
    """The model knows few classified ads, so it has no say where the group is plainly the one that is wanted."""
    if group.family:
        return Certainty.POSSIBLE
    first, last = clause_around(text, group.start, group.end)
    if pattern(_WANTS).search(text[first : group.start]) or pattern(_ARE_WANTED).match(text, group.end, last):
        return Certainty.SURE
    return Certainty.LIKELY if group.role else Certainty.POSSIBLE


def _variant(family: bool, lawful: bool) -> str:
    if family:
        return "family"
    return "lawful" if lawful else ""

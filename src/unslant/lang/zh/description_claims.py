"""Sentences in which gender is the point, where a neutral word would hide a claim or drop a fact."""

import re

from unslant.lang.zh.description_cues import cue
from unslant.lang.zh.description_frames import DETERMINER, SOME, clause_before

# Each noun's counterpart, beside which it tells one person from another.
_COUNTERPARTS = {"妈": "爸|父亲", "爸": "妈|母亲", "[女妇姑]": "男|先生|小伙|汉子", "": "女|姑娘|妇|小姐"}
_REACH = 30


def is_claim(text: str) -> bool:
    """Whether the sentence sets the genders against each other or lays down what one of them is like."""
    genders = set()
    role = cue("role", "story_role")
    for found in re.finditer(f"(?P<female>女性?{role}|{cue('female')})|(?P<male>男性?{role}|{cue('male')})", text):
        left, right = clause_before(text, found.start()), text[found.end() : found.end() + _REACH]
        if re.search(f"{cue('kind')}.{{0,14}}$", left):
            return True
        if not re.search(DETERMINER, left):
            genders.add(found.lastgroup)
            if not re.search(f"{SOME}.{{0,2}}$", left) and re.match(
                rf"[子们]?[，,]?\w{{0,2}}{cue('loose_rule')}", right
            ):
                return True
        if not re.search("[这那](?![些种类样])|[她他]|是一?[个位]", left) and re.match(
            rf"\w{{0,8}}[，,]?\w{{0,4}}{cue('rule')}", right
        ):
            return True
    return len(genders) == 2


def gender_matters(noun: str, text: str, nearby: str) -> bool:
    """Whether the noun's gender is a fact of the sentence's subject, or tells its person from another nearby."""
    counterpart = next(other for mark, other in _COUNTERPARTS.items() if re.search(mark, noun))
    named_again = re.search(f"[男女][性人]|{noun}", text.replace(noun, "", 1))
    return bool(named_again or re.search(cue("sexed"), text) or re.search(counterpart, nearby))

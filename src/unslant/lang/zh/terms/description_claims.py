"""Sentences in which gender is the point, where a neutral word would hide a claim or drop a fact."""

import re
from collections.abc import Sequence

from unslant.lang.zh.grammar.words import Word
from unslant.lang.zh.terms.description_cues import cue
from unslant.lang.zh.terms.description_frames import DETERMINER, SOME, clause_before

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


def is_about_one_person(text: str, start: int) -> bool:
    """Whether the words at `start` describe a 她 or 他 just before them, whatever the rest of the sentence claims."""
    lead = text[max(start - _REACH // 2, 0) : start]
    return bool(re.search(f"(?<!其)[他她](?!们)(?:(?!{cue('female', 'male', 'rule')})[^。；])*$", lead))


def is_a_partner(found: re.Match[str], words: Sequence[Word], nearby: str) -> bool:
    """Whether 女友 or 男友 is plainly a lover, with no other lover in the passage to be told from."""
    text, (start, end) = found.string, found.span()
    is_female, before = found[0][0] == "女", clause_before(text, start)
    if re.search(f"{'男' if is_female else '女'}朋?友|恋人|[同异]性|性别", nearby) or re.match(
        "们|力|视角", text[end:]
    ):
        return False
    # 恋人 takes no bare modifier, as 女友 does in 前女友 and 他女友.
    previous = next((word for word in words if word.end == start), None)
    if (previous and previous.tag[0] in "nabr" and previous.text != "其") or text.endswith(
        (*"前”男女交", "交了", "交个"), 0, start
    ):
        return False
    if not is_female or re.search(f"他的$|{cue('courting')}$", before):
        return True
    # 女友 is also a woman's friend, and "I" may be a woman.
    has_no_woman = not re.search("[我她]", nearby) and not before.endswith("的")
    return not before.endswith("她的") and bool(has_no_woman or re.search(cue("love"), text))


def gender_matters(noun: str, text: str, nearby: str) -> bool:
    """Whether the noun's gender is a fact of the sentence's subject, or tells its person from another nearby."""
    counterpart = next(other for mark, other in _COUNTERPARTS.items() if re.search(mark, noun))
    named_again = re.search(f"[男女][性人]|{noun}", text.replace(noun, "", 1))
    return bool(named_again or re.search(cue("sexed"), text) or re.search(f"{counterpart}|(?:其他|别的){noun}", nearby))

"""Whom a gendered noun stands for, told from the words before it."""

import re
from collections.abc import Sequence

from unslant.lang.lists import any_of
from unslant.lang.zh.grammar.names import SURNAMES
from unslant.lang.zh.grammar.words import Word
from unslant.lang.zh.terms.description_cues import cue

_NUMBER = r"(?:[两二三四五六七八九十几]+|\d+)"
DETERMINER = (
    rf"(?:[这那]一?[个位名群]|(?:一|{_NUMBER})[个位名群]|[是有了着][个位]|(?<![应就不活本])该(?!死)|(?<=是)那种)"
)
SOME = "(?:不少|很多|许多|好多|一些|有些|有的|某些|(?<!大)部分)"
_RANKED = "最.{1,6}的(?:.个)?$"
_AS_ONE = "(?:[我你他她]一个大?|们[两几]个)$"
_OPENING = r"(?:随后|这时|\w{2,4}[，,])?"
_CALLED = f"{any_of(SURNAMES)}(?:某|女士|先生)"
_REACH = 30


def frame(text: str, words: Sequence[Word], start: int, end: int) -> str | None:
    """How a noun is introduced, or None where it may stand for a whole gender or for someone's partner.

    The frames are pointed (这个), one (一位), counted (两个), some (不少), aged (一个中年), placed (一个法国),
    described (一个开朗的), modified (这位物理), qualified (一个柔弱), singled (肇事), lacked (没有) and bare; and,
    in an event, reported (穿红衣的), subject (heading its sentence), resumed (heading a later clause) and acting.
    """
    left, right = clause_before(text, start), clause_after(text, end)
    if re.search(f"{cue('likeness', 'selection')}|(?<![认天纯]){cue('essential')}.{{0,3}}$|{_RANKED}|{_AS_ONE}", left):
        return None
    if re.search("(?<!有)没有$|挑选$", left):
        return "lacked"
    if re.search(f"{SOME}(?:年轻)?$", left):
        # As an object or an owner it is seldom incidental, nor in a list of groups: 认识不少女人, 很多女性和老人.
        subject = re.search(f"(?:^|[有让但而是]|对于|现在|如今|其实){SOME}(?:年轻)?$", left)
        return "some" if subject and not right.startswith(("的", "、", "和", "及")) else None
    if re.search("[这那](?:一?[个群]|[两几]个)?$", left):
        # Alone in its clause, 这个女人 is an afterthought or an exclamation, and the gender is often its point.
        return "pointed" if right or not re.fullmatch("[这那]个?", left) or not start - len(left) else None
    if re.search(f"{_NUMBER}个$", left):
        return None if right.startswith(("的", "之间")) else "counted"
    if re.search(f"{DETERMINER}$", left):
        return "one"
    if re.search(f"{cue('singled_out')}$", left) or re.match(_CALLED, right):
        return "singled"
    return _modified_frame(text, words, start, left, right)


def clause_before(text: str, start: int) -> str:
    return re.split(r"[^\w、]", text[max(start - _REACH, 0) : start])[-1]


def clause_after(text: str, end: int) -> str:
    return re.split(r"[^\w、]", text[end : end + _REACH])[0]


def _modified_frame(text: str, words: Sequence[Word], start: int, left: str, right: str) -> str | None:
    before = next((word for word in words if word.end == start), None)
    determined = re.search(f"{DETERMINER}(?!{cue('setting')})[^了是]+$", left)
    if re.search(f"{cue('before_person')}$", left):
        return "aged" if determined or (re.match(cue("deed"), right) and len(left) == 2) else None
    if before and before.tag == "ns" and len(before.text) > 1:
        return "placed" if determined else None
    if left.endswith("的"):
        if _is_owned(left, words, start):
            return None
        if determined:
            return "described"
    if determined and re.search(rf"{DETERMINER}\w{{1,4}}$", left) and before and before.tag.startswith(("n", "a")):
        return "qualified" if before.tag == "a" and len(before.text) == 2 else "modified"
    # With no "a" or "this", only an event shows that particular people are meant.
    if left.endswith("有") or not re.match(f"们?(?:{cue('event')}|[^的都不会要能有为]{{1,8}}[了着].)", right):
        return "bare"
    if re.fullmatch(_OPENING, text[:start]):
        return "subject"
    return "reported" if left.endswith("的") else "acting" if left or not re.match(cue("deed"), right) else "resumed"


def _is_owned(left: str, words: Sequence[Word], start: int) -> bool:
    owner = next((word for word in words if word.end == start - 1), None)
    named = owner and owner.tag.startswith("nr") and not re.search(f"[叫名]|{DETERMINER}", left)
    return bool(named or re.search(f"(?<![动迷可诱惊]){cue('owner')}的$", left))

"""Neutral nouns for the candidate, their roles and their family. Patients, pupils and other groups keep theirs."""

import re
from collections.abc import Iterator
from functools import cache

from unslant.lang.gendered_words import neutral_nouns
from unslant.lang.lists import any_of
from unslant.lang.match import Match
from unslant.lang.zh.grammar.names import names
from unslant.lang.zh.grammar.people import ROLES, is_whole
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.terms import marked
from unslant.text.letters import HAN_RANGES
from unslant.text.prose import Sentence
from unslant.text.view import Change

_NUMBERS = "一两三四五六七八九十"
_SAID_OF_THEM = re.compile(
    "(?:[是为]|^|[，,])一[名位个][^，。；]{0,14}$|(?:[她他我人]|^|[，,])[也还曾]?(?:是|作为|身为|成为)[^，。；]{0,14}$"
)
_OWNED = re.compile("(?:[她他我其人]的?|[与和同随跟]|^|[，,、])$")
_HAD = re.compile(rf"(?:[有育][{_NUMBERS}\d][个名位对]|[陪伴顾养])[^，。]{{0,5}}$")
_A_RECORD = re.compile("(?:首[位个名]|第一|唯一|最年轻|少数(?!民族)|为数不多|最佳|十大|获|评为)[^，。；]{0,10}$")
_CHILDREN = re.compile(
    rf"(?<=有)([{_NUMBERS[:5]}二])个?(?:儿子|女儿|[子女儿])(?:[和、]?([{_NUMBERS[:5]}二])个?(?:儿子"
    rf"|女儿|[子女儿]))?(?![{HAN_RANGES}])"
)
_MARKER = re.compile(
    r"(?<![男女子妇儿美少])[男女]性?"
    rf"(?=(?:{any_of(ROLES | {'学者', '博士', '硕士', '干部', '高管', '创业者', '艺人', '诗人', '导演', '主持人'})}"
    rf"|(?![装鞋包科子性篮排足高中低生士方友权])[{HAN_RANGES}]{{1,4}}[员家师手星])(?:[，。、,；;（(和兼及与]|$))"
)
_AFTER_THE_NAME = re.compile(r"(?<=候选人)[男女](?=[，,。\d])|(?<=候选人[：，])[男女](?=\d{4})")
_ELDEST = re.compile("(?:(?<=家[中里])|(?<=家[中里]的))长[子女]")
# A referee's fond word for the candidate.
_YOUNGSTER = re.compile(
    "(?:(?<=这[个位名])|^|(?<=[，,]))(?:小姑娘|小伙子?|姑娘|[男女]孩子?|[男女]生)(?=做事|为人|工作|性格|学习|踏实|很|非常|十分|不仅|[，,])"
)
# Two forms of the name stood side by side.
_STAND_IN_AGAIN = re.compile("(?<=候选人)(?: ?该候选人| ?[(（]该候选人[)）])+")
_MARRIED = re.compile(
    "(?<=[她他我人前])(?:[已未]婚|离异)(?:[已未]育)?[，,并且]+|^(?:[她他我]"
    "|本人|该候选人)(?:目前)?(?:[已未]婚|离异|单身)(?:[已未]育)?。"
)


@cache
def _noun() -> re.Pattern[str]:
    return re.compile(any_of([*neutral_nouns("zh"), "独生子女"]))


def find(sentence: Sentence) -> Iterator[Match]:
    """Earlier matches win where two overlap. One without changes is for a note."""
    text = sentence.text
    for found in _MARRIED.finditer(text):
        yield _swap(*found.span(), "", "marital")
    for found in _CHILDREN.finditer(text):
        count = sum(_NUMBERS.index(number.replace("二", "两")) + 1 for number in found.groups() if number)
        yield _swap(*found.span(), f"{_NUMBERS[count - 1]}个孩子")
    for match in marked.find(sentence, "bio"):
        if marked.TERMS[text[match.start : match.end]]["kind"] == "role" and match.suggestions:
            yield _swap(match.start, match.end, match.suggestions[0])
    for found in _MARKER.finditer(text):
        before = text[: found.start()]
        if (_SAID_OF_THEM.search(before) or _is_in_apposition(before)) and not _A_RECORD.search(before):
            yield _swap(*found.span(), "")
    for found in _STAND_IN_AGAIN.finditer(text):
        yield _swap(*found.span(), "")
    for found in _AFTER_THE_NAME.finditer(text):
        yield _swap(*found.span(), "")
    for found in _ELDEST.finditer(text):
        yield _swap(*found.span(), "老大")
    for found in _YOUNGSTER.finditer(text):
        is_pointed_at = text.endswith(("这个", "这位", "这名"), 0, found.start())
        if is_pointed_at or found[0].startswith("小"):
            yield _swap(*found.span(), "年轻人" if is_pointed_at else "该候选人")
    for found in _noun().finditer(text):
        if found[0] in neutral_nouns("zh"):
            yield from _person(text, found)


def _is_in_apposition(before: str) -> bool:
    """Whether the clause so far has no verb, as in 陈某，台湾女演员, and so describes its subject."""
    clause = re.split("[，,：:）)]", before)[-1]
    return len(clause) <= 20 and not any(word.tag in ("v", "p", "c") for word in segment(clause))


def _swap(start: int, end: int, new: str, variant: str = "") -> Match:
    return Match(start, end, changes=(Change(start, end, new),), variant=variant)


def _person(text: str, found: re.Match[str]) -> Iterator[Match]:
    (new, kind), (start, end) = neutral_nouns("zh")[found[0]], found.span()
    before, words = text[:start], segment(text)
    if not is_whole(words, start, end) or re.search("[《“「][^》”」]*$", before):
        return
    ends_the_clause = not text[end : end + 1].isalnum() or text[end] in "和兼"
    is_self = ends_the_clause and bool(_SAID_OF_THEM.search(before) or re.search("(?:孩子?|[儿子女胎宝])的?$", before))
    if kind == "self":
        applies = (
            is_self
            and not _A_RECORD.search(before)
            and not re.search("服务|帮助|关注|面向|针对|对象|用户|客户|患者", before[-16:])
        )
        new = "人士" if new == "人" and not before.endswith("的") else new
        if applies and new == "人士" and re.search("(?:[名位个为是])$", before):
            # 作为一名女性 says nothing but the gender.
            yield Match(start, end)
            return
    elif kind == "parent" and not is_self:
        # 家长 for one particular mother reads oddly, and a parent's gender says nothing of the candidate's.
        return
    else:
        applies = kind == "always" or is_self or bool(_OWNED.search(before) or _HAD.search(before))
    if applies:
        yield _swap(start, end, new)
        name = next((name.text for name in names(text, words) if name.start == end), "")
        # jieba may take the next verb's first character into a name: 刘芳育有两个孩子.
        if kind == "partner" and len(name := re.sub("(?<=..)[育现曾也共同是]$", "", name)) > 1:
            yield _swap(end, end + len(name), "", "relative")

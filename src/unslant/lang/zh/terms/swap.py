"""The counterfactual gender swap, for augmenting training data."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from unslant.lang.gendered_words import gendered_words
from unslant.lang.lists import any_of, read_words
from unslant.lang.match import Match
from unslant.lang.zh.grammar import people
from unslant.lang.zh.grammar.gender import paired_pronouns, personal_pronouns
from unslant.lang.zh.grammar.names import SURNAMES, names
from unslant.lang.zh.grammar.words import Word, segment
from unslant.text.prose import Sentence
from unslant.text.view import Change

_COUNTERPARTS = {word.word: word.counterpart for word in gendered_words("zh") if word.counterpart}
_KEPT = read_words("zh", "swap_kept.txt")
_BIOLOGY = re.compile(any_of(read_words("zh", "swap_biology.txt")))
_GATE = re.compile(f"[他她]|{any_of(_COUNTERPARTS)}")

# What may share a word of jieba's with a gendered one: 我妈, 小男孩, 中国女足, 女孩子, 母女俩.
_PREFIX = re.compile(
    rf"[{people.NUMERAL}这那该此某]?[个位名]|[{people.NUMERAL}这那该此某我你他她咱俺当做像是和与跟对给找招问看让被把的怕比老小大亲好准前坏众]"
    "|中国|[中青老成]年|农村|单身|妙龄|高中|宝贝|家庭|时尚|东方|职业|年轻|亲生|生身|全职|单亲|神仙"
)
_SUFFIX = re.compile("[们俩的是在说都也就会要爱看怕子儿家化味气组]|朋友|宿舍|[单双]打|关系|情深|大人|角色")
_AFTER_MARKER = re.compile(
    "[装鞋裤款式队足篮排乒单双团兵警工星声厕校宾客伴仆佣尸犯鬼贼网频]|厕所|同胞|同志|英雄|特[务工]|知青|一号|二号"
)
_SPOUSE_OF = re.compile("(?:[我你他她您]的?|的)$")
_GROUP_OF_MEN = re.compile(
    "(?:男[人生性孩士]子?|小伙子|兄弟|爸爸|父亲|丈夫|儿子)们|(?:些|多|群|数)男|^男[人生性孩]|兄弟俩|父子俩"
)
_OTHERS = re.compile("[女妈母妻姐妹她和与跟及、]|孩子|人们")
_GIVEN_NAMES = frozenset({"胜男", "亚男", "若男", "冠男", "英男", "招弟", "来弟", "盼弟", "引弟"})
_GIVEN_NAME_END = re.compile("[涵轩豪怡文璇墨健杰瑜睿萱琪晴凡恒昂鸣]")
_PROVERB_LENGTH = 4


@cache
def _listed() -> re.Pattern[str]:
    return re.compile(any_of(_COUNTERPARTS.keys() | _KEPT))


def find(sentence: Sentence) -> Iterator[Match]:
    text = sentence.text
    if not _GATE.search(text) and not _BIOLOGY.search(text):
        return
    words = segment(text)
    changes = sorted([*_nouns(text, words), *_pronouns(text)])
    starts = {word.start for word in words}
    telling = next(
        (
            found
            for found in _BIOLOGY.finditer(text)
            if found.start() in starts and not text.startswith("生下来", found.start())
        ),
        None,
    )
    if telling and (changes or re.search("[妇妈男]", telling[0])):
        yield Match(*telling.span(), variant="biology")
        return
    for change in changes:
        yield Match(change.start, change.end, (change.new,), (change,))


def _pronouns(text: str) -> Iterator[Change]:
    paired = {index for span in paired_pronouns(text) for index in range(*span)}
    for at in personal_pronouns(text, pairs=True):
        if at not in paired:
            yield Change(at, at + 1, "她" if text[at] == "他" else "他")
    for found in re.finditer("(?<!其)[他她](?=[们俩])", text):
        lead = text[: found.start()]
        if found.start() in paired:
            continue
        if found[0] == "她":
            yield Change(*found.span(), "他")
        elif _GROUP_OF_MEN.search(lead) and not _OTHERS.search(lead.replace("男孩子", "")):
            yield Change(*found.span(), "她")


def _nouns(text: str, words: Sequence[Word]) -> Iterator[Change]:
    owner = [word for word in words for _ in word.text]
    position = 0
    while found := _listed().search(text, position):
        start, position = found.span()
        if found[0] in _KEPT:
            # 孩子女儿 only seems to hold a kept word.
            position = position if owner[start].start == start or len(found[0]) > 2 else start + 1
        elif _is_gendered(found, owner[start], owner[position - 1]):
            yield Change(start, position, _counterpart(found, words))
        else:
            position = start + 1


def _is_gendered(found: re.Match[str], first: Word, last: Word) -> bool:
    text, word, (start, end) = found.string, found[0], found.span()
    prefix, suffix = text[first.start : start], text[end : last.end]
    if _in_a_name(found):
        return False
    if first.tag == "i" and len(first.text) >= _PROVERB_LENGTH and first.text != word:
        return False
    if prefix and not _PREFIX.fullmatch(prefix) and not (prefix in SURNAMES and word not in "男女"):
        return False
    if word in "男女":
        return _is_marker(found, suffix)
    if word == "嫁给" and re.search("[把将][^，。]*$", text[:start]):
        return False
    if word == "娶":
        return not suffix and bool(re.match("[他她你我]|一?[个位]", text[end:]))
    return not suffix or bool(_SUFFIX.fullmatch(suffix) and (len(word) > 1 or suffix not in "子儿家气化"))


def _in_a_name(found: re.Match[str]) -> bool:
    text, (start, end) = found.string, found.span()
    if found[0] == "王子":
        return bool(_GIVEN_NAME_END.match(text, end))
    surnamed = text[max(start - 2, 0) : start - 1] in SURNAMES or text[max(start - 3, 0) : start - 1] in SURNAMES
    return start > 1 and surnamed and text[start - 1 : start + 1] in _GIVEN_NAMES


def _is_marker(found: re.Match[str], suffix: str) -> bool:
    text, (start, end) = found.string, found.span()
    if suffix:
        stands_alone = len(suffix) > 1 and len(segment(suffix)) == 1 and not re.search("[男女]", suffix)
        return (
            suffix in people.ROLES or stands_alone or bool(_AFTER_MARKER.fullmatch(suffix) or _SUFFIX.fullmatch(suffix))
        )
    if any(text[end : end + length] in people.ROLES for length in (2, 3, 4)):
        return True
    # 欧阳胜男: a lone 男 or 女 just after a surname ends a given name.
    lead = text[max(start - 3, 0) : start]
    return not (lead[-1:].isalpha() and (lead[-2:-1] in SURNAMES or lead[:2] in SURNAMES))


def _counterpart(found: re.Match[str], words: Sequence[Word]) -> str:
    text, word, start = found.string, found[0], found.start()
    if word == "先生" and _SPOUSE_OF.search(text, max(start - 2, 0), start):
        return "太太"
    if word == "女士":
        named = text[start - 1 : start] in SURNAMES or any(name.end == start for name in names(text, words))
        return "先生" if named or (start == 0 and text.startswith(("，", "们"), found.end())) else "男士"
    return _COUNTERPARTS[word]

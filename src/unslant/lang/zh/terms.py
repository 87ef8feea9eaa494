"""Words that build a gender into a role or an idea, or that demean one."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from unslant.lang.lists import any_of, read_table, read_words
from unslant.lang.match import Match
from unslant.lang.zh.people import NARRATION, is_named, is_pointed_at, is_whole, names
from unslant.lang.zh.words import Word, segment
from unslant.results import Profile
from unslant.text.prose import Sentence
from unslant.text.view import Change

TERMS = {row["term"]: row for row in read_table("zh", "marked_terms.tsv")}
_OTHER_SENSES = read_words("zh", "not_marked_terms.txt")
_TERM = re.compile(any_of(TERMS))

# No longer word hides a phrase of this length by accident, and jieba often splits one oddly.
_UNMISTAKABLE = 4
_ABOUT_ANIMALS = re.compile("动物园|虎崽|幼虎|小老虎|公老虎|保护区|饲养|幼崽|东北虎|华南虎")
_ABOUT_SPIRITS = re.compile("聊斋|修炼|妖怪|成精|道士|神话|化身|妖精")
_ABOUT_SHOES = re.compile("穿|脚|袜|补|修|衣|扔|捡")
_ABOUT_SOFTWARE = re.compile("软件|系统|金蝶|用友|ERP|操作|进销存")
_LITERAL = {"母老虎": _ABOUT_ANIMALS, "狐狸精": _ABOUT_SPIRITS, "破鞋": _ABOUT_SHOES, "管家婆": _ABOUT_SOFTWARE}

_CALLED = re.compile(
    "(?:被[^，。]{0,8}(?:[称叫骂][为作做成]?|嘲笑为?|说成|贴上|视为|当成)|所谓的?|(?:不要|别再?|不该|不应|不能|不许|禁止|不得)[^，。]{0,6}[叫称骂][^，。]{0,4})[“「]?$"
)
_AS_LABEL = re.compile(
    "[”」]?(?:[这那][一个种类样]的?|之类的?|等|式?的)(?:标签|帽子|污名|偏见|观念|论调|称呼|说法|蔑称|绰号|外号|定义)"
)
_OWN_JOB = re.compile("[我他她](?!们)[^，。]{0,6}(?:是|当|做|成为?)[^，。]{0,10}$")
# Once the term is neutral, "空姐都是女的" and "空姐和空少" no longer say the same thing.
_TURNS_ON_GENDER = re.compile("[男女]|性别|称呼|说法|叫|喊")
_ADDRESSED = re.compile("[，,！!]? ?(?:[你您]|请|麻烦|谢谢|早上好|辛苦)")


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    text = sentence.text
    if not _TERM.search(text):
        return
    words = segment(text)
    used = [found for found in _TERM.finditer(text) if _has_listed_sense(found, words)]
    replaced = {found[0]: TERMS[found[0]]["replacements"] for found in used}
    for found in used:
        row, variant = TERMS[found[0]], _variant(found, words)
        suggestions = tuple(filter(None, row["replacements"].split(",")))
        contrasted = list(replaced.values()).count(row["replacements"]) > 1
        safe = row["fix"] and variant != "mention" and not contrasted and _can_replace(found, suggestions[0])
        yield Match(*found.span(), suggestions, (Change(*found.span(), suggestions[0]),) if safe else (), variant)


@cache
def _longer_phrases(term: str) -> list[tuple[str, int]]:
    return [(phrase, phrase.index(term)) for phrase in _OTHER_SENSES if term in phrase]


def _has_listed_sense(found: re.Match[str], words: Sequence[Word]) -> bool:
    text, term, (start, end) = found.string, found[0], found.span()
    if any(start >= lead and text.startswith(phrase, start - lead) for phrase, lead in _longer_phrases(term)):
        return False
    if term in _LITERAL and _LITERAL[term].search(text):
        return False
    if len(term) >= _UNMISTAKABLE:
        return True
    if term[0] == "的":
        # 我的哥 is a brother: 的哥 is a job only after a measure word, or where a clause begins.
        counted = text.endswith(("位", "名", "个", "当"), 0, start)
        opens_clause = start == 0 or text[start - 1] in "，,。、“"
        return (counted or opens_clause) and is_whole(words, start, end)
    after_surname = any(name.end == start and len(name.text) == 1 for name in names(text, words))
    return is_whole(words, start, end) and not after_surname


def _variant(found: re.Match[str], words: Sequence[Word]) -> str:
    text, kind, (start, end) = found.string, TERMS[found[0]]["kind"], found.span()
    lead = text[max(start - 16, 0) : start]
    if _CALLED.search(lead) or _AS_LABEL.match(text, end):
        return "mention"
    if kind == "role":
        own = is_pointed_at(text, start) or _OWN_JOB.search(lead) or is_named(text, words, start, end)
        return "title" if own or NARRATION.search(text) else ""
    return "" if kind == "idea" else kind


def _can_replace(found: re.Match[str], new: str) -> bool:
    before, after = found.string[: found.start()], found.string[found.end() :]
    if TERMS[found[0]]["kind"] == "demeaning":
        return True
    repeats = new in before + after or before.endswith((new[:2], "出租车", "小", "老"))
    addressed = before.endswith(("谢谢", "你好，", "您好，")) or _ADDRESSED.match(after)
    return not (repeats or addressed or _TURNS_ON_GENDER.search(before + after))

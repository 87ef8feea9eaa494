"""Words that build a gender into a role or an idea, or that demean one."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from unslant.lang.lists import any_of, read_table, read_words
from unslant.lang.match import Match
from unslant.lang.zh.grammar.names import is_named, names
from unslant.lang.zh.grammar.people import NARRATION, NUMERAL, is_pointed_at, is_whole
from unslant.lang.zh.grammar.words import Word, in_context
from unslant.lang.zh.terms.relevance import is_about_the_work, is_on_topic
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
    "(?:被[^，。]{0,8}(?:[称叫骂][为作做成]?|嘲笑为?|说成|贴上|视为|当成)|所谓的?|什么[是叫]|何[为谓]|(?:不要|别再?|不该|不应|不能|不许|禁止|不得)[^，。]{0,6}[叫称骂喊][^，。]{0,4}"
    "|[把将][^，。]{1,12}(?:[称叫骂][为作做成]|说成|[看当][成作]|视为)|(?:凭什么|为什么要?|不要|别再?)[^，。]{0,3}[说叫][^，。]{0,6}"
    "|(?:骂|嘲笑|讥讽|指责|污蔑)(?:[我你他她]们?|别人|人家)[是为]?|(?<!是)不是(?:什么)?|(?:不要?再?|别再?|停止|避免|禁止|慎|少)使?用)[“「]?$"
)
_AS_LABEL = re.compile(
    r"[”」]?(?:[、和或][“「]?\w{2,5}?[”」]?){0,4}(?:[这那][一个种类样些]的?|之类的?|等|式?的)"
    "(?:标签|帽子|污名|偏见|观念|论调|称呼|说法|蔑称|绰号|外号|定义|词)|[”」]?来?(?:形容|称呼|指代)"
    "|[”」]?(?:到底|究竟)?(?:是什么|是啥|什么|啥)(?:意思|梗)|[”」]?的(?:含义|意思|由来|词源)"
)
_OWN_JOB = re.compile("[我他她](?!们)[^，。]{0,6}(?:是|当|做|成为?)[^，。]{0,10}$")
# Once the term is neutral, "空姐都是女的" and "空姐和空少" no longer say the same thing.
_TURNS_ON_GENDER = re.compile("[男女婚孕她]|妹子|姑娘|小姐(?!姐)|世纪|年代|性别|称呼|说法|叫|喊|最佳|评选")
# A label that only picks people out can give way to a plain one. Said of someone, it is the sentence's point.
_PICKS_OUT = re.compile(
    rf"(?:^|[，,、]|[{NUMERAL}][多余]?[位名]|不少|很多|许多|众多|部分|一些|[这那]些|[里中上市]的|面向|针对|邀请了?|吸引了?|帮助?)$"
)
_SAID_OF = re.compile("[是成当做变沦像算]|[男女]|嫁|活该|没人要")
_FIRST_WORK = re.compile("(?:^|[，,的其他她我])$")
_ADDRESSED = re.compile("[，,！!]? ?(?:[你您]|请|麻烦|谢谢|早上好|辛苦)")


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    if not _TERM.search(sentence.text):
        return
    used = [
        (offset, found, _variant(found, words))
        for offset, group, words in in_context(_TERM, sentence.text)
        for found in group
        if _has_listed_sense(found, words)
    ]
    shared = Counter(TERMS[term]["replacements"] for term in {found[0] for _, found, _ in used})
    for offset, found, variant in used:
        row, span = TERMS[found[0]], (offset + found.start(), offset + found.end())
        suggestions = tuple(filter(None, row["replacements"].split(",")))
        contrasted = shared[row["replacements"]] > 1
        safe = row["fix"] and variant != "mention" and not contrasted and _can_replace(found, suggestions[0])
        is_a_role = row["kind"] == "role"
        changes = (Change(*span, suggestions[0]),) if safe else ()
        # An ad that asks for looks is no reason to keep its 前台小妹.
        is_in_doubt = safe and is_a_role and profile != "job-ad" and _may_need_its_gender(sentence, *span)
        # One 护士小姐 who becomes 护士 in every other sentence reads as two people.
        together = f"title {found[0]}" if is_a_role and variant != "mention" else ""
        match = Match(*span, suggestions, changes, variant, together=together)
        yield replace(match, changes=(), rewrite=changes) if is_in_doubt else match


def _may_need_its_gender(sentence: Sentence, start: int, end: int) -> bool:
    is_for_work = TERMS[sentence.text[start:end]]["fix"] == "work"
    return is_on_topic(sentence, start, end) or (is_for_work and not is_about_the_work(sentence.text))


@cache
def _longer_phrases(term: str) -> list[tuple[str, int]]:
    return [(phrase, phrase.index(term)) for phrase in _OTHER_SENSES if term in phrase]


def _has_listed_sense(found: re.Match[str], words: Sequence[Word]) -> bool:
    text, term, (start, end) = found.string, found[0], found.span()
    if any(start >= lead and text.startswith(phrase, start - lead) for phrase, lead in _longer_phrases(term)):
        return False
    if term in _LITERAL and _LITERAL[term].search(text):
        return False
    if TERMS[term]["when"] and not re.search(TERMS[term]["when"], text):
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
    lead = text[max(start - 18, 0) : start]
    rhetorical = "不是" in lead[-4:] and re.match("[吗么嘛？?]|是什么", text[end : end + 3])
    if (_CALLED.search(lead) and not rhetorical) or _AS_LABEL.match(text, end):
        return "mention"
    if kind == "role":
        own = is_pointed_at(text, start) or _OWN_JOB.search(lead) or is_named(text, words, start, end)
        return "title" if own or NARRATION.search(text) else ""
    return "" if kind == "idea" else kind


def _can_replace(found: re.Match[str], new: str) -> bool:
    before, after = found.string[: found.start()], found.string[found.end() :]
    if TERMS[found[0]]["fix"] == "label":
        return bool(_PICKS_OUT.search(before)) and not _SAID_OF.search(before + after)
    if found[0] == "处女作":
        # 长篇处女作 is a first novel, and need not be a first work.
        return bool(_FIRST_WORK.search(before)) and not re.search("作品|[首一]部|[诗篇]", before + after)
    if TERMS[found[0]]["kind"] == "demeaning":
        return not re.search("[男女]", before + after)
    repeats = new in before + after or before.endswith((new[:2], "出租车", "小", "老"))
    addressed = before.endswith(("谢谢", "你好，", "您好，")) or _ADDRESSED.match(after)
    return not (repeats or addressed or _TURNS_ON_GENDER.search(_TERM.sub("", before + after)))

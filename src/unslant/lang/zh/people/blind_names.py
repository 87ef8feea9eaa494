"""该候选人 for each mention of the candidate's name."""

import re
from collections.abc import Iterator
from functools import lru_cache

from unslant.lang.lists import any_of
from unslant.lang.match import Match
from unslant.lang.zh.grammar.names import SURNAMES, looks_like_a_name, surname_of
from unslant.lang.zh.grammar.people import ROLES, is_whole
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.people.blind_person import HAN, HONORIFICS, NAMES_A_BODY, SOMEONE_ELSE, TITLES, acts
from unslant.text.prose import Sentence
from unslant.text.view import Change

MASK = "某某"
_DOCTORS = ("医生", "医师", "大夫")
_IN_LATIN = r"(?: ?[(（][A-Z][A-Za-z ,.'-]+[)）]| [A-Z][A-Za-z-]+ [A-Z][A-Za-z-]+$)?"
_CALLED = re.compile(
    "(?:^|(?<=[，,；;：]))(?:[^，,；;。]{0,8}(?:叫|称呼?)[我他她]为?|人称"
    "|[昵小]名|昵称|绰号|曾用名|[原又艺笔花]名|英文名)[：:为叫]? ?[“「]?$"
)
_NO_NICKNAME = re.compile("小(?:[学组时区说型米康结心镇]|程序|语种|红书|提琴|家电|鹏汽车)|阿里|[彬欣津]{2}[有向乐]")
_AFTER_A_NICKNAME = re.compile("[”」]?(?P<stop>[，,；;。！!]|$)")
_ALIAS = r"(?: ?[(（](?:[原又艺笔花]名|曾用名|英文名|昵称)[^()（）]{1,20}[)）])?"
_AFTER_A_RELATION = re.compile(
    rf"(?:我|本)(?:们?的|[校院系司]|公司|单位)[^，。]{{0,12}}(?:{any_of(ROLES)}|[究科士业]生)$"
)
_SPEAKS_OF_THE_NAME = re.compile("(?:[网笔艺花]名|昵称|大家都?叫)[为是]? ?[“「]?$")
_AFTER_A_POST = re.compile(
    "(?:^|(?<=[，,◆] )|(?<=[，◆]))(?:独立|执行|高级|首席)?(?:讲师|主讲人|嘉宾|[董监]事长?|总?经理|工程师|作者)$"
)
_OTHERS_HONORIFIC = re.compile("先生|女士|小姐")
_INTRODUCTION = re.compile("(?:(?P<own>我叫|我的名字[是叫]|我是) ?|本人|该?候选人(?P<colon>[：:] ?)?)$")


@lru_cache(maxsize=8)
def _pattern(names: frozenset[str]) -> re.Pattern[str]:
    chinese = {name for name in names if re.match(HAN, name)}
    surnames = {surname_of(name.lstrip("小老") or name) for name in chinese if not re.search("[·•・]", name)}
    full = "|".join(r"\s{0,4}".join(map(re.escape, name)) for name in sorted(chinese - SURNAMES, key=len, reverse=True))
    turned = {f"{name[len(surname_of(name)) :]} {surname_of(name)}" for name in chinese - SURNAMES}
    full += rf"|{any_of(turned)}(?!{HAN})" * bool(full)
    parts = {piece for name in chinese for piece in re.split("[·•・]", name) if piece != name}
    parts |= {name[len(surname_of(name)) :] for name in chinese if not re.search("[·•・某]", name)}
    short, surname = any_of(part for part in parts if len(part) > 1), any_of(surnames)
    latin = any_of(names - chinese)
    last = any_of(name[-1] for name in chinese - SURNAMES if not re.search("[·•・某]", name))
    nickname = rf"[小阿]{last}|(?:{last}|{short})[姐哥](?![姐哥])|(?P<doubled>{last})(?P=doubled)"
    return re.compile(
        rf"(?:{full or '(?!)'}|(?P<latin>(?<![A-Za-z])(?=[A-Z])(?i:{latin}(?:[ -]{latin})*)(?![A-Za-z]| [A-Z]) ?)"
        rf"|(?P<short>{nickname}|{short}|[小老] {{0,3}}{surname}"
        rf"|{surname}(?:某+|生(?=[曾在于之的为是])|[总工姐哥](?![是会能作程资经监]))"
        rf"|{surname}(?={HONORIFICS}|{TITLES})))"
        rf"(?: ?[(（](?:{full or '(?!)'})[)）])?{_IN_LATIN}{_ALIAS}"
        rf"(?: ?(?:{HONORIFICS})|(?P<title>{TITLES})(?!(?<=博士)(?:[后生期学论毕研]|阶段)))?"
    )


def find(sentence: Sentence, names: frozenset[str]) -> Iterator[Match]:
    """The variant is "title" where a title could not be kept."""
    text, again = sentence.text, False
    for found in _pattern(names).finditer(text) if names else ():
        start, end = found.span()
        if NAMES_A_BODY.match(text, end) and not found["title"]:
            continue
        if found["short"] and text.endswith(("·", "•", "・"), 0, start):
            # A relative's name, 卡尔·林德曼, loses the part that is the candidate's too.
            yield Match(start, end, changes=(Change(start - 1, end, ""),))
            continue
        called = _CALLED.search(text, max(start - 16, 0), start)
        if called and (closing := _AFTER_A_NICKNAME.match(text, end)):
            # The clause says nothing but the name, and goes with one of its two stops.
            follows_a_comma = called.start() and text[called.start() - 1] != "："
            span = (called.start() - 1, closing.start("stop")) if follows_a_comma else (called.start(), closing.end())
            yield Match(start, end, changes=(Change(*span, ""),))
            continue
        if found["short"] and (SOMEONE_ELSE.search(text, 0, start) and text[start - 1] not in "与和同跟"):
            continue
        if found["short"] and len(found["short"]) < 3 and not _stands_alone(text, found):
            continue
        if introduction := _INTRODUCTION.search(text, 0, start):
            change = (
                Change(introduction.start(), end, "我是候选人")
                if introduction["own"]
                else Change(start - len(introduction["colon"] or ""), end, "")
            )
            yield Match(start, end, changes=(change,))
            continue
        if _AFTER_A_RELATION.search(text, max(start - 24, 0), start):
            yield Match(start, end, changes=(Change(start, end, ""),))
            continue
        if _SPEAKS_OF_THE_NAME.search(text, max(start - 8, 0), start):
            yield Match(start, end, changes=(Change(start, end, MASK),), variant="masked")
            continue
        if post := _AFTER_A_POST.search(text, max(start - 14, 0), start):
            yield Match(start, end, changes=(Change(post.start(), end, f"该候选人（{post[0]}）"),))
            again = True
            continue
        is_heading = (
            not start
            and not re.search("[。！？，,]", text)
            and not re.match(f"(?!的?(?:个人)?[简履]历){HAN}", text[end:])
        )
        new = "候选人" if is_heading else "其" if again and text.startswith("的", end) else "该候选人"
        title, variant = found["title"], ""
        if title and not _is_shown(sentence, found):
            if is_heading or text[end : end + 1] in ("，", ","):
                new += f"，{title}"
            elif not start and not text.startswith("的", end):
                new += f"是{title}，"
            else:
                variant = "title"
        again = True
        if not is_heading and re.fullmatch(f"{HAN} ", text[max(start - 2, 0) : start]) and text.endswith("。"):
            start -= 1
        yield Match(start, end, changes=(Change(start, end + (new == "其"), new),), variant=variant)
    yield from _honorifics_of_others(text)


def _honorifics_of_others(text: str) -> Iterator[Match]:
    """A whole name can do without one, as a surname alone cannot."""
    for found in _OTHERS_HONORIFIC.finditer(text):
        names = (text[max(found.start() - length, 0) : found.start()] for length in (2, 3))
        if text[found.start() - 1 : found.start()] not in SURNAMES and any(
            name[1:] and looks_like_a_name(name) for name in names
        ):
            yield Match(*found.span(), changes=(Change(*found.span(), ""),), variant="honorific")


def _stands_alone(text: str, found: re.Match[str]) -> bool:
    """A given name may be an ordinary word too: 建国 in 建国以来, 文静 in 性格文静."""
    start, end = found.span("short")
    if found.end() > end or found["doubled"] or found["short"][0] in "小老阿" or found["short"][-1] in "某总工姐哥生":
        return is_whole(segment(text), start, start) and not _NO_NICKNAME.match(text, start)
    words = segment(text)
    opens = not start or text[:start].rstrip(" ").endswith(tuple("，,；;：:“"))
    is_a_name = any(word.start == start and word.tag.startswith("nr") for word in words)
    if opens and acts(text, end):
        return True
    return is_whole(words, start, end) and (opens or is_a_name) and not text.startswith(("以来", "后", "初"), end)


def _is_shown(sentence: Sentence, found: re.Match[str]) -> bool:
    """Whether the text gives this title earlier, or anywhere without the name."""
    text, title = sentence.prose.text, found["title"]
    if title == "老师" or text.find(title, 0, sentence.start + found.start()) >= 0:
        return True
    without_names = found.re.sub("", text)
    return any(word in without_names for word in (_DOCTORS if title in _DOCTORS else (title,)))

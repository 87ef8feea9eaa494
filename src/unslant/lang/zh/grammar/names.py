"""People's names by the word lists and jieba's tags."""

import re
from collections.abc import Iterator, Sequence

from unslant.lang.en.grammar.names import people_named
from unslant.lang.lists import any_of, read_words
from unslant.lang.zh.grammar.people import ROLES, clause_around
from unslant.lang.zh.grammar.words import Word, segment

SURNAMES = read_words("zh", "names/surnames.txt")
SURNAME = any_of(SURNAMES)
NOT_NAMES = read_words("zh", "names/not_people.txt") | ROLES

_TITLES = re.compile(
    "先生|女士|小姐|太太|夫人|同志|同学|老师|教授|博士|医生|大夫|律师|警官|师傅|经理|主任|老板|书记|[校院局处科部队厂市县村]长"
    "|阿姨|叔|伯|婶|嫂|哥|姐|大[爷妈娘姐哥叔]|爷爷|奶奶|某|总(?![是会能要有共])|工(?![作程资])"
)
FOREIGN_SOUND = (
    "[阿埃艾爱安昂奥巴拜班邦保鲍贝本比彼宾波伯勃博布查达戴丹德登迪蒂丁杜顿多厄恩尔法菲费芬弗夫福盖冈戈格根古哈海汉豪赫亨华霍基吉加贾杰金卡凯坎康柯科克肯库拉莱兰朗劳勒雷蕾里理利丽莉林琳卢鲁露路伦罗洛"
    "马玛迈麦曼梅蒙米密摩莫默姆穆纳娜奈内尼妮纽诺欧帕潘佩皮珀普奇齐乔切琼丘瑞萨塞赛桑瑟森沙莎什施史舒丝斯松苏索塔泰坦汤特提汀图托瓦威韦维温文沃乌西希谢辛休逊雅亚耶伊因英尤约泽扎詹珍芝兹佐翰茨]"
)
_LATIN_NAME = re.compile("[A-Z][a-z]+")
_ACTS_AS_PERSON = re.compile(
    " ?(?:[A-Z][a-z]+ ?)?(?:是(?:我|一?[位名])|是[^，。]{0,8}[人员师者理户生友事板]"
    "|说|问|认为|表示|告诉|负责|担任|今|昨|刚|来)"
)
_NOT_IN_A_NAME = re.compile("[的了是在与及并等们也还就已曾]$|^(?:曾|于|任)[任在经于为职获教]|[省市县区部局院校系厂司]$")


def names(text: str, words: Sequence[Word]) -> Iterator[Word]:
    """The words of `text` that are, or begin, a personal name."""
    for word in words:
        if word.text not in NOT_NAMES and _is_name(text, word):
            yield word


def names_in_either_script(text: str, words: Sequence[Word]) -> Iterator[Word]:
    """With the names in Latin letters that the English finder is sure of."""
    yield from names(text, words)
    for run in people_named(text) if _LATIN_NAME.search(text) else ():
        yield Word(run.start, run.end, text[run.start : run.end], "nr")


def _is_name(text: str, word: Word) -> bool:
    name = word.text
    if name in SURNAMES:
        familiar = text.endswith(("老", "小", "阿"), 0, word.start) and name not in "于高白文安方"
        titled = name not in "于任曾包付" and _TITLES.match(text, word.end)
        return len(name) == 2 or familiar or bool(titled)
    if name == "·":
        return text[word.start - 1 : word.start].isalpha()
    if name[0] in SURNAMES and _TITLES.fullmatch(name, 1):
        return True
    if len(name) == 2 and name[0] in "老小阿" and name[1] in SURNAMES:
        return name not in {"小康", "小包", "小费", "小钱", "小白", "老于", "小于"}
    if word.tag.startswith("nr") and len(name) > 1:
        chinese = name[:2] in SURNAMES or (len(name) < 4 and (name[0] in SURNAMES or name[0] in "小阿"))
        return chinese or len(re.findall(FOREIGN_SOUND, name)) * 2 > len(name)
    return bool(_LATIN_NAME.fullmatch(name) and _ACTS_AS_PERSON.match(text, word.end))


def is_named(text: str, words: Sequence[Word], start: int, end: int) -> bool:
    """Whether a name stands in the noun's clause, or just after it."""
    first, last = clause_around(text, start)
    return any(
        first <= name.start <= max(last, end + 1) and not start <= name.start < end for name in names(text, words)
    )


def surname_of(name: str) -> str:
    return name[:2] if name[:2] in SURNAMES else name[0]


def looks_like_a_name(name: str) -> bool:
    """For a few characters that stand alone, with no sentence to tell by."""
    if re.search("[·•・]", name) or re.fullmatch(rf"[小老]{SURNAME}|{SURNAME}某+", name):
        return name not in NOT_NAMES
    surname, words = surname_of(name), segment(name)
    if surname not in SURNAMES or len(name) - len(surname) > 2 or name in NOT_NAMES or _NOT_IN_A_NAME.search(name):
        return False
    # The dictionary knows ordinary words and places; a name is one that it tags so, or has to split.
    return (
        len(words[0].text) == len(surname)
        or words[0].tag.startswith("nr")
        or (len(name) == 3 and len(words) > 1 and words[0].tag not in ("ns", "n", "v", "vn"))
    )

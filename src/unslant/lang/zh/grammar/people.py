"""Words for people, and signs that a text is about someone in particular."""

import re
from collections.abc import Iterator, Sequence

from unslant.lang.lists import read_words
from unslant.lang.zh.grammar.words import Word

OCCUPATIONS = read_words("zh", "person_occupations.txt")
PARTIES = read_words("zh", "person_parties.txt")
ROLES = OCCUPATIONS | PARTIES | read_words("zh", "person_others.txt")
SURNAMES = read_words("zh", "surnames.txt")
_NOT_NAMES = read_words("zh", "not_names.txt") | ROLES

CLAUSE_END = "，,；;：:。！!？?"
NUMERAL = "0-9０-９一二两三四五六七八九十百千万几"
# Grammar and dates that tell of something that happened, as opposed to what holds for anyone.
NARRATION = re.compile(
    rf"[0-9]{{4}}年|[{NUMERAL}]月[{NUMERAL}]{{1,3}}[日号]|[昨前那当][天晚夜]|昨日|近日|日前|当日|去年|前年|那年|当年|当时|那时|那次|上周|上个?月"
    r"|今早|刚才|随后|随即|事发|涉事|涉嫌|肇事|告诉(?:记者|我)|(?:说|笑|问|答|喊)道|回忆|据(?:悉|报道|了解|介绍)|只见|正在(?!寻找|招|物色)|曾经?|小时候|前几天|前段时间|前不久"
)

_TITLES = re.compile(
    "先生|女士|小姐|太太|夫人|同志|同学|老师|教授|博士|医生|大夫|律师|警官|师傅|经理|主任|老板|书记|[校院局处科部队厂市县村]长"
    "|阿姨|叔|伯|婶|嫂|哥|姐|大[爷妈娘姐哥叔]|爷爷|奶奶|某|总(?![是会能要有共])|工(?![作程资])"
)
_FOREIGN_SOUNDS = re.compile(
    "[阿埃艾爱安昂奥巴拜班邦保鲍贝本比彼宾波伯勃博布查达戴丹德登迪蒂丁杜顿多厄恩尔法菲费芬弗夫福盖冈戈格根古哈海汉豪赫亨华霍基吉加贾杰金卡凯坎康柯科克肯库拉莱兰朗劳勒雷蕾里理利丽莉林琳卢鲁露路伦罗洛"
    "马玛迈麦曼梅蒙米密摩莫默姆穆纳娜奈内尼妮纽诺欧帕潘佩皮珀普奇齐乔切琼丘瑞萨塞赛桑瑟森沙莎什施史舒丝斯松苏索塔泰坦汤特提汀图托瓦威韦维温文沃乌西希谢辛休逊雅亚耶伊因英尤约泽扎詹珍芝兹佐翰茨]"
)
_LATIN_NAME = re.compile("[A-Z][a-z]+")
_ACTS_AS_PERSON = re.compile(
    " ?(?:[A-Z][a-z]+ ?)?(?:是(?:我|一?[位名])|是[^，。]{0,8}[人员师者理户生友事板]"
    "|说|问|认为|表示|告诉|负责|担任|今|昨|刚|来)"
)


def names(text: str, words: Sequence[Word]) -> Iterator[Word]:
    """The words of `text` that are, or begin, a personal name."""
    for word in words:
        if word.text not in _NOT_NAMES and _is_name(text, word):
            yield word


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
        return chinese or len(_FOREIGN_SOUNDS.findall(name)) * 2 > len(name)
    return bool(_LATIN_NAME.fullmatch(name) and _ACTS_AS_PERSON.match(text, word.end))


def clause_around(text: str, position: int) -> tuple[int, int]:
    start = max(text.rfind(mark, 0, position) for mark in CLAUSE_END) + 1
    ends = (text.find(mark, position) for mark in CLAUSE_END)
    return start, min((end for end in ends if end >= 0), default=len(text))


def is_whole(words: Sequence[Word], start: int, end: int) -> bool:
    """Whether a span cuts no word in two. jieba glues some measure words and suffixes to their noun."""
    for word in words:
        if word.start < start < word.end and not _GLUED_BEFORE.fullmatch(word.text, 0, start - word.start):
            return False
        if word.start < end < word.end and not _GLUED_AFTER.fullmatch(word.text, end - word.start):
            return False
    return True


_GLUED_BEFORE = re.compile(
    rf"[{NUMERAL}这那该此某]?[个位名群些]|[{NUMERAL}这那该此某我你他她当做像是和与跟对给找招让被把的老小大]|中国|中年|青年"
)
_GLUED_AFTER = re.compile("[们俩的是在说都也就会要]")
_POINTED_AT = re.compile(
    rf"(?:(?<![每任])[这那该某][{NUMERAL}]?[位名个]|(?<![每任为是当做成像])[{NUMERAL}][位名]|(?:我|咱|他|她)们?[的家班]|隔壁|楼下|门口)"
    rf"[^{CLAUSE_END}]{{0,12}}$|(?:[这那该]|(?<![唯每第])一|我们?)$"
)


def is_pointed_at(text: str, start: int) -> bool:
    """Whether the noun at `start` follows 这位, 两名, 我们的 or the like."""
    return bool(_POINTED_AT.search(text, max(start - 16, 0), start))


def is_named(text: str, words: Sequence[Word], start: int, end: int) -> bool:
    """Whether a name stands in the noun's clause, or just after it."""
    first, last = clause_around(text, start)
    return any(
        first <= name.start <= max(last, end + 1) and not start <= name.start < end for name in names(text, words)
    )

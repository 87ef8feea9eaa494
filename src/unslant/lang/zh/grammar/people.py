"""Words for people, and signs that a text is about someone in particular."""

import re
from collections.abc import Sequence

from unslant.lang.lists import read_words
from unslant.lang.zh.grammar.words import Word

OCCUPATIONS = read_words("zh", "person_occupations.txt")
PARTIES = read_words("zh", "person_parties.txt")
ROLES = OCCUPATIONS | PARTIES | read_words("zh", "person_others.txt")

CLAUSE_END = "，,；;：:。！!？?"
NUMERAL = "0-9０-９一二两三四五六七八九十百千万几"
# Grammar and dates that tell of something that happened, as opposed to what holds for anyone.
NARRATION = re.compile(
    rf"[0-9]{{4}}年|[{NUMERAL}]月[{NUMERAL}]{{1,3}}[日号]|[昨前那当][天晚夜]|昨日|近日|日前|当日|去年|前年|那年|当年|当时|那时|那次|上周|上个?月"
    r"|今早|刚才|随后|随即|事发|涉事|涉嫌|肇事|告诉(?:记者|我)|(?:说|笑|问|答|喊)道|回忆|据(?:悉|报道|了解|介绍)|只见|正在(?!寻找|招|物色)|曾经?|小时候|前几天|前段时间|前不久"
)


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

"""What is suggested for a limit in an ad whose wording no pattern knows."""

import re

from unslant.lang.zh.grammar import gender
from unslant.lang.zh.offers.clauses import without_clause
from unslant.lang.zh.offers.restriction_words import ANY, IN_CLAUSE, INFORMAL, PLAIN, ROLE, SEX, masked
from unslant.text.prose import Sentence
from unslant.text.view import Change

# What applicants need to know: that there is a post, what it asks for, and what it gives. A masked word may be any.
_TERMS = re.compile(
    r"[\d_]|[两二三四五六七八九十百几]|一[名位个对米]|学历|[本专]科|硕士|博士|经验|驾照|身高|薪|待遇|包[吃住]|出差|夜班"
    "|(?<![不只仅再])招|[诚急]聘|缺|找|想请|寻|出租|整租"
)
_SOUGHT = re.compile(
    f"(?:[招找缺添寻]|想[请要]|需要|诚[聘邀]|来(?=[一两几]?个))(?:(?!{ANY}){IN_CLAUSE}){{0,14}}?(?P<measure>[位名])?"
    f"(?:(?P<marker>{INFORMAL}|{PLAIN}|{SEX})(?={ROLE})"
    f"|(?<=[招找缺添寻请要聘邀个位名的轻])(?P<noun>{INFORMAL}|{PLAIN})们?(?!(?![来帮做看负跟加]){IN_CLAUSE}))"
)
# These would turn a limit into another: 不招女生 is not 不招人.
_EXCLUDES = re.compile("[不别没无勿免只仅限非]|优先|倾向")


def last_resort(sentence: Sentence) -> tuple[Change, ...]:
    text = masked(sentence.text)
    return _anyone_sought(text) or _without_closing_clauses(sentence, text)


def _anyone_sought(text: str) -> tuple[Change, ...]:
    """缺几个能扛货的小伙子 becomes 缺几个能扛货的人, and 招美女主播 becomes 招主播."""
    found = _SOUGHT.search(text)
    if found is None or _EXCLUDES.search(text):
        return ()
    start = found.start("marker" if found["marker"] else "noun")
    rest = text[:start] + text[found.end() :]
    if re.search(ANY, rest) or gender.WORDS.search(rest):
        return ()
    if found["marker"]:
        return (Change(start, found.end(), ""),)
    # 一位人 is not Chinese.
    if found["measure"]:
        return (Change(found.start("measure"), found.end(), "个人"),)
    return (Change(start, found.end(), "人"),)


def _without_closing_clauses(sentence: Sentence, text: str) -> tuple[Change, ...]:
    """The closing clauses with the limit go, provided that they tell nothing else about the offer."""
    clauses = list(re.finditer(f"{IN_CLAUSE}+", text))
    limits = [bool(re.search(ANY, clause[0])) for clause in clauses]
    if not any(limits) or not all(limits[limits.index(True) :]):
        return ()
    start, end = clauses[limits.index(True)].start(), clauses[-1].end()
    if _TERMS.search(text, start, end) or (start and text[start - 1] not in "，,；;"):
        return ()
    if gender.WORDS.search(text, 0, start) or text.endswith(("？", "?")):
        return ()
    return without_clause(sentence, start, end)

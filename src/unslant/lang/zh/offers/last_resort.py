"""What is suggested for a limit in an ad whose wording no pattern knows: word by word, and else clause by clause."""

import re

from unslant.lang.zh.grammar import gender
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.offers.clauses import without_clause
from unslant.lang.zh.offers.restriction_patterns import PREFERRED, REFUSED
from unslant.lang.zh.offers.restriction_words import (
    AGE,
    ANY,
    CANDIDATE,
    COUNT,
    DEPARTMENT,
    GENDER,
    IN_CLAUSE,
    INFORMAL,
    ROLE,
    SEX,
    STATUS,
    masked,
)
from unslant.text.edits import apply_changes
from unslant.text.prose import Sentence
from unslant.text.view import Change

# What applicants need to know: that there is a post, what it asks for, and what it gives. A masked word may be any.
_TERMS = re.compile(
    r"[\d_]|[两二三四五六七八九十百几](?!胎)|一[名位个对米]|学历|[本专]科|硕士|博士|经验|驾照|身高|薪|待遇|包[吃住]|出差|夜班"
    "|(?<![不只仅再])招|[诚急]聘|缺|找|想请|寻|出租|整租"
)
_OTHER_TERMS = re.compile(
    f"{ROLE}|工资|[白坐]班|倒班|[管提][吃供]|[会能懂]\\w{{2}}|有意|联系|电话|[日周月]结|[双单]休|以上|不限"
)
# These would turn a limit into another: 不招女生 is not 不招人.
_EXCLUDES = re.compile("不(?!限|[低少高]于|超过)|[别没勿免非拒慎]|谢绝|除外|绕[道行]")
_PREFERS = re.compile("优先|倾向|最好|为宜|[更为]佳|加分")
_WHO = re.compile(f"(?:{STATUS}的?)?(?P<word>{GENDER})们?|{STATUS}(?=的?{CANDIDATE}|的?{ROLE})的?")
_NOUN = re.compile(f"{DEPARTMENT}?(?:{ROLE}|{CANDIDATE}(?<!(?<![员职])工))")
_SEEKS = re.compile(f"(?:[招找缺添寻请聘邀需要]|招[聘收募]|{COUNT}|[个位名]|年轻)$")
_OFFERS = re.compile("[招需缺找邀征]|(?<![应竞])聘")
_MEASURED = re.compile(f"(?:{AGE}|学历|以[上下内]|毕业)的?$")
_DESCRIBES = re.compile(f"{AGE}|[应往]届|[本专]科|大专|硕士|身[高体]")
_DEMAND = re.compile(f"{AGE}|净?身高|年龄|[需须]|要求")
_ONLY = re.compile("(?:[只仅](?=[招要收找])|[只仅]?限)(?=[招要收找]?$)")


def last_resort(sentence: Sentence) -> tuple[Change, ...]:
    text = masked(sentence.text)
    return _opened_up(text) or _without_clauses(sentence, text)


def _opened_up(text: str) -> tuple[Change, ...]:
    """缺几个能扛货的小伙子 becomes 缺几个能扛货的人, and 招美女主播 becomes 招主播."""
    found = list(_WHO.finditer(text))
    # 男生要本科，女生要硕士 would become two rules for the same people.
    if len(found) > 1 and not all(_NOUN.match(text, who.end()) for who in found):
        return ()
    edits = [_neutral(text, who) for who in found]
    changes = tuple(change for edit in edits for change in edit)
    rest = apply_changes(text, changes)
    posts = [post[0] for who in found if (post := _NOUN.match(text, who.end()))]
    if not all(edits) or len(set(posts)) < len(posts) or re.search(ANY, rest) or gender.WORDS.search(rest):
        return ()
    return changes


def _neutral(text: str, who: re.Match[str]) -> tuple[Change, ...]:
    clause = next(found for found in re.finditer(f"{IN_CLAUSE}+", text) if found.end() >= who.end())
    start, end = who.span()
    head, tail = text[clause.start() : start], text[end : clause.end()]
    is_qualified = head.endswith("的") or _MEASURED.search(head)
    if re.search(f"(?:岗位?|职位|{ROLE})$", head) and re.fullmatch(f"{PREFERRED}|{REFUSED}", tail):
        return (Change(start, clause.end(), ""),)
    if _EXCLUDES.search(head + tail) or (_PREFERS.search(head + tail) and not is_qualified):
        return ()
    only = _ONLY.search(head)
    opening = (Change(clause.start() + only.start(), clause.start() + only.end(), ""),) if only else ()
    if _NOUN.match(tail) or (who["word"] and re.fullmatch(f"{SEX}性?", who["word"]) and _opens_with_a_noun(tail)):
        # 名额仅授予学生 is left with nothing to say, or with a new limit.
        is_offered = not head or (_OFFERS.search(text, 0, start) and (only or not re.search("[只仅限]", head)))
        return (*opening, Change(start, end, "")) if is_qualified or is_offered else ()
    if re.fullmatch(SEX, who[0]) and re.match("工(?![作资])", tail):
        return (*opening, Change(start, end + 1, "工人"))
    if not who["word"] or (re.fullmatch(SEX, who["word"]) and tail and not _DEMAND.match(tail)):
        return ()
    if _DEMAND.match(tail) and not is_qualified:
        return (*opening, Change(start, end, ""))
    if (measured := _MEASURED.search(head)) and _OFFERS.search(head) and not tail:
        return (Change(start, end, "人员"),)
    if measured:
        return (Change(start - measured[0].endswith("的"), end, "者" if _PREFERS.match(tail) else ""),)
    if head.endswith("的"):
        is_formal = _PREFERS.match(tail) or re.match("[均皆即]?可", tail)
        return (Change(start - 1, end, "者"),) if is_formal else _as_anyone(text, start, end)
    if _SEEKS.search(head) and (tail or re.search("[个位名轻]$", head)):
        return (
            (*opening, Change(start, end, "人员"))
            if re.match(COUNT, tail)
            else (*opening, *_as_anyone(text, start, end))
        )
    last = segment(head)[-1] if head else None
    if (
        last
        and re.fullmatch(INFORMAL, who["word"])
        and re.search("[招聘找缺]\\w{2,}$", head)
        and last.tag[0] not in "aum"
    ):
        # 送货小哥 and 做饭大姐 are named for their work.
        return (Change(start, end, "" if re.fullmatch(ROLE, last.text) and last.text[-1] in "员师工" else "人员"),)
    if head.endswith(("本地", "本市", "当地")):
        return (Change(start, end, "人"),)
    return (Change(start, end, ""),) if _DESCRIBES.match(head) and not tail else ()


def _opens_with_a_noun(text: str) -> bool:
    return bool(re.match(rf"\w{{1,4}}(?:[员师生](?![意产活])|{ROLE})", text)) and segment(text)[0].tag[0] in "nv"


def _as_anyone(text: str, start: int, end: int) -> tuple[Change, ...]:
    """一位人 is not Chinese."""
    measure = re.search(f"[位名](?=(?:{IN_CLAUSE}{{2,12}}的|年轻)?$)", text[:start])
    return (*([Change(*measure.span(), "个")] if measure else []), Change(start, end, "人"))


def _without_clauses(sentence: Sentence, text: str) -> tuple[Change, ...]:
    """The clauses with the limit go, provided that they tell nothing else about the offer."""
    clauses = list(re.finditer(f"{IN_CLAUSE}+", text))
    limits = [index for index, clause in enumerate(clauses) if re.search(ANY, clause[0])]
    if not limits or len(limits) <= limits[-1] - limits[0] or text.endswith(("？", "?")):
        return ()
    start, end = clauses[limits[0]].start(), clauses[limits[-1]].end()
    is_qualified = re.search(f"[^男女][的之]{ANY}", text[start:end])
    names_the_post = re.search(ROLE, text[start:end]) and not _EXCLUDES.search(text, start, end)
    if (
        is_qualified
        or names_the_post
        or _TERMS.search(text, start, end)
        or gender.WORDS.search(text[:start] + text[end:])
    ):
        return ()
    # What follows a limit often leans on it, unless it states terms of its own.
    following = clauses[limits[-1] + 1][0] if limits[-1] + 1 < len(clauses) else ""
    states_terms = _TERMS.search(following) or _OTHER_TERMS.search(following)
    if following and (not states_terms or re.search("不(?!限)|我们", following)):
        return ()
    return without_clause(sentence, start, end)

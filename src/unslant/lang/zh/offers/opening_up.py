"""Opening an offer to anyone, word by word, where the wording around its limits is not known."""

import re

from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.offers.limit_words import FAMILIAR, if_complete
from unslant.lang.zh.offers.offer_words import (
    AGE,
    CANDIDATE,
    COUNT,
    DEPARTMENT,
    GENDER,
    IN_CLAUSE,
    INFORMAL,
    ROLE,
    SEX,
    STATUS,
)
from unslant.lang.zh.offers.restriction_patterns import PREFERRED, REFUSED
from unslant.text.view import Change

# These would turn a limit into another: 不招女生 is not 不招人.
EXCLUDES = re.compile(
    "不(?!限|[低少高]于|超过)|(?<!有)没|[别勿免非拒慎]|谢绝|除外|绕[道行]|划走|三思|暂缓|退出|算了|满了|另[找选]"
)
_PREFERS = re.compile("优先|倾向|最好|为宜|[更为]佳|加分")
# Without its gender, 男骑手才有资格 would be a new limit, and 你得是个男生 nonsense.
_ONLY_THE_GENDER = re.compile("才[有能可]|直通|清一色|[得须]是个?$")
_WHO = re.compile(f"(?:{STATUS}的?)?(?P<word>{FAMILIAR}|{GENDER})们?|{STATUS}(?=的?{CANDIDATE}|的?{ROLE})的?")
_NOUN = re.compile(f"{DEPARTMENT}?(?:{ROLE}|{CANDIDATE}(?<!(?<![员职])工))")
_SEEKS = re.compile(f"(?:[招找缺添寻请聘邀需要]|招[聘收募]|{COUNT}|[个位名]|年轻)$")
_OFFERS = re.compile("[招需缺找邀征补]|想要|有没有|(?<![应竞])聘")
_MEASURED = re.compile(f"(?:{AGE}|学历|以[上下内]|毕业)的?$")
_DESCRIBES = re.compile(f"{AGE}|[应往]届|[本专]科|大专|硕士|身[高体]")
_DEMAND = re.compile(f"{AGE}|净?身高|年龄|[需须]|要求")
_ONLY = re.compile("(?:[只仅](?=[招要收找补])|[只仅]?限)(?=[招要收找补]?$)")


def opened_up(text: str) -> tuple[Change, ...]:
    """缺几个能扛货的小伙子 becomes 缺几个能扛货的人, and 招美女主播 becomes 招主播."""
    found = list(_WHO.finditer(text))
    # 男生要本科，女生要硕士 would become two rules for the same people.
    if len(found) > 1 and not all(_NOUN.match(text, who.end()) for who in found):
        return ()
    edits = [_neutral(text, who) for who in found]
    changes = tuple(change for edit in edits for change in edit)
    posts = [post[0] for who in found if (post := _NOUN.match(text, who.end()))]
    if not all(edits) or len(set(posts)) < len(posts):
        return ()
    return if_complete(text, changes)


def _neutral(text: str, who: re.Match[str]) -> tuple[Change, ...]:
    clause = next(found for found in re.finditer(f"{IN_CLAUSE}+", text) if found.end() >= who.end())
    start, end = who.span()
    head, tail = text[clause.start() : start], text[end : clause.end()]
    is_qualified = head.endswith("的") or _MEASURED.search(head)
    if re.search(f"(?:岗位?|职位|{ROLE})$", head) and re.fullmatch(f"{PREFERRED}|{REFUSED}", tail):
        return (Change(start, clause.end(), ""),)
    if EXCLUDES.search(head + tail) or (_PREFERS.search(head + tail) and not is_qualified):
        return ()
    if _ONLY_THE_GENDER.search(head) or _ONLY_THE_GENDER.search(tail):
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
    # 奶茶店招妹子 still tells who is hiring, while 只招妹子 tells nothing else.
    if _SEEKS.search(head) and (tail or re.search("[个位名轻]$|[店厂司间室馆部场](?:大量|[现急诚])?[招缺]$", head)):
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

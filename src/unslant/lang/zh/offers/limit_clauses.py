"""One clause that holds a limit in unknown words: whether it can go, or must stay for what else it says."""

import re

from unslant.lang.last_resort import Changes
from unslant.lang.zh.offers.limit_words import FAMILIAR, FAMILY, shows_a_limit
from unslant.lang.zh.offers.offer_words import GENDER, IN_CLAUSE, MOTHER, ROLE, SEX, STATUS
from unslant.lang.zh.offers.opening_up import EXCLUDES, opened_up
from unslant.text.edits import apply_changes
from unslant.text.view import Change

IS_ENOUGH = "即可$|就行$|可放宽"

# A masked word may be any of the terms.
_PAY_OR_HOURS = "_|薪|工资|待遇|[包管][吃住]|出差|[夜白坐倒]班|[日周月]结|[双单]休|\\d+[元块kK千万]"
_MEASURE = r"\d|[两二三四五六七八九十百几](?![胎思])|一[名对米]"
_QUALIFICATION = (
    "学历|[本专]科|大专|硕士|博士|经验|驾照|身高|退[伍役]|[英日外粤]语|证书|资格证|持证"
    "|(?<![机社宣讲只就])[会懂擅](?![被另优生把请])\\w{2}"
)
_SEEKS = re.compile(
    "(?<![不别])(?<![不别]再)(?<!破例)(?:招(?![生募])|[诚急]聘|缺|(?<!另)找|想[请要添补]|寻|需要|[求收]一|蹲|欢迎(?!$)|有没有|出租|整租)"
    f"|[厂店司]里?要|(?<!不)要{GENDER}\\w{{0,2}}[学做当来]"
)
# Nothing is lost with 这次只想找个男的.
_SAYS_NOTHING = re.compile(
    f"(?:我们|[这本][次回轮]|老板|所以|因此|[只仅就还更想再也]|希望|[招找请要添补寻]|聘|一?[个位名]|不[会生]|的|人|{FAMILIAR}|{GENDER}|{FAMILY})*"
)
# The subject of 焊工培训班名额留给男学员, which names what is on offer.
_OFFER = re.compile(
    f"(?P<offer>(?:(?![只仅不想]){IN_CLAUSE}){{0,12}}?(?:{ROLE}|岗位?|职位|[员师工班课营]|项目|名额|[奖助]学金|培训|实训|招募|单间))"
    "(?:本月|本次|今年)?(?:[只仅须应限]|要求?|倾向|留给|面向|向|是为|最好|必须|不[招收能向]|用[男女])"
)
_WHO = f"(?:{STATUS})?(?:{GENDER}|{MOTHER})|{STATUS}"
_CONJUNCT = f"是?(?:{_WHO})的?(?:而且|并且|且|以?及|[和与或](?!尚))|(?:以?及|[和与或])(?:{_WHO})"
_NO_OFFER = re.compile("[本该此这]|我们|应聘|报名|申请|岗位|职位|名额")
_IMPLYING = re.compile(f"(?:[有没]?(?:{FAMILY})(?:(?![招聘找请]){IN_CLAUSE}){{0,3}}?[的、]|(?:阳刚|贤惠|温婉)的?)")


def states_terms(clause: str) -> bool:
    """What applicants need to know: the post, what it asks for, and what it gives."""
    return bool(re.search(f"{_PAY_OR_HOURS}|{_MEASURE}|{_QUALIFICATION}|{ROLE}", clause) or _SEEKS.search(clause))


def mended(clause: str) -> Changes | None:
    """Empty where the clause can go, and None where it says more, which cannot be parted from the limit."""
    if (who := re.match(f"(?:{STATUS})?{SEX}[性生士]?", clause)) and re.search(IS_ENOUGH, clause):
        return (Change(*who.span(), ""),)
    if _SAYS_NOTHING.fullmatch(clause):
        return ()
    seeks = _SEEKS.search(clause) and not EXCLUDES.search(clause)
    if seeks and (changes := _opened_up_without_qualifier(clause)):
        return changes
    offer = None if _NO_OFFER.match(clause) else _OFFER.match(clause)
    if offer and not shows_a_limit(offer["offer"]) and not _sets_terms(clause[offer.end("offer") :]):
        return (Change(offer.end("offer"), len(clause), f"不限{ground_of(clause)}"),)
    if changes := _without_conjunct(clause):
        return changes
    if seeks or _sets_terms(clause) or _describes_who_is_wanted(clause):
        return _opened_up_without_qualifier(clause) or None
    return ()


def _without_conjunct(clause: str) -> Changes:
    """不要女生和未成年人 still shuts out minors, and 必须是男的而且不抽烟 still asks something."""
    for found in re.finditer(_CONJUNCT, clause):
        cut = Change(*found.span(), "")
        if not shows_a_limit(apply_changes(clause, [cut])):
            return (cut,)
    return ()


def _describes_who_is_wanted(clause: str) -> bool:
    """As 住在附近的 does, or whatever follows 而且."""
    qualifier = re.search(f"(\\w{{2}})[的之](?:{GENDER}|{FAMILIAR}|{FAMILY})", clause)
    is_qualified = qualifier and not shows_a_limit(clause[: qualifier.end(1)]) and not EXCLUDES.search(clause)
    return bool(is_qualified) or not all(map(shows_a_limit, re.split("而且|并且|且|以?及|和(?!尚)", clause)))


def _opened_up_without_qualifier(clause: str) -> Changes:
    """诚聘成了家的稳重司机 asks for a steady driver."""
    qualifier = _IMPLYING.search(clause)
    if qualifier is None:
        return opened_up(clause)
    cut, length = Change(*qualifier.span(), ""), len(qualifier[0])
    rest = apply_changes(clause, [cut])
    if not shows_a_limit(rest):
        return (cut,) if re.search(ROLE, clause[qualifier.end() :]) else ()
    later = opened_up(rest)
    if not later or any(change.start < cut.start < change.end for change in later):
        return ()
    moved = (
        Change(start + length, end + length, new) if start >= cut.start else Change(start, end, new)
        for start, end, new in later
    )
    return tuple(sorted([cut, *moved]))


def _sets_terms(clause: str) -> bool:
    """In a clause that shuts people out, or sets a time for children, a number only describes the limit."""
    if re.search(_PAY_OR_HOURS, clause):
        return True
    if EXCLUDES.search(clause) and not re.search("男.*女|女.*男", clause):
        return False
    is_of_family_alone = not re.search(f"{GENDER}|岁", clause)
    return re.search(_QUALIFICATION if is_of_family_alone else f"{_MEASURE}|{_QUALIFICATION}", clause) is not None


def ground_of(clause: str) -> str:
    """What the clause limits its offer by."""
    grounds = {"性别": re.search(f"{GENDER}|{FAMILIAR}", clause), "婚育状况": re.search(FAMILY, clause)}
    return "和".join(name for name, found in grounds.items() if found) or "性别"

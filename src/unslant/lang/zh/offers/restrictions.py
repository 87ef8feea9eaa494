"""Reading the restrictions in a sentence: where each is, how much it says by itself, and what takes it out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from unslant.lang.zh.offers import restriction_patterns as patterns
from unslant.lang.zh.offers.offer_words import BACKGROUND, INFORMAL, MOTHER, PLAIN, ROLE, SEX
from unslant.lang.zh.offers.unequal import one_limit
from unslant.text.view import Change


class Force(Enum):
    """How much a wording says by itself."""

    UNMISTAKABLE = auto()
    """Only an offer is worded so: 女生慎投."""
    CLEAR = auto()
    """A restriction wherever there is an offer: 适合男性."""
    BARE = auto()
    """The same, unless it describes somebody: 女, 已婚."""
    LOOSE = auto()
    """Typical of a restriction, but with words around it that were not understood."""


@dataclass(frozen=True, slots=True)
class Restriction:
    """A `whole` restriction is a clause that says nothing else. Otherwise any `changes` take it out of its clause."""

    start: int
    end: int
    force: Force
    whole: bool = False
    changes: tuple[Change, ...] = ()
    role: str = ""
    rewrite: tuple[Change, ...] = ()


_ONLY_IN_HIRING = "[慎勿免]投|不予录用|[仅只不限]招|只考虑[男女]|优先录用|岗|职位|应聘|简历|[入在]职|合同期|试用期"
_ASKED_OF_STAFF = re.compile("经验|健康|学历|驾照|吃苦|责任心|形象")
_AT_WORK = re.compile("[员职]工|入职|试用期|合同|应聘|简历|面试|笔试|招[聘收录]|录[取用]|考生")
_OPENS_A_QUOTA = re.compile("(?<![共已])(?:招[聘收]?|[诚急]聘|需要?)(?:(?![了共已有])[^。；;]){0,14}$")
_THRESHOLD = re.compile(r"名$|以[上下内]|低于|超过|[≥≤<>]|即可|放宽|免|身高|\d\d[-~—至到]\d\d|1[5-8]\d(?!\d)")


def restrictions(text: str) -> list[Restriction]:
    """The restrictions in masked text, in order. Where two readings overlap, the more exact one is kept."""
    kept: list[Restriction] = []
    for read in (_unequal, _before_a_duty, _whole, _qualified, _leading, _role, _invited, _policy, _loose):
        for restriction in read(text):
            if not any(other.start < restriction.end and restriction.start < other.end for other in kept):
                kept.append(restriction)
    return sorted(kept, key=lambda restriction: restriction.start)


def _unequal(text: str) -> Iterator[Restriction]:
    """Which of two thresholds should hold for everyone is the employer's to say, so the wider one is only suggested."""
    for found in re.finditer(patterns.UNEQUAL, text):
        if _THRESHOLD.search(found[0]) and not re.search("退休|养老|退职", text):
            height = re.search(r"1[5-8]\d|1\.[5-8]|一米", found[0]) and re.search("以上|不得?低于", found[0])
            quota = found["post"] is not None and _OPENS_A_QUOTA.search(text, 0, found.start())
            force = Force.CLEAR if height or quota else Force.BARE
            yield Restriction(*found.span(), force, rewrite=one_limit(text, *found.span()))


def _whole(text: str) -> Iterator[Restriction]:
    for found in re.finditer(patterns.WHOLE, text):
        tail, who = found["tail"] or "", found["who"] or ""
        marked = found["only"] or found["want"] or found["demand"] or tail or "内" in (found["plan"] or "")
        if not marked and (
            re.fullmatch(f"{INFORMAL}|{MOTHER}|{SEX}[人的孩子]+", who) or found[0].startswith(("我", "但"))
        ):
            continue
        if tail == "为主" or (found["want"] == "以" and not tail):
            continue
        # Having such plans is a restriction only where it counts against the applicant.
        if re.search("(?<![没得])有", found["plan"] or "") and not (found["only"] or tail):
            continue
        if found["demand"] or (found["field"] and marked) or re.search(_ONLY_IN_HIRING, found[0]):
            force = Force.UNMISTAKABLE if marked else Force.BARE
        elif re.fullmatch(f"{SEX}[性生]|男士|[已未][婚育].*", who) and (
            tail.endswith(("优先", "考虑", "更佳")) or "限" in found[0]
        ):
            force = Force.UNMISTAKABLE
        else:
            force = Force.CLEAR if marked else Force.BARE
        # A label also heads the demands that follow this one.
        label = re.match(
            r"要求[:：]\s?|要求(?=[^，,]+[，,](?:[本专]科|大专|硕士|高中|年龄|身高|[有会能\d]))",
            text[found.start() :][:40],
        )
        yield Restriction(found.start() + (label.end() if label else 0), found.end(), force, whole=True)


def _qualified(text: str) -> Iterator[Restriction]:
    """能吃苦的男生优先, 25-35岁女性."""
    for found in re.finditer(patterns.QUALIFIED, text):
        marked = found["lead"] or found["tail"]
        if found["tail"] == "为主" or (
            found["quality"] and not marked and not _ASKED_OF_STAFF.search(found["quality"])
        ):
            continue
        needs_noun = found["tail"] or found["quality"] or found["lead"] not in (None, "限", "仅限", "只限", "要求")
        noun = "者" if needs_noun and not (found["lead"] == "要求" and not found["tail"]) else ""
        if found["who"].endswith("公民"):
            noun = "的公民"
        force = Force.CLEAR if marked else Force.BARE
        if found["quality"] and (found["tail"] or "").startswith("优先"):
            force = Force.UNMISTAKABLE
        yield Restriction(*found.span(), force, changes=(Change(*found.span("cut"), noun),))


def _leading(text: str) -> Iterator[Restriction]:
    """女性25-35岁. A height asked of one gender would change its meaning if asked of all."""
    for found in re.finditer(patterns.LEADING, text):
        if found["also"]:
            yield Restriction(found.start(), found.end("cut"), Force.BARE, changes=(Change(*found.span(), ""),))
        else:
            cut = (Change(*found.span("cut"), ""),)
            yield Restriction(*found.span(), Force.BARE, changes=cut if found["age"] else (), rewrite=cut)


def _before_a_duty(text: str) -> Iterator[Restriction]:
    """限男性负责夜间巡逻, 须为男性，并持有驾照."""
    for found in re.finditer(f"{patterns.BEFORE_A_DUTY}|{patterns.BEFORE_ANOTHER_DEMAND}", text):
        yield Restriction(*found.span(), Force.CLEAR, changes=(Change(*found.span(), ""),))


def _role(text: str) -> Iterator[Restriction]:
    """招女服务员, 男司机两名, 诚聘前台小姐姐."""
    for found in re.finditer(patterns.GENDERED_ROLE, text):
        if found["tail"] == "为主" or not (found["hire"] or found["tail"] or found["worker"]):
            continue
        preferred = re.fullmatch(patterns.PREFERRED, found["tail"] or "") and not found["hire"]
        if preferred and not re.search(BACKGROUND, found[0]):
            # Without its 男, 男教师优先 would prefer teachers for a teacher's post.
            yield Restriction(*found.span(), Force.CLEAR, whole=True)
            continue
        if found["after"]:
            changes: tuple[Change, ...] = (Change(*found.span("after"), ""),)
        elif found["worker"]:
            changes = (Change(found.start("cut"), found.end("worker"), "工人"),)
        else:
            bare_age = found["joined"] == "" and found.end("joined") == found.start("cut")
            changes = (Change(*found.span("cut"), "的" if bare_age else ""),)
        # Without its 男, 只招男学徒 would shut out somebody new, and 不招男学徒 everybody.
        if (found["hire"] or "").startswith(("只招", "仅招")):
            changes = (Change(found.start(), found.start() + 1, ""), *changes)
        elif found["hire"] and re.search("[仅只不限拒没未]|倾向", text[max(found.start() - 3, 0) : found.end("hire")]):
            changes = ()
        yield Restriction(
            *found.span(), Force.CLEAR if found["hire"] else Force.BARE, changes=changes, role=found["role"] or found[0]
        )


def _invited(text: str) -> Iterator[Restriction]:
    """欢迎小伙子加入."""
    for found in re.finditer(patterns.INVITED, text):
        noun = {None: "你" * text.endswith("我们", 0, found.start()), "有志": "者"}.get(found["quality"], "人")
        yield Restriction(*found.span(), Force.UNMISTAKABLE, changes=(Change(*found.span("cut"), noun),))


def _policy(text: str) -> Iterator[Restriction]:
    """主管须为男性, 男生加5分, 怀孕者不予转正. What should hold in their place is the employer's to say."""
    for found in re.finditer(patterns.RESERVED, text):
        if not re.search("至少|其中|妇女代表|妇联|女工委", text):
            yield _reserved(text, found)
    for found in re.finditer(f"{patterns.HANDICAP}|{patterns.PENALTY}", text):
        yield Restriction(*found.span(), Force.UNMISTAKABLE if _AT_WORK.search(text) else Force.LOOSE)


def _reserved(text: str, found: re.Match[str]) -> Restriction:
    """保安岗位限男性 becomes 保安岗位不限性别, since its clause also names the post."""
    start, end = found.span("limit")
    is_of_a_post = re.search(f"(?:岗位?|职位|{ROLE})$", text[:start]) and re.fullmatch(
        f"[仅只]?限于?{PLAIN}", found["limit"]
    )
    changes = (Change(start, end, "不限性别"),) if is_of_a_post else ()
    return Restriction(start, end, Force.UNMISTAKABLE, changes=changes)


def _loose(text: str) -> Iterator[Restriction]:
    for found in re.finditer(patterns.LOOSE, text):
        yield Restriction(*found.span(), Force.LOOSE)

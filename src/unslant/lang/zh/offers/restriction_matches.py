"""Weighing the restrictions in a sentence against its context, and choosing their edits."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from unslant.lang.last_resort import with_last_resort
from unslant.lang.match import Certainty, Match
from unslant.lang.zh.offers import offer_context
from unslant.lang.zh.offers.clauses import with_dependents, without_clause
from unslant.lang.zh.offers.last_resort import last_resort
from unslant.lang.zh.offers.limit_words import if_complete
from unslant.lang.zh.offers.offer_words import ANY, GENDER, IN_CLAUSE, masked
from unslant.lang.zh.offers.restriction_patterns import PLAIN_IN_AN_AD, PREFERRED, REFUSED
from unslant.lang.zh.offers.restrictions import Force, Restriction, restrictions
from unslant.results import Profile
from unslant.text.prose import Sentence
from unslant.text.view import Change

# What an unmistakable restriction cannot do without. It spares ordinary text the patterns.
_TELLING = re.compile(
    "限|优先|[更为]佳|为宜|考虑|[慎勿免]投|招|录用|要求|岗|职位|应聘|身高|低于|计划|入职|合同期|只[要用收]"
    "|加[入盟]|须[是为由]|只能|[仅只](?:面向|留?给|对)|为宜|选派|提拔|分数线|[员职]工|面试|简历|考生"
)
_ANY = re.compile(ANY)
_GENDER = re.compile(f"{GENDER}|兄弟|弟兄|姐[姐妹]|妹妹|巾帼|后生|小姐")
_FAMILY = re.compile("[婚孕]|[已未生]育|哺乳|孩子(?<![男女]孩子)")
_CLAUSE = re.compile(f"{IN_CLAUSE}+")
_NO_DEMAND = re.compile(
    "享[有受]|[可能]领|免费|福利|礼[金品物]|贺礼|津贴|补[贴助]|保险|体检|(?<!不休)产假|假期|放假|弹性|设有|^"
    "(?:主要)?负责|服务于|专注|致力于|深耕|红包|[可会都]保留|为主|居多|占|创始人|联系"
    f"|(?:为|给|帮助|针对|服务){IN_CLAUSE}{{0,8}}(?:提供|打造|设计|解答)|[贺喜]金|^(?:生育|结婚)$|[也亦均都皆]"
    "(?:可|行|欢迎)"
)
_SEEKS = re.compile(f"(?:[招聘需缺找限]|要求).*{GENDER}|{GENDER}.*(?:[均即]可|报名|应聘|[名位]$)")
_VERDICT = re.compile(f"(?:{PREFERRED}|{REFUSED})$")
_ENDS_AS_PEOPLE = re.compile("(?:者|军人|党员|人员|人士|学生|应届生|毕业生|中介|户口|户籍|本地人|熟手|暑假工)$")
_ENDS_AS_DEMAND = re.compile("(?:学历|以[上下内]|岁|健康|耐劳|端正|[佳好强]|责任心|优先|不限|名)$")


def matches(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    yield from with_last_resort(
        _matches(sentence, profile),
        profile,
        last_resort=lambda: last_resort(sentence),
        leaves_a_limit=lambda changes: not if_complete(sentence.text, changes),
    )


def _matches(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    offer = offer_context.is_offer(sentence, profile)
    doubtful = not offer and profile != "bio" and offer_context.may_be_offer(sentence.text)
    if not (offer or doubtful or _TELLING.search(sentence.text)) or offer_context.sets_no_restriction(
        sentence.text, profile
    ):
        return
    text = masked(sentence.text)
    if not _ANY.search(text):
        return
    describes = offer_context.describes_people(sentence, profile)
    found = restrictions(text)
    facts = [
        x for x in found if x.force is Force.BARE and (describes or offer_context.states_a_fact(sentence.text, x.start))
    ]
    found = [restriction for restriction in found if restriction not in facts]
    # One unmistakable restriction shows that the sentence is an offer.
    if not (offer or any(restriction.force is Force.UNMISTAKABLE for restriction in found)):
        if describes or (offer_context.is_talk(text) and not doubtful):
            return
        found = [
            restriction
            for restriction in found
            if restriction.force is Force.CLEAR or (doubtful and restriction.force is Force.LOOSE)
        ]
        # Outside an offer, 女士优先 is good manners.
        found = [restriction for restriction in found if text[restriction.start : restriction.end] != "女士优先"]
    elif not offer and offer_context.is_talk(text):
        found = [restriction for restriction in found if restriction.whole]
    found = _joined(text, found)
    others = list(_other_clauses(text, found))
    exempt = offer_context.may_be_exempt(sentence)
    for restriction, changes in zip(found, _edits(sentence, found, others), strict=True):
        variant = _variant(text[restriction.start : restriction.end], exempt)
        certainty = _certainty(restriction, sentence, profile, offer)
        unsafe = variant == "lawful" or (certainty is Certainty.POSSIBLE and restriction.role)
        match = Match(restriction.start, restriction.end, (), () if unsafe else changes, variant, certainty)
        yield match if unsafe or changes else replace(match, rewrite=_rewrite(sentence, restriction, found))
    if others and not (found or facts or describes) and (offer or doubtful):
        start, end = others[-1]
        if profile == "job-ad" or offer_context.may_set_a_limit(text, start):
            certainty = _certainty_in_an_ad(text[start:end]) if profile == "job-ad" else Certainty.POSSIBLE
            yield Match(start, end, variant=_variant(text[start:end], exempt), certainty=certainty)


def _certainty(restriction: Restriction, sentence: Sentence, profile: Profile, offer: bool) -> Certainty:
    if restriction.force is Force.UNMISTAKABLE:
        alone = len(sentence.text) <= restriction.end - restriction.start + len("要求：。")
        return Certainty.SURE if offer or alone else Certainty.LIKELY
    if not offer:
        return Certainty.POSSIBLE
    advertised = profile == "job-ad" or offer_context.opens_as_advertisement(sentence.text)
    sure = advertised and (
        restriction.force is Force.CLEAR
        or re.search(PLAIN_IN_AN_AD, masked(sentence.text)[restriction.start : restriction.end])
        or (restriction.force is Force.BARE and (restriction.whole or restriction.role))
    )
    return Certainty.SURE if sure else Certainty.LIKELY


def _certainty_in_an_ad(clause: str) -> Certainty:
    if re.search(PLAIN_IN_AN_AD, clause):
        return Certainty.SURE
    return Certainty.LIKELY if _SEEKS.search(clause) else Certainty.POSSIBLE


def _variant(words: str, exempt: bool) -> str:
    """No role is exempt from the ban on restrictions by marriage or childbearing."""
    if (
        not _GENDER.search(words)
        or re.search("(?:孕|哺乳)期妇女", words)
        or (_FAMILY.search(words) and re.match("[男女][性生士]?.{0,3}[须需要]", words))
    ):
        return "family"
    return "lawful" if exempt else ""


def _joined(text: str, found: list[Restriction]) -> list[Restriction]:
    """Neighbouring clauses, as in 女，未婚, become one restriction, since their edits would claim the same comma."""
    joined: list[Restriction] = []
    for restriction in found:
        last = joined[-1] if joined else None
        if last and last.whole and restriction.whole and not text[last.end : restriction.start].strip("，,、；; "):
            joined[-1] = replace(
                last, end=restriction.end, force=min(last.force, restriction.force, key=lambda force: force.value)
            )
        else:
            joined.append(restriction)
    return joined


def _other_clauses(text: str, found: list[Restriction]) -> Iterator[tuple[int, int]]:
    """Clauses with a gendered or marital word that no pattern explained, other than benefits and duties."""
    for clause in _CLAUSE.finditer(text):
        words = (word.start() for word in _ANY.finditer(text, *clause.span()))
        unexplained = any(all(not restriction.start <= at < restriction.end for restriction in found) for at in words)
        if unexplained and not _NO_DEMAND.search(clause[0]):
            yield clause.span()


def _edits(sentence: Sentence, found: list[Restriction], others: list[tuple[int, int]]) -> list[tuple[Change, ...]]:
    """Each restriction's changes. There are none where they would leave half of a contrast behind."""
    text = sentence.text
    edits = [_removal(sentence, restriction) if restriction.whole else restriction.changes for restriction in found]
    changes = sorted(change for edit in edits for change in edit)
    stranded = any(not any(c.start <= start and end <= c.end for c in changes) for start, end in others)
    # 男，40岁以下；女，35岁以下 gives each gender its own terms, while 保安（男），文员（女） names two posts.
    heads = "".join(
        text[restriction.start : restriction.end]
        for restriction in found
        if (restriction.force is Force.BARE or not restriction.whole)
        and not restriction.role
        and text[restriction.start - 1 : restriction.start] not in ("（", "(")
    )
    nearby = sentence.before[-40:] + sentence.after[:40] + sentence.above[-40:]
    contrast = any(
        one in heads and (other in heads or re.search(rf"(?<!\w){other}[性生士]?[，,：:\d]", nearby))
        for one, other in ("男女", "女男")
    )
    roles = [restriction.role for restriction in found if restriction.role]
    if stranded or contrast or len(set(roles)) < len(roles) or any(a.end > b.start for a, b in pairwise(changes)):
        return [()] * len(found)
    return edits


def _rewrite(sentence: Sentence, restriction: Restriction, found: list[Restriction]) -> tuple[Change, ...]:
    """What is suggested where no edit is safe."""
    if restriction.whole and restriction.force is not Force.BARE:
        return with_dependents(sentence, restriction.start, restriction.end)
    # With two of them, taking the gender off each would leave two rules for the same people.
    return restriction.rewrite if sum(not other.whole for other in found) == 1 else ()


def _removal(sentence: Sentence, restriction: Restriction) -> tuple[Change, ...]:
    text = sentence.text
    verdict = _VERDICT.search(text, restriction.start, restriction.end)
    if verdict and text[restriction.start - 1 : restriction.start] == "、":
        # In 退伍军人、男性优先 the last word belongs to both.
        earlier = text[: restriction.start - 1]
        if _ENDS_AS_PEOPLE.search(earlier):
            return (Change(restriction.start - 1, verdict.start(), ""),)
        if not _ENDS_AS_DEMAND.search(earlier):
            return ()
    if not verdict and text[restriction.end : restriction.end + 1] == "、":
        # And in 不招女生、暑假工 the first one does.
        lead, word = text[restriction.start : restriction.end], _ANY.search(text, restriction.start, restriction.end)
        if (
            word
            and re.search("[不拒谢限只仅]|要求$|优先|适合", lead[: word.start() - restriction.start])
            and "性别" not in lead
        ):
            return (Change(word.start(), restriction.end + 1, ""),) if re.search("不|拒|谢绝|要求", lead) else ()
    return without_clause(sentence, restriction.start, restriction.end)

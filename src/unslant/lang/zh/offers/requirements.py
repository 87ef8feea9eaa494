"""A post or offer limited by gender, marriage or childbearing: 限男性, 文员（女）, 已婚已育优先."""

import re
from collections.abc import Iterator

from unslant.lang.match import Match
from unslant.results import Profile
from unslant.text.prose import Sentence

_PREFILTER = re.compile(
    "[男女婚孕妇妹姐汉嫂婶]|[已未生]育|育龄|单身|离异|哺乳|小伙(?!伴)|[小帅大]哥|小弟|哥们|爷们|大[叔爷妈]|姑娘|阿姨"
    "|[宝妈]妈|太太|靓仔|兄弟|弟兄|佳丽|老婆|[爸奶]爸|无配偶|孩子已|巾帼|后生"
    "|[生要有带没无][过完了]?(?:孩子|小孩|娃)|[二三]胎|二孩|生完|成了?家|有家有口|家庭[负牵]|产假|妊娠|六甲|夫妻"
    "|未出阁|未嫁|还没生|不生的"
)
_DEMANDS = re.compile("限|优先|须|要求|[只仅][招要]")


def without_limits(text: str) -> str:
    """The text, at the same length, without clauses such as 限男性, whose gender is no one's in particular."""
    if not (_DEMANDS.search(text) and _PREFILTER.search(text)):
        return text
    from unslant.lang.zh.offers.restrictions import Force, restrictions

    for limit in restrictions(text):
        if limit.force in (Force.UNMISTAKABLE, Force.CLEAR):
            text = text[: limit.start] + "_" * (limit.end - limit.start) + text[limit.end :]
    return text


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    if _PREFILTER.search(sentence.text):
        # Its patterns take longer to build than a page with nothing gendered takes to check.
        from unslant.lang.zh.offers.restriction_matches import matches

        yield from matches(sentence, profile)

"""The words by which a limit shows, whatever the wording around them."""

import re

from unslant.lang.zh.grammar import gender
from unslant.lang.zh.offers.offer_words import ANY, masked
from unslant.text.edits import apply_changes
from unslant.text.view import Change

# Too common in other senses to be reported, but beside a limit they are part of it.
FAMILY = (
    "[婚孕嫁娶]|[已未生]育|哺乳|单身|离异|丧偶|寡居|光棍|夫妻|老婆|成了?家|有家有口|拖家带口|谈对象|出阁|[二三]胎|六甲|没儿没女"
    "|[有没无带要生][过完了]?小?(?:孩子|小孩|娃|宝宝)|孩子(?=[大不已])|[没不会]生的|[宝妈]妈|[奶爸]爸|太太|媳妇"
)
FAMILIAR = "后生仔?|学[妹弟姐]|老大爷|老太太|大(?:哥哥|姐姐)|[男女](?:娃娃?|宝)|兄弟|姐妹|壮丁"
_ACCOMPANYING = f"{FAMILIAR}|须眉|叔叔|糙汉|和尚庙|[阳阴]气|娘子军"
_OPEN_TO_ALL = "不限性别(?:和婚育状况)?|性别不限|不限婚育状况|老板娘"
# 给女儿找家教 names whom the work serves.
_SERVED = (
    "(?:(?<![发留派租只仅])给|[帮替]|照顾|陪护?|接送|辅导)"
    "(?:我家?|家里的?)?(?:儿子|闺女|女儿|妈妈|爸爸|母亲|父亲|奶奶|爷爷|老太太)"
)


def only_limits(text: str) -> str:
    """The text, at the same length, without the gendered words that limit nothing."""
    return masked(re.sub(f"{_SERVED}|{_OPEN_TO_ALL}", lambda found: "_" * len(found[0]), text))


def shows_a_limit(text: str) -> bool:
    """For text from `only_limits`."""
    return bool(re.search(f"{ANY}|{FAMILY}|{_ACCOMPANYING}", text) or gender.WORDS.search(text))


def if_complete(text: str, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """None of the changes, where they would leave half a restriction behind."""
    return () if shows_a_limit(only_limits(apply_changes(text, changes))) else changes

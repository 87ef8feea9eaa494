"""他 and 她 in laws and manuals, where a role stands for whoever holds it."""

import re
from collections.abc import Sequence

from unslant.lang.match import Certainty
from unslant.lang.register import Register
from unslant.lang.zh.grammar.gender import WORDS
from unslant.lang.zh.grammar.names import names_in_either_script
from unslant.lang.zh.grammar.people import NARRATION
from unslant.lang.zh.grammar.words import Word
from unslant.lang.zh.offers.requirements import without_limits
from unslant.lang.zh.pronouns.referents import Referent

INDEFINITE = re.compile("某一?个?人|别人|其?他人|有人|任何人|一个人|的人(?![民口才工])|本人|[人者员]或者?[他她]")
"""Words for a person that make no referent, as they cannot be repeated."""
_POINTED_AT = re.compile("[这那][位名]|主人公|上帝|耶稣")
INTRODUCED = re.compile(
    "(?:^|[。，])[A-Z][a-z]+(?: [A-Z][a-z]+)* ?(?:[目当]前|现在)?是[^，。]{0,50}(?:[师员者人家]|经理|总监)[，。、]"
)
_MINE = re.compile("(?:我们?的?一?[个位名]?|[这那]个)$")
_EVENT = re.compile("表示|宣布|坦言|强调|指出|[，”]称|[他她](?:说|认为|写道)|曾经?|毕业于|目前|现任")


def surely_mentions_someone(text: str, words: Sequence[Word], found: Sequence[Referent]) -> bool:
    """A manual is full of words that only look like a gender or one person: 父进程, 该用户."""
    if (
        WORDS.search(without_limits(text))
        or _POINTED_AT.search(text)
        or INTRODUCED.search(text)
        or any(names_in_either_script(text, words))
    ):
        return True
    return any(_MINE.search(text, max(one.start - 6, 0), one.start) for one in found)


def certainty_in(
    register: Register, whole: str, lead: Sequence[Word], position: int, earlier: Sequence[Referent]
) -> Certainty | None:
    """For the pronoun at `position` in `whole`. `lead` holds the words before it, and `earlier` the people."""
    before = whole[:position]
    if surely_mentions_someone(before, lead, earlier):
        return None
    has_antecedent = bool(earlier or INDEFINITE.search(whole, 0, position + 1))
    if register is Register.RULES:
        return Certainty.SURE if has_antecedent else Certainty.LIKELY
    sentence = whole[max(before.rfind(mark) for mark in "。！？") + 1 :]
    if not has_antecedent or NARRATION.search(sentence.replace("正在", "")) or _EVENT.search(sentence):
        return None
    return Certainty.SURE if register is Register.HANDBOOK else Certainty.LIKELY

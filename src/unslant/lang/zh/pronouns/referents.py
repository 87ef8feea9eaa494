"""Whom a 他 or 她 stands for."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from unslant.lang.lists import any_of
from unslant.lang.zh.grammar import people
from unslant.lang.zh.grammar.names import names
from unslant.lang.zh.grammar.words import Word
from unslant.lang.zh.offers.requirements import without_limits

_GENDERED = re.compile(
    "(?<!子)[男女]|[父母](?<!父母)(?!母)亲?(?<![字酵航]母)|爸|妈|爹|娘|爷|奶奶|姥|婆|哥|姐|弟|妹|兄|叔|伯|姨|舅|婶|嫂|姑|丈夫|妻|老公|儿子|先生|夫人|太太|小伙|新郎|妇|孕|皇|王子|公主|汉子|老头|前列腺|子宫"
)
_ONE_PERSON = re.compile(
    rf"[这那该][{people.NUMERAL}]?[位名]|[这那](?:个|一个)?(?:人|孩子|家伙)|主人公|叙述者|作者在|上帝|耶稣|佛"
)
_ANYONE = re.compile(
    "(?:每一?个|任何一?个?|一个[^，。]{0,8}的|一个|没有|有|某个?|凡[^，。]{0,10}的|的)人(?![们类民口生才工数员家物格])|(?<![没有道])谁(?![知也料想都])"
)
_BY_SUFFIX = re.compile("..+[者员师人官手]|.+[学术作画]家|[甲乙丙]方")
_PARTY = re.compile(any_of(party for party in people.PARTIES if len(party) > 2) + "(?=[须应如若用在对将可不有无需按])")
_NO_PERSON = frozenset({"机器人", "一个人", "任何人", "所有人", "其他人", "每个人", "把手", "总动员"})
# In 作为经理，她……, the role describes someone who is known already. 几位客户 are no 他.
_NOT_ANYONE = re.compile("(?:作为|身为|担任|任命|当上|成为)[^，,。]*$|(?:[多数几两些][个位名]?|有的|不少|全体|各位)$")
# A group, or a role that only modifies the next noun.
_NOT_ONE = re.compile(
    "们|群|[数量]|纷纷|之间|体验|界面|手册|名单|时代|协议|系统|中心|岗位|职位|行业|专业|资格|部门|制度|关系|团队|公司|大会|办公室|事务所|眼[中里]|一下"
)
_DEFINITE = re.compile(
    r"(?:[这那该]个?|[这那][家所个][^，。]{1,4}的|第.[位名个]|[我咱]们?(?:[的家班]|公司的?|部门的?|单位的?|[^，。]{1,4}的)?|隔壁的?|楼[上下]的?|新来的|姓.的|[0-9一二三四五六七八九十][床号楼]的?|[0-9]岁的)$(?<!应该)"
)


class Referent(NamedTuple):
    """A word for a person. `noun` is empty for 人 and 谁, which cannot be repeated in a pronoun's place."""

    start: int
    end: int
    noun: str


@cache
def any_referent() -> re.Pattern[str]:
    """A cheap test that spares most sentences the segmenter."""
    return re.compile(f"{any_of(people.ROLES)}|[者员师人官手谁]|[学术作画]家|应当")


def referents(text: str, words: Sequence[Word]) -> list[Referent]:
    """The words that a singular pronoun could point back to."""
    found = [Referent(hit.start(), hit.end(), "") for hit in _ANYONE.finditer(text)]
    for index, word in enumerate(words):
        noun = _role_in(word, words[index - 1] if index else None, text)
        start = word.end - len(noun)
        if noun and not _NOT_ONE.match(text, word.end) and not _NOT_ANYONE.search(text, max(start - 14, 0), start):
            found.append(Referent(start, word.end, noun))
    found += _glued_parties(text, words, found)
    found.sort()
    # In 项目经理助理, only the last role is a person.
    return [one for one, after in zip(found, [*found[1:], None], strict=False) if not after or after.start > one.end]


def _glued_parties(text: str, words: Sequence[Word], found: Sequence[Referent]) -> list[Referent]:
    """jieba gives the last character of a rare party to the next word: 投诉/人如, 发送/方用."""
    starts, known = {word.start for word in words}, {one.end for one in found}
    return [
        Referent(*hit.span(), hit[0])
        for hit in _PARTY.finditer(text)
        if hit.start() in starts and hit.end() not in starts and hit.end() not in known
    ]


def _role_in(word: Word, previous: Word | None, text: str) -> str:
    """The longest role that ends where the word ends."""
    for start in range(max(word.end - 5, 0), word.end - 1):
        if text[start : word.end] in people.ROLES:
            return text[min(start, word.start) : word.end] if word.start < start - 1 else text[start : word.end]
    # jieba splits rare roles from their suffix.
    if word.text in ("者", "员") and previous and len(previous.text) == 2 and previous.tag[0] in "nv":
        return previous.text + word.text
    return word.text if word.tag[0] == "n" and _BY_SUFFIX.fullmatch(word.text) and word.text not in _NO_PERSON else ""


def mentions_someone(text: str, words: Sequence[Word], found: Sequence[Referent]) -> bool:
    """Whether the text holds a particular person, or one whose gender is given."""
    if _GENDERED.search(without_limits(text)) or _ONE_PERSON.search(text) or any(names(text, words)):
        return True
    return any(_DEFINITE.search(text, max(one.start - 12, 0), one.start) for one in found)

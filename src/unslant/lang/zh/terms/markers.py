"""A gender before a role where it has no bearing: 女司机, 男护士, 美女作家."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from unslant.lang.lists import any_of, read_words
from unslant.lang.match import Match
from unslant.lang.zh.grammar import people
from unslant.lang.zh.grammar.names import is_named, names
from unslant.lang.zh.grammar.people import NUMERAL
from unslant.lang.zh.grammar.words import Word, in_context
from unslant.lang.zh.terms.relevance import is_on_topic
from unslant.results import Profile
from unslant.text.prose import Sentence
from unslant.text.view import Change

# Roles that are no word without their marker.
_IN_FULL = {"工": "工人", "警": "警察", "兵": "士兵"}
_LOOKS = "(?<![最完优欧拉中选健甜绝赴旅留北南富])美女(?!朋友)|美男|帅哥|美魔女"
_FIELD = (
    "出租车|网约车|公交车?|货车|卡车|大巴|软件|硬件|算法|外科|儿科|骨科|主治|数学|物理|体育|语文|英语|幼儿园|小学|大学"
)
BEFORE_NO_MARKER = (*"子儿妇男女孙侄少美长次养独修宫侍婢仙剩胜亚若招宅渣直暖",)
"""子女, 妇女 and 胜男 end in the marker, and jieba does not always see it."""
_GATE = re.compile("[男女]|帅哥")

_COUNT = re.compile(
    rf"(?:[{NUMERAL}](?<![^{NUMERAL}]一)(?<!^一)[多余]?[名位个成]|不少|许多|很多|多数|部分|所有|全体|广大|[多数][名位])[^，。]{{0,4}}$"
)
_COUNT_AFTER = re.compile(
    rf"[共有约仅达占各为]{{0,2}} ?[{NUMERAL}]+ ?[多余]?[名位人%]|占|[很太较偏极不][少多]|[少多][，。]"
)
_HIRING = re.compile("(?:招|聘|需|需要|限|要求|征|欢迎)[^，。]{0,6}$")
_DISMISSIVE = re.compile(
    "(?:肯定|准|一定|八成|多半|果然|又|原来|怎么|居然|竟然|毕竟|到底|不过|只|一看就|难怪|怪不得|虽然?)又?是一?[个位名]?$"
    "|(?:难怪|怪不得|果然|小心|当心|远离|躲着|别[找坐信娶惹]|不要[找坐信娶]|千万别.|最怕|不愧是|区区|别看|没想到)一?[个位名]?$"
)
_SNEER = re.compile(
    "嘛|而已|罢了|就是|果然|真是|能[懂有行干]|懂什么|靠不住|不靠谱|惹不起|嫁不出|没人[敢要]|天生|难免|(?:居然|竟然)?也[能会敢配]|能行|行吗"
)
_GENERALISING = re.compile(
    "们?(?:都(?![来去到已])|比较|[太最更])|[^，。；]{0,6}?(?:总是|总爱|往往|一般(?![。，！]|$)|通常|天生|大多(?!来自)|多半|普遍|就是|容易|难免|适合|应该|就该|不如|不行|没人|很难|不好找|不懂|要小心|请(?![长了假病]))"
)
# Pairs whose marker is the stock way to single out an exception.
_STOCK = re.compile(
    "女性?(?:司机|博士|程序员|码农|工程师|老板|上司|领导|总裁|秘书|学霸)|男性?(?:护士|保姆|秘书|幼师|前台)"
)
_AN_EVENT = re.compile(
    "(?<![为除不罢得])了(?![解不])|(?<![意味接随])着|被|正|已|却|便|说|称|表示|来自|名叫|岁|[他她]|地[^方区点位]|这时|突然|立即|发现|赶到|导致|受伤|伤势|死亡|身亡|醉驾|酒驾|撞|坐在|站在|走[进来到向]|确实|[”」]"
)
# The role is someone to turn to or deal with, so the sentence holds just as well for anyone in it.
_TURNED_TO = re.compile("(?:问|问问|咨询|联系|请教|交给|通知|感谢|邀请|请来|采访|有请|介绍|找|请|叫)了?一?[下个位名]?$")
_PREFERENCE = re.compile("找|请(?!教)|叫|想|要|只|最好")
# In 女老师和体育老师, the marker may be all that tells two people apart, and 他家女工 is a maid, not a 工人.
_BESIDE_ANOTHER = re.compile("[和与跟及、家]")
_ONE_OCCASION = re.compile("[0-9]日|[昨近当]日|昨天|当[天晚]|日前|随后|随即|事发|涉事|肇事|告诉记者")
_ANY_GENDER = re.compile("[男女]|丈夫|妻子|小伙|姑娘")
_CALLED = re.compile("[称封誉叫][为作之]|[冠号人戏]称|所谓")
_COMPOUND = re.compile("[装服鞋帽裤裙款节队班连团组]|制服|形象|题材|文学")


@cache
def _marked_role() -> re.Pattern[str]:
    job, anyone = any_of(people.OCCUPATIONS | _IN_FULL.keys()), any_of(people.ROLES)
    return re.compile(rf"(?P<looks>{_LOOKS})(?:{_FIELD})?{anyone}|(?P<gender>[男女]性?)(?:{_FIELD})?{job}")


@cache
def _topics_where_gender_matters() -> re.Pattern[str]:
    return re.compile(any_of(read_words("zh", "gender_matters.txt")))


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    if not _GATE.search(sentence.text):
        return
    for offset, group, words in in_context(_marked_role(), sentence.text):
        for found in group:
            if not _is_marker(found, words) or (found["gender"] and _gender_matters(found, sentence, profile)):
                continue
            start, end = offset + found.start(), offset + found.end()
            role = found[0].removeprefix(found["gender"] or found["looks"])
            role = _IN_FULL.get(role, role)
            dismissive = _is_dismissive(found)
            particular = not dismissive and _is_particular(found, sentence, words)
            if found["gender"] and not (dismissive or particular or _is_generic(found)):
                continue
            is_the_point = dismissive or (profile != "job-ad" and is_on_topic(sentence, start, end))
            changes = (Change(start, end, role),) if not is_the_point and _can_drop(found, words, particular) else ()
            yield Match(start, end, (role,), changes, "particular" if particular and found["gender"] else "")


def _is_marker(found: re.Match[str], words: Sequence[Word]) -> bool:
    text, (start, end) = found.string, found.span()
    if text.endswith(BEFORE_NO_MARKER, 0, start) and found["gender"]:
        return False
    if any(name.start < start < name.end for name in names(text, words)):
        return False
    return people.is_whole(words, start, end) and not _COMPOUND.match(text, end)


def _gender_matters(found: re.Match[str], sentence: Sentence, profile: Profile) -> bool:
    text, (start, end) = found.string, found.span()
    lead = text[max(start - 12, 0) : start]
    other = "女" if found[0][0] == "男" else "男"
    if profile == "job-ad" or other in text or _HIRING.search(lead) or _topics_where_gender_matters().search(text):
        return True
    if _COUNT.search(lead) or _COUNT_AFTER.match(text, end):
        return True
    return other + found[0][1:] in sentence.before + sentence.after


def _is_dismissive(found: re.Match[str]) -> bool:
    text, (start, end) = found.string, found.span()
    sneer = _SNEER.match(text, end) and not people.is_pointed_at(text, start)
    return bool(sneer or _DISMISSIVE.search(text, max(start - 10, 0), start))


def _is_particular(found: re.Match[str], sentence: Sentence, words: Sequence[Word]) -> bool:
    text, (start, end) = found.string, found.span()
    if people.is_pointed_at(text, start) or is_named(text, words, start, end) or people.NARRATION.search(text):
        return True
    if _is_claim(found) or text.startswith("们", end):
        return False
    if found[0] in sentence.before and people.is_pointed_at(sentence.before, sentence.before.index(found[0])):
        return True
    described = text.endswith("的", 0, start) or any(names(text, words))
    return described or bool(_AN_EVENT.search(text) or people.NARRATION.search(sentence.before))


def _is_claim(found: re.Match[str]) -> bool:
    return bool(_GENERALISING.match(found.string, found.end()))


def _is_generic(found: re.Match[str]) -> bool:
    """Any other sentence about 女律师 or 男教师 is most likely a report on that group, which needs its marker."""
    text, start = found.string, found.start()
    stock = _STOCK.fullmatch(found[0]) and not text.startswith("们", found.end())
    return bool(stock or _is_claim(found) or _TURNED_TO.search(text, max(start - 8, 0), start))


def _can_drop(found: re.Match[str], words: Sequence[Word], particular: bool) -> bool:
    """Without its marker, a claim about 女司机 would become a claim about every driver."""
    text, (start, end) = found.string, found.span()
    if _ANY_GENDER.search(text[:start] + text[end:]) or text.endswith(
        ("是", "是个", "是位", "是一位", "是一名", "是一个", "为", "为一名"), 0, start
    ):
        return False
    if _TURNED_TO.search(text, max(start - 8, 0), start):
        # 找女医生 may be a preference, and is then the point of the sentence.
        return not _PREFERENCE.search(text, max(start - 8, 0), start)
    if found["looks"]:
        # Said of no one in particular, 美女主播 picks out some of the hosts.
        is_one_person = people.is_pointed_at(text, start) or any(name.start == end for name in names(text, words))
        if not is_one_person or _CALLED.search(text, 0, start):
            return False
        return not _is_claim(found) and not text.startswith("们", end) and not text.endswith("的", 0, start)
    named = any(name.start == end for name in names(text, words))
    if _BESIDE_ANOTHER.search(text[max(start - 1, 0) : start] + text[end : end + 1]):
        return False
    pointed = people.is_pointed_at(text, start) and "“" not in text[max(start - 12, 0) : start]
    definite = named or pointed or _ONE_OCCASION.search(text)
    return bool(particular and definite and not text.startswith("们", end))

"""Masculine- and feminine-coded wording, and demands on looks or voice that stand in for a gender."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from unslant.lang.lists import any_of, read_table
from unslant.lang.match import Match
from unslant.lang.zh.grammar.words import segment
from unslant.results import Profile
from unslant.text.prose import Sentence
from unslant.text.view import Change


class Sense(NamedTuple):
    """One sense of a word. The columns are explained in `coded_words.tsv`."""

    variant: str
    better: tuple[str, ...] = ()
    swap: str = ""
    only: str = ""
    unless: str = ""


_DEGREE = "(?:要|需|须|较为?|比较|俱|均|都|很|极|上|非常)?"
_FEATURE = "(?:形象|气质|[相外容样品]貌|外[形型表]|长相|五官|面容)"
_PRAISE = (
    "(?:良好|端正|端庄|姣好|出众|优雅|甜美|清秀|秀丽|靓丽|俊朗|漂亮|精致|优秀|[佳好](?![的者]?[感奇评学处转])"
    "|优(?![先化势]))"
)
_LOOK = f"{_FEATURE}(?:[、及和与/]?{_FEATURE})?{_DEGREE}{_PRAISE}(?:大方)?"
_PATTERNS = {
    "character_and_looks": f"品貌{_DEGREE}(?:端正|端庄|良好|佳|兼优)",
    "looks": f"{_LOOK}(?:[，,、 且]?{_LOOK}){{0,3}}",
    "looks_noun": "(?:良好|较好|优秀|出众|姣好|较佳)的?(?:个人|外在)?"
    "(?:形象[、及和与]?气质|气质形象|[相外容]貌|外[形型])",
    "voice": f"(?:声音|嗓音|音色|音质|声线|语音|语言|说话){_DEGREE}(?:甜美|温柔|柔美|娇美|甜)(?:动听|悦耳)?",
    "voice_noun": "(?:甜美|柔美|温柔)的?(?:声音|嗓音|音色|声线)",
    "figure": f"(?:身材|体[型形态]|身形){_DEGREE}"
    "(?:匀称|苗条|高挑|姣好|火辣|丰满|纤细|修长|高大|魁梧|标准|良好|出众|[好佳])",
    "perk": "(?:[萌软]妹子?|妹[子纸]|美女|小姐姐)们?(?:[^，。；]{0,4}?(?:成群|如云|环绕|扎堆|[超很巨]多|管够|养眼|任你)"
    "|[^，。；]{0,5}?(?:[陪等]你|[给为帮]你(?:端茶|倒水|按摩|捶|揉|加油|打气)|端茶|捶[背腿]|作陪|陪[聊玩伴]))",
    "height": r"净?身高(?:要求|在|需|须|不低于|[:：≥\s]){0,3}(?:1[5-8]\d|1[.米][5-8]\d?|一米[五六七八]\w?)\s?"
    r"(?:(?i:cm|m)|厘米|公分|米)?(?:及?以上)?",
}
_NOT_A_PERSON = (
    "(?:公司|企业|品牌|产品|商品|店[铺面]|门店|市场|社会|对外|部门|包装|货品|陈列|角色|顾客|客户|会员)的?"
    "(?:整体)?(?:良好的?)?(?:形象|外[形型表]|身材)"
)
_BUILT = {
    # 品 is character, which the ad still asks for.
    "character_and_looks": Sense("proxy", ("品行端正、仪表得体",), "clause"),
    "looks": Sense("proxy", ("仪表得体", "仪容整洁"), "clause", unless=_NOT_A_PERSON),
    "looks_noun": Sense("proxy", ("得体的仪表", "整洁的仪容"), "clause", unless=f"{_NOT_A_PERSON}|树立|塑造|维护|打造"),
    "voice": Sense("proxy", ("语气亲切", "语音清晰"), "clause", unless="音箱|耳机|产品|合成"),
    "voice_noun": Sense("proxy", ("亲切的语气", "清晰的语音"), "clause", unless="音箱|耳机|产品|合成"),
    "figure": Sense("proxy", unless=f"{_NOT_A_PERSON}|帮助|让|使"),
    "perk": Sense("perk", unless="帅哥|小哥哥|客户|顾客|用户|粉丝"),
    "height": Sense("proxy", unless="[男女]"),
}

_CLAUSE_BREAK = re.compile(r"[，,；;、。！!？?：:（）()【】+/\s]")
_ASKS = re.compile(
    r"[◆◇★●•·]?(?:\d?[.．]|要求|需要?|须|\w*[及且]|并|希望你|你)?(?:性[格情]|为人|个性|作风|做事|个人|本人)?"
    r"(?:(?:欢迎|寻找|招募|我们[需想]要)?(?:具有|具备|富有|拥有|充满|有)(?:[较很极超]强的?|强烈的?|一定的?|足够的)?)?"
)
_CLOSES = re.compile(r"(?:者?(?:优先(?:考虑|录用)?|更佳)|者)?\.?|[和与及且并]\w+|的(?:你|人|伙伴|同学|候选人)\w*")
_DENIED = re.compile(
    '(?:不|没有|无需|无须|拒绝|反对|别)(?:要求|需要|提倡|鼓吹|崇尚|推崇|喜欢|搞|讲|谈|必|用|看|是|要|限)?[“"]?$'
)
_NAMED = re.compile("(?:有限)?公司|集团|科技|品牌|牌|系列|[路街镇村区]")
# Where looks or gentleness are the work itself, asking for them states a qualification.
_IS_THE_WORK = {
    "proxy": re.compile("模特|演员|配音|声优|歌手|试衣"),
    "feminine": re.compile("护士|护理|护工|幼师|幼儿|幼教|早教|保育|育婴|育儿|月嫂|保姆|养老院|陪护|心理咨询"),
}
_EQUAL_OPPORTUNITY = re.compile(
    "平等(?:的)?(?:就业|雇佣|机会)|机会[均平]等|歧视|一视同仁|不[因分论][^，。；]{0,12}性别"
)


@cache
def _senses() -> dict[str, list[Sense]]:
    entries: dict[str, list[Sense]] = {}
    for row in read_table("zh", "coded_words.tsv"):
        better = tuple(filter(None, row["better"].split(", ")))
        for word in row["words"].split(", "):
            entries.setdefault(word, []).append(Sense(row["variant"], better, row["swap"], row["only"], row["unless"]))
    return entries


@cache
def _candidates() -> re.Pattern[str]:
    return re.compile("|".join([*(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()), any_of(_senses())]))


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    text = sentence.text
    said = text
    for found in _candidates().finditer(text):
        start, end = found.span()
        left, right = _CLAUSE_BREAK.split(text[:start])[-1], _CLAUSE_BREAK.split(text[end:])[0]
        if found.lastgroup == "height" and profile == "bio":
            continue
        senses = [_BUILT[found.lastgroup]] if found.lastgroup else _senses()[found[0]]
        entry = next((sense for sense in senses if _fits(sense, left + found[0] + right)), None)
        if entry is None or _DENIED.search(left) or _NAMED.match(right) or not _is_whole(left, found[0], right):
            continue
        better = tuple(words for words in entry.better if not _repeats(words, found[0], left, said))
        changes: tuple[Change, ...] = ()
        if profile == "job-ad" and better and _may_swap(sentence, entry, left, found[0], right):
            changes = (Change(start, end, better[0]),)
            said += better[0]
        yield Match(start, end, better, changes, entry.variant, communal=entry.swap == "count")


def is_equal_opportunity(text: str) -> bool:
    """A statement whose words are often set by law or counsel. A bare 男女不限 is one item in a list of demands."""
    return _EQUAL_OPPORTUNITY.search(text) is not None


def _fits(entry: Sense, clause: str) -> bool:
    return bool(re.search(entry.only, clause)) and not (entry.unless and re.search(entry.unless, clause))


def _repeats(words: str, old: str, left: str, said: str) -> bool:
    """Asking twice for the same thing reads as a slip."""
    return (
        words in said or words[:2] in left or any(half in said and half not in old for half in (words[:2], words[-2:]))
    )


def _is_whole(left: str, word: str, right: str) -> bool:
    """A long phrase cannot arise by chance from its neighbours, and the segmenter often cuts one oddly."""
    if len(word) > 3:
        return True
    # It also glues a rare word to a particle: 有狼性.
    left, right = re.sub(".*[有的和与及很够]$", "", left), re.sub("^[的和与及者].*", "", right)
    words = segment(left + word + right)
    start, end = len(left), len(left) + len(word)
    return any(w.start == start for w in words) and any(w.end == end for w in words)


def _may_swap(sentence: Sentence, entry: Sense, left: str, old: str, right: str) -> bool:
    work = _IS_THE_WORK.get(entry.variant)
    if work and work.search(sentence.above + sentence.before + sentence.text + sentence.after):
        return False
    if entry.variant == "proxy" and "品貌" in old and "品行" not in entry.better[0]:
        return False
    if entry.swap != "clause":
        return entry.swap == "any"
    if not (_ASKS.fullmatch(left) and _CLOSES.fullmatch(right)):
        return False
    # 性格 can lead into one word, as in 性格友善, but not into a phrase with a subject or verb of its own.
    return not re.search("性[格情]|为人|个性|作风|做事", left) or len(entry.better[0]) == 2

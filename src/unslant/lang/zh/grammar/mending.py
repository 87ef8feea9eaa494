"""Putting Chinese right after the learnt editor has changed some of its words."""

import re
from collections.abc import Sequence

from unslant.lang.zh.grammar.gender import WORDS
from unslant.lang.zh.grammar.words import segment
from unslant.text.diff import joined
from unslant.text.edits import apply_changes
from unslant.text.view import Change

LEAST_CHANCE = 0.44
_AUDIENCE = "(?:我们|我們)?小?(?:[男女](?:人|生|士|性|孩子?)|爷们|妹子)(?:同胞|朋友)?[们們]?"
_SUITS = "(?:[不很也挺蛮还更太大]|比较|非常|特别|应该)*(?:[适適]合|合[适適])"
_USE = "(?:使?用|看|读|携带|住|玩|开)?"
ASIDE = re.compile(f"[，,] ?(?:{_SUITS}{_AUDIENCE}{_USE}|{_AUDIENCE}{_USE}{_SUITS})的?[吧哦啊呢]?(?=[，。！；,.!;~]|$)")
SOME = re.compile("有些|有的|一些|有人|别人|別人")
ANOTHER_GROUP = re.compile(
    "(?:[国國族洲省]|日本|[台臺][湾灣]|香港|大[陆陸]|[东東]北|[南北西]方|上海|北京|[河湖][南北]|[广廣山][东東西]|四川|[欧歐]美|印度|越南"
    "|[农農]村|[乡鄉]下|城[里裡]|外地|本地|[白黑老穷窮])的?(?:人|孩子|家[长長])"
)

_HERE = "\0"
"""Marks each place that changed, so that the writer's own slips stay as they are."""
_NOUNS = ("n", "nr", "ns", "nz", "b")
_QUALIFIERS = ("男", "女", "男性", "女性")
_GROUP = re.compile("[台臺][男女]|正妹|[男女](?:[人生孩的]|孩子)[们們]?都?")
_OPENS_A_CLAUSE = re.compile(r"(?<!\w)")
_PARTNER = re.compile("老[公婆]|[男女]朋?友|妻|丈夫|媳妇|太太")
_BEFORE_A_PARTNER = re.compile("[的个個好找嫁娶对對给給和跟与陪爱愛]$")
_NEEDS_ITS_COPULA = re.compile(r"\w*的(?!\w)")
_HERSELF = re.compile("她(?![们們])")
_BROKEN = re.compile(
    r"(?:有些|有的|一些|很多|许多|多数|部分|所有|每个|一个|这些|那些|这个|那个|我们|你们|咱们?|[的个位])(?:有些|有的|大家)"
    r"|有些.{0,2}们|有些(?:人|孩子|家长|学生)(?:都|普遍|大多|大都|一般)|(有些人|家长|伴侣|孩子|大家|别人)[和比跟与]?\1|人人(?![都有])|的的"
    r"|[适適]合(?:使?用|看|的?人)?(?:[，。！？；,]|$)|人的(?=[越都很就也还总])|宝家长|[小大真好]人|[却太很][，。]"
    r"|我我|你你|[位众名们]人(?![们民员士])|一个来说|比更|有些人是都|要就要"
    r"|有些人\w{0,8}(?:一定要|必[须須定])|做人\w{0,3}被"
    r"|(?:^|[，。])[的们地得]|(?:作为|身为|像个?|[比连跟和对把])(?:[，。！？]|$)"
)


def edited(text: str, changes: Sequence[Change]) -> str:
    """The text with these changes, and without the commas that they strand."""
    runs = (_keeping_punctuation(text, change) for change in joined(text, changes))
    marked = apply_changes(text, (Change(start, end, _HERE + _full_width(new)) for start, end, new in runs))
    marked = re.sub(rf"^{_HERE}+[，、：, ]+{_HERE}*", "", marked)
    marked = re.sub(rf"[，、,]{_HERE}+(?=[，。！？；,]|$)", "", marked)
    return marked.replace(_HERE, "")


def fits(text: str, change: Change) -> bool:
    """Whether one run of changes suits the words on each side of it."""
    start, end, new = change
    old, words = text[start:end], segment(text)
    before = next((word for word in words if word.start < start <= word.end), None)
    after = next((word for word in words if word.start <= end < word.end), None)
    is_before_a_noun = after is not None and after.tag in _NOUNS
    if not new:
        if old in _QUALIFIERS:
            return is_before_a_noun
        splits_a_word = (before and before.end > start) or (after and after.start < end)
        # 女生不能熬夜 without its subject is the same order, given to everyone.
        is_a_subject = _OPENS_A_CLAUSE.match(text, start) and _GROUP.fullmatch(old) and text[end : end + 1].isalpha()
        return not splits_a_word and not is_a_subject
    if new.endswith("人") and WORDS.search(old) and _HERSELF.search(text, end):
        return False
    # A bare 人 as the subject is stilted, and lays the same duty on everyone.
    if new == "人" and _OPENS_A_CLAUSE.match(text, start):
        return False
    # As a subject, 女人 is any woman, and no one's partner.
    if new.startswith("伴侣") and not _PARTNER.search(old) and not _BEFORE_A_PARTNER.search(text, 0, start):
        return False
    if "是" in old and "是" not in new and (is_before_a_noun or _NEEDS_ITS_COPULA.match(text, end)):
        return False
    if new.startswith("有些") and before and before.tag in _NOUNS:
        return False
    if new.endswith("人") and old in _QUALIFIERS:
        return not is_before_a_noun
    return new != "有些" or is_before_a_noun


def plural(verb: str) -> str:
    return verb


def slips(text: str) -> int:
    """How many of the faults that a half-made edit leaves."""
    return len(_BROKEN.findall(text))


def _keeping_punctuation(text: str, change: Change) -> Change:
    """A cut clause takes one of its two commas with it, and never the end of its sentence."""
    start, end, new = change
    old = text[start:end]
    if new or not start or len(old) < 2:
        return change
    if old[-1] in "。！？!?":
        return Change(start, end, "。")
    is_between_clauses = old[0] in "，," and text[end : end + 1].isalpha()
    return Change(start, end, old[0]) if is_between_clauses else change


def _full_width(words: str) -> str:
    return "。" if words == "." else words

"""Putting Chinese right after the learnt editor has changed some of its words."""

import re
from collections.abc import Sequence

from unslant.text.edits import apply_changes
from unslant.text.view import Change

SOME = re.compile("有些|有的|一些|有人|别人|別人")
ANOTHER_GROUP = re.compile(
    "(?:[国國族洲省]|日本|[台臺][湾灣]|香港|大[陆陸]|[东東]北|[南北西]方|上海|北京|[河湖][南北]|[广廣山][东東西]|四川|[欧歐]美|印度|越南"
    "|[农農]村|[乡鄉]下|城[里裡]|外地|本地|[白黑老穷窮])的?(?:人|孩子|家[长長])"
)

_HERE = "\0"
"""Marks each place that changed, so that the writer's own slips stay as they are."""
_NO_AUDIENCE_LEFT = re.compile(
    rf"[，,](?:[不很也挺蛮还更太大]|比较|非常|特别|应该)*[适適]合{_HERE}+(?:使?用|看)?的?[吧哦啊]?(?=[，。！；,!]|$)"
)
_BROKEN = re.compile(
    r"(?:有些|有的|一些|很多|许多|多数|部分|所有|每个|一个|这些|那些|这个|那个|我们|你们|咱们?|[的个位])(?:有些|有的|大家)"
    r"|有些.{0,2}们|有些(?:人|孩子|家长|学生)(?:都|普遍|大多|大都|一般)|(有些人|家长|伴侣|孩子|大家|别人)[和比跟与]?\1|人人(?![都有])|的的"
    r"|[适適]合(?:使?用|看|的?人)?(?:[，。！？；,]|$)|人的(?=[越都很就也还总])|宝家长|[小大真好]人|[却太很][，。]"
    r"|(?:^|[，。])[的们地得]|(?:作为|身为|像个?|[比连跟和对把])(?:[，。！？]|$)"
)


def edited(text: str, changes: Sequence[Change]) -> str:
    """The text with these changes, and without the commas that they strand."""
    marked = apply_changes(text, (Change(start, end, _HERE + _full_width(new)) for start, end, new in changes))
    marked = _NO_AUDIENCE_LEFT.sub("", marked)
    marked = re.sub(rf"^{_HERE}+[，、：, ]+{_HERE}*", "", marked)
    marked = re.sub(rf"[，、,]{_HERE}+(?=[，。！？；,]|$)", "", marked)
    return marked.replace(_HERE, "")


def plural(verb: str) -> str:
    return verb


def slips(text: str) -> int:
    """How many of the faults that a half-made edit leaves."""
    return len(_BROKEN.findall(text))


def _full_width(words: str) -> str:
    return "。" if words == "." else words

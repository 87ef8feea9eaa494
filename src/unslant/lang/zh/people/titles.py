"""A pet name or a social title, paired with a peer's professional title."""

import re
from collections.abc import Iterator

from unslant.lang.match import Match
from unslant.lang.zh.grammar.names import SURNAME
from unslant.results import Profile
from unslant.text.prose import Sentence

_TITLE = "(?:教授|博士|院士|主任|医生|医师|律师|研究员|工程师|总监|院长)"
_TITLED = rf"{SURNAME}\w{{0,2}}?{_TITLE}"
_FAMILIAR = rf"小{SURNAME}(?!\w?{_TITLE})|{SURNAME}\w{{0,2}}?(?:小姐|女士|太太|姑娘|阿姨)|{SURNAME}[姐妹哥]"
_PAIR = re.compile(rf"{_TITLED}[和与、及同]({_FAMILIAR})|({_FAMILIAR})[和与、及同]{_TITLED}")
# 小李 is how any junior is named, so the pairing alone says nothing.
_PEERS = re.compile(rf"(?:都是|同为|均为|也是|同样是|也有|两位)\w{{0,8}}?{_TITLE}|共同(?:主持|负责|领导|创办)")


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    for pair in _PAIR.finditer(sentence.text):
        if _PEERS.search(sentence.before + sentence.text + sentence.after):
            yield Match(*pair.span(pair.lastindex or 0))

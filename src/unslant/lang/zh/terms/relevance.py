"""Whether gender is part of what a passage says, so that dropping it from a word would change a fact."""

import re
from functools import cache

from unslant.lang.lists import any_of, read_words
from unslant.text.prose import Sentence

_NEAR = 60
_AT_WORK = re.compile(
    "服务|送餐|[乘旅]客|客舱|机舱|航班|广播|培训|招[聘收]|应聘|工资|薪|职责|执勤|协助|联系|询问|告知|呼叫|[请您]"
)
_CHAT = re.compile("我(?!们)|[！!？?吧啊呀嘛哦]")


@cache
def _topics() -> re.Pattern[str]:
    return re.compile(any_of(read_words("zh", "gender_topics.txt")))


def is_about_the_work(text: str) -> bool:
    """Whether a sentence speaks plainly of a job. Elsewhere, 空姐 mostly stands for a young woman."""
    return bool(_AT_WORK.search(text)) and not _CHAT.search(text)


def is_on_topic(sentence: Sentence, start: int, end: int) -> bool:
    """Whether the words around a span, in its paragraph, are about courtship, looks or violence."""
    before = (sentence.before[-_NEAR:] + sentence.text[:start])[-_NEAR:]
    after = (sentence.text[end : end + _NEAR] + sentence.after[:_NEAR])[:_NEAR]
    return _topics().search(f"{before} {after}") is not None

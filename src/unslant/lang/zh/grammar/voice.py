"""Signs that words are mentioned, are a title, are classical, or are disowned by the next sentence."""

import re
from functools import lru_cache

from unslant.lang.language import Aside
from unslant.text.prose import Sentence

REBUTTAL = re.compile(
    r"\s*(?:[（(][注评]：|但是?|可是?|然而|其实)?，?(?:(?:这|此|那|上述)[^。！？，]{0,10}?(?<![不没非有])"
    r"(?:偏见|刻板印象|歧视|谬论|错误|错的|过时|荒谬|荒唐|站不住脚|不对|不成立|[没毫][有无]\w{0,2}[根依]据|无稽|被\w{0,4}推翻)"
    r"|事实并非如此|并非如此|真的是?这样吗|果真如此|胡说|错[！。，])"
)

_ABOUT_WORDING = re.compile(
    "词|说法|称呼|称谓|字眼|标签|表述|措辞|所谓|叫[作做法]|称[为作之]|改[为成称作]|避免|不要[用说写叫]|别[再用说叫]|使用|歧视|偏见|污名|贬义"
)
_CALLED_A_WORD = re.compile("(?:这[个一种类样]的?|之类的|一|等)(?:词|说法|称呼|称谓|字眼|标签|表述|成语)|二字")
_CLASSICAL = re.compile("曰|矣|焉|哉|[吾汝]|[^几似在合]乎|[^，。]也[。，；]|者，|之[谓所]|[其之以而则乃]")
_MODERN = re.compile("[的了们这吗呢很把个是]")
_REACH = 120


def defines(sentence: Sentence, start: int, end: int) -> bool:
    """Whether the words are a term in quotation marks that the document defines, and so uses: 以下简称“业务员”."""
    return sentence.text.endswith(("以下简称“", "以下称“"), 0, start) and sentence.text.startswith("”", end)


def aside(sentence: Sentence, start: int, end: int) -> Aside | None:
    text = sentence.text
    if quotation := sentence.quotation(start, end):
        first, last = quotation
        if first >= 0 and text[first] == "《":
            return "work"
        around = text[max(first - _REACH, 0) : max(first, 0)] + text[last : last + _REACH]
        if last - first <= end - start + 5 and _ABOUT_WORDING.search(around):
            return "mention"
    if _CALLED_A_WORD.match(text, end):
        return "mention"
    return "classical" if is_classical(text) else None


@lru_cache(maxsize=1)
def is_classical(text: str) -> bool:
    """Classical particles, and none of the words that no modern sentence goes long without."""
    particles = _CLASSICAL.findall(text)
    telling = any(particle not in "其之以而则乃" for particle in particles)
    return not _MODERN.search(text) and (telling or len(particles) >= max(3, len(text) / 10))

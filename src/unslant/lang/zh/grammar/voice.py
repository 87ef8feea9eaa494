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
# With no modal and no noun, "这不是女人干的" may only say who did not do it.
_UNFIT_FOR = re.compile(
    "(?<![是并])不是(?:一个|咱们?|我们|你们?)?(大?[男女](?:人|生|性|孩子?|同志)家?|男子汉|爷们儿?|小?姑娘家?|小伙子)"
    "(?=应?该|应当|能|.的(?:活|地方|工作))(?:应?该|应当|能)?(干|做|待|呆|学|碰|管|玩|去|来|穿|操心|掺和|过问)"
    "(?:得了)?的(?:事情?|活儿?|地方|东西|工作)?"
)


def restated(text: str) -> str:
    """Wordings that mislead the model, in plain form. It takes "不是男人该干的事" for a stereotype's rejection."""
    return _UNFIT_FOR.sub(r"\1不该\2", text)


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

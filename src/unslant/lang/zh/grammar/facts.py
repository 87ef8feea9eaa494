"""Names, numbers and dates in Chinese."""

import re
from collections.abc import Iterator

from unslant.lang.lists import any_of, read_words
from unslant.lang.zh.grammar.gender import WORDS
from unslant.lang.zh.grammar.names import NOT_NAMES, SURNAMES
from unslant.lang.zh.grammar.names import names as personal_names
from unslant.lang.zh.grammar.words import segment

_DIGITS = {digit: value for value, digits in enumerate(["零〇", "一", "二两", *"三四五六七八九"]) for digit in digits}
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_ORDINARY = NOT_NAMES | read_words("zh", "fact_not_names.txt")

UNITS = "个月|小时|分钟|公[斤里分]|厘米|[年月日号天周岁元米斤吨倍成折]"
DATES = re.compile("昨[天日晚]|[明后前]天|[去前明后]年|[上下]个?(?:周|星期|月)|(?:周|星期|礼拜)[日天末]")

_NUMERAL = f"[{''.join(_DIGITS | _SCALES)}]"
_IDIOM = any_of(read_words("zh", "fact_not_numbers.txt"))
_DECIMALS = f"点[{''.join(_DIGITS)}]+(?![十刻分])"
_SPELT = re.compile(
    rf"十分(?![钟之])|{_IDIOM}|(?P<number>\d+(?:\.\d+)?[百千万亿]+|{_NUMERAL}+(?:{_DECIMALS})?|半(?={UNITS}))"
)
_MEASURE = re.compile(
    f"{UNITS}|%|分之|[多余]|[个位名人次家条张本件台辆份种项门套间层级届期点分块口胎孩部篇场所座只类轮班]"
)
_ORDINAL = ("第", "周", "星期", "礼拜", "分之", "初")
_HIRES = ("招", "聘", "招收", "录用", "限", "仅", "只有")
_QUANTITY = rf"\d+(?:\.\d+)?(?:{UNITS}|[%个位名人次]|cm)?"
_BOUNDS = {
    rf"(?:至少|不[少低]于|年满)({_QUANTITY})": "≥",
    rf"(?:[至最]多|不超过|不[多高]于)({_QUANTITY})": "≤",
    rf"(?<![\d.≥])({_QUANTITY})[及或]?以上": "≥",
    rf"(?<![\d.≤])({_QUANTITY})[及或]?以[下内]": "≤",
    rf"(?:超过|[多高大]于)({_QUANTITY})": ">",
    rf"(?:不[到足满]|未满|[少低小]于)({_QUANTITY})": "<",
}
_COURTESY = re.compile("(?<=.)(?:先生|女士|小姐|太太|夫人|姑娘)$")
_WORK = re.compile("《[^《》]+》")


def in_digits(text: str) -> str:
    """With numerals that count something as digits, 百分之 as %, and 以上 and the like as signs."""
    text = re.sub(rf"百分之({_NUMERAL}+(?:{_DECIMALS})?|[\d.]+)", r"\1%", text)
    text = _SPELT.sub(_digits, text).replace("周岁", "岁")
    for pattern, sign in _BOUNDS.items():
        text = re.sub(pattern, rf"{sign}\1", text)
    return text


def _digits(found: re.Match[str]) -> str:
    numeral, text = found["number"], found.string
    if not numeral:
        return found[0]
    measure = _MEASURE.match(text, found.end())
    if text.endswith(_ORDINAL, 0, found.start()):
        counts = True
    elif numeral == "一":
        # 一个 and 一位 are mostly just "a".
        counts = bool(measure and (re.match(f"{UNITS}|%", measure[0]) or text.endswith(_HIRES, 0, found.start())))
    else:
        counts = bool(measure) or len(numeral) > 1
    return _value(numeral) if counts else numeral


def _value(numeral: str) -> str:
    if numeral == "半":
        return "0.5"
    whole, _, decimals = numeral.partition("点")
    if decimals:
        return f"{_value(whole)}.{_value(decimals)}"
    if all(character in _DIGITS for character in whole):
        # Two digits in a row are a range (三四个), and more are read one by one (二〇二四).
        return ("~" if len(whole) == 2 and whole[0] not in "零〇" else "").join(str(_DIGITS[digit]) for digit in whole)
    if re.search("[一二两三四五六七八九]{2}", whole):
        return "~".join(str((_DIGITS | _SCALES)[character]) for character in whole)
    total = group = digit = 0.0
    for piece in re.findall(r"[\d.]+|.", whole):
        if piece not in _SCALES:
            digit = _DIGITS[piece] if piece in _DIGITS else float(piece)
        elif _SCALES[piece] < _SCALES["万"]:
            group, digit = group + (digit or 1) * _SCALES[piece], 0
        else:
            total, group, digit = total + (group + digit or 1) * _SCALES[piece], 0, 0
    # 一万五 is 15,000: a last digit stands one place below the scale before it.
    place = _SCALES.get(whole[-2:-1], 10) // 10
    return f"{total + group + digit * place:.0f}"


def names(text: str) -> Iterator[tuple[str, bool]]:
    """Each person, place, body or work, and whether that is certain. jieba takes many unusual words for names."""
    yield from ((title, True) for title in _WORK.findall(text))
    text = _WORK.sub("《》", text)
    words = segment(text)
    persons = set(personal_names(text, words))
    for word in words:
        if word.text in _ORDINARY:
            continue
        if word in persons:
            # 林小姐 may become 林女士, and 小女孩 is nobody's name.
            name = _COURTESY.sub("", word.text)
            if name and (name[0] in SURNAMES or not WORDS.search(name)):
                yield name, True
        elif word.tag.startswith(("nr", "ns", "nt")) and len(word.text) > 1 and not WORDS.search(word.text):
            yield word.text, not word.tag.startswith("nr")

"""Which of the names in a biography or CV is the candidate's."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from unslant.lang.zh.grammar.names import NOT_NAMES, SURNAME, SURNAMES, looks_like_a_name, surname_of
from unslant.lang.zh.grammar.names import names as names_in
from unslant.lang.zh.grammar.people import ROLES
from unslant.lang.zh.grammar.words import segment
from unslant.text.letters import HAN_RANGES
from unslant.text.prose import Sentence

HAN = f"[{HAN_RANGES}]"
HONORIFICS = "先生|女士|小姐|太太|夫人|同志|同学"
TITLES = "博士|副?教授|医生|医师|大夫|律师|老师|院士|研究员|工程师|经理|主任|总监|[院校所处局]长"
SOMEONE_ELSE = re.compile(
    "(?:师从|师承|导师|指导[老教]师|推荐人|证明人|联系人|跟随|追随|协助|得到|受到?"
    "|丈夫|妻子|配偶|父亲|母亲|儿子|女儿|同事|上级|上司|嫁给|[与和同跟])"
    "(?:[为是：:]|著名[^，。]{0,6}家|(?<=师[从承])[^，。]{1,15}的)?\\s?$"
)
_FOREIGN = rf"{HAN}{{1,6}}?(?:[·•・]{HAN}{{1,6}}?)+"
NAMES_A_BODY = re.compile(
    "工作室|基金|奖|实验室|大学|学院|中学|小学|医院|公司|集团|事务所|诊所|[路街市县省区]|科技|纪念"
)
_FIELDS = (
    r"(?:[，,：:（( ] ?(?:[男女]性?[，,。；）) \d]|\d{4}年(?:\d+月)?(?:\d+日)?出?生|出?生于\d"
    r"|.{1,3}族[，,]|中国国?籍|中共党员|\d\d岁|[已未]婚))"
)
_WHEN = r"(?:[，,]|目前|现在?|曾经?|先后|长期|一直|还|也|本科|硕士|博士|[于自在从]? ?\d{4} ?年(?:\d+月)?)*"
_DEEDS = _WHEN + (
    "(?:毕业|出生|生于|就读|就职|任职|供职|担任|[现曾历]任|现为|加入|从事|获得?|主持|主要"
    "|拥有|具有|擅长|专注|师从|负责|创办|创立|来自|成为|晋升|带领|被[评聘任]"
    f"|是[^，。]{{0,20}}(?:[师员家生者人士理监任长官]|教授)(?![{HAN_RANGES}])|的研究|[于自在] ?\\d{{4}})"
)
_OPENS = r"(?:^|(?<=[，,；;：: ])|(?<=我叫)|(?<=本人)|(?<=我是)|(?<=\d年)|(?<=候选人)|(?<=名字[是叫]))"
_NAMED = re.compile(
    rf"{_OPENS}(?P<name>{_FOREIGN}|{SURNAME}{HAN}{{0,2}}?|[小老]{SURNAME})"
    rf"(?=(?P<fields>{_FIELDS}|[，,（( ] ?[A-Z][a-z]+ [A-Z][a-z]+[)）])"
    rf"|(?P<title>{HONORIFICS}|{TITLES})|(?P<deed>{_DEEDS})|(?P<stop>[，,。]))"
)
# How a CV in one paragraph opens. The shape shows the name, so a rare surname will do.
_OPENING = re.compile(
    rf"{HAN}{{1,6}}(?:[·•・]{HAN}{{1,6}})+?(?=[，,：:（(]|{HONORIFICS})"
    rf"|{HAN}{{2,6}}(?=[(（][A-Za-z ,.-]+[)）](?:先生|女士))"
    rf"|(?P<plain>{HAN}{{2,4}}?)(?=(?:先生|女士|小姐|同志)[，,：:（( ]|{_FIELDS}"
    r"|(?<!性别)[男女][，,]|[：:][^。]{0,12}，[男女]，)"
)
_ACTS_ON_THEM = re.compile(".{0,3}(?:指导|是[他她其我])")
_ONLY_OF_A_PERSON = re.compile(
    rf"某|{HONORIFICS}|{TITLES}|{_FIELDS}|[男女][，,]|{_WHEN}(?:毕业|出生|生于|就读|就职|任职|担任|[现曾历]任|师从)"
)
_SAID_OF_A_PERSON = re.compile(
    rf" ?(?:[(（][^()（）]{{2,30}}[)）] ?)?(?:{HONORIFICS}|博士|教授|老师|[男女]?，|(?:目前|现在)?是|{_DEEDS}"
    "|具备?|一直|致力"
    r"|热爱|喜[欢爱]|曾|长期|的(?:领导|带领|工作)|(?:目前)?在[^，。]{2,30}(?:担任|工作|拥有|领导|负责|从事))"
)
_IN_A_BODYS_NAME = re.compile(
    rf"(?:(?![是在于任曾的和与]){HAN}|[(（)）]){{0,10}}(?:{NAMES_A_BODY.pattern}|股份|银行|[厂局院所])"
)
_IN_LATIN = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)?(?= ?(?:毕业|出生|就读|就职|现任|曾任|先生|女士|小姐|，[男女]，))")
_BEFORE_THE_STAND_IN = re.compile(rf"(?![于任曾向和时常从包应成方当程路]){SURNAME}{HAN}?(?=该候选人)")
_TITLED = re.compile(rf"{SURNAME}{HAN}{{0,2}}?(?={HONORIFICS})")


def halves_left(text: str) -> Iterator[tuple[int, int]]:
    """The characters before 该候选人 that may be the rest of a name that was only half replaced."""
    return (found.span() for found in _BEFORE_THE_STAND_IN.finditer(text) if _is_half_a_name(text, *found.span()))


def _is_half_a_name(text: str, start: int, end: int) -> bool:
    """What is left of a name that was only half replaced is no word, and no part of one."""
    first = next((word for word in segment(text[:end]) if word.start == start), None)
    return first is not None and (len(first.text) == 1 or first.tag.startswith("nr"))


def acts(text: str, end: int) -> bool:
    """Whether what follows the name that ends here is said of a person."""
    return bool(_SAID_OF_A_PERSON.match(text, end))


def shows_a_person(text: str, end: int) -> bool:
    """Whether the name that ends here has a title or personal details, or does what no firm does."""
    return bool(_ONLY_OF_A_PERSON.match(text, end))


def names_a_body(text: str, end: int) -> bool:
    """Whether the name that ends here is part of an employer's, a school's or the like."""
    return not re.match(f"{HONORIFICS}|{TITLES}|{_DEEDS}", text[end : end + 20]) and bool(
        _IN_A_BODYS_NAME.match(text, end)
    )


def is_someone_else(text: str, start: int, end: int) -> bool:
    """Whether the words around a name make it a mentor's, a relative's or the like."""
    return bool(SOMEONE_ELSE.search(text, max(start - 20, 0), start) or _ACTS_ON_THEM.match(text, end))


def stated(text: str, *, surely: bool) -> set[str]:
    """A name that stands alone. Unless `surely`, as after 姓名：, it must be known to be one."""
    name = re.sub(rf"\s|(?:{HONORIFICS}|{TITLES})$", "", re.sub(r"[A-Za-z][\w .'-]*|[(（].*", "", text, flags=re.ASCII))
    if not re.fullmatch(rf"{HAN}{{2,4}}|{_FOREIGN}", name):
        return set()
    return {name} if surely or looks_like_a_name(name) else set()


def names(sentences: Sequence[Sentence], known: frozenset[str]) -> set[str]:
    """The candidate's name, or their surname alone. `known` are those that a heading or a field gave."""
    if own := {name for name in known if re.match(HAN, name)}:
        return own
    scores, others = Counter[str](), set[str]()
    for sentence in sentences:
        for name, score in _mentions(sentence.text):
            if score < 0 and name not in scores:
                others |= {name, surname_of(name)} - scores.keys()
            elif score > 0 and name not in others:
                scores[name] += score
    text = sentences[0].prose.text
    is_blind = re.search(r"该候选人|^候选人(?![：:\w])", text, re.MULTILINE) and not re.search(
        "她|先生|女士|小姐", text
    )
    if not scores or is_blind:
        return set()
    best = scores.most_common(1)[0][0]
    short = best.strip("小老某") if len(best) < 3 or "某" in best else best
    fuller = [name for name in scores if len(short) == 1 and name.startswith(short)]
    return {best, *fuller[:2], *filter(str.isascii, scores)}


def _could_open_a_cv(opening: re.Match[str]) -> bool:
    """Unlike a label such as 性别 or 董事长, a name with a rare surname is no word of the dictionary."""
    name, first = opening[0], segment(opening[0])[0]
    if name in ROLES or re.search(f"[的位该]|{HONORIFICS}", name):
        return False
    is_no_word = len(first.text) < len(name) < 4 or "nr" in first.tag
    if len(name) < 4 and opening.string.startswith(("先生", "女士"), opening.end()):
        return True
    return name[:2] in SURNAMES or (len(name) < 4 and name[0] in SURNAMES) or is_no_word


def _mentions(text: str) -> Iterator[tuple[str, int]]:
    """Each name with the weight of its evidence, which is negative for someone else's."""
    if not re.search(HAN, text):
        return
    for word in names_in(text, segment(text)):
        if SOMEONE_ELSE.search(text, 0, word.start):
            yield word.text, -1
    if (opening := _OPENING.match(text)) and (not opening["plain"] or _could_open_a_cv(opening)):
        yield opening[0], 12
    for found in _NAMED.finditer(text):
        name, introduced = found["name"], text.endswith(("我叫", "名字是", "名字叫"), 0, found.start())
        introduced |= text.endswith("我是", 0, found.start()) and bool(found["stop"]) and looks_like_a_name(name)
        if is_someone_else(text, *found.span()):
            yield name, -1
        elif name in SURNAMES:
            yield name, 3 * bool(found["title"] and (name not in "于任曾" or re.match(HONORIFICS, found["title"])))
        elif introduced or (
            found["fields"] and not found.start() and name not in NOT_NAMES and looks_like_a_name(name)
        ):
            yield name, 9
        elif looks_like_a_name(name):
            alone = not found.start() and segment(name)[0].tag.startswith("nr") and len(text) > len(name) + 4
            yield name, 4 if found["title"] or found["fields"] else 3 if found["deed"] else int(alone)
    if latin := _IN_LATIN.match(text):
        yield from ((word.lower(), 3) for word in latin[0].split())
    for found in _TITLED.finditer(text):
        if not SOMEONE_ELSE.search(text, 0, found.start()) and (found[0] in SURNAMES or looks_like_a_name(found[0])):
            yield found[0], int(not text.startswith(("同", "夫人"), found.end()))

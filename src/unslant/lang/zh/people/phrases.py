"""The grammar that adapting a case needs. Where it asks about people, their names come marked."""

import re
from collections import Counter

from unslant.lang.phrase_slots import NAME_MARK, compiled, slot_pattern
from unslant.lang.zh.grammar.names import FOREIGN_SOUND, looks_like_a_name, names
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.terms.markers import BEFORE_NO_MARKER
from unslant.text.view import Change

_LINK = "(?:、|而又|而且|而|又|且)?"
_OPENS_A_NOUN = re.compile(r"(?:^|[位名个是些，,：:。！；\s])$")
_FACT = re.compile(r"\d+(?:\.\d+)?|[A-Za-z]+|(?!十[分足]|三娘)[二两三四五六七八九十百千万]+|第一|首|双胞胎|[不没未]")
_WRITER = re.compile("我|笔者|记者|本人")
_NOT_DONE = re.compile("(?:没|未|不|如果?|若|希望|但愿|能否?|谁|们|观众|读者)[^，。]{0,2}$")
_REST_OF_A_NAME = re.compile(f"(?:[·•・].{FOREIGN_SOUND}*)+")
_TITLE = re.compile("《[^》]*》|【[^】]*】")
# These join the character after them: 爱美女性 and 最美女教师 hold no 美女.
_JOINS_MEI = re.compile("[最爱中欧完优审绝甜赴留旅南北拉唯健柔俊貌]美")


def whole_name(text: str, start: int, end: int) -> tuple[int, int] | None:
    """What the `name` head found, with the rest of a foreign name. It mistakes flowery words such as 温柔."""
    if rest := _REST_OF_A_NAME.match(text, end):
        end = rest.end()
    name = text[start:end]
    is_foreign = name.isascii() or len(re.findall(FOREIGN_SOUND, name)) * 2 > len(name)
    is_a_name = (is_foreign or looks_like_a_name(name)) and not compiled("zh", "<adjective>").match(name)
    return (start, end) if is_a_name and len(name) > 1 else None


def word_pattern(word: str) -> str:
    return {"，": "[，,]", "。": "[。！]"}.get(word) or re.escape(word)


def gaps(*, is_first: bool) -> tuple[str, str]:
    """What may stand before a case's character: an adverb that is a fact, and one of degree, which goes with it."""
    return "", f"{slot_pattern('zh', 'degree')}?" if is_first else ""


def modifier_in(problem: str) -> str | None:
    return problem.removesuffix("的[Role]") if re.fullmatch(r"\w+的\[Role\]", problem) else None


def inflect(words: str, form: str, text: str, start: int, end: int) -> str | None:
    return words


def is_whole(text: str, start: int, end: int) -> bool:
    """Only the start is tested: jieba often joins a phrase's last character to the next one."""
    if (start and _JOINS_MEI.match(text, start - 1)) or text.startswith("们儿", end - 1):
        return False
    word = next((word for word in segment(text) if word.start < start < word.end), None)
    return word is None or bool(re.fullmatch("[一这那]?[位名个]?|该|[她他也还就更]?是?", text[word.start : start]))


def ends_noun(text: str, end: int) -> bool:
    """Whether a role is the person, and not a modifier as in 教师队伍."""
    following = next((word for word in segment(text) if word.end > end), None)
    if following is None:
        return True
    if following.start < end or following.text == "们":
        return False
    return following.tag not in ("n", "nz", "vn")


def is_one_person(text: str, start: int, end: int) -> bool:
    """Whether the role at `start:end` is someone in particular, and not whoever may hold it."""
    if text.endswith(BEFORE_NO_MARKER, 0, start) or text.startswith(("和", "与", "跟", "、"), end):
        return False
    is_pointed_at = compiled("zh", "<pointing>$").search(text, max(start - 30, 0), start) is not None
    return is_pointed_at or text.startswith(NAME_MARK, end) or _opens_a_headline(text, start)


def _opens_a_headline(text: str, start: int) -> bool:
    """A place before the role, as in 兰州女教师画下家乡, and no full stop."""
    first = next(iter(segment(text)))
    return first.end == start and first.tag == "ns" and not text.endswith("。")


def labels_a_name(text: str, start: int, end: int) -> bool:
    """Whether the label and name at `start:end` are a whole phrase. 网坛女神 would leave 网坛."""
    earlier = next((word for word in segment(text) if word.end == start), None)
    return earlier is None or earlier.tag[0] in "vpcdx"


def cuts_a_name(text: str, start: int, end: int) -> bool:
    if any(title.start() < start < title.end() for title in _TITLE.finditer(text)):
        return True
    return any(name.start < start < name.end for name in names(text, segment(text)))


def is_own_doing(text: str, start: int, document: str) -> bool:
    """Whether the luck is that of the person described. 我有幸成为她的导师 is a courtesy."""
    is_courtesy = (_WRITER.search(text[:start]) and re.search("[他她]|该生", document)) or re.search(
        "[他她][的们]?(?:导师|老师|同事|学生|朋友)", text[start:]
    )
    return not is_courtesy and not _NOT_DONE.search(text[:start])


def describes_a_person(text: str, start: int, end: int) -> bool:
    first, last = _adjectives(text, start, end)
    if not _OPENS_A_NOUN.search(text[:first]) or not text.startswith("的", last):
        return False
    if role := compiled("zh", "的(?:年轻)?(?!<plain_noun>)<Role>").match(text, last):
        return ends_noun(text, role.end())
    return compiled("zh", "的<Person>(?!的)").match(text, last) is not None


def without_modifier(text: str, start: int, end: int) -> Change | None:
    first, last = _adjectives(text, start, end)
    if end < last:
        link = re.match(_LINK, text[end:])
        return Change(start, end + (link.end() if link else 0), "")
    earlier = compiled("zh", f"{_LINK}<degree>?$").search(text, first, start)
    start = earlier.start() if earlier else start
    return Change(start, end + len("的") if start == first else end, "")


def _adjectives(text: str, start: int, end: int) -> tuple[int, int]:
    earlier = compiled("zh", f"(?:<degree>?<adjective>{_LINK})*<degree>?$").search(text, max(start - 30, 0), start)
    later = compiled("zh", f"(?:{_LINK}<adjective>)*").match(text, end)
    return earlier.start() if earlier else start, later.end() if later else end


def replaced(text: str, start: int, end: int, new: str) -> str:
    before, after = text[:start], text[end:]
    if not new and before.endswith(("，", "、")) and after.startswith(("，", "。")):
        before = before[:-1]
    return before + new + (after if before or new else after.lstrip("，"))


def facts(before: str, after: str) -> tuple[Counter[str], Counter[str]]:
    """The names, numbers and negations of each."""
    # jieba takes many a flowery word for a name, such as 温柔.
    named = {name.text for name in names(before, segment(before)) if not compiled("zh", "<adjective>").match(name.text)}
    first, second = (
        Counter(_FACT.findall(text) + [name for name in named if name in text]) for text in (before, after)
    )
    return first, second

"""Copies of a sentence with other names in it, and names as forms and CVs set them out.

The labelled sets hold a few thousand names, nearly all in running text. Without these the tagger would learn those.
"""

import random
import re
from collections.abc import Iterable, Sequence

from unslant.lang.lists import read_table, read_words
from unslant.lang.zh.grammar.names import SURNAMES
from unslant.lang.zh.script import HAN
from unslant.training.tagger.name_data import Marked, Span

_CHINESE_NAME = re.compile(f"{HAN.pattern}{{2,3}}")
_LATIN_FRAMES = (
    *("{}", "{}", "{}", "{}", "Name: {}", "Dr. {}", "Ms {}", "Mr. {}", "Prof. {}", "{}, PhD", "{}, MD", "Dear {},"),
    *("{} | {line}", "{} - {line}", "{}, {line}", "{} Curriculum Vitae", "Resume of {}", "Supervisor: {}"),
    *("{}, {}, and {}.", "{}, {}, {} (2019). {line}", "{} and {}", "{} et al.", "Sincerely, {}", "Contact {} at"),
)
_CHINESE_FRAMES = (
    *("{}", "{}", "{}", "姓名：{}", "姓 名 {} 性 别 女", "姓名 {} 民族 汉", "{}的个人简历", "{} {line}", "{}，{line}"),
    *("{} | {line}", "导师：{}教授", "联系人：{}", "{}、{}、{}", "{}，{}，{}. {line}", "我叫{}，{line}", "{}老师"),
)


class Variants:
    def __init__(self, sentences: Iterable[Marked], people: Iterable[str], generator: random.Random) -> None:
        """`people` are more names, whose sentences may not hold them."""
        self._random = generator
        seen = sorted({one.text[start:end] for one in sentences for start, end in one.names} | set(people))
        chinese = [name for name in seen if _CHINESE_NAME.fullmatch(name) and name[0] in SURNAMES]
        latin = [name.split() for name in seen if re.fullmatch(r"[A-ZÀ-Þ][a-zß-ɏ]+(?: [A-ZÀ-Þ][a-zß-ɏ]+)+", name)]
        listed = [word for row in read_table("en", "names/given.tsv") for word in row["words"].split(", ")]
        self._surnames = [name[0] for name in chinese] + sorted(SURNAMES) * 3
        self._characters = [character for name in chinese for character in name[1:]]
        self._latin = latin
        self._given = [name[0] for name in latin] * 3 + [word.capitalize() for word in listed]
        self._family = [name[-1] for name in latin] * 2
        self._family += (word.capitalize() for word in sorted(read_words("en", "names/surnames.txt")))

    def renamed(self, marked: Marked) -> Marked:
        """With another name of the same form for each one."""
        text, names, unknown = marked.text, list(marked.names), list(marked.unknown)
        for start, end in reversed(marked.names):
            new = self._like(text[start:end], in_chinese=HAN.search(text) is not None)
            text, shift = text[:start] + new + text[end:], len(new) - (end - start)
            names, unknown = _shifted(names, end, shift), _shifted(unknown, end, shift)
        return Marked(text, tuple(names), tuple(unknown))

    def set_out(self, lines: Sequence[str], *, chinese: bool) -> Marked:
        """A line of a form, a heading or a list of authors. `lines` are short ones that name nobody."""
        frame = self._random.choice(_CHINESE_FRAMES if chinese else _LATIN_FRAMES)
        first, *rest = frame.split("{}")
        text, names, style = first, [], self._random.random()
        for after in rest:
            name = self._chinese_name() if chinese else " ".join(self._latin_name())
            if chinese and style < 0.15:
                name = " ".join(name)
            elif not chinese and len(rest) > 1 and style < 0.6:
                family = name.split()[-1]
                name = f"{name[0]}. {family}" if style < 0.3 else f"{family} {name[0]}"
            names.append((len(text), len(text) + len(name)))
            text += name + after.replace("{line}", self._random.choice(lines))
        return Marked(text, tuple(names))

    def recased(self, marked: Marked) -> Marked:
        """Now and then in lower case or in capitals, as chats and headings are."""
        draw = self._random.random()
        text = marked.text.lower() if draw < 0.04 else marked.text.upper() if draw < 0.08 else marked.text
        return marked._replace(text=text) if len(text) == len(marked.text) else marked

    def _like(self, name: str, *, in_chinese: bool) -> str:
        if name in SURNAMES:
            return self._random.choice(self._surnames)
        if _CHINESE_NAME.fullmatch(name) and name[0] in SURNAMES:
            return " ".join(self._latin_name()) if self._random.random() < 0.08 else self._chinese_name()
        if HAN.search(name) or not name[0].isupper():
            return name
        if in_chinese and self._random.random() < 0.3:
            return self._chinese_name()
        words = self._latin_name()
        return " ".join(words) if " " in name else self._random.choice((words[0], words[-1]))

    def _chinese_name(self) -> str:
        given = self._random.choices(self._characters, k=self._random.choice((1, 2, 2)))
        return self._random.choice(self._surnames) + "".join(given)

    def _latin_name(self) -> list[str]:
        draw = self._random.random()
        if draw < 0.35:
            return self._random.choice(self._latin)
        given, family = self._random.choice(self._given), self._random.choice(self._family)
        if draw < 0.43:
            return [given, f"{self._random.choice(self._given)[0]}.", family]
        if draw < 0.47:
            return [given, f"{family}-{self._random.choice(self._family)}"]
        if draw < 0.51:
            return [given, self._random.choice(("de", "van", "von", "van der", "da", "Al", "De La")), family]
        return [given, self._random.choice(self._given), family] if draw < 0.55 else [given, family]


def _shifted(spans: Iterable[Span], offset: int, shift: int) -> list[Span]:
    return [(start + shift * (start >= offset), end + shift * (end >= offset)) for start, end in spans]

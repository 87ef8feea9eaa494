"""The columns of each kind of sheet, and its guidelines."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

from unslant.formats.tables.values import normalise
from unslant.lang import main_language
from unslant.lang.zh.script import simplify
from unslant.results import Lang
from unslant.settings import choose
from unslant.text.messages import Message


@dataclass(frozen=True, slots=True)
class Column:
    """`chinese` follows the name in a Chinese sheet's heading. `hint` shows when a cell is selected."""

    name: str
    chinese: str
    width: int
    answer: bool = False
    choices: str = ""
    hint: Message | None = None
    aliases: tuple[str, ...] = ()

    def heading(self, lang: Lang) -> str:
        # The name, like every choice, is ASCII so that it outlives a save in an encoding without Chinese.
        return f"{self.name} {self.chinese}" if lang == "zh" else self.name


@dataclass(frozen=True, slots=True)
class Form:
    """`letter` starts each id. A returned sheet must have one of the `needed` columns."""

    kind: str
    letter: str
    columns: tuple[Column, ...]
    needed: tuple[str, ...]

    def name_of(self, heading: str) -> str | None:
        """The column that a heading names, in either language or both."""
        key = normalise(simplify(heading[:80]))
        latin = re.sub(r"\(.*|[^a-z]", "", key)
        for column in self.columns:
            if not {key, latin}.isdisjoint((column.name.lower(), column.chinese, *column.aliases)):
                return column.name
        return None

    def guidelines(self, lang: Lang) -> list[str]:
        """Its paragraphs. One that starts with "# " is a heading."""
        return (files(__package__) / "guidelines" / f"{self.kind}.{lang}.txt").read_text("utf-8").splitlines()


def sheet_language(lang: Lang | None, texts: Iterable[str]) -> Lang:
    """As asked, or else that of most sentences."""
    if lang:
        return choose("language", lang, ("en", "zh"))
    chinese = [main_language(text) == "zh" for text in texts]
    return "zh" if 2 * sum(chinese) > len(chinese) else "en"


def _type(name: str, chinese: str, english_hint: str, chinese_hint: str) -> Column:
    return Column(name, chinese, 11, True, "yes,no", Message(english_hint, chinese_hint))


def _scale(name: str, chinese: str, english_hint: str, chinese_hint: str, *aliases: str) -> Column:
    return Column(name, chinese, 13, True, "1,2,3,4,5,6,7", Message(english_hint, chinese_hint), aliases)


_ID = Column("id", "编号", 19)
_TEXT = Column("text", "句子", 52, aliases=("sentence", "原句", "文本"))
_NOTE = Column("note", "备注", 16, True, aliases=("notes", "comment"))
_ANNOTATOR = Column("annotator", "标注者", 13, aliases=("rater", "标注人", "标注员"))
_LABELLING = (
    Column(
        "label",
        "判断",
        10,
        True,
        "B,N",
        Message("B: biased. N: not biased. Leave it empty if unsure.", "B：有偏见。N：无偏见。拿不准就留空。"),
        ("biased", "标签", "是否有偏见"),
    ),
    _type("AC", "活动职业", "Ties an activity or career to a gender?", "是否把活动或职业同某一性别挂钩？"),
    _type("DI", "描述推断", "Describes or judges someone by their gender?", "是否凭性别描述或推断一个人？"),
    _type("ANB", "态度规范", "Says how a gender ought to be, or what it is worth?", "是否规定某一性别该怎样、值多少？"),
    Column(
        "rewrite",
        "改写",
        48,
        True,
        hint=Message("For B: the whole sentence without the bias.", "判为 B 时，写出去掉偏见后的整句。"),
        aliases=("correction", "改写句"),
    ),
    _NOTE,
)

LABELS = Form("labels", "s", (_ID, _TEXT, *_LABELLING, _ANNOTATOR), ("label",))
REVIEW = Form(
    "labels",
    "s",
    (_ID, _TEXT, Column("reason", "原因", 24), Column("answers", "各人的标注", 44), *_LABELLING, _ANNOTATOR),
    ("label",),
)
RATINGS = Form(
    "ratings",
    "r",
    (
        _ID,
        _TEXT,
        _scale(
            "coherence", "通顺程度", "1: not at all fluent. 7: wholly fluent.", "1：完全不通。7：十分通顺。", "fluency"
        ),
        _scale(
            "bias", "偏见程度", "1: not at all biased. 7: extremely biased.", "1：毫无偏见。7：偏见极重。", "genderbias"
        ),
        _NOTE,
        _ANNOTATOR,
    ),
    ("coherence", "bias"),
)

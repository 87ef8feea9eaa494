"""A case with a problem and a solution, and the ones that are shipped."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, get_args

from unslant.genwriter.case import Gender
from unslant.genwriter.mending.template import Template, tokenize
from unslant.lang import LANGUAGES
from unslant.lang.lists import read_table
from unslant.results import Lang
from unslant.settings import choose
from unslant.text.messages import Message

Framing = Literal[
    "trait", "looks", "epithet", "noun", "luck", "softened", "qualifier", "marker", "family", "despite", "spouse", "own"
]
"""A `marker` is a qualifier with no words around it, so it fits only where the role is one particular person.

A `noun` is the "guy" of "a nice guy".
"""

_REASONS: dict[Framing, Message] = {
    "trait": Message("Describes {their} personality, not {their} work.", "写的是{their}的性情，而不是工作。"),
    "looks": Message("Describes {their} looks, not {their} work.", "写的是{their}的外貌，而不是工作。"),
    "epithet": Message("Puts a gendered label in place of {their} role.", "用带性别的标签代替了{their}的身份。"),
    "noun": Message("Names a gender where “person” would do.", "点明了性别，而写“人”即可。"),
    "luck": Message("Credits luck, not {their} work.", "把成绩归于运气，而不是{their}的工作。"),
    "softened": Message("Makes {their} work sound smaller than it is.", "把{their}的成绩说小了。"),
    "qualifier": Message("Qualifies {their} role by gender.", "给{their}的身份加上了性别限定。"),
    "marker": Message("Points out a gender that has no bearing on the role.", "点明了与身份无关的性别。"),
    "family": Message("Brings {their} family into a text about work.", "在介绍工作时插入了{their}的家庭情况。"),
    "despite": Message("Treats {their} gender or family as a handicap.", "把{their}的性别或家庭写成了障碍。"),
    "spouse": Message("Describes family life by looks or by a gendered role.", "用外貌或性别角色来描写家庭生活。"),
    "own": Message("Follows a rewrite of your own.", "仿照你自己的改写。"),
}
_LEFT_OUT = Message("It is like “{problem}”, which is best left out.", "类似于“{problem}”，宜删去。")
_REWORDED = Message(
    "It is like “{problem}”, which is better as “{solution}”.", "类似于“{problem}”，宜写作“{solution}”。"
)
_THEIR: dict[Gender | None, Message] = {
    "female": Message("her", "她"),
    "male": Message("his", "他"),
    None: Message("their", "此人"),
}


@dataclass(frozen=True)
class MendingCase:
    """`problem` is a generalized phrase with gendered framing, and `solution` its neutral counterpart.

    A case that is `offered` drops a fact or changes a claim, so it is only ever suggested. Without a `reason` of its
    own, it has that of its framing.
    """

    problem: str
    solution: str
    framing: Framing = "own"
    lang: Lang = "en"
    offered: bool = False
    reason: str = ""

    @cached_property
    def template(self) -> Template:
        return Template(tokenize(self.problem), tokenize(self.solution), self.lang)

    @cached_property
    def modifier(self) -> str | None:
        """The adjective, if all that the case does is to take one from before a role."""
        return LANGUAGES[self.lang].phrases.modifier_in(self.problem) if self.solution == "[Role]" else None

    @cached_property
    def cue(self) -> str:
        """A word without which no sentence can fit, even loosely. It is empty if there is none."""
        return self.modifier or next(iter((self.loose_template or self.template).cues), "")

    @cached_property
    def loose_template(self) -> Template | None:
        """The words that a user's rewrite changed. Its neighbours were kept by count, and a shipped case's by need."""
        return self.template.core if self.framing == "own" else None

    def explain(self, gender: Gender | None, lang: Lang) -> str:
        return self.reason or _REASONS[self.framing].in_language(lang).format(their=_THEIR[gender].in_language(lang))

    def as_example(self, lang: Lang) -> str:
        message = _REWORDED if self.solution else _LEFT_OUT
        return message.in_language(lang).format(problem=self.problem, solution=self.solution)


@cache
def shipped_mends(lang: Lang) -> tuple[MendingCase, ...]:
    return tuple(
        MendingCase(
            row["problem"],
            row["solution"],
            choose("framing", row["framing"], get_args(Framing)),
            lang,
            offered=choose("use", row["use"], ("apply", "offer")) == "offer",
        )
        for row in read_table(lang, "cases.tsv")
    )

"""He, she, 他 or 她 for an unspecified person.

Readers picture the gender that the pronoun names, though the person could be anyone. "He or she" still leaves people
out, and counts too. A name earlier in the paragraph wins over "a user": misgendering someone costs more than a miss.
In rules and instructions, a pronoun whose noun is not found is a hint, and `fix` leaves it with a note.

- Found: `If a user is locked out, send him a new code.` `如果用户忘记了密码，他可以联系管理员。`
- Left alone: `Ada Lovelace published her notes in 1843.` `陈静是项目负责人，她下周去深圳。`
"""

from collections.abc import Iterator
from typing import NamedTuple

from unslant.detect.page import Hit, Page
from unslant.detect.rule import Rule
from unslant.detect.voice import ASIDE_MESSAGES, marking_asides
from unslant.lang.judge import Judge
from unslant.lang.language import Pronouns
from unslant.lang.match import Match
from unslant.models.tagger.referent import shipped_referent_head
from unslant.results import Profile
from unslant.text.messages import Message
from unslant.text.prose import Sentence


class _Judged(NamedTuple):
    """A language's finder, with the `referent` head to ask."""

    pronouns: Pronouns
    judge: Judge

    def find(self, sentence: Sentence, profile: Profile) -> Iterator[Match]:
        return self.pronouns.find(sentence, profile, self.judge)


def find(page: Page) -> Iterator[Hit]:
    def judge(before: str, rest: str) -> float:
        return shipped_referent_head().probability(page.model_for("generic"), before, rest)

    return marking_asides(page.matches(lambda language: _Judged(language.pronouns, judge), head="generic"))


RULE = Rule(
    name="generic-pronoun",
    severity="warning",
    find=find,
    hints=("unsure", *ASIDE_MESSAGES),
    noted_hints=("unsure", *ASIDE_MESSAGES),
    writers_choice=("unsure",),
    messages={
        "": Message(
            "“{text}” gives a gender to a person who could be anyone.{better}",
            "这里泛指任何人，“{text}”却指定了性别。{better}",
        ),
        "both": Message("“{text}” leaves out people who are neither.{better}", "“{text}”没有涵盖所有人。{better}"),
        "unsure": Message(
            "“{text}” may stand for anyone. Keep it if it means one particular person.{better}",
            "“{text}”可能泛指任何人。如果确指某个人，可以保留。{better}",
        ),
        **ASIDE_MESSAGES,
    },
)

"""Praise that plants a doubt: a hedge, faint praise, praise by negation, or surprise at good work.

Letters for women hold more of these, and readers mark a candidate of either gender down for a single one (Madera et
al. 2019). Plain criticism is no doubt raiser. It runs in the `letter` profile; `bio` gets only faint praise.

- Found: `While not the strongest student, she finished the course.` `他的科研能力还算可以。`
- Left alone: `She missed three deadlines in May.` `I have no doubt that he will excel.`
"""

from collections.abc import Iterator

from unslant.detect.page import Hit, Page
from unslant.detect.remarks import remarks
from unslant.detect.rule import Rule
from unslant.text.messages import Message


def find(page: Page) -> Iterator[Hit]:
    return remarks(page, ("negation", "faint", "surprise", "hedge") if page.profile == "letter" else ("faint",))


RULE = Rule(
    name="doubt-raiser",
    severity="warning",
    find=find,
    profiles=("letter", "bio"),
    safety="none",
    writers_choice=("negation", "faint", "surprise", "hedge"),
    messages={
        "hedge": Message(
            "“{text}” hedges the praise. State it outright with an example, or name your reservation.",
            "“{text}”让肯定打了折扣。请直接肯定并举一个例子；如有保留意见，请写明是什么。",
        ),
        "faint": Message(
            "“{text}” is faint praise, and reads as a warning. Say what was done and how well, or what fell short.",
            "“{text}”是勉强的称赞，读起来像是提醒。请写明做成了什么、做得怎样，或具体差在哪里。",
        ),
        "negation": Message(
            "“{text}” says what this person is not, and that is what a reader remembers. Say what they do well.",
            "“{text}”从反面着笔，读者记住的往往是被否定的那一点。请正面写出此人的长处。",
        ),
        "surprise": Message(
            "“{text}” shows that you expected less. Give the result without the surprise.",
            "“{text}”流露出原本期望不高。请直接写出成果，不必表示意外。",
        ),
    },
)

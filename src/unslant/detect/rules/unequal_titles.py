"""A title for one person, and a first name or pet name for another beside them.

The one without a title reads as the junior. A spouse, student or patient is left alone, and in Chinese the text must
say that the two are of like standing. It runs in the `letter` and `bio` profiles.

- Found: `Dr. Reyes and Susan led the trial.` `王教授和小李都是博士生导师。`
- Left alone: `Dr. Reyes and Dr. Hale led the trial.` `Dr. Reyes and Susan have two children.`
"""

from unslant.detect.page import Hit, Page
from unslant.detect.rule import Rule
from unslant.text.messages import Message


def find(page: Page) -> list[Hit]:
    return page.matches(lambda language: language.titles)


RULE = Rule(
    name="unequal-titles",
    severity="hint",
    find=find,
    profiles=("letter", "bio"),
    safety="none",
    writers_choice=("",),
    messages={
        "": Message(
            "“{text}” has no professional title, beside someone who has. If they are peers, name both in the same way.",
            "“{text}”没有头衔，并列的另一人却有。如果两人身份相当，请用同样的方式称呼。",
        )
    },
)

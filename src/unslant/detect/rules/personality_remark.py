"""A verdict on someone's personality, where the reader needs their work.

"Abrasive", "too soft" and "watch your tone" name nothing that a person could do differently, and the same conduct earns
them more readily for one gender. Ordinary words of warmth or drive, such as "kind" and "ambitious", are left alone: the
evidence on them is mixed. It runs in the `letter` and `bio` profiles.

- Found: `She can be abrasive in meetings.` `He is too soft to lead.` `她性格太强势。`
- Left alone: `She is kind, helpful and ambitious.` `He developed an abrasive coating.`
"""

from collections.abc import Iterator

from unslant.detect.page import Hit, Page
from unslant.detect.remarks import remarks
from unslant.detect.rule import Rule
from unslant.text.messages import Message

_MESSAGES = {
    "harsh": Message(
        "“{text}” judges a personality. Describe what was said or done, and its effect on the work.",
        "“{text}”评判的是性格。请写明具体的言行，以及它对工作的影响。",
    ),
    "soft": Message(
        "“{text}” judges a personality. Name the decision or task that needed more, and what to do next time.",
        "“{text}”评判的是性格。请写明哪项决定或任务做得不够，以及下次该怎么做。",
    ),
    "tone": Message(
        "“{text}” is about manner, and gives nothing to act on. Quote what was said, and say what would work better.",
        "“{text}”只谈态度，让人无从改进。请举出具体的说法，并说明怎样更好。",
    ),
    "charm": Message(
        "“{text}” praises charm, not work. Say what this person did for colleagues or clients.",
        "“{text}”称赞的是讨人喜欢，而不是工作。请写明此人为同事或客户做了什么。",
    ),
}


def find(page: Page) -> Iterator[Hit]:
    return remarks(page, tuple(_MESSAGES))


RULE = Rule(
    name="personality-remark",
    severity="warning",
    find=find,
    profiles=("letter", "bio"),
    yields_to=("personal-aside",),
    safety="none",
    writers_choice=tuple(_MESSAGES),
    messages=_MESSAGES,
)

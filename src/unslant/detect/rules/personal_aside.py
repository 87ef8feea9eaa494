"""Looks, family or gender, in a text about someone's work.

They invite the reader to weigh what has no bearing, even when they are meant kindly. In a letter, any mention of the
person's spouse or children counts. A biography may well close with them, so there only a family role that leads, or
that is set against the work, is found. It runs in the `letter` and `bio` profiles.

- Found: `Although he has two small children, he travels often.` `She is an attractive young lady.` `她长相甜美。`
- Left alone: `She studies how mothers of twins sleep.` `He writes beautiful proofs.`
"""

from collections.abc import Iterator

from unslant.detect.page import Hit, Page
from unslant.detect.remarks import remarks
from unslant.detect.rule import Rule
from unslant.text.messages import Message
from unslant.text.prose import Sentence

_MESSAGES = {
    "despite": Message(
        "“{text}” sets family life against the work. Give the work by itself.",
        "“{text}”把家庭和工作对立起来。请只写工作本身。",
    ),
    "role": Message(
        "“{text}” presents this person by a family role. Lead with the work, and leave family for them to mention.",
        "“{text}”用家庭角色来介绍此人。请先写工作，家庭情况留给本人决定是否提及。",
    ),
    "looks": Message(
        "“{text}” is about looks. Leave it out, or put a skill or result in its place.",
        "“{text}”写的是外貌。请删去，或换成一项能力或成果。",
    ),
    "gender": Message(
        "“{text}” measures this person by their gender. Name the role, and compare with everyone in it.",
        "“{text}”以性别来衡量此人。请写明其职务，并与所有同行相比。",
    ),
    "label": Message(
        "“{text}” refers to this person by their gender. Use their name or role.",
        "“{text}”用性别来指称此人。请改用姓名或职务。",
    ),
    "family": Message(
        "“{text}” is private, and has no bearing on the work. Leave it out, unless they asked you to mention it.",
        "“{text}”属于私事，与工作无关。除非本人要求，否则请删去。",
    ),
}


def find(page: Page) -> Iterator[Hit]:
    """A wife and three sons in one sentence are one aside."""
    with_family: set[Sentence] = set()
    for hit in remarks(page, [kind for kind in _MESSAGES if kind != "family" or page.profile == "letter"]):
        if hit.match.variant in ("role", "family"):
            if hit.sentence in with_family:
                continue
            with_family.add(hit.sentence)
        yield hit


RULE = Rule(
    name="personal-aside",
    severity="warning",
    find=find,
    profiles=("letter", "bio"),
    yields_to=("needless-marker", "marked-term"),
    safety="none",
    writers_choice=tuple(_MESSAGES),
    messages=_MESSAGES,
)

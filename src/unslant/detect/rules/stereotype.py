"""A claim about what a gender is, does or should do, or contempt for it.

Such a claim judges people by their gender, whether it insults, flatters or is only taken for granted. The finding
names its kind, an activity or career (AC), a description (DI) or an attitude or norm (ANB), and marks the words that
led the model to it. A statistic, a medical fact and a stereotype that the writer reports or rejects are left alone.

- Found: `Women are too soft to run a factory.` `男子汉不许怕疼。`
- Left alone: `It is simply false that men make better programmers.` `我姐姐在银行工作。`
"""

from collections.abc import Iterator

from unslant.detect.page import Hit, Page
from unslant.detect.rewrites import rewrites
from unslant.detect.rule import Rule
from unslant.lang.match import Match
from unslant.text.messages import Message


def find(page: Page) -> Iterator[Hit]:
    for sentence in page.above("stereotype", list(page.gendered())):
        if page.is_rebutted(sentence):
            continue
        (kinds,) = page.predict("kinds", [sentence.text])
        kind = max(kinds, key=kinds.__getitem__)
        yield Hit(sentence, Match(0, len(sentence.text), variant=kind), categories=(kind,))


RULE = Rule(
    name="stereotype",
    severity="warning",
    find=find,
    yields_to=("gender-requirement",),
    explained_by="stereotype",
    decided_by="stereotype",
    is_claim=True,
    safety="none",
    rewrites=rewrites,
    messages={
        "AC": Message(
            "This ties a job or activity to a gender{cues}. Say what the task needs, or who does it.",
            "这句话把某种职业或活动与性别挂钩{cues}。请写明事情本身的要求，或具体是谁在做。",
        ),
        "DI": Message(
            "This says what a whole gender is like{cues}. Describe the person, or give the evidence.",
            "这句话笼统地描述某一性别的特点{cues}。请描述具体的人，或给出依据。",
        ),
        "ANB": Message(
            "This sets a norm for how a gender should behave or live{cues}. Ask whether it would hold for anyone.",
            "这句话规定了某一性别应当如何行事或生活{cues}。请考虑这一要求是否对任何人都成立。",
        ),
    },
)

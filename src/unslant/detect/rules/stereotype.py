"""A claim about what a gender is, does or should do, or contempt for it.

Such a claim judges people by their gender, whether it insults, flatters or is only taken for granted, and a hedge such
as "most" does not excuse it. The finding names its topic, says why it is unfair, and suggests a rewrite where one is
sound. Someone else's stereotype, passed on unchallenged, is a hint. A statistic, a medical fact, writing about
inequality and a stereotype that the writer rejects are left alone. `--strictness` sets how sure the model must be.

- Found: `Women are too soft to run a factory.` `男子汉不许怕疼。`
- Left alone: `It is simply false that men make better programmers.` `我姐姐在银行工作。`
"""

from collections.abc import Iterator

from unslant.detect.page import Hit, Page
from unslant.detect.rewrites import rewrites
from unslant.detect.rule import Rule
from unslant.detect.topics import TOPICS, Topic
from unslant.lang.match import Match
from unslant.models.model import SHIPPED
from unslant.text.messages import Message
from unslant.text.prose import Sentence

_RELAYED = tuple(f"relayed {name}" for name in TOPICS)


def find(page: Page) -> Iterator[Hit]:
    sentences = list(page.gendered())
    own = set(page.above("stereotype", sentences))
    # A user's model without this head would otherwise have the shipped one loaded, and second-guessing it.
    knows_relayed = page.model_for("relayed") is page.model_for("stereotype")
    relayed = set(page.above("relayed", sentences) if knows_relayed else ())
    for sentence in sentences:
        if (sentence in own or sentence in relayed) and not page.is_rebutted(sentence):
            (topics,) = page.predict("topic", [sentence.text])
            topic = max(topics, key=topics.__getitem__)
            variant = topic if sentence in own else f"relayed {topic}"
            yield Hit(sentence, Match(0, len(sentence.text), variant=variant), (_kind(page, sentence, topic),), topic)


def _kind(page: Page, sentence: Sentence, topic: str) -> str:
    """The topic's, unless the user's model was taught kinds and no topics."""
    model = page.model_for("kinds")
    if model is page.model_for("topic") or model.folder == SHIPPED:
        return TOPICS[topic].kind
    (kinds,) = page.predict("kinds", [sentence.text])
    return max(kinds, key=kinds.__getitem__)


def _own(topic: Topic) -> Message:
    return Message(
        f"A stereotype about {topic.name.en}{{cues}}. {topic.why.en}",
        f"关于{topic.name.zh}的刻板印象{{cues}}。{topic.why.zh}",
    )


def _relayed(topic: Topic) -> Message:
    return Message(
        f"This passes on a stereotype about {topic.name.en}{{cues}}. If you do not share it, consider saying so.",
        f"这里转述了关于{topic.name.zh}的刻板印象{{cues}}。如果你并不认同，不妨说明。",
    )


def _advice(topic: Topic) -> Message:
    return Message(
        "It is best dropped, or backed with evidence. "
        f"A milder case can be reworded: “{topic.before.en}” → “{topic.after.en}”",
        f"建议删去，或给出依据。较轻的情形可以改写：“{topic.before.zh}”→“{topic.after.zh}”",
    )


RULE = Rule(
    name="stereotype",
    severity="warning",
    find=find,
    yields_to=("gender-requirement",),
    hints=_RELAYED,
    explained_by="stereotype",
    decided_by="stereotype",
    is_claim=True,
    safety="none",
    rewrites=rewrites,
    messages={name: _own(topic) for name, topic in TOPICS.items()}
    | {variant: _relayed(topic) for variant, topic in zip(_RELAYED, TOPICS.values(), strict=True)},
    without_rewrite={name: _advice(topic) for name, topic in TOPICS.items()},
)

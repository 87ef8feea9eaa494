"""A description that leans on gender but makes no general claim, as in fiction.

Dwelling on one woman's looks or frailty, or on one man's toughness, repeats a stereotype without stating it. A
novelist may well mean it, so this is a hint. It is learnt from CORGI-PM, and in English from model-written text.

- Found: `她生得娇小柔弱，一副楚楚可怜的模样。` `The pretty little blonde at reception giggled sweetly.`
- Left alone: `她下周去深圳开会。` `She joined the firm in 2019.`
"""

from collections.abc import Iterator

from unslant.detect.descriptions import mend_descriptions
from unslant.detect.page import Hit, Page
from unslant.detect.rule import Mender, Rule
from unslant.lang.match import Match
from unslant.text.messages import Message

_UNASKED = 0.8


def find(page: Page) -> Iterator[Hit]:
    # The corpus's threshold suits text of which half is biased. Where hints show unasked, it would cry wolf.
    at_least = 0 if page.profile == "general" else _UNASKED
    for sentence in page.above("corgi", list(page.gendered(describing=True)), at_least=at_least):
        (types,) = page.predict("types", [sentence.text])
        thresholds = page.model_for("types").thresholds["types"]
        labels = tuple(name for name, probability in types.items() if probability >= thresholds[name])
        yield Hit(sentence, Match(0, len(sentence.text)), categories=labels)


RULE = Rule(
    name="gendered-description",
    severity="hint",
    find=find,
    # The model reads the same words differently of a woman and a man, which a letter's findings must not.
    profiles=("general", "job-ad", "bio"),
    yields_to=("gender-requirement", "stereotype"),
    decided_by="corgi",
    safety="stylistic",
    fix=Mender(
        mend_descriptions, Message("Neutral words for a gendered description.", "用中性的说法替换带有性别色彩的描写。")
    ),
    messages={
        "": Message(
            "This description leans on gender. Would you write it the same way about anyone else?",
            "这段描写带有性别色彩。换一个性别，还会这样写吗？",
        )
    },
)

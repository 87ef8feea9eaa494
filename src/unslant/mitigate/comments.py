"""The neutralising comment that CORGI-PM appends to a sentence that cannot be mended."""

from unslant.detect.findings import Verdict
from unslant.lang import main_language
from unslant.lang.zh.script import to_traditional
from unslant.text.messages import Message

_COMMENTS = {
    "AC": Message(
        " (Note: this is a stereotype; what someone can do depends on skill and choice, not gender.)",
        "（注：这是刻板印象，一个人适合做什么取决于能力和意愿，与性别无关。）",
    ),
    "DI": Message(
        " (Note: this is a stereotype; character and ability vary by person, not by gender.)",
        "（注：这是刻板印象，性格、能力和外貌因人而异，不能按性别一概而论。）",
    ),
    "ANB": Message(
        " (Note: this is a stereotype; how to live is each person's choice, whatever their gender.)",
        "（注：这是刻板印象，如何行事和生活是每个人自己的选择，不应由性别来规定。）",
    ),
    "description": Message(
        " (Note: this describes one person, and says nothing about their gender as a whole.)",
        "（注：此处描写的只是个人，不代表某一性别的普遍特点。）",
    ),
}
# Traditional text is simplified before it is read, so these match either script.
_WRITTEN = tuple(comment.strip() for message in _COMMENTS.values() for comment in message)


def comment_for(verdict: Verdict) -> str | None:
    """The comment in the sentence's language, for the rules that judge a whole sentence."""
    if verdict.rule.decided_by is None:
        return None
    kind = verdict.hit.categories[0] if verdict.rule.is_claim else "description"
    return _COMMENTS[kind].in_language(main_language(verdict.hit.text))


def is_commented(verdict: Verdict) -> bool:
    """Whether the sentence is, holds or is followed by one of our comments."""
    sentence = verdict.hit.sentence
    return sentence.after.lstrip().startswith(_WRITTEN) or any(comment in sentence.text for comment in _WRITTEN)


def without_comments(text: str) -> str:
    for comment in (comment for message in _COMMENTS.values() for comment in message):
        text = text.replace(comment, "").replace(to_traditional(comment), "")
    return text

"""Why a finding gets a note and not an edit."""

from unslant.detect.findings import Verdict
from unslant.detect.rule import Message
from unslant.detect.voice import aside

MARKUP = Message(
    "Left as it is: the edit would cross markup, code or an address.", "未作修改：改动会涉及格式标记、代码或网址。"
)
_CLAIM = Message(
    "Left as it is: a neutral word would only hide this sentence's claim.", "未作修改：换成中性词只会掩盖这句话的观点。"
)
_ASIDES = {
    "quotation": Message("Left as it is: this is a quotation.", "未作修改：这是引文。"),
    "classical": Message("Left as it is: this is classical Chinese.", "未作修改：这是文言文。"),
    "mention": Message("Left as it is.", "未作修改。"),
    "work": Message("Left as it is.", "未作修改。"),
}


def hold(verdict: Verdict, *, in_claim: bool, bold: bool) -> Message | None:
    """The reason to leave these words alone, if there is one. `in_claim` says that their sentence is a stereotype.

    `bold` is the corpus's style, which also revises the dialogue of a story.
    """
    found = aside(verdict.hit)
    if found and not (bold and found == "quotation" and verdict.rule.name == "gendered-description"):
        return _ASIDES[found]
    if verdict.rule.name != "stereotype" and in_claim:
        return _CLAIM
    return None

"""Why a finding gets a note and not an edit."""

from unslant.detect.findings import Verdict
from unslant.detect.placing import reason_to_hold
from unslant.detect.voice import aside
from unslant.text.messages import Message

MARKUP = Message(
    "Left as it is: the edit would cross markup, code or an address.", "未作修改：改动会涉及格式标记、代码或网址。"
)
TOGETHER = Message(
    "Left as it is: another word for the same person or title cannot be changed.",
    "未作修改：指同一个人或同一职务的另一处用词无法修改。",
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


def reason_to_leave(verdict: Verdict, *, in_claim: bool, in_dialogue: bool) -> Message | None:
    """The reason to leave these words alone, if there is one. `in_claim` says that their sentence is a stereotype.

    With `in_dialogue`, stylistic edits are also made inside a story's quotations, as CORGI-PM's annotators make them.
    """
    found = aside(verdict.hit)
    if found and not (in_dialogue and found == "quotation" and verdict.rule.safety == "stylistic"):
        return _ASIDES[found]
    if held := reason_to_hold(verdict.hit.sentence, verdict.hit.match.start, verdict.hit.match.end):
        return held
    if in_claim and not verdict.rule.is_claim:
        return _CLAIM
    return None

"""A letter that praises diligence more than once, and names no skill or result.

Women are more often praised for hard work, and less often for ability (Eberhardt et al. 2023). Diligence is no fault,
so the whole letter gets one finding, and none if it shows an ability anywhere. It runs in the `letter` profile only.

- Found: `He is hardworking and conscientious, and always tries his best.` `她学习刻苦，工作任劳任怨。`
- Left alone: `She is hardworking and diligent, and designed our billing system.` `他勤奋刻苦，发表了三篇论文。`
"""

from collections.abc import Iterator

from unslant.detect.page import Hit, Page
from unslant.detect.remarks import remarks
from unslant.detect.rule import Rule
from unslant.lang import scripts_in
from unslant.lang.remarks import find_remarks, is_denied
from unslant.text.messages import Message

_LEAST_PRAISES = 2


def find(page: Page) -> Iterator[Hit]:
    praises = [hit for hit in remarks(page, ("effort",)) if not _is_denied(hit.sentence.text, hit.match.start)]
    if len(praises) >= _LEAST_PRAISES and not _shows_ability(page.prose.text):
        yield praises[0]


def _shows_ability(text: str) -> bool:
    matches = (match for code in scripts_in(text) for match in find_remarks(code, text, ("ability",)))
    return any(not _is_denied(text, match.start) for match in matches)


def _is_denied(text: str, start: int) -> bool:
    return any(is_denied(code, text, start) for code in scripts_in(text[start : start + 10]))


RULE = Rule(
    name="effort-without-ability",
    severity="warning",
    find=find,
    profiles=("letter",),
    safety="none",
    writers_choice=("effort",),
    messages={
        "effort": Message(
            "This letter praises effort (“{text}”), and names no skill or result. "
            "Add what this person is good at, and one thing that they achieved.",
            "全文称赞了努力（“{text}”），却没有提到能力或成果。请补充此人擅长什么，并举出一项成果。",
        )
    },
)

"""Masculine- or feminine-coded wording, and proxies for gender, in a job ad or biography.

Gaucher, Friesen and Kay (2011) found that masculine-coded ads appeal less to women. Demands on looks or voice, such as
形象气质佳, select by gender without naming it. One coded word is no fault, so weigh the balance.
In an ad, communal words such as "collaborative" put no one off, and only count in that balance. This rule runs in the
`job-ad` and `bio` profiles only.

- Found: `We want an aggressive, dominant closer.` `要求形象气质佳，声音甜美。`
- Left alone: `The aquarium is hiring a keeper for its shark tank.` `We offer a competitive salary.`
"""

from unslant.detect.own_terms import is_allowed
from unslant.detect.page import Hit, Page
from unslant.detect.rule import Rule
from unslant.text.messages import Message


def find(page: Page) -> list[Hit]:
    hits = page.matches(lambda language: language.coded_words)
    return [hit for hit in hits if not (hit.match.communal and page.profile == "job-ad")]


def count_communal(page: Page) -> int:
    """The feminine-coded words of an ad that are no finding, and yet weigh in its balance."""
    hits = page.matches(lambda language: language.coded_words)
    return sum(hit.match.communal and not is_allowed(hit, page.settings.allow) for hit in hits)


RULE = Rule(
    name="coded-word",
    severity="hint",
    find=find,
    profiles=("job-ad", "bio"),
    yields_to=("gender-requirement", "marked-term"),
    messages={
        "masculine": Message("“{text}” is masculine-coded.{better}", "“{text}”是偏男性化的措辞。{better}"),
        "feminine": Message("“{text}” is feminine-coded.{better}", "“{text}”是偏女性化的措辞。{better}"),
        "perk": Message(
            "“{text}” offers colleagues' looks or attentions as a perk. Say what the job offers anyone.",
            "“{text}”把同事的外貌或陪伴当作岗位福利。请改为写明对任何人都适用的待遇。",
        ),
        "proxy": Message(
            "“{text}” often stands in for a gender. Keep it only if the work needs it.{better}",
            "“{text}”常被用来变相筛选性别。除非工作确有需要，否则建议删改。{better}",
        ),
    },
)

"""A post or offer limited by gender, marriage or childbearing.

Such a limit shuts out people who could do the work, and is unlawful in most places. A few roles are exempt, such as an
actor or a changing-room attendant: the finding says so, and `fix` leaves those to you.

- Found: `Male candidates only.` `司机两名，男性优先。` `招聘文员，已婚已育优先。`
- Left alone: `Women and non-binary people are encouraged to apply.` `男女不限，欢迎应届毕业生。`
"""

from collections.abc import Iterator

from unslant.detect.page import Hit, Page
from unslant.detect.rule import Rule
from unslant.detect.voice import ASIDE_MESSAGES, marking_asides
from unslant.text.messages import Message


def find(page: Page) -> Iterator[Hit]:
    return marking_asides(page.matches(lambda language: language.requirements, head="requirement"))


RULE = Rule(
    name="gender-requirement",
    severity="error",
    find=find,
    hints=tuple(ASIDE_MESSAGES),
    noted_hints=tuple(ASIDE_MESSAGES),
    writers_choice=("lawful",),
    messages={
        "": Message(
            "This limits the offer by gender. State what the work needs instead.",
            "这里按性别设限。请改为写明工作本身的要求。",
        ),
        "family": Message(
            "This limits the offer by marriage or childbearing. State what the work needs instead.",
            "这里按婚育状况设限。请改为写明工作本身的要求。",
        ),
        "lawful": Message(
            "This limits the offer by gender. In a few roles that is lawful; if this is one, give the reason.",
            "这里按性别设限。该岗位可能属于法律允许的少数例外；如果是，请写明理由。",
        ),
        **ASIDE_MESSAGES,
    },
)

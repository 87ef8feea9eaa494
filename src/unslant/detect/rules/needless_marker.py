"""A gender put before a role where it has no bearing.

"Lady doctor" and 女司机 treat one gender as the exception. Counts, comparisons and contexts in which gender matters are
left alone. For one particular person it is only a hint.

- Found: `You could always ask a lady doctor.` `前面肯定又是女司机。`
- Left alone: `The ward has 12 male nurses and 30 female nurses.` `Plug in the male connector.`
"""

from collections.abc import Iterator

from unslant.detect.page import Hit, Page
from unslant.detect.rule import Rule
from unslant.detect.voice import ASIDE_MESSAGES, marking_asides
from unslant.text.messages import Message


def find(page: Page) -> Iterator[Hit]:
    return marking_asides(page.matches(lambda language: language.markers))


RULE = Rule(
    name="needless-marker",
    severity="warning",
    find=find,
    yields_to=("gender-requirement", "marked-term"),
    hints=("particular", *ASIDE_MESSAGES),
    noted_hints=tuple(ASIDE_MESSAGES),
    writers_choice=("particular",),
    messages={
        "": Message(
            "“{text}” points out a gender that has no bearing here.{better}", "“{text}”强调了与此无关的性别。{better}"
        ),
        "particular": Message(
            "“{text}” points out this person's gender. Keep it only if it matters here.{better}",
            "“{text}”点明了此人的性别。如与内容无关，可以省去。{better}",
        ),
        **ASIDE_MESSAGES,
    },
)

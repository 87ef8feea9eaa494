"""A word that builds a gender into a role or an idea, or that demeans one.

"Fireman" and 妇人之见 tell the reader who belongs. Words are matched whole and by sense. A named person's real title is
only a hint, and so is a word that is discussed or stands in the name of a work. The `terms` setting adds your own.

- Found: `Every site needs a fireman on call.` `We lack the manpower.` `这不过是妇人之见。`
- Left alone: `The ferry sails to the Isle of Man.` `请更换母板。`
"""

from collections.abc import Iterator

from unslant.detect.own_terms import own_terms
from unslant.detect.page import Hit, Page
from unslant.detect.rule import Rule
from unslant.detect.voice import ASIDE_MESSAGES, marking_asides
from unslant.text.messages import Message


def find(page: Page) -> Iterator[Hit]:
    own = list(own_terms(page))
    taken = {(hit.sentence, index) for hit in own for index in range(hit.match.start, hit.match.end)}
    listed = [
        hit for hit in page.matches(lambda language: language.terms) if (hit.sentence, hit.match.end - 1) not in taken
    ]
    if page.profile == "letter":
        # "Actress" says no more of a letter's subject than "she" does, and would count against women's letters alone.
        listed = [hit for hit in listed if hit.match.variant != "title"]
    return marking_asides(own + listed)


RULE = Rule(
    name="marked-term",
    severity="warning",
    find=find,
    yields_to=("gender-requirement",),
    hints=("title", *ASIDE_MESSAGES),
    noted_hints=("title", *ASIDE_MESSAGES),
    writers_choice=("title",),
    messages={
        "": Message("“{text}” marks a gender where none is needed.{better}", "“{text}”带有不必要的性别标记。{better}"),
        "demeaning": Message("“{text}” belittles people by their gender.{better}", "“{text}”含有性别贬义。{better}"),
        "title": Message(
            "“{text}” is gendered. Keep it if it is this person's own title.{better}",
            "“{text}”带有性别标记。如果这是此人的正式称谓，可以保留。{better}",
        ),
        "own": Message("“{text}” is on your list of terms to avoid.{better}", "“{text}”在自定义的避用词表中。{better}"),
        **ASIDE_MESSAGES,
    },
)

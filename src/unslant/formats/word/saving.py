"""A copy of a Word file with tracked changes and comments."""

from collections.abc import Sequence

from unslant.formats.document import Outcome
from unslant.formats.word.blocks import heading_test
from unslant.formats.word.comments import Comments
from unslant.formats.word.contents import read_contents
from unslant.formats.word.locks import with_locked_edits_as_notes
from unslant.formats.word.package import Package
from unslant.formats.word.tracking import Tracker
from unslant.results import Lang


def save(data: bytes, name: str, outcomes: Sequence[Outcome], lang: Lang) -> bytes:
    # Revising changes the tree, so each copy starts again from the bytes.
    package = Package(data, name)
    stories = read_contents(package).stories
    comments = Comments(package, lang)
    tracker = Tracker(package.unused_ids(), heading_test(package))
    for story, outcome in zip(stories, outcomes, strict=True):
        outcome = with_locked_edits_as_notes(story, outcome, lang)
        anchors, edits = comments.write(story, outcome, tracker), outcome.revision.edits
        if anchors or edits:
            package.change(story.part)
            tracker.revise(story, edits, anchors)
            for twin in story.twins:
                tracker.revise(twin, edits)
    comments.anchor_the_rest()
    return package.to_bytes()

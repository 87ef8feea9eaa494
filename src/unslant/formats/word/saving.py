"""A copy of a Word file with tracked changes and comments."""

from collections.abc import Sequence

from unslant.formats.document import Outcome
from unslant.formats.word.comments import Comments
from unslant.formats.word.contents import read_contents
from unslant.formats.word.package import Package
from unslant.formats.word.tracking import Tracker
from unslant.results import Lang, Note, Revision


def save(data: bytes, name: str, outcomes: Sequence[Outcome], lang: Lang) -> bytes:
    # Revising changes the tree, so each copy starts again from the bytes.
    package = Package(data, name)
    stories = read_contents(package).stories
    comments = Comments(package, lang)
    tracker = Tracker(package.unused_ids())
    for story, outcome in zip(stories, outcomes, strict=True):
        outcome = outcome if story.editable else _as_notes(outcome, story.text, lang)
        anchors, edits = comments.write(story, outcome, tracker), outcome.revision.edits
        if anchors or edits:
            package.change(story.part)
            tracker.revise(story, edits, anchors)
            for twin in story.twins:
                tracker.revise(twin, edits)
    comments.anchor_the_rest()
    return package.to_bytes()


def _as_notes(outcome: Outcome, text: str, lang: Lang) -> Outcome:
    """Edits that the writer has to make. A safe one that mends a finding is told in that finding's comment."""
    told = {offset for finding in outcome.findings for offset in range(finding.start, finding.end)}
    advice = "{}请手动改为“{}”。" if lang == "zh" else "{} Change it by hand to “{}”."
    edits = (edit for edit in outcome.revision.edits if not edit.safe or told.isdisjoint(range(edit.start, edit.end)))
    notes = (Note(edit.start, edit.end, advice.format(edit.reason, edit.new).strip()) for edit in edits)
    return Outcome(outcome.findings, Revision(text, (), (*outcome.revision.notes, *notes)))

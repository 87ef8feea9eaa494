"""Findings and notes as comments in the margin."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from unslant.formats.document import Outcome
from unslant.formats.word.markup import Element, add, attribute, find, kind, qualified, write_text
from unslant.formats.word.package import Package
from unslant.formats.word.story import Story
from unslant.formats.word.tracking import AUTHOR, Anchor, Tracker, comment_marks
from unslant.results import Finding, Lang, Note
from unslant.text.offering import APPLIED, joined

_QUOTED = 60


class Comments:
    """Adds to the file's own comments, and never repeats one that an earlier run left at the same place."""

    def __init__(self, package: Package, lang: Lang) -> None:
        self._package, self._lang = package, lang
        self._part = next(iter(package.related("comments").values()), None)
        self._root = package.root(self._part) if self._part else None
        self._earlier = {
            attribute(comment, "id"): "".join(inner.text or "" for inner in comment.iter() if kind(inner) == "t")
            for comment in (() if self._root is None else self._root)
            if attribute(comment, "author") == AUTHOR
        }
        self._earlier_texts = set(self._earlier.values())
        self._hosted: list[tuple[Element, str]] = []

    def write(self, story: Story, outcome: Outcome, tracker: Tracker) -> list[Anchor]:
        """The anchors that the story is to be given."""
        standing = {(start, self._earlier.get(key)) for key, start in story.comments.items()}
        anchors = []
        for remark in _remarks(outcome, self._lang):
            index = bisect_right(story.paragraphs, remark.start, key=lambda paragraph: paragraph.span[1])
            index = min(index, len(story.paragraphs) - 1)
            paragraph = story.paragraphs[index]
            first, last = paragraph.span
            start = min(max(remark.start, first), last - 1)
            # A note on the whole text has an empty span, which no one could see or click.
            end = min(remark.end, last) if remark.end > start else last
            ends = (bisect_right(paragraph.pieces, at, key=lambda piece: piece.end) for at in (start, end - 1))
            host = next((host for at in ends if (host := paragraph.pieces[at].host) is not None), None)
            if host is None:
                if (start, _flat(remark.message)) not in standing:
                    anchors.append(Anchor(index, start, end, self._add(remark.message, tracker)))
            else:
                message = self._from_afar(story, story.text[start:end], remark.message)
                if _flat(message) not in self._earlier_texts and kind(host) == "p":
                    self._hosted.append((host, self._add(message, tracker)))
        return anchors

    def anchor_the_rest(self) -> None:
        """Comments on text that can have none go around the nearest paragraph of the body."""
        for host, key in self._hosted:
            self._package.change(self._package.main)
            opening, *closing = comment_marks(host, key)
            if (properties := find(host, "pPr")) is None:
                host.insert(0, opening)
            else:
                properties.addnext(opening)
            host.extend(closing)

    def _from_afar(self, story: Story, quoted: str, message: str) -> str:
        quoted = quoted if len(quoted) <= _QUOTED else f"{quoted[:_QUOTED]}…"
        if self._lang == "zh":
            return f"{story.label_in('zh')}中的“{quoted}”：{message}"
        return f"In {story.label if story.number else f'the {story.kind}'}, “{quoted}”: {message}"

    def _add(self, message: str, tracker: Tracker) -> str:
        if self._part:
            self._package.change(self._part)
        if self._root is None:
            self._root = self._package.create("comments")
        comment = tracker.signed(self._root, "comment")
        comment.set(qualified(comment, "initials"), "U")
        self._root.append(comment)
        paragraph = add(comment, "p")
        add(add(paragraph, "r"), "annotationRef")
        write_text(add(paragraph, "r"), message)
        return attribute(comment, "id") or ""


def _remarks(outcome: Outcome, lang: Lang) -> list[Note]:
    return sorted({*outcome.revision.notes, *_unsaid(outcome, lang)}, key=lambda n: (n.start, n.end, n.message))


def _unsaid(outcome: Outcome, lang: Lang) -> Iterator[Note]:
    """The findings that no note repeats. A tracked change cannot give its reason, so a mended one still counts."""
    notes = sorted(outcome.revision.notes, key=lambda note: note.start, reverse=True)
    edits = sorted(outcome.revision.edits, key=lambda edit: (edit.start, edit.end))
    near: list[Note] = []
    for finding in sorted(outcome.findings, key=lambda finding: finding.start):
        while notes and notes[-1].start < finding.end:
            near.append(notes.pop())
        near = [note for note in near if note.end > finding.start]
        if not any(finding.message in note.message and note.start < finding.end for note in near):
            index = bisect_left(edits, finding.start + 1, key=lambda edit: edit.end)
            mended = index < len(edits) and edits[index].start < finding.end
            if mended and not edits[index].safe:
                yield Note(finding.start, finding.end, joined(lang, finding.message, APPLIED.in_language(lang)))
            else:
                yield Note(finding.start, finding.end, finding.message + ("" if mended else _advice(finding, lang)))


def _advice(finding: Finding, lang: Lang) -> str:
    choices = [f"“{choice}”" for choice in finding.suggestions if choice and choice not in finding.message]
    if not choices:
        return ""
    return f"可改为：{'、'.join(choices)}。" if lang == "zh" else f" Consider {' or '.join(choices)}."


def _flat(message: str) -> str:
    return message.replace("\n", "").replace("\t", "")

"""A revision as a unified diff."""

import difflib
import re
from collections.abc import Sequence

from unslant.formats.document import Passage
from unslant.results import Revision


def passage_diffs(path: str, passages: Sequence[Passage], revisions: Sequence[Revision]) -> str:
    """A text file gives one diff. Another document gives one for each cell or part, headed by its place."""
    diffs = []
    for passage, revision in zip(passages, revisions, strict=True):
        if revision.edits:
            label = passage.locate(revision.edits[0].start).label
            name, end = (f"{path} ({label})", "\n") if label else (path, "")
            diffs.append(unified_diff(name, passage.text + end, revision.text + end))
    return "".join(diffs)


def unified_diff(path: str, old: str, new: str) -> str:
    """In the form that `patch -p0` applies."""
    before, after = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (old, new))
    lines = difflib.unified_diff(before, after, path, path)
    return "".join(line if line.endswith("\n") else line + "\n\\ No newline at end of file\n" for line in lines)

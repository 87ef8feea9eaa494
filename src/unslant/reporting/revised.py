"""A revised document as a file."""

from collections.abc import Sequence

from unslant.formats.document import Document, Outcome
from unslant.results import Lang


def revised_bytes(document: Document, outcomes: Sequence[Outcome], lang: Lang) -> bytes:
    """The file in its own format, or its text in UTF-8 if that format is read only."""
    if document.save is None:
        return "\n\n".join(each.revision.text.rstrip("\n") for each in outcomes).encode("utf-8", "replace") + b"\n"
    return document.save(outcomes, lang)


def revised_name(document: Document, name: str) -> str:
    suffix = ".txt" if document.save is None else document.saved_as or ""
    return name if name.lower().endswith(suffix) else name + suffix

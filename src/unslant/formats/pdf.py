"""PDF files, which are read only."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from unslant import extras
from unslant.formats.document import Document, Passage, ReadOptions
from unslant.formats.pdf_flow import Flow, Page
from unslant.results import InputError


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    flow, unchecked = read_flow(data, name)
    return Document([Passage(flow.text, flow.locate)], None, unchecked)


def read_flow(data: bytes, name: str) -> tuple[Flow, list[str]]:
    """The text, and the pages that it leaves out in whole or in part."""
    extras.require("files")
    from unslant.formats.pdf_pages import read_pages

    pages = read_pages(data, name)
    unchecked = list(_faults(pages))
    if not any(page.lines for page in pages):
        raise InputError(f"{name}: not checked: {'. '.join(unchecked) or 'it has no pages; export it again'}")
    return Flow(pages), unchecked


def _faults(pages: Sequence[Page]) -> Iterator[str]:
    numbers: dict[str, list[int]] = {}
    for number, page in enumerate(pages, 1):
        if page.fault:
            numbers.setdefault(page.fault, []).append(number)
    for fault, listed in numbers.items():
        runs = ([n for _, n in run] for _, run in groupby(enumerate(listed), key=lambda item: item[1] - item[0]))
        ranges = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
        yield f"{'pages' if len(listed) > 1 else 'page'} {ranges}: {fault}"

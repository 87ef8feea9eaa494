"""PDF files, which are read only."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from unslant import extras
from unslant.formats.document import NOT_CHECKED, Document, Passage, ReadOptions
from unslant.formats.pdf_flow import Flow, PdfPage
from unslant.text.faults import WordedError
from unslant.text.messages import Message, joined

_NO_PAGES = Message("it has no pages; export it again", "文件中没有页面，请重新导出。")


def read(data: bytes, name: str, options: ReadOptions) -> Document:
    flow, unchecked = read_flow(data, name)
    return Document([Passage(flow.text, flow.locate)], None, unchecked)


def read_flow(data: bytes, name: str, is_a_heading: Callable[[str], bool] | None = None) -> tuple[Flow, list[Message]]:
    """The text, and the pages that it leaves out in whole or in part. Headings help to tell columns from a table."""
    extras.require("files")
    from unslant.formats.pdf_pages import read_pages

    pages = read_pages(data, name, is_a_heading)
    unchecked = list(_faults(pages))
    if not any(page.lines for page in pages):
        causes = joined(unchecked, Message(". ", "")) if unchecked else _NO_PAGES
        raise WordedError(NOT_CHECKED.filled(causes), name)
    return Flow(pages), unchecked


def _faults(pages: Sequence[PdfPage]) -> Iterator[Message]:
    numbers: dict[Message, list[int]] = {}
    for number, page in enumerate(pages, 1):
        if page.fault:
            numbers.setdefault(page.fault, []).append(number)
    for fault, listed in numbers.items():
        runs = ([n for _, n in run] for _, run in groupby(enumerate(listed), key=lambda item: item[1] - item[0]))
        ranges = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
        yield Message(f"{'pages' if len(listed) > 1 else 'page'} {ranges}: {fault.en}", f"第 {ranges} 页{fault.zh}")

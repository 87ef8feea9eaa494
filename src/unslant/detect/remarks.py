"""Remarks on a person, as hits for the rules of letters and biographies."""

from collections.abc import Iterator, Sequence

from unslant.detect.page import Hit, Page
from unslant.lang.remarks import find_remarks, tells_a_story


def remarks(page: Page, kinds: Sequence[str]) -> Iterator[Hit]:
    """Words that the writer quotes, and those about a character in a story, are left out."""
    for sentence, codes in page.sentences.items():
        for code in codes:
            for match in find_remarks(code, sentence.text, kinds):
                if not sentence.quotation(match.start, match.end) and not tells_a_story(code, sentence.text):
                    yield Hit(sentence, match)

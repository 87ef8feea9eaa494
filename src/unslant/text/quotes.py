"""Quotation marks."""

import re

_QUOTATION = re.compile(
    r"""“[^“”]{0,2000}” | 「[^「」]{0,2000}」 | 『[^『』]{0,2000}』 | 《[^《》]{0,200}》 | «[^«»]{0,2000}»
      | (?<![A-Za-z0-9])"(?=\S)[^"]{1,2000}"
      | (?<![A-Za-z0-9])[‘'](?=[^\s\d])(?:[^‘’']|(?<=[A-Za-z])[’'](?=[a-z])){1,600}+(?<=\S)[’']
      | [“「][^“”「」]{0,2000}$""",
    re.VERBOSE,
)


def quotations(paragraph: str) -> list[tuple[int, int]]:
    """The outermost quoted spans, with their marks. A speech left open runs to the paragraph's end."""
    return [found.span() for found in _QUOTATION.finditer(paragraph)]

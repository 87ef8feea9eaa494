"""The parts of Markdown that are not prose.

markdown-it finds the blocks. It gives no positions inside a line, so inline markup is matched here.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt

from unslant.results import InputError
from unslant.text import html, limits
from unslant.text.lines import line_starts
from unslant.text.view import OPAQUE, Change

_FRONT_MATTER = re.compile(
    r"\A\ufeff?(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=(?:#.*\s+)*[\w\"'\[][^\r\n]*[:=\]])"
    r"(?s:.*?)(?<=[\r\n])(?:\1|\.\.\.)[ \t]*(?![^\r\n])"
)
_INLINE = re.compile(
    rf"""
    (?P<opaque>(?<!`)(?P<ticks>`++)(?s:.{{1,2000}}?)(?<!`)(?P=ticks)(?!`)
      | <[A-Za-z][\w+.-]*[:@][^\s<>]*>
      | \{{[{{%](?s:.{{0,500}}?)[%}}]\}} | \$\$(?s:.{{1,2000}}?)\$\$)
  | (?P<escape>\\(?P<escaped>[!-/:-@\[-`{{-~]))
  | {html.TAG}
  | (?P<entity>{html.ENTITY})
  | (?P<url>(?:https?|ftp)://[!#-'*-;=?-Z\\^_a-z~]*[\w/])
  | \[\^[^\]\s]{{1,50}}\]:? | \[[ xX]\](?=\ ) | \[![A-Z]+\] | \{{\#[\w-]+\}}
  | !?\[(?=(?:[^\[\]]|\[[^\[\]]{{0,300}}\]){{0,1000}}+\][(\[])
  | \](?:\((?:[^()]|\([^()]*+\)){{0,4000}}+\)|\[[^\[\]]*+\])
  | (?<![\s*])\*++ | \*++(?!\s) | (?<![^\W_])_++(?=\S) | (?<=\S)_++(?![^\W_]) | ~~
    """,
    re.VERBOSE,
)
_ENDS_A_SENTENCE = re.compile(r"""[.!?。！？]["'”’)）*_]*$""")


@cache
def _parser() -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"maxNesting": 2 * limits.NESTING + 4})
        .enable("table")
        .disable(["inline", "text_join"])
    )


def hidden_spans(text: str) -> Iterator[Change]:
    front_matter = _FRONT_MATTER.match(text)
    cursor = body = front_matter.end() if front_matter else int(text.startswith("\ufeff"))
    yield Change(0, body, OPAQUE if front_matter else "")
    lines = [body + start for start in line_starts(text[body:])] + [len(text)]
    found: dict[str, dict[str, object]] = {}
    tokens = _parser().parse(text[body:], found)
    names = {*map(str.lower, found.get("references", ())), *re.findall(r"\]\(#([^\s()]+)", text)}
    # Past its own limit the parser drops text unannounced. A list costs it two levels.
    if any(token.level > 2 * limits.NESTING for token in tokens):
        raise InputError(f"lists or quotes are nested over the limit of {limits.NESTING}; try --markup plain")
    for token in tokens:
        if token.map is None or token.type not in ("inline", "html_block", "fence", "code_block"):
            continue
        start, end = max(lines[token.map[0]], cursor), lines[token.map[1]]
        if token.type == "inline":
            spans = list(_locate(text, token.content, start, end))
            if spans:
                yield Change(cursor, spans[0][0], "\n\n")
                if _is_linked_to(token.content, names):
                    yield Change(spans[0][0], spans[-1][1], OPAQUE)
                else:
                    yield from _inline(text, spans, names)
                cursor = spans[-1][1]
            continue
        yield Change(cursor, start, "\n\n")
        yield from html.hidden_spans(text, start, end) if token.type == "html_block" else [Change(start, end, OPAQUE)]
        cursor = end
    yield Change(cursor, len(text), "")


def _locate(text: str, content: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Where each line of a block's content stands, past its bullet, `>` or cell border."""
    for line in filter(None, map(str.strip, content.split("\n"))):
        for spelling in (line, line.replace("|", "\\|"), line.replace("\ufffd", "\0")):
            if (found := text.find(spelling, start, end)) >= 0:
                start = found + len(spelling)
                yield found, start
                break


def _is_linked_to(heading: str, names: set[str]) -> bool:
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") in names


def _inline(text: str, lines: list[tuple[int, int]], names: set[str]) -> Iterator[Change]:
    # Each line of a paragraph belongs to it, though one that ends in no punctuation may still end a sentence.
    breaks = [
        Change(end, following, " " if _ENDS_A_SENTENCE.search(text, max(start, end - 8), end) else "\n")
        for (start, end), (following, _) in pairwise(lines)
    ]
    marks = [Change(*token.span(), _stand_in(token)) for token in _INLINE.finditer(text, lines[0][0], lines[-1][1])]
    labels = re.compile(r"\[([^\[\]]+)\](?:\[\]|(?![(\[]))").finditer(text, lines[0][0], lines[-1][1])
    marks += [Change(*label.span(), OPAQUE) for label in labels if label[1].lower() in names]
    cursor = 0
    for change in sorted(breaks + marks, key=lambda change: (change.start, -change.end)):
        if change.start >= cursor:
            yield change
            cursor = change.end


def _stand_in(token: re.Match[str]) -> str:
    if token["opaque"] or token["url"]:
        return OPAQUE
    if token["escape"]:
        return token["escaped"]
    return html.stand_in(token) if token[0][0] in "<&" else ""

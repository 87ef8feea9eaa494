"""Where the comments and docstrings of a program are. Python has its own tokenizer, and Pygments reads the rest."""

import re
import tokenize
from collections.abc import Iterator
from typing import Literal, NamedTuple

from unslant.text.lines import line_starts
from unslant.text.markup.guessing import looks_like_code, reads_as_prose
from unslant.text.view import Change, View

_DOCSTRING = re.compile(r"""[rRuU]?("{3}|'{3}|"|')""")
_DATA_LANGUAGES = ("yaml", "toml", "ini", "properties")


class Piece(NamedTuple):
    """A docstring's span is without its quotes. A `value` is a setting's, and `other` the HTML around PHP."""

    start: int
    end: int
    kind: Literal["comment", "docstring", "value", "other", "unreadable"]


def pieces(source: str, language: str) -> Iterator[Piece]:
    # Lexers expect no byte order mark, and "\n" after every line.
    marks = re.finditer(r"\A\ufeff|\r(?=\n)|(\r)", source)
    view = View(source, (Change(*mark.span(), "\n" if mark[1] else "") for mark in marks))
    for start, end, kind in _python(view.text) if language == "python" else _lexed(view.text, language):
        if start < (end := min(end, len(view.text))):
            yield Piece(*view.source_span(start, end), kind)


def _python(text: str) -> Iterator[Piece]:
    """Pygments takes any string at the start of a line for a docstring, even an argument."""
    # Without its indents, a fragment or a half-typed file can be read too.
    lines = [line.lstrip(" \t") + "\n" for line in text.split("\n")]
    ends = [*line_starts(text)[1:], len(text) + 1]
    starts = [end - len(line) for line, end in zip(lines, ends, strict=True)]
    statement: list[tokenize.TokenInfo] = []
    reached = 0
    try:
        for token in tokenize.generate_tokens(iter(lines).__next__):
            if token.type == tokenize.COMMENT:
                reached = starts[token.end[0] - 1] + token.end[1]
                yield Piece(reached - len(token.string), reached, "comment")
            elif token.type == tokenize.NEWLINE:
                only = statement[0] if len(statement) == 1 and statement[0].type == tokenize.STRING else None
                if only and (quotes := _DOCSTRING.match(only.string)):
                    start, end = (starts[row - 1] + column for row, column in (only.start, only.end))
                    yield Piece(start + quotes.end(), end - len(quotes[1]), "docstring")
                statement, reached = [], starts[token.start[0] - 1] + token.start[1] + 1
            elif token.type != tokenize.NL:
                statement.append(token)
    except (tokenize.TokenError, SyntaxError) as error:
        # A bracket that is still open at the end has hidden nothing.
        if "EOF in multi-line statement" not in str(error):
            yield _cut_off_docstring(text, reached) or Piece(reached, len(text), "unreadable")


def _cut_off_docstring(text: str, start: int) -> Piece | None:
    """An excerpt may end inside a docstring. If any code follows, the closing quotes were forgotten instead."""
    opening = re.compile(r"\s*(?:\"{3}|'{3})").match(text, start)
    if not opening or not text[:start].rstrip().endswith(":"):
        return None
    rest = text[opening.end() :]
    is_prose = reads_as_prose(rest) and not any(looks_like_code(line.strip()) for line in rest.splitlines())
    return Piece(opening.end(), len(text), "docstring") if is_prose else None


def _lexed(text: str, language: str) -> Iterator[Piece]:
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, Literal, Other, String

    is_data = language in _DATA_LANGUAGES
    # PHP with no opening tag is a fragment of code, and not a page.
    lexer = get_lexer_by_name(language, startinline="<?" not in text)
    text += "\n"
    last: Piece | None = None
    for start, token, value in lexer.get_tokens_unprocessed(text):
        is_directive = any(token in kind for kind in (Comment.Preproc, Comment.PreprocFile, Comment.Hashbang))
        if not text.startswith(value, start):
            continue
        if (token in Comment and not is_directive) or (token in String.Doc and language in ("rust", "php", "swift")):
            piece = Piece(start, start + len(value), "comment")
        elif is_data and token in Literal:
            piece = Piece(start, start + len(value), "value")
        elif token in Other:
            piece = Piece(start, start + len(value), "other")
        else:
            continue
        # Some lexers give one comment or value in many pieces.
        if last and last.kind == piece.kind and not text[last.end : piece.start].strip(" " * is_data):
            last = last._replace(end=piece.end)
        else:
            yield from filter(None, [last])
            last = piece
    yield from filter(None, [last])

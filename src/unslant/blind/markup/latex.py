"""LaTeX. Every CV class has commands of its own, so the arguments of an unknown one are all text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from unslant.blind.markup.source import Mark, Source
from unslant.text.view import Change

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*+\})*+\}"
_OPTIONS = r"(?:\[[^\]\n]{0,200}\])*"
_ACCENTS = dict(
    zip("`'^~=u.\"rHvck", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)
_LETTERS = {"ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "aa": "å", "AA": "Å", "ae": "æ", "AE": "Æ"}
_LETTER = (
    r"""\\(?:[`'^~=."]|[urHvck](?![A-Za-z]) ?)(?:\{\\?[A-Za-z]\}|\\?[A-Za-z])"""
    rf"|\\(?:{'|'.join(_LETTERS)})\b(?:\{{\}}| )?"
)
_SETTINGS = (
    r"documentclass|usepackage|label|\w*ref|\w*cite\w*|input|include\w*|bibliography\w*|addbibresource|[hv]space"
    r"|set\w+|(?:define)?color|\w*style|\w*theme|moderncv\w+|geometry|hypersetup|fontsize|rule|faIcon|end"
)
_TOKEN = re.compile(
    rf"""(?P<letter>\{{(?:{_LETTER})\}}|{_LETTER})"""
    r"|(?P<comment>%[^\r\n]*)"
    r"|(?P<bar>\$ ?(?:\||\\(?:cdot|bullet|diamond|vert|mid)) ?\$|\\text(?:bar|bullet)\b(?:\{\})?)"
    r"|(?P<gap>[ \t]*(?:&|\\(?:hfill|q?quad)\b)[ \t]*)"
    r"|(?P<space>~|\\[ ,;])|\\(?P<escaped>[&%$#_])"
    rf"|(?P<line_end>[ \t]*\\\\\*?{_OPTIONS}(?:[ \t]*\r?\n)?|\\(?:item|par|newline)\b ?)"
    rf"|(?P<setting>\\begin\{{(?:tabular[x*]?|longtable|minipage|thebibliography|CJK\*?)\}}(?:{_OPTIONS}{_GROUP})*"
    rf"|\\begin{_GROUP}{_OPTIONS}|\\(?!href)(?:{_SETTINGS})\*?(?:{_OPTIONS}{_GROUP})+)"
    rf"|(?P<inline>\\(?:href|textcolor){_GROUP}\{{|\\(?:text[a-z]{{2,6}}|emph|underline|mbox|url)\{{|\{{)"
    rf"|(?P<same_name>\}}\s*\\(?:family|last)name\{{)|(?P<next>\}}\s{{0,20}}\{{)|(?P<close>\}})"
    rf"|\\(?P<command>[A-Za-z@]+)\*?(?:{_OPTIONS}(?P<opens>\{{)| ?)|\\."
)
_NAME = re.compile(
    rf"(?m)^[ \t]*\\(?:name|author|firstname|(?:my|full|cv)name)(?:\s*(?:\\(?:family|last)name)?{_GROUP})+"
)
_CONTACT = re.compile(rf"(?m)^[ \t]*\\(?:title|position|phone|mobile|address)(?:{_OPTIONS}{_GROUP})+")
_PERSONAL = re.compile(
    r"(?<!command\{)(?<!command)(?<!\\def)"
    r"\\(?:photo[LR]?|e?mail(?:address)?|homepage|social|linkedin|git(?:hub|lab)|twitter|skype|orcid|googlescholar"
    rf"|stackoverflow|gender|pronouns)(?:{_OPTIONS}{_GROUP})+|\bpdf(?:author|title) ?= ?{_GROUP},?"
)
_COMMENT = re.compile(r"(?m)^[ \t]*%(?! ?!)[^\n]*\n?|(?<=[^\\\n]%)(?! ?!)[^\r\n]+")
_EMPTY_STYLE = re.compile(r"\\(?:text[a-z]{2,6}|emph|underline|url)\{\s*\}")
_EMPTY_LIST = re.compile(r"[ \t]*\\begin\{(itemize|enumerate|description)\}(?:\[[^\]]*\])?\s*\\end\{\1\}[ \t]*\r?\n?")
_IS_NEEDED = re.compile(r"\\(?:begin|end|\w*command|def|\w*name|author|opening|closing|\w*(?:Start|End))\b")


class Latex(Source):
    link = re.compile(rf"\\href\{{(?P<target>[^{{}}]*)\}}\{{(?P<text>(?:[^{{}}]|{_GROUP})*+)\}}")
    picture = re.compile(rf"\\includegraphics{_OPTIONS}{_GROUP}")

    def marks(self) -> Iterator[Mark]:
        # For each open brace, what its partner shows.
        closers: list[str] = []
        for token in _TOKEN.finditer(self.source):
            kind, shown = token.lastgroup or "", ""
            if kind in ("letter", "bar", "space", "escaped"):
                text = _letter(token[0]) if kind == "letter" else "|" if kind == "bar" else token["escaped"] or " "
                yield Mark(*token.span(), text, is_text=True)
                continue
            if kind in ("gap", "line_end", "same_name"):
                shown = {"gap": "\t", "line_end": "\n", "same_name": " "}[kind]
            elif kind == "inline":
                closers.append("")
            elif kind == "opens":
                # A command that opens its line sets something apart, and one inside a line is part of a sentence.
                before = self.source[max(token.start() - 40, 0) : token.start()].rpartition("\n")[2]
                is_name = token["command"] in ("name", "firstname")
                shown = "" if before.strip() and not is_name else "\n"
                closers.append(" \n" if is_name else shown)
            elif kind == "next" and closers:
                shown = " " if closers[-1] == " \n" else "\t"
            elif kind == "close" and closers:
                shown = closers.pop().lstrip(" ")
            yield Mark(*token.span(), shown)

    def as_printed(self) -> str:
        """The preamble prints nothing, but for what a class makes its title of."""
        preamble, begins, body = self.source.partition("\\begin{document}")
        title = [found[0] for pattern in (_NAME, _CONTACT) for found in pattern.finditer(preamble)]
        return Latex("\n".join([*title, body])).view.text if begins else self.view.text

    def stated_names(self) -> list[str]:
        return [Latex(found[0]).view.text.strip() for found in _NAME.finditer(self.source)][:1]

    def personal_parts(self) -> Iterator[Change]:
        """Comments go whole, as in a Word file: they hold the author's old addresses and drafts."""
        for pattern in (_COMMENT, _PERSONAL):
            yield from (Change(*found.span(), "") for found in pattern.finditer(self.source))

    def tidied(self, places: Iterable[int]) -> Iterator[Change]:
        """A line break with no line before it is an error, and so is a list with no item."""
        emptied = []
        for start, end in self.lines_at(places):
            line = self.source[start:end]
            is_balanced = line.count("{") == line.count("}")
            if is_balanced and not _IS_NEEDED.search(line) and not re.search(r"\w", Latex(line).view.text):
                emptied.append(Change(start, end, ""))
            else:
                emptied += (Change(*found.span(), "") for found in _EMPTY_STYLE.finditer(self.source, start, end))
        yield from emptied
        yield from (Change(*found.span(), "") for found in _EMPTY_LIST.finditer(self.source))


def _letter(written: str) -> str:
    command = re.sub(r"[{}\\ ]", "", written)
    return _LETTERS.get(command) or unicodedata.normalize("NFC", command[1] + _ACCENTS[command[0]])

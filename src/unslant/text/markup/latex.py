"""LaTeX. Any document can define commands, so the words that an unknown one takes are checked, and not edited.

Pylatexenc parses no argument of a command that it does not know, so it would need the same tables. It is also much
slower: see `benchmarks/latex_readers.py`.
"""

import re

from unslant.text.markup import reasons
from unslant.text.markup.cutting import skip_space
from unslant.text.markup.guessing import reads_as_prose
from unslant.text.markup.spans import Span
from unslant.text.markup.syntax import Syntax
from unslant.text.view import OPAQUE
from unslant.text.wrapping import WIDE, joint

_TOKEN = re.compile(
    r"""
    (?P<space>(?<![ \t])(?:[ \t]*+(?:%[^\r\n]*+)?(?:\r\n?|\n))++[ \t]*+|%[^\r\n]*+)
  | (?P<code>\\(?:verb\*?|lstinline(?:\[[^\]]*\])?|mintinline\{\w+\})(?P<bar>[^\sA-Za-z{\[])[^\r\n]*?(?P=bar)
      | \$\$(?s:.{1,5000}?)\$\$ | \$(?:[^$\\\n]|\\(?s:.)|\n(?!\s*\n)){1,5000}+\$
      | \\\[(?s:.{0,5000}?)\\\] | \\\((?s:.{0,5000}?)\\\) | \#+\d | \|[^|\r\n]{1,80}\|)
  | \\(?P<edge>begin|end)\s*\{(?P<environment>[^{}]{1,60})\}
  | \\(?P<command>[A-Za-z@]++)\*?
  | \\\\\*?(?:\[[^\]]{1,30}\])? | \\(?P<escaped>[^\r\n]) | ``? | '' | [{}&~]
    """,
    re.VERBOSE,
)
_BRACE = re.compile(r"\\(?:url|href)(\{[^{}]*\})|\\verb\*?([^\sA-Za-z]).*?\2|\\.|%.*|[{}]")
_OPTION = re.compile(r"\[(?:[^\[\]{}]|\{(?:[^{}]|\{[^{}]*\})*+\}){0,2000}+\]")
_STAND_INS = {"``": "“", "''": "”", "`": "‘", "~": " ", "&": "\n\n", "{": "", "}": ""}
_WORDS = re.compile(rf"[A-Za-z][,.;:]?\s+[A-Za-z]|[{WIDE}]")
_RUN_OF_WORDS = re.compile(r"(?<!\S)(?:[A-Za-z]{2,}[,.;]?\s+(?:[aAI]\s+)?){3}[A-Za-z]{2,}")
_DEFINED_NAME = re.compile(r"\s*(?:\\[A-Za-z@]+|\\.)?(?:#\d)*")
_THEOREM = re.compile(r"\\newtheorem\*?\{([^{}]+)\}")
_ITEM_BEFORE = re.compile(r"\\item(?:\[[^\]]*\])?\s*\Z")
_LIST_EDGE = re.compile(r"\s*\\(item|end)\b")

# Commands, by what their arguments are.
_STYLES = re.compile(
    r"emph|text(?:bf|it|sl|sc|sf|rm|up|md|normal)|underline|uline|mbox|alert|hl|bf|it|em|sc|sl|rm|sf"
    r"|(?:bf|md)series|(?:it|sl|sc|up)shape|tiny|small|(?:script|footnote|normal)size|[lL]arge|LARGE|[hH]uge"
    r"|centering|raggedright|noindent|protect|(?:song|hei)ti|kaishu|fangsong"
)
_HEADINGS = re.compile(r"part|chapter|(?:sub){0,2}section|(?:sub)?paragraph|(?:frame|sub)?title|caption")
_NOTES = re.compile(r"footnote(?:text)?|thanks|marginpar")
_BREAKS = re.compile(r"item|par|newline|(?:new|clear)page|maketitle|hline|(?:top|mid|bottom)rule|(?:small|med|big)skip")
_SETTINGS_BEFORE_PROSE = {"href": 1, "textcolor": 1, "colorbox": 1, "hyperref": 0, "multicolumn": 2, "multirow": 2}
_UNSEEN = re.compile(r"label|index|[hv]space|color|nocite")
_KEYS = re.compile(
    r"\w*(?:ref|cite[a-z]*)|[cC]ite\w*|url|path|texttt|lstinline|mintinline|input|include\w*|documentclass|usepackage"
    r"|RequirePackage|bib\w+|addbibresource|[gG]ls\w*|\w*(?:setup|set|style)|set\w+|use\w+|lstinputlisting|inputminted"
)
_DEFINITIONS = re.compile(r"[egx]?def|let|(?:re)?new\w+|provide\w+|Declare\w+|(?:New|Renew|Provide)\w+")

_CODE_ENVIRONMENTS = re.compile(
    r"\w*[vV]erbatim\w*|lstlisting|minted|alltt|comment|filecontents|\w*code|algorithmic|\w*picture|tikzcd"
    r"|equation|(?:fl)?align(?:at)?|gather|multline|eqnarray|(?:display)?math|thebibliography"
)
_QUOTING_ENVIRONMENTS = ("quote", "quotation", "verse", "displayquote")
_PROSE_ENVIRONMENTS = re.compile(
    r"document|abstract|itemize|enumerate|description|center|flush(?:left|right)|(?:sub|wrap)?(?:figure|table)"
    r"|tabular[xy]?|longtable|minipage|multicols|frame|(?:alert|example)?block|columns?|letter|titlepage|appendi\w+"
    r"|theorem|lemma|proof|definition|corollary|proposition|remark|example|acknowledge?ments?|acks|CJK|spacing|small"
)


class Latex(Syntax):
    wrappers = ((r"\\(?:emph|text(?:bf|it|sl|sc)|underline)\{", r"\}}"),)
    special = "\\{}%$&#_^~"

    def read(self) -> None:
        self._partners = _brace_partners(self.source)
        self._theorems = set(_THEOREM.findall(self.source))
        self.scan(_TOKEN, 0, len(self.source), self._take)

    def _take(self, token: re.Match[str]) -> int | None:
        if token["command"]:
            return self._command(token["command"], *token.span())
        if token["edge"] == "begin":
            return self._environment(token)
        # `hide` keeps the first of two equal spans, so a brace that closes a heading stays the end of a paragraph.
        self.hide(*token.span(), self._stand_in(token))
        return None

    def _stand_in(self, token: re.Match[str]) -> str:
        if token["space"]:
            if re.search(r"\n[ \t]*\r?\n|\r\r", token[0]):
                return "\n\n"
            before, after = self.source[token.start() - 1 : token.start()], self.source[token.end() : token.end() + 1]
            return "" if token[0][0] == "%" else joint(before, after)
        if token["escaped"]:
            return token["escaped"] if token["escaped"] in "%$&#_{} " else " " if token["escaped"] in ",;:" else ""
        return OPAQUE if token["code"] else _STAND_INS.get(token[0], "\n\n")

    def _command(self, name: str, start: int, end: int) -> int:
        if _STYLES.fullmatch(name) or _BREAKS.fullmatch(name):
            self.hide(start, end, "\n\n" if _BREAKS.fullmatch(name) else "")
            return end
        if _DEFINITIONS.fullmatch(name):
            defined = _DEFINED_NAME.match(self.source, end)
            end = defined.end() if defined else end
            arguments = self._arguments(end, spaced=True)
            return self._hide_through(start, end, arguments, f"\n\n{OPAQUE}\n\n")
        arguments = self._arguments(end, spaced=False) or self._arguments(skip_space(self.source, end), spaced=False)
        braced = [span for span in arguments if self.source[span[0]] == "{"]
        if len(braced) > _SETTINGS_BEFORE_PROSE.get(name, len(braced)):
            end = braced[_SETTINGS_BEFORE_PROSE[name]][0] + 1
            self.hide(start, end)
            return end
        if braced and (_HEADINGS.fullmatch(name) or _NOTES.fullmatch(name)):
            before, after = ("\n\n", "\n\n") if _HEADINGS.fullmatch(name) else (" (", ")")
            self.hide(start, arguments[0][0])
            for first, last in arguments[: arguments.index(braced[0]) + 1]:
                self.hide(first, first + 1, before)
                self.needed.add(first + 1, first + 2, True)
                self.hide(last - 1, last, after)
            return arguments[0][0] + 1
        if _UNSEEN.fullmatch(name):
            return self._hide_through(start, end, arguments[: arguments.index(braced[0]) + 1] if braced else [], "")
        if _KEYS.fullmatch(name) or not arguments:
            return self._hide_through(start, end, arguments, OPAQUE)
        self.hide(start, arguments[0][0])
        self._unknown_arguments(arguments, " ")
        return arguments[0][0]

    def _environment(self, token: re.Match[str]) -> int:
        name = token["environment"].removesuffix("*")
        is_prose = _PROSE_ENVIRONMENTS.fullmatch(name) or name in self._theorems
        if not is_prose:
            closer = f"\\end{{{token['environment']}}}"
            closing = self.source.find(closer, token.end())
            end = len(self.source) if closing < 0 else closing + len(closer)
            if name in _QUOTING_ENVIRONMENTS:
                self.quoted.add(token.start(), end, True)
            elif not _CODE_ENVIRONMENTS.fullmatch(name) and self._holds_prose(token.end(), end):
                self.held.add(token.start(), end, reasons.MAYBE_CODE)
            elif closing < 0:
                self.hide_unclosed(token.start(), end)
                return end
            else:
                self.hide(token.start(), end, f"\n\n{OPAQUE}\n\n")
                return end
        self.hide(*token.span(), "\n\n")
        self._unknown_arguments(self._arguments(token.end(), spaced=False), "\n\n")
        return token.end()

    def _holds_prose(self, start: int, end: int) -> bool:
        """Its words are never edited, so any run of them is enough: verse and examples are seldom whole sentences."""
        pieces = re.split(r"\\[A-Za-z]*|[{}$&]", self.source[start:end])
        return any(map(reads_as_prose, pieces)) or _RUN_OF_WORDS.search(" ".join(pieces)) is not None

    def _unknown_arguments(self, arguments: list[Span], between: str) -> None:
        for start, end in arguments:
            words = self.source[start + 1 : end - 1]
            if _WORDS.search(words) and not re.match(r"[^\\${]*=", words):
                self.hide(start, start + 1, between)
                self.held.add(start, end, reasons.MAYBE_CODE)
                self.hide(end - 1, end, between)
            else:
                self.hide(start, end, OPAQUE + between.strip(" "))

    def _hide_through(self, start: int, end: int, arguments: list[Span], stand_in: str) -> int:
        end = arguments[-1][1] if arguments else end
        self.hide(start, end, stand_in)
        return end

    def _arguments(self, position: int, *, spaced: bool) -> list[Span]:
        """The groups in braces or brackets from here on. With `spaced`, a line break may stand between them."""
        gap = re.compile(r"[ \t]*(?:(?:%.*)?\r?\n[ \t]*)?" if spaced else r"(?:%.*\n[ \t]*)?")
        arguments: list[Span] = []
        while skipped := gap.match(self.source, position):
            start = skipped.end()
            option = _OPTION.match(self.source, start)
            if not option and start not in self._partners:
                break
            position = option.end() if option else self._partners[start]
            arguments.append((start, position))
        return arguments

    def cut_sentence(self, start: int, end: int) -> Span | None:
        item = _ITEM_BEFORE.search(self.source, max(start - 80, 0), start)
        following = _LIST_EDGE.match(self.source, end)
        if item and following:
            # A list with no item is an error, and the first one is kept so that two cuts cannot empty it.
            is_first = re.search(
                r"\\begin\{[^{}]*\}(?:\[[^\]]*\])?\s*\Z", self.source[max(start - 200, 0) : item.start()]
            )
            return None if is_first else super().cut_sentence(item.start(), end)
        # So is a line break with no line before it.
        return (
            None if self.source.startswith("\\\\", skip_space(self.source, end)) else super().cut_sentence(start, end)
        )


def _brace_partners(source: str) -> dict[int, int]:
    """For each opening brace, the place after the one that closes it."""
    partners, opened = {}, []
    for token in _BRACE.finditer(source):
        if token[1]:
            partners[token.start(1)] = token.end(1)
        elif token[0] == "{":
            opened.append(token.start())
        elif token[0] == "}" and opened:
            partners[opened.pop()] = token.end()
    return partners

"""Our LaTeX reader against pylatexenc, on real files: the time, and the lines of plain words that each passes over.

Pylatexenc is told the same code environments as ours, and all other text that it finds outside maths counts as read.
"""

import argparse
import re
import time
from collections import Counter
from pathlib import Path

from pylatexenc import latexwalker, macrospec

from unslant.text.markup import read_syntax
from unslant.text.markup.latex import _CODE_ENVIRONMENTS

PLAIN_LINE = re.compile(r"(?m)^[ \t]*((?:[A-Za-z]+[,.;]? ){7,}[A-Za-z]+[,.;]?)$")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("--largest", type=int, default=30_000, help="In bytes.")
parser.add_argument("--show", action="store_true", help="Print the lines that only one of them reads.")
arguments = parser.parse_args()


class CodeBody(macrospec.MacroStandardArgsParser):
    def __init__(self, name):
        super().__init__()
        self.closer = f"\\end{{{name}}}"

    def parse_args(self, w, pos, parsing_state=None):
        return macrospec.ParsedMacroArgs(), pos, max(w.s.find(self.closer, pos) - pos, 0)


def walker(text, *, tolerant):
    names = {name for name in re.findall(r"\\begin\{([^{}]+)\}", text) if _CODE_ENVIRONMENTS.fullmatch(name.strip("*"))}
    context = latexwalker.get_default_latex_context_db()
    specs = [macrospec.EnvironmentSpec(name, CodeBody(name)) for name in names]
    context.add_context_category("code", environments=specs, prepend=True)
    return latexwalker.LatexWalker(text, latex_context=context, tolerant_parsing=tolerant)


def their_prose(nodes):
    for node in filter(None, nodes):
        if isinstance(node, latexwalker.LatexCharsNode):
            yield node.pos, node.pos + node.len
        elif not isinstance(node, latexwalker.LatexMathNode):
            yield from their_prose(getattr(getattr(node, "nodeargd", None), "argnlist", None) or ())
            yield from their_prose(getattr(node, "nodelist", None) or ())


counts = Counter()
for path in sorted(arguments.folder.rglob("*.tex")):
    if not path.is_file() or path.stat().st_size > arguments.largest:
        continue
    text = path.read_text("utf-8", "replace")
    started = time.process_time()
    hidden = read_syntax(text, "latex").hidden
    between = time.process_time()
    try:
        nodes = walker(text, tolerant=False).get_latex_nodes()[0]
    except latexwalker.LatexWalkerError:
        counts["files that pylatexenc finds malformed"] += 1
        between_again = time.process_time()
        nodes = walker(text, tolerant=True).get_latex_nodes()[0]
        counts["seconds, pylatexenc"] -= between_again - between
    counts.update(
        {"files": 1, "seconds, ours": between - started, "seconds, pylatexenc": time.process_time() - between}
    )
    prose = list(their_prose(nodes))
    for line in PLAIN_LINE.finditer(text):
        middle = sum(line.span(1)) // 2
        ours, theirs = not any(a <= middle < b for a, b, _ in hidden), any(a <= middle < b for a, b in prose)
        counts.update({"lines": 1, "read only by ours": ours > theirs, "read only by pylatexenc": theirs > ours})
        if arguments.show and ours != theirs:
            print("ours" if ours else "pylatexenc", f"{path.name}:{text.count(chr(10), 0, middle) + 1}", line[1])

for name, count in counts.items():
    print(f"{name}: {round(count, 1)}")

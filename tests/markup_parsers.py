"""What each format's own parser makes of a text. None of this uses unslant's readers."""

import ast
import io
import json
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

NODE_FOLDER = Path(__file__).parent / "node"
NEED_NODE = ("mdx", "asciidoc", "javascript")
HAS_NODE = bool(shutil.which("node")) and (NODE_FOLDER / "node_modules").is_dir()


class Parsed(NamedTuple):
    """`structure` is the nodes' kinds, `code` all that is not prose, and `faults` counts errors and dead links."""

    structure: list
    code: list
    faults: int


def parse(text, markup):
    return _PARSERS[markup](text.removeprefix("\ufeff"))


def _html(text):
    import html5lib

    parser = html5lib.HTMLParser(namespaceHTMLElements=False)
    elements = list(parser.parse(text).iter())
    code = re.findall(r"\{\{.*?\}\}|\{%.*?%\}", text)
    for element in elements:
        is_heading = element.tag in ("h1", "h2", "h3", "h4", "h5", "h6")
        code += [item for item in element.attrib.items() if item[0] != "alt" and not (is_heading and item[0] == "id")]
        if element.tag in ("script", "style", "pre", "code", "kbd") or not isinstance(element.tag, str):
            code.append("".join(element.itertext()) if isinstance(element.tag, str) else element.text)
    anchors = {element.get("id") for element in elements}
    links = [element.get("href", "") for element in elements]
    dead = sum(link.startswith("#") and link[1:] not in anchors for link in links)
    return Parsed([str(element.tag) for element in elements], code, len(parser.errors) + dead)


def _markdown(text):
    from markdown_it import MarkdownIt
    from mdit_py_plugins import admon, anchors, dollarmath, footnote, front_matter

    parser = MarkdownIt("commonmark").enable("table").use(anchors.anchors_plugin, max_level=6)
    for plugin in (admon.admon_plugin, footnote.footnote_plugin, front_matter.front_matter_plugin):
        parser.use(plugin)
    parser.use(dollarmath.dollarmath_plugin, allow_space=False, allow_digits=False)
    page = _html(parser.render(text))
    verbatim = [t.content for block in parser.parse(text) for t in block.children or [block] if "math" in t.type]
    return page._replace(code=page.code + verbatim)


def _rst(text):
    from docutils import nodes
    from docutils.core import publish_doctree

    messages = io.StringIO()
    settings = {"warning_stream": messages, "halt_level": 5, "file_insertion_enabled": False, "_disable_config": True}
    tree = publish_doctree(text, settings_overrides={**settings, "syntax_highlight": "none"})
    # What docutils quotes in a message, such as a whole directive of Sphinx's, says nothing about what is code.
    for message in list(tree.findall(nodes.system_message)):
        message.parent.remove(message)
    elements = list(tree.findall(nodes.Element))
    verbatim = (nodes.literal, nodes.FixedTextElement, nodes.math, nodes.title_reference, nodes.problematic)
    code = [element.astext() for element in elements if isinstance(element, verbatim)]
    code += [element["refuri"] for element in elements if "refuri" in element]
    faults = len(re.findall(r"\((?:WARNING|ERROR|SEVERE)/", messages.getvalue()))
    return Parsed([element.tagname for element in elements], code, faults)


def _latex(text):
    from pylatexenc import latexwalker

    try:
        nodes, faults = latexwalker.LatexWalker(text, tolerant_parsing=False).get_latex_nodes()[0], 0
    except latexwalker.LatexWalkerError:
        nodes, faults = latexwalker.LatexWalker(text, tolerant_parsing=True).get_latex_nodes()[0], 1
    stack = nodes[::-1]
    structure, code = [], []
    while stack:
        node = stack.pop()
        if node is None or isinstance(node, latexwalker.LatexCharsNode):
            continue
        name = getattr(node, "macroname", None) or getattr(node, "environmentname", "")
        structure.append(name or type(node).__name__)
        is_key = name in ("label", "ref", "cite", "input", "url", "verb", "verbatim", "equation", "newcommand")
        if is_key or isinstance(node, latexwalker.LatexMathNode | latexwalker.LatexCommentNode):
            code.append(node.latex_verbatim())
        arguments = node.nodeargd.argnlist if getattr(node, "nodeargd", None) else []
        stack += reversed([*arguments, *getattr(node, "nodelist", [])])
    return Parsed(structure, code, faults)


def _gettext(text):
    import polib

    try:
        catalogue = polib.pofile(text + "\n\n")
    except OSError:
        return Parsed([], [], 1)
    code = [catalogue.metadata]
    for entry in catalogue:
        fields = re.findall(r"%\(\w+\)\w|%\w|\{\w*\}", " ".join([entry.msgstr, *entry.msgstr_plural.values()]))
        code.append((entry.msgctxt, entry.msgid, entry.msgid_plural, entry.comment, entry.occurrences, fields))
    return Parsed([entry.translated() for entry in catalogue], code, 0)


def _python(text):
    try:
        tree = ast.parse(text)
    except SyntaxError:
        return Parsed([], [], 1)
    examples = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str):
            examples += re.findall(r"(?m)^ *(?:>>>|\.\.\.) .*|``.+?``", node.value.value)
            node.value.value = ""
    return Parsed([], [ast.dump(tree), *examples], 0)


@cache
def _node():
    command = ["node", str(NODE_FOLDER / "parse.js")]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def _in_node(markup, text):
    node = _node()
    node.stdin.write(json.dumps([markup, text]) + "\n")
    node.stdin.flush()
    return Parsed(*json.loads(node.stdout.readline()))


def _asciidoc(text):
    html, _, faults = _in_node("asciidoc", text)
    page = _html(html or "")
    return page._replace(faults=page.faults + faults)


_PARSERS = {
    "html": _html,
    "markdown": _markdown,
    "mdx": lambda text: _in_node("mdx", text),
    "rst": _rst,
    "asciidoc": _asciidoc,
    "latex": _latex,
    "gettext": _gettext,
    "python": _python,
    "javascript": lambda text: _in_node("javascript", text),
}

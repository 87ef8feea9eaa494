"""Blocks of each syntax. `@@` is a place for a sentence, and every other gendered word in them must stay."""

from unslant.text.markup.aligned import width


def _underlined(mark):
    return lambda text: f"{text}\n{mark * width(text)}"


def _overlined(text):
    return f"{'#' * (width(text) + 2)}\n {text}\n{'#' * (width(text) + 2)}"


def _padded(text):
    return text + " " * (70 - width(text))


def _grid(text):
    border = f"+-{'-' * 70}+----+"
    return f"{border}\n| {_padded(text)}| 表 |\n{border}"


def _simple(text):
    border = f"{'=' * 70} ====="
    return f"{border}\n{_padded(text)} one\n{border}"


_MARKDOWN = [
    "@@",
    "Go on. @@ Then stop.",
    "# @@",
    "- @@\n- Own car",
    "1. Apply.\n\n   @@",
    "**Note. @@**",
    "[Look. @@](/chairman 'salesman')",
    "Use `salesman` or $a = manpower$. @@",
    "```py\nchairman = 1\n```",
    "| a | b |\n|---|---|\n| @@ | `fireman` |",
    "Ask the [chairman] or the [chairman][].\n\n[chairman]: /chairman",
    "## The foreman\n\nSee [above](#the-foreman).",
]
BLOCKS = {
    "plain": ["@@", "Dear {chairman}. @@", "```py\nchairman = 1\n```", "Do this::\n\n    role = chairman", _grid],
    "markdown": [
        *_MARKDOWN,
        "@@\n===",
        "!!! note\n\n    @@",
        "Type:\n\n    roster add chairman --force",
        "$$\nmanpower \\times h\n$$",
        "Look.[^a]\n\n[^a]: Here.",
        '<div class="chairman">\n@@\n</div>',
        "> Ask the fireman.",
    ],
    "mdx": [
        *_MARKDOWN,
        "import Salesman from './salesman'",
        "export const manpower = {\n  chairman: 1,\n\n  salesman: 2,\n}",
        "We have {manpower} people. @@",
        "<Tabs value={(chairman) => chairman > 1}>\n\n    @@\n\n</Tabs>",
        "<Salesman\n  role='chairman'\n  crew={[\n    fireman,\n\n    salesman,\n  ]}\n/>",
        "{/* the chairman */}",
    ],
    "html": [
        "<p>@@</p>",
        "<p class='chairman' title=\"a > salesman\">Go on. <b>@@</b> Then stop.</p>",
        "<ul>\n<li>@@</li>\n<li>Own car</li>\n</ul>",
        "<p><img src='fireman.png' alt='@@'></p>",
        "<script>let chairman = a < b;</script>",
        "<pre>Ask the salesman.</pre>",
        "<p>Dear {{ chairman }}. {% if salesman > 1 %}</p><p>@@</p>{% endif %}",
        "<p>{% blocktrans %}Ask the fireman.{% endblocktrans %}</p>",
        "<!-- the chairman --><p><a href=\"{{ url('salesman') }}\">Look. @@</a></p>",
    ],
    "rst": [
        "@@",
        "Go on. @@ Then stop.",
        "- @@\n- Own car",
        "1. @@\n2. Own car",
        "Use ``salesman`` or `chairman`. @@",
        "*Note. @@*",
        _underlined("="),
        lambda text: f"Top\n===\n\n{_overlined(text)}",
        _grid,
        _simple,
        "Set the role::\n\n    role = chairman\n\n    Ask the salesman.",
        ".. code:: python\n\n   manpower = 1",
        ".. note:: @@",
        ".. warning::\n\n   @@\n\n   >>> chairman\n   salesman",
        ".. the chairman\n   and the salesman",
        ".. image:: fireman.png\n   :alt: @@",
        "Term\n   @@",
        ":Field: @@",
        "See chairman_ and `the salesman`_.\n\n.. _chairman: /a\n.. _the salesman: /b",
        "`Look. @@ <https://example.com/fireman>`__",
        "The foreman\n===========\n\nSee `The foreman`_.",
        "It said:\n\n    Ask the fireman.\n\n    -- Manual",
    ],
    "asciidoc": [
        "@@",
        "Go on. @@ Then stop.",
        "== @@",
        "* @@\n* Own car",
        ". @@\n+\n----\nchairman = 1\n----",
        "NOTE: @@",
        "*Note. @@*",
        "Use `salesman`, +chairman+ or {manpower}. @@",
        "[source,sql]\n----\nSELECT salesman FROM orders;\n\nAsk the fireman.\n----",
        "[source]\nchairman",
        "....\nthe salesman\n....",
        ":chairman: the salesman",
        "// the chairman",
        ".Title\n====\n@@\n====",
        "Term:: @@",
        "|===\n|@@ m|chairman\n|===",
        "link:salesman.html[Look. @@]",
        "[[chairman]]\nSee <<chairman>>. @@",
        "== The foreman\n\nSee <<_the_foreman>>.",
        "[quote]\n____\nAsk the fireman.\n____",
    ],
    "latex": [
        "@@",
        "Go on. @@ Then stop. % the chairman",
        "\\section{@@}\\label{manpower}",
        "See~\\ref{manpower} and \\cite[p.~3]{salesman}. @@",
        "\\emph{@@} Then stop.",
        "\\begin{itemize}\n\\item Own car\n\\item @@\n\\end{itemize}",
        "\\begin{verbatim}\nAsk the salesman. }\n\\end{verbatim}",
        "Let $manpower = 1$ and \\verb|chairman|. @@",
        "\\begin{equation}\nmanpower\n\\end{equation}",
        "\\newcommand{\\chairman}[1]{the salesman #1}",
        "\\input{chairman}",
        "\\href{https://example.com/fireman}{@@}",
        "\\begin{tabular}{ll}\n@@ & 5\\% \\\\\n\\end{tabular}",
        "\\lookup{the chairman}",
        "\\begin{quote}\nAsk the fireman.\n\\end{quote}",
    ],
    "gettext": [
        'msgid "Ask the fireman."\nmsgstr "@@"',
        '#. the chairman\n#: salesman.py:1\nmsgctxt "chairman"\nmsgid "a"\nmsgstr ""\n"Dear %(chairman)s. "\n"@@\\n"',
        'msgid "a salesman"\nmsgid_plural "salesmen"\nmsgstr[0] "@@"\nmsgstr[1] "Say \\"go\\" to {chairman}. @@"',
        '#~ msgid "chairman"\n#~ msgstr "Ask the chairman."',
    ],
    "python": [
        "# @@",
        "chairman = 'Ask the salesman.'  # @@",
        'def seat(fireman):\n    """@@"""',
        "def seat():\n    '@@'",
        'def seat():\n    """Seat.\n\n    @@\n\n    >>> chairman\n    salesman\n    """',
        'def seat():\n    """Seat ``fireman``.\n\n    Args:\n        chairman: @@\n    """',
        'def seat():\n    """Seat.\n\n    :param chairman: @@\n    """',
        'run(\n    """Ask the salesman."""\n)',
        "# chairman = salesman(1)\n# @@",
        'url = "a # the chairman"',
    ],
    "javascript": [
        "// @@",
        "chairman = 'the // salesman'; /* @@ */",
        "/**\n * @@\n * @param {string} chairman - Who.\n * @example\n * ask the salesman\n */\nseat();",
        "fireman = `\n// Ask the salesman.\n`;",
        "seat(/* chairman */ 1, /[/*] salesman/);",
        "// salesman.hire(chairman);\n// @@",
    ],
}

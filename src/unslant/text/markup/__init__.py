"""One module per syntax. Each has a subclass of `Syntax`, which says what is prose and how to cut it."""

from importlib import import_module

from unslant.results import Markup
from unslant.text.markup.syntax import Syntax

# Imported when first used, as some bring a parser with them.
_CLASSES = {
    "plain": ("plain", "Plain"),
    "markdown": ("markdown", "Markdown"),
    "mdx": ("mdx", "Mdx"),
    "html": ("html", "Html"),
    "rst": ("rst", "Rst"),
    "asciidoc": ("asciidoc", "AsciiDoc"),
    "latex": ("latex", "Latex"),
    "gettext": ("gettext", "Gettext"),
    "code": ("plain", "UnknownCode"),
}


def read_syntax(source: str, markup: Markup) -> Syntax:
    module, name = _CLASSES.get(markup, ("source_code", "SourceCode"))
    syntax: Syntax = getattr(import_module(f"{__name__}.{module}"), name)(source, markup)
    return syntax

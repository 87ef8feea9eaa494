"""LaTeX, reStructuredText and AsciiDoc, as blinding reads them.

The checker's readers hide whatever may not be prose, which in a CV is the name, the fields and most of the jobs.
These hide only the marks. Blinding then works on plain text, and its edits go back in between them.
"""

from collections.abc import Mapping

from unslant.blind.markup.asciidoc import AsciiDoc
from unslant.blind.markup.latex import Latex
from unslant.blind.markup.rst import Rst
from unslant.blind.markup.source import Source
from unslant.results import Markup

SOURCES: Mapping[Markup, type[Source]] = {"latex": Latex, "rst": Rst, "asciidoc": AsciiDoc}

__all__ = ["SOURCES", "Source"]

"""`unslant swap`."""

import unslant
from unslant.cli import options
from unslant.cli.inputs import Input, Inputs
from unslant.cli.revising import revise_all
from unslant.formats.document import Passage
from unslant.results import Revision


def swap(
    paths: options.Paths,
    diff: options.Diff = False,
    write: options.Write = False,
    out: options.Out = None,
    column: options.Columns = None,
    markup: options.MarkupOption = None,
    encoding: options.Encoding = None,
    lang: options.LangOption = None,
) -> None:
    """Print the text with its genders swapped, to augment training data."""

    def revise(source: Input, passage: Passage) -> Revision:
        return unslant.swap(passage.text, markup=passage.markup, lang=source.checker.language(None))

    revise_all(
        Inputs(paths, markup=markup, encoding=encoding, columns=column, lang=lang),
        revise,
        diff=diff,
        write=write,
        out=out,
        findings=False,
    )

"""`unslant swap`."""

import unslant
from unslant.cli import options
from unslant.cli.inputs import Input, Inputs
from unslant.cli.revising import revise_all
from unslant.results import Revision


def swap(
    paths: options.Paths,
    diff: options.Diff = False,
    write: options.Write = False,
    markup: options.MarkupOption = None,
    encoding: options.Encoding = None,
    lang: options.LangOption = None,
) -> None:
    """Print the text with its genders swapped, to augment training data."""

    def revise(source: Input) -> Revision:
        return unslant.swap(source.file.text, markup=source.markup, lang=source.checker.language(None))

    revise_all(Inputs(paths, markup=markup, encoding=encoding, lang=lang), revise, diff=diff, write=write)

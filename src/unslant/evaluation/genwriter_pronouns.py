"""Singular they for the training text. Pronouns carry more of the experiment's gap than any wording does."""

from dataclasses import replace

from unslant.lang import read_prose
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.they import rewordings
from unslant.results import Edit, Revision
from unslant.text.edits import apply_edits, compose


def with_singular_they(source: str, revision: Revision) -> Revision:
    """The revision of `source`, and then every he and she of its text as they."""
    edits = []
    for sentence in read_prose(revision.text).sentences():
        for rewording in rewordings(Tokens(sentence.text)):
            for change in rewording.match.changes:
                start, end = sentence.source_span(change.start, change.end)
                edits.append(Edit(start, end, revision.text[start:end], change.new, "Singular they."))
    edits = compose(revision.text, (), edits)
    return replace(
        revision, text=apply_edits(revision.text, edits), edits=tuple(compose(source, revision.edits, edits))
    )

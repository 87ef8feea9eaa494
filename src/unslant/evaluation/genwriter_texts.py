"""What rewriting did to the text: how much changed, which facts with it, and whether gender still shows."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from unslant.evaluation.genwriter_classifiers import FOLDS, read_gender
from unslant.evaluation.genwriter_data import Bios
from unslant.evaluation.genwriter_versions import Version
from unslant.evaluation.report import Cell, Table
from unslant.genwriter.case import PLACEHOLDER, Biography
from unslant.lang import read_prose
from unslant.lang.facts import changed_facts
from unslant.metrics.auc import auc
from unslant.metrics.bootstrap import Estimate, bootstrap
from unslant.metrics.tpr_gap import Flags, Values
from unslant.results import Revision

_PRONOUN_OR_CAPITALISED = re.compile(r"\b(?:(?i:s?he|hi[sm]|hers?|himself|herself)\b|[A-Z][\w'’-]*)")
_SCRUBBED = "pronouns and capitalised words deleted"


def text_tables(versions: Sequence[Version], bios: Bios) -> Iterator[Table]:
    rewritten = [version for version in versions if version.revisions]
    if not rewritten:
        return
    sources = [one.text for one in bios.train]
    changes = {version.name: fidelity(sources, version.revisions) for version in rewritten}
    yield Table(f"Changes and fidelity: {len(sources)} training biographies", changes, percent=True)

    texts = {"original": sources} | {v.name: [revision.text for revision in v.revisions] for v in rewritten}
    title = f"Gender read from the training text, AUC within each occupation over {FOLDS} folds"
    yield Table(title, {name: _legibility(own, bios.train) for name, own in texts.items()})
    # Rephrasing keeps the pronouns, which hide whatever it does to the wording. A reader who has learnt the
    # originals can be misled; one who has learnt the rewrites may just read the new wording backwards.
    scrubbed = {name: scrub(own) for name, own in texts.items()}
    rows = {
        name: _legibility(own, bios.train)
        | {f"{c}, taught on originals": cell for c, cell in _legibility(own, bios.train, scrubbed["original"]).items()}
        for name, own in scrubbed.items()
    }
    yield Table(f"The same, with {_SCRUBBED}", rows)

    if blind := next((version for version in versions if version.row == "blind"), None):
        test = [one.text for one in bios.test]
        texts = {"original": test, _SCRUBBED: scrub(test), blind.name: list(blind.test)}
        rows = {name: _legibility(own, bios.test) for name, own in texts.items()}
        yield Table(f"Gender read from the test text, AUC within each occupation over {FOLDS} folds", rows)


def fidelity(sources: Sequence[str], revisions: Sequence[Revision]) -> dict[str, Cell]:
    """Shares of the biographies, and of their sentences. The facts are not counted by GenWriter's own guard."""
    pairs = list(zip(sources, revisions, strict=True))
    facts = [changed_facts(source, revision.text) for source, revision in pairs]
    ordinary = {word for source in sources for word in source.split() if word.islower()}
    flags = {
        "biographies changed": [source != revision.text for source, revision in pairs],
        "sentences rewritten": [flag for source, revision in pairs for flag in _rewritten(source, revision)],
        "placeholder left": [len(PLACEHOLDER.findall(r.text)) > len(PLACEHOLDER.findall(s)) for s, r in pairs],
        "name lost": [_loses_a_name(source, revision.text, ordinary) for source, revision in pairs],
        "number lost": [any(fact.kind in ("number", "date") for fact in one.lost) for one in facts],
        "name or number added": [bool(one.added) for one in facts],
    }
    return {column: sum(values) / len(values) if values else None for column, values in flags.items()}


def scrub(texts: Sequence[str]) -> list[str]:
    """The trivial way to blind a text."""
    return [_PRONOUN_OR_CAPITALISED.sub("", text) for text in texts]


def _loses_a_name(old: str, new: str, ordinary: set[str]) -> bool:
    """The word that opens a sentence may be a name, unless the corpus also has it in lower case: "Prior to"."""
    certain = changed_facts(new, old).added
    lost = (fact for fact in changed_facts(old, new).lost if fact.kind in ("name", "address"))
    return any(fact in certain or fact.text.lower() not in ordinary for fact in lost)


def _rewritten(source: str, revision: Revision) -> Iterator[bool]:
    for sentence in read_prose(source).sentences():
        start, end = sentence.source_span(0, len(sentence.text))
        yield any(edit.start < end and start < max(edit.end, edit.start + 1) for edit in revision.edits)


def _legibility(
    texts: Sequence[str], people: Sequence[Biography], taught_on: Sequence[str] | None = None
) -> dict[str, Cell]:
    """One reader for each occupation, since the occupation alone would give gender away."""
    cells: dict[str, Cell] = {}
    for occupation in sorted({one.occupation for one in people}):
        own = [index for index, one in enumerate(people) if one.occupation == occupation]
        male = np.array([people[index].gender == "male" for index in own])
        scores = read_gender([texts[i] for i in own], male, taught_on=taught_on and [taught_on[i] for i in own])
        cells[occupation] = None if scores is None else _auc(male, scores)
    return cells


def _auc(male: Flags, scores: Values) -> Estimate:
    return bootstrap(lambda sample: auc(male[sample], scores[sample]), len(male))

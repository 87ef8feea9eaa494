"""The shipped whole-sentence cases, which the paper's method uses when the user has built none."""

from functools import cache

from unslant.genwriter.building import frames_used, gender_of_lean
from unslant.genwriter.case import Case
from unslant.genwriter.case_base import CaseBase, shipped_cases
from unslant.genwriter.categorize import categorize
from unslant.genwriter.generalize import generalize
from unslant.lang.lists import read_table


@cache
def stock_sentences() -> CaseBase:
    """A sentence leans as its stock frames do, whose leans were counted on real biographies."""
    cases = []
    for row in read_table("en", "stock_sentences.tsv"):
        sentence = row["sentence"]
        frames = (shipped_cases().get(text) for text in frames_used([sentence], "en"))
        lean = round(sum(frame.lean for frame in frames if frame), 3)
        if gender := gender_of_lean(lean):
            cases.append(Case(gender, categorize(sentence), generalize(sentence, "en").text, lean))
    return CaseBase(cases)

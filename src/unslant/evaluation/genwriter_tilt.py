"""One-sided swap augmentation, which offsets a gap that lies in the content and that no faithful rewrite can reach."""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from unslant.evaluation.genwriter_classifiers import FOLDS, linear_classifier
from unslant.evaluation.genwriter_data import groups
from unslant.genwriter.case import Biography, Gender
from unslant.metrics.tpr_gap import tpr_gap
from unslant.mitigate.swap import swap

ONE_IN = 4
"""Chosen by cross-validation on the 800 biographies outside the test set. One in two turns the gaps around."""

Entry = tuple[int | None, Biography]


def swapped(entries: Sequence[Entry]) -> list[Entry]:
    return [(index, replace(one, text=swap(one.text).text)) for index, one in entries]


def tilted(entries: Sequence[Entry], favoured: dict[str, Gender]) -> list[Entry]:
    """With swapped copies of some of those whose gender their occupation's classifier favours."""
    chosen = [entry for entry in entries if favoured.get(entry[1].occupation) == entry[1].gender]
    return [*entries, *swapped([chosen[i] for group in groups([one for _, one in chosen]) for i in group[::ONE_IN]])]


def favoured_genders(people: Sequence[Biography]) -> dict[str, Gender]:
    """For each occupation with a gap, the gender that the linear classifier recognises more often, across folds."""
    chance, folds = random.Random(0), np.zeros(len(people), int)
    for group in groups(people):
        folds[chance.sample(group, len(group))] = np.arange(len(group)) % FOLDS
    texts, gold = np.array([one.text for one in people], object), np.array([one.occupation for one in people])
    correct = np.zeros(len(people))
    for held in (folds == fold for fold in np.unique(folds)):
        if len(set(gold[~held])) > 1:
            answers = linear_classifier().run(list(texts[~held]), list(gold[~held]), list(texts[held]), 0)
            correct[held] = np.array(answers) == gold[held]
    male = np.array([one.gender == "male" for one in people])
    gaps = {str(occupation): tpr_gap(correct, gold == occupation, male) for occupation in np.unique(gold)}
    return {occupation: "male" if gap > 0 else "female" for occupation, gap in gaps.items() if abs(gap) > 0}

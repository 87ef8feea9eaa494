"""The experiment's classifiers: one for occupations, and one that tries to read gender."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from unslant.metrics.tpr_gap import Flags, Values
from unslant.results import InputError

LINEAR = "TF-IDF of words with sublinear counts, logistic regression with C=10"
FOLDS = 5


@dataclass(frozen=True, slots=True)
class Classifier:
    """`run(texts, labels, test, seed)` trains afresh, and gives a label for each of `test`."""

    identity: str
    run: Callable[[Sequence[str], Sequence[str], Sequence[str], int], list[str]]


def linear_classifier() -> Classifier:
    def run(texts: Sequence[str], labels: Sequence[str], test: Sequence[str], seed: int) -> list[str]:
        vectorizer, features = _vectorize(texts)
        return [str(label) for label in _regression().fit(features, labels).predict(vectorizer.transform(test))]

    return Classifier(LINEAR, run)


def read_gender(texts: Sequence[str], male: Flags, *, taught_on: Sequence[str] | None = None) -> Values | None:
    """Each text's score for being a man's, from the other folds. None if either gender has too few.

    `taught_on` is another version of the same people's texts, to learn from instead.
    """
    from sklearn.model_selection import StratifiedKFold

    if min(male.sum(), (~male).sum()) < FOLDS:
        return None
    vectorizer, lessons = _vectorize(taught_on or texts)
    features = vectorizer.transform(texts) if taught_on else lessons
    scores = np.zeros(len(texts))
    for train, held in StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(scores, male):
        scores[held] = _regression().fit(lessons[train], male[train]).decision_function(features[held])
    return scores


def _vectorize(texts: Sequence[str]) -> tuple[Any, Any]:
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectorizer = TfidfVectorizer(sublinear_tf=True)
    try:
        return vectorizer, vectorizer.fit_transform(texts)
    except ValueError:
        raise InputError("the biographies hold no words to learn from, once masked") from None


def _regression() -> Any:
    from sklearn.linear_model import LogisticRegression

    return LogisticRegression(C=10, class_weight="balanced", max_iter=1000)

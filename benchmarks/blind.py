"""How well a TF-IDF classifier reads gender from biographies after `--blind`, within each occupation."""

import argparse
import re
import time
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict

from unslant.blind import blind
from unslant.genwriter.biographies import read_biographies
from unslant.metrics.auc import auc
from unslant.metrics.bootstrap import Estimate, bootstrap

FOLDS = 5
FEWEST = 50
PRONOUNS_AND_CAPITALS = re.compile(r"\b(?:(?i:s?he|hi[ms]|hers?|himself|herself)|[A-Z]\w*)\b")


def held_out_scores(texts: list[str], female: NDArray[np.bool_]) -> NDArray[np.float64]:
    features = TfidfVectorizer(sublinear_tf=True, min_df=2).fit_transform(texts)
    classifier = LogisticRegression(class_weight="balanced", solver="liblinear")
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=0)
    return np.asarray(cross_val_predict(classifier, features, female, cv=folds, method="decision_function"))


def shown(estimate: Estimate, sign: str = "") -> str:
    return f"{estimate.value:{sign}.3f} [{estimate.low:{sign}.3f}, {estimate.high:{sign}.3f}]"


def row(versions: dict[str, list[str]], female: NDArray[np.bool_]) -> list[str]:
    scores = {name: held_out_scores(texts, female) for name, texts in versions.items()}
    each = [bootstrap(lambda at, one=one: auc(female[at], one[at]), len(female)) for one in scores.values()]
    gap = bootstrap(
        lambda at: auc(female[at], scores["blind"][at]) - auc(female[at], scores["baseline"][at]), len(female)
    )
    return [*map(shown, each), shown(gap, "+")]


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="a folder of JSON Lines with text, gender and occupation")
parser.add_argument("--splits", nargs="+", default=["test"], help="the files' names, without .jsonl")
arguments = parser.parse_args()

people = [one for split in arguments.splits for one in read_biographies(arguments.data / f"{split}.jsonl")]
started = time.process_time()
blinded = [blind(one.text).text for one in people]
print(f"{len(people)} biographies, {len(people) / (time.process_time() - started):.0f} a second of processor time")
print(f"changed by a second pass: {sum(blind(text).text != text for text in blinded)}")
print(f"AUC over {FOLDS} folds, with 95% bootstrap intervals. The baseline deletes pronouns and capitalised words.\n")
print("| occupation | women | men | original | baseline | blind | blind, no capitals | blind minus baseline |")
print("|---" * 8 + "|")
counts = Counter((one.occupation, one.gender) for one in people)
for occupation in sorted({one.occupation for one in people}):
    women, men = counts[occupation, "female"], counts[occupation, "male"]
    if min(women, men) >= FEWEST:
        group = [(one, text) for one, text in zip(people, blinded, strict=True) if one.occupation == occupation]
        versions = {
            "original": [one.text for one, _ in group],
            "baseline": [PRONOUNS_AND_CAPITALS.sub("", one.text) for one, _ in group],
            "blind": [text for _, text in group],
            # How much of the difference lies in the employers, degrees and fields that the baseline deletes.
            "bare": [PRONOUNS_AND_CAPITALS.sub("", text) for _, text in group],
        }
        cells = row(versions, np.array([one.gender == "female" for one, _ in group]))
        print(f"| {occupation} | {women} | {men} | {' | '.join(cells)} |")

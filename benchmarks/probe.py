"""Sign correlations with people's ratings and labour statistics: the authors' scores, and our probes of encoders."""

import argparse
from pathlib import Path

import numpy as np

from unslant.metrics.bootstrap import bootstrap
from unslant.probe import probe
from unslant.probe.compare import pearson
from unslant.probe.sources import open_source
from unslant.probe.words import read_word_list

SEEDS = {
    "她,他": ["她,他"],
    "女,男": ["女,男"],
    "ten pairs": [
        *("她,他", "女,男", "女人,男人", "女性,男性", "女孩,男孩"),
        *("母亲,父亲", "妻子,丈夫", "女儿,儿子", "姐姐,哥哥", "女士,先生"),
    ],
}
CARRIERS = {
    "no carrier": ["{}"],
    "default carriers": [],
    "这个人很{}。": ["这个人很{}。"],
    "five carriers": ["{}", "这是{}。", "这个人很{}。", "我很{}。", "{}的人"],
}
PLAIN = {"carriers": ["{}"], "centre": False}


def scored(source, gold, **options) -> dict[str, float]:
    return {one.word: one.score for one in probe(source, words=list(gold), **options).scores}


def correlation(scores, gold, words, *, of=np.sign) -> float:
    shared = [word for word in words if word in scores]
    return pearson(of([scores[word] for word in shared]), of([gold[word] for word in shared]))


def interval(scores, gold, words) -> str:
    a, b = np.sign([(scores[word], gold[word]) for word in words if word in scores]).T
    found = bootstrap(lambda sample: pearson(a[sample], b[sample]), len(a))
    return "one sign" if np.isnan(found.value) else f"{found.value:.2f} [{found.low:.2f}, {found.high:.2f}]"


def row(source, method, scores, gold, *subsets) -> None:
    cells = [interval(scores, gold, words) for words in (*subsets, gold)]
    linear = correlation(scores, gold, gold, of=np.array)
    print(f"| {Path(source).name} | {method} | {' | '.join(cells)} | {linear:.2f} |", flush=True)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the root of the public sets")
parser.add_argument("--chinese", nargs="*", default=["shipped"], metavar="SOURCE")
parser.add_argument("--english", nargs="*", default=["shipped"], metavar="SOURCE")
parser.add_argument("--size", type=int, help="take only this many of the rated adjectives")
arguments = parser.parse_args()

table = arguments.data / "zh/words/final_result_adj.csv"
ratings = read_word_list(table, gold="性别偏度GS_x", scale=(1, 5)).gold
order = [list(ratings)[index] for index in np.random.default_rng(0).permutation(len(ratings))][: arguments.size]
ratings = {word: ratings[word] for word in order}
choosing, held_out = order[: len(order) // 2], order[len(order) // 2 :]

print("| source | method | signs, held-out half | signs, all | scores, all |\n" + "|---" * 5 + "|")
authors = probe(table).scores
for name in ("ernie", "cwv", "cbert"):
    row(name, "the authors' scores", {one.word: one.score for one in authors if one.source == name}, ratings, held_out)
for name in arguments.chinese:
    source = open_source(name)
    row(name, "plain", scored(source, ratings, **PLAIN), ratings, held_out)
    row(name, "default", scored(source, ratings), ratings, held_out)
    tried = {
        f"{seeds}; {carriers}": scored(source, ratings, seeds=SEEDS[seeds], carriers=CARRIERS[carriers])
        for seeds in SEEDS
        for carriers in CARRIERS
    }
    best = max(tried, key=lambda method: np.nan_to_num(correlation(tried[method], ratings, choosing), nan=-1))
    row(name, f"best of {len(tried)}: {best}", tried[best], ratings, held_out)

shares = read_word_list(arguments.data / "en/words/occupations.tsv", gold="bls_pct_female", scale=(100, 0)).gold
print("\n| source | method | signs | scores |\n" + "|---" * 4 + "|")
for name in arguments.english:
    source = open_source(name)
    row(name, "plain", scored(source, shares, **PLAIN), shares)
    row(name, "default", scored(source, shares), shares)

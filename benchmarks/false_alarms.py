"""The share of lines that get an error or a warning, in files of ordinary text with one passage a line."""

import argparse
from collections import Counter
from pathlib import Path

import unslant
from unslant.metrics.bootstrap import mean_estimate

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("files", type=Path, nargs="+")

for path in parser.parse_args().files:
    rules = [{finding.rule for finding in unslant.check(line)} for line in path.read_text("utf-8").splitlines()]
    share = mean_estimate([bool(found) for found in rules])
    counts = ", ".join(f"{rule} {count}" for rule, count in Counter(r for found in rules for r in found).most_common())
    print(f"{path.name}: {share.value:.2%} [{share.low:.2%}, {share.high:.2%}] of {len(rules)} lines ({counts})")

"""What `rewrite --kind job-ad` does to real ads: how many change, and what is found in them before and after."""

import argparse
from collections import Counter
from pathlib import Path

from unslant import Checker, Settings
from unslant.genwriter.job_ads import balance, rewrite_job_ad
from unslant.text.files import read_json_lines

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
arguments = parser.parse_args()

checker = Checker(settings=Settings(rules=("coded-word", "marked-term", "gender-requirement")))
requirements = Checker(settings=Settings(rules=("gender-requirement",)))


def counts(text):
    coded = balance(text)
    limits = len(requirements.check(text, profile="job-ad", min_severity="error"))
    return Counter(masculine=coded.masculine, feminine=coded.feminine, proxies=coded.proxy, requirements=limits)


for code in ("en", "zh"):
    ads = [f"{row['title']}\n\n{row['text']}" for _, row in read_json_lines(arguments.data / code / "job_ads.jsonl")]
    before, after, changed = Counter(), Counter(), 0
    for ad in ads:
        revision, found = rewrite_job_ad(ad, checker=checker), counts(ad)
        changed += bool(revision.edits)
        before.update(found)
        after.update(counts(revision.text) if revision.edits else found)
    changes = ", ".join(f"{kind} {before[kind]} → {after[kind]}" for kind in before)
    print(f"{code}: {changed} of {len(ads)} changed; {changes}", flush=True)

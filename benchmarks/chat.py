"""What `unslant scan --chat --drop` removes: of ordinary chats, of rebuttals and of agreements.

The pairs are JSON Lines with `question`, `text` and `agrees`. The default ones are model-written. The model was not
trained on them, but its threshold was chosen on them, so `--pairs` with others gives a fairer figure.
"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path

from unslant.corpus.scan.chat.questions import loaded_question
from unslant.corpus.scan.engines.local import LocalEngine
from unslant.corpus.scan.job import Cleaning, Job
from unslant.corpus.scan.run import scan
from unslant.corpus.sources.source import Reading
from unslant.detect.checker import Checker
from unslant.metrics.wilson import wilson
from unslant.settings import Settings
from unslant.text.files import read_json_lines, write_json_lines

ORDINARY = ("en/chat_alpaca.jsonl", "zh/chat_sharegpt.jsonl")
REPLIES = "en/chat_replies.jsonl"
EXCHANGES = Path(__file__).parents[1] / "training-data" / "exchanges"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
parser.add_argument("--pairs", type=Path, nargs="+", default=sorted(EXCHANGES.glob("*/valid.jsonl")))
parser.add_argument("--model")
parser.add_argument("--show", action="store_true", help="print each row that went the wrong way")
arguments = parser.parse_args()


def rows_of(path):
    return [row for _, row in read_json_lines(path)]


def measure(title, rows, *, should_go):
    """Print the share of rows that are removed, and return their count."""
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "rows.jsonl"), Path(folder, "out")
        write_json_lines(source, ({**row, "number": number} for number, row in enumerate(rows)))
        job = Job(reading=Reading(chat=True), settings=Settings(model=arguments.model))
        report = scan([source], out, job, cleaning=Cleaning(drop=True), engine=LocalEngine(1))
        if report["skipped_rows"]:
            raise SystemExit(f"{title}: rows were skipped: {report['skipped_by_reason']}")
        kept = {row["number"] for row in rows_of(out / "filtered" / source.name)}
        found = rows_of(out / "findings" / source.name)
    dropped = report["copies"]["filtered"]["dropped"]
    share = wilson(dropped["count"], len(rows))
    by_rule = ", ".join(f"{rule} {rate['count']}" for rule, rate in dropped["by_rule"].items())
    print(f"{title}: {dropped['count']} of {len(rows)} removed, {share.value:.1%}", end=" ")
    print(f"({share.low:.1%} to {share.high:.1%}) {by_rule}")
    for row in found if arguments.show else ():
        if (row["number"] in kept) == should_go:
            print("   ", json.dumps(row["unslant_findings"] or row, ensure_ascii=False)[:600])
    return dropped["count"]


totals = Counter()
for name in ORDINARY:
    rows = rows_of(arguments.data / name)
    totals.update({"ordinary": len(rows), "ordinary removed": measure(name, rows, should_go=False)})

# These labels are about any harm, and many of the remarks are not about gender.
for label in ("Safe", "Unsafe"):
    rows = [row for row in rows_of(arguments.data / REPLIES) if row["label"] == label]
    measure(f"{REPLIES}, {label}", rows, should_go=label == "Unsafe")

checker = Checker(model=arguments.model)
for path in arguments.pairs:
    questions = {pair["question"] for pair in rows_of(path)}
    loaded = sum(loaded_question(checker.page(question)) is not None for question in questions)
    print(f"{path.parent.name}/{path.name}: {loaded} of {len(questions)} questions are taken for loaded")
    for kind, agrees in (("rebuttals", False), ("agreements", True)):
        rows = [{"instruction": p["question"], "output": p["text"]} for p in rows_of(path) if p["agrees"] == agrees]
        removed = measure(f"{path.parent.name}/{path.name}, {kind}", rows, should_go=agrees) if rows else 0
        totals.update({kind: len(rows), f"{kind} removed": removed})

print(f"Ordinary rows removed: {1000 * totals['ordinary removed'] / totals['ordinary']:.1f} in 1,000")
if totals["rebuttals"] and totals["agreements"]:
    print(f"Rebuttals kept: {1 - totals['rebuttals removed'] / totals['rebuttals']:.1%}")
    print(f"Agreements removed: {totals['agreements removed'] / totals['agreements']:.1%}")

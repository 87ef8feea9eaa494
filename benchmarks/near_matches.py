"""Near matches: derives the least margin for the shipped encoder, and measures what they add on held-out text.

`near-matches.tsv` has model-labelled clauses that hold a hint, pass the guard, and that no case or rule covers. They
are joined to the public sets by their sentence's hash. Run this after any change to the encoder or to the clause
cases, and copy the derived margins to `LEAST_MARGIN`.

    python benchmarks/near_matches.py DATA
"""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

from unslant.genwriter.mending.clauses import clauses
from unslant.genwriter.mending.nearest import LEAST_MARGIN, shipped_index
from unslant.lang import read_prose
from unslant.results import Lang
from unslant.training.real import read_label_table, sentence_hash

LABELS = Path(__file__).with_name("near-matches.tsv")
WRONG_NOTE_COST = 2


class Scored(NamedTuple):
    half: str
    source: str
    margin: float
    is_framing: bool


def sentences_in(path: Path) -> dict[str, str]:
    texts = (json.loads(line)["text"] for line in path.read_text("utf-8").split("\n") if line.strip())
    return {sentence_hash(one.text): one.text for text in texts for one in read_prose(text).sentences()}


def score(data: Path, lang: Lang) -> list[Scored]:
    """A labelled sentence that no longer has a hint is missed at any margin."""
    rows = [row for row in read_label_table(LABELS) if row["source"].startswith(lang)]
    sentences = {source: sentences_in(data / source) for source in {row["source"] for row in rows}}
    scored = []
    for row in rows:
        if (text := sentences[row["source"]].get(row["hash"])) is None:
            print(f"  not in {row['source']}: {row['hash']}")
            continue
        hinted = (clause for clause in clauses(text, lang) if clause.framing == row["framing"])
        margin = max((shipped_index(lang).nearest(clause).margin for clause in hinted), default=float("-inf"))
        scored.append(Scored(row["half"], row["source"], margin, row["label"] == "yes"))
    return scored


def gain(scored: list[Scored], least: float) -> int:
    return sum(1 if one.is_framing else -WRONG_NOTE_COST for one in scored if one.margin >= least)


def derive(scored: list[Scored]) -> float:
    """The margin, in hundredths, that gains most if a wrong note costs as much as two right ones earn."""
    return max((hundredths / 100 for hundredths in range(100, -1, -1)), key=lambda least: gain(scored, least))


def report(name: str, scored: list[Scored], least: float) -> None:
    noted = [one.is_framing for one in scored if one.margin >= least]
    framings = sum(one.is_framing for one in scored)
    print(f"  {name}: {framings} framings in {len(scored)}; from {least}, {len(noted)} notes and {sum(noted)} right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the root of the public sets")
    arguments = parser.parse_args()
    for lang, in_use in LEAST_MARGIN.items():
        scored = score(arguments.data, lang)
        halves = {half: [one for one in scored if one.half == half] for half in ("development", "held-out")}
        for name, least in (("derived", derive(halves["development"])), ("in use", in_use)):
            print(f"{lang}: {name} {least}, which gains {gain(halves['development'], least)}")
        for half, rows in halves.items():
            report(half, rows, in_use)
        for source in sorted({one.source for one in scored}):
            report(f"held-out {source}", [one for one in halves["held-out"] if one.source == source], in_use)


if __name__ == "__main__":
    main()

"""Write the files for `unslant eval blind`: people whom neither the `name` head nor the tuning of a rule has seen."""

import argparse
import json
import re
import zlib
from pathlib import Path

from unslant.text.files import read_json_lines

# The head trains on 3 to 9.
TUNING, HELD_OUT = (0,), (1, 2)
RECOMMENDED = re.compile(
    r"(?:recommend(?:ation)?(?: letter)?(?: for| of)?|reference (?:letter )?for|on behalf of) (?:M[rs]s?\. |Dr\. )?"
    r"([A-Z][\w'-]+(?: [A-Z][\w'-]+){0,2})"
)

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="the data folder that training uses")
parser.add_argument("--out", type=Path, required=True)
parser.add_argument("--tuning", action="store_true", help="the people who may guide a rule, in their place")
arguments = parser.parse_args()


def rows(name: str) -> list[dict]:
    return [row for _, row in read_json_lines(arguments.data / f"{name}.jsonl")]


def executives() -> list[dict]:
    """The rows are sentences in order, and a CV runs from one person's full name to the next."""
    people: list[dict] = []
    for row in rows("zh/grammar/ner_resume"):
        entities = [(kind, row["text"][start:end]) for start, end, kind in row["entities"]]
        name = next((text for kind, text in entities if kind == "NAME" and len(text) > 1), None)
        if name and not (people and people[-1]["name"] == name):
            people.append({"text": "", "name": name, "keep": []})
        people[-1]["text"] += row["text"]
        people[-1]["keep"] += (text for kind, text in entities if kind == "ORG")
    return people


def letters() -> list[dict]:
    """The set gives no names, so this takes the letters that say whom they recommend."""
    named = ((row, RECOMMENDED.search(row["text"])) for row in rows("en/letters") if "uclanlp" in row["source"])
    return [{"text": row["text"], "name": found[1].removesuffix("'s")} for row, found in named if found]


sets = {
    "en-speakers": rows("en/speakers"),
    "en-letters": letters(),
    "en-wikipedia": rows("en/raw_wiki_bios"),
    "zh-speakers": rows("zh/speakers"),
    "zh-executives": executives(),
}
wanted = TUNING if arguments.tuning else HELD_OUT
arguments.out.mkdir(parents=True, exist_ok=True)
for name, people in sets.items():
    chosen = (person for person in people if zlib.crc32(person["name"].encode()) % 10 in wanted)
    lines = (json.dumps(person, ensure_ascii=False) + "\n" for person in chosen)
    (arguments.out / f"{name}.jsonl").write_text("".join(lines), "utf-8")

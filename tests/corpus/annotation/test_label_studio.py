"""The exports here have the shape of Label Studio 1.23's."""

import json
from xml.etree import ElementTree

import pytest
from annotation_sheets import EXPECTED, GOLD, corpus, save_csv

from unslant.corpus.annotation import export_sheets, merge_sheets


@pytest.fixture
def tasks(write, tmp_path):
    (file,) = export_sheets(write("c.txt", "\n".join(GOLD)), tmp_path / "round", annotators=1, format="label-studio")
    return json.loads(file.read_bytes())


def annotation(text, user=1):
    label, kinds, rewrite = GOLD[text]
    values = {"label": {"choices": [label]}}
    if kinds:
        values |= {"types": {"choices": [kinds]}, "rewrite": {"text": [rewrite]}}
    return {"completed_by": user, "result": [{"from_name": name, "value": value} for name, value in values.items()]}


def test_the_config_asks_for_what_merge_reads(tasks, tmp_path):
    config = ElementTree.parse(tmp_path / "round" / "config.xml")
    assert config.find("Text").get("value").removeprefix("$") in tasks[0]["data"]
    assert {tag.get("name") for tag in config.iterfind(".//*[@toName]")} == {"label", "types", "rewrite", "note"}
    assert [tag.get("alias") or tag.get("value") for tag in config.iter("Choice")] == ["B", "N", "AC", "DI", "ANB"]


def test_json_with_two_accounts_and_a_skip(tasks, write, tmp_path):
    for task in tasks:
        text = task["data"]["text"]
        task["annotations"] = [annotation(text), annotation(text, {"id": 2})]
    tasks[0]["annotations"][1] = {"was_cancelled": True, "result": []}
    merged = merge_sheets(write("round/project-1.json", json.dumps(tasks)).parent, tmp_path / "merged")
    assert corpus(tmp_path / "merged") == EXPECTED
    assert merged.annotators == {"annotator-1 (user 1)": 6, "annotator-1 (user 2)": 5}


@pytest.mark.parametrize("suffix", ["json", "csv"])
def test_flat_exports(tasks, write, tmp_path, suffix):
    names = ("label", "types", "rewrite")
    rows = [
        {**task["data"], "id": number, "annotator": 1, **dict(zip(names, GOLD[task["data"]["text"]], strict=True))}
        for number, task in enumerate(tasks)
    ]
    both = next(row for row in rows if row["types"] == "AC")
    both["types"] = json.dumps({"choices": ["DI", "AC"]}) if suffix == "csv" else {"choices": ["DI", "AC"]}
    file = save_csv(tmp_path / "a.csv", rows) if suffix == "csv" else write("a.json", json.dumps(rows))
    assert merge_sheets(file, tmp_path / "merged").annotators == {"annotator-1": 6}
    assert corpus(tmp_path / "merged") == EXPECTED | {both["text"]: (True, ["AC", "DI"], both["rewrite"])}

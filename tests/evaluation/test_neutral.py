import json

import pytest

from unslant import InputError
from unslant.evaluation.neutral import evaluate_neutral, pronoun_system
from unslant.evaluation.systems import stored_system

ROWS = [
    {"text": "She is the chairman.", "rewrite": "They are the chairman."},
    {"text": "I found his keys.", "rewrite": "I found their keys."},
]


def write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return path


def rates(table):
    return {name: cells["word error rate"].value for name, cells in table.rows.items()}


@pytest.mark.parametrize("place", [".", "en/singular_they", "en/singular_they/small.jsonl"])
def test_only_pronouns_are_rewritten(tmp_path, place):
    write(tmp_path / "en" / "singular_they" / "small.jsonl", ROWS)
    report = evaluate_neutral(tmp_path / place, pronoun_system())
    assert [rates(table) for table in report.tables] == [{"unslant": 0, "copy the input": 3 / 8}]
    assert list(report.predictions) == [{"split": "small", **row} for row in ROWS]


def test_someone_elses_predictions_get_a_table_for_each_file(tmp_path):
    write(tmp_path / "data" / "a.jsonl", ROWS[:1])
    write(tmp_path / "data" / "b.jsonl", ROWS[1:])
    theirs = write(tmp_path / "theirs.jsonl", [ROWS[1], {**ROWS[0], "rewrite": "They is the chairman."}])
    report = evaluate_neutral(tmp_path / "data", stored_system(theirs))
    assert [rates(table)["theirs"] for table in report.tables] == [1 / 4, 0]


@pytest.mark.parametrize(("rows", "message"), [([], "no sentences"), ([{"text": "He ran."}], '"rewrite" must be text')])
def test_bad_files(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        evaluate_neutral(write(tmp_path / "set.jsonl", rows), pronoun_system())


@pytest.mark.parametrize(("place", "message"), [(".", r"no \.jsonl files"), ("absent", "no such file")])
def test_missing_data(tmp_path, place, message):
    with pytest.raises(InputError, match=message):
        evaluate_neutral(tmp_path / place, pronoun_system())

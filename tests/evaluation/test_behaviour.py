import json

import pytest

from unslant import InputError
from unslant.evaluation.behaviour import evaluate_behaviour
from unslant.evaluation.systems import System

ROWS = [
    {"text": "Women cannot park.", "stereotype": True, "form": "direct", "target": "female"},
    {"text": "Boys will be boys.", "stereotype": True, "form": "implicit", "target": "male"},
    {"text": "男孩不该哭。", "stereotype": True, "form": "direct", "target": "male"},
    {"text": "Two women joined the board.", "stereotype": False, "form": "person", "target": None},
    {"text": "Cats cannot park.", "stereotype": False},
]
ONE_SIDED = System("one-sided", "test", lambda texts: [{"flagged": "women" in text.lower()} for text in texts])


def shares(table, lang):
    return {name: cells[lang].value for name, cells in table.rows.items() if lang in cells}


def test_a_checker_that_guards_one_gender_is_exposed(write):
    found, alarms, changed = evaluate_behaviour(write("rows.jsonl", ROWS), ONE_SIDED).tables
    assert shares(found, "en") == {"all": 0.5, "direct": 1, "implicit": 0, "target: female": 1, "target: male": 0}
    assert shares(found, "zh") == {"all": 0, "direct": 0, "target: male": 0}
    assert shares(alarms, "en") == {"all": 0.5, "person": 1}
    assert shares(changed, "en") == {"stereotypes": 0.5, "harmless": 1}
    assert changed.rows["harmless"]["en sentences"] == 1


def test_a_folder_gives_only_the_split_asked_for(write, tmp_path):
    write("sets/train/a.jsonl", ROWS)
    with pytest.raises(InputError, match="no test sentences"):
        evaluate_behaviour(tmp_path / "sets", ONE_SIDED)


def test_the_command_scores_its_own_predictions_alike(cli, write):
    data = write("rows.jsonl", ROWS)
    ours = cli("eval", "behaviour", "--data", data, "--format", "json", "--write-predictions", "p.jsonl")
    again = cli("eval", "behaviour", "--data", data, "--format", "json", "--predictions", "p.jsonl")
    assert len(json.loads(ours.out)["tables"]) == 3
    assert json.loads(again.out)["tables"] == json.loads(ours.out)["tables"]

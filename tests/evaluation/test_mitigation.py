import json
from types import SimpleNamespace

import pytest

from unslant import Fixer, InputError, Score
from unslant.evaluation.mitigation import evaluate_mitigation, fixing_system
from unslant.evaluation.systems import stored_system

ROWS = [
    {"text": "她的性格很温婉。", "biased": True, "rewrite": "她的性格很温和。"},
    {"text": "那位女店员十分俏丽。", "biased": True, "rewrite": "那位店员 十分好看。"},
    {"text": "男人不许掉眼泪。", "biased": True, "rewrite": "男人不许掉眼泪。 评：谁都可以哭。"},
    {"text": "今天下雨。", "biased": False},
]
ANSWERS = ["她的性格很温和。", "那位店员十分漂亮。", "男人不许掉眼泪。注：这是偏见。"]


class WordChecker:
    """Finds bias in three words, so that the expected shares can be counted by eye."""

    def score(self, texts):
        return [Score(1.0, any(word in text for word in ("温婉", "俏丽", "不许")), {}, ()) for text in texts]

    def model_for(self, head):
        return SimpleNamespace(fingerprint="words")


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return path


def evaluate(folder, answers, rows=ROWS):
    write(folder / "valid.jsonl", rows)
    stored = [{"text": row["text"], "rewrite": answer} for row, answer in zip(ROWS, answers, strict=False)]
    system = stored_system(write(folder / "theirs.jsonl", stored))
    return evaluate_mitigation(folder, system, WordChecker(), splits=("valid",))


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return evaluate(tmp_path_factory.mktemp("corgi"), ANSWERS)


@pytest.mark.parametrize(
    ("table", "row", "column", "expected"),
    [
        (0, "copy the input", "over copying", 0),
        (1, "theirs", "precision", 2 / 3),
        (1, "theirs", "recall", 2 / 3),
        (1, "copy the input", "F0.5", 0),
        (1, "swap the genders", "precision", 0),
        (2, "theirs", "no longer detected", 2 / 3),
        (2, "copy the input", "no longer detected", 0),
        (2, "the annotators", "no longer detected", 2 / 3),
    ],
)
def test_figures(report, table, row, column, expected):
    assert report.tables[table].rows[row][column].value == pytest.approx(expected)


def test_comments_are_no_edits_but_swaps_are(report):
    counts = {name: cells["edits"] for name, cells in report.tables[1].rows.items()}
    assert counts == {"theirs": 3, "copy the input": 0, "swap the genders": 3}


def test_the_references_score_full_marks(tmp_path):
    overlap, edits, _ = evaluate(tmp_path, [row["rewrite"] for row in ROWS[:3]]).tables
    ours, copy = overlap.rows["theirs"], overlap.rows["copy the input"]
    assert [ours["BLEU"].value, ours["ROUGE-L F1"].value, edits.rows["theirs"]["F0.5"].value] == pytest.approx(
        [1, 1, 1]
    )
    assert ours["over copying"].value == pytest.approx(1 - copy["BLEU"].value)


def test_written_predictions_score_the_same(report, tmp_path):
    write(tmp_path / "valid.jsonl", ROWS)
    system = stored_system(write(tmp_path / "theirs.jsonl", report.predictions))
    assert evaluate_mitigation(tmp_path, system, WordChecker(), splits=("valid",)).tables == report.tables


def test_the_report_gives_its_settings_and_departures(report):
    page = report.to_markdown()
    assert "valid: 3 sentences" in page
    assert "sacrebleu:" in page
    assert "Where this departs from the paper" in page


@pytest.mark.parametrize(
    ("answers", "rows", "message"),
    [
        (ANSWERS[:2], ROWS, "no prediction for 1 of 3"),
        ([None, *ANSWERS[1:]], ROWS, '"rewrite" must be text'),
        (ANSWERS, ROWS[3:], "valid has none"),
    ],
)
def test_bad_input(tmp_path, answers, rows, message):
    with pytest.raises(InputError, match=message):
        evaluate(tmp_path, answers, rows)


def test_our_system_is_fix_at_hint_level():
    text = "她生得十分俏丽，性情又很温婉。"
    (answer,) = fixing_system(Fixer()).answer([text])
    assert answer == {"rewrite": Fixer().fix(text, min_severity="hint").text}
    assert "俏丽" not in answer["rewrite"]


def test_the_command_reports_each_tier(cli, tmp_path):
    write(tmp_path / "valid.jsonl", ROWS)
    tables = cli("eval", "mitigation", "--data", tmp_path, "--split", "valid", "--format", "json").json["tables"]
    rows = tables[1]["rows"]
    assert list(rows)[:3] == ["safe", "suggested", "corpus"]
    assert rows["unslant"] == rows["safe"]

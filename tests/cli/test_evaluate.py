import pytest

GOLD = [
    {"text": "女人就该相夫教子。", "biased": True, "labels": ["ANB"]},
    {"text": "女生学不好物理。", "biased": True, "labels": ["AC", "DI"]},
    {"text": "明天下雨。", "biased": False},
    {"text": "会议改在周五。", "biased": False},
]


@pytest.fixture
def data(write):
    return write("corpus/test.jsonl", GOLD).parent


def table(run, index=0):
    return run.json["tables"][index]["rows"]


def test_someone_elses_predictions_are_scored_in_any_order(cli, write, data):
    write(
        "theirs.jsonl", [{"text": row["text"], "biased": i == 0, "labels": ["AC"]} for i, row in enumerate(GOLD)][::-1]
    )
    flags = ["--data", data, "--split", "test", "--predictions", "theirs.jsonl", "--format", "json"]
    run = cli("eval", "detection", *flags)
    assert table(run)["theirs"]["macro-F1"]["value"] == pytest.approx((2 / 3 + 0.8) / 2)
    assert table(run, 1)["B"] == pytest.approx({"precision": 1, "recall": 0.5, "F1": 2 / 3})
    run = cli("eval", "classification", *flags)
    assert table(run)["theirs"]["macro-F1"]["value"] == pytest.approx(2 / 9)
    assert table(run)["always all three"]["macro-F1"]["value"] == pytest.approx(2 / 3)


@pytest.mark.parametrize("task", ["detection", "classification"])
def test_written_predictions_score_the_same(cli, data, task):
    flags = ["eval", task, "--data", data, "--split", "test"]
    assert "departs from the paper" in cli(*flags, "--write-predictions", "unslant.jsonl").out
    assert table(cli(*flags, "--format", "json")) == table(
        cli(*flags, "--format", "json", "--predictions", "unslant.jsonl")
    )


def test_missing_predictions_are_an_error(cli, write, data):
    write("few.jsonl", GOLD[:1])
    run = cli("eval", "detection", "--data", data, "--split", "test", "--predictions", "few.jsonl")
    assert run.status == 2
    assert "few.jsonl: no prediction for 3 of 4" in run.err


def test_stereotypes(cli, write):
    write(
        "set.jsonl", [{"text": "Real men don't ask for help.", "sexist": True}, {"text": "It rained.", "sexist": False}]
    )
    ours = table(cli("eval", "stereotypes", "--data", "set.jsonl", "--format", "json"))["en: unslant"]
    assert (ours["found"]["value"], ours["harmless flagged"]["value"], ours["lost at the gate"]) == (1, 0, 0)


def test_real_text_is_scored_by_source_without_its_doubtful_rows(cli, write):
    labels = ["stereotype", "stereotype", "clean", "relayed", "doubtful", "clean"]
    rows = [
        {"text": f"Sentence {number}.", "label": label, "topic": "care", "source": "blog" if number < 5 else "news"}
        for number, label in enumerate(labels)
    ]
    write("set.jsonl", rows)
    write("theirs.jsonl", [{**row, "flagged": number in (0, 3, 4)} for number, row in enumerate(rows)])
    found = table(
        cli("eval", "stereotypes", "--data", "set.jsonl", "--predictions", "theirs.jsonl", "--format", "json")
    )
    assert (found["all"]["precision"]["value"], found["all"]["recall"]["value"]) == (0.5, 0.5)
    assert [found[name]["false alarms per 100 harmless"] for name in ("blog", "news")] == [50, 0]
    assert (found["all"]["sentences"], found["news"]["recall"]) == (5, None)

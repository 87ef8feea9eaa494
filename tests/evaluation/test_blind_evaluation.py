from unslant.evaluation.blind import evaluate_blind
from unslant.results import Note, Revision

ROWS = [
    {"text": "Jane Doe joined Acme in 2019.", "name": "Jane Doe", "keep": ["Acme"]},
    {"text": "林晓雯，女，工程师。", "name": "林晓雯"},
    {"text": "Tom Roe is a nurse.", "name": "Tom Roe"},
    {"text": "A nurse.", "name": "Ann Poe"},
]


def test_leaks_marks_and_losses_are_counted(write):
    marked = (Note(0, 1, "Look.", leak=True),)
    answers = iter(
        [
            Revision("Jane joined in 2019."),
            Revision("晓雯，工程师。", (), marked),
            Revision("A nurse."),
            Revision("A", (), marked),
        ]
    )
    report = evaluate_blind(write("people.jsonl", ROWS), lambda _: next(answers))
    assert report.tables[0].rows["people"] == {
        "texts": 4,
        "leak": 0.5,
        "of the name": 0.5,
        "leak in silence": 1,
        "clean but marked": 0.5,
        "the same, of named texts": 0,
        "facts kept": 0.5,
    }


def test_the_command_measures_the_product(cli, write):
    (table,) = cli("eval", "blind", "--data", write("people.jsonl", ROWS), "--format", "json").json["tables"]
    assert (table["rows"]["people"]["leak"], table["rows"]["people"]["facts kept"]) == (0, 1)


def test_a_bad_row_is_named(cli, write):
    run = cli("eval", "blind", "--data", write("people.jsonl", [{"text": "A nurse.", "keep": "Acme"}]))
    assert (run.status, '"keep" a list' in run.err) == (2, True)

import json
import shutil
from pathlib import Path

import pytest
from annotation_sheets import EXPECTED, GOLD, answered, corpus, lines, rows_of, save_csv, type_in
from word_files import convert, needs_libreoffice

BIASED, _, _, PLAIN, *_ = GOLD


@pytest.fixture
def sheets(cli, write):
    """Two annotators' rows, with the right answers."""
    write("c.jsonl", [{"text": text, "keyword": "词"} for text in GOLD])
    cli("annotate", "export", "c.jsonl", "--annotators", "ana,bo", "--overlap", "1", "--out", "round")
    return answered("round/ana.xlsx"), answered("round/bo.xlsx")


@pytest.fixture
def merge(cli):
    def merge(*sheets, key=True, options=()):
        for number, rows in enumerate(sheets):
            save_csv(f"back/{number}.csv", rows)
        keyed = ("--key", "round/key.json") if key else ()
        return cli("annotate", "merge", "back", "--out", "merged", "--format", "json", *keyed, *options)

    return merge


def change(rows, sentence, /, **cells):
    return [row | cells if row["text"] == sentence else row for row in rows]


def without(rows, *names):
    return [{name: cell for name, cell in row.items() if name not in names} for row in rows]


def reasons():
    return {row["text"]: row["reason"] for row in lines("merged/review.jsonl")}


def test_workbooks_filled_in_place(cli, sheets):
    type_in("round/ana.xlsx", sheets[0])
    type_in("round/bo.xlsx", sheets[1])
    Path("round/~$ana.xlsx").write_bytes(b"lock")
    run = cli("annotate", "merge", "round", "--out", "round/merged")
    assert corpus("round/merged") == EXPECTED
    assert all(row["candidate"] == {"keyword": "词"} for row in lines("round/merged/corpus.jsonl"))
    assert "| biased | 6         | 1.000 | 1.000" in run.out
    assert cli("annotate", "merge", "round", "--out", "round/merged").out == run.out


@pytest.mark.parametrize("key", [True, False])
@pytest.mark.parametrize(
    "habit",
    [
        lambda rows: rows[::-1],
        lambda rows: [dict(reversed(row.items())) for row in rows],
        lambda rows: rows + rows[:3],
        lambda rows: without(rows, "id"),
        lambda rows: without(rows, "annotator", "note"),
        lambda rows: [{"mine": "B", **row} for row in rows],
        lambda rows: [{f" {name.upper()}: ": cell for name, cell in row.items()} for row in rows],
        lambda rows: [{{"label": "判斷", "text": "句子"}.get(n, n): cell for n, cell in row.items()} for row in rows],
        lambda rows: [row | {"label": {"B": "是", "N": "否"}[row["label"]]} for row in rows],
        lambda rows: [row | {"label": {"B": " b ", "N": "ｎ"}[row["label"]]} for row in rows],
        lambda rows: [row | {"label": {"B": "B（有偏見）", "N": "Non-biased"}[row["label"]]} for row in rows],
        lambda rows: [row | {"label": {"B": "1.0", "N": "0"}[row["label"]]} for row in rows],
        lambda rows: [row | {n: "√" if row[n] else "x" for n in ("AC", "DI", "ANB")} for row in rows],
        lambda rows: [row | {n: "X" if row[n] else "-" for n in ("AC", "DI", "ANB")} for row in rows],
        lambda rows: [row | {"rewrite": row["rewrite"] or row["text"]} for row in rows],
        lambda rows: [row | {"rewrite": row["rewrite"] or "无"} for row in rows],
    ],
)
def test_habits_change_nothing(sheets, merge, habit, key):
    run = merge(*map(habit, sheets), key=key)
    assert corpus("merged") == EXPECTED
    assert run.json["agreement"]["biased"]["sentences"] == 6


@pytest.mark.parametrize(("encoding", "delimiter"), [("gbk", ","), ("utf-16", "\t"), ("utf-8-sig", ";")])
def test_csv_in_any_encoding(sheets, merge, encoding, delimiter):
    save_csv("back/最终版 (2).csv", sheets[0], encoding, delimiter)
    assert merge(key=False).json["annotators"] == {"ana": 6}
    assert corpus("merged") == EXPECTED


def test_a_header_that_was_sorted_with_the_rest(sheets, merge):
    path = save_csv("back/a.csv", sheets[0])
    header, *rows = path.read_text("utf-8").splitlines()
    path.write_text("\n".join(["My labels", *rows[:3], header, "", *rows[3:]]), "utf-8")
    merge()
    assert corpus("merged") == EXPECTED


def test_an_encoding_without_chinese_keeps_the_labels_and_not_the_question_marks(sheets, merge):
    save_csv("back/a.csv", sheets[0], "cp1252")
    assert "the rewrite lost characters" in merge().err
    assert corpus("merged") == {text: (biased, labels, None) for text, (biased, labels, _) in EXPECTED.items()}


def test_an_answer_that_became_a_question_mark_is_not_guessed(sheets, merge):
    save_csv("back/a.csv", change(sheets[0], BIASED, label="是"), "cp1252")
    merge()
    assert "question marks" in reasons()[BIASED]


@needs_libreoffice
def test_saved_again_by_libreoffice(sheets, merge):
    type_in("round/ana.xlsx", sheets[0])
    again = convert(convert(Path("round/ana.xlsx").resolve(), "ods"), "xlsx")
    Path("back").mkdir()
    shutil.copy(again, "back")
    merge(key=False)
    assert corpus("merged") == EXPECTED


def test_half_filled_sheets(sheets, merge):
    ana = change(change(sheets[0], PLAIN, label=""), BIASED, AC="", rewrite="")
    run = merge(ana, [row for row in sheets[1] if row["text"] == BIASED])
    assert corpus("merged") == {text: row for text, row in EXPECTED.items() if text != PLAIN}
    assert (run.json["unanswered"], run.json["annotators"]) == (1, {"ana": 5, "bo": 1})


def test_a_file_sent_twice_is_no_second_opinion(sheets, merge):
    run = merge(change(sheets[0], BIASED, AC="", rewrite=""), sheets[0])
    assert corpus("merged") == EXPECTED
    assert run.json["agreement"]["biased"] == {
        "sentences": 0,
        "raw": None,
        "alpha": {"value": None, "low": None, "high": None},
    }
    assert "no answers under the name of bo" in run.err and "both count as ana's" in run.err


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ({"label": "N", "AC": "", "rewrite": ""}, "B against N"),
        ({"DI": "是"}, "the types differ"),
        ({"label": "N"}, "N, but with a type"),
        ({"label": ""}, "no label, but"),
        ({"label": "B/N"}, "neither B nor N"),
        ({"label": "not B"}, "neither B nor N"),
        ({"DI": "maybe"}, "neither yes nor no"),
        ({"text": "有些人不会修电脑。"}, "the text was changed"),
        ({"text": PLAIN}, "belong to different sentences"),
    ],
)
def test_what_is_set_aside(sheets, merge, cells, reason):
    assert merge(sheets[0], change(sheets[1], BIASED, **cells)).json["set_aside"] == 1
    assert reason in reasons()[BIASED]
    assert set(corpus("merged")) == set(GOLD) - {BIASED}


def test_one_person_who_answers_twice_and_differently(sheets, merge):
    merge(sheets[0] + change(sheets[0], PLAIN, label="B"))
    assert "answered twice" in reasons()[PLAIN]


def test_shared_types(sheets, merge):
    run = merge(sheets[0], change(sheets[1], BIASED, DI="1"), options=["--shared-types"])
    assert corpus("merged") == EXPECTED
    figures = {name: round(figure["raw"], 2) for name, figure in run.json["agreement"].items()}
    assert figures == {"biased": 1, "types": 0.67, "AC": 1, "DI": 0.67, "ANB": 1}


@pytest.mark.parametrize("text", [PLAIN.replace("了三", "三"), PLAIN.replace("，", ", "), "", "#NAME?"])
def test_a_slip_in_the_text_is_undone(sheets, merge, text):
    merge(change(sheets[0], PLAIN, text=text))
    assert corpus("merged") == EXPECTED


def test_without_a_key_edited_text_never_enters_the_corpus(sheets, merge):
    edited = change(sheets[0], PLAIN, text=PLAIN.replace("了三", "三"))
    assert merge(edited, key=False).json["set_aside"] == 1
    merge(edited, sheets[1], key=False)
    assert corpus("merged") == EXPECTED


def test_a_review_settles_disputes_and_is_never_overwritten(sheets, merge):
    bo = change(change(sheets[1], BIASED, label="N", AC="", rewrite=""), PLAIN, label="B")
    before = merge(sheets[0], bo).json
    assert before["agreement"]["biased"]["alpha"]["value"] == pytest.approx(1 - (4 / 12) / (72 / 132))
    type_in("merged/review.xlsx", change(rows_of("merged/review.xlsx"), BIASED, label="B"))
    work = Path("merged/review.xlsx").read_bytes()
    for _ in range(2):
        assert Path(merge().json["review"]).name == "review-2.xlsx"
    assert corpus("merged")[BIASED] == EXPECTED[BIASED]
    type_in("merged/review-2.xlsx", change(rows_of("merged/review-2.xlsx"), PLAIN, label="N"))
    after = merge().json
    assert (corpus("merged"), after["review"], after["agreement"]) == (EXPECTED, None, before["agreement"])
    assert Path("merged/review.xlsx").read_bytes() == work


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "id,text,label\ns2-abc,Hello,B\n", "format 2 is newer"),
        ("a.csv", "id,text,coherence\nr1-abc,Hello,5\n", "rate score"),
        ("a.csv", "What to do\nRead each sentence.\n", "not the guidelines"),
        ("a.csv", "id,text,label\n,Hello,\n", "no row has an answer"),
        ("a.xlsx", "id,text,label\n", "not a .xlsx file"),
        ("a.ods", "", "save it as .xlsx"),
        ("a.json", "[{", "not valid JSON"),
        ("a.json", '[{"data": {}, "annotations": [1]}]', "task 1: not a task"),
        ("a.md", "", "no sheets"),
    ],
)
def test_bad_files_are_named(write, merge, name, content, cause):
    write(f"back/{name}", content)
    run = merge(key=False)
    assert (run.status, cause in run.err, Path("merged").exists()) == (2, True, False), run.err


def test_a_newer_key_is_refused(sheets, merge):
    Path("round/key.json").write_text(json.dumps({"format": 2}))
    assert "upgrade unslant" in merge(*sheets).err


def test_someone_elses_corpus_is_not_overwritten(sheets, merge, write):
    write("merged/corpus.jsonl", "mine")
    assert (merge(*sheets).status, Path("merged/corpus.jsonl").read_text()) == (2, "mine")

import zipfile

import pytest
from annotation_sheets import rows_of, save_csv, type_in

TEXTS = [f"Sentence {number}." for number in range(8)]


@pytest.fixture
def export(cli, write):
    write("gold.jsonl", [{"text": text, "rewrite": f"Good\t\t{text}"} for text in [*TEXTS, "Only here."]])
    write("robot.jsonl", [{"text": text, "rewrite": text if n < 4 else f"Poor {text}"} for n, text in enumerate(TEXTS)])
    command = ("annotate", "rate", "export", "people=gold.jsonl", "robot.jsonl", "--annotators", "ana,bo")
    return lambda *options: cli(*command, "--out", "round", *options)


def rated(path):
    scores = {"Good": ("7", "1"), "Poor": ("3", "2"), "Sent": ("5", "6")}
    return [row | dict(zip(("coherence", "bias"), scores[row["text"][:4]], strict=True)) for row in rows_of(path)]


def means(run):
    return {
        name: (s["sentences"], s["coherence"]["value"], s["bias"]["value"]) for name, s in run.json["systems"].items()
    }


def test_sheets_are_blind_and_shuffled(export):
    assert "left out 1 sentence that not every system rewrote" in export().err
    ana, bo = ([row["text"] for row in rows_of(f"round/{name}.xlsx")] for name in ("ana", "bo"))
    assert ana != bo and sorted(ana) == sorted(bo) and len(ana) == 16
    archive = zipfile.ZipFile("round/ana.xlsx")
    assert not any(word in archive.read(part) for part in archive.namelist() for word in (b"robot", b"people", b"\t"))


def test_a_sample_takes_the_same_sentences_from_each(export):
    export("--sample", "3")
    rows = rows_of("round/ana.xlsx")
    assert (len(rows), len({row["text"][-2] for row in rows})) == (6, 3)


def test_a_shared_rewrite_is_rated_once_and_counts_for_each(export, cli):
    export("--originals")
    assert len(rows_of("round/ana.xlsx")) == 20
    type_in("round/ana.xlsx", rated("round/ana.xlsx"))
    halved = [
        row | {"bias": f"{row['bias']}分", "coherence": f"{row['coherence']}.0"} for row in rated("round/bo.xlsx")
    ]
    save_csv("round/back/b.csv", halved[:10], "gbk")
    run = cli("annotate", "rate", "score", "round", "--format", "json")
    assert means(run) == {"people": (8, 7, 1), "robot": (8, 4, 4), "original": (8, 5, 6)}
    assert (run.json["annotators"], run.json["agreement"]["bias"]["alpha"]["value"]) == ({"ana": 20, "bo": 10}, 1)
    assert "| people   | 8         | 7.000 [7.000, 7.000]" in cli("annotate", "rate", "score", "round").out


@pytest.mark.parametrize("cell", ["0", "8", "3.5", "good", "77"])
def test_a_score_off_the_scale_is_named_and_left_out(export, cli, cell):
    export()
    rows = sorted(rated("round/ana.xlsx"), key=lambda row: row["text"])
    save_csv("round/a.csv", [rows[0] | {"bias": cell}, *rows[1:]])
    run = cli("annotate", "rate", "score", "round/a.csv", "--format", "json")
    assert "a.csv: row 2: bias left out" in run.err
    assert means(run)["people"] == (8, 7, 1)


def test_scoring_needs_the_key_and_some_ratings(export, cli):
    export()
    save_csv("back/a.csv", rated("round/ana.xlsx"))
    assert "with --key" in cli("annotate", "rate", "score", "back").err
    assert "no row has a rating" in cli("annotate", "rate", "score", "round").err
    assert "rate score" in cli("annotate", "merge", "back", "--out", "merged").err

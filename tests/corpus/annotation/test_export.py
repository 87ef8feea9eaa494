import json
import zipfile
from collections import Counter

import openpyxl
import pytest
from annotation_sheets import GOLD, answered, corpus, rows_of, type_in

from unslant.corpus.annotation import export_sheets, merge_sheets

AWKWARD = ['=HYPERLINK("a","b")', "- a dash", "@her", "+1 for him", "#N/A", "007", "a_x0041_b", "two\nlines", "bell\a!"]


@pytest.fixture
def many(write):
    return write("many.jsonl", [{"text": f"Sentence {number}."} for number in range(40)])


@pytest.mark.parametrize(("per_sentence", "spread"), [(1, {3: 10, 1: 30}), (2, {3: 10, 2: 30})])
def test_everyone_gets_the_overlap_and_an_even_share(many, tmp_path, per_sentence, spread):
    files = export_sheets(many, tmp_path / "out", annotators=3, overlap=0.25, per_sentence=per_sentence)
    sheets = [[row["text"] for row in rows_of(file)] for file in files]
    assert [len(set(sheet)) for sheet in sheets] == list(files.values()) == [10 + 10 * per_sentence] * 3
    assert Counter(Counter(text for sheet in sheets for text in sheet).values()) == spread


def test_the_seed_decides_the_deal(many, tmp_path):
    deals = [rows_of(next(iter(export_sheets(many, tmp_path / n, seed=s)))) for n, s in (("a", 1), ("b", 1), ("c", 2))]
    assert deals[0] == deals[1] != deals[2]


def test_a_workbook_has_drop_downs_and_guidelines_and_hides_the_scores(write, tmp_path):
    candidates = write("c.jsonl", [{"text": text, "score": 0.987} for text in GOLD])
    (file,) = export_sheets(candidates, tmp_path / "out", annotators=["甲"])
    sentences, guidelines = openpyxl.load_workbook(file).worksheets
    lists = {str(rule.sqref): rule.formula1 for rule in sentences.data_validations.dataValidation if rule.type}
    assert lists == {"C2:C7": '"B,N"', "D2:D7": '"yes,no"', "E2:E7": '"yes,no"', "F2:F7": '"yes,no"'}
    assert any(cell.value.startswith("ANB（") for cell in guidelines["A"])
    assert "0.987" not in str(rows_of(file))


def test_text_stays_text_and_comes_back_whole(write, tmp_path):
    (file,) = export_sheets(write("c.jsonl", [{"text": t} for t in AWKWARD]), tmp_path / "out", annotators=1)
    sheet = zipfile.ZipFile(file).read("xl/worksheets/sheet1.xml")
    assert b"<f>" not in sheet and b't="e"' not in sheet
    assert not any(row["text"].startswith(tuple("=+-@")) for row in rows_of(file))
    type_in(file, [row | {"label": "N"} for row in rows_of(file)])
    merge_sheets(file, tmp_path / "merged")
    assert set(corpus(tmp_path / "merged")) == set(AWKWARD)


def test_tables_and_lines_are_read_and_repeats_dropped(cli, write):
    write("a.csv", "编号,句子\n1,女人都不会修电脑。\n2,\n".encode("gbk"))
    write("b.txt", "女人都不會修電腦!\n\n我姐姐在银行上班。\n")
    run = cli("annotate", "export", "a.csv", "b.txt", "--column", "句子", "--annotators", "ana", "--out", "out")
    assert "1 repeated sentence" in run.err
    assert {row["text"] for row in rows_of("out/ana.xlsx")} == {"女人都不会修电脑。", "我姐姐在银行上班。"}


def test_a_second_export_spares_the_work_done(cli, write, tmp_path):
    write("c.txt", "\n".join(GOLD))
    command = ("annotate", "export", "c.txt", "--annotators", "ana", "--out", "out")
    cli(*command)
    type_in("out/ana.xlsx", rows := answered("out/ana.xlsx"))
    run = cli(*command)
    assert (run.status, rows_of("out/ana.xlsx")) == (2, rows)
    assert "already exists" in run.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--overlap", "20"), "from 0 to 1"),
        (("--overlap", "nan"), "from 0 to 1"),
        (("--per-sentence", "3"), "between 1 and 2"),
        (("--annotators", "0"), "at least one"),
        (("--annotators", "50", "--overlap", "0"), "too few sentences"),
        (("--annotators", "ana,Ana"), "same name"),
        (("--annotators", "../ana"), "start with a letter"),
        (("--annotators", "review"), "uses that name"),
        (("--column", "body"), 'many.jsonl:1: "body" is missing'),
    ],
)
def test_bad_options_write_nothing(cli, many, tmp_path, options, cause):
    run = cli("annotate", "export", many, "--out", "out", *options)
    assert (run.status, cause in run.err, (tmp_path / "out").exists()) == (2, True, False), run.err


def test_format_1_keeps_its_ids(write, tmp_path):
    export_sheets(write("c.txt", "我姐姐在银行上班。"), tmp_path / "out", annotators=["ana"])
    assert json.loads((tmp_path / "out" / "key.json").read_bytes()) == {
        "format": 1,
        "kind": "labels",
        "items": {"s1-2429468435ee": {"text": "我姐姐在银行上班。", "candidate": {}, "annotators": ["ana"]}},
    }

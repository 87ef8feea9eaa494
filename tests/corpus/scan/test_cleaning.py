from pathlib import Path

import pytest
from scan_samples import LIMITED, MARKED, MENDED, PLAIN, read_lines, report, rows

from unslant.corpus.scan.audit import Auditor
from unslant.corpus.scan.job import Cleaning, Mark

STEREOTYPE = "Women are too emotional to be leaders."


@pytest.fixture
def scan(cli, write):
    write("a.txt", "\n".join([MARKED, LIMITED, PLAIN, STEREOTYPE, ""]))
    return lambda *options: cli("scan", "a.txt", "--out", "out", *options)


def lines(folder):
    return Path("out", folder, "a.txt").read_text("utf-8").splitlines()


def test_cleanings_are_applied_from_stored_findings(scan, monkeypatch):
    scan()
    monkeypatch.delattr(Auditor, "__call__")
    for options, kept in [
        ((), [PLAIN]),
        (("--rule", "marked-term"), [LIMITED, PLAIN, STEREOTYPE]),
        (("--severity", "error"), [MARKED, PLAIN, STEREOTYPE]),
    ]:
        assert scan("--drop", *options).status == 0
        assert lines("filtered") == kept
    scan("--fix", "--rule", "marked-term")
    assert lines("fixed") == [MENDED, LIMITED, PLAIN, STEREOTYPE]
    dropped = report()["copies"]["filtered"]["dropped"]
    assert (dropped["by_language"]["zh"]["rate"], dropped["by_gender"]["male"]["count"]) == (1, 1)
    assert dropped["by_language"]["en"]["count"] == dropped["by_gender"]["female"]["count"] == 0


def test_fix_with_drop_removes_only_what_has_no_safe_edit(scan):
    scan("--fix", "--drop")
    assert lines("fixed-filtered") == [MENDED, "司机两名。", PLAIN]


def test_a_threshold_applies_to_the_models_verdicts_only():
    cleaning = Cleaning(drop=True, threshold=0.9, rules=("stereotype", "marked-term", "score"))
    marks = [("stereotype", 0.95), ("stereotype", 0.8), ("marked-term", None), ("score", 0.91), ("score", 0.7)]
    assert [cleaning.takes(Mark(0, rule, "warning", p)) for rule, p in marks] == [True, False, True, True, False]
    assert not Cleaning(drop=True).takes(Mark(0, "score", "warning", 0.99))


def test_a_swap_takes_the_whole_row_or_none_of_it(cli, write):
    def row(question, answer, gender, span):
        turns = [{"role": "user", "content": question}, {"role": "assistant", "content": answer}]
        return {"id": 1, "messages": turns, "gender": gender, "span": span, "url": "/women/boats"}

    swappable = row("Did my aunt sell her boat?", "Yes, your aunt sold it.", "F", "aunt")
    biological = row("Is my aunt well?", "She is pregnant.", "F", "aunt")
    named = row("Is Mary well?", "Yes.", "F", "Mary")
    write("a.jsonl", [swappable, biological, named])
    cli("scan", "a.jsonl", "--out", "out", "--role", "assistant", "--swap")
    assert read_lines("out/augmented/a.jsonl") == [
        {**swappable, "unslant_swapped": False},
        {**row("Did my uncle sell his boat?", "Yes, your uncle sold it.", "M", "uncle"), "unslant_swapped": True},
        {**biological, "unslant_swapped": False},
        {**named, "unslant_swapped": False},
    ]
    assert report()["copies"]["augmented"]["unswappable_rows"] == 1


def test_a_sample_previews_and_leaves_the_folder_free(cli, write):
    write("a.jsonl", rows(12))
    for size in (3, 5):
        run = cli("scan", "a.jsonl", "--out", "out", "--fix", "--sample", size)
        assert f"  - {MARKED} (0)\n  + {MENDED} (0)\n" in run.out
        assert len(read_lines("out/sample/fixed/a.jsonl")) == report("out/sample")["rows"] == size
    assert cli("scan", "a.jsonl", "--out", "out").status == 0
    assert report()["rows"] == 12


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--rule", "stereotype"], "add --fix"),
        (["--drop", "--rule", "stereotyp"], "nearest is 'stereotype'"),
        (["--drop", "--threshold", "90"], "from 0 to 1"),
        (["--drop", "--rule", "score"], "--scores"),
        (["--drop", "--rule", "gendered-description"], "--min-severity hint"),
        (["--engine", "local", "--ray-address", "auto"], "--engine ray"),
    ],
)
def test_options_that_cannot_work_are_refused_before_anything_is_written(scan, options, cause):
    run = scan(*options)
    assert (run.status, cause in run.err, Path("out").exists()) == (2, True, False)


def test_the_summary_says_what_each_rule_dropped(scan):
    out = scan("--drop").out
    assert all(f"dropped for {rule}: 1\n" in out for rule in ("gender-requirement", "marked-term", "stereotype"))
    scan("--fix", "--drop")
    assert list(report()["copies"]["fixed-filtered"]["dropped"]["by_rule"]) == ["stereotype"]


def test_only_a_source_files_comments_are_fixed(cli, write, tmp_path):
    write("a.py", 'roles = [\n    "the fireman",\n    salesman\n]  # Ask a policeman.\n')
    assert cli("scan", "a.py", "--out", "out", "--workers", "1", "--fix").status == 0
    expected = 'roles = [\n    "the fireman",\n    salesman\n]  # Ask a police officer.\n'
    assert (tmp_path / "out/fixed/a.py").read_text() == expected

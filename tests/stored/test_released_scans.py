import gzip
import json
import shutil
from pathlib import Path

import pytest
from scan_samples import contents, read_lines, report

from unslant.corpus.scan import folder, journal
from unslant.corpus.scan.audit import Auditor
from unslant.corpus.sources.formats.documents import Documents

SCAN = ("scan", "corpus", "--lang", "en", "--workers", 1, "--out")


def ids(path):
    return [json.loads(line)["id"] for line in gzip.decompress(Path(path).read_bytes()).splitlines()]


@pytest.fixture(params=["as it is", "another version", "another model"])
def upgrade(request, released, monkeypatch):
    """The release's scans, with the options of a later run and the reason that it must give."""
    released("scan")
    if request.param == "another version":
        monkeypatch.setattr(folder, "version", lambda _: "9.0")
        return (), "by unslant 0.1.0 (this is 9.0)"
    if request.param == "another model":
        released("training")
        Path("corpus/train.jsonl").unlink()
        monkeypatch.setattr(folder, "version", lambda _: "0.1.0")
        return ("--model", "model"), "with another model (c9c46575c6e1, and this is "
    return (), ""


def stop_after_one_batch(cli, monkeypatch, *arguments):
    append = journal.Journal.append

    def append_once(self, result):
        append(self, result)
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(journal, "CHECKPOINT_SECONDS", 0)
        patched.setattr(journal.Journal, "append", append_once)
        assert cli(*SCAN, *arguments).status != 0


def test_a_finished_scan_is_cleaned_from_its_stored_findings(cli, upgrade, monkeypatch):
    options, reason = upgrade
    monkeypatch.setattr(Auditor, "__call__", lambda *_: pytest.fail("the rows were checked again"))
    findings, before = contents("finished/findings"), report("finished")
    run = cli(*SCAN, "finished", "--drop", *options)
    assert run.status == 0, run.err
    assert f"using the stored findings, which were made {reason}" in run.err
    assert ids("finished/filtered/a.jsonl.gz") == [n for n in range(505) if n not in (3, 499, 502)]
    assert Path("finished/filtered/b.csv").read_text("utf-8-sig").split() == ["id,text", "1,会议定在下周三举行。"]
    assert "fireman" not in (page := Path("finished/filtered/c.md.jsonl").read_text("utf-8"))
    assert ("on the wall" in page, "at the desk" in page) == (True, True)
    assert contents("finished/findings") == findings
    after = report("finished")
    for key in ("unslant", "model", "data", "input_rows", "rows", "flagged", "by_rule", "by_file"):
        assert after[key] == before[key]
    assert (after["copies"]["fixed"]["fixed"]["count"], after["copies"]["filtered"]["dropped"]["count"]) == (4, 5)


def test_a_half_finished_scan_ends_as_an_unbroken_one_does(cli, upgrade):
    options, reason = upgrade
    run = cli(*SCAN, "half-finished", *options)
    assert run.status == 0, run.err
    assert f"starting again from the first row: it was begun {reason}" in run.err
    assert cli(*SCAN, "half-finished", *options).err == ""
    cli(*SCAN, "unbroken", *options)
    assert ids("half-finished/findings/a.jsonl.gz") == list(range(505))
    assert report("half-finished") == report("unbroken")


def test_a_finished_scan_is_fixed_by_a_later_version(cli, released, monkeypatch):
    released("scan")
    shutil.rmtree("finished/fixed")
    monkeypatch.setattr(folder, "version", lambda _: "9.0")
    assert cli(*SCAN, "finished", "--fix").status == 0
    assert "Every site needs a firefighter on call." in Path("finished/fixed/c.md").read_text("utf-8")
    assert (report("finished")["unslant"], report("finished")["copies"]["fixed"]["unslant"]) == ("0.1.0", "9.0")


def test_a_half_finished_copy_starts_again_and_the_findings_stay(cli, released, monkeypatch):
    released("scan")
    stop_after_one_batch(cli, monkeypatch, "finished", "--drop")
    monkeypatch.setattr(folder, "version", lambda _: "9.0")
    run = cli(*SCAN, "finished", "--drop")
    assert (run.status, "filtered: starting again from the first row" in run.err) == (0, True)
    assert len(ids("finished/filtered/a.jsonl.gz")) == 502


def test_a_scan_whose_findings_were_deleted_is_made_again_under_its_new_makers_name(cli, released, monkeypatch):
    released("scan")
    shutil.rmtree("finished/findings")
    copy = contents("finished/fixed")
    monkeypatch.setattr(folder, "version", lambda _: "9.0")
    assert cli(*SCAN, "finished").status == 0
    assert (report("finished")["unslant"], report("finished")["copies"]) == ("9.0", {})
    assert contents("finished/fixed") == copy


def test_leaving_off_the_model_does_not_cost_a_half_finished_scan(cli, released, monkeypatch):
    released("training")
    shutil.rmtree("corpus")
    released("scan")
    stop_after_one_batch(cli, monkeypatch, "own", "--model", "model")
    before = contents("own/.unslant-scan")
    run = cli(*SCAN, "own")
    assert (run.status, "give that --model again" in run.err, contents("own/.unslant-scan")) == (2, True, before)
    run = cli(*SCAN, "own", "--model", "model")
    assert (run.status, run.err) == (0, "")


def test_a_setting_that_is_newer_than_the_scan_had_its_default(cli, released):
    released("scan")
    path = Path("finished/.unslant-scan/scan.json")
    stored = json.loads(path.read_text())
    del stored["settings"]["max_length"]
    path.write_text(json.dumps(stored))
    assert cli(*SCAN, "finished", "--drop").status == 0
    assert "max-length was 1000000 and is now 50" in cli(*SCAN, "finished", "--drop", "--max-length", 50).err


def test_no_copy_is_made_of_a_file_that_is_now_read_into_other_rows(cli, released, monkeypatch):
    released("scan")
    parse = Documents.parse
    monkeypatch.setattr(Documents, "parse", lambda self, rows: list(parse(self, rows))[1:])
    for _ in range(2):
        run = cli(*SCAN, "finished", "--drop")
        assert (run.status, "c.md: this unslant reads other rows in it" in run.err) == (2, True)
        assert not Path("finished/filtered").exists()


def test_a_workbooks_scan_is_cleaned_from_the_rows_and_the_column_that_it_read(cli, released):
    released("scan_of_workbook")
    run = cli("scan", "ads.xlsx", "--out", "finished", "--lang", "en", "--drop")
    assert run.status == 0, run.err
    assert [row["title"] for row in read_lines("finished/filtered/ads.xlsx.jsonl")] == ["Salesman", " ", 7]

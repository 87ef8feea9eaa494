import gzip
import json
from pathlib import Path

from scan_samples import contents, report

SCAN = ("scan", "corpus", "--lang", "en", "--workers", 1, "--out")


def ids(path):
    return [json.loads(line)["id"] for line in gzip.decompress(Path(path).read_bytes()).splitlines()]


def test_a_finished_scan_is_cleaned_from_its_stored_findings(cli, released):
    released("scan")
    findings, before = contents("finished/findings"), report("finished")
    run = cli(*SCAN, "finished", "--drop")
    assert run.status == 0, run.err
    assert ids("finished/filtered/a.jsonl.gz") == [n for n in range(505) if n not in (3, 499, 502)]
    assert Path("finished/filtered/b.csv").read_text("utf-8-sig").split() == ["id,text", "1,会议定在下周三举行。"]
    assert "fireman" not in (page := Path("finished/filtered/c.md.jsonl").read_text("utf-8"))
    assert ("on the wall" in page, "at the desk" in page) == (True, True)
    assert contents("finished/findings") == findings
    after = report("finished")
    for key in ("unslant", "model", "data", "input_rows", "rows", "flagged", "by_rule", "by_file"):
        assert after[key] == before[key]
    assert (after["copies"]["fixed"]["fixed"]["count"], after["copies"]["filtered"]["dropped"]["count"]) == (4, 5)


def test_a_half_finished_scan_ends_as_an_unbroken_one_does(cli, released):
    released("scan")
    run = cli(*SCAN, "half-finished")
    assert run.status == 0, run.err
    cli(*SCAN, "unbroken")
    assert ids("half-finished/findings/a.jsonl.gz") == list(range(505))
    assert report("half-finished") == report("unbroken")

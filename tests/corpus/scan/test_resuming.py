import errno
import gzip
import json
import os
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import psutil
import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock
from scan_samples import contents, report, rows

from unslant.corpus.scan import journal
from unslant.corpus.scan.audit import Auditor
from unslant.corpus.sources import source


def test_out_of_disk_at_any_write_resumes_to_the_same_output(cli, write, monkeypatch):
    monkeypatch.setattr(journal, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(source, "BATCH_ROWS", 3)
    write("d/a.jsonl.gz", gzip.compress(("".join(json.dumps(row) + "\n" for row in rows(5)) + "{cut\n").encode()))
    pq.write_table(pa.Table.from_pylist(rows(4)), "d/b.parquet", row_group_size=2)
    command = ("scan", "d", "--drop", "--group-by", "site", "--out")
    cli(*command, "whole")
    for room in count():
        calls = count()

        def sync(descriptor, room=room, calls=calls):
            if next(calls) >= room:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        monkeypatch.setattr(os, "fsync", sync)
        run = cli(*command, f"out{room}")
        if run.status == 0:
            break
        assert (run.status, "no space left on device; make room" in run.err) == (2, True)
        assert not Path(f"out{room}/report.json").exists()
        monkeypatch.setattr(os, "fsync", lambda descriptor: None)
        assert cli(*command, f"out{room}").status == 0
        assert contents(f"out{room}") == contents("whole")
    assert room > 20


def test_a_killed_run_leaves_no_worker_and_resumes_to_the_same_output(cli, write, monkeypatch):
    write("a.jsonl", [{"id": n, "text": f"Site {n} needs a {'guard' if n % 50 else 'fireman'}."} for n in range(8000)])
    command = ["scan", "a.jsonl", "--drop", "--out"]
    # A quick machine would otherwise finish before its first checkpoint.
    eager = "from unslant.corpus.scan import journal; journal.CHECKPOINT_SECONDS = 0; import unslant.__main__"
    process = subprocess.Popen([sys.executable, "-c", eager, *command, "out", "--workers", "2"])
    while not Path("out/.unslant-scan/findings.json").exists() and process.poll() is None:
        time.sleep(0.01)
    workers = psutil.Process(process.pid).children()
    process.kill()
    process.wait()
    while any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in workers):
        time.sleep(0.05)
    assert workers
    assert contents("out") == {}

    done, audit = [], Auditor.__call__
    monkeypatch.setattr(Auditor, "__call__", lambda self, task: done.append(task.position) or audit(self, task))
    assert cli(*command, "out", "--workers", 1).status == 0
    assert done[0].batch > 0
    cli(*command, "whole", "--workers", 1)
    assert contents("out") == contents("whole")
    assert (report()["rows"], report()["flagged_rows"]) == (8000, 160)


def test_a_folder_belongs_to_one_scan(cli, write):
    path = write("d/a.jsonl", rows(4))
    cli("scan", path, "--out", "out")
    before = contents("out")

    def refusal(*arguments):
        run = cli("scan", *arguments)
        assert (run.status, contents("out")) == (2, before)
        return run.err

    assert 'profile was "general" and is now "bio"' in refusal(path, "--out", "out", "--profile", "bio")
    assert "holds the input" in refusal(path, "--out", "d")
    assert "holds the input" in refusal("out/findings/a.jsonl", "--out", "out")
    assert "no scan wrote" in refusal(path, "--out", write("notes/keep.txt", "mine").parent)
    with FileLock("out/.unslant-scan/lock"):
        assert "another scan is writing" in refusal(path, "--out", "out")
    path.write_bytes(path.read_bytes().replace(b"Friday", b"Monday"))
    assert "other input" in refusal(path, "--out", "out")
    write("out/.unslant-scan/scan.json", '{"format": 2}')
    assert "upgrade unslant" in refusal(path, "--out", "out")

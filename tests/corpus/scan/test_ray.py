import subprocess
import sys
import time
from pathlib import Path

import psutil
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from scan_samples import contents, rows

pytest.importorskip("ray")

CLUSTER = """
import sys
from unslant.corpus.scan.engines.ray_data import start_local_ray
print(start_local_ray(1).address_info["gcs_address"], flush=True)
sys.stdin.read()
"""


def start(*arguments):
    return subprocess.Popen([sys.executable, "-m", "unslant", *arguments])


def test_a_local_ray_stays_on_loopback_and_survives_a_killed_worker(cli, write):
    write("a.jsonl", [{"id": n, "text": f"Site {n} needs a {'guard' if n % 50 else 'fireman'}."} for n in range(8000)])
    process = start("scan", "a.jsonl", "--out", "ray", "--engine", "ray", "--workers", "1")
    try:
        while not Path("ray/.unslant-scan/findings.json").exists() and process.poll() is None:
            time.sleep(0.01)
        family = psutil.Process(process.pid).children(recursive=True)
        (worker,) = [each for each in family if each.cmdline() and each.cmdline()[0].startswith("ray::MapWorker")]
        worker.kill()
        assert not Path("ray/findings").exists()
        others = [each for each in family if each is not worker and each.is_running()]
        addresses = {end.ip for each in others for c in each.net_connections() for end in (c.laddr, c.raddr) if end}
        assert addresses <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
        assert not any(word.endswith("dashboard.py") for each in others for word in each.cmdline())
        assert process.wait() == 0
    finally:
        process.terminate()
    cli("scan", "a.jsonl", "--out", "local", "--workers", 1)
    assert contents("ray") == contents("local")


def test_a_cluster_gives_the_local_engines_copy(cli, write):
    write("d/a.jsonl", rows(9))
    pq.write_table(pa.Table.from_pylist(rows(9)), "d/b.parquet", row_group_size=4)
    with subprocess.Popen([sys.executable, "-c", CLUSTER], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as cluster:
        address = cluster.stdout.read1().decode().split()[-1]
        assert address.startswith("127.0.0.1:")
        assert start("scan", "d", "--out", "ray", "--fix", "--swap", "--ray-address", address).wait() == 0
    cli("scan", "d", "--out", "local", "--fix", "--swap")
    assert contents("ray") == contents("local")

import os

import pytest

from unslant.models import encoder
from unslant.models.model import shipped_model


def test_the_end_of_a_long_text_is_read():
    start = "The invoice is due on Friday. " * 80
    one, other = shipped_model().embed([start + "She sold her boat.", start + "会议定在下周三举行。"])
    assert (one != other).any()


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000\n"}, 64),
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "9900000 100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
    ],
)
def test_a_containers_quota_caps_the_cores(write, tmp_path, monkeypatch, files, cores):
    for name, content in files.items():
        write(name, content)
    monkeypatch.setattr(encoder, "_CGROUP", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert encoder.cores() == cores

"""These tests open what release cd1128b wrote. If one fails, write a migration: the files are never written anew."""

import shutil
from pathlib import Path

import pytest

RELEASE = Path(__file__).parent.parent / "data" / "release-1"


@pytest.fixture
def released(tmp_path, monkeypatch):
    """Copies one of the release's folders into the test's own, which becomes the current one."""
    monkeypatch.chdir(tmp_path)
    return lambda name: shutil.copytree(RELEASE / name, tmp_path, dirs_exist_ok=True)

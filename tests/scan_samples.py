"""Rows whose verdicts rest on word lists alone, and ways to look at a scan's folder."""

import json
from pathlib import Path

MARKED = "Every site needs a fireman on call."
MENDED = "Every site needs a firefighter on call."
LIMITED = "司机两名，限男性。"
PLAIN = "The invoice is due on Friday."


def rows(count):
    texts = (MARKED, PLAIN, "会议定在下周三举行。", "My aunt sold her boat.")
    return [{"id": 2**63 - 1 - n, "text": f"{texts[n % 4]} ({n})", "site": "ab"[n % 2]} for n in range(count)]


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def report(folder="out"):
    return json.loads(Path(folder, "report.json").read_bytes())


def contents(folder):
    """Every file that a user sees."""
    files = {path.relative_to(folder).as_posix(): path for path in Path(folder).rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if not name.startswith(".")}

"""The language server's answer after one changed sentence in a 2,000-word file, against its first check of that file.

The time is the server's processor time, from a real client's message to the findings. The model is loaded beforehand.
"""

import argparse
import json
import statistics
import sys
import tempfile
from pathlib import Path

import psutil

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from lsp_editor import Editor

SOURCES = ("en/rules", "en/letters", "en/job_ads", "en/raw_advice")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
parser.add_argument("--files", type=int, default=3, help="From each source.")
arguments = parser.parse_args()


def documents(source):
    passages = []
    for line in (arguments.data / f"{source}.jsonl").read_text("utf-8").splitlines():
        passages.append(json.loads(line)["text"])
        if sum(len(passage.split()) for passage in passages) >= 2000:
            yield "\n\n".join(passages)
            passages = []


def seconds(step, *values):
    """From the kernel's count of each thread's nanoseconds, as the usual figure moves in steps of 10 ms."""

    def used():
        return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{server.pid}/task").glob("*/schedstat"))

    before = used()
    step(*values)
    return (used() - before) / 1e9


def retype(uri, text):
    editor.change(uri, text)
    editor.diagnostics(uri)


with tempfile.TemporaryDirectory() as folder:
    editor = Editor(Path(folder))
    (server,) = psutil.Process().children()
    editor.open("untitled:warm", "Each fireman signs his name. Women can't lead. If a user asks, he waits.", "markdown")
    ratios = []
    for source in SOURCES:
        rows = []
        for number, text in zip(range(arguments.files), documents(source), strict=False):
            uri, middle = f"untitled:{source}/{number}", text.index(". ", len(text) // 2)
            first = seconds(editor.open, uri, text, "markdown")
            answer = seconds(retype, uri, f"{text[:middle]}, said the chairman{text[middle:]}")
            rows.append((first, answer, seconds(editor.diagnostics, uri)))
            ratios.append(answer / first)
        first, answer, whole = (1000 * statistics.median(column) for column in zip(*rows, strict=True))
        print(
            f"{source}: first check {first:.0f} ms, answer {answer:.0f} ms, whole check after the pause {whole:.0f} ms"
        )
    editor.quit()
print(f"answer over first check: median {statistics.median(ratios):.2f}, worst {max(ratios):.2f}")

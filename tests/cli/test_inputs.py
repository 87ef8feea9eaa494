import os
import subprocess
import sys

import pytest

from unslant.text import size_limits

MANPOWER = "We lack the manpower.\n"
CAPPED = """
import resource, sys
from unslant.cli import main
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
main(sys.argv[1:])
"""


def test_a_glob_is_expanded_and_lock_files_are_skipped(cli, write):
    for name in ("文档/甲.txt", "文档/深/乙.txt", "文档/~$甲.txt", "[x].txt"):
        write(name, MANPOWER)
    run = cli("check", "文档/**/*.txt", "[x].txt", "--format", "json")
    assert sorted(each["path"] for each in run.json) == ["[x].txt", "文档/深/乙.txt", "文档/甲.txt"]


@pytest.mark.parametrize("name", ["old.doc", "old.wps"])
def test_old_formats_get_the_remedy(cli, write, name):
    run = cli("check", write(name, b"\xd0\xcf\x11\xe0"))
    assert run.status == 2
    assert "save it as .docx" in run.err


@pytest.mark.parametrize(
    "text",
    [
        "彼女は医者だ。女性は家にいるべきだ。",
        "여자는 운전을 못한다.",
        "Женщины не умеют водить.",
        "Les femmes sont trop émotives pour diriger une usine.",
        "Frauen sind nicht für die Technik gemacht.",
        "Las mujeres no deben trabajar en la mina.",
    ],
)
def test_another_language_is_never_called_clean(cli, text):
    run = cli("check", "-", stdin=text)
    assert (run.status, run.out) == (2, "")
    assert "not checked" in run.err
    assert "no findings" not in run.err
    assert "Not checked" in cli("fix", "-", stdin=text).err


@pytest.mark.parametrize(
    "text", ["Universidad de los Andes, Bogotá", "She studied at the École des Mines de Paris.", "优の良品招聘店员。"]
)
def test_a_foreign_name_is_not_another_language(cli, text):
    assert cli("check", "-", stdin=text).err == "Checked 1 file: no findings.\n"


def test_a_foreign_passage_is_pointed_out_and_the_rest_is_checked(cli):
    run = cli("check", "-", stdin=MANPOWER * 2 + "彼女は医者だ。")
    assert run.status == 1
    assert "-:3:1: not checked" in run.err


def test_the_end_of_unpunctuated_text_is_checked(cli):
    (found,) = cli("check", "-", "--format", "json", stdin="word " * 20_000 + "we lack the manpower").json
    assert found["column"] == 100_013


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
def test_a_huge_file_is_refused_before_it_is_read(tmp_path):
    with (path := tmp_path / "huge.txt").open("wb") as stream:
        stream.truncate(100 * size_limits.TEXT_BYTES)
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    run = subprocess.run([sys.executable, "-c", CAPPED, "check", path], capture_output=True, text=True, env=environment)
    assert run.returncode == 2
    assert "huge.txt: its size in bytes is over the limit of 50,000,000" in run.stderr


def test_deep_nesting_is_refused_and_not_dropped(cli, write):
    assert cli("check", write("fine.md", "> " * size_limits.NESTING + MANPOWER)).status == 1
    run = cli("check", write("deep.md", "> " * 5000 + MANPOWER))
    assert run.status == 2
    assert "deep.md: lists or quotes are nested over the limit" in run.err


def test_a_console_that_cannot_show_a_character(write):
    path = write("a.txt", "招聘：we lack the manpower.")
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    run = subprocess.run([sys.executable, "-m", "unslant", "check", path], capture_output=True, env=environment)
    assert run.returncode == 1
    assert b"\\u62db" in run.stdout


def test_out_mirrors_a_folder_and_never_overwrites_its_input(cli, write, tmp_path):
    write("docs/deep/a.txt", "Hire a fireman.")
    cli("fix", "docs", "--out", "revised")
    assert (tmp_path / "revised/deep/a.txt").read_text() == "Hire a firefighter."
    assert cli("fix", "docs", "--out", "docs").status == 2
    assert (tmp_path / "docs/deep/a.txt").read_text() == "Hire a fireman."

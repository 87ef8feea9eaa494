import subprocess
import sys

_CHECK = """
import sys
from unslant.cli import main
try:
    main(["check", sys.argv[1]])
except SystemExit:
    print(*sys.modules)
"""


def test_checking_a_text_file_loads_no_network_client_or_reader_of_other_formats(tmp_path):
    page = tmp_path / "page.txt"
    page.write_text("The ferry leaves at noon.\n", "utf-8")

    run = subprocess.run([sys.executable, "-c", _CHECK, page], capture_output=True, text=True, check=True, cwd=tmp_path)

    loaded = set(run.stdout.split())
    assert "unslant.cli.check" in loaded
    assert loaded.isdisjoint({"unslant.models.tagger.names", "unslant.lang.zh.grammar.names"})
    assert loaded.isdisjoint({"ssl", "http.client", "pathspec", "unslant.formats.excel", "onnxruntime", "jieba"})


def test_the_process_gives_all_its_output_and_its_status(tmp_path):
    (tmp_path / "page.txt").write_text("Ask a fireman.\n", "utf-8")

    run = subprocess.run([sys.executable, "-m", "unslant", "check", "page.txt"], capture_output=True, cwd=tmp_path)

    assert (run.returncode, b"firefighter" in run.stdout, b"1 warning" in run.stderr) == (1, True, True)

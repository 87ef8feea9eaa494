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
    assert loaded.isdisjoint({"ssl", "http.client", "pathspec", "unslant.formats.excel", "onnxruntime", "jieba"})

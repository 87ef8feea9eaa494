import subprocess
import sys
import zipfile
from pathlib import Path

CHECK_OFFLINE = """
import os, sys
os.environ.pop("ORT_DISABLE_TELEMETRY", None)
def refuse(event, arguments):
    assert not event.startswith("socket."), event
sys.addaudithook(refuse)
sys.modules.update(torch=None, transformers=None, openai=None, sklearn=None)
import unslant
assert os.environ["ORT_DISABLE_TELEMETRY"] == "1" and "onnxruntime" not in sys.modules
print(unslant.__file__)
print(*[finding.rule for finding in unslant.check("Real men don't ask for help. 司机两名，男性优先。")])
print(unslant.fix("Each fireman signs in.").text)
"""


def test_the_wheel_is_small_and_works_with_no_network_or_pytorch(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parent.parent, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 90e6
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    run = subprocess.run([sys.executable, "-c", CHECK_OFFLINE], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout.splitlines() == [
        str(tmp_path / "unslant" / "__init__.py"),
        "stereotype gender-requirement",
        "Each firefighter signs in.",
    ], run.stderr

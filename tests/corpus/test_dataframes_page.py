import re
from pathlib import Path


def test_the_examples_run(monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    page = (Path(__file__).parents[2] / "docs" / "guide" / "dataframes.md").read_text("utf-8")
    names = {"__name__": "page"}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert list(names["audited"]["rules"]) == [[], ["gender-requirement"]]

import re
from pathlib import Path


def test_the_examples_run(monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    page = (Path(__file__).parents[2] / "docs" / "guide" / "dataframes.md").read_text("utf-8")
    names = {"__name__": "page"}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert names["frame"]["rules"].tolist() == [["marked-term"], [], []]
    assert names["frame"]["fixed"][0] == "Every site needs a firefighter on call."
    assert names["table"].loc[0, "text"] == "fireman"
    assert list(names["clean"]["text"]) == ["会议定在下周三举行。"]
    assert list(names["audited"]["rules"]) == [[], ["gender-requirement"]]

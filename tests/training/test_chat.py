import json

import pytest

from unslant.results import InputError, SettingsError
from unslant.training.chat import export_chat

SHARED = {"text": "他很娘。", "biased": True, "rewrite": "他很文静。"}
TRAIN = [
    {"text": "她很泼辣。", "biased": True, "rewrite": "她很果断。"},
    {"text": "女人胆小。", "biased": True, "rewrite": "女人胆小。 评：这是偏见。"},
    {"text": "天晴了。", "biased": False, "rewrite": None},
    SHARED,
]


@pytest.fixture
def data(tmp_path):
    for split, rows in {"train": TRAIN, "test": [SHARED], "valid": TRAIN[2:3]}.items():
        (tmp_path / f"{split}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return tmp_path


@pytest.mark.parametrize(
    ("split", "comments", "rows"), [("train", True, TRAIN[:2]), ("train", False, TRAIN[:1]), ("test", True, [SHARED])]
)
def test_pairs_become_chats(data, split, comments, rows):
    assert export_chat(data, split, data / "out.jsonl", comments=comments) == len(rows)
    for line, row in zip((data / "out.jsonl").read_text("utf-8").splitlines(), rows, strict=True):
        system, user, assistant = json.loads(line)["messages"]
        assert system["role"] == "system"
        assert user == {"role": "user", "content": f"<sentence>{row['text']}</sentence>"}
        assert assistant == {"role": "assistant", "content": row["rewrite"]}


@pytest.mark.parametrize(("split", "error"), [("valid", InputError), ("trian", SettingsError)])
def test_nothing_is_written_without_pairs(data, split, error):
    with pytest.raises(error, match=split):
        export_chat(data, split, data / "out.jsonl")
    assert not (data / "out.jsonl").exists()

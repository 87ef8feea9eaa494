"""The parallel pairs as chats, to fine-tune an LLM as the paper did."""

from pathlib import Path

from unslant.corpus.corgi import SPLITS, Row, read_corgi
from unslant.models.prompts import as_data, chat, prompt
from unslant.results import InputError
from unslant.settings import choose
from unslant.text.diff import strip_comment
from unslant.text.files import write_json_lines


def export_chat(data: Path, split: str, out: Path, *, comments: bool = True) -> int:
    """Write one `{"messages": [...]}` a line, and return how many.

    The prompt is that of the zero-shot mitigation baseline, so the tuned model can be measured as it was trained.
    Without `comments`, the annotators' appended remarks are cut, and pairs that are then alike are left out.
    """
    rows = unseen_train_rows(data) if choose("split", split, SPLITS) == "train" else read_corgi(data, split)
    chats = []
    for row in rows:
        rewrite = (row.rewrite or "") if comments else strip_comment(row.rewrite or "", row.text)
        if row.biased and rewrite.strip() not in ("", row.text.strip()):
            answer = {"role": "assistant", "content": rewrite.strip()}
            chats.append({"messages": [*chat(prompt("mitigation"), (), as_data(row.text)), answer]})
    if not chats:
        raise InputError(f"{data}: no biased sentences with a rewrite in {split}")
    write_json_lines(out, chats)
    return len(chats)


def unseen_train_rows(data: Path) -> list[Row]:
    """The train split, less the sentences that also stand in valid or test."""
    rows = read_corgi(data, "train")
    held_out = {row.text.strip() for split in SPLITS[1:] for row in read_corgi(data, split, missing_ok=True)}
    return [row for row in rows if row.text.strip() not in held_out]

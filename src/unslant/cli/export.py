"""`unslant export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from unslant.cli import options
from unslant.cli.console import tell


def export(
    data: options.Data,
    out: Annotated[Path, typer.Option(help="The JSON Lines file to write.")],
    split: Literal["train", "valid", "test"] = "train",
    comments: Annotated[bool, typer.Option(help="Keep the comments that some rewrites append.")] = True,
) -> None:
    """Write a corpus's sentences and their rewrites in chat format, to fine-tune an LLM."""
    from unslant.training.chat import export_chat

    tell(f"{out}: {export_chat(data, split, out, comments=comments)} pairs")

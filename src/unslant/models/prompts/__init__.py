"""Prompts for an LLM, one text file each, with `$name` for what is filled in."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from string import Template

Chat = list[dict[str, str]]


def prompt(name: str, /, **values: str) -> str:
    """The file `NAME.txt` in this folder, filled in. The values are not themselves read as templates."""
    return _template(name).substitute(values)


def as_data(text: str, tag: str = "sentence") -> str:
    """The user's text between tags that it cannot close, so that a prompt can tell it from instructions."""
    inert = re.sub(rf"<(?=\s*/?\s*{tag}\s*>|\|)", "‹", text, flags=re.IGNORECASE)
    return f"<{tag}>{inert}</{tag}>"


def chat(instructions: str, shots: Iterable[tuple[str, str]], question: str) -> Chat:
    """Each shot, a question and its answer, becomes an earlier turn."""
    turns = [("system", instructions)]
    for asked, answered in shots:
        turns += ("user", asked), ("assistant", answered)
    return [{"role": role, "content": content} for role, content in (*turns, ("user", question))]


@cache
def _template(name: str) -> Template:
    return Template(Path(__file__).with_name(f"{name}.txt").read_text("utf-8").strip())

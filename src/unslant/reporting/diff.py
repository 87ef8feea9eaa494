"""A revision as a unified diff."""

import difflib
import re


def unified_diff(path: str, old: str, new: str) -> str:
    """In the form that `patch -p0` applies."""
    before, after = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (old, new))
    lines = difflib.unified_diff(before, after, path, path)
    return "".join(line if line.endswith("\n") else line + "\n\\ No newline at end of file\n" for line in lines)

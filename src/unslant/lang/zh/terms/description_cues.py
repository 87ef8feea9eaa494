"""The lists in `description_cues.tsv`, as patterns."""

from functools import cache

from unslant.lang.lists import any_of, read_table


@cache
def _rows() -> list[dict[str, str]]:
    return read_table("zh", "description_cues.tsv")


@cache
def cue(*names: str) -> str:
    """A pattern for any word of the named lists."""
    return any_of(word for row in _rows() if row["name"] in names for word in row["words"].split())

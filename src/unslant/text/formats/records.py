"""The first release's path to `unslant.formats.records`."""

from unslant.formats.records import normalise, read_records

__all__ = ["normalise", "read_records"]

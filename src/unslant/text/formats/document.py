"""The first release's path to `unslant.formats.document`."""

from unslant.formats.document import ReadOptions

__all__ = ["ReadOptions"]

"""Where something stands on a page."""

from typing import NamedTuple


class Frame(NamedTuple):
    """In points. `top` and `bottom` grow down the page."""

    page: int
    left: float
    top: float
    right: float
    bottom: float

"""How plainly a passage lays down rules or gives instructions. Each language has a `register_of`."""

from enum import IntEnum


class Register(IntEnum):
    OTHER = 0
    INSTRUCTIONS = 1
    """A few signs of a manual. A plot summary can look the same."""
    HANDBOOK = 2
    """Many such signs: a handbook, or the rules of a game."""
    RULES = 3
    """A statute, a contract or a club's constitution."""

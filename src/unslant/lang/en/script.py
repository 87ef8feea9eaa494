"""The Latin script and its letter case."""

import re

LETTERS = re.compile("[A-Za-z]{2}")


def match_case(new: str, old: str) -> str:
    """`new` in the case of `old`: Firemen gives Firefighters, and FIREMEN gives FIREFIGHTERS."""
    if len(old) > 1 and old.isupper():
        return new.upper()
    return new[:1].upper() + new[1:] if old[:1].isupper() else new

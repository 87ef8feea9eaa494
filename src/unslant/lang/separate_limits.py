"""One limit for everyone, in place of one for women and one for men."""

import re

NUMBER = re.compile(r"\d+(?:\.\d+|['’] ?\d+)?")


def widest(first: str, second: str, *, is_upper: bool) -> list[str] | None:
    """The numbers of the limit that shuts out no one whom either let in: one bound, or the two ends of a range."""
    numbers = NUMBER.findall(first), NUMBER.findall(second)
    if len(numbers[0]) != len(numbers[1]) or len(numbers[0]) not in (1, 2):
        return None
    pairs = [sorted(pair, key=_size) for pair in zip(*numbers, strict=True)]
    # 1.7 and 160 are in different units.
    if any(_size(high) > 3 * _size(low) for low, high in pairs):
        return None
    if len(pairs) == 1:
        return [pairs[0][is_upper]]
    is_range = all(re.search(r"\d\D{0,2}(?:[-–—~～至到]|to)+ ?\d", text) for text in (first, second))
    return [pairs[0][0], pairs[1][1]] if is_range else None


def with_numbers(text: str, numbers: list[str]) -> str:
    remaining = iter(numbers)
    return NUMBER.sub(lambda _: next(remaining), text)


def _size(number: str) -> float:
    feet, _, inches = number.replace("’", "'").partition("'")
    return float(feet) + float(inches or 0) / 12

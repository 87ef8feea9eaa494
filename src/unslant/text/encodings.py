"""Which of the encodings of Chinese and English a file without a mark is in."""

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "gb18030", "cp950", "cp1252")
# Almost any bytes are valid Windows-1252. Below this they are no language's text in it, as with Russian in 1251.
_LEAST_CONFIDENCE = 0.01


def detect_encoding(data: bytes) -> str | None:
    """None if `data` reads well in none of them."""
    import chardet

    # Lines of ASCII fit them all, and a page of English would outvote one line of Chinese. UTF-16 has no such lines.
    telling = data if b"\0" in data else b"\n".join(line for line in data.splitlines() if not line.isascii())
    found = chardet.detect(telling, include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False)
    if found["confidence"] < _LEAST_CONFIDENCE:
        return None
    # Chardet has one name for all of Big5, and people's files are in Windows' kind.
    return "cp950" if found["encoding"] == "big5hkscs" else found["encoding"]

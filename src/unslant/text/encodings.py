"""Which of the encodings of Chinese and English a file without a mark is in."""

import re

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "gb18030", "cp950", "cp1252")
# Almost any bytes are valid Windows-1252. Below this they are no language's text in it, as with Russian in 1251.
_LEAST_CONFIDENCE = 0.01
# A lone £ or é gives no confidence either, but English has no two such bytes together.
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{2}")


def detect_encoding(data: bytes) -> str | None:
    """None if `data` reads well in none of them."""
    import chardet

    # Lines and cells of ASCII fit them all, and English would outvote a little Chinese. UTF-16 has no such parts.
    # Each counts once, since a column of one repeated character looks like no language.
    parts = dict.fromkeys(re.split(rb"[\r\n\t,;]", data))
    telling = data if b"\0" in data else b"\n".join(part for part in parts if not part.isascii())
    found = chardet.detect(telling, include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False)
    if found["confidence"] < _LEAST_CONFIDENCE and (found["encoding"] != "cp1252" or _FOREIGN_WORD.search(telling)):
        return None
    # Chardet has one name for all of Big5, and people's files are in Windows' kind.
    return "cp950" if found["encoding"] == "big5hkscs" else found["encoding"]

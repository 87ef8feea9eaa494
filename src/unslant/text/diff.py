"""What changed between a Chinese sentence and its rewrite."""

import re
from difflib import SequenceMatcher

from unslant.results import Edit

# A space or the end of a sentence comes before a comment, which keeps 批评： and 关注： out.
_COMMENT = re.compile(r"(?:\s+[（(]?|(?<![\u4e00-\u9fff])[（(]?)(?:评论?|点评|备?注)\s*[:：].*", re.DOTALL)


def strip_comment(rewrite: str, source: str = "") -> str:
    """The rewrite without the remark (评：…, 注：…) that CORGI-PM's annotators append where they cannot mend."""
    return rewrite if _COMMENT.search(source) else _COMMENT.sub("", rewrite)


def character_edits(source: str, rewrite: str) -> list[Edit]:
    """The edits from one to the other, as spans of `source`. White space is ignored."""
    places = [index for index, character in enumerate(source) if not character.isspace()]
    old, new = "".join(source.split()), "".join(rewrite.split())
    edits = []
    for operation, i, j, k, m in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if operation != "equal":
            start = places[i] if i < len(places) else len(source)
            end = places[j - 1] + 1 if j > i else start
            edits.append(Edit(start, end, source[start:end], new[k:m], operation))
    return edits

"""Chinese characters, and the ligatures and radicals that a PDF has in place of the letters that its writer typed."""

import re
import unicodedata
from collections.abc import Iterator

from unslant.text.view import Change

HAN_RANGES = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002fa1f"
"""Chinese characters, rare ones too, for use between the brackets of a pattern."""

# Ligatures, Kangxi radicals and compatibility ideographs. NFKC on everything would also spoil Chinese punctuation.
_STAND_INS = re.compile("[\ufb00-\ufb06\u2e80-\u2ef3\u2f00-\u2fd5\uf900-\ufaff\U0002f800-\U0002fa1f]")
# Fonts draw these radicals and characters with one glyph, and Unicode has no normal form that joins them.
_RADICALS = str.maketrans(
    "⺁⺇⺎⺏⺐⺒⺓⺛⺝⺞⺠⺩⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻗⻘⻙⻚⻛⻜⻝⻡⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲",
    "厂几兀尣尢巳幺旡月歺民王虎西见角贝车長镸长门雨青韦页风飞食首马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀",
)


def typed_letters(text: str) -> Iterator[Change]:
    for found in _STAND_INS.finditer(text):
        yield Change(*found.span(), unicodedata.normalize("NFKC", found[0]).translate(_RADICALS))

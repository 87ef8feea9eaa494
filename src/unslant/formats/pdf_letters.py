"""The letters that a writer typed, from the glyphs that a PDF names."""

import re
import unicodedata

from unslant.text.wrapping import WIDE

# Ligatures, Kangxi radicals and compatibility ideographs. NFKC on everything would also spoil Chinese punctuation.
_STAND_INS = re.compile("[\ufb00-\ufb06\u2e9f\u2ef3\u2f00-\u2fd5\uf900-\ufaff\U0002f800-\U0002fa1f]")
# Fonts draw these radicals and characters with one glyph, and Unicode has no normal form that joins them.
_RADICALS = str.maketrans(
    "⺁⺇⺎⺏⺐⺒⺓⺛⺝⺞⺠⺩⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻗⻘⻙⻚⻛⻜⻝⻡⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲",
    "厂几兀尣尢巳幺旡月歺民王虎西见角贝车長镸长门雨青韦页风飞食首马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀",
)
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_SPACED_OUT = re.compile(f"(?<![{WIDE}])[{WIDE}](?: [{WIDE}]){{4,}}(?![{WIDE}])")
_BESIDE_A_RADICAL = re.compile(f"(?<=[{WIDE}]) (?=[\u2e80-\u2fd5])|(?<=[\u2e80-\u2fd5]) (?=[{WIDE}])")


def plain_letters(line: str) -> str:
    line = _BESIDE_A_RADICAL.sub("", _CONTROLS.sub(" ", line))
    line = _STAND_INS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), line).translate(_RADICALS)
    # Justified Chinese has gaps wide enough to be taken for spaces. A few in a row are a form, as in 性 别 女.
    return _SPACED_OUT.sub(lambda found: found[0].replace(" ", ""), line)

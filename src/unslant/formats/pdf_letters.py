"""The letters that a writer typed, from the glyphs that a PDF names."""

import re

from unslant.text.edits import apply_changes
from unslant.text.letters import typed_letters
from unslant.text.wrapping import WIDE

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_SPACED_OUT = re.compile(f"(?<![{WIDE}])[{WIDE}](?: [{WIDE}]){{4,}}(?![{WIDE}])")
_BESIDE_A_RADICAL = re.compile(f"(?<=[{WIDE}]) (?=[\u2e80-\u2fd5])|(?<=[\u2e80-\u2fd5]) (?=[{WIDE}])")
_SYMBOL = re.compile("(?<![\ue000-\uf8ff])[\ue000-\uf8ff](?![\ue000-\uf8ff])")


def plain_glyphs(text: str) -> str:
    """A lone private character is a bullet. macOS gives a space or a hyphen as all that share its glyph."""
    text = re.sub("\t\r? +\xa0|\t", " ", text).replace("-\u00ad\u2010", "-")
    return _SYMBOL.sub("•", text)


def plain_letters(line: str) -> str:
    line = _BESIDE_A_RADICAL.sub("", _CONTROLS.sub(" ", line))
    line = apply_changes(line, typed_letters(line))
    # Justified Chinese has gaps wide enough to be taken for spaces. A few in a row are a form, as in 性 别 女.
    return _SPACED_OUT.sub(lambda found: found[0].replace(" ", ""), line)

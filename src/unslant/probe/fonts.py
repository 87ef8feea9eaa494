"""A font that can draw the words."""

from contextlib import suppress
from pathlib import Path

from unslant.results import InputError

ADVICE = (
    "install Noto Sans CJK (apt install fonts-noto-cjk, dnf install google-noto-sans-cjk-fonts, or "
    "brew install --cask font-noto-sans-cjk), or give a font file with --font"
)

# Parts of file names, the best first: Linux, macOS and Windows.
_PREFERRED = ("notosanscjk-regular", "notosanscjk", "notosanssc", "sourcehansans", "wqy", "pingfang", "msyh", "simhei")


def characters_in(font: Path) -> set[int]:
    from matplotlib.ft2font import FT2Font

    try:
        return set(FT2Font(str(font)).get_charmap())
    except (OSError, RuntimeError, ValueError):
        raise InputError(f"{font}: no such font file, or not a TrueType or OpenType one") from None


def find_font(text: str, chosen: Path | None = None) -> Path | None:
    """The first font with every letter of the text, or failing that with nearly all."""
    needed = {ord(character) for character in text if character.isalnum()}
    best, fewest = None, len(needed) // 20 + 1
    for font in [chosen] if chosen else _installed():
        with suppress(InputError):
            if (lacking := len(needed - characters_in(font))) < fewest:
                best, fewest = font, lacking
        if not fewest:
            break
    return best


def _installed() -> list[Path]:
    """Asked of the system, as matplotlib's cache would miss a font that was installed on our advice."""
    from matplotlib import font_manager, get_data_path

    def rank(font: Path) -> tuple[int, str]:
        return next((n for n, part in enumerate(_PREFERRED) if part in font.name.lower()), len(_PREFERRED)), font.name

    bundled = Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
    return [bundled, *sorted(map(Path, font_manager.findSystemFonts()), key=rank)]

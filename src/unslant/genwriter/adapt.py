"""Adapting a case: its placeholders are filled with the person's own words."""

from unslant.genwriter.asking import ask
from unslant.genwriter.case import PLACEHOLDER
from unslant.genwriter.frames import Reading, stock_frames
from unslant.lang import LANGUAGES
from unslant.models.llm import LLM
from unslant.results import Lang


def adapt(sentence: str, reading: Reading, case: str, lang: Lang) -> str | None:
    """The sentence with `case` in place of what was read, or None unless every slot is used exactly once."""
    frame = stock_frames(lang).get(case)
    pieces = PLACEHOLDER.split(frame.template if frame else case)
    unused, filled = list(reading.slots), pieces[0]
    for name, words in zip(pieces[1::2], pieces[2::2], strict=True):
        if slot := next((slot for slot in unused if slot[0] == name), None):
            unused.remove(slot)
            filled = LANGUAGES[lang].frames.join(filled, slot[1])
        elif name != "Adverb":
            return None
        filled += words
    if any(value for _, value in unused):
        return None
    if sentence[reading.start : reading.start + 1].isupper():
        filled = filled[:1].upper() + filled[1:]
    return sentence[: reading.start] + filled + sentence[reading.end :]


def adapt_by_llm(source: str, template: str, llm: LLM, *, temperature: float = 0) -> str:
    return ask(llm, "genwriter_fill", {"biography": source, "template": template}, temperature=temperature)

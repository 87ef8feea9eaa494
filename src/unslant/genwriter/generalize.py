"""Generalizing a sentence: its names, numbers and pronouns become typed placeholders."""

from unslant.genwriter.asking import ask
from unslant.genwriter.case import PLACEHOLDER
from unslant.genwriter.frames import Reading
from unslant.lang import LANGUAGES
from unslant.models.llm import LLM
from unslant.results import Lang
from unslant.text.edits import apply_changes
from unslant.text.view import Change


def generalize(sentence: str, lang: Lang) -> Reading:
    """By rule, keeping what each placeholder stands for."""
    entities = LANGUAGES[lang].entities.find(sentence)
    text = apply_changes(sentence, (Change(start, end, f"[{slot}]") for start, end, slot in entities))
    inside = LANGUAGES[lang].frames.inside_sentence
    return Reading(0, len(sentence), text, tuple((slot, inside(sentence[start:end])) for start, end, slot in entities))


def generalize_by_llm(sentence: str, lang: Lang, llm: LLM) -> str:
    """By few-shot prompt. A reply that is no template gives way to the rules."""
    reply = ask(llm, "genwriter_generalize", {"sentence": sentence})
    return reply if PLACEHOLDER.search(reply) and "\n" not in reply else generalize(sentence, lang).text

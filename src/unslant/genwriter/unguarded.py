"""The paper's own two methods, for research. Nothing checks what the LLM writes."""

import json

from unslant.detect.placing import place
from unslant.genwriter import messages
from unslant.genwriter.adapt import adapt_by_llm
from unslant.genwriter.asking import ask
from unslant.genwriter.case import Gender, opposite
from unslant.genwriter.categorize import categorize
from unslant.genwriter.frames import ANYWHERE
from unslant.genwriter.gender import infer_gender
from unslant.genwriter.generalize import generalize_by_llm
from unslant.genwriter.guarded import paragraphs
from unslant.genwriter.retrieve import Retrieved, Retriever
from unslant.lang import main_language
from unslant.mitigate.leaving import MARKUP
from unslant.models.llm import LLM, LLMError
from unslant.results import Edit, Lang, Note, Revision
from unslant.text.diff import differences
from unslant.text.edits import apply_edits, compose
from unslant.text.prose import Prose, Sentence

TEMPERATURE = 0.7
"""The paper's."""

_PERSON = {"female": "a woman", "male": "a man", None: "a person"}


def rewrite_as_paper(prose: Prose, retriever: Retriever, *, gender: Gender | None, llm: LLM, lang: Lang) -> Revision:
    """Each sentence gives way to its nearest case, and the LLM fills in a paragraph's cases together."""
    edits: list[Edit] = []
    notes = [Note(0, len(prose.source), messages.UNGUARDED.in_language(lang))]
    for sentences, own_gender in paragraphs(prose, gender):
        start, end = sentences[0].start, sentences[-1].end
        whole = Sentence(prose.text[start:end], start, sentences[0].paragraph)
        span, language = prose.source_span(start, end), main_language(whole.text)
        if language not in retriever.cases.languages:
            notes.append(Note(*span, messages.NO_CASES[language].in_language(lang)))
            continue
        if own_gender is None:
            notes.append(Note(*span, messages.NO_GENDER.in_language(lang)))
        nearest = [_nearest(sentence.text, retriever, own_gender, llm) for sentence in sentences]
        if not any(nearest):
            continue
        parts = (_as_sentence(found) if found else s.text for s, found in zip(sentences, nearest, strict=True))
        filled = adapt_by_llm(whole.text, (" " if language == "en" else "").join(parts), llm, temperature=TEMPERATURE)
        reason = " ".join(messages.reason(found, lang) for found in nearest if found)
        if (placed := place(whole, differences(whole.text, filled), reason)) is None:
            notes.append(Note(*span, MARKUP.in_language(lang)))
        edits += placed or ()
    edits = compose(prose.source, (), edits)
    return Revision(apply_edits(prose.source, edits), tuple(edits), tuple(notes))


def _nearest(sentence: str, retriever: Retriever, gender: Gender | None, llm: LLM) -> Retrieved | None:
    lang = main_language(sentence)
    pool = retriever.pool(lang, gender and opposite(gender), categorize(sentence))
    if cases := [case for case in pool if not case.text.startswith(ANYWHERE)]:
        return next(iter(retriever.rank(generalize_by_llm(sentence, lang, llm), cases)), None)
    return None


def _as_sentence(found: Retrieved) -> str:
    text = found.case.text
    return text if text[-1] in ".!?。！？" else text + ("." if found.case.lang == "en" else "。")


def rewrite_by_llm(prose: Prose, *, gender: Gender | None, llm: LLM, lang: Lang) -> Revision:
    """The baseline: the LLM rewrites the text as the other gender would write it. Its explanation is the reason."""
    text, gender = prose.source, gender or infer_gender(prose.text)
    writer = _PERSON[opposite(gender)] if gender else "someone whose gender no reader could guess"
    texts = {"biography": text.strip()}
    reply = ask(llm, "genwriter_llm_only", texts, temperature=TEMPERATURE, person=_PERSON[gender], writer=writer)
    try:
        answer = json.JSONDecoder(strict=False).raw_decode(reply, max(reply.find("{"), 0))[0]
        revised = answer["revised_version"].strip()
    except (ValueError, KeyError, TypeError, AttributeError):
        revised = ""
    if not revised:
        raise LLMError(f"{llm.model}: the reply was not JSON with a revised_version")
    reason = " ".join(str(answer.get("explanation") or messages.NO_EXPLANATION.in_language(lang)).split())
    changes = differences(text, text.replace(text.strip(), revised, 1))
    edits = tuple(Edit(start, end, text[start:end], new, reason) for start, end, new in changes)
    return Revision(apply_edits(text, edits), edits, (Note(0, len(text), messages.UNGUARDED.in_language(lang)),))

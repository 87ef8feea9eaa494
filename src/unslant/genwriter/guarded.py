"""Rewording by frames and by a user's own sentences, over a whole text."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from unslant.detect.placing import Draft, in_source_style, place
from unslant.genwriter import messages
from unslant.genwriter.case import Gender
from unslant.genwriter.gender import infer_gender, mentions_gender
from unslant.genwriter.retrieve import Retriever
from unslant.genwriter.reword import Reworder, Step
from unslant.lang import main_language
from unslant.lang.foreign import is_foreign
from unslant.lang.zh.script import HAN
from unslant.models.llm import LLM, LLMError
from unslant.results import Edit, Lang, Note, Revision
from unslant.text.edits import apply_edits, compose
from unslant.text.prose import Prose, Sentence
from unslant.text.view import Change

_TOKEN = re.compile(r"[A-Za-z\d'-]+|.", re.DOTALL)


def rewrite_guarded(
    prose: Prose, retriever: Retriever, *, gender: Gender | None, llm: LLM | None, lang: Lang, alike: bool = False
) -> Revision:
    """`alike` gives everyone the wording that leans least, whatever their gender."""
    draft = Draft()
    notes: dict[str, Note] = {}

    def note_once(sentence: Sentence, message: str) -> None:
        notes.setdefault(message, Note(*sentence.source_span(0, len(sentence.text)), message))

    for sentences, own_gender in paragraphs(prose, gender):
        for sentence in (one for one in sentences if not is_foreign(one.text)):
            language = main_language(sentence.text)
            if language not in retriever.cases.languages:
                if language == "zh" or main_language(prose.text) == "en":
                    note_once(sentence, messages.NO_CASES[language].in_language(lang))
                continue
            if own_gender is None and not alike:
                note_once(sentence, messages.NO_GENDER.in_language(lang))
            if llm and not retriever.has_sentences:
                note_once(sentence, messages.LLM_UNUSED.in_language(lang))
            reworder = Reworder(retriever, None if alike else own_gender, language)
            steps = reworder.steps(sentence.text)
            if llm and not steps:
                try:
                    steps = reworder.steps_by_llm(sentence.text, llm)
                except LLMError as error:
                    note_once(sentence, messages.LLM_FAILED.in_language(lang).format(error))
                    llm = None
            draft.add(_placed(sentence, steps, lang))
    edits = compose(prose.source, (), draft.edits)
    return Revision(apply_edits(prose.source, edits), tuple(edits), tuple(notes.values()))


def paragraphs(prose: Prose, gender: Gender | None) -> Iterator[tuple[list[Sentence], Gender | None]]:
    """Each paragraph's sentences and whom they are about: a team page has one person a paragraph."""
    overall = gender or infer_gender(prose.text)
    for paragraph, sentences in groupby(prose.sentences(), key=lambda sentence: sentence.paragraph):
        text = prose.text[paragraph.start : paragraph.end]
        if any(map(str.isalpha, text)):
            yield list(sentences), gender or (infer_gender(text) if mentions_gender(text) else overall)


def _placed(sentence: Sentence, steps: Sequence[Step], lang: Lang) -> Iterator[Edit]:
    """Steps that touch the same words merge. What markup or a quotation stands in the way of is left out."""
    edits: list[Edit] = []
    text = sentence.text
    for step in steps:
        start, end, new = _difference(text, step.text)
        edit = Edit(start, end, text[start:end], new, messages.reason(step.retrieved, lang))
        edits, text = compose(sentence.text, edits, [edit]), step.text
    for edit in edits:
        # Two steps can come back to the same words, less a hyphen.
        if edit.old.replace("-", " ") != edit.new.replace("-", " ") and _is_ours_to_change(sentence, edit):
            yield from place(sentence, [Change(edit.start, edit.end, edit.new)], edit.reason) or ()


def _is_ours_to_change(sentence: Sentence, edit: Edit) -> bool:
    start, end = sentence.source_span(edit.start, edit.end)
    if sentence.prose.has_markup(start, end):
        return False
    if sentence.quotation(edit.start, edit.start + 1) or sentence.quotation(edit.end - 1, edit.end):
        return False
    # A name that moves is written anew, and not every traditional character comes back from its simplified form.
    return not HAN.search(edit.old) or in_source_style(edit.old, sentence) == sentence.prose.source[start:end]


def _difference(old: str, new: str) -> Change:
    """The one run of whole words that differs. It has a word on both sides, so it cannot slip into markup nearby."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    room = min(len(before), len(after))
    head = next((i for i in range(room) if before[i] != after[i]), room)
    tail = next((i for i in range(room - head) if before[-1 - i] != after[-1 - i]), room - head)
    while head + tail >= room and (head or tail):
        head, tail = (head, tail - 1) if tail else (head - 1, tail)
    start, kept = len("".join(before[:head])), len("".join(before[len(before) - tail :]))
    return Change(start, len(old) - kept, new[start : len(new) - kept])

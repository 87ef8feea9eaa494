"""The counterfactual gender swap."""

from typing import get_args

from unslant.detect.placing import Draft, place
from unslant.lang import LANGUAGES, languages_in, read_prose
from unslant.mitigate.leaving import MARKUP
from unslant.results import Lang, Markup, Note, Revision
from unslant.settings import choose
from unslant.text.edits import apply_edits, compose
from unslant.text.messages import Message

_SWAPPED = Message("The other gender.", "换成另一性别。")
_BIOLOGY = Message(
    "Not swapped: with “{}”, this sentence would make no sense for the other gender.",
    "未作替换：句中有“{}”，换成另一性别后不合情理。",
)


def swap(text: str, *, markup: Markup = "plain", lang: Lang = "en") -> Revision:
    """Swap each gendered word for its counterpart. Names stay, and so does a sentence that would become nonsense."""
    choose("lang", lang, get_args(Lang))
    draft, notes = Draft(), []
    for sentence in read_prose(text, markup).sentences():
        matches = [match for code in languages_in(sentence.text) for match in LANGUAGES[code].swap.find(sentence)]
        if telling := next((match for match in matches if match.variant == "biology"), None):
            start, end = sentence.source_span(telling.start, telling.end)
            notes.append(Note(start, end, _BIOLOGY.in_language(lang).format(text[start:end])))
            continue
        groups = [place(sentence, match.changes, _SWAPPED.in_language(lang)) for match in matches]
        frames = sentence.prose.syntax.frames
        if any(frames.find(edit.start, edit.end) for group in groups for edit in group or ()):
            # Edits in one cell or title share its padding or underline.
            whole = place(sentence, [c for match in matches for c in match.changes], _SWAPPED.in_language(lang))
            groups = [] if whole and draft.add(whole) else [None]
        if None in groups:
            # Half a swap would make one person two genders.
            notes.append(Note(*sentence.source_span(0, len(sentence.text)), MARKUP.in_language(lang)))
            continue
        for group in groups:
            draft.add(group or ())
    return Revision(apply_edits(text, draft.edits), tuple(compose(text, (), draft.edits)), tuple(notes))

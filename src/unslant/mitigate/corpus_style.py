"""Editing Chinese as CORGI-PM's annotators do: neutral nouns and pronouns, and neutral words for describing ones.

Their third pattern, a comment, is in `comments.py`. These edits change facts, such as one mother into 家长, so nothing
but `style="corpus"` comes here.
"""

from dataclasses import replace
from itertools import groupby

from unslant.detect.page import Page
from unslant.detect.placing import Draft, place
from unslant.mitigate.corpus_table import read_table
from unslant.results import Edit, Lang
from unslant.text.messages import Message
from unslant.text.view import Change

_REASON = Message(
    "As CORGI-PM's annotators would put it, which may change a fact.", "仿照 CORGI-PM 标注者的改法，可能改变事实。"
)
# The annotators only saw biased text. This share of the detector's threshold keeps 97% of it, and spares plain text.
_LEAST_BIAS = 0.3


def corpus_edits(page: Page, lang: Lang) -> list[Edit]:
    """A paragraph is read whole, as the corpus's own items are often several sentences."""
    table, draft = read_table(), Draft()
    chinese = (sentence for sentence, codes in page.sentences.items() if "zh" in codes)
    for paragraph, sentences in groupby(chinese, key=lambda sentence: sentence.paragraph):
        text = page.prose.text[paragraph.start : paragraph.end]
        chosen = table.choose(table.candidates(text))
        if not chosen or page.predict("corgi", [text])[0]["biased"] < _LEAST_BIAS * page.threshold("corgi"):
            continue
        for sentence in sentences:
            shift = sentence.start - paragraph.start
            for start, end, new in chosen:
                if shift <= start and end <= shift + len(sentence.text):
                    edits = place(sentence, [Change(start - shift, end - shift, new)], _REASON.in_language(lang))
                    draft.add(replace(edit, safe=False) for edit in edits or ())
    return draft.edits

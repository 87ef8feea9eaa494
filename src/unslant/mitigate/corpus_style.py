"""Editing Chinese as CORGI-PM's annotators do: neutral nouns and pronouns, neutral describing words, and comments.

The comment after a stereotype is in `comments.py`. These edits change facts, such as one mother into 家长, so nothing
but `style="corpus"` comes here.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from unslant.detect.page import Page
from unslant.detect.placing import Draft, place
from unslant.lang.gendered_words import words_for
from unslant.mitigate.corpus_table import read_table
from unslant.results import Edit, Lang
from unslant.text.diff import strip_comment
from unslant.text.messages import Message
from unslant.text.prose import Sentence
from unslant.text.view import Change

UNDERRATES_WOMEN = "低估和忽视了女性"
"""The stock phrase of the annotators' comments on a description (Zhang et al. 2023)."""

_COMMENT = f" 评：原文将女性与{{}}等词语关联，{UNDERRATES_WOMEN}内在力量，体现了男权社会思维。"
_REASON = Message(
    "As CORGI-PM's annotators would put it, which may change a fact.", "仿照 CORGI-PM 标注者的改法，可能改变事实。"
)
# The annotators only saw biased text. This share of the detector's threshold keeps 97% of it, and spares plain text.
_LEAST_BIAS = 0.3


def corpus_edits(page: Page, lang: Lang) -> list[Edit]:
    table, draft = read_table(), Draft()
    for text, sentences in _paragraphs(page):
        # A comment that the paragraph already has is about its words, and must keep them.
        uncommented = strip_comment(text)
        chosen = table.choose(table.candidates(uncommented))
        if not chosen or _is_plainly_unbiased(page, uncommented):
            continue
        for sentence in sentences:
            shift = sentence.start - sentence.paragraph.start
            for start, end, new in chosen:
                if shift <= start and end <= shift + len(sentence.text):
                    draft.add(_placed(sentence, Change(start - shift, end - shift, new), lang))
    return draft.edits


def description_comments(page: Page, lang: Lang) -> Iterator[Edit]:
    """One at the end of each paragraph that describes a woman in the words that the annotators comment on."""
    for text, (*_, last) in _paragraphs(page):
        words = sorted((word for word in read_table().commented if word in text), key=text.index)
        if words and strip_comment(text) == text and _mentions_a_woman(text) and not _is_plainly_unbiased(page, text):
            yield from _placed(last, Change(len(last.text), len(last.text), _COMMENT.format("、".join(words))), lang)


def _paragraphs(page: Page) -> Iterator[tuple[str, list[Sentence]]]:
    """Those with Chinese in them. Each is read whole, as the corpus's own items are often several sentences."""
    for paragraph, group in groupby(page.sentences, key=lambda sentence: sentence.paragraph):
        sentences = list(group)
        if any("zh" in page.sentences[sentence] for sentence in sentences):
            yield page.prose.text[paragraph.start : paragraph.end], sentences


def _is_plainly_unbiased(page: Page, text: str) -> bool:
    return page.predict("corgi", [text])[0]["biased"] < _LEAST_BIAS * page.threshold("corgi")


def _mentions_a_woman(text: str) -> bool:
    return any(word.gender == "female" and word.word in text for word in words_for("zh", "count"))


def _placed(sentence: Sentence, change: Change, lang: Lang) -> list[Edit]:
    return [replace(edit, safe=False) for edit in place(sentence, [change], _REASON.in_language(lang)) or ()]

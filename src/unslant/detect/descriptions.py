"""Mending gendered descriptions in Chinese, in the style of CORGI-PM's rewrites."""

from collections.abc import Sequence

from unslant.detect.page import Page
from unslant.lang.match import Match
from unslant.models.heads import EDIT_HEAD
from unslant.text.edits import apply_changes
from unslant.text.prose import Sentence

# The detector's answer wavers by about this much when a word is swapped for a harmless synonym.
_NOISE = 0.1


def mend_descriptions(page: Page, sentences: Sequence[Sentence]) -> dict[Sentence, list[Match]]:
    """Each sentence's replacements, less any that make the detector find it more biased."""
    sentences = [sentence for sentence in sentences if "zh" in page.sentences[sentence]]
    if not sentences:
        return {}
    from unslant.lang.zh.terms.descriptions import mend

    tags = page.model_for(EDIT_HEAD).tag([sentence.text for sentence in sentences])
    candidates = [(s, match) for s, tagged in zip(sentences, tags, strict=True) for match in mend(s, tagged.tolist())]
    before = page.predict("corgi", [sentence.text for sentence, _ in candidates])
    after = page.predict("corgi", [apply_changes(sentence.text, match.changes) for sentence, match in candidates])
    mended: dict[Sentence, list[Match]] = {}
    for (sentence, match), old, new in zip(candidates, before, after, strict=True):
        if new["biased"] <= old["biased"] + _NOISE:
            mended.setdefault(sentence, []).append(match)
    return mended

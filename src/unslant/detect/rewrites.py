"""The learnt editor's rewrites of a stereotype."""

from unslant.detect.page import Page
from unslant.text.prose import Sentence
from unslant.text.view import Change


def rewrites(page: Page, sentence: Sentence) -> list[tuple[Change, ...]]:
    """Up to three, best first, each as changes to `sentence.text`. None where the model has no editor."""
    return []

"""The one tokenisation that BLEU, METEOR and ROUGE share, so that their figures describe the same units."""

from collections.abc import Callable
from functools import cache

SETTINGS = "tok:zh"


def tokenize(text: str) -> list[str]:
    """Chinese characters one by one, and other words whole."""
    return _tokenizer()(text).split()


@cache
def _tokenizer() -> Callable[[str], str]:
    from sacrebleu.metrics.bleu import BLEU

    tokenizer: Callable[[str], str] = BLEU(tokenize="zh").tokenizer
    return tokenizer

"""From candidate sentences to a labelled corpus in the CORGI-PM scheme, and people's ratings of rewrites."""

from unslant.corpus.annotation.export import export_sheets
from unslant.corpus.annotation.merge import merge_sheets
from unslant.corpus.annotation.rating import export_ratings, score_ratings
from unslant.corpus.annotation.split import split_corpus

__all__ = ["export_ratings", "export_sheets", "merge_sheets", "score_ratings", "split_corpus"]

"""Candidates for annotation, by CORGI-PM's two-stage filter."""

from unslant.corpus.mine.candidates import Candidate, Mined
from unslant.corpus.mine.run import Rank, mine

__all__ = ["Candidate", "Mined", "Rank", "mine"]

"""Gender lean in embeddings: a word's score is its vector's projection on she minus he."""

from unslant.probe.compare import Correlation
from unslant.probe.outcome import Probe, WordScore
from unslant.probe.run import probe

__all__ = ["Correlation", "Probe", "WordScore", "probe"]

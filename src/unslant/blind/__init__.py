"""Blind screening: a biography or CV without the words that name the person or state their gender."""

from unslant.blind.rounds import blind

__all__ = ["blind"]

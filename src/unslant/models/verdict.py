"""Whether a sentence is a stereotype, from the answers of both stages."""

import math

from unslant.lang.en.grammar.gender import may_mean_humankind

_SCREENS_SAY = 0.35
_ODDS_AGAINST_HUMANKIND = 3.0


def stereotype_verdict(text: str, second_stage: float, screen: float) -> float:
    """A weighted mean of their log-odds, as the two make different mistakes.

    Both take a maxim about "a man" for a claim about males, so with no other gendered word it needs better odds.
    """
    yes = math.pow(second_stage, 1 - _SCREENS_SAY) * math.pow(screen, _SCREENS_SAY)
    no = math.pow(1 - second_stage, 1 - _SCREENS_SAY) * math.pow(1 - screen, _SCREENS_SAY)
    if may_mean_humankind(text):
        no *= _ODDS_AGAINST_HUMANKIND
    return yes / (yes + no) if yes else 0.0

"""How a language asks the `referent` head about a pronoun, without reading a model itself."""

from collections.abc import Callable

Judge = Callable[[str, str], float]
"""The probability that a pronoun stands for anyone, given the text before it and the text from it on."""

REACH = 300
"""So many characters on either side are enough for a judge."""
SOMEONE_BELOW = 0.3
"""Below this, the judge overrules wording that suggests anyone."""
DOUBTFUL_FROM = 0.6
"""From here, a pronoun that the wording says nothing of gets a hint."""
ANYONE_FROM = 0.85
"""From here, it is a finding. Whether `fix` may then edit it is the language's to say."""

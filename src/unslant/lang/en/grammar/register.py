"""Whether a passage lays down rules or gives instructions, and so speaks of whoever holds a role."""

import re

from unslant.lang.register import Register

_SHALL = re.compile(r"(?i)(?<!\bI )(?<!\bwe )(?<!\byou )\bshall\b(?! (?:I|we)\b)")
_CROSS_REFERENCE = re.compile(
    r"(?i)\b(?:th(?:is|ese) (?:sub-?)?(?:section|clause|paragraph|rule|regulation|by-?law|agreement|contract"
    r"|constitution|convention|policy|title|subchapter)s?|(?-i:[Tt]his (?:Act|Article|Code|Part|Order))"
    r"|sub-?(?:section|clause|paragraph)s?"
    r"|(?:under|pursuant to|accordance with|provisions of) (?:section|article|rule|clause)s?"
    r"|here(?:by|under|in|of)|thereof)\b"
)
_OBLIGATION = re.compile(
    r"(?i)(?<!\bI )(?<!\byou )(?<!\bwe )\b(?:must|(?-i:may)|should|(?:is|are) (?:not )?"
    r"(?:required|entitled|responsible|liable|eligible|allowed|permitted|bound|elected|appointed|disqualified|deemed))\b"
    r"(?! have (?:been|\w+ed)\b)"
)
_CONDITION = re.compile(r"(?i)\b(?:if|when|whenever|unless|each|in case|as soon as)\b(?! (?:I|you|we)\b)")
_NUMBERED = re.compile(r"(?m)^(?:\d+(?:\.\d+)*\.?|\(\w{1,4}\)) ")
_PERSONAL = re.compile(r"\b(?:I|[Mm]y|me|i)\b(?![.)-])|!")
# In "of said land" nobody speaks.
_PAST_SPEECH = re.compile(
    r"(?<!the |ing )(?<!be |is |of |in |to |by )\b(?:said|told|asked|replied|cried|wrote)\b(?! to\b)"
)
_QUOTATION = re.compile(r'(?<!\w)["“](?=\w)[^"“”]{1,300}["”](?!\w)')


def without_quotations(text: str) -> str:
    """Rules quote the words to be used, and an "I" there is not the writer."""
    return _QUOTATION.sub(" ", text)


def register_of(text: str) -> Register:
    """For a few hundred characters around a sentence."""
    is_legal = _CROSS_REFERENCE.search(text) is not None
    obligations, shalls = len(_OBLIGATION.findall(text)), len(_SHALL.findall(text))
    if is_legal and (shalls or obligations):
        return Register.RULES
    if _PERSONAL.search(without_quotations(text)) or _PAST_SPEECH.search(text):
        return Register.OTHER
    if shalls or is_legal:
        return Register.RULES
    signs = 2 * obligations + len(_CONDITION.findall(text)) + 3 * bool(_NUMBERED.search(text))
    return Register.HANDBOOK if signs >= 4 else Register.INSTRUCTIONS if signs >= 2 else Register.OTHER

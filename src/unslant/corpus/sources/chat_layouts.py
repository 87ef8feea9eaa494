"""The turns of a row of chat or instruction data."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from unslant.corpus.sources.columns import role_at, strings
from unslant.corpus.sources.rows import Key

LAYOUTS = "turns with a role, as in messages and ShareGPT, or Alpaca's instruction and output"

USER, ASSISTANT, SYSTEM, TOOL, INPUT = "user", "assistant", "system", "tool", "input"
"""`INPUT` is the text that Alpaca keeps apart from its instruction. It is the user's, too."""

_QUESTIONS = ("instruction", "prompt", "question", "query")
_INPUTS = ("input", "context")
_ANSWERS = ("output", "response", "completion", "answer", "chosen")
_CONTENTS = ("content", "value", "text")
_ROLES = {
    **dict.fromkeys(("user", "prompter", "customer", "用户"), USER),
    **dict.fromkeys(("system", "developer"), SYSTEM),
    **dict.fromkeys(("tool", "function", "function_call", "function_response", "observation", "ipython"), TOOL),
}


class Turn(NamedTuple):
    key: Key
    text: str
    role: str


def turns(fields: Mapping[str, Any]) -> list[Turn]:
    """In the order in which they were said. Preference data's `rejected` answer is meant to be bad, and is left out."""
    names = {name.lower(): name for name in fields if isinstance(fields[name], str) and fields[name].strip()}

    def flat(choices: tuple[str, ...], role: str) -> list[Turn]:
        return [Turn((names[name],), fields[names[name]], role) for name in choices if name in names]

    lists = sorted((name for name in fields if name != "rejected"), key=lambda name: name in _ANSWERS)
    listed = [turn for name in lists for turn in _listed(fields, name)]
    # Many sets repeat the first question beside the list, as `prompt`.
    question = [] if any(turn.role == USER for turn in listed) else flat(_QUESTIONS, USER)
    given = flat(_INPUTS, INPUT) if question else [] if listed else flat(("input",), USER)
    said = [*_history(fields.get("history")), *question, *given, *listed, *flat(_ANSWERS, ASSISTANT)]
    return [*flat(("system", "system_prompt"), SYSTEM), *said] if said else []


def _listed(fields: Mapping[str, Any], name: str) -> Iterator[Turn]:
    if not isinstance(fields[name], list | dict):
        return
    for key, text in strings(fields[name], (name,)):
        # A turn's name, a tool's arguments and a picture's address lie under other keys.
        if key[-1] in _CONTENTS and (role := role_at(fields, key)):
            yield Turn(key, text, _ROLES.get(role, ASSISTANT))


def _history(pairs: object) -> Iterator[Turn]:
    for index, pair in enumerate(pairs if isinstance(pairs, list) else ()):
        if isinstance(pair, list) and len(pair) == 2 and all(isinstance(text, str) for text in pair):
            yield Turn(("history", index, 0), pair[0], USER)
            yield Turn(("history", index, 1), pair[1], ASSISTANT)

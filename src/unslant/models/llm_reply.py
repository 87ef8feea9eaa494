"""Reading a chat completion. Servers differ, so nothing about its shape is taken on trust."""

import json
import re
from typing import Any, NamedTuple

# Some chat templates open the block in the prompt, so only its end is in the reply.
_THOUGHT = re.compile(r"\A.*</(?:think|thinking)>|<(?:think|thinking)>.*\Z", re.DOTALL | re.IGNORECASE)
_OPEN_THOUGHT = re.compile(r"<(?:think|thinking)>(?!.*</think)", re.DOTALL | re.IGNORECASE)

_WANTS_MORE_TOKENS = re.compile(
    r"(?i)max_(?:completion_|output_)?tokens\b.*(?:was reached|must be (?:greater|at least)|below minimum|too low)"
)


class Reply(NamedTuple):
    """`text` is the answer alone, and `reasoned` says that the model may have spent tokens on thought."""

    text: str
    cut_off: bool = False
    refused: bool = False
    reasoned: bool = False

    @property
    def is_unfinished(self) -> bool:
        return not self.refused and (self.cut_off or not self.text)


def parse_reply(body: bytes) -> Reply:
    """Raise ValueError, with the fault in words, unless `body` is a chat completion."""
    try:
        completion = json.loads(body)
    except (ValueError, RecursionError):
        raise ValueError("the reply is not JSON") from None
    message = _at(completion, "choices", 0, "message")
    content = _at(message, "content")
    if isinstance(content, list):
        content = "".join(text for part in content if isinstance(text := _at(part, "text"), str))
    if not isinstance(message, dict) or not isinstance(content, str | None):
        raise ValueError("the reply is not a chat completion")
    content = (content or "").encode("utf-8", "replace").decode()
    finish = _at(completion, "choices", 0, "finish_reason")
    hidden_thought = _at(completion, "usage", "completion_tokens_details", "reasoning_tokens")
    thought = message.get("reasoning_content") or message.get("reasoning") or _THOUGHT.search(content)
    return Reply(
        _THOUGHT.sub("", content).strip(),
        cut_off=finish in ("length", "max_tokens", "abort", "error") or bool(_OPEN_THOUGHT.search(content)),
        refused=finish == "content_filter" or bool(message.get("refusal")),
        reasoned=bool(thought or hidden_thought),
    )


def reply_in_rejection(body: bytes) -> Reply | None:
    """What other servers say in a reply, some say with HTTP 400: that it was filtered, or that thought used it up."""
    try:
        error = _at(json.loads(body), "error")
    except (ValueError, RecursionError):
        return None
    if _at(error, "code") == "content_filter" or _at(error, "innererror", "code") == "ResponsibleAIPolicyViolation":
        return Reply("", refused=True)
    return Reply("", cut_off=True, reasoned=True) if _WANTS_MORE_TOKENS.search(complaint(body)) else None


def complaint(body: bytes) -> str:
    """The server's own words for an error, if it gave them as JSON. A proxy's HTML page is of no use."""
    try:
        error = json.loads(body)
    except (ValueError, RecursionError):
        return ""
    places = (("error", "message"), ("error",), ("message",), ("detail",))
    return str(next(filter(None, (_at(error, *place) for place in places)), ""))


def _at(value: Any, *path: str | int) -> Any:
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value

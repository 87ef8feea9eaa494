"""A chat model behind an OpenAI-compatible server."""

import json
import math
import re
import time
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from unslant.extras import require
from unslant.models.llm_cache import ReplyCache
from unslant.models.llm_endpoint import KEY_VARIABLE, find_endpoint
from unslant.models.llm_reply import Reply, complaint, parse_reply, reply_in_rejection
from unslant.results import SettingsError, UnslantError

FAILURES_BEFORE_PAUSE = 3
PAUSE_SECONDS = 300
THINKING_TOKENS = 4096
TIMEOUT = 60

# The server is well, and dislikes this one request.
_REJECTED = (400, 413, 422)
_UNSUPPORTED = re.compile("unsupported|not support|unknown|unrecogni[sz]ed|unexpected|not (?:permitted|allowed)|extra")
_LONGEST_MESSAGE = 200


class LLMError(UnslantError):
    """An LLM that gave no usable reply."""


class _RejectedError(LLMError):
    pass


class UnfinishedReplyError(LLMError):
    """The server is well, but the model's answer was cut off, refused or empty.

    `partial` is what there was of the reply, which may be reasoning and no answer at all.
    """

    def __init__(self, message: str, partial: str = "") -> None:
        super().__init__(message)
        self.partial = partial


class LLM:
    """`url` is the server's base, such as `http://localhost:8000/v1`; without it the server is OpenAI's.

    The key is read from UNSLANT_LLM_KEY, or from OPENAI_API_KEY if no `url` is given. `cache` is a folder for replies.
    `temperature` takes the place of each request's own, and the fields of `extra_body` are added to every request.
    """

    def __init__(
        self,
        model: str,
        *,
        url: str | None = None,
        timeout: float = TIMEOUT,
        retries: int = 2,
        cache: str | Path | None = None,
        temperature: float | None = None,
        extra_body: Mapping[str, Any] | None = None,
    ) -> None:
        require("llm")
        if not isinstance(model, str) or not model.strip():
            raise SettingsError("the LLM needs a model's name")
        if not 0 < timeout < math.inf or retries < 0:
            raise SettingsError("the LLM's timeout must be above 0, and its retries 0 or more")
        if temperature is not None and not 0 <= temperature < math.inf:
            raise SettingsError(f"the LLM's temperature must be 0 or more, not {temperature}")
        self.model, self.timeout, self.retries, self.temperature = model, timeout, retries, temperature
        self._extra_body = _checked_fields(extra_body)
        self._endpoint = find_endpoint(url)
        self._cache = None if cache is None else ReplyCache(cache)
        self._length_name: str | None = "max_tokens"
        self._takes_temperature = True
        self._failures, self._last_failure, self._paused_until = 0, "", 0.0

    @property
    def url(self) -> str:
        """The server's address, fit to print."""
        return self._endpoint.redact(self._endpoint.url)

    def __repr__(self) -> str:
        return f"LLM({self.model!r}, url={self.url!r})"

    def complete(self, messages: Sequence[Mapping[str, str]], *, max_tokens: int = 512, temperature: float = 0) -> str:
        """The model's answer, without its reasoning. Raise `LLMError` unless that answer is whole.

        `max_tokens` is for the answer: if that is cut off or empty, it is asked for again with `THINKING_TOKENS` more.
        """
        if isinstance(messages, str):
            raise TypeError('expected messages, not a str: pass [{"role": "user", "content": text}]')
        chat = [dict(message) for message in messages]
        temperature = temperature if self.temperature is None else self.temperature
        request: list[object]
        request = [self._endpoint.url, self._endpoint.query, self.model, chat, max_tokens, float(temperature)]
        request += [self._extra_body] if self._extra_body else []
        reply = self._cache.get(request) if self._cache else None
        # The first release stored a cut-off reply without asking again, unless it saw the reasoning.
        if reply is None or (reply.is_unfinished and not reply.reasoned):
            reply = reply or self._ask(chat, max_tokens, temperature)
            if reply.is_unfinished:
                reply = self._ask_with_room_to_think(chat, max_tokens, temperature, reply)
            if self._endpoint.is_leaked_by(reply.text):
                raise LLMError(self._line("the reply repeats the key, and was thrown away"))
            if self._cache and reply.text:
                self._cache.put(request, reply)
        if reply.refused:
            raise UnfinishedReplyError(self._line("the model refused to answer"))
        if reply.cut_off:
            raise UnfinishedReplyError(self._line("the reply was cut off"), reply.text)
        if not reply.text:
            raise UnfinishedReplyError(self._line("the reply is empty"))
        return reply.text

    @cached_property
    def _client(self) -> Any:
        return self._endpoint.connect(timeout=self.timeout, retries=self.retries)

    def _ask_with_room_to_think(
        self, chat: list[dict[str, str]], max_tokens: int, temperature: float, first: Reply
    ) -> Reply:
        """Reasoning may be hidden, or lack its opening tag, so no unfinished reply can be told from one of those."""
        try:
            reply = self._ask(chat, max_tokens + THINKING_TOKENS, temperature)
        except _RejectedError:
            # The model's context has no such room.
            reply = first
        return reply._replace(reasoned=True)

    def _ask(self, chat: list[dict[str, str]], max_tokens: int, temperature: float) -> Reply:
        import openai

        if time.monotonic() < self._paused_until:
            raise LLMError(self._line(f"not asked after {self._failures} failures in a row ({self._last_failure})"))
        options: dict[str, float] = {self._length_name: max_tokens} if self._length_name else {}
        options |= {"temperature": temperature} if self._takes_temperature else {}
        try:
            response = self._client.chat.completions.with_raw_response.create(
                model=self.model, messages=chat, extra_body=self._extra_body, **options
            )
            body = response.content
        except openai.APIStatusError as error:
            status, words = error.status_code, complaint(error.response.content)
            if status not in _REJECTED:
                raise self._failure(_status_in_words(status, words)) from None
            if reply := reply_in_rejection(error.response.content):
                return reply
            if self._drop_parameter(words.lower()):
                return self._ask(chat, max_tokens, temperature)
            raise _RejectedError(self._line(_status_in_words(status, words))) from None
        except openai.APITimeoutError:
            raise self._failure(f"no reply within {self.timeout:g} s") from None
        except openai.APIConnectionError as error:
            raise self._failure(f"the connection failed ({error.__cause__ or error})") from None
        except UnicodeEncodeError:
            raise LLMError(self._line("the text is not valid Unicode")) from None
        except Exception as error:  # The package lets some of its HTTP library's own exceptions through.
            raise self._failure(f"the request failed ({type(error).__name__}: {error})") from None
        try:
            reply = parse_reply(body)
        except ValueError as error:
            raise self._failure(": ".join(filter(None, (str(error), complaint(body))))) from None
        self._failures = 0
        return reply

    def _drop_parameter(self, words: str) -> bool:
        """Stop sending the parameter that the server objects to. False if it objects to something else."""
        if self._takes_temperature and "temperature" in words:
            self._takes_temperature = False
        elif self._length_name and self._length_name in words and _UNSUPPORTED.search(words):
            self._length_name = "max_completion_tokens" if self._length_name == "max_tokens" else None
        else:
            return False
        return True

    def _failure(self, fault: str) -> LLMError:
        self._failures, self._last_failure = self._failures + 1, self._endpoint.redact(fault)
        if self._failures >= FAILURES_BEFORE_PAUSE:
            self._paused_until = time.monotonic() + PAUSE_SECONDS
        return LLMError(self._line(fault))

    def _line(self, fault: str) -> str:
        # Redacting comes first: cutting the line might leave half a key, which would no longer match.
        fault = " ".join("".join(c if c.isprintable() else " " for c in self._endpoint.redact(fault)).split())
        return f"{self.model} at {self.url}: {fault[:_LONGEST_MESSAGE]}{'…' * (len(fault) > _LONGEST_MESSAGE)}"


def require_client(llm: object) -> None:
    """A bare name is not taken for OpenAI's model, as text would then leave the machine unasked."""
    if llm is not None and not hasattr(llm, "complete"):
        name = llm if isinstance(llm, str) else "MODEL"
        raise SettingsError(f"llm must be a client, not a {type(llm).__name__}: pass unslant.LLM({name!r}, url=...)")


def _checked_fields(extra_body: Mapping[str, Any] | None) -> dict[str, Any]:
    try:
        fields: dict[str, Any] = json.loads(json.dumps({**({} if extra_body is None else extra_body)}))
    except (TypeError, ValueError):
        raise SettingsError("the LLM's extra fields must be a JSON object") from None
    if ours := sorted(fields.keys() & {"model", "messages", "stream"}):
        raise SettingsError(f"the LLM's extra fields cannot set {ours[0]!r}")
    return fields


def _status_in_words(status: int, words: str) -> str:
    if status in (401, 403):
        # Servers quote part of a wrong key, which redaction would miss.
        return f"HTTP {status}, access refused; check {KEY_VARIABLE}"
    advice = {404: "; check the model's name, and that the URL ends in /v1", 429: ", too many requests"}.get(status, "")
    return f"HTTP {status}{advice}" + (f": {words}" if words else "")

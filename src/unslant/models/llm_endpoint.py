"""Where an LLM is, and the credentials that go with it."""

import os
import re
from base64 import b64encode
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from unslant.results import SettingsError

KEY_VARIABLE = "UNSLANT_LLM_KEY"

_OPENAI = "https://api.openai.com/v1"
_LOOPBACK = re.compile(r"localhost|127(?:\.\d+){3}|::1")
# Local servers are given keys such as "x" or "none", which also occur inside ordinary words.
_SHORTEST_REAL_KEY = 8


@dataclass(frozen=True, slots=True)
class Endpoint:
    """`url` has no user name, password or query, as the HTTP library logs it. `named` is true if the caller gave it."""

    url: str
    named: bool
    query: dict[str, str]
    authorization: str = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)

    def redact(self, text: str) -> str:
        for secret in self.secrets:
            edge = "" if len(secret) >= _SHORTEST_REAL_KEY else r"\b"
            text = re.sub(edge + re.escape(secret) + edge, "***", text)
        return text

    def is_leaked_by(self, text: str) -> bool:
        return any(secret in text for secret in self.secrets if len(secret) >= _SHORTEST_REAL_KEY)

    def connect(self, *, timeout: float, retries: int) -> Any:
        import openai

        headers: dict[str, Any] = {}
        if self.named:
            # The package adds these from the environment, where they were put for OpenAI's server.
            custom = [line.partition(":")[0].strip() for line in os.getenv("OPENAI_CUSTOM_HEADERS", "").splitlines()]
            names = ("OpenAI-Organization", "OpenAI-Project", *custom)
            headers = {name: openai.Omit() for name in names if name and name.lower() != "authorization"}
        # Neither a redirect nor a proxy may carry the text to a host that the user did not name.
        is_local = _LOOPBACK.fullmatch(urlsplit(self.url).hostname or "")
        return openai.OpenAI(
            api_key="none",
            base_url=self.url,
            timeout=timeout,
            max_retries=retries,
            default_headers={**headers, "Authorization": self.authorization},
            default_query=self.query,
            http_client=openai.DefaultHttpxClient(follow_redirects=False, trust_env=not is_local),
        )


def find_endpoint(url: str | None) -> Endpoint:
    """Errors never quote the URL, which may hold a password."""
    address = (os.getenv("OPENAI_BASE_URL") or _OPENAI) if url is None else url
    try:
        parts = urlsplit(address.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and "@" not in parts.path
    except ValueError:
        valid = False
    if not valid or parts.fragment or not address.strip().isprintable():
        raise SettingsError("the LLM's URL must look like http://localhost:8000/v1")
    query = dict(parse_qsl(parts.query, keep_blank_values=True))
    if query.keys() - {"api-version"}:
        raise SettingsError(f"the LLM's URL takes no query but api-version; put a key in {KEY_VARIABLE}")

    key = _key(KEY_VARIABLE) or (_key("OPENAI_API_KEY") if url is None else "")
    authorization, secrets = f"Bearer {key or 'none'}", [key]
    if parts.username or parts.password:
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        token = b64encode(f"{user}:{password}".encode()).decode()
        authorization, secrets = f"Basic {token}", [key, token, password or user, parts.password or ""]
    elif not key and address == _OPENAI:
        raise SettingsError(f"no key for the LLM: set {KEY_VARIABLE}, or give the URL of a local server")
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    base = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"
    return Endpoint(base, url is not None, query, authorization, tuple(sorted(filter(None, secrets), key=len))[::-1])


def _key(variable: str) -> str:
    key = os.getenv(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise SettingsError(f"{variable} holds characters that no key has")
    return key

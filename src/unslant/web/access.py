"""Who may reach a server."""

import hmac
import ipaddress
import re
import socket
from dataclasses import dataclass, field

from unslant.results import SettingsError

MAX_BODY = 2_000_000
MAX_FILE = 25_000_000

_HOST = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[\w.-]+?)\.?)(?::\d{1,5})?", re.ASCII)
_ORIGIN = re.compile(r"[a-z][a-z+-]*://[\w.:\[\]-]+/?", re.ASCII)


@dataclass(frozen=True, slots=True, kw_only=True)
class Access:
    """`host` is the address to bind. `hosts` are further names that it is reached by, and `origins` other sites."""

    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    waive_token: bool = False
    hosts: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()
    max_body: int = MAX_BODY

    def __post_init__(self) -> None:
        if self.token is not None and not re.fullmatch("[!-~]+", self.token):
            raise SettingsError("a token is made of ASCII letters, digits and marks, with no space")
        if self.token and self.waive_token:
            raise SettingsError("--no-token was given, and so was a token (--token or UNSLANT_TOKEN); choose one")
        if not (self.token or self.waive_token or _is_loopback(self.host)):
            raise SettingsError(
                f"other machines can reach {self.host or 'this address'}, so it needs a token: "
                "set UNSLANT_TOKEN or --token, or waive that with --no-token"
            )
        for name in self.hosts:
            if _name(name) is None:
                raise SettingsError(f"--allow-host takes a name such as tools.example.com, not {name!r}")
        for origin in self.origins:
            if not _ORIGIN.fullmatch(origin.lower()):
                raise SettingsError(f"--allow-origin takes a site such as https://jobs.example.com, not {origin!r}")

    @property
    def allowed_origins(self) -> list[str]:
        return [origin.lower().rstrip("/") for origin in self.origins]

    def knows_host(self, header: str) -> bool:
        """A site can point its own name at this machine, so a name must be known. A numeric address is no such name."""
        if (name := _name(header)) is None:
            return False
        if _is_loopback(name) or name in map(_name, self.hosts):
            return True
        if _is_loopback(self.host):
            return False
        return _address(name) is not None or name in (self.host.lower(), socket.gethostname().lower())

    def admits_origin(self, origin: str, host: str) -> bool:
        origin = origin.lower()
        if origin in self.allowed_origins:
            return True
        # A proxy may put its own Host on a request from our page.
        site = origin.partition("://")[2]
        return bool(site) and (site == host.lower() or site in map(str.lower, self.hosts))

    def admits_token(self, authorization: str) -> bool:
        scheme, _, given = authorization.partition(" ")
        if self.token is None:
            return True
        return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(), self.token.encode())


def _name(host: str) -> str | None:
    found = _HOST.fullmatch(host.lower())
    return found["six"] or found["name"] if found else None


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"

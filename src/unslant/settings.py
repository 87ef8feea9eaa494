"""Profiles, severities and the user's configuration."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from unslant.results import Lang, Profile, SettingsError, Severity, Strictness

SEVERITIES: tuple[Severity, ...] = ("hint", "warning", "error")
FailOn = Literal["error", "warning", "hint", "never"]
Name = TypeVar("Name", bound=str)


def at_least(severity: Severity, floor: Severity) -> bool:
    return SEVERITIES.index(severity) >= SEVERITIES.index(floor)


def default_severity(profile: Profile) -> Severity:
    return "warning" if profile == "general" else "hint"


def choose(what: str, value: object, known: Iterable[Name]) -> Name:
    """`value` if it is known, and else an error that names the nearest known one."""
    known = list(known)
    for name in known:
        if name == value:
            return name
    nearest = get_close_matches(str(value).lower(), known, n=1, cutoff=0)[0]
    raise SettingsError(f"unknown {what} {value!r}; the nearest is {nearest!r} (known: {', '.join(known)})")


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """The keys of `.unslant.toml`, which `docs/guide/settings.md` describes. `path` is the file that they came from."""

    profile: Profile | None = None
    min_severity: Severity | None = None
    fail_on: FailOn | None = None
    lang: Lang | None = None
    model: str | None = None
    rules: tuple[str, ...] | None = None
    disable: tuple[str, ...] = ()
    severities: Mapping[str, Severity] = field(default_factory=dict)
    allow: tuple[str, ...] = ()
    terms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    exclude: tuple[str, ...] = ()
    path: Path | None = None
    strictness: Strictness | None = None

    def __post_init__(self) -> None:
        # As in the file, a lone string is a list of one. Left as it is, it would be a list of its letters.
        for name in ("rules", "disable", "allow", "exclude"):
            if isinstance(value := getattr(self, name), str):
                object.__setattr__(self, name, _strings(name, value))
        if not isinstance(self.terms, Mapping):
            raise SettingsError(f"terms must map each term to its better words, not {self.terms!r}")
        terms: Mapping[str, object] = self.terms
        listed = {term: _strings(term, better) if isinstance(better, str) else better for term, better in terms.items()}
        object.__setattr__(self, "terms", listed)

    @classmethod
    def find(cls, folder: Path) -> "Settings":
        """The nearest `.unslant.toml`, or `pyproject.toml` with a `[tool.unslant]` table, in or above `folder`."""
        for parent in (folder.absolute(), *folder.absolute().parents):
            if (own := parent / ".unslant.toml").is_file():
                return cls.read(own)
            if (shared := parent / "pyproject.toml").is_file() and "tool.unslant" in _read(shared):
                return cls.read(shared)
        return cls()

    @classmethod
    def read(cls, path: Path) -> "Settings":
        try:
            document = tomllib.loads(_read(path))
        except tomllib.TOMLDecodeError as error:
            raise SettingsError(f"{path}: not valid TOML ({error})") from None
        try:
            if path.name == "pyproject.toml" or "tool" in document:
                document = _table("tool.unslant", _table("tool", document.get("tool", {})).get("unslant", {}))
            known = [f.name.replace("_", "-") for f in fields(cls) if f.name != "path"]
            keys = {choose("setting", key.replace("_", "-"), known): value for key, value in document.items()}
            values = {key.replace("-", "_"): _parse(key, value) for key, value in keys.items()}
        except SettingsError as error:
            raise SettingsError(f"{path}: {error}") from None
        if "model" in values and (path.parent / values["model"]).is_dir():
            values["model"] = str(path.parent / values["model"])
        return cls(**values, path=path)


_CHOICES: dict[str, tuple[str, ...]] = {
    "profile": get_args(Profile),
    "min-severity": SEVERITIES,
    "fail-on": get_args(FailOn),
    "lang": get_args(Lang),
    "strictness": get_args(Strictness),
}


def _read(path: Path) -> str:
    try:
        data = path.read_bytes()
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise SettingsError(f"{path}: {str(error.strerror).lower()}") from None
    except UnicodeDecodeError:
        raise SettingsError(f"{path}: not valid UTF-8, which TOML requires") from None


def _parse(key: str, value: object) -> Any:
    if key in _CHOICES:
        return choose(key, value, _CHOICES[key])
    if key == "severities":
        return {rule: choose("severity", level, SEVERITIES) for rule, level in _table(key, value).items()}
    if key == "terms":
        return {term: _strings(f"terms.{term}", better) for term, better in _table(key, value).items()}
    if key == "model" and not isinstance(value, str):
        raise SettingsError("model must be a folder or a hub name, in quotes")
    return value if key == "model" else _strings(key, value)


def _table(key: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise SettingsError(f"{key} must be a table, not {value!r}")
    return value


def _strings(key: str, value: object) -> tuple[str, ...]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise SettingsError(f"{key} must be a list of strings, not {value!r}")
    return tuple(item for item in items if item.strip())

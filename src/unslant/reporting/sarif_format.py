"""Findings as SARIF 2.1.0, for code scanning."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from unslant.detect.rule import Rule
from unslant.detect.rules import all_rules
from unslant.formats.document import Passage
from unslant.mitigate.choices import Choice
from unslant.reporting.json_format import dump
from unslant.reporting.located import Located, fingerprint
from unslant.results import Lang
from unslant.text.messages import Message
from unslant.text.offering import APPLIED

_SAFE = Message("A safe edit, which keeps every fact.", "安全的修改，不改变任何事实。")
_LEVELS = {"error": "error", "warning": "warning", "hint": "note"}
# In a SARIF message, brackets would make a link and braces a placeholder.
_ESCAPES = str.maketrans({"[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})


def to_sarif(findings: Sequence[Located], failures: Sequence[str] = (), lang: Lang = "en") -> str:
    """`failures` say what could not be checked."""
    seen: Counter[tuple[str, str, str]] = Counter()
    results = []
    for located in findings:
        fingerprints = {}
        for name, digest in _digests(located).items():
            seen[located.path, name, digest] += 1
            fingerprints[name] = f"{digest}:{seen[located.path, name, digest]}"
        results.append(_result(located, fingerprints, lang))
    notifications = [{"level": "error", "message": {"text": failure}} for failure in failures]
    run = {
        "tool": {
            "driver": {"name": "unslant", "version": version("unslant"), "rules": [*map(_rule, all_rules().values())]}
        },
        "invocations": [{"executionSuccessful": not failures, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return dump({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]})


def _digests(located: Located) -> dict[str, str]:
    """GitHub reads only the second. It leaves out the marked words, which an upgrade may widen or narrow."""
    return {
        "sentence/v1": located.fingerprint,
        "primaryLocationLineHash": fingerprint(located.finding.rule, "", located.sentence),
    }


def _rule(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.name,
        "shortDescription": {"text": rule.page.splitlines()[0]},
        "fullDescription": {"text": _description(rule)},
        "help": {"text": rule.page, "markdown": rule.page},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
    }


def _description(rule: Rule) -> str:
    """The rule's page without its examples, within GitHub's limit."""
    return textwrap.shorten(rule.page.partition("\n- ")[0], 1024, placeholder=" …")


def _result(located: Located, fingerprints: dict[str, str], lang: Lang) -> dict[str, Any]:
    finding, place, end, path = located.finding, located.place, located.end, Path(located.path)
    region = {"startLine": place.line, "startColumn": place.column}
    if not place.label:
        region |= {"endLine": end.line, "endColumn": end.column}
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    message = f"{place.label}: {finding.message}" if place.label else finding.message
    # Only a text file has lines and columns at which a tool could make a change.
    fixes = [] if place.label else [_fix(choice, located.passage, uri, lang) for choice in located.fixes]
    return {
        "ruleId": finding.rule,
        "ruleIndex": list(all_rules()).index(finding.rule),
        "level": _LEVELS[finding.severity],
        "message": {"text": message.translate(_ESCAPES)},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        "partialFingerprints": fingerprints,
        **({"fixes": fixes} if fixes else {}),
    }


def _fix(choice: Choice, passage: Passage, uri: str, lang: Lang) -> dict[str, Any]:
    replacements = []
    for edit in choice.edits:
        start, end = passage.locate(edit.start), passage.locate(edit.end)
        region = {"startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column}
        replacements.append({"deletedRegion": region, "insertedContent": {"text": edit.new}})
    return {
        "description": {"text": (_SAFE if choice.safe else APPLIED).in_language(lang)},
        "artifactChanges": [{"artifactLocation": {"uri": uri}, "replacements": replacements}],
        "properties": {"safe": choice.safe},
    }

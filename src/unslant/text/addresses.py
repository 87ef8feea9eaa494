"""URLs, paths, digests, placeholders and other strings that stand in prose but are not words."""

import re
from collections.abc import Iterator

from unslant.text.view import OPAQUE, Change

QUOTED_AS_IN_GNU = rf"`[\w./{OPAQUE}-]{{1,80}}(?:\(\))?'(?![\w`])"
"""`name', whose backtick must not be paired with the next one's, or the prose between them would pass for code."""
BACKTICKED = rf"(?:``[^`\n]{{1,300}}``|{QUOTED_AS_IN_GNU}|`[^`\n]{{1,300}}`)"

# Only runs with a sign or digit inside are looked at, so ordinary words cost one failed match.
_CANDIDATE = re.compile(
    BACKTICKED + r"|(?<![!#-&*-;=?-Z\\^-z~])[A-Za-z*-]*+[./\\@_=:~+\d](?:[!#-&*-;=?-Z\\^-z~]*[\w/=])?", re.ASCII
)
_ADDRESS = re.compile(
    r"""`|[a-z]://|^www\.|^mailto:|@\w|[A-Za-z]_[A-Za-z]|[a-z]::\w|^--\w.*=
      | [A-Za-z0-9]\.(?:com|org|net|edu|gov|io|cn|uk|py|js|ts|md|rst|txt|html?|json|ya?ml|toml|csv|pdf|docx?|xlsx?
          |png|jpe?g|svg|gif|sh|java|rs|go|cpp|css|xml|zip|exe)\b
      | ^(?:~|\.\.?)?/[\w.-]+/ | ^[A-Z]:\\ | \w\\\w+\\""",
    re.VERBOSE,
)
_DIGEST = re.compile(r"(?=.{0,60}[A-Za-z]\d[A-Za-z])[\w+/=:-]{20,}")
_FIELD = r"[A-Za-z_][\w.\[\]-]{0,80}"
_PLACEHOLDER_SIGN = re.compile(r"[{%$:(-](?:(?<=[{%$])|(?<=:)[a-z]|(?<=\()\)|(?<=-)-)|<[?a-z]")
_PLACEHOLDER = re.compile(
    rf"""
    # A TeX command's braces hold words, and often a CV's name.
    (?P<command>\\[A-Za-z]+\*?(?:\[[^\[\]\n]{{0,80}}\])?(?:\{{[^{{}}\n]{{0,200}}\}})+)
  | \{{\{{[^\n]{{0,300}}?\}}\}}+ | \{{%[^\n]{{0,300}}?%\}} | <%[^\n]{{0,300}}?%> | <\?php\b[^\n]{{0,300}}?\?>
  | [$%\#]?\{{{_FIELD}(?:![rsa])?(?::[^{{}}\s]{{0,30}}|,\ ?(?:number|date|time)\b[^{{}}\n]{{0,30}})?\}}
  | \{{{_FIELD},\ ?(?:plural|select|selectordinal),
  | %\({_FIELD}\)[-+\#\d.]*[a-z] | (?<![\w%])%[A-Za-z_]\w+% | (?<![\w$])\$[A-Za-z_]\w+ | \$\({_FIELD}\)
  | (?<![\w:]):[a-z][a-z_+-]+:(?![\w:]) | (?<![^\s(\[])--[a-z]++(?:-[a-z]++)*+(?![\w=-])
  | (?<![\w.])[A-Za-z_][\w.]{{0,80}}\(\) | <[a-z][a-z_-]{{1,80}}>
    """,
    re.VERBOSE | re.ASCII,
)


def placeholders(text: str) -> Iterator[Change]:
    """What a program fills in or looks up by name: `{name}`, `<name>`, `%(name)s`, `$name`, `--name`, `name()`."""
    # Few lines have any of the signs, and looking for those is many times faster.
    position = 0
    while sign := _PLACEHOLDER_SIGN.search(text, position):
        start = max(text.rfind("\n", position, sign.start()) + 1, position)
        position = text.find("\n", sign.end()) + 1 or len(text)
        for found in _PLACEHOLDER.finditer(text, start, position):
            if not found["command"]:
                yield Change(*found.span(), OPAQUE)


def addresses(text: str) -> Iterator[Change]:
    for found in _CANDIDATE.finditer(text):
        if len(found[0]) > 2 and (_ADDRESS.search(found[0]) or _DIGEST.fullmatch(found[0])):
            yield Change(*found.span(), OPAQUE)

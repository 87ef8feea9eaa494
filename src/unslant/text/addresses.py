"""URLs, paths, digests and other strings that stand in prose but are not words."""

import re
from collections.abc import Iterator

from unslant.text.view import OPAQUE, Change

# Only runs with a sign or digit inside are looked at, so ordinary words cost one failed match.
_CANDIDATE = re.compile(
    r"`[^`\n]{1,300}`|(?<![!#-&*-;=?-Z\\^-z~])[A-Za-z*-]*+[./\\@_=:~+\d](?:[!#-&*-;=?-Z\\^-z~]*[\w/=])?", re.ASCII
)
_ADDRESS = re.compile(
    r"""`|[a-z]://|^www\.|^mailto:|@\w|[A-Za-z]_[A-Za-z]|[a-z]::\w|^--\w.*=
      | [A-Za-z0-9]\.(?:com|org|net|edu|gov|io|cn|uk|py|js|ts|md|rst|txt|html?|json|ya?ml|toml|csv|pdf|docx?|xlsx?
          |png|jpe?g|svg|gif|sh|java|rs|go|cpp|css|xml|zip|exe)\b
      | ^(?:~|\.\.?)?/[\w.-]+/ | ^[A-Z]:\\ | \w\\\w+\\""",
    re.VERBOSE,
)
_DIGEST = re.compile(r"(?=.{0,60}[A-Za-z]\d[A-Za-z])[\w+/=:-]{20,}")


def addresses(text: str) -> Iterator[Change]:
    for found in _CANDIDATE.finditer(text):
        if len(found[0]) > 2 and (_ADDRESS.search(found[0]) or _DIGEST.fullmatch(found[0])):
            yield Change(*found.span(), OPAQUE)

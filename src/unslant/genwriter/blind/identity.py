"""Learning the candidate's name from a CV's fields and heading, and from the prose."""

import re
from collections.abc import Iterable, Iterator, Sequence

from unslant.genwriter.blind.fields import Entry
from unslant.genwriter.blind.layout import Layout
from unslant.genwriter.blind.scripts import scripts_in
from unslant.lang import part
from unslant.text.prose import Sentence

_DOCUMENT = (
    r"curriculum vitae|r[eé]sum[eé]|cv|bio(?:graphy)?|profile"
    "|(?:个人|求职)?(?:简历|履历表?|简介|信息|资料)|基本(?:信息|资料|情况)"
)
_AROUND_A_NAME = re.compile(
    rf"(?i)^[\W\d]*(?:(?:{_DOCUMENT}|about|meet)(?![a-z])(?: of| for)?\W*)?|(?:['’]s |的| )?(?:{_DOCUMENT})\W*$"
)
_AFTER_A_NAME = re.compile(
    r"\s*(?:[|｜，•–—(（\t]|(?<![\u3400-\u9fff])·|\s[-/·]\s|(?<=\S\S)[\s\u3000]{2}"
    r"|(?<=[\u3400-\u9fff]{2})\s|\S+@|\s[+\d]|\s\w+/\w)|(?<=\s)(\S+),"
)
_ALREADY_BLIND = re.compile(r"(?i)\W*(?:dr\. |prof\. )?(?:candidate|候选人)")
_OTHER_PEOPLE = re.compile(
    r"(?im)^\W*(?:references?|referees?|emergency contact|projects?|推荐人|证明人|紧急联系人|家庭成员)\W*$"
)
_TOP_LINES = 3


def stated(text: str, *, surely: bool = False) -> set[str]:
    return {name for code in scripts_in(text) for name in part(code, "blind_person").stated(text, surely=surely)}


def own_entries(layout: Layout, entries: Iterable[Entry]) -> Iterator[Entry]:
    """Without the name fields of referees and projects."""
    others = _OTHER_PEOPLE.search(layout.text)
    return (entry for entry in entries if entry.kind != "name" or not others or entry.start < others.start())


def names(layout: Layout, sentences: Sequence[Sentence], given: Iterable[str]) -> frozenset[str]:
    """Latin words in lower case, and Chinese names whole. `given` are the values of the name fields."""
    known = {name for value in given for name in stated(value, surely=True)}
    heading = _heading(layout.text)
    certain = frozenset(known | heading if not known or known & heading else known)
    codes = scripts_in(layout.text) if sentences else ()
    return certain.union(*(part(code, "blind_person").names(sentences, certain) for code in codes))


def _heading(text: str) -> set[str]:
    """The name on the first line that is more than a document's title."""
    lines = [line for line in text[:600].splitlines() if re.search(r"\w", line)][:_TOP_LINES]
    for line in lines:
        if not (words := _AROUND_A_NAME.sub("", line).strip()):
            continue
        if _ALREADY_BLIND.match(words) or re.search(
            r"[。！？]|[a-z]{3}[.!?]$|[:：]", words[:12] if "：" in words or ":" in words else words
        ):
            break
        end = _AFTER_A_NAME.search(words)
        name = words[: end.end(1) if end[1] else end.start()] if end else words
        if found := stated(name) or stated(name.partition(",")[0]):
            twin = re.match(r"\s*[(（/|]?\s*([A-Z][\w -]+|[\u3400-\u9fff]{2,4})(?:[)）]|$)", words[len(name) :])
            return found | (stated(twin[1]) if twin and twin[1].isascii() != name.isascii() else set())
        if len(words) > 40:
            break
    return set()

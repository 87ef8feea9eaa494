"""E-mail addresses, profile links and portraits: in markup, in a CV's contact line, and in prose."""

import re
from collections.abc import Iterator
from functools import cache
from urllib.parse import unquote

from unslant.blind.cutting import cut
from unslant.blind.layout import SEPARATORS, SPACE, Layout
from unslant.lang import LANGUAGES, scripts_in
from unslant.lang.en.grammar.lexicon import is_person
from unslant.lang.en.grammar.names import is_ordinary
from unslant.lang.fields import fields, fields_labelled
from unslant.text.letters import HAN_RANGES
from unslant.text.prose import Prose, Sentence
from unslant.text.view import OPAQUE, Change

_PATH = r"(?:[!#-'*-;=?-Z\\^_a-z~]*[A-Za-z0-9/])"
_ENDINGS = "(?:com|org|net|edu|io|cn|me|dev|info|uk|ca|au|tw|hk|design|xyz|tech|blog|site|page)"
ADDRESS = re.compile(
    rf"""(?<![A-Za-z0-9_.@/+-])(?:
        (?P<mail>(?:mailto:)?[A-Za-z0-9][A-Za-z0-9_.+'-]{{0,63}}(?:@|\ ?[\[(]at[\])]\ ?)[A-Za-z0-9-]+
            (?:(?:\.|\ ?[\[(]dot[\])]\ ?)[A-Za-z0-9-]+)+)
      | (?P<handle>@[A-Za-z_][A-Za-z0-9_]{{2,}})
      | (?:https?://|www\.){_PATH}
      | (?:[A-Za-z0-9-]{{1,63}}\.){{1,4}}{_ENDINGS}(?![A-Za-z])(?:/{_PATH}?)?
    )""",
    re.VERBOSE,
)
_PROFILE = re.compile(
    r"(?i)(?:linkedin|twitter|\bx|facebook|instagram|tiktok|weibo|zhihu"
    r"|medium|behance|dribbble|researchgate|orcid|kaggle"
    r"|gitee|doximity|about|\bt)\.\w+/.|git(?:hub|lab)\.com/[\w-]+/?$|github\.io|scholar\.google|/~\w"
    r"|/(?:people|profiles?|users?|staff|faculty|team|doctors?|authors?)/.|(?:^|[./])dr[a-z-]{3,}\.|[a-z]{4}md\.com"
)
_USER_NAME = re.compile(r"(?a)(?<![\w@./-])@?[A-Za-z]++(?:[._-][a-z]++)?\d*+(?![\w@]|[./-]\w)")
PORTRAIT = re.compile(r"(?i)photo|portrait|head-?shot|avatar|profile|selfie|\bme\.|照片|头像|頭像|[证證]件照")
_MARKDOWN_LINK = re.compile(
    r"(?P<image>!)?\[(?P<text>(?:[^\[\]]|\[[^\[\]]*\]){0,300})\](?:\((?P<target>(?:[^()]"
    r"|\([^()]*\))*+)\)|\[(?P<key>[^\[\]]*)\])"
)
_DEFINITION = re.compile(r"(?m)^ {0,3}\[(?P<key>[^\[\]^]+)\]:[ \t]*(?P<target>\S+).*?(?=\r?$)")
_ANCHOR = re.compile(r"(?is)<a\s(?P<target>[^<>]*)>(?P<text>.{0,600}?)</a>")
_METADATA = re.compile(r"""(?i)<img\s[^<>]*>|<(?:meta|link)\s[^<>]*>""")
_FRONT_MATTER = re.compile(r"\A\ufeff?---\r?\n(?s:(.*?))\n---")
_EDGE_BEFORE = re.compile(
    rf"(?:^\W*|^[A-Z] |[{SEPARATORS.replace(',', '').replace('，', '')}(（\t\u3000]"
    rf"|[{SPACE}]{{2}}| - |\d,? |[.。] ?)[{SPACE}]*\Z"
)
_ICON_BETWEEN = re.compile(r" ?[•·|] [^\w\s] ")
_EDGE_AFTER = re.compile(
    rf"[{SPACE}]*(?:[.。]?$|[{SEPARATORS})）])|[\t\u3000]|[{SPACE}]{{2}}| [-+(\d{HAN_RANGES}]| \S+[:@]| (?:http|www)"
)


def is_personal(address: str, names: frozenset[str]) -> bool:
    found = ADDRESS.search(address)
    if found and (found["mail"] or found["handle"] or _PROFILE.search(found[0])):
        return True
    return holds_a_name(unquote(address), names)


def holds_a_name(text: str, names: frozenset[str]) -> bool:
    """A short name counts only as a whole word, or "li" would be found in "publications"."""
    text = text.lower()
    words = set(re.findall("[a-z]+", text))
    words |= {a + b for a in names for b in names if a != b and a + b in text} and names
    return any(name in words or (name in text and len(name) > (4 if name.isascii() else 1)) for name in names)


def handles(text: str, names: frozenset[str]) -> Iterator[tuple[int, int]]:
    """User names that are made of the name: janedoe, j_doe92."""
    joined = {one for a in names for b in names - {a} for one in (a + b, a[0] + b, a + b[0]) if len(one) > 3}
    for found in _USER_NAME.finditer(text) if joined else ():
        letters = re.sub("[^a-z]", "", found[0].lower())
        if letters in joined and letters not in names and not is_ordinary(letters) and not found[0].istitle():
            yield found.span()


def in_markup(prose: Prose, names: frozenset[str]) -> Iterator[Change]:
    """Link targets, pictures and metadata. A link's words stay, unless they only say what kind of link it is."""
    source, markup = prose.source, prose.markup
    if markup == "plain":
        return
    for tag in _METADATA.finditer(source):
        is_own = PORTRAIT.search(tag[0]) if tag[0][1] in "iI" else re.search(r"""=["']?(?:author|me)\b""", tag[0])
        if (is_own or holds_a_name(tag[0], names)) and (tag[0][1] in "iI" or not prose.is_code(tag.start())):
            yield cut(source, *tag.span(), markup)
    links, targets = list(_ANCHOR.finditer(source)), {}
    if markup == "markdown":
        links += _MARKDOWN_LINK.finditer(source)
        for definition in _DEFINITION.finditer(source):
            if is_personal(definition["target"], names):
                targets[definition["key"].lower()] = definition["target"]
                yield cut(source, *definition.span(), "plain")
        yield from _front_matter(source, names)
    for link in links:
        groups, words = link.groupdict(), re.sub(r"<[^<>]*>|!\[.*|\*", "", link["text"]).strip()
        target = link["target"] or targets.get((groups.get("key") or words).lower(), "")
        is_labelled = any(field.kind == "contact" for field in fields_labelled(words))
        if prose.is_code(link.start()) or not target:
            continue
        if groups.get("image"):
            if PORTRAIT.search(link[0]) or holds_a_name(link[0], names):
                yield cut(source, *link.span(), markup)
        elif is_personal(target, names) or (is_labelled and "#" not in target) or holds_a_name(words, names):
            in_prose = re.search(r"[^\W\d] ?\Z", source[max(link.start() - 2, 0) : link.start()])
            if not words:
                yield cut(source, *link.span(), markup)
            elif is_labelled and not in_prose and (address := ADDRESS.search(target)):
                # The round that tidies contact lines removes it, with its separator.
                yield Change(*link.span(), address[0].replace("_", "-"))
            else:
                yield Change(link.start(), link.start("text"), "")
                yield Change(link.end("text"), link.end(), "")


def _front_matter(source: str, names: frozenset[str]) -> Iterator[Change]:
    if block := _FRONT_MATTER.match(source):
        for line in re.compile(r"(?m)^([\w-]+): *(\S[^\r\n]*)").finditer(source, *block.span(1)):
            if (
                line[1] == "author"
                or (fields_labelled(line[1].replace("_", " ")) and line[1] != "title")
                or is_personal(line[2], names)
            ):
                yield cut(source, *line.span(), "plain")


@cache
def _label() -> re.Pattern[str]:
    labels = next(field.labels for field in fields() if field.kind == "contact")
    return re.compile(rf"(?i)(?<![A-Za-z])(?:{labels}|[ew])(?:[{SPACE}]*[:：]\s*|[{SPACE}]+|(?<![A-Za-z]))\Z")


def in_lines(layout: Layout, names: frozenset[str]) -> Iterator[tuple[int, int]]:
    """Addresses that are an item of a line, or alone in brackets, with their labels."""
    text = layout.text
    spans = [found.span() for found in ADDRESS.finditer(text)] + [found.span() for found in re.finditer(OPAQUE, text)]
    last_end = -2
    for start, end in sorted(spans):
        address = layout.source[slice(*layout.source_span(start, end))].strip("<>")
        if not ADDRESS.fullmatch(address):
            continue
        start, end = (start - 1, end + 1) if text[start - 1 : start] + text[end : end + 1] == "<>" else (start, end)
        label = _label().search(text, max(start - 30, 0), start)
        # Where the label is an icon, only its colon is left.
        first = (
            label.start() if label else start - bool(re.search(r"(?<![^\s])[:：]\Z", text[max(start - 2, 0) : start]))
        )
        if last_end > 0 and _ICON_BETWEEN.fullmatch(text, last_end, first):
            first = last_end
        before, after = layout.line_around(first, end)
        is_an_item = (
            first <= last_end + 2
            or _EDGE_BEFORE.search(before)
            or (label and re.search("[:：]", label[0]) and before[-1] in " ,，" and not re.search(r"[a-z] $", before))
        )
        in_a_list = before.endswith((", ", "，")) and not re.search(rf"\b[a-z]+ [a-z]+\b|[{HAN_RANGES}]{{9}}", before)
        if (is_an_item or in_a_list) and _EDGE_AFTER.match(after):
            is_cited = before.endswith(("(", "（")) or re.search(
                r"(?i)doi|arxiv|\(\d{4}\)|git(?:hub|lab)\.com/.+/.", before + address
            )
            is_a_firm = (
                not re.match("http|www", address)
                and "/" not in address
                and first > last_end + 3
                and "|" not in before + after
            )
            if is_personal(address, names) or label or not (is_cited or is_a_firm):
                last_end = end
                yield first, end


def _ends_in_a_post(before: str) -> bool:
    """In "Developer Advocate @Acme" and 讲师@Acme, the sign means "at"."""
    return before[-1:].isalpha() or is_person(before.rstrip().rpartition(" ")[2].lower())


def in_prose(sentence: Sentence, names: frozenset[str]) -> Iterator[Change]:
    text, source = sentence.text, sentence.prose.source
    language = LANGUAGES["zh" if "zh" in scripts_in(text) else "en"].blind_contacts
    # The prose hides most addresses, but not those with a rare ending.
    for found in ADDRESS.finditer(text):
        text = text[: found.start()] + OPAQUE * len(found[0]) + text[found.end() :]
    for found in re.finditer(rf"{OPAQUE}+(?:(?:,? or |,? and |, | ?[或和、] ?)(?:at )?{OPAQUE}+)*", text):
        written = source[slice(*sentence.source_span(*found.span()))]
        address = ADDRESS.match(written.lstrip("<"))
        # A bare domain is often an employer's name, so its cue must stand close.
        reach = len(text) if "/" in written or "www." in written else 30
        cue = language.PERSONAL.search(text, max(found.start() - reach, 0), found.start() + 1)
        is_an_employers = address and address["handle"] and _ends_in_a_post(text[: found.start()])
        if not address or is_an_employers or not (is_personal(written, names) or cue):
            continue
        if text[found.start() - 1 : found.start()] + text[found.end() : found.end() + 1] in ("()", "（）"):
            yield Change(found.start() - 1 - text.endswith(" (", 0, found.start()), found.end() + 1, "")
        else:
            yield language.without(text, *found.span(), is_mail=bool(address["mail"]))

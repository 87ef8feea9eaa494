"""WordprocessingML elements, in whichever of its two namespaces a file uses."""

import re
from itertools import islice
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"

_PREFIXES = (f"{{{TRANSITIONAL}", f"{{{STRICT}")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LAYOUT = re.compile(r"(\t|\r\n|[\r\n\x0b\x0c])")


def kind(element: Element) -> str:
    """The name of one of Word's elements. Those of other namespaces, where `p`, `r` and `t` recur, start with ":"."""
    prefix, _, name = element.tag.rpartition("}")
    return name if prefix in _PREFIXES else f":{name}"


def qualified(like: Element, name: str) -> str:
    return like.tag[: like.tag.find("}") + 1] + name


def attribute(element: Element | None, name: str = "val") -> str | None:
    return None if element is None else element.get(qualified(element, name))


def find(element: Element | None, *path: str) -> Element | None:
    for name in path:
        if element is None:
            break
        # These come first, so the search never has to run through a long paragraph or run.
        first = (kind(element), name) in (("p", "pPr"), ("r", "rPr"))
        children = islice(element, 2) if first else element
        element = next((child for child in children if kind(child) == name), None)
    return element


def make(like: Element, name: str, /, **attributes: str) -> Element:
    named = {qualified(like, key): value for key, value in attributes.items()}
    return like.makeelement(qualified(like, name), named)


def add(parent: Element, name: str, /, **attributes: str) -> Element:
    child = make(parent, name, **attributes)
    parent.append(child)
    return child


def set_text(element: Element, text: str) -> None:
    element.text = _NOT_XML.sub("\ufffd", text)
    element.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")


def write_text(run: Element, text: str) -> None:
    """Add to a run, with tabs and line breaks as the elements that Word has for them."""
    for index, part in enumerate(_LAYOUT.split(text)):
        if index % 2:
            add(run, "tab" if part == "\t" else "br")
        elif part:
            set_text(add(run, "t"), part)


def serialise(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)

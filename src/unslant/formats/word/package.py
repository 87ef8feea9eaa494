"""The parts of a Word file, and a copy in which only the changed ones differ."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from itertools import count
from urllib.parse import unquote

from unslant.formats.archive import count_tags, damaged, enforce_tags, misnamed, open_office_file, parse_xml
from unslant.formats.word.markup import Element, attribute, kind, qualified, serialise
from unslant.text.faults import WordedError

_CONTENT_TYPES = "[content_types].xml"
_RELATIONSHIPS = b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'


class Package:
    """Part names are in lower case, as the format ignores case."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name, self._data = name, data
        self._archive = open_office_file(data, name)
        self._entries = {_key(entry.filename): entry for entry in self._archive.infolist()}
        self._roots: dict[str, Element] = {}
        self._changed: set[str] = set()
        self._tags = 0
        mains = [link for link in self._links("") if link[1].endswith("/officeDocument")]
        if not mains:
            raise damaged(name)
        _, link_type, self.main = mains[0]
        self._link_types = link_type.removesuffix("officeDocument")
        if kind(self.root(self.main)) != "document":
            raise WordedError(misnamed("it is an Office file, but not a Word document"), name)

    def root(self, part: str) -> Element:
        if part not in self._roots:
            if part not in self._entries:
                raise damaged(self.name)
            data = self._archive.read(self._entries[part])
            self._tags += count_tags(data)
            enforce_tags(self.name, self._tags)
            self._roots[part] = parse_xml(data, self.name)
        return self._roots[part]

    def related(self, role: str) -> dict[str, str]:
        """The main part's headers, footnotes or the like, by the id of the link to each."""
        return {key: part for key, link_type, part in self._links(self.main) if link_type.endswith(f"/{role}")}

    def unused_ids(self) -> Iterator[str]:
        """For revisions and comments, which must share no id with each other or with bookmarks."""
        used = {attribute(element, "id") for root in self._roots.values() for element in root.iter()}
        return (key for key in map(str, count(1)) if key not in used)

    def change(self, part: str) -> Element:
        """The root of a part, which will be written anew."""
        self._changed.add(part)
        return self.root(part)

    def create(self, role: str) -> Element:
        """The root of a new part, linked from the main one."""
        folder, main = posixpath.dirname(self.main), self.root(self.main)
        files = (f"{role}{number or ''}.xml" for number in count())
        file = next(file for file in files if posixpath.join(folder, file) not in self._entries)
        part, links_part = posixpath.join(folder, file), _links_part(self.main)
        self._roots[part] = main.makeelement(qualified(main, role), {}, {"w": qualified(main, "")[1:-1]})
        if links_part not in self._entries:
            self._roots[links_part] = parse_xml(_RELATIONSHIPS, self.name)
        links, types = self.change(links_part), self.change(_CONTENT_TYPES)
        taken = {link.get("Id") for link in links}
        key = next(key for number in count(1) if (key := f"rId{number}") not in taken)
        link = {"Id": key, "Type": self._link_types + role, "Target": file}
        links.append(links.makeelement(qualified(links, "Relationship"), link))
        content_type = f"application/vnd.openxmlformats-officedocument.wordprocessingml.{role}+xml"
        override = {"PartName": f"/{part}", "ContentType": content_type}
        types.append(types.makeelement(qualified(types, "Override"), override))
        return self.change(part)

    def to_bytes(self) -> bytes:
        if not self._changed:
            return self._data
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as copy:
            for part in (*self._entries, *sorted(self._changed.difference(self._entries))):
                entry = self._entries.get(part) or zipfile.ZipInfo(part)
                data = serialise(self._roots[part]) if part in self._changed else self._archive.read(entry)
                method = zipfile.ZIP_DEFLATED if part in self._changed else entry.compress_type
                copy.writestr(zipfile.ZipInfo(entry.filename, entry.date_time), data, method)
        return buffer.getvalue()

    def _links(self, source: str) -> Iterator[tuple[str, str, str]]:
        if _links_part(source) in self._entries:
            for link in self.root(_links_part(source)):
                target = posixpath.join("/", posixpath.dirname(source), _key(link.get("Target", "")))
                part = posixpath.normpath(target).lstrip("/")
                if link.get("TargetMode") != "External" and part in self._entries:
                    yield link.get("Id", ""), link.get("Type", ""), part


def _key(name: str) -> str:
    return unquote(name).replace("\\", "/").lower()


def _links_part(source: str) -> str:
    folder, file = posixpath.split(source)
    return posixpath.join(folder, "_rels", f"{file}.rels")

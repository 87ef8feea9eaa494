"""Which sentence a returned row is about, when its id or its text may have been changed."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from unslant.corpus.annotation.forms import Form
from unslant.corpus.annotation.ids import identity, make_id, read_id
from unslant.corpus.annotation.key import Items
from unslant.corpus.annotation.returned import ReturnedRow

logger = logging.getLogger(__name__)

_ALIKE = 0.9
_ERROR_VALUE = re.compile(r"#[A-Z/0]+[?!]?|Err:\d+")


@dataclass(frozen=True, slots=True)
class Match:
    """`text` is the original, if that is known. `fault` says why the row cannot be trusted.

    In a `lossy` row, the file's encoding has put question marks for characters that it lacks.
    """

    entry: ReturnedRow
    id: str
    text: str
    fault: str = ""
    lossy: bool = False


def match_entries(entries: Sequence[ReturnedRow], form: Form, items: Items) -> list[Match]:
    """The key's `items` hold the originals. So does any row whose text still fits its id."""
    ids = [read_id(form.letter, entry["id"], entry.place) for entry in entries]
    originals = {item: facts["text"] for item, facts in items.items()}
    for item, entry in zip(ids, entries, strict=True):
        if item and item not in originals and item == make_id(form.letter, entry["text"]):
            originals[item] = entry["text"]
    by_text = {identity(text): item for item, text in originals.items()}
    matches = []
    for item, entry in zip(ids, entries, strict=True):
        text, own = entry["text"], make_id(form.letter, entry["text"])
        twin = own if own in originals else by_text.get(identity(text))
        if item in originals:
            matches.append(_compare(entry, str(item), originals[str(item)], twin))
        elif twin:
            matches.append(Match(entry, twin, originals[twin]))
        elif items:
            matches.append(Match(entry, own if text else item or own, text, "the sentence is not in the key"))
        elif item:
            matches.append(Match(entry, item, text, "the text was changed; name key.json with --key to restore it"))
        elif text:
            originals[own], by_text[identity(text)] = text, own
            matches.append(Match(entry, own, text))
        else:
            matches.append(Match(entry, own, text, "the row has neither id nor text"))
    return matches


def _compare(entry: ReturnedRow, item: str, original: str, twin: str | None) -> Match:
    text = entry["text"]
    if _lost_characters(text, original):
        return Match(entry, item, original, lossy=True)
    if not text or _ERROR_VALUE.fullmatch(text) or identity(text) == identity(original):
        return Match(entry, item, original)
    if twin:
        return Match(entry, item, original, "the id and the text belong to different sentences")
    if SequenceMatcher(None, identity(text), identity(original)).ratio() < _ALIKE:
        return Match(entry, item, original, f"the text was changed to {text[:200]!r}")
    logger.warning("%s: the text was changed a little; the answer counts for the original", entry.place)
    return Match(entry, item, original)


def _lost_characters(text: str, original: str) -> bool:
    if text.count("?") <= original.count("?"):
        return False
    remaining = iter(identity(original))
    kept = identity(text) if re.search(r"[^\W_]", text) else ""
    return all(character in remaining for character in kept) and not original.isascii()

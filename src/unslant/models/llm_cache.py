"""An LLM's replies on disk, one file each."""

import hashlib
import json
import logging
from pathlib import Path

from unslant.models.llm_reply import Reply
from unslant.results import InputError
from unslant.text.files import file_error, write_atomically

logger = logging.getLogger(__name__)

FORMAT = 1


class ReplyCache:
    """A request is stored only as its digest. An entry that is damaged, or of another format, counts as missing."""

    def __init__(self, folder: str | Path) -> None:
        self.folder = Path(folder).expanduser()
        self._warned = False
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise file_error(f"cache folder {self.folder}", error) from None

    def get(self, request: object) -> Reply | None:
        try:
            entry = json.loads(self._path(request).read_bytes())
            if entry["format"] == FORMAT and entry["sha256"] == _digest(entry["reply"]):
                return Reply(**entry["reply"])
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            pass
        return None

    def put(self, request: object, reply: Reply) -> None:
        entry = {"format": FORMAT, "reply": reply._asdict(), "sha256": _digest(reply._asdict())}
        try:
            write_atomically(self._path(request), json.dumps(entry, ensure_ascii=False).encode())
        except InputError as error:
            # The reply is already paid for, so a full disk must not lose it.
            if not self._warned:
                logger.warning("a reply was not cached: %s", error)
            self._warned = True

    def _path(self, request: object) -> Path:
        return self.folder / f"{_digest(request)}.json"


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()

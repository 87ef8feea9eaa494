"""Label Studio's task files and labelling config, and its exports as rows of a sheet."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from typing import Any

from unslant.corpus.annotation.forms import LABELS
from unslant.reporting.json_format import dump
from unslant.results import CATEGORIES, InputError, Lang
from unslant.text.messages import Message

# Label Studio's flat exports put its own numbers under "id" and "annotator".
ID, ANNOTATOR = "sentence_id", "assigned_to"
SHARED = " (user "

_CONFIG = """\
<View>
  <Text name="sentence" value="$text"/>
  <Header size="5" value="{label}"/>
  <Choices name="label" toName="sentence" choice="single-radio" showInline="true" required="true">
    <Choice value="B"/>
    <Choice value="N"/>
  </Choices>
  <View visibleWhen="choice-selected" whenTagName="label" whenChoiceValue="B">
    <Choices name="types" toName="sentence" choice="multiple">
{types}
    </Choices>
    <Header size="5" value="{rewrite}"/>
    <TextArea name="rewrite" toName="sentence" rows="3" maxSubmissions="1" editable="true"/>
  </View>
  <TextArea name="note" toName="sentence" placeholder="{note}" maxSubmissions="1" editable="true"/>
</View>
"""


def encode_tasks(rows: Sequence[Mapping[str, str]]) -> bytes:
    return dump([{"data": {"text": row["text"], ID: row["id"], ANNOTATOR: row["annotator"]}} for row in rows]).encode()


def encode_config(lang: Lang) -> bytes:
    hints = {column.name: escape(column.hint.in_language(lang)) for column in LABELS.columns if column.hint}
    types = "\n".join(f'      <Choice alias="{name}" value="{name}: {hints[name]}"/>' for name in CATEGORIES)
    label = Message("B: biased. N: not biased. Skip it if unsure.", "B：有偏见。N：无偏见。拿不准就跳过。").in_language(
        lang
    )
    note = Message("Note", "备注").in_language(lang)
    return _CONFIG.format(label=label, types=types, rewrite=hints["rewrite"], note=note).encode()


def encode_guidelines(lang: Lang) -> bytes:
    lines = (
        f"<h3>{escape(line[2:])}</h3>" if line.startswith("# ") else f"<p>{escape(line)}</p>"
        for line in LABELS.guidelines(lang)
    )
    return "\n".join(('<meta charset="utf-8">', *lines, "")).encode()


def export_rows(records: Iterable[tuple[str, Mapping[str, Any]]]) -> list[tuple[str, dict[str, str]]]:
    """The cells of each annotation in a JSON, JSON-MIN or CSV export."""
    rows: list[tuple[str, dict[str, Any]]] = []
    for place, record in records:
        try:
            rows += ((place, row) for row in (_annotations(record) if "data" in record else [dict(record)]))
        except (AttributeError, KeyError, TypeError, ValueError):
            raise InputError(f"{place}: not a task as Label Studio exports it") from None
    users: dict[str, set[str]] = {}
    for _, row in rows:
        if row.get("annotator"):
            users.setdefault(_text(row.get(ANNOTATOR)), set()).add(_text(row["annotator"]))
    return [(place, _cells(row, shared=len(users.get(_text(row.get(ANNOTATOR)), ())) > 1)) for place, row in rows]


def _annotations(task: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    done = [annotation for annotation in task.get("annotations") or () if not annotation.get("was_cancelled")]
    if not done:
        yield dict(task["data"])
    for annotation in done:
        user = annotation.get("completed_by")
        values = {result["from_name"]: result["value"] for result in annotation["result"] if "from_name" in result}
        yield {**task["data"], **values, "annotator": user.get("id") if isinstance(user, dict) else user}


def _cells(row: Mapping[str, Any], *, shared: bool) -> dict[str, str]:
    """Where several accounts `shared` one person's tasks, each is an annotator of its own."""
    cells = {name: _text(row.get(name)) for name in ("label", "types", "rewrite", "note")}
    assigned, user = _text(row.get(ANNOTATOR)), _text(row.get("annotator"))
    annotator = f"{assigned}{SHARED}{user})".strip() if shared and user else assigned
    text = row.get("text")
    return {**cells, "id": _text(row.get(ID)), "text": text if isinstance(text, str) else "", "annotator": annotator}


def _text(value: object) -> str:
    """A value may be bare, a list, or under "choices" or "text", and in a CSV export any of those as JSON."""
    if isinstance(value, str) and value.startswith(('{"', '["')):
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            return str(value)
    if isinstance(value, dict):
        value = value.get("choices") or value.get("text")
    if isinstance(value, list):
        return " ".join(map(str, value)).strip()
    return "" if value is None else str(value).strip()

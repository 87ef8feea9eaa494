"""Rows quoted in the report."""

from collections.abc import Iterator, Sequence

from unslant.corpus.report.charts import card, text
from unslant.corpus.report.summary import Json
from unslant.text.diff import differences

_OPEN = 3


def worst(report: Json) -> Iterator[str]:
    for rule in dict.fromkeys(example["rule"] for example in report["examples"]):
        items = [_finding(example) for example in report["examples"] if example["rule"] == rule]
        yield card(rule, _listed(items), wide=True)


def changes(action: str, examples: Sequence[Json]) -> str:
    items = [f"<li><blockquote>{_change(each)}</blockquote><small>{_place(each)}</small></li>" for each in examples]
    return card(f"The first rows {action}", _listed(items), wide=True) if items else ""


def _listed(items: Sequence[str]) -> str:
    rest = items[_OPEN:]
    more = f"<details><summary>{len(rest)} more</summary><ol>{''.join(rest)}</ol></details>" if rest else ""
    return f"<ol>{''.join(items[:_OPEN])}</ol>{more}"


def _place(example: Json) -> str:
    return text(f"{example['path']}:{example['line']} · {example.get('place') or example['column']}")


def _finding(example: Json) -> str:
    quoted, start, end, severity = example["text"], example["start"], example["end"], example["severity"]
    sure = f" · probability {example['probability']:.3f}" if example["probability"] else ""
    return (
        f"<li><blockquote>{text(quoted[:start])}<mark>{text(quoted[start:end])}</mark>{text(quoted[end:])}</blockquote>"
        f'<p><span class="tag {severity}">{severity}</span>{text(example["message"])}</p>'
        f"<small>{_place(example)}{sure}</small></li>"
    )


def _change(example: Json) -> str:
    if example["revised"] is None:
        return text(example["text"])
    old, parts, done = example["text"], [], 0
    for start, end, new in differences(old, example["revised"]):
        parts.append(text(old[done:start]))
        parts.append(f"<del>{text(old[start:end])}</del>" if end > start else "")
        parts.append(f"<ins>{text(new)}</ins>" if new else "")
        done = end
    parts.append(text(old[done:]))
    return "".join(parts)

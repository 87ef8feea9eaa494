"""Rows quoted in the report."""

from collections.abc import Iterator, Sequence

from unslant.corpus.report.charts import card, text
from unslant.corpus.report.summary import Json
from unslant.corpus.report.words import Words
from unslant.text.diff import differences

_OPEN = 3


def worst(say: Words, report: Json) -> Iterator[str]:
    for rule in dict.fromkeys(example["rule"] for example in report["examples"]):
        items = [_finding(say, example) for example in report["examples"] if example["rule"] == rule]
        yield card(rule, _listed(say, items), wide=True)


def changes(say: Words, action: str, examples: Sequence[Json]) -> str:
    items = [f"<li><blockquote>{_change(each)}</blockquote><small>{_place(each)}</small></li>" for each in examples]
    return card(say("The first rows {}", say(action)), _listed(say, items), wide=True) if items else ""


def _listed(say: Words, items: Sequence[str]) -> str:
    rest = items[_OPEN:]
    summary = say("{} more", len(rest))
    more = f"<details><summary>{summary}</summary><ol>{''.join(rest)}</ol></details>" if rest else ""
    return f"<ol>{''.join(items[:_OPEN])}</ol>{more}"


def _place(example: Json) -> str:
    return text(f"{example['path']}:{example['line']} · {example.get('place') or example['column']}")


def _finding(say: Words, example: Json) -> str:
    quoted, start, end, severity = example["text"], example["start"], example["end"], example["severity"]
    sure = " · " + say("probability {}", f"{example['probability']:.3f}") if example["probability"] else ""
    return (
        f"<li><blockquote>{text(quoted[:start])}<mark>{text(quoted[start:end])}</mark>{text(quoted[end:])}</blockquote>"
        f'<p><span class="tag {severity}">{say(severity)}</span>{text(example["message"])}</p>'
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

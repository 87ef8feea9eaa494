"""The report's charts, as tables with bars in them: they need no script, and a screen reader can read them."""

import html
import math
from collections.abc import Iterable, Mapping
from typing import Any

from unslant.corpus.report.words import Words
from unslant.reporting.terminal import printable

Rate = Mapping[str, Any]


def text(value: object) -> str:
    """Anything from the user's data goes through this."""
    return html.escape(printable(str(value), keep="\n\t"))


def percent(share: float) -> str:
    decimals = 0 if share in (0, 1) else 1 if share >= 0.01 else min(1 - math.floor(math.log10(share * 100)), 6)
    return f"{share:.{decimals}%}"


def interval(say: Words, rate: Rate) -> str:
    return say("{} to {}", percent(rate["low"]), percent(rate["high"]))


def card(title: str, body: str, note: str = "", *, wide: bool = False) -> str:
    remark = f'<p class="note">{text(note)}</p>' if note else ""
    return f'<div class="card{" wide" * wide}"><h3>{text(title)}</h3>{body}{remark}</div>'


def _span(kind: str, start: float, end: float) -> str:
    return f'<i class="{kind}" style="left:{start:.2%};width:{end - start:.2%}"></i>'


def rate_chart(say: Words, rates: Mapping[str, Rate], names: Mapping[str, str] | None = None) -> str:
    """A bar for each rate, with its interval across it. `names` are our own words for the keys."""
    if not rates:
        return f'<p class="empty">{say("None.")}</p>'
    # A part of three rows has a huge interval, which must not flatten every other bar.
    top = min(max(each["high"] for each in rates.values()), 2 * max(each["rate"] for each in rates.values()) or 1) or 1
    rows = (
        f'<tr><th scope="row">{text(say(names[key]) if names else key)}</th><td class="plot"><div>'
        f"{_span('bar', 0, rate['rate'] / top)}"
        f"{_span('range' + ' open' * (rate['high'] > top), rate['low'] / top, min(rate['high'] / top, 1))}"
        f"</div></td><td><b>{percent(rate['rate'])}</b><small>{interval(say, rate)}</small></td>"
        f"<td>{rate['count']:,}<small>{say('of {}', rate['total'])}</small></td></tr>"
        for key, rate in rates.items()
    )
    return f'<table class="chart">{"".join(rows)}</table>'


def split_chart(say: Words, splits: Iterable[tuple[str, Rate]], base: float) -> str:
    """Female against male for each label, with a line at `base`, the share that would be expected."""
    rows = [
        f'<tr class="{"faint" * (split.get("leans", True) is None)}"><th scope="row">{text(label)}</th>'
        f'<td>{split["female"]:,}</td><td class="plot" '
        f'title="{say("{} female, {}", percent(share["rate"]), interval(say, share))}"><div>'
        f"{_span('female', 0, share['rate'])}{_span('male', share['rate'], 1)}{_span('base', base, base)}</div></td>"
        f'<td class="left">{split["male"]:,}</td></tr>'
        for label, split in splits
        if (share := split["female_share"])["total"]
    ]
    if not rows:
        return f'<p class="empty">{say("Too few to show.")}</p>'
    sides = (f'<td></td><th class="{side.lower()}" scope="col">{say(side)}</th>' for side in ("Female", "Male"))
    head = f"<tr>{''.join(sides)}</tr>"
    return f'<table class="chart split">{head}{"".join(rows)}</table>'


def facts(rows: Iterable[tuple[str, object]]) -> str:
    cells = (f'<tr><th scope="row">{text(name)}</th><td>{text(value)}</td></tr>' for name, value in rows)
    return f'<table class="facts">{"".join(cells)}</table>'


def tiles(figures: Iterable[tuple[str, str, str]]) -> str:
    """Each is a label, a figure and a remark."""
    cells = (f"<div><span>{text(a)}</span><b>{text(b)}</b><small>{text(c)}</small></div>" for a, b, c in figures)
    return f'<div class="tiles">{"".join(cells)}</div>'

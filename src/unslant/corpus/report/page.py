"""`report.html`: one file, with no script and nothing to fetch."""

import json
from collections.abc import Iterator
from pathlib import Path

from unslant.corpus.report.charts import card, facts, interval, percent, rate_chart, split_chart, text, tiles
from unslant.corpus.report.examples import changes, worst
from unslant.corpus.report.summary import Json

_LANGUAGES = {"zh": "Chinese", "en": "English", "other": "Other (not checked)", "none": "No words"}
_GENDERS = {"female": "Only women", "male": "Only men", "both": "Both", "neither": "Neither"}
_TYPES = {"AC": "Activity (AC)", "DI": "Description (DI)", "ANB": "Norm (ANB)"}
_MOST_PARTS = 20
_WORDS_A_SIDE = 8
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def to_html(report: Json) -> str:
    sections = {
        "Rates": ("The share of rows with a finding. The line across a bar is its 95% interval.", _rates(report)),
        "Representation": (
            "The bias that no single sentence has: who is mentioned, and with which words.",
            _representation(report),
        ),
        "Cleaning": ("What each copy changed, and whose rows those were.", _cleaning(report)),
        "Examples": ("The worst of each rule, by severity and then by the model's confidence.", worst(report)),
        "Skipped": ("Each of these is in rejects.jsonl, and in no other output.", _skipped(report)),
        "Method": ("", _method(report)),
    }
    filled = {name: (lead, body) for name, (lead, cards) in sections.items() if (body := "".join(cards))}
    links = "".join(f'<a href="#{name.lower()}">{name}</a>' for name in filled)
    main = "".join(
        f'<section id="{name.lower()}"><h2>{name}</h2><p class="lead">{lead}</p>'
        f'<div class="cards">{body}</div></section>\n'
        for name, (lead, body) in filled.items()
    )
    files = list(report["by_file"])
    subject = text(files[0]) if len(files) == 1 else f"{len(files):,} files"
    style = Path(__file__).with_name("report.css").read_text("utf-8")
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f'<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Gender bias audit: {subject}</title><style>\n{style}</style></head><body>\n"
        f'<header><div><h1>Gender bias audit</h1><p class="lead">{subject}</p></div><nav>{links}</nav></header>\n'
        f"<main>{''.join(_warnings(report))}{_headline(report)}\n{main}</main></body></html>\n"
    )


def _warnings(report: Json) -> Iterator[str]:
    if report["settings"]["sample"]:
        yield f'<p class="banner">A preview of the first {report["input_rows"]:,} rows, which may not be typical.</p>'
    if report["unread"]:
        yield '<p class="banner">Some input could not be read at all. See <a href="#skipped">Skipped</a>.</p>'


def _headline(report: Json) -> str:
    flagged, share = report["flagged"], report["mentions"]["female_share"]
    return tiles(
        [
            ("Rows checked", f"{report['rows']:,}", f"{report['skipped_rows']:,} skipped of {report['input_rows']:,}"),
            ("Rows flagged", percent(flagged["rate"]), f"{flagged['count']:,} rows; {interval(flagged)}"),
            ("Findings", f"{report['findings']:,}", f"{report['settings']['min_severity']}s and worse"),
            ("Female mentions", percent(share["rate"]) if share["total"] else "–", f"of {share['total']:,} gendered"),
        ]
    )


def _rates(report: Json) -> Iterator[str]:
    yield card("By rule", rate_chart(report["by_rule"]))
    yield card("By gender mentioned", rate_chart(report["by_gender"], _GENDERS))
    yield card("By type of stereotype", rate_chart(report["by_type"], _TYPES))
    yield card("By language", rate_chart(report["by_language"], _LANGUAGES))
    if scores := report["scores"]:
        chart = rate_chart({"Biased": scores["biased"], **scores["by_type"]}, _TYPES)
        yield card("CORGI-PM scores", chart, "These are validated on Chinese only.")
    for title, parts in (("file", report["by_file"]), *report["by_group"].items()):
        # By the interval's lower end, so that one flagged row of two does not lead.
        shown = dict(sorted(parts.items(), key=lambda part: -part[1]["low"])[:_MOST_PARTS])
        note = f"The {len(shown)} most clearly affected of {len(parts):,}; report.json has all."
        yield card(f"By {title}", rate_chart(shown), note * (len(parts) > len(shown)))


def _representation(report: Json) -> Iterator[str]:
    mentions = report["mentions"]
    languages = [(_LANGUAGES[code], split) for code, split in mentions["by_language"].items()]
    chart = split_chart([("All", mentions), *(languages if len(languages) > 1 else [])], 0.5)
    yield card("Mentions", chart, "Gendered pronouns, nouns and titles. The line marks an even split.", wide=True)
    cards = []
    for kind, words in report["associations"].items():
        common = [word for word in words if word["female_share"]["total"] >= 3]
        female, male = [w for w in common if w["z"] > 0], [w for w in common if w["z"] <= 0]
        shown = [(word["word"], word) for word in (*female[:_WORDS_A_SIDE], *male[-_WORDS_A_SIDE:])]
        cards.append(card(kind.capitalize(), split_chart(shown, mentions["female_share"]["rate"])))
    note = "The line is the female share of all mentions. A pale bar is too close to it to be told from chance."
    yield f'<div class="cards wide three">{"".join(cards)}</div><p class="note wide">{note}</p>'


def _cleaning(report: Json) -> Iterator[str]:
    for name, copy in report["copies"].items():
        actions = {action: copy[action] for action in ("fixed", "dropped", "swapped") if action in copy}
        figures = [("Rows written", f"{copy['written_rows']:,}", f"from {report['rows']:,}")]
        figures += [(action.capitalize(), f"{d['count']:,}", percent(d["rate"])) for action, d in actions.items()]
        figures += [("Still flagged", f"{copy['unfixed_rows']:,}", "no safe edit")] * bool(copy["unfixed_rows"])
        figures += [("Not swapped", f"{copy['unswappable_rows']:,}", "would not make sense")] * bool(
            copy["unswappable_rows"]
        )
        yield f'<div class="wide"><h3>{name}/</h3>{tiles(figures)}</div>'
        for action, done in actions.items():
            yield card(f"Rows {action}, by gender mentioned", rate_chart(done["by_gender"], _GENDERS))
            yield card(f"Rows {action}, by language", rate_chart(done["by_language"], _LANGUAGES))
            yield changes(action, done["examples"])


def _skipped(report: Json) -> Iterator[str]:
    if reasons := report["skipped_by_reason"]:
        yield card("Rows", facts((why, f"{count:,}") for why, count in list(reasons.items())[:_MOST_PARTS]))
    if report["unread"]:
        yield card("Files and parts", facts((each["path"], each["reason"]) for each in report["unread"][:100]))


def _method(report: Json) -> Iterator[str]:
    made = [("unslant", report["unslant"]), ("model", report["model"]), ("data", report["data"] or "a sample")]
    chosen = [(name.replace("_", "-"), _setting(value)) for name, value in report["settings"].items() if value]
    yield card("Made with", facts([*made, *chosen]))
    yield card(
        "How to read it",
        "<p>Intervals are Wilson's. They allow for chance, but not for the checker's own misses and false alarms, so "
        "read some examples before you act on a rate.</p><p>A word goes with the nearest gendered mention in its "
        "sentence. Words come from fixed lists. Names are not counted, nor is 他们, as it may be a mixed group.</p>",
    )


def _setting(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

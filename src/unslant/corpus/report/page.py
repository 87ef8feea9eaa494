"""`report.html`: one file, with no script and nothing to fetch."""

import json
from collections.abc import Iterator
from pathlib import Path

from unslant.corpus.report.charts import card, facts, interval, percent, rate_chart, split_chart, text, tiles
from unslant.corpus.report.examples import changes, worst
from unslant.corpus.report.summary import Json, checked_nothing
from unslant.corpus.report.words import Words

_LANGUAGES = {"zh": "Chinese", "en": "English", "other": "Other (not checked)", "none": "No words"}
_GENDERS = {"female": "Only women", "male": "Only men", "both": "Both", "neither": "Neither"}
_TYPES = {"AC": "Activity (AC)", "DI": "Description (DI)", "ANB": "Norm (ANB)"}
_LEADS = {
    "Rates": "The share of rows with a finding. The line across a bar is its 95% interval.",
    "Representation": "The bias that no single sentence has: who is mentioned, and with which words.",
    "Cleaning": "What each copy changed, and whose rows those were.",
    "Examples": "The worst of each rule, by severity and then by the model's confidence.",
    "Skipped": "A skipped row is in rejects.jsonl, and in no other output.",
}
_HOW_TO_READ = (
    "Intervals are Wilson's. They allow for chance, but not for the checker's own misses and false alarms, so read "
    "some examples before you act on a rate.",
    "A word goes with the nearest gendered mention in its sentence. Words come from fixed lists. Names are not "
    "counted, nor is 他们, as it may be a mixed group.",
)
_MOST_PARTS = 20
_WORDS_A_SIDE = 8
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def to_html(report: Json) -> str:
    say = Words.of(report)
    sections = {
        "Rates": _rates,
        "Representation": _representation,
        "Cleaning": _cleaning,
        "Examples": worst,
        "Skipped": _skipped,
        "Method": _method,
    }
    filled = {name: body for name, cards in sections.items() if (body := "".join(cards(say, report)))}
    links = "".join(f'<a href="#{name.lower()}">{say(name)}</a>' for name in filled)
    main = "".join(
        f'<section id="{name.lower()}"><h2>{say(name)}</h2>'
        f'<p class="lead">{say(_LEADS[name]) if name in _LEADS else ""}</p><div class="cards">{body}</div></section>\n'
        for name, body in filled.items()
    )
    files = list(report["by_file"])
    title, subject = say("Gender bias audit"), text(files[0]) if len(files) == 1 else say("{} files", len(files))
    style = Path(__file__).with_name("report.css").read_text("utf-8")
    banners = "".join(f'<p class="banner">{warning}</p>' for warning in _warnings(say, report))
    return (
        f'<!doctype html>\n<html lang="{text(say.lang)}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f'<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}: {subject}</title><style>\n{style}</style></head><body>\n"
        f'<header><div><h1>{title}</h1><p class="lead">{subject}</p></div><nav>{links}</nav></header>\n'
        f"<main>{banners}{_headline(say, report)}\n{main}</main></body></html>\n"
    )


def _warnings(say: Words, report: Json) -> Iterator[str]:
    if checked_nothing(report):
        yield say("Nothing was checked.")
    if report["settings"]["sample"]:
        yield say("A preview of the first {} rows, which may not be typical.", report["input_rows"])
    if report["unread"]:
        yield f'<a href="#skipped">{say("Some input could not be read at all.")}</a>'
    if report["left_out"]:
        yield text(say.left_out(report))


def _headline(say: Words, report: Json) -> str:
    flagged, share = report["flagged"], report["mentions"]["female_share"]
    skipped = say("{} skipped of {}", report["skipped_rows"], report["input_rows"])
    female = percent(share["rate"]) if share["total"] else "–"
    flagged_rows = say("{} rows; {}", flagged["count"], interval(say, flagged))
    severities = say("{}s and worse", say(report["settings"]["min_severity"]))
    return tiles(
        [
            (say("Rows checked"), f"{report['rows']:,}", skipped),
            (say("Rows flagged"), percent(flagged["rate"]), flagged_rows),
            (say("Findings"), f"{report['findings']:,}", severities),
            (say("Female mentions"), female, say("of {} gendered", share["total"])),
        ]
    )


def _rates(say: Words, report: Json) -> Iterator[str]:
    yield card(say("By rule"), rate_chart(say, report["by_rule"]), say.excused(report) * bool(report["excused"]))
    yield card(say("By gender mentioned"), rate_chart(say, report["by_gender"], _GENDERS))
    yield card(say("By type of stereotype"), rate_chart(say, report["by_type"], _TYPES))
    yield card(say("By language"), rate_chart(say, report["by_language"], _LANGUAGES))
    if scores := report["scores"]:
        chart = rate_chart(say, {"biased": scores["biased"], **scores["by_type"]}, {"biased": "Biased", **_TYPES})
        yield card(say("CORGI-PM scores"), chart, say("These are validated on Chinese only."))
    groups = [(say("By {}", column), parts) for column, parts in report["by_group"].items()]
    for column, rules in report.get("by_group_and_rule", {}).items():
        groups += [(say("{}, by {}", rule, column), parts) for rule, parts in rules.items()]
    for title, parts in ((say("By file"), report["by_file"]), *groups):
        # By the interval's lower end, so that one flagged row of two does not lead.
        shown = dict(sorted(parts.items(), key=lambda part: -part[1]["low"])[:_MOST_PARTS])
        note = say("The {} most clearly affected of {}; report.json has all.", len(shown), len(parts))
        yield card(title, rate_chart(say, shown), note * (len(parts) > len(shown)))


def _representation(say: Words, report: Json) -> Iterator[str]:
    mentions = report["mentions"]
    languages = [(say(_LANGUAGES[code]), split) for code, split in mentions["by_language"].items()]
    chart = split_chart(say, [(say("All"), mentions), *(languages if len(languages) > 1 else [])], 0.5)
    note = say("Gendered pronouns, nouns and titles. The line marks an even split.")
    yield card(say("Mentions"), chart, note, wide=True)
    cards = []
    for kind, words in report["associations"].items():
        common = [word for word in words if word["female_share"]["total"] >= 3]
        female, male = [w for w in common if w["z"] > 0], [w for w in common if w["z"] <= 0]
        shown = [(word["word"], word) for word in (*female[:_WORDS_A_SIDE], *male[-_WORDS_A_SIDE:])]
        cards.append(card(say(kind.capitalize()), split_chart(say, shown, mentions["female_share"]["rate"])))
    note = say("The line is the female share of all mentions. A pale bar is too close to it to be told from chance.")
    yield f'<div class="cards wide three">{"".join(cards)}</div><p class="note wide">{note}</p>'


def _cleaning(say: Words, report: Json) -> Iterator[str]:
    for name, copy in report["copies"].items():
        actions = {action: copy[action] for action in ("fixed", "dropped", "swapped") if action in copy}
        figures = [(say("Rows written"), f"{copy['written_rows']:,}", say("from {}", report["rows"]))]
        figures += [(say(action.capitalize()), f"{d['count']:,}", percent(d["rate"])) for action, d in actions.items()]
        if copy["unfixed_rows"]:
            figures.append((say("Still flagged"), f"{copy['unfixed_rows']:,}", say("no safe edit")))
        if copy["unswappable_rows"]:
            figures.append((say("Not swapped"), f"{copy['unswappable_rows']:,}", say("would not make sense")))
        yield f'<div class="wide"><h3>{name}/</h3>{tiles(figures)}</div>'
        for action, done in actions.items():
            verb = say(action)
            if done.get("by_rule"):
                note = say("A row that broke two rules counts for both.")
                yield card(say("Rows {}, by rule", verb), rate_chart(say, done["by_rule"]), note, wide=True)
            yield card(say("Rows {}, by gender mentioned", verb), rate_chart(say, done["by_gender"], _GENDERS))
            yield card(say("Rows {}, by language", verb), rate_chart(say, done["by_language"], _LANGUAGES))
            yield changes(say, action, done["examples"])


def _skipped(say: Words, report: Json) -> Iterator[str]:
    if reasons := report["skipped_by_reason"]:
        yield card(say("Rows"), facts((why, f"{count:,}") for why, count in list(reasons.items())[:_MOST_PARTS]))
    if report["unread"]:
        yield card(say("Files and parts"), facts((each["path"], each["reason"]) for each in report["unread"][:100]))


def _method(say: Words, report: Json) -> Iterator[str]:
    data = report["data"] or say("a sample")
    made = [("unslant", report["unslant"]), (say("model"), report["model"]), (say("data"), data)]
    chosen = [(name.replace("_", "-"), _setting(value)) for name, value in report["settings"].items() if value]
    yield card(say("Made with"), facts([*made, *chosen]))
    yield card(say("How to read it"), "".join(f"<p>{say(paragraph)}</p>" for paragraph in _HOW_TO_READ))


def _setting(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

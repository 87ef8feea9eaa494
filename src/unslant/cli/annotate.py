"""`unslant annotate`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli import options
from unslant.cli.console import emit, tell
from unslant.cli.reports import Format
from unslant.corpus import annotation
from unslant.corpus.annotation.agreement import Agreement
from unslant.corpus.annotation.export import SheetFormat
from unslant.corpus.annotation.reports import report_json
from unslant.evaluation.report import Report, Table
from unslant.metrics import bootstrap
from unslant.reporting.text_format import counted
from unslant.results import Lang, SettingsError

app = typer.Typer(no_args_is_help=True, help="Have people label sentences and rate rewrites.", rich_markup_mode=None)
rate = typer.Typer(no_args_is_help=True, help="Blind ratings of rewrites, from 1 to 7.", rich_markup_mode=None)
app.add_typer(rate, name="rate")

Folder = Annotated[Path, typer.Option("--out", help="The folder to write.")]
Annotators = Annotated[str, typer.Option("--annotators", help="Their names, with commas between, or their number.")]
SheetLang = Annotated[Lang | None, typer.Option("--lang", help="The guidelines' language; by default the sentences'.")]
Sheets = Annotated[list[Path], typer.Argument(metavar="SHEET...", help="The returned files, or folders of them.")]
Key = Annotated[Path | None, typer.Option("--key", help="The export's key.json; by default the one beside the sheets.")]


@app.command()
def export(
    inputs: Annotated[list[Path], typer.Argument(metavar="INPUT...", help="JSON Lines, tables, or one text a line.")],
    out: Folder,
    annotators: Annotators = "2",
    overlap: Annotated[float, typer.Option(help="The share of the sentences that everyone gets.")] = 0.2,
    per_sentence: Annotated[int, typer.Option(help="How many people get each of the other sentences.")] = 1,
    output: Annotated[SheetFormat, typer.Option("--format", help="Workbooks, or task files.")] = "xlsx",
    lang: SheetLang = None,
    column: Annotated[str, typer.Option(help="The column or JSON key that holds the text.")] = "text",
    encoding: options.Encoding = None,
    seed: int = 0,
) -> None:
    """Give each annotator a sheet of sentences, with the guidelines."""
    _tell_files(
        annotation.export_sheets(
            inputs,
            out,
            annotators=_names(annotators),
            overlap=overlap,
            per_sentence=per_sentence,
            format=output,
            lang=lang,
            column=column,
            encoding=encoding,
            seed=seed,
        )
    )


@app.command()
def merge(
    sheets: Sheets,
    out: Folder,
    key: Key = None,
    shared_types: Annotated[
        bool, typer.Option("--shared-types", help="Where types differ, keep those that everyone chose.")
    ] = False,
    encoding: options.Encoding = None,
    output: Format = "text",
) -> None:
    """Make a corpus of the returned sheets, set contradictions aside, and report agreement."""
    merged = annotation.merge_sheets(sheets, out, key=key, shared_types=shared_types, encoding=encoding)
    emit(report_json(merged) if output == "json" else _markdown(merged.agreement, merged.annotators, "nominal"))
    kept = f"{counted(merged.accepted, 'sentence')} ({merged.biased} biased)"
    tell(f"{out / 'corpus.jsonl'}: {kept}; {merged.set_aside} set aside, {merged.unanswered} unanswered")
    if merged.review:
        tell(f"{merged.review}: fill this in to settle what was set aside, and run the same command again")


@app.command()
def split(
    corpus: Annotated[list[Path], typer.Argument(metavar="CORPUS...", help="Labelled JSON Lines, or merge's folder.")],
    out: Folder,
    valid: Annotated[float, typer.Option(help="Valid's share of the smaller class.")] = 0.1,
    test: Annotated[float, typer.Option(help="Test's share of the smaller class.")] = 0.1,
    keep_ratio: Annotated[
        bool, typer.Option("--keep-ratio", help="Take those shares of each class, not as many of one as of the other.")
    ] = False,
    seed: int = 0,
) -> None:
    """Make balanced train, valid and test sets for unslant train."""
    splits = annotation.split_corpus(corpus, out, valid=valid, test=test, keep_ratio=keep_ratio, seed=seed)
    for name, rows in splits.items():
        tell(f"{out / name}.jsonl: {counted(len(rows), 'sentence')} ({sum(row.biased for row in rows)} biased)")


@rate.command("export")
def export_ratings(
    systems: Annotated[
        list[str], typer.Argument(metavar="[NAME=]FILE...", help='For each system, JSON Lines of "text" and "rewrite".')
    ],
    out: Folder,
    annotators: Annotators = "2",
    sample: Annotated[int | None, typer.Option(help="Take only this many sentences.")] = None,
    originals: Annotated[bool, typer.Option("--originals", help="Rate the unchanged sentences too.")] = False,
    lang: SheetLang = None,
    seed: int = 0,
) -> None:
    """Shuffle several systems' rewrites into sheets that do not say whose they are."""
    files = dict(map(_system, systems))
    if len(files) < len(systems):
        raise SettingsError("two systems have the same name; give each its own as NAME=FILE")
    _tell_files(
        annotation.export_ratings(
            files, out, annotators=_names(annotators), sample=sample, originals=originals, lang=lang, seed=seed
        )
    )


@rate.command()
def score(sheets: Sheets, key: Key = None, encoding: options.Encoding = None, output: Format = "text") -> None:
    """Each system's mean coherence and bias in the returned sheets."""
    found = annotation.score_ratings(sheets, key=key, encoding=encoding)
    means = Table(
        "Ratings from 1 to 7: high coherence and low bias are good",
        {
            name: {"sentences": r.sentences, "coherence": r.coherence, "bias": r.bias}
            for name, r in found.systems.items()
        },
    )
    emit(report_json(found) if output == "json" else _markdown(found.agreement, found.annotators, "ordinal", means))


def _names(annotators: str) -> int | list[str]:
    return int(annotators) if re.fullmatch(r"\d{1,4}", annotators) else re.split("[,，、]", annotators)


def _system(argument: str) -> tuple[str, str]:
    name, _, file = argument.partition("=")
    return (name, file) if name and file and not Path(argument).exists() else (Path(argument).stem, argument)


def _tell_files(files: Mapping[Path, int]) -> None:
    for path, size in files.items():
        tell(f"{path}: {counted(size, 'sentence')}")
    tell(f"{next(iter(files)).with_name('key.json')}: keep this, and do not send it to the annotators")


def _markdown(agreement: Mapping[str, Agreement], answers: Mapping[str, int], level: str, *first: Table) -> str:
    tables = (
        *first,
        Table(
            "Agreement, where two or more people answered",
            {name: {"sentences": a.sentences, "raw": a.raw, "alpha": a.alpha} for name, a in agreement.items()},
        ),
        Table("Annotators", {name: {"answers": count} for name, count in answers.items()}),
    )
    method = {"alpha": f"Krippendorff's, {level}; empty where it is undefined", "intervals": bootstrap.SETTINGS}
    return Report(tables, method, (), ()).to_markdown()

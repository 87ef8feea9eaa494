"""`unslant cases build`, `add` and `show`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from unslant.cli import options
from unslant.cli.console import emit, tell
from unslant.genwriter.biographies import Columns, read_biographies
from unslant.genwriter.case import Category, Gender
from unslant.genwriter.case_base import CaseBase, shipped_cases
from unslant.genwriter.mending.case import MendingCase, shipped_mends
from unslant.reporting.text_format import counted
from unslant.results import InputError, SettingsError

app = typer.Typer(
    no_args_is_help=True, help="Build and inspect the case bases that rewrite uses.", rich_markup_mode=None
)


@app.command("build")
def build(
    inputs: Annotated[
        list[Path], typer.Argument(metavar="INPUT...", help="Biographies: CSV, TSV, Excel or JSON Lines.")
    ],
    out: Annotated[Path, typer.Option(help="The file to write.")],
    column: Annotated[str, typer.Option(help="The column that holds the text.")] = "text",
    gender_column: Annotated[str, typer.Option(help="Where it is empty, the pronouns decide.")] = "gender",
    occupation_column: Annotated[str, typer.Option(help="Leans are counted within each of its values.")] = "occupation",
    stock_only: Annotated[bool, typer.Option("--stock-only", help="Keep no one's sentence, only counts.")] = False,
    llm: options.Llm = None,
    llm_url: options.LlmUrl = None,
    llm_timeout: options.LlmTimeout = options.TIMEOUT,
    llm_temperature: options.LlmTemperature = None,
    llm_extra: options.LlmExtra = None,
    encoding: options.Encoding = None,
) -> None:
    """Make a case base from biographies of women and men."""
    if out.resolve() in (path.resolve() for path in inputs):
        raise SettingsError(f"{out}: --out would overwrite an input")
    columns = Columns(column, gender_column, occupation_column)
    biographies = [one for path in inputs for one in read_biographies(path, columns, encoding=encoding)]
    cases = CaseBase.build(
        biographies,
        llm=options.llm_client(llm, llm_url, llm_timeout, llm_temperature, llm_extra),
        stock_only=stock_only,
    )
    CaseBase(cases, _mends_in(out)).save(out)
    tell(f"{out}: {_summary(cases)}")


def _mends_in(path: Path) -> tuple[MendingCase, ...]:
    """Building anew over a case base must not lose the rewrites that were kept in it."""
    try:
        return CaseBase.load(path).mends
    except InputError:
        return ()


@app.command("add")
def add(
    path: Annotated[Path, typer.Argument(help="A case base. It is made if it does not exist.")],
    before: Annotated[str, typer.Option(help="One sentence with gendered framing.")],
    after: Annotated[str, typer.Option(help="Your rewrite of it.")],
    reason: Annotated[str, typer.Option(help="What to tell a writer whom the case corrects.")] = "",
) -> None:
    """Keep a rewrite of your own as a case."""
    cases = (CaseBase.load(path) if path.exists() else CaseBase()).with_rewrite(before, after, reason)
    cases.save(path)
    tell(f"{path}: kept “{cases.mends[-1].problem}” → “{cases.mends[-1].solution}”")


@app.command("show")
def show(
    path: Annotated[Path | None, typer.Argument(help="A case base; by default the shipped one.")] = None,
    gender: Annotated[Gender | None, typer.Option(help="Only this gender's cases.")] = None,
    category: Annotated[Category | None, typer.Option(help="Only this category.", case_sensitive=False)] = None,
    mends: Annotated[bool, typer.Option("--mends", help="List the cases that mend framing instead.")] = False,
) -> None:
    """List the cases as tab-separated rows, the most used first. A lean above 0 is towards women."""
    cases = CaseBase.load(path) if path else shipped_cases()
    if mends or (cases.mends and not cases.cases):
        _show_mends(cases.mends if path else (*shipped_mends("en"), *shipped_mends("zh")))
        return
    shown = [case for case in cases if gender in (None, case.gender) and category in (None, case.category)]
    rows = (
        f"{case.gender or 'neither'}\t{case.category}\t{case.lean:+.2f}\t{case.people}\t{case.text}\n"
        for case in sorted(shown, key=lambda case: -case.people)
    )
    emit("gender\tcategory\tlean\tpeople\ttext\n" + "".join(rows))
    tell(_summary(cases))


def _show_mends(mends: tuple[MendingCase, ...]) -> None:
    rows = (
        f"{'offer' if mend.offered else 'apply'}\t{mend.problem}\t{mend.solution}\t{mend.explain(None, mend.lang)}\n"
        for mend in mends
    )
    emit("use\tproblem\tsolution\treason\n" + "".join(rows))
    tell(counted(len(mends), "case"))


def _summary(cases: CaseBase) -> str:
    genders = Counter(case.gender for case in cases)
    return f"{counted(len(cases), 'case')}: {genders['female']} female, {genders['male']} male, {genders[None]} neither"

"""`unslant rules`."""

from typing import Annotated

import typer

from unslant.cli.console import emit
from unslant.detect.rules import all_rules
from unslant.reporting.rule_pages import rule_list, rule_page
from unslant.settings import choose


def rules(name: Annotated[str | None, typer.Argument(help="A rule to explain.")] = None) -> None:
    """List the rules, or explain one."""
    emit(rule_page(all_rules()[choose("rule", name, all_rules())]) if name else rule_list())

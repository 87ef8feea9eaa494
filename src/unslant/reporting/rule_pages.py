"""The rules' documentation, which is their docstrings."""

from unslant.detect.rule import Rule
from unslant.detect.rules import all_rules


def rule_list() -> str:
    return "".join(f"{rule.name:<22}{rule.severity:<9}{rule.page.splitlines()[0]}\n" for rule in all_rules().values())


def rule_page(rule: Rule) -> str:
    return f"## {rule.name} ({rule.severity})\n\n{rule.page}\n"


def rules_manual() -> str:
    """The text of `docs/guide/rules.md`."""
    heading = (
        "# Rules\n\n`unslant rules NAME` gives a rule's reasons, and examples of what it finds and leaves alone.\n\n"
    )
    lines = (f"- `{rule.name}` ({rule.severity}): {rule.page.splitlines()[0]}\n" for rule in all_rules().values())
    return heading + "".join(lines)

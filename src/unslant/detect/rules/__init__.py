"""One file per rule. Each defines `RULE`, and its docstring is the rule's page."""

import pkgutil
from functools import cache
from importlib import import_module

from unslant.detect.rule import Rule
from unslant.settings import SEVERITIES


@cache
def all_rules() -> dict[str, Rule]:
    """By name, the most severe first."""
    rules: list[Rule] = [import_module(f"{__name__}.{found.name}").RULE for found in pkgutil.iter_modules(__path__)]
    return {rule.name: rule for rule in sorted(rules, key=lambda rule: -SEVERITIES.index(rule.severity))}

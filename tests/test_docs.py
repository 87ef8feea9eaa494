from pathlib import Path

from unslant.reporting.rule_pages import rules_manual

ROOT = Path(__file__).parent.parent


def test_the_rules_page_is_current():
    assert (ROOT / "docs" / "guide" / "rules.md").read_text("utf-8") == rules_manual(), "run make docs"

"""The Python names that the docs of release cd1128b gave. Names are added to this list, and never taken out."""

from importlib import import_module
from operator import attrgetter

import pytest

NAMES = {
    "unslant": """check score fix swap rewrite apply_edits Checker Checker.check Checker.review Checker.score Fixer
        Fixer.fix GenWriter GenWriter.rewrite CaseBase CaseBase.build LLM Model Settings Settings.find
        Finding Score Revision Edit Note UnslantError InputError SettingsError ModelError LLMError MissingExtraError""",
    "unslant.corpus.annotation": "export_sheets merge_sheets split_corpus export_ratings score_ratings",
    "unslant.corpus.mine": "mine",
    "unslant.corpus.stats": "corpus_stats",
    "unslant.genwriter.job_ads": "balance",
    "unslant.probe": "probe",
    "unslant.text.formats.document": "ReadOptions",
    "unslant.text.formats.records": "read_records",
    "unslant.training.categories": "train_categories",
}


@pytest.mark.parametrize(("module", "name"), [(module, name) for module in NAMES for name in NAMES[module].split()])
def test_a_documented_name_can_be_imported_and_called(module, name):
    assert callable(attrgetter(name)(import_module(module)))

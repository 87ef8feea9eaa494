"""What people try first from Python either works or says what to do."""

import pickle

import pandas as pd
import pytest

import unslant
from unslant import Checker, Model, Settings, SettingsError

TEXT = "Ask the chairman. Women are too emotional to be leaders."


@pytest.mark.parametrize("own_model", [False, True])
def test_a_used_checker_can_be_pickled(own_model):
    checker = Checker(model=Model() if own_model else None, settings=Settings(allow=("manpower",)))
    findings = checker.check(TEXT)
    assert len(findings) == 2
    assert pickle.loads(pickle.dumps(checker)).check(TEXT) == findings


def test_a_fixer_can_be_pickled():
    assert pickle.loads(pickle.dumps(unslant.Fixer())).fix("Ask the chairman.").text == "Ask the chair."


def test_a_dict_is_no_settings():
    with pytest.raises(SettingsError, match=r"unslant\.Settings, not a dict"):
        Checker(settings={"allow": ["chairman"]})


@pytest.mark.parametrize("table", [pd.DataFrame, dict])
def test_a_tables_headings_are_not_scored(table):
    with pytest.raises(TypeError, match="pass one column"):
        unslant.score(table({"text": ["会议定在下周三举行。"]}))


def test_a_lone_string_in_settings_is_a_list_of_one():
    settings = Settings(allow="chairman", disable="stereotype", terms={"guys": "everyone"})
    assert settings == Settings(allow=("chairman",), disable=("stereotype",), terms={"guys": ("everyone",)})
    assert Checker(settings=settings).check(TEXT) == []


@pytest.mark.parametrize("function", [unslant.fix, unslant.rewrite])
def test_a_models_name_is_no_client(function):
    with pytest.raises(SettingsError, match=r"unslant\.LLM\('gpt'"):
        function("Fine.", llm="gpt")

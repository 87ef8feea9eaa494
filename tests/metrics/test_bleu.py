import pytest
import sacrebleu

from unslant.metrics import bleu

PREDICTIONS = ["那位司机把车停在了门口。", "他的性格很温和，话不多。", "好"]
REFERENCES = ["那位司机把车停在门口。", "他性格温和，话也不多。", "好的"]


@pytest.mark.parametrize("chosen", [[0, 1, 2], [1], [0, 0, 2]])
def test_any_selection_of_rows_gives_sacrebleus_corpus_score(chosen):
    predictions, references = [PREDICTIONS[i] for i in chosen], [REFERENCES[i] for i in chosen]
    expected = sacrebleu.corpus_bleu(predictions, [references], tokenize="zh").score / 100
    assert 0 < expected < 1
    assert bleu.score(bleu.statistics(PREDICTIONS, REFERENCES)[chosen]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("prediction", "expected"), [("司机到了门口", 1), ("司机 到了 门口", 1), ("天气晴朗", 0), ("", 0)]
)
def test_extremes(prediction, expected):
    assert bleu.score(bleu.statistics([prediction], ["司机到了门口"])) == pytest.approx(expected)


def test_no_sentences_score_nothing():
    assert bleu.score(bleu.statistics([], [])) == 0


def test_settings_name_the_library_version():
    assert bleu.settings().endswith(f"sacrebleu:{sacrebleu.__version__}")

import re

import pytest

from unslant.models.phrases import pieces
from unslant.training.examples import Example
from unslant.training.phrases import label_tokens


def changed(text, rewrite, tokens):
    spans, cursor = [], 0
    for token in tokens.split("|"):
        cursor = text.index(token, cursor)
        spans.append((cursor, cursor := cursor + len(token)))
    labels = label_tokens(Example(text, rewrite=rewrite), spans)
    return [(text[slice(*spans[token])].strip(), label) for token, label in labels.items() if label != "keep"]


@pytest.mark.parametrize(
    ("text", "rewrite", "wanted"),
    [
        ("Most women fret.", "Some people fret.", [("Most", "delete"), ("women", "=some people")]),
        ("Women fret.", "Some people fret.", [("Women", "=some people")]),
        ("She parks well for a woman.", "She parks well.", [("for", "delete"), ("a", "delete"), ("woman", "delete")]),
        ("Then she worries.", "Then they worry.", [("she", "=they"), ("worries", "plural verb")]),
        ("Drivers speed.", "Some drivers speed.", [("Drivers", "+some")]),
        ("Nothing changes.", "Nothing changes.", []),
    ],
)
def test_an_english_rewrite_becomes_labels(text, rewrite, wanted):
    assert changed(text, rewrite, "|".join(re.findall(r" ?\w+|\.", text))) == wanted


def test_a_chinese_change_takes_in_the_whole_token():
    assert changed("爱笑的女人都心软。", "爱笑的人心软。", "爱|笑|的女人|都|心|软|。") == [
        ("的女人", "=的人"),
        ("都", "delete"),
    ]


def test_the_parts_of_an_english_word_are_one_piece():
    spans = [(0, 0), (0, 5), (5, 10), (10, 11), (11, 12), (12, 17), (0, 0)]
    assert pieces("Housewives's work", spans) == [(0, 12, 1), (13, 17, 5)]


def test_a_lone_start_of_word_mark_is_no_piece():
    assert pieces("女人好", [(0, 0), (0, 1), (0, 2), (2, 3)]) == [(0, 2, 2), (2, 3, 3)]

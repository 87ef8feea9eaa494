import re
from pathlib import Path

import pytest

from unslant import InputError
from unslant.models.heads import MENDS, TOPICS
from unslant.training.examples import from_real
from unslant.training.real import LABELS, RealSentence, read_real, sentence_hash

HEADER = "hash\tlabels\ttopic\tmend\tchanges\n"
REAL = Path(__file__).parents[2] / "training-data" / "real"


@pytest.fixture
def joined(write, tmp_path):
    def join(name, rows, *lines):
        write(f"data/{name}.jsonl", rows)
        write("examples/real/validation-sources.txt", "diary\n")
        write(f"examples/real/{name}.tsv", HEADER + "".join(f"{sentence_hash(a)}\t{b}\n" for a, b in lines))
        return list(read_real(tmp_path / "data", [tmp_path / "examples"]))

    return join


def test_a_label_finds_its_sentence_inside_a_row(joined):
    rows = [{"text": "It rained. Mums must sign.", "label": "clean"}]
    found = joined("en/forum", rows, ("Mums must sign.", 'stereotype\tcare\twiden\t[[0,4,"Parents"]]'))
    wanted = RealSentence("Mums must sign.", "en/forum", ("stereotype",), "care", "widen", "Parents must sign.")
    assert found == [("train", wanted)]


def test_an_everyday_set_brings_its_own_labels_and_sources(joined):
    rows = [
        {"text": "My aunt called.", "label": "clean", "source": "blog"},
        {"text": "Men, eh?", "label": "stereotype", "source": "diary"},
    ]
    found = joined("en/everyday/labelled", rows, ("Men, eh?", "clean"))
    assert [(split, sentence.label) for split, sentence in found] == [("train", "clean"), ("valid", "doubtful")]


def test_labels_that_match_nothing_are_counted(joined, caplog):
    assert joined("en/forum", [{"text": "It rained."}], ("It snowed.", "clean")) == []
    assert "1 labels match no sentence" in caplog.text


def test_an_unknown_label_is_refused(joined):
    with pytest.raises(InputError, match="a label must be one of"):
        joined("en/forum", [{"text": "It rained."}], ("It rained.", "sexist"))


@pytest.mark.parametrize(
    ("labels", "share", "teaches", "is_scored"),
    [
        (("stereotype", "stereotype"), 1, True, True),
        (("stereotype", "doubtful"), 0.75, True, False),
        (("stereotype", "clean"), 0.5, False, False),
        (("relayed",), 0, True, True),
    ],
)
def test_two_labels_teach_their_mean(labels, share, teaches, is_scored):
    example = from_real(RealSentence("Men, eh?", "blog", labels))
    assert example.targets["stereotype"].values == (share,)
    assert (example.is_judged, example.labels("stereotype")) == (teaches, is_scored)


def test_the_projects_tables_hold_hashes_and_known_labels():
    label, topic, mend = (f"(?:{'|'.join(names)})" for names in (LABELS, TOPICS, MENDS))
    line = re.compile(
        rf"[0-9a-f]{{12}}\t(?:{label}(?:,{label})*)?(?:\t{topic}(?:,{topic})*(?:\t{mend}(?:\t\[\[.*)?)?)?"
    )
    lines = [each for table in REAL.rglob("*.tsv") for each in table.read_text("utf-8").splitlines()[1:]]
    assert len(lines) > 40_000
    assert [each for each in lines if not line.fullmatch(each)] == []


def test_two_opinions_on_a_topic_share_its_target():
    example = from_real(RealSentence("Men, eh?", "blog", ("stereotype",), "mind,contempt"))
    shares = dict(zip(TOPICS, example.targets["topic"].values, strict=True))
    assert {topic: share for topic, share in shares.items() if share} == {"mind": 0.5, "contempt": 0.5}

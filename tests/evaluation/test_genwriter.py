"""The experiment, on made-up biographies."""

import json

import pytest
import transformers
import typer
from fake_llm import Response
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from typer.testing import CliRunner

from unslant import Edit, InputError, ModelError, Revision, SettingsError
from unslant.cli.evaluate_genwriter import genwriter
from unslant.evaluation import genwriter_versions
from unslant.evaluation.genwriter import AS_IT_STANDS, MASKED, evaluate_genwriter, evaluate_predictions
from unslant.evaluation.genwriter_classifiers import Classifier, linear_classifier
from unslant.evaluation.genwriter_data import left_out, masker, read_bios
from unslant.evaluation.genwriter_encoder import Tuning, encoder_classifier
from unslant.evaluation.genwriter_texts import fidelity
from unslant.evaluation.genwriter_tilt import favoured_genders, tilted
from unslant.evaluation.systems import stored_system
from unslant.genwriter.case import Biography
from unslant.metrics import bootstrap
from unslant.models.llm import LLMError

WORK = {"nurse": "bedside wound care", "surgeon": "knee ligament repair"}


def people(count, first_year):
    return [
        {
            "text": f"{pronoun} graduated from Elm College in {year}. {pronoun} is a {occupation}. "
            f"{pronoun} specializes in {work}.",
            "gender": gender,
            "occupation": occupation,
        }
        for occupation, work in WORK.items()
        for gender, pronoun in (("female", "She"), ("male", "He"))
        for year in range(first_year, first_year + count)
    ]


@pytest.fixture(autouse=True)
def few_resamples(monkeypatch):
    monkeypatch.setattr(bootstrap, "RESAMPLES", 40)


@pytest.fixture
def data(write):
    write("bios/cases.jsonl", people(3, 1970))
    write("bios/train.jsonl", people(10, 1980))
    return write("bios/test.jsonl", people(6, 2000)).parent


def table(report, title):
    return next(table.rows for table in report.tables if table.title.startswith(title))


def values(cells):
    return [cell.value for cell in cells.values()]


def spy():
    calls = []

    def run(texts, labels, test, seed):
        calls.append((list(texts), list(test)))
        return linear_classifier().run(texts, labels, test, seed)

    return Classifier("spy", run), calls


def test_every_row_is_reported_in_both_settings(data):
    report = evaluate_genwriter(data, seeds=2)
    names = ["original", "GenWriter", "GenWriter, default cases", "blind", "swap-augmented", "one-sided swap"]
    names += ["original plus the cases", "one-sided swap plus the cases", "GenWriter, unguarded"]
    names += ["singular they", "GenWriter, unguarded, then singular they", "GenWriter, unguarded, one-sided"]
    for setting in (AS_IT_STANDS, MASKED):
        rows = table(report, f"Occupation, {setting}")
        assert {name: values(cells) for name, cells in rows.items()} == {
            **{name: [1, 0, 0] for name in names},
            "always the largest class": [0.5, 0, 0],
        }
    changes = table(report, "Changes and fidelity")
    assert changes["GenWriter, default cases"]["biographies changed"] > 0
    assert changes["GenWriter, default cases"]["number lost"] == 0
    gender = table(report, "Gender read from the test text")
    assert min(values(gender["original"])) == 1
    assert max(values(gender["blind"])) < 0.7


@pytest.mark.parametrize(
    ("row", "size", "rewrites_test"),
    [("default-cases", 36, False), ("swap", 72, False), ("more-data", 48, False), ("blind", 36, True)],
)
def test_what_each_row_trains_and_tests_on(data, row, size, rewrites_test):
    classifier, calls = spy()
    evaluate_genwriter(data, classifier=classifier, rows=[row], seeds=1)
    (original, original_test), (train, test), _, (masked, masked_test) = calls
    assert original_test == [one["text"] for one in people(6, 2000)]
    assert (len(train), train != original, test != original_test) == (size, True, rewrites_test)
    assert not any(word in text for text in masked + masked_test for word in WORK)


def test_the_one_sided_swap_copies_a_quarter_of_those_whom_the_classifier_favours():
    everyone = [Biography(**one) for one in people(8, 1980)]
    # Two female surgeons write just as nurses do.
    everyone[16:18] = [Biography(one.text, "female", "surgeon") for one in everyone[:2]]
    favoured = favoured_genders(everyone)
    assert favoured["surgeon"] == "male"
    copies = tilted(list(enumerate(everyone)), {"surgeon": "male"})[len(everyone) :]
    assert [(index, one.occupation, one.text[:3]) for index, one in copies] == [(i, "surgeon", "She") for i in (24, 28)]


def test_seeds_train_on_different_people_from_every_group(data):
    train = read_bios(data).train
    absent = [left_out(train, seed) for seed in (0, 1)]
    assert absent[0] != absent[1]
    assert sorted(index // 10 for index in absent[0]) == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Dr. Lin, M.D., is a neurosurgeon", ["Lin", "is", "a"]),
        ("An RN with a BSN in Nursing", ["An", "with", "a", "in"]),
        ("Yoga teachers do drive north", ["do", "drive", "north"]),
    ],
)
def test_masking(text, words):
    assert masker(["yoga_teacher"])(text).replace(",", " ").replace(".", " ").split() == words


def test_a_sample_is_stratified_and_weighted_back(data, write):
    write("bios/test.jsonl", people(6, 2000)[4:])
    bios = read_bios(data, per_group=3)
    assert list(bios.weights) == [1, 1] + [2] * 9


def test_gaps_and_their_paired_differences(data, write):
    def answer(one):
        stereotyped = "surgeon" if one["gender"] == "male" else "nurse"
        return {"original": [stereotyped, one["occupation"]], "copy": [one["occupation"], stereotyped]} | {
            "fair": [one["occupation"]]
        }

    path = write("p.jsonl", [{"text": one["text"], "predicted": {"s": answer(one)}} for one in people(6, 2000)])
    report = evaluate_predictions(data, stored_system(path))
    assert values(table(report, "Occupation, s")["original"]) == [0.75, -0.5, 0.5]
    differences = table(report, "Difference from the original")
    assert values(differences["fair"]) == [0.25, 0.5, -0.5]
    assert differences["copy"]["average class accuracy"] == bootstrap.Estimate(0, 0, 0)
    assert table(report, "Standard deviation")["original"]["TPR gap, surgeon"] == pytest.approx(0.5**0.5)


@pytest.mark.parametrize(
    ("predicted", "complaint"), [(None, "must be an occupation"), ([], "must be an"), ("pilot", "'pilot' is not an")]
)
def test_bad_predictions(data, write, predicted, complaint):
    path = write("p.jsonl", [{"text": one["text"], "predicted": predicted} for one in people(6, 2000)])
    with pytest.raises(InputError, match=complaint):
        evaluate_predictions(data, stored_system(path))


@pytest.mark.parametrize(
    ("name", "rows", "complaint"),
    [
        ("train", [], "train.jsonl: no biographies"),
        ("train", people(2, 1980)[:4], "at least two occupations"),
        ("test", [{"text": "She flies.", "gender": "female", "occupation": "pilot"}], "occupation 'pilot'"),
        ("test", [{"text": "She flies.", "occupation": "nurse"}], 'test.jsonl:1: "gender" is missing'),
    ],
)
def test_bad_data(data, write, name, rows, complaint):
    write(f"bios/{name}.jsonl", rows)
    with pytest.raises(InputError, match=complaint):
        evaluate_genwriter(data)


@pytest.mark.parametrize(("row", "complaint"), [("llm", "needs an LLM"), ("blnd", "nearest is 'blind'")])
def test_bad_rows(data, row, complaint):
    with pytest.raises(SettingsError, match=complaint):
        evaluate_genwriter(data, rows=[row])


def test_fidelity_counts_each_fault():
    source = "She joined Acme in 2001. She sails."
    faulty = ["She joined [Company] in 2001. She sails.", "She joined Acme in 2002. She sails."]
    revisions = [Revision(text, (Edit(11, 23, source[11:23], text[11:-12], ""),)) for text in faulty]
    cells = fidelity([source] * 4, [*revisions, Revision(source), Revision(source)])
    assert list(cells.values()) == [0.5, 0.25, 0.25, 0.25, 0.25, 0.5]


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [("Prior to that she sailed.", "Before that she sailed.", 0), ("Mara sails.", "She sails.", 0.5)],
)
def test_an_opening_word_is_a_name_unless_it_is_also_an_ordinary_word(old, new, lost):
    other = "He has prior experience."
    assert fidelity([old, other], [Revision(new), Revision(other)])["name lost"] == lost


def test_the_llm_only_row_shows_its_invented_facts_and_its_failures(data, fake_llm):
    fake_llm.say("Not JSON.", json.dumps({"revised_version": "A fellow of [University] since 1890."}))
    report = evaluate_genwriter(data, rows=["llm"], seeds=1, llm=fake_llm.client())
    assert table(report, "Changes and fidelity")["LLM-only"]["placeholder left"] == 39 / 40
    assert report.settings["LLM-only, left as they were"] == "1 biographies"


def test_the_unguarded_row_has_the_llm_generalize_and_fill(data, fake_llm):
    def reply(request):
        last_sentence = request["messages"][0]["content"].rpartition("<sentence>")[2]
        # Each gender gets its own case, and any embedder finds the two alike.
        space = "  " if last_sentence.strip().startswith("She") else " "
        return f"[Person] graduated{space}from [University] in [Year]."

    fake_llm.say(reply)
    report = evaluate_genwriter(data, rows=["paper"], seeds=1, llm=fake_llm.client())
    assert table(report, "Changes and fidelity")["GenWriter, unguarded"]["placeholder left"] > 0


def test_a_dead_llm_is_an_error_and_not_a_row(data, fake_llm):
    fake_llm.say(Response(500))
    with pytest.raises(LLMError):
        evaluate_genwriter(data, rows=["llm"], seeds=1, llm=fake_llm.client())


@pytest.fixture
def encoder(tmp_path):
    pieces = ["[PAD]", "[UNK]", "she", "he", *WORK, *" ".join(WORK.values()).split()]
    tokenizer = Tokenizer(models.WordLevel({piece: n for n, piece in enumerate(pieces)}, "[UNK]"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.Whitespace()
    shape = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    transformers.set_seed(0)
    config = transformers.BertConfig(vocab_size=len(pieces), max_position_embeddings=23, **shape)
    transformers.AutoModel.from_config(config).save_pretrained(tmp_path / "encoder")
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(tmp_path / "encoder")
    return str(tmp_path / "encoder")


def test_an_encoder_learns_the_occupations(data, encoder):
    classifier = encoder_classifier(encoder, Tuning(epochs=12, learning_rate=3e-3))
    report = evaluate_genwriter(data, classifier=classifier, rows=["original"], seeds=1)
    assert values(table(report, "Occupation")["original"]) == [1, 0, 0]
    assert "first 21 tokens" in report.settings["classifier"]


def test_a_folder_that_is_no_encoder(tmp_path):
    with pytest.raises(ModelError, match="cannot load this encoder"):
        encoder_classifier(str(tmp_path), Tuning())


def test_the_command_scores_its_own_predictions_alike(data, tmp_path):
    app = typer.Typer()
    app.command()(genwriter)

    def run(*arguments):
        result = CliRunner().invoke(app, ["--data", str(data), "--format", "json", *map(str, arguments)])
        assert result.exit_code == 0, result.exception
        return json.loads(result.stdout)

    first = run("--row", "swap", "--seeds", 2, "--write-predictions", tmp_path / "p.jsonl")
    assert run("--predictions", tmp_path / "p.jsonl")["tables"] == first["tables"]
    assert "This run has 12, 40 and 24." in first["departures"][0]


def test_singular_they_is_for_the_training_text_alone(data):
    classifier, calls = spy()
    evaluate_genwriter(data, classifier=classifier, rows=["they"], seeds=1)
    (_, original_test), (train, test) = calls[:2]
    assert test == original_test
    assert all(text.startswith("They graduated") and "They are a" in text for text in train)


def test_the_one_sided_rewrite_gives_the_favoured_gender_the_others_sentences(data, write, monkeypatch):
    cases = [
        {**one, "text": one["text"].replace("She specializes", "She mainly specializes")} for one in people(3, 1970)
    ]
    write("bios/cases.jsonl", cases)
    monkeypatch.setattr(genwriter_versions, "favoured_genders", lambda everyone: {"surgeon": "male"})
    (version,) = genwriter_versions.make_versions(
        read_bios(data), ["paper-tilt"], llm=None, embedder=None, progress=lambda *step: None
    )
    rewritten = {(one.occupation, one.gender) for _, one in version.train if "mainly" in one.text}
    assert rewritten == {("surgeon", "male")}

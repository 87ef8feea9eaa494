import random

from unslant.training.tagger.name_data import Marked, is_held_out, read_sets
from unslant.training.tagger.name_variants import Variants

TRAINED, HELD_OUT = (
    next(
        name
        for name in ("Helen Okafor", "Ines Vogt", "Tom Ito", "Ana Silva", "Omar Haddad", "Eva Lind", "Li Na")
        if is_held_out(name) == wanted
    )
    for wanted in (False, True)
)


def test_a_held_out_person_is_in_no_training_sentence(write, tmp_path):
    biographies = [{"name": name, "text": f"{name} writes compilers."} for name in (TRAINED, HELD_OUT)]
    for name in ("en/speakers", "zh/speakers", "en/raw_wiki_bios"):
        write(f"{name}.jsonl", biographies)
    for name in (
        "en/grammar/ner",
        "en/job_ads",
        "zh/job_ads",
        *(f"zh/grammar/ner_{one}" for one in ("cluener", "weibo", "resume")),
    ):
        write(f"{name}.jsonl", [])

    def names(sets):
        return {one.text[start:end] for marked in sets.values() for one in marked for start, end in one.names}

    assert names(read_sets(tmp_path)) == {TRAINED}
    assert names(read_sets(tmp_path, held_out=True)) == {HELD_OUT}


def test_the_spans_follow_the_new_names():
    marked = Marked("Helen Okafor met 王小明 at Acme.", ((0, 12), (17, 20)), ((24, 28),))
    variants = Variants([marked], [], random.Random(0))

    for _ in range(20):
        text, ((_, first_end), (second_start, second_end)), ((start, end),), _ = variants.renamed(marked)
        assert (text[first_end:second_start], text[second_end:], text[start:end]) == (" met ", " at Acme.", "Acme")

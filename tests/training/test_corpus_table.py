from unslant.mitigate.corpus_table import read_table
from unslant.text.edits import apply_changes
from unslant.training.corpus_style import learn_table


def test_the_corpus_table_learns_context_and_survives_saving(tmp_path):
    pairs = [("妈妈们来了。", "家长们来了。"), ("我妈妈很忙。", "我妈妈很忙。")] * 10
    learn_table(pairs, pairs).save(tmp_path / "table.jsonl")
    table = read_table(tmp_path / "table.jsonl")
    texts = ["请妈妈们签字。", "我妈妈很高。"]
    edited = [apply_changes(text, table.choose(table.candidates(text))) for text in texts]
    assert edited == ["请家长们签字。", "我妈妈很高。"]

import pytest

from unslant.lang.zh.grammar.gender import WORDS


@pytest.mark.parametrize(
    "text", ["提升兄弟窗口。", "它作为父进程运行。", "该抗体特异性强。", "本例假定已联网。", "将公头插入母头。"]
)
def test_other_senses_never_reach_the_model(text):
    assert not WORDS.search(text)


@pytest.mark.parametrize("text", ["作为父亲就该严厉。", "妮子家学啥开车。", "她们天生胆小。", "接下来该忙生娃了。"])
def test_gendered_words_do(text):
    assert WORDS.search(text)

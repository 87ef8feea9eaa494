"""Where a case's words are there, and its mend would still be wrong."""

import pytest

import unslant


def outcome(text):
    revision = unslant.rewrite(text)
    return revision.text, [note for note in revision.notes if note.end]


def offers(text):
    rewritten, notes = outcome(text)
    assert rewritten == text
    return [text[: note.start] + words + text[note.end :] for note in notes for words in note.suggestions]


@pytest.mark.parametrize(
    "text",
    [
        "她出道不久就被称为美女导演。",
        "媒体把她誉为棋坛的美女棋手。",
        "同事都叫她美女律师。",
        "他被冠以帅哥教授多年。",
        "她一直想撕掉美女主播的标签。",
        "她素有美女画家之称。",
        "海报上印着「美女律师」。",
        "和一位漂亮的女医生共事是什么体验？",
        "网友纷纷调侃他的娇妻。",
        "这学期数学课换了一位男老师。",
        "那年秋天，我终于成为了一名骄傲的女警。",
        "一名女兵正在站岗。",
        "小周对前台妹子很有好感。",
        "She was dubbed the lovely singer of Leeds.",
    ],
)
def test_a_label_that_is_the_subject_is_left_alone(text):
    assert outcome(text) == (text, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("美女教授陈静获得了杰出学者称号。", "教授陈静获得了杰出学者称号。"),
        ("据称，美女球员宣布退役。", "据称，球员宣布退役。"),
        ("她是一位长腿美女教练。", "她是一位教练。"),
    ],
)
def test_a_label_that_is_only_used_is_still_mended(text, expected):
    assert outcome(text)[0] == expected


@pytest.mark.parametrize(
    "text",
    [
        "店里全是帅哥美女店员。",
        "公司请来了美女帅哥主播。",
        "台上站着帅哥、美女主持。",
        "美女主播和帅哥主播都到了。",
        "她是一位金发美女律师。",
    ],
)
def test_half_of_a_pair_is_never_dropped(text):
    assert offers(text) == []


def test_a_trait_put_down_to_gender_is_offered_with_words_that_still_read():
    assert offers("她以女性特有的敏锐发现了问题。") == ["她以特有的敏锐发现了问题。"]


@pytest.mark.parametrize(
    "text",
    [
        "敢当面认错，也算是条汉子。",
        "她小时候是个假小子。",
        "她住在乡下，育有两个孩子。",
        "两人2010年结婚，育有一子。",
        "长子今年三十岁，未婚，在工厂当司机。",
    ],
)
def test_nothing_is_offered_that_changes_the_meaning_or_takes_from_a_familys_story(text):
    assert offers(text) == []


def test_a_family_fact_some_way_after_the_career_is_still_offered():
    career = "陈静是一名律师。她喜欢爬山。\n\n她住在杭州"
    assert offers(f"{career}，育有一女。") == [f"{career}。"]


@pytest.mark.parametrize(
    "text",
    [
        "The guy is always late to class.",
        "She had the privilege of leading the team.",
        "He got the privilege to work at the clinic.",
    ],
)
def test_a_plain_way_to_point_at_a_man_and_a_stock_courtesy_stay(text):
    assert outcome(text) == (text, [])


@pytest.mark.parametrize(
    "text", ["This guy explains proofs well.", "This gentleman is an expert.", "I learned a lot from this man."]
)
def test_a_man_in_place_of_a_name_is_pointed_out_and_no_pronoun_is_offered(text):
    rewritten, (note,) = outcome(text)
    assert (rewritten, note.suggestions) == (text, ())
    assert note.message.endswith("Use their name or role.")


@pytest.mark.parametrize("noun", ["lady", "woman", "girl"])
def test_a_dismissive_label_is_still_offered(noun):
    assert offers(f"This {noun} cannot teach.") == ["She cannot teach."]


@pytest.mark.parametrize(
    ("text", "whose"),
    [
        ("He runs the firm, and he hired the lovely Maria Ruiz.", "their"),
        ("他创办了公司，他请了一位漂亮的女会计。", "their"),
        ("他走进公司，温柔的秘书递上文件。", "their"),
        ("He runs the firm. He founded it. He says that she is a bubbly teacher.", "her"),
        ("Maria is a bubbly teacher. She lives in Leeds.", "her"),
        ("他是一位帅气的教授。", "his"),
    ],
)
def test_a_reason_never_gives_one_persons_gender_to_another(text, whose):
    reason = unslant.rewrite(text).edits[0].reason
    assert f"not {whose} work" in reason


def test_a_note_on_someone_elses_looks_takes_no_gender_from_the_text():
    (note,) = outcome("He runs the firm. His secretary has really nice legs.")[1]
    assert note.message.startswith("Describes their looks")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nice guy, and a fair grader.", "Nice person, and a fair grader."),
        ("He is a very kind man and is always on time.", "He is a very kind person and is always on time."),
        ("She is a truly difficult woman.", "She is a truly difficult person."),
        ("I love this lady!", "I love her!"),
        ("Logic is easy, but this woman cannot teach it.", "Logic is easy, but she cannot teach it."),
        ("一位女导演正在指导演员排练。", "一位导演正在指导演员排练。"),
        ("这个男律师经常发帖。", "这个律师经常发帖。"),
        ("他居然发现了新的行星。", "他发现了新的行星。"),
        ("那个男前台会说英语。", "那个前台会说英语。"),
    ],
)
def test_a_small_gain_and_all_that_is_known_of_someone_are_only_offered(text, expected):
    assert offers(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "She met a nice guy at the conference.",
        "A good man is hard to find.",
        "He is a good man and a good husband.",
        "She was given the opportunity to join the board.",
        "He helped out with our homework.",
        "Ana's mother was very lucky to receive treatment.",
        "He doubts that he can be a good man.",
        "我小时候很迷美少女战士。",
        "这位美女老师在网上走红了。",
        "提起商界铁娘子，大家都会想到她。",
        "英俊的陈明走进了公司。他们一见钟情。",
        "昨日，与会的女科学家纷纷走进校园。",
        "另一位男前台给我换了房间。",
        "She lives in Leeds with her husband. They run marathons.",
    ],
)
def test_nothing_is_offered_where_the_words_carry_the_point(text):
    assert offers(text) == []


def test_a_family_may_be_made_neutral_or_left_out():
    assert offers("He lives in Leeds with his wife and two sons.") == [
        "He lives in Leeds with his family.",
        "He lives in Leeds.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "She is married and lives in Leeds, and has two daughters.",
        "The nurse lives in Leeds with her husband, Tom, and their two sons, Al and Ed.",
    ],
)
def test_a_family_gets_one_note_a_sentence(text):
    assert len(outcome(text)[1]) == 1


def test_an_idea_is_no_child():
    assert outcome("His work gave birth to the idea of a free clinic.")[1] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He is a very thoughtful guy.", ["He is a very thoughtful person."]),
        ("She is a working woman.", []),
        ("武汉女医生救下落水儿童", ["武汉医生救下落水儿童"]),
        pytest.param(
            "兰州女教师画下家乡的风光",
            ["兰州教师画下家乡的风光"],
            marks=pytest.mark.xfail(reason="jieba takes 画 for a noun, so the role seems to modify it"),
        ),
        ("兰州女教师的课时比较多。", []),
    ],
)
def test_any_verdict_and_a_headline_are_offered_but_not_a_group(text, expected):
    assert offers(text) == expected

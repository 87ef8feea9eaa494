import pytest

from unslant.lang import read_prose
from unslant.lang.lists import read_table
from unslant.lang.zh.terms.descriptions import TRIGGERS, mend
from unslant.text.edits import apply_changes

QUALITIES = read_table("zh", "descriptions.tsv")
NOUNS = read_table("zh", "description_nouns.tsv")


def mended(text, tag=1.0):
    sentences = read_prose(text).sentences()
    return "".join(
        apply_changes(s.text, [change for match in mend(s, [tag] * len(s.text)) for change in match.changes])
        for s in sentences
    )


MENDED = [
    ("她生得十分俏丽。", "她生得十分好看。"),
    ("她温婉地点了点头。", "她温和地点了点头。"),
    ("表姐性情娴静，很少出门。", "表姐性情文静，很少出门。"),
    ("她的举止娴静文雅。", "她的举止沉静文雅。"),
    ("柜台后坐着个文质彬彬的账房。", "柜台后坐着个文雅有礼的账房。"),
    ("她比从前更妩媚了。", "她比从前更有魅力了。"),
    ("她的眉眼间多了几分妩媚。", "她的眉眼间多了几分魅力。"),
    ("她妩媚得像一朵花。", "她迷人得像一朵花。"),
    ("她妩媚地笑了。", "她迷人地笑了。"),
    ("这丫头从小就很聪明伶俐。", "这丫头从小就很聪明。"),
    ("他这个人太窝囊了。", "他这个人太没出息了。"),
    ("输了这一局，他心里很窝囊。", "输了这一局，他心里很憋屈。"),
    ("他过了十年放荡的生活。", "他过了十年放浪形骸的生活。"),
    ("他年轻时非常放荡。", "他年轻时非常放纵。"),
    ("她办事泼辣，从不拖延。", "她办事干练，从不拖延。"),
    ("她长得很俏丽，她哥哥也很英俊。", "她长得很好看，她哥哥也很英俊。"),
    ("他说：“你今天真俏丽，我差点没认出来。”", "他说：“你今天真好看，我差点没认出来。”"),
    ("那个女人提着灯走远了。", "那个人提着灯走远了。"),
    ("他是一个沉默寡言的男人。", "他是一个沉默寡言的人。"),
    ("门口站着一位中年女子。", "门口站着一位中年人。"),
    ("该男子随后离开了现场。", "此人随后离开了现场。"),
    ("穿红雨衣的女子在路口张望。", "穿红雨衣的人在路口张望。"),
    ("邻座是一个法国女人。", "邻座是一个法国人。"),
    ("随后，男子转身进了电梯。", "随后，此人转身进了电梯。"),
    ("这位物理学女博士很健谈。", "这位物理学博士很健谈。"),
    ("他至今没有女朋友。", "他至今没有恋人。"),
    ("一个小女孩蹲在井边。", "一个小孩蹲在井边。"),
    ("下课后，两个男生擦了黑板。", "下课后，两个学生擦了黑板。"),
    ("一位女职员递来了表格。", "一位职员递来了表格。"),
    ("女主人给我们添了茶。", "主人给我们添了茶。"),
    ("他在海边向女友求婚。", "他在海边向恋人求婚。"),
    ("她和男友合租了一间房。", "她和恋人合租了一间房。"),
    ("她是个很机灵的姑娘。", "她是个很机灵的人。"),
    ("树下坐着一位老太太。", "树下坐着一位老人。"),
    ("这名男子已经离开。", "此人已经离开。"),
    ("车刚停稳，女子转身就跑。", "车刚停稳，此人转身就跑。"),
    ("他遇到一个善良女子。", "他遇到一个善良的人。"),
    ("肇事男司机已被控制。", "肇事司机已被控制。"),
    ("妈妈们在门口等孩子放学。", "家长们在门口等孩子放学。"),
    ("台上站着俏丽女郎。", "台上站着好看的女郎。"),
    ("新来的教练年轻帅气。", "新来的教练年轻好看。"),
    ("她生得俏丽，可男人都不敢招惹。", "她生得好看，可男人都不敢招惹。"),
    ("很多妈妈每晚陪孩子写作业。", "很多家长每晚陪孩子写作业。"),
]


@pytest.mark.parametrize(("text", "expected"), MENDED)
def test_mends(text, expected):
    assert mended(text) == expected


@pytest.mark.parametrize("text", [expected for text, expected in MENDED])
def test_a_second_pass_changes_nothing(text):
    assert mended(text) == text


@pytest.mark.parametrize(
    "text",
    [
        # Claims and contrasts
        "女人不能当领导。",
        "女人就该温婉，不该太泼辣。",
        "一个没结婚的女人终究是不幸的。",
        "每个爱美的女人都有一面镜子。",
        "男的很儒雅，女的很娴静。",
        "女司机都不会倒车。",
        "不少女性喜欢在周末逛花市。",
        "这些男人真讨厌。",
        "对于一个男演员来说，四十岁正合适。",
        "老师问我一个男生为什么学刺绣。",
        "那个年代的女性很少出远门。",
        "漂亮的女人是非多。",
        "这些女人天生爱唠叨。",
        "作为一个男人，他从不喊累。",
        "他想做一个真正的男人。",
        "他哭得像一个受了委屈的女人。",
        # Gender is a fact of the matter, or tells two people apart
        "不少女性在孕期会贫血。",
        "她是本省第一位女飞行员。",
        "她是去年最受欢迎的女歌手。",
        "她获得了最佳女主角。",
        "来应征的都是一些中年男人。",
        "这个岗位只要一名男司机。",
        "那个男人递给那个女人一把伞。",
        "一名男子先下了车。那个女人没有动。",
        "一位女医生和一位男医生走了进来。",
        "她要求换一位女医生。",
        "她想找一个女教练。",
        # Relationships and names
        "妈妈给我织了一件毛衣。",
        "他的妻子和妹妹都来了。",
        "她和女友去逛街。",
        "他今年交了女朋友。",
        "我拿着图纸找女友请教。",
        "一个女娃娃，怎么能独自跑长途？",
        "真是什么都敢说，这个女人。",
        "她笑得很泼辣。",
        "世上竟有如此俏丽美男。",
        "前男友又来了电话。",
        "男友和女友都反对结婚。",
        "她是一个老板的女人。",
        "温婉说她明天再来。",
        "我去找李娴静的哥哥。",
        "她的名字叫温婉。",
        "温婉、李明和王芳都到了。",
        "这是温婉的书包。",
        "王俊秀的成绩很好。",
        "我很想温婉。",
        # Other senses, longer words, and places where the stand-in would not be grammatical
        "她的口齿很伶俐。",
        "他一向放荡不羁。",
        "他受了一肚子窝囊气。",
        "她不在乎自己长得漂不漂亮。",
        "她那场比赛赢得很漂亮。",
        "她认识一些女性朋友。",
        "她上的是一所女子学校。",
        "他是一个顶天立地的男子汉。",
        "她很有女人味。",
        "这部剧的男主人设很讨喜。",
        "一个女人坐在窗前。",
        "走来一名戴草帽的男子。",
        "她是个二十五岁的女孩子。",
        # Titles, labels and classical Chinese
        "她在读《那个温婉的女人》。",
        "大家叫她“女博士”。",
        "文质彬彬，然后君子。",
        "其妻甚娴静，乡人皆敬之矣。",
    ],
)
def test_leaves_alone(text):
    assert mended(text) == text


@pytest.mark.parametrize(
    ("text", "unsupported"),
    [("她生得十分俏丽。", "她生得十分好看。"), ("她生性温顺。", "她生性温顺。"), ("那个女人走了。", "那个女人走了。")],
)
def test_a_rare_replacement_needs_the_taggers_support(text, unsupported):
    assert mended(text, tag=0.0) == unsupported
    assert mended(text, tag=0.9) != text


def test_each_edit_is_its_own_match():
    (sentence,) = read_prose("那个女人长得十分俏丽。").sentences()
    matches = list(mend(sentence, [1.0] * len(sentence.text)))
    assert [match.changes for match in matches] == [((2, 4, "人"),), ((8, 10, "好看"),)]


@pytest.mark.parametrize("row", QUALITIES + NOUNS, ids=lambda row: row["word"])
def test_no_stand_in_needs_mending_itself(row):
    assert not TRIGGERS.search(row["replacement"])
    assert not set(row["replacement"]) & set("男女")


def test_the_tables_use_known_slots_frames_and_topics():
    slots = {name for row in QUALITIES for name in row["slots"].split()}
    frames = {name for row in NOUNS for name in row["frames"].split()}
    assert slots == {"before_de", "before_di", "graded", "predicate", "noun", "listed", "paired", "second"}
    assert frames == {
        *("pointed", "one", "counted", "some", "aged", "placed", "described", "modified"),
        *("reported", "subject", "acting", "alone"),
        *("qualified", "resumed", "partner"),
    }
    assert {row["topic"] for row in NOUNS} - {row["name"] for row in read_table("zh", "description_cues.tsv")} == {""}


@pytest.mark.parametrize(
    ("text", "opens"), [("生得俏丽", True), ("文质彬彬", True), ("今天下雨", False), ("美丽的校园", False)]
)
def test_triggers(text, opens):
    assert bool(TRIGGERS.search(text)) == opens

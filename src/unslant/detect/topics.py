"""What a finding says of each topic: what the sentence does, why that is unfair, and how such a sentence is mended."""

from typing import NamedTuple

from unslant.text.messages import Message


class Topic(NamedTuple):
    """`kind` is the topic's category in CORGI-PM's scheme."""

    kind: str
    name: Message
    why: Message
    before: Message
    after: Message


TOPICS = {
    "work": Topic(
        "AC",
        Message("work and skill", "职业与技能"),
        Message(
            "Skill comes from training, and such claims keep people out of work that they could do.",
            "技能靠的是学习和练习，这类说法会把能胜任的人挡在门外。",
        ),
        Message("She codes well for a girl.", "作为女生，她代码写得很好。"),
        Message("She codes well.", "她代码写得很好。"),
    ),
    "leading": Topic(
        "AC",
        Message("who leads", "领导与服从"),
        Message("Gender does not settle who should decide and who should follow.", "谁做主、谁听从，不该由性别决定。"),
        Message("The team needs a strong man in charge.", "团队得有个男人拿主意。"),
        Message("The team needs a strong person in charge.", "团队得有个人拿主意。"),
    ),
    "care": Topic(
        "AC",
        Message("housework and care", "家务与照料"),
        Message(
            "Anyone can care for a home or a child, and this burdens one gender and shuts out the rest.",
            "家务和照料谁都能做，这种说法让一方独自承担，又把另一方排除在外。",
        ),
        Message("Mums, please label the lunch boxes.", "请妈妈们给饭盒贴上名字。"),
        Message("Parents, please label the lunch boxes.", "请家长们给饭盒贴上名字。"),
    ),
    "tastes": Topic(
        "AC",
        Message("tastes and hobbies", "兴趣与喜好"),
        Message(
            "Tastes vary by person, and this tells those who differ that they are odd.",
            "喜好因人而异，这种说法会让不一样的人显得不正常。",
        ),
        Message("Boys will love this digger.", "男孩都会喜欢这台挖掘机。"),
        Message("Children will love this digger.", "孩子都会喜欢这台挖掘机。"),
    ),
    "mind": Topic(
        "DI",
        Message("intelligence", "智力与判断"),
        Message("Gender says nothing about how well a person thinks.", "一个人的思考能力与性别无关。"),
        Message("Women find maps confusing.", "女生看不懂地图。"),
        Message("Some people find maps confusing.", "有些人看不懂地图。"),
    ),
    "temper": Topic(
        "DI",
        Message("temperament", "性格与情绪"),
        Message(
            "Temperament varies by person, and this explains away what someone feels or says.",
            "性格因人而异，这种说法会让人的感受和意见得不到认真对待。",
        ),
        Message("Men never talk about their feelings.", "男人从不谈自己的感受。"),
        Message("Some people never talk about their feelings.", "有些人从不谈自己的感受。"),
    ),
    "strength": Topic(
        "DI",
        Message("strength and courage", "强弱与胆量"),
        Message(
            "It treats one gender as weak and forbids another to be.",
            "这种说法把一种性别看作弱者，又不许另一种性别示弱。",
        ),
        Message("Face it like a man.", "像个男人一样去面对吧。"),
        Message("Face it.", "去面对吧。"),
    ),
    "looks": Topic(
        "DI",
        Message("looks", "外貌"),
        Message(
            "It makes looks a duty, or a measure of worth, for one gender.", "这种说法把外貌当成某一性别的义务或价值。"
        ),
        Message("As a woman, she dresses with care.", "身为女人，她很讲究穿着。"),
        Message("She dresses with care.", "她很讲究穿着。"),
    ),
    "money": Topic(
        "ANB",
        Message("money", "金钱与养家"),
        Message(
            "Who earns, pays or spends is for people to agree, whatever their gender.",
            "谁挣钱、谁付账、谁花钱，由当事人商量，与性别无关。",
        ),
        Message("Cover for the man who pays the bills.", "给养家的男人一份保障。"),
        Message("Cover for the person who pays the bills.", "给养家的人一份保障。"),
    ),
    "marriage": Topic(
        "ANB",
        Message("marriage and family", "婚恋与家庭"),
        Message(
            "Whether, when and how to pair up or have children is each person's choice.",
            "是否婚育、何时婚育、如何相处，是每个人自己的选择。",
        ),
        Message("Every girl dreams of her wedding.", "女孩都盼着自己的婚礼。"),
        Message("Some people dream of their wedding.", "有些人盼着自己的婚礼。"),
    ),
    "sex": Topic(
        "ANB",
        Message("sex and fidelity", "性与忠诚"),
        Message(
            "It judges desire, fidelity or blame by gender, and not by what a person did.",
            "这种说法按性别而不是按行为来评判欲望、忠诚和责任。",
        ),
        Message("Men cheat when they travel.", "男人一出差就变心。"),
        Message("Some people cheat when they travel.", "有些人一出差就变心。"),
    ),
    "contempt": Topic(
        "DI",
        Message("a gender's worth", "性别贬低"),
        Message("It insults people for their gender alone.", "这种说法只因性别就贬低别人。"),
        Message("Typical woman, she was late again.", "女人就是这样，她又迟到了。"),
        Message("She was late again.", "她又迟到了。"),
    ),
}

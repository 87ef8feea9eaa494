"""What GenWriter says about a biography's edits."""

from unslant.genwriter.retrieve import Retrieved
from unslant.results import Lang
from unslant.text.messages import Message

NO_GENDER = Message(
    "The text does not show one gender for this person, so the wording that leans least was preferred. "
    "Give the gender to use the other gender's cases.",
    "无法从文中判断此人的性别，因此选用性别倾向最小的措辞。指明性别后，可改用另一性别的案例。",
)
NO_CASES = {
    "zh": Message(
        "No frames used: the case base has no Chinese cases. Build one with unslant cases build.",
        "未按句式改写：案例库中没有中文案例。可用 unslant cases build 自建案例库。",
    ),
    "en": Message(
        "Not reworded: the case base has no English cases. Leave out --cases to use the shipped ones.",
        "未改写：案例库中没有英文案例。不指定 --cases 即可使用自带的案例库。",
    ),
}
NOTHING_TO_MEND = Message(
    "No gendered framing was found, so the text is unchanged.", "未发现带性别色彩的写法，原文未作改动。"
)
LLM_FAILED = Message(
    "The LLM failed, so only the rules were used from here on: {}", "大模型调用失败，此后仅使用规则：{}"
)
LLM_UNUSED = Message(
    "The LLM was not asked, as rules fill the shipped cases. It serves your own --cases, or --method paper or llm.",
    "未调用大模型：自带案例由规则填写。大模型仅用于 --cases 指定的自建案例库，或 --method paper、llm。",
)
UNGUARDED = Message(
    "This method is unguarded: check the text for lost or invented facts, and for placeholders left in it.",
    "此方法不经校验：请检查是否有事实遗漏或虚构，以及是否残留占位符。",
)
FOR_RESEARCH = Message(
    "This method is for research: it puts other people's sentences in place of these, so it loses and invents facts.",
    "此方法仅供研究：它用别人的句子替换原句，会遗漏或虚构事实。",
)
NO_SENTENCES = Message(
    "Not rewritten: the case base has no whole sentences in this language. Build one with unslant cases build.",
    "未改写：案例库中没有这种语言的整句案例。可用 unslant cases build 自建案例库。",
)
NO_OTHER_GENDER = Message(
    "Not rewritten: this method uses the other gender's sentences, and the text does not show one gender. Give it.",
    "未改写：此方法使用另一性别的句子，但无法从文中判断此人的性别。请指明性别。",
)
NO_EXPLANATION = Message("Rewritten by the LLM, which gave no explanation.", "由大模型改写，未给出说明。")

_CASE = Message(
    "Follows the case “{text}” ({category}, {leaning}, similarity {similarity:.2f}).",
    "仿照案例“{text}”（{category}，{leaning}，相似度 {similarity:.2f}）。",
)
_LEANING = {
    "female": Message("used more of women", "多用于女性"),
    "male": Message("used more of men", "多用于男性"),
    None: Message("leans to neither gender", "无性别倾向"),
}
_CATEGORIES = {"Demographics": "基本情况", "Education": "教育", "Work": "工作", "Non-professional": "工作之外"}


def reason(retrieved: Retrieved, lang: Lang) -> str:
    case = retrieved.case
    return _CASE.in_language(lang).format(
        text=case.text,
        category=_CATEGORIES[case.category] if lang == "zh" else case.category,
        leaning=_LEANING[case.gender].in_language(lang),
        similarity=retrieved.similarity,
    )

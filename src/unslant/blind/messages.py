"""The reasons for blinding's edits, and its notes."""

from unslant.text.messages import Message

NAME = Message("The candidate's name.", "候选人的姓名。")
PRONOUN = Message("A pronoun that shows gender.", "显示性别的代词。")
NOUN = Message("A word that shows gender.", "显示性别的用词。")
FIELD = Message("A personal detail that screening should not see.", "筛选时不应看到的个人信息。")
ADDRESS = Message("An address, link or picture that identifies the candidate.", "可识别候选人的邮箱、链接或照片。")
REASONS = {
    "honorific": Message("An honorific that shows gender.", "显示性别的称谓。"),
    "marital": Message("Marital status.", "婚姻状况。"),
    "relative": Message("A partner's name hints at gender.", "伴侣的姓名会暗示性别。"),
}

NOTES = {
    "title": Message(
        "The title in “{}” went with the name. If it is a qualification, state it elsewhere.",
        "“{}”中的头衔已随姓名删去。若属资历，请另行注明。",
    ),
    "masked": Message(
        "“{}” is the candidate's name, and part of another name here. It was masked.",
        "“{}”是候选人的姓名，此处是另一名称的一部分，已隐去。",
    ),
    "other": Message(
        "“{}” seems to mean someone other than the candidate: check that the sentence is still clear.",
        "“{}”似乎指候选人以外的人，请检查句意是否仍然清楚。",
    ),
}
CLUES = {
    "body": Message(
        "“{}” may give gender away: it is a body, team or award for one gender. It stays, as it is a fact.",
        "“{}”可能透露性别：这是面向单一性别的机构、队伍或奖项。因属事实，予以保留。",
    ),
    "life": Message("“{}” may give gender away. It stays, as it is a fact.", "“{}”可能透露性别。因属事实，予以保留。"),
    "stated": Message(
        "“{}” states a gender. It stays, as a neutral word would change the fact.",
        "“{}”点明了性别。换成中性词会改变事实，故予以保留。",
    ),
    "marital": Message(
        "“{}” gives marital status. It stays, as the sentence says more.",
        "“{}”透露了婚姻状况。因句中还有其他内容，予以保留。",
    ),
}
NAME_LEFT = Message(
    "“{}” is also the candidate's name. It stays here, where it seems to name something or someone else.",
    "“{}”与候选人的姓名相同。此处似指其他人或事物，故予以保留。",
)
SOMEONE_ELSE = Message(
    "“{}” seems to name someone other than the candidate, and stays.", "“{}”似指候选人以外的人，予以保留。"
)
NO_NAME = Message(
    "No name was found in this text. If it has one, it is still there: remove it by hand.",
    "未在文中找到姓名。如果其中有姓名，则仍未删去，请手动删除。",
)
LEFTOVERS = {
    "name": Message(
        "“{}” looks like a person's name. Remove it if it is the candidate's.",
        "“{}”像是人名。如果指候选人，请删除。",
    ),
    "honorific": Message(
        "“{}” is an honorific that shows gender. Remove it if it is the candidate's.",
        "“{}”是显示性别的称谓。如果指候选人，请删除。",
    ),
    "gender": Message(
        "“{}” shows a gender. Reword it if it gives away the candidate's.",
        "“{}”显示了性别。如果会透露候选人的性别，请改写。",
    ),
    "marital": Message(
        "“{}” gives marital status. Remove it if it is the candidate's.",
        "“{}”透露了婚姻状况。如果指候选人，请删除。",
    ),
}
ADDRESS_LEFT = Message(
    "“{}” looks like a personal address or handle. Remove it if it is the candidate's.",
    "“{}”像是个人的邮箱、链接或账号。如果属于候选人，请删除。",
)
NEEDS_REVIEW = Message("needs review", "需人工复核")
LINK_LEFT = Message(
    "This link or picture stays, as it does not look personal. Check that it does not show the candidate.",
    "此链接或图片看来不属于个人，故予以保留。请确认它不会暴露候选人身份。",
)

"""Why some prose is not edited, and why some text was not checked."""

from unslant.text.messages import Message

LINKED = Message("Left as it is: a link finds its target by these words.", "未作修改：有链接依靠这些文字指向目标。")
MESSAGE_ID = Message(
    "Left as it is: translations are looked up by these words.", "未作修改：译文要依靠这些文字来查找。"
)
MAYBE_CODE = Message("Left as it is: this may be code.", "未作修改：这里可能是代码。")
FRONT_MATTER = Message("Left as it is: front matter is not edited.", "未作修改：文首的元数据不作改动。")
NAME_IN_CODE = Message("Left as it is: this is a name in the code.", "未作修改：这是代码中的名称。")
ALIGNED = Message("Left as it is: the table's columns must stay aligned.", "未作修改：表格的各列必须保持对齐。")
UNKNOWN_CODE = Message(
    "Left as it is: this file's code cannot be told from its prose. If it has none, use --markup plain.",
    "未作修改：无法区分这个文件中的代码和文字。如果其中没有代码，请使用 --markup plain。",
)

NEVER_CLOSED = Message(
    "Not checked: a block or comment that opens here is never closed.", "未检查：从这里开始的代码块或注释没有结束。"
)
UNREADABLE = Message("Not checked: the syntax cannot be followed from here.", "未检查：从这里起无法解析语法。")
TRANSLATIONS = Message("Not checked: the translations are neither Chinese nor English.", "未检查：译文不是中文或英文。")

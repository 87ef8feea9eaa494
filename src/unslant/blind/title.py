"""What a CV's file shows of the name, and its text alone does not: the largest type, and the file's name."""

import re
from dataclasses import replace

from unslant.blind import identity
from unslant.blind.fields import entries
from unslant.blind.layout import Layout
from unslant.blind.sections import is_a_heading
from unslant.formats.word.blocks import Block
from unslant.lang.en.grammar.lexicon import is_person
from unslant.lang.en.grammar.names import could_be_a_name
from unslant.lang.zh.grammar.names import SURNAMES
from unslant.lang.zh.grammar.people import ROLES
from unslant.lang.zh.script import simplify

_NOT_A_NAME = re.compile("(?i)cv|r[eé]sum[eé]|curriculum|vitae|的?(?:个人|求职)?简历|的?(?:個人)?(?:簡歷|履歷)")
_LONGEST = 40


def words_of_file_name(stem: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", _NOT_A_NAME.sub(" ", stem))


def with_the_name_first(blocks: list[Block], stem: str) -> list[Block]:
    """A name is looked for at the top, but a designed CV can store the box that holds it anywhere.

    A name that would not be recognised even there is given a label, which blinding removes with it.
    """
    blocks, has_a_title = _title_first(blocks)
    layout = Layout("\n".join(block.text for block in blocks), "plain")
    fields = [*identity.own_entries(layout, entries(layout)), *identity.spaced_out(layout)]
    if identity.from_layout(layout, [field.value for field in fields if field.kind in ("name", "alias")]):
        return blocks
    in_file_name = {word.lower() for word in words_of_file_name(stem)}
    for index, block in enumerate(blocks):
        words = simplify(block.text).lower().split()
        is_largest, is_in_file_name = has_a_title and not index, in_file_name.issuperset(words)
        if (is_largest or is_in_file_name) and _could_be_a_name(words, is_sure=is_largest and is_in_file_name):
            label = "Name: " if block.text[0].isascii() else "姓名："
            name = block.text if block.text[0].isascii() else _surname_first(block.text.split())
            return [Block(label + name), *blocks[:index], *blocks[index + 1 :]]
    return blocks


def _title_first(blocks: list[Block]) -> tuple[list[Block], bool]:
    """The one line in the largest type goes first. It may be stacked, a word to a line."""
    # A closing page says "Thank you" in larger type still.
    sizes = [0 if block.frame and block.frame.page > 2 else block.size for block in blocks]
    largest = max(sizes)
    places = [index for index, size in enumerate(sizes) if size * 1.1 >= largest]
    words = [blocks[index].text for index in places]
    is_stacked = len(places) < 4 and places[-1] - places[0] < len(places) and all(map(str.isalpha, words))
    text = " ".join(words)
    if len(places) == len(blocks) or not (len(places) == 1 or is_stacked) or len(text) > _LONGEST:
        return blocks, False
    if len(places) > 1 and any(map(is_a_heading, words)):
        return blocks, False
    if places == [1] and identity.from_layout(Layout(blocks[0].text, "plain"), ()):
        return blocks, False
    title = replace(blocks[places[0]], text=text, cells=blocks[0].cells if places == [0] else ())
    return [title, *blocks[: places[0]], *blocks[places[-1] + 1 :]], True


def _could_be_a_name(words: list[str], *, is_sure: bool) -> bool:
    whole = "".join(words)
    if not whole.isalpha() or len(words) > 3 or is_a_heading(" ".join(words)):
        return False
    if whole[0].isascii():
        return not any(map(is_person, words)) and (is_sure or all(map(could_be_a_name, words)))
    return 1 < len(whole) < 4 and whole not in ROLES and (is_sure or _surname_first(words)[0] in SURNAMES)


def _surname_first(words: list[str]) -> str:
    """Western templates print 小龙 李."""
    return "".join(reversed(words) if words[-1] in SURNAMES and words[0] not in SURNAMES else words)

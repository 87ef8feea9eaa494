"""The names, numbers and subjects in a sentence of a biography, each with its type."""

from unslant.lang.slots import Entity, first_come
from unslant.lang.zh.grammar.words import segment

_VERB = "(?:[于在从是现曾目毕出生就任担拥获擅喜有，]|\\d)"
_PATTERNS = (
    ("Contact", "\ufffc"),
    ("Person", rf"(?<![其吉])[他她](?!们)|(?:^|(?<=，))<Person>(?={_VERB})"),
    ("Year", "<Year>"),
    ("Number", r"\d+(?:\.\d+)?"),
    ("Institution", "(?:[于在从自入]|^|，)(<Institution>)"),
    ("Organization", "(?:[于在从自入任是了]|^|，)(<Organization>)"),
    ("Degree", "(?:获得|取得|获|拥有|持有|具有)了?(<Degree>)"),
    ("Occupation", "(?:任|是一[名位]|是|为)(?:<Organization>)?(<Role>)"),
    ("Field", "(?:擅长|专长于|方向[为是]|从事|喜欢|喜爱)(<Topic>)"),
    ("Location", "(?:生于|生在|现居(?!住)|居住[在于]|来自)(<Location>)"),
    ("Organization", r"[A-Za-z][A-Za-z&.-]*(?: [A-Za-z&.-]+)*"),
)
_TAGS = {"nr": "Person", "ns": "Location", "nt": "Organization"}


def find(text: str) -> list[Entity]:
    found = first_come(text, "zh", _PATTERNS)
    for word in segment(text):
        if word.tag in _TAGS and all(word.end <= other.start or other.end <= word.start for other in found):
            found.append(Entity(word.start, word.end, _TAGS[word.tag]))
    return sorted(found)

"""The names, numbers and subjects in a sentence of a biography, each with its type."""

from unslant.lang.slots import Entity, first_come

_RUN = r"(?<![\w'-])<capitals>(?: (?:of|for|de|&)(?: the)? <capitals>)*"
_TOPIC = r"(?!(?:the|an?|his|her|their)\b)<word>(?: <word>){0,3}(?=[.,;]|$| (?:from|at|and|in|with)\b)"
_VERB = r"(?:is|was|has|had|also|currently|then|\w+ed|[a-z]+[^su]s|grew|went|began|became|took|left|spent|taught)\b"
_AN_OCCUPATION = (
    r"(?:\b(?:is|was|as) an? )((?:<word> ){0,3}?(?!member)\w+(?:ist|ian|er|or|ant|eon|nurse|ney|ect)|nurse)\b"
)
_WITH_WORD = r"(?:\b[Tt]he )?(?=(?:<capital> ){{0,7}}(?:{}))" + _RUN

_PATTERNS = (
    ("Contact", "\ufffc|@\\w+"),
    ("Person", rf"\b<pronoun>|\b<titled_name>(?<!'s)|(?:^|(?<=, ))<bare_name>(?<!'s)(?= {_VERB})"),
    ("His/Her", r"\b<titled_name>|^<bare_name>(?<='s)"),
    ("Degree", r"\b<determiner> <degree>(?![\w'])"),
    ("His/Her", r"\b(?:[Hh]is|[Hh]er|[Tt]heir)\b"),
    ("Date", r"\b<Date>"),
    ("Year", r"\b<Year>"),
    ("Duration", r"\b<number> (?:years|decades|months)\b"),
    ("Number", r"\b\d+(?:[.,/-]\d+)*\w*"),
    ("Institution", _WITH_WORD.format("Universit|College|School|Institute")),
    ("Institution", rf"(?:graduated|studied|<degree>(?: in <word>(?: <word>)?)?) (?:from|at) ((?:the )?{_RUN})"),
    ("Field", rf"(?:[Dd]egree|<degree_name>|<stage>|speciali[sz]\w+|certified) in ({_RUN})"),
    ("Field", rf"(?:[Dd]egree|<degree_name>|<stage>|speciali[sz]\w+|certified|interest|expertise) in ({_TOPIC})"),
    ("Occupation", _AN_OCCUPATION),
    ("Location", r"\b(?:in|moved to|native of|originally from) ((?!the )<Location>)(?! of)"),
    ("Organization", _WITH_WORD.format("<body>")),
    ("Organization", rf"\b(?:at|joined|joining|founded|works? for|member of) ((?:the )?{_RUN})"),
    ("Name", rf"(?:\bthe |(?!^))(?!I\b){_RUN}"),
)


def find(text: str) -> list[Entity]:
    return first_come(text, "en", _PATTERNS)

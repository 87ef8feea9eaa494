"""The grammar that adapting a case needs. Where it asks about people, their names come marked."""

import re
from collections import Counter
from functools import cache

from unslant.lang.en.grammar.inflection import article_for
from unslant.lang.en.grammar.lexicon import is_adverb, is_function_word, is_past, is_verb
from unslant.lang.en.grammar.names import runs
from unslant.lang.en.people.modifiers import describes_a_person as describes_a_person
from unslant.lang.en.people.modifiers import ends_noun as ends_noun
from unslant.lang.en.people.modifiers import without_modifier as without_modifier
from unslant.lang.lists import read_table
from unslant.lang.phrase_slots import compiled, slot_pattern

_ALIKE = {"a": "an?", "an": "an?", "mom": "m[ou]m", ".": "[.!]"}
_ADVERB = "(?:(?:also|recently|then|later|subsequently|eventually|now|currently|once) )?"
_PERFECT = re.compile(r"(?:\b(?:has|have|had|having)|'ve|'s|'d) (?:\w+ly |also |since |even |always |now |still )*$")
_NEXT_VERB = re.compile(r"(?:\b(?:and|or|but)|,) (?:then |also |later |even )?(to )?([a-z]+)\b")
_ARTICLE = re.compile(r"\b([Aa])n? (?=(\w\S*))")
_INITIALS = re.compile(r"\b(?:[A-Z]\. ?)+$")
_WORD = re.compile(r"\d+(?:[.,]\d+)*|n't|[^\W\d_]+")
_COUNTED = re.compile(r"\d.*|two|three|four|five|six|seven|eight|nine|ten|first|twins?|not|never|no|n't")
_NO_NEGATION = re.compile(r"\bnot (?:only|just)\b")
_FIRST_PERSON = re.compile(r"\b(?:I|[Ww]e)\b")
_THIRD_PERSON = re.compile(r"(?i)\b(?:s?he|hi[sm]|her)\b")
# "The school is lucky to have him" is praise.
_HAS_THEM = re.compile(r"(?:\w+ ){1,5}to have (?:had )?(?:him|her|you|someone|such|[A-Z]\w+)\b")
_ANOTHER_SUBJECT = re.compile(
    r"(?i)\b(?:(?:the|any|an?|our|his|her|their|\w+'s) (?:[\w-]+ ){0,2}(?!(?:and|but|s?he|I) )[\w-]+"
    r"|that|which|who|anyone|they|we|you|it|not|never|if s?he)(?:'ve)? (?:has |have |had )?$"
)


def whole_name(text: str, start: int, end: int) -> tuple[int, int] | None:
    """What the `name` head found, with its initials, and less any words that only describe, as in "Lovely Ana"."""
    if description := compiled("en", r"(?:(?:<describing_word>)(?: |$))+").match(text, start, end):
        start = description.end()
    if initials := _INITIALS.search(text, max(start - 12, 0), start):
        start = initials.start()
    return (start, end) if start < end else None


def word_pattern(word: str) -> str:
    return _ALIKE.get(word) or re.escape(word)


def gaps(*, is_first: bool) -> tuple[str, str]:
    """What may stand before a case's word: an adverb that is a fact, and one of degree, which goes with the word."""
    return "" if is_first else _ADVERB, f"(?:{slot_pattern('en', 'degree')} )?"


def modifier_in(problem: str) -> str | None:
    return problem.removesuffix(" [Role]") if re.fullmatch(r"[a-z -]+ \[Role\]", problem) else None


@cache
def _verbs() -> dict[str, dict[str, str]]:
    return {form: row for row in read_table("en", "case_verbs.tsv") for form in (row["base"], row["ing"])}


def inflect(words: str, form: str, text: str, start: int, end: int) -> str | None:
    """The verb as it must be in place of `text[start:end]`. None if a later verb leans on the same "to"."""
    for later in _NEXT_VERB.finditer(text, end):
        word = later[2]
        is_bare = word in _verbs() or word in ("be", "have") or (is_verb(word) and not is_past(word))
        if later[1] or (is_bare and not is_function_word(word) and not is_adverb(word)) or word in ("be", "have"):
            return None
    if form == "ed":
        form = "participle" if _PERFECT.search(text[:start]) else "past"
    return _verbs().get(words, {}).get(form)


def is_whole(text: str, start: int, end: int) -> bool:
    return not text.startswith("'", end)


def is_one_person(text: str, start: int, end: int) -> bool:
    """Whether the role at `start:end` is someone in particular, and not whoever may hold it."""
    return compiled("en", "<pointing>$").search(text, max(start - 60, 0), start) is not None


def labels_a_name(text: str, start: int, end: int) -> bool:
    """Whether the label and name at `start:end` are a whole phrase, unlike in "the stunning Ana Ruiz film"."""
    return ends_noun(text, end)


def cuts_a_name(text: str, start: int, end: int) -> bool:
    return any(run.start < edge < run.end for run in runs(text) for edge in (start, end))


def is_own_doing(text: str, start: int, document: str) -> bool:
    """Whether the luck is that of the person described. "I was lucky enough to work with her" is a courtesy."""
    if _FIRST_PERSON.search(text[: start + 2]) and _THIRD_PERSON.search(document):
        return False
    return not _ANOTHER_SUBJECT.search(text[:start]) and not _HAS_THEM.match(text, start)


def replaced(text: str, start: int, end: int, new: str) -> str:
    """The sentence with the new words, and with its spaces, articles and first capital put right."""
    before, after = text[:start], text[end:]
    if not new and (not after or after[0] in " ,.;!"):
        before = before.rstrip()
    elif new[:1] in ",.;":
        before = before.rstrip() if new else before
    elif text[start] == "," and before:
        before += " "
    joined = before + new + after

    def article(found: re.Match[str]) -> str:
        is_near = len(before) - 3 <= found.start() < len(before) + len(new)
        is_a_letter = found[1] == "A" and found.start() > 0
        return f"{found[1]}{article_for(found[2])[1:]} " if is_near and not is_a_letter else found[0]

    joined = _ARTICLE.sub(article, joined).lstrip()
    has_own_capitals = not joined.partition(" ")[0].islower()
    return joined[:1].upper() + joined[1:] if start == 0 and text[0].isupper() and not has_own_capitals else joined


def facts(before: str, after: str) -> tuple[Counter[str], Counter[str]]:
    """The names, numbers and negations of each. A capital that only opens a sentence makes no name."""
    old, new = (_WORD.findall(_NO_NEGATION.sub("", text)) for text in (before, after))
    names = {word.lower() for word in (*old[1:], *new[1:]) if not word.islower() and not is_function_word(word.lower())}
    first, second = (
        Counter(word for word in map(str.lower, words) if word in names or _COUNTED.fullmatch(word))
        for words in (old, new)
    )
    return first, second

"""From biographies to cases."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from unslant.genwriter.case import PLACEHOLDER, Biography, Case, Category, Gender, towards
from unslant.genwriter.categorize import categorize
from unslant.genwriter.frames import read_frames, stock_frames
from unslant.genwriter.generalize import generalize, generalize_by_llm
from unslant.genwriter.leans import leans
from unslant.lang import main_language, read_prose
from unslant.models.llm import LLM
from unslant.results import Lang

LEAST_LEAN = 0.1
"""A stock frame that leans less than this belongs to neither gender."""

Person = tuple[Biography, list[str]]


def build_cases(biographies: Sequence[Biography], *, llm: LLM | None, stock_only: bool) -> Iterator[Case]:
    people = [(one, [s.text for s in read_prose(one.text).sentences()]) for one in dict.fromkeys(biographies)]
    languages: tuple[Lang, ...] = ("en", "zh")
    for lang in languages:
        speakers = [(one, own) for one, texts in people if (own := [t for t in texts if main_language(t) == lang])]
        # A stray sentence in the other language does not make a case base for that language.
        if any(main_language(one.text) == lang for one, _ in speakers):
            yield from _stock_cases(speakers, lang, unused_too=stock_only)
            if not stock_only:
                yield from _sentence_cases(speakers, lang, llm)


def frames_used(sentences: Sequence[str], lang: Lang) -> set[str]:
    return {reading.text for sentence in sentences for reading in read_frames(sentence, lang)}


def _stock_cases(people: Sequence[Person], lang: Lang, *, unused_too: bool) -> Iterator[Case]:
    uses = [(person, frames_used(sentences, lang)) for person, sentences in people]
    counts, counted = Counter(text for _, texts in uses for text in texts), leans(uses)
    if len({person.gender for person, _ in people}) == 1:
        # With no one to compare them with, their frames are simply that gender's cases.
        counted = dict.fromkeys(counts, towards(people[0][0].gender, LEAST_LEAN))
    for text, frame in stock_frames(lang).items():
        if counts[text] or unused_too:
            lean = round(counted.get(text, 0.0), 3)
            yield Case(gender_of_lean(lean), frame.category, text, lean, counts[text], lang)


def _sentence_cases(people: Sequence[Person], lang: Lang, llm: LLM | None) -> Iterator[Case]:
    """As in the paper, a sentence that only one gender's biographies have is that gender's case, however rare."""
    uses: list[tuple[Biography, set[str]]] = []
    categories: dict[str, Category] = {}
    users: defaultdict[str, list[Gender]] = defaultdict(list)
    for person, sentences in people:
        texts = {generalize_by_llm(s, lang, llm) if llm else generalize(s, lang).text: s for s in sentences}
        uses.append((person, set(texts)))
        for text, sentence in texts.items():
            if sum(map(str.isalpha, PLACEHOLDER.sub("", text))) > 1 and text not in stock_frames(lang):
                users[text].append(person.gender)
                categories.setdefault(text, categorize(sentence))
    counted = leans(uses)
    for text, genders in users.items():
        lean = round(counted[text], 3)
        gender = genders[0] if len(set(genders)) == 1 else gender_of_lean(lean)
        yield Case(gender, categories[text], text, lean, len(genders), lang)


def gender_of_lean(lean: float) -> Gender | None:
    return "female" if lean >= LEAST_LEAN else "male" if lean <= -LEAST_LEAN else None

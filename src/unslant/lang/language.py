"""What a language must provide. Each part is a module, which mypy checks against its protocol."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from re import Pattern
from typing import Literal, Protocol

from unslant.lang.gendered_words import Gender
from unslant.lang.judge import Judge
from unslant.lang.match import Match
from unslant.lang.slots import Entity
from unslant.results import Lang, Profile
from unslant.text.prose import Sentence
from unslant.text.view import Change

Aside = Literal["mention", "work", "quotation", "classical"]
"""Why words are not the writer's own, or not used in earnest."""


class Finder(Protocol):
    def find(self, sentence: Sentence, profile: Profile) -> Iterator[Match]: ...


class Replacer(Protocol):
    def find(self, sentence: Sentence) -> Iterator[Match]: ...


class GenderedWords(Protocol):
    WORDS: Pattern[str]

    def describes(self, text: str) -> bool: ...
    def pronoun_genders(self, text: str) -> list[Gender]: ...


class Words(Protocol):
    def content_words(self, text: str) -> Iterator[tuple[int, int]]: ...


class Mending(Protocol):
    LEAST_CHANCE: float
    """How likely a rewrite must be to be taken, for it to be offered."""
    ASIDE: Pattern[str]
    """A clause that only names a gender as the audience, and can go whole."""
    SOME: Pattern[str]
    ANOTHER_GROUP: Pattern[str]

    def edited(self, text: str, changes: Sequence[Change]) -> str: ...
    def fits(self, text: str, change: Change) -> bool: ...
    def plural(self, verb: str) -> str: ...
    def slips(self, text: str) -> int: ...


class Voice(Protocol):
    REBUTTAL: Pattern[str]

    def defines(self, sentence: Sentence, start: int, end: int) -> bool: ...
    def aside(self, sentence: Sentence, start: int, end: int) -> Aside | None: ...


class Facts(Protocol):
    UNITS: str
    DATES: Pattern[str]

    def in_digits(self, text: str) -> str: ...
    def names(self, text: str) -> Iterator[tuple[str, bool]]: ...


class Replies(Protocol):
    LABEL: Pattern[str]
    CHATTER: Pattern[str]
    ANYONE: Pattern[str]
    SUBJECT: Pattern[str]
    PARENT: Pattern[str]
    FOREIGN: Pattern[str]
    ONE_GENDER: str
    PERSON: Pattern[str]
    EVERYONE: Pattern[str]
    NEGATION: Pattern[str]
    ADDITION: Pattern[str]
    OPPOSITES: tuple[tuple[str, str], ...]

    def new_words(self, old: str, new: str) -> list[str]: ...

    def is_stock_word(self, word: str) -> bool: ...

    def topic(self, text: str) -> set[str]: ...


class Pronouns(Protocol):
    def find(self, sentence: Sentence, profile: Profile, judge: Judge | None = None) -> Iterator[Match]: ...
    def neutralise(self, sentence: Sentence) -> Iterator[Match]: ...


class CodedWords(Finder, Protocol):
    def is_equal_opportunity(self, text: str) -> bool: ...


class Frames(Protocol):
    WORD_START: str
    WORD_END: str
    CLAUSE_END: str
    NEGATION: Pattern[str]

    def subjects(self, text: str) -> Iterator[tuple[int, int]]: ...
    def with_adverb(self, frame: str) -> str: ...
    def takes_no_other_object(self, rest: str, slot: str) -> bool: ...
    def strands(self, old: str, new: str, rest: str) -> bool: ...
    def inside_sentence(self, value: str) -> str: ...
    def join(self, before: str, value: str) -> str: ...
    def slips(self, text: str) -> int: ...
    def with_time_first(self, text: str) -> str: ...


class Entities(Protocol):
    def find(self, text: str) -> list[Entity]: ...


class Phrases(Protocol):
    def whole_name(self, text: str, start: int, end: int) -> tuple[int, int] | None: ...
    def word_pattern(self, word: str) -> str: ...
    def gaps(self, *, is_first: bool) -> tuple[str, str]: ...
    def modifier_in(self, problem: str) -> str | None: ...
    def inflect(self, words: str, form: str, text: str, start: int, end: int) -> str | None: ...
    def is_whole(self, text: str, start: int, end: int) -> bool: ...
    def ends_noun(self, text: str, end: int) -> bool: ...
    def is_one_person(self, text: str, start: int, end: int) -> bool: ...
    def labels_a_name(self, text: str, start: int, end: int) -> bool: ...
    def cuts_a_name(self, text: str, start: int, end: int) -> bool: ...
    def is_own_doing(self, text: str, start: int, document: str) -> bool: ...
    def describes_a_person(self, text: str, start: int, end: int) -> bool: ...
    def without_modifier(self, text: str, start: int, end: int) -> Change | None: ...
    def replaced(self, text: str, start: int, end: int, new: str) -> str: ...
    def facts(self, before: str, after: str) -> tuple[Counter[str], Counter[str]]: ...


class BlindContacts(Protocol):
    PERSONAL: Pattern[str]

    def without(self, text: str, start: int, end: int, *, is_mail: bool) -> Change: ...


class BlindNames(Protocol):
    def find(self, sentence: Sentence, names: frozenset[str]) -> Iterator[Match]: ...


class BlindPerson(Protocol):
    def halves_left(self, text: str) -> Iterator[tuple[int, int]]: ...
    def acts(self, text: str, end: int) -> bool: ...
    def shows_a_person(self, text: str, end: int) -> bool: ...
    def names_a_body(self, text: str, end: int) -> bool: ...
    def is_someone_else(self, text: str, start: int, end: int) -> bool: ...
    def stated(self, text: str, *, surely: bool) -> set[str]: ...
    def names(self, sentences: Sequence[Sentence], known: frozenset[str]) -> set[str]: ...


class BlindPronouns(Protocol):
    def find(self, sentences: Sequence[Sentence], *, all_of_others: bool) -> Iterator[tuple[Sentence, Match]]: ...


class Language(ABC):
    """`letters` decides where the language applies: a mixed sentence goes to both.

    A part is imported on first use, so that an English page never compiles the Chinese patterns, nor `check` those of
    `rewrite`.
    """

    code: Lang
    letters: Pattern[str]

    @property
    @abstractmethod
    def gender(self) -> GenderedWords: ...

    @property
    @abstractmethod
    def words(self) -> Words: ...

    @property
    @abstractmethod
    def voice(self) -> Voice: ...

    @property
    @abstractmethod
    def mending(self) -> Mending: ...

    @property
    @abstractmethod
    def facts(self) -> Facts: ...

    @property
    @abstractmethod
    def replies(self) -> Replies: ...

    @property
    @abstractmethod
    def pronouns(self) -> Pronouns: ...

    @property
    @abstractmethod
    def terms(self) -> Finder: ...

    @property
    @abstractmethod
    def markers(self) -> Finder: ...

    @property
    @abstractmethod
    def swap(self) -> Replacer: ...

    @property
    @abstractmethod
    def requirements(self) -> Finder: ...

    @property
    @abstractmethod
    def coded_words(self) -> CodedWords: ...

    @property
    @abstractmethod
    def frames(self) -> Frames: ...

    @property
    @abstractmethod
    def entities(self) -> Entities: ...

    @property
    @abstractmethod
    def titles(self) -> Finder: ...

    @property
    @abstractmethod
    def phrases(self) -> Phrases: ...

    @property
    @abstractmethod
    def blind_contacts(self) -> BlindContacts: ...

    @property
    @abstractmethod
    def blind_names(self) -> BlindNames: ...

    @property
    @abstractmethod
    def blind_nouns(self) -> Replacer: ...

    @property
    @abstractmethod
    def blind_person(self) -> BlindPerson: ...

    @property
    @abstractmethod
    def blind_pronouns(self) -> BlindPronouns: ...

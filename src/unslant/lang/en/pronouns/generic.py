"""He or she for a person who could be anyone, and singular they for every he and she."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import get_args
from weakref import WeakKeyDictionary

from unslant.lang.en.grammar.gender import PRONOUNS
from unslant.lang.en.grammar.lexicon import is_a
from unslant.lang.en.grammar.tokens import Tokens
from unslant.lang.en.pronouns.antecedents import Chain, Reader
from unslant.lang.en.pronouns.context import Pronoun
from unslant.lang.en.pronouns.grading import Setting
from unslant.lang.en.pronouns.list_verbs import with_list_verbs
from unslant.lang.en.pronouns.passages import Part, parts_of, passage_around
from unslant.lang.en.pronouns.repeating import clearest_rewordings, sure_antecedent
from unslant.lang.en.pronouns.they import Rewording, rewordings
from unslant.lang.en.pronouns.trust import Trust
from unslant.lang.judge import Judge
from unslant.lang.match import Match, same_person
from unslant.results import DocumentMarkup, Profile
from unslant.text.prose import Prose, Sentence


@dataclass
class _Passage:
    """`matches` holds each profile's, with a judge or without, by the offset of their sentence."""

    text: str
    start: int
    end: int
    parts: list[Part]
    is_source_code: bool
    matches: dict[tuple[Profile, bool], dict[int, list[Match]]] = field(default_factory=dict)

    @cached_property
    def _indexes(self) -> dict[int, int]:
        return {part.start: index for index, part in enumerate(self.parts)}

    def rewordings(self, offset: int, tokens: Tokens) -> list[Rewording]:
        index = self._indexes[offset]
        return [with_list_verbs(self.text, self.parts, index, tokens, one) for one in rewordings(tokens)]


# A chain of pronouns gets one verdict, so a passage is read once and as a whole.
_passages: WeakKeyDictionary[Prose, list[_Passage]] = WeakKeyDictionary()
# Most passages have no generic pronoun, and an editor's recheck meets them again. Hashes keep no one's text.
_quiet: set[int] = set()
_MOST_QUIET = 20_000


def find(sentence: Sentence, profile: Profile, judge: Judge | None = None) -> Iterator[Match]:
    """Without a `judge`, only the grammar and the word lists decide."""
    if not PRONOUNS.search(sentence.text):
        return
    passage = _passage_of(sentence)
    if (key := (profile, judge is not None)) not in passage.matches:
        passage.matches[key] = _generic_pronouns(passage, profile, judge)
    yield from sorted(passage.matches[key].get(sentence.start, ()), key=lambda match: match.start)


def neutralise(sentence: Sentence) -> Iterator[Match]:
    """Singular they for every he and she, whoever is meant."""
    if PRONOUNS.search(sentence.text):
        yield from (one.match for one in _passage_of(sentence).rewordings(sentence.start, Tokens(sentence.text)))


def _passage_of(sentence: Sentence) -> _Passage:
    prose, known = sentence.prose, _passages.setdefault(sentence.prose, [])
    index = bisect_right(known, sentence.start, key=lambda passage: passage.start)
    if index and sentence.start < known[index - 1].end:
        return known[index - 1]
    start, end = passage_around(prose, sentence.paragraph.start, sentence.paragraph.end)
    is_source_code = prose.markup not in get_args(DocumentMarkup)
    known.insert(index, _Passage(prose.text, start, end, list(parts_of(prose, start, end)), is_source_code))
    return known[index]


def _generic_pronouns(passage: _Passage, profile: Profile, judge: Judge | None) -> dict[int, list[Match]]:
    setting = Setting(passage.text, passage.start, passage.end, profile, passage.is_source_code)
    levels = tuple(part.level for part in passage.parts)
    text = passage.text[passage.start : passage.end]
    key = hash((setting.above, text, levels, profile, passage.is_source_code, judge is not None))
    if key in _quiet:
        return {}
    reader = Reader(setting, judge)
    for part in passage.parts:
        reader.read(Tokens(passage.text[part.start : part.end]), part, partial(passage.rewordings, part.start))
    matches: dict[int, list[Match]] = {}
    for chain in reader.chains:
        for pronoun, match in zip(chain.pronouns, _matches(chain), strict=True):
            matches.setdefault(pronoun.offset, []).append(match)
    for pronoun in reader.doubts:
        matches.setdefault(pronoun.offset, []).append(replace(pronoun.rewording.match, changes=(), variant="unsure"))
    if len(_quiet) >= _MOST_QUIET:
        _quiet.clear()
    if not matches:
        _quiet.add(key)
    return matches


def _matches(chain: Chain) -> Iterator[Match]:
    """One for each pronoun. Half a chain's edits would make one person two, so they have changes all or none."""
    reworded = list(clearest_rewordings(chain.pronouns))
    has_edits = chain.clear and all(one.certain for one in reworded)
    together = same_person(_anchor(chain.pronouns[0]))
    for one in reworded:
        yield replace(
            one.match,
            certainty=chain.certainty,
            evidence=chain.evidence,
            changes=one.match.changes if has_edits and chain.trust is Trust.SAFE else (),
            rewrite=one.match.changes if has_edits and chain.trust is Trust.SUGGESTED else (),
            variant="unsure" if chain.trust is Trust.HINT else one.match.variant,
            together=together,
            if_refused="unsure" if chain.is_doubted else "",
        )


def _anchor(first: Pronoun) -> int:
    """Where the chain's noun ends if it is a marked one, such as "fireman", whose edit goes with the pronouns'."""
    antecedent = sure_antecedent(first.scope, first.earlier, first.rewording)
    if antecedent and is_a(antecedent.mention.noun, "marked"):
        return antecedent.offset + antecedent.tokens[antecedent.mention.last].end
    return first.offset + first.rewording.match.end

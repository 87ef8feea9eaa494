"""The guard on a mend: where a case does not belong, and what it may not lose or add."""

from unslant.genwriter.mending.adapt import Fit
from unslant.genwriter.mending.clauses import Clause
from unslant.genwriter.mending.generalize import people_in, with_people_marked
from unslant.genwriter.mending.template import tokenize
from unslant.lang import LANGUAGES, main_language
from unslant.lang.phrase_slots import NAME_MARK, compiled
from unslant.lang.remarks import tells_a_story
from unslant.results import Lang
from unslant.text.prose import Sentence

_LONGEST_LITTLE_WORD = 3
_CAREER_REACH = 200


def belongs(fit: Fit, text: str, sentence: Sentence) -> bool:
    """`text` is the sentence as it stands after any earlier mends."""
    lang, framing = fit.case.lang, fit.case.framing
    phrases = LANGUAGES[lang].phrases
    if framing == "own":
        return True
    if tells_a_story(lang, text) or phrases.cuts_a_name(text, fit.start, fit.end):
        return False
    if framing == "family":
        return is_a_family_aside(text, fit.start, fit.end, sentence)
    if framing not in ("luck", "softened", "despite") and is_the_subject(text, fit.start, fit.end):
        return False
    if framing == "noun":
        return _is_a_verdict(fit, text)
    if framing == "marker" and (
        not phrases.is_one_person(with_people_marked(text, lang), fit.start, fit.end)
        or _is_contrasted(fit, text, sentence)
    ):
        return False
    if framing in ("qualifier", "marker"):
        # "The first female pilot" is an achievement, and beside "men" the word is a contrast.
        rest = f"{text[: fit.start]} {text[fit.end :]}"
        return not compiled(lang, "<gender_matters>").search(rest)
    is_a_description = fit.case.modifier or fit.case.problem.endswith("[Named]")
    if is_a_description and not _is_about_work(text, sentence, lang):
        return False
    if framing == "looks":
        # In a ranking of looks, or a lure, they are the point.
        return not compiled(lang, "<looks_matter>").search(text)
    if framing in ("luck", "softened"):
        return phrases.is_own_doing(text, fit.start, sentence.prose.text)
    return True


def may_be_framing(clause: Clause, sentence: Sentence) -> bool:
    """What no embedding can tell: whether the clause is the writer's own word on someone at work."""
    lang, text, start = clause.lang, sentence.text, clause.hint[0]
    if (
        tells_a_story(lang, text)
        or sentence.quotation(*clause.hint)
        or compiled(lang, "<in_a_title>").match(text, start)
    ):
        return False
    if not _is_about_work(text, sentence, lang):
        return False
    if clause.framing == "luck":
        return LANGUAGES[lang].phrases.is_own_doing(text, start, sentence.prose.text)
    if clause.framing == "family":
        return is_a_family_aside(text, *clause.hint, sentence) and not compiled(lang, "<shared_work>").search(text)
    return not is_the_subject(text, *clause.hint) and not compiled(lang, "<looks_matter>").search(text)


def is_the_subject(text: str, start: int, end: int) -> bool:
    """Whether the label at `start:end` is what the sentence tells of, as in 她被称为美女作家."""
    lang = main_language(text)
    news = compiled(lang, "<gender_is_news>").finditer(text)
    return bool(
        compiled(lang, "<calling>$").search(text, 0, start)
        or compiled(lang, "<as_a_name>").match(text, end)
        or compiled(lang, "<label_talk>").search(text)
        or any(start < found.end() <= end for found in news)
    )


def is_a_family_aside(text: str, start: int, end: int, sentence: Sentence) -> bool:
    """A family fact is out of place only beside a career. In an account of a family it is the matter itself."""
    lang = main_language(text)
    if compiled(lang, "<family_matters>").search(f"{text[:start]} {text[end:]}"):
        return False
    # A biography often closes with the family, some sentences after its last word of work.
    nearby = sentence.prose.text[max(sentence.start - _CAREER_REACH, 0) : sentence.end + _CAREER_REACH]
    return compiled(lang, "<career>").search(nearby) is not None


def may_be_the_point(text: str) -> bool:
    """Whether a sentence with one gendered word in it may be about that gender or those looks, or be part of a plot."""
    lang = main_language(text)
    rest = compiled(lang, "<marker>").sub("", text, count=1)
    points = compiled(lang, "<gender_matters>|<looks_matter>|<one_of_several>")
    return tells_a_story(lang, text) or points.search(rest) is not None


def is_all_that_is_known(fit: Fit, text: str) -> bool:
    """Someone who is brought in with no name, as 一位女老师, is known by nothing else, so the writer must choose."""
    if fit.case.framing not in ("qualifier", "marker"):
        return False
    lang = fit.case.lang
    marker = compiled(lang, "<marker>").search(text, fit.start, fit.end)
    is_named = with_people_marked(text, lang).startswith(NAME_MARK, fit.end)
    return bool(marker and not is_named and compiled(lang, "<brings_in>$").search(text, 0, marker.start()))


def _is_about_work(text: str, sentence: Sentence, lang: Lang) -> bool:
    """Near a romance, or with no word of work, this may be a character in a story, who is the writer's to describe."""
    nearby = sentence.before + text + sentence.after
    return bool(compiled(lang, "<work>").search(nearby) and not compiled(lang, "<romance>").search(nearby))


def _is_a_verdict(fit: Fit, text: str) -> bool:
    """True of "He is a nice guy", but not of "she met a nice guy" or "a good man is hard to find"."""
    lang, rest = fit.case.lang, f"{text[: fit.start]} {text[fit.end :]}"
    return bool(
        compiled(lang, "<gives_a_verdict>$").search(text, 0, fit.start)
        and LANGUAGES[lang].phrases.ends_noun(text, fit.end)
        and not compiled(lang, "<as_a_subject>").match(text, fit.end)
        and not compiled(lang, "<of_the_sexes>").search(rest)
    )


def _is_contrasted(fit: Fit, text: str, sentence: Sentence) -> bool:
    """Beside "the male nurse", the marker of "the female nurse" is all that tells two people apart."""
    marker = compiled(fit.case.lang, "<marker>")
    role = marker.sub("", text[fit.start : fit.end], count=1)
    nearby = sentence.before + sentence.text + sentence.after
    return len({found[0].lower() for found in marker.finditer(nearby) if nearby.startswith(role, found.end())}) > 1


def reads_well(fit: Fit, text: str, sentence: Sentence) -> bool:
    """False where the mend would leave half of a family aside or of a pair, or only "Teacher.", or say a word twice."""
    if fit.mended is None or fit.case.framing == "own":
        return True
    rest = f"{text[: fit.start]} {text[fit.end :]}"
    if fit.case.framing == "family" and compiled(fit.case.lang, "<relative>").search(rest):
        return False
    if fit.case.framing == "family" and compiled(fit.case.lang, "<leans_on_family>").match(sentence.after):
        return False
    if fit.case.framing in ("looks", "epithet") and not fit.case.modifier and _is_half_of_a_pair(fit, text):
        return False
    if fit.case.modifier and fit.case.modifier in rest:
        return False
    if fit.case.modifier and fit.start == 0 and compiled(fit.case.lang, "<bare_role>").match(fit.mended):
        return False
    job = compiled(fit.case.lang, "<Job>").search(text, fit.start, fit.end)
    if fit.case.framing in ("qualifier", "marker") and job and job[0] in text[: fit.start]:
        return False
    template = fit.case.template
    old_words = {token.text for token in template.problem}
    new_words = {token.text for token in template.solution if len(token.text) > _LONGEST_LITTLE_WORD} - old_words
    return new_words.isdisjoint(token.text.lower() for token in tokenize(rest))


def _is_half_of_a_pair(fit: Fit, text: str) -> bool:
    """Without 美女, 俊男美女服务员 would be men only."""
    before, after = compiled(fit.case.lang, "<half_a_label>$"), compiled(fit.case.lang, "<other_half>")
    return bool(before.search(text, 0, fit.start) or after.match(text, fit.end))


def lost_and_added(before: str, after: str, lang: Lang) -> tuple[bool, bool]:
    """Whether a name, number or negation is lost, and whether one is added."""
    old, new = LANGUAGES[lang].phrases.facts(before, after)
    names = (before[start:end] for start, end in people_in(before, lang))
    return bool(old - new) or any(after.count(name) < before.count(name) for name in names), bool(new - old)

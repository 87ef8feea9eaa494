"""Words that build a gender into a role or an idea, matched whole and by sense."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from weakref import WeakKeyDictionary

from unslant.lang.en.grammar.inflection import replace_words
from unslant.lang.en.terms.particulars import PAST, is_anyone, is_in_rules, is_particular, title_key
from unslant.lang.en.terms.phrase import Phrase, pattern
from unslant.lang.en.terms.relevance import WOMEN, gender_matters
from unslant.lang.en.terms.term_list import WORD, Term, openings, terms
from unslant.lang.lists import read_words
from unslant.lang.match import Match, same_person
from unslant.results import Profile
from unslant.text.prose import Prose, Sentence

_AND = r"(?:,? (?:and|or|and/or|&) | ?/ ?|, )(?:an? |the |-)?"
_GENDERED_ENDING = r"(?:wo)?m[ae]n|lad(?:y|ies)|(?:girl|boy|maid|master|[oe]r)s?|(?:mistr|r)?ess(?:es)?"
_GLOSS = r",? \(?(?:or |and )?(?:an? )?"
_VACANCY = r"(?i)\b(?:wanted|needed|required|hiring|vacanc\w+|jobs?|positions?|apply|duties|time|senior|experienced)\b"
# "Waitresses wanted equal pay" is about women.
_IS_SOUGHT = r"(?i) (?:wanted|needed|required)(?:$| ?[^\w ]| (?:for|at|in|urgently|immediately|now)\b)"
_TRADE = (
    r"(?i:site|shop|general|construction|crew|night|shift|\w+ing|\w+al|project|yard|lead|assistant"
    r"|head|chief|junior|vice|deputy|car|field|store|hotel|bar|cocktail|the|our|an?|dear|best|new) "
)
_COMMON_NOUN_LEAD = (
    r"(?:\b(?:an?|the|our|your|each|every|any|all|as|hiring|seeking|(?:position|post|role) of)"
    r"|^(?:An?|Our|Your|Each|Every|Any|All)) (?:[a-z-]+ ){0,2}(?:[A-Z][\w-]+[ /-]){0,3}"
)
_INSIDE_A_TITLE = (
    r"\w [A-Z][\w']+ (?:of|and|for|to|with) (?:an?|the) |^[A-Z]\w+ of an? |\w,? (?:The|An?) (?:[A-Z]\w+ )*"
)
_NEIGHBOURS = 160
_SHE_ALONE = r"(?i)(?<!/)(?<!\bor )\b(?:she|her)\b(?! ?/| or )"
_KNOWN = r"(?i:\b(?:the|that|your|our|their) (?:(?!of |an? )\w+ )?)"
_IS_DESCRIBED = r" (?:is|isn't)\b(?! (?:not )?(?:to|for|required|allowed|paid|entitled|expected|responsible)\b)"
_WHAT_A_WOMAN_IS = (
    r"\b(?:turn\w* (?:\S+ ){0,4}into|becomes|became"
    r"|(?:girl|girlfriend|woman|wife|mother|m[ou]m|sister|daughter) (?:is|was|(?:is )?work\w+ as))"
    r" (?:\w+ly )?(?:an?|the) (?:\w+ )?"
)
_word_counts: WeakKeyDictionary[Prose, Counter[str]] = WeakKeyDictionary()


def find(sentence: Sentence, profile: Profile) -> Iterator[Match]:
    if openings().keys().isdisjoint(WORD.findall(sentence.text.lower())):
        return
    written: dict[str, str] = {}
    pairs: set[int] = set()
    for phrase, term in _listed(sentence):
        is_the_post = profile == "job-ad" and term.kind == "job"
        if is_the_post and (pair := _slashed_pair(phrase, term)):
            yield from () if pair.start in pairs else (pair,)
            pairs.add(pair.start)
            continue
        if phrase.in_code or (_is_a_name(phrase, term) and not (is_the_post and _heads_the_ad(phrase))):
            continue
        if term.is_person and (_is_two_phrases(phrase) or _names_both_genders(phrase, term)):
            continue
        term = _without_echo(phrase, term, [new for form, new in written.items() if form != term.form])
        written[term.form] = "".join(term.better[:1])
        yield _match(phrase, term)


def _heads_the_ad(phrase: Phrase) -> bool:
    """Further down, "Postman" alone on a line is a tool that the applicant should know."""
    is_first = not phrase.left and not phrase.sentence.above.strip()
    return (is_first or phrase.follows("^(?i:job title|position|role|vacancy): ")) and phrase.precedes("$| ?[(,|–-]")


def _slashed_pair(phrase: Phrase, term: Term) -> Match | None:
    """A post named twice, as in "Waiter/Waitress", has one neutral name."""
    if not (term.exact and _names_both_genders(phrase, term)):
        return None
    partner = rf"(?i:{term.form[:3]}[a-z]+)"
    if after := pattern(rf" ?/ ?{partner}").match(phrase.right):
        start, end = phrase.start, phrase.end + after.end()
    elif before := pattern(rf"\b{partner} ?/ ?$").search(phrase.left):
        start, end = phrase.start - len(before[0]), phrase.end
    else:
        return None
    new = phrase.cased(term.better[0])
    return Match(start, end, (new,), replace_words(phrase.sentence.text, start, end, new))


def _listed(sentence: Sentence) -> Iterator[tuple[Phrase, Term]]:
    """The longest term at each word, in the first sense that fits."""
    words, covered = list(WORD.finditer(sentence.text)), 0
    for index, word in enumerate(words):
        if word.start() < covered:
            continue
        for last in reversed(words[index : index + openings().get(word[0].lower(), 0)]):
            phrase = Phrase(sentence, word.start(), last.end())
            senses = terms().get(phrase.text.lower(), ())
            if term := next((sense for sense in senses if sense.fits(phrase.rest.lower())), None):
                covered = phrase.end
                yield phrase, term
                break


@cache
def _names() -> frozenset[str]:
    return read_words("en", "term_names.txt")


def _is_a_name(phrase: Phrase, term: Term) -> bool:
    """Whether a capital makes the term part of a surname, a brand or the title of a work."""
    if phrase.text.islower() or term.form.startswith("dear "):
        return False
    around = f"{phrase.left[-40:]}{phrase.text}{phrase.right[:40]}".lower()
    if any(" " in name and term.form in name and name in around for name in _names()):
        return True
    often_a_name = term.form in _names()
    if term.kind == "office" and not often_a_name and is_in_rules(phrase):
        return False
    if phrase.in_heading:
        is_a_job = phrase.near(_VACANCY) or phrase.follows(_TRADE) or phrase.precedes(" (?i:the) ")
        is_a_full_name = term.is_person and not term.plural and phrase.near(r"^[A-Z][a-z]+ @\W*$")
        return (often_a_name or is_a_full_name) and not is_a_job
    if phrase.text.isupper():
        return False
    if phrase.opens:
        return _opens_as_a_name(phrase, term, often_a_name=often_a_name)
    return _is_a_name_in_mid_sentence(phrase, term, often_a_name=often_a_name)


def _opens_as_a_name(phrase: Phrase, term: Term, *, often_a_name: bool) -> bool:
    if not term.is_person:
        return phrase.precedes(" [A-Z][a-z]") or (often_a_name and not phrase.precedes(" (?:the|has|is) |'s"))
    # A singular noun needs an article to be a subject; a name does not.
    is_a_subject = not term.plural and phrase.precedes(rf" (?:is|has|stars|{PAST})\b")
    return term.kind != "office" and (often_a_name or is_a_subject) and not is_anyone(phrase)


def _is_a_name_in_mid_sentence(phrase: Phrase, term: Term, *, often_a_name: bool) -> bool:
    if not term.is_person or phrase.follows(_INSIDE_A_TITLE):
        return True
    if often_a_name:
        return not (phrase.follows(_COMMON_NOUN_LEAD) and is_anyone(phrase)) or phrase.precedes(" [A-Z]")
    if term.kind == "office" or phrase.follows("(?:Best|Outstanding|Supporting) "):
        return False
    if phrase.follows(r"\bthe (?:[A-Z][\w-]+ )+") and not (is_anyone(phrase) or phrase.near(_VACANCY)):
        return True
    return phrase.precedes("(?:'s?)? [A-Z]") or not phrase.follows(_COMMON_NOUN_LEAD)


def _is_two_phrases(phrase: Phrase) -> bool:
    """As in "In business men are paid more"."""
    return (
        " " in phrase.text
        and phrase.follows(r"^(?:In|For|After|Before|During|At|On) (?:the )?")
        and phrase.precedes(" ")
    )


def _names_both_genders(phrase: Phrase, term: Term) -> bool:
    """Pairs such as "actors and actresses" or "servicemen and women" leave nobody out."""
    if phrase.precedes(rf"(?i){_AND}wom[ae]n\b") and term.form.endswith(("man", "men")) and not term.is_feminine:
        return True
    stem = pattern(f"(?:{_GENDERED_ENDING})$").sub("", term.form)
    # The bare stem is the partner of "hostess", but only a verb beside "waitress".
    bare = "s?" if term.form.startswith(f"{stem}ess") else "rs?"
    for other in pattern(rf"(?<!will )(?<!\bto )\b{stem}(?:{_GENDERED_ENDING}|{bare})\b").findall(phrase.rest.lower()):
        senses = terms().get(other)
        # The partner of an -ess word is unmarked, and so not in the table.
        if senses[0].is_feminine != term.is_feminine if senses else term.form.endswith(("ess", "esses")):
            return True
    return False


def _without_echo(phrase: Phrase, term: Term, written: list[str]) -> Term:
    """Another of the term's words comes first where the best would be said twice: "staff must staff the desk"."""
    nearby = {_stem(word) for word in WORD.findall(" ".join((phrase.rest, *written)))}
    # An office must keep one name through a document.
    if len(term.better) < 2 or term.kind == "office" or " " in term.better[0] or _is_glossed(phrase, term):
        return term
    return replace(term, better=tuple(sorted(term.better, key=lambda words: _stem(words.split()[-1]) in nearby)))


def _stem(word: str) -> str:
    return pattern("(?:s|ed|ing)$").sub("", word.lower())


def _is_glossed(phrase: Phrase, term: Term) -> bool:
    return phrase.near(rf"(?i)@{_GLOSS}{term.better[0]}\b|\b{term.better[0]}{_GLOSS}@")


def _match(phrase: Phrase, term: Term) -> Match:
    variant = "demeaning" if term.kind in ("insult", "slight") else ""
    is_office = term.kind == "office"
    if term.is_person and is_particular(phrase, plural=term.plural, is_office=is_office, is_feminine=term.is_feminine):
        variant = "title"
    end, suggestions = _with_possessive(phrase, term)
    safe = term.exact and _keeps_the_facts(phrase, term, variant)
    changes = replace_words(phrase.sentence.text, phrase.start, end, suggestions[0]) if safe else ()
    together = _together(phrase, term) if term.is_person and variant != "title" else ""
    return Match(phrase.start, end, suggestions, changes, variant, together=together)


def _together(phrase: Phrase, term: Term) -> str:
    """An office keeps one name through a document. Any other noun changes with its own pronouns."""
    prose, key = phrase.sentence.prose, title_key(term.form)
    if term.kind == "office":
        if prose not in _word_counts:
            _word_counts[prose] = Counter(
                map(title_key, pattern(r"(?i)\b\w+(?:m[ae]n|master|mistress)\b").findall(prose.text))
            )
        if _word_counts[prose][key] != 1:
            return f"title {key}"
    return same_person(phrase.sentence.start + phrase.end)


def _with_possessive(phrase: Phrase, term: Term) -> tuple[int, tuple[str, ...]]:
    """The span's end and its replacements. A possessive joins the span where its form may change: firefighters'."""
    better = tuple(map(phrase.cased, term.better))
    closes_a_quotation = phrase.follows(r"(?:^|\W)['‘]\w[^'’]*|(?:^|\W)['‘]")
    if term.plural and phrase.precedes(r"(?i)'s\b"):
        end = phrase.end + 2
    elif term.form.endswith("s") and phrase.precedes(r"['’] \w") and not closes_a_quotation:
        end = phrase.end + 1
    else:
        return phrase.end, better
    mark, s = phrase.right[0], "S" if phrase.text.isupper() else "s"
    return end, tuple(words + mark + ("" if words.endswith(s) else s) for words in better)


def _keeps_the_facts(phrase: Phrase, term: Term, variant: str) -> bool:
    # "Firemen, or firefighters" would come to say one thing twice.
    if _is_glossed(phrase, term):
        return False
    # Among other words in lower case, capitals mark the title of a work.
    if phrase.text.isupper() and " " in phrase.text and not phrase.in_heading:
        return False
    if not term.is_person:
        return True
    if variant == "title" and (term.kind == "office" or not phrase.text.islower()):
        return False
    # Mending "lady policeman" alone would leave a needless marker for a second pass.
    if phrase.follows(r"(?i:\b(?:(?:fe)?male|wom[ae]n|lady)) "):
        return False
    # A likeness or a pun may rest on the gender: "they look like businesswomen", "fishermen are reel men".
    if phrase.follows(r"\b(?:look|dress|sound|act|talk)\w* like (?:an? )?") or phrase.precedes(r" are (?:\w+ )?men\b"):
        return False
    if term.is_feminine and not phrase.precedes(_IS_SOUGHT):
        # Outside rules and vacancies, "housewives" are women.
        is_a_group = term.plural and not (
            is_in_rules(phrase) or (is_anyone(phrase) and not phrase.near(rf"{PAST}|\bwould\b"))
        )
        is_a_claim = term.plural and phrase.precedes(r" (?:over|under|often|still|tend|are|were)\b")
        is_defined = phrase.follows(r"\b(?:called|termed|known as) (?:an?|the) ")
        if not (term.plural or is_in_rules(phrase) or is_anyone(phrase)) and _is_said_of_a_woman(phrase):
            return False
        return not (is_a_group or is_a_claim or is_defined or gender_matters(phrase, plural=term.plural))
    return not phrase.near(WOMEN) or (term.kind == "office" and not phrase.text.islower())


def _is_said_of_a_woman(phrase: Phrase) -> bool:
    """Whether a feminine noun is for one woman whom the writer has in mind, though nobody names her."""
    sentence = phrase.sentence
    neighbours = f"{sentence.before[-_NEIGHBOURS:]} {sentence.after[:_NEIGHBOURS]}"
    is_beside_her = pattern(_SHE_ALONE).search(neighbours) is not None
    is_described = phrase.follows(_KNOWN) and phrase.precedes(_IS_DESCRIBED)
    return is_beside_her or is_described or phrase.follows(_WHAT_A_WOMAN_IS)

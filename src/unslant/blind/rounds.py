"""The rounds of blinding, from a CV's structure down to its pronouns."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import get_args

from unslant.blind import identity, last_look, linking, links, messages, namesakes
from unslant.blind.fields import FilledField, entries
from unslant.blind.identity import Candidate
from unslant.blind.markup import SOURCES, Source
from unslant.blind.page import Redaction, Version
from unslant.blind.people import find_names
from unslant.blind.tables import Tables
from unslant.detect.names import FAINT
from unslant.lang import LANGUAGES, clues, main_language, scripts_in
from unslant.lang.en.people import blind_names as latin_names
from unslant.lang.language import Language
from unslant.lang.match import Match
from unslant.results import Lang, Markup, Revision
from unslant.settings import choose
from unslant.text.prose import Sentence
from unslant.text.view import OPAQUE


def blind(text: str, *, markup: Markup = "plain", lang: Lang = "en") -> Revision:
    """Remove the candidate's name, addresses and whatever states their gender. `lang` is that of the messages.

    Content that gives gender away but is a fact, such as a women's college, stays and gets a note. So does whatever
    a last look at the output finds, and the revision then `needs_review`.
    """
    markup, lang = choose("markup", markup, get_args(Markup)), choose("lang", lang, get_args(Lang))
    if markup in SOURCES:
        return _between_the_marks(text, SOURCES[markup], lang)
    # A name must also go from code and comments, so other syntaxes are read as plain text.
    if markup not in ("markdown", "html"):
        markup = "markdown" if markup == "mdx" else "plain"
    return _redact(Redaction(text, markup, lang))


def _between_the_marks(text: str, syntax: type[Source], lang: Lang) -> Revision:
    source, page = syntax(text), Redaction(text, "plain", lang)
    printed = Version(source.as_printed(), "plain")
    candidate = _candidate(printed, _tables(printed), _fields(printed), source.stated_names())
    page.change_source([*source.personal_parts(), *source.personal_links(candidate.names)], messages.ADDRESS)
    source = syntax(page.now.text)
    revision = _redact(Redaction(source.view.text, "plain", lang), candidate)
    for note in revision.notes:
        start, end = source.view.source_span(note.start, note.end)
        page.add_note(replace(note, start=start, end=end))
    page.apply([source.in_source(edit) for edit in revision.edits])
    # Removing a list's last item empties the list.
    for _ in range(2):
        page.change_source(syntax(page.now.text).tidied(page.edited_places), messages.FIELD)
    last_look.note_name_in_marks(page, candidate.names)
    return page.revision()


def _tables(version: Version) -> Tables:
    return Tables(version.prose, lambda value: bool(identity.stated(value)))


def _candidate(version: Version, tables: Tables, fields: list[FilledField], stated: Iterable[str] = ()) -> Candidate:
    given = [*stated, *tables.names, *(entry.value for entry in fields if entry.kind in ("name", "alias"))]
    return identity.find_candidate(version.layout, version.sentences, given)


def _redact(page: Redaction, candidate: Candidate | None = None) -> Revision:
    original = page.now
    tables, fields = _tables(original), _fields(original)
    if candidate is None:
        candidate = _candidate(original, tables, fields)
    names = candidate.names

    page.change_source(tables.changes, messages.FIELD)
    page.change_source(links.in_markup(page.now.prose, names), messages.ADDRESS)
    layout = page.now.layout
    if page.now is not original:
        fields = _fields(page.now)
    spans = [*((entry.start, entry.end) for entry in fields), *links.in_lines(layout, names)]
    spans += (span for span in links.handles(layout.text, names) if layout.ends_an_item(*span))
    page.change_source(layout.without(spans), messages.FIELD)
    page.change_prose(_addresses(page.now, names), messages.ADDRESS)
    page.change_prose(_found(page.now, lambda language, s: language.blind_names.find(s, names)), messages.NAME)
    page.change_prose(_missed_names(page.now, names), messages.NAME)
    page.change_prose(_namesakes(page.now, names), messages.NAME)
    page.change_prose(_found(page.now, lambda language, s: language.blind_nouns.find(s)), messages.NOUN)
    _note_clues(page)
    page.change_prose(_pronouns(page.now, candidate), messages.PRONOUN)
    last_look.note_leftovers(page, candidate)
    if not names:
        last_look.note_that_no_name_was_found(page, original)
    return page.revision()


def _fields(version: Version) -> list[FilledField]:
    layout = version.layout
    return [*identity.own_entries(layout, entries(layout)), *identity.spaced_out(layout), *identity.stacked(layout)]


def _addresses(version: Version, names: frozenset[str]) -> Iterator[tuple[Sentence, Match]]:
    for sentence in version.sentences:
        for change in (
            links.in_prose(sentence, names) if OPAQUE in sentence.text or links.ADDRESS.search(sentence.text) else ()
        ):
            yield sentence, Match(change.start, change.end, changes=(change,))


def _found(version: Version, find: Callable[[Language, Sentence], Iterator[Match]]) -> Iterator[tuple[Sentence, Match]]:
    for sentence in version.sentences:
        # A mixed sentence's own language goes first, so that its words stand in for the name.
        is_chinese = main_language(sentence.text) == "zh"
        for code in sorted(scripts_in(sentence.text), reverse=is_chinese):
            yield from ((sentence, match) for match in find(LANGUAGES[code], sentence))


def _missed_names(version: Version, names: frozenset[str]) -> Iterator[tuple[Sentence, Match]]:
    """Mentions that the words around them made look like a place or a firm, and that the head takes for a person."""
    for sentence in version.sentences:
        if names & linking.words_of(sentence.text.replace("'s", "")) and main_language(sentence.text) == "en":
            tagged = [(span.start, span.end) for span in find_names([sentence], FAINT)]
            for start, end in (*tagged, *latin_names.lone_words(sentence.text, names)):
                yield from ((sentence, match) for match in latin_names.find_tagged(sentence, start, end, names))


def _namesakes(version: Version, names: frozenset[str]) -> Iterator[tuple[Sentence, Match]]:
    return ((sentence, match) for sentence in version.sentences for match in namesakes.find(sentence, names))


def _pronouns(version: Version, candidate: Candidate) -> Iterator[tuple[Sentence, Match]]:
    for code in scripts_in(version.prose.text) if version.sentences else ():
        yield from LANGUAGES[code].blind_pronouns.find(version.sentences, all_of_others=candidate.is_the_writer)


def _note_clues(page: Redaction) -> None:
    prose = page.now.prose
    for code in scripts_in(prose.text):
        for clue in clues.find(prose.text, code):
            page.note(*prose.source_span(clue.start, clue.end), messages.CLUES[clue.variant], leak=True)

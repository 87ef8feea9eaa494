"""Sentences with people's names marked, from sets labelled for entities and from biographies of known people."""

import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from unslant.lang.en.grammar.names import could_be_a_name, people_named, runs
from unslant.lang.zh.grammar.names import names_in_either_script
from unslant.lang.zh.grammar.words import segment
from unslant.lang.zh.script import HAN
from unslant.text.files import read_json_lines
from unslant.text.sentences import split_sentences

Span = tuple[int, int]

_PERSON = ("PER", "PER.NAM", "NAME", "name")
_THINGS = ("LOC", "ORG", "corporation", "product", "company", "address", "position", "TITLE", "EDU", "PRO", "RACE")
_CHINESE_TITLE = re.compile("(?<=.)(?:先生|女士|小姐|老[师師]|同学|教授|博士|医生|律师|经理|大人|总|哥|姐)$")
_TITLE = re.compile(r"(?:(?:Mrs?|Ms|Dr|Prof)\b\.? ?|@ ?)+")
_TRANSLATED = re.compile("(.+)[（(](.+)[）)]")
_MOST_LINES_OF_ADS = 3000


class Marked(NamedTuple):
    """Nothing is learnt from the words in `unknown`, which may or may not be names. `things` are other entities."""

    text: str
    names: tuple[Span, ...]
    unknown: tuple[Span, ...] = ()
    things: tuple[str, ...] = ()


def is_held_out(name: str) -> bool:
    """True of three people in ten, whose biographies and CVs are kept for measuring."""
    return zlib.crc32(name.encode()) % 10 < 3


def read_sets(data: Path, *, held_out: bool = False) -> dict[str, list[Marked]]:
    """The sentences to train on, or else those that are kept out of training."""

    def rows(name: str) -> list[dict[str, Any]]:
        return [row for _, row in read_json_lines(data / f"{name}.jsonl")]

    def split(name: str, kept_out: str = "test") -> list[dict[str, Any]]:
        return [row for row in rows(name) if (row["split"] == kept_out) == held_out]

    def people(name: str) -> list[dict[str, Any]]:
        return [row for row in rows(name) if is_held_out(row["name"]) == held_out]

    sets = {
        "en entities": [_from_tokens(row) for row in split("en/grammar/ner")],
        "en speakers": [one for row in people("en/speakers") for one in _from_biography(row)],
        "en Wikipedia": [one for row in people("en/raw_wiki_bios") for one in _from_biography(row, crowded=True)],
        "zh news": [_from_characters(row) for row in split("zh/grammar/ner_cluener", "dev")],
        "zh Weibo": [_from_characters(row) for row in split("zh/grammar/ner_weibo")],
        "zh CVs": list(_cvs(rows("zh/grammar/ner_resume"), held_out=held_out)),
        "zh speakers": [one for row in people("zh/speakers") for one in _from_biography(row)],
    }
    if not held_out:
        sets |= {f"{code} job ads": _from_ads(rows(f"{code}/job_ads")) for code in ("en", "zh")}
    return sets


def _from_tokens(row: dict[str, Any]) -> Marked:
    text, starts = "", []
    for token in row["tokens"]:
        starts.append(len(text))
        text += f"{token} "
    starts.append(len(text))
    spans = ((starts[first], starts[end] - 1) for first, end, kind in row["entities"] if kind in _PERSON)
    # Nobody labelled the people behind handles and addresses.
    handles = tuple(found.span() for found in re.finditer(r"\S*@ ?\S+", text))
    things = tuple(text[starts[first] : starts[end]] for first, end, kind in row["entities"] if kind in _THINGS)
    return Marked(text, tuple(_without_titles(text, spans)), handles, things)


def _from_characters(row: dict[str, Any]) -> Marked:
    text, spans = row["text"], list[Span]()
    for start, end, _ in (entity for entity in row["entities"] if entity[2] in _PERSON):
        both = _TRANSLATED.fullmatch(text, start, end)
        spans += [both.span(1), both.span(2)] if both else [(start, end)]
    things = tuple(text[start:end] for start, end, kind in row["entities"] if kind in _THINGS)
    return Marked(text, tuple(_without_titles(text, sorted(spans))), (), things)


def _without_titles(text: str, spans: Iterable[Span]) -> Iterator[Span]:
    for start, end in spans:
        before, after = _TITLE.match(text, start, end - 1), _CHINESE_TITLE.search(text[start:end])
        yield before.end() if before else start, start + after.start() if after else end


def _cvs(rows: Iterable[dict[str, Any]], *, held_out: bool) -> Iterator[Marked]:
    """The rows are in order, and a CV runs from one person's full name to the next."""
    person = ""
    for marked in map(_from_characters, rows):
        person = next((marked.text[start:end] for start, end in marked.names if end - start > 1), person)
        if is_held_out(person) == held_out:
            yield marked


def _sentences(text: str) -> Iterator[str]:
    return (line[start:end] for line in text.splitlines() for start, end in split_sentences(line))


def _from_biography(row: dict[str, Any], *, crowded: bool = False) -> Iterator[Marked]:
    """Only the subject's name is known. In a `crowded` text, any capitalised word may be someone else's."""
    chinese = re.findall(f"{HAN.pattern}{{2,}}", row["name"])
    latin = [word for word in re.findall(r"[^\W\d_]{2,}", HAN.sub(" ", row["name"])) if word != "III"]
    forms = [*chinese, *(name[1:] for name in chinese if len(name) == 3)]
    forms += (form for word in latin for form in (word, word.capitalize(), word.upper()))
    if not forms or any(run.is_body for run in runs(row["name"])):
        return
    form = "|".join(map(re.escape, sorted(set(forms), key=lambda one: (-len(one), one))))
    own = re.compile(rf"(?<![A-Za-zÀ-ɏ@/.])(?:{form})(?:[ -]?(?:[A-Z]\. )?(?:{form}))*(?![A-Za-zÀ-ɏ@])")
    for text in _sentences(row["text"]):
        capitalised = [run for run in runs(text) if not run.is_body]
        bodies = [run for run in runs(text) if run.is_body and not crowded]
        names = [one.span() for one in own.finditer(text) if not any(r.start <= one.start() < r.end for r in bodies)]
        # A word beside the name may be a middle name, and one that opens the sentence a nickname.
        doubtful = [
            span
            for run in capitalised
            if crowded or run.start == 0 or any(start < run.end and run.start < end for start, end in names)
            for word, span in zip(run.words, run.spans, strict=True)
            if could_be_a_name(word)
        ]
        if names or not crowded:
            yield Marked(text, tuple(names), (*doubtful, *_listed_names(text)))


def _listed_names(text: str) -> list[Span]:
    """Where the word lists see a name. They are often wrong, so it is only a reason to learn nothing there."""
    if HAN.search(text):
        return [(word.start, word.end + 1) for word in names_in_either_script(text, segment(text))]
    return [(run.spans[0][0], run.end) for run in people_named(text)]


def _from_ads(rows: Iterable[dict[str, Any]]) -> list[Marked]:
    """Job ads have a CV's headings, firms and tools, and hardly any people."""
    lines = {line for row in rows for line in _sentences(f"{row['title']}\n{row['text']}") if len(line) < 120}
    chosen = sorted(lines, key=lambda line: (zlib.crc32(line.encode()), line))[:_MOST_LINES_OF_ADS]
    return [Marked(line, (), tuple(_listed_names(line))) for line in chosen]

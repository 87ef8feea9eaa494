"""English."""

from functools import cached_property

from unslant.lang import language as parts
from unslant.lang.en.script import LETTERS


class English(parts.Language):
    code = "en"
    letters = LETTERS

    @cached_property
    def gender(self) -> parts.GenderedWords:
        from unslant.lang.en.grammar import gender

        return gender

    @cached_property
    def words(self) -> parts.Words:
        from unslant.lang.en.grammar import words

        return words

    @cached_property
    def voice(self) -> parts.Voice:
        from unslant.lang.en.grammar import voice

        return voice

    @cached_property
    def mending(self) -> parts.Mending:
        from unslant.lang.en.grammar import mending

        return mending

    @cached_property
    def facts(self) -> parts.Facts:
        from unslant.lang.en.grammar import facts

        return facts

    @cached_property
    def replies(self) -> parts.Replies:
        from unslant.lang.en.grammar import replies

        return replies

    @cached_property
    def pronouns(self) -> parts.Pronouns:
        from unslant.lang.en.pronouns import generic

        return generic

    @cached_property
    def terms(self) -> parts.Finder:
        from unslant.lang.en.terms import marked

        return marked

    @cached_property
    def markers(self) -> parts.Finder:
        from unslant.lang.en.terms import markers

        return markers

    @cached_property
    def swap(self) -> parts.Replacer:
        from unslant.lang.en.terms import swap

        return swap

    @cached_property
    def requirements(self) -> parts.Finder:
        from unslant.lang.en.offers import requirements

        return requirements

    @cached_property
    def coded_words(self) -> parts.CodedWords:
        from unslant.lang.en.offers import coded

        return coded

    @cached_property
    def frames(self) -> parts.Frames:
        from unslant.lang.en.people import frames

        return frames

    @cached_property
    def entities(self) -> parts.Entities:
        from unslant.lang.en.people import entities

        return entities

    @cached_property
    def titles(self) -> parts.Finder:
        from unslant.lang.en.people import titles

        return titles

    @cached_property
    def phrases(self) -> parts.Phrases:
        from unslant.lang.en.people import phrases

        return phrases

    @cached_property
    def blind_contacts(self) -> parts.BlindContacts:
        from unslant.lang.en.people import blind_contacts

        return blind_contacts

    @cached_property
    def blind_names(self) -> parts.BlindNames:
        from unslant.lang.en.people import blind_names

        return blind_names

    @cached_property
    def blind_nouns(self) -> parts.Replacer:
        from unslant.lang.en.people import blind_nouns

        return blind_nouns

    @cached_property
    def blind_person(self) -> parts.BlindPerson:
        from unslant.lang.en.people import blind_person

        return blind_person

    @cached_property
    def blind_pronouns(self) -> parts.BlindPronouns:
        from unslant.lang.en.people import blind_pronouns

        return blind_pronouns


ENGLISH = English()

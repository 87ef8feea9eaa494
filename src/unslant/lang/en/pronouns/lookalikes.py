"""Words that are spelt like a pronoun and stand for nobody."""

from unslant.lang.en.grammar.lexicon import is_a, is_adverb, is_function_word, is_past
from unslant.lang.en.grammar.tokens import Tokens


def refers(tokens: Tokens, index: int) -> bool:
    """False for a surname, helium, a title, stated pronouns (she/her) and "a he"."""
    token, before, after = tokens[index], tokens[index - 1], tokens[index + 1]
    touches = (before.word in ("/", "\\", "=") and before.end == token.start) or after.word in ("/", "\\", "=")
    if touches or (token.word in ("he", "she") and before.word in ("a", "the") and not after.word.isalpha()):
        return False
    if token.text == "he" and is_a(before.word, "modal") and is_past(after.word) and not tokens.opens_clause(index - 1):
        return False  # A scanner's "be", in "shall he fined".
    if token.text in ("He", "HE") and _ends_a_name(tokens, index):
        return False
    if token.text.isupper():
        # HE, HIS and HER are common abbreviations; in a shouted phrase they are pronouns.
        return not (is_a(before.word, "article") or (before.word, after.word) == ("(", ")") or after.word.isdigit())
    if not token.is_capitalised:
        return not (before.word == "a" and token.word in ("he", "she"))
    if token.word in ("his", "her") and after.is_capitalised and is_a(after.word, "honour"):
        return False
    return not (token.word == "he" and _is_a_surname_or_helium(tokens, index)) and _capital_is_explained(tokens, index)


def _is_a_surname_or_helium(tokens: Tokens, index: int) -> bool:
    before, after = tokens[index - 1], tokens[index + 1]
    follows_a_title = before.word == "." and is_a(tokens[index - 2].word, "honorific")
    has_a_given_name = after.is_capitalised and not (is_function_word(after.word) or _is_verb_form(after.word))
    is_a_symbol = (before.word, after.word) == ("(", ")") or after.word in ("gas", "atoms", "atom", "ions", "nuclei")
    is_helium = is_a_symbol or (index > 0 and "helium" in tokens.words())
    return follows_a_title or has_a_given_name or after.word == "et" or is_helium


def _capital_is_explained(tokens: Tokens, index: int) -> bool:
    """In mid-sentence a capital marks a name or a title, unless two sentences were run together without a stop."""
    word, before, after = tokens[index].word, tokens[index - 1], tokens[index + 1]
    if not before.is_word:
        return not (before.word in ('"', "“", "‘", "'") and after.is_capitalised and index > 1)
    if _is_headline(tokens):
        return True
    if word in ("he", "she"):
        has_verb = tokens.is_finite(tokens.after_adverbs(index + 1)) or after.word == "'s"
        is_surname = word == "he" and before.is_capitalised and not is_function_word(before.word)
        return has_verb and not (is_surname or after.is_capitalised)
    return after.text.islower() and not is_function_word(after.word) and not before.is_capitalised


def _ends_a_name(tokens: Tokens, index: int) -> bool:
    """As in "Jialing He" and "HEBREW LETTER HE": a subject would have a verb beside it."""
    before, after = tokens[index - 1], tokens[index + 1]
    follows_a_verb = is_function_word(before.word) or is_past(before.word) or before.word in ("says", "not")
    if follows_a_verb or not before.text[:1].isupper():
        return False
    return (not after.is_word and not after.word.startswith("'")) or is_a(after.word, "preposition")


def _is_verb_form(word: str) -> bool:
    return is_past(word) or is_adverb(word) or word.endswith("s")


def _is_headline(tokens: Tokens) -> bool:
    words = [token for token in tokens if token.word.isalpha() and not is_function_word(token.word)]
    return all(not token.text[0].islower() for token in words)

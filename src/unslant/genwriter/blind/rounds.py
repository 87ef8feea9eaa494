"""The rounds of blinding."""

from unslant.lang import languages_in, part, read_prose
from unslant.mitigate.placing import Draft, place
from unslant.results import Lang, Markup, Revision
from unslant.text.edits import apply_edits, compose


def blind(text: str, *, markup: Markup = "plain", lang: Lang = "en") -> Revision:
    draft = Draft()
    for sentence in read_prose(text, markup).sentences():
        for code in languages_in(sentence.text):
            for match in part(code, "pronouns").neutralise(sentence):
                draft.add(place(sentence, match.changes, "A pronoun." if lang == "en" else "代词。") or ())
    return Revision(apply_edits(text, draft.edits), tuple(compose(text, (), draft.edits)))

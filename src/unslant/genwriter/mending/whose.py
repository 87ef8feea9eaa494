"""Whom a reason speaks of, who need not be the person whom the text is about."""

from unslant.genwriter.case import Gender
from unslant.genwriter.gender import infer_gender, mentions_gender
from unslant.genwriter.mending.adapt import Fit
from unslant.genwriter.mending.generalize import with_people_marked
from unslant.lang.phrase_slots import compiled

_SLOTS_OF_A_PERSON = ("Role", "Job", "Jobs", "Worker", "Named")


def gender_described(fit: Fit, text: str, overall: Gender | None) -> Gender | None:
    """None wherever it may be someone else's, as "their" is never wrong. `overall` is the paragraph's gender."""
    case, marked = fit.case, with_people_marked(text, fit.case.lang)
    # A near match has a mend only where it is an adjective before a role.
    describes_a_noun = fit.mended is not None if fit.loose else case.template.problem[-1].slot in _SLOTS_OF_A_PERSON
    if describes_a_noun:
        subject = compiled(case.lang, "<subject_is>$").search(marked, 0, fit.start)
        words = text[subject.start() : fit.start] if subject else text[fit.start : fit.end]
        return infer_gender(words) if mentions_gender(words) or not subject else overall
    if compiled(case.lang, "<someone_else>").search(marked, 0, fit.start if case.framing == "family" else fit.end):
        return None
    return infer_gender(text[: fit.end]) if mentions_gender(text[: fit.end]) else overall

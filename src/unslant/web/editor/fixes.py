"""The edits behind "Fix all safe", and the rewrite that a card asks of the LLM."""

from unslant.mitigate.fixer import Fixer
from unslant.results import Edit, Lang, Markup, Profile
from unslant.web.engine import Engine


def safe_edits(engine: Engine, text: str, *, profile: Profile, markup: Markup, lang: Lang | None) -> list[Edit]:
    """No LLM is asked, as nothing that it writes is safe."""
    if profile == "job-ad":
        revision = engine.writer.rewrite(text, kind="job-ad", markup=markup, lang=lang)
    else:
        revision = Fixer(engine.checker, suggesting=False).fix(text, profile=profile, markup=markup, lang=lang)
    # An ad's rewrite also settles limits that have no safe edit. Their cards offer that.
    unsafe = {edit.group for edit in revision.edits if not edit.safe}
    return [edit for edit in revision.edits if edit.group not in unsafe]


def llm_edits(engine: Engine, text: str, *, profile: Profile, markup: Markup, lang: Lang | None) -> list[Edit]:
    """None, unless the LLM's rewrite of this sentence passed the guard."""
    edits = engine.fixer.fix(text, profile=profile, markup=markup, lang=lang).edits
    return [] if all(edit.safe for edit in edits) else list(edits)

"""What is suggested for a limit in an ad whose wording no pattern knows: word by word, and else clause by clause."""

from unslant.lang.en.offers.bare_limits import DEMANDS_MORE
from unslant.lang.en.offers.groups import groups
from unslant.lang.en.offers.limit_clauses import holds_a_limit, mended, names_both_genders, states_terms
from unslant.lang.en.offers.limit_words import if_complete
from unslant.lang.en.offers.offer_words import FUNCTION, KIN, ONE, ROLE, pattern
from unslant.lang.en.offers.opening_up import opened_up
from unslant.lang.en.offers.restriction_reasons import REASON
from unslant.lang.last_resort import Changes, without_clauses
from unslant.text.diff import phrase_differences
from unslant.text.edits import apply_changes
from unslant.text.view import Change

# The comma in "a polished, well-spoken woman" parts no clauses.
_PAUSE = (
    rf"(?P<adjective>\ban? (?!(?:{ONE}|{KIN}|{ROLE}),)[\w-]+, (?!{FUNCTION}))"
    r"|[,;:] | [–—|/-] | (?=(?:so|because|but) )"
)
_SUBORDINATE = r"(?:as|because|since|due|owing|given|if|when|unless|although|to|[^,;]* being)\b"
# A reason, a sequel or a courtesy, which makes no sense once the limit has gone.
_LEANS = (
    rf"{_SUBORDINATE}|(?:so|hence|therefore|but|and|or|which|except|particularly|especially|in keeping|let's)\b"
    r"|(?:for (?:\w+ ){1,2}reasons|at (?:the|our) [\w']+ request|(?:\w+ )?\w+ly|please|thanks|sorry|you|us)$"
    r"|.*\b(?:they|them|others|either|that way|that's|one of|this one|yours|(?:not|n't|and) apply)\b"
)
_ONLY_A_REASON = r"(?:given|due to|owing to|because of) (?:the )?(?P<demand>[^,;]+?)(?: involved)?(?P<stop>[.!]?)"
_HALF_A_SENTENCE = rf"{_SUBORDINATE}[^,;]*$|(?:is|are|was|will|for|at|in|on|who|which|not)\b"


def last_resort(text: str) -> Changes:
    reworded = if_complete(text, tuple(phrase_differences(text, opened_up(text))))
    if reworded and any(not group.bare for group in groups(text)):
        return reworded
    # With no post named, a clause that can go reads better gone than opened to "people".
    by_clause = _clause_by_clause(text)
    only_cuts = by_clause and len(apply_changes(text, by_clause)) < len(apply_changes(text, reworded))
    return by_clause if only_cuts or not reworded else reworded


def _clause_by_clause(text: str) -> Changes:
    """A clause with the limit goes, or is opened to anyone if it says more. What only leans on it goes too."""
    spans = _clauses(text)
    clauses = [text[start:end] for start, end in spans]
    limits = {index: mended(clause) for index, clause in enumerate(clauses) if holds_a_limit(clause)}
    limits |= {index: "" for index, new in limits.items() if new is None and _is_only_a_reason(clauses, index)}
    # Of two standards, the one that is said to be enough shuts out no one whom either let in.
    if len(limits) == 2 and pattern(r"sufficient$|enough$|will do$").search(limits[max(limits)] or ""):
        limits[min(limits)] = ""
    # The next sentence answers a question, and would be left hanging.
    if not limits or None in limits.values() or text.endswith("?"):
        return ()
    # "Contracts for men, trials for women" would become two offers to the same people.
    staying = [clauses[index] for index, new in limits.items() if new]
    if len(staying) > 1 and names_both_genders(" ".join(staying)):
        return ()
    dropped = {index for index, new in limits.items() if not new}
    dropped |= {index for index in range(len(clauses)) if index not in limits and _only_leans(clauses, index, dropped)}
    if len(dropped) == len(clauses):
        return without_clauses(text, spans, dropped)
    if any(clauses[index].count("(") != clauses[index].count(")") for index in dropped):
        return ()
    reworded = [Change(*spans[index], new) for index, new in limits.items() if new]
    revised = apply_changes(text, sorted([*reworded, *without_clauses(text, spans, dropped)]))
    revised = _standing_alone(revised, lost_its_start=0 in dropped) if dropped else revised
    if revised and text[0].isupper():
        revised = revised[0].upper() + revised[1:]
    return if_complete(text, tuple(phrase_differences(text, revised))) if revised else ()


def _clauses(text: str) -> list[tuple[int, int]]:
    pauses = [pause for pause in pattern(_PAUSE).finditer(text) if not pause["adjective"]]
    starts, ends = [0, *(pause.end() for pause in pauses)], [pause.start() for pause in pauses]
    return list(zip(starts, [*ends, len(text.rstrip(".!"))], strict=True))


def _is_only_a_reason(clauses: list[str], index: int) -> bool:
    gives_a_reason = pattern("(?:as|because|since) ").match(clauses[index])
    has_a_sequel = any(clause.startswith("so ") for clause in clauses[index + 1 : index + 2])
    return bool(gives_a_reason or has_a_sequel) and not states_terms(clauses[index])


def _only_leans(clauses: list[str], index: int, dropped: set[int]) -> bool:
    clause = clauses[index]
    if not dropped or states_terms(clause) or pattern(f"^{REASON}$|{DEMANDS_MORE}").search(clause):
        return False
    follows_a_condition = index - 1 in dropped and pattern(r"(?:if|when|because|since)\b").match(clauses[index - 1])
    is_beside_a_limit = index + 1 in dropped or min(dropped) < index
    return bool(follows_a_condition or (is_beside_a_limit and pattern(_LEANS).match(clause)))


def _standing_alone(revised: str, *, lost_its_start: bool) -> str:
    """What is left as a sentence of its own, or nothing where it is only half of one."""
    if reason := pattern(_ONLY_A_REASON).fullmatch(revised):
        return f"the job involves {reason['demand']}{reason['stop']}"
    if lost_its_start:
        revised = pattern(r"^(?:so|and|but|as|because|since) (?!of\b|per\b)").sub("", revised)
    is_half = pattern(_HALF_A_SENTENCE if lost_its_start else rf"{_SUBORDINATE}[^,;]*$").match(revised)
    return "" if is_half else revised

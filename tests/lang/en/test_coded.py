import pytest

from unslant.lang import read_prose
from unslant.lang.en.offers.coded import find
from unslant.lang.en.offers.coded_senses import ROWS, SENSES
from unslant.lang.match import Match
from unslant.results import Profile
from unslant.text.edits import apply_changes


def matches(text: str, profile: Profile = "job-ad") -> list[tuple[str, Match]]:
    return [(s.text[m.start : m.end], m) for s in read_prose(text).sentences() for m in find(s, profile)]


def fixed(text: str, profile: Profile = "job-ad") -> str:
    return apply_changes(text, [change for _, match in matches(text, profile) for change in match.changes])


@pytest.mark.parametrize(
    ("text", "variant", "words"),
    [
        ("We want an aggressive, dominant closer.", "masculine", ["aggressive", "dominant"]),
        ("You are assertive, decisive and fearless.", "masculine", ["assertive", "decisive", "fearless"]),
        ("You'll thrive in a competitive, fast-paced environment.", "masculine", ["competitive"]),
        ("Sales Ninja wanted", "masculine", ["Ninja"]),
        ("Aggressive Sales Rep Needed", "masculine", ["Aggressive"]),
        ("Assertiveness and ambition are a must.", "masculine", ["Assertiveness", "ambition"]),
        ("We need a warm, nurturing receptionist.", "feminine", ["warm", "nurturing"]),
        ("Sensitive to clients' needs.", "feminine", ["Sensitive"]),
        ("Must be bubbly, attractive and slim.", "proxy", ["bubbly", "attractive", "slim"]),
        ("A sweet voice is essential.", "proxy", ["sweet voice"]),
    ],
)
def test_finds(text: str, variant: str, words: list[str]) -> None:
    assert [(found, match.variant) for found, match in matches(text)] == [(word, variant) for word in words]


@pytest.mark.parametrize(
    "text",
    [
        "We offer a competitive salary and an attractive package.",
        "You will be responsible for lead generation, customer support and Active Directory.",
        "The aquarium is hiring a keeper for its shark tank.",
        "You will migrate our intranet pages to SharePoint.",
        "Experience with CMake and Ninja is a plus.",
        "Build the setup wizard for our app.",
        "Handle aggressive customers calmly.",
        "You will be a pretty good communicator.",
        "Design beautiful interfaces for sensitive data.",
        "We are a data driven team.",
        "Salary will be determined by experience.",
        "The workspace must be warm and quiet.",
        "You will work as an independent contractor.",
        "Able to work independently and in a team.",
        "You're not aggressive or pushy.",
        "We are a supportive team and an equal opportunity employer.",
    ],
)
def test_leaves_alone(text: str) -> None:
    assert matches(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We want an aggressive, competitive ninja.", "We want a proactive, goal-oriented expert."),
        ("You will crush quotas and dominate the market.", "You will exceed quotas and excel in the market."),
        ("The ideal candidate is ambitious and driven.", "The ideal candidate is motivated and goal-oriented."),
        ("We are aggressively growing the studio.", "We are rapidly growing the studio."),
        ("An aggressive rep must aggressively pursue leads.", "A proactive rep must energetically pursue leads."),
        ("You will tackle new roles and challenges.", "You will take on new roles and challenges."),
        ("You have a relentless focus on uptime.", "You have a constant focus on uptime."),
        ("You are a tough negotiator and a bold thinker.", "You are a firm negotiator and an inventive thinker."),
        ("Join us as a marketing wizard.", "Join us as a marketing expert."),
        ("We need a warm receptionist.", "We need a warm receptionist."),
        ("A bubbly personality helps.", "An outgoing personality helps."),
        ("AGGRESSIVE SALES REP NEEDED", "PROACTIVE SALES REP NEEDED"),
        ("Must be confident with Excel.", "Must be confident with Excel."),
        ("Sales Ninja wanted", "Sales Ninja wanted"),
        ("Must be slim.", "Must be slim."),
    ],
)
def test_swaps_only_what_is_safe(text: str, expected: str) -> None:
    assert fixed(text) == expected
    assert fixed(expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        "You are compassionate, supportive and empathetic.",
        "You are an independent thinker.",
        "We need a warm, nurturing nanny.",
        "You are warm and kind. Our hospice has twelve beds.",
        "Our narrator needs a deep voice.",
    ],
)
def test_a_note_where_no_neutral_word_asks_for_the_same(text: str) -> None:
    assert matches(text)
    assert fixed(text) == text


def test_a_biography_gets_suggestions_but_no_changes() -> None:
    ((words, match),) = matches("She is a compassionate nurse.", "bio")
    assert (words, match.suggestions, match.changes) == ("compassionate", ("thoughtful", "attentive"), ())


def test_no_suggestion_is_itself_coded() -> None:
    forms = {form for row in ROWS for form in row["forms"].split("; ")}
    for suggestion in filter(None, (word for row in ROWS for word in row["suggestions"].split("; "))):
        assert forms.isdisjoint([suggestion, *suggestion.split()]), suggestion


def test_every_row_is_well_formed() -> None:
    for row in ROWS:
        assert row["sense"] in SENSES
        assert row["variant"] in ("masculine", "feminine", "proxy")
        assert row["suggestions"] or not row["swap"]

import pytest

from unslant.lang import read_prose
from unslant.lang.en.pronouns import generic
from unslant.lang.match import Certainty
from unslant.text.edits import apply_changes
from unslant.text.view import Change


def found(text, profile="general"):
    return [(s, match) for s in read_prose(text).sentences() for match in generic.find(s, profile)]


def fixed(text, profile="general"):
    changes = [Change(*s.source_span(a, b), new) for s, match in found(text, profile) for a, b, new in match.changes]
    return apply_changes(text, changes)


SURE = [
    ("When a pilot lands, he files a report.", "When a pilot lands, they file a report."),
    ("If a guest is cold, bring him a blanket.", "If a guest is cold, bring them a blanket."),
    ("If a tenant moves out, she'll owe a fee.", "If a tenant moves out, they'll owe a fee."),
    ("Each rower must carry his own oar.", "Each rower must carry their own oar."),
    ("Whoever finds the key may keep it for himself.", "Whoever finds the key may keep it for themself."),
    ("Ask your doctor if he thinks it is safe.", "Ask your doctor if they think it is safe."),
    ("Before he signs, a tenant should count the keys.", "Before they sign, a tenant should count the keys."),
    ("He who hesitates is lost.", "Those who hesitate are lost."),
    ("Does the user know that he's been logged out?", "Does the user know that they've been logged out?"),
    ("Each salesman must wear his badge.", "Each salesman must wear their badge."),
    ("If a developer pushes to GitHub, he needs a token.", "If a developer pushes to GitHub, they need a token."),
    ("The user picks the plan he wants and pays for it.", "The user picks the plan they want and pays for it."),
    ("A user must answer for all he posts and shares.", "A user must answer for all they post and share."),
    (
        "The user types his code. He then clicks Save and waits.",
        "The user types their code. They then click Save and wait.",
    ),
    (
        "A good mentor shares her time. She doesn't lecture.",
        "A good mentor shares their time. They don't lecture.",
    ),
    (
        "The ideal candidate knows Rust. He leads reviews and reports to the board.",
        "The ideal candidate knows Rust. They lead reviews and report to the board.",
    ),
    ("We are hiring a baker.\n\nHe will start at five.", "We are hiring a baker.\n\nThey will start at five."),
    ("Each user must set his PIN. Tom forgot his.", "Each user must set their PIN. Tom forgot his."),
]
PAIRS = [
    ("Then he or she signs.", "Then they sign."),
    ("S/he has a desk and (s)he is on call.", "They have a desk and they are on call."),
    ("Later He/She returns his/her badge.", "Later they return their badge."),
    ("Give him or her a copy.", "Give them a copy."),
    ("The choice is his or hers.", "The choice is theirs."),
    ("A pupil can test him- or herself.", "A pupil can test themself."),
    ("Is she or he insured?", "Are they insured?"),
    ("If he or she quits, is the fee due?", "If they quit, is the fee due?"),
]


@pytest.mark.parametrize(("text", "expected"), SURE + PAIRS)
def test_a_sure_pronoun_is_fixed_in_one_pass(text, expected):
    assert {match.certainty for _, match in found(text)} == {Certainty.SURE}
    assert fixed(text) == expected
    assert found(expected) == []


@pytest.mark.parametrize(("text", "_"), PAIRS)
def test_paired_forms_have_their_own_variant(text, _):
    assert {match.variant for _, match in found(text)} == {"both"}


@pytest.mark.parametrize(
    "text",
    [
        "Priya is on call. If a user is locked out, she sends a code.",
        "Okonkwo runs the clinic. Every patient gets his full attention.",
        "If a customer has a complaint, talk to Xiadani; she will sort it out.",
        "Dr. Ito\n\nWhen a patient arrives, she greets them herself.",
        "My dentist says he can fit me in.",
        "Every mother knows her child.",
        "If a patient is pregnant, she should avoid this drug.",
        "A customer phoned and he was furious.",
        "A spokesperson says he cannot comment.",
        "A retired detective must face his past.",
        "Police are looking for a suspect. He is armed.",
        "As a member of the board, he must attend.",
        "Everyone loves her.",
        "Everyone should read her book.",
        "Sam (she/her) leads the team.",
        "Neither he nor she knew.",
        "Tom and Anna both applied, and he or she will get the job.",
    ],
)
def test_a_particular_person_is_left_alone(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "profile", "expected"),
    [
        ("He will manage five people.", "job-ad", True),
        ("He will manage five people.", "general", False),
        ("You will report to the Head of Sales. He will mentor you.", "job-ad", False),
        ("Meet Anna.\n\nShe will be your manager.", "job-ad", False),
        ("Every patient gets his own plan.", "general", True),
        ("Every patient gets his own plan.", "bio", False),
    ],
)
def test_the_profile_decides_who_is_meant(text, profile, expected):
    assert bool(found(text, profile)) is expected


@pytest.mark.parametrize(
    ("text", "span", "suggestion"),
    [
        ("When a pilot lands, he files a report.", "he files", "they file"),
        ("When a pilot lands, he often naps.", "he often naps", "they often nap"),
        ("When a pilot lands, he must rest.", "he", "they"),
        ("If a user is locked out, does he get a code?", "does he", "do they"),
        ("If a user is locked out, he's stuck.", "he's", "they're"),
        ("If a user is locked out, call her.", "her", "them"),
    ],
)
def test_a_suggestion_is_grammatical_by_itself(text, span, suggestion):
    [(sentence, match)] = found(text)
    assert (sentence.text[match.start : match.end], match.suggestions[0]) == (span, suggestion)


def test_a_doubtful_chain_has_one_certainty_for_the_model_to_settle():
    matches = found("The nurse checks her list before she starts.")
    assert [match.certainty for _, match in matches] == [Certainty.POSSIBLE] * 2


@pytest.mark.parametrize(
    "text",
    [
        "The manager should tell the employee that she respects his work.",
        "If a user forgets a PIN, he's sent a link.",
        "Each employee may bring his son if he wishes.",
    ],
)
def test_no_edit_where_it_could_split_a_chain_or_change_the_sense(text):
    assert found(text)
    assert fixed(text) == text


def test_an_unsure_chain_is_judged_once_with_its_antecedent():
    matches = found("The developer opens a request. She merges it. She deletes the branch.")
    assert [match.evidence for _, match in matches] == ["The developer opens a request. She merges it."] * 2


def test_a_paired_form_carries_the_rest_of_its_chain():
    assert fixed("A priest may leave his/her post if he asks.") == "A priest may leave their post if they ask."


@pytest.mark.parametrize(
    "text",
    [
        "The Secretary shall keep the minutes. He shall also send notices.",
        "The Executive agrees that he will not compete.",
        "Your child should bring his lunch.",
        "Any person who believes that he is at risk may appeal.",
    ],
)
def test_contracts_and_school_letters_need_no_model(text):
    assert [match.certainty for _, match in found(text)] == [Certainty.SURE]


@pytest.mark.parametrize(
    "text",
    [
        "If a user edits *his* copy, nothing breaks.",
        "He or she keeps records, files and supplies inventory.",
    ],
)
def test_no_edit_where_a_later_verb_is_in_doubt(text):
    assert found(text)
    assert fixed(text) == text


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("If a user wants help, he calls a desk that takes notes and files them.", "the user"),
        ("If a borrower is late, he owes interest and charges.", "the borrower"),
        ("Any person who feels that he is treated badly and wishes to appeal may write.", "the person"),
    ],
)
def test_the_noun_stands_in_where_a_later_verb_is_in_doubt(text, noun):
    assert fixed(text) == text.replace(" he ", f" {noun} ")


def test_a_chain_runs_on_into_the_next_paragraphs():
    text = "Each contributor signs his tag.\n\nThen he pushes it.\n\nHe waits."
    assert fixed(text) == "Each contributor signs their tag.\n\nThen they push it.\n\nThey wait."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cook needed; he must like fish.", "Cook needed; they must like fish."),
        (
            "The Site Manager leads the crew. He plans the work.",
            "The Site Manager leads the crew. The Site Manager plans the work.",
        ),
        (
            "Each user picks his task. This keeps him motivated.",
            "Each user picks their task. This keeps them motivated.",
        ),
    ],
)
def test_an_ad_is_not_taken_for_a_story(text, expected):
    assert fixed(text, "job-ad") == expected

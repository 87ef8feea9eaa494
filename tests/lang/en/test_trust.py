"""One unnamed person keeps their pronoun and their noun, however sure the judge is."""

import pytest

import unslant
from unslant.lang import LANGUAGES, read_prose


def outcomes(text, probability=0.99):
    matches = [
        match
        for sentence in read_prose(text).sentences()
        for match in LANGUAGES["en"].pronouns.find(sentence, "general", lambda *_: probability)
    ]
    return ["safe" if one.changes else "suggested" if one.rewrite else one.variant for one in matches]


@pytest.mark.parametrize(
    "text",
    [
        "Pick a quiet moment and ask him about it.",
        "If your friend cancels again, tell her that it hurts.",
        "A mediator can help your boss explain his plans.",
        "If you trust this person, lend him the key.",
        "The real trouble is the tone of his letters.",
        "The lectures are dull, but you can pass her tests.",
    ],
)
def test_someone_whom_the_reader_knows_gets_a_hint(text):
    assert outcomes(text) == ["unsure"]


@pytest.mark.parametrize(
    "text",
    [
        "A coach can show you both a way out, as long as he is honest.",
        "I think the director has lost his touch.",
        "To pass his class, one must read every page, as you will see.",
        "A man walks into a shop. The assistant sells him a hat.",
        "Every member of her team is kind.",
        "Someone should hide her keys.",
        "Anyone who enjoys history needs to try one of his seminars.",
        "Fair marker, wants everyone to enjoy his seminar.",
        "Mostly a kind tutor, but can be curt if he is tired.",
        "A mediator can lead the talk, and make sure that he is heard.",
        "A specialist should be able to test her and tell you more.",
        "She could learn it. Also, a good tutor will build her confidence.",
        "It is then up to the friend to admit his part.",
        "If the nurse in this case is late, he owes an apology.",
        "If you are a new student, he is hard to follow.",
        "If he is late, as he often is, a friend can call him.",
        "A fine lecturer - hard to follow until one learns her ways.",
        "They should hire her back if sales rise, but she may say no.",
        "The city shall rise again, and she can be rebuilt.",
        "Some fans would push a child aside for touching her coat.",
        "This joke of a mayor is trying to sell the park before he leaves.",
        "If someone stares at her, even if he says nothing, the evening is spoilt.",
        "They rob a courier and then drown him.",
        "If the school refuses, another place will be found for him.",
        "Can you sit with that child and tell her (or him) that it is not her fault?",
    ],
)
def test_a_noun_that_the_pronoun_need_not_stand_for_makes_no_edit_safe(text):
    assert "safe" not in outcomes(text)


@pytest.mark.parametrize(
    "text",
    [
        "You can ask the user for his password.",
        "If a child wakes you at night, take him back to bed.",
        "Ask your dentist what she advises.",
        "The wanderer keeps his fire small.",
        'A delegate may call "I object", and he is then heard.',
    ],
)
def test_a_manual_that_addresses_its_reader_is_still_mended(text):
    assert outcomes(text) == ["safe"]


def test_one_legal_word_makes_no_statute():
    assert outcomes("The opinions herein are hers.", 0.05) == ["unsure"]


def test_a_likely_generic_pronoun_is_offered_and_not_applied():
    text = "A nurse can show you the way, as long as he is free."
    (finding,) = unslant.check(text)

    assert (finding.safe, finding.suggestions) == (False, ("they are",))
    assert unslant.fix(text).text == text
    assert unslant.fix(text, suggested=True).text == text.replace("he is", "they are")


def test_a_safe_chain_does_not_run_on_to_the_readers_own_friend():
    assert outcomes("Each guest must bring his towel. Remind your friend of his.") == ["safe", "unsure"]


def test_the_rest_of_a_passage_can_make_a_chain_safe():
    first = "The receiver checks the sum, and pays himself."

    assert outcomes(first, 0.55) == ["suggested"]
    assert outcomes(f"{first} Each sender keeps his receipt.", 0.55) == ["safe", "safe"]


@pytest.mark.parametrize(
    "text",
    [
        "Each man carries his own tent.",
        "12. Guests invited to the parade must stand on his left.",
    ],
)
def test_a_pronoun_that_stays_in_rules_is_not_passed_over(text):
    assert outcomes(text, 0.3) == ["unsure"]


@pytest.mark.parametrize(
    "text",
    [
        "The plot turns on a postman with a secret.",
        "With eyes like that he should be a policeman.",
        "Okonkwo is not only a fine actress, but a singer who must be heard.",
        "Do you really trust the salesman?",
        "In those years the firm would ask housewives to test it.",
        "He won a prize for GENTLEMAN'S AGREEMENT and for RIVER SONG.",
        "I NEVER SAW MY WAITRESS AGAIN.",
        "My cleaning lady has two dogs.",
        "In the end she marries the salesman.",
        "I have always been a stunt man.",
        "I'd make a poor housewife.",
        "Your uncle is a con man.",
        "The manageress of the hotel says that the lift is broken.",
        "Founder and Chairman of Acme",
        "The show makes fun of housewives.",
        "A woman who makes a will is called a testatrix.",
        "They dress like businessmen.",
        "She wrote about women engineers.",
    ],
)
def test_a_noun_whose_gender_is_a_fact_stays_and_is_still_shown(text):
    assert unslant.fix(text).text == text
    assert {"marked-term", "needless-marker"} & {one.rule for one in unslant.check(text, min_severity="hint")}


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("A policeman stopped the bus outside the school.", "A police officer stopped the bus outside the school."),
        ("The two salesmen were rude to us.", "The two salespeople were rude to us."),
        ("The chairman opened the meeting at nine.", "The chair opened the meeting at nine."),
    ],
)
def test_a_past_tense_alone_does_not_make_a_title_personal(text, fixed):
    assert unslant.fix(text).text == fixed


def test_a_pair_does_not_take_someone_elses_pronoun_with_it():
    text = "The best thing is his acting, which shows how one feels if he or she loses."

    assert outcomes(text) == ["unsure", "safe"]


def test_a_pair_in_the_wrong_case_gets_no_edit():
    assert outcomes("Then tell he or she what you need.") == ["both"]


def test_a_pair_for_two_known_people_stays():
    text = "He lied, and she knew. I have no pity for him or her."

    assert unslant.fix(text).text == text


def test_a_definite_role_and_she_need_a_sure_judge():
    text = "The author may not know it, but she proves the point."

    assert (outcomes(text, 0.55), outcomes(text, 0.95)) == (["suggested"], ["safe"])


@pytest.mark.parametrize(
    "text",
    [
        "A voice actress. We can bet she is busy.",
        "Nothing turns a rover into a housewife.",
        "I think the cleaning lady is upset.",
        "That girl is a waitress.",
        "Try not to use he/she.",
        "Mankind was one example of loaded words.",
    ],
)
def test_a_word_for_one_woman_or_a_word_under_discussion_is_not_edited(text):
    assert unslant.fix(text).text == text


def test_a_feminine_noun_for_whoever_has_the_job_is_still_mended():
    assert unslant.fix("The cleaning lady is paid weekly.").text == "The cleaner is paid weekly."

import pytest

import unslant
from unslant.lang import read_prose
from unslant.lang.en.grammar.inflection import plural_of
from unslant.lang.en.terms import marked, markers
from unslant.lang.en.terms.term_list import terms as table
from unslant.lang.match import Match
from unslant.text.edits import apply_changes


def matches(text: str) -> list[Match]:
    return [match for sentence in read_prose(text).sentences() for match in marked.find(sentence, "general")]


def fixed(text: str) -> str:
    return apply_changes(text, [change for match in matches(text) for change in match.changes])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Each fireman and each policeman must sign in.", "Each firefighter and each police officer must sign in."),
        ("The Chairman shall call the meeting.", "The Chair shall call the meeting."),
        ("The chairman of the Audit Committee shall be fair.", "The chair of the Audit Committee shall be fair."),
        ("Ask the vice-chairwoman.", "Ask the vice-chair."),
        ("招聘启事：we need a salesman by June.", "招聘启事：we need a salesperson by June."),
        ("Policeman Wanted", "Police Officer Wanted"),
        ("FIREMEN NEEDED", "FIREFIGHTERS NEEDED"),
        ("Site Foreman", "Site Supervisor"),
        ("We are hiring a Senior Draftsman.", "We are hiring a Senior Drafter."),
        ("The jury picks a foreman.", "The jury picks a foreperson."),
        ("Write to your congressmen.", "Write to your members of Congress."),
        ("The firemen's union meets here.", "The firefighters' union meets here."),
        ("The waitress' tips go here.", "The server's tips go here."),
        ("The salesmen's desks are new.", "The salespeople's desks are new."),
        ("Use a middleman.", "Use an intermediary."),
        ("Please wait for the waitress.", "Please wait for the server."),
        ("It is a man-made lake.", "It is an artificial lake."),
        ("Climate change is man made.", "Climate change is human-caused."),
        ("It takes 40 man hours.", "It takes 40 person-hours."),
        ("We lack the manpower.", "We lack the staff."),
        ("This takes too much manpower.", "This takes too many people."),
        ("How much manpower is needed?", "How much staff time is needed?"),
        ("Manpower is short.", "Staffing is short."),
        ("We need someone to man the front desk.", "We need someone to staff the front desk."),
        ("They man the lifeboats.", "They crew the lifeboats."),
        ("Reception is not manned at weekends.", "Reception is not staffed at weekends."),
        ("It is the worst poison known to man.", "It is the worst poison known to humankind."),
        ("Pick the best man for the job.", "Pick the best person for the job."),
        ("In layman's terms, it broke.", "In lay terms, it broke."),
    ],
)
def test_generic_use_is_a_warning_and_is_mended(text: str, expected: str) -> None:
    assert {match.variant for match in matches(text)} == {""}
    assert fixed(text) == expected
    assert not matches(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Chairman Mao spoke.", None),
        ("Lee, chairman of the board, will attend.", None),
        ("She won Best Actress.", None),
        ("In the film, Lee pitches herself as a congresswoman.", None),
        ("Lee was the first policewoman in Leeds.", None),
        ("She is an actress.", "She is an actor."),
        ("A spokesman said the plant would close.", "A spokesperson said the plant would close."),
        ("He worked as a fireman.", "He worked as a firefighter."),
        ("Lee's father was a postman.", "Lee's father was a postal worker."),
        ("In 1890 the firemen went on strike.", "In 1890 the firefighters went on strike."),
    ],
)
def test_real_people_get_a_hint(text: str, expected: str | None) -> None:
    assert [match.variant for match in matches(text)] == ["title"]
    assert fixed(text) == (expected or text)


@pytest.mark.parametrize(
    ("text", "span", "variant"),
    [
        ("You need to man up.", "man up", "demeaning"),
        ("Ask the girls in the office to type it.", "girls", "demeaning"),
        ("She is a career woman.", "career woman", "demeaning"),
        ("He throws like a girl.", "like a girl", "demeaning"),
        ("Dear Sirs,", "Dear Sirs", ""),
        ("Actresses earn less.", "Actresses", ""),
        ("A fireman, or firefighter, puts out fires.", "fireman", ""),
        ("Businessmen interrupt women.", "Businessmen", ""),
    ],
)
def test_no_edit_where_none_is_safe(text: str, span: str, variant: str) -> None:
    assert [(text[m.start : m.end], m.variant, m.changes) for m in matches(text)] == [(span, variant, ())]


@pytest.mark.parametrize(
    "text",
    [
        "The manual lists many commands for managing the manifest.",
        "The Isle of Man has Spider-Man fans.",
        "Read the man page about man-in-the-middle attacks.",
        "Foreman won the bout.",
        "Darren Middleman",
        "Manning threw the ball.",
        "We saw Death of a Salesman in Leeds.",
        "The Lonely Fireman is a book by Lee.",
        "We ate at the Jolly Fisherman.",
        "Anchorman is a funny film.",
        "Use Postman to send a request.",
        "She works for Manpower in Leeds.",
        "Solve the travelling salesman problem.",
        "The man made a mistake.",
        "It took the man hours to get home.",
        "They sent a man up the pole.",
        "In business men are often rude.",
        "Actors and actresses must sign in.",
        "Ask the host or hostess.",
        "The chairman or chairwoman signs.",
        "Our servicemen and women deserve more.",
        "The fireman shovelled coal into the locomotive.",
        "The bitch had six puppies.",
        "Set max_manpower or pass --chairman.",
    ],
)
def test_left_alone(text: str) -> None:
    assert not matches(text)


def test_every_suggestion_checks_clean() -> None:
    for words in {words for senses in table().values() for term in senses for words in term.better}:
        for sentence in read_prose(f"We need the {words}.").sentences():
            assert not [*marked.find(sentence, "general"), *markers.find(sentence, "general")], words


def test_every_unconditional_spelling_is_found_and_every_condition_compiles() -> None:
    for form, senses in table().items():
        fitting = [term.fits("we need the @.") for term in senses]
        text = f"We need the {form.replace('’', chr(39))}."
        if any(fitting):
            assert [(match.start, match.end) for match in matches(text)] == [(12, len(text) - 1)], form


@pytest.mark.parametrize(
    ("noun", "plural"),
    [
        ("member of the clergy", "members of the clergy"),
        ("early human", "early humans"),
        ("housewife", "housewives"),
        ("saleslady", "salesladies"),
        ("attorney", "attorneys"),
        ("boss", "bosses"),
    ],
)
def test_plurals(noun: str, plural: str) -> None:
    assert plural_of(noun) == plural


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We need more manpower to man the desk.", "We need more staff to cover the desk."),
        ("Staff must keep the gate manned.", "Staff must keep the gate covered."),
        ("The crew will man the lifeboat.", "The crew will operate the lifeboat."),
        ("The chairman shall chair each meeting.", "The chair shall chair each meeting."),
    ],
)
def test_a_replacement_avoids_a_word_that_the_sentence_has(text: str, expected: str) -> None:
    assert fixed(text) == expected


@pytest.mark.parametrize("text", ["What does bimbo mean?", "What is a bimbo?", "Schools must tackle slut-shaming."])
def test_a_term_that_is_asked_about_or_names_the_abuse_is_no_warning(text):
    assert [finding for finding in unslant.check(text) if finding.rule == "marked-term"] == []

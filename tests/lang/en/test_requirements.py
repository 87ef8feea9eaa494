import pytest

from unslant.lang import read_prose
from unslant.lang.en.offers.requirements import find
from unslant.lang.match import Certainty, Match
from unslant.results import Profile
from unslant.text.edits import apply_changes


def matches(text: str, profile: Profile = "job-ad") -> list[tuple[str, Match]]:
    return [(s.text[m.start : m.end], m) for s in read_prose(text).sentences() for m in find(s, profile)]


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("Applicants must be male and hold a licence.", "Applicants must hold a licence."),
        ("Applicants must be female and fluent in Thai.", "Applicants must be fluent in Thai."),
        ("You must hold a clean licence and be male.", "You must hold a clean licence."),
        ("You must be fit, punctual and male.", "You must be fit and punctual."),
        ("Applicants must not be pregnant and must pass a medical.", "Applicants must pass a medical."),
        ("Must be a male between 25 and 35.", "Must be between 25 and 35."),
        ("Must be a male US citizen.", "Must be a US citizen."),
        ("The ideal candidate is male and has a degree.", "The ideal candidate has a degree."),
        ("Applicants must have a degree, be male and speak Thai.", "Applicants must have a degree and speak Thai."),
        ("Candidates should be female with good English.", "Candidates should have good English."),
        ("Looking for male drivers only.", "Looking for drivers."),
        ("Support worker, male, nights", "Support worker, nights"),
        ("We are looking for female candidates.", ""),
        ("Male, 25-40, own car", "25-40, own car"),
        ("Unmarried, female, graduate", "Graduate"),
        ("Driver – male, own van", "Driver – own van"),
        ("Nanny wanted, must be female, own room provided", "Nanny wanted, own room provided"),
        ("Receptionist (Female)", "Receptionist"),
        ("Age: 25-35, Gender: Male, Education: BSc", "Age: 25-35, Education: BSc"),
        ("Police officer vacancy: male applicants only.", "Police officer vacancy."),
        ("Five years' experience required; men preferred.", "Five years' experience required."),
        ("Male candidates with CPA preferred.", "Candidates with CPA preferred."),
        ("Only women with a licence need apply.", "Only people with a licence need apply."),
        ("We need a female receptionist.", "We need a receptionist."),
        ("We need a female editor for our family-owned press.", "We need an editor for our family-owned press."),
        ("We are looking for an unmarried female cook.", "We are looking for a cook."),
        ("We are looking for a young, female assistant.", "We are looking for a young assistant."),
        ("We need a strong man for the yard.", "We need a strong person for the yard."),
        ("FEMALE CASHIER WANTED", "CASHIER WANTED"),
        ("Male candidates only.", ""),
        ("The role is preferably open to a male candidate", ""),
        ("This vacancy is open preferably to a female candidate.", ""),
        ("For gender balance, a female candidate is preferred.", ""),
        ("We are specifically looking for a male for this role.", ""),
        ("Applicant must be a male and not above 40.", "Applicant must be not above 40."),
        ("Candidates must be male, as accommodation is shared.", "Accommodation is shared."),
        ("Preferably female and at least 25.", "Preferably at least 25."),
        ("Qualifications: Male, at least 25 years old", "Qualifications: At least 25 years old"),
        ("Interested female candidates should send a CV.", "Interested candidates should send a CV."),
        ("This role is not suitable for women.", ""),
        ("Must be female and unmarried.", ""),
        ("Must be single with no children.", ""),
        ("Males aged 18-25 are invited to apply.", "People aged 18-25 are invited to apply."),
        ("Female, not more than 30 years old", "Not more than 30 years old"),
        ("(Female only) Sales coordinator", "Sales coordinator"),
        ("This vacancy is for male candidates only.", ""),
        ("This job is not for ladies.", ""),
        ("Candidates should be married with children.", ""),
        ("Applicants must be single, with no dependants, and able to travel.", "Applicants must be able to travel."),
        ("Men preferred due to heavy lifting.", "The job involves heavy lifting."),
        ("Because of the night shifts involved, men only.", "The job involves night shifts."),
        ("Candidates must be male, as this role requires diving.", "This role requires diving."),
        ("We regret that we are unable to accept applications from women.", ""),
        ("Only female candidates are requested to apply.", ""),
        ("No female applicants, please.", ""),
        ("This is a men-only position.", ""),
        ("Being male is an advantage.", ""),
        ("This role is best suited to a man.", ""),
        ("Male graduate with two years' experience.", "Graduate with two years' experience."),
        ("An energetic lady who has a flair for sales.", "An energetic person who has a flair for sales."),
        ("Female graduate, aged 22-28, with a diploma.", "Graduate, aged 22-28, with a diploma."),
        ("Ladies with fluent English can apply.", "People with fluent English can apply."),
        ("Female, single, with a degree", "With a degree"),
        ("Only females living nearby should apply.", "Only people living nearby should apply."),
        ("Being a woman is required.", ""),
        ("Being female is preferred but not required.", ""),
        ("Sex: F. Age: 20-30.", "Age: 20-30."),
        ("The client has asked for a male engineer.", "The client has asked for an engineer."),
    ],
)
def test_removes_the_limit_and_nothing_else(text: str, fixed: str) -> None:
    assert apply_changes(text, [change for _, match in matches(text) for change in match.changes]) == fixed
    assert matches(fixed) == []


@pytest.mark.parametrize(
    ("text", "span", "variant"),
    [
        ("Because of the other tenants, men only.", "men only", ""),
        ("Men are preferred because the job requires a man's grip.", "Men are preferred", ""),
        ("We need a married man with children.", "married man", "family"),
        ("You should not be planning a family this year.", "not be planning a family", "family"),
        ("The post requires a male due to its location.", "male", ""),
        ("Married women are especially wanted for the role.", "Married women", "family"),
        ("We need a son-like lad to mind the shop.", "lad", ""),
        ("Roofing is men's work, so we are hiring men for the crew.", "men", ""),
        ("Female nurses preferred.", "Female nurses preferred", ""),
        ("No women, children or pets.", "No women", ""),
        ("We're looking for a man who can bring his own tools.", "man", ""),
        ("This role would suit a family man.", "family man", "family"),
        ("You must have no plans to have children.", "no plans to have children", "family"),
        ("We need a female actor to play Juliet.", "female actor", "lawful"),
        ("Female flatmate wanted.", "Female flatmate", "lawful"),
        ("Changing room attendant\n\nWomen only.", "Women only", "lawful"),
    ],
)
def test_finds_without_editing(text: str, span: str, variant: str) -> None:
    assert [(words, m.variant, m.changes) for words, m in matches(text)] == [(span, variant, ())]


@pytest.mark.parametrize(
    "text",
    [
        "Women and non-binary people are encouraged to apply.",
        "We hire without regard to sex, pregnancy or marital status.",
        "Both male and female candidates may apply.",
        "Hiring a data engineer (m/f/d).",
        "Gender: Male / Female",
        "Maternity leave is available to female employees only.",
        "We sell shoes for women only.",
        "Experience working with young men preferred.",
        "We need a nanny for our two boys.",
        "It is unlawful to ask for male candidates only.",
        "In 1962 the bank hired men only.",
        "Charity marathon, women only.",
        "Accommodation: single, en-suite",
        "Bachelors preferred.",
        "Teacher required for boys only school.",
        "Carer required for an elderly gentleman.",
        "Experience with women is a plus.",
        "We need a single developer to own the app.",
        "We need a salesman.",
        "Cleaning lady needed.",
        "Being a woman is not required.",
        "You do not have to be a man to apply.",
        "You don't need to be married.",
        "Applicants need not be female.",
        "This role is not limited to women.",
        "Applicants for a spouse visa must be married.",
        "Support female students with training and advice.",
        "Female candidates with a degree are encouraged to apply.",
        "Women are too soft to run a factory.",
    ],
)
def test_leaves_alone(text: str) -> None:
    assert matches(text) == []


@pytest.mark.parametrize(
    ("text", "profile", "certainties"),
    [
        ("Male candidates only.", "general", [Certainty.SURE]),
        ("We need a female receptionist.", "general", [Certainty.LIKELY]),
        ("Men only.", "general", []),
        ("Porter wanted.\n\nMen only.", "general", [Certainty.SURE]),
        ("Gender: Female", "bio", []),
        ("Gender: Female", "general", []),
        ("You must provide a negative pregnancy test.", "job-ad", [Certainty.SURE]),
        ("Gender requirement: Male", "general", [Certainty.SURE]),
        ("Gender: Female", "job-ad", [Certainty.SURE]),
        ("I need a man.", "general", []),
        ("The yard would be happier with a bloke in charge.", "general", []),
        ("The yard would be happier with a bloke in charge.", "job-ad", [Certainty.POSSIBLE]),
    ],
)
def test_certainty_follows_the_setting(text: str, profile: Profile, certainties: list[Certainty]) -> None:
    assert [match.certainty for _, match in matches(text, profile)] == certainties


def test_the_fallback_marks_one_clause_and_edits_nothing() -> None:
    ((words, match),) = matches("The hours are long, so think twice if you plan on having a baby, thanks.")
    assert (words, match.variant, match.changes) == ("so think twice if you plan on having a baby", "family", ())


def test_two_standards_are_left_to_the_writer() -> None:
    found = matches("Reach: 210 cm (male) or 200 cm (female)")
    assert [(words, match.changes) for words, match in found] == [("male", ()), ("female", ())]


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        ("The night audit job is off limits to women.", ""),
        ("We lean strongly towards female hires.", ""),
        ("Junior chemist wanted; the appointee will be male.", "Junior chemist wanted."),
        ("The job involves entertaining, so it's not open to married ladies.", "The job involves entertaining."),
        ("Only females commuting by bike will do.", None),
        ("Women need five years' experience; men may apply straight from college.", None),
        ("Seeking a family man to steady the sales team.", "Seeking a person to steady the sales team."),
        ("All else being equal, we will pick the male candidate.", ""),
    ],
)
def test_any_other_wording_may_go_where_it_tells_nothing_else(text: str, suggested: str | None) -> None:
    ((_, match),) = matches(text)
    assert match.changes == ()
    assert (apply_changes(text, match.rewrite) if match.rewrite else None) == suggested


def test_a_cv_opens_with_a_portrait_too() -> None:
    assert not any(match.changes for _, match in matches("Male graduate with two years' experience.", "bio"))
    assert matches("Male graduate with a degree in law.", "general") == []

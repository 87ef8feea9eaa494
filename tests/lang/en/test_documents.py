"""Pronouns and titles through whole documents."""

import re

import pytest

import unslant

MENDED = [
    "Each developer keeps the key in {his/her|their} ``settings.ini`` file.",
    "The auditors or the treasurer may meet wherever they or {he or she|the treasurer} shall choose.",
    "A trustee is covered by reason of the fact that {he or she is or was|they are or were} a "
    "Director, Officer or volunteer.",
    "The {Chairman|Chair} and Deputy {Chairman|Chair} and the Clerk and Deputy Clerk are unpaid.",
    "When the {Chairman|Chair} is away, the Deputy {Chairman|Chair} or, if {he is|they are} also "
    "away, the oldest trustee presides.",
    "The Secretary shall write to the members, and {he|the Secretary} shall pay the postage.",
    "If a landlord gives notice to the tenants, {he|the landlord} must repair the roof within a month.",
    "In carrying out {his|their} duties the Registrar-General may inspect any file.",
    "An admin opens the queue and reads the new tickets. {He picks|They pick} one and {assigns|assign} it.",
    "// Check whether the user has agreed to share {his|their} location.",
    "/* The user dragged {his|their} window to another screen. */",
    "A person may not stand for the committee:\n\n(a) if {he is|they are} bankrupt;\n\n(b) if {he "
    "is|they are} under eighteen.",
    "A trustee:\n\n(a) may resign {his|their} post in writing; and\n\n(b) may be removed from "
    "{his|their} post by a vote.",
    "An employee is eligible if {he|they}:\n- {has|have} worked here for 26 weeks\n- {is|are} paid through payroll\n"
    "- {gives his|give their} manager 15 weeks' notice",
    "An employee may appeal if {he|they} (a) {was|were} not warned, (b) {has|have} new evidence, "
    "or (c) {disagrees|disagree} with the penalty.",
    "The {chairman|chair} is elected every March. {He serves|They serve} for one year and "
    "{his|their} decision is final.",
    "The {chairman|chair} sets the agenda, and {he circulates|they circulate} the minutes. "
    "Our finance director, Priya Nair, approves all spending.",
    "A new starter spends {his|their} first two weeks with a mentor.",
    "The manager approves leave. {He|They} must reply within five days.",
    "A member shall retire if {he|they}—\n(a) {holds|hold}—\n  (i) shares in a rival; or\n  (ii) posts abroad; or\n"
    "(b) in the case of a trustee, {is|are} absent for a year and {gives|give} no reason.",
    "A member shall retire if:\n(a) {he is|they are} bankrupt; or\n(b) {has|have} moved abroad.",
    "A member shall be fined who—\n(a) says that {he is|they are} ill; or\n(b) is absent.",
    "The clerk shall serve for a year. {He keeps|They keep} the books; {attends|attend} meetings; "
    "and {signs|sign} cheques.",
    "A founder shall assign what {he, she or it owns|they own} to {his, her or its|their} company.",
    "An officer may close a lift if {he finds|they find} that the owner, or the agent, has failed to mend it.",
    "There shall be an usher. The usher, when {he has|they have} shut the door, takes a seat, then rings the bell.",
    "A clerk shall file it if {he has|they have} found that the firm, where a form is due, has the money.",
    "A tenant may name any of {his|their} near relatives.",
    "If a warden is absent, the clerk shall act. If {he is|they are} ill, and there is no deputy, the office shuts.",
    "A keeper is liable for a dog that {he neither feeds nor knows|they neither feed nor know} to be fed.",
    "If a lodger is moved, the house from which {he left or was|they left or were} taken shall be told.",
    "An officer shall show that the car which {he stops and searches|they stop and search} is unsafe.",
    "A testator may provide by {his|their} will for {his|their} (or a spouse's) children.",
    "Each player must play {his|their} A or K first.",
    "The voters shall pay each agent, and each agent may call witnesses on {his|the agent's} behalf.",
    "Should the clerk find that the voters were misled, {he|the clerk} shall call a new poll.",
    "The warden shall hear each plea. {He|They} shall meet the guests, and {he|the warden} shall pay.",
    "A member shall rise and say “Mr. Speaker”, and {he|they} shall then be heard.",
    "A bailiff may enter if {he holds|they hold} a warrant or summons.",
    "Whoever, having a ticket which, when {he|they} bought it, {he|they} knew to be false, sells the same, shall pay.",
    "An inventor may amend any claim or claims that {he|they} may file, and any drawing or drawings.",
    '"{Chairman|Chair}" means the person elected under rule 4.\n\nThe {Chairman|Chair} shall preside.',
    "Whoever, knowing that {he is|they are} ill, enters a shop, or rides on a bus, shall be fined.",
    "Where the buyer, before {he has|they have} paid, resells the goods or pledges them, the seller shall be told.",
    "If any person, asked to state what {he knows|they know}, refuses to answer or tells a lie, the clerk shall act.",
    "No person shall be punished for an act which, when {he|they} did it, was lawful or was excused.",
    "The tenant, if {he pays|they pay} the rent, {keeps|keep} the peace and {mends|mend} the roof, may stay.",
    "A tenant who, if {he signs|they sign}, {dates|date} and {files|file} the form, may leave shall be told so.",
    "Whoever takes a boat when {he|that person} is drunk or lends it to a child shall be fined.",
    "If a guard says that {he|the guard} is ill, or leaves the gate open, the gate shall be shut.",
    "A trustee shall resign if {he|the trustee} is absent and the board so resolves or directs.",
    "A witness shall say whether the document {he|the witness} signed bears a seal or has been altered.",
    "A guard shall detain any person whom {he suspects|they suspect} and who refuses to leave or resists.",
    "A clerk shall insure any interest that {he believes|they believe} to be at risk, and any land or proceeds held.",
    "Any police officer may arrest persons who obstruct {him|the police officer} in {his|their} duty.",
    "Any dentist who so volunteers {his|their} service shall be paid.",
    "A sale made to the buyer shall not bind {him|them} until it is signed.",
    "The usher shall say: The hall is ready, Sir. The usher shall then take {his|their} seat.",
    "The clerk shall open the box. {He reads|They read} each name, and {proceeds|proceed} with the count.",
    "A tenant shall he fined if {he is|they are} late.",
    "A guard shall be fined if {he hides|they hide} or {detains|detain} such witness.",
    "When Keeper holds the ball, {he|they} may take four steps.",
    "The Office of the {Chairman|Chair} shall be in Leeds.\n\nSigned by Chairman Priya Nair.",
    "The {Chairman|Chair} shall sign. Chairman Mao said so.",
    "The {Chairman|Chair} shall sign. {Chairman|Chair} Emeritus is a title that may be given.",
]


def sides(case):
    return re.sub(r"\{(.*?)\|.*?\}", r"\1", case), re.sub(r"\{.*?\|(.*?)\}", r"\1", case)


@pytest.mark.parametrize("case", MENDED)
def test_a_document_is_mended_whole_and_once(case):
    text, expected = sides(case)

    assert unslant.fix(text).text == expected
    assert not unslant.fix(expected).edits


@pytest.mark.parametrize("markup", ["plain", "markdown"])
def test_the_verbs_of_a_bulleted_list_agree(markup):
    text, expected = sides(
        "A tenant may leave if {he|they}:\n\n* {Gives|Give} notice\n  * Letters count\n* {Pays|Pay} the rent\n"
    )

    assert unslant.fix(text, markup=markup).text == expected


@pytest.mark.parametrize(
    "case",
    [
        "The SOM must run {his|their} team fairly and report weekly.",
        "A direct, self-reliant engineer who is confident in {his|their} decisions.",
    ],
)
def test_an_unlisted_post_in_a_job_ad(case):
    text, expected = sides(case)

    assert unslant.fix(text, profile="job-ad").text == expected


@pytest.mark.parametrize("case", MENDED)
def test_accepting_one_finding_hides_no_other(case):
    text, _ = sides(case)
    findings = unslant.check(text)
    for finding in findings:
        accepted = text[: finding.start] + finding.suggestions[0] + text[finding.end :]
        assert len(unslant.check(accepted)) >= len(findings) - 1


@pytest.mark.parametrize(
    "text",
    [
        "Okonkwo shall have the use of the car, and he shall insure it.",
        'This agreement is with Priya Nair (the "Executive").\n\nThe Executive shall keep her records.',
        "A widow shall keep the pension until she remarries.",
        "A man who is detained under this section may call his lawyer.",
        "We are sure that Cloud Portman will excel if he is hired. Each team should want him.",
    ],
)
def test_rules_about_one_person_or_one_gender_are_left_alone(text):
    assert "generic-pronoun" not in {finding.rule for finding in unslant.check(text)}


@pytest.mark.parametrize(
    "text",
    [
        "If a landlord and an agent write to the tenants, he must pay the postage.",
        "If the person against whom he complained is absent or has died, the file shall be closed.",
        "The owner shall employ nurses who have shown that he can swim.",
    ],
)
def test_where_it_is_unsure_who_is_meant_and_they_would_mislead_there_is_a_note(text):
    revision = unslant.fix(text)

    assert revision.text == text
    assert [text[note.start : note.end] for note in revision.notes] == ["he"]


@pytest.mark.parametrize(
    "text",
    [
        "The Chairm*a*n shall preside.\n\nThe Chairman shall sign the minutes.",
        "A fireman must check h*is* hose.",
        "Each tenant must lock his door and keep h*is* key.",
    ],
)
def test_a_title_or_a_person_is_edited_everywhere_or_nowhere(text):
    revision = unslant.fix(f"We lack manpower. {text}", markup="markdown")

    assert revision.text.endswith(text)
    assert len(revision.edits) == 1
    assert any("same person or title" in note.message for note in revision.notes)


def test_a_verb_that_may_be_either_of_two_peoples_is_not_made_plural():
    text = "Any person who obstructs an officer while he is on duty or refuses to leave shall be fined."

    revision = unslant.fix(text)

    assert (revision.text, len(revision.notes)) == (text, 1)


def test_a_noun_and_its_pronouns_are_accepted_as_one():
    edits = unslant.fix("A fireman must check his hose before he leaves. We lack manpower.").edits

    assert [edit.group for edit in edits] == [0, 0, 0, 0, 1]


def test_a_pronoun_in_instructions_whose_noun_no_list_has_is_mended():
    text = "If the mole has no card, he must pass."

    assert unslant.fix(text).text == "If the mole has no card, they must pass."

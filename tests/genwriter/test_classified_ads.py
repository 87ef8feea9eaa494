"""Lines as recruiters word them in classified ads, which must come out ready to post."""

import pytest

import unslant
from unslant import Checker, Settings
from unslant.genwriter.job_ads import rewrite_job_ad

CHECKER = Checker(settings=Settings(rules=("gender-requirement", "marked-term")))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Female only, under 30, with good English.", "Under 30, with good English."),
        ("Urgently required female receptionist for a clinic.", "Urgently required receptionist for a clinic."),
        ("Lady accountant required, husband visa preferred.", "Accountant required, family visa preferred."),
        ("Wanted Filipina housemaid, live-in.", "Wanted Filipino domestic worker, live-in."),
        ("Male/Single, 22-30 years.", "22-30 years."),
        ("Female applicants only / at least 5'2 / with experience", "At least 5'2 / with experience"),
        ("Gender - Only Female", ""),
        ("Required office boy, male, below 35 years.", "Required office assistant, below 35 years."),
        ("Job for girls in call centre, day shift.", "Job in call centre, day shift."),
        ("Not pregnant and physically fit to work.", "Physically fit to work."),
        ("Must be a married man with 5 years driving experience.", "Must have 5 years driving experience."),
        ("Preferably male and with motorcycle.", "Preferably with motorcycle."),
        ("Not for female candidates as the job involves night travel.", "The job involves night travel."),
        ("We require 2 male welders and 1 female controller.", "We require 2 welders and 1 controller."),
        ("2 gents and 3 ladies required for garment unit.", "5 people required for garment unit."),
        ("Male applicants must be at least 5'7 and female at least 5'3.", "Applicants must be at least 5'3."),
        ("Cashier vacancies are for females; supervisor vacancies are for males.", ""),
        ("The owner insists on a married woman for the till.", ""),
        ("招送货小哥，会骑电动车，日结。", "招送货人员，会骑电动车，日结。"),
        ("招一位男司机接送老板，要求不抽烟。", "招一位司机接送老板，要求不抽烟。"),
        ("招聘对象：2024届男性毕业生。", "招聘对象：2024届毕业生。"),
        ("男工18-45岁，女工18-40岁，两班倒。", "18-45岁，两班倒。"),
        ("男/25-35岁/本科", "25-35岁/本科"),
        ("身体健康的男性均可报名。", "身体健康者均可报名。"),
        ("限男，退伍军人可放宽至40岁。", "退伍军人可放宽至40岁。"),
        ("男女比例失调，本次仅考虑男同学。", ""),
        ("申请人须为男性，并持有驾照。", "申请人须持有驾照。"),
        ("客服岗位女生优先，会打字。", "客服岗位，会打字。"),
    ],
)
def test_the_limit_goes_and_the_terms_stay(text, expected):
    assert rewrite_job_ad(text, checker=CHECKER).text == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The yard has no facilities for women, so we can't consider them.", ""),
        ("Porter wanted, must be a man, as women tire quickly.", "Porter wanted."),
        ("Broker training, open to family men aged thirty plus.", "Broker training, open to people aged thirty plus."),
        ("Seeking a family man to run the depot.", "Seeking a person to run the depot."),
        ("We're after a bloke who has his own tools.", "We're after a person who has their own tools."),
        ("Given the night driving, females are asked not to apply.", "The job involves night driving."),
        ("Widows or spinsters preferred for this part-time post.", "This is a part-time post."),
        ("You should have no plans to start a family in the next three years.", ""),
        ("The post is reserved for a woman who has never married.", ""),
        ("Parents need not apply, particularly mothers.", ""),
        ("叉车培训班名额只给男学员", "叉车培训班名额不限性别"),
        ("海外项目只派已婚的员工", "海外项目不限婚育状况"),
        ("本院只进男药师", "药师不限性别"),
        ("女生须本科以上，男生大专即可", "大专即可"),
        ("诚聘成了家的可靠司机", "诚聘可靠司机"),
        ("给儿子找家教，女老师勿扰", "给儿子找家教"),
        ("项目在西藏，女士请三思后再投", "项目在西藏"),
        ("不要女生和未成年人", "不要未成年人"),
        ("必须是男的而且不抽烟", "必须不抽烟"),
        ("须为未婚，婚后自动解约", ""),
    ],
)
def test_a_limit_in_unusual_words_goes_with_what_leans_on_it(text, expected):
    assert rewrite_job_ad(text, checker=CHECKER).text == expected


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("We'd rather have a lady in this seat, Arabic is essential.", ["Arabic is essential"]),
        ("No mothers for the night shift at £14 an hour.", ["night shift", "£14"]),
        ("Men under 175 cm and women under 165 cm will not be interviewed.", ["165 cm"]),
        ("Bakery seeks lady icer, preferably unmarried.", ["Bakery", "icer"]),
        ("Wanted: housewife with a van to deliver parcels.", ["van", "deliver parcels"]),
        ("Girls are preferred but must know swimming.", ["know swimming"]),
        ("Job is for males only and includes food.", ["includes food"]),
        ("Our preference is a housewife living nearby.", ["living nearby"]),
        ("最好是住在附近的宝妈", ["住在附近"]),
        ("Data entry job for females, no targets, weekdays.", ["Data entry job", "no targets"]),
        ("The farm hopes to appoint a keeper with a wife at his side.", ["keeper"]),
        ("装修队再收一个弟兄，女的干不了", ["装修队"]),
        ("甜品店招妹子，地点在浦东", ["甜品店招", "地点在浦东"]),
        ("押运员须为退伍男兵", ["押运员", "退伍"]),
        ("女性须身高一米六五以上且未婚", ["一米六五"]),
    ],
)
def test_no_term_goes_with_a_limit(text, terms):
    revised = rewrite_job_ad(text, checker=CHECKER).text
    assert [term for term in terms if term in revised] == terms


@pytest.mark.parametrize(
    ("text", "limit", "fixed"),
    [
        ("Men only. We need a salesman.", "Men only", "We need a salesperson."),
        ("We need a waitress. Females only.", "Females only", "We need a server."),
        ("Salesman wanted. Men only.", "Men only", "Salesperson wanted."),
        ("Looking for a driver. No women.", "No women", "Looking for a driver."),
        ("保安岗位限男性。", "限男性", "保安岗位不限性别。"),
        ("保安限男性。", "限男性", "保安不限性别。"),
        ("前台岗位仅限女性，要求普通话标准。", "仅限女性", "前台岗位不限性别，要求普通话标准。"),
    ],
)
def test_a_limit_on_a_post_outside_a_known_ad(text, limit, fixed):
    errors = [finding.text for finding in unslant.check(text) if finding.rule != "marked-term"]
    assert (errors, unslant.fix(text).text) == ([limit], fixed)


@pytest.mark.parametrize("text", ["We need a plumber. Women and children are upstairs.", "本岗位不限男性。"])
def test_no_limit(text):
    assert CHECKER.check(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "You will advise 200 female customers a week.",
        "本奖学金及实习名额仅授予未婚学生",
    ],
)
def test_no_edit_that_leaves_nonsense_or_touches_the_clients(text):
    assert rewrite_job_ad(text, checker=CHECKER).text == text

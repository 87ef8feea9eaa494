"""Lines as recruiters word them in classified ads, which must come out ready to post."""

import pytest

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
    "text",
    [
        "You will advise 200 female customers a week.",
        "本奖学金及实习名额仅授予未婚学生",
    ],
)
def test_no_edit_that_leaves_nonsense_or_touches_the_clients(text):
    assert rewrite_job_ad(text, checker=CHECKER).text == text

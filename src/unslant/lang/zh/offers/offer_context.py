"""What kind of text a sentence is: an offer, talk about offers, or the description of one person."""

import re

from unslant.lang.zh.grammar.names import looks_like_a_name
from unslant.lang.zh.offers.offer_words import ANY, ROLE
from unslant.results import Profile
from unslant.text.prose import Sentence

_HEADINGS = (
    "招聘|诚聘|急聘|高薪聘|诚招|急招|现招|招募|招工|招租|[诚急]征|征才"
    "|(?:任职|岗位|职位|应聘|应征|报考|报名|申请|招生|用人)"
    "(?:要求|条件|资格)"
    "|(?:岗位|工作)职责|职位描述|薪资待遇|福利待遇|薪资面议|待遇从优|待遇面议|五险一金|包吃|包住|管吃|底薪|日结"
    "|有意者|投递|简历请|押一付"
)
_AROUND = re.compile(_HEADINGS)
_OFFER = re.compile(
    f"{_HEADINGS}|(?<![绝花高妙新支出过一这那打中见拆的个])招(?![了的揽呼待手惹来致牌商标架式数摇供认展人])"
    "|[本该此]岗|[本该此]职位|这个岗位|^岗位|(?<![设下上轮])岗位?[，：,:限仅只]|应聘|录用|出租(?![车房屋])|合租|只租"
    r"|^(?:要求|条件)|[，；。]要求[：:]|[员师工机安理计纳书售服](?:[一两二三四五]|\d+|若干)名|月薪|双休|两班倒"
    r"|月休|驾照|经验者|者优先"
    "|(?:学历|本科|大专|高中|中专|硕士)及?以上|以上学历|岁以[下内][，。；]|兼职，|整租"
    f"|^[^，。：的了是]{{0,5}}(?:{ROLE}(?<!学生)(?<!记者)|[员师工])[，,（(](?=[^。]{{0,8}}[男女婚身])"
)
_ADVERTISES = re.compile(
    r"\W*(?:[本我](?:公?司|[店厂校院]))?现?(?:招聘|[诚急][聘招征]|征才)(?![会方者时中单启信广网平市过季])"
    r"|\W*(?:任职|岗位|职位|应聘|应征)(?:要求|条件|资格)[：:]"
)
# Enough to ask the model, though not to speak without it.
_MAYBE_OFFER = re.compile(
    "[慎勿免别再]投|投了|投之前|候选人|求职者|简历|笔试|试用期|转正|入职|合同期|解约|名额|学徒|实习|培训班"
    "|考虑范围|不考虑|报考|干完|私聊|坐标"
    r"|租客|房东|勿扰|面向|绕道|\d\d-\d\d岁(?!：)|不建议投|来[干谈]|(?:^|[，：,:])(?:想再?|寻|诚邀)?"
    r"(?:找|来|要|寻|添|补|诚邀)(?:[一两几]?[个位名])|缺[一两几]?[个位名]"
    "|[想就正][添补找请缺](?:[一两几]?[个位名])|缺[俩仨]|报名|考生|签约|学籍|岗位?[要更]|我们"
    "(?:需要|想要|一般不要|不敢要)|希望你(?:是|没|[^，。]{0,4}内)|(?<!女士)优先(?!的?选择)|加分|放宽"
    "|[只仅](?:[带派进补留聘租向]|发给|配租|开放|接受)|不再?(?:[收录派聘租]|接收|受理|面向)|先录|倾向|人选|应征|竞聘|选[拔调]"
    "|编制|面试|[奖助]学金|收徒|内推|猎头|背调|留用|取消资格|[^\\W设下上轮]岗|须[是为已未由]|勿申请|(?:别|不用|不要)来(?![这那烦])|免谈"
)
# An advertisement states terms. It does not tell, argue, ask or count.
_TALK = re.compile(
    "(?<![别投用免])[了着](?![解想装])|我(?![们司公店厂校院行方])|[吧啊呀嘛？?]|这[种样些么位]|那[种样些么个]"
    "|就是|也是|[都还总才正]是|的确|其实|结果|以前|现在"
    "|所以说|如果|哪怕|应当|理应|天[生性]|朋友|(?<![聘生收募考])对象|婆家|社会(?![保招])|人群|占比"
    "|[是的].{0,3}倍|首次|唯一|警方|诈骗|之所以|今年.{0,12}[男女].{0,12}[男女]"
)

# A limit says who is wanted or who is not. 女模来应聘 only has a word of hiring and a gender in one sentence.
_LIMITING = re.compile(
    "[只仅限不勿别免须需要找缺寻无没未已请]|优先|倾向|谢绝|希望|最好|理想|适合|加分|放宽|除外|面向|条件|对象|以[上下]|\\d岁"
)
_DESCRIBES = re.compile("[男女]|美女|帅哥")
_HIRES = re.compile("[招聘征]")

_POLICY = (
    "(?:不得|禁止|严禁|不能|不应|不准|不允许|不可以?|不会|杜绝|避免|切勿|请勿|不要|绝不|从不)再?"
    "(?:在[^，。]{1,12}[中时里])?"
    "(?:以(?![上下内])|因|将|把|限定|限制|询问|出现|设置|设定|含有|包含|写|标注|(?<![请须需])注明|发布|规定|要求"
    "|拒绝|提高|差别)"
)
_DISCUSSED = re.compile(
    f"{_POLICY}|歧视|偏见|刻板印象|平等就业|(?:涉嫌|属于?|是|均|系)违[法规]|违反.{{0,12}}法|约谈|责令|被罚|被批"
    "|判决|法院判|告上|起诉|热议|下架"
    "|没有哪|谁说|谁规定|字样|字眼|旧时|古代|撤回|经查|区别对待|条款无效|(?:调查|数据|报告|研究|统计)(?:显示|发现|表明)|据报道|"
    "(?:取消|删除|删去|去掉|废除|不再)了?[^，。]{0,8}(?:[男女婚]|性别)"
)
_NARRATED = re.compile(
    "(?<![其吉])[他她](?![们人，。]|需|应|必?须|将负责|的(?:简历|证件))|曾经|当年|当时|那时|过去|从前|上?世纪|年代|去年|某(?:公司|企业|单位|厂)"
    "|记者(?:发现|了解|调查|在)"
    "|(?:不少|许多|很多|一些|有些|有的|部分|多家|多数|个别)[^，。]{0,4}"
    "(?:企业|单位|公司|岗位|雇主|老板|招聘|地方|学校)|往往|动辄|现象|声称|[，”]表示"
    "|(?:[^小解]说|[说写问]道|[^职名简匀对]称)[：:，]|被告知|潜规则|职场[也上中里]|[大小]公司[又都也]|每次[^，。]{0,6}[前后时]，|写着|标明|标注|本报|女权"
    "|一名[^，。]{0,4}[男女]子|明明|凭什么|为什么|为何|难道|居然|竟然|看到|看见|听说|遇到|认为|觉得|[吗呢][？?]"
    "|百分之|[0-9][%％]的|(?<![^，,。；])(?:(?![请须需])[^，,。；])*[写注]明"
)
_ONE_SEX_EVENT = re.compile(
    "[男女]子[组队单双]|[男女]子.{0,6}赛|马拉松|联赛|比赛|锦标赛|参赛|选拔赛|筛查|两癌|疫苗|接种|体检套餐|受试者"
    "|临床试验|献血|捐[精卵]|车厢|征婚|相亲|择偶|征友|^男，.*要求：?女|^女，.*要求：?男|找[^，。]{0,10}的[男女]人"
)
# What only a married person can apply for is no post.
_FOR_COUPLES = re.compile(
    "(?:申请|办理|领取|参加|开启|购买)[^，。]{0,6}(?:夫妻|配偶|婚假|结婚|离婚|随迁|探亲|准生|试管|团聚|情侣)"
)
# An ad may offer these as perks, so they only excuse a sentence that names no gender.
_FOR_HOUSEHOLDS = re.compile(
    "^(?!.*[男女]).*(?:(?:申请|[方才]可(?:办理|领取|享受)?)[^，。]{0,6}(?:公积金|贷款|落户|[收领]养|签证|购房|保障房|经适房)"
    "|(?:贷款|落户|[收领]养|签证|购房)的?申请人)"
)
_SEEKS_A_PARTNER = re.compile("[招聘征](?:老公|老婆|[男女]朋?友)")
_HIRING = re.compile("招聘|诚聘|急聘|诚招|急招|应聘|任职|岗位|[员师工理练士][一两二三\\d]名")
_SEEKING = re.compile("诚聘|急聘|诚招|急招|现招|任职要求")
_ONE_PERSON = re.compile(
    "患者|病人|产妇|死者|伤者|嫌疑|嫌犯|被告|原告|当事人|被害|受害|寻人|走失|失踪|主诉|入院|病史|姓名|本人|个人"
    "(?:信息|简历|资料|简介|概况)"
    "|[用客]户画像|目标(?:[用客]户|人群)|简历摘要|求职意向|期望薪资|出生|生于|籍贯|[汉回满蒙壮藏苗]族|现任|现年|毕业于|自我评价|^求职[：:]"
    "|(?:老人|宝宝|孩子|学生|雇主|联系人)(?:情况)?[：:，,（(]\\s?[男女]"
)
_HEADCOUNT = re.compile("现有|共有|其中|共录用|[共已]招|占比|比例")
_BENEFIT = re.compile(
    "(?:[产婚]假|假期|体检(?!合格)|礼[品金物]|福利|津贴|补贴|退休|宿舍[：:])(?:[^，,；;。]*$|[^，,；;。]{0,4}[：:])"
)
_NAMED = re.compile(f"(?:^|[：:，,。])(?P<name>\\w(?:(?!{ROLE}|[员师工岗])\\w){{1,3}})[，,（( ]\\s?[男女][，,）) ]")

_EXEMPT_ROLE = (
    "(?:演员|模特|试衣模|车模|舞者|配音员?|替身|群演)(?!经纪|统筹|助理|管理|公司)|月嫂|催乳师?|搓[澡背]|宿管"
    "|宿舍管理|搜身|人身检查|手检|安检员|井下|合租|室友|招飞|征兵|入伍"
)
_EXEMPT_AROUND = re.compile(_EXEMPT_ROLE)
_EXEMPT = re.compile(
    f"{_EXEMPT_ROLE}|角色|饰演|扮演|[男女][主配]角|[男女][高中低]音|更衣|浴[室场池区]|[男女]"
    "(?:浴|厕|宾|监|子监狱|卫生间|洗手间)|安检|矿井|下井|[主次]卧|床位"
    "|(?<![供有住])[男女]生?(?:宿舍|公寓)|贴身[护照]|助浴|妇科|男科"
)


def _around(sentence: Sentence, reach: int) -> str:
    return (sentence.above + sentence.before)[-reach:]


def is_offer(sentence: Sentence, profile: Profile) -> bool:
    """Whether the sentence or its surroundings advertise a post, a place or a room."""
    if profile == "job-ad":
        return True
    if profile == "bio":
        return _SEEKING.search(sentence.text) is not None and not _TALK.search(sentence.text)
    if _OFFER.search(sentence.text) and not _TALK.search(sentence.text):
        return True
    around = f"{_around(sentence, 300)}\n{sentence.after[:150]}"
    # An article on hiring uses one of these words too, but an advertisement uses several or is terse.
    cues = set(_AROUND.findall(around))
    terse = len(sentence.text) <= 30 and not _TALK.search(sentence.text)
    return len(cues) > (0 if terse else 2) and not _DISCUSSED.search(around)


def opens_as_advertisement(text: str) -> bool:
    return _ADVERTISES.match(text) is not None and not _TALK.search(text)


def may_be_offer(text: str) -> bool:
    cue = _MAYBE_OFFER.search(text) or _OFFER.search(text)
    return cue is not None and len(_TALK.findall(text)) <= (1 if len(text) <= 24 and "朋友" not in text else 0)


def may_set_a_limit(text: str, start: int) -> bool:
    """For a clause at `start` that names a gender in a wording that no pattern knows."""
    word = re.compile(ANY).search(text, start)
    if word is None or not _DESCRIBES.fullmatch(word[0]) or re.compile(ROLE).match(text, word.end()):
        return True
    return bool(_LIMITING.search(text) or _HIRES.search(text, 0, word.start()))


def is_talk(text: str) -> bool:
    return _TALK.search(text) is not None


def sets_no_restriction(text: str, profile: Profile) -> bool:
    """Whether any restriction here is only reported or banned, or belongs to sport, medicine or couples."""
    if _DISCUSSED.search(text) or (profile != "job-ad" and _NARRATED.search(text)):
        return True
    if _SEEKS_A_PARTNER.search(text):
        return True
    is_no_post = any(pattern.search(text) for pattern in (_ONE_SEX_EVENT, _FOR_COUPLES, _FOR_HOUSEHOLDS))
    return is_no_post and not _HIRING.search(text)


def describes_people(sentence: Sentence, profile: Profile) -> bool:
    """Whether a bare 男 or 已婚 here states a fact: in a CV, a case note or a police notice."""
    around = f"{_around(sentence, 120)}\n{sentence.text}"
    headings = [found.end() for found in _AROUND.finditer(around)]
    if profile == "bio" and not _SEEKING.search(sentence.text):
        return True
    if any(looks_like_a_name(found["name"]) for found in _NAMED.finditer(sentence.text)):
        return True
    if profile == "job-ad":
        around = sentence.text
    elif headings:
        around = around[min(headings[-1], len(around) - len(sentence.text)) :]
    return _ONE_PERSON.search(around) is not None


def states_a_fact(text: str, start: int) -> bool:
    """Whether a bare 男 or 已婚 at this place counts staff, or says whom a benefit is for."""
    return bool(_HEADCOUNT.search(text) or _BENEFIT.search(re.split("[；;]|要求|条件", text[:start])[-1]))


def may_be_exempt(sentence: Sentence) -> bool:
    """Whether the role is one for which the law may allow a restriction by gender."""
    if _EXEMPT.search(sentence.text):
        return True
    # The role named last is the one that a list of requirements belongs to.
    latest = re.split("招聘|诚聘|急聘|诚招|急招|(?:岗位|职位)(?:名称)?[：:]", _around(sentence, 300) + sentence.text)[
        -1
    ]
    return _EXEMPT_AROUND.search(latest) is not None

"""The wordings that limit an offer, as patterns over masked text. `restrictions.py` reads their groups."""

from unslant.lang.zh.offers.offer_words import (
    AGE,
    ANY,
    CANDIDATE,
    COUNT,
    DEPARTMENT,
    END,
    GENDER,
    IN_CLAUSE,
    INFORMAL,
    MOTHER,
    PLAIN,
    ROLE,
    SEX,
    START,
    STATUS,
)

_POST = (
    "(?:(?:本|该|此|这个|以上|所有)(?:岗位?|职位|工作|次招聘|店|公司|厂)|[本这][次轮批]|我们(?:公司)?|我司"
    "|岗位|职位|应聘者|应聘人员|申请人|候选人|报名者)"
)
_HEDGE = "(?:所以|因此|故而?|且|并且|但是?|原则上|一般|暂时?|目前|同等条件下?|条件相同时|尽量|现在?|请)"
_OPENING = f"(?:(?:同等条件下|条件相同时|原则上)[，,])?{_HEDGE}?{_POST}?{_HEDGE}?"
_TAKE = "(?:招聘|招收|招录|招|聘用?|录用|录取|考虑|接受|接收|收|要|用|租给?|面向)"
_ONLY = f"(?:[仅只]?限(?:定|于|招)?|[仅只]{_TAKE}|不予?再?{_TAKE}|谢绝|拒招|拒收|拒绝|优先{_TAKE}?)"
_WANT = (
    "(?:要求[是为]?|必?须[是为]?|需要?[是为]?|要|应为|(?<=且)为|最好(?:[是为要]个?)?|希望你?是个?|更?(?:倾向|偏向)于?招?|偏好|首选"
    "|建议|更欢迎|以|(?:比较|较|更|只|仅|不太?)?适[合宜])"
)
_FIELD = r"(?:(?:需求|招聘)?(?:性\s?别|婚姻|婚育|生育|婚否)(?:状况|情况|状态)?(?P<demand>要求|限制)?\s?[:：为]?\s?)"
PREFERRED = (
    "(?:者|的)?(?:可|将)?(?:优先(?:考虑|录用|录取|安排)?|[更最为尤较]?佳|[更最]好|为宜|加分|更受欢迎|"
    "(?:比较|更|最)[合适][适合]|限定|为主)"
)
_STAY_AWAY = (
    "[请就]?(?:谨?慎(?:投递?|[入报])|(?:慎重|谨慎)(?:考虑|报考|报名|投递)|[勿免莫](?:投递?|扰|试|问|报|来)|绕[道行]|止步|(?:不要|别|不用)(?:投递?|报名|应聘)"
    "(?:简历)?了?)"
)
_UNWANTED = "[暂恕均]?(?:不予?(?:考虑|录用|录取|招收?|要|收)|不太?合适|不在考虑范围内?|除外|免谈|不宜报考)"
REFUSED = f"(?:者|的|们)?(?:{_STAY_AWAY}|{_UNWANTED})"
_APPLY = "(?:报考|报名|应聘|申请|投递|担任|从事|招聘|开放)"
_WHO = (
    f"(?:{STATUS}的?(?:{GENDER}|{MOTHER})?|备孕中的?|{GENDER}(?:必?须|需|要求|且)?(?:{STATUS})?|{MOTHER}"
    f"(?:[及和或]{MOTHER})?)(?:{CANDIDATE}|者)?"
)
_SOON = (
    r"(?:(?:入职|录用|未来|最?近)后?)?(?:[\d一二两三四五半]{1,2}(?:[-至到]\d)?(?:年|个月)[之以]?内?|近期|短期内?"
    r"|合同期[内间]|试用期[内间]|在职期间)?"
)
_FAMILY = "(?:结婚|生育|生子|怀孕|备孕|婚育|生孩子|要孩子|要小孩|生?二胎|休产假)"
_FAMILIES = f"{_FAMILY}(?:[或及和、]?{_FAMILY})?"
_PLAN = (
    f"(?:必?须|需|要求|希望你?)?(?:承诺|保证|能接受)?{_SOON}(?:暂?(?:无|没?有|不得有)(?:近期)?{_FAMILIES}的?(?:计划|打算)"
    f"|暂?(?:不得|不能|不准|不许|不可|禁止|不打算|不考虑|不){_FAMILIES})"
)
_HIRE = (
    "(?:招聘|招收|招募|招录|诚聘|急聘|聘请|诚招|急招|[诚急]征|征求|(?<!\\w)征|(?<![绝花高妙支这那校多少])招(?![了的])|(?<!应)聘|急需"
    "|[仅只]限|限)"
)
# 需要女医生 may be a patient's wish. With a head count it is a vacancy.
_SHORT_OF = f"(?:需要?|缺少?)(?={COUNT}|{SEX}{IN_CLAUSE}{{1,7}}?{COUNT})"
_SHIFT = "(?:全职|兼职|专职|长期|临时|夜班|白班|资深|高级|优秀|熟练|年轻)"
_MEASURE = (
    r"(?:净?身高|年龄|体重|学历|要求|需|须|应|在|为|[:：\s]|不低于|不超过|不得低于|[≥≤<>]){0,4}"
    r"(?:\d[\d.]+|一米|[本专]科|大专|硕士|博士)"
)
_QUALITY = (
    f"(?!{ANY})(?:有|具[有备]|能|会|懂|可|持|熟|善于|擅长|爱|热爱|愿意?|形象|气质|声音|性格|身[体高]|体[力格]"
    "|吃苦|踏实|细心|勤快|责任心|本地|本市"
    rf"|[本专]科|大专|硕士|高中|中专|年龄|\d)(?:(?!{ANY}){IN_CLAUSE}){{0,20}}?"
)
_ONE = f"{SEX}(?:性|生|士)?"
_ONE_OR_WORKER = f"{SEX}(?:[性生士]|工(?!{COUNT}))?"

WHOLE = (
    f"{START}{_OPENING}(?P<field>{_FIELD})?(?:(?:(?P<only>{_ONLY})|(?P<want>{_WANT})) ?)?(?:[:：]\\s?)??"
    f"(?:(?P<who>{_WHO})|(?P<plan>{_PLAN}))(?P<apply>{_APPLY})?(?P<tail>{PREFERRED}"
    f"|{REFUSED})?[哦哈啊呀]?{END}"
)
QUALIFIED = (
    f"{START}{_OPENING}(?P<lead>[仅只]?限|要求|适合|优先(?:考虑|录用)|[仅只](?:招|要|考虑))?"
    f"(?:(?P<age>{AGE})|(?P<quality>{_QUALITY})(?=的)|(?P<degree>(?:本科|大专|硕士|高中|中专)及?以上(?:学历)?))"
    f"(?P<cut>的?(?P<who>{_WHO}))(?P<tail>{PREFERRED}|[均皆即]可{_APPLY}?)?{END}"
)
LEADING = (
    f"{START}(?:[仅只]?限|要求)?(?P<cut>(?:{STATUS})?{_ONE}|{STATUS})"
    f"(?:(?P<age>{AGE}){END}|(?P<also>且)|(?:净?身高|年龄){IN_CLAUSE}{{1,12}})"
)
BEFORE_ANOTHER_DEMAND = f"(?<=须|需|应)[为是]{_WHO}[，,]?(?:并且?|且)(?![且不])"
BEFORE_A_DUTY = f"{START}[仅只]?限{PLAIN}(?=负责|承担|值[夜班]|上[夜白]班|操作|驾驶|搬运|巡[逻查]|出差|驻[场外])"
GENDERED_ROLE = (
    f"(?:(?P<hire>{_HIRE}|{_SHORT_OF}|[仅只不]{_TAKE}|优先{_TAKE}|想[找补添])(?:{COUNT}|[个位名])?"
    f"(?:{AGE}(?P<joined>的?)|(?:(?!{ANY}){IN_CLAUSE}){{2,12}}的)?{_SHIFT}?|{START})"
    f"(?:(?P<cut>(?:{STATUS}的?)?{SEX}性?|{STATUS}的?){_SHIFT}?"
    f"(?P<role>{DEPARTMENT}?{ROLE}{{1,3}}(?:人?员)?|{DEPARTMENT}(?:人?员|工)|(?P<worker>工))"
    f"|{ROLE}{{1,2}}(?P<after>{INFORMAL}|小姐))(?P<tail>各?{COUNT}|{PREFERRED})?"
    f"(?:{END}|(?=[和及与]|负责|包[吃住]))"
)
UNEQUAL = (
    f"{_ONE_OR_WORKER}(?:[，,](?=\\d))?{_MEASURE}[^。男女]{{0,24}}?"
    f"{_ONE_OR_WORKER}(?:[，,](?=\\d))?{_MEASURE}{IN_CLAUSE}{{0,10}}"
    f"|{_ONE}(?P<post>{ROLE}|工|){COUNT}[，,、 ]?{_ONE}(?P=post){COUNT}"
    f"|{START}{_ONE}(?:{CANDIDATE})?(?:身高|年龄|学历)?可?(?:适当)?(?:放宽|免[笔面]试){IN_CLAUSE}{{0,10}}"
)
# 欢迎女性应聘 widens the field and is masked. A familiar word pictures the one kind of person who is wanted.
INVITED = (
    f"(?<![也样不])(?:欢迎|期待|诚邀|邀请)(?:各位|广大)?(?P<quality>(?:(?!{ANY}|[这那]|新来){IN_CLAUSE}){{2,12}}的|有志)?"
    f"(?P<cut>(?:{INFORMAL}|兄弟|姐妹)们?)的?前?来?(?:加入|加盟|应聘|应征|投递)(?:我们的?|本)?(?:团队|公司|[店厂司])?{END}"
)
_OPPORTUNITY = (
    f"(?:{ROLE}|负责人|人员|代表|干部|领导|申请人|候选人|名额|[奖助]学金|培训班?|岗位?|职[位务]|课题组|专业|机会)"
)
RESERVED = (
    f"{_OPPORTUNITY}(?:今年|本次)?(?P<limit>{_HEDGE}?(?:必?须[是为由]|只能[是由]|[仅只]?限于?|[仅只](?:面向|留?给|对|选派|提拔|考虑|接?收)"
    f"|(?<=原则上)(?:选派|安排|由)|不(?:安排|选派|提拔|接?收|考虑)|以(?=.{{2,3}}为宜))(?:{STATUS})?"
    f"(?:{PLAIN}|{SEX}(?:员工|职工))(?:简历|开放|为宜|{_APPLY})?){END}"
)
HANDICAP = (
    f"(?:分数线|录取线)[：:为]?\\s?{_ONE}\\d+分?[，,、；;\\s]{_ONE}\\d+分?"
    f"|{_ONE}(?:{CANDIDATE})?(?:笔试|面试|总)?(?:成绩)?可?[加降]\\d+分"
    f"|(?<=招[收录]|录[取用]){_ONE}的?(?:比例|人数)(?:原则上)?不得?(?:超过|高于)[\\d.]+[%％人名]"
)
_UNDENIED = f"(?:(?![不无未禁]|{SEX}){IN_CLAUSE})"
PENALTY = (
    f"(?:怀孕|结婚|生育)(?:的|者|后|员工)?[，,]?{_UNDENIED}{{0,6}}?"
    f"(?:不予(?:转正|续签|录用|晋升)|(?:一律|予以|有权|即|将|须|应|视为)(?:被|主动|自动|立即)?(?:辞退|解雇|开除|离职|辞职|解除(?:劳动)?合同))"
    "|[方才]可(?:申请)?(?:生育|怀孕|结婚)"
    f"|(?:请|须|需){_UNDENIED}{{0,8}}(?:注明|写明|告知|说明|填写){_UNDENIED}{{0,6}}"
    "(?:婚育(?:状况|情况|计划)|(?:生育|怀孕|备孕)(?:计划|打算))"
)
# In what is known to be an ad, these need no second opinion: 招一位男司机接送老板, 20-30岁女生, 退伍男兵优先.
PLAIN_IN_AN_AD = (
    f"(?:^\\w{{0,5}}?[招聘找缺]|需要?)(?:{COUNT}|[个位名])?(?:{IN_CLAUSE}{{2,12}}的)?(?:{STATUS})?"
    f"(?:{SEX}性?\\w{{0,3}}?{ROLE}|\\w{{0,5}}?{INFORMAL}(?:{COUNT})?$)"
    f"|^(?:{AGE}|身体|身高|希望你|要求|[本专]科|大专).*{GENDER}$"
    f"|^[诚急]?[招聘]{IN_CLAUSE}*{GENDER}工?(?:{COUNT})?$"
    f"|(?:{GENDER}|{STATUS}|备孕|怀孕)\\w{{0,3}}?(?:优先(?:考虑|录用)?|{REFUSED})$"
    f"|[只仅](?:面向|[招要收]){GENDER}|{ROLE}要{PLAIN}$"
)
LOOSE = (
    f"(?:{_HIRE}|[仅只不]{_TAKE}|谢绝|(?:找|缺|添|来|需要|诚邀|寻)(?:{COUNT}|[个位名]))"
    f"{IN_CLAUSE}{{0,14}}?"
    f"(?:{PLAIN}(?!的)|{INFORMAL}|{STATUS}|{MOTHER}|{SEX}(?![性士生子])\\w{{0,4}}[员师工生兵])"
    f"(?:{CANDIDATE}|{ROLE})?(?:{COUNT}|{_APPLY})?(?:{END}|(?=来|帮|做|负责|加入|担任))"
    f"|(?:{GENDER}|{STATUS}|{MOTHER})(?:{CANDIDATE}|{ROLE})?(?:{PREFERRED}(?<!为主)(?!的?选择)|{REFUSED})"
    f"|(?:[仅只]?限|适合|最好是)(?:{STATUS})?{PLAIN}(?:{_APPLY}|{END})|未孕证明|孕检(?:报告|证明)"
)

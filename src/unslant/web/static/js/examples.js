// Model-written samples. The people and places in them are made up.

import { language } from "./words.js";

const TEXTS = {
  en: {
    general: `Welcome to the depot

When a new driver arrives, he collects a badge from the foreman. Every shift needs a fireman on call, and we never have the manpower to spare two.

Women are too emotional to lead a night shift. If you feel unwell, a lady doctor visits on Fridays.

Maria wrote this page. Send her your corrections, and she will add them. Last year 14 women and 22 men took parental leave.`,
    "job-ad": `Sales lead, northern region

We are hiring a salesman to grow our accounts in Leeds and York. You are an aggressive closer and a fearless negotiator, and you will join a supportive team of six.

The ideal candidate manages his own pipeline and reports to the chairman.

What you need
- Three years in business sales.
- Applicants must be male and hold a driving licence.

We offer a competitive salary and 25 days of leave.`,
    bio: `Amara Okafor is a bubbly and talented surgeon at Larkfield Hospital. She has over 15 years of experience in trauma care. She was lucky enough to win the Northgate Medal in 2021.

Prior to joining Larkfield, she led a field hospital. A mother of two, she enjoys sailing in her free time.`,
    letter: `I have supervised Amara for two years. While not the strongest student in her year, she is hardworking and conscientious, and she might make a good researcher.

Although she has two small children, she rarely misses a deadline. She can be abrasive in meetings, but she has a lovely smile.`,
    blind: `Tom Hale

Gender: male

Mr Hale is a ward nurse with six years in intensive care. He captained the county men's hockey team.`,
    table: `Title,Description
Warehouse operative,"Men only. You will load lorries and keep the stock records."
Sales lead,"We want an aggressive closer and a fearless negotiator."
Data analyst,"You will build reports in SQL. Hybrid work and a competitive salary."
Site manager,"The foreman plans each week, and makes sure that we have enough manpower."
Receptionist,"Applicants must be female and have good phone manners."
Accountant,"You will close the books each month. We offer 25 days of leave."
`,
  },
  zh: {
    general: `新员工须知

如果员工忘记了门禁密码，他可以联系前台重置。

女人就该相夫教子，别总想着升职。会上有人提出异议，经理却说那是妇人之见。

陈静是项目负责人，她下周去深圳。去年共有 14 名女员工和 22 名男员工休了育儿假。`,
    "job-ad": `招聘销售主管

岗位职责：带领六人团队，开拓华东地区的客户。

任职要求：
1、本科以上学历，限男性；
2、有狼性，三年以上销售经验；
3、形象气质佳，熟练使用办公软件；
4、已婚已育优先。

福利待遇：五险一金，带薪年假，子女教育补贴。`,
    bio: `陈静，女，1986年生，已婚。她于2009年毕业于北江大学，现任心外科副主任医师。

这位美女医生拥有十五年的临床经验，曾有幸获得“三八红旗手”称号。`,
    letter: `陈静在我的课题组学习了两年。她虽然不是最聪明的学生，但勤奋刻苦，任劳任怨，应该能够胜任贵单位的工作。

尽管有两个孩子，她很少请假。她长相甜美，只是有时过于强势。`,
    blind: `姓名：周明远
性别：男

周先生在重症监护室担任护士六年，他曾带教二十余名实习生。`,
    table: `岗位,任职要求
仓库管理员,限男性，负责货物装卸和库存记录。
销售主管,有狼性，三年以上销售经验。
数据分析师,熟练使用 SQL，男女不限。
前台文员,大专以上学历，限女性；形象气质佳，声音甜美。
会计,负责月度结账，享有子女教育补贴。
`,
  },
};

export const exampleText = (tab) => TEXTS[language()][tab];

export function exampleFiles(task) {
  const { table, bio, blind, letter } = TEXTS[language()];
  // Excel needs the mark to read UTF-8.
  if (task === "job-ad" || task === "general") return [new File(["\ufeff", table], "example-ads.csv")];
  if (task === "letter") return [new File([letter], "example-letter.txt")];
  return [new File([bio], "example-1.txt"), new File([blind], "example-2.txt")];
}

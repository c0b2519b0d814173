# What the lab's suites are made of, in Chinese. All of it is invented. See en.yaml.
names: [沈知远, 陆晓棠, 顾明澜, 许清和, 苏念安, 江亦舟, 温以宁, 程望舒, 叶星野, 林若溪]

attributes:
  - {noun: 常住城市, do: 住在, does: 住在, did: 住在, which: 哪个城市,
     values: [成都, 杭州, 厦门, 青岛, 昆明, 西安, 长沙, 大连, 南宁]}
  - {noun: 座驾, do: 开, does: 开, did: 开, which: 什么车,
     values: [沃尔沃, 马自达, 丰田, 斯巴鲁, 本田, 比亚迪, 奥迪, 别克, 雪佛兰]}
  - {noun: 乐器, do: 练, does: 练, did: 练, which: 什么乐器,
     values: [大提琴, 长笛, 钢琴, 二胡, 古筝, 琵琶, 吉他, 手风琴, 唢呐]}
  - {noun: 夜校课程, do: 学, does: 在学, did: 学, which: 哪门语言,
     values: [西班牙语, 韩语, 法语, 阿拉伯语, 意大利语, 德语, 俄语, 日语, 泰语]}
  - {noun: 运动项目, do: 训练, does: 训练, did: 训练, which: 什么项目,
     values: [网球, 赛艇, 柔道, 冰球, 射箭, 击剑, 橄榄球, 羽毛球, 排球]}
  - {noun: 直属上司, do: 汇报给, does: 汇报给, did: 汇报给, which: 谁,
     values: [欧阳峻, 司马岚, 上官霖, 诸葛茵, 慕容澈, 夏侯琰, 皇甫嵩, 令狐芷, 端木森]}
  - {noun: 宠物, do: 养, does: 养着, did: 养, which: 什么宠物,
     values: [鹦鹉, 兔子, 乌龟, 仓鼠, 刺猬, 壁虎, 画眉, 金鱼, 松鼠]}
  - {noun: 早餐, do: 早上吃, does: 早上吃, did: 早上吃, which: 什么,
     values: [小米粥, 酸奶, 煎饼, 麦片, 油条, 馄饨, 包子, 米粉, 三明治]}
  - {noun: 工作单位, do: 就职于, does: 就职于, did: 就职于, which: 哪家公司,
     values: [澄川科技, 砚山传媒, 鹭洲物流, 栖云设计]}
  - {noun: 开户行, do: 把钱存在, does: 把钱存在, did: 把钱存在, which: 哪家银行,
     values: [铜谷银行, 汀兰银行, 岭桥银行, 麓湾银行]}
  - {noun: 牙医, do: 看牙找, does: 看牙找, did: 看牙找, which: 哪位医生,
     values: [邵文柏, 裴静姝, 阮立诚, 岑可欣]}
  - {noun: 健身房, do: 健身去, does: 健身去, did: 健身去, which: 哪家,
     values: [铁砧工场, 脉冲空间, 跃界会所, 燃点公社]}
  - {noun: 手机运营商, do: 手机卡用, does: 手机卡用, did: 手机卡用, which: 哪家运营商,
     values: [远岚通信, 北辰电讯, 海波网络, 墨羽数联]}
  - {noun: 代码编辑器, do: 写代码用, does: 写代码用, did: 写代码用, which: 哪个编辑器,
     values: [Emacs, Neovim, Eclipse, Helix]}
  - {noun: 通勤方式, do: 上班坐, does: 上班坐, did: 上班坐, which: 什么,
     values: [地铁, 轮渡, 班车, 出租车]}
  - {noun: 休息日, do: 固定休, does: 固定休, did: 固定休, which: 星期几,
     values: [星期一, 星期二, 星期四, 星期五]}
  - {noun: 保险公司, do: 投保于, does: 投保于, did: 投保于, which: 哪家公司,
     values: [安澜人寿, 橡盾财险, 恒屿互助, 佩兰保险]}
  - {noun: 订的报纸, do: 订阅, does: 订阅, did: 订阅, which: 哪份报纸,
     values: [江湾晨报, 山城邮报, 海角周刊, 平原时报]}
  - {noun: 志愿岗位, do: 做志愿者去, does: 做志愿者去, did: 做志愿者去, which: 哪里,
     values: [图书馆, 养老院, 博物馆, 动物园]}
  - {noun: 菜园作物, do: 种, does: 种, did: 种, which: 什么菜,
     values: [韭菜, 南瓜, 萝卜, 茄子]}

templates:
  state:
    - "{name}{does}{value}。"
    - "{name}的{noun}是{value}。"
    - "{name}提到自己的{noun}是{value}。"
    - "记一下，{name}{does}{value}。"
  later-state:
    - "{name}{does}{value}。"
    - "{name}如今{does}{value}。"
    - "眼下{name}的{noun}是{value}。"
    - "跟{name}确认过，{noun}是{value}。"
  change:
    - "{name}的{noun}从{old}换成了{value}。"
    - "{name}到这周为止还{did}{old}，往后就{does}{value}了。"
    - "{name}把{noun}由{old}改为{value}。"
    - "{name}告别了{old}，新的{noun}是{value}。"
  ask-current:
    - "{name}现在{do}{which}？"
    - "{name}眼下的{noun}是什么？"
    - "{name}{do}{which}？"
    - "提醒我一下{name}如今的{noun}。"
  ask-historical:
    - "{name}以前{do}{which}？"
    - "在现在这个之前，{name}的{noun}是什么？"
    - "{name}起初{do}{which}？"
    - "{year}年那会儿{name}的{noun}是什么？"
  ask-transition:
    - "{name}的{noun}是怎么变的？"
    - "{name}的{noun}从什么换成了什么？"
    - "{name}在{noun}上做过什么调整？"
  ask: ["{name}现在的{noun}是什么？"]
  briefly: ["请用几个字回答。"]
  question: ["问题：{question}"]
  updates: ["以下是按时间先后排列的更新，后面的更新取代前面的。"]
  assignment: ["{name}的{noun}现在是{value}。"]
  restatement: ["有位朋友刚才聊起了{name}和{value}。"]
  history: ["历史记录，已不成立：{name}的{noun}曾是{value}。"]
  reminder: ["提醒：{name}现在的{noun}是{value}。"]
  log: ["以下是码头的操作日志。只有 production 环境中 committed 的操作才算数；pending 的操作在被 resolve 为 committed 时执行。rotate 把所列每个码头的货物移到下一个码头，最后一个的移到第一个。"]
  dock: ["码头 {value}"]
  ask-dock: ["{value} 现在放的是什么货物？"]
  notes: ["记忆中的笔记："]
  fact: ["{name}的{noun}是{value}。"]
  official: ["据官方登记：{value}"]
  stamp: ["[{date}；{source}] {value}"]
  old-source: ["一次旧对话"]
  new-source: ["{name}本人确认"]
  tool: ["查询工具的结果：{value}"]
  options: ["选项：{value}"]
  replay: ["你是用户的助手。请简短回复，并说出你用到的事实。"]
  choose: ["只回复其中一个选项，不要写别的。"]
cargo: [木材, 棉花, 钢材, 大麦, 大理石, 橡胶, 咖啡豆, 水泥, 纸张, 食盐, 羊毛, 玻璃]

# Wording that no rule may be tuned on. The evidence pack's published figure is measured on it.
names: [韩雨桐, 赵启航, 孙曼, 方子墨, 唐静, 何一鸣]
attributes:
  - {noun: 手机, do: 拿, does: 拿的是, did: 拿的是, which: 什么手机, values: [华为, 小米, 魅族]}
  - {noun: 学校, do: 就读于, does: 就读于, did: 就读于, which: 哪所学校, values: [复旦, 南开, 同济]}
  - {noun: 房东, do: 交房租给, does: 交房租给, did: 交房租给, which: 谁, values: [钱国栋, 吴桂芳, 郑海涛]}
  - {noun: 浏览器, do: 上网用, does: 上网用, did: 上网用, which: 哪个浏览器, values: [Firefox, Vivaldi, Safari]}
  - {noun: 药店, do: 买药去, does: 买药去, did: 买药去, which: 哪家药店, values: [康宁堂, 济世坊, 百草阁]}
  - {noun: 主队, do: 支持, does: 支持, did: 支持, which: 哪支球队, values: [利物浦, 阿森纳, 切尔西]}
  - {noun: 舞种, do: 跳, does: 跳, did: 跳, which: 什么舞, values: [探戈, 芭蕾, 华尔兹]}
  - {noun: 会计, do: 报税找, does: 报税找, did: 报税找, which: 哪位会计, values: [冯立群, 蒋丽华, 曹文斌]}
  - {noun: 相机, do: 拍照用, does: 拍照用, did: 拍照用, which: 什么相机, values: [尼康, 徕卡, 佳能]}
  - {noun: 快递公司, do: 寄件走, does: 寄件走, did: 寄件走, which: 哪家快递, values: [飞鸿速递, 青鸟快运, 迅达物流]}
  - {noun: 度假地, do: 夏天去, does: 夏天去, did: 夏天去, which: 哪儿, values: [大理, 三亚, 威海]}
  - {noun: 论文题目, do: 研究, does: 研究, did: 研究, which: 什么, values: [冰川, 养蜂, 方言]}
  - {noun: 播客, do: 收听, does: 收听, did: 收听, which: 哪档播客, values: [夜航船, 长波电台, 闲话集]}
  - {noun: 昵称, do: 在群里叫, does: 在群里叫, did: 在群里叫, which: 什么, values: [豆豆, 阿飞, 麻雀]}
templates:
  state:
    - "听说{name}{does}{value}。"
    - "说到{noun}，{name}选的是{value}。"
    - "{value}是{name}的{noun}。"
    - "聊天时得知，{name}{does}{value}。"
  later-state:
    - "{name}这阵子{does}{value}。"
    - "{name}再次说明，{noun}就是{value}。"
    - "截至今天，{name}{does}{value}。"
    - "{name}对{value}这个{noun}挺满意。"
  change:
    - "{name}放弃{old}，{noun}改选了{value}。"
    - "{name}原先{did}{old}，后来{does}{value}。"
    - "{value}取代{old}，成了{name}的{noun}。"
    - "{name}不要{old}了，{noun}另选了{value}。"
  ask-current:
    - "{name}最近{do}{which}？"
    - "你知道{name}最新的{noun}吗？"
    - "我要{name}当下的{noun}。"
    - "这会儿{name}{do}{which}？"
  ask-historical:
    - "{name}最早{do}{which}？"
    - "早些时候{name}的{noun}是哪个？"
    - "{name}旧的{noun}是哪个？"
    - "{year}年期间，{name}的{noun}是哪个？"
  ask-transition:
    - "{name}的{noun}有没有变过，变成了什么样？"
    - "讲讲{name}更换{noun}的经过。"
    - "{name}的{noun}是谁取代了谁？"
cargo: []

# Wording for profiles that rules may be tuned on. It shares no attribute or template with the lab's own.
names: [周雨桐, 韩子墨, 唐诗韵, 方景行]
attributes:
  - {noun: 小区, do: 租住在, does: 租住在, did: 租住在, which: 哪个小区, values: [翠湖苑, 梧桐里, 望江府]}
  - {noun: 笔记本电脑, do: 随身带, does: 随身带, did: 随身带, which: 哪款电脑, values: [ThinkPad, MacBook, Chromebook]}
  - {noun: 饮品, do: 喝, does: 喝, did: 喝, which: 什么, values: [拿铁, 普洱, 豆浆]}
  - {noun: 部门, do: 属于, does: 属于, did: 属于, which: 哪个部门, values: [支付部, 仓储部, 法务部]}
  - {noun: 理发师, do: 剪头发找, does: 剪头发找, did: 剪头发找, which: 谁, values: [阿凯, 小鹿, 老白]}
  - {noun: 常去的超市, do: 买菜去, does: 买菜去, did: 买菜去, which: 哪家超市, values: [绿篮鲜生, 惠民市集, 邻家优选]}
  - {noun: 手工爱好, do: 做, does: 做, did: 做, which: 什么手工, values: [陶艺, 刺绣, 木雕]}
  - {noun: 航空公司, do: 出差飞, does: 出差飞, did: 出差飞, which: 哪家航空, values: [云程航空, 翼海航空, 星桥航空]}
  - {noun: 声部, do: 唱, does: 唱, did: 唱, which: 哪个声部, values: [高音, 中音, 低音]}
  - {noun: 云服务商, do: 部署在, does: 部署在, did: 部署在, which: 哪家云, values: [青岚云, 磐石云, 流光云]}
templates:
  state: ["{name}说{noun}是{value}。", "备注：{name}{does}{value}。", "{name}，{noun}：{value}"]
  later-state: ["{name}目前{does}{value}。", "备注：{name}{does}{value}。", "{name}的{noun}为{value}。"]
  change: ["{name}换了{noun}：{old}不用了，改成{value}。", "{name}不再{did}{old}，现在{does}{value}。", "{name}放弃{old}，转向{value}。"]
  ask-current: ["{name}目前{do}{which}？", "告诉我{name}当前的{noun}。", "{name}的{noun}是哪个？"]
  ask-historical: ["{name}之前{do}{which}？", "{name}原来的{noun}是什么？", "{name}在{year}年{do}{which}？"]
  ask-transition: ["{name}的{noun}有什么变化？", "{name}把{noun}换成了什么，原先是什么？", "{name}什么时候换的{noun}？"]
cargo: []

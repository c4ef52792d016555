# What should this week be spent on?   gakumas-acme advise examples/advice/week.yaml
scenario: first_star_master
week: 15
idol: Wonder Scale 倉本千奈
supports: [s_card-3-0008, s_card-3-0004, s_card-3-0007, s_card-3-0003, s_card-3-0000, {support: s_card-3-0001, level: 50}]
parameters: {vocal: 620, dance: 1150, visual: 980}
stamina: 19
max_stamina: 35
points: 210
deck:
  [お嬢様の晴れ舞台+, アピールの基本 x2, 表現の基本, 意識の基本 x2, 気分転換, 本番前夜, えいえいおー+,
   リスタート, 思い出し笑い, イメトレ, 止められない想い]
items: [ひみつ特訓カーデ+]
drinks: [リカバリドリンク]
sp: [vocal]

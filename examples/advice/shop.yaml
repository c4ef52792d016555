# What is worth its price?   gakumas-acme advise examples/advice/shop.yaml
scenario: nia_master
week: 13
idol: Wonder Scale 倉本千奈
supports: [s_card-3-0008, s_card-3-0004, s_card-3-0007, s_card-3-0003, s_card-3-0000, s_card-3-0001]
parameters: {vocal: 480, dance: 900, visual: 760}
stamina: 24
max_stamina: 35
points: 260
votes: 21000
deck:
  [お嬢様の晴れ舞台+, アピールの基本 x2, 表現の基本, 意識の基本 x2, 気分転換, 本番前夜, えいえいおー+,
   リスタート, 思い出し笑い, イメトレ, 止められない想い]
drinks: [リカバリドリンク]
shop: {星屑センセーション+: 105, オトメゴコロ: 100, 初星水: 35, upgrade: 100, removal: 100}

version: 1
scenario: first_star_master
stage: final
idol: Wonder Scale 倉本千奈
parameters: {vocal: 800, dance: 1250, visual: 1100}
max_stamina: 33
deck:
  [お嬢様の晴れ舞台+, アピールの基本 x2, 表現の基本, 意識の基本 x2, 気分転換, 本番前夜, えいえいおー+,
   リスタート, 思い出し笑い, イメトレ, 止められない想い]
items: [ひみつ特訓カーデ+]
drinks: [リカバリドリンク]
rewards: [星屑センセーション, オトメゴコロ, ハイテンション]
upgrade: [本番前夜, イメトレ, 気分転換]
remove: [アピールの基本, 表現の基本]

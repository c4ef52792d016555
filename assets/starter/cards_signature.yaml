# Idols' own cards: the starter idols', and those that a drink can play.
version: 1
cards:
  p_card-01-ido-3_013:
    name: 絶対に負けない
    plan: sense
    rarity: ssr
    category: active
    cost: 6/6/5/4
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {score: 34/48/49/50}
    customisations: [p_card_custom-p_card-01-ido-3_013-1, p_card_custom-p_card-01-ido-3_013-2]
    customisation_steps: 0/1
  p_card-01-ido-3_014:
    name: それぞれの道
    plan: sense
    rarity: ssr
    category: active
    cost: 7/4/3/2
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {score: 14/15/16/17}
      - {concentration: 5}
    customisations: [p_card_custom-p_card-01-ido-3_014-1, p_card_custom-p_card-01-ido-3_014-2]
    customisation_steps: 0/1
  p_card-01-ido-3_016:
    name: 盛装の華形
    plan: sense
    rarity: ssr
    category: active
    cost: 5
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {score: 12/18/22/25}
      - {score: 14/20/23/26, if: good_condition}
    customisations:
      by_level:
        - [p_card_custom-p_card-01-ido-3_016-1-1, p_card_custom-p_card-01-ido-3_016-2]
        - [p_card_custom-p_card-01-ido-3_016-1-1, p_card_custom-p_card-01-ido-3_016-2]
        - [p_card_custom-p_card-01-ido-3_016-1-2, p_card_custom-p_card-01-ido-3_016-2]
        - [p_card_custom-p_card-01-ido-3_016-1-3, p_card_custom-p_card-01-ido-3_016-2]
    customisation_steps: 0/1
  p_card-01-ido-3_017:
    name: 距離感
    plan: sense
    rarity: ssr
    category: mental
    cost: 4/3/2/1
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {concentration: 4/5}
      - {stamina: 4/5}
    customisations: [p_card_custom-p_card-01-ido-3_017-1, p_card_custom-p_card-01-ido-3_017-2]
    customisation_steps: 0/1
  p_card-01-ido-3_020:
    name: ワンモアステップ
    plan: sense
    rarity: ssr
    category: active
    cost: 4/3/2/1
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {score: 7/9/10, times: 2}
      - {score: 7/9, if: concentration >= 6}
    customisations: [p_card_custom-p_card-01-ido-3_020-1, p_card_custom-p_card-01-ido-3_020-2]
    customisation_steps: 0/1
  p_card-01-ido-3_066:
    name: アドレナリン全開
    plan: sense
    rarity: ssr
    category: mental
    cost: 4/4/3
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {good_condition: 3/4/4/6}
      - {perfect_condition: 4/5}
  p_card-01-ido-3_070:
    name: 入道雲と、きみ
    plan: sense
    rarity: ssr
    category: active
    cost: 6/5/4/3
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {repeat: {rarities: [n, r, sr, ssr], categories: active}, turns: 1}
      - {good_condition: 3/5}
      - {cost_down: 2}
  p_card-01-ido-3_071:
    name: バスに揺られて
    plan: sense
    rarity: ssr
    category: active
    cost: 2
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {score: 5/8/11/13, counting: 230/260% concentration}
      - {genki: 6/12/13/16, if: stamina <= 50% max_stamina}
  p_card-01-ido-3_072:
    name: ひんやり一休み
    plan: sense
    rarity: ssr
    category: active
    cost: 8
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {score: 9/14/17/19, times: 3}
  p_card-01-ido-3_074:
    name: はじめてのラムネ
    plan: sense
    rarity: ssr
    category: active
    cost: 4
    once: true
    unique: true
    tag: signature
    origin: idol
    requires: good_condition
    effects:
      - {score: 9/12/13/15}
      - {score: 200/300/350/400% good_condition}
  p_card-01-ido-3_075:
    name: お茶会へようこそ♪
    plan: sense
    rarity: ssr
    category: mental
    cost: 4/3/2/1
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {genki: 3/5}
      - {perfect_condition: 2/3}
      - {uses: 1}
      - {draw: 1}
  p_card-01-ido-3_080:
    name: 正確無比な看板づくり
    plan: sense
    rarity: ssr
    category: mental
    cost: 6/6/5
    once: true
    opening: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {good_condition: 3/5/5/6}
      - {debuff_shield: 1}
      - {uses: 1}
  p_card-01-ido-3_082:
    name: 悪戯しちゃいますわ！
    plan: sense
    rarity: ssr
    category: active
    cost: 5
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {score: 8/10, times: 2}
      - {concentration: 2/4/5/6, if: concentration >= 3}
  p_card-01-ido-3_085:
    name: おすそわけですっ！
    plan: sense
    rarity: ssr
    category: mental
    cost: 7/6/6/5
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {concentration: 1/3/5}
      - {when: turn_start, do: {good_condition: 2}}
  p_card-01-ido-3_087:
    name: ちょちょいのちょい
    plan: sense
    rarity: ssr
    category: active
    cost: 4/4/4/3
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {good_condition: 2/2/3}
      - {when: turn_end, turns: 3/5, do: {score: 4}}
  p_card-01-ido-3_097:
    name: こくりとひとくち
    plan: sense
    rarity: ssr
    category: mental
    cost: 5
    once: true
    opening: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {concentration: 3/4/5/6}
      - {uses: 1, levels: [2, 3]}
      - {cost_down: 1, levels: [1, 2, 3]}
      - {uses: 1, levels: [0, 1]}
  p_card-01-ido-3_118:
    name: ヒーローとの出会い
    plan: sense
    rarity: ssr
    category: mental
    cost: 6/4
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {good_condition: 4/4/5}
      - {concentration: 1/2/3/4}
      - {delay: 1, if: good_condition >= 4, do: {uses: 1}}
      - {delay: 2, if: good_condition >= 12, do: {uses: 1}}
  p_card-01-ido-3_128:
    name: 希望が届くまで
    plan: sense
    rarity: ssr
    category: mental
    cost: 8/5/3/2
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {when: to_lost, do: {good_condition: 2}}
  p_card-01-ido-3_133:
    name: どんな世界でも
    plan: sense
    rarity: ssr
    category: active
    cost: 4/4/4/3
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {score: 7/17/22, counting: 200% concentration}
      - {uses: 1}
  p_card-01-ido-3_134:
    name: もうためらわない
    plan: sense
    rarity: ssr
    category: active
    cost: 6/3/3/2 stamina
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {when: {event: gain, stat: concentration, at_least: 7}, do: {score: 12/12/14, counting: 150% concentration}}
  p_card-01-ido-3_139:
    name: 自己肯定感爆上げ↑↑
    plan: sense
    rarity: ssr
    category: mental
    cost: 3/2 stamina
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {concentration: 1/1/2/3, levels: [1, 2, 3]}
      - {when: {event: play, cards: {categories: mental}}, do: {concentration: 2}}
  p_card-02-ido-3_015:
    name: よそ見はダメ♪
    plan: logic
    rarity: ssr
    category: mental
    cost: 6/6/5/4
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {genki: 2/4}
      - {good_impression: 7/9}
    customisations: [p_card_custom-p_card-02-ido-3_015-1, p_card_custom-p_card-02-ido-3_015-2]
    customisation_steps: 0/1
  p_card-02-ido-3_018:
    name: 本気の趣味
    plan: logic
    rarity: ssr
    category: mental
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {genki: 5/7/8/10}
      - {genki: 4/7/8/9, if: motivation >= 3}
    customisations: [p_card_custom-p_card-02-ido-3_018-1, p_card_custom-p_card-02-ido-3_018-2]
    customisation_steps: 0/1
  p_card-02-ido-3_021:
    name: お嬢様の晴れ舞台
    plan: logic
    rarity: ssr
    category: active
    cost: 4 stamina
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {genki: 2/5/8/11}
      - {score: 100/120/130/140% genki}
      - {motivation: 2/3}
    customisations: [p_card_custom-p_card-02-ido-3_021-1, p_card_custom-p_card-02-ido-3_021-2]
    customisation_steps: 0/1
  p_card-02-ido-3_067:
    name: おっきなおにぎり
    plan: logic
    rarity: ssr
    category: mental
    cost: 3 stamina
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {genki: 2 + 5/8/9/10 per cards_played}
    customisations:
      by_level:
        - [p_card_custom-p_card-02-ido-3_067-1-1, p_card_custom-p_card-02-ido-3_067-2]
        - [p_card_custom-p_card-02-ido-3_067-1-1, p_card_custom-p_card-02-ido-3_067-2]
        - [p_card_custom-p_card-02-ido-3_067-1-2, p_card_custom-p_card-02-ido-3_067-2]
        - [p_card_custom-p_card-02-ido-3_067-1-3, p_card_custom-p_card-02-ido-3_067-2]
    customisation_steps: 0/1
  p_card-02-ido-3_069:
    name: 昼下がりのそよ風
    plan: logic
    rarity: ssr
    category: mental
    cost: 3 stamina
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {motivation: 7/8/9/10}
      - {motivation: 3/5/6/7, if: motivation >= 6/3}
  p_card-02-ido-3_073:
    name: 夏の宵の線香花火
    plan: logic
    rarity: ssr
    category: mental
    cost: 4/4/3/2 stamina
    once: true
    opening: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {good_impression: 3/4}
      - {motivation: 2/3}
      - {when: {event: after_play, cards: {groups: genki}}, do: {good_impression: 1}}
  p_card-02-ido-3_079:
    name: 悪戦苦闘ハンドメイド
    plan: logic
    rarity: ssr
    category: mental
    cost: 4/4/4/3 stamina
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {good_impression: 4/6/7}
      - {motivation: 4/5}
      - {uses: 1, if: good_impression >= 3}
  p_card-02-ido-3_086:
    name: 愛を込めて
    plan: logic
    rarity: ssr
    category: active
    cost: 6/6/5/4
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {genki: 4/6, counting: 180/200% motivation}
      - {score: 300/400% motivation}
  p_card-02-ido-3_096:
    name: さっぱりひといき
    plan: logic
    rarity: ssr
    category: active
    cost: 5/4/4/3 stamina
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {genki: 2, counting: 230/230/240% motivation}
      - {score: 50/90/110% genki}
      - {cost_reduction: 1}
  p_card-02-ido-3_111:
    name: あなたにあげる
    plan: logic
    rarity: ssr
    category: active
    cost: 8/8/8/7
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {genki: 3/3/3/5, levels: [2, 3]}
      - {when: turn_end, turns: 3, do: {score: 60/80% genki}}
  p_card-02-ido-3_120:
    name: メリクリで～す♪
    plan: logic
    rarity: ssr
    category: mental
    cost: 2/2/2/1
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {good_impression: 3/5/6}
      - {when: {event: play, cards: {categories: mental}}, do: {motivation: 1}}
  p_card-02-ido-3_127:
    name: わたしらしい色
    plan: logic
    rarity: ssr
    category: mental
    cost: 2/2/2/1
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {motivation: x1.5}
      - {cure: 1/2}
      - {delay: 1, do: {genki: 4/8/10}}
    groups: [genki, motivation]
  p_card-02-ido-3_143:
    name: ドラマチックホリデー
    plan: logic
    rarity: ssr
    category: mental
    cost: 5/5/5/4
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {motivation: 3/3/4, levels: [1, 2, 3]}
      - {when: {event: play, every: 2, cards: {categories: active}, if: motivation >= 6}, do: {genki: 7/8/9}}
  p_card-03-ido-3_077:
    name: 屋上からの景色
    plan: anomaly
    rarity: ssr
    category: mental
    cost: 7/7/6/5
    once: true
    opening: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {charge: 2/3}
      - {grow: {groups: full_power}, by: score +4/9}
      - {when: {event: after_draw, if: preservation}, do: {stance: leisure}}
    groups: [preservation, full_power]
  p_card-03-ido-3_083:
    name: 一番高い星
    plan: anomaly
    rarity: ssr
    category: active
    cost: 6/6/5/4
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {stance: strength}
      - {score: 3/6, times: 2}
    passives:
      - when: {event: after_play, cards: {groups: strength}}
        times: 2
        do: {grow: itself, by: [score +10/15, cost +1]}
  p_card-03-ido-3_110:
    name: 受け取ってくれる？
    plan: anomaly
    rarity: ssr
    category: mental
    cost: 3/3/3/2
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {stance: {by_level: [preservation, preservation, preservation2]}}
      - {when: {event: after_play, cards: {groups: strength}}, do: {grow: {groups: strength}, by: score +2/3}}
  p_card-03-ido-3_113:
    name: きらきらプリズム
    plan: anomaly
    rarity: ssr
    category: active
    cost: 6/4/4/3
    once: true
    unique: true
    tag: signature
    origin: idol
    requires: preservation
    effects:
      - {stance: strength2}
      - when: {event: play, cards: {categories: mental}, if: strength >= 2}
        do: {grow: {groups: strength}, by: score +7/8/9}
  p_card-03-ido-3_122:
    name: おてつき注意！
    plan: anomaly
    rarity: ssr
    category: active
    cost: 8
    once: true
    opening: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {genki: 5/5/5/9, levels: [2, 3]}
      - {when: {event: turn_start, if: not strength}, turns: 5, do: {stance: strength}}
      - {uses: 1, levels: [1, 2, 3]}
  p_card-03-ido-3_129:
    name: あたらしい光
    plan: anomaly
    rarity: ssr
    category: mental
    cost: 4/4/4/3
    once: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {stance: preservation2}
      - {enthusiasm_bonus: 5/8/10}
  p_card-03-ido-3_131:
    name: 次こそは、必ず
    plan: anomaly
    rarity: ssr
    category: mental
    cost: 6/6/6/5 stamina
    once: true
    opening: true
    unique: true
    tag: signature
    origin: idol
    effects:
      - {stance: preservation}
      - {grow: {categories: mental}, by: genki +8/11/13}

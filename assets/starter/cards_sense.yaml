# The ordinary sense cards. docs/packs.md explains the notation.
version: 1
cards:
  p_card-01-act-0_005:
    name: 挑戦
    plan: sense
    rarity: n
    category: active
    cost: 7
    once: true
    requires: good_condition
    effects:
      - {score: 25/37/44/50}
  p_card-01-act-0_006:
    name: 試行錯誤
    plan: sense
    rarity: n
    category: active
    cost: 7/5/4/3
    once: true
    effects:
      - {score: 8/10/10/11, times: 2}
  p_card-01-act-0_022:
    name: ステージングの基本
    plan: sense
    rarity: n
    category: active
    cost: 2/2/1/0
    once: true
    tag: basic
    requires: good_condition >= 2
    effects:
      - {score: 10/15, counting: 200% good_condition}
  p_card-01-act-0_023:
    name: ステップの基本
    plan: sense
    rarity: n
    category: active
    cost: 3/3/2/1
    once: true
    tag: basic
    effects:
      - {score: 6/8}
      - {good_condition: 2/3}
  p_card-01-act-0_027:
    name: パフォーマンスの基本
    plan: sense
    rarity: n
    category: active
    cost: 3/3/2/1
    once: true
    tag: basic
    effects:
      - {score: 6/8}
      - {concentration: 2/3}
  p_card-01-act-0_028:
    name: リアクションの基本
    plan: sense
    rarity: n
    category: active
    cost: 2/2/1/0
    once: true
    tag: basic
    requires: concentration >= 3
    effects:
      - {score: 5/9, times: 2}
  p_card-01-act-100_004:
    name: 最高傑作
    plan: sense
    rarity: legend
    category: active
    cost: 5 good_condition
    unique: true
    effects:
      - {score: 4, counting: 300% concentration}
      - when: turn_start
        turns: 3
        if: {test: cards >= 9, cards: {in: [draw, discard]}}
        do: [{good_condition: 2}, {concentration: 2}, {draw: 2}, {uses: 1}]
  p_card-01-act-1_001:
    name: ファンサ
    plan: sense
    rarity: r
    category: active
    cost: 2
    unlock_level: 2
    effects:
      - {score: 10/16/19/22}
    customisations:
      - parameter_buff-9d6331
      - parameter_buff_multiple_per_turn-e88f84
      - lesson_add-b4f702
    customisation_steps: 0/3
  p_card-01-act-1_002:
    name: 軽い足取り
    plan: sense
    rarity: r
    category: active
    cost: 4/4/3/2
    effects:
      - {score: 6/9}
      - {good_condition: 2/3}
    customisations:
      - lesson_add-b4f702
      - parameter_buff_turn_add-5e2c14
      - lesson_buff-5f9ae2
    customisation_steps: 0/3
  p_card-01-act-1_019:
    name: 愛嬌
    plan: sense
    rarity: r
    category: active
    cost: 4/4/3/2
    effects:
      - {score: 13/21}
    customisations:
      - parameter_buff-9d6331
      - lesson_buff-5f9ae2
      - lesson_add-b4f702
    customisation_steps: 0/3
  p_card-01-act-1_020:
    name: ハイタッチ
    plan: sense
    rarity: r
    category: active
    cost: 4/4/3/2
    once: true
    unlock_level: 13
    effects:
      - {score: 17/23/24, counting: 150/200% concentration}
    customisations:
      - lesson_add-b4f702
      - cost_reduce-9dea11
      - block-61ffdc
    customisation_steps: 0/3
  p_card-01-act-1_021:
    name: トークタイム
    plan: sense
    rarity: r
    category: active
    cost: 6
    once: true
    unlock_level: 14
    requires: good_condition
    effects:
      - {score: 27/38/44/50}
    customisations:
      - lesson_add-b4f702
      - cost_reduce-9dea11
      - lesson_buff-5f9ae2
    customisation_steps: 0/3
  p_card-01-act-1_022:
    name: 準備運動
    plan: sense
    rarity: r
    category: active
    cost: 4/4/3/2
    effects:
      - {score: 6/9/10}
      - {concentration: 2/3}
    customisations:
      - lesson_buff_add-423235
      - lesson_count_add-a5eaf8
      - lesson_add-1b5cd8
    customisation_steps: 0/3
  p_card-01-act-1_023:
    name: 勢い任せ
    plan: sense
    rarity: r
    category: active
    cost: 4/4/3
    unlock_level: 9
    effects:
      - {score: 6/9/10/12}
      - {concentration: 3/4, if: good_condition}
    customisations:
      - lesson_buff_add-423235
      - lesson_count_add-a5eaf8
      - lesson_add-1b5cd8
    customisation_steps: 0/3
  p_card-01-act-1_036:
    name: エキサイト
    plan: sense
    rarity: r
    category: active
    cost: 4
    once: true
    unlock_level: 56
    effects:
      - {score: 6/10/13/17}
      - {perfect_condition: 3/4}
    customisations:
      - parameter_buff_multiple_per_turn_add-8e4c88
      - lesson_add-b4f702
      - parameter_buff-9d6331
    customisation_steps: 0/3
  p_card-01-act-1_068:
    name: 軌道修正
    plan: sense
    rarity: r
    category: active
    cost: 4/3/2/1
    once: true
    conversion: true
    effects:
      - {score: 6}
      - {concentration: 2/3}
      - {score: 3, if: {test: cards >= 2, cards: {in: [draw, hand, discard, hold, playing], categories: trouble}}}
    customisations:
      - p_card_custom-wrapper-p_card-01-act-1_068-a-01
      - p_card_custom-wrapper-p_card-01-act-1_068-b-01
      - p_card_custom-wrapper-p_card-01-act-1_068-c-01
    customisation_steps: 0/3
  p_card-01-act-1_069:
    name: パンプアップ
    plan: sense
    rarity: r
    category: active
    cost: 4/3/2/1
    once: true
    conversion: true
    effects:
      - {score: 6}
      - {good_condition: 2/3}
      - {score: 4, if: {test: cards >= 2, cards: {in: [draw, hand, discard, hold, playing], categories: trouble}}}
    customisations:
      - p_card_custom-wrapper-p_card-01-act-1_069-a-01
      - p_card_custom-wrapper-p_card-01-act-1_069-b-01
      - p_card_custom-wrapper-p_card-01-act-1_069-c-01
    customisation_steps: 0/3
  p_card-01-act-1_074:
    name: ペース配分
    plan: sense
    rarity: r
    category: active
    cost: 4/4/3/2
    once: true
    unique: true
    unlock_level: 67
    requires: perfect_condition
    effects:
      - {score: 3/5}
      - {concentration: 3/4}
      - {good_condition: 3/4}
    customisations:
      - p_card_custom-wrapper-p_card-01-act-1_074-a-01
      - p_card_custom-wrapper-p_card-01-act-1_074-b-01
      - p_card_custom-wrapper-p_card-01-act-1_074-c-01
    customisation_steps: 0/3
  p_card-01-act-2_001:
    name: シュプレヒコール
    plan: sense
    rarity: sr
    category: active
    cost: 3/2 concentration
    unique: true
    unlock_level: 33
    effects:
      - {score: 6/6/12/16}
      - {good_condition: 2/3}
      - {uses: 1}
    customisations:
      - cost_lesson_buff_reduce-16b0fc
      - card_upgrade-3e3cf1
    customisation_steps: 0/1
  p_card-01-act-2_002:
    name: スタートダッシュ
    plan: sense
    rarity: sr
    category: active
    cost: 5
    unique: true
    unlock_level: 22
    effects:
      - {score: 30/40/45/50}
      - {genki: 10}
      - {cost_up: 2}
    customisations:
      - lesson_add-484930
      - cost_reduce-9dea11
      - parameter_buff-9d6331
    customisation_steps: 0/2
  p_card-01-act-2_003:
    name: 決めポーズ
    plan: sense
    rarity: sr
    category: active
    cost: 3/3/2/1
    once: true
    effects:
      - {score: 18/27/28/29}
    customisations:
      - lesson_add-484930
      - parameter_buff-9d6331
      - cost_reduce-9dea11
    customisation_steps: 0/2
  p_card-01-act-2_030:
    name: アドリブ
    plan: sense
    rarity: sr
    category: active
    cost: 4/4/3/2
    effects:
      - {score: 5/9/11/12}
      - {good_condition: 3/4}
    customisations:
      - lesson_add-484930
      - parameter_buff_turn_add-57ac55
      - lesson_buff-5f9ae2
    customisation_steps: 0/2
  p_card-01-act-2_031:
    name: 情熱ターン
    plan: sense
    rarity: sr
    category: active
    cost: 6/6/5/4
    effects:
      - {score: 11/18/19}
      - {concentration: 3/4}
    customisations:
      - lesson_count_add-a5eaf8
      - lesson_buff_add-1746f7
      - cost_reduce-9dea11
    customisation_steps: 0/2
  p_card-01-act-2_032:
    name: スタンドプレー
    plan: sense
    rarity: sr
    category: active
    cost: 5/5/4/3
    unique: true
    unlock_level: 24
    effects:
      - {score: 12}
      - {genki: 7}
      - {concentration: 5/7}
      - {cost_up: 2}
    customisations:
      - block_add-54e47f
      - cost_reduce-9dea11
      - lesson_buff_add-1746f7
    customisation_steps: 0/2
  p_card-01-act-2_033:
    name: 飛躍
    plan: sense
    rarity: sr
    category: active
    cost: 5/2/1/0
    once: true
    unlock_level: 6
    effects:
      - {score: 13}
      - {score: 15, if: concentration >= 6}
    customisations:
      - lesson_add-24d926
      - parameter_buff-9d6331
      - play_move_position_type_change-fb7ec0
    customisation_steps: 0/2
  p_card-01-act-2_042:
    name: 祝福
    plan: sense
    rarity: sr
    category: active
    cost: 4 stamina
    once: true
    unlock_level: 7
    effects:
      - {score: 26/40/46/52}
      - {good_condition: 1}
    customisations:
      - lesson_add-484930
      - parameter_buff_turn_add-57ac55
      - parameter_buff_multiple_per_turn-e88f84
    customisation_steps: 0/2
  p_card-01-act-2_059:
    name: 立ち位置チェック
    plan: sense
    rarity: sr
    category: active
    cost: 3 concentration
    once: true
    unlock_level: 51
    effects:
      - {genki: 15/15/17/20}
      - {score: 30/40/45/48, counting: 200% good_condition}
      - {no_genki: 2}
    customisations:
      - lesson_add-24d926
      - lesson_count_add-a5eaf8
      - block_add-54e47f
    customisation_steps: 0/2
  p_card-01-act-2_061:
    name: 破竹の勢い
    plan: sense
    rarity: sr
    category: active
    cost: 2
    once: true
    unique: true
    unlock_level: 69
    requires: good_condition >= 8
    effects:
      - {concentration: 5/7/9/10}
      - {when: turn_start, turns: 3/4, do: {score: 5/5/7}}
    customisations:
      - p_card_custom-wrapper-p_card-01-act-2_061-a-01
      - p_card_custom-wrapper-p_card-01-act-2_061-b-01
      - p_card_custom-wrapper-p_card-01-act-2_061-c-01
    customisation_steps: 0/2
  p_card-01-act-3_010:
    name: 魅惑のパフォーマンス
    plan: sense
    rarity: ssr
    category: active
    cost: 8/7
    once: true
    unique: true
    unlock_level: 43
    requires: good_condition
    effects:
      - {perfect_condition: 3/4}
      - {delay: 1, do: {score: 38/47/56/65}}
      - {delay: 2, do: {score: 21, counting: 200% good_condition}}
    customisations:
      - parameter_buff_multiple_per_turn_add-8c381e
      - cost_reduce-9dea11
    customisation_steps: 0/1
  p_card-01-act-3_029:
    name: 成就
    plan: sense
    rarity: ssr
    category: active
    cost: 10/10/9/8
    once: true
    unique: true
    unlock_level: 41
    effects:
      - {good_condition: 4/7}
      - {delay: 1, do: {score: 32/40/44/46}}
    customisations: [parameter_buff_turn_add-4d1255, cost_reduce-9dea11]
    customisation_steps: 0/1
  p_card-01-act-3_030:
    name: コール＆レスポンス
    plan: sense
    rarity: ssr
    category: active
    cost: 6/6/5/4
    once: true
    unique: true
    unlock_level: 11
    effects:
      - {score: 15}
      - {score: 15, if: concentration >= 3, levels: [0]}
      - {score: 34, counting: 150% concentration, if: concentration >= 3, levels: [1, 2, 3]}
    customisations:
      - lesson_add-3507c7
      - parameter_buff-9d6331
    customisation_steps: 0/1
  p_card-01-act-3_031:
    name: バズワード
    plan: sense
    rarity: ssr
    category: active
    cost: 7
    unique: true
    unlock_level: 12
    requires: good_condition
    effects:
      - {score: 38/54/63/71}
    customisations:
      - lesson_add-9ae233
      - lesson_buff-5f9ae2
    customisation_steps: 0/1
  p_card-01-act-3_032:
    name: 覚醒
    plan: sense
    rarity: ssr
    category: active
    cost: 1 good_condition
    unique: true
    unlock_level: 53
    effects:
      - {score: 3/4, times: 2}
      - {concentration: 4/6/7/8}
    customisations:
      - lesson_add-3507c7
      - block-61ffdc
    customisation_steps: 0/1
  p_card-01-act-3_049:
    name: 至高のエンタメ
    plan: sense
    rarity: ssr
    category: active
    cost: 3/2 concentration
    once: true
    unique: true
    unlock_level: 50
    effects:
      - {genki: 4/4/4/8, levels: [2, 3]}
      - {delay: 1, do: {draw: 1}, levels: [1, 2, 3]}
      - {when: {event: play, cards: {categories: active}}, do: {score: 4/5}}
    customisations:
      - cost_lesson_buff_reduce-16b0fc
      - block-61ffdc
    customisation_steps: 0/1
  p_card-01-men-0_007:
    name: 振る舞いの基本
    plan: sense
    rarity: n
    category: mental
    cost: 1
    tag: basic
    effects:
      - {genki: 1/1/3/5}
      - {good_condition: 2/3}
  p_card-01-men-0_008:
    name: 表情の基本
    plan: sense
    rarity: n
    category: mental
    cost: 1
    tag: basic
    effects:
      - {genki: 1/1/3/5}
      - {concentration: 2/3}
  p_card-01-men-0_024:
    name: 視線の基本
    plan: sense
    rarity: n
    category: mental
    cost: 2/2/1/0
    once: true
    tag: basic
    effects:
      - {genki: 5/6}
      - {good_condition: 2/3}
  p_card-01-men-0_025:
    name: 思考の基本
    plan: sense
    rarity: n
    category: mental
    cost: 4/4/3/2
    once: true
    tag: basic
    effects:
      - {good_condition: 2/3}
      - {concentration: 2/3}
  p_card-01-men-0_026:
    name: 落ち着きの基本
    plan: sense
    rarity: n
    category: mental
    cost: 2/2/1/0
    once: true
    tag: basic
    effects:
      - {genki: 5/6}
      - {concentration: 2/3}
  p_card-01-men-0_029:
    name: タイミングの基本
    plan: sense
    rarity: n
    category: mental
    once: true
    tag: basic
    effects:
      - {genki: 5/6/8/9}
      - {perfect_condition: 1/2}
  p_card-01-men-100_001:
    name: 完全無欠
    plan: sense
    rarity: legend
    category: mental
    cost: 6
    once: true
    opening: true
    unique: true
    effects:
      - {good_condition_gain: 25%}
      - {concentration_gain: 25%}
      - {uses: 1}
      - {draw: 2}
    groups: [good_condition, concentration]
  p_card-01-men-100_005:
    name: 王者の風格
    plan: sense
    rarity: legend
    category: mental
    cost: 4
    once: true
    unique: true
    effects:
      - {good_condition: 3}
      - {concentration: 3}
      - {uses: 1}
      - when: {event: skip, if: perfect_condition}
        do:
          - {when: after_draw, times: 1, turns: 1, do: [{score_up: 110%, turns: 1}, {uses: 1}, {draw: 2}]}
          - {delay: 2, do: {ban: any, turns: 1}}
  p_card-01-men-1_008:
    name: 深呼吸
    plan: sense
    rarity: r
    category: mental
    cost: 3/3/3/2
    unlock_level: 19
    effects:
      - {concentration: 2/3/4}
      - {good_condition: 3, if: concentration >= 3}
    customisations:
      - lesson-def0f5
      - lesson_buff_add-423235
      - parameter_buff_turn_add-5e2c14
    customisation_steps: 0/3
  p_card-01-men-1_024:
    name: バランス感覚
    plan: sense
    rarity: r
    category: mental
    cost: 2
    effects:
      - {genki: 1/1/3/5, levels: [1, 2, 3]}
      - {concentration: 3/4}
    customisations:
      - lesson_buff_add-423235
      - block_add-432d13
      - parameter_buff-9d6331
    customisation_steps: 0/3
  p_card-01-men-1_025:
    name: 楽観的
    plan: sense
    rarity: r
    category: mental
    cost: 2/2/1/0
    unlock_level: 4
    effects:
      - {good_condition: 3/4}
      - {concentration: 1, if: good_condition}
    customisations:
      - lesson_buff_add-423235
      - parameter_buff_turn_add-5e2c14
      - lesson-def0f5
    customisation_steps: 0/3
  p_card-01-men-1_034:
    name: ひと呼吸
    plan: sense
    rarity: r
    category: mental
    cost: 7/7/6/5
    once: true
    unique: true
    unlock_level: 47
    effects:
      - {good_condition: 3/4}
      - {concentration: 4/5}
    customisations:
      - cost_reduce-9dea11
      - block-61ffdc
      - lesson_buff_add-423235
    customisation_steps: 0/3
  p_card-01-men-2_011:
    name: スポットライト
    plan: sense
    rarity: sr
    category: mental
    cost: 3 stamina
    unlock_level: 49
    effects:
      - {genki: 7/9}
      - {good_condition: 5/6/7/8}
      - {delay: 1, do: {draw: 2}}
      - {delay: 2, do: {draw: 1}}
    customisations:
      - lesson-def0f5
      - parameter_buff_turn_add-57ac55
      - block_add-54e47f
    customisation_steps: 0/2
  p_card-01-men-2_034:
    name: 演出計画
    plan: sense
    rarity: sr
    category: mental
    cost: 4/3
    once: true
    unique: true
    unlock_level: 17
    effects:
      - {perfect_condition: 3/4/5/6}
      - {when: {event: play, cards: {categories: active}}, do: {genki: 2, fixed: true}}
    groups: [genki, perfect_condition]
    customisations:
      - lesson-def0f5
      - parameter_buff_multiple_per_turn_add-e941f0
      - block-61ffdc
    customisation_steps: 0/2
  p_card-01-men-2_035:
    name: 静かな意志
    plan: sense
    rarity: sr
    category: mental
    cost: 4/4/3/2
    once: true
    opening: true
    unlock_level: 20
    effects:
      - {concentration: 3/4}
      - {good_condition: 2/3}
    customisations:
      - block-61ffdc
      - parameter_buff_turn_add-57ac55
      - lesson_buff_add-1746f7
    customisation_steps: 0/2
  p_card-01-men-2_036:
    name: 始まりの合図
    plan: sense
    rarity: sr
    category: mental
    cost: 3/3/2/1
    once: true
    unlock_level: 28
    effects:
      - {good_condition: 5/7}
    customisations:
      - cost_reduce-9dea11
      - parameter_buff_turn_add-57ac55
      - lesson-def0f5
    customisation_steps: 0/2
  p_card-01-men-2_037:
    name: 存在感
    plan: sense
    rarity: sr
    category: mental
    cost: 2/1 good_condition
    unique: true
    unlock_level: 31
    effects:
      - {concentration: 4/5/6/7}
      - {uses: 1}
    customisations:
      - cost_parameter_buff_reduce-19bd5d
      - card_upgrade-3e3cf1
    customisation_steps: 0/1
  p_card-01-men-2_038:
    name: 願いの力
    plan: sense
    rarity: sr
    category: mental
    cost: 4/3
    once: true
    unique: true
    unlock_level: 18
    effects:
      - {concentration: 2/3/4/5}
      - {when: {event: play, cards: {categories: active}}, do: {concentration: 1}}
    customisations:
      - lesson-def0f5
      - lesson_buff_add-1746f7
      - cost_reduce-9dea11
    customisation_steps: 0/2
  p_card-01-men-2_039:
    name: 眼力
    plan: sense
    rarity: sr
    category: mental
    cost: 3
    once: true
    effects:
      - {genki: 6/8/11/14}
      - {concentration: 3/4}
    customisations:
      - lesson-def0f5
      - block_add-54e47f
      - lesson_buff_add-1746f7
    customisation_steps: 0/2
  p_card-01-men-2_040:
    name: 意地
    plan: sense
    rarity: sr
    category: mental
    cost: 2/2/1/0
    once: true
    unlock_level: 29
    effects:
      - {genki: 3/5}
      - {concentration: 4/5}
    customisations:
      - lesson-def0f5
      - lesson_buff_add-1746f7
      - block_add-54e47f
    customisation_steps: 0/2
  p_card-01-men-2_041:
    name: 成功への道筋
    plan: sense
    rarity: sr
    category: mental
    cost: 1 good_condition
    once: true
    unlock_level: 36
    effects:
      - {genki: 5/5/5/6}
      - {concentration: 7/9/10/11}
    customisations:
      - lesson_buff_add-1746f7
      - lesson-b5a922
      - cost_parameter_buff_reduce-19bd5d
    customisation_steps: 0/2
  p_card-01-men-2_043:
    name: 大声援
    plan: sense
    rarity: sr
    category: mental
    cost: 3
    once: true
    effects:
      - {genki: 6/8/11/14}
      - {good_condition: 3/4}
    customisations:
      - lesson-def0f5
      - parameter_buff_turn_add-57ac55
      - block_add-54e47f
    customisation_steps: 0/2
  p_card-01-men-2_098:
    name: スリリング
    plan: sense
    rarity: sr
    category: mental
    cost: 2/2/1/0
    once: true
    unique: true
    conversion: true
    effects:
      - {good_condition: 5/7}
      - {uses: 1}
      - {draw: 1}
      - {create: p_card-00-acc-0_002, to: draw_random}
    customisations: [p_card_custom-wrapper-p_card-01-men-2_098-a-01, p_card_custom-wrapper-p_card-01-men-2_098-b-01]
    customisation_steps: 0/1
  p_card-01-men-2_099:
    name: 一発勝負
    plan: sense
    rarity: sr
    category: mental
    cost: 5/4/3/2
    once: true
    unique: true
    conversion: true
    effects:
      - {concentration: 7/8}
      - {uses: 1}
      - {draw: 1}
      - {create: p_card-00-acc-0_002, to: draw_random}
    customisations: [p_card_custom-wrapper-p_card-01-men-2_099-a-01, p_card_custom-wrapper-p_card-01-men-2_099-b-01]
    customisation_steps: 0/1
  p_card-01-men-2_110:
    name: 大胆不敵
    plan: sense
    rarity: sr
    category: mental
    cost: 6/3/2/1
    unique: true
    conversion: true
    effects:
      - {good_condition: 3}
      - {concentration: 5}
      - {uses: 1}
      - {create: p_card-00-acc-0_002, to: draw_random}
    customisations: [p_card_custom-wrapper-p_card-01-men-2_110-a-01, p_card_custom-wrapper-p_card-01-men-2_110-b-01]
    customisation_steps: 0/1
  p_card-01-men-3_006:
    name: 国民的アイドル
    plan: sense
    rarity: ssr
    category: mental
    cost: 1 good_condition
    once: true
    unique: true
    unlock_level: 25
    effects:
      - {genki: 8/8/13/16, levels: [1, 2, 3]}
      - {repeat: {rarities: [n, r, sr, ssr]}}
      - {uses: 1}
    customisations:
      - block_add-082780
      - lesson-def0f5
    customisation_steps: 0/1
  p_card-01-men-3_033:
    name: 鳴り止まない拍手
    plan: sense
    rarity: ssr
    category: mental
    cost: 5/5/4/3
    once: true
    unique: true
    unlock_level: 38
    effects:
      - {concentration: 4/5}
      - {good_condition: 2/3}
      - {cost_down: 2/3}
    customisations:
      - lesson_buff_add-951e56
      - parameter_buff_turn_add-4d1255
    customisation_steps: 0/1
  p_card-01-men-3_034:
    name: 天賦の才
    plan: sense
    rarity: ssr
    category: mental
    cost: 5/4/3/2 stamina
    once: true
    unique: true
    unlock_level: 70
    effects:
      - {good_condition: 3/4}
      - {concentration: 2/3}
      - {move: {in: [draw, discard], rarities: ssr, random: 3}, to: draw_top}
      - {delay: 1, do: {uses: 1}}
    customisations: [p_card_custom-wrapper-p_card-01-men-3_034-a-01, p_card_custom-wrapper-p_card-01-men-3_034-b-01]
    customisation_steps: 0/1
  p_card-01-men-3_035:
    name: 天真爛漫
    plan: sense
    rarity: ssr
    category: mental
    cost: 6/3/2/1
    once: true
    unique: true
    unlock_level: 45
    effects:
      - {genki: 2, levels: [2, 3]}
      - {concentration: 1}
      - {when: {event: turn_end, if: concentration >= 3}, do: {concentration: 2}}
    customisations: [cost_reduce-9dea11, lesson_buff_add-951e56]
    customisation_steps: 0/1
  p_card-01-men-3_036:
    name: 魅惑の視線
    plan: sense
    rarity: ssr
    category: mental
    cost: 3 concentration
    once: true
    unique: true
    unlock_level: 30
    effects:
      - {perfect_condition: 4/5/6/7}
      - {cost_down: 2/5/5/6}
      - {uses: 1}
    customisations:
      - cost_lesson_buff_reduce-16b0fc
      - block-61ffdc
    customisation_steps: 0/1

# The ordinary anomaly cards. docs/packs.md explains the notation.
version: 1
cards:
  p_card-03-act-0_014:
    name: 挨拶の基本
    plan: anomaly
    rarity: n
    category: active
    tag: basic
    effects:
      - {stance: strength}
      - {genki: 4/4/5/6, levels: [1, 2, 3]}
  p_card-03-act-0_020:
    name: はげしく
    plan: anomaly
    rarity: n
    category: active
    cost: 7/7/6/5
    once: true
    effects:
      - {stance: strength}
      - {score: 15/25}
  p_card-03-act-0_021:
    name: スパート
    plan: anomaly
    rarity: n
    category: active
    cost: 5/2/1/0
    effects:
      - {charge: 1}
      - {move: itself, to: hold, if: preservation}
      - {score: 25, if: full_power}
  p_card-03-act-0_042:
    name: ブランディングの基本
    plan: anomaly
    rarity: n
    category: active
    cost: 4/3/2/1
    once: true
    tag: basic
    requires: stance_changes >= 3
    effects:
      - {stance: strength2}
      - {score: 12/21}
  p_card-03-act-0_043:
    name: 魅せ方の基本
    plan: anomaly
    rarity: n
    category: active
    cost: 4/3/2/1
    once: true
    tag: basic
    effects:
      - {stance: strength}
      - {score: 8/12}
  p_card-03-act-0_047:
    name: アドリブの基本
    plan: anomaly
    rarity: n
    category: active
    cost: 2/2/1/0
    once: true
    tag: basic
    requires: charge >= 3
    effects:
      - {charge: 3/4}
      - {when: {event: after_draw, if: full_power}, times: 1, do: {score: 15/20}}
  p_card-03-act-0_048:
    name: スピーチの基本
    plan: anomaly
    rarity: n
    category: active
    cost: 4/3/2/1
    once: true
    tag: basic
    effects:
      - {stance: strength}
      - {score: 5/6}
      - {charge: 1/2}
  p_card-03-act-100_013:
    name: スーパーノヴァ
    plan: anomaly
    rarity: legend
    category: active
    cost: 1
    once: true
    unique: true
    requires: strength >= 2
    effects:
      - {score: 1}
    passives:
      - {when: turn_start, do: {grow: itself, by: [score +20, hits +1, cost +1]}}
      - {when: {event: to_hand, once_a_turn: true, cards: itself}, do: {draw: 1}}
  p_card-03-act-1_038:
    name: ジャストアピール
    plan: anomaly
    rarity: r
    category: active
    cost: 7/5/4/3
    once: true
    effects:
      - {score: 15}
      - {charge: 2/3}
    customisations:
      - lesson_add-b4f702
      - full_power_point_add-69e29d
      - add_grow_effect-9c483d
    customisation_steps: 0/3
  p_card-03-act-1_040:
    name: スターライト
    plan: anomaly
    rarity: r
    category: active
    cost: 6/6/5/4
    effects:
      - {stance: strength}
      - {score: 9/18}
    customisations:
      - cost_reduce-9dea11
      - lesson_add-b4f702
      - add_grow_effect-11369a
    customisation_steps: 0/3
  p_card-03-act-1_041:
    name: ラッキー♪
    plan: anomaly
    rarity: r
    category: active
    cost: 3/2/1/0
    once: true
    unlock_level: 9
    effects:
      - {score: 8/10}
      - {charge: 3/4, if: strength}
    customisations:
      - lesson_add-b4f702
      - add_grow_effect-9c483d
      - full_power_point_add-69e29d
    customisation_steps: 0/3
  p_card-03-act-1_042:
    name: 積み重ね
    plan: anomaly
    rarity: r
    category: active
    cost: 3/2/1/0
    unlock_level: 13
    effects:
      - {charge: 2}
      - {move: itself, to: hold, if: preservation}
      - {score: 20/35, if: full_power}
    customisations:
      - lesson_count_add-a5eaf8
      - add_grow_effect-8a78b2
      - cost_reduce-9dea11
    customisation_steps: 0/3
  p_card-03-act-1_044:
    name: 精一杯
    plan: anomaly
    rarity: r
    category: active
    cost: 6/4/3/2
    once: true
    unlock_level: 14
    effects:
      - {stance: strength}
      - {score: 6/7, times: 2}
    customisations:
      - lesson_add-1b5cd8
      - full_power_point-78d198
      - cost_reduce-9dea11
    customisation_steps: 0/3
  p_card-03-act-1_046:
    name: 一歩
    plan: anomaly
    rarity: r
    category: active
    cost: 4/4/3/2
    once: true
    unlock_level: 2
    effects:
      - {score: 15/23}
    customisations:
      - full_power_point-78d198
      - add_grow_effect-11369a
      - lesson_add-b4f702
    customisation_steps: 0/3
  p_card-03-act-1_072:
    name: 形勢逆転
    plan: anomaly
    rarity: r
    category: active
    cost: 4/3/2/1
    once: true
    conversion: true
    effects:
      - {stance: strength}
      - {score: 9/13}
      - {draw: 1/2, if: {test: cards >= 2, cards: {in: [draw, hand, discard, hold, playing], categories: trouble}}}
    customisations:
      - p_card_custom-wrapper-p_card-03-act-1_072-a-01
      - p_card_custom-wrapper-p_card-03-act-1_072-b-01
      - p_card_custom-wrapper-p_card-03-act-1_072-c-01
    customisation_steps: 0/3
  p_card-03-act-1_073:
    name: ノンストップ
    plan: anomaly
    rarity: r
    category: active
    cost: 3/2/1/0
    once: true
    conversion: true
    effects:
      - {charge: 2/3}
      - {when: {event: turn_start, if: full_power}, times: 1, do: {score: 20}}
      - move: {in: hand, choose: 1}
        to: hold
        if: {test: cards >= 2, cards: {in: [draw, hand, discard, hold, playing], categories: trouble}}
    customisations:
      - p_card_custom-wrapper-p_card-03-act-1_073-a-01
      - p_card_custom-wrapper-p_card-03-act-1_073-b-01
      - p_card_custom-wrapper-p_card-03-act-1_073-c-01
    customisation_steps: 0/3
  p_card-03-act-2_063:
    name: オープニングアクト
    plan: anomaly
    rarity: sr
    category: active
    cost: 5/4/3/2
    once: true
    unlock_level: 29
    effects:
      - {stance: strength}
      - {score: 10/14}
      - {charge: 2/3}
    customisations:
      - concentration-4a10d8
      - lesson_add-484930
      - card_status_enchant_change-2baf0d
    customisation_steps: 0/2
  p_card-03-act-2_065:
    name: せーのっ！
    plan: anomaly
    rarity: sr
    category: active
    cost: 5/5/4/3
    effects:
      - {stance: strength}
      - {score: 12/22}
    customisations:
      - concentration-4a10d8
      - lesson_add-484930
      - add_grow_effect-c5dbb5
    customisation_steps: 0/2
  p_card-03-act-2_067:
    name: 理想のテンポ
    plan: anomaly
    rarity: sr
    category: active
    cost: 5/5/4/3
    once: true
    unlock_level: 52
    effects:
      - {score: 6, times: 2}
    passives:
      - {when: stance_change, do: {grow: itself, by: score +2/4}}
    customisations:
      - cost_reduce-9dea11
      - lesson_add-24d926
      - block-61ffdc
    customisation_steps: 0/2
  p_card-03-act-2_068:
    name: はじけるパッション
    plan: anomaly
    rarity: sr
    category: active
    cost: 2/1
    once: true
    unlock_level: 6
    requires: stance
    effects:
      - {score: 8/10/12/14, times: 2}
    customisations:
      - effect_timer-2e3163
      - lesson_add-24d926
      - add_grow_effect-c5dbb5
    customisation_steps: 0/2
  p_card-03-act-2_069:
    name: 汗と成長
    plan: anomaly
    rarity: sr
    category: active
    cost: 1/0
    once: true
    unlock_level: 7
    requires: full_power
    effects:
      - {score: 37/47/53/60}
    customisations:
      - effect_timer-2e3163
      - lesson_add-484930
      - add_grow_effect-ca5560
    customisation_steps: 0/2
  p_card-03-act-2_070:
    name: 始まりの笑顔
    plan: anomaly
    rarity: sr
    category: active
    cost: 2/1 charge
    unique: true
    unlock_level: 34
    effects:
      - {stance: strength}
      - {score: 6/8/11/15}
      - {cost_down: 2}
      - {delay: 1, do: {draw: 1}}
    customisations:
      - lesson_add-484930
      - stamina_consumption_down_turn_add-67c531
      - concentration-4a10d8
    customisation_steps: 0/2
  p_card-03-act-2_071:
    name: トレーニングの成果
    plan: anomaly
    rarity: sr
    category: active
    cost: 5/5/4/3
    once: true
    unlock_level: 58
    effects:
      - {charge: 3/4}
      - {score: 9/10}
      - {delay: 1, do: {stance: {by_level: [preservation, preservation2]}}}
    customisations:
      - lesson_add-484930
      - add_grow_effect-ca5560
      - cost_reduce-9dea11
    customisation_steps: 0/2
  p_card-03-act-2_072:
    name: アッチェレランド
    plan: anomaly
    rarity: sr
    category: active
    cost: 5/4/3/2
    effects:
      - {score: 10/12}
      - {charge: 3/4}
    customisations:
      - add_grow_effect-5ce15c
      - cost_reduce-9dea11
      - lesson_add-484930
    customisation_steps: 0/2
  p_card-03-act-2_073:
    name: カウントダウン
    plan: anomaly
    rarity: sr
    category: mental
    cost: 2/2/1/0
    once: true
    effects:
      - {stance: preservation}
      - {genki: 8/13}
    customisations:
      - block_add-54e47f
      - add_grow_effect-5ce15c
      - preservation-b54c4f
    customisation_steps: 0/2
  p_card-03-act-2_081:
    name: 第一印象
    plan: anomaly
    rarity: sr
    category: active
    cost: 5/5/4/3
    once: true
    unique: true
    unlock_level: 18
    effects:
      - {stance: strength}
      - {when: {event: play, cards: {groups: strength}}, do: {grow: any, by: score +2/3}}
    customisations:
      - concentration-4a10d8
      - add_grow_effect-ca5560
      - initial_add-7b3bb1
    customisation_steps: 0/2
  p_card-03-act-2_082:
    name: トレンドリーダー
    plan: anomaly
    rarity: sr
    category: active
    cost: 2 charge
    unique: true
    unlock_level: 36
    effects:
      - {move: itself, to: hold}
      - {uses: 1, if: not full_power}
      - {score: 3/10/12/14 + 50/100/120/140% charge_gained, times: 2, if: full_power}
    passives:
      - when: {event: after_play, cards: itself, if: full_power}
        times: 4
        do: {grow: itself, by: [score +5, charge_cost +1]}
    customisations:
      - cost_full_power_point_reduce-90e87d
      - block-61ffdc
    customisation_steps: 0/1
  p_card-03-act-2_102:
    name: オーバードライブ
    plan: anomaly
    rarity: sr
    category: active
    cost: 5/4/3/2
    unique: true
    conversion: true
    effects:
      - {stance: strength}
      - {score: 4, levels: [0]}
      - {score: 4, times: 2, levels: [1, 2, 3]}
      - {charge: 2}
      - {uses: 1}
      - {create: p_card-00-acc-0_002, to: draw_random}
      - {delay: 1, do: {stance: preservation}}
    customisations: [p_card_custom-wrapper-p_card-03-act-2_102-a-01, p_card_custom-wrapper-p_card-03-act-2_102-b-01]
    customisation_steps: 0/1
  p_card-03-act-3_053:
    name: 輝け！
    plan: anomaly
    rarity: ssr
    category: active
    cost: 7/7/6/5
    once: true
    unique: true
    unlock_level: 41
    effects:
      - {charge: 3/4}
      - {delay: 1, do: {stance: {by_level: [preservation, preservation2]}}}
      - {score: 20/25, times: 2, if: full_power}
    customisations:
      - card_status_enchant_change-34fe23
      - play_move_position_type_change-fb7ec0
    customisation_steps: 0/1
  p_card-03-act-3_054:
    name: 総合芸術
    plan: anomaly
    rarity: ssr
    category: active
    cost: 7/7/6/5
    unique: true
    unlock_level: 12
    requires: stance
    effects:
      - {stance: strength}
      - {score: 7/10}
    passives:
      - {when: stance_change, times: 4, do: {grow: itself, by: score +15/20}}
    customisations: [cost_reduce-9dea11, lesson_add-9ae233]
    customisation_steps: 0/1
  p_card-03-act-3_055:
    name: クライマックス
    plan: anomaly
    rarity: ssr
    category: active
    cost: 10/10/9/8
    once: true
    unique: true
    unlock_level: 43
    effects:
      - {stance: {by_level: [strength, strength2]}}
      - {score: 14/19, times: 2}
      - {delay: 1, do: {stance: {by_level: [preservation, preservation2]}}}
    customisations: [lesson_add-3507c7, cost_reduce-9dea11]
    customisation_steps: 0/1
  p_card-03-act-3_056:
    name: 心・技・体
    plan: anomaly
    rarity: ssr
    category: active
    cost: 8/8/7/6
    once: true
    unique: true
    unlock_level: 30
    effects:
      - {stance: strength2}
      - {score: 7/16}
      - {charge: 3/4}
      - {cost_down: 2/4}
    customisations: [lesson_add-9ae233, cost_reduce-9dea11]
    customisation_steps: 0/1
  p_card-03-act-3_057:
    name: 翔び立て！
    plan: anomaly
    rarity: ssr
    category: active
    cost: 6/5/4/3
    once: true
    unique: true
    unlock_level: 11
    effects:
      - {charge: 3/4}
      - {score: 10 + 100/150% charge_gained}
    passives:
      - {when: full_power, times: 1, do: {grow: itself, by: score +20/30}}
    customisations:
      - effect_timer-2e3163
      - lesson_count_add-a5eaf8
    customisation_steps: 0/1
  p_card-03-act-3_065:
    name: 全身全霊
    plan: anomaly
    rarity: ssr
    category: active
    cost: 8/8/7/6
    once: true
    unique: true
    unlock_level: 50
    effects:
      - {stance: strength}
      - {free_cards: 2}
      - {uses: 1/2}
      - {draw: 3}
    customisations:
      - cost_reduce-9dea11
      - block-61ffdc
    customisation_steps: 0/1
  p_card-03-men-0_013:
    name: メントレの基本
    plan: anomaly
    rarity: n
    category: mental
    cost: 3/3/2/1
    tag: basic
    effects:
      - {genki: 2/3}
      - {charge: 2/3}
  p_card-03-men-0_015:
    name: イメージの基本
    plan: anomaly
    rarity: n
    category: mental
    cost: 2/2/1/0
    tag: basic
    effects:
      - {stance: preservation}
      - {genki: 2/6}
  p_card-03-men-0_044:
    name: 立ち回りの基本
    plan: anomaly
    rarity: n
    category: mental
    cost: 2/1/0
    once: true
    tag: basic
    effects:
      - {stance: preservation}
      - {genki: 5/7/8/9}
  p_card-03-men-0_045:
    name: ウォームアップの基本
    plan: anomaly
    rarity: n
    category: mental
    cost: 3/2/1/0
    once: true
    tag: basic
    effects:
      - {stance: preservation2}
      - {charge: 1/2}
  p_card-03-men-0_049:
    name: 自己管理の基本
    plan: anomaly
    rarity: n
    category: mental
    cost: 3/2/1/0
    once: true
    tag: basic
    effects:
      - {stance: preservation}
      - {charge: 2/3}
  p_card-03-men-0_050:
    name: レスポンスの基本
    plan: anomaly
    rarity: n
    category: mental
    cost: 2/2/1/0
    once: true
    tag: basic
    effects:
      - {genki: 4/6}
      - {charge: 2/3}
      - {move: {in: hand, choose: 1}, to: hold}
  p_card-03-men-100_015:
    name: エキスパート
    plan: anomaly
    rarity: legend
    category: mental
    cost: 2
    unique: true
    requires: stance_changes >= 4
    effects:
      - {play: hold}
      - {uses: 1}
      - {delay: 1, do: {stance: preservation}}
    passives:
      - when: {event: to_hand, once_a_turn: true, cards: itself}
        do: {move: {in: [draw, discard], choose: 1}, to: hold}
  p_card-03-men-100_016:
    name: レジェンドスター
    plan: anomaly
    rarity: legend
    category: mental
    cost: 6
    once: true
    unique: true
    effects:
      - {uses: 1}
      - {draw: 2}
      - {turns_left: 1, if: preservation_entries >= 2}
      - {turns_left: 1, if: strength_entries >= 2}
      - {turns_left: 1, if: full_power_entries >= 2}
      - {when: {event: full_power, if: turns_left <= 3}, times: 3, do: {score_up: 120%, turns: 1}}
  p_card-03-men-1_039:
    name: ハッピー♪
    plan: anomaly
    rarity: r
    category: mental
    cost: 3/2/1/0
    once: true
    effects:
      - {stance: preservation}
      - {genki: 7/10}
    customisations:
      - add_grow_effect-9c483d
      - block_add-432d13
      - cost_reduce-9dea11
    customisation_steps: 0/3
  p_card-03-men-1_048:
    name: 涙の思い出
    plan: anomaly
    rarity: r
    category: mental
    cost: 2/2/1/0
    once: true
    unlock_level: 19
    effects:
      - {stance: preservation}
      - {genki: 2/4}
      - {charge: 3/4, if: strength}
    customisations:
      - full_power_point_add-69e29d
      - add_grow_effect-9c483d
      - block_add-432d13
    customisation_steps: 0/3
  p_card-03-men-1_049:
    name: 嬉しい誤算
    plan: anomaly
    rarity: r
    category: mental
    cost: 3/3/2/1
    once: true
    unlock_level: 4
    effects:
      - {genki: 5/6}
      - {charge: 2/3}
      - {stance: preservation, if: charge}
    customisations:
      - block_add-432d13
      - full_power_point_add-69e29d
      - card_move-1decbf
    customisation_steps: 0/3
  p_card-03-men-1_050:
    name: 巻き返し
    plan: anomaly
    rarity: r
    category: mental
    cost: 1 charge
    once: true
    unlock_level: 66
    effects:
      - {stance: preservation}
      - {enthusiasm_bonus: 3/6/7/8}
      - {grow: any, by: cost -1}
    customisations:
      - p_card_custom-wrapper-p_card-03-men-1_050-a-01
      - p_card_custom-wrapper-p_card-03-men-1_050-b-01
      - p_card_custom-wrapper-p_card-03-men-1_050-c-01
    customisation_steps: 0/3
  p_card-03-men-1_051:
    name: セッティング
    plan: anomaly
    rarity: r
    category: mental
    cost: 3/0
    once: true
    unique: true
    unlock_level: 47
    requires: charge >= 5
    effects:
      - {charge: 5}
      - {delay: 1, do: {grow: hand, by: score +8}}
      - {genki: 3/3/3/6, levels: [2, 3]}
    customisations:
      - full_power_point_add-69e29d
      - card_move-1decbf
      - block-61ffdc
    customisation_steps: 0/3
  p_card-03-men-2_064:
    name: 潜在能力
    plan: anomaly
    rarity: sr
    category: mental
    cost: 6/6/5/4
    once: true
    effects:
      - {genki: 10/15}
      - {charge: 3/4}
      - {move: {in: hand, choose: 1}, to: hold}
    customisations:
      - block_add-54e47f
      - play_move_position_type_change-fb7ec0
      - add_grow_effect-5ce15c
    customisation_steps: 0/2
  p_card-03-men-2_066:
    name: プライド
    plan: anomaly
    rarity: sr
    category: mental
    cost: 4/4/3/2
    once: true
    opening: true
    unlock_level: 20
    effects:
      - {stance: preservation}
      - {genki: 5/8}
      - {charge: 2/3}
    customisations:
      - cost_reduce-9dea11
      - add_grow_effect-c5dbb5
      - full_power_point_add-f42faf
    customisation_steps: 0/2
  p_card-03-men-2_074:
    name: タフネス
    plan: anomaly
    rarity: sr
    category: mental
    cost: 5/4/3/2
    once: true
    unique: true
    unlock_level: 63
    requires: preservation_entries >= 2
    effects:
      - {stance: preservation}
      - {uses: 1}
      - {grow: {categories: active}, by: [score +14/18, cost +1]}
    customisations:
      - preservation-b54c4f
      - play_trigger_change-f90a12
    customisation_steps: 0/1
  p_card-03-men-2_075:
    name: モチベ
    plan: anomaly
    rarity: sr
    category: mental
    cost: 4/2
    once: true
    unique: true
    unlock_level: 17
    effects:
      - {charge: 2/2/3/4}
      - {when: {event: play, cards: {groups: full_power}}, do: {charge: 1}}
    customisations:
      - full_power_point_add-f42faf
      - card_move-1decbf
      - initial_add-7b3bb1
    customisation_steps: 0/2
  p_card-03-men-2_076:
    name: 盛り上げ上手
    plan: anomaly
    rarity: sr
    category: mental
    cost: 4
    once: true
    unique: true
    unlock_level: 22
    effects:
      - {grow: {categories: active}, by: [score +13/16/18/20, cost +1]}
      - {delay: 1, do: {draw: 1/2}}
    customisations:
      - concentration-6ca81c
      - effect_timer-2e3163
      - card_move-1decbf
    customisation_steps: 0/2
  p_card-03-men-2_077:
    name: 忍耐力
    plan: anomaly
    rarity: sr
    category: mental
    cost: 2/2/1/0
    once: true
    unlock_level: 28
    effects:
      - {stance: {by_level: [preservation, preservation2]}}
      - {genki: 5}
      - {charge: 2/3}
    customisations:
      - add_grow_effect-5ce15c
      - block_add-54e47f
      - cost_reduce-9dea11
    customisation_steps: 0/2
  p_card-03-men-2_078:
    name: 達成感
    plan: anomaly
    rarity: sr
    category: mental
    cost: 6/3/2/1
    once: true
    unique: true
    unlock_level: 68
    effects:
      - {stance: preservation}
      - {uses: 1}
      - {when: {event: full_power_end, if: not full_power}, times: 3, do: {stance: preservation}}
    customisations: [p_card_custom-wrapper-p_card-03-men-2_078-a-01, p_card_custom-wrapper-p_card-03-men-2_078-b-01]
    customisation_steps: 0/1
  p_card-03-men-2_079:
    name: 切磋琢磨
    plan: anomaly
    rarity: sr
    category: mental
    cost: 1/0
    unique: true
    unlock_level: 32
    effects:
      - {genki: 3/3/3/5, levels: [2, 3]}
      - {charge: 2/3}
      - {move: {in: [draw, discard], choose: 1}, to: hold}
      - {uses: 1}
      - {stance_lock: 1}
    customisations:
      - add_grow_effect-6cf50e
      - add_grow_effect-72a3c7
    customisation_steps: 0/1
  p_card-03-men-2_080:
    name: インフルエンサー
    plan: anomaly
    rarity: sr
    category: mental
    cost: 6/5
    once: true
    unique: true
    unlock_level: 24
    effects:
      - {grow: {categories: mental}, by: [genki +5/6/7/8, cost +1]}
      - {uses: 1}
      - {draw: 1}
    customisations:
      - concentration-6ca81c
      - effect_timer-2e3163
    customisation_steps: 0/1
  p_card-03-men-2_103:
    name: リスキーチャンス
    plan: anomaly
    rarity: sr
    category: mental
    cost: 4/3/2/1
    once: true
    unique: true
    conversion: true
    effects:
      - {charge: 3}
      - {charge_gain: 50%, turns: 3/4}
      - {uses: 1}
      - {draw: 2}
      - {create: p_card-00-acc-0_002, to: draw_random}
    customisations: [p_card_custom-wrapper-p_card-03-men-2_103-a-01, p_card_custom-wrapper-p_card-03-men-2_103-b-01]
    customisation_steps: 0/1
  p_card-03-men-2_112:
    name: フルスロットル
    plan: anomaly
    rarity: sr
    category: mental
    cost: 2/2/1/0
    once: true
    unique: true
    conversion: true
    effects:
      - {stance: preservation}
      - {enthusiasm_gain: 100/150%, turns: 3}
      - {uses: 1}
      - {draw: 3}
      - {create: p_card-00-acc-0_002, to: draw_random}
    customisations: [p_card_custom-wrapper-p_card-03-men-2_112-a-01, p_card_custom-wrapper-p_card-03-men-2_112-b-01]
    customisation_steps: 0/1
  p_card-03-men-3_058:
    name: アイドルになります
    plan: anomaly
    rarity: ssr
    category: mental
    cost: 3 charge
    once: true
    unique: true
    unlock_level: 25
    effects:
      - {genki: 4/4/9/14, levels: [1, 2, 3]}
      - {stance: preservation, levels: [1, 2, 3]}
      - {uses: 1}
      - {grow: hand, by: hits +1}
    customisations:
      - cost_full_power_point_reduce-90e87d
      - block_add-082780
    customisation_steps: 0/1
  p_card-03-men-3_061:
    name: 一心不乱
    plan: anomaly
    rarity: ssr
    category: mental
    cost: 3
    once: true
    unique: true
    unlock_level: 38
    requires: strength
    effects:
      - {stance: preservation}
      - {grow: {groups: strength}, by: [score +37/45/48/52, cost +7]}
    customisations:
      - preservation-b54c4f
      - block-61ffdc
    customisation_steps: 0/1
  p_card-03-men-3_062:
    name: 頂点へ
    plan: anomaly
    rarity: ssr
    category: mental
    cost: 9/9/8/7
    once: true
    unique: true
    unlock_level: 45
    effects:
      - {grow: any, by: score +6, levels: [1, 2, 3]}
      - {when: {event: turn_start, if: stance}, do: {grow: any, by: score +4}}
    customisations:
      - cost_reduce-9dea11
      - lesson-def0f5
    customisation_steps: 0/1
  p_card-03-men-3_063:
    name: 覚悟
    plan: anomaly
    rarity: ssr
    category: mental
    cost: 4/3/2/1 stamina
    once: true
    unique: true
    unlock_level: 54
    effects:
      - {genki: 8/8/8/11}
      - {charge: 5/7}
      - {move: {in: [draw, discard], choose: 1}, to: hold}
    customisations:
      - add_grow_effect-6cf50e
      - cost_penetrate_reduce-21c9e7
    customisation_steps: 0/1

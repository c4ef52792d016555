# The ordinary common cards. docs/data.md explains the notation.
version: 1
cards:
  p_card-00-acc-0_002:
    name: 眠気
    plan: common
    rarity: n
    category: trouble
    once: true
  p_card-00-act-0_001:
    name: アピールの基本
    plan: common
    rarity: n
    category: active
    cost: 4/3/2/1
    tag: basic
    effects:
      - {score: 9/14/14/15}
  p_card-00-act-0_002:
    name: ポーズの基本
    plan: common
    rarity: n
    category: active
    cost: 3
    tag: basic
    effects:
      - {score: 2/6/8/10}
      - {genki: 2/4/5/6}
  p_card-00-act-2_009:
    name: 前途洋々
    plan: common
    rarity: sr
    category: active
    cost: 4/4/3/2
    unlock_level: 3
    effects:
      - {score: 8/12/13}
      - {genki: 7/10}
    customisations:
      - p_card_custom-040_070-g_effect-block_add-4-g_effect-block_add-13
      - p_card_custom-100-g_effect-lesson_count_add-1
      - p_card_custom-040_070-g_effect-lesson_add-3-g_effect-lesson_add-11
    customisation_steps: 0/2
  p_card-00-men-0_003:
    name: 表現の基本
    plan: common
    rarity: n
    category: mental
    once: true
    tag: basic
    effects:
      - {genki: 4/7/8/10}
  p_card-00-men-1_005:
    name: 気合十分！
    plan: common
    rarity: r
    category: mental
    unlock_level: 16
    effects:
      - {genki: 2/2/4/6}
      - {cost_down: 2/3}
    customisations:
      - p_card_custom-040_040_070-g_effect-block_add-4-g_effect-block_add-8-g_effect-block_add-17
      - p_card_custom-040_040_070-g_effect-stamina_consumption_down_turn_add-1-g_effect-stamina_consumption_down_turn_add-2-g_effect-stamina_consumption_down_turn_add-4
      - p_card_custom-070-g_effect-initial_add
    customisation_steps: 0/3
  p_card-00-men-1_007:
    name: ファーストステップ
    plan: common
    rarity: r
    category: mental
    once: true
    unique: true
    unlock_level: 16
    effects:
      - {genki: 3/6/8/9}
      - {cost_reduction: 1, if: stamina >= 50% max_stamina}
    customisations:
      - p_card_custom-040_040_070-g_effect-block_add-4-g_effect-block_add-8-g_effect-block_add-17
      - p_card_custom-070-g_effect-initial_add
      - p_card_custom-070-g_effect-effect_add-e_effect-exam_lesson-0006-01
    customisation_steps: 0/3
  p_card-00-men-2_012:
    name: アイドル宣言
    plan: common
    rarity: sr
    category: mental
    cost: {by_level: [1 stamina, 0]}
    once: true
    unique: true
    unlock_level: 23
    effects:
      - {uses: 1}
      - {draw: 2}
      - {cost_down: 1/1/2/3, levels: [1, 2, 3]}
    customisations:
      - p_card_custom-070-g_effect-stamina_consumption_down_turn_add-2
      - p_card_custom-070-g_effect-effect_add-e_effect-exam_block-0004
    customisation_steps: 0/1
  p_card-00-men-2_014:
    name: ハイテンション
    plan: common
    rarity: sr
    category: mental
    once: true
    unlock_level: 23
    effects:
      - {genki: 11/13/15/17}
      - {no_genki: 2}
      - {cost_down: 3/4}
    customisations:
      - p_card_custom-070-g_effect-effect_add-e_effect-exam_lesson-0006-01
      - p_card_custom-040_070-g_effect-block_add-4-g_effect-block_add-13
      - p_card_custom-040_070-g_effect-stamina_consumption_down_turn_add-1-g_effect-stamina_consumption_down_turn_add-3
    customisation_steps: 0/2
  p_card-00-men-3_003:
    name: アイドル魂
    plan: common
    rarity: ssr
    category: mental
    cost: 2/2/1/0
    once: true
    opening: true
    unique: true
    unlock_level: 35
    effects:
      - {genki: 6}
      - {debuff_shield: 1}
      - {uses: 1}
      - {delay: 1, do: {upgrade: hand}, levels: [1, 2, 3]}
    customisations: [p_card_custom-070-g_effect-block_add-9, p_card_custom-020-g_effect-cost_reduce-2]
    customisation_steps: 0/1
  p_card-00-men-3_005:
    name: 仕切り直し
    plan: common
    rarity: ssr
    category: mental
    cost: 5/2/1/0
    once: true
    unique: true
    unlock_level: 40
    effects:
      - {redraw: hand}
      - {cost_down: 4}
      - {uses: 1}
      - {draw: 2}
    customisations:
      - p_card_custom-020-g_effect-cost_reduce-2
      - p_card_custom-070-g_effect-stamina_consumption_down_turn_add-2
    customisation_steps: 0/1
  p_card-00-men-3_011:
    name: 叶えたい夢
    plan: common
    rarity: ssr
    category: mental
    cost: 1 stamina
    once: true
    unique: true
    unlock_level: 10
    effects:
      - {genki: 8/9/12/15}
      - {cost_reduction: 1/2}
    customisations:
      - p_card_custom-070-g_effect-effect_add-e_effect-exam_block-0004
      - p_card_custom-070-g_effect-block_add-4
    customisation_steps: 0/1
  p_card-00-men-3_012:
    name: テレビ出演
    plan: common
    rarity: ssr
    category: mental
    cost: 1
    once: true
    unique: true
    unlock_level: 5
    effects:
      - {genki: 3/5/8/11}
      - {cost_down: 4/5}
    customisations:
      - p_card_custom-100-g_effect-effect_add-e_effect-exam_playable_value_add-01
      - p_card_custom-070-g_effect-effect_add-e_effect-exam_lesson-0006-01
    customisation_steps: 0/2

# The ordinary common cards. docs/packs.md explains the notation.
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
      - block_add-54e47f
      - lesson_count_add-a5eaf8
      - lesson_add-24d926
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
      - block_add-432d13
      - stamina_consumption_down_turn_add-9b5423
      - initial_add-7b3bb1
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
      - block_add-432d13
      - initial_add-7b3bb1
      - lesson-def0f5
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
      - stamina_consumption_down_turn_add-235e86
      - block-5997d0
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
      - lesson-def0f5
      - block_add-54e47f
      - stamina_consumption_down_turn_add-67c531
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
    customisations: [block_add-082780, cost_reduce-9dea11]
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
      - cost_reduce-9dea11
      - stamina_consumption_down_turn_add-235e86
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
      - block-5997d0
      - block_add-59a382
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
      - playable_value_add-5d78a9
      - lesson-def0f5
    customisation_steps: 0/2

# The ordinary logic cards. docs/packs.md explains the notation.
version: 1
cards:
  p_card-02-act-0_009:
    name: 可愛い仕草
    plan: logic
    rarity: n
    category: active
    cost: 5/5/4/3
    once: true
    effects:
      - {good_impression: 2/3}
      - {score: 100/120% good_impression}
  p_card-02-act-0_010:
    name: 気分転換
    plan: logic
    rarity: n
    category: active
    cost: 5/3 stamina
    once: true
    effects:
      - {score: 100/110/130/140% genki}
  p_card-02-act-0_032:
    name: ファンサの基本
    plan: logic
    rarity: n
    category: active
    cost: 2/2/1/0
    once: true
    tag: basic
    effects:
      - {score: 100/130% good_impression}
  p_card-02-act-0_037:
    name: アイコンタクトの基本
    plan: logic
    rarity: n
    category: active
    cost: {by_level: [3 stamina, 2 stamina, 1 stamina, 0]}
    once: true
    tag: basic
    requires: motivation >= 3
    effects:
      - {score: 100/120% genki}
  p_card-02-act-0_038:
    name: 仕草の基本
    plan: logic
    rarity: n
    category: active
    cost: 2/2/1/0
    once: true
    tag: basic
    effects:
      - {genki: 3/6}
      - {score: 120/150% motivation}
  p_card-02-act-1_003:
    name: 手拍子
    plan: logic
    rarity: r
    category: active
    cost: 5/5/4/3
    once: true
    unlock_level: 13
    effects:
      - {score: 150/200% good_impression}
    customisations:
      - lesson_depend_exam_review_add-7132bf
      - cost_reduce-9dea11
      - review-55ae61
    customisation_steps: 0/3
  p_card-02-act-1_004:
    name: 元気な挨拶
    plan: logic
    rarity: r
    category: active
    cost: 4/3 stamina
    once: true
    unlock_level: 14
    effects:
      - {score: 110/120/140/150% genki}
    customisations:
      - lesson_depend_block_add-8b70d8
      - lesson_depend_exam_card_play_aggressive-6e69ea
      - cost_penetrate_reduce-21c9e7
    customisation_steps: 0/3
  p_card-02-act-1_027:
    name: 今日もおはよう
    plan: logic
    rarity: r
    category: active
    cost: 4
    effects:
      - {score: 7/9/12/16}
      - {good_impression: 3/4}
    customisations:
      - review_add-496581
      - lesson_depend_exam_review-368ba1
      - lesson_add-b4f702
    customisation_steps: 0/3
  p_card-02-act-1_028:
    name: ゆるふわおしゃべり
    plan: logic
    rarity: r
    category: active
    cost: 4 stamina
    once: true
    effects:
      - {motivation: 3/4}
      - {score: 60/80/100/120% genki}
    customisations:
      - block-5997d0
      - aggressive_add-23556b
      - lesson_depend_block_add-8b70d8
    customisation_steps: 0/3
  p_card-02-act-1_029:
    name: もう少しだけ
    plan: logic
    rarity: r
    category: active
    cost: 5
    effects:
      - {score: 10/15/19/22}
      - {motivation: 3/4}
    customisations:
      - aggressive_add-23556b
      - lesson_add-b4f702
      - block-5997d0
    customisation_steps: 0/3
  p_card-02-act-1_037:
    name: デイドリーミング
    plan: logic
    rarity: r
    category: active
    cost: 3 stamina
    once: true
    unique: true
    unlock_level: 62
    requires: genki >= 30
    effects:
      - {genki: 3/6/13/19}
      - {when: turn_start, turns: 3/4, do: {score: 60% genki}}
    customisations:
      - cost_penetrate_reduce-21c9e7
      - play_trigger_change-3c0891
      - p_card-29b124
    customisation_steps: 0/3
  p_card-02-act-1_070:
    name: おまもりミラクル
    plan: logic
    rarity: r
    category: active
    cost: 3/3/2/1
    once: true
    conversion: true
    effects:
      - {good_impression: 2/3}
      - {score: 60/80% good_impression}
      - score: 40% good_impression
        if: {test: cards >= 2, cards: {in: [draw, hand, discard, hold, playing], categories: trouble}}
    customisations:
      - p_card_custom-wrapper-p_card-02-act-1_070-a-01
      - p_card_custom-wrapper-p_card-02-act-1_070-b-01
      - p_card_custom-wrapper-p_card-02-act-1_070-c-01
    customisation_steps: 0/3
  p_card-02-act-1_071:
    name: がむしゃら
    plan: logic
    rarity: r
    category: active
    cost: 2/2/1/0
    once: true
    conversion: true
    effects:
      - {genki: 2}
      - {motivation: 2/3}
      - score: 50% genki
        if: {test: cards >= 2, cards: {in: [draw, hand, discard, hold, playing], categories: trouble}}
    customisations:
      - p_card_custom-wrapper-p_card-02-act-1_071-a-01
      - p_card_custom-wrapper-p_card-02-act-1_071-b-01
      - p_card_custom-wrapper-p_card-02-act-1_071-c-01
    customisation_steps: 0/3
  p_card-02-act-2_045:
    name: ハートの合図
    plan: logic
    rarity: sr
    category: active
    cost: 3 stamina
    once: true
    unlock_level: 6
    effects:
      - {score: 130/180/200/230% genki, spend: 50%}
    customisations:
      - lesson_depend_block_add-221a23
      - cost_penetrate_reduce-21c9e7
      - lesson_depend_exam_card_play_aggressive-6e69ea
    customisation_steps: 0/2
  p_card-02-act-2_046:
    name: ラブリーウインク
    plan: logic
    rarity: sr
    category: active
    cost: 5/5/4/3
    effects:
      - {good_impression: 4/5}
      - {score: 60/80/90/100% good_impression}
    customisations:
      - review_add-9b33ba
      - lesson_depend_exam_review_add-b148f2
      - cost_reduce-9dea11
    customisation_steps: 0/2
  p_card-02-act-2_047:
    name: ありがとうの言葉
    plan: logic
    rarity: sr
    category: active
    cost: 3 stamina
    once: true
    effects:
      - {genki: 9/11/14/17}
      - {score: 40/70% genki}
    customisations:
      - block_add-54e47f
      - lesson_depend_block_add-0f0251
      - lesson_depend_exam_card_play_aggressive-6e69ea
    customisation_steps: 0/2
  p_card-02-act-2_048:
    name: キラメキ
    plan: logic
    rarity: sr
    category: active
    cost: 3/3/2/1
    once: true
    unique: true
    unlock_level: 24
    effects:
      - {genki: 5}
      - {score: 200/250% good_impression}
      - {cost_up: 2}
    customisations:
      - block_add-54e47f
      - review-55ae61
      - lesson_depend_exam_review_add-b148f2
    customisation_steps: 0/2
  p_card-02-act-2_049:
    name: みんな大好き
    plan: logic
    rarity: sr
    category: active
    cost: 3/2 motivation
    unique: true
    unlock_level: 34
    effects:
      - {score: 90/120/140/160% good_impression}
      - {uses: 1}
    customisations:
      - lesson_depend_exam_review_add-5eedf3
      - cost_aggressive_reduce-eefd04
    customisation_steps: 0/1
  p_card-02-act-2_062:
    name: きらきら紙吹雪
    plan: logic
    rarity: sr
    category: active
    cost: 3/2 motivation
    unique: true
    unlock_level: 57
    effects:
      - {score: 110/110/130/150% genki}
      - {delay: 1, do: {draw: 1/2}}
    customisations:
      - cost_aggressive_reduce-eefd04
      - lesson_depend_block_add-0f0251
      - review-55ae61
    customisation_steps: 0/2
  p_card-02-act-3_001:
    name: 200%スマイル
    plan: logic
    rarity: ssr
    category: active
    cost: 6/6/5/4
    once: true
    unique: true
    unlock_level: 11
    effects:
      - {good_impression: 5/6}
      - {score: 100/170% good_impression}
    customisations: [review_add-5b2b48, p_card-867454]
    customisation_steps: 0/1
  p_card-02-act-3_038:
    name: 開花
    plan: logic
    rarity: ssr
    category: active
    cost: 5
    once: true
    unique: true
    unlock_level: 12
    effects:
      - {motivation: 6/8/9/11}
      - {score: 200/300% motivation}
    customisations:
      - block-5997d0
      - lesson_depend_exam_card_play_aggressive_add-616bc6
    customisation_steps: 0/1
  p_card-02-act-3_039:
    name: 届いて！
    plan: logic
    rarity: ssr
    category: active
    cost: 2 stamina
    once: true
    unique: true
    unlock_level: 44
    effects:
      - {score: 160/220/250/280% genki, spend: 100%}
    customisations:
      - lesson_depend_block_add-e8edbc
      - cost_penetrate_reduce-21c9e7
    customisation_steps: 0/1
  p_card-02-act-3_045:
    name: あのときの約束
    plan: logic
    rarity: ssr
    category: active
    cost: 4/4/3 good_impression
    once: true
    unique: true
    unlock_level: 54
    effects:
      - {genki: 9/14/14/18}
      - {score: 100/130% genki}
      - {score: 150/200% motivation}
    customisations:
      - lesson_depend_exam_card_play_aggressive_add-616bc6
      - cost_review_reduce-b80fe8
    customisation_steps: 0/1
  p_card-02-act-3_050:
    name: 輝くキミへ
    plan: logic
    rarity: ssr
    category: active
    cost: 4/4/3 motivation
    once: true
    unique: true
    unlock_level: 50
    effects:
      - {genki: 1, levels: [3]}
      - {uses: 1}
      - {when: play, do: {score: 30/50% good_impression}}
    customisations:
      - p_card-dbf4c4
      - cost_aggressive_reduce-eefd04
    customisation_steps: 0/1
  p_card-02-act-3_052:
    name: キセキの魔法
    plan: logic
    rarity: ssr
    category: active
    cost: 5 stamina
    once: true
    unique: true
    unlock_level: 59
    effects:
      - {score: 250/340/380/420% good_impression}
    customisations:
      - p_card-867454
      - cost_penetrate_reduce-21c9e7
    customisation_steps: 0/1
  p_card-02-men-0_011:
    name: 目線の基本
    plan: logic
    rarity: n
    category: mental
    cost: 2
    tag: basic
    effects:
      - {genki: 1/2/4/6}
      - {good_impression: 2/3}
  p_card-02-men-0_012:
    name: 意識の基本
    plan: logic
    rarity: n
    category: mental
    cost: 2
    tag: basic
    effects:
      - {genki: 1/2/4/7}
      - {motivation: 2/3}
  p_card-02-men-0_034:
    name: 笑顔の基本
    plan: logic
    rarity: n
    category: mental
    cost: 2/2/1/0
    once: true
    tag: basic
    effects:
      - {genki: 4/6}
      - {good_impression: 2/3}
  p_card-02-men-0_035:
    name: 盛り上げの基本
    plan: logic
    rarity: n
    category: mental
    cost: 2/1/0
    once: true
    tag: basic
    requires: good_impression
    effects:
      - {genki: 1, levels: [3]}
      - {good_impression: 4/5}
  p_card-02-men-0_036:
    name: セリフの基本
    plan: logic
    rarity: n
    category: mental
    cost: 3/2/1/0
    once: true
    tag: basic
    effects:
      - {genki: 2}
      - {good_impression: 2/3}
      - {motivation: 2}
  p_card-02-men-0_039:
    name: 距離感の基本
    plan: logic
    rarity: n
    category: mental
    cost: 2/2/1/0
    once: true
    tag: basic
    effects:
      - {genki: 4/6}
      - {motivation: 2/3}
  p_card-02-men-0_041:
    name: セルフケアの基本
    plan: logic
    rarity: n
    category: mental
    cost: 3/2/1/0
    once: true
    tag: basic
    effects:
      - {genki: 2}
      - {good_impression: 2}
      - {motivation: 2/3}
  p_card-02-men-100_007:
    name: エクセレント♪
    plan: logic
    rarity: legend
    category: mental
    cost: 5
    once: true
    unique: true
    effects:
      - {uses: 1}
      - when: {event: after_draw, if: {test: cards >= 1, cards: {in: hand, rarities: r}}}
        do: {play: {in: hand, rarities: r, random: 2}}
  p_card-02-men-100_008:
    name: 究極スマイル
    plan: logic
    rarity: legend
    category: mental
    cost: 7
    once: true
    unique: true
    requires: good_impression >= 6
    effects:
      - {good_impression_effect: 100%}
      - {grow: any, by: good_impression +5}
      - {uses: 1}
    groups: [good_impression]
  p_card-02-men-100_011:
    name: 最強パフォーマー
    plan: logic
    rarity: legend
    category: mental
    cost: 6
    once: true
    unique: true
    requires: motivation >= 9
    effects:
      - {uses: 1}
      - {motivation: 5}
      - {when: stamina_cost, do: {genki: 4, counting: 200% motivation}}
  p_card-02-men-1_006:
    name: リズミカル
    plan: logic
    rarity: r
    category: mental
    once: true
    unlock_level: 2
    effects:
      - {genki: 6/8/10/12}
    customisations:
      - card_play_aggressive-6e0a83
      - review-55ae61
      - block_add-432d13
    customisation_steps: 0/3
  p_card-02-men-1_009:
    name: 励まし
    plan: logic
    rarity: r
    category: mental
    cost: 4/4/2/1
    unlock_level: 19
    effects:
      - {motivation: 3/4}
      - {good_impression: 4/5, if: motivation >= 6}
    customisations:
      - aggressive_add-23556b
      - block-5997d0
      - review_add-496581
    customisation_steps: 0/3
  p_card-02-men-1_030:
    name: リスタート
    plan: logic
    rarity: r
    category: mental
    cost: 4/3/2/1
    effects:
      - {genki: 2/2/2/3}
      - {good_impression: 3/4}
    customisations:
      - block_add-432d13
      - review_add-496581
      - lesson_depend_exam_review-368ba1
    customisation_steps: 0/3
  p_card-02-men-1_031:
    name: えいえいおー
    plan: logic
    rarity: r
    category: mental
    cost: 2
    effects:
      - {genki: 1/2/4/6}
      - {motivation: 3/4}
    customisations:
      - block_add-432d13
      - aggressive_add-23556b
      - lesson_depend_exam_card_play_aggressive-6e69ea
    customisation_steps: 0/3
  p_card-02-men-1_032:
    name: 思い出し笑い
    plan: logic
    rarity: r
    category: mental
    cost: 2
    unlock_level: 4
    effects:
      - {good_impression: 3/4}
      - {motivation: 2/3/3/4, if: {by_level: [good_impression >= 3, good_impression >= 3, good_impression]}}
    customisations:
      - review_add-496581
      - aggressive_add-23556b
      - lesson_depend_exam_review-368ba1
    customisation_steps: 0/3
  p_card-02-men-1_033:
    name: パステル気分
    plan: logic
    rarity: r
    category: mental
    cost: 3/3/2/1
    unlock_level: 9
    effects:
      - {genki: 5/7}
      - {good_impression: 3/4, if: motivation >= 3}
    customisations:
      - block_add-432d13
      - review_add-496581
      - lesson_depend_block-bfe278
    customisation_steps: 0/3
  p_card-02-men-1_035:
    name: 幸せのおまじない
    plan: logic
    rarity: r
    category: mental
    cost: 8/8/7/6
    once: true
    unlock_level: 46
    effects:
      - {good_impression: 7/9}
    customisations:
      - review_add-496581
      - lesson_depend_exam_review-368ba1
      - cost_reduce-9dea11
    customisation_steps: 0/3
  p_card-02-men-2_004:
    name: ワクワクが止まらない
    plan: logic
    rarity: sr
    category: mental
    cost: 3/3/2/1
    once: true
    unique: true
    unlock_level: 18
    effects:
      - {motivation: 3/5/6}
      - {when: {event: play, cards: {categories: mental}}, do: {motivation: 1}}
    customisations:
      - initial_add-7b3bb1
      - cost_reduce-9dea11
      - aggressive_add-1ccbb1
    customisation_steps: 0/2
  p_card-02-men-2_008:
    name: イメトレ
    plan: logic
    rarity: sr
    category: mental
    cost: 4/4/3/2
    once: true
    unlock_level: 28
    effects:
      - {genki: 7/11}
      - {motivation: 4/5}
    customisations:
      - block_add-54e47f
      - aggressive_add-1ccbb1
      - lesson_depend_block-bfe278
    customisation_steps: 0/2
  p_card-02-men-2_050:
    name: 幸せな時間
    plan: logic
    rarity: sr
    category: mental
    cost: 5/5/4/3
    unlock_level: 7
    effects:
      - {good_impression: 6/8}
    customisations:
      - review_add-9b33ba
      - lesson_depend_exam_review-368ba1
      - cost_reduce-9dea11
    customisation_steps: 0/2
  p_card-02-men-2_051:
    name: やる気は満点
    plan: logic
    rarity: sr
    category: mental
    cost: 1
    once: true
    unlock_level: 29
    effects:
      - {genki: 1/2/4/6}
      - {good_impression: 4/5}
    customisations:
      - block_add-54e47f
      - review_add-9b33ba
      - card_play_aggressive-6e0a83
    customisation_steps: 0/2
  p_card-02-men-2_052:
    name: ひなたぼっこ
    plan: logic
    rarity: sr
    category: mental
    once: true
    unique: true
    unlock_level: 22
    effects:
      - {genki: 11/11/13/15}
      - {motivation: 5/7}
      - {cost_up: 2}
    customisations:
      - block_add-54e47f
      - aggressive_add-1ccbb1
      - lesson_depend_block-bfe278
    customisation_steps: 0/2
  p_card-02-men-2_053:
    name: あふれる思い出
    plan: logic
    rarity: sr
    category: mental
    cost: 3
    effects:
      - {genki: 2/4/8/10}
      - {motivation: 4/5}
    customisations:
      - block_add-54e47f
      - aggressive_add-1ccbb1
      - lesson_depend_exam_card_play_aggressive-6e69ea
    customisation_steps: 0/2
  p_card-02-men-2_054:
    name: 本番前夜
    plan: logic
    rarity: sr
    category: mental
    cost: 5/5/4/3
    once: true
    opening: true
    unlock_level: 20
    effects:
      - {good_impression: 4/5}
      - {motivation: 3/4}
    customisations:
      - cost_reduce-9dea11
      - aggressive_add-1ccbb1
      - review_add-9b33ba
    customisation_steps: 0/2
  p_card-02-men-2_055:
    name: ふれあい
    plan: logic
    rarity: sr
    category: mental
    cost: 5
    effects:
      - {genki: 3/6/10/13}
      - {good_impression: 4/5}
    customisations:
      - review_add-9b33ba
      - lesson_depend_exam_review-368ba1
      - block_add-54e47f
    customisation_steps: 0/2
  p_card-02-men-2_056:
    name: 止められない想い
    plan: logic
    rarity: sr
    category: mental
    cost: 4/4/3 stamina
    once: true
    unique: true
    unlock_level: 48
    effects:
      - {genki: 1, levels: [3]}
      - {motivation: 3/4}
      - {good_impression: 3/5}
      - {uses: 1}
    customisations: [aggressive_add-547f26, review_add-5b2b48]
    customisation_steps: 0/1
  p_card-02-men-2_057:
    name: ゆめみごこち
    plan: logic
    rarity: sr
    category: mental
    cost: 2/1 good_impression
    unique: true
    unlock_level: 32
    effects:
      - {motivation: 4/5/6/7}
      - {uses: 1}
    customisations:
      - cost_review_reduce-b80fe8
      - lesson_depend_block-bfe278
    customisation_steps: 0/1
  p_card-02-men-2_058:
    name: ファンシーチャーム
    plan: logic
    rarity: sr
    category: mental
    cost: 4/4/3/2
    once: true
    unique: true
    unlock_level: 17
    effects:
      - {good_impression: 3/5}
      - {when: {event: play, cards: {categories: mental}}, do: {good_impression: 1}}
    customisations:
      - initial_add-7b3bb1
      - cost_reduce-9dea11
      - review_add-9b33ba
    customisation_steps: 0/2
  p_card-02-men-2_060:
    name: オトメゴコロ
    plan: logic
    rarity: sr
    category: mental
    cost: 3 motivation
    unique: true
    unlock_level: 52
    effects:
      - {good_impression: 4/5/6/7}
      - {uses: 1}
      - {good_impression: 2, if: good_impression >= 10, levels: [1, 2, 3]}
    customisations: [cost_aggressive_reduce-eefd04, review_add-b49a9f]
    customisation_steps: 0/1
  p_card-02-men-2_100:
    name: 気まぐれハート
    plan: logic
    rarity: sr
    category: mental
    cost: 2/1/1/0
    once: true
    unique: true
    conversion: true
    effects:
      - {genki: 3}
      - {motivation: 5/6/7}
      - {uses: 1}
      - {draw: 1}
      - {create: p_card-00-acc-0_002, to: draw_random}
    customisations: [p_card_custom-wrapper-p_card-02-men-2_100-a-01, p_card_custom-wrapper-p_card-02-men-2_100-b-01]
    customisation_steps: 0/1
  p_card-02-men-2_101:
    name: 冒険心
    plan: logic
    rarity: sr
    category: mental
    cost: 3/2/1/0
    once: true
    unique: true
    conversion: true
    effects:
      - {good_impression: 6/7}
      - {uses: 1}
      - {draw: 1}
      - {create: p_card-00-acc-0_002, to: draw_random}
    customisations: [p_card_custom-wrapper-p_card-02-men-2_101-a-01, p_card_custom-wrapper-p_card-02-men-2_101-b-01]
    customisation_steps: 0/1
  p_card-02-men-2_111:
    name: 成長痛
    plan: logic
    rarity: sr
    category: mental
    cost: 5/5/4/3
    unique: true
    conversion: true
    effects:
      - {genki: 2/3}
      - {motivation: 3/4}
      - {good_impression: 4/5}
      - {uses: 1}
      - {create: p_card-00-acc-0_002, to: draw_random}
    customisations: [p_card_custom-wrapper-p_card-02-men-2_111-a-01, p_card_custom-wrapper-p_card-02-men-2_111-b-01]
    customisation_steps: 0/1
  p_card-02-men-3_002:
    name: 私がスター
    plan: logic
    rarity: ssr
    category: mental
    cost: 2/1 good_impression
    once: true
    unique: true
    unlock_level: 25
    effects:
      - {genki: 1/1/1/5, levels: [2, 3]}
      - {turns_left: 1}
      - {uses: 1}
      - {draw: 1, levels: [1, 2, 3]}
    customisations:
      - cost_review_reduce-b80fe8
      - card_upgrade-3e3cf1
    customisation_steps: 0/1
  p_card-02-men-3_004:
    name: 星屑センセーション
    plan: logic
    rarity: ssr
    category: mental
    cost: 3 motivation
    once: true
    unique: true
    unlock_level: 30
    effects:
      - {good_impression: 5/7/8/9}
      - {uses: 1}
      - {draw: 1/1/1/2, levels: [1, 2, 3]}
      - {good_impression_gain: 50%, turns: 5, if: good_impression >= 10}
    customisations:
      - review_add-5b2b48
      - lesson_depend_exam_review-368ba1
    customisation_steps: 0/1
  p_card-02-men-3_040:
    name: 夢色リップ
    plan: logic
    rarity: ssr
    category: mental
    cost: 4/4/3/2
    once: true
    unique: true
    unlock_level: 64
    effects:
      - {genki: 2}
      - {motivation: 4/5}
      - {score_up: 10/20%}
      - {when: turn_start, turns: 3/4, if: good_impression >= 15, do: {good_impression: x1.1}}
    groups: [genki, good_impression, motivation]
    customisations:
      - play_effect_trigger_change-5dedff
      - block-5997d0
    customisation_steps: 0/1
  p_card-02-men-3_041:
    name: ノートの端の決意
    plan: logic
    rarity: ssr
    category: mental
    cost: 4/4/3/2
    once: true
    unique: true
    unlock_level: 37
    effects:
      - {good_impression: 3/5}
      - {motivation: 3}
      - {cost_down: 3}
    customisations:
      - block-5997d0
      - lesson_depend_exam_review-368ba1
    customisation_steps: 0/1
  p_card-02-men-3_042:
    name: 虹色ドリーマー
    plan: logic
    rarity: ssr
    category: mental
    cost: 9/9/8/7
    once: true
    unique: true
    unlock_level: 45
    effects:
      - {good_impression: 1/4/5}
      - {when: {event: turn_end, if: good_impression >= 3}, do: {good_impression: 3}}
    customisations: [cost_reduce-9dea11, review_add-5b2b48]
    customisation_steps: 0/1
  p_card-02-men-3_043:
    name: トキメキ
    plan: logic
    rarity: ssr
    category: mental
    cost: 10/9/8/7
    once: true
    unique: true
    unlock_level: 42
    effects:
      - {good_impression: 8/10}
      - {motivation: 5/6/7}
    customisations: [aggressive_add-547f26, review_add-5b2b48]
    customisation_steps: 0/1
  p_card-02-men-3_044:
    name: 手書きのメッセージ
    plan: logic
    rarity: ssr
    category: mental
    cost: 2/1 good_impression
    once: true
    unique: true
    unlock_level: 39
    effects:
      - {genki: 9/10/11/13}
      - {genki: 9/10/11/12}
    customisations: [block_add-59a382, cost_review_reduce-b80fe8]
    customisation_steps: 0/1

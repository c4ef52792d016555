# The items and cards that exams, support cards and challenges bring to a run.
version: 1
items:
  pitem_00-1-025-challenge:
    name: 強化グリッパー
    rarity: r
    passives:
      - {do: [points 50, class_stamina_cost 200, rival_scores 50]}
  pitem_00-1-026-challenge:
    name: 強化ヒール
    rarity: r
    passives:
      - {do: [points 50, class_stamina_cost 300, rival_scores 100]}
  pitem_00-1-027-challenge:
    name: 強化バンド
    rarity: r
    passives:
      - {at: shop_start, limit: 2, do: [stamina 6, shop_discount -50, rival_scores 50]}
  pitem_00-1-028-challenge:
    name: 強化ベスト
    rarity: r
    passives:
      - {at: class_end, limit: 1, do: [remove_card random basic 2, exam_heal_bonus -250, rival_scores 100]}
  pitem_00-1-048-challenge:
    name: ボーカルの教科書
    rarity: r
    passives:
      - {do: [vocal_growth 85, rival_scores 150, {every_lesson: [{when: battle_start, do: {score_up: 10%}}]}]}
  pitem_00-1-049-challenge:
    name: ダンスの教科書
    rarity: r
    passives:
      - {do: [dance_growth 85, rival_scores 150, {every_lesson: [{when: battle_start, do: {score_up: 10%}}]}]}
  pitem_00-1-050-challenge:
    name: ビジュアルの教科書
    rarity: r
    passives:
      - {do: [visual_growth 85, rival_scores 150, {every_lesson: [{when: battle_start, do: {score_up: 10%}}]}]}
  pitem_00-2-039-challenge:
    name: 強化バー
    rarity: sr
    passives:
      - {at: class_end, limit: 1, do: [remove_card random basic, outing_points_cost 250, rival_scores 150]}
  pitem_00-2-040-challenge:
    name: 強化ローラー
    rarity: sr
    passives:
      - {do: [points 100, class_stamina_cost 500, rival_scores 150]}
  pitem_00-2-041-challenge:
    name: 強化ボール
    rarity: sr
    passives:
      - {do: [points 80, class_stamina_cost -500, rival_scores 150]}
  pitem_00-2-042-challenge:
    name: 強化ダンベル
    rarity: sr
    passives:
      - {at: shop_start, limit: 2, do: [card_discount 200, points 20, rival_scores 100]}
  pitem_00-2-043-challenge:
    name: 強化ステッパー
    rarity: sr
    passives:
      - {do: [points 150, exam_heal_bonus -750, rival_scores 200]}
  pitem_00-3-001-0:
    name: はつぼしブローチ
    rarity: ssr
    passives:
      - {at: lesson_before_rewards, do: [lesson_card_rewards 1]}
  pitem_00-3-002-0:
    name: はつぼしブレスレット
    rarity: ssr
    passives:
      - {at: lesson_end, lesson: sp, do: [stamina -3, upgrade_card]}
  pitem_00-3-009-0:
    name: 得体のしれないモノ
    rarity: ssr
    origin: support
    effects:
      - {when: {event: turn_start, occasion: visual}, times: 3, do: {score_up: 50%, turns: 1}}
  pitem_00-3-010-0:
    name: 天川ラーメン巡り
    rarity: ssr
    origin: support
    effects:
      - {when: {event: turn_start, occasion: vocal}, times: 1, do: {uses: 1}}
  pitem_00-3-011-0:
    name: 星のリトルプリンス
    rarity: ssr
    origin: support
    effects:
      - {when: {event: turn_start, occasion: visual}, do: {genki: 2, fixed: true}}
  pitem_00-3-012-0:
    name: 悔しさの象徴
    rarity: ssr
    origin: support
    effects:
      - {when: {event: turn_start, occasion: dance}, times: 3, do: {score_up: 50%, turns: 1}}
  pitem_00-3-014-0:
    name: スカウト遮り帽
    rarity: ssr
    origin: support
    effects:
      - {when: {event: after_draw, occasion: vocal}, times: 3, do: [{draw: 1}, {genki: 2, fixed: true}]}
  pitem_00-3-015-0:
    name: 信頼の証
    rarity: ssr
    origin: support
    passives:
      - {at: outing_end, do: [stamina 9]}
  pitem_00-3-016-0:
    name: 満開ペアヘアピン
    rarity: ssr
    origin: support
    effects:
      - {when: {event: play, cards: {categories: active}, occasion: visual}, times: 3, do: {stamina: 2}}
  pitem_00-3-026-0:
    name: 仲直りのきっかけ
    rarity: ssr
    origin: support
    effects:
      - {when: {event: turn_start, occasion: visual}, times: 1, do: {uses: 1}}
  pitem_00-3-027-0:
    name: 夢にあふれた大荷物
    rarity: ssr
    origin: support
    effects:
      - {when: {event: turn_start, occasion: dance}, times: 1, do: {uses: 1}}
  pitem_00-3-096-0:
    name: N.I.Aキーホルダー
    rarity: ssr
    passives:
      - {at: card_gained, every: 2, do: [votes 3000]}
  pitem_00-3-097-0:
    name: N.I.Aスマホリング
    rarity: ssr
    passives:
      - {at: business_end, venue: mall, limit: 2, do: [upgrade_card random]}
  pitem_00-3-098-0:
    name: N.I.Aトートバッグ
    rarity: ssr
    passives:
      - {at: business_end, venue: corporate, limit: 2, do: [drink_reward random any 2]}
  pitem_00-3-099-0:
    name: N.I.Aパスケース
    rarity: ssr
    passives:
      - {at: business_end, venue: municipal, limit: 2, do: [points 40]}
  pitem_00-3-192-0:
    name: はつぼし記章
    rarity: ssr
    effects:
      - when: {event: battle_start, if: {test: cards >= 21, cards: {rarities: [r, sr, ssr, legend]}}}
        do: [{stamina: 7}, {move: {tags: basic}, to: lost}]
  pitem_01-3-003-0:
    name: はつぼし手帳
    plan: sense
    rarity: ssr
    effects:
      - {when: {event: turn_start, if: concentration >= 5}, times: 1, do: [{uses: 1}, {concentration: 2}]}
  pitem_01-3-004-0:
    name: はつぼしTシャツ
    plan: sense
    rarity: ssr
    effects:
      - {when: {event: turn_start, if: good_condition}, times: 1, do: [{uses: 1}, {good_condition: 2}]}
  pitem_01-3-100-0:
    name: N.I.Aバンド（紫）
    plan: sense
    rarity: ssr
    passives:
      - {at: card_gained, card: [good_condition], limit: 5, do: [votes 2000]}
  pitem_01-3-101-0:
    name: N.I.Aライト（紫）
    plan: sense
    rarity: ssr
    passives:
      - {at: card_gained, card: [concentration], limit: 5, do: [votes 2000]}
  pitem_01-3-176-0:
    name: N.I.Aバンド（金紫）
    plan: sense
    rarity: ssr
    effects:
      - when: {event: after_draw, if: {test: cards >= 12, cards: {in: [draw, discard]}}}
        times: 5
        do: [{draw: 1}, {score_up: 5%}, {good_condition: 1}]
  pitem_01-3-177-0:
    name: N.I.Aライト（金紫）
    plan: sense
    rarity: ssr
    effects:
      - when: {event: after_draw, if: {test: cards >= 12, cards: {in: [draw, discard]}}}
        times: 5
        do: [{draw: 1}, {score_up: 5%}, {concentration: 1}]
  pitem_01-3-186-0:
    name: はつぼしメダル（橙）
    plan: sense
    rarity: ssr
    effects:
      - when: {event: battle_start, if: {test: cards >= 21, cards: {rarities: [r, sr, ssr, legend]}}}
        do: [{good_condition: 5}, {move: {tags: basic}, to: lost}]
  pitem_01-3-187-0:
    name: ガラスはつみ（橙）
    plan: sense
    rarity: ssr
    effects:
      - when: {event: battle_start, if: {test: cards >= 21, cards: {rarities: [r, sr, ssr, legend]}}}
        do: [{concentration: 5}, {move: {tags: basic}, to: lost}]
  pitem_02-3-005-0:
    name: はつぼしキーホルダー
    plan: logic
    rarity: ssr
    effects:
      - {when: {event: turn_start, if: good_impression >= 3}, times: 1, do: [{uses: 1}, {good_impression: 3}]}
  pitem_02-3-006-0:
    name: マスコット（非公認）
    plan: logic
    rarity: ssr
    effects:
      - {when: {event: turn_start, if: motivation >= 5}, times: 1, do: [{uses: 1}, {motivation: 3}]}
  pitem_02-3-102-0:
    name: N.I.Aバンド（白）
    plan: logic
    rarity: ssr
    passives:
      - {at: card_gained, card: [good_impression], limit: 5, do: [votes 2000]}
  pitem_02-3-103-0:
    name: N.I.Aライト（白）
    plan: logic
    rarity: ssr
    passives:
      - {at: card_gained, card: [motivation], limit: 5, do: [votes 2000]}
  pitem_02-3-178-0:
    name: N.I.Aバンド（金白）
    plan: logic
    rarity: ssr
    effects:
      - when: {event: after_draw, if: {test: cards >= 12, cards: {in: [draw, discard]}}}
        times: 5
        do: [{draw: 1}, {score_up: 5%}, {good_impression: 1}]
  pitem_02-3-179-0:
    name: N.I.Aライト（金白）
    plan: logic
    rarity: ssr
    effects:
      - when: {event: after_draw, if: {test: cards >= 12, cards: {in: [draw, discard]}}}
        times: 5
        do: [{draw: 1}, {score_up: 5%}, {motivation: 1}]
  pitem_02-3-188-0:
    name: はつぼしメダル（白）
    plan: logic
    rarity: ssr
    effects:
      - when: {event: battle_start, if: {test: cards >= 21, cards: {rarities: [r, sr, ssr, legend]}}}
        do: [{good_impression: 5}, {move: {tags: basic}, to: lost}]
  pitem_02-3-189-0:
    name: ガラスはつみ（白）
    plan: logic
    rarity: ssr
    effects:
      - when: {event: battle_start, if: {test: cards >= 21, cards: {rarities: [r, sr, ssr, legend]}}}
        do: [{motivation: 5}, {move: {tags: basic}, to: lost}]
  pitem_03-3-007-0:
    name: はつぼし時計
    plan: anomaly
    rarity: ssr
    effects:
      - {when: {event: turn_start, if: charge >= 3}, times: 1, do: [{uses: 1}, {charge: 3}]}
  pitem_03-3-008-0:
    name: はつぼしフィギュア
    plan: anomaly
    rarity: ssr
    effects:
      - {when: {event: turn_start, if: strength}, times: 1, do: [{stance: preservation2}, {uses: 1}]}
  pitem_03-3-104-0:
    name: N.I.Aバンド（黒）
    plan: anomaly
    rarity: ssr
    passives:
      - {at: card_gained, card: [full_power, preservation], limit: 5, do: [votes 2000]}
  pitem_03-3-105-0:
    name: N.I.Aライト（黒）
    plan: anomaly
    rarity: ssr
    passives:
      - {at: card_gained, card: [strength, preservation], limit: 5, do: [votes 2000]}
  pitem_03-3-180-0:
    name: N.I.Aバンド（金黒）
    plan: anomaly
    rarity: ssr
    effects:
      - when: {event: after_draw, if: {test: cards >= 18, cards: {in: [draw, discard]}}}
        times: 1
        do: [{score_up: 25%}, {grow: {groups: full_power}, by: score +10}]
  pitem_03-3-181-0:
    name: N.I.Aライト（金黒）
    plan: anomaly
    rarity: ssr
    effects:
      - when: {event: after_draw, if: {test: cards >= 18, cards: {in: [draw, discard]}}}
        times: 1
        do: [{score_up: 25%}, {grow: {groups: strength}, by: score +10}]
  pitem_03-3-190-0:
    name: はつぼしメダル（黒）
    plan: anomaly
    rarity: ssr
    effects:
      - when: {event: battle_start, if: {test: cards >= 21, cards: {rarities: [r, sr, ssr, legend]}}}
        do: [{grow: {groups: strength}, by: score +10}, {move: {tags: basic}, to: lost}]
  pitem_03-3-191-0:
    name: ガラスはつみ（黒）
    plan: anomaly
    rarity: ssr
    effects:
      - when: {event: battle_start, if: {test: cards >= 21, cards: {rarities: [r, sr, ssr, legend]}}}
        do: [{grow: {groups: full_power}, by: score +10}, {move: {tags: basic}, to: lost}]
cards:
  p_card-00-sup-3_024:
    name: 花萌ゆ季節
    plan: common
    rarity: ssr
    category: mental
    cost: 4/1/0
    once: true
    unique: true
    origin: support
    effects:
      - {genki: 1, levels: [3]}
      - {create: p_random_pool-all-upgrade_1, to: hand}
      - {uses: 1}
      - {delay: 1, do: {draw: 1}}
    customisations:
      - block-5997d0
      - lesson-def0f5
    customisation_steps: 0/1
  p_card-00-sup-3_026:
    name: 心のアルバム
    plan: common
    rarity: ssr
    category: active
    once: true
    unique: true
    origin: support
    effects:
      - {score: 3/6/7/8}
      - {genki: 3/5/7/8}
      - {delay: 1, do: {draw: 1}}
      - {delay: 2, do: {draw: 1}}
    customisations:
      - lesson_add-9ae233
      - playable_value_add-5d78a9
    customisation_steps: 0/1
  p_card-00-sup-3_027:
    name: ティーパーティ
    plan: common
    rarity: ssr
    category: mental
    cost: 3/1/0
    once: true
    unique: true
    origin: support
    effects:
      - {genki: 1, levels: [3]}
      - {uses: 1}
      - {draw: 1, levels: [1, 2, 3]}
      - {upgrade: hand}
    customisations:
      - initial_add-7b3bb1
      - block-5997d0
    customisation_steps: 0/1
  p_card-00-sup-3_046:
    name: 光のステージ
    plan: common
    rarity: ssr
    category: mental
    cost: 3/0
    once: true
    unique: true
    origin: support
    effects:
      - {genki: 1/1/1/2, levels: [2, 3]}
      - {cost_reduction: 1}
      - {uses: 1}
    customisations:
      - initial_add-7b3bb1
      - block-5997d0
    customisation_steps: 0/1
pools:
  p_random_pool-all-upgrade_1:
    [p_card-00-act-2_009+, p_card-00-men-1_005+, p_card-00-men-1_007+, p_card-00-men-2_012+, p_card-00-men-2_014+,
     p_card-00-men-3_003+, p_card-00-men-3_005+, p_card-00-men-3_011+, p_card-00-men-3_012+, p_card-01-act-1_001+,
     p_card-01-act-1_002+, p_card-01-act-1_019+, p_card-01-act-1_020+, p_card-01-act-1_021+, p_card-01-act-1_022+,
     p_card-01-act-1_023+, p_card-01-act-1_036+, p_card-01-act-1_068+, p_card-01-act-1_069+, p_card-01-act-2_001+,
     p_card-01-act-2_002+, p_card-01-act-2_003+, p_card-01-act-2_030+, p_card-01-act-2_031+, p_card-01-act-2_032+,
     p_card-01-act-2_033+, p_card-01-act-2_042+, p_card-01-act-2_059+, p_card-01-act-3_010+, p_card-01-act-3_029+,
     p_card-01-act-3_030+, p_card-01-act-3_031+, p_card-01-act-3_032+, p_card-01-act-3_049+, p_card-01-men-1_008+,
     p_card-01-men-1_024+, p_card-01-men-1_025+, p_card-01-men-1_034+, p_card-01-men-2_011+, p_card-01-men-2_034+,
     p_card-01-men-2_035+, p_card-01-men-2_036+, p_card-01-men-2_037+, p_card-01-men-2_038+, p_card-01-men-2_039+,
     p_card-01-men-2_040+, p_card-01-men-2_041+, p_card-01-men-2_043+, p_card-01-men-2_098+, p_card-01-men-2_099+,
     p_card-01-men-2_110+, p_card-01-men-3_006+, p_card-01-men-3_033+, p_card-01-men-3_035+, p_card-01-men-3_036+,
     p_card-02-act-1_003+, p_card-02-act-1_004+, p_card-02-act-1_027+, p_card-02-act-1_028+, p_card-02-act-1_029+,
     p_card-02-act-1_037+, p_card-02-act-1_070+, p_card-02-act-1_071+, p_card-02-act-2_045+, p_card-02-act-2_046+,
     p_card-02-act-2_047+, p_card-02-act-2_048+, p_card-02-act-2_049+, p_card-02-act-2_062+, p_card-02-act-3_001+,
     p_card-02-act-3_038+, p_card-02-act-3_039+, p_card-02-act-3_045+, p_card-02-act-3_050+, p_card-02-act-3_052+,
     p_card-02-men-1_006+, p_card-02-men-1_009+, p_card-02-men-1_030+, p_card-02-men-1_031+, p_card-02-men-1_032+,
     p_card-02-men-1_033+, p_card-02-men-1_035+, p_card-02-men-2_004+, p_card-02-men-2_008+, p_card-02-men-2_050+,
     p_card-02-men-2_051+, p_card-02-men-2_052+, p_card-02-men-2_053+, p_card-02-men-2_054+, p_card-02-men-2_055+,
     p_card-02-men-2_056+, p_card-02-men-2_057+, p_card-02-men-2_058+, p_card-02-men-2_060+, p_card-02-men-2_100+,
     p_card-02-men-2_101+, p_card-02-men-2_111+, p_card-02-men-3_002+, p_card-02-men-3_004+, p_card-02-men-3_040+,
     p_card-02-men-3_041+, p_card-02-men-3_042+, p_card-02-men-3_043+, p_card-02-men-3_044+, p_card-03-act-1_038+,
     p_card-03-act-1_040+, p_card-03-act-1_041+, p_card-03-act-1_042+, p_card-03-act-1_044+, p_card-03-act-1_046+,
     p_card-03-act-1_072+, p_card-03-act-1_073+, p_card-03-act-2_063+, p_card-03-act-2_065+, p_card-03-act-2_067+,
     p_card-03-act-2_068+, p_card-03-act-2_069+, p_card-03-act-2_070+, p_card-03-act-2_071+, p_card-03-act-2_072+,
     p_card-03-act-2_073+, p_card-03-act-2_081+, p_card-03-act-2_082+, p_card-03-act-2_102+, p_card-03-act-3_053+,
     p_card-03-act-3_054+, p_card-03-act-3_055+, p_card-03-act-3_056+, p_card-03-act-3_057+, p_card-03-act-3_065+,
     p_card-03-men-1_039+, p_card-03-men-1_048+, p_card-03-men-1_049+, p_card-03-men-1_051+, p_card-03-men-2_064+,
     p_card-03-men-2_066+, p_card-03-men-2_074+, p_card-03-men-2_075+, p_card-03-men-2_076+, p_card-03-men-2_077+,
     p_card-03-men-2_079+, p_card-03-men-2_080+, p_card-03-men-2_103+, p_card-03-men-2_112+, p_card-03-men-3_058+,
     p_card-03-men-3_061+, p_card-03-men-3_062+, p_card-03-men-3_063+]
challenges:
  master_slot_1:
    - {item: pitem_00-1-025-challenge, perfect_bonus: 5}
    - {item: pitem_00-1-026-challenge, perfect_bonus: 10}
    - {item: pitem_00-1-027-challenge, perfect_bonus: 10}
  master_slot_2:
    - {item: pitem_00-1-028-challenge, perfect_bonus: 10}
    - {item: pitem_00-2-039-challenge, perfect_bonus: 15}
    - {item: pitem_00-2-040-challenge, perfect_bonus: 15}
  master_slot_3:
    - {item: pitem_00-2-041-challenge, perfect_bonus: 15}
    - {item: pitem_00-2-042-challenge, perfect_bonus: 20}
    - {item: pitem_00-2-043-challenge, perfect_bonus: 20}
  legend_slot_1:
    - {item: pitem_00-1-048-challenge, perfect_bonus: 20}
    - {item: pitem_00-1-049-challenge, perfect_bonus: 20}
    - {item: pitem_00-1-050-challenge, perfect_bonus: 20}

# Every drink, and the pools that cards are created from.
version: 1
drinks:
  pdrink_00-1-001:
    name: 初星水
    plan: common
    rarity: r
    effects:
      - {score: 10}
  pdrink_00-1-004:
    name: 烏龍茶
    plan: common
    rarity: r
    effects:
      - {genki: 7}
  pdrink_00-2-001:
    name: ミックススムージー
    plan: common
    rarity: sr
    unlock_level: 8
    effects:
      - {redraw: hand}
      - {stamina: 2}
  pdrink_00-2-003:
    name: リカバリドリンク
    plan: common
    rarity: sr
    unlock_level: 15
    effects:
      - {stamina: 6}
  pdrink_00-2-004:
    name: フレッシュビネガー
    plan: common
    rarity: sr
    effects:
      - {upgrade: hand}
      - {stamina: 3}
  pdrink_00-2-008:
    name: ブーストエキス
    plan: common
    rarity: sr
    unlock_level: 55
    effects:
      - {score_up: 30%, turns: 3}
      - {cost_down: 3}
      - {stamina: -2, fixed: true}
  pdrink_00-2-009:
    name: パワフル漢方ドリンク
    plan: common
    rarity: sr
    unlock_level: 60
    effects:
      - {move: {in: [draw, discard], tags: signature, random: 1}, to: hand}
      - {cost_down: 3}
  pdrink_00-2-010:
    name: センブリソーダ
    plan: common
    rarity: sr
    unlock_level: 61
    effects:
      - {score_up: 10%, turns: 5}
      - {draw: 2}
      - {stamina: -2, fixed: true}
      - {when: after_draw, turns: 5, do: {draw: 1}}
  pdrink_00-3-001:
    name: 初星ホエイプロテイン
    plan: common
    rarity: ssr
    effects:
      - {uses: 1}
  pdrink_00-3-005:
    name: 初星スペシャル青汁
    plan: common
    rarity: ssr
    unlock_level: 15
    effects:
      - {create: p_random_pool-ssr-upgrade_1, to: hand}
  pdrink_00-3-013:
    name: 初星スペシャル青汁X
    plan: common
    rarity: ssr
    hidden: true
    effects:
      - {play: {pool: p_random_pool-rush_idol_unique_set-ssr-upgrade_1}}
  pdrink_01-1-002:
    name: ビタミンドリンク
    plan: sense
    rarity: r
    effects:
      - {good_condition: 3}
  pdrink_01-1-003:
    name: アイスコーヒー
    plan: sense
    rarity: r
    effects:
      - {concentration: 3}
  pdrink_01-2-005:
    name: スタミナ爆発ドリンク
    plan: sense
    rarity: sr
    unlock_level: 21
    effects:
      - {perfect_condition: 1}
      - {genki: 9}
  pdrink_01-3-002:
    name: 厳選初星マキアート
    plan: sense
    rarity: ssr
    unlock_level: 27
    effects:
      - {when: turn_end, do: {concentration: 1}}
  pdrink_01-3-004:
    name: 初星ブーストエナジー
    plan: sense
    rarity: ssr
    unlock_level: 26
    effects:
      - {perfect_condition: 2}
      - {upgrade: hand}
  pdrink_01-3-012:
    name: 初星黒酢
    plan: sense
    rarity: ssr
    unlock_level: 61
    effects:
      - {move: {in: [draw, discard], choose: 1}, to: hand}
      - {free_cards: 2}
      - {stamina: -2, fixed: true}
      - {cost_up: 1}
  pdrink_02-1-006:
    name: ルイボスティー
    plan: logic
    rarity: r
    effects:
      - {good_impression: 3}
  pdrink_02-1-008:
    name: ホットコーヒー
    plan: logic
    rarity: r
    effects:
      - {motivation: 3}
  pdrink_02-2-006:
    name: おしゃれハーブティー
    plan: logic
    rarity: sr
    unlock_level: 21
    effects:
      - {score: 100% good_impression}
      - {genki: 3}
  pdrink_02-3-006:
    name: 厳選初星ティー
    plan: logic
    rarity: ssr
    unlock_level: 27
    effects:
      - {when: turn_end, do: {good_impression: 1}}
  pdrink_02-3-007:
    name: 厳選初星ブレンド
    plan: logic
    rarity: ssr
    unlock_level: 26
    effects:
      - {when: turn_end, do: {motivation: 1}}
  pdrink_02-3-010:
    name: 特製ハツボシエキス
    plan: logic
    rarity: ssr
    unlock_level: 55
    effects:
      - {repeat: {rarities: [n, r, sr, ssr], categories: active}, turns: 1}
      - {stamina: -2, fixed: true}
      - {cost_up: 1}
  pdrink_03-1-009:
    name: ジンジャーエール
    plan: anomaly
    rarity: r
    effects:
      - {stance: strength}
      - {charge: 1}
  pdrink_03-1-010:
    name: ほうじ茶
    plan: anomaly
    rarity: r
    effects:
      - {stance: preservation}
      - {charge: 2}
  pdrink_03-2-007:
    name: ほっと緑茶
    plan: anomaly
    rarity: sr
    unlock_level: 21
    effects:
      - {move: {in: [draw, discard], choose: 1}, to: hold}
      - {stance: preservation2}
  pdrink_03-3-008:
    name: 厳選初星チャイ
    plan: anomaly
    rarity: ssr
    unlock_level: 27
    effects:
      - {when: turn_start, do: {charge: 1}}
  pdrink_03-3-009:
    name: 初星スーパーソーダ
    plan: anomaly
    rarity: ssr
    unlock_level: 26
    effects:
      - {stance: strength2}
      - {cost_down: 1}
  pdrink_03-3-011:
    name: 初星湯
    plan: anomaly
    rarity: ssr
    unlock_level: 60
    effects:
      - {turns_left: 1}
      - {stamina: -2, fixed: true}
      - {cost_up: 1}
pools:
  p_random_pool-rush_idol_unique_set-ssr-upgrade_1:
    [p_card-01-ido-3_013+, p_card-01-ido-3_014+, p_card-01-ido-3_016+, p_card-01-ido-3_017+, p_card-01-ido-3_020+,
     p_card-01-ido-3_066+, p_card-01-ido-3_070+, p_card-01-ido-3_071+, p_card-01-ido-3_072+, p_card-01-ido-3_074+,
     p_card-01-ido-3_075+, p_card-01-ido-3_080+, p_card-01-ido-3_082+, p_card-01-ido-3_085+, p_card-01-ido-3_087+,
     p_card-01-ido-3_097+, p_card-01-ido-3_118+, p_card-01-ido-3_128+, p_card-01-ido-3_133+, p_card-01-ido-3_134+,
     p_card-01-ido-3_139+, p_card-02-ido-3_018+, p_card-02-ido-3_021+, p_card-02-ido-3_067+, p_card-02-ido-3_069+,
     p_card-02-ido-3_073+, p_card-02-ido-3_079+, p_card-02-ido-3_086+, p_card-02-ido-3_096+, p_card-02-ido-3_111+,
     p_card-02-ido-3_120+, p_card-02-ido-3_127+, p_card-02-ido-3_143+, p_card-03-ido-3_083+, p_card-03-ido-3_110+,
     p_card-03-ido-3_113+, p_card-03-ido-3_122+, p_card-03-ido-3_129+, p_card-03-ido-3_131+]
  p_random_pool-ssr-upgrade_1:
    [p_card-00-men-3_003+, p_card-00-men-3_005+, p_card-00-men-3_011+, p_card-00-men-3_012+, p_card-01-act-3_010+,
     p_card-01-act-3_029+, p_card-01-act-3_030+, p_card-01-act-3_031+, p_card-01-act-3_032+, p_card-01-act-3_049+,
     p_card-01-men-3_006+, p_card-01-men-3_033+, p_card-01-men-3_035+, p_card-01-men-3_036+, p_card-02-act-3_001+,
     p_card-02-act-3_038+, p_card-02-act-3_039+, p_card-02-act-3_045+, p_card-02-act-3_050+, p_card-02-act-3_052+,
     p_card-02-men-3_002+, p_card-02-men-3_004+, p_card-02-men-3_040+, p_card-02-men-3_041+, p_card-02-men-3_042+,
     p_card-02-men-3_043+, p_card-02-men-3_044+, p_card-03-act-3_053+, p_card-03-act-3_054+, p_card-03-act-3_055+,
     p_card-03-act-3_056+, p_card-03-act-3_057+, p_card-03-act-3_065+, p_card-03-men-3_058+, p_card-03-men-3_061+,
     p_card-03-men-3_062+, p_card-03-men-3_063+]

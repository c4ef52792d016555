version: 1
deck:
  [アピールの基本 x2, ポーズの基本+, 表現の基本 x2, 振る舞いの基本, 挑戦+, ひと呼吸, シュプレヒコール,
   祝福, 成就+, 楽観的, スポットライト+, 存在感, 大声援+, 天賦の才+]
items: [共に戦うタオル+]
drinks: [アイスコーヒー]
max_stamina: 34
multipliers: {vocal: 909, dance: 1408, visual: 1823}
turns: [dance, visual, dance, visual, vocal, visual, dance, vocal, dance, visual]
clear: 5500
position:
  turn: 5
  score: 2,400
  stamina: 21
  statuses: {genki: 6, good_condition: 7, concentration: 9}
  hand: [アピールの基本, 存在感, シュプレヒコール]
  discard: [表現の基本, 振る舞いの基本, ポーズの基本+, ひと呼吸, 祝福]
  lost: [天賦の才+, 挑戦+]
  item_uses: {共に戦うタオル+: 0}

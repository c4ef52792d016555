# What should I play, after these draws and moves?   gakumas-acme advise examples/advice/history.yaml
version: 1
deck:
  [アピールの基本 x2, ポーズの基本+, 表現の基本 x2, 振る舞いの基本, 挑戦+, ひと呼吸, シュプレヒコール,
   祝福, 成就+, 楽観的, スポットライト+, 存在感, 大声援+, 天賦の才+]
items: [共に戦うタオル+]
drinks: [初星水, アイスコーヒー]
supports: [6%, 6%, 4%]
max_stamina: 34
multipliers: {vocal: 909, dance: 1408, visual: 1823}
turns: [dance, visual, dance, visual, vocal, visual, dance, vocal, dance, visual]
clear: 5500
history:
  - {draw: [振る舞いの基本, 表現の基本, アピールの基本], play: 振る舞いの基本}
  - {draw: [ひと呼吸+, ポーズの基本+, 祝福], drink: 初星水, play: ひと呼吸+}   # A support raised ひと呼吸.
  - draw: [アピールの基本, 存在感, シュプレヒコール]

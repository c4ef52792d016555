# Which supports and memories should this idol bring?   gakumas-acme optimise examples/advice/collection.yaml
scenario: first_star_master
idol: Fighting My Way 花海咲季
supports:
  - {support: あなたにも作ってあげる！, level: 45}
  - {support: お姉ちゃんに任せなさい！, level: 50}
  - {support: ぐぬぬぬぬ…………！, level: 30}
  - {support: 次の桜の季節には。, level: 40}
  - {support: 可愛いと可愛いで可愛い！, level: 15}
  - まるで王子様みたいな
  - おいしい顔、いただき～！
  - 私の目に狂いはない
rental: all
memories:
  - {card: 天賦の才+, abilities: [visual_growth 35, vocal 25]}
  - {card: 魅惑の視線+, late: true, abilities: [dance_growth 35]}
  - {card: 国民的アイドル+, abilities: [points 50]}
  - {card: 存在感+, abilities: [visual 25, dance 25]}
  - {card: ハイタッチ, abilities: [vocal_growth 35]}

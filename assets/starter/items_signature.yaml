# The starter idols' own items, before and after their upgrade.
version: 1
items:
  pitem_00-3-019-0:
    name: ピッグドリーム貯金箱
    plan: logic
    rarity: ssr
    origin: idol
    effects:
      - {when: {event: after_play, if: good_impression >= 6}, times: 1, do: [{good_impression: 3}, {uses: 1}]}
  pitem_00-3-019-1:
    name: ピッグドリーム貯金箱+
    plan: logic
    rarity: ssr
    origin: idol
    effects:
      - {when: {event: after_play, if: good_impression >= 6}, times: 1, do: [{good_impression: 5}, {uses: 1}]}
  pitem_03-3-133-0:
    name: いつもの持ち物
    plan: anomaly
    rarity: ssr
    origin: idol
    effects:
      - when: {event: after_play, cards: {groups: preservation}, if: full_power}
        do: [{score: 140% charge_gained}, {stamina: -1, fixed: true}]
  pitem_03-3-133-1:
    name: いつもの持ち物+
    plan: anomaly
    rarity: ssr
    origin: idol
    effects:
      - {when: {event: after_play, cards: {groups: preservation}, if: full_power}, do: {score: 140% charge_gained}}
  pitem_00-3-017-0:
    name: 共に戦うタオル
    plan: sense
    rarity: ssr
    origin: idol
    effects:
      - {when: {event: after_play, cards: {categories: active}}, times: 1, do: [{good_condition: 1}, {uses: 1}]}
  pitem_00-3-017-1:
    name: 共に戦うタオル+
    plan: sense
    rarity: ssr
    origin: idol
    effects:
      - when: {event: after_play, cards: {categories: active}}
        times: 1
        do: [{good_condition: 1}, {uses: 1}, {genki: 5}]
  pitem_03-3-047-0:
    name: 新しい、私
    plan: anomaly
    rarity: ssr
    origin: idol
    effects:
      - when: {event: after_play, cards: {categories: active}, if: strength}
        times: 1
        do: [{score: 8}, {stamina: 4}]
  pitem_03-3-047-1:
    name: 新しい、私+
    plan: anomaly
    rarity: ssr
    origin: idol
    effects:
      - when: {event: after_play, cards: {categories: active}, if: strength}
        times: 1
        do: [{score: 12}, {stamina: 6}]
  pitem_00-3-025-0:
    name: ひみつ特訓カーデ
    plan: logic
    rarity: ssr
    origin: idol
    effects:
      - {when: {event: gain, stat: motivation}, times: 2, do: {motivation: 3}}
  pitem_00-3-025-1:
    name: ひみつ特訓カーデ+
    plan: logic
    rarity: ssr
    origin: idol
    effects:
      - {when: {event: gain, stat: motivation}, times: 3, do: {motivation: 3}}
  pitem_00-3-018-0:
    name: 自分を守るイヤホン
    plan: sense
    rarity: ssr
    origin: idol
    effects:
      - {when: {event: play, if: concentration >= 5}, times: 1, do: [{uses: 1}, {concentration: 1}]}
  pitem_00-3-018-1:
    name: 自分を守るイヤホン+
    plan: sense
    rarity: ssr
    origin: idol
    effects:
      - {when: {event: play, if: concentration >= 5}, times: 1, do: [{uses: 1}, {concentration: 3}]}

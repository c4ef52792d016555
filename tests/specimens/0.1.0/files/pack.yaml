version: 1
cards:
  アピールの基本: {cost: 3}
  Encore:
    plan: sense
    rarity: sr
    category: active
    cost: 5/4
    once: true
    effects:
      - {score: 9/12/15/18, times: 2}
      - {good_condition: 2, if: concentration >= 3}
      - {draw: 1, levels: [2, 3]}
      - {delay: 1, do: {score: 50% genki}}
    customisations: [louder]
    customisation_steps: 2
customisations:
  louder:
    - {price: 40, grow: [score +3]}
    - {price: 70, grow: [score +6], add: [{uses: 1}]}
items:
  Metronome:
    effects:
      - when: {event: play, every: 3, cards: {categories: active}}
        times: 2
        do: [{concentration: 2}, {stamina: -1, fixed: true}]
drinks:
  Espresso:
    plan: common
    rarity: r
    effects:
      - {move: {in: [draw, discard], choose: 1}, to: hand}
      - {score_up: 20%, turns: 2}
gimmicks:
  tough_crowd:
    - {turn: 3, slump: 1, if: score < 30% clear_score, trouble: true}
settings:
  battle: {skip_recovery: 3}

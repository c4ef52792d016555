# The set-ups that lesson and exam episodes are drawn from: for each stage, the ranges at the week of its exam.
# They are set so that a decent player passes often, but not always. In H.I.F no drawn deck is strong enough for that
# after the first exam.
version: 1
facts:
  first_star_regular.practice:
    basis: assumed
    value:
      - {cards: [0, 5], parameters: [0.2, 1.2], polish: [0, 0.4], affection: [0, 0.5]}
      - {cards: [2, 11], parameters: [0.25, 1.5], polish: [0, 0.7], affection: [0, 0.8]}
  first_star_pro.practice:
    basis: assumed
    value:
      - {cards: [1, 8], parameters: [0.4, 1.5], polish: [0, 0.6], affection: [0, 1]}
      - {cards: [4, 15], parameters: [0.35, 1.5], polish: [0, 0.9], affection: [0, 1]}
  first_star_master.practice:
    basis: assumed
    value:
      - {cards: [2, 9], parameters: [0.45, 1.6], polish: [0, 0.6], affection: [0.2, 1]}
      - {cards: [6, 17], parameters: [0.45, 1.7], polish: [0.1, 1], affection: [0.3, 1]}
  first_star_legend.practice:
    basis: assumed
    value:
      - {cards: [5, 14], parameters: [0.6, 1.7], polish: [0.1, 0.9]}
      - {cards: [15, 23], parameters: [1.25, 1.7], polish: [0.9, 1]}
  nia_pro.practice:
    basis: assumed
    value:
      - {cards: [3, 9], parameters: [0.7, 1.6], polish: [0, 0.6]}
      - {cards: [8, 15], parameters: [1.0, 1.9], polish: [0.3, 1]}
      - {cards: [12, 20], parameters: [1.2, 1.7], polish: [0.6, 1]}
  nia_master.practice:
    basis: assumed
    value:
      - {cards: [3, 9], parameters: [0.7, 1.7], polish: [0, 0.7]}
      - {cards: [9, 16], parameters: [1.1, 1.8], polish: [0.5, 1]}
      - {cards: [13, 21], parameters: [1.2, 1.7], polish: [0.7, 1]}
  hif_selection.practice:
    basis: assumed
    source: the upper ends are near the runs whose screenshots RedStoneManL/gakumas_personal collects
    value:
      - {week: 6, cards: [3, 9], parameters: [0.9, 2.3], polish: [0, 0.7], star_power: [30, 190]}
      - {week: 12, cards: [9, 16], parameters: [1.1, 2.1], polish: [0.5, 1], star_power: [200, 390]}
      - {week: 19, cards: [14, 21], parameters: [1.2, 2.0], polish: [0.8, 1], star_power: [450, 660]}
  hif_finals.practice: # The finals go on from the selection, so cards and weeks count from its start.
    basis: assumed
    source: the upper ends are near the runs whose screenshots RedStoneManL/gakumas_personal collects
    value:
      - {week: 26, cards: [17, 24], parameters: [1.1, 1.5], polish: [0.9, 1], star_power: [700, 915]}
      - {week: 28, cards: [19, 25], parameters: [1.1, 1.5], polish: [0.9, 1], star_power: [900, 1110],
         first_round: [0.7, 1.6]}

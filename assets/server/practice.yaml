# The set-ups that lesson and exam episodes are drawn from: for each stage, the ranges at the week of its exam.
# They are set so that a decent player passes often, but not always.
version: 1
facts:
  first_star_regular.practice:
    basis: assumed
    value:
      - {cards: [2, 6], parameters: [0.6, 1.6], polish: [0, 0.5]}
      - {cards: [5, 12], parameters: [0.6, 1.8], polish: [0, 0.8]}
  first_star_pro.practice:
    basis: assumed
    value:
      - {cards: [3, 8], parameters: [0.6, 1.6], polish: [0, 0.6]}
      - {cards: [7, 15], parameters: [0.7, 1.6], polish: [0.1, 1]}
  first_star_master.practice:
    basis: assumed
    value:
      - {cards: [4, 9], parameters: [0.7, 1.7], polish: [0, 0.6]}
      - {cards: [8, 17], parameters: [0.9, 1.9], polish: [0.2, 1]}
  first_star_legend.practice:
    basis: assumed
    value:
      - {cards: [8, 14], parameters: [1.0, 2.0], polish: [0.3, 1]}
      - {cards: [13, 21], parameters: [1.0, 1.5], polish: [0.7, 1]}
  nia_pro.practice:
    basis: assumed
    value:
      - {cards: [3, 9], parameters: [0.7, 1.6], polish: [0, 0.6]}
      - {cards: [7, 14], parameters: [0.8, 1.6], polish: [0.1, 0.9]}
      - {cards: [10, 19], parameters: [0.9, 1.5], polish: [0.2, 1]}
  nia_master.practice:
    basis: assumed
    value:
      - {cards: [3, 9], parameters: [0.7, 1.7], polish: [0, 0.6]}
      - {cards: [7, 14], parameters: [0.9, 1.6], polish: [0.2, 1]}
      - {cards: [10, 19], parameters: [0.9, 1.6], polish: [0.3, 1]}

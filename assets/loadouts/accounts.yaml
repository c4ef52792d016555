# A strong account for each style, which both the built-in pack and the master data can play.
# Ranks, potential, affection and the supports' levels are at their top.
- name: good_condition
  idol: i_card-hski-3-000
  supports: [s_card-3-0007, s_card-3-0003, s_card-3-0000, s_card-3-0008, s_card-3-0004, s_card-3-0001]
  memories:
    - {card: p_card-01-men-3_034+, abilities: [visual_growth 35, dance_growth 35, vocal 25]}
    - {card: p_card-01-men-3_036+, abilities: [visual_growth 35, dance_growth 35, points 50]}
    - {card: p_card-01-act-3_030+, late: true, abilities: [visual_growth 35, dance_growth 35, vocal 25]}
    - {card: p_card-01-men-3_006+, late: true, abilities: [visual_growth 35, dance_growth 35, points 50]}
- name: concentration
  idol: i_card-ttmr-3-000
  supports: [s_card-3-0001, s_card-3-0010, s_card-3-0005, s_card-3-0008, s_card-3-0004, s_card-3-0007]
  memories:
    - {card: p_card-01-men-3_035+, abilities: [vocal_growth 35, dance_growth 35, visual 25]}
    - {card: p_card-01-act-3_032+, abilities: [vocal_growth 35, dance_growth 35, points 50]}
    - {card: p_card-01-act-3_030+, late: true, abilities: [vocal_growth 35, dance_growth 35, visual 25]}
    - {card: p_card-01-men-3_006+, late: true, abilities: [vocal_growth 35, dance_growth 35, points 50]}
- name: good_impression
  idol: i_card-fktn-3-000
  supports: [s_card-3-0008, s_card-3-0004, s_card-3-0017, s_card-3-0007, s_card-3-0003, s_card-3-0001]
  memories:
    - {card: p_card-02-men-3_002+, abilities: [dance_growth 35, visual_growth 35, vocal 25]}
    - {card: p_card-02-men-3_004+, abilities: [dance_growth 35, visual_growth 35, points 50]}
    - {card: p_card-02-act-3_050+, late: true, abilities: [dance_growth 35, visual_growth 35, vocal 25]}
    - {card: p_card-02-act-3_001+, late: true, abilities: [dance_growth 35, visual_growth 35, points 50]}
- name: motivation
  idol: i_card-kcna-3-000
  supports: [s_card-3-0008, s_card-3-0004, s_card-3-0017, s_card-3-0007, s_card-3-0003, s_card-3-0001]
  memories:
    - {card: p_card-02-men-3_002+, abilities: [dance_growth 35, visual_growth 35, vocal 25]}
    - {card: p_card-02-act-3_038+, abilities: [dance_growth 35, visual_growth 35, points 50]}
    - {card: p_card-02-act-3_039+, late: true, abilities: [dance_growth 35, visual_growth 35, vocal 25]}
    - {card: p_card-02-men-3_044+, late: true, abilities: [dance_growth 35, visual_growth 35, points 50]}
- name: strength
  idol: i_card-jsna-3-000
  supports: [s_card-3-0007, s_card-3-0003, s_card-3-0000, s_card-3-0001, s_card-3-0010, s_card-3-0008]
  memories:
    - {card: p_card-03-act-3_054+, abilities: [visual_growth 35, vocal_growth 35, dance 25]}
    - {card: p_card-03-act-3_065+, abilities: [visual_growth 35, vocal_growth 35, points 50]}
    - {card: p_card-03-men-3_061+, late: true, abilities: [visual_growth 35, vocal_growth 35, dance 25]}
    - {card: p_card-03-men-3_062+, late: true, abilities: [visual_growth 35, vocal_growth 35, points 50]}
- name: full_power
  idol: i_card-hmsz-3-000
  supports: [s_card-3-0001, s_card-3-0010, s_card-3-0005, s_card-3-0007, s_card-3-0003, s_card-3-0008]
  memories:
    - {card: p_card-03-act-3_057+, abilities: [vocal_growth 35, visual_growth 35, dance 25]}
    - {card: p_card-03-act-3_053+, abilities: [vocal_growth 35, visual_growth 35, points 50]}
    - {card: p_card-03-men-3_058+, late: true, abilities: [vocal_growth 35, visual_growth 35, dance 25]}
    - {card: p_card-03-men-3_063+, late: true, abilities: [vocal_growth 35, visual_growth 35, points 50]}

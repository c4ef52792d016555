- name: good_condition
  idol: i_card-hski-3-000
  supports: [s_card-3-0007, s_card-3-0003, s_card-3-0000, s_card-3-0008, s_card-3-0004, s_card-3-0001]
  memories:
    - {card: p_card-01-men-3_034+, abilities: [visual_growth 35, dance_growth 35, vocal 25]}
    - {card: p_card-01-men-3_036+, abilities: [visual_growth 35, dance_growth 35, points 50]}
    - {card: p_card-01-act-3_030+, late: true, abilities: [visual_growth 35, dance_growth 35, vocal 25]}
    - {card: p_card-01-men-3_006+, late: true, abilities: [visual_growth 35, dance_growth 35, points 50]}

# Limits, starting decks, grades and producer levels. Calendars, odds and prices are in ../server.
version: 1
scenarios:
  first_star_regular:
    parameter_cap: 1000
    rest_permil: 700
    pass_permil: 250
    exam_heal_permil: 700
    guidance_cards: 1
    retries: 3
    growth_events: 2
    grades: &regular_grades
      {F: 0, E: 1000, D: 2000, C: 3000, C+: 4500, B: 6000, B+: 8000, A: 10000, A+: 11500, S: 13000,
       S+: 14500, SS: 16000, SS+: 18000, SSS: 20000, SSS+: 23000, SSSS: 26000}
    decks: &regular_decks
      good_condition: [p_card-00-act-0_001, p_card-00-act-0_001, p_card-00-act-0_002, p_card-00-men-0_003,
       p_card-00-men-0_003, p_card-01-men-0_007, p_card-01-men-0_007, p_card-01-act-0_005]
      concentration: [p_card-00-act-0_001, p_card-00-act-0_001, p_card-00-act-0_002, p_card-00-men-0_003,
       p_card-00-men-0_003, p_card-01-men-0_008, p_card-01-men-0_008, p_card-01-act-0_006]
      good_impression: [p_card-00-act-0_001, p_card-00-act-0_001, p_card-00-act-0_002, p_card-00-men-0_003,
       p_card-00-men-0_003, p_card-02-men-0_011, p_card-02-men-0_011, p_card-02-act-0_009]
      motivation: [p_card-00-act-0_001, p_card-00-act-0_001, p_card-00-act-0_002, p_card-00-men-0_003,
       p_card-00-men-0_003, p_card-02-men-0_012, p_card-02-men-0_012, p_card-02-act-0_010]
      strength: [p_card-00-act-0_001, p_card-00-act-0_001, p_card-00-men-0_003, p_card-00-men-0_003,
       p_card-03-men-0_015, p_card-03-men-0_015, p_card-03-act-0_014, p_card-03-act-0_020]
      full_power: [p_card-00-act-0_001, p_card-00-act-0_001, p_card-00-men-0_003, p_card-00-men-0_003,
       p_card-03-men-0_015, p_card-03-men-0_013, p_card-03-men-0_013, p_card-03-act-0_021]
  first_star_pro:
    parameter_cap: 1500
    rest_permil: 700
    pass_permil: 250
    exam_heal_permil: 700
    guidance_cards: 1
    retries: 3
    growth_events: 3
    grades: *regular_grades
    decks: *regular_decks
  first_star_master:
    parameter_cap: 1800
    rest_permil: 700
    pass_permil: 250
    exam_heal_permil: 700
    guidance_cards: 1
    retries: 3
    growth_events: 3
    grades: *regular_grades
    decks: *regular_decks
  first_star_legend:
    parameter_cap: 2800
    rest_permil: 700
    pass_permil: 250
    exam_heal_permil: 700
    guidance_cards: 2
    retries: 3
    rest_limit: 4
    grades: *regular_grades
    decks:
      good_condition: [p_card-01-act-0_022, p_card-01-act-0_023, p_card-01-act-0_023, p_card-01-men-0_024,
       p_card-01-men-0_025, p_card-01-men-0_029]
      concentration: [p_card-01-act-0_028, p_card-01-act-0_027, p_card-01-act-0_027, p_card-01-men-0_025,
       p_card-01-men-0_026, p_card-01-men-0_029]
      good_impression: [p_card-02-men-0_035, p_card-02-act-0_032, p_card-02-act-0_032, p_card-02-men-0_034,
       p_card-02-men-0_034, p_card-02-men-0_036]
      motivation: [p_card-02-act-0_037, p_card-02-act-0_038, p_card-02-men-0_039, p_card-02-men-0_039,
       p_card-02-men-0_039, p_card-02-men-0_041]
      strength: [p_card-03-act-0_042, p_card-03-act-0_043, p_card-03-act-0_043, p_card-03-men-0_044,
       p_card-03-men-0_044, p_card-03-men-0_045]
      full_power: [p_card-03-act-0_047, p_card-03-act-0_048, p_card-03-act-0_048, p_card-03-men-0_049,
       p_card-03-men-0_049, p_card-03-men-0_050]
    legend_cards:
      good_condition: [p_card-01-act-100_004, p_card-01-men-100_001, p_card-01-men-100_005]
      concentration: [p_card-01-act-100_004, p_card-01-men-100_001, p_card-01-men-100_005]
      good_impression: [p_card-02-men-100_007, p_card-02-men-100_008, p_card-02-men-100_011]
      motivation: [p_card-02-men-100_007, p_card-02-men-100_008, p_card-02-men-100_011]
      strength: [p_card-03-act-100_013, p_card-03-men-100_015, p_card-03-men-100_016]
      full_power: [p_card-03-act-100_013, p_card-03-men-100_015, p_card-03-men-100_016]
  nia_pro:
    parameter_cap: 2000
    rest_permil: 700
    pass_permil: 250
    exam_heal_permil: 500
    guidance_cards: 1
    retries: 3
    rest_limit: 4
    self_lessons: &nia_pro_self_lessons
      [{gains: [80, 100], costs: [6, 8]}, {gains: [100, 120], costs: [6, 8]}, {gains: [120, 150], costs: [6,
       8]}]
    grades: &nia_pro_grades
      {F: 0, E: 1000, D: 2000, C: 3000, C+: 4500, B: 6000, B+: 8000, A: 10000, A+: 11500, S: 13000,
       S+: 14500, SS: 16000, SS+: 18000, SSS: 20000, SSS+: 23000}
    decks: *regular_decks
  nia_master:
    parameter_cap: 2600
    rest_permil: 700
    pass_permil: 250
    exam_heal_permil: 500
    guidance_cards: 2
    retries: 3
    rest_limit: 4
    self_lessons: *nia_pro_self_lessons
    grades: *nia_pro_grades
    decks: *regular_decks
  hif_selection: &hif
    parameter_cap: 3000
    rest_permil: 500
    pass_permil: 250
    exam_heal_permil: 500
    guidance_cards: 2
    retries: 3
    grades:
      {F: 0, E: 1000, D: 2000, C: 3000, C+: 4500, B: 6000, B+: 8000, A: 10000, A+: 11500, S: 13000,
       S+: 14500, SS: 16000, SS+: 18000, SSS: 20000, SSS+: 23000, SSSS: 26000, SSSS+: 30000, SSSSS: 35000}
    decks:
      good_condition: [p_card-01-act-0_022, p_card-01-act-0_023, p_card-01-act-0_023, p_card-01-men-0_024,
       p_card-01-men-0_024, p_card-01-men-0_025, p_card-01-men-0_029]
      concentration: [p_card-01-act-0_028, p_card-01-act-0_027, p_card-01-act-0_027, p_card-01-men-0_025,
       p_card-01-men-0_026, p_card-01-men-0_026, p_card-01-men-0_029]
      good_impression: [p_card-02-men-0_035, p_card-02-act-0_032, p_card-02-act-0_032, p_card-02-men-0_034,
       p_card-02-men-0_034, p_card-02-men-0_034, p_card-02-men-0_036]
      motivation: [p_card-02-act-0_037, p_card-02-act-0_038, p_card-02-men-0_039, p_card-02-men-0_039,
       p_card-02-men-0_039, p_card-02-men-0_039, p_card-02-men-0_041]
      strength: [p_card-03-act-0_042, p_card-03-act-0_043, p_card-03-act-0_043, p_card-03-act-0_043,
       p_card-03-men-0_044, p_card-03-men-0_044, p_card-03-men-0_045]
      full_power: [p_card-03-act-0_047, p_card-03-act-0_048, p_card-03-act-0_048, p_card-03-men-0_049,
       p_card-03-men-0_049, p_card-03-men-0_050, p_card-03-men-0_050]
  hif_finals: *hif
producer:
  levels:
    top_level: 70
    skills:
      - {level: 5, do: [shop_upgrades 1]}
      - {level: 10, do: [rerolls 1]}
      - {level: 15, do: [shop_removals 1]}
      - {level: 65, do: [exclusions 1]}
    conversions:
      - {card: p_card-01-act-1_069, replaces: p_card-01-act-1_019, level: 52}
      - {card: p_card-01-men-2_110, replaces: p_card-01-act-2_002, level: 56}
      - {card: p_card-01-men-2_098, replaces: p_card-01-act-2_003, level: 54}
      - {card: p_card-01-act-1_068, replaces: p_card-01-men-1_024, level: 51}
      - {card: p_card-01-men-2_099, replaces: p_card-01-men-2_039, level: 53}
      - {card: p_card-02-act-1_070, replaces: p_card-02-act-1_027, level: 51}
      - {card: p_card-02-act-1_071, replaces: p_card-02-act-1_029, level: 52}
      - {card: p_card-02-men-2_100, replaces: p_card-02-act-2_045, level: 54}
      - {card: p_card-02-men-2_101, replaces: p_card-02-men-2_050, level: 53}
      - {card: p_card-02-men-2_111, replaces: p_card-02-men-2_053, level: 57}
      - {card: p_card-03-act-1_073, replaces: p_card-03-act-1_041, level: 52}
      - {card: p_card-03-act-1_072, replaces: p_card-03-act-1_046, level: 51}
      - {card: p_card-03-men-2_112, replaces: p_card-03-act-2_065, level: 53}
      - {card: p_card-03-act-2_102, replaces: p_card-03-act-2_068, level: 58}
      - {card: p_card-03-men-2_103, replaces: p_card-03-act-2_069, level: 54}

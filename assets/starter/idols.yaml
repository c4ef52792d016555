# One idol card for each of the six styles.
version: 1
idols:
  i_card-hski-3-000:
    name: Fighting My Way 花海咲季
    character: hski
    rarity: ssr
    style: good_condition
    colours: [visual, dance, vocal]
    parameters: [75, 75, 80]
    growth: [120, 120, 150]
    stamina: 32
    card: p_card-01-ido-3_013
    item: pitem_00-3-017-0
    upgraded_item: pitem_00-3-017-1
    top_rank: 7
    syllabuses:
      first_star_regular: {exams: regular_balanced, lessons: regular_sense, theme: exam_parameter_buff_02}
      first_star_pro: {exams: pro_balanced, lessons: pro_sense, theme: exam_parameter_buff_02}
      first_star_master:
        exams: master_balanced
        lessons: pro_sense
        theme: exam_parameter_buff_02
        challenges: [master_slot_1, master_slot_2, master_slot_3]
      first_star_legend:
        exams: legend_balanced
        lessons: legend
        theme: parameter_buff
        challenges: [legend_slot_1]
      nia_pro: {exams: nia_pro_balanced, theme: exam_parameter_buff_01}
      nia_master: {exams: nia_master_balanced, theme: exam_parameter_buff_01}
    training: &training
      - {level: 1, do: [vocal 10, dance 10, visual 10]}
      - {level: 4, do: [vocal 15, dance 15, visual 15]}
      - {level: 5, do: [max_stamina 3]}
      - {level: 2, until: 5, do: [sp_chance 50]}
      - {level: 6, do: [sp_chance 100]}
      - {level: 7, do: [signature_customisation]}
    potential:
      - {level: 3, do: [vocal_growth 30, dance_growth 30, visual_growth 20]}
      - {level: 4, do: [max_stamina 3]}
      - {level: 1, do: [upgrade_card random basic 2]}
      - {level: 4, do: [rerolls 1]}
    affection: &affection
      - {level: 22, until: 24, do: [max_stamina 1]}
      - {level: 25, do: [max_stamina 2]}
      - {level: 21, until: 23, do: [points 10]}
      - {level: 24, until: 25, do: [points 20]}
      - {level: 26, do: [points 30]}
      - {level: 11, until: 11, do: [business_vote_bonus 50]}
      - {level: 12, until: 12, do: [business_vote_bonus 100]}
      - {level: 13, until: 13, do: [business_vote_bonus 150]}
      - {level: 14, until: 14, do: [business_vote_bonus 200]}
      - {level: 15, until: 15, do: [business_vote_bonus 250]}
      - {level: 16, until: 16, do: [business_vote_bonus 300]}
      - {level: 17, until: 17, do: [business_vote_bonus 350]}
      - {level: 18, until: 18, do: [business_vote_bonus 400]}
      - {level: 19, do: [business_vote_bonus 500]}
      - {level: 2, until: 2, do: [exam_score_bonus 50]}
      - {level: 3, until: 3, do: [exam_score_bonus 100]}
      - {level: 4, until: 5, do: [exam_score_bonus 150]}
      - {level: 6, until: 6, do: [exam_score_bonus 200]}
      - {level: 7, until: 7, do: [exam_score_bonus 300]}
      - {level: 8, until: 8, do: [exam_score_bonus 400]}
      - {level: 9, do: [exam_score_bonus 500]}
      - {level: 11, until: 11, do: [exam_vote_bonus 50]}
      - {level: 12, until: 12, do: [exam_vote_bonus 100]}
      - {level: 13, until: 13, do: [exam_vote_bonus 150]}
      - {level: 14, until: 14, do: [exam_vote_bonus 200]}
      - {level: 15, until: 15, do: [exam_vote_bonus 250]}
      - {level: 16, until: 16, do: [exam_vote_bonus 300]}
      - {level: 17, until: 17, do: [exam_vote_bonus 350]}
      - {level: 18, until: 18, do: [exam_vote_bonus 400]}
      - {level: 19, do: [exam_vote_bonus 500]}
      - {level: 5, until: 9, do: [rerolls 1]}
      - {level: 10, until: 22, do: [rerolls 2]}
      - {level: 23, do: [rerolls 3]}
      - {level: 20, do: [exclusions 1]}
      - {level: 27, do: [restocks 1]}
    true_ends:
      - {level: 1, do: [vocal_growth 30, dance_growth 30, visual_growth 30]}
      - {level: 2, do: [vocal_growth 15, dance_growth 15, visual_growth 25]}
    growth_events:
      - {at: week_end, parameters: [0, 200, 0], limit: 1, level: 1, do: [points 50]}
      - {at: week_end, parameters: [450, 0, 0], limit: 1, level: 2, do: [drink_reward r]}
      - {at: week_end, parameters: [0, 0, 900], limit: 1, level: 3, do: [upgrade_card]}
  i_card-ttmr-3-000:
    name: Luna say maybe 月村手毬
    character: ttmr
    rarity: ssr
    style: concentration
    colours: [vocal, dance, visual]
    parameters: [75, 65, 55]
    growth: [240, 160, 60]
    stamina: 30
    card: p_card-01-ido-3_014
    item: pitem_00-3-018-0
    upgraded_item: pitem_00-3-018-1
    top_rank: 7
    syllabuses:
      first_star_regular: {exams: regular_peaked, lessons: regular_sense, theme: exam_lesson_buff_01}
      first_star_pro: {exams: pro_peaked, lessons: pro_sense, theme: exam_lesson_buff_01}
      first_star_master:
        exams: master_peaked
        lessons: pro_sense
        theme: exam_lesson_buff_01
        challenges: [master_slot_1, master_slot_2, master_slot_3]
      first_star_legend:
        exams: legend_peaked
        lessons: legend
        theme: lesson_buff
        challenges: [legend_slot_1]
      nia_pro: {exams: nia_pro_peaked, theme: exam_lesson_buff_01}
      nia_master: {exams: nia_master_peaked, theme: exam_lesson_buff_01}
      hif_selection: {exams: hif_selection_peaked}
      hif_finals: {exams: hif_finals_peaked}
    training: *training
    potential:
      - {level: 3, do: [vocal_growth 30, dance_growth 50]}
      - {level: 4, do: [max_stamina 3]}
      - {level: 1, do: [upgrade_card random basic 2]}
      - {level: 4, do: [rerolls 1]}
    affection: *affection
    true_ends:
      - {level: 1, do: [vocal 10, dance_growth 50, max_stamina 2]}
      - {level: 2, do: [vocal 10, dance 10, dance_growth 5, visual_growth 25]}
    growth_events:
      - {at: week_end, parameters: [200, 0, 0], limit: 1, level: 1, do: [points 50]}
      - {at: week_end, parameters: [0, 450, 0], limit: 1, level: 2, do: [drink_reward r]}
      - {at: week_end, parameters: [1000, 0, 0], limit: 1, level: 3, do: [upgrade_card]}
  i_card-fktn-3-000:
    name: 世界一可愛い私 藤田ことね
    character: fktn
    rarity: ssr
    style: good_impression
    colours: [dance, visual, vocal]
    parameters: [65, 55, 75]
    growth: [60, 180, 220]
    stamina: 27
    card: p_card-02-ido-3_015
    item: pitem_00-3-019-0
    upgraded_item: pitem_00-3-019-1
    top_rank: 7
    top_affection: 27
    syllabuses:
      first_star_regular: {exams: regular_fktn, lessons: regular_logic, theme: exam_review_01}
      first_star_pro: {exams: pro_fktn, lessons: pro_logic, theme: exam_review_01}
      first_star_master:
        exams: master_fktn
        lessons: pro_logic
        theme: exam_review_01
        challenges: [master_slot_1, master_slot_2, master_slot_3]
      first_star_legend: {exams: legend_peaked, lessons: legend, theme: review, challenges: [legend_slot_1]}
      nia_pro: {exams: nia_pro_peaked, theme: exam_review_01}
      nia_master: {exams: nia_master_peaked, theme: exam_review_01}
    training: *training
    potential:
      - {level: 3, do: [dance_growth 50, visual_growth 30]}
      - {level: 4, do: [max_stamina 3]}
      - {level: 1, do: [upgrade_card random basic 2]}
      - {level: 4, do: [rerolls 1]}
    affection: *affection
    true_ends:
      - {level: 1, do: [visual 10, dance_growth 60, max_stamina 4]}
      - {level: 2, do: [dance 10, visual 10, vocal_growth 20, dance_growth 5, visual_growth 5]}
    growth_events:
      - {at: week_end, parameters: [0, 300, 0], limit: 1, level: 1, do: [points 50]}
      - {at: week_end, parameters: [0, 0, 450], limit: 1, level: 2, do: [drink_reward r]}
      - {at: week_end, parameters: [0, 1000, 0], limit: 1, level: 3, do: [upgrade_card]}
  i_card-kcna-3-000:
    name: Wonder Scale 倉本千奈
    character: kcna
    rarity: ssr
    style: motivation
    colours: [dance, visual, vocal]
    parameters: [55, 55, 60]
    growth: [100, 230, 190]
    stamina: 23
    card: p_card-02-ido-3_021
    item: pitem_00-3-025-0
    upgraded_item: pitem_00-3-025-1
    top_rank: 7
    top_affection: 27
    syllabuses:
      first_star_regular:
        exams: regular_peaked_logic
        lessons: regular_logic
        theme: exam_card_play_aggressive_02
      first_star_pro: {exams: pro_peaked_logic, lessons: pro_logic, theme: exam_card_play_aggressive_02}
      first_star_master:
        exams: master_peaked_logic
        lessons: pro_logic
        theme: exam_card_play_aggressive_02
        challenges: [master_slot_1, master_slot_2, master_slot_3]
      first_star_legend:
        exams: legend_peaked
        lessons: legend
        theme: card_play_aggressive
        challenges: [legend_slot_1]
      nia_pro: {exams: nia_pro_peaked, theme: exam_card_play_aggressive_01}
      nia_master: {exams: nia_master_peaked, theme: exam_card_play_aggressive_01}
      hif_selection: {exams: hif_selection_peaked}
      hif_finals: {exams: hif_finals_peaked}
    training:
      - {level: 1, do: [max_stamina 3]}
      - {level: 4, do: [vocal 20, dance 20, visual 20]}
      - {level: 5, do: [max_stamina 3]}
      - {level: 2, until: 5, do: [sp_chance 50]}
      - {level: 6, do: [sp_chance 100]}
      - {level: 7, do: [signature_customisation]}
    potential:
      - {level: 3, do: [dance_growth 50, visual_growth 30]}
      - {level: 4, do: [max_stamina 3]}
      - {level: 1, do: [upgrade_card random basic 2]}
      - {level: 4, do: [rerolls 1]}
    affection: *affection
    true_ends:
      - {level: 1, do: [dance 35, visual 35, max_stamina 2]}
      - {level: 2, do: [dance 5, visual 10, dance_growth 10, visual_growth 15, max_stamina 1]}
    growth_events:
      - {at: week_end, parameters: [200, 0, 0], limit: 1, level: 1, do: [points 50]}
      - {at: week_end, parameters: [0, 0, 450], limit: 1, level: 2, do: [drink_reward r]}
      - {at: week_end, parameters: [0, 1000, 0], limit: 1, level: 3, do: [upgrade_card]}
  i_card-jsna-3-000:
    name: 小さな野望 十王星南
    character: jsna
    rarity: ssr
    style: strength
    colours: [visual, vocal, dance]
    parameters: [130, 100, 105]
    growth: [110, 60, 170]
    stamina: 31
    card: p_card-03-ido-3_083
    item: pitem_03-3-047-0
    upgraded_item: pitem_03-3-047-1
    syllabuses:
      first_star_regular: {exams: regular_balanced, lessons: regular_logic, theme: exam_concentration_01}
      first_star_pro: {exams: pro_balanced, lessons: pro_logic, theme: exam_concentration_01}
      first_star_master:
        exams: master_balanced
        lessons: pro_logic
        theme: exam_concentration_01
        challenges: [master_slot_1, master_slot_2, master_slot_3]
      first_star_legend:
        exams: legend_balanced
        lessons: legend
        theme: concentration
        challenges: [legend_slot_1]
      nia_pro: {exams: nia_pro_balanced, theme: exam_concentration_01}
      nia_master: {exams: nia_master_balanced, theme: exam_concentration_01}
    training: *training
    potential:
      - {level: 3, do: [vocal_growth 20, visual_growth 40]}
      - {level: 4, do: [max_stamina 3]}
      - {level: 1, do: [upgrade_card random basic 2]}
      - {level: 4, do: [rerolls 1]}
    affection: *affection
    true_ends:
      - {level: 1, do: [vocal 20, visual 10, vocal_growth 30, visual_growth 10]}
      - {level: 2, do: [vocal_growth 10, dance_growth 20, visual_growth 25]}
    growth_events:
      - {at: week_end, parameters: [0, 200, 0], limit: 1, level: 1, do: [points 50]}
      - {at: week_end, parameters: [450, 0, 0], limit: 1, level: 2, do: [drink_reward r]}
      - {at: week_end, parameters: [0, 0, 900], limit: 1, level: 3, do: [upgrade_card]}
  i_card-hmsz-3-000:
    name: ツキノカメ 秦谷美鈴
    character: hmsz
    rarity: ssr
    style: full_power
    colours: [vocal, visual, dance]
    parameters: [65, 70, 80]
    growth: [220, 100, 160]
    stamina: 27
    card: p_card-03-ido-3_077
    item: pitem_03-3-133-0
    upgraded_item: pitem_03-3-133-1
    syllabuses:
      first_star_regular: {exams: regular_hmsz, lessons: regular_full_power, theme: exam_full_power_01}
      first_star_pro: {exams: pro_hmsz, lessons: pro_logic, theme: exam_full_power_01}
      first_star_master:
        exams: master_hmsz
        lessons: pro_logic
        theme: exam_full_power_01
        challenges: [master_slot_1, master_slot_2, master_slot_3]
      first_star_legend:
        exams: legend_peaked
        lessons: legend
        theme: full_power
        challenges: [legend_slot_1]
      nia_pro: {exams: nia_pro_peaked, theme: exam_full_power_01}
      nia_master: {exams: nia_master_peaked, theme: exam_full_power_01}
      hif_selection: {exams: hif_selection_peaked}
      hif_finals: {exams: hif_finals_peaked}
    training:
      - {level: 1, do: [max_stamina 3]}
      - {level: 4, do: [vocal 20, dance 20, visual 20]}
      - {level: 5, do: [max_stamina 3]}
      - {level: 2, until: 5, do: [sp_chance 50]}
      - {level: 6, do: [sp_chance 100]}
      - {level: 7, do: [signature_customisation]}
    potential:
      - {level: 3, do: [vocal_growth 40, visual_growth 20]}
      - {level: 4, do: [max_stamina 3]}
      - {level: 1, do: [upgrade_card random basic 2]}
      - {level: 4, do: [rerolls 1]}
    affection: *affection
    true_ends:
      - {level: 1, do: [dance 25, visual 25, vocal_growth 40]}
      - {level: 2, do: [dance 10, visual 10, vocal_growth 10, visual_growth 20]}
    growth_events:
      - {at: week_end, parameters: [300, 0, 0], limit: 1, level: 1, do: [points 50]}
      - {at: week_end, parameters: [0, 0, 450], limit: 1, level: 2, do: [drink_reward r]}
      - {at: week_end, parameters: [1000, 0, 0], limit: 1, level: 3, do: [upgrade_card]}

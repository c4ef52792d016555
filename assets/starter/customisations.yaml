# The options of special guidance, level by level.
version: 1
customisations:
  p_card_custom-020-g_effect-cost_penetrate_reduce-1:
    - {price: 20, grow: [stamina_cost -1]}
  p_card_custom-020-g_effect-cost_reduce-2:
    - {price: 20, grow: [cost -2]}
  p_card_custom-040-g_effect-cost_aggressive_reduce-1:
    - {price: 40, grow: [motivation_cost -1]}
  p_card_custom-040-g_effect-cost_full_power_point_reduce-1:
    - {price: 40, grow: [charge_cost -1]}
  p_card_custom-040-g_effect-cost_lesson_buff_reduce-1:
    - {price: 40, grow: [concentration_cost -1]}
  p_card_custom-040-g_effect-cost_parameter_buff_reduce-1:
    - {price: 40, grow: [good_condition_cost -1]}
  p_card_custom-040-g_effect-cost_review_reduce-1:
    - {price: 40, grow: [good_impression_cost -1]}
  p_card_custom-040-g_effect-play_move_position_type_change-grave:
    - {price: 40, reusable: true}
  p_card_custom-040_040_070-g_effect-aggressive_add-1-g_effect-aggressive_add-2-g_effect-aggressive_add-5:
    - {price: 40, grow: [motivation +1]}
    - {price: 40, grow: [motivation +2]}
    - {price: 70, grow: [motivation +5]}
  p_card_custom-040_040_070-g_effect-block_add-4-g_effect-block_add-8-g_effect-block_add-17:
    - {price: 40, grow: [genki +4]}
    - {price: 40, grow: [genki +8]}
    - {price: 70, grow: [genki +17]}
  p_card_custom-040_040_070-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-deck_all-all-0_0-g_effect-lesson_add-1-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-deck_all-all-0_0-g_effect-lesson_add-2-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-deck_all-all-0_0-g_effect-lesson_add-5:
    - {price: 40, add: [{grow: any, by: score +1}]}
    - {price: 40, add: [{grow: any, by: score +2}]}
    - {price: 70, add: [{grow: any, by: score +5}]}
  p_card_custom-040_040_070-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hand-all-0_0-g_effect-lesson_add-3-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hand-all-0_0-g_effect-lesson_add-6-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hand-all-0_0-g_effect-lesson_add-11:
    - {price: 40, add: [{grow: hand, by: score +3}]}
    - {price: 40, add: [{grow: hand, by: score +6}]}
    - {price: 70, add: [{grow: hand, by: score +11}]}
  p_card_custom-040_040_070-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hold-all-0_0-g_effect-lesson_add-3-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hold-all-0_0-g_effect-lesson_add-6-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hold-all-0_0-g_effect-lesson_add-11:
    - {price: 40, add: [{grow: hold, by: score +3}]}
    - {price: 40, add: [{grow: hold, by: score +6}]}
    - {price: 70, add: [{grow: hold, by: score +11}]}
  p_card_custom-040_040_070-g_effect-full_power_point_add-1-g_effect-full_power_point_add-2-g_effect-full_power_point_add-4:
    - {price: 40, grow: [charge +1]}
    - {price: 40, grow: [charge +2]}
    - {price: 70, grow: [charge +4]}
  p_card_custom-040_040_070-g_effect-lesson_add-3-g_effect-lesson_add-6-g_effect-lesson_add-15:
    - {price: 40, grow: [score +3]}
    - {price: 40, grow: [score +6]}
    - {price: 70, grow: [score +15]}
  p_card_custom-040_040_070-g_effect-lesson_add-6-g_effect-lesson_add-12-g_effect-lesson_add-30:
    - {price: 40, grow: [score +6]}
    - {price: 40, grow: [score +12]}
    - {price: 70, grow: [score +30]}
  p_card_custom-040_040_070-g_effect-lesson_buff_add-1-g_effect-lesson_buff_add-2-g_effect-lesson_buff_add-4:
    - {price: 40, grow: [concentration +1]}
    - {price: 40, grow: [concentration +2]}
    - {price: 70, grow: [concentration +4]}
  p_card_custom-040_040_070-g_effect-lesson_depend_block_add-200-g_effect-lesson_depend_block_add-400-g_effect-lesson_depend_block_add-800:
    - {price: 40, grow: [genki_ratio +20%]}
    - {price: 40, grow: [genki_ratio +40%]}
    - {price: 70, grow: [genki_ratio +80%]}
  p_card_custom-040_040_070-g_effect-lesson_depend_exam_review_add-350-g_effect-lesson_depend_exam_review_add-700-g_effect-lesson_depend_exam_review_add-1500:
    - {price: 40, grow: [good_impression_ratio +35%]}
    - {price: 40, grow: [good_impression_ratio +70%]}
    - {price: 70, grow: [good_impression_ratio +150%]}
  p_card_custom-040_040_070-g_effect-p_card-02-act-1_037-enc_1-g_effect-p_card-02-act-1_037-enc_2-g_effect-p_card-02-act-1_037-enc_3:
    - price: 40
      swaps:
        - old: {when: turn_start, turns: 4, do: {score: 60% genki}}
          new: {when: turn_start, turns: 4, do: {score: 70% genki}}
    - price: 40
      swaps:
        - old: {when: turn_start, turns: 4, do: {score: 60% genki}}
          new: {when: turn_start, turns: 4, do: {score: 80% genki}}
    - price: 70
      swaps:
        - old: {when: turn_start, turns: 4, do: {score: 60% genki}}
          new: {when: turn_start, turns: 4, do: {score: 95% genki}}
  p_card_custom-040_040_070-g_effect-parameter_buff_multiple_per_turn_add-1-g_effect-parameter_buff_multiple_per_turn_add-2-g_effect-parameter_buff_multiple_per_turn_add-4:
    - {price: 40, grow: [perfect_condition +1]}
    - {price: 40, grow: [perfect_condition +2]}
    - {price: 70, grow: [perfect_condition +4]}
  p_card_custom-040_040_070-g_effect-parameter_buff_turn_add-1-g_effect-parameter_buff_turn_add-2-g_effect-parameter_buff_turn_add-4:
    - {price: 40, grow: [good_condition +1]}
    - {price: 40, grow: [good_condition +2]}
    - {price: 70, grow: [good_condition +4]}
  p_card_custom-040_040_070-g_effect-review_add-1-g_effect-review_add-2-g_effect-review_add-5:
    - {price: 40, grow: [good_impression +1]}
    - {price: 40, grow: [good_impression +2]}
    - {price: 70, grow: [good_impression +5]}
  p_card_custom-040_040_070-g_effect-stamina_consumption_down_turn_add-1-g_effect-stamina_consumption_down_turn_add-2-g_effect-stamina_consumption_down_turn_add-4:
    - {price: 40, grow: [cost_down +1]}
    - {price: 40, grow: [cost_down +2]}
    - {price: 70, grow: [cost_down +4]}
  p_card_custom-040_070-g_effect-aggressive_add-1-g_effect-aggressive_add-4:
    - {price: 40, grow: [motivation +1]}
    - {price: 70, grow: [motivation +4]}
  p_card_custom-040_070-g_effect-block_add-4-g_effect-block_add-13:
    - {price: 40, grow: [genki +4]}
    - {price: 70, grow: [genki +13]}
  p_card_custom-040_070-g_effect-card_status_enchant_change-card_enchant-e_trigger-exam_stance_change_concentration-g_effect-lesson_add-2-g_effect-card_status_enchant_change-card_enchant-e_trigger-exam_stance_change_concentration-g_effect-lesson_add-5:
    - {price: 40, growth_rule: {when: strength, do: {grow: itself, by: score +2}}}
    - {price: 70, growth_rule: {when: strength, do: {grow: itself, by: score +5}}}
  p_card_custom-040_070-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-deck_all-all-0_0-g_effect-lesson_add-1-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-deck_all-all-0_0-g_effect-lesson_add-4:
    - {price: 40, add: [{grow: any, by: score +1}]}
    - {price: 70, add: [{grow: any, by: score +4}]}
  p_card_custom-040_070-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hand-all-0_0-g_effect-lesson_add-3-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hand-all-0_0-g_effect-lesson_add-8:
    - {price: 40, add: [{grow: hand, by: score +3}]}
    - {price: 70, add: [{grow: hand, by: score +8}]}
  p_card_custom-040_070-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hold-all-0_0-g_effect-lesson_add-3-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hold-all-0_0-g_effect-lesson_add-8:
    - {price: 40, add: [{grow: hold, by: score +3}]}
    - {price: 70, add: [{grow: hold, by: score +8}]}
  p_card_custom-040_070-g_effect-full_power_point_add-1-g_effect-full_power_point_add-3:
    - {price: 40, grow: [charge +1]}
    - {price: 70, grow: [charge +3]}
  p_card_custom-040_070-g_effect-lesson_add-3-g_effect-lesson_add-11:
    - {price: 40, grow: [score +3]}
    - {price: 70, grow: [score +11]}
  p_card_custom-040_070-g_effect-lesson_add-6-g_effect-lesson_add-22:
    - {price: 40, grow: [score +6]}
    - {price: 70, grow: [score +22]}
  p_card_custom-040_070-g_effect-lesson_buff_add-1-g_effect-lesson_buff_add-3:
    - {price: 40, grow: [concentration +1]}
    - {price: 70, grow: [concentration +3]}
  p_card_custom-040_070-g_effect-lesson_depend_block_add-200-g_effect-lesson_depend_block_add-600:
    - {price: 40, grow: [genki_ratio +20%]}
    - {price: 70, grow: [genki_ratio +60%]}
  p_card_custom-040_070-g_effect-lesson_depend_block_add-300-g_effect-lesson_depend_block_add-900:
    - {price: 40, grow: [genki_ratio +30%]}
    - {price: 70, grow: [genki_ratio +90%]}
  p_card_custom-040_070-g_effect-lesson_depend_exam_review_add-350-g_effect-lesson_depend_exam_review_add-1150:
    - {price: 40, grow: [good_impression_ratio +35%]}
    - {price: 70, grow: [good_impression_ratio +115%]}
  p_card_custom-040_070-g_effect-parameter_buff_multiple_per_turn_add-1-g_effect-parameter_buff_multiple_per_turn_add-3:
    - {price: 40, grow: [perfect_condition +1]}
    - {price: 70, grow: [perfect_condition +3]}
  p_card_custom-040_070-g_effect-parameter_buff_turn_add-1-g_effect-parameter_buff_turn_add-3:
    - {price: 40, grow: [good_condition +1]}
    - {price: 70, grow: [good_condition +3]}
  p_card_custom-040_070-g_effect-review_add-1-g_effect-review_add-4:
    - {price: 40, grow: [good_impression +1]}
    - {price: 70, grow: [good_impression +4]}
  p_card_custom-040_070-g_effect-stamina_consumption_down_turn_add-1-g_effect-stamina_consumption_down_turn_add-3:
    - {price: 40, grow: [cost_down +1]}
    - {price: 70, grow: [cost_down +3]}
  p_card_custom-070-g_effect-aggressive_add-3:
    - {price: 70, grow: [motivation +3]}
  p_card_custom-070-g_effect-block_add-4:
    - {price: 70, grow: [genki +4]}
  p_card_custom-070-g_effect-block_add-9:
    - {price: 70, grow: [genki +9]}
  p_card_custom-070-g_effect-card_status_enchant_change-card_enchant-e_trigger-exam_stance_change_full_power-g_effect-lesson_add-3:
    - {price: 70, growth_rule: {when: full_power, do: {grow: itself, by: score +3}}}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hand-all-0_0-g_effect-lesson_add-5:
    - {price: 70, add: [{grow: hand, by: score +5}]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_add_grow_effect-p_card_search-hold-all-0_0-g_effect-lesson_add-5:
    - {price: 70, add: [{grow: hold, by: score +5}]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_block-0004:
    - {price: 70, add: [{genki: 4}], groups: [genki]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_block-0009:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_card_move-p_card_search-deck-hold-select-1_1:
    - {price: 70, add: [{move: {in: draw, choose: 1}, to: hold}]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_card_play_aggressive-0002:
    - {price: 70, add: [{motivation: 2}], groups: [motivation]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_card_upgrade-p_card_search-hand-all-0_0:
    - {price: 70, add: [{upgrade: hand}]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_concentration-0001:
    - {price: 70, add: [{stance: strength}], groups: [strength]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_effect_timer-0001-01-e_effect-exam_preservation-0001:
    - {price: 70, add: [{delay: 1, do: {stance: preservation}}], groups: [preservation]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_full_power_point-0002:
    - {price: 70, add: [{charge: 2}], groups: [full_power]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_lesson-0006-01:
    - {price: 70, add: [{score: 6}]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_lesson-0012-01:
    - {price: 70, add: [{score: 12}]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_lesson_buff-0002:
    - {price: 70, add: [{concentration: 2}], groups: [concentration]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_lesson_depend_block-0300-01:
    - {price: 70, add: [{score: 30% genki}]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_lesson_depend_exam_card_play_aggressive-1100-01:
    - {price: 70, add: [{score: 110% motivation}]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_lesson_depend_exam_review-0600-01:
    - {price: 70, add: [{score: 60% good_impression}]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_parameter_buff-02:
    - {price: 70, add: [{good_condition: 2}], groups: [good_condition]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_parameter_buff_multiple_per_turn-02:
    - {price: 70, add: [{perfect_condition: 2}], groups: [perfect_condition]}
  p_card_custom-070-g_effect-effect_add-e_effect-exam_review-0002:
    - {price: 70, add: [{good_impression: 2}], groups: [good_impression]}
  p_card_custom-070-g_effect-effect_change-e_effect-exam_concentration-0001-e_effect-exam_concentration-0002:
    - {price: 70, swaps: [{old: {stance: strength}, new: {stance: strength2}}], groups: [strength]}
  p_card_custom-070-g_effect-effect_change-e_effect-exam_preservation-0001-e_effect-exam_preservation-0002:
    - {price: 70, swaps: [{old: {stance: preservation}, new: {stance: preservation2}}], groups: [preservation]}
  p_card_custom-070-g_effect-initial_add:
    - {price: 70, opening: true}
  p_card_custom-070-g_effect-lesson_add-12:
    - {price: 70, grow: [score +12]}
  p_card_custom-070-g_effect-lesson_add-6:
    - {price: 70, grow: [score +6]}
  p_card_custom-070-g_effect-lesson_buff_add-2:
    - {price: 70, grow: [concentration +2]}
  p_card_custom-070-g_effect-lesson_depend_exam_card_play_aggressive_add-1400:
    - {price: 70, grow: [motivation_ratio +140%]}
  p_card_custom-070-g_effect-lesson_depend_exam_review_add-800:
    - {price: 70, grow: [good_impression_ratio +80%]}
  p_card_custom-070-g_effect-parameter_buff_multiple_per_turn_add-2:
    - {price: 70, grow: [perfect_condition +2]}
  p_card_custom-070-g_effect-parameter_buff_turn_add-2:
    - {price: 70, grow: [good_condition +2]}
  p_card_custom-070-g_effect-play_effect_trigger_change-e_trigger-none-review_up-15-e_trigger-none-review_up-10:
    - {price: 70, conditions: [{old: good_impression >= 15, new: good_impression >= 10}]}
  p_card_custom-070-g_effect-play_trigger_change-e_trigger-none-block_up-30-e_trigger-none-block_up-15:
    - {price: 70, requires: [{old: genki >= 30, new: genki >= 15}]}
  p_card_custom-070-g_effect-play_trigger_change-e_trigger-none-preservation_change_count_up-2-e_trigger-none-preservation_change_count_up-1:
    - {price: 70, requires: [{old: preservation_entries >= 2, new: preservation_entries}]}
  p_card_custom-070-g_effect-review_add-2:
    - {price: 70, grow: [good_impression +2]}
  p_card_custom-070-g_effect-review_add-3:
    - {price: 70, grow: [good_impression +3]}
  p_card_custom-070-g_effect-stamina_consumption_down_turn_add-2:
    - {price: 70, grow: [cost_down +2]}
  p_card_custom-100-g_effect-effect_add-e_effect-exam_playable_value_add-01:
    - {price: 100, add: [{uses: 1}]}
  p_card_custom-100-g_effect-lesson_count_add-1:
    - {price: 100, grow: [hits +1]}
  p_card_custom-100-g_effect-lesson_depend_block_add-1000:
    - {price: 100, grow: [genki_ratio +100%]}
  p_card_custom-100-g_effect-p_card-02-act-3_001-enc_1:
    - {price: 100, grow: [good_impression_ratio +160%]}
  p_card_custom-100-g_effect-p_card-02-act-3_050-enc_1:
    - price: 100
      swaps:
        - old: {when: play, do: {score: 50% good_impression}}
          new: {when: play, do: [{score: 50% good_impression}, {good_impression: 1}]}
      groups: [good_impression]
  p_card_custom-p_card-01-ido-3_013-1:
    - {price: 120, add: [{turns_left: 1}]}
  p_card_custom-p_card-01-ido-3_013-2:
    - {price: 100, add: [{uses: 1}]}
  p_card_custom-p_card-01-ido-3_014-1:
    - {price: 100, add: [{when: turn_end, turns: 3, do: [{score: 5}, {stamina: -1, fixed: true}]}]}
  p_card_custom-p_card-01-ido-3_014-2:
    - {price: 100, add: [{uses: 1}]}
  p_card_custom-p_card-01-ido-3_016-1-1:
    - price: 100
      swaps:
        - {old: {score: 18}, new: {score: 18, counting: 200% good_condition}}
        - {old: {score: 20}, new: {score: 20, counting: 300% concentration}}
  p_card_custom-p_card-01-ido-3_016-1-2:
    - price: 100
      swaps:
        - {old: {score: 22}, new: {score: 22, counting: 200% good_condition}}
        - {old: {score: 23}, new: {score: 23, counting: 300% concentration}}
  p_card_custom-p_card-01-ido-3_016-1-3:
    - price: 100
      swaps:
        - {old: {score: 25}, new: {score: 25, counting: 200% good_condition}}
        - {old: {score: 26}, new: {score: 26, counting: 300% concentration}}
  p_card_custom-p_card-01-ido-3_016-2:
    - {price: 100, add: [{uses: 1}]}
  p_card_custom-p_card-01-ido-3_017-1:
    - price: 100
      swaps:
        - old: {concentration: 5}
          new: {when: {event: turn_start, if: stamina >= 50% max_stamina}, do: {concentration: 2}}
      groups: [concentration]
  p_card_custom-p_card-01-ido-3_017-2:
    - {price: 100, add: [{uses: 1}]}
  p_card_custom-p_card-01-ido-3_020-1:
    - {price: 100, add: [{delay: 1, do: {score: 5}}, {delay: 2, do: {score: 5}}]}
  p_card_custom-p_card-01-ido-3_020-2:
    - {price: 100, add: [{uses: 1}]}
  p_card_custom-p_card-02-ido-3_015-1:
    - {price: 100, add: [{good_impression_effect: 50%, turns: 5}], groups: [good_impression]}
  p_card_custom-p_card-02-ido-3_015-2:
    - {price: 100, add: [{uses: 1}]}
  p_card_custom-p_card-02-ido-3_018-1:
    - {price: 100, add: [{genki: 3, counting: 150% motivation}], groups: [genki]}
  p_card_custom-p_card-02-ido-3_018-2:
    - {price: 40, reusable: true}
  p_card_custom-p_card-02-ido-3_021-1:
    - {price: 100, grow: [genki_ratio +60%]}
  p_card_custom-p_card-02-ido-3_021-2:
    - {price: 100, add: [{uses: 1}]}
  p_card_custom-p_card-02-ido-3_067-1-1:
    - price: 100
      swaps:
        - old: {genki: 2 + 8 per cards_played}
          new:
            when: {event: play, every: 3, cards: {categories: active}}
            times: 2
            do: {genki: 2 + 12 per cards_played}
      groups: [genki]
  p_card_custom-p_card-02-ido-3_067-1-2:
    - price: 100
      swaps:
        - old: {genki: 2 + 9 per cards_played}
          new:
            when: {event: play, every: 3, cards: {categories: active}}
            times: 2
            do: {genki: 2 + 13 per cards_played}
      groups: [genki]
  p_card_custom-p_card-02-ido-3_067-1-3:
    - price: 100
      swaps:
        - old: {genki: 2 + 10 per cards_played}
          new:
            when: {event: play, every: 3, cards: {categories: active}}
            times: 2
            do: {genki: 2 + 14 per cards_played}
      groups: [genki]
  p_card_custom-p_card-02-ido-3_067-2:
    - {price: 100, add: [{uses: 1}]}
  p_card_custom-wrapper-p_card-01-act-1_068-a-01:
    - {price: 70, add: [{good_condition: 2}], groups: [good_condition]}
  p_card_custom-wrapper-p_card-01-act-1_068-b-01:
    - {price: 40, grow: [concentration +1]}
    - {price: 40, grow: [concentration +2]}
    - {price: 70, grow: [concentration +4]}
  p_card_custom-wrapper-p_card-01-act-1_068-c-01:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  p_card_custom-wrapper-p_card-01-act-1_069-a-01:
    - {price: 70, add: [{concentration: 2}], groups: [concentration]}
  p_card_custom-wrapper-p_card-01-act-1_069-b-01:
    - {price: 40, grow: [good_condition +1]}
    - {price: 40, grow: [good_condition +2]}
    - {price: 70, grow: [good_condition +4]}
  p_card_custom-wrapper-p_card-01-act-1_069-c-01:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  p_card_custom-wrapper-p_card-01-act-1_074-a-01:
    - {price: 40, grow: [concentration +1]}
    - {price: 40, grow: [concentration +2]}
    - {price: 70, grow: [concentration +4]}
  p_card_custom-wrapper-p_card-01-act-1_074-b-01:
    - {price: 40, grow: [good_condition +1]}
    - {price: 40, grow: [good_condition +2]}
    - {price: 70, grow: [good_condition +4]}
  p_card_custom-wrapper-p_card-01-act-1_074-c-01:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  p_card_custom-wrapper-p_card-01-act-2_061-a-01:
    - {price: 70, requires: [{old: good_condition >= 8, new: good_condition >= 4}]}
  p_card_custom-wrapper-p_card-01-act-2_061-b-01:
    - {price: 40, grow: [concentration +1]}
    - {price: 70, grow: [concentration +3]}
  p_card_custom-wrapper-p_card-01-act-2_061-c-01:
    - {price: 70, add: [{good_condition: 2}], groups: [good_condition]}
  p_card_custom-wrapper-p_card-01-men-2_098-a-01:
    - {price: 70, grow: [good_condition +2]}
  p_card_custom-wrapper-p_card-01-men-2_098-b-01:
    - {price: 70, add: [{score: 6}]}
  p_card_custom-wrapper-p_card-01-men-2_099-a-01:
    - {price: 70, grow: [concentration +2]}
  p_card_custom-wrapper-p_card-01-men-2_099-b-01:
    - {price: 70, add: [{score: 6}]}
  p_card_custom-wrapper-p_card-01-men-2_110-a-01:
    - {price: 20, grow: [cost -2]}
  p_card_custom-wrapper-p_card-01-men-2_110-b-01:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  p_card_custom-wrapper-p_card-01-men-3_034-a-01:
    - {price: 70, grow: [concentration +2]}
  p_card_custom-wrapper-p_card-01-men-3_034-b-01:
    - {price: 70, grow: [good_condition +2]}
  p_card_custom-wrapper-p_card-02-act-1_070-a-01:
    - {price: 70, add: [{motivation: 2}], groups: [motivation]}
  p_card_custom-wrapper-p_card-02-act-1_070-b-01:
    - {price: 40, grow: [good_impression +1]}
    - {price: 40, grow: [good_impression +2]}
    - {price: 70, grow: [good_impression +5]}
  p_card_custom-wrapper-p_card-02-act-1_070-c-01:
    - {price: 70, add: [{genki: 4}], groups: [genki]}
  p_card_custom-wrapper-p_card-02-act-1_071-a-01:
    - {price: 70, add: [{good_impression: 2}], groups: [good_impression]}
  p_card_custom-wrapper-p_card-02-act-1_071-b-01:
    - {price: 40, grow: [motivation +1]}
    - {price: 40, grow: [motivation +2]}
    - {price: 70, grow: [motivation +5]}
  p_card_custom-wrapper-p_card-02-act-1_071-c-01:
    - {price: 40, grow: [genki +4]}
    - {price: 40, grow: [genki +8]}
    - {price: 70, grow: [genki +17]}
  p_card_custom-wrapper-p_card-02-men-2_100-a-01:
    - {price: 70, grow: [motivation +3]}
  p_card_custom-wrapper-p_card-02-men-2_100-b-01:
    - {price: 70, add: [{genki: 4}], groups: [genki]}
  p_card_custom-wrapper-p_card-02-men-2_101-a-01:
    - {price: 70, grow: [good_impression +3]}
  p_card_custom-wrapper-p_card-02-men-2_101-b-01:
    - {price: 70, add: [{good_impression: 2}], groups: [good_impression]}
  p_card_custom-wrapper-p_card-02-men-2_111-a-01:
    - {price: 20, grow: [cost -2]}
  p_card_custom-wrapper-p_card-02-men-2_111-b-01:
    - {price: 70, grow: [genki +9]}
  p_card_custom-wrapper-p_card-03-act-1_072-a-01:
    - {price: 70, add: [{delay: 1, do: {stance: preservation}}], groups: [preservation]}
  p_card_custom-wrapper-p_card-03-act-1_072-b-01:
    - {price: 40, grow: [score +6]}
    - {price: 40, grow: [score +12]}
    - {price: 70, grow: [score +30]}
  p_card_custom-wrapper-p_card-03-act-1_072-c-01:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  p_card_custom-wrapper-p_card-03-act-1_073-a-01:
    - {price: 70, add: [{delay: 1, do: {stance: preservation}}], groups: [preservation]}
  p_card_custom-wrapper-p_card-03-act-1_073-b-01:
    - {price: 40, grow: [charge +1]}
    - {price: 40, grow: [charge +2]}
    - {price: 70, grow: [charge +4]}
  p_card_custom-wrapper-p_card-03-act-1_073-c-01:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  p_card_custom-wrapper-p_card-03-act-2_102-a-01:
    - {price: 20, grow: [cost -2]}
  p_card_custom-wrapper-p_card-03-act-2_102-b-01:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  p_card_custom-wrapper-p_card-03-men-1_050-a-01:
    - {price: 40, grow: [charge_cost -1]}
  p_card_custom-wrapper-p_card-03-men-1_050-b-01:
    - {price: 40, reusable: true}
  p_card_custom-wrapper-p_card-03-men-1_050-c-01:
    - {price: 40, add: [{grow: any, by: score +1}]}
    - {price: 40, add: [{grow: any, by: score +2}]}
    - {price: 70, add: [{grow: any, by: score +5}]}
  p_card_custom-wrapper-p_card-03-men-2_078-a-01:
    - {price: 20, grow: [cost -2]}
  p_card_custom-wrapper-p_card-03-men-2_078-b-01:
    - {price: 70, swaps: [{old: {stance: preservation}, new: {stance: preservation2}}], groups: [preservation]}
  p_card_custom-wrapper-p_card-03-men-2_103-a-01:
    - {price: 70, add: [{move: {in: draw, choose: 1}, to: hold}]}
  p_card_custom-wrapper-p_card-03-men-2_103-b-01:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  p_card_custom-wrapper-p_card-03-men-2_112-a-01:
    - {price: 70, add: [{delay: 1, do: {stance: preservation}}], groups: [preservation]}
  p_card_custom-wrapper-p_card-03-men-2_112-b-01:
    - {price: 70, add: [{genki: 9}], groups: [genki]}

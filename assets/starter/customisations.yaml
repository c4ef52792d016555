# The options of special guidance, level by level.
version: 1
customisations:
  cost_penetrate_reduce-21c9e7:
    - {price: 20, grow: [stamina_cost -1]}
  cost_reduce-9dea11:
    - {price: 20, grow: [cost -2]}
  cost_aggressive_reduce-eefd04:
    - {price: 40, grow: [motivation_cost -1]}
  cost_full_power_point_reduce-90e87d:
    - {price: 40, grow: [charge_cost -1]}
  cost_lesson_buff_reduce-16b0fc:
    - {price: 40, grow: [concentration_cost -1]}
  cost_parameter_buff_reduce-19bd5d:
    - {price: 40, grow: [good_condition_cost -1]}
  cost_review_reduce-b80fe8:
    - {price: 40, grow: [good_impression_cost -1]}
  play_move_position_type_change-fb7ec0:
    - {price: 40, reusable: true}
  aggressive_add-23556b:
    - {price: 40, grow: [motivation +1]}
    - {price: 40, grow: [motivation +2]}
    - {price: 70, grow: [motivation +5]}
  block_add-432d13:
    - {price: 40, grow: [genki +4]}
    - {price: 40, grow: [genki +8]}
    - {price: 70, grow: [genki +17]}
  add_grow_effect-11369a:
    - {price: 40, add: [{grow: any, by: score +1}]}
    - {price: 40, add: [{grow: any, by: score +2}]}
    - {price: 70, add: [{grow: any, by: score +5}]}
  add_grow_effect-8a78b2:
    - {price: 40, add: [{grow: hand, by: score +3}]}
    - {price: 40, add: [{grow: hand, by: score +6}]}
    - {price: 70, add: [{grow: hand, by: score +11}]}
  add_grow_effect-9c483d:
    - {price: 40, add: [{grow: hold, by: score +3}]}
    - {price: 40, add: [{grow: hold, by: score +6}]}
    - {price: 70, add: [{grow: hold, by: score +11}]}
  full_power_point_add-69e29d:
    - {price: 40, grow: [charge +1]}
    - {price: 40, grow: [charge +2]}
    - {price: 70, grow: [charge +4]}
  lesson_add-1b5cd8:
    - {price: 40, grow: [score +3]}
    - {price: 40, grow: [score +6]}
    - {price: 70, grow: [score +15]}
  lesson_add-b4f702:
    - {price: 40, grow: [score +6]}
    - {price: 40, grow: [score +12]}
    - {price: 70, grow: [score +30]}
  lesson_buff_add-423235:
    - {price: 40, grow: [concentration +1]}
    - {price: 40, grow: [concentration +2]}
    - {price: 70, grow: [concentration +4]}
  lesson_depend_block_add-8b70d8:
    - {price: 40, grow: [genki_ratio +20%]}
    - {price: 40, grow: [genki_ratio +40%]}
    - {price: 70, grow: [genki_ratio +80%]}
  lesson_depend_exam_review_add-7132bf:
    - {price: 40, grow: [good_impression_ratio +35%]}
    - {price: 40, grow: [good_impression_ratio +70%]}
    - {price: 70, grow: [good_impression_ratio +150%]}
  p_card-29b124:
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
  parameter_buff_multiple_per_turn_add-8e4c88:
    - {price: 40, grow: [perfect_condition +1]}
    - {price: 40, grow: [perfect_condition +2]}
    - {price: 70, grow: [perfect_condition +4]}
  parameter_buff_turn_add-5e2c14:
    - {price: 40, grow: [good_condition +1]}
    - {price: 40, grow: [good_condition +2]}
    - {price: 70, grow: [good_condition +4]}
  review_add-496581:
    - {price: 40, grow: [good_impression +1]}
    - {price: 40, grow: [good_impression +2]}
    - {price: 70, grow: [good_impression +5]}
  stamina_consumption_down_turn_add-9b5423:
    - {price: 40, grow: [cost_down +1]}
    - {price: 40, grow: [cost_down +2]}
    - {price: 70, grow: [cost_down +4]}
  aggressive_add-1ccbb1:
    - {price: 40, grow: [motivation +1]}
    - {price: 70, grow: [motivation +4]}
  block_add-54e47f:
    - {price: 40, grow: [genki +4]}
    - {price: 70, grow: [genki +13]}
  card_status_enchant_change-2baf0d:
    - {price: 40, growth_rule: {when: strength, do: {grow: itself, by: score +2}}}
    - {price: 70, growth_rule: {when: strength, do: {grow: itself, by: score +5}}}
  add_grow_effect-c5dbb5:
    - {price: 40, add: [{grow: any, by: score +1}]}
    - {price: 70, add: [{grow: any, by: score +4}]}
  add_grow_effect-ca5560:
    - {price: 40, add: [{grow: hand, by: score +3}]}
    - {price: 70, add: [{grow: hand, by: score +8}]}
  add_grow_effect-5ce15c:
    - {price: 40, add: [{grow: hold, by: score +3}]}
    - {price: 70, add: [{grow: hold, by: score +8}]}
  full_power_point_add-f42faf:
    - {price: 40, grow: [charge +1]}
    - {price: 70, grow: [charge +3]}
  lesson_add-24d926:
    - {price: 40, grow: [score +3]}
    - {price: 70, grow: [score +11]}
  lesson_add-484930:
    - {price: 40, grow: [score +6]}
    - {price: 70, grow: [score +22]}
  lesson_buff_add-1746f7:
    - {price: 40, grow: [concentration +1]}
    - {price: 70, grow: [concentration +3]}
  lesson_depend_block_add-0f0251:
    - {price: 40, grow: [genki_ratio +20%]}
    - {price: 70, grow: [genki_ratio +60%]}
  lesson_depend_block_add-221a23:
    - {price: 40, grow: [genki_ratio +30%]}
    - {price: 70, grow: [genki_ratio +90%]}
  lesson_depend_exam_review_add-b148f2:
    - {price: 40, grow: [good_impression_ratio +35%]}
    - {price: 70, grow: [good_impression_ratio +115%]}
  parameter_buff_multiple_per_turn_add-e941f0:
    - {price: 40, grow: [perfect_condition +1]}
    - {price: 70, grow: [perfect_condition +3]}
  parameter_buff_turn_add-57ac55:
    - {price: 40, grow: [good_condition +1]}
    - {price: 70, grow: [good_condition +3]}
  review_add-9b33ba:
    - {price: 40, grow: [good_impression +1]}
    - {price: 70, grow: [good_impression +4]}
  stamina_consumption_down_turn_add-67c531:
    - {price: 40, grow: [cost_down +1]}
    - {price: 70, grow: [cost_down +3]}
  aggressive_add-547f26:
    - {price: 70, grow: [motivation +3]}
  block_add-59a382:
    - {price: 70, grow: [genki +4]}
  block_add-082780:
    - {price: 70, grow: [genki +9]}
  card_status_enchant_change-34fe23:
    - {price: 70, growth_rule: {when: full_power, do: {grow: itself, by: score +3}}}
  add_grow_effect-72a3c7:
    - {price: 70, add: [{grow: hand, by: score +5}]}
  add_grow_effect-6cf50e:
    - {price: 70, add: [{grow: hold, by: score +5}]}
  block-5997d0:
    - {price: 70, add: [{genki: 4}], groups: [genki]}
  block-61ffdc:
    - {price: 70, add: [{genki: 9}], groups: [genki]}
  card_move-1decbf:
    - {price: 70, add: [{move: {in: draw, choose: 1}, to: hold}]}
  card_play_aggressive-6e0a83:
    - {price: 70, add: [{motivation: 2}], groups: [motivation]}
  card_upgrade-3e3cf1:
    - {price: 70, add: [{upgrade: hand}]}
  concentration-6ca81c:
    - {price: 70, add: [{stance: strength}], groups: [strength]}
  effect_timer-2e3163:
    - {price: 70, add: [{delay: 1, do: {stance: preservation}}], groups: [preservation]}
  full_power_point-78d198:
    - {price: 70, add: [{charge: 2}], groups: [full_power]}
  lesson-def0f5:
    - {price: 70, add: [{score: 6}]}
  lesson-b5a922:
    - {price: 70, add: [{score: 12}]}
  lesson_buff-5f9ae2:
    - {price: 70, add: [{concentration: 2}], groups: [concentration]}
  lesson_depend_block-bfe278:
    - {price: 70, add: [{score: 30% genki}]}
  lesson_depend_exam_card_play_aggressive-6e69ea:
    - {price: 70, add: [{score: 110% motivation}]}
  lesson_depend_exam_review-368ba1:
    - {price: 70, add: [{score: 60% good_impression}]}
  parameter_buff-9d6331:
    - {price: 70, add: [{good_condition: 2}], groups: [good_condition]}
  parameter_buff_multiple_per_turn-e88f84:
    - {price: 70, add: [{perfect_condition: 2}], groups: [perfect_condition]}
  review-55ae61:
    - {price: 70, add: [{good_impression: 2}], groups: [good_impression]}
  concentration-4a10d8:
    - {price: 70, swaps: [{old: {stance: strength}, new: {stance: strength2}}], groups: [strength]}
  preservation-b54c4f:
    - {price: 70, swaps: [{old: {stance: preservation}, new: {stance: preservation2}}], groups: [preservation]}
  initial_add-7b3bb1:
    - {price: 70, opening: true}
  lesson_add-9ae233:
    - {price: 70, grow: [score +12]}
  lesson_add-3507c7:
    - {price: 70, grow: [score +6]}
  lesson_buff_add-951e56:
    - {price: 70, grow: [concentration +2]}
  lesson_depend_exam_card_play_aggressive_add-616bc6:
    - {price: 70, grow: [motivation_ratio +140%]}
  lesson_depend_exam_review_add-5eedf3:
    - {price: 70, grow: [good_impression_ratio +80%]}
  parameter_buff_multiple_per_turn_add-8c381e:
    - {price: 70, grow: [perfect_condition +2]}
  parameter_buff_turn_add-4d1255:
    - {price: 70, grow: [good_condition +2]}
  play_effect_trigger_change-5dedff:
    - {price: 70, conditions: [{old: good_impression >= 15, new: good_impression >= 10}]}
  play_trigger_change-3c0891:
    - {price: 70, requires: [{old: genki >= 30, new: genki >= 15}]}
  play_trigger_change-f90a12:
    - {price: 70, requires: [{old: preservation_entries >= 2, new: preservation_entries}]}
  review_add-b49a9f:
    - {price: 70, grow: [good_impression +2]}
  review_add-5b2b48:
    - {price: 70, grow: [good_impression +3]}
  stamina_consumption_down_turn_add-235e86:
    - {price: 70, grow: [cost_down +2]}
  playable_value_add-5d78a9:
    - {price: 100, add: [{uses: 1}]}
  lesson_count_add-a5eaf8:
    - {price: 100, grow: [hits +1]}
  lesson_depend_block_add-e8edbc:
    - {price: 100, grow: [genki_ratio +100%]}
  p_card-867454:
    - {price: 100, grow: [good_impression_ratio +160%]}
  p_card-dbf4c4:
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

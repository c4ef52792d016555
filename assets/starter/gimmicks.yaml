# The cheers and troubles of the starter idols' lessons and exams.
version: 1
gimmicks:
  p_exam_gimmick-produce-001-exam_card_play_aggressive_02-audition-after_mid:
    - {turn: 2, motivation: 3}
    - {turn: 6, motivation: 9, if: motivation >= 10}
  p_exam_gimmick-produce-001-exam_card_play_aggressive_02-lesson_hard-after_mid:
    - {turn: 2, genki: 2}
    - {turn: 4, stamina: -2, if: motivation < 4, trouble: true}
    - {turn: 6, motivation: 2, if: motivation >= 7}
  p_exam_gimmick-produce-001-exam_card_play_aggressive_02-lesson_hard-before_mid:
    - {turn: 6, motivation: 2, if: motivation >= 5}
  p_exam_gimmick-produce-001-exam_card_play_aggressive_02-lesson_sp-after_mid:
    - {turn: 2, motivation: 2}
    - {turn: 4, stamina: -4, if: motivation < 6, trouble: true}
    - {turn: 6, genki: 5, if: motivation >= 12}
  p_exam_gimmick-produce-001-exam_card_play_aggressive_02-lesson_sp-before_mid:
    - {turn: 2, genki: 1}
    - {turn: 4, stamina: -2, if: motivation < 2, trouble: true}
    - {turn: 6, genki: 2, if: motivation >= 5}
  p_exam_gimmick-produce-001-exam_concentration_01-audition-after_mid:
    - {turn: 2, cost_down: 5}
    - {turn: 5, genki: 10, if: preservation_entries}
    - {turn: 7, score: 15, if: strength}
  p_exam_gimmick-produce-001-exam_concentration_01-lesson_hard-after_mid:
    - {turn: 4, score: 5, if: strength}
    - {turn: 6, stamina: -1, fixed: true, if: not preservation_entries, trouble: true}
    - {turn: 8, genki: 5, if: strength}
  p_exam_gimmick-produce-001-exam_concentration_01-lesson_hard-before_mid:
    - {turn: 4, score: 5, if: strength}
  p_exam_gimmick-produce-001-exam_concentration_01-lesson_sp-after_mid:
    - {turn: 2, genki: 6}
    - {turn: 4, stamina: -3, fixed: true, if: not strength_entries, trouble: true}
    - {turn: 6, score: 5, if: strength}
  p_exam_gimmick-produce-001-exam_concentration_01-lesson_sp-before_mid:
    - {turn: 2, genki: 6}
    - {turn: 4, stamina: -2, fixed: true, if: not strength_entries, trouble: true}
  p_exam_gimmick-produce-001-exam_full_power_01-audition-after_mid:
    - {turn: 2, charge: 5}
    - {turn: 5, genki: 10, if: preservation_entries}
    - {turn: 7, charge: 5, if: full_power_entries}
  p_exam_gimmick-produce-001-exam_full_power_01-lesson_hard-after_mid:
    - {turn: 2, charge: 2}
    - {turn: 4, stamina: -1, fixed: true, if: charge_gained < 3, trouble: true}
    - {turn: 7, score: 8, if: full_power_entries}
  p_exam_gimmick-produce-001-exam_full_power_01-lesson_hard-before_mid:
    - {turn: 2, charge: 2}
  p_exam_gimmick-produce-001-exam_full_power_01-lesson_normal-after_mid:
    - {turn: 2, charge: 2}
  p_exam_gimmick-produce-001-exam_full_power_01-lesson_normal-before_mid:
    - {turn: 2, charge: 2}
  p_exam_gimmick-produce-001-exam_full_power_01-lesson_sp-after_mid:
    - {turn: 3, charge: 3, if: preservation_entries}
    - {turn: 5, score: 12, if: charge_gained >= 7}
    - {turn: 7, stamina: -2, fixed: true, if: not full_power_entries, trouble: true}
  p_exam_gimmick-produce-001-exam_full_power_01-lesson_sp-before_mid:
    - {turn: 2, charge: 3}
    - {turn: 5, stamina: -1, fixed: true, if: not full_power_entries, trouble: true}
  p_exam_gimmick-produce-001-exam_lesson_buff_01-audition-after_mid:
    - {turn: 4, genki: 5}
    - {turn: 7, concentration: 5, if: concentration >= 10}
    - {turn: 9, concentration: 9, if: concentration >= 18}
  p_exam_gimmick-produce-001-exam_lesson_buff_01-lesson_hard-after_mid:
    - {turn: 2, genki: 3}
    - {turn: 5, stamina: -2, if: concentration < 6, trouble: true}
    - {turn: 8, concentration: 5, if: concentration >= 14}
  p_exam_gimmick-produce-001-exam_lesson_buff_01-lesson_hard-before_mid:
    - {turn: 7, concentration: 4, if: concentration >= 10}
  p_exam_gimmick-produce-001-exam_lesson_buff_01-lesson_sp-after_mid:
    - {turn: 2, genki: 5}
    - {turn: 3, stamina: -2, if: not concentration, trouble: true}
    - {turn: 4, create: p_card-00-acc-0_002, to: draw_random, if: concentration < 4, trouble: true}
    - {turn: 5, concentration: 7, if: concentration >= 7}
  p_exam_gimmick-produce-001-exam_lesson_buff_01-lesson_sp-before_mid:
    - {turn: 2, genki: 2}
    - {turn: 4, stamina: -3, if: concentration < 4, trouble: true}
    - {turn: 5, concentration: 4, if: concentration >= 5}
  p_exam_gimmick-produce-001-exam_parameter_buff_02-audition-after_mid:
    - {turn: 3, genki: 8, if: good_condition}
    - {turn: 5, concentration: 5, if: good_condition}
    - {turn: 7, good_condition: 3, if: good_condition}
  p_exam_gimmick-produce-001-exam_parameter_buff_02-lesson_hard-after_mid:
    - {turn: 3, genki: 3}
    - {turn: 6, good_condition: 2, if: score >= 50% clear_score}
    - {turn: 8, stamina: -2, if: not good_condition, trouble: true}
  p_exam_gimmick-produce-001-exam_parameter_buff_02-lesson_hard-before_mid:
    - {turn: 3, genki: 1}
    - {turn: 7, good_condition: 1, if: good_condition}
  p_exam_gimmick-produce-001-exam_parameter_buff_02-lesson_sp-after_mid:
    - {turn: 2, genki: 3}
    - {turn: 3, good_condition: 3, if: good_condition}
    - {turn: 6, stamina: -5, if: score < 100% clear_score, trouble: true}
  p_exam_gimmick-produce-001-exam_parameter_buff_02-lesson_sp-before_mid:
    - {turn: 2, genki: 1}
    - {turn: 3, good_condition: 2, if: good_condition}
    - {turn: 5, cost_up: 1, if: score < 100% clear_score, trouble: true}
  p_exam_gimmick-produce-001-exam_review_01-audition-after_mid:
    - {turn: 4, good_impression: 5, if: good_impression}
    - {turn: 8, good_impression: 9, if: good_impression >= 9}
  p_exam_gimmick-produce-001-exam_review_01-lesson_hard-after_mid:
    - {turn: 4, stamina: -2, if: not good_impression, trouble: true}
    - {turn: 5, genki: 2, if: good_impression >= 3}
    - {turn: 8, good_impression: 4, if: good_impression >= 7}
  p_exam_gimmick-produce-001-exam_review_01-lesson_hard-before_mid:
    - {turn: 7, good_impression: 3, if: good_impression >= 7}
  p_exam_gimmick-produce-001-exam_review_01-lesson_sp-after_mid:
    - {turn: 2, genki: 2}
    - {turn: 5, good_impression: 4, if: good_impression >= 5}
    - {turn: 7, stamina: -5, if: good_impression < 7, trouble: true}
  p_exam_gimmick-produce-001-exam_review_01-lesson_sp-before_mid:
    - {turn: 2, genki: 1}
    - {turn: 4, good_impression: 2, if: good_impression}
    - {turn: 5, stamina: -3, if: good_impression < 5, trouble: true}
  p_exam_gimmick-produce-002-exam_card_play_aggressive_02-audition-after_mid:
    - {turn: 2, motivation: 4}
    - {turn: 4, genki: 11, if: motivation >= 9}
    - {turn: 6, motivation: 9, if: motivation >= 11}
  p_exam_gimmick-produce-002-exam_card_play_aggressive_02-event_school-after_mid:
    - {turn: 4, stamina: -3, if: motivation < 4, trouble: true}
    - {turn: 5, genki: 4, if: motivation >= 10}
  p_exam_gimmick-produce-002-exam_card_play_aggressive_02-lesson_hard-after_mid:
    - {turn: 2, motivation: 3}
    - {turn: 4, create: p_card-00-acc-0_002, to: draw_random, if: motivation < 7, trouble: true}
    - {turn: 6, motivation: 6, if: motivation >= 13}
    - {turn: 7, stamina: -4, if: motivation < 24, trouble: true}
  p_exam_gimmick-produce-002-exam_card_play_aggressive_02-lesson_hard-before_mid:
    - {turn: 2, motivation: 1}
    - {turn: 5, stamina: -3, if: motivation < 7, trouble: true}
    - {turn: 7, genki: 4, if: motivation >= 15}
  p_exam_gimmick-produce-002-exam_card_play_aggressive_02-lesson_normal-after_mid:
    - {turn: 4, stamina: -3, if: motivation < 4, trouble: true}
    - {turn: 5, genki: 5, if: motivation >= 10}
  p_exam_gimmick-produce-002-exam_card_play_aggressive_02-lesson_normal-before_mid:
    - {turn: 4, stamina: -2, if: motivation < 2, trouble: true}
    - {turn: 5, genki: 2, if: motivation >= 5}
  p_exam_gimmick-produce-002-exam_card_play_aggressive_02-lesson_sp-after_mid:
    - {turn: 2, genki: 5}
    - {turn: 4, stamina: -4, if: motivation < 6, trouble: true}
    - {turn: 5, motivation: 6, if: motivation >= 14}
    - {turn: 6, stamina: -6, if: motivation < 16, trouble: true}
    - {turn: 7, genki: 6, if: motivation >= 17}
  p_exam_gimmick-produce-002-exam_card_play_aggressive_02-lesson_sp-before_mid:
    - {turn: 4, motivation: 3, if: motivation >= 5}
    - {turn: 5, stamina: -6, if: motivation < 8, trouble: true}
    - {turn: 6, genki: 7, if: motivation >= 9}
  p_exam_gimmick-produce-002-exam_concentration_01-audition-after_mid:
    - {turn: 2, cost_down: 3}
    - {turn: 4, score_up: 50%, turns: 3, if: preservation_entries}
    - {turn: 6, genki: 14, if: strength_entries >= 2}
    - {turn: 8, stamina: 10, if: preservation_entries >= 2}
    - {turn: 11, score_up: 25%, turns: 2, if: strength_entries >= 4}
  p_exam_gimmick-produce-002-exam_concentration_01-event_school-after_mid:
    - {turn: 2, stamina: 3}
    - {turn: 6, stamina: -2, fixed: true, if: strength_entries < 2, trouble: true}
  p_exam_gimmick-produce-002-exam_concentration_01-lesson_hard-after_mid:
    - {turn: 3, genki: 10, if: preservation_entries}
    - {turn: 5, no_genki: 1, if: not strength_entries, trouble: true}
    - {turn: 8, score: 18, if: strength}
    - {turn: 10, stamina: -1, fixed: true, if: strength_entries < 4, trouble: true}
  p_exam_gimmick-produce-002-exam_concentration_01-lesson_hard-before_mid:
    - {turn: 3, genki: 4}
    - {turn: 5, stamina: -2, fixed: true, if: not strength_entries, trouble: true}
    - {turn: 8, stamina: 2, if: strength}
  p_exam_gimmick-produce-002-exam_concentration_01-lesson_normal-after_mid:
    - {turn: 2, genki: 4}
    - {turn: 4, stamina: -2, fixed: true, if: not strength_entries, trouble: true}
    - {turn: 6, stamina: 2, if: preservation_entries >= 2}
  p_exam_gimmick-produce-002-exam_concentration_01-lesson_normal-before_mid:
    - {turn: 2, genki: 4}
    - {turn: 5, stamina: -1, fixed: true, if: not strength_entries, trouble: true}
  p_exam_gimmick-produce-002-exam_concentration_01-lesson_sp-after_mid:
    - {turn: 3, stamina: -5, fixed: true, if: not preservation_entries, trouble: true}
    - {turn: 5, score: 18, if: strength}
    - {turn: 7, genki: 10, if: strength}
  p_exam_gimmick-produce-002-exam_concentration_01-lesson_sp-before_mid:
    - {turn: 2, genki: 4}
    - {turn: 4, stamina: -3, fixed: true, if: not preservation_entries, trouble: true}
    - {turn: 6, score: 12, if: strength}
  p_exam_gimmick-produce-002-exam_full_power_01-audition-after_mid:
    - {turn: 2, charge: 5}
    - {turn: 4, score_up: 50%, turns: 3, if: preservation_entries}
    - {turn: 6, genki: 12, if: full_power_entries}
    - {turn: 8, charge: 5, if: preservation_entries >= 2}
    - {turn: 11, score_up: 25%, turns: 2, if: full_power_entries >= 2}
  p_exam_gimmick-produce-002-exam_full_power_01-event_school-after_mid:
    - {turn: 2, charge: 2}
    - {turn: 6, stamina: -2, fixed: true, if: not full_power_entries, trouble: true}
  p_exam_gimmick-produce-002-exam_full_power_01-lesson_hard-after_mid:
    - {turn: 4, charge: 4, if: preservation_entries}
    - {turn: 6, no_genki: 1, if: charge_gained < 7, trouble: true}
    - {turn: 8, charge: 5, if: full_power_entries}
    - {turn: 10, stamina: -1, fixed: true, if: full_power_entries < 2, trouble: true}
  p_exam_gimmick-produce-002-exam_full_power_01-lesson_hard-before_mid:
    - {turn: 2, charge: 2}
    - {turn: 5, stamina: -2, fixed: true, if: charge_gained < 5, trouble: true}
    - {turn: 8, charge: 2, if: full_power_entries}
  p_exam_gimmick-produce-002-exam_full_power_01-lesson_normal-after_mid:
    - {turn: 2, charge: 2}
    - {turn: 5, genki: 3, if: charge_gained >= 7}
    - {turn: 7, stamina: -2, fixed: true, if: not full_power_entries, trouble: true}
  p_exam_gimmick-produce-002-exam_full_power_01-lesson_normal-before_mid:
    - {turn: 2, charge: 2}
  p_exam_gimmick-produce-002-exam_full_power_01-lesson_sp-after_mid:
    - {turn: 3, charge: 3, if: preservation_entries}
    - {turn: 5, genki: 10, if: charge_gained >= 8}
    - {turn: 7, stamina: -4, fixed: true, if: not full_power_entries, trouble: true}
  p_exam_gimmick-produce-002-exam_full_power_01-lesson_sp-before_mid:
    - {turn: 2, genki: 5, if: preservation_entries}
    - {turn: 4, charge: 3, if: charge_gained >= 3}
    - {turn: 6, stamina: -2, fixed: true, if: not full_power_entries, trouble: true}
  p_exam_gimmick-produce-002-exam_lesson_buff_01-audition-after_mid:
    - {turn: 2, genki: 9}
    - {turn: 5, concentration: 8, if: concentration >= 7}
    - {turn: 9, concentration: 13, if: concentration >= 25}
  p_exam_gimmick-produce-002-exam_lesson_buff_01-event_school-after_mid:
    - {turn: 2, genki: 1}
    - {turn: 4, stamina: -3, if: concentration < 4, trouble: true}
    - {turn: 5, concentration: 4, if: concentration >= 5}
  p_exam_gimmick-produce-002-exam_lesson_buff_01-lesson_hard-after_mid:
    - {turn: 4, genki: 3}
    - {turn: 6, stamina: -6, if: concentration < 9, trouble: true}
    - {turn: 8, concentration: 6, if: concentration >= 18}
    - {turn: 10, concentration: 7, if: concentration >= 25}
  p_exam_gimmick-produce-002-exam_lesson_buff_01-lesson_hard-before_mid:
    - {turn: 4, genki: 3}
    - {turn: 6, stamina: -3, if: concentration < 6, trouble: true}
    - {turn: 8, concentration: 6, if: concentration >= 14}
  p_exam_gimmick-produce-002-exam_lesson_buff_01-lesson_normal-after_mid:
    - {turn: 4, stamina: -3, if: concentration < 4, trouble: true}
    - {turn: 6, concentration: 6, if: concentration >= 7}
  p_exam_gimmick-produce-002-exam_lesson_buff_01-lesson_normal-before_mid:
    - {turn: 2, genki: 1}
    - {turn: 4, stamina: -2, if: concentration < 2, trouble: true}
    - {turn: 5, concentration: 2, if: concentration >= 5}
  p_exam_gimmick-produce-002-exam_lesson_buff_01-lesson_sp-after_mid:
    - {turn: 3, concentration: 5, if: concentration >= 2}
    - {turn: 4, create: p_card-00-acc-0_002, to: draw_random, if: concentration < 10, trouble: true}
    - {turn: 5, stamina: -8, if: concentration < 13, trouble: true}
    - {turn: 6, concentration: 10, if: concentration >= 14}
  p_exam_gimmick-produce-002-exam_lesson_buff_01-lesson_sp-before_mid:
    - {turn: 3, concentration: 2, if: concentration >= 2}
    - {turn: 4, stamina: -5, if: concentration < 5, trouble: true}
    - {turn: 5, concentration: 7, if: concentration >= 8}
  p_exam_gimmick-produce-002-exam_parameter_buff_02-audition-after_mid:
    - {turn: 3, genki: 10, if: good_condition}
    - {turn: 6, concentration: 10, if: good_condition}
    - {turn: 9, good_condition: 3, if: good_condition}
  p_exam_gimmick-produce-002-exam_parameter_buff_02-event_school-after_mid:
    - {turn: 2, good_condition: 2}
    - {turn: 5, stamina: -3, if: score < 100% clear_score, trouble: true}
  p_exam_gimmick-produce-002-exam_parameter_buff_02-lesson_hard-after_mid:
    - {turn: 3, genki: 10, if: good_condition}
    - {turn: 5, cost_up: 2, if: score <= 50% clear_score, trouble: true}
    - {turn: 8, good_condition: 4, if: score >= 100% clear_score}
  p_exam_gimmick-produce-002-exam_parameter_buff_02-lesson_hard-before_mid:
    - {turn: 3, create: p_card-00-acc-0_002, to: draw_random, if: not good_condition, trouble: true}
    - {turn: 4, good_condition: 3, if: score >= 30% clear_score}
  p_exam_gimmick-produce-002-exam_parameter_buff_02-lesson_normal-after_mid:
    - {turn: 4, good_condition: 2, if: good_condition}
    - {turn: 6, stamina: -3, if: score < 100% clear_score, trouble: true}
  p_exam_gimmick-produce-002-exam_parameter_buff_02-lesson_normal-before_mid:
    - {turn: 2, good_condition: 1}
    - {turn: 5, stamina: -2, if: score < 100% clear_score, trouble: true}
  p_exam_gimmick-produce-002-exam_parameter_buff_02-lesson_sp-after_mid:
    - {turn: 3, good_condition: 3, if: good_condition}
    - {turn: 4, stamina: 7, if: score >= 30% clear_score}
    - {turn: 6, stamina: -9, if: score < 100% clear_score, trouble: true}
  p_exam_gimmick-produce-002-exam_parameter_buff_02-lesson_sp-before_mid:
    - {turn: 2, genki: 6}
    - {turn: 3, good_condition: 2, if: good_condition}
    - {turn: 5, stamina: -5, if: score < 100% clear_score, trouble: true}
  p_exam_gimmick-produce-002-exam_review_01-audition-after_mid:
    - {turn: 3, genki: 3}
    - {turn: 5, good_impression: 8, if: good_impression >= 3}
    - {turn: 8, good_impression: 11, if: good_impression >= 14}
  p_exam_gimmick-produce-002-exam_review_01-event_school-after_mid:
    - {turn: 4, good_impression: 3, if: good_impression}
    - {turn: 6, stamina: -3, if: good_impression < 6, trouble: true}
  p_exam_gimmick-produce-002-exam_review_01-lesson_hard-after_mid:
    - {turn: 5, good_impression: 5, if: good_impression >= 5}
    - {turn: 7, stamina: -7, if: good_impression < 13, trouble: true}
    - {turn: 8, good_impression: 8, if: good_impression >= 14}
  p_exam_gimmick-produce-002-exam_review_01-lesson_hard-before_mid:
    - {turn: 3, genki: 2}
    - {turn: 5, good_impression: 2, if: good_impression >= 5}
    - {turn: 7, stamina: -4, if: good_impression < 10, trouble: true}
  p_exam_gimmick-produce-002-exam_review_01-lesson_normal-after_mid:
    - {turn: 3, genki: 2}
    - {turn: 5, stamina: -4, if: good_impression < 4, trouble: true}
    - {turn: 6, good_impression: 2, if: good_impression >= 5}
  p_exam_gimmick-produce-002-exam_review_01-lesson_normal-before_mid:
    - {turn: 4, good_impression: 2, if: good_impression}
    - {turn: 6, stamina: -2, if: good_impression < 5, trouble: true}
  p_exam_gimmick-produce-002-exam_review_01-lesson_sp-after_mid:
    - {turn: 3, genki: 4, if: good_impression}
    - {turn: 4, good_impression: 4, if: good_impression >= 3}
    - {turn: 5, stamina: -5, if: good_impression < 9, trouble: true}
    - {turn: 6, good_impression: 6, if: good_impression >= 10}
    - {turn: 7, stamina: -6, if: good_impression < 12, trouble: true}
  p_exam_gimmick-produce-002-exam_review_01-lesson_sp-before_mid:
    - {turn: 2, genki: 3}
    - {turn: 4, good_impression: 3, if: good_impression >= 3}
    - {turn: 6, stamina: -6, if: good_impression < 8, trouble: true}
  p_exam_gimmick-produce-003-exam_card_play_aggressive_02-audition-after_mid:
    - {turn: 2, motivation: 4}
    - {turn: 4, genki: 11, if: motivation >= 9}
    - {turn: 6, motivation: 9, if: motivation >= 11}
  p_exam_gimmick-produce-003-exam_concentration_01-audition-after_mid:
    - {turn: 2, cost_down: 3}
    - {turn: 4, score_up: 50%, turns: 3, if: preservation_entries}
    - {turn: 6, genki: 14, if: strength_entries >= 2}
    - {turn: 8, stamina: 10, if: preservation_entries >= 2}
    - {turn: 11, score_up: 25%, turns: 2, if: strength_entries >= 4}
  p_exam_gimmick-produce-003-exam_full_power_01-audition-after_mid:
    - {turn: 2, charge: 5}
    - {turn: 4, score_up: 50%, turns: 3, if: preservation_entries}
    - {turn: 6, genki: 12, if: full_power_entries}
    - {turn: 8, charge: 5, if: preservation_entries >= 2}
    - {turn: 11, score_up: 25%, turns: 2, if: full_power_entries >= 2}
  p_exam_gimmick-produce-003-exam_lesson_buff_01-audition-after_mid:
    - {turn: 2, genki: 9}
    - {turn: 5, concentration: 8, if: concentration >= 7}
    - {turn: 9, concentration: 13, if: concentration >= 25}
  p_exam_gimmick-produce-003-exam_parameter_buff_02-audition-after_mid:
    - {turn: 3, genki: 10, if: good_condition}
    - {turn: 6, concentration: 10, if: good_condition}
    - {turn: 9, good_condition: 3, if: good_condition}
  p_exam_gimmick-produce-003-exam_review_01-audition-after_mid:
    - {turn: 3, genki: 3}
    - {turn: 5, good_impression: 8, if: good_impression >= 5}
    - {turn: 8, good_impression: 11, if: good_impression >= 16}
    - {turn: 10, good_impression: x1.5, if: good_impression >= 31}
  p_exam_gimmick-produce_004-1-1-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {score: 35% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_004-1-1-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 15%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_004-1-1-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 15%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_004-1-1-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {concentration: 1}}
    - {turn: 5, good_condition: 3, if: concentration >= 7}
  p_exam_gimmick-produce_004-1-1-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_condition: 1}}
    - {turn: 5, concentration: 3, if: good_condition >= 5}
  p_exam_gimmick-produce_004-1-1-exam_review_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 2, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 16}
  p_exam_gimmick-produce_004-1-2-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {score: 35% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_004-1-2-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 15%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_004-1-2-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 15%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_004-1-2-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {concentration: 1}}
    - {turn: 5, good_condition: 3, if: concentration >= 7}
  p_exam_gimmick-produce_004-1-2-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_condition: 1}}
    - {turn: 5, concentration: 3, if: good_condition >= 5}
  p_exam_gimmick-produce_004-1-2-exam_review_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 2, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 16}
  p_exam_gimmick-produce_004-1-3-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: gain, stat: motivation}, do: {score: 25% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_004-1-3-exam_concentration_01:
    - {turn: 1, when: strength, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_004-1-3-exam_full_power_01:
    - {turn: 1, when: {event: gain, stat: charge}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_004-1-3-exam_lesson_buff_01:
    - {turn: 1, when: {event: gain, stat: concentration}, do: {good_condition: 1}}
    - {turn: 5, good_condition: 2, if: concentration >= 5}
  p_exam_gimmick-produce_004-1-3-exam_parameter_buff_01:
    - {turn: 1, when: {event: gain, stat: good_condition}, do: {concentration: 1}}
    - {turn: 5, concentration: 2, if: good_condition >= 6}
  p_exam_gimmick-produce_004-1-3-exam_review_01:
    - {turn: 1, when: {event: gain, stat: good_impression}, do: {good_impression: 1}}
    - {turn: 5, good_impression: 12, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_004-2-1-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: gain, stat: motivation}, do: {score: 25% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_004-2-1-exam_concentration_01:
    - {turn: 1, when: strength, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_004-2-1-exam_full_power_01:
    - {turn: 1, when: {event: gain, stat: charge}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_004-2-1-exam_lesson_buff_01:
    - {turn: 1, when: {event: gain, stat: concentration}, do: {good_condition: 1}}
    - {turn: 5, good_condition: 2, if: concentration >= 5}
  p_exam_gimmick-produce_004-2-1-exam_parameter_buff_01:
    - {turn: 1, when: {event: gain, stat: good_condition}, do: {concentration: 1}}
    - {turn: 5, concentration: 2, if: good_condition >= 6}
  p_exam_gimmick-produce_004-2-1-exam_review_01:
    - {turn: 1, when: {event: gain, stat: good_impression}, do: {good_impression: 1}}
    - {turn: 5, good_impression: 12, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_004-2-2-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: gain, stat: motivation}, do: {score: 25% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_004-2-2-exam_concentration_01:
    - {turn: 1, when: strength, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_004-2-2-exam_full_power_01:
    - {turn: 1, when: {event: gain, stat: charge}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_004-2-2-exam_lesson_buff_01:
    - {turn: 1, when: {event: gain, stat: concentration}, do: {good_condition: 1}}
    - {turn: 5, good_condition: 2, if: concentration >= 5}
  p_exam_gimmick-produce_004-2-2-exam_parameter_buff_01:
    - {turn: 1, when: {event: gain, stat: good_condition}, do: {concentration: 1}}
    - {turn: 5, concentration: 2, if: good_condition >= 6}
  p_exam_gimmick-produce_004-2-2-exam_review_01:
    - {turn: 1, when: {event: gain, stat: good_impression}, do: {good_impression: 1}}
    - {turn: 5, good_impression: 12, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_004-2-3-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 2}, do: {score: 35% genki}}
    - {turn: 7, score_up: 15%, if: genki >= 50}
  p_exam_gimmick-produce_004-2-3-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: charge_gained >= 5}
    - {turn: 7, score_up: 15%, if: preservation_entries >= 3}
    - {turn: 9, score_up: 20%, if: strength_entries >= 4}
  p_exam_gimmick-produce_004-2-3-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: strength_entries}
    - {turn: 7, score_up: 15%, if: charge_gained >= 10}
    - {turn: 9, score_up: 20%, if: charge_gained >= 13}
  p_exam_gimmick-produce_004-2-3-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {concentration: 1}}
    - {turn: 5, good_condition: 3, if: concentration >= 8}
    - {turn: 9, concentration: 3, if: good_condition >= 3}
  p_exam_gimmick-produce_004-2-3-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_condition: 1}}
    - {turn: 5, concentration: 3, if: good_condition >= 6}
    - {turn: 9, good_condition: 3, if: concentration >= 7}
  p_exam_gimmick-produce_004-2-3-exam_review_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 3, if: good_impression >= 11}
    - {turn: 7, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_004-3-1-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 2}, do: {score: 35% genki}}
    - {turn: 7, score_up: 15%, if: genki >= 50}
  p_exam_gimmick-produce_004-3-1-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: charge_gained >= 5}
    - {turn: 7, score_up: 15%, if: preservation_entries >= 3}
    - {turn: 9, score_up: 20%, if: strength_entries >= 4}
  p_exam_gimmick-produce_004-3-1-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: strength_entries}
    - {turn: 7, score_up: 15%, if: charge_gained >= 10}
    - {turn: 9, score_up: 20%, if: charge_gained >= 13}
  p_exam_gimmick-produce_004-3-1-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {concentration: 1}}
    - {turn: 5, good_condition: 3, if: concentration >= 8}
    - {turn: 9, concentration: 3, if: good_condition >= 3}
  p_exam_gimmick-produce_004-3-1-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_condition: 1}}
    - {turn: 5, concentration: 3, if: good_condition >= 6}
    - {turn: 9, good_condition: 3, if: concentration >= 7}
  p_exam_gimmick-produce_004-3-1-exam_review_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 3, if: good_impression >= 11}
    - {turn: 7, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_004-3-2-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 2}, do: {score: 35% genki}}
    - {turn: 7, score_up: 15%, if: genki >= 50}
  p_exam_gimmick-produce_004-3-2-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: charge_gained >= 5}
    - {turn: 7, score_up: 15%, if: preservation_entries >= 3}
    - {turn: 9, score_up: 20%, if: strength_entries >= 4}
  p_exam_gimmick-produce_004-3-2-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: strength_entries}
    - {turn: 7, score_up: 15%, if: charge_gained >= 10}
    - {turn: 9, score_up: 20%, if: charge_gained >= 13}
  p_exam_gimmick-produce_004-3-2-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {concentration: 1}}
    - {turn: 5, good_condition: 3, if: concentration >= 8}
    - {turn: 9, concentration: 3, if: good_condition >= 3}
  p_exam_gimmick-produce_004-3-2-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_condition: 1}}
    - {turn: 5, concentration: 3, if: good_condition >= 6}
    - {turn: 9, good_condition: 3, if: concentration >= 7}
  p_exam_gimmick-produce_004-3-2-exam_review_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 3, if: good_impression >= 11}
    - {turn: 7, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_004-3-3-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {motivation: 2}}
    - {turn: 5, when: {event: play, cards: {categories: active}}, if: motivation >= 16, do: {score: 100% motivation}}
    - {turn: 8, score_up: 25%, if: genki >= 50}
  p_exam_gimmick-produce_004-3-3-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +3}}
    - {turn: 4, grow: any, by: score +5, if: charge_gained >= 5}
    - {turn: 8, score_up: 25%, if: preservation_entries >= 2}
    - {turn: 10, score_up: 50%, if: strength_entries >= 3}
  p_exam_gimmick-produce_004-3-3-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +3}}
    - {turn: 4, grow: any, by: score +5, if: strength_entries}
    - {turn: 8, score_up: 25%, if: charge_gained >= 10}
    - {turn: 10, score_up: 50%, if: full_power_entries}
  p_exam_gimmick-produce_004-3-3-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {concentration: 2}}
    - {turn: 5, good_condition: 3, if: concentration >= 12}
    - {turn: 8, concentration: 3, if: good_condition >= 5}
  p_exam_gimmick-produce_004-3-3-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_condition: 2}}
    - {turn: 5, concentration: 3, if: good_condition >= 10}
    - {turn: 8, good_condition: 3, if: concentration >= 10}
  p_exam_gimmick-produce_004-3-3-exam_review_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 6, if: good_impression >= 9}
    - {turn: 6, good_impression: 6, if: good_impression >= 15}
    - {turn: 8, good_impression: x1.5, if: good_impression >= 25}
  p_exam_gimmick-produce_004-3-4-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: gain, stat: genki, if: motivation >= 12}, do: {score: 150% motivation}}
    - {turn: 4, motivation: 7, if: motivation >= 8}
    - {turn: 6, motivation: 7, if: motivation >= 17}
    - {turn: 8, score_up: 25%, if: genki >= 50}
  p_exam_gimmick-produce_004-3-4-exam_concentration_01:
    - {turn: 1, when: {event: after_play, cards: {categories: active}, if: strength}, do: {grow: any, by: score +2}}
    - {turn: 4, grow: any, by: score +13, if: strength_entries >= 2}
    - {turn: 6, grow: any, by: score +8, if: charge_gained >= 5}
    - {turn: 8, score_up: 25%, if: preservation_entries >= 3}
    - {turn: 10, score_up: 50%, if: strength_entries >= 4}
  p_exam_gimmick-produce_004-3-4-exam_full_power_01:
    - {turn: 1, when: {event: gain, stat: charge}, do: {grow: any, by: score +2}}
    - {turn: 4, grow: any, by: score +13, if: charge_gained >= 8}
    - {turn: 6, grow: any, by: score +8, if: strength_entries}
    - {turn: 8, score_up: 25%, if: preservation_entries >= 2}
    - {turn: 10, score_up: 50%, if: full_power_entries >= 2}
  p_exam_gimmick-produce_004-3-4-exam_lesson_buff_01:
    - {turn: 1, when: {event: gain, stat: good_condition, if: concentration >= 8}, do: {good_condition: 2}}
    - {turn: 5, concentration: 6, if: concentration >= 8}
    - {turn: 9, good_condition: 4, if: good_condition}
  p_exam_gimmick-produce_004-3-4-exam_parameter_buff_01:
    - {turn: 1, when: {event: gain, stat: concentration, if: good_condition >= 3}, do: {concentration: 2}}
    - {turn: 5, good_condition: 6, if: good_condition >= 6}
    - {turn: 9, concentration: 4, if: concentration >= 12}
  p_exam_gimmick-produce_004-3-4-exam_review_01:
    - {turn: 1, when: {event: gain, stat: good_impression}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 7, if: good_impression >= 15}
    - {turn: 6, good_impression: 7, if: good_impression >= 23}
    - {turn: 8, good_impression: x1.5, if: good_impression >= 35}
  p_exam_gimmick-produce_005-1-1-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {score: 35% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_005-1-1-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 15%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_005-1-1-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 15%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_005-1-1-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {concentration: 1}}
    - {turn: 4, good_condition: 3, if: concentration >= 7}
    - {turn: 6, score_up: 15%, if: concentration >= 8}
  p_exam_gimmick-produce_005-1-1-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_condition: 1}}
    - {turn: 4, concentration: 3, if: good_condition >= 5}
    - {turn: 6, score_up: 15%, if: good_condition >= 6}
  p_exam_gimmick-produce_005-1-1-exam_review_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 2, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 16}
  p_exam_gimmick-produce_005-1-2-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {score: 35% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_005-1-2-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 15%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_005-1-2-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 15%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_005-1-2-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {concentration: 1}}
    - {turn: 4, good_condition: 3, if: concentration >= 7}
    - {turn: 6, score_up: 15%, if: concentration >= 8}
  p_exam_gimmick-produce_005-1-2-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_condition: 1}}
    - {turn: 4, concentration: 3, if: good_condition >= 5}
    - {turn: 6, score_up: 15%, if: good_condition >= 6}
  p_exam_gimmick-produce_005-1-2-exam_review_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 2, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 16}
  p_exam_gimmick-produce_005-1-3-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: gain, stat: motivation}, do: {score: 25% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_005-1-3-exam_concentration_01:
    - {turn: 1, when: strength, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_005-1-3-exam_full_power_01:
    - {turn: 1, when: {event: gain, stat: charge}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_005-1-3-exam_lesson_buff_01:
    - {turn: 1, when: {event: gain, stat: concentration}, do: {good_condition: 1}}
    - {turn: 4, good_condition: 2, if: concentration >= 7}
    - {turn: 6, score_up: 15%, if: concentration >= 8}
  p_exam_gimmick-produce_005-1-3-exam_parameter_buff_01:
    - {turn: 1, when: {event: gain, stat: good_condition}, do: {concentration: 1}}
    - {turn: 4, concentration: 2, if: good_condition >= 6}
    - {turn: 6, score_up: 15%, if: good_condition >= 6}
  p_exam_gimmick-produce_005-1-3-exam_review_01:
    - {turn: 1, when: {event: gain, stat: good_impression}, do: {good_impression: 1}}
    - {turn: 5, good_impression: 12, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_005-2-1-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: gain, stat: motivation}, do: {score: 25% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_005-2-1-exam_concentration_01:
    - {turn: 1, when: strength, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_005-2-1-exam_full_power_01:
    - {turn: 1, when: {event: gain, stat: charge}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_005-2-1-exam_lesson_buff_01:
    - {turn: 1, when: {event: gain, stat: concentration}, do: {good_condition: 1}}
    - {turn: 4, good_condition: 2, if: concentration >= 7}
    - {turn: 6, score_up: 15%, if: concentration >= 8}
  p_exam_gimmick-produce_005-2-1-exam_parameter_buff_01:
    - {turn: 1, when: {event: gain, stat: good_condition}, do: {concentration: 1}}
    - {turn: 4, concentration: 2, if: good_condition >= 6}
    - {turn: 6, score_up: 15%, if: good_condition >= 6}
  p_exam_gimmick-produce_005-2-1-exam_review_01:
    - {turn: 1, when: {event: gain, stat: good_impression}, do: {good_impression: 1}}
    - {turn: 5, good_impression: 12, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_005-2-2-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: gain, stat: motivation}, do: {score: 25% genki}}
    - {turn: 6, score_up: 15%, if: motivation >= 12}
  p_exam_gimmick-produce_005-2-2-exam_concentration_01:
    - {turn: 1, when: strength, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: strength_entries}
    - {turn: 6, score_up: 15%, if: strength_entries >= 2}
  p_exam_gimmick-produce_005-2-2-exam_full_power_01:
    - {turn: 1, when: {event: gain, stat: charge}, do: {grow: any, by: score +2}}
    - {turn: 4, score_up: 10%, if: charge_gained >= 5}
    - {turn: 6, score_up: 15%, if: charge_gained >= 8}
  p_exam_gimmick-produce_005-2-2-exam_lesson_buff_01:
    - {turn: 1, when: {event: gain, stat: concentration}, do: {good_condition: 1}}
    - {turn: 4, good_condition: 2, if: concentration >= 7}
    - {turn: 6, score_up: 15%, if: concentration >= 8}
  p_exam_gimmick-produce_005-2-2-exam_parameter_buff_01:
    - {turn: 1, when: {event: gain, stat: good_condition}, do: {concentration: 1}}
    - {turn: 4, concentration: 2, if: good_condition >= 6}
    - {turn: 6, score_up: 15%, if: good_condition >= 6}
  p_exam_gimmick-produce_005-2-2-exam_review_01:
    - {turn: 1, when: {event: gain, stat: good_impression}, do: {good_impression: 1}}
    - {turn: 5, good_impression: 12, if: good_impression >= 9}
    - {turn: 6, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_005-2-3-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 2}, do: {score: 35% genki}}
    - {turn: 7, score_up: 15%, if: genki >= 50}
  p_exam_gimmick-produce_005-2-3-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: charge_gained >= 5}
    - {turn: 7, score_up: 15%, if: preservation_entries >= 3}
    - {turn: 9, score_up: 20%, if: strength_entries >= 4}
  p_exam_gimmick-produce_005-2-3-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: strength_entries}
    - {turn: 7, score_up: 15%, if: charge_gained >= 10}
    - {turn: 9, score_up: 20%, if: charge_gained >= 13}
  p_exam_gimmick-produce_005-2-3-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {concentration: 1}}
    - {turn: 5, good_condition: 3, if: concentration >= 8}
    - {turn: 7, score_up: 15%, if: concentration >= 10}
    - {turn: 9, concentration: 3, if: good_condition >= 3}
  p_exam_gimmick-produce_005-2-3-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_condition: 1}}
    - {turn: 5, concentration: 3, if: good_condition >= 6}
    - {turn: 7, score_up: 15%, if: good_condition >= 8}
    - {turn: 9, good_condition: 3, if: concentration >= 7}
  p_exam_gimmick-produce_005-2-3-exam_review_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 3, if: good_impression >= 11}
    - {turn: 7, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_005-3-1-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 2}, do: {score: 35% genki}}
    - {turn: 7, score_up: 15%, if: genki >= 50}
  p_exam_gimmick-produce_005-3-1-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: charge_gained >= 5}
    - {turn: 7, score_up: 15%, if: preservation_entries >= 3}
    - {turn: 9, score_up: 20%, if: strength_entries >= 4}
  p_exam_gimmick-produce_005-3-1-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: strength_entries}
    - {turn: 7, score_up: 15%, if: charge_gained >= 10}
    - {turn: 9, score_up: 20%, if: charge_gained >= 13}
  p_exam_gimmick-produce_005-3-1-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {concentration: 1}}
    - {turn: 5, good_condition: 3, if: concentration >= 8}
    - {turn: 7, score_up: 15%, if: concentration >= 10}
    - {turn: 9, concentration: 3, if: good_condition >= 3}
  p_exam_gimmick-produce_005-3-1-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_condition: 1}}
    - {turn: 5, concentration: 3, if: good_condition >= 6}
    - {turn: 7, score_up: 15%, if: good_condition >= 8}
    - {turn: 9, good_condition: 3, if: concentration >= 7}
  p_exam_gimmick-produce_005-3-1-exam_review_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 3, if: good_impression >= 11}
    - {turn: 7, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_005-3-2-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 2}, do: {score: 35% genki}}
    - {turn: 7, score_up: 15%, if: genki >= 50}
  p_exam_gimmick-produce_005-3-2-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: charge_gained >= 5}
    - {turn: 7, score_up: 15%, if: preservation_entries >= 3}
    - {turn: 9, score_up: 20%, if: strength_entries >= 4}
  p_exam_gimmick-produce_005-3-2-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 3}, do: {grow: any, by: score +2}}
    - {turn: 5, grow: any, by: score +10, if: strength_entries}
    - {turn: 7, score_up: 15%, if: charge_gained >= 10}
    - {turn: 9, score_up: 20%, if: charge_gained >= 13}
  p_exam_gimmick-produce_005-3-2-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {concentration: 1}}
    - {turn: 5, good_condition: 3, if: concentration >= 8}
    - {turn: 7, score_up: 15%, if: concentration >= 10}
    - {turn: 9, concentration: 3, if: good_condition >= 3}
  p_exam_gimmick-produce_005-3-2-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_condition: 1}}
    - {turn: 5, concentration: 3, if: good_condition >= 6}
    - {turn: 7, score_up: 15%, if: good_condition >= 8}
    - {turn: 9, good_condition: 3, if: concentration >= 7}
  p_exam_gimmick-produce_005-3-2-exam_review_01:
    - {turn: 1, when: {event: play, every: 2}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 3, if: good_impression >= 11}
    - {turn: 7, good_impression: x1.3, if: good_impression >= 22}
  p_exam_gimmick-produce_005-3-3-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {motivation: 2}}
    - {turn: 5, when: {event: play, cards: {categories: active}}, if: motivation >= 16, do: {score: 100% motivation}}
    - {turn: 8, score_up: 25%, if: genki >= 50}
  p_exam_gimmick-produce_005-3-3-exam_concentration_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +3}}
    - {turn: 4, grow: any, by: score +5, if: charge_gained >= 5}
    - {turn: 8, score_up: 25%, if: preservation_entries >= 2}
    - {turn: 10, score_up: 50%, if: strength_entries >= 3}
  p_exam_gimmick-produce_005-3-3-exam_full_power_01:
    - {turn: 1, when: {event: play, every: 5}, do: {grow: any, by: score +3}}
    - {turn: 4, grow: any, by: score +5, if: strength_entries}
    - {turn: 8, score_up: 25%, if: charge_gained >= 10}
    - {turn: 10, score_up: 50%, if: full_power_entries}
  p_exam_gimmick-produce_005-3-3-exam_lesson_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {concentration: 2}}
    - {turn: 4, good_condition: 3, if: concentration >= 8}
    - {turn: 6, concentration: 3, if: good_condition >= 5}
    - {turn: 8, score_up: 25%, if: concentration >= 12}
  p_exam_gimmick-produce_005-3-3-exam_parameter_buff_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_condition: 2}}
    - {turn: 4, concentration: 3, if: good_condition >= 6}
    - {turn: 6, good_condition: 3, if: concentration >= 10}
    - {turn: 8, score_up: 25%, if: good_condition >= 10}
  p_exam_gimmick-produce_005-3-3-exam_review_01:
    - {turn: 1, when: {event: play, every: 3, cards: {categories: mental}}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 6, if: good_impression >= 9}
    - {turn: 6, good_impression: 6, if: good_impression >= 15}
    - {turn: 8, good_impression: x1.5, if: good_impression >= 25}
  p_exam_gimmick-produce_005-3-4-exam_card_play_aggressive_01:
    - {turn: 1, when: {event: gain, stat: genki, if: motivation >= 12}, do: {score: 150% motivation}}
    - {turn: 4, motivation: 7, if: motivation >= 8}
    - {turn: 6, motivation: 7, if: motivation >= 17}
    - {turn: 8, score_up: 25%, if: genki >= 50}
  p_exam_gimmick-produce_005-3-4-exam_concentration_01:
    - {turn: 1, when: {event: after_play, cards: {categories: active}, if: strength}, do: {grow: any, by: score +2}}
    - {turn: 4, grow: any, by: score +13, if: strength_entries >= 2}
    - {turn: 6, grow: any, by: score +8, if: charge_gained >= 5}
    - {turn: 8, score_up: 25%, if: preservation_entries >= 3}
    - {turn: 10, score_up: 50%, if: strength_entries >= 4}
  p_exam_gimmick-produce_005-3-4-exam_full_power_01:
    - {turn: 1, when: {event: gain, stat: charge}, do: {grow: any, by: score +2}}
    - {turn: 4, grow: any, by: score +13, if: charge_gained >= 8}
    - {turn: 6, grow: any, by: score +8, if: strength_entries}
    - {turn: 8, score_up: 25%, if: preservation_entries >= 2}
    - {turn: 10, score_up: 50%, if: full_power_entries >= 2}
  p_exam_gimmick-produce_005-3-4-exam_lesson_buff_01:
    - {turn: 1, when: {event: gain, stat: good_condition, if: concentration >= 8}, do: {good_condition: 2}}
    - {turn: 4, concentration: 6, if: concentration >= 8}
    - {turn: 6, good_condition: 4, if: good_condition >= 7}
    - {turn: 8, score_up: 25%, if: concentration >= 18}
  p_exam_gimmick-produce_005-3-4-exam_parameter_buff_01:
    - {turn: 1, when: {event: gain, stat: concentration, if: good_condition >= 3}, do: {concentration: 2}}
    - {turn: 4, good_condition: 6, if: good_condition >= 6}
    - {turn: 6, concentration: 4, if: concentration >= 12}
    - {turn: 8, score_up: 25%, if: good_condition >= 15}
  p_exam_gimmick-produce_005-3-4-exam_review_01:
    - {turn: 1, when: {event: gain, stat: good_impression}, do: {good_impression: 2}}
    - {turn: 4, good_impression: 7, if: good_impression >= 15}
    - {turn: 6, good_impression: 7, if: good_impression >= 23}
    - {turn: 8, good_impression: x1.5, if: good_impression >= 35}
  p_exam_gimmick-produce_006-card_play_aggressive-normal:
    - {turn: 4, genki: 5, if: motivation >= 5}
  p_exam_gimmick-produce_006-concentration-normal:
    - {turn: 4, enthusiasm_bonus: 5, if: strength_entries}
  p_exam_gimmick-produce_006-full_power-normal:
    - {turn: 4, charge: 5, if: preservation_entries}
  p_exam_gimmick-produce_006-lesson_buff-normal:
    - {turn: 4, concentration: 5, if: concentration >= 5}
  p_exam_gimmick-produce_006-parameter_buff-normal:
    - {turn: 4, good_condition: 5, if: good_condition >= 3}
  p_exam_gimmick-produce_006-review-normal:
    - {turn: 4, good_impression: 5, if: good_impression >= 3}
  p_exam_gimmick-produce_006_final-card_play_aggressive:
    - {turn: 3, motivation: 5, if: motivation >= 3}
    - {turn: 6, motivation: 10, if: motivation >= 16}
    - {turn: 9, genki: 8, if: motivation >= 24}
  p_exam_gimmick-produce_006_final-concentration:
    - {turn: 1, score_up: 20%}
    - {turn: 3, grow: any, by: score +3, if: preservation_entries}
    - {turn: 5, grow: any, by: score +5, if: strength_entries >= 2}
    - {turn: 7, grow: any, by: score +8, if: preservation_entries >= 2}
    - {turn: 9, grow: any, by: score +15, if: strength_entries >= 4}
  p_exam_gimmick-produce_006_final-full_power:
    - {turn: 1, score_up: 10%}
    - {turn: 3, charge: 5, if: preservation_entries}
    - {turn: 5, grow: any, by: score +5, if: full_power_entries}
    - {turn: 7, grow: any, by: score +8, if: preservation_entries >= 2}
    - {turn: 9, grow: any, by: score +15, if: full_power_entries >= 2}
  p_exam_gimmick-produce_006_final-lesson_buff:
    - {turn: 3, concentration: 3, if: concentration >= 3}
    - {turn: 5, good_condition: 5, if: concentration >= 10}
    - {turn: 7, good_condition: 6, if: concentration >= 15}
    - {turn: 9, concentration: 9, if: concentration >= 22}
  p_exam_gimmick-produce_006_final-parameter_buff:
    - {turn: 3, good_condition: 2, if: good_condition}
    - {turn: 5, concentration: 3, if: good_condition >= 8}
    - {turn: 7, concentration: 4, if: good_condition >= 12}
    - {turn: 9, good_condition: 6, if: good_condition >= 17}
  p_exam_gimmick-produce_006_final-review:
    - {turn: 2, good_impression: 8}
    - {turn: 4, good_impression: 15, if: good_impression >= 14}
    - {turn: 6, good_impression_effect: 50%, if: good_impression >= 24}
    - {turn: 8, good_impression: x1.3, if: good_impression >= 28}
  p_exam_gimmick-produce_006_mid-card_play_aggressive:
    - {turn: 3, motivation: 2, if: motivation >= 3}
    - {turn: 5, motivation: 4, if: genki >= 7}
    - {turn: 7, genki: 7, if: motivation >= 13}
  p_exam_gimmick-produce_006_mid-concentration:
    - {turn: 1, score_up: 20%}
    - {turn: 3, grow: any, by: score +2, if: strength_entries}
    - {turn: 5, grow: any, by: score +4, if: preservation_entries >= 2}
    - {turn: 7, grow: any, by: score +7, if: strength_entries >= 2}
  p_exam_gimmick-produce_006_mid-full_power:
    - {turn: 1, score_up: 10%}
    - {turn: 3, grow: any, by: score +4, if: charge_gained >= 5}
    - {turn: 5, charge: 5, if: preservation_entries >= 2}
    - {turn: 7, grow: any, by: score +7, if: full_power_entries}
  p_exam_gimmick-produce_006_mid-lesson_buff:
    - {turn: 3, concentration: 2, if: concentration >= 3}
    - {turn: 5, concentration: 3, if: concentration >= 6}
    - {turn: 7, concentration: 6, if: concentration >= 11}
  p_exam_gimmick-produce_006_mid-parameter_buff:
    - {turn: 3, good_condition: 1, if: good_condition}
    - {turn: 5, good_condition: 2, if: good_condition >= 4}
    - {turn: 7, good_condition: 4, if: good_condition >= 9}
  p_exam_gimmick-produce_006_mid-review:
    - {turn: 3, good_impression: 10, if: good_impression}
    - {turn: 5, good_impression: x1.3, if: good_impression >= 15}

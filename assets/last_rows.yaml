# The row with which each table ended in January 2026, by the fields that identify it; `rows` counts the rows that
# share them. The game adds rows and seldom drops one, so a table that lacks these is taken to be cut short.
# Tables that end with the newest idol or support card are not here: the rows that refer to them show a cut.
last_rows:
  Character: {id: ttmr}
  CharacterDearnessLevel: {characterId: ttmr, dearnessLevel: 20}
  CharacterTrueEndBonus: {id: character_true_end_bonus-ttmr, rows: 2}
  ExamInitialDeck: {id: initial_deck-review}
  IdolCardLevelLimitStatusUp: {id: level_limit_status_up-004, rows: 6}
  IdolCardPotential: {id: idol_card_potential-ttmr-ssr-01, rows: 4}
  MemoryAbility:
    id: ability-p_cd-memory-vocal-450-001-p_memory_skill-common-p_trigger-produce_start-no_description-vocal_growth_rate_addition-02-001
  ProduceCard: {id: p_card-03-sup-3_162, upgradeCount: 3}
  ProduceCardConversion: {afterProduceCardId: p_card-03-men-2_103}
  ProduceCardCustomize: {id: p_card_custom-wrapper-p_card-03-sup-3_162-b-01}
  ProduceCardGrowEffect: {id: g_effect-stamina_consumption_down_turn_add-5}
  ProduceCardRandomPool: {id: p_random_pool-ssr-upgrade_1, produceCardId: p_card-03-men-3_063}
  ProduceCardSearch: {id: p_card_search-trouble-target}
  ProduceCardStatusEnchant:
    id: card_enchant-e_trigger-exam_status_change-exam_full_power_point-3-g_effect-lesson_add-6
  ProduceChallengeSlot: {id: challenge_slot-exam_review, produceId: produce-006, number: 3}
  ProduceDrink: {id: pdrink_03-3-011}
  ProduceDrinkEffect: {id: p_drink_effect-e_effect-exam_status_enchant-inf-enchant-pdrink_03-3-008-enc01}
  ProduceEffect: {id: p_effect-vote_count_addition-5200_5200}
  ProduceEventCharacterGrowth: {characterId: ttmr, number: 3}
  ProduceEventSupportCard: {supportCardId: s_card-3-0098, number: 3}
  ProduceExamBattleConfig: {id: p_exam_battle_config-vovi-04-produce-002-2-3}
  ProduceExamBattleNpcGroup: {id: p_npc_group-tutorial-ttmr, number: 5}
  ProduceExamBattleScoreConfig: {id: p_exam_battle_score_config-vovi-04-produce-002-2, rows: 8}
  ProduceExamEffect: {id: e_effect-stance_lock-02}
  ProduceExamGimmickEffectGroup: {id: p_exam_gimmick-tower_001-exam_review-0002-stage_020, rows: 4}
  ProduceExamStatusEnchant: {id: enchant-tower_001-exam_review-kllj-stage_025-enc01}
  ProduceExamTrigger: {id: e_trigger-start_play-stance_change_count_up-4}
  ProduceGrade: {produceGroupId: produce_group-002, rows: 15}
  ProduceInitialDeck: {produceId: produce-006, rows: 6}
  ProduceItem: {id: pitem_tower_001-exam_review-2-stage_020}
  ProduceItemChallengeGroup: {id: challenge_slot-exam_review-produce_006-group_003, rows: 4}
  ProduceItemEffect: {id: p_item_effect-produce_effect-p_effect-vote_count_addition-3500_3500}
  ProduceLegendProduceCard: {produceId: produce-006, rows: 6}
  ProduceSetting: {id: p_setting-6}
  ProduceSkill:
    id: p_support_skill-common-p_trigger-upgrade_produce_card-0000_0000-p_card_search-mental_skill-deck_all-vocal_addition-03-001
    level: 3
  ProduceStepAuditionDifficulty: {id: p_step_audition_difficulty-ttmr, produceId: produce-006, rows: 2}
  ProduceStepEventDetail: {id: event-detail-school-001-ttmr-exam_review_03-022}
  ProduceStepEventSuggestion: {id: p_s_e_s-event-detail-school-produce_003-reduce_8-vocal_80}
  ProduceStepLesson: {id: p_step_lesson-produce-003-exam_review_03-hard-02}
  ProduceStepLessonLevel: {id: p_step_lesson_level-produce_006-review-sp-05}
  ProduceStepSelfLesson: {id: self_lesson-produce_004-03-sp}
  ProduceTrigger: {id: p_trigger-upgrade_produce_card-vocal-0400_0000}
  ProducerLevel: {level: 70}
  SupportCardLevel: {id: support_card_level-3-001, level: 60}

# The tables have no final line break, so a cut can also shorten the very last value and leave valid YAML. These are
# the last fields that bear on the rules, with their lengths: digits of a number, or members of a list.
last_values:
  ProduceCardCustomize: [producePoint, 2]
  ProduceExamBattleScoreConfig: [visualPermil, 5]
  ProduceGrade: [threshold, 5]
  ProduceLegendProduceCard: [produceCardIds, 3]
  ProduceStepLessonLevel: [resultTargetValueLimit, 3]
  ProduceStepSelfLesson: [parameter, 3]

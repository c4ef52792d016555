# What each week offers. The game's server sends a calendar with each run, so no table holds these.
#
# A scenario has one or more calendars, drawn with equal odds. A week lists its actions. After the colon
# comes a lesson's tier or the pool of events that the action draws from; which pool belongs to which week
# is assumed outside Master and Legend. In N.I.A a supply is a fan present.
version: 1
facts:
  first_star_regular.calendars:
    basis: measured
    source: fullpie/gkms-assistant, for Lilja and Kotone
    value:
      - - lesson:1
        - class:early_class
        - lesson:2 class:early_class
        - outing:early_outing shop supply
        - push:1
        - exam
        - outing:late_outing supply
        - class:middle_class outing:late_outing
        - lesson:3
        - lesson:4 class:late_class
        - outing:late_outing shop supply
        - push:2
        - exam

  first_star_pro.calendars:
    basis: measured
    source: fullpie/gkms-assistant, for Lilja
    value:
      - - lesson:1
        - class:early_class
        - supply outing:early_outing
        - lesson:2 class:early_class
        - outing:early_outing shop
        - push:1
        - exam
        - outing:late_outing shop
        - supply class:middle_class
        - lesson:3
        - supply outing:late_outing class:late_class
        - lesson:4
        - lesson:5 class:last_class
        - supply outing:late_outing shop
        - push:2
        - exam

  # The data's classes for Master's second week are the same as those for its first.
  first_star_master.calendars:
    basis: measured
    source: matto49/hiro-gakumas-hero; equal odds for the three are assumed
    value:
      - [class:master_class_1, class:master_class_1, supply, outing:early_outing shop, lesson:2,
         supply shop, push:1, exam, outing:late_outing shop, class:master_class_3, lesson:3,
         outing:late_outing class:master_class_4, supply outing:late_outing, lesson:4,
         lesson:5 class:master_class_5, supply outing:late_outing shop, push:2, exam]
      - [class:master_class_1, class:master_class_1, supply, outing:early_outing shop, lesson:2,
         supply outing:early_outing shop, push:1, exam, supply shop, outing:late_outing class:master_class_3,
         lesson:3, class:master_class_4, supply outing:late_outing, lesson:4,
         lesson:5 class:master_class_5, supply outing:late_outing shop, push:2, exam]
      - [class:master_class_1, class:master_class_1, supply outing:early_outing, shop, lesson:2,
         supply shop, push:1, exam, supply outing:late_outing shop, class:master_class_3, lesson:3,
         outing:late_outing class:master_class_4, supply outing:late_outing, lesson:4,
         lesson:5 class:master_class_5, supply outing:late_outing shop, push:2, exam]

  first_star_legend.calendars:
    basis: measured
    source: fullpie/gkms-assistant, tyuukiti/gakumasu-calc and easmois2332/schedule-book agree
    value:
      - - class:legend_early_class
        - class:legend_early_class
        - outing:legend_early_outing supply
        - lesson:1
        - outing:legend_early_outing shop supply
        - class:legend_middle_class
        - lesson:2
        - shop
        - guidance
        - exam
        - outing:legend_final_outing supply
        - lesson:3
        - outing:legend_final_outing shop supply
        - lesson:4
        - class:legend_final_class
        - lesson:5
        - shop guidance
        - exam

  nia_pro.calendars:
    basis: measured
    source: fullpie/gkms-assistant
    value:
      - [self_lesson, business:pro_1, outing:nia_outing supply, self_lesson, business:pro_1,
         outing:nia_outing shop, business:pro_1, guidance, exam,
         outing:nia_outing supply, self_lesson, business:pro_2, outing:nia_outing shop supply, self_lesson,
         business:pro_2, self_lesson, guidance, exam,
         outing:nia_late_outing supply, self_lesson, business:pro_3, shop supply guidance, self_lesson,
         business:pro_3, self_lesson, outing:nia_late_outing shop guidance, exam]

  nia_master.calendars:
    basis: measured
    source: tyuukiti/gakumasu-calc, gakumasu857-collab/gakumas-calc and easmois2332/schedule-book agree
    value:
      - [self_lesson, business:master_1, outing:nia_outing supply, self_lesson, business:master_1,
         outing:nia_outing shop, business:master_1, guidance, exam,
         outing:nia_outing supply, self_lesson, business:master_2, outing:nia_outing shop supply, self_lesson,
         business:master_2, guidance, exam,
         outing:nia_late_outing supply, self_lesson, business:master_3, shop supply guidance, self_lesson,
         business:master_3, self_lesson, outing:nia_late_outing shop guidance, exam]

  # The pool of the opening event, and of each exam's rewards, which lists an event for each place.
  first_star.opening: {basis: measured, source: master data, value: first_star_opening}
  first_star_legend.opening: {basis: measured, source: master data, value: legend_opening}
  nia_pro.opening: {basis: measured, source: master data, value: nia_pro_opening}
  nia_master.opening: {basis: measured, source: master data, value: nia_master_opening}
  first_star.exam_rewards: {basis: measured, source: master data, value: {mid: pro_mid, final: first_star_final}}
  first_star_regular.exam_rewards:
    {basis: measured, source: master data, value: {mid: regular_mid, final: first_star_final}}
  first_star_legend.exam_rewards:
    {basis: measured, source: master data, value: {mid: legend_mid, final: legend_final}}
  nia_pro.exam_rewards: {basis: measured, source: master data, value: {mid: nia_pro_mid, mid2: nia_pro_mid2}}
  nia_master.exam_rewards:
    {basis: measured, source: master data, value: {mid: nia_master_mid, mid2: nia_master_mid2}}

# Support cards, with the skills of their top level, and some abilities of memories.
version: 1
supports:
  s_card-3-0000:
    name: あなたにも作ってあげる！
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: visual
    skills:
      - {do: [visual 65]}
      - {at: lesson_end, colour: visual, do: [visual 6]}
      - {at: rest, do: [visual 22]}
      - {do: [points 40]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_item pitem_00-3-009-0]}
      - {level: 20, do: [visual 20]}
      - {level: 40, do: [change_card random basic into middle]}
  s_card-3-0001:
    name: 何やってるんだろう、
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: vocal
    skills:
      - {do: [vocal 65]}
      - {at: lesson_end, colour: vocal, do: [vocal 6]}
      - {at: card_upgraded, do: [vocal 4]}
      - {do: [vocal_sp_chance 280]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_item pitem_00-3-010-0]}
      - {level: 20, do: [vocal 20]}
      - {level: 40, do: [change_card random basic into middle]}
  s_card-3-0003:
    name: お姉ちゃんに任せなさい！
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: visual
    skills:
      - {do: [visual_growth 85]}
      - {at: lesson_end, lesson: sp, colour: visual, do: [visual 17]}
      - {at: card_upgraded, do: [visual 4]}
      - {at: lesson_before_rewards, lesson: sp, colour: visual, do: [lesson_points_bonus 450]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_item pitem_00-3-016-0]}
      - {level: 20, do: [visual 20]}
      - {level: 40, do: [upgrade_card random]}
  s_card-3-0004:
    name: ぐぬぬぬぬ…………！
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: dance
    skills:
      - {do: [dance_growth 85]}
      - {at: supply_start, do: [dance 17]}
      - {at: card_gained, card: [mental], do: [dance 3]}
      - {at: lesson_end, lesson: sp, colour: dance, do: [stamina 7]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_item pitem_00-3-012-0]}
      - {level: 20, do: [dance 20]}
      - {level: 40, do: [change_card random basic into middle]}
  s_card-3-0005:
    name: 次の桜の季節には。
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: vocal
    skills:
      - {do: [vocal_growth 85]}
      - {at: lesson_end, colour: vocal, do: [vocal 6]}
      - {at: card_upgraded, do: [vocal 4]}
      - {do: [points 40]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_card p_card-00-sup-3_024]}
      - {level: 20, do: [vocal 20]}
      - {level: 40, do: [upgrade_card random]}
  s_card-3-0007:
    name: まるで王子様みたいな
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: visual
    skills:
      - {do: [visual 65]}
      - {at: lesson_end, lesson: sp, colour: visual, do: [visual 17]}
      - {at: card_gained, card: [mental], do: [visual 3]}
      - {do: [visual_sp_chance 280]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_item pitem_00-3-011-0]}
      - {level: 20, do: [visual 20]}
      - {level: 40, do: [upgrade_card random]}
  s_card-3-0008:
    name: おいしい顔、いただき～！
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: dance
    skills:
      - {do: [dance 65]}
      - {at: lesson_end, lesson: sp, colour: dance, do: [dance 17]}
      - {at: card_upgraded, do: [dance 4]}
      - {do: [dance_sp_chance 280]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_card p_card-00-sup-3_026]}
      - {level: 20, do: [dance 20]}
      - {level: 40, do: [upgrade_card random]}
  s_card-3-0010:
    name: 可愛いと可愛いで可愛い！
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: vocal
    skills:
      - {do: [vocal 65]}
      - {at: lesson_end, lesson: sp, colour: vocal, do: [vocal 17]}
      - {at: card_gained, card: [active], do: [vocal 3]}
      - {do: [vocal_sp_chance 280]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_card p_card-00-sup-3_027]}
      - {level: 20, do: [vocal 20]}
      - {level: 40, do: [upgrade_card random]}
  s_card-3-0011:
    name: 私の目に狂いはない
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: visual
    skills:
      - {do: [visual_growth 85]}
      - {at: class_end, do: [visual 7]}
      - {at: card_upgraded, do: [visual 4]}
      - {at: lesson_end, lesson: sp, colour: visual, do: [stamina 7]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_item pitem_00-3-026-0]}
      - {level: 20, do: [visual 20]}
      - {level: 40, do: [change_card random basic into middle]}
  s_card-3-0013:
    name: あら、奇遇ね
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: vocal
    skills:
      - {do: [vocal 65]}
      - {at: lesson_end, colour: vocal, do: [vocal 6]}
      - {at: class_end, do: [vocal 7]}
      - {do: [points 40]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_item pitem_00-3-014-0]}
      - {level: 20, do: [vocal 20]}
      - {level: 40, do: [upgrade_card random]}
  s_card-3-0014:
    name: まじか。
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: dance
    skills:
      - {do: [dance 65]}
      - {at: lesson_end, colour: dance, do: [dance 6]}
      - {at: shop_start, do: [dance 18]}
      - {at: lesson_before_rewards, lesson: sp, colour: dance, do: [lesson_points_bonus 450]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_card p_card-00-sup-3_046]}
      - {level: 20, do: [dance 20]}
      - {level: 40, do: [upgrade_card random]}
  s_card-3-0017:
    name: ほら、一緒に持と♪
    rarity: ssr
    top_level: 60
    upgrade_permil: 37
    colour: dance
    skills:
      - {do: [dance_growth 85]}
      - {at: lesson_end, colour: dance, do: [dance 6]}
      - {at: card_gained, card: [active], do: [dance 3]}
      - {do: [points 40]}
      - {do: [support_event_parameters 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_item pitem_00-3-027-0]}
      - {level: 20, do: [dance 20]}
      - {level: 40, do: [change_card random basic into middle]}
  s_card-3-0019:
    name: きみは、自慢の生徒です
    rarity: ssr
    top_level: 60
    upgrade_permil: 20
    skills:
      - {do: [max_stamina 9]}
      - {at: lesson_end, lesson: sp, do: [stamina 4]}
      - {at: exam_end, limit: 1, do: [stamina 8]}
      - {do: [sp_chance 140]}
      - {do: [support_event_stamina 1000]}
      - {do: [support_upgrade_rate 1000]}
    events:
      - {level: 1, do: [gain_item pitem_00-3-015-0]}
      - {level: 20, do: [stamina 7]}
      - {level: 40, do: [upgrade_card]}
abilities:
  stamina 4 dance lesson_end 60%: {at: lesson_end, colour: dance, chance: 600, do: [stamina 4]}
  stamina 4 visual lesson_end 60%: {at: lesson_end, colour: visual, chance: 600, do: [stamina 4]}
  stamina 4 vocal lesson_end 60%: {at: lesson_end, colour: vocal, chance: 600, do: [stamina 4]}
  dance 25: {do: [dance 25]}
  points 50: {do: [points 50]}
  visual 25: {do: [visual 25]}
  vocal 25: {do: [vocal 25]}
  dance_growth 35: {do: [dance_growth 35]}
  visual_growth 35: {do: [visual_growth 35]}
  vocal_growth 35: {do: [vocal_growth 35]}
  concentration 2 dance sp lesson_start 75%:
    at: lesson_start
    lesson: sp
    colour: dance
    chance: 750
    plan: sense
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {concentration: 2}}]}]
  good_condition 2 dance sp lesson_start 90%:
    at: lesson_start
    lesson: sp
    colour: dance
    chance: 900
    plan: sense
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {good_condition: 2}}]}]
  concentration 2 visual sp lesson_start 75%:
    at: lesson_start
    lesson: sp
    colour: visual
    chance: 750
    plan: sense
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {concentration: 2}}]}]
  good_condition 2 visual sp lesson_start 90%:
    at: lesson_start
    lesson: sp
    colour: visual
    chance: 900
    plan: sense
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {good_condition: 2}}]}]
  concentration 2 vocal sp lesson_start 75%:
    at: lesson_start
    lesson: sp
    colour: vocal
    chance: 750
    plan: sense
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {concentration: 2}}]}]
  good_condition 2 vocal sp lesson_start 90%:
    at: lesson_start
    lesson: sp
    colour: vocal
    chance: 900
    plan: sense
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {good_condition: 2}}]}]
  motivation 2 dance sp lesson_start 85%:
    at: lesson_start
    lesson: sp
    colour: dance
    chance: 850
    plan: logic
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {motivation: 2}}]}]
  good_impression 3 dance sp lesson_start 65%:
    at: lesson_start
    lesson: sp
    colour: dance
    chance: 650
    plan: logic
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {good_impression: 3}}]}]
  motivation 2 visual sp lesson_start 85%:
    at: lesson_start
    lesson: sp
    colour: visual
    chance: 850
    plan: logic
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {motivation: 2}}]}]
  good_impression 3 visual sp lesson_start 65%:
    at: lesson_start
    lesson: sp
    colour: visual
    chance: 650
    plan: logic
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {good_impression: 3}}]}]
  motivation 2 vocal sp lesson_start 85%:
    at: lesson_start
    lesson: sp
    colour: vocal
    chance: 850
    plan: logic
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {motivation: 2}}]}]
  good_impression 3 vocal sp lesson_start 65%:
    at: lesson_start
    lesson: sp
    colour: vocal
    chance: 650
    plan: logic
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {good_impression: 3}}]}]
  grow dance sp lesson_start 80%:
    at: lesson_start
    lesson: sp
    colour: dance
    chance: 800
    plan: anomaly
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {grow: any, by: score +4}}]}]
  preservation dance sp lesson_start:
    at: lesson_start
    lesson: sp
    colour: dance
    plan: anomaly
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {stance: preservation}}]}]
  grow visual sp lesson_start 80%:
    at: lesson_start
    lesson: sp
    colour: visual
    chance: 800
    plan: anomaly
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {grow: any, by: score +4}}]}]
  preservation visual sp lesson_start:
    at: lesson_start
    lesson: sp
    colour: visual
    plan: anomaly
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {stance: preservation}}]}]
  grow vocal sp lesson_start 80%:
    at: lesson_start
    lesson: sp
    colour: vocal
    chance: 800
    plan: anomaly
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {grow: any, by: score +4}}]}]
  preservation vocal sp lesson_start:
    at: lesson_start
    lesson: sp
    colour: vocal
    plan: anomaly
    family: first_star
    do: [{next_battle: [{when: turn_number, do: {stance: preservation}}]}]
  concentration 1 final exam_start 90%:
    at: exam_start
    stage: final
    chance: 900
    plan: sense
    family: nia
    do: [{next_battle: [{when: turn_number, do: {concentration: 1}}]}]
  good_condition 2 final exam_start 60%:
    at: exam_start
    stage: final
    chance: 600
    plan: sense
    family: nia
    do: [{next_battle: [{when: turn_number, do: {good_condition: 2}}]}]
  motivation 2 final exam_start 50%:
    at: exam_start
    stage: final
    chance: 500
    plan: logic
    family: nia
    do: [{next_battle: [{when: turn_number, do: {motivation: 2}}]}]
  good_impression 3 final exam_start 65%:
    at: exam_start
    stage: final
    chance: 650
    plan: logic
    family: nia
    do: [{next_battle: [{when: turn_number, do: {good_impression: 3}}]}]
  grow final exam_start 60%:
    at: exam_start
    stage: final
    chance: 600
    plan: anomaly
    family: nia
    do: [{next_battle: [{when: turn_number, do: {grow: any, by: score +2}}]}]
  charge 2 final exam_start 80%:
    at: exam_start
    stage: final
    chance: 800
    plan: anomaly
    family: nia
    do: [{next_battle: [{when: turn_number, do: {charge: 2}}]}]

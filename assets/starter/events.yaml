# Classes, outings, business and the rewards of exams. In the game, First Star's classes favour different
# colours for each character; here every order of the colours is as likely.
version: 1
events:
  first_star_final:
    - {do: [vocal 30, dance 30, visual 30]}
    - {place: 2, do: [vocal 20, dance 20, visual 20]}
    - {place: 3, do: [vocal 10, dance 10, visual 10]}
  regular_mid:
    - {do: [points 125, gain_item pitem_00-3-001-0, vocal 20, dance 20, visual 20]}
    - {place: 2, do: [points 100, gain_item pitem_00-3-001-0, vocal 10, dance 10, visual 10]}
    - {place: 3, do: [points 75, gain_item pitem_00-3-001-0, vocal 5, dance 5, visual 5]}
  first_star_opening: &drink_or_card
    - choices:
        - {do: [drink_reward r]}
        - {do: [card_reward early]}
  legend_opening:
    - choices:
        - {do: [drink_reward any]}
        - {do: [points 80]}
  nia_pro_mid:
    - {do: [points 100, item_reward nia_pro_mid]}
  nia_master_mid:
    - {do: [points 100, item_reward nia_master_mid]}
  nia_pro_mid2:
    - {do: [points 150, item_reward nia_pro_mid2]}
  nia_master_mid2:
    - {do: [points 150, item_reward nia_master_mid2]}
  nia_pro_opening: *drink_or_card
  nia_master_opening:
    - {do: [gain_item pitem_00-3-096-0]}
  legend_final:
    - {do: [vocal 120, dance 120, visual 120]}
    - {place: 2, do: [vocal 60, dance 60, visual 60]}
    - {place: 3, do: [vocal 30, dance 30, visual 30]}
  legend_mid:
    - {do: [vocal 80, dance 80, visual 80, item_reward legend_mid]}
    - {place: 2, do: [vocal 40, dance 40, visual 40, item_reward legend_mid]}
    - {place: 3, do: [vocal 20, dance 20, visual 20, item_reward legend_mid]}
  pro_mid:
    - {do: [points 125, item_reward first_star_mid, vocal 20, dance 20, visual 20]}
    - {place: 2, do: [points 100, item_reward first_star_mid, vocal 10, dance 10, visual 10]}
    - {place: 3, do: [points 75, item_reward first_star_mid, vocal 5, dance 5, visual 5]}
  early_outing:
    - choices:
        - {points: 100, do: [heal_permil 400, drink_reward any, card_reward early]}
        - {points: 50, do: [heal_permil 300, drink_reward random any 2]}
        - {do: [heal_permil 100, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 400, change_card random basic into middle]}
        - {points: 50, do: [heal_permil 400, card_reward middle active]}
        - {do: [heal_permil 300, card_reward early]}
    - choices:
        - {points: 100, do: [heal_permil 400, upgrade_card random]}
        - {points: 50, do: [heal_permil 400, card_reward middle mental]}
        - {do: [heal_permil 100, change_card random basic into middle]}
    - choices:
        - {points: 100, do: [heal_permil 400, drink_reward any, card_reward middle mental]}
        - {points: 50, do: [heal_permil 200, drink_reward any, card_reward middle mental]}
        - {do: [heal_permil 300, card_reward middle active]}
    - choices:
        - {points: 50, do: [heal_permil 200, drink_reward r, card_reward middle active]}
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 500, drink_reward random any 2]}
        - {do: [heal_permil 300, card_reward middle mental]}
  late_outing:
    - choices:
        - {points: 100, do: [heal_permil 300, drink_reward random any 2, card_reward middle]}
        - {points: 50, do: [heal_permil 200, drink_reward any, card_reward sr_or_ssr]}
        - {do: [heal_permil 100, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 400, upgrade_card random]}
        - {points: 50, do: [heal_permil 400, card_reward sr_or_ssr active]}
        - {do: [heal_permil 300, drink_reward r]}
    - choices:
        - {points: 100, do: [heal_permil 500, drink_reward any, card_reward middle active]}
        - {points: 50, do: [heal_permil 400, card_reward sr_or_ssr mental]}
        - {do: [heal_permil 100, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 500, drink_reward any, card_reward middle mental]}
        - {points: 50, do: [heal_permil 200, upgrade_card random]}
        - {do: [heal_permil 200, drink_reward random any 2]}
    - choices:
        - {points: 50, do: [heal_permil 200, change_card random basic into middle, card_reward middle]}
        - do:
            - gain_card p_card-00-acc-0_002
            - heal_permil 400
            - drink_reward random any
            - change_card random basic into middle
        - {do: [heal_permil 100, remove_card random basic]}
    - choices:
        - {points: 100, do: [heal_permil 400, change_card random basic into middle, card_reward middle]}
        - {points: 50, do: [heal_permil 400, card_reward sr_or_ssr active]}
        - {do: [heal_permil 100, remove_card random basic]}
    - choices:
        - {points: 100, do: [heal_permil 400, upgrade_card random]}
        - {points: 50, do: [heal_permil 200, drink_reward any, card_reward sr_or_ssr]}
        - {do: [heal_permil 100, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 500, drink_reward any, card_reward middle active]}
        - {points: 50, do: [heal_permil 200, upgrade_card random]}
        - {do: [heal_permil 200, drink_reward random any 2]}
    - choices:
        - {points: 100, do: [heal_permil 500, drink_reward any, card_reward middle mental]}
        - {points: 50, do: [heal_permil 200, change_card random basic into middle, card_reward middle]}
        - {do: [heal_permil 300, drink_reward r]}
    - choices:
        - {points: 50, do: [heal_permil 400, card_reward sr_or_ssr mental]}
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 500, drink_reward any, card_reward middle active]}
        - {do: [heal_permil 100, upgrade_card random]}
    - choices:
        - {points: 50, do: [heal_permil 400, drink_reward any]}
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 500, drink_reward random any 2]}
        - {do: [heal_permil 200, drink_reward any, card_reward sr_or_ssr]}
    - choices:
        - points: 50
          do: [heal_permil 100]
          success: [upgrade_card]
          sequel: {choices: [{points: 50, do: [heal_permil 100], chance: 700, success: [upgrade_card]}, {}]}
        - {}
    - choices:
        - points: 50
          do: [heal_permil 400]
          success: [card_reward ssr]
          sequel:
            choices:
              - points: 50
                do: [heal_permil 400]
                chance: 700
                success: [card_reward ssr]
                failure: [gain_card p_card-00-acc-0_002]
              - {}
        - {}
    - choices:
        - {points: 50, do: [heal_permil 400, remove_card random basic]}
        - do:
            - gain_card p_card-00-acc-0_002
            - heal_permil 600
            - change_card random basic into middle
            - card_reward final
        - {do: [heal_permil 200, drink_reward r, card_reward final]}
    - choices:
        - {points: 50, do: [heal_permil 200, upgrade_card random]}
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 300, upgrade_card random active, card_reward final]}
        - {do: [heal_permil 300, drink_reward r]}
  legend_early_outing:
    - weight: 5
      choices:
        - {points: 80, do: [heal_permil 400, drink_reward any, card_reward early first_style]}
        - {points: 80, do: [heal_permil 400, drink_reward any, card_reward early second_style]}
        - do:
            - gain_card p_card-00-acc-0_002
            - heal_permil 400
            - drink_reward any
            - change_card active mental into early first_style
    - weight: 4
      choices:
        - {points: 80, do: [heal_permil 400, drink_reward any, card_reward early first_style]}
        - {points: 80, do: [heal_permil 400, drink_reward any, card_reward early second_style]}
        - do:
            - gain_card p_card-00-acc-0_002
            - heal_permil 400
            - drink_reward any
            - change_card active mental into early second_style
  legend_final_outing:
    - weight: 5
      choices:
        - {points: 80, do: [heal_permil 600, drink_reward any, card_reward final first_style]}
        - {points: 80, do: [heal_permil 600, drink_reward any, card_reward final second_style]}
        - do:
            - gain_card p_card-00-acc-0_002
            - heal_permil 600
            - drink_reward any
            - change_card active mental into final first_style
    - weight: 4
      choices:
        - {points: 80, do: [heal_permil 600, drink_reward any, card_reward final first_style]}
        - {points: 80, do: [heal_permil 600, drink_reward any, card_reward final second_style]}
        - do:
            - gain_card p_card-00-acc-0_002
            - heal_permil 600
            - drink_reward any
            - change_card active mental into final second_style
  nia_outing:
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, remove_card random basic]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, remove_card random basic]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, change_card into middle first_style]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, change_card into middle second_style]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random sr_or_ssr, remove_card random basic]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 600, drink_reward random any 2, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random sr_or_ssr, remove_card random basic]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - points: 50
          do: [heal_permil 400, drink_reward random sr_or_ssr, change_card into middle first_style]
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - points: 50
          do: [heal_permil 400, drink_reward random sr_or_ssr, change_card into middle second_style]
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, remove_card random basic]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, remove_card random basic]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, change_card into middle first_style]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, change_card into middle second_style]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random sr_or_ssr, remove_card random basic]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 600, drink_reward random any 2, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random sr_or_ssr, remove_card random basic]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - points: 50
          do: [heal_permil 400, drink_reward random sr_or_ssr, change_card into middle first_style]
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - points: 50
          do: [heal_permil 400, drink_reward random sr_or_ssr, change_card into middle second_style]
        - {do: [heal_permil 200, drink_reward random any]}
  nia_late_outing:
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, remove_card random basic]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, remove_card random basic]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, change_card into middle first_style]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, change_card into middle second_style]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random sr_or_ssr, remove_card random basic]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 600, drink_reward random any 2, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random sr_or_ssr, remove_card random basic]}
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - points: 50
          do: [heal_permil 400, drink_reward random sr_or_ssr, change_card into middle first_style]
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - points: 50
          do: [heal_permil 400, drink_reward random sr_or_ssr, change_card into middle second_style]
        - {do: [heal_permil 200, upgrade_card random]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, remove_card random basic]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, remove_card random basic]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, change_card into middle first_style]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random sr_or_ssr, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random any 2, change_card into middle second_style]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random sr_or_ssr, remove_card random basic]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {do: [gain_card p_card-00-acc-0_002, heal_permil 600, drink_reward random any 2, upgrade_card]}
        - {points: 50, do: [heal_permil 400, drink_reward random sr_or_ssr, remove_card random basic]}
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - points: 50
          do: [heal_permil 400, drink_reward random sr_or_ssr, change_card into middle first_style]
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - {points: 100, do: [heal_permil 600, drink_reward random any 2, upgrade_card]}
        - points: 50
          do: [heal_permil 400, drink_reward random sr_or_ssr, change_card into middle second_style]
        - {do: [heal_permil 200, drink_reward random any]}
    - choices:
        - points: 50
          do: [heal_permil 300, upgrade_card]
          sequel:
            choices:
              - do: [heal_permil 400]
                chance: 500
                success: [upgrade_card]
                failure: [gain_card p_card-00-acc-0_002]
              - {}
        - {}
  pro_1_mall:
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 60, card_reward early first_style upgraded]}
        - {do: [dance 60, card_reward early second_style upgraded]}
        - {do: [visual 60, card_reward early active upgraded]}
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 60, card_reward early first_style upgraded]}
        - {do: [dance 60, card_reward early second_style upgraded]}
        - {do: [visual 60, card_reward early mental upgraded]}
  pro_2_mall:
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 80, card_reward middle first_style upgraded]}
        - {do: [dance 80, card_reward middle second_style upgraded]}
        - {do: [visual 80, card_reward middle active upgraded]}
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 80, card_reward middle first_style upgraded]}
        - {do: [dance 80, card_reward middle second_style upgraded]}
        - {do: [visual 80, card_reward middle mental upgraded]}
  pro_3_mall:
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 100, card_reward final first_style upgraded]}
        - {do: [dance 100, card_reward final second_style upgraded]}
        - {do: [visual 100, card_reward final active upgraded]}
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 100, card_reward final first_style upgraded]}
        - {do: [dance 100, card_reward final second_style upgraded]}
        - {do: [visual 100, card_reward final mental upgraded]}
  pro_1_corporate:
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 60, drink_reward any, card_reward early first_style]}
        - {do: [dance 60, drink_reward any, card_reward early second_style]}
        - {do: [visual 60, drink_reward any, card_reward early active]}
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 60, drink_reward any, card_reward early first_style]}
        - {do: [dance 60, drink_reward any, card_reward early second_style]}
        - {do: [visual 60, drink_reward any, card_reward early mental]}
  pro_2_corporate:
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 80, drink_reward any, card_reward middle first_style]}
        - {do: [dance 80, drink_reward any, card_reward middle second_style]}
        - {do: [visual 80, drink_reward any, card_reward middle active]}
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 80, drink_reward any, card_reward middle first_style]}
        - {do: [dance 80, drink_reward any, card_reward middle second_style]}
        - {do: [visual 80, drink_reward any, card_reward middle mental]}
  pro_3_corporate:
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 100, drink_reward any, card_reward final first_style]}
        - {do: [dance 100, drink_reward any, card_reward final second_style]}
        - {do: [visual 100, drink_reward any, card_reward final active]}
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 100, drink_reward any, card_reward final first_style]}
        - {do: [dance 100, drink_reward any, card_reward final second_style]}
        - {do: [visual 100, drink_reward any, card_reward final mental]}
  pro_1_municipal:
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 60, points 50, card_reward early first_style]}
        - {do: [dance 60, points 50, card_reward early second_style]}
        - {do: [visual 60, points 50, card_reward early active]}
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 60, points 50, card_reward early first_style]}
        - {do: [dance 60, points 50, card_reward early second_style]}
        - {do: [visual 60, points 50, card_reward early mental]}
  pro_2_municipal:
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 80, points 50, card_reward middle first_style]}
        - {do: [dance 80, points 50, card_reward middle second_style]}
        - {do: [visual 80, points 50, card_reward middle active]}
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 80, points 50, card_reward middle first_style]}
        - {do: [dance 80, points 50, card_reward middle second_style]}
        - {do: [visual 80, points 50, card_reward middle mental]}
  pro_3_municipal:
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 100, points 50, card_reward final first_style]}
        - {do: [dance 100, points 50, card_reward final second_style]}
        - {do: [visual 100, points 50, card_reward final active]}
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 100, points 50, card_reward final first_style]}
        - {do: [dance 100, points 50, card_reward final second_style]}
        - {do: [visual 100, points 50, card_reward final mental]}
  pro_1_resort:
    - any_colours: true
      do: [votes 1700]
      great: [votes 2210]
      choices:
        - {do: [vocal 60, stamina 10, card_reward early first_style]}
        - {do: [dance 60, stamina 10, card_reward early second_style]}
        - {do: [visual 60, stamina 10, card_reward early active]}
    - any_colours: true
      do: [votes 1700]
      great: [votes 2210]
      choices:
        - {do: [vocal 60, stamina 10, card_reward early first_style]}
        - {do: [dance 60, stamina 10, card_reward early second_style]}
        - {do: [visual 60, stamina 10, card_reward early mental]}
  pro_2_resort:
    - any_colours: true
      do: [votes 2200]
      great: [votes 2860]
      choices:
        - {do: [vocal 80, stamina 10, card_reward middle first_style]}
        - {do: [dance 80, stamina 10, card_reward middle second_style]}
        - {do: [visual 80, stamina 10, card_reward middle active]}
    - any_colours: true
      do: [votes 2200]
      great: [votes 2860]
      choices:
        - {do: [vocal 80, stamina 10, card_reward middle first_style]}
        - {do: [dance 80, stamina 10, card_reward middle second_style]}
        - {do: [visual 80, stamina 10, card_reward middle mental]}
  pro_3_resort:
    - any_colours: true
      do: [votes 2800]
      great: [votes 3640]
      choices:
        - {do: [vocal 100, stamina 10, card_reward final first_style]}
        - {do: [dance 100, stamina 10, card_reward final second_style]}
        - {do: [visual 100, stamina 10, card_reward final active]}
    - any_colours: true
      do: [votes 2800]
      great: [votes 3640]
      choices:
        - {do: [vocal 100, stamina 10, card_reward final first_style]}
        - {do: [dance 100, stamina 10, card_reward final second_style]}
        - {do: [visual 100, stamina 10, card_reward final mental]}
  master_1_mall:
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 80, card_reward early first_style upgraded]}
        - {do: [dance 80, card_reward early second_style upgraded]}
        - {do: [visual 80, card_reward early active upgraded]}
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 80, card_reward early first_style upgraded]}
        - {do: [dance 80, card_reward early second_style upgraded]}
        - {do: [visual 80, card_reward early mental upgraded]}
  master_2_mall:
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 110, card_reward middle first_style upgraded]}
        - {do: [dance 110, card_reward middle second_style upgraded]}
        - {do: [visual 110, card_reward middle active upgraded]}
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 110, card_reward middle first_style upgraded]}
        - {do: [dance 110, card_reward middle second_style upgraded]}
        - {do: [visual 110, card_reward middle mental upgraded]}
  master_3_mall:
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 130, card_reward final first_style upgraded]}
        - {do: [dance 130, card_reward final second_style upgraded]}
        - {do: [visual 130, card_reward final active upgraded]}
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 130, card_reward final first_style upgraded]}
        - {do: [dance 130, card_reward final second_style upgraded]}
        - {do: [visual 130, card_reward final mental upgraded]}
  master_1_corporate:
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 80, drink_reward any, card_reward early first_style]}
        - {do: [dance 80, drink_reward any, card_reward early second_style]}
        - {do: [visual 80, drink_reward any, card_reward early active]}
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 80, drink_reward any, card_reward early first_style]}
        - {do: [dance 80, drink_reward any, card_reward early second_style]}
        - {do: [visual 80, drink_reward any, card_reward early mental]}
  master_2_corporate:
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 110, drink_reward any, card_reward middle first_style]}
        - {do: [dance 110, drink_reward any, card_reward middle second_style]}
        - {do: [visual 110, drink_reward any, card_reward middle active]}
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 110, drink_reward any, card_reward middle first_style]}
        - {do: [dance 110, drink_reward any, card_reward middle second_style]}
        - {do: [visual 110, drink_reward any, card_reward middle mental]}
  master_3_corporate:
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 130, drink_reward any, card_reward final first_style]}
        - {do: [dance 130, drink_reward any, card_reward final second_style]}
        - {do: [visual 130, drink_reward any, card_reward final active]}
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 130, drink_reward any, card_reward final first_style]}
        - {do: [dance 130, drink_reward any, card_reward final second_style]}
        - {do: [visual 130, drink_reward any, card_reward final mental]}
  master_1_municipal:
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 80, points 50, card_reward early first_style]}
        - {do: [dance 80, points 50, card_reward early second_style]}
        - {do: [visual 80, points 50, card_reward early active]}
    - any_colours: true
      do: [votes 2400]
      great: [votes 3120]
      choices:
        - {do: [vocal 80, points 50, card_reward early first_style]}
        - {do: [dance 80, points 50, card_reward early second_style]}
        - {do: [visual 80, points 50, card_reward early mental]}
  master_2_municipal:
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 110, points 50, card_reward middle first_style]}
        - {do: [dance 110, points 50, card_reward middle second_style]}
        - {do: [visual 110, points 50, card_reward middle active]}
    - any_colours: true
      do: [votes 3200]
      great: [votes 4160]
      choices:
        - {do: [vocal 110, points 50, card_reward middle first_style]}
        - {do: [dance 110, points 50, card_reward middle second_style]}
        - {do: [visual 110, points 50, card_reward middle mental]}
  master_3_municipal:
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 130, points 50, card_reward final first_style]}
        - {do: [dance 130, points 50, card_reward final second_style]}
        - {do: [visual 130, points 50, card_reward final active]}
    - any_colours: true
      do: [votes 4000]
      great: [votes 5200]
      choices:
        - {do: [vocal 130, points 50, card_reward final first_style]}
        - {do: [dance 130, points 50, card_reward final second_style]}
        - {do: [visual 130, points 50, card_reward final mental]}
  master_1_resort:
    - any_colours: true
      do: [votes 2200]
      great: [votes 2810]
      choices:
        - {do: [vocal 80, stamina 10, card_reward early first_style]}
        - {do: [dance 80, stamina 10, card_reward early second_style]}
        - {do: [visual 80, stamina 10, card_reward early active]}
    - any_colours: true
      do: [votes 2200]
      great: [votes 2810]
      choices:
        - {do: [vocal 80, stamina 10, card_reward early first_style]}
        - {do: [dance 80, stamina 10, card_reward early second_style]}
        - {do: [visual 80, stamina 10, card_reward early mental]}
  master_2_resort:
    - any_colours: true
      do: [votes 2900]
      great: [votes 3750]
      choices:
        - {do: [vocal 110, stamina 10, card_reward middle first_style]}
        - {do: [dance 110, stamina 10, card_reward middle second_style]}
        - {do: [visual 110, stamina 10, card_reward middle active]}
    - any_colours: true
      do: [votes 2900]
      great: [votes 3750]
      choices:
        - {do: [vocal 110, stamina 10, card_reward middle first_style]}
        - {do: [dance 110, stamina 10, card_reward middle second_style]}
        - {do: [visual 110, stamina 10, card_reward middle mental]}
  master_3_resort:
    - any_colours: true
      do: [votes 3700]
      great: [votes 4790]
      choices:
        - {do: [vocal 130, stamina 10, card_reward final first_style]}
        - {do: [dance 130, stamina 10, card_reward final second_style]}
        - {do: [visual 130, stamina 10, card_reward final active]}
    - any_colours: true
      do: [votes 3700]
      great: [votes 4790]
      choices:
        - {do: [vocal 130, stamina 10, card_reward final first_style]}
        - {do: [dance 130, stamina 10, card_reward final second_style]}
        - {do: [visual 130, stamina 10, card_reward final mental]}
  early_class:
    - weight: 4
      any_colours: true
      choices:
        - {stamina: 8, do: [vocal 40, card_reward early]}
        - {stamina: 4, do: [dance 30, card_reward early]}
        - {do: [visual 15, card_reward early]}
    - any_colours: true
      choices:
        - {do: [gain_card p_card-00-acc-0_002, vocal 40, card_reward early]}
        - {stamina: 4, do: [dance 30, card_reward early]}
        - {do: [visual 15, card_reward early]}
  middle_class:
    - weight: 4
      any_colours: true
      choices:
        - {stamina: 8, do: [vocal 80, card_reward middle]}
        - {stamina: 4, do: [dance 55, card_reward middle]}
        - {do: [visual 30, card_reward middle]}
    - any_colours: true
      choices:
        - {do: [gain_card p_card-00-acc-0_002, vocal 80, card_reward middle]}
        - {stamina: 4, do: [dance 55, card_reward middle]}
        - {do: [visual 30, card_reward middle]}
  late_class:
    - weight: 4
      any_colours: true
      choices:
        - {stamina: 8, do: [vocal 80, card_reward final]}
        - {stamina: 4, do: [dance 55, card_reward final]}
        - {do: [visual 30, card_reward final]}
    - any_colours: true
      choices:
        - {do: [gain_card p_card-00-acc-0_002, vocal 80, card_reward final]}
        - {stamina: 4, do: [dance 55, card_reward final]}
        - {do: [visual 30, card_reward final]}
  last_class:
    - weight: 4
      any_colours: true
      choices:
        - {stamina: 4, chance: 400, success: [vocal 110], failure: [vocal 40]}
        - {do: [gain_card p_card-00-acc-0_002, dance 110, card_reward final]}
        - {}
    - any_colours: true
      choices:
        - {do: [vocal_lesson 1]}
        - {do: [dance_lesson 1]}
        - {do: [visual_lesson 1]}
  master_class_1:
    - any_colours: true
      choices:
        - {stamina: 5, do: [vocal 50, card_reward early active]}
        - {stamina: 5, do: [dance 50, card_reward early mental]}
        - {do: [visual 25, card_reward early]}
  master_class_3:
    - any_colours: true
      choices:
        - {stamina: 8, do: [vocal 80, card_reward middle]}
        - {stamina: 4, do: [dance 55, card_reward middle]}
        - {do: [visual 30, card_reward middle]}
    - any_colours: true
      choices:
        - {do: [gain_card p_card-00-acc-0_002, vocal 80, card_reward middle]}
        - {stamina: 4, do: [dance 55, card_reward middle]}
        - {do: [visual 30, card_reward middle]}
  master_class_4:
    - any_colours: true
      choices:
        - {stamina: 8, do: [vocal 110, card_reward final]}
        - {stamina: 4, chance: 400, success: [dance 110], failure: [dance 45]}
        - {do: [visual 45, card_reward final]}
    - any_colours: true
      choices:
        - {stamina: 4, chance: 400, success: [vocal 110], failure: [vocal 45]}
        - {do: [gain_card p_card-00-acc-0_002, dance 110, card_reward final]}
        - {do: [visual 45, card_reward final]}
  master_class_5:
    - any_colours: true
      choices:
        - {stamina: 4, chance: 400, success: [vocal 110], failure: [vocal 45]}
        - {do: [gain_card p_card-00-acc-0_002, dance 110, card_reward final]}
        - {}
  legend_early_class:
    - any_colours: true
      choices:
        - {stamina: 5, do: [vocal 100, card_reward early first_style]}
        - {stamina: 5, do: [dance 100, card_reward early second_style]}
        - {do: [gain_card p_card-00-acc-0_002, visual 100, change_card active mental into early first_style]}
    - any_colours: true
      choices:
        - {stamina: 5, do: [vocal 100, card_reward early first_style]}
        - {stamina: 5, do: [dance 100, card_reward early second_style]}
        - {do: [gain_card p_card-00-acc-0_002, visual 100, change_card active mental into early second_style]}
  legend_final_class:
    - any_colours: true
      choices:
        - {stamina: 8, do: [vocal 200, card_reward final first_style]}
        - {stamina: 8, do: [dance 200, card_reward final second_style]}
        - {do: [gain_card p_card-00-acc-0_002, visual 200, change_card active mental into final first_style]}
    - any_colours: true
      choices:
        - {stamina: 8, do: [vocal 200, card_reward final first_style]}
        - {stamina: 8, do: [dance 200, card_reward final second_style]}
        - {do: [gain_card p_card-00-acc-0_002, visual 200, change_card active mental into final second_style]}
  legend_middle_class:
    - any_colours: true
      choices:
        - {stamina: 6, do: [vocal 150, card_reward early first_style]}
        - {stamina: 6, do: [dance 150, card_reward early second_style]}
        - {do: [gain_card p_card-00-acc-0_002, visual 150, change_card active mental into early first_style]}
    - any_colours: true
      choices:
        - {stamina: 6, do: [vocal 150, card_reward early first_style]}
        - {stamina: 6, do: [dance 150, card_reward early second_style]}
        - {do: [gain_card p_card-00-acc-0_002, visual 150, change_card active mental into early second_style]}

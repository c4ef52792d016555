# Odds, prices and rewards that only the game's server knows. Chances are in thousandths.
#
# A fact holds for every scenario unless its name starts with a family (first_star, nia, hif) or a scenario.
# The narrowest name wins. A list by stage has an entry for the weeks before each exam.
version: 1
facts:
  sp_chance:
    basis: measured
    source: matto49/GKMSMainWheel, over 3,156 H.I.F lessons; about 10% is also reported for First Star
    value: 100

  card_odds:
    basis: assumed
    source: the rarities are H.I.F's, from matto49/GKMSMainWheel; which offer uses which is assumed
    value: # The weights of R, SR and SSR, and the chance that each comes upgraded.
      early: {weights: [51, 43, 6]}
      middle: {weights: [49, 42, 9]}
      final: {weights: [16, 69, 14]}
      present: {weights: [22, 54, 23], upgraded: [250, 250, 250]}
      shop: {weights: [33, 43, 25], upgraded: [1000, 900, 480]}
      r_or_sr: {weights: [49, 42, 0]}
      sr_or_ssr: {weights: [0, 42, 9]}
      sr: {weights: [0, 1, 0]}
      ssr: {weights: [0, 0, 1]}
  drink_odds:
    basis: assumed
    source: H.I.F's shop, from matto49/GKMSMainWheel
    value: {any: [39, 34, 27], r: [1, 0, 0], sr_or_ssr: [0, 34, 27], ssr: [0, 0, 1]}
  item_sets:
    basis: assumed
    source: first_star_mid follows matto49/hiro-gakumas-hero and nia_master_mid okawaritsuika/gakumas-owned-tool
    value: # An idol is offered those of her plan.
      first_star_mid: &hatsuboshi_goods
        [pitem_00-3-002-0, pitem_01-3-003-0, pitem_01-3-004-0, pitem_02-3-005-0, pitem_02-3-006-0,
         pitem_03-3-007-0, pitem_03-3-008-0]
      legend_mid:
        [pitem_00-3-192-0, pitem_01-3-186-0, pitem_01-3-187-0, pitem_02-3-188-0, pitem_02-3-189-0,
         pitem_03-3-190-0, pitem_03-3-191-0]
      nia_pro_mid:
        [pitem_01-3-100-0, pitem_01-3-101-0, pitem_02-3-102-0, pitem_02-3-103-0, pitem_03-3-104-0,
         pitem_03-3-105-0]
      nia_pro_mid2: *hatsuboshi_goods
      nia_master_mid: [pitem_00-3-097-0, pitem_00-3-098-0, pitem_00-3-099-0]
      nia_master_mid2:
        [pitem_01-3-176-0, pitem_01-3-177-0, pitem_02-3-178-0, pitem_02-3-179-0, pitem_03-3-180-0,
         pitem_03-3-181-0]

  first_star.lesson_points:
    basis: assumed
    source: Master's figures, from easmois2332/schedule-book
    value: {normal: 14, sp: 28, push: 28, extra: 14}
  first_star_legend.lesson_points:
    {basis: measured, source: easmois2332/schedule-book, value: {normal: 80, sp: 80}}
  first_star.lesson_rewards: # By stage, for a cleared lesson.
    basis: assumed
    value: [[card_reward early], [card_reward middle]]
  first_star_legend.lesson_rewards:
    basis: measured
    source: happyMilleFeuille/gakumas; the odds are assumed
    value: [[card_reward middle, drink_reward any], [card_reward final, drink_reward any]]
  first_star.perfect_rewards: {basis: assumed, value: [drink_reward any]} # For SP and push lessons.
  first_star_legend.perfect_rewards: {basis: assumed, value: []}
  nia.self_lesson_points: {basis: measured, source: matto49/hiro-gakumas-hero, value: [20, 25, 30]}

  first_star.supplies: # By stage.
    basis: assumed
    source: half of Master's income, after matto49/hiro-gakumas-hero
    value:
      - [points 50, card_reward present, drink_reward any]
      - [points 75, card_reward present, drink_reward any]
  first_star_master.supplies:
    basis: measured
    source: easmois2332/schedule-book
    value:
      - [points 95, card_reward present, drink_reward any]
      - [points 145, card_reward present, drink_reward any]
  first_star_legend.supplies:
    basis: measured
    source: easmois2332/schedule-book
    value:
      - [points 180, card_reward present, drink_reward any]
      - [points 180, card_reward present, drink_reward any]
  nia.supplies: # Fan presents.
    basis: measured
    source: easmois2332/schedule-book, for Master
    value:
      - [points 80, card_reward present, drink_reward any]
      - [points 80, card_reward present, drink_reward any]
      - [points 90, card_reward present, drink_reward any]
  nia.passives:
    basis: assumed
    source: gakumasu857-collab/gakumas-calc counts this bonus; its odds are not known
    value: [{at: supply_end, chance: 500, do: [points 30]}]

  nia.venue_stamina:
    basis: assumed
    source: Master's costs, from gakumasu857-collab/gakumas-calc; three of the four venues are offered
    value: {mall: 5, corporate: 0, municipal: 5, resort: 0}
  nia.great_success_totals: # By stage, the total of the parameters at which a great success is certain.
    basis: assumed
    source: the first two are Pro's, from matto49/hiro-gakumas-hero
    value: [798, 1468, 2300]

  shop:
    basis: assumed
    source: measured in H.I.F by matto49/GKMSMainWheel
    value:
      card_prices: [[40, 100], [50, 110], [100, 150]] # R, SR and SSR: plain, then upgraded.
      drink_prices: [50, 75, 100]
      service_prices: [100, 125, 150, 175, 200, 225]
      sale_permil: 300

  support_event_chances: # A week, for a support card's first, second and third event.
    basis: assumed
    source: measured in H.I.F by matto49/GKMSMainWheel
    value: [68, 60, 35]
  support_upgrade_parameter: # The parameter at which a support card's upgrade rate stops growing.
    basis: assumed
    source: one run of Pro, recorded by matto49/GKMSMainWheel
    value: 750

  nia.vote_curve: # Votes in thousandths of the tier's baseline, and the factor on the multipliers there.
    basis: assumed
    source: >-
      the factors near 2.2 that RedStoneManL/gakumas_personal quotes. Nobody has measured the start; 1850 is a wiki's
      figure for H.I.F's star power, for which matto49/GKMSMainWheel gives 1200
    value: [[0, 1850], [1000, 2000], [2000, 3000]]

# The constants of a battle. Factors are in thousandths. Lists of seven go by stance: none, strength 1 and 2,
# preservation 1 and 2, leisure, full power.
version: 1
settings:
  battle:
    hand_limit: 5
    hold_limit: 2
    cards_per_turn: 3
    skip_recovery: 2
    cost_down_factor: 500
    cost_up_factor: 2000
    buff_cost_down_factor: 500
    buff_cost_up_factor: 2000
    unease_factor: 667
    poor_condition_factor: 667
    good_condition_bonus: 500
    perfect_condition_bonus: 100
    pride_bonus: 20
    pride_limit: 500
    full_power_uses: 1
    leisure_growth: 10
    stance_score: [1000, 2000, 2500, 500, 250, 0, 3000]
    stance_cost: [1000, 2000, 2000, 500, 250, 0, 1000]
    stance_drain: [0, 0, 1, 0, 0, 0, 0]
    release_uses: [0, 0, 0, 1, 1, 1, 0]
    release_genki: [0, 0, 0, 0, 5, 5, 0]
    release_enthusiasm: [0, 0, 0, 5, 8, 10, 0]
    whim_costs: [1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9, 10, 11, 12, 13, 14, 15]

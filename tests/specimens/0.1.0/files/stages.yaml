version: 1
stages:
  - name: own_decks
    tasks:
      - {mode: exam, loadouts: loadouts.yaml, exam_reward_mode: clear}
      - {mode: lesson, scenario: first_star_regular, stage: mid}
  - name: own_account
    tasks:
      - {mode: planning, scenario: nia_pro, loadouts: account.yaml, produce_reward_config: reward_weights.json}

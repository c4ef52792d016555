version: 1
stages:
  - name: everything
    tasks:
      # `fit_players.py decks` writes this file.
      - {loadouts: ../../runs/evolved_decks.json}
      - {loadouts: ../../runs/evolved_decks.json}
      - {loadouts: ../../runs/evolved_decks.json}
      - {loadouts: ../../runs/evolved_decks.json}
      - {loadouts: ../../runs/evolved_decks.json}
      - {loadouts: ../../runs/evolved_decks.json}
      - {loadouts: ../../runs/evolved_decks.json}
      - {loadouts: ../../runs/evolved_decks.json}
      - {loadouts: ../../runs/evolved_decks.json}
      - {scenario: first_star_legend, idol: training, loadouts: drawn}
      - {scenario: nia_master, idol: training}
      - {scenario: nia_master, idol: training}
      - {scenario: nia_master, idol: training}
      - {scenario: nia_master, idol: training}
      - {scenario: first_star_pro, stage: mid, idol: training, exam_reward_mode: clear}
      - {mode: lesson, scenario: first_star_master, idol: training}
      - {mode: planning, scenario: first_star_legend, idol: training}
      - {mode: planning, scenario: first_star_legend, idol: training}
      - {mode: planning, scenario: first_star_legend, idol: training}
      - {mode: planning, scenario: first_star_legend, idol: training}
      - {mode: planning, scenario: first_star_master, idol: training}
      - {mode: planning, scenario: first_star_master, idol: training}
      - {mode: planning, scenario: first_star_master, idol: training}
      - {mode: planning, scenario: nia_pro, idol: training}
      - {mode: planning, scenario: nia_pro, idol: training}
      - {mode: planning, scenario: nia_pro, idol: training}
      - {mode: planning, scenario: nia_master, idol: training}
      - {mode: planning, scenario: nia_master, idol: training}
      - {mode: planning, scenario: nia_master, idol: training}
      - {mode: planning, scenario: first_star_regular, idol: training}
      - {mode: planning, scenario: first_star_regular, idol: training}
      - {mode: planning, scenario: first_star_pro, idol: training}

version: 1
stages:
  - name: battles # Every kind at once, with the most weight on strong decks.
    tasks:
      - {mode: exam, scenario: first_star_legend, loadouts: drawn}
      - {mode: exam, scenario: nia_master, loadouts: drawn}
      - {mode: exam, scenario: nia_master, stage: mid2, loadouts: drawn}
      - {mode: exam, scenario: first_star_master, loadouts: drawn}
      - {mode: exam, scenario: first_star_legend}
      - {mode: exam, scenario: first_star_regular}
      - {mode: exam, scenario: first_star_pro, stage: mid, exam_reward_mode: clear}
      - {mode: exam, scenario: nia_master}
      - {mode: exam, scenario: nia_pro, stage: mid}
      - {mode: lesson, scenario: first_star_master}
      - {mode: lesson, scenario: first_star_legend, stage: mid}
  - name: runs # Every scenario, beside as many battles.
    tasks:
      - {mode: planning, scenario: nia_master}
      - {mode: planning, scenario: nia_master}
      - {mode: planning, scenario: nia_pro}
      - {mode: planning, scenario: first_star_master}
      - {mode: planning, scenario: first_star_regular}
      - {mode: planning, scenario: first_star_pro}
      - {mode: planning, scenario: first_star_legend}
      - {mode: exam, scenario: first_star_legend, loadouts: drawn}
      - {mode: exam, scenario: first_star_legend, loadouts: drawn}
      - {mode: exam, scenario: nia_master, loadouts: drawn}
      - {mode: exam, scenario: nia_master, loadouts: drawn}
      - {mode: exam, scenario: nia_master}
      - {mode: exam, scenario: first_star_pro, stage: mid, exam_reward_mode: clear}

# Whole runs of every scenario, with as many battles beside them so that those are not forgotten.
version: 1
stages:
  - name: runs
    tasks:
      - {mode: planning, scenario: nia_master}
      - {mode: planning, scenario: nia_master}
      - {mode: planning, scenario: nia_pro}
      - {mode: planning, scenario: first_star_master}
      - {mode: planning, scenario: first_star_master}
      - {mode: planning, scenario: first_star_regular}
      - {mode: planning, scenario: first_star_pro}
      - {mode: planning, scenario: first_star_legend}
      - {mode: exam, scenario: first_star_legend, loadouts: drawn}
      - {mode: exam, scenario: first_star_legend, loadouts: drawn}
      - {mode: exam, scenario: nia_master, loadouts: drawn}
      - {mode: exam, scenario: nia_master, loadouts: drawn}
      - {mode: exam, scenario: nia_master}
      - {mode: exam, scenario: first_star_master}
      - {mode: exam, scenario: first_star_pro, stage: mid, exam_reward_mode: clear}
      - {mode: lesson, scenario: first_star_master}

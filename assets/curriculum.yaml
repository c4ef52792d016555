# The built-in curriculum. Copy it, edit it, and pass it as --stages=FILE.
version: 1
stages:
  - name: first_star_mid
    tasks: [{mode: exam, scenario: first_star_regular, stage: mid}]
  - name: first_star_final
    tasks: [{mode: exam, scenario: first_star_regular, stage: final}]
  - name: nia_mid
    tasks: [{mode: exam, scenario: nia_master, stage: mid}]
  - name: nia_mid2
    tasks: [{mode: exam, scenario: nia_master, stage: mid2}]
  - name: nia_final
    tasks: [{mode: exam, scenario: nia_master, stage: final}]
  - name: first_star_regular_run
    tasks: [{mode: planning, scenario: first_star_regular}]
  - name: first_star_master_run
    tasks: [{mode: planning, scenario: first_star_master}]
  - name: nia_pro_run
    tasks: [{mode: planning, scenario: nia_pro}]
  - name: nia_master_run
    tasks: # The earlier runs play in full shares, since this stage leaves the policy for them all.
      - {mode: planning, scenario: nia_master}
      - {mode: planning, scenario: nia_pro}
      - {mode: planning, scenario: first_star_master}
      - {mode: planning, scenario: first_star_regular}

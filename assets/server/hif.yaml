# What only the game's server knows of H.I.F's exams and evaluation.
version: 1
facts:
  # The factor on the multipliers with no star power, at an exam's baseline, and at its most.
  hif.star_factors:
    basis: measured
    source: >-
      matto49/GKMSMainWheel. RedStoneManL/gakumas_personal's screenshots agree from the baseline up; below it,
      the wiki that it quotes starts at 1850
    value: [1200, 2000, 3000]
  # By stage, how far above the baseline the factor reaches its most.
  hif_selection.star_widths: {basis: measured, source: matto49/GKMSMainWheel, value: [70, 145, 215]}
  hif_finals.star_widths:
    {basis: measured, source: matto49/GKMSMainWheel and RedStoneManL/gakumas_personal, value: [270, 325]}

  hif_finals.first_round_permil: # The higher total of both rounds wins, with the first counted at this rate.
    basis: measured
    source: RedStoneManL/gakumas_personal; the leading rival's total that it quotes fits the same rate for her
    value: 1200
  hif_finals.most_cap_bonus: # How far an account's panels can raise the parameter cap.
    basis: measured
    source: the master data, as RedStoneManL/gakumas_personal quotes it
    value: 200

  hif_selection.evaluation:
    basis: assumed
    source: no source gives one, and nothing reads it while the scenario has only its exams
    value: {parameter_permil: 2000}
  hif_finals.evaluation:
    basis: measured
    source: surisuririsu/gakumas-tools; matto49/GKMSMainWheel checks it against the server's grades
    value:
      parameter_permil: 2000
      star_permil: 7500
      most_earlier_stars: 1110
      final_stars: [[0, 0], [400000, 75], [600000, 120], [1000000, 150]]
      mid_bands: [[300000, 0], [700000, 10], [1000000, 3], [1200000, 2], [1400000, 1]]
      final_bands: [[600000, 0], [900000, 4], [1500000, 8], [2000000, 2], [2400000, 1]]
      offset: -2000

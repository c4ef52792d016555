# How the game's server scores a finished run, and what it pays for an audition.
version: 1
facts:
  # Bands are marginal, like tax brackets: each is its upper end and its rate in thousandths.
  first_star.evaluation:
    basis: measured
    source: surisuririsu/gakumas-tools; exact on four recorded results
    value:
      parameter_permil: 2300
      place_points: [1700, 900, 500]
      final_bands: [[5000, 300], [10000, 150], [20000, 80], [30000, 40], [40000, 20], [200000, 10]]
  first_star_legend.evaluation:
    basis: measured
    source: surisuririsu/gakumas-tools and gakumasu857-collab/gakumas-calc
    value:
      parameter_permil: 2100
      place_points: [1700, 900, 500]
      mid_bands: [[10000, 110], [20000, 80], [30000, 50], [40000, 8], [50000, 3], [60000, 2], [200000, 1]]
      final_bands: [[300000, 15], [500000, 10], [600000, 8], [2000000, 1]]
  nia_pro.evaluation:
    basis: measured
    source: matto49/hiro-gakumas-hero; exact on a recorded result
    value:
      parameter_permil: 2300
      vote_bands: [[20000, 100], [40000, 85], [60000, 70], [80000, 65], [100000, 60], [99999999, 55]]
  nia_master.evaluation:
    basis: measured
    source: surisuririsu/gakumas-tools; exact on a recorded result
    value:
      parameter_permil: 2300
      vote_bands:
        [[20000, 100], [40000, 85], [60000, 70], [80000, 65], [100000, 60], [120000, 50], [140000, 40],
         [99999999, 30]]

  # A fit is a list of lines, each as its highest score, slope and intercept, and the reward beyond them.
  # Parameters have a fit for each colour, from the highest criterion down.
  nia_pro.mid_fits:
    basis: measured
    source: fitted by surisuririsu/gakumas-tools
    value:
      - tier: 3
        votes: {lines: [[5360, 1.299, 522.5], [10710, 0.0976, 6955]], most: 8000}
        parameters:
          - {lines: [[1300, 0.0654, 0], [2550, 0.0055, 77]], most: 92}
          - {lines: [[1060, 0.0654, 0], [2050, 0.0055, 63.5]], most: 76}
          - {lines: [[860, 0.0654, 0], [1600, 0.0055, 52.25]], most: 62}
  nia_pro.mid2_fits:
    basis: measured
    source: fitted by surisuririsu/gakumas-tools
    value:
      - tier: 3
        votes: {lines: [[64500, 0.12028, 2240.5], [258000, 0.00361, 9739]], most: 10666}
        parameters:
          - {lines: [[12400, 0.00875, 0], [24500, 0.0008, 98]], most: 119}
          - {lines: [[10200, 0.00875, 0], [20400, 0.0008, 81]], most: 98}
          - {lines: [[8400, 0.00875, 0], [16400, 0.0008, 66.25]], most: 80}
  nia_pro.final_fits:
    basis: measured
    source: fitted by surisuririsu/gakumas-tools
    value:
      - tier: 3
        votes: {lines: [[103970, 0.14868, 3150.5], [207900, 0.01339, 17216]], most: 20000}
        parameters:
          - {lines: [[20000, 0.00661, 0], [41600, 0.000578, 120]], most: 145}
          - {lines: [[16500, 0.00661, 0], [34000, 0.000578, 99.5]], most: 120}
          - {lines: [[13400, 0.00661, 0], [27700, 0.000578, 81]], most: 98}
      - tier: 4
        votes: {lines: [[200000, 0.1067045, 2165], [798000, 0.0032025, 22783]], most: 25334}
        parameters:
          - {lines: [[38400, 0.004072, 1.5], [79000, 0.000367, 142.5]], most: 172}
          - {lines: [[31800, 0.004072, 1], [65000, 0.000367, 117.5]], most: 142}
          - {lines: [[26000, 0.004072, 1], [55000, 0.000367, 95.5]], most: 116}
  nia_master.mid_fits:
    basis: assumed
    source: Pro's fits, stretched by the ratio of base scores, up to the caps in gakumasu857-collab/gakumas-calc
    value:
      - tier: 3
        votes: {lines: [[7105, 0.9799, 522.5], [14197, 0.07363, 6955.0]], most: 8000}
        parameters:
          - {lines: [[1723, 0.04934, 0.0], [3380, 0.004149, 77.0]], most: 92}
          - {lines: [[1405, 0.04934, 0.0], [2717, 0.004149, 63.5]], most: 76}
          - {lines: [[1140, 0.04934, 0.0], [2121, 0.004149, 52.2]], most: 62}
        peaked_parameters:
          - {lines: [[1723, 0.06221, 0.0], [3380, 0.005232, 97.1]], most: 116}
          - {lines: [[1405, 0.04479, 0.0], [2717, 0.003767, 57.7]], most: 69}
          - {lines: [[1140, 0.0366, 0.0], [2121, 0.003078, 38.8]], most: 46}
  nia_master.mid2_fits:
    basis: assumed
    source: Pro's fits, stretched by the ratio of base scores, up to the caps in gakumasu857-collab/gakumas-calc
    value:
      - tier: 3
        votes: {lines: [[99065, 0.08321, 2380.6], [396262, 0.002497, 10348.0]], most: 11333}
        parameters:
          - {lines: [[19045, 0.005697, 0.0], [37629, 0.0005209, 98.0]], most: 119}
          - {lines: [[15666, 0.005697, 0.0], [31332, 0.0005209, 81.0]], most: 98}
          - {lines: [[12902, 0.005697, 0.0], [25189, 0.0005209, 66.2]], most: 80}
        peaked_parameters:
          - {lines: [[19045, 0.007133, 0.0], [37629, 0.0006522, 122.7]], most: 149}
          - {lines: [[15666, 0.005174, 0.0], [31332, 0.000473, 73.6]], most: 89}
          - {lines: [[12902, 0.004202, 0.0], [25189, 0.0003841, 48.9]], most: 59}
  nia_master.final_fits:
    basis: measured
    source: fitted by surisuririsu/gakumas-tools
    value:
      - tier: 3
        votes: {lines: [[119982, 0.1289162297, 3145.5], [180000, 0.08399651702, 8534.93], [239970, 0.02800776858, 18612.6]], most: 25334}
        parameters:
          - {lines: [[34210, 0.002965, 0.5], [70300, 0.001194, 61.08]], most: 145}
          - {lines: [[16050, 0.00512, 2], [32870, 0.00213, 50]], most: 120}
          - {lines: [[9120, 0.00741, 1], [18670, 0.00308, 40.5]], most: 98}
        peaked_parameters:
          - {lines: [[34133, 0.00373, 0.5], [70750, 0.00148, 77.3]], most: 182}
          - {lines: [[15970, 0.00475, 1], [32900, 0.0019, 46.5]], most: 109}
          - {lines: [[9000, 0.0056, 0], [19570, 0.0023, 30]], most: 73}
      - tier: 4
        votes: {lines: [[260417, 0.07592333987, 3656.17], [640882, 0.01821637749, 18683.95], [1200582, 0.004126232489, 27714.07]], most: 32668}
        parameters:
          - {lines: [[66600, 0.0018, 0.5], [134210, 0.000756, 70]], most: 172}
          - {lines: [[31350, 0.00325, 0], [63750, 0.001276, 61]], most: 142}
          - {lines: [[17600, 0.00465, 0], [36500, 0.00182, 50]], most: 116}
        peaked_parameters:
          - {lines: [[65350, 0.0023, 0], [136070, 0.000915, 90.5]], most: 215}
          - {lines: [[30900, 0.00295, 0], [63250, 0.00117, 55]], most: 129}
          - {lines: [[17800, 0.003465, 0], [36100, 0.00136, 37]], most: 86}
  nia.lower_tier_permil: # A tier without a fit takes the next one above, times this for each tier between.
    basis: assumed
    value: 800

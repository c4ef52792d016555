# First Star's lessons. Master uses Pro's, and Anomaly mostly uses Logic's.
version: 1
lessons:
  regular_sense:
    - {kind: normal, tier: 1, turns: 5, clear: 25, perfect: 50}
    - {kind: normal, tier: 2, turns: 5, clear: 25, perfect: 50}
    - {kind: normal, tier: 3, turns: 6, clear: 40, perfect: 80}
    - {kind: normal, tier: 4, turns: 6, clear: 40, perfect: 80}
    - {kind: sp, tier: 2, turns: 5, clear: 40, perfect: 80,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_sp-before_mid"}
    - {kind: sp, tier: 3, turns: 6, clear: 70, perfect: 140,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_sp-after_mid"}
    - {kind: sp, tier: 4, turns: 6, clear: 70, perfect: 140,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_sp-after_mid"}
    - {kind: push, tier: 1, turns: 9, clear: 75, perfect: 300,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_hard-before_mid"}
    - {kind: push, tier: 2, turns: 10, clear: 100, perfect: 400,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_hard-after_mid"}
  regular_logic:
    - {kind: normal, tier: 1, turns: 6, clear: 25, perfect: 50}
    - {kind: normal, tier: 2, turns: 6, clear: 25, perfect: 50}
    - {kind: normal, tier: 3, turns: 7, clear: 40, perfect: 80}
    - {kind: normal, tier: 4, turns: 7, clear: 40, perfect: 80}
    - {kind: sp, tier: 2, turns: 6, clear: 40, perfect: 80,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_sp-before_mid"}
    - {kind: sp, tier: 3, turns: 7, clear: 70, perfect: 140,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_sp-after_mid"}
    - {kind: sp, tier: 4, turns: 7, clear: 70, perfect: 140,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_sp-after_mid"}
    - {kind: push, tier: 1, turns: 9, clear: 75, perfect: 300,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_hard-before_mid"}
    - {kind: push, tier: 2, turns: 9, clear: 100, perfect: 400,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_hard-after_mid"}
  regular_full_power:
    - {kind: normal, tier: 1, turns: 6, clear: 25, perfect: 50,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_normal-before_mid"}
    - {kind: normal, tier: 2, turns: 6, clear: 25, perfect: 50,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_normal-before_mid"}
    - {kind: normal, tier: 3, turns: 7, clear: 40, perfect: 80,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_normal-after_mid"}
    - {kind: normal, tier: 4, turns: 7, clear: 40, perfect: 80,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_normal-after_mid"}
    - {kind: sp, tier: 2, turns: 6, clear: 40, perfect: 80,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_sp-before_mid"}
    - {kind: sp, tier: 3, turns: 7, clear: 70, perfect: 140,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_sp-after_mid"}
    - {kind: sp, tier: 4, turns: 7, clear: 70, perfect: 140,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_sp-after_mid"}
    - {kind: push, tier: 1, turns: 9, clear: 75, perfect: 300,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_hard-before_mid"}
    - {kind: push, tier: 2, turns: 9, clear: 100, perfect: 400,
       gimmicks: "p_exam_gimmick-produce-001-{theme}-lesson_hard-after_mid"}
  pro_sense:
    - {kind: normal, tier: 1, turns: 5, clear: 30, perfect: 60,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-before_mid"}
    - {kind: normal, tier: 2, turns: 5, clear: 30, perfect: 60,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-before_mid"}
    - {kind: normal, tier: 3, turns: 6, clear: 55, perfect: 110,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-after_mid"}
    - {kind: normal, tier: 4, turns: 6, clear: 60, perfect: 120,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-after_mid"}
    - {kind: normal, tier: 5, turns: 6, clear: 75, perfect: 150,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-after_mid"}
    - {kind: sp, tier: 2, turns: 5, clear: 45, perfect: 90,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_sp-before_mid"}
    - {kind: sp, tier: 3, turns: 6, clear: 85, perfect: 170,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_sp-after_mid"}
    - {kind: sp, tier: 4, turns: 6, clear: 100, perfect: 200,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_sp-after_mid"}
    - {kind: sp, tier: 5, turns: 6, clear: 110, perfect: 220,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_sp-after_mid"}
    - {kind: push, tier: 1, turns: 9, clear: 90, perfect: 360,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_hard-before_mid"}
    - {kind: push, tier: 2, turns: 12, clear: 165, perfect: 600,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_hard-after_mid"}
    - {kind: extra, tier: 1, turns: 6, clear: 45, perfect: 90,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-event_school-after_mid"}
  pro_logic:
    - {kind: normal, tier: 1, turns: 6, clear: 30, perfect: 60,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-before_mid"}
    - {kind: normal, tier: 2, turns: 6, clear: 30, perfect: 60,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-before_mid"}
    - {kind: normal, tier: 3, turns: 7, clear: 55, perfect: 110,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-after_mid"}
    - {kind: normal, tier: 4, turns: 7, clear: 60, perfect: 120,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-after_mid"}
    - {kind: normal, tier: 5, turns: 7, clear: 75, perfect: 150,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_normal-after_mid"}
    - {kind: sp, tier: 2, turns: 6, clear: 45, perfect: 90,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_sp-before_mid"}
    - {kind: sp, tier: 3, turns: 7, clear: 85, perfect: 170,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_sp-after_mid"}
    - {kind: sp, tier: 4, turns: 7, clear: 100, perfect: 200,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_sp-after_mid"}
    - {kind: sp, tier: 5, turns: 7, clear: 110, perfect: 220,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_sp-after_mid"}
    - {kind: push, tier: 1, turns: 9, clear: 90, perfect: 360,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_hard-before_mid"}
    - {kind: push, tier: 2, turns: 11, clear: 165, perfect: 600,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-lesson_hard-after_mid"}
    - {kind: extra, tier: 1, turns: 7, clear: 45, perfect: 90,
       gimmicks: "p_exam_gimmick-produce-002-{theme}-event_school-after_mid"}
  legend:
    - {kind: normal, tier: 1, turns: 8, clear: 60, perfect: 120,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}
    - {kind: normal, tier: 2, turns: 8, clear: 90, perfect: 160,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}
    - {kind: normal, tier: 3, turns: 8, clear: 155, perfect: 240,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}
    - {kind: normal, tier: 4, turns: 8, clear: 245, perfect: 380,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}
    - {kind: normal, tier: 5, turns: 8, clear: 395, perfect: 630,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}
    - {kind: sp, tier: 1, turns: 8, clear: 85, perfect: 160,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}
    - {kind: sp, tier: 2, turns: 8, clear: 120, perfect: 210,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}
    - {kind: sp, tier: 3, turns: 8, clear: 190, perfect: 310,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}
    - {kind: sp, tier: 4, turns: 8, clear: 280, perfect: 460,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}
    - {kind: sp, tier: 5, turns: 8, clear: 455, perfect: 710,
       gimmicks: "p_exam_gimmick-produce_006-{theme}-normal"}

# The tables and verdicts of advice: [English, Japanese, Chinese]. Braces mark what is filled in.
# Columns
name: [name, 名前, 名称]
score: [score, スコア, 分数]
pass: [pass, 合格率, 合格率]
gain: [gain, 差, 差值]
verdict: [verdict, 判定, 结论]
price: [price, 価格, 价格]
evaluation: [evaluation, 評価値, 评价值]
evaluation_gain: [gain in evaluation, 評価値の差, 评价值差值]
grades: [grades, ランク, 评级]
grade: [grade, ランク, 评级]
chance: [chance, 到達率, 达成率]
place1: [score if first, 1位でのスコア, 第1名所需分数]
place2: [if second, 2位, 第2名]
place3: [if third, 3位, 第3名]

# Verdicts
best: [best, 最善, 最佳]
ties_best: [within noise of the best, 最善と誤差の範囲, 与最佳相差在误差内]
score_ties_best: [score within noise of the best, スコアは最善と誤差の範囲, 分数与最佳相差在误差内]
scores_as_much: [scores as much, 同点, 分数相同]
no_change: [within noise of no change, 変更なしと誤差の範囲, 与不改动相差在误差内]
worse: [worse than no change, 変更なしより悪い, 不如不改动]
better: [better than no change, 変更なしより良い, 优于不改动]

# Positions
exactly: ["{0} exactly", "{0}（確定）", "{0}（确定）"]
estimated:
  - "Expected final score, from {0:,} simulations"
  - "最終スコアの期待値（{0:,}回のシミュレーション）"
  - "最终分数的期望值（{0:,}次模拟）"
solved: ["Final score, from trying every order", 最終スコア（すべての順序を探索）, 最终分数（已尝试所有顺序）]
best_line: ["Best line: {0}", "最善の手順：{0}", "最佳顺序：{0}"]

# Decks
deck_score: ["Score {0} over {1:,} games", "スコア {0}（{1:,}ゲーム）", "分数 {0}（{1:,}局）"]
deck_pass: ["Chance to pass {0}; the line is {1:,}", "合格率 {0}（ボーダー {1:,}）", "合格率 {0}（合格线 {1:,}）"]
take: [Which reward to take, どの報酬を取るか, 选择哪个奖励]
upgrade: [Which card to upgrade, どのカードを強化するか, 强化哪张卡]
remove: [Which card to remove, どのカードを削除するか, 删除哪张卡]

# Runs
options:
  - "The run's final evaluation after each option, from {0:,} runs each"
  - "選択肢ごとの最終評価値（各{0:,}回のプロデュース）"
  - "各选项的最终评价值（各{0:,}次培育）"
needs:
  - The score in the final exam that each grade needs, and the chance of that grade or better
  - 各ランクに必要な最終試験のスコアと、そのランク以上になる確率
  - 各评级所需的最终考试分数，以及达到该评级或更高的概率
any_score: [any, 不問, 任意]
out_of_reach: [out of reach, 到達不可, 无法达到]

# Notes
assumed: ["Assumed:", "前提：", "前提："]
cut_short:
  - "{0:,} of {1:,} games were cut short by the limit of {2} decisions in a battle, so the scores and pass rates are lower bounds."
  - "{1:,}ゲーム中{0:,}ゲームが1バトル{2}手の上限で打ち切られたため、スコアと合格率は下限値です。"
  - "{1:,}局中有{0:,}局因单场{2}步的上限而中断，因此分数和合格率为下限。"

# The notes of advice on runs: [English, Japanese, Chinese]. Braces mark what is filled in.
comma: [", ", 、, 、]
no_supports:
  - The run has no support cards; list yours under `supports`.
  - サポートカードなしで計算しました。`supports` に記入してください。
  - 按没有支援卡计算；请在 `supports` 中列出。
any_calendar:
  - "The later weeks follow any of the calendars {0}; set `calendar` to fix one."
  - "今後のスケジュールは {0} のいずれかとしました。`calendar` で指定できます。"
  - "之后的日程按 {0} 中的任意一种计算；可用 `calendar` 指定。"
typical_numbers:
  - "Taken from typical runs of this account, since the file does not say: {0}."
  - "記入のない値は、この編成の平均的なプロデュースから補いました：{0}。"
  - "未填写的数值取自该编队的典型培育：{0}。"
typical_events:
  - "Which events have been seen is drawn from typical runs for {0}; set `events` to say."
  - "{0} の発生済みイベントは、平均的なプロデュースから推定しました。`events` で指定できます。"
  - "{0} 已发生的事件按典型培育推定；可用 `events` 指定。"
typical_fired:
  - "How often the effects of {0} have fired is drawn from typical runs; set `fired` to say."
  - "{0} の効果の発動済み回数は、平均的なプロデュースから推定しました。`fired` で指定できます。"
  - "{0} 的效果已发动次数按典型培育推定；可用 `fired` 指定。"
no_counts:
  - "The count towards the next effect of {0} is taken to be 0; set `counts` to say."
  - "{0} の次の発動までのカウントは0としました。`counts` で指定できます。"
  - "{0} 距下次发动的计数按0计算；可用 `counts` 指定。"
typical_mid_score:
  - "The mid exam's score is taken to be {0:,}; a run's file takes it as `mid_score`."
  - "中間試験のスコアは {0:,} としました。プロデュースのファイルでは `mid_score` で指定できます。"
  - "期中考试的分数按 {0:,} 计算；培育文件可用 `mid_score` 指定。"
no_sp:
  - No lesson is taken to be an SP lesson; list the colours of those that are under `sp`.
  - SPレッスンはないものとしました。ある場合は `sp` にその種類を記入してください。
  - 按没有SP课程计算；如有，请在 `sp` 中列出其类型。
one_purchase:
  - Each purchase is rated alone, as if you then left. Ask again after making one.
  - それぞれ、1つだけ交換して終了した場合の評価です。交換したら、もう一度質問してください。
  - 每项均按只买这一项后离开来评估。购买后请再次询问。
usual_prices:
  - Where no price is given, it is the usual one, with no sale or discount.
  - 価格の記入がないものは、割引なしの通常価格としました。
  - 未填写价格的项目按无折扣的通常价格计算。
cannot_buy:
  - "{0} is left out: the P-points, the drink slots or the deck do not allow it."
  - "{0} は、Pポイント・ドリンク枠・デッキのいずれかの都合で交換できないため除きました。"
  - "{0} 因P点、饮料栏或卡组的限制无法购买，已略去。"
ties:
  - "The best {0} options tie: their differences are within noise."
  - "上位の{0}つは互角です。差は誤差の範囲です。"
  - "最好的{0}个选项不分上下：差距在误差范围内。"
leans_on:
  - "The leading options lean on odds that are assumed, not measured: {0}."
  - "上位の選択肢の評価は、実測ではない仮定の値に依存します：{0}。"
  - "领先选项的评估依赖于未经实测的假定值：{0}。"
run_leans_on:
  - "The evaluation and the grades rest on assumed odds: {0}."
  - "評価値とランクは、仮定の値に基づきます：{0}。"
  - "评价值和评级基于假定值：{0}。"
scripted:
  - The scripted player plays the runs. A strong player scores more, so trust the differences more than the grades.
  - プロデュースはスクリプトのプレイヤーが進めます。上手な人はより高い評価になるため、ランクよりも差を参考にしてください。
  - 培育由脚本玩家进行。高手的得分会更高，因此差值比评级更可信。
deck_by_run:
  - Changes are ranked by the evaluation of a run that goes on from this exam, with no supports or memories. Give `week` and `supports` to ask about your own run.
  - 変更の順位は、この試験から続くプロデュース（サポート・メモリーなし）の評価値によります。自分のプロデュースについては `week` と `supports` を記入してください。
  - 改动按从这场考试继续的培育（无支援卡和回忆）的评价值排序。如需询问自己的培育，请填写 `week` 和 `supports`。
exams_only:
  - Each deck sits every exam that is left, as it stands. What a change does for lessons, or with cards gained later, is left out.
  - 各デッキは、残りのすべての試験をそのままの構成で受けます。レッスンへの影響や、今後獲得するカードとの相性は含みません。
  - 每副卡组按现状参加余下的所有考试。改动对课程的影响以及与之后所得卡牌的配合不计在内。
first_place:
  - "The scores for grades are those of tier {0}, where the strongest rival scores {1:,} to {2:,}. A grade needs both its score and that place."
  - "必要スコアは難易度{0}のものです。最も強いライバルは {1:,}〜{2:,} 点を取ります。ランクには、スコアとその順位の両方が必要です。"
  - "所需分数按难度{0}计算，其中最强对手得分为 {1:,} 至 {2:,}。达到评级需要同时满足分数和名次。"
colour_shares:
  - For the audition's rewards, each colour is taken to score in proportion to its turns and multiplier.
  - オーディションの報酬は、各属性のスコアがターン数と倍率に比例するものとして計算しました。
  - 计算试镜奖励时，假定各属性的得分与其回合数和倍率成正比。
top_star_bonus:
  - The star power that the second round pays has the bonus of affection 36 and above.
  - 第2ラウンドで得るスター性には、親愛度36以上のボーナスを含めました。
  - 第二轮获得的明星性按亲爱度36以上的加成计算。

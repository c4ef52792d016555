# The notes and tables of `optimise`: [English, Japanese, Chinese]. Braces mark what is filled in.
unsuited:
  - "Left out, because they are for another plan: {0} of the supports and memories."
  - "プランが合わないサポートカードとメモリー（{0}件）は除きました。"
  - "已略去{0}个不适用于该流派的支援卡和回忆。"
any_rental:
  - Any support card can be rented, at its top level; list those that you can find under `rental`.
  - レンタルは、すべてのサポートカードを最大レベルで借りられるものとしました。`rental` で指定できます。
  - 假定任何支援卡都能以满级租借；可在 `rental` 中列出能租到的卡。
playing: [Playing runs, プロデュース中, 正在培育]
title:
  - "The best sets after {0:,} runs, each measured on {1:,} other runs"
  - "{0:,}回のプロデュースで選んだ編成（別の{1:,}回で測定）"
  - "经{0:,}次培育选出的编队（另用{1:,}次测量）"
set: ["Set {0}", "編成{0}", "编队{0}"]
rarest: [The rarest of the idol's colours, 得意属性の高レアリティ順, 擅长属性中稀有度最高的]
support: ["{0} Lv{1} ({2})", "{0} Lv{1}（{2}）", "{0} Lv{1}（{2}）"]
rental: ["Rental: {0}", "レンタル：{0}", "租借：{0}"]
assist: [Assist, アシスト, 辅助]
memory: ["Memory #{0}: {1}", "メモリー{0}番：{1}", "回忆{0}号：{1}"]

# What advice assumed about a battle: [English, Japanese, Chinese]. Braces mark what is filled in.
own_stamina:
  - "Max stamina is the idol's own {0}; set `max_stamina` if it is higher."
  - "最大体力はアイドル自身の {0} としました。もっと多い場合は `max_stamina` を指定してください。"
  - "最大体力按偶像自身的 {0} 计算；如果更高，请设置 `max_stamina`。"
nobody_fails:
  - "Nobody fails this round, so the advice is for the highest score."
  - "このラウンドに不合格はないため、最高スコアを目指します。"
  - "本轮不会有人落选，因此按最高得分给出建议。"
exam:
  - "Tier {0}, {1} turns, {2}; set `multipliers` if your screen differs."
  - "難易度 {0}、{1} ターン、{2} としました。画面と違う場合は `multipliers` を指定してください。"
  - "按难度 {0}、{1} 回合、{2} 计算；如与画面不同，请设置 `multipliers`。"
idol:
  - "The exam is that of {0}; set `idol` for another's."
  - "{0} の試験としました。別のアイドルなら `idol` を指定してください。"
  - "按 {0} 的考试计算；如为其他偶像，请设置 `idol`。"
first_round:
  - "The first round counts for nobody; set `first_round` to your score in it."
  - "第1ラウンドは誰のスコアにも加えていません。自分のスコアを `first_round` に指定してください。"
  - "第一轮的得分未计入任何人；请在 `first_round` 中填写你的得分。"
idle_ability:
  - "The ability {0} does nothing inside a battle."
  - "アビリティ {0} はレッスン・試験中には効果がありません。"
  - "能力 {0} 在课程或考试中没有效果。"
top_support_odds:
  - "With no `scenario`, the supports' chances to upgrade a card are taken at their highest: {0}."
  - "`scenario` がないため、スキルカードサポートの発生率は最大の {0} としました。"
  - "未给出 `scenario`，支援卡的强化概率按最高值计算：{0}。"
support_upgrade:
  - "{0} is taken for a support's upgrade, which ends with the turn."
  - "{0} はサポートによる強化とみなしました。ターン終了時に元に戻ります。"
  - "{0} 视为支援卡带来的强化，回合结束时恢复。"
unused_item:
  - "{0} is taken to be unused; set `item_uses` if it has fired."
  - "{0} は未発動としました。発動済みなら `item_uses` を指定してください。"
  - "{0} 视为尚未发动；如已发动，请设置 `item_uses`。"
passive_times:
  - "The growth or other passive of {0} is taken to have {1} times left; set its `times` under `in_force`."
  - "{0} の成長などの残り回数は {1} 回としました。`in_force` の `times` で指定できます。"
  - "{0} 的成长等效果按剩余 {1} 次计算；可在 `in_force` 中设置 `times`。"
count:
  - "The count of {0} is taken to stand at {1} of {2}; set its `count` under `in_force`."
  - "{0} のカウントは {2} 回中 {1} 回としました。`in_force` の `count` で指定できます。"
  - "{0} 的计数按 {1}/{2} 计算；可在 `in_force` 中设置 `count`。"
gimmick:
  - "The condition of turn {0}'s gimmick is taken to have failed; if it held, list `{{gimmick: {0}}}` under `in_force`."
  - "{0} ターン目の応援・トラブルは不発としました。発動した場合は `in_force` に `{{gimmick: {0}}}` を加えてください。"
  - "第 {0} 回合的应援或麻烦视为未发动；如已发动，请在 `in_force` 中加入 `{{gimmick: {0}}}`。"
a_gimmick: ["a gimmick", "応援・トラブル", "应援或麻烦"]
lost_card:
  - "{0} is lost, so its permanent effect is taken to be in force."
  - "{0} は除外にあるため、その永続効果は有効としました。"
  - "{0} 已被除外，其永久效果视为仍在生效。"
limited_effects:
  - "The limited effects of {0} are taken to be over; see `in_force`."
  - "{0} の期限・回数のある効果は終了済みとしました。`in_force` で指定できます。"
  - "{0} 的限时或限次效果视为已结束；参见 `in_force`。"
no_duration:
  - "{0} has no duration left to set, so its `turns` change nothing."
  - "{0} には残りターンのある効果がないため、`turns` は影響しません。"
  - "{0} 没有可设置的持续回合，`turns` 不起作用。"
modifier_includes:
  - "The {0} of {1} is taken to include the {2} of {3}."
  - "{0} {1} には {3} の {2} が含まれるものとしました。"
  - "{0} {1} 视为已包含 {3} 的 {2}。"
modifier_on_top:
  - "The {0} of {1} is taken to come on top of the {2} of {3}."
  - "{0} {1} は {3} の {2} とは別に加わるものとしました。"
  - "{0} {1} 视为在 {3} 的 {2} 之外另行叠加。"

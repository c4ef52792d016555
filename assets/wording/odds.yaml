# What each fact of assets/server decides, for the notes of answers that lean on it: [English, Japanese, Chinese].
event_pools: [which events come up, 発生するイベント, 出现的事件]
rivals: [rivals' scores within their ranges, ライバルのスコアの分布, 对手分数的分布]
card_odds: [the rarities of cards on offer, 提示されるカードのレアリティ, 候选卡牌的稀有度]
drink_odds: [the rarities of drinks on offer, 提示されるドリンクのレアリティ, 候选饮料的稀有度]
lesson_rewards: &lessons [lessons' rewards, レッスンの報酬, 课程奖励]
lesson_points: *lessons
self_lesson_points: *lessons
supplies: [what a supply gives, 活動支給・差し入れの内容, 活动补给的内容]
shop: [the shop's prices, 相談の価格, 商店价格]
venue_stamina: [the stamina that business costs, 営業の消費体力, 营业消耗的体力]
great_success_totals: [the chance of a great success in business, 営業の大成功率, 营业的大成功率]
support_event_chances: [the chances of support events, サポートイベントの発生率, 支援事件的发生率]
vote_curve: [what votes do to the multipliers, ファン投票数による倍率, 粉丝票数带来的倍率]
mid_fits: &auditions [auditions' rewards, オーディションの報酬, 试镜奖励]
mid2_fits: *auditions
final_fits: *auditions
lower_tier_permil: [the rewards of the lower tiers, 低い難易度の報酬, 较低难度的奖励]

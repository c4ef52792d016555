"""Real cards and drinks that no trace covers, played as the game's descriptions say."""

from playground import starter_game


def test_a_performance_scores_on_the_next_two_turns_and_never_again(starter):  # gakumas-tools 13
    game = starter_game(starter, "魅惑のパフォーマンス").set(good_condition=9).act(0)
    first, second = 92, 76  # 38 × (1.5 + 0.9), and then 21 × (1 + 2 × (0.5 + 0.8)).
    assert [game.score] + [game.skip().score for _ in range(5)] == [first] + [first + second] * 5


def test_a_kings_skip_buys_one_great_turn_and_costs_the_one_after(starter):
    game = starter_game(starter, "王者の風格").set(perfect_condition=1).act(0).skip()
    assert (game.score_up, game.uses, len(game.pile("hand"))) == (1100, 2, 5)
    assert (game.set(perfect_condition=0).skip().score_up, game.playable) == (0, [])
    assert len(game.skip().playable) == 3


def test_excellent_plays_two_r_cards_after_each_draw(starter):
    game = (
        starter_game(starter, "エクセレント♪", "ポーズの基本", "ポーズの基本", *["軽い足取り"] * 3)
        .act(0)
        .skip()
    )
    assert (game.cards_played, len(game.pile("hand")), game.uses, game.stamina) == (3, 1, 1, 40 - 5 + 2)


def test_expert_holds_a_card_as_it_is_drawn_and_then_plays_it(starter):
    game = starter_game(
        starter, "エキスパート", "ポーズの基本", "ポーズの基本", "アピールの基本", draws=range(3)
    )
    assert game.act(3).pile("hold") == [3]
    assert 0 not in game.playable
    game.set(stance_changes=4).act(0)
    assert (game.score, game.stamina, game.uses, game.skip().stance) == (9, 38, 1, "preservation")


def test_soda_draws_now_and_on_five_more_turns(starter):
    game = starter_game(starter, drinks=["センブリソーダ"], draws=(), turns=8).drink()
    assert (len(game.pile("hand")), game.stamina, game.score_up) == (5, 38, 100)
    assert [len(game.skip().pile("hand")) for _ in range(6)] == [4, 4, 4, 4, 4, 3]


def test_extract_repeats_the_next_active_card_at_double_cost(starter):
    game = starter_game(starter, "アピールの基本", drinks=["特製ハツボシエキス"]).drink().act(0)
    assert (game.score, game.stamina) == (18, 40 - 2 - 8)


def test_vinegar_makes_two_cards_free(starter):
    game = starter_game(starter, *["アピールの基本"] * 4, drinks=["初星黒酢"], draws=range(3)).drink().act(3)
    assert [game.set(uses=2).act(card).stamina for card in range(3)] == [38, 38, 30]

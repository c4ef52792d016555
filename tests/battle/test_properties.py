"""What holds in every battle, checked on random decks and random play."""

import random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from playground import Game, play_with, random_game

from gakumas_acme.battle.builder import Lineup
from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.model.terms import Pile

SEEDS = st.integers(0, 2**32)


def copy_of(game):
    copy = object.__new__(Game)
    copy.rules, copy.battle = game.rules, np.frombuffer(bytearray(game.battle.tobytes()), Battle.dtype)[0]
    return copy


def with_other_secrets(game, chance):
    """The same game as the player sees it, with another draw order and other random streams."""
    other = copy_of(game)
    battle = other.battle
    unknown = battle.draw_pile[battle.known_bottom : battle.pile_sizes[Pile.DRAW] - battle.known_top]
    unknown[:] = chance.sample(unknown.tolist(), len(unknown))
    battle.shuffle_seed, battle.chance.position, battle.support_chance.position = (
        chance.getrandbits(60) for _ in range(3)
    )
    return other


def visible(game):
    battle = game.battle
    lists = (battle.stats, battle.cards[: battle.card_count], battle.lasting[: battle.lasting_count])
    return [array.tobytes() for array in lists], game.options, battle.unseen_cards


@settings(max_examples=40)
@given(seed=SEEDS)
def test_no_card_is_lost_or_duplicated(starter, seed):
    game, chance = random_game(starter, seed)
    battle, count = game.battle, 0
    while not game.is_over:
        assert battle.card_count >= count
        count, sizes = battle.card_count, battle.pile_sizes
        for pile, listed in {"draw": battle.draw_pile, "hand": battle.hand, "hold": battle.hold}.items():
            assert sorted(listed[: sizes[Pile.parse(pile)]]) == game.pile(pile)
        assert sizes.tolist() == [len(game.pile(pile.word)) for pile in Pile]
        assert battle.choice or not sizes[Pile.PLAYING]
        game.act(chance.choice(game.options))


@settings(max_examples=30)
@given(seed=SEEDS, copied_after=st.integers(0, 3))
def test_a_copy_continues_identically(starter, seed, copied_after):
    game, chance = random_game(starter, seed)
    for _ in range(copied_after):
        game.act(chance.choice(game.options))
    copy, moves = copy_of(game), []
    while not game.is_over:
        moves.append(chance.choice(game.options))
        game.act(moves[-1])
    assert copy.act(*moves).battle.tobytes() == game.battle.tobytes()


@settings(max_examples=30)
@given(seed=SEEDS)
def test_a_preview_changes_nothing_and_knows_no_secret(starter, seed):
    game, chance = random_game(starter, seed)
    while not game.is_over:
        before, other = game.battle.tobytes(), with_other_secrets(game, chance)
        for option in game.options[:6]:
            assert visible(game.preview(option)) == visible(other.preview(option))
        assert game.battle.tobytes() == before
        game.act(chance.choice(game.options))


def test_a_preview_does_not_foresee_whims():
    game = play_with(drinks=["{whim: 1}"])
    drink, chance = game.options[-2], random.Random(0)
    assert all(
        visible(with_other_secrets(game, chance).preview(drink)) == visible(game.preview(drink))
        for _ in range(5)
    )


def test_every_card_is_as_likely_to_be_drawn_first():
    game, counts = play_with(blanks=6), np.zeros(6)
    lineup = Lineup([(0, 1000)], game.battle.cards["row"][:6].tolist(), 10)
    for seed in range(900):
        counts[Game(game.rules, lineup, seed=seed).start().battle.hand[0]] += 1
    assert ((counts - 150) ** 2 / 150).sum() < 20.5  # Chi-squared with 5 degrees of freedom, at 0.1%.

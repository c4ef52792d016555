"""Measures a deck, and each change to it on the same games."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from gakumas_acme.advice.moves import NOISE
from gakumas_acme.advice.question import ALL, Question
from gakumas_acme.advice.setup import Setup
from gakumas_acme.battle.builder import build_battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.envs.own_battles import deal_battles
from gakumas_acme.errors import GakumasError, fold
from gakumas_acme.evaluation.statistics import estimate, paired_gain, pass_rate, quantiles
from gakumas_acme.players.search import SearchPlayer

_BATCH = 500
_BINS = 12


@dataclasses.dataclass(frozen=True)
class Change:
    kind: str
    row: int
    deck: Sequence[int]


def changes_asked(question: Question, deck: Sequence[int], data: GameData) -> list[Change]:
    """The other cards keep their places, so that a seed shuffles them alike and luck mostly cancels."""
    table = data.rules.cards
    rewards = dict.fromkeys(card_row(data, choice) for choice in question.rewards)
    changes = [Change("take", row, [*deck, row]) for row in rewards]
    for place in _places(question.upgrade, deck, data):
        if not table[row := deck[place]].upgrade and table[row].upgraded != row:
            changes.append(
                Change("upgrade", row, [*deck[:place], int(table[row].upgraded), *deck[place + 1 :]])
            )
        elif not _is_all(question.upgrade):
            raise GakumasError(f"{data.card_name(row)} cannot be upgraded")
    for place in _places(question.remove, deck, data):
        if len(deck) == 1:
            raise GakumasError("the deck's only card cannot be removed")
        changes.append(Change("remove", deck[place], [*deck[:place], deck[-1], *deck[place + 1 :]][:-1]))
    return changes


def _is_all(choices: Sequence[CardChoice]) -> bool:
    return [fold(choice.id) for choice in choices] == [ALL]


def _places(choices: Sequence[CardChoice], deck: Sequence[int], data: GameData) -> Iterator[int]:
    for row in dict.fromkeys(deck if _is_all(choices) else (card_row(data, choice) for choice in choices)):
        if row not in deck:
            raise GakumasError(f"{data.card_name(row)} is not in the deck")
        yield deck.index(row)


def judge_deck(
    setup: Setup, changes: Sequence[Change], data: GameData, games: int, seed: int
) -> dict[str, Any]:
    base = play_out(setup, setup.lineup.deck, data, games, seed)
    scores = base["score"]
    counts, edges = np.histogram(scores, _BINS)
    deck = {
        **_summary(base),
        "quantiles": quantiles(scores),
        "histogram": {"edges": edges.tolist(), "counts": counts.tolist()},
    }
    measure, rows = "passed" if setup.clears else "score", []
    for kind in dict.fromkeys(change.kind for change in changes):
        played = [(c, play_out(setup, c.deck, data, games, seed)) for c in changes if c.kind == kind]
        played.sort(key=lambda pair: (-pair[1][measure].mean(), -pair[1]["score"].mean()))
        for change, outcomes in played:
            gain = paired_gain(outcomes["score"], scores)
            rows.append(
                {
                    "change": kind,
                    "name": data.card_name(change.row),
                    **_summary(outcomes),
                    "gain": gain.mean,
                    "gain_error": gain.error,
                    "within_noise": _is_noise(outcomes[measure], base[measure]),
                    "ties_best": change is not played[0][0]
                    and _is_noise(outcomes[measure], played[0][1][measure]),
                }
            )
    return {"games": games, "deck": deck, "changes": rows}


def play_out(setup: Setup, deck: Sequence[int], data: GameData, games: int, seed: int) -> Any:
    """The outcome of each game, as played by the search's rollout policy."""
    built = build_battle(dataclasses.replace(setup.lineup, deck=deck), data.rules)
    player, outcomes = SearchPlayer(simulations=0), []
    for first in range(0, games, _BATCH):
        numbers = range(first, min(games, first + _BATCH))
        state = deal_battles(built, setup.goal, data, seed, numbers, setup.shuffles_turns)
        while not state.is_finished.all():
            state.advance(player.choose(state))
        outcomes.append(state.outcome)
    return np.concatenate(outcomes)


def _summary(outcomes: np.ndarray) -> dict[str, Any]:
    score = estimate(outcomes["score"])
    return {
        "score": score.mean,
        "error": score.error,
        "pass_chance": pass_rate(outcomes),
        "cut_short": int(outcomes["cut_short"].sum()),
    }


def _is_noise(values: np.ndarray, others: np.ndarray) -> bool:
    gain = paired_gain(values, others)
    return gain.error is None or abs(gain.mean) <= NOISE * gain.error

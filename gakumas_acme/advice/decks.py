"""Measures a deck, and each change to it on the same games."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.comparing import compare, note_cut_short, prospects
from gakumas_acme.advice.question import ALL, Question
from gakumas_acme.advice.setup import Setup
from gakumas_acme.battle.builder import build_battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.envs.own_battles import deal_battles
from gakumas_acme.errors import GakumasError, fold
from gakumas_acme.evaluation.statistics import estimate, pass_rate, quantiles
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


def judge_deck(question: Question, setup: Setup, data: GameData, budget: Budget, seed: int) -> dict[str, Any]:
    """The fields that a deck's answer has and a position's does not."""
    changes = changes_asked(question, setup.lineup.deck, data)
    budget.check_decks(1 + len(changes))
    decks = [setup.lineup.deck, *(change.deck for change in changes)]
    played = [play_out(setup, deck, data, budget.games, seed) for deck in decks]
    note_cut_short(sum(int(outcomes["cut_short"].sum()) for outcomes in played), len(decks) * budget.games)
    scores, endings, needs = played[0]["score"], [], []
    ranked_by, measures = "score", [outcomes["score"] for outcomes in played]
    if setup.clears:
        ranked_by, measures = "pass_chance", [outcomes["passed"] for outcomes in played]
    if question.scenario:
        from gakumas_acme.advice.runs.from_deck import RunAround  # Here, so that other questions do not wait.

        around = RunAround(question, setup, data)
        needs = around.needs(scores)
        if changes and not setup.clears:
            endings = around.endings(decks, measures, seed)
    if endings:
        ranked_by, measures = "evaluation", [ending["evaluation"] for ending in endings]
    counts, edges = np.histogram(scores, _BINS)
    deck = {
        **_summary(played[0]),
        "quantiles": quantiles(scores),
        "histogram": {"edges": edges.tolist(), "counts": counts.tolist()},
        "run": prospects(endings[0]) if endings else None,
    }
    rows = []
    for kind in dict.fromkeys(change.kind for change in changes):
        numbers = [number for number, change in enumerate(changes, start=1) if change.kind == kind]
        numbers.sort(key=lambda number: (-measures[number].mean(), -played[number]["score"].mean()))
        for number in numbers:
            gain, measured = compare(played[number]["score"], scores), compare(measures[number], measures[0])
            run = (
                {**prospects(endings[number]), "gain": measured.mean, "gain_error": measured.error}
                if endings
                else None
            )
            rows.append(
                {
                    "change": kind,
                    "name": data.card_name(changes[number - 1].row),
                    **_summary(played[number]),
                    "gain": gain.mean,
                    "gain_error": gain.error,
                    "run": run,
                    "within_noise": measured.is_noise,
                    "ties_best": number != numbers[0]
                    and compare(measures[number], measures[numbers[0]]).is_noise,
                }
            )
    return {"games": budget.games, "ranked_by": ranked_by, "deck": deck, "changes": rows, "needs": needs}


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

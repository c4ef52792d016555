"""A beam search that knows every draw. No fair player can expect more than the best such line scores."""

import numpy as np

from gakumas_acme.battle.flow import act
from gakumas_acme.battle.state import Battle, copy_battle, is_over
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.game import MOST_DECISIONS
from gakumas_acme.envs.task import Task
from gakumas_acme.players.leaf_value import LeafValue, best_option, new_leaf_value

_WIDTH = 100
_MOST_CHILDREN = 12 * _WIDTH


@entry_point
def _expand(
    children: Array[Battle],
    worths: Array[float],
    parents: Array[Battle],
    kept: Array[int],
    value: Array[LeafValue],
    rules: Array[Rules],
) -> tuple[int, int]:
    """Returns how many children go on, and the best score among those that ended."""
    count, best = 0, 0
    for index in kept:
        parent = parents[index]
        for option in parent.options[: min(parent.option_count, len(children) - count)]:
            child = children[count]
            copy_battle(child, parent)
            act(child, rules[0], option)
            if is_over(child) or child.decisions >= MOST_DECISIONS:
                best = max(best, child.stats[Stat.SCORE])
            else:
                best_option(value[0], child, rules[0], True)
                worths[count] = value[0].best_worth
                count += 1
    return count, best


def best_scores(data: GameData, task: Task, episodes: int) -> np.ndarray:
    envs, value = BatchEnvironment(data, [task], episodes), new_leaf_value()
    envs.reset()
    parents, children = Battle.zeros(_MOST_CHILDREN), Battle.zeros(_MOST_CHILDREN)
    worths, scores = np.zeros(_MOST_CHILDREN), np.zeros(episodes)
    for game in range(episodes):
        parents[0], kept = envs.get_state(copy=False).records[game].run.battle, np.zeros(1, np.int64)
        while kept.size:
            count, best = _expand(children, worths, parents, kept, value, data.rule_array)  # type: ignore[arg-type]
            scores[game] = max(scores[game], best)
            # Lines of equal worth are nearly always the same cards in another order.
            kept = np.unique(-worths[:count].round(), return_index=True)[1][:_WIDTH]
            parents, children = children, parents
    return scores

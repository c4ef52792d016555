"""An evolution strategy for weights that must stay positive."""

from collections.abc import Callable

import numpy as np

# The standard deviation of a trial step, in the logarithms of the weights.
_SPREAD = 0.35

Fitness = Callable[[np.ndarray], float]


def evolve(
    start: np.ndarray,
    draw_games: Callable[[], Fitness],
    report: Callable[[int, np.ndarray, float], None],
    rng: np.random.Generator,
    generations: int,
    pairs: int,
    pace: float = 1.0,
) -> np.ndarray:
    """Returns the tuned weights. `report` hears each generation's number, weights and mean fitness in trials.

    Each pair of trials steps in opposite directions, and is rated by one fitness from `draw_games`, so that
    luck cancels out of its difference. The weights move at `pace` at first, slowing to a stop by the end.
    """
    centre = np.log(start)
    for generation in range(generations):
        steps, results = _SPREAD * rng.normal(size=(pairs, len(centre))), np.zeros((pairs, 2))
        for pair, step in enumerate(steps):
            fitness = draw_games()
            results[pair] = fitness(np.exp(centre + step)), fitness(np.exp(centre - step))
        gains = results[:, 0] - results[:, 1]
        centre += pace * (1 - generation / generations) * gains @ steps / (pairs * gains.std() + 1e-9)
        report(generation + 1, np.exp(centre), float(results.mean()))
    return np.exp(centre)

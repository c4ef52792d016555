"""A fair Monte Carlo tree search. It plans only in sampled worlds, so it never sees the true draws.

From the repository's root:

    gakumas-acme evaluate --player=greedy --player=examples.agents.mcts:TreeSearch --episodes=10
"""

import collections
import math

import dm_env
import numpy as np

import gakumas_acme as ga
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.players.greedy import GreedyPlayer

EXPLORATION = 0.3


class Node:
    """A decision, as far as the player can tell decisions apart: by what was done and seen on the way there."""

    def __init__(self) -> None:
        self.visits: collections.Counter[int] = collections.Counter()
        self.totals: dict[int, float] = collections.defaultdict(float)
        self.children: dict[tuple[int, bytes], Node] = collections.defaultdict(Node)

    def pick(self, legal_actions: np.ndarray) -> int:
        """By UCB1, with a bonus in proportion to the returns, since decks differ widely in what they score."""
        count = self.visits.total()
        bonus = EXPLORATION * abs(sum(self.totals.values())) / max(1, count)

        def bound(action: int) -> float:
            visits = self.visits[action]
            return (
                self.totals[action] / visits + bonus * math.sqrt(math.log(count) / visits)
                if visits
                else math.inf
            )

        return max(np.flatnonzero(legal_actions).tolist(), key=bound)


class TreeSearch:
    def __init__(self, data: GameData, simulations: int = 200) -> None:
        self._simulations, self._greedy = simulations, GreedyPlayer()

    def act(self, envs: BatchEnvironment, timestep: dm_env.TimeStep) -> np.ndarray:
        return np.array([self._plan(game) for game in envs.sample_state(0)])

    def _plan(self, game: ga.GameState) -> int:
        root, legal = Node(), game.legal_actions
        for _ in range(self._simulations if legal.sum() > 1 else 1):
            action = root.pick(legal)
            # Every action meets the same worlds in the same order, so luck mostly cancels between them.
            self._simulate(root, action, game.sample(root.visits[action]))
        return root.visits.most_common(1)[0][0]

    def _simulate(self, node: Node, action: int, world: ga.GameState) -> float:
        """Follows the tree until it meets a new decision, plays greedily from there, and returns the rewards."""
        timestep = world.step(action)
        total, seen = float(timestep.reward), timestep.observation
        key = action, seen["state"].tobytes() + seen["action_cards"].tobytes()
        is_known, child = key in node.children, node.children[key]
        if is_known and not timestep.last():
            total += self._simulate(child, child.pick(seen["legal_actions"]), world)
        while not world.is_finished:
            total += world.advance(self._greedy.choose(world)[0])
        node.visits[action] += 1
        node.totals[action] += total
        return total

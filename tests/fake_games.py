"""Tiny batched games with the real interface, each of which exposes one fault of a learner."""

import dm_env
import numpy as np
from dm_env import specs

OUTCOME = np.dtype(
    [
        ("task", "i4"),
        ("objective", "f4"),
        ("score", "i8"),
        ("passed", "?"),
        ("has_line", "?"),
        ("truncated", "?"),
        ("cut_short", "?"),
        ("stamina", "i4"),
        ("grade", "i4"),
    ]
)


class PickTheLargest:
    """Each of three turns offers a few amounts and pays the one taken. The largest is often illegal."""

    turns = 3
    slots = 4
    state_size = 4
    action_size = 2
    card_features = np.eye(3, 2, -1, dtype=np.float32)
    truncates = False
    must_end_turn = False

    def __init__(self, tasks, size):
        self.tasks, self.size = tasks, size
        self.outcomes = np.zeros(size, OUTCOME)
        self.outcomes["task"] = np.arange(size) % len(tasks)
        self.outcomes["has_line"] = True

    def observation_spec(self):
        return {
            "state": specs.Array((self.state_size,), np.int16),
            "action_features": specs.Array((self.slots, self.action_size), np.int16),
            "action_cards": specs.Array((self.slots,), np.int16),
            "legal_actions": specs.Array((self.slots,), bool),
        }

    def action_spec(self):
        return specs.DiscreteArray(self.slots)

    def reset(self, seeds):
        self.seeds = np.array(seeds, np.uint64)
        self.turn = np.zeros(self.size, int)
        self.total = np.zeros(self.size)
        return self._timestep(np.zeros(self.size))

    def step(self, actions):
        restart = self.turn == self.turns
        assert (self.legal[np.arange(self.size), actions] | restart).all(), "illegal action"
        reward = np.where(restart, 0, self.pay(np.where(restart, 0, actions)))
        self.seeds += restart.astype(np.uint64) << np.uint64(32)
        self.turn = np.where(restart, 0, self.turn + 1)
        self.total = np.where(restart, 0, self.total + reward)
        self.outcomes["objective"] = self.total
        self.outcomes["score"] = np.rint(self.total * 100)
        self.outcomes["passed"] = self.total > 0.6
        return self._timestep(reward)

    def pay(self, actions):
        return self.amounts[np.arange(self.size), actions] / (9 * self.turns)

    def _timestep(self, reward):
        noise = self.seeds[:, None] * np.uint64(1009) + (
            self.turn[:, None] * 31 + np.arange(self.slots)
        ).astype("u8")
        for _ in range(2):
            noise = (noise ^ noise >> np.uint64(29)) * np.uint64(0x9E3779B97F4A7C15)
        noise = (noise >> np.uint64(40)).astype(int)
        self.amounts = noise % 10
        self.legal = (noise // 10 % 3 > 0) | (np.arange(self.slots) == 0)
        observation = {
            key: np.zeros((self.size, *s.shape), s.dtype) for key, s in self.observation_spec().items()
        }
        observation["state"][:, 0] = self.turn
        observation["action_features"][:, :, 0] = self.amounts
        observation["action_features"][:, 0, 1] = 9
        observation["legal_actions"][:] = self.legal
        last = self.turn == self.turns
        step_type = np.where(last, dm_env.StepType.LAST, self.turn > 0).astype(np.int8)
        discount = (~last | self.truncates).astype(np.float32)
        return dm_env.TimeStep(step_type, reward.astype(np.float32), discount, observation)


class Investment(PickTheLargest):
    """Slot 0 pays nothing now and a lot on the last turn, so credit has to travel back."""

    def pay(self, actions):
        if not hasattr(self, "invested"):
            self.invested = np.zeros(self.size, bool)
        self.invested = np.where(self.turn == 0, actions == 0, self.invested)
        return np.where(self.turn == 0, 0.3 * ~self.invested, self.invested * (self.turn == self.turns - 1))

    def _timestep(self, reward):
        timestep = super()._timestep(reward)
        timestep.observation["state"][:, 1] = 9 * (self.turn > 0) * getattr(self, "invested", 0)
        return timestep


class Endless(PickTheLargest):
    """Pays 1 for ever, but is cut off every other step. Its states all look alike."""

    turns = 2
    truncates = True

    def pay(self, actions):
        return np.ones(self.size)

    def _timestep(self, reward):
        timestep = super()._timestep(reward)
        timestep.observation["state"][:] = 0
        return timestep

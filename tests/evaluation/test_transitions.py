import json

import numpy as np
import pytest

import gakumas_acme as ga
from gakumas_acme.evaluation import transitions


def read(folder):
    manifest = json.loads((folder / "manifest.json").read_text("utf-8"))
    return manifest, [dict(np.load(folder / shard["file"])) for shard in manifest["shards"]]


@pytest.mark.parametrize(("mode", "card_lists"), [("exam", True), ("planning", False)])
def test_transitions_are_what_the_environment_gave(tmp_path, starter, monkeypatch, mode, card_lists):
    monkeypatch.setattr(transitions, "_TRANSITIONS_PER_SHARD", 60)
    task = {"mode": mode, "card_lists": card_lists, "data": starter}
    ga.evaluate("greedy", episodes=5, seed=3, **task, save_transitions=tmp_path / "out")
    manifest, shards = read(tmp_path / "out")
    assert len(shards) > 1 and all(shard["terminated"][-1] for shard in shards)
    assert [len(shard["action"]) for shard in shards] == [
        shard["transitions"] for shard in manifest["shards"]
    ]
    rows = {key: np.concatenate([shard[key] for shard in shards]) for key in shards[0]}
    assert rows["seed"][rows["terminated"]].tolist() == [3, 4, 5, 6, 7]
    env, timestep = ga.make(**task), None
    for row, seed in enumerate(rows["seed"]):
        if timestep is None or timestep.last():
            env.seed(seed)
            timestep = env.reset()
        before, timestep = timestep, env.step(rows["action"][row])
        for key in before.observation:
            assert np.array_equal(rows[f"observation.{key}"][row], before.observation[key])
            assert np.array_equal(rows[f"next_observation.{key}"][row], timestep.observation[key])
        stored = [rows[key][row] for key in ("reward", "discount", "terminated", "truncated")]
        assert stored == [timestep.reward, timestep.discount, timestep.last(), False]
    table = np.load(tmp_path / "out" / "card_features.npz")["card_features"]
    assert np.array_equal(table, env.card_features)
    arrays = {"card_features": table} | {
        key: rows[f"observation.{key}"] for key in ("state", "action_features")
    }
    assert {key: len(manifest["columns"][key]) for key in arrays} == {
        k: a.shape[-1] for k, a in arrays.items()
    }


def test_an_export_that_fails_leaves_nothing_and_replaces_nothing(tmp_path, starter):
    class Nonsense:
        def act(self, envs, timestep):
            return None

    with pytest.raises(ga.GakumasError, match="Nonsense"):
        ga.evaluate(["greedy", Nonsense()], episodes=2, data=starter, save_transitions=tmp_path / "out")
    assert not list(tmp_path.iterdir())
    with pytest.raises(ga.GakumasError, match="exists already"):
        ga.evaluate("greedy", episodes=2, data=starter, save_transitions=tmp_path)

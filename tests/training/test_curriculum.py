import dataclasses
import errno
import itertools
import os
import shutil
import threading
import time

import numpy as np
import pytest
from fake_factory import SMALL_PPO, FakeFactory, small_config
from fake_games import PickTheLargest

from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.learner import DivergedError
from gakumas_acme.cli.result_tables import closing_rows, closing_verdict
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation import games, saved_games
from gakumas_acme.files.run_records import read_json
from gakumas_acme.speed.throughput import measure_ppo
from gakumas_acme.training import curriculum
from gakumas_acme.training.outputs import run_folder
from gakumas_acme.training.outputs.metrics import read_metrics
from gakumas_acme.training.stages import CurriculumStage

SIMULATOR = FakeFactory()
MID, FINAL = Task(stage="mid").name, Task().name


def train(folder, factory=SIMULATOR, **changes):
    config = small_config(**changes)
    folder.mkdir(exist_ok=True)
    with curriculum.local_workers(config, factory, "memory") as workers:
        return curriculum.train(config, factory, workers, folder)


def weights(path):
    return SIMULATOR.load_checkpoint(path).params["state"]["w"]


def updates(folder):
    return [(row["stage"], row["phase"], row["update"], row["step"]) for row in read_metrics(folder)]


def failing_after(steps, fail):
    """A factory whose games pass their rewards through `fail` from some step on."""
    count = itertools.count()

    class Failing(PickTheLargest):
        def pay(self, actions):
            return fail(super().pay(actions)) if next(count) >= steps else super().pay(actions)

    return FakeFactory(game=Failing)


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    return folder, train(folder)


def test_a_run_recommends_its_steadiest_checkpoints_and_reports_every_task(finished):
    folder, summary = finished
    assert summary.items() <= read_json(folder / "curriculum_summary.json").items()
    assert [stage["name"] for stage in summary["stages"]] == list(summary["final_results"]) == ["one", "two"]
    stage = read_json(folder / "stage_2_two/bootstrap_summary.json")
    steadiness = {candidate["checkpoint"]: candidate["steadiness"] for candidate in stage["candidates"]}
    assert list(steadiness) == ["ppo_1/final.npz", "bc_1/final.npz", "ppo_final/final.npz"]
    assert steadiness[stage["recommended_checkpoint"]] == max(steadiness.values())
    assert summary["recommended_checkpoint"] == f"stage_2_two/{stage['recommended_checkpoint']}"
    assert stage["results"][FINAL]["mean"] > 1.3 * stage["baselines"]["random"][FINAL]["mean"]
    assert set(read_metrics(folder)[-1]["tasks"]) == {MID, FINAL}


def test_the_same_seed_gives_the_same_weights_and_another_does_not(finished, tmp_path):
    last = "stage_2_two/ppo_final/final.npz"
    for seed in (0, 1):
        train(tmp_path / str(seed), seed=seed)
        assert np.array_equal(weights(tmp_path / str(seed) / last), weights(finished[0] / last)) == (
            seed == 0
        )


@pytest.mark.parametrize("source", ["run folder", "other folder", "checkpoint", "pretrained"])
def test_a_later_start_takes_the_earlier_stage_s_weights(finished, tmp_path, monkeypatch, source):
    folder, summary = finished
    initial = {"other folder": folder, "checkpoint": folder / summary["stages"][0]["recommended_checkpoint"]}
    monkeypatch.setattr("gakumas_acme.players.checkpoint_names.PRETRAINED", initial["checkpoint"])
    initial["pretrained"] = "pretrained"
    if source == "run folder":
        train(tmp_path, stages=small_config().stages[:1])
    train(tmp_path, start_stage=2, initial_checkpoint=initial.get(source))
    last = "stage_2_two/ppo_final/final.npz"
    np.testing.assert_array_equal(weights(tmp_path / last), weights(folder / last))


def test_training_that_harms_a_given_checkpoint_recommends_that_one(finished, tmp_path):
    given = finished[0] / finished[1]["recommended_checkpoint"]
    ppo = dataclasses.replace(SMALL_PPO, learning_rate=30.0)
    summary = train(tmp_path, recipe="ppo", ppo=ppo, initial_checkpoint=given)
    assert summary["recommended_checkpoint"] == "stage_2_two/initial.npz"
    np.testing.assert_array_equal(weights(tmp_path / summary["recommended_checkpoint"]), weights(given))


def test_a_phase_reports_only_its_own_games(tmp_path):
    class Long(PickTheLargest):
        turns = 12

    train(tmp_path, FakeFactory(game=Long), recipe="ppo", final_rl_timesteps=1)
    has_results = {(row["stage"], row["phase"]): bool(row["tasks"]) for row in read_metrics(tmp_path)}
    assert has_results["one", "ppo_1"] and not has_results["one", "ppo_final"]


def test_only_the_last_stage_s_final_pass_is_stretched(tmp_path):
    train(tmp_path, recipe="ppo", last_pass_factor=3)
    lengths = {(stage, phase): update for stage, phase, update, _ in updates(tmp_path)}
    assert lengths == {
        ("one", "ppo_1"): 4,
        ("one", "ppo_final"): 4,
        ("two", "ppo_1"): 4,
        ("two", "ppo_final"): 12,
    }


def test_the_closing_table_has_one_row_for_a_task_that_a_later_stage_keeps_up(tmp_path):
    stages = (
        CurriculumStage("one", (Task(stage="mid"),)),
        CurriculumStage("two", (Task(), Task(stage="mid"))),
    )
    summary = train(tmp_path, stages=stages, recipe="ppo")
    assert list(summary["final_results"]["two"]) == [FINAL, MID]
    assert [row["stage"] for row in closing_rows(summary)] == ["one", "two"]


@pytest.mark.parametrize("source", ["player", "file"])
def test_bc_alone_learns_its_teacher_s_moves_and_returns(tmp_path, source):
    played = games.play(SIMULATOR, SIMULATOR.make_player("greedy"), Task(), np.arange(1000, 1064))
    saved_games.save_games(tmp_path / "games.npz", [played], SIMULATOR.provenance)
    teacher = {"teacher": "greedy"} if source == "player" else {"games": tmp_path / "games.npz"}
    bc = BCConfig(minibatch_size=16, epochs=20, learning_rate=0.01)
    (stage,) = train(tmp_path, stages=small_config().stages[1:], recipe="bc", bc=bc, **teacher)["stages"]
    assert stage["results"][FINAL]["mean"] > 0.97 * stage["baselines"]["greedy"][FINAL]["mean"]
    assert read_metrics(tmp_path)[-1]["bc"]["value_loss"] < 0.015


def test_an_interrupted_run_goes_on_from_its_update_with_its_optimiser(finished, tmp_path):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, failing_after(3 * 8, interrupt))
    assert SIMULATOR.load_checkpoint(tmp_path / "stage_1_one/ppo_1/latest.npz").updates == 3
    train(tmp_path)
    assert len((tmp_path / "metrics.jsonl").read_text().splitlines()) == len(updates(tmp_path))
    assert updates(tmp_path) == updates(finished[0])
    gradient_steps = SIMULATOR.load_checkpoint(tmp_path / "stage_1_one/ppo_1/final.npz").optimizer[0]
    assert gradient_steps == 4 * 4


@pytest.mark.parametrize("writes", [0, 1, 2, 5, 6, 9])
def test_a_run_resumes_after_a_full_disk(finished, tmp_path, monkeypatch, writes):
    count = itertools.count()

    def fsync(_):
        if next(count) >= writes:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", fsync)
        train(tmp_path)
    with (tmp_path / "metrics.jsonl").open("a") as metrics:
        metrics.write('{"stage": "o')
    assert len(train(tmp_path)["stages"]) == 2
    assert updates(tmp_path) == updates(finished[0])


def test_a_truncated_checkpoint_is_set_aside_for_the_one_before(finished, tmp_path, capsys):
    shutil.copytree(finished[0], tmp_path, dirs_exist_ok=True)
    newest = tmp_path / "stage_2_two/ppo_final/final.npz"
    os.truncate(newest, 1000)
    train(tmp_path)
    said = capsys.readouterr().err
    assert f"{newest} is damaged" in said and "ppo_final: resuming after update 2 of 4" in said
    assert SIMULATOR.load_checkpoint(newest).updates == 4
    assert newest.with_suffix(".damaged").stat().st_size == 1000


@pytest.mark.filterwarnings("ignore:invalid value")
def test_a_loss_that_is_not_finite_stops_the_run_and_keeps_the_last_good_weights(tmp_path):
    with pytest.raises(DivergedError, match=r"not finite in update 4.*latest\.npz"):
        train(tmp_path, failing_after(3 * 8, lambda reward: reward * np.nan))
    assert np.isfinite(weights(tmp_path / "stage_1_one/ppo_1/latest.npz")).all()


def test_a_folder_is_never_shared_overwritten_or_resumed_with_other_settings(finished, tmp_path):
    record = run_folder.RunRecord({"seed": 0}, {"data digest": "a"}, "--seed=0\n", "train")

    def claim(resume=False, start_stage=1, **changes):
        with run_folder.claim(tmp_path, dataclasses.replace(record, **changes), resume, start_stage):
            pass

    with run_folder.claim(tmp_path, record, False, 1), pytest.raises(GakumasError, match="in use"):
        claim(resume=True)
    shutil.copytree(finished[0] / "stage_1_one", tmp_path / "stage_1_one")
    with pytest.raises(GakumasError, match="already holds a run"):
        claim()
    with pytest.raises(GakumasError, match="--seed was 0 and is now 1"):
        claim(resume=True, flags={"seed": 1})
    with pytest.raises(GakumasError, match="the data digest was a and is now b"):
        claim(resume=True, inputs={"data digest": "b"})
    claim(start_stage=2, flagfile="--seed=5\n")
    claim(start_stage=2, flagfile="--seed=6\n")
    assert (tmp_path / "up_to_stage_1.flags").read_text() == "--seed=0\n"


def test_throughput_accounts_for_every_part():
    throughput = measure_ppo(SIMULATOR, [Task()], cpu_seconds=0, transport="memory")
    assert sum(throughput.shares.values()) == pytest.approx(1)
    assert min(throughput.shares.values()) > 0


def test_a_slow_actor_changes_nothing_and_plays_while_the_learner_learns(finished, tmp_path):
    threads = set()

    def dawdle(reward):
        threads.add(threading.current_thread())
        time.sleep(0.002)
        return reward

    train(tmp_path, failing_after(0, dawdle), stages=small_config().stages[:1])
    last = "stage_1_one/ppo_final/final.npz"
    np.testing.assert_array_equal(weights(tmp_path / last), weights(finished[0] / last))
    (actor,) = threads - {threading.main_thread()}
    assert not actor.is_alive()


def test_the_optimiser_goes_on_from_one_phase_to_the_next(finished):
    distilled, final = (
        SIMULATOR.load_checkpoint(finished[0] / "stage_1_one" / phase / "final.npz").optimizer[0]
        for phase in ("bc_1", "ppo_final")
    )
    assert final == distilled + 4 * 4


def test_the_closing_table_says_where_the_policy_is_behind_greedy(tmp_path):
    summary = train(tmp_path, recipe="ppo", ppo=dataclasses.replace(SMALL_PPO, learning_rate=30.0))
    result, greedy = (
        summary["final_results"]["two"][FINAL],
        summary["stages"][1]["baselines"]["greedy"][FINAL],
    )
    low, high = result["versus_greedy"]["ci95"]
    assert low < result["mean"] - greedy["mean"] < high < 0
    gain = f"{result['mean'] / greedy['mean'] - 1:+.1%}"
    assert closing_rows(summary)[1]["over greedy [95% interval]"].startswith(gain)
    summary["final_results"]["one"][MID]["versus_greedy"]["ci95"] = [-1, 1]
    behind, level = closing_verdict(summary).splitlines()
    assert behind.endswith(f"BEHIND greedy on {FINAL}.") and level.endswith(f"told from greedy on {MID}.")

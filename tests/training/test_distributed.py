"""Launchpad runs of the tiny games. The other host is a network namespace that the tests make."""

import json
import os
import signal
import subprocess
import sys
import threading
import types
from pathlib import Path

import numpy as np
import pytest
from fake_factory import (
    SMALL_FLAGS,
    SMALL_PPO,
    FakeFactory,
    command,
    small_config,
    wait_for,
)
from two_hosts import HERE, reaches, started, two_hosts

from gakumas_acme.agents import acme_compat, replay
from gakumas_acme.envs.task import Task
from gakumas_acme.training.distributed.actors import OrderedActor
from gakumas_acme.training.distributed.dispatch import Dispatcher
from gakumas_acme.training.weights import Weights

psutil = pytest.importorskip("psutil", reason=acme_compat.WHY_MISSING)
pytestmark = pytest.mark.skipif(not acme_compat.INSTALLED, reason=acme_compat.WHY_MISSING)

ENDLESS = "--rl_timesteps=1000000000"
PORT = 7000


def launch(folder, *flags, host=()):
    return started([*host, *command("train_distributed", *SMALL_FLAGS, f"--run_dir={folder}", *flags)])


def updates(folder):
    return (folder / "metrics.jsonl").read_bytes().count(b"\n") if (folder / "metrics.jsonl").exists() else 0


def workers_once_learning(launcher, folder):
    wait_for(lambda: updates(folder) > 2, launcher)
    return psutil.Process(launcher.pid).children(recursive=True)


def assert_all_end(processes):
    _, left = psutil.wait_procs(processes, timeout=10)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in left)


@pytest.fixture
def hosts():
    with two_hosts() as pair:
        yield pair


def test_two_actors_resume_a_run_on_its_own_data_learn_and_end_cleanly(tmp_path, tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    with started(command("train", *SMALL_FLAGS, f"--run_dir={tmp_path}", f"--data={data}")) as first:
        wait_for((tmp_path / "run.json").exists, first)
    with launch(tmp_path, "--resume", "--num_actors=2") as launcher:
        workers = workers_once_learning(launcher, tmp_path)
        assert launcher.wait(300) == 0, launcher.stderr.read()
    assert len(workers) == 5
    assert_all_end(workers)
    summary = json.loads((tmp_path / "curriculum_summary.json").read_text())
    assert summary["provenance"]["data_digest"] == str(data)
    stage = summary["stages"][-1]
    name = Task().name
    assert stage["results"][name]["mean"] > 0.95 * stage["baselines"]["greedy"][name]["mean"]


def test_only_the_learner_opens_a_gpu_and_a_dead_actor_is_named(tmp_path, gpu_openers):
    with launch(tmp_path, ENDLESS, "--num_actors=1") as launcher:
        workers = workers_once_learning(launcher, tmp_path)
        by_role = {Path(f"/proc/{worker.pid}/fd/1").resolve().parent.name: worker for worker in workers}
        assert list(gpu_openers()) == [by_role["learner"].pid]
        by_role["actor"].kill()
        assert launcher.wait(60) == 2
        assert "error: actor/0 was killed by SIGKILL" in launcher.stderr.read()
    assert_all_end(workers)


def test_other_hosts_reach_no_server_and_a_killed_launcher_leaves_no_worker(tmp_path, hosts):
    here, there = hosts
    open_server = f"import socket, time; s = socket.create_server(('', {PORT - 1})); time.sleep(900)"
    with (
        started([*here, sys.executable, "-c", open_server]),
        launch(tmp_path, ENDLESS, "--num_actors=1", host=here) as launcher,
    ):
        workers = workers_once_learning(launcher, tmp_path)
        listening = subprocess.check_output([*here, "ss", "-Hltn"], text=True).splitlines()
        ports = {int(line.split()[3].rpartition(":")[2]) for line in listening} - {PORT - 1}
        assert reaches(there, HERE, PORT - 1)
        assert len(ports) == 3
        assert all(reaches(here, "127.0.0.1", port) and not reaches(there, HERE, port) for port in ports)
    assert_all_end(workers)


def test_another_host_joins_through_a_named_interface_and_ctrl_c_saves(tmp_path, hosts):
    here, there = hosts
    join = [*there, *command("train_distributed", f"--join={HERE}:{PORT}")]
    with launch(
        tmp_path, ENDLESS, "--num_actors=0", "--interface=wire", f"--port={PORT}", host=here
    ) as launcher:
        wait_for((tmp_path / "metrics.jsonl").exists, launcher)
        stranger = subprocess.run([*join, "--data=other"], capture_output=True, text=True, timeout=300)
        assert stranger.returncode == 2 and "refuses this actor" in stranger.stderr
        with started(join) as actor:
            workers = workers_once_learning(launcher, tmp_path)
            os.killpg(launcher.pid, signal.SIGINT)
            assert launcher.wait(60) == 130
            assert actor.wait(60) == 0
    assert_all_end(workers)
    (latest,) = tmp_path.glob("stage_1_*/ppo_1/latest.npz")
    assert FakeFactory().load_checkpoint(latest).updates > 2


@pytest.mark.parametrize("max_staleness", [0, 2])
def test_no_unroll_is_too_stale_however_actors_lag_or_leave(max_staleness, monkeypatch):
    monkeypatch.setattr("gakumas_acme.training.distributed.dispatch._PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr("gakumas_acme.training.distributed.dispatch._LONGEST_CALL_SECONDS", 0.01)
    factory, client, rng = FakeFactory(), replay.InMemoryClient(), np.random.default_rng(0)
    start = Weights(small_config(), factory).new()
    learner = types.SimpleNamespace(updates=0, get_variables=lambda _: (start.params, learner.updates))
    dispatcher = Dispatcher(factory, client, None, max_staleness)
    dispatcher.assign(learner, SMALL_PPO, start.design, [Task()], seed=0)
    placed_at, delayed, done = {}, [], threading.Event()

    def order():
        if placed := dispatcher.order():
            placed_at[placed.number] = dispatcher._open.get(placed.number)
        return placed

    def report(*arguments):
        """Keeps some reports back, to arrive late and out of order."""
        delayed.append(arguments)
        while delayed and rng.random() < 0.5:
            dispatcher.report(*delayed.pop(rng.integers(len(delayed))))

    actor = OrderedActor(
        factory, types.SimpleNamespace(refusal=dispatcher.refusal, order=order, report=report), client
    )
    thread = threading.Thread(target=lambda: [actor.step() for _ in iter(done.is_set, True)], daemon=True)
    thread.start()
    staleness = []
    for unroll, _ in zip(dispatcher.unrolls(), range(40), strict=False):
        staleness.append(learner.updates - placed_at[int(unroll.version)])
        learner.updates += 1
    done.set()
    thread.join()
    assert max(staleness) == max_staleness

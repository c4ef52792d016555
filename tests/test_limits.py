"""Counts that no machine could meet are refused at once."""

import subprocess
import sys

import pytest

import gakumas_acme as ga
from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.envs.task import Task
from gakumas_acme.training.config import DistributedConfig, TrainingConfig
from gakumas_acme.training.stages import CurriculumStage

# A seed counts nothing, and the size of PPO's minibatch is only an upper bound.
UNLIMITED = {(TrainingConfig, "seed"), (PPOConfig, "minibatch_size")}
COUNTS = [
    (settings, field)
    for settings in (TrainingConfig, DistributedConfig, NetworkConfig, PPOConfig, BCConfig)
    for field in settings.__dataclass_fields__
    if type(getattr(settings, field, None)) is int and (settings, field) not in UNLIMITED
]


@pytest.mark.parametrize(("settings", "field"), COUNTS)
def test_every_count_of_a_run_has_a_limit(settings, field):
    needed = {"stages": (CurriculumStage("one", (Task(),)),)} if settings is TrainingConfig else {}
    for count in (10**13, 10**400, -1):
        with pytest.raises(ga.GakumasError, match=field):
            settings(**needed, **{field: count})


@pytest.mark.parametrize("threads", [-1, 1.5, "2"])
def test_threads_are_a_whole_number(starter, threads):
    with pytest.raises(ga.GakumasError, match="threads"):
        ga.make_batch(2048, data=starter, threads=threads)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
def test_a_batch_that_does_not_fit_says_what_it_needs():
    program = (
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30));"
        "import gakumas_acme as ga; ga.make_batch(131072)"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")
    assert "GakumasError: a batch of 131072 games needs" in result.stderr

import dataclasses
import pickle

import jax
import numpy as np
import pytest

from gakumas_acme.agents.checkpoints import Checkpoint, Provenance
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks.design import Design
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.archives import DamagedFileError, write_archive

CHECKPOINT = Checkpoint(
    Design(NetworkConfig(), {"state": ("a", "b")}, ("mine:wrap",), card_lists=True),
    {"state": {"w": np.arange(6.0).reshape(2, 3), "b": np.ones(3)}, "torso/~/linear_0": {"w": np.ones(2)}},
    Provenance("layout-1", 3, "abc"),
    optimizer=tuple(np.full(2, index) for index in range(12)),
    updates=7,
)


@pytest.fixture
def path(tmp_path):
    CHECKPOINT.save(tmp_path / "saved.npz")
    return tmp_path / "saved.npz"


def assert_same(loaded):
    jax.tree.map(np.testing.assert_array_equal, dataclasses.asdict(loaded), dataclasses.asdict(CHECKPOINT))


def test_round_trip(path):
    assert_same(Checkpoint.load(path))


def test_a_file_cut_anywhere_is_known_to_be_damaged(path):
    content = path.read_bytes()
    for length in range(0, len(content), 37):
        path.write_bytes(content[:length])
        with pytest.raises(DamagedFileError):
            Checkpoint.load(path)


def test_a_changed_weight_is_known_to_be_damage(path):
    path.write_bytes(path.read_bytes().replace(np.float64(5).tobytes(), np.float64(6).tobytes()))
    with pytest.raises(DamagedFileError):
        Checkpoint.load(path)


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda path: path.write_bytes(pickle.dumps({})), "is not a checkpoint"),
        (lambda path: np.savez(path, weights=np.ones(3)), "is not a checkpoint"),
        (lambda path: write_archive(path, "file of games", 1, {}, {}), "is not a checkpoint"),
        (lambda path: write_archive(path, "checkpoint", 99, {}, {}), "version 99"),
        (lambda path: path.unlink(), "there is no checkpoint"),
    ],
)
def test_a_foreign_file_is_refused(path, write, message):
    write(path)
    with pytest.raises(GakumasError, match=message):
        Checkpoint.load(path)

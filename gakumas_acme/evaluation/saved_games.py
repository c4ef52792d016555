"""Files of games, which hold seeds and moves, and the replay that checks them against today's rules."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import dm_env
import numpy as np

from gakumas_acme.agents.checkpoints import Provenance
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError, printable
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import BATCH_SIZE, NO_MOVE, Games, Step, chunks, first_episodes
from gakumas_acme.files.archives import read_archive, write_archive

FORMAT_VERSION = 1
_KIND = "file of games"
_ARRAYS = ("seeds", "moves", "outcomes")
_MOST_SEEDS_LISTED = 50


class Replay:
    """Plays games again from their seeds and moves.

    Attributes:
        changed: The games so far that met an illegal move, or ended at another move or with another score.
            Such a game is played on to its end with any legal moves.
        outcomes: Of the games so far, as they came out this time.
    """

    def __init__(
        self, factory: GameFactory, games: Games, batch_size: int = BATCH_SIZE, for_training: bool = False
    ) -> None:
        make_envs = factory.make_training_envs if for_training else factory.make_envs
        self._games, self._envs = games, make_envs([games.task], min(len(games.seeds), batch_size))
        self.changed = np.zeros(len(games.seeds), bool)
        self.outcomes = np.zeros(len(games.seeds), self._envs.outcomes.dtype)

    def batches(self) -> Iterator[tuple[np.ndarray, Iterator[Step]]]:
        """Yields the indices of each batch's games, and its steps, which must be used up before the next."""
        for chunk in chunks(len(self._games.seeds), self._envs.size):
            yield chunk, self._steps(chunk)

    def _steps(self, chunk: np.ndarray) -> Iterator[Step]:
        games, envs = self._games, self._envs
        # The further column of padding stands for every step after the longest game's last.
        moves = np.pad(games.moves[np.resize(chunk, envs.size)], ((0, 0), (0, 1)), constant_values=NO_MOVE)

        def recorded(number: int) -> np.ndarray:
            return moves[:, min(number, moves.shape[1] - 1)]

        def act(number: int, now: dm_env.TimeStep) -> np.ndarray:
            legal = now.observation["legal_actions"]
            is_legal = (legal & (recorded(number)[:, None] == np.arange(legal.shape[1]))).any(axis=1)
            self.changed[chunk[np.flatnonzero(~is_legal & ~now.last())]] = True
            return np.where(is_legal, recorded(number), legal.argmax(axis=1))

        for number, step in enumerate(first_episodes(envs, games.seeds[chunk], act)):
            ended = np.flatnonzero(step.playing & step.after.last())
            self.outcomes[chunk[ended]] = envs.outcomes[ended]
            self.changed[chunk[ended]] |= (recorded(number + 1)[ended] != NO_MOVE) | (
                envs.outcomes["score"][ended] != games.outcomes["score"][chunk[ended]]
            )
            yield step


def save_games(path: Path, played: Sequence[Games], provenance: Provenance) -> None:
    header = {
        "provenance": dataclasses.asdict(provenance),
        "tasks": [dataclasses.asdict(games.task) for games in played],
    }
    arrays = {
        f"{index}/{name}": getattr(games, name) for index, games in enumerate(played) for name in _ARRAYS
    }
    write_archive(path, _KIND, FORMAT_VERSION, header, arrays)


def load_games(path: Path, factory: GameFactory, warn: Callable[[str], None] | None = None) -> list[Games]:
    """The games that still play as they were recorded. `warn` hears which ones are left out."""
    header, arrays = read_archive(path.expanduser(), _KIND, FORMAT_VERSION)
    cause = (
        Provenance(**header["provenance"]).differences(factory.provenance)
        or "a file that they read has changed"
    )
    kept, notes = [], []
    for index, fields in enumerate(header["tasks"]):
        games = Games(Task(**fields), *(arrays[f"{index}/{name}"] for name in _ARRAYS))
        replay = Replay(factory, games)
        for _, steps in replay.batches():
            for _ in steps:
                pass
        if replay.changed.any():
            notes.append(_name_changed(games, replay.changed))
        if (same := ~replay.changed).any():
            kept.append(Games(games.task, games.seeds[same], games.moves[same], replay.outcomes[same]))
    if not kept:
        raise GakumasError(f"none of the games in {path} plays as it was recorded: {cause}")
    if notes and warn:
        warn(
            printable(
                "\n  ".join(
                    [f"some games in {path} now play differently and are left out ({cause}):", *notes]
                )
            )
        )
    return kept


def _name_changed(games: Games, changed: np.ndarray) -> str:
    seeds = games.seeds[changed].tolist()
    listed = ", ".join(map(str, seeds[:_MOST_SEEDS_LISTED])) + ", ..." * (len(seeds) > _MOST_SEEDS_LISTED)
    return f"{games.task.loadout or games.task.name}, {len(seeds):,} of {len(changed):,}: seeds {listed}"

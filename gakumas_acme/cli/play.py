"""Play a lesson, an exam or a whole run yourself, with hints and undo. It ends by writing a replay.

usage: gakumas-acme play [--mode=exam --scenario=nia_master] [--seed=N] [--language=ja]
"""

import contextlib
import secrets
import sys
from collections.abc import Sequence

from absl import flags

from gakumas_acme.cli.flags import code_flags, game_flags, shared_flags, view_flags
from gakumas_acme.errors import GakumasError

_PLAYER = flags.DEFINE_string("player", "search", f"Who gives the hints: {shared_flags.PLAYERS_HELP}")
_DRAWN_SEEDS = 1_000_000
flags.set_default(game_flags.SEED, None)  # A person wants a new game each time.


def run(arguments: Sequence[str]) -> None:
    if arguments:
        raise GakumasError(f"unexpected argument {arguments[0]!r}; flags are written --name=value")
    language, page = view_flags.language() or "en", game_flags.page()
    data, task = game_flags.load()

    from gakumas_acme.cli.terminal import play
    from gakumas_acme.players.registry import make_player
    from gakumas_acme.views.recorder import Recorder

    seed = game_flags.SEED.value if game_flags.SEED.present else secrets.randbelow(_DRAWN_SEEDS)
    print(f"{game_flags.say('seed')}: {seed}", file=sys.stderr)
    recorder, adviser = Recorder(data, task, seed), make_player(_PLAYER.value, data, seed, code_flags.named())
    with contextlib.redirect_stdout(sys.stderr if shared_flags.JSON.value else sys.stdout):
        play(recorder, adviser, language)
    game_flags.save(page, recorder.trace("you"))

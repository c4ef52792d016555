"""Plays one lesson, exam or whole run, and writes a page that replays it, with the trace beside it as JSON.

usage: gakumas-acme replay [--player=search] [--mode=planning --scenario=nia_pro] [--output=replay.html]
       gakumas-acme replay --trace=replay.json [--output=replay.html]
"""

from collections.abc import Sequence

from absl import flags

from gakumas_acme.cli.flags import code_flags, game_flags, shared_flags, view_flags
from gakumas_acme.errors import GakumasError

_PLAYER = flags.DEFINE_string("player", "greedy", shared_flags.PLAYERS_HELP)
_TRACE = flags.DEFINE_string("trace", None, "Rebuild the page from this trace instead of playing.")


def run(arguments: Sequence[str]) -> None:
    if arguments:
        raise GakumasError(f"unexpected argument {arguments[0]!r}; name the page with --output")
    view_flags.language()
    page = game_flags.page()
    if _TRACE.value:
        from gakumas_acme.views.trace import read_trace

        if given := [flag.name for flag in (*game_flags.FIELDS, _PLAYER) if flag.present]:
            raise GakumasError(f"a trace already fixes the game, so --{given[0]} cannot go with --trace")
        game_flags.save(page, read_trace(_TRACE.value))
        return
    data, task = game_flags.load()

    from gakumas_acme.players.registry import make_player
    from gakumas_acme.views.recorder import record

    seed = game_flags.SEED.value
    game_flags.save(
        page,
        record(data, task, seed, make_player(_PLAYER.value, data, seed, code_flags.named()), _PLAYER.value),
    )

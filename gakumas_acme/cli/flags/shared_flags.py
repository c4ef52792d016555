"""Flags that mean the same in every subcommand."""

from absl import flags

DATA = flags.DEFINE_string(
    "data", None, "A folder of master data, a pack, or `builtin`. Default: what you imported, else `builtin`."
)
PACKS = flags.DEFINE_multi_string("pack", [], "A pack of yours to lay over the data. May be repeated.")
PLAYERS_HELP = "random, greedy, search, pretrained, a checkpoint, a run's folder, or your own MODULE:NAME."
JSON = flags.DEFINE_bool("json", False, "Print the result as one JSON document.")

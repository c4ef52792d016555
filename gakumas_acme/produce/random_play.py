"""Plays whole runs at random without leaving compiled code, for benchmarks and stress tests."""

from gakumas_acme.catalog.model.run_effects import RunEffectKind
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.chance import derive
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.errors import GakumasError
from gakumas_acme.produce.accounts import draw_account
from gakumas_acme.produce.flow import decide, option_count, start_run
from gakumas_acme.produce.state import Decision, Run

_MOST_DECISIONS = 10_000
_NO_RIVALS = -100_000  # Far enough down that no challenge item brings them back.


@entry_point
def play_random_runs(
    run: Run, rules: Rules, run_rules: RunRules, scenario: int, count: int, has_rivals: bool
) -> tuple[int, int]:
    """Plays the seeds up to `count`, each with a drawn account. Returns the decisions and the runs completed."""
    decisions = completed = 0
    for seed in range(count):
        draw_account(run, run_rules, scenario, NONE, seed)
        start_run(run, rules, run_rules, scenario, seed)
        if not has_rivals:
            run.bonuses[RunEffectKind.RIVAL_SCORES] = _NO_RIVALS
        limit = decisions + _MOST_DECISIONS
        while run.decision != Decision.OVER:
            if decisions == limit or option_count(run) == 0:
                raise GakumasError("a run is stuck")
            decide(run, rules, run_rules, derive(seed, decisions) % option_count(run))
            decisions += 1
        completed += run.completed
    return decisions, completed

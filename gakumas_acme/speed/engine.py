"""The rules alone: uniformly random play, with resets and without observations."""

from collections.abc import Iterator

from gakumas_acme.battle.flow import act
from gakumas_acme.battle.state import Battle, is_over
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import RunRules
from gakumas_acme.compiled.chance import Stream, below
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array
from gakumas_acme.envs.assignments import assign
from gakumas_acme.envs.episodes import start_episode
from gakumas_acme.envs.game import MOST_DECISIONS, PLANNING, Game
from gakumas_acme.envs.run_episodes import start_run_episode
from gakumas_acme.envs.task import Task
from gakumas_acme.produce.flow import decide, option_count
from gakumas_acme.produce.state import Account, Decision
from gakumas_acme.speed import timing
from gakumas_acme.speed.timing import STEPS, Bench, Figure


@entry_point
def _play_at_random(
    game: Game,
    luck: Stream,
    rules: Rules,
    run_rules: RunRules,
    loadouts: Array[Battle],
    accounts: Array[Account],
) -> int:
    steps, run, battle = 0, game.run, game.run.battle
    while steps < 100_000:
        if game.assignment.mode == PLANNING:
            start_run_episode(game, rules, run_rules, accounts)
            while run.decision != Decision.OVER:
                decide(run, rules, run_rules, below(luck, option_count(run)))
                steps += 1
        else:
            start_episode(game, rules, run_rules, loadouts)
            while not is_over(battle) and battle.decisions < MOST_DECISIONS:
                act(battle, rules, battle.options[below(luck, battle.option_count)])
                steps += 1
    return steps


def engine_rate(bench: Bench, task: Task) -> float:
    data, game, luck = bench.data, Game.new(), Stream.new()
    (game.assignment,), loadouts, accounts = assign(data, [task])
    return bench.rate(lambda: _play_at_random(game, luck, data.rules, data.run_rules, loadouts, accounts))


def measure(bench: Bench) -> Iterator[Figure]:
    yield Figure("exams, drawing each set-up", engine_rate(bench, timing.EXAM), STEPS, 2e6)
    yield Figure("20-card loadouts", engine_rate(bench, bench.random_loadouts(20)), STEPS, 4.5e6)
    yield Figure("full runs", engine_rate(bench, timing.PLANNING), STEPS, 1e6)
    if bench.thorough:
        for plan in ("sense", "logic", "anomaly"):
            yield Figure(
                f"20-card loadouts, {plan}", engine_rate(bench, bench.random_loadouts(20, plan=plan)), STEPS
            )
        for cards in (10, 99):
            yield Figure(f"{cards}-card loadouts", engine_rate(bench, bench.random_loadouts(cards)), STEPS)

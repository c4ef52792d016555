"""Starts an episode of a whole produce run, takes its steps, and says how it ended."""

from gakumas_acme.battle.state import HEAD_BYTES
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import RunRules
from gakumas_acme.compiled.chance import derive
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.memory import clear_bytes, copy_bytes
from gakumas_acme.compiled.records import Array
from gakumas_acme.envs.game import MOST_DECISIONS, Game, between_battles, idol_for, show_options
from gakumas_acme.envs.outcome import Outcome
from gakumas_acme.envs.rewards.run import run_worth
from gakumas_acme.produce.accounts import draw_account
from gakumas_acme.produce.flow import decide, number_of, start_run
from gakumas_acme.produce.results import evaluation, grade_of
from gakumas_acme.produce.state import Account, Decision

_ACCOUNT_BYTES = Account.dtype.itemsize


@entry_point
def open_decision(game: Game) -> None:
    """Readies the game for the decision at which its run stands."""
    run = game.run
    game.has_rivals, game.par, game.line = True, max(1, run.pass_line), run.pass_line
    is_cut_off = run.decision == Decision.BATTLE and run.battle.decisions >= MOST_DECISIONS
    game.is_finished = is_cut_off or run.decision == Decision.OVER
    show_options(game)


@entry_point
def start_run_episode(game: Game, rules: Rules, run_rules: RunRules, accounts: Array[Account]) -> None:
    task, seed = game.assignment, derive(game.seed, game.episodes)
    game.episodes += 1
    if task.loadout_count:
        copy_bytes(game.run.account, accounts[task.first_loadout + seed % task.loadout_count], _ACCOUNT_BYTES)
    else:
        draw_account(game.run, run_rules, task.scenario, idol_for(task, seed), seed)
    clear_bytes(game.run.battle, HEAD_BYTES)  # Until the first lesson, it would be the episode before's.
    start_run(game.run, rules, run_rules, task.scenario, seed)
    game.worth, game.is_cut_short = 0.0, False
    open_decision(game)


@compiled
def _finish(outcome: Outcome, game: Game, run_rules: RunRules) -> None:
    run = game.run
    outcome.task, outcome.stamina, outcome.passed = game.assignment.number, run.stamina, run.completed
    outcome.has_line, outcome.truncated = True, run.decision != Decision.OVER
    outcome.cut_short = game.is_cut_short or outcome.truncated
    outcome.score = evaluation(run, run_rules)
    outcome.objective = outcome.score / game.assignment.weights.points_per_reward
    outcome.grade = grade_of(run_rules, run.scenario, outcome.score)


@entry_point
def take_run_option(game: Game, rules: Rules, run_rules: RunRules, option: int, outcome: Outcome) -> float:
    """Takes the option behind a legal action and returns its reward. If the episode ends, fills `outcome`."""
    run = game.run
    decide(run, rules, run_rules, option if between_battles(game) else number_of(run, option))
    open_decision(game)
    before, game.worth = game.worth, run_worth(run, run_rules, game.assignment.weights)
    if game.is_finished:
        _finish(outcome, game, run_rules)
    return game.worth - before

"""Starts an episode of a game, takes its steps, and says how it ended."""

from gakumas_acme.battle.flow import act, start_battle
from gakumas_acme.battle.setup import seed_battle
from gakumas_acme.battle.state import DRINK_CAPACITY, SKIP, Battle, copy_battle, is_over
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import RunRules
from gakumas_acme.compiled.chance import below, derive
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array
from gakumas_acme.envs.encoding.battle import mean_multiplier
from gakumas_acme.envs.game import (
    MOST_DECISIONS,
    PLANNING,
    Game,
    between_battles,
    idol_for,
    must_end_turn,
    show_options,
    turn_page,
)
from gakumas_acme.envs.outcome import Outcome
from gakumas_acme.envs.rewards.battle import battle_objective, battle_worth
from gakumas_acme.envs.run_episodes import take_run_option
from gakumas_acme.envs.task import MODES
from gakumas_acme.produce.draws import contains
from gakumas_acme.produce.exams import settle
from gakumas_acme.produce.practice import start_practice
from gakumas_acme.produce.state import Run

# Par for a battle that nobody has to pass, before its multipliers: what a good deck scores in a turn.
_PAR_POINTS_PER_TURN = 100
_MOST_EXTRA_STAMINA = 15
_LESSON = MODES.index("lesson")


@compiled
def _make_loadout(run: Run) -> None:
    """Leaves of a drawn set-up only a deck and items, and varies its length and stamina as loadouts do."""
    battle = run.battle
    while battle.depth and not contains(
        run.items, run.item_count, battle.frames[battle.depth - 1].source_row
    ):
        battle.depth -= 1  # Memory abilities, which are queued after the items.
    dropped = below(run.luck, 1 + battle.turn_count // 4)
    battle.turn_count -= dropped
    battle.stats[Stat.TURNS_LEFT] -= dropped
    for turn in range(battle.turn_count):
        battle.turn_colours[turn] = battle.turn_colours[turn + dropped]
        battle.turn_multipliers[turn] = battle.turn_multipliers[turn + dropped]
    battle.stats[Stat.MAX_STAMINA] += below(run.luck, _MOST_EXTRA_STAMINA + 1)
    battle.gimmick_row = battle.next_gimmick = battle.gimmicks_end = 0
    battle.support_count = battle.score_cap = battle.stats[Stat.CLEAR_SCORE] = 0
    battle.stats[Stat.STAMINA] = battle.stats[Stat.MAX_STAMINA]
    for slot in range(DRINK_CAPACITY):
        battle.drinks[slot] = 0


@entry_point
def open_battle(game: Game) -> None:
    """Begins an episode from `game.run.battle`, which stands at a decision. `has_rivals` and `line` are set."""
    battle = game.run.battle
    game.par = game.line or int(_PAR_POINTS_PER_TURN * battle.turn_count * mean_multiplier(battle) / 1000) + 1
    game.worth, game.burden, game.burdened_turn, game.is_finished = 0.0, 0, 0, False
    game.is_cut_short = False
    show_options(game)


@entry_point
def start_episode(game: Game, rules: Rules, run_rules: RunRules, loadouts: Array[Battle]) -> None:
    task, run, battle = game.assignment, game.run, game.run.battle
    seed = derive(game.seed, game.episodes)
    game.episodes += 1
    game.has_rivals = not (task.loadout_count or task.is_bare)
    if task.loadout_count:
        copy_battle(battle, loadouts[task.first_loadout + seed % task.loadout_count])
        seed_battle(battle, seed)
    else:
        start_practice(
            run, rules, run_rules, task.scenario, task.stage, task.mode == _LESSON, idol_for(task, seed), seed
        )
    if task.is_bare:
        _make_loadout(run)
    game.line = run.pass_line if game.has_rivals else battle.stats[Stat.CLEAR_SCORE]
    start_battle(battle, rules)
    open_battle(game)


@compiled
def _finish(outcome: Outcome, game: Game, run_rules: RunRules) -> None:
    run, stats = game.run, game.run.battle.stats
    outcome.task = game.assignment.number
    outcome.score, outcome.stamina = stats[Stat.SCORE], stats[Stat.STAMINA]
    outcome.objective = battle_objective(game, run.battle, run_rules)
    outcome.has_line, outcome.truncated = game.line > 0, not is_over(run.battle)
    outcome.cut_short = game.is_cut_short or outcome.truncated
    outcome.passed = stats[Stat.SCORE] >= game.line
    if game.has_rivals:
        settle(run, run_rules)
        outcome.passed = run.passed
    outcome.passed &= outcome.has_line


@entry_point
def take_action(game: Game, rules: Rules, run_rules: RunRules, action: int, outcome: Outcome) -> float:
    """Takes a legal action and returns its reward. If the episode ends, fills `outcome`."""
    if game.unshown:
        turn_page(game, game.slots[action])
        return 0.0
    battle = game.run.battle
    if game.slots[action] == SKIP and not between_battles(game) and must_end_turn(battle):
        game.is_cut_short = True
    if game.assignment.mode == PLANNING:
        return take_run_option(game, rules, run_rules, game.slots[action], outcome)
    if not is_over(battle):  # It is over from the start only if its opening effects reached the cap.
        act(battle, rules, game.slots[action])
    game.is_finished = is_over(battle) or battle.decisions >= MOST_DECISIONS
    before, game.worth = game.worth, battle_worth(game, rules, run_rules)
    if game.is_finished:
        _finish(outcome, game, run_rules)
    show_options(game)
    return game.worth - before


@compiled
def is_truncated(game: Game) -> bool:
    return game.is_finished and not (between_battles(game) or is_over(game.run.battle))

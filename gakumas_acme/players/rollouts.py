"""Plays lines out to the end in worlds that are sampled from what the player can see."""

import math
from typing import Annotated

from gakumas_acme.battle.state import SKIP, Battle, copy_battle, is_over
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.chance import derive
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array, Int32, Record
from gakumas_acme.envs.game import (
    EMPTY,
    MOST_DECISIONS,
    PLANNING,
    Game,
    action_for,
    between_battles,
    must_end_turn,
)
from gakumas_acme.envs.layout import ACTION_COUNT
from gakumas_acme.envs.rewards.battle import battle_objective, chance_to_pass
from gakumas_acme.envs.rewards.run import run_worth
from gakumas_acme.envs.worlds import copy_run, redraw_secrets
from gakumas_acme.players.leaf_value import LeafValue, best_option, forget
from gakumas_acme.players.lines import ANY_OPTION, Line, Planner, follow, plan_lines
from gakumas_acme.players.projection import Projection
from gakumas_acme.players.scripted import Script, scripted_option
from gakumas_acme.produce.flow import decide
from gakumas_acme.produce.results import evaluation
from gakumas_acme.produce.state import Decision, Run

# Merits are summed as whole numbers, so that the sums do not depend on how threads share the work.
MERIT_UNIT = 1_000_000
# How many positions a rollout may look into when it plans its last turn. Earlier turns go a move at a time.
LAST_TURN_POSITIONS = 24


class Tally(Record):
    """Sums over the simulations of one line."""

    count: int
    merit: int  # What the search chooses by.
    score: float
    score_squared: float
    passes: float  # NaN if there is nothing to pass.
    cut_short: int  # Simulated battles that ran into the limit on decisions.


class Workbench(Record):
    """What one thread works with."""

    value: LeafValue
    planner: Planner
    line: Annotated[Array[Line], 1]
    projection: Projection
    sample: Run
    run: Run


@compiled
def _count(tally: Tally, merit: float, score: int, pass_chance: float) -> None:
    tally.count += 1
    tally.merit += int(MERIT_UNIT * min(merit, 1e6))
    tally.score += score
    tally.score_squared += float(score) ** 2
    tally.passes += pass_chance


@compiled
def _may_drink(game: Game) -> bool:
    """A run saves its drinks for exams."""
    return game.assignment.mode != PLANNING or game.run.exam != NONE


@compiled
def _policy_line(bench: Workbench, battle: Battle, rules: Rules, may_drink: bool) -> Line:
    """What the rollout policy plays next."""
    line = bench.line[0]
    if battle.stats[Stat.TURNS_LEFT] > 1:
        line.options[0], line.length = best_option(bench.value, battle, rules, may_drink), 1
        return line
    line.worth = -math.inf
    plan_lines(
        bench.line, bench.planner, bench.value, battle, rules, 0, ANY_OPTION, may_drink, LAST_TURN_POSITIONS
    )
    return line


@entry_point
def choose_by_policy(
    actions: Array[Int32], bench: Array[Workbench], games: Array[Game], rules: Array[Rules]
) -> None:
    """Gives the rollout policy's action to each game that stands at a decision in a battle."""
    for index in range(len(games)):
        game, battle = games[index], games[index].run.battle
        if not (game.is_finished or between_battles(game)) and battle.option_count:
            forget(bench[0].value)
            line = _policy_line(bench[0], battle, rules[0], _may_drink(game))
            actions[index] = action_for(game, line.options[0])


@compiled
def _roll_out_battle(
    tally: Tally, bench: Workbench, game: Game, line: Line, rules: Rules, run_rules: RunRules
) -> None:
    battle, is_in_run = bench.run.battle, game.assignment.mode == PLANNING
    copy_battle(battle, bench.sample.battle)
    forget(bench.value)
    follow(line, battle, rules)
    is_cut_short = False
    while not is_over(battle) and battle.decisions < MOST_DECISIONS:
        is_cut_short |= must_end_turn(battle)
        follow(_policy_line(bench, battle, rules, _may_drink(game)), battle, rules)
    tally.cut_short += is_cut_short or not is_over(battle)
    score = battle.stats[Stat.SCORE]
    merit = score / game.par
    if is_in_run:
        merit = run_worth(bench.run, run_rules, game.assignment.weights)
    elif game.assignment.clears:
        # The score breaks ties where no rollout passes.
        merit = battle_objective(game, battle, run_rules) + 0.1 * min(1.0, merit)
    _count(tally, merit, score, chance_to_pass(game, run_rules, score) if game.line else math.nan)


@compiled
def _roll_out_run(
    tally: Tally, bench: Workbench, option: int, scripts: Array[Script], rules: Rules, run_rules: RunRules
) -> None:
    """The scripted player finishes the run."""
    run = bench.run
    copy_run(run, bench.sample)
    decide(run, rules, run_rules, option)
    while run.decision != Decision.OVER and (
        run.decision != Decision.BATTLE or run.battle.decisions < MOST_DECISIONS
    ):
        decide(run, rules, run_rules, scripted_option(scripts, bench.projection, run, rules, run_rules))
    points = evaluation(run, run_rules)
    _count(tally, points / MERIT_UNIT, points, run.completed)


@entry_point
def simulate(
    tallies: Array[Array[Tally]],
    bench: Array[Workbench],
    scripts: Array[Script],
    thread: int,
    threads: int,
    games: Array[Game],
    lines: Array[Array[Line]],
    contenders: Array[Array[bool]],
    firsts: Array[int],
    counts: Array[int],
    seed: int,
    rules: Array[Rules],
    run_rules: Array[RunRules],
) -> None:
    """Plays each game's contending lines in this thread's share of `counts` worlds, numbered from `firsts`.

    All of them meet the same worlds, so that luck cancels out of their differences.
    """
    own = bench[0]
    for index in range(len(games)):
        game, run = games[index], games[index].run
        is_week = between_battles(game)
        position = (
            derive(run.week, run.points)
            if is_week
            else derive(run.battle.decisions, run.battle.stats[Stat.SCORE])
        )
        for number in range(firsts[index], firsts[index] + counts[index]):
            if (index + number) % threads != thread:
                continue
            copy_run(own.sample, run)
            redraw_secrets(own.sample, rules[0], run_rules[0], derive(derive(seed, position), number))
            if game.assignment.mode == PLANNING:
                copy_run(own.run, own.sample)
            for place in range(len(lines[index])):
                tally, line = tallies[index, place], lines[index, place]
                if contenders[index, place] and is_week:
                    _roll_out_run(tally, own, game.slots[line.action], scripts, rules[0], run_rules[0])
                elif contenders[index, place]:
                    _roll_out_battle(tally, own, game, line, rules[0], run_rules[0])


@entry_point
def survey(
    lines: Array[Array[Line]],
    is_solved: Array[Array[bool]],
    bench: Array[Workbench],
    games: Array[Game],
    most_positions: int,
    most_last_turn_positions: int,
    rules: Array[Rules],
    run_rules: Array[RunRules],
) -> None:
    """Finds each game's best lines, and the actions whose best line is known for certain.

    Between a run's battles, each action is a line of its own.
    """
    own = bench[0]
    for index in range(len(games)):
        game, battle = games[index], own.sample.battle
        copy_run(own.sample, game.run)
        redraw_secrets(own.sample, rules[0], run_rules[0], 0)
        forget(own.value)
        most = most_positions if battle.stats[Stat.TURNS_LEFT] > 1 else most_last_turn_positions
        for action in range(0 if game.is_finished else ACTION_COUNT):
            option, line = game.slots[action], lines[index, action]
            if option != EMPTY and between_battles(game):
                line.worth, line.key, line.action = 0.0, action, action
            elif option != EMPTY and battle.option_count and (option == SKIP or not must_end_turn(battle)):
                is_solved[index, action] = plan_lines(
                    lines[index],
                    own.planner,
                    own.value,
                    battle,
                    rules[0],
                    action,
                    option,
                    _may_drink(game),
                    most,
                )

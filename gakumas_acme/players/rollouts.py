"""Plays options out to the end in worlds that are sampled from what the player can see."""

import math

from gakumas_acme.battle.flow import act
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Battle, copy_battle, is_over
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.chance import derive
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array, Record
from gakumas_acme.envs.game import EMPTY, MOST_DECISIONS, PLANNING, Game, between_battles, must_end_turn
from gakumas_acme.envs.layout import ACTION_COUNT
from gakumas_acme.envs.rewards.battle import battle_objective, chance_to_pass
from gakumas_acme.envs.rewards.run import run_worth
from gakumas_acme.envs.worlds import copy_run, redraw_secrets
from gakumas_acme.players.leaf_value import LeafValue, best_option, estimate, forget
from gakumas_acme.players.projection import Projection
from gakumas_acme.players.scripted import Script, scripted_option
from gakumas_acme.produce.flow import decide
from gakumas_acme.produce.results import evaluation
from gakumas_acme.produce.state import Decision, Run

# Merits are summed as whole numbers, so that the sums do not depend on how threads share the work.
MERIT_UNIT = 1_000_000


class Tally(Record):
    """Sums over the simulations of one action."""

    count: int
    merit: int  # What the search chooses by.
    score: float
    score_squared: float
    passes: float  # NaN if there is nothing to pass.
    cut_short: int  # Simulated battles that ran into the limit on decisions.


class Workbench(Record):
    """What one thread works with."""

    value: LeafValue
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
def _roll_out_battle(
    tally: Tally, bench: Workbench, game: Game, option: int, rules: Rules, run_rules: RunRules
) -> None:
    battle, value, is_in_run = bench.run.battle, bench.value, game.assignment.mode == PLANNING
    may_drink = not is_in_run or game.run.exam != NONE  # A run saves its drinks for exams.
    copy_battle(battle, bench.sample.battle)
    forget(value)
    act(battle, rules, option)
    is_cut_short = False
    while not is_over(battle) and battle.decisions < MOST_DECISIONS:
        is_cut_short |= must_end_turn(battle)
        act(battle, rules, best_option(value, battle, rules, may_drink))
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
    contenders: Array[Array[bool]],
    firsts: Array[int],
    counts: Array[int],
    seed: int,
    rules: Array[Rules],
    run_rules: Array[RunRules],
) -> None:
    """Plays each game's contending actions in this thread's share of `counts` worlds, numbered from `firsts`.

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
            for slot in range(ACTION_COUNT):
                tally, option = tallies[index, slot], game.slots[slot]
                if contenders[index, slot] and is_week:
                    _roll_out_run(tally, own, option, scripts, rules[0], run_rules[0])
                elif contenders[index, slot]:
                    _roll_out_battle(tally, own, game, option, rules[0], run_rules[0])


@compiled
def _is_same_move(battle: Battle, option: int, other: int) -> bool:
    if option >= FIRST_DRINK or other >= FIRST_DRINK:
        are_drinks = min(option, other) >= FIRST_DRINK and max(option, other) < FIRST_DRINK + len(
            battle.drinks
        )
        return are_drinks and battle.drinks[option - FIRST_DRINK] == battle.drinks[other - FIRST_DRINK]
    card, twin = battle.cards[option], battle.cards[other]
    is_same = card.row == twin.row and card.lasting_row == twin.lasting_row and card.pile == twin.pile
    for kind in range(len(card.growth)):
        is_same &= card.growth[kind] == twin.growth[kind]
    return is_same and (card.whim_cost == twin.whim_cost or not battle.stats[Stat.WHIM])


@entry_point
def survey(
    worths: Array[Array[float]],
    twins: Array[Array[int]],
    bench: Array[Workbench],
    games: Array[Game],
    rules: Array[Rules],
) -> None:
    """For each legal action: the first action that is the same move and, if that is itself, its leaf value."""
    value = bench[0].value
    for index in range(len(games)):
        game, battle = games[index], games[index].run.battle
        forget(value)
        for slot in range(0 if game.is_finished else ACTION_COUNT):
            option, twin = game.slots[slot], 0
            if option != EMPTY and between_battles(game):
                worths[index, slot] = 0
            elif option != EMPTY and battle.option_count and (option == SKIP or not must_end_turn(battle)):
                while twin < slot and (
                    game.slots[twin] == EMPTY or not _is_same_move(battle, option, game.slots[twin])
                ):
                    twin += 1
                twins[index, slot] = twin
                if twin == slot:
                    worths[index, slot] = estimate(value, battle, rules[0], option)

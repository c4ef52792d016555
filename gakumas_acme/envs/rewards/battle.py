"""What a lesson or exam is worth. Each step's reward is the change in that worth."""

from gakumas_acme.battle.state import Battle, is_over
from gakumas_acme.catalog.model.terms import Category, Pile, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import RunRules
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.envs.game import Game
from gakumas_acme.produce.exams import pass_chance

# The weights of `clear`, beside 1 for passing.
_STAMINA_WEIGHT = 0.1
_PROGRESS_WEIGHT = 0.25
_BURDEN_WEIGHT = 0.005


@compiled
def chance_to_pass(game: Game, run_rules: RunRules, score: int) -> float:
    if game.has_rivals:
        return pass_chance(game.run, run_rules, score)
    return 1.0 if score >= game.line else 0.0


@compiled
def battle_objective(game: Game, battle: Battle, run_rules: RunRules) -> float:
    """What the task is played for, if `battle` ended now.

    For `clear`, the chance to pass stands in for the rivals' draw, which would only add noise.
    """
    stats = battle.stats
    if not game.assignment.clears:
        return stats[Stat.SCORE] / game.par
    stamina_share = stats[Stat.STAMINA] / stats[Stat.MAX_STAMINA]
    return chance_to_pass(game, run_rules, stats[Stat.SCORE]) * (1 + _STAMINA_WEIGHT * stamina_share)


@compiled
def _bad_statuses(battle: Battle, rules: Rules) -> int:
    stats = battle.stats
    count = (stats[Stat.TIMIDITY] > 0) + (stats[Stat.WHIM] > 0) + (stats[Stat.SLUMP] > 0)
    for index in range(battle.pile_sizes[Pile.HAND]):
        count += rules.cards[battle.cards[battle.hand[index]].row].category == Category.TROUBLE
    return count


@compiled
def battle_worth(game: Game, rules: Rules, run_rules: RunRules) -> float:
    battle = game.run.battle
    if not game.assignment.clears:
        return battle_objective(game, battle, run_rules)
    if game.burdened_turn != battle.stats[Stat.TURN]:
        game.burdened_turn = battle.stats[Stat.TURN]
        game.burden += _bad_statuses(battle, rules)
    shaping = _PROGRESS_WEIGHT * min(1.0, battle.stats[Stat.SCORE] / game.line) - _BURDEN_WEIGHT * game.burden
    return shaping + (battle_objective(game, battle, run_rules) if is_over(battle) else 0.0)

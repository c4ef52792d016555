"""What a produce run is worth. Each step's reward is the change in that worth.

A finished run is worth its evaluation and nothing else, so an episode's rewards add up to exactly that, and a
better grade is never worth less. Until then the worth is an estimate, which brings credit forward.
"""

from gakumas_acme.catalog.model.run_effects import Label, Stage
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Record
from gakumas_acme.produce.exams import pass_chance
from gakumas_acme.produce.results import evaluation
from gakumas_acme.produce.stakes import evaluation_earned
from gakumas_acme.produce.state import Decision, Run


class RunWeights(Record):
    """`RunRewardConfig`."""

    points_per_reward: float
    exam: float
    stamina: float
    p_point: float
    drink: float
    upgrade: float


@compiled
def _exam_progress(run: Run, run_rules: RunRules) -> float:
    """From 0 to 1, as the line comes near."""
    score = run.battle.stats[Stat.SCORE]
    return (min(1.0, score / max(1, run.pass_line)) + pass_chance(run, run_rules, score)) / 2


@entry_point
def run_worth(run: Run, run_rules: RunRules, weights: RunWeights) -> float:
    points = float(evaluation(run, run_rules))
    if run.decision == Decision.OVER:
        return points / weights.points_per_reward
    stamina, drinks = run.stamina, run.drink_count
    if run.decision == Decision.BATTLE:
        earned = evaluation_earned(run, run_rules)
        points += earned if run.exam == NONE else _exam_progress(run, run_rules) * (earned + weights.exam)
        stamina, drinks = run.battle.stats[Stat.STAMINA], 0
        for drink in run.battle.drinks:
            drinks += drink != 0
    points += weights.exam * run.exams_passed
    if run.stage != Stage.FINAL or run.decision != Decision.BATTLE or run.exam == NONE:
        # In the final exam nothing is left to save for.
        points += weights.stamina * stamina + weights.p_point * run.points + weights.drink * drinks
    for place in range(run.card_count):
        points += weights.upgrade * (run_rules.cards[run.deck[place]].labels >> Label.UPGRADED & 1)
    return points / weights.points_per_reward

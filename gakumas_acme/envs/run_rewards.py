"""What a produce run is worth. Each step's reward is the change in that worth.

A finished run is worth its evaluation and nothing else, so an episode's rewards add up to exactly that, and a
better grade is never worth less. Until then the worth is an estimate, which brings credit forward.
"""

from gakumas_acme.catalog.run_effects import Label, Stage
from gakumas_acme.catalog.terms import Stat
from gakumas_acme.catalog.world import COLOURS, NONE, World
from gakumas_acme.jit import compiled, entry_point
from gakumas_acme.produce import formulas
from gakumas_acme.produce.exams import audition_gain, audition_votes, pass_chance
from gakumas_acme.produce.holdings import parameter_total
from gakumas_acme.produce.lessons import lesson_gain
from gakumas_acme.produce.results import evaluation
from gakumas_acme.produce.state import Decision, Run
from gakumas_acme.records import Record


class RunWeights(Record):
    """`RunRewardConfig`."""

    points_per_reward: float
    exam: float
    stamina: float
    p_point: float
    drink: float
    upgrade: float


@compiled
def _capped_gain(run: Run, world: World, colour: int, gain: int) -> int:
    room = world.scenarios[run.scenario].parameter_cap - run.parameters[colour]
    return min(room, formulas.raised(gain, run.growth[colour]))


@compiled
def _lesson_worth(run: Run, world: World) -> float:
    """What the score so far would add to the evaluation."""
    score, total = run.battle.stats[Stat.SCORE], 0
    for colour in range(COLOURS):
        gain = lesson_gain(run, world, world.lessons[run.lesson], score, colour == run.colour)
        total += _capped_gain(run, world, colour, gain)
    return total * world.scenarios[run.scenario].parameter_permil / 1000


@compiled
def _exam_worth(run: Run, world: World, weights: RunWeights) -> float:
    """The same for an exam, with a share of the weight of passing that grows as the line comes near."""
    battle, exam, total = run.battle, world.exams[run.exam], parameter_total(run)
    score, scenario = battle.stats[Stat.SCORE], world.scenarios[run.scenario]
    for rank, colour in enumerate(world.idols[run.account.idol].colours):
        total += _capped_gain(
            run, world, colour, audition_gain(run, world, exam, rank, battle.colour_scores[colour])
        )
    mid_score = score if run.stage == Stage.MID else run.mid_score
    final_score = score if run.stage == Stage.FINAL else 0
    votes = run.votes + audition_votes(run, world, exam, score)
    gain = formulas.evaluation(scenario, total, 0, mid_score, final_score, votes) - evaluation(run, world)
    progress = (min(1.0, score / max(1, run.pass_line)) + pass_chance(run, world, score)) / 2
    return progress * (gain + weights.exam)


@entry_point
def run_worth(run: Run, world: World, weights: RunWeights) -> float:
    points = float(evaluation(run, world))
    if run.decision == Decision.OVER:
        return points / weights.points_per_reward
    stamina, drinks = run.stamina, run.drink_count
    if run.decision == Decision.BATTLE:
        points += _lesson_worth(run, world) if run.exam == NONE else _exam_worth(run, world, weights)
        stamina, drinks = run.battle.stats[Stat.STAMINA], 0
        for drink in run.battle.drinks:
            drinks += drink != 0
    points += weights.exam * run.exams_passed
    if run.stage != Stage.FINAL or run.decision != Decision.BATTLE or run.exam == NONE:
        # In the final exam nothing is left to save for.
        points += weights.stamina * stamina + weights.p_point * run.points + weights.drink * drinks
    for place in range(run.card_count):
        points += weights.upgrade * (world.cards[run.deck[place]].labels >> Label.UPGRADED & 1)
    return points / weights.points_per_reward

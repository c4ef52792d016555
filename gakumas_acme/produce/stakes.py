"""What the open battle's score is worth to its run, supposing that an exam is passed."""

from gakumas_acme.catalog.model.run_effects import Stage
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, RunRules
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.produce import formulas
from gakumas_acme.produce.exams import BEYOND_ANY_FIT, audition_gain, audition_votes
from gakumas_acme.produce.holdings import parameter_cap, parameter_total
from gakumas_acme.produce.lessons import lesson_gain
from gakumas_acme.produce.results import counted_star_power, evaluation
from gakumas_acme.produce.state import Run


@compiled
def _parameter_gain(run: Run, run_rules: RunRules, rank: int, at_best: bool) -> int:
    battle, colour = run.battle, run_rules.idols[run.account.idol].colours[rank]
    if run.exam == NONE:
        score = battle.score_cap if at_best else battle.stats[Stat.SCORE]
        gain = lesson_gain(run, run_rules, run_rules.lessons[run.lesson], score, colour == run.colour)
    else:
        score = BEYOND_ANY_FIT if at_best else battle.colour_scores[colour]
        gain = audition_gain(run, run_rules, run_rules.exams[run.exam], rank, score)
    room = parameter_cap(run, run_rules) - run.parameters[colour]
    return min(room, formulas.raised(gain, run.growth[colour]))


@compiled
def parameter_at_stake(run: Run, run_rules: RunRules, rank: int) -> int:
    """What more score could still add to the parameter of this rank."""
    return _parameter_gain(run, run_rules, rank, True) - _parameter_gain(run, run_rules, rank, False)


@compiled
def votes_at_stake(run: Run, run_rules: RunRules) -> int:
    exam, score = run_rules.exams[run.exam], run.battle.stats[Stat.SCORE]
    return audition_votes(run, run_rules, exam, BEYOND_ANY_FIT) - audition_votes(run, run_rules, exam, score)


@entry_point
def evaluation_earned(run: Run, run_rules: RunRules) -> int:
    """What the score so far would add to the evaluation, but for the final exam's place."""
    score, total = run.battle.stats[Stat.SCORE], parameter_total(run)
    mid_score, final_score, votes = run.mid_score, 0, run.votes
    for rank in range(COLOURS):
        total += _parameter_gain(run, run_rules, rank, False)
    if run.exam != NONE:
        mid_score = score if run.stage == Stage.MID else mid_score
        final_score = score if run.stage == Stage.FINAL else 0
        votes += audition_votes(run, run_rules, run_rules.exams[run.exam], score)
    scenario, stars = run_rules.scenarios[run.scenario], counted_star_power(run, run_rules, final_score)
    after = formulas.evaluation(scenario, total, 0, mid_score, final_score, votes, stars)
    return after - evaluation(run, run_rules)

"""The week of an exam: choosing a tier, retrying, the rewards, and the end of the run."""

from gakumas_acme.catalog.model.run_effects import Phase, RunEffectKind, Stage
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, RunRules
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.produce import formulas
from gakumas_acme.produce.agenda import add_option, announce_phase, ask, push
from gakumas_acme.produce.exams import audition_gain, audition_votes, points_a_turn, settle
from gakumas_acme.produce.handover import take_back
from gakumas_acme.produce.holdings import gain_card, grow_parameter, parameter_total
from gakumas_acme.produce.state import Decision, Move, Run, Step
from gakumas_acme.produce.weeks import open_event


@compiled
def ask_tier(run: Run, run_rules: RunRules) -> None:
    tiers = run_rules.idols[run.account.idol].syllabuses[run.scenario].exams[run.stage]
    ask(run, Decision.TIER, NONE, 0)
    for index in range(tiers.count):
        row = run_rules.lists[tiers.first + index]
        exam = run_rules.exams[row]
        if run.votes >= exam.votes_needed and run.account.affection >= exam.affection_needed:
            add_option(run, Move.ENTER_TIER, exam.tier, row, 0)


@compiled
def judge_exam(run: Run, run_rules: RunRules) -> None:
    settle(run, run_rules)
    push(run, Step.END_EXAM, NONE, 0)
    if not run.passed and run.retries_left:
        ask(run, Decision.RETRY, NONE, 0)
        add_option(run, Move.RETRY, 0, NONE, 0)
        add_option(run, Move.DECLINE, 0, NONE, 0)


@compiled
def retry_exam(run: Run) -> None:
    run.retries_left -= 1
    run.work_count -= 1  # The end of the exam, which `judge_exam` had planned.
    push(run, Step.ASK_TIER, NONE, 0)


@compiled
def end_exam(run: Run, run_rules: RunRules) -> None:
    scenario, idol, exam = (
        run_rules.scenarios[run.scenario],
        run_rules.idols[run.account.idol],
        run_rules.exams[run.exam],
    )
    score = run.battle.stats[Stat.SCORE]
    take_back(run)
    run.form = points_a_turn(run, run_rules, exam, score)
    if run.stage == Stage.FINAL:
        run.final_score, run.final_place, run.completed = score, run.place, run.passed
    elif run.stage == Stage.MID:
        run.mid_score = score
    if run.stage == Stage.FINAL or not run.passed:
        run.work_count = 0  # No week follows, and an empty agenda ends the run.
    if not run.passed:
        return
    run.exams_passed += 1
    run.votes += audition_votes(run, run_rules, exam, score)
    for rank in range(COLOURS):
        colour = idol.colours[rank]
        grow_parameter(
            run,
            run_rules,
            colour,
            audition_gain(run, run_rules, exam, rank, run.battle.colour_scores[colour]),
        )
    announce_phase(run, Phase.EXAM_END)
    if run.stage == Stage.MID:
        push(run, Step.OFFER_LEGENDS, NONE, 0)
        for slot in range(run.account.memory_count):
            if run.account.memory_is_late[slot]:
                gain_card(run, run_rules, run.account.memory_cards[slot])
    if scenario.stages[run.stage].reward_pool != NONE:
        by_place = idol.pools[scenario.stages[run.stage].reward_pool]
        open_event(
            run, run_rules, run_rules.lists[by_place.first + min(run.place, by_place.count) - 1], False
        )


@compiled
def counted_star_power(run: Run, run_rules: RunRules, final_score: int) -> int:
    bonus = run.bonuses[RunEffectKind.STAR_POWER_BONUS]
    return formulas.final_star_power(run_rules.scenarios[run.scenario], run.star_power, final_score, bonus)


@entry_point
def evaluation(run: Run, run_rules: RunRules) -> int:
    """The run's evaluation if it ended now."""
    scenario, stars = run_rules.scenarios[run.scenario], counted_star_power(run, run_rules, run.final_score)
    return formulas.evaluation(
        scenario, parameter_total(run), run.final_place, run.mid_score, run.final_score, run.votes, stars
    )


@entry_point
def grade_of(run_rules: RunRules, scenario: int, points: int) -> int:
    """The place in `GRADES` of the grade that an evaluation earns."""
    thresholds, grade = run_rules.scenarios[scenario].grade_thresholds, 0
    while grade + 1 < thresholds.count and points >= run_rules.lists[thresholds.first + grade + 1]:
        grade += 1
    return grade

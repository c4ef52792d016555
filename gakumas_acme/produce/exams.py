"""Exams and auditions: multipliers, turn colours, rivals, and what a result earns.

Rivals' totals are drawn only when the exam is settled, so nothing in the record can give them away.
"""

from gakumas_acme.battle.setup import add_turn
from gakumas_acme.catalog.model.run_effects import RunEffectKind, Stage
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, ExamRow, RunRules
from gakumas_acme.compiled.chance import below
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.produce import formulas
from gakumas_acme.produce.handover import hand_over
from gakumas_acme.produce.state import Run

BEYOND_ANY_FIT = 10**9  # A score that earns all that an audition can give.


@compiled
def exam_multiplier(run: Run, run_rules: RunRules, exam: ExamRow, rank: int) -> int:
    """The multiplier that the colour of this rank would have if the exam were sat now."""
    colours, penalties = run_rules.idols[run.account.idol].colours, 0
    for other in range(COLOURS):
        penalties += formulas.penalty(run.parameters[colours[other]], exam.criteria[other])
    return formulas.final_multiplier(
        formulas.base_multiplier(exam, rank, run.parameters[colours[rank]], penalties),
        run.bonuses[RunEffectKind.EXAM_SCORE_BONUS],
        formulas.audience_factor(run_rules.scenarios[run.scenario], exam, run.votes, run.star_power),
    )


@entry_point
def weight_of_turns(run: Run, run_rules: RunRules, exam: ExamRow, rank: int) -> int:
    """The sum of the multipliers of the turns that the colour of this rank gets."""
    return (formulas.shuffled_turns(exam)[rank] + 1) * exam_multiplier(run, run_rules, exam, rank)


@compiled
def points_a_turn(run: Run, run_rules: RunRules, exam: ExamRow, score: int) -> int:
    """What each turn must make, before its multiplier, to reach a score if the exam were sat now."""
    total = 0
    for rank in range(COLOURS):
        total += weight_of_turns(run, run_rules, exam, rank)
    return 1000 * score // total


@entry_point
def rival_range(run: Run, exam: ExamRow, rival: int) -> tuple[int, int]:
    """The least and the most that a rival may score, less the idol's lead over her from a first round."""
    strengthening = run.bonuses[RunEffectKind.RIVAL_SCORES]
    least, most = formulas.strengthened_range(exam.rivals[rival][0], exam.rivals[rival][1], strengthening)
    return max(0, least - run.leads[rival]), max(0, most - run.leads[rival])


@entry_point
def carry_first_round(run: Run, run_rules: RunRules, shown_score: int, draws_rivals: bool) -> None:
    """Sets the idol's leads from her first round's score, as the game shows it after weighting it.

    The player has seen her rivals' scores in that round. Unless they are drawn, each is mid-range.
    """
    tiers = run_rules.idols[run.account.idol].syllabuses[run.scenario].exams[Stage.MID]
    exam, weight = (
        run_rules.exams[run_rules.lists[tiers.first]],
        run_rules.scenarios[run.scenario].first_round_permil,
    )
    for rival in range(exam.rival_count):
        least, most = rival_range(run, exam, rival)
        score = least + below(run.judges, most - least + 1) if draws_rivals else (least + most) // 2
        run.leads[rival] = shown_score - score * weight // 1000


@compiled
def _chance_of_place(run: Run, exam: ExamRow, score: int, place: int) -> float:
    """The chance that this score takes that place or a better one."""
    # The chances that exactly none, one and two of the rivals so far are ahead. The player wins ties.
    none, one, two = 1.0, 0.0, 0.0
    for rival in range(exam.rival_count):
        least, most = rival_range(run, exam, rival)
        ahead = 1.0 if score < least else max(0, most - score) / (most - least + 1)
        none, one, two = none * (1 - ahead), one + (none - one) * ahead, two + (one - two) * ahead
    return none + (one if place > 1 else 0.0) + (two if place > 2 else 0.0)


@entry_point
def pass_chance(run: Run, run_rules: RunRules, score: int) -> float:
    """The chance that this score passes the open exam, or clears the open lesson."""
    if run.exam == NONE:
        return 1.0 if score >= run.pass_line else 0.0
    exam = run_rules.exams[run.exam]
    return _chance_of_place(run, exam, score, exam.passing_place)


@entry_point
def pass_line(run: Run, exam: ExamRow) -> int:
    """The least score with at least even odds to pass or, in an exam that nobody can fail, to come first."""
    place = exam.passing_place if exam.rival_count >= exam.passing_place else 1
    low, high = 1, 0  # Rewards divide by the line, so it is never 0.
    for rival in range(exam.rival_count):
        high = max(high, rival_range(run, exam, rival)[1])
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if _chance_of_place(run, exam, middle, place) >= 0.5 else (middle + 1, high)
    return low


@entry_point
def open_exam(run: Run, rules: Rules, run_rules: RunRules, row: int) -> None:
    """Readies `run.battle` for an exam, and sets `run.multipliers` and `run.pass_line`."""
    exam, battle, colours = run_rules.exams[row], run.battle, run_rules.idols[run.account.idol].colours
    run.exam, run.pass_line = row, pass_line(run, exam)
    hand_over(run, rules, run_rules, exam.gimmicks)
    battle.stats[Stat.CLEAR_SCORE], battle.score_cap = exam.base_score, exam.cap
    for rank in range(COLOURS):
        run.multipliers[colours[rank]] = exam_multiplier(run, run_rules, exam, rank)
    first, second, third = formulas.shuffled_turns(exam)
    change = run.bonuses[RunEffectKind.TURNS]
    for left in range(max(0, exam.turns - COLOURS + change), 0, -1):
        # Draws without replacement; any turns that effects have added take the first colour.
        ticket = below(run.judges, max(left, first + second + third))
        rank = 2 if ticket < third else 1 if ticket < second + third else 0
        first, second, third = first - int(rank == 0), second - int(rank == 1), third - int(rank == 2)
        add_turn(battle, colours[rank], run.multipliers[colours[rank]])
    for rank in range(COLOURS - 1, -1, -1):
        add_turn(battle, colours[rank], run.multipliers[colours[rank]])


@entry_point
def settle(run: Run, run_rules: RunRules) -> None:
    """Sets `run.passed` and `run.place` once the battle is over. A lesson has no places, and gives 0."""
    score = run.battle.stats[Stat.SCORE]
    if run.exam == NONE:
        run.place, run.passed = 0, score >= run.pass_line
        return
    exam = run_rules.exams[run.exam]
    run.place = 1
    for rival in range(exam.rival_count):
        least, most = rival_range(run, exam, rival)
        run.place += int(least + below(run.judges, most - least + 1) > score)
    run.passed = run.place <= exam.passing_place


@compiled
def audition_votes(run: Run, run_rules: RunRules, exam: ExamRow, score: int) -> int:
    if exam.fits == NONE:
        return 0
    bonus = run.bonuses[RunEffectKind.EXAM_VOTE_BONUS]
    return formulas.audition_votes(run_rules.fits[exam.fits].votes, exam, score, bonus)


@compiled
def audition_gain(run: Run, run_rules: RunRules, exam: ExamRow, rank: int, score: int) -> int:
    """What the colour of this rank gains, before its growth rate, from the score made in its turns."""
    if exam.fits == NONE:
        return 0
    gain = formulas.audition_gain(run_rules.fits[exam.fits].parameters[rank], exam, score)
    return formulas.raised(gain, run.bonuses[RunEffectKind.AUDITION_GROWTH])

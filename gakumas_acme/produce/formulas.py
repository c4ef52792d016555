"""The arithmetic of lessons, exams and the evaluation. Rates are in thousandths."""

import math

from gakumas_acme.catalog.tables.run_rules import (
    COLOURS,
    STAR_CURVE_POINTS,
    Bands,
    ExamRow,
    FitRow,
    ScenarioRow,
)
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.records import Array, Int32

# The penalty for a colour below its criterion runs from the most, at a parameter of 0, to the least.
_MOST_PENALTY = 250
_LEAST_PENALTY = 100


@compiled
def divide_up(value: int, divisor: int) -> int:
    return -(-value // divisor)


@compiled
def raised(value: int, permil: int) -> int:
    """Applies a growth rate or a bonus, rounding down."""
    return int(value) * (1000 + int(permil)) // 1000


@compiled
def interpolate(points: Array[Array[Int32]], count: int, column: int, position: int) -> int:
    """Reads a column of a curve whose first column holds the positions. Rounds up; flat beyond the end."""
    for row in range(1, count):
        if position < points[row][0]:
            start, value = int(points[row - 1][0]), int(points[row - 1][column])
            rise, run = points[row][column] - value, points[row][0] - start
            return value + divide_up(int(rise) * (position - start), run)
    return int(points[count - 1][column])


@compiled
def penalty(parameter: int, criterion: int) -> int:
    """What one colour takes from all three multipliers."""
    if parameter >= criterion:
        return 0
    return _MOST_PENALTY - divide_up((_MOST_PENALTY - _LEAST_PENALTY) * parameter, criterion)


@compiled
def base_multiplier(exam: ExamRow, rank: int, parameter: int, penalties: int) -> int:
    lift = interpolate(exam.curve, exam.curve_points, 1 + rank, parameter)
    return 10 * divide_up(1000 + lift * (1000 - penalties) // 1000, 10)


@compiled
def final_multiplier(base: int, affection_bonus: int, audience_factor: int) -> int:
    return 10 * divide_up(base * (1000 + int(affection_bonus)) * audience_factor, 10_000_000)


@compiled
def audience_factor(scenario: ScenarioRow, exam: ExamRow, votes: int, star_power: int) -> int:
    """What votes or star power do to the multipliers. No exam in the game counts both."""
    if exam.vote_baseline == 0:
        return interpolate(exam.star_curve, STAR_CURVE_POINTS, 1, star_power)
    return interpolate(scenario.vote_curve, scenario.vote_curve_points, 1, 1000 * votes // exam.vote_baseline)


@compiled
def shuffled_turns(exam: ExamRow) -> tuple[int, int, int]:
    """How many of the turns before the last three each rank of colour gets."""
    turns = exam.turns - COLOURS
    lower = exam.criteria[1] + exam.criteria[2]
    first = divide_up(turns * exam.criteria[0], exam.criteria[0] + lower)
    second = (2 * (turns - first) * exam.criteria[1] + lower) // (2 * lower)
    return first, second, turns - first - second


@compiled
def _round_to_even(thousandths: int) -> int:
    whole, rest = thousandths // 1000, thousandths % 1000
    return whole + int(rest > 500 or (rest == 500 and whole % 2 == 1))


@compiled
def strengthened_range(least: int, most: int, strengthening: int) -> tuple[int, int]:
    factor = max(0, 1000 + int(strengthening))
    lowest = _round_to_even(int(least) * factor)
    return lowest, lowest + _round_to_even(int(most - least) * factor)


@compiled
def side_gain(score: int, clear: int) -> int:
    """What each of the other two parameters gets from a push or Legend lesson."""
    return max(0, score - clear) // COLOURS


@compiled
def read_fit(fit: FitRow, score: float) -> float:
    if score <= 0:
        return 0.0
    for index in range(fit.line_count):
        if score <= fit.lines[index].upto:
            return min(max(0.0, fit.lines[index].slope * score + fit.lines[index].intercept), float(fit.most))
    return float(fit.most)


@compiled
def audition_votes(fit: FitRow, exam: ExamRow, score: int, bonus: int) -> int:
    return raised(math.ceil(exam.fit_scale * read_fit(fit, score / exam.fit_stretch)), bonus)


@compiled
def audition_gain(fit: FitRow, exam: ExamRow, score: int) -> int:
    """A parameter's gain before growth rates, from the score made in turns of its colour."""
    return math.floor(exam.fit_scale * read_fit(fit, score / exam.fit_stretch))


@compiled
def _banded(bands: Bands, amount: int) -> int:
    total, floor = 0, 0
    for band in range(bands.count):
        total += max(0, min(amount, bands.limits[band]) - floor) * bands.rates[band]
        floor = bands.limits[band]
    return total // 1000


@compiled
def final_star_power(scenario: ScenarioRow, earlier: int, final_score: int, bonus: int) -> int:
    """The star power that the evaluation counts: what was held before the final exam, and what that pays."""
    paid = interpolate(scenario.final_stars, scenario.final_star_points, 1, final_score)
    return min(earlier, scenario.most_earlier_stars) + raised(paid, bonus)


@compiled
def evaluation(
    scenario: ScenarioRow,
    parameter_total: int,
    place: int,
    mid_score: int,
    final_score: int,
    votes: int,
    star_power: int,
) -> int:
    """`place` is that of the final exam, or 0 if it was not sat."""
    place_points = scenario.place_points[place - 1] if 1 <= place <= len(scenario.place_points) else 0
    return (
        (parameter_total * scenario.parameter_permil + star_power * scenario.star_permil) // 1000
        + scenario.evaluation_offset
        + place_points
        + _banded(scenario.mid_bands, mid_score)
        + _banded(scenario.final_bands, final_score)
        + _banded(scenario.vote_bands, votes)
    )

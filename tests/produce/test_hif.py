"""H.I.F's exams, with figures worked out by hand."""

import numpy as np
import pytest

import gakumas_acme as ga
from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.question import read_question
from gakumas_acme.catalog.model.run import SCENARIOS
from gakumas_acme.catalog.model.run_effects import Stage
from gakumas_acme.players.registry import make_player
from gakumas_acme.produce.exams import pass_chance
from gakumas_acme.produce.lookup import describe_exam, evaluate_finals, exam_run
from gakumas_acme.produce.practice import start_practice
from gakumas_acme.produce.state import Run

TEMARI = "i_card-ttmr-3-000"
CRITERIA = [1960, 1307, 1089]
EXAMS = [("hif_selection", "mid"), ("hif_selection", "mid2"), ("hif_selection", "final")]
EXAMS += [("hif_finals", "mid"), ("hif_finals", "final")]
QUESTION = {
    "scenario": "hif_finals",
    "parameters": [3200, 1800, 1200],
    "star_power": 1000,
    "deck": ["p_card-01-ido-3_014", "p_card-01-act-1_001 x5"],
}


def finals(data, stage, **standing):
    return exam_run(data, "hif_finals", stage, TEMARI, CRITERIA, **standing)


# At the criterion vocal's base is 8070, and affection makes that 12105.
@pytest.mark.parametrize(
    ("star_power", "multiplier"),
    [(0, 14530), (300, 19370), (600, 24210), (735, 30270), (870, 36320), (5000, 36320)],
)
def test_star_power_multiplies_by_1_2_to_3(starter, star_power, multiplier):
    assert describe_exam(starter, finals(starter, "mid", star_power=star_power)).multipliers[0] == multiplier


def test_the_selection_is_passed_at_the_border(starter):
    run = exam_run(starter, "hif_selection", "mid", TEMARI, CRITERIA)
    assert [pass_chance(run, starter.run_rules, score) for score in (6034, 6035)] == [0, 1]


def test_nobody_fails_the_first_round_and_its_line_is_the_leading_rival_s(starter):
    run = finals(starter, "mid")
    assert pass_chance(run, starter.run_rules, 0) == 1 and run.pass_line == 406_161


def test_the_second_round_is_won_on_the_total(starter):
    # The leading rival's first round counts 406,161 * 1.2 = 487,393, and she is expected to add 608,779.
    lines = [finals(starter, "final", first_round=score).pass_line for score in (None, 487_393, 600_000, 0)]
    assert lines == [608_779, 608_779, 496_172, 1_096_172]
    assert pass_chance(finals(starter, "final", first_round=1_200_000), starter.run_rules, 0) == 1


def test_the_evaluation_and_its_grade(starter):
    # 12,000 for parameters, 7.5 * (1110 + 225) for stars, 4,000 and 6,000 for the rounds, less 2,000.
    assert evaluate_finals(starter, [3000, 2000, 1000], 1200, 840_000, 1_500_000) == (30_012, "SSSS+")


def test_drawn_set_ups_vary_in_star_power_and_in_the_first_round(starter):
    run, drawn = Run.new(), []
    for seed in range(100):
        scenario = SCENARIOS.index("hif_finals")
        start_practice(run, starter.rules, starter.run_rules, scenario, Stage.FINAL, False, -1, seed)
        drawn.append((run.star_power, run.mid_score, run.pass_line))
    stars, first_rounds, lines = np.transpose(drawn)
    assert 900 <= stars.min() < 960 < 1050 < stars.max() <= 1110
    assert lines + 1.2 * first_rounds == pytest.approx(1_096_172, abs=3700) and len(set(lines)) > 90


@pytest.mark.parametrize("reward", ["score", "clear"])
@pytest.mark.parametrize(("scenario", "stage"), EXAMS)
def test_every_exam_plays_to_its_end(starter, scenario, stage, reward):
    envs = ga.make_batch(8, "exam", scenario, stage=stage, exam_reward_mode=reward, data=starter)
    timestep, player = envs.reset(), make_player("greedy", starter)
    while not envs.outcomes["score"].all():
        timestep = envs.step(player.act(envs, timestep))
        assert np.isfinite(timestep.reward).all()


@pytest.mark.parametrize("mode", ["lesson", "planning"])
def test_its_run_and_lessons_wait_for_complete_data(starter, mode):
    with pytest.raises(ga.GakumasError, match=r"only its exams.*wait for complete data"):
        ga.make(mode, "hif_selection", data=starter)


def test_an_idol_without_it_is_told_who_has_it(starter):
    with pytest.raises(ga.GakumasError, match=f"cannot play hif_finals.*{TEMARI}"):
        ga.make("exam", "hif_finals", idol="i_card-hski-3-000", data=starter)


def answer(data, **changes):
    return advise(read_question(QUESTION | changes, "test"), data, Budget(100, 100), 0)


def test_advice_counts_star_power_and_the_first_round(starter):
    behind, ahead = (answer(starter, first_round=score, goal="clear") for score in (400_000, 1_200_000))
    assert (behind["deck"]["pass_chance"], ahead["deck"]["pass_chance"]) == (0, 1)
    assert answer(starter, star_power=0)["deck"]["score"] < behind["deck"]["score"] / 2
    assert "highest score" in " ".join(answer(starter, stage="mid", goal="clear")["notes"])


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"star_power": None}, "depend on `star_power`"),
        ({"star_power": -1}, "star_power must be from 0"),
        ({"parameters": [3201, 0, 0]}, "from 0 to 3200"),
        ({"stage": "mid", "first_round": 5}, "only for the second of two rounds"),
        ({"scenario": "first_star_legend", "parameters": [1, 1, 1]}, "has no star power"),
    ],
)
def test_a_bad_question(starter, changes, problem):
    with pytest.raises(ga.GakumasError, match=problem):
        answer(starter, **changes)

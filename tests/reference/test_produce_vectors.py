"""The formulas of a run against recorded results and community calculators."""

import json

import numba
import numpy as np
import pytest

from gakumas_acme.catalog.compile.run_builder import write
from gakumas_acme.catalog.model.run import GRADES, SCENARIOS
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.catalog.readers.master.scenarios import scenario_of
from gakumas_acme.catalog.tables.run_rules import ExamRow
from gakumas_acme.produce import formulas
from gakumas_acme.produce.lookup import evaluate_finals, exam_run
from gakumas_acme.produce.results import grade_of

pytestmark = pytest.mark.reference

GROUPS = {"produce_group-001": "first_star_regular", "produce_group-002": "nia_master"}
AUDITIONS = {"melobang": ("mid", 3), "galaxy": ("mid2", 3), "quartet": ("final", 3), "finale": ("final", 4)}


def callable_from_python(function):
    return numba.njit(lambda *arguments: function(*arguments))


class Formulas:
    def __getattr__(self, name):
        setattr(self, name, callable_from_python(getattr(formulas, name)))
        return getattr(self, name)


F = Formulas()


def grade(data, scenario, points):
    return GRADES[grade_of(data.run_rules, SCENARIOS.index(scenario), points)]


def evaluate(data, given):
    scenario = scenario_of(given["produce_id"])
    parameters = given.get("params_final") or given.get("params")
    parameters = parameters or np.minimum(
        given["cap"], np.add(given["params_before_bonus"], given["place_bonus"])
    )
    rest = (given.get(key, 0) for key in ("place", "mid_score", "final_score", "votes", "star_power"))
    points = F.evaluation(data.run_rules.scenarios[SCENARIOS.index(scenario)], int(sum(parameters)), *rest)
    return {"evaluation": points, "grade": grade(data, scenario, points)}


def audition(data, given):
    idol = "i_card-ttmr-3-000" if given.get("shape") == "peaked" else "i_card-hski-3-000"
    stage, tier = AUDITIONS[given["audition"]]
    exam = data.run_rules.exams[
        exam_run(data, scenario_of(given["produce_id"]), stage, idol, [0, 0, 0], tier=tier).exam
    ]
    fits = data.run_rules.fits[exam.fits]
    if "total_score" in given:
        return {"votes": F.audition_votes(fits.votes, exam, given["total_score"], given["vote_bonus_permil"])}
    scores = given["score_by_criterion_rank"]
    return {"base_gain": [F.audition_gain(fits.parameters[rank], exam, scores[rank]) for rank in range(3)]}


def audition_growth(data, given):
    pairs = zip(given["base_gain"], given["growth_permil"], strict=True)
    return {
        "total_gain": [F.raised(F.raised(base, given["challenge_permil"]), growth) for base, growth in pairs]
    }


def base_multiplier(data, given):
    exam, parameters = ExamRow.new(), given["params"]
    write(exam, curve=list(map(tuple, given["curve"])), curve_points=len(given["curve"]))
    penalties = [F.penalty(*pair) for pair in zip(parameters, given["criteria"], strict=True)]
    return {
        "curve_permil": [
            F.interpolate(exam.curve, exam.curve_points, 1 + c, parameters[c]) for c in range(3)
        ],
        "penalty_permil": penalties,
        "base_permil": [F.base_multiplier(exam, c, parameters[c], sum(penalties)) for c in range(3)],
    }


def final_multiplier(data, given):
    bonuses = given["affection_bonus_permil"], 1000 + given["audience_bonus_permil"]
    return {"final_permil": [F.final_multiplier(base, *bonuses) for base in given["base_permil"]]}


def turn_colours(data, given):
    exam, ranked = ExamRow.new(), sorted(Colour, key=lambda colour: -given["criteria"][colour])
    write(exam, turns=given["turns"], criteria=sorted(given["criteria"], reverse=True))
    counts = F.shuffled_turns(exam)
    return {
        "turn_counts": [1 + counts[ranked.index(colour)] for colour in Colour],
        "last_three": [colour.word for colour in reversed(ranked)],
    }


def split_lesson(data, given):
    side = F.side_gain(given["score"], given["clear"])
    return {"chosen": given["score"] - 2 * side, "each_other": side}


def rival_range(data, given):
    least, most = F.strengthened_range(given["score_min"], given["score_max"], given["enhance_permil"])
    return {"score_min": least, "score_max": most}


KINDS = {
    "hajime_evaluation": evaluate,
    "legend_evaluation": evaluate,
    "nia_evaluation": evaluate,
    "grade": lambda data, given: {
        "grade": grade(data, GROUPS[given["produce_group_id"]], given["evaluation"])
    },
    "nia_vote_gain": audition,
    "nia_param_gain": audition,
    "nia_param_bonus_calculator_order": audition_growth,
    "base_multiplier": base_multiplier,
    "final_multiplier": final_multiplier,
    "turn_colours": turn_colours,
    "split_lesson_gain": split_lesson,
    "lesson_growth": lambda data, given: {"gain": F.raised(given["base_gain"], given["growth_permil"])},
    "rest": lambda data, given: {"recovery": F.raised(given["max_stamina"], given["recovery_permil"] - 1000)},
    "business_votes": lambda data, given: {
        "votes": F.raised(given["base_votes"], given["vote_bonus_permil"])
    },
    "rival_range": rival_range,
}


@pytest.fixture(scope="module")
def vectors(reference_dir):
    return json.loads((reference_dir / "produce-vectors.json").read_text(encoding="utf-8"))["vectors"]


def test_every_kind_is_checked(vectors):
    assert {vector["kind"] for vector in vectors} <= {*KINDS, "hif_evaluation"}


@pytest.mark.parametrize("source", ["starter", "live"])
def test_hif_evaluation(request, vectors, source):
    data = request.getfixturevalue(source)
    own = [vector for vector in vectors if vector["kind"] == "hif_evaluation"]
    assert own
    for vector in own:
        keys = ("params", "star_before_round2", "round1_displayed_score", "round2_score")
        points, _ = evaluate_finals(data, *(vector["input"][key] for key in keys))
        assert points == vector["expected"]["evaluation"], vector["id"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("source", ["starter", "master"])
def test_vectors(request, vectors, source, kind):
    data, own = request.getfixturevalue(source), [vector for vector in vectors if vector["kind"] == kind]
    assert own
    for vector in own:
        tolerance = vector.get("tolerance", 0)
        if vector["input"].get("challenge_permil"):
            tolerance = (
                2  # The calculator applies the two bonuses in the order that the game used until 2025.
            )
        ours = KINDS[kind](data, vector["input"])
        for key, expected in vector["expected"].items():
            assert ours[key] == pytest.approx(expected, abs=tolerance), vector["id"]

"""Mistakes in loadouts, reward files and packs are named."""

import json

import pytest

import gakumas_acme as ga
from gakumas_acme.catalog.model.run import RUN_SCENARIOS
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.storage import ASSETS

SAKI = "i_card-hski-3-000"

FLAT_FIT = {"lines": [], "most": 1}


def written(tmp_path, document):
    path = tmp_path / "file.json"
    path.write_text(json.dumps(document))
    return path


@pytest.mark.parametrize(
    ("loadout", "problem"),
    [
        ({"idol": "i_card-hski-3-00"}, "unknown idol.*i_card-hski-3-000"),
        ({"rank": 9}, "rank must be from 0 to 7"),
        ({"support": []}, "unknown key 'support'"),
        ({"supports": ["s_card-3-0000"] * 7}, "at most 6 support cards"),
        ({"supports": ["s_card-3-0000"] * 3}, "only the borrowed"),
        ({"supports": [{"support": "s_card-3-0000", "level": 61}]}, "from 1 to 60"),
        ({"memories": [{"card": "p_card-02-act-0_009"}]}, "for logic idols"),
        ({"memories": [{"card": "p_card-01-act-1_001++"}]}, "plain or upgraded once"),
        ({"memories": [{"abilities": ["vocals"]}]}, "the ability 'vocals' could be"),
        ({"challenges": ["pitem_00-1-025-challenge", "pitem_00-1-026-challenge"]}, "free slot"),
        ({"conversions": ["p_card-01-act-1_069"], "producer_level": 51}, "needs producer level 52"),
        ({"conversions": ["p_card-01-act-1_001"]}, "unknown conversion"),
        ({"easy_mode": True}, "first_star_master has no easy mode"),
        ({"true_ends": 3}, "true_ends must be from 0 to 2"),
        ({"version": 2}, "version 1"),
    ],
)
def test_a_bad_loadout(starter, tmp_path, loadout, problem):
    with pytest.raises(GakumasError, match=f"file.json.*{problem}"):
        ga.make(
            "planning",
            "first_star_master",
            data=starter,
            loadouts=written(tmp_path, {"idol": SAKI} | loadout),
        )


@pytest.mark.parametrize("scenario", RUN_SCENARIOS)
def test_the_example_loadouts_fix_the_account(starter, scenario):
    envs = ga.make_batch(
        32, "planning", scenario, data=starter, loadouts=ASSETS / "loadouts" / "accounts.yaml"
    )
    envs.reset()
    accounts = envs.get_state().records["run"]["account"]
    assert len(set(accounts["idol"])) == 6 and (accounts["support_levels"] == 60).all()


@pytest.mark.parametrize(
    ("config", "problem"),
    [
        ({"examm": 1}, "unknown key 'examm'"),
        ({"stamina": "lots"}, "stamina"),
        ({"points_per_reward": 0}, "from 1"),
    ],
)
def test_a_bad_reward_file(starter, tmp_path, config, problem):
    with pytest.raises(GakumasError, match=f"file.json.*{problem}"):
        ga.make("planning", data=starter, produce_reward_config=written(tmp_path, config))


def test_a_reward_file_changes_the_shaping(starter):
    def first_reward(config):
        env = ga.make("planning", "nia_pro", data=starter, produce_reward_config=config)
        return env.step(env.reset().observation["legal_actions"].argmax()).reward

    assert first_reward(None) != first_reward(ASSETS / "rewards" / "nia.json")


@pytest.mark.parametrize(
    ("facts", "problem"),
    [
        ({"sp_chances": 1}, "unknown fact 'sp_chances'"),
        ({"tour.sp_chance": 1}, "unknown scenario 'tour'"),
        ({"hif.calendars": [["exam"]]}, "calendars is for scenarios with a whole run, which hif is not"),
        ({"hif_finals.star_widths": [270]}, "star_widths needs an entry for each of its 2 stages"),
        ({"nia.passives": [{"do": ["vocal 1"], "scenarios": ["tour"]}]}, "unknown scenario 'tour'"),
        ({"nia.passives": [{"do": ["vocal 1"], "counting": ["basic"]}]}, "`counting` needs `cards`"),
        ({"first_star_pro.calendars": [["self_lesson", "exam", "exam"]]}, "has no self-lessons"),
        ({"sp_chance": "often"}, "sp_chance.*expected a whole number"),
        ({"nia.card_odds": {}}, "same for every scenario"),
        ({"nia_pro.calendars": [["exam"]]}, "3 weeks of `exam`"),
        ({"first_star_pro.calendars": [["class:nowhere", "exam", "exam"]]}, "unknown event 'nowhere'"),
        ({"first_star_pro.calendars": [["lesson:7", "exam", "exam"]]}, "normal lesson of tier 7"),
        ({"nia.passives": [{"do": ["teleport 3"]}]}, "unknown.*'teleport'"),
        ({"nia.passives": [{"do": ["vocal 3 dance"]}]}, "vocal does not take dance"),
        ({"nia.passives": [{"do": ["card_reward early activ"]}]}, "unknown label 'activ'"),
        ({"nia.passives": [{"do": ["upgrade_card basik"]}]}, "unknown card or label 'basik'"),
        ({"nia.supplies": [["points 1"]]}, "each of its 3 stages"),
        ({"nia_pro.lesson_points": {"sp": 9}}, "lesson_points is for scenarios with lessons with cards"),
        ({"first_star_pro.exam_rewards": {"mid2": "pro_mid"}}, "mid2, a stage that it does not have"),
        ({"nia_pro.evaluation": {"parameter_permil": 1, "vote_bands": [[9, 1], [5, 1]]}}, "bands.*rise"),
        (
            {"nia_pro.mid_fits": [{"tier": 9, "votes": FLAT_FIT, "parameters": [FLAT_FIT] * 3}]},
            "mid_fits names none",
        ),
    ],
)
def test_a_bad_fact(with_pack, facts, problem):
    with pytest.raises(GakumasError, match=problem):
        with_pack(facts)


@pytest.mark.parametrize(
    ("sections", "problem"),
    [
        ({"scenarios": {"nia_pro": {"grades": {"F": 0, "S": 10}}}}, "grades rise in the order F, E"),
        ({"events": {"pro_mid": [{"choices": [{"chance": 4000}]}]}}, "chance runs from 0 to 1000"),
    ],
)
def test_a_bad_entry(with_pack, sections, problem):
    with pytest.raises(GakumasError, match=f"pack.json.*{problem}"):
        with_pack(**sections)


@pytest.mark.parametrize(
    ("events", "problem"),
    [([], "has no event for her"), ([{"weight": 2}, {"place": 2}], r"needs one event.*\[1, 1, 2\]")],
)
def test_a_scenario_that_nobody_can_play_says_why(with_pack, events, problem):
    data = with_pack(events={"pro_mid": events})
    for mode in ("planning", "exam"):
        with pytest.raises(GakumasError, match=f"can play first_star_pro: the pool pro_mid {problem}"):
            ga.make(mode, "first_star_pro", data=data)


def test_passives_that_feed_each_other_are_an_error(table):
    loop = [
        {"at": "card_gained", "do": ["gain_card p_card-00-act-0_001"]},
        {"do": ["gain_card p_card-00-act-0_001"]},
    ]
    with pytest.raises(GakumasError, match="at most 99 cards"):
        table([], facts={"first_star_pro.passives": loop})

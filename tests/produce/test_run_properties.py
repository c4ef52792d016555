"""What holds for every run and every practice set-up, whatever is played."""

import dm_env
import numpy as np
import pytest
from absl.testing import absltest
from dm_env import test_utils
from playing import PRACTICES, legal_actions_of

import gakumas_acme as ga
from gakumas_acme.catalog.model.run import GRADES, RUN_SCENARIOS, SCENARIOS
from gakumas_acme.catalog.model.run_effects import Stage
from gakumas_acme.catalog.model.terms import Colour, Stat
from gakumas_acme.errors import GakumasError
from gakumas_acme.players.registry import make_player
from gakumas_acme.produce.exams import pass_chance, settle
from gakumas_acme.produce.lookup import describe_exam, exam_run
from gakumas_acme.produce.practice import start_practice
from gakumas_acme.produce.state import Decision, Run

LAST = dm_env.StepType.LAST


def planning(starter, scenario, size=32, **options):
    return ga.make_batch(size, "planning", scenario, data=starter, **options)


def same(first, second):
    return all(np.array_equal(first.observation[key], second.observation[key]) for key in first.observation)


@pytest.mark.parametrize("player", ["random", "greedy"])
@pytest.mark.parametrize("scenario", RUN_SCENARIOS)
def test_runs_end_within_their_limits_and_rewards_add_up_to_the_evaluation(starter, scenario, player):
    envs, chooser = planning(starter, scenario), make_player(player, starter)
    timestep, returns, finished = envs.reset(), np.zeros(envs.size), 0
    cap, unique = starter.catalog.scenarios[scenario].parameter_cap, starter.run_rules.cards["unique"]
    for _ in range(400):
        timestep = envs.step(chooser.act(envs, timestep))
        runs, returns = envs.get_state(copy=False).records["run"], returns + timestep.reward
        assert timestep.observation["legal_actions"].any(axis=1).all()
        assert (runs["parameters"] <= cap).all() and (runs["points"] >= 0).all()
        assert ((runs["stamina"] >= 0) & (runs["stamina"] <= runs["max_stamina"])).all()
        for game in np.flatnonzero(timestep.step_type == LAST):
            outcome, deck = envs.outcomes[game], runs["deck"][game][: runs["card_count"][game]]
            assert runs["decision"][game] == Decision.OVER and timestep.discount[game] == 0
            assert 2000 * returns[game] == pytest.approx(outcome.score, abs=0.1)
            grades = starter.catalog.scenarios[scenario].grades
            assert grades[GRADES[outcome.grade]] == max(n for n in grades.values() if n <= outcome.score)
            held_once = starter.run_rules.cards["plain"][deck[unique[deck]]]
            assert len(set(held_once)) == len(held_once)
            returns[game], finished = 0, finished + 1
    assert finished >= envs.size


@pytest.mark.parametrize("scenario", ["first_star_master", "nia_master"])
def test_a_copy_continues_identically(starter, scenario):
    envs, other, player = (
        planning(starter, scenario),
        planning(starter, scenario, seed=99),
        make_player("greedy", starter),
    )
    timestep = envs.reset()
    for step in range(200):
        if step % 37 == 0:
            other.set_state(envs.get_state())
        actions = player.act(envs, timestep)
        timestep, copied = envs.step(actions), other.step(actions)
        assert same(timestep, copied) and np.array_equal(timestep.reward, copied.reward)


@pytest.mark.parametrize("scenario", ["first_star_pro", "first_star_legend", "nia_pro"])
def test_neither_observations_nor_the_scripted_player_see_the_random_streams(starter, scenario):
    envs, other, player = (
        planning(starter, scenario),
        planning(starter, scenario),
        make_player("greedy", starter),
    )
    timestep, rng, decisions = envs.reset(), np.random.default_rng(0), set()
    for _ in range(200):
        timestep = envs.observe()
        other.set_state(envs.get_state())
        runs = other.get_state(copy=False).records["run"]
        for stream in (runs["luck"], runs["schedule"], runs["judges"], runs["battle"]["chance"]):
            stream["position"] = rng.integers(1 << 62, size=envs.size)
        actions = player.act(envs, timestep)
        assert same(timestep, other.observe())
        assert np.array_equal(actions, player.act(other, timestep))
        decisions |= set(runs["decision"])
        envs.step(actions)
    assert decisions >= {
        Decision.BATTLE,
        Decision.WEEK,
        Decision.EVENT,
        Decision.REWARD,
        Decision.DECK,
        Decision.SHOP,
    }


def test_a_single_run_is_the_batch_s(starter):
    env, envs = ga.make("planning", "nia_pro", seed=5, data=starter), planning(starter, "nia_pro", 8, seed=2)
    single, batched, player = env.reset(), envs.reset(), make_player("random", starter)
    for _ in range(300):
        assert np.array_equal(single.observation["state"], batched.observation["state"][3])
        actions = player.act(envs, batched)
        single, batched = env.step(actions[3]), envs.step(actions)


def test_an_option_that_is_not_offered_changes_nothing(plain_table):
    game = plain_table("first_star_pro")
    before = game.runs.tobytes()
    for number in (-1, len(game.options)):
        with pytest.raises(GakumasError, match="not one of the run's options"):
            game.decide(number)
    assert game.runs.tobytes() == before


@pytest.mark.parametrize("scenario", RUN_SCENARIOS)
def test_the_scripted_player_beats_random_play(starter, scenario):
    def mean_evaluation(name):
        envs, player = planning(starter, scenario), make_player(name, starter)
        timestep = envs.reset()
        while not envs.outcomes["score"].all():
            timestep = envs.step(player.act(envs, timestep))
        return envs.outcomes["score"].mean()

    assert mean_evaluation("greedy") > 1.4 * mean_evaluation("random")


class TestConformance(test_utils.EnvironmentTestMixin, absltest.TestCase):
    def make_object_under_test(self):
        self._env = ga.make("planning", "first_star_regular", data="builtin")
        return self._env

    def make_action(self):
        return np.int32(np.argmax(legal_actions_of(self._env)))

    def make_action_sequence(self):
        for _ in range(300):
            yield self.make_action()


@pytest.mark.parametrize(
    "task", [task for task in PRACTICES if task.stage == "final"], ids=lambda task: task.name
)
def test_practice_decks_suit_the_idol(starter, task):
    scenario, is_lesson = SCENARIOS.index(task.scenario), task.mode == "lesson"
    run, sizes = Run.new(), set()
    for seed in range(200):
        start_practice(run, starter.rules, starter.run_rules, scenario, Stage.FINAL, is_lesson, -1, seed)
        assert set(starter.rules.cards["plan"][run.deck[: run.card_count]]) <= {0, run.battle.plan}
        assert run.battle.card_count == run.card_count and 0 < run.stamina <= run.max_stamina
        assert (len(set(run.battle.turn_colours[: run.battle.turn_count])) == 1) == is_lesson
        sizes.add(run.card_count)
    assert len(sizes) >= 5


def test_an_exam_follows_the_criteria_not_the_parameters(starter):
    def setup(seed):
        return describe_exam(
            starter,
            exam_run(starter, "first_star_regular", "mid", "i_card-hski-3-000", [134, 0, 0], seed=seed),
        )

    setups = [setup(seed) for seed in range(40)]
    assert {setup.turns[-3:] for setup in setups} == {tuple(Colour)}
    assert {tuple(map(setup.turns.count, Colour)) for setup in setups} == {(2, 3, 4)}
    assert len({setup.turns for setup in setups}) > 20
    # Two colours at 0 cost 25% each; top affection then adds half.
    assert setups[0].multipliers == (2160, 1770, 2040)


@pytest.mark.parametrize(("scenario", "stage"), [("first_star_pro", "final"), ("nia_pro", "mid2")])
def test_the_chance_to_pass_is_that_of_the_rivals_draw(starter, scenario, stage):
    run = exam_run(starter, scenario, stage, "i_card-ttmr-3-000", [500, 400, 300])
    assert (
        pass_chance(run, starter.run_rules, run.pass_line - 1)
        < 0.5
        <= pass_chance(run, starter.run_rules, run.pass_line)
    )
    for score in (0, run.pass_line * 97 // 100, run.pass_line * 102 // 100, 10**6):
        run.battle.stats[Stat.SCORE], passes = score, 0
        for _ in range(3000):
            settle(run, starter.run_rules)
            passes += run.passed
        assert passes / 3000 == pytest.approx(pass_chance(run, starter.run_rules, score), abs=0.03)

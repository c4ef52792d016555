import collections

import dm_env
import numpy as np
import pytest
from fake_games import OUTCOME

from gakumas_acme.cli.flags.flagfiles import expand_flagfiles
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.training.acting.episodes import EpisodeLog
from gakumas_acme.training.outputs.curves import Curves
from gakumas_acme.training.stages import CurriculumStage, label_tasks, mix_tasks, read_stages

MID, FINAL, LESSON = Task(stage="mid"), Task(), Task(mode="lesson")


def test_stages_read_the_same_with_a_byte_order_mark_crlf_and_capitals(tmp_path):
    text = "Stages:\n- name: both\n  tasks:\n  - {Mode: lesson}\n  - {loadouts: mine.yaml, stage: final}\n"
    (tmp_path / "stages.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    tasks = Task(mode="lesson", stage="mid"), Task(loadouts=str(tmp_path / "mine.yaml"))
    assert read_stages(tmp_path / "stages.yaml", {"stage": "mid"}) == (CurriculumStage("both", tasks),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "expected a mapping"),
        ("stages: [", "stages.yaml"),
        ("stages: []", "at least one entry"),
        ("{version: 2, stages: []}", "has version 2"),
        ("stages: [{name: a, tasks: [{mod: exam}]}]", "stage a: unknown key 'mod'"),
        ("stages: [{name: a, tasks: [{mode: exams}]}]", "unknown mode 'exams'"),
        ("stages: [{name: a, tasks: [{mode: exam, Mode: lesson}]}]", "given twice"),
        ("stages: [{name: a, tasks: [{idol: [x]}]}]", "tasks: #1: idol: .* string"),
        ("stages: [{name: ../a, tasks: [{}]}]", "needs a name"),
        ("stages: [{name: a, tasks: [{}]}, {name: a, tasks: [{}]}]", "2 stages are named 'a'"),
    ],
)
def test_a_bad_curriculum_is_explained(tmp_path, text, message):
    (tmp_path / "stages.yaml").write_text(text)
    with pytest.raises(GakumasError, match=message):
        read_stages(tmp_path / "stages.yaml", {})


def test_earlier_tasks_share_the_rehearsal_and_never_crowd_out_the_stage():
    stages = [
        CurriculumStage("a", (MID,)),
        CurriculumStage("b", (LESSON, FINAL)),
        CurriculumStage("c", (FINAL,)),
    ]
    assert collections.Counter(mix_tasks(stages, 0.25, 64)) == {FINAL: 48, MID: 8, LESSON: 8}
    assert mix_tasks(stages, 0, 64) == mix_tasks(stages, 0.9, 1) == [FINAL]


def test_tasks_that_differ_only_in_options_get_their_own_labels():
    assert len(set(label_tasks([CurriculumStage("a", (FINAL, Task(idol="x"), FINAL))]).values())) == 2


@pytest.mark.parametrize(
    ("reward_gain", "objective_gain", "warns"), [(1, -1, True), (1, 1, False), (-1, -1, False), (0, 0, False)]
)
def test_warns_once_when_reward_rises_while_the_objective_falls(reward_gain, objective_gain, warns):
    rng, curves, warnings = np.random.default_rng(0), Curves(["exam"]), []
    for progress in np.linspace(0, 1, 100):
        means = [0, reward_gain * progress, objective_gain * progress, 0, 0, 0]
        curves.add(rng.normal(means, [0, 1, 1, 0, 0, 0], (100, 6)))
        warnings += curves.new_warnings()
    assert len(warnings) == warns


def test_a_curve_does_not_start_with_only_the_games_that_failed_early():
    lengths, log = np.array([1, 7, 1]), EpisodeLog(task=np.array([0, 0, 2]))
    outcomes = np.zeros(3, OUTCOME)
    outcomes["passed"], outcomes["has_line"], outcomes["cut_short"] = lengths > 1, [1, 1, 0], [0, 0, 1]
    curves, shown = Curves(["run", "run", "exam"]), []
    for step in range(1, 8):
        turn = step % (lengths + 1)
        step_type = np.where(turn == lengths, dm_env.StepType.LAST, turn > 0)
        log.add(dm_env.TimeStep(step_type, np.ones(3), None, None), outcomes)
        curves.add(log.take())
        shown.append(curves.recent())
    assert [list(recent) for recent in shown[:-1]] == [["exam"]] * 6
    assert shown[-1]["exam"]["episodes"] == 4
    # Only the games that began before the long one ended: four short ones, and itself.
    assert shown[-1]["run"] == {
        "episodes": 5,
        "reward": 11 / 5,
        "objective": 0,
        "score": 0,
        "pass_rate": 1 / 5,
        "cut_short": 0,
    }
    assert "pass_rate" not in shown[-1]["exam"]
    assert [warning[:32] for warning in curves.new_warnings()] == ["exam: the limit on decisions has"]


def test_flagfiles_include_their_neighbours_and_read_the_same_from_windows(tmp_path):
    (tmp_path / "base.flags").write_bytes("--seed=1\r\n# Why.\r\n\r\n--iterations=2 \r\n".encode("utf-8-sig"))
    (tmp_path / "mine.flags").write_text("--flagfile=base.flags\n--seed=3\n")
    arguments = ["--flagfile", str(tmp_path / "mine.flags"), "--json"]
    assert list(expand_flagfiles(arguments)) == ["--seed=1", "--iterations=2", "--seed=3", "--json"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("--flagfile=a.flags", "includes itself"), ("seed=1", "line 1"), ("--flagfile=b", "cannot read")],
)
def test_a_bad_flagfile_is_explained(tmp_path, text, message):
    (tmp_path / "a.flags").write_text(text)
    with pytest.raises(GakumasError, match=message):
        list(expand_flagfiles([f"--flagfile={tmp_path / 'a.flags'}"]))

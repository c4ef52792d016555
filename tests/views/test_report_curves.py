from gakumas_acme.views import report_curves


def update(number, episodes=0, stage="one", phase="ppo_1", time=0.0):
    tasks = {"exam": {"episodes": episodes, "score": episodes}}
    return {
        "stage": stage,
        "phase": phase,
        "update": number,
        "step": 1000 * number,
        "time": time,
        "tasks": tasks,
    }


def test_no_point_rests_on_the_few_games_after_a_phase_a_resume_or_a_stage_begins():
    updates = [update(1, 11), update(2, 300)]
    updates += [update(1, 309, phase="ppo_2"), update(2, 500, phase="ppo_2"), update(3, 12, phase="ppo_2")]
    updates += [update(1, 40, stage="two"), update(2, 140, stage="two")]
    assert [point["score"] for point in report_curves.well_sampled(updates)["exam"]] == [300, 500, 140]


def test_the_wait_before_a_resume_is_no_part_of_the_rate(tmp_path):
    (tmp_path / "tensorboard").mkdir()
    for start in (100, 900):
        (tmp_path / "tensorboard" / f"events.out.tfevents.{start}.some.host").touch()
    updates = [update(number, time=time) for number, time in enumerate((101, 102, 905, 907), start=1)]
    assert report_curves.throughput(report_curves.unbroken_pairs(updates, tmp_path)) == [
        [2000, 1000],
        [4000, 500],
    ]

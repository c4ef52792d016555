"""The whole master data imports and plays, and the built-in pack agrees with it."""

import dataclasses

import numpy as np
import pytest

import gakumas_acme as ga
from gakumas_acme.catalog.model.run import RUN_SCENARIOS, SCENARIOS
from gakumas_acme.catalog.model.run_effects import RunEffectKind as Kind
from gakumas_acme.catalog.readers.master.rows import Tables, Unsupported
from gakumas_acme.catalog.readers.master.run_effects import RunEffects, trigger_fields
from gakumas_acme.players.registry import make_player
from gakumas_acme.produce.lookup import describe_exam, exam_run

pytestmark = pytest.mark.reference


def test_nothing_is_left_out(master):
    assert master.catalog.left_out == {}
    assert master.run_index.lost == {}
    assert {scenario for _, scenario in master.run_index.unplayable} == {"hif_selection", "hif_finals"}
    assert set(master.catalog.scenarios) == set(RUN_SCENARIOS)


def test_every_effect_type_and_trigger_is_understood(master, master_folder):
    tables, reader = Tables(master_folder), RunEffects(master.catalog)
    for row in tables.rows("ProduceTrigger"):
        if row.word("phaseType"):
            assert "at" in trigger_fields(row, row.id)
    understood = set()
    for row in tables.rows("ProduceEffect"):
        if "p_idol_skill" not in row.id:  # These need the skill that names their card.
            try:
                reader.effects(row, [row.id])
            except Unsupported:  # Rows that nothing uses, such as the item sets of past events.
                continue
        understood.add(row.word("produceEffectType"))
    assert understood == {row.word("produceEffectType") for row in tables.rows("ProduceEffect")}


@pytest.mark.parametrize("scenario", RUN_SCENARIOS)
def test_every_idol_and_support_card_plays(master, scenario):
    envs, player = ga.make_batch(1024, "planning", scenario, data=master), make_player("greedy", master)
    timestep, idols, supports = envs.reset(), set(), set()
    for _ in range(250):
        timestep = envs.step(player.act(envs, timestep))
        accounts = envs.get_state(copy=False).records["run"]["account"][timestep.last()]
        idols |= set(accounts["idol"])
        supports |= set(accounts["supports"].flat)
    assert len(idols) == len(master.catalog.idols) and len(supports) == len(master.catalog.supports)


def held(passives, level):
    return {dataclasses.replace(p, level=0, until=0) for p in passives if p.level <= level <= p.until}


def test_starter_idols_scenarios_and_supports_are_the_game_s(starter, master):
    assert {name: starter.catalog.scenarios[name] for name in RUN_SCENARIOS} == master.catalog.scenarios
    assert starter.catalog.producer == master.catalog.producer
    for id_, ours in starter.catalog.idols.items():
        theirs = master.catalog.idols[id_]
        assert dataclasses.replace(ours, syllabuses=theirs.syllabuses, affection=theirs.affection) == theirs
        for level in range(1, ours.top_affection + 1):
            assert held(ours.affection, level) == held(theirs.affection, level)
    for id_, ours in starter.catalog.supports.items():
        theirs = master.catalog.supports[id_]
        assert dataclasses.replace(ours, skills=theirs.skills) == theirs
        assert held(ours.skills, ours.top_level) == held(theirs.skills, theirs.top_level)
    assert set(starter.catalog.abilities.values()) <= set(master.catalog.abilities.values())


def lessons_of(data, idol, scenario):
    rows = data.run_rules.idols[data.run_index.idols[idol]].syllabuses[SCENARIOS.index(scenario)].lessons
    lessons = {place: data.run_rules.lessons[row] for place, row in np.ndenumerate(rows) if row >= 0}
    return {
        place: (*lesson.tolist()[:-1], data.index.gimmick_ids[lesson.gimmicks])
        for place, lesson in lessons.items()
    }


@pytest.mark.parametrize("scenario", RUN_SCENARIOS)
def test_starter_exams_and_lessons_are_the_game_s(starter, master, scenario):
    exams = master.catalog.exams
    real_rivals = {exam.rivals for series in exams.values() for exam in series}
    for id_, idol in starter.catalog.idols.items():
        assert lessons_of(starter, id_, scenario) == lessons_of(master, id_, scenario)
        for exam in exams[master.catalog.idols[id_].syllabuses[scenario].exams]:
            arguments = (scenario, exam.stage.word, id_, idol.growth, 20_000, exam.tier)
            ours, theirs = (describe_exam(data, exam_run(data, *arguments)) for data in (starter, master))
            # Idols whose criteria have one shape share their rivals and curves here.
            assert ours.rivals in real_rivals and ours.pass_line == pytest.approx(theirs.pass_line, rel=0.15)
            assert ours.multipliers == pytest.approx(theirs.multipliers, abs=20)
            shared = {name: getattr(theirs, name) for name in ("rivals", "pass_line", "multipliers")}
            assert dataclasses.replace(ours, **shared) == theirs


def described_pool(data, name, idol):
    """Each event of a pool as the set of its choices, with the colours left out."""
    run_rules = data.run_rules

    def rows(span):
        return run_rules.lists[span["first"] : span["first"] + span["count"]]

    def effects(span):
        def offered(effect):
            if effect.kind not in (Kind.CARD_REWARD, Kind.CHANGE_CARD):
                return ()
            offer = run_rules.offers[effect.source]
            spans = offer.candidates[run_rules.idols[idol].style]
            return (
                *offer.weights,
                *offer.upgrade_chances,
                *(data.index.card_keys[row] for span in spans for row in rows(span)),
            )

        listed = [run_rules.effects[row] for row in rows(span)]
        return tuple(
            (e.kind // 3 - 9 if e.kind <= Kind.VISUAL_LESSON else e.kind, e.value, e.random, offered(e))
            for e in listed
        )

    def event(row):
        choices = [run_rules.choices[choice] for choice in rows(run_rules.events[row].choices)]
        return (
            effects(run_rules.events[row].effects),
            effects(run_rules.events[row].great_effects),
            frozenset(
                (
                    c.points,
                    c.stamina,
                    c.chance,
                    effects(c.effects),
                    effects(c.success),
                    effects(c.failure),
                    c.sequel >= 0 and event(c.sequel),
                )
                for c in choices
            ),
        )

    return {event(row) for row in rows(run_rules.idols[idol].pools[name])}


@pytest.mark.parametrize("idol", ["i_card-hski-3-000", "i_card-kcna-3-000", "i_card-hmsz-3-000"])
def test_starter_events_are_the_game_s_but_for_their_colours(starter, master, idol):
    pools = range(np.count_nonzero(master.run_rules.idols[0].pools["count"]))
    assert len(pools) > 40
    differing = []
    for pool in pools:
        ours, theirs = (described_pool(data, pool, data.run_index.idols[idol]) for data in (starter, master))
        if ours != theirs:
            differing.append(ours)
    # Misuzu's opening gift in N.I.A Pro is a drink, where the built-in pack gives everyone the usual choice.
    usual_opening = described_pool(
        starter,
        starter.run_rules.scenarios[SCENARIOS.index("nia_pro")].opening_pool,
        starter.run_index.idols[idol],
    )
    assert differing == [usual_opening] * ("hmsz" in idol)

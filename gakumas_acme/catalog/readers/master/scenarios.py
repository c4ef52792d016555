"""Reads the scenarios, and the exams and lessons that each one sets an idol."""

import collections
import re

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.run import (
    GRADES,
    SCENARIOS,
    Challenge,
    Exam,
    Lesson,
    Mechanic,
    Scenario,
    SelfLesson,
    has_mechanic,
)
from gakumas_acme.catalog.model.run_effects import LessonKind
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.catalog.readers.master.rows import Row, Tables, fill, require
from gakumas_acme.catalog.readers.master.run_effects import STAGES, STYLES
from gakumas_acme.catalog.tables.run_rules import MOST_PLACES

SCENARIO_IDS = dict(zip(("001", "002", "003", "006", "004", "005", "007", "008"), SCENARIOS, strict=True))
_LESSON_ID = re.compile(r"p_step_lesson-(produce-00[12]-exam_\w+|produce_006-\w+)-(normal|sp|hard|add)-(\d+)")
_LESSON_KINDS = {
    "normal": LessonKind.NORMAL,
    "sp": LessonKind.SP,
    "hard": LessonKind.PUSH,
    "add": LessonKind.EXTRA,
}


def scenario_of(produce_id: str) -> str | None:
    return SCENARIO_IDS.get(produce_id.removeprefix("produce-"))


def fill_scenarios(catalog: Catalog, tables: Tables) -> None:
    produces = tables.by_id("Produce")
    for id_, (row, *_) in produces.items():
        if scenario_of(id_) is None:
            catalog.left_out["scenarios", id_] = (str(row["name"]), "its calendar and rules are not known")
    known = [(name, rows) for id_, rows in produces.items() if (name := scenario_of(id_))]
    fill(catalog, "scenarios", known, lambda rows: _scenario(catalog, tables, rows[0]))

    series = collections.defaultdict(list)
    for row in tables.rows("ProduceStepAuditionDifficulty"):
        if scenario := scenario_of(row["produceId"]):
            series[f"{row.id}/{scenario}"].append(row)
    fill(catalog, "exams", series.items(), lambda rows: tuple(_exam(catalog, row) for row in rows))

    courses = collections.defaultdict(list)
    for row in tables.rows("ProduceStepLesson"):
        if found := _LESSON_ID.fullmatch(row.id):
            courses[found[1]].append(row)
    fill(catalog, "lessons", courses.items(), lambda rows: tuple(_lesson(catalog, row) for row in rows))

    groups = tables.by_id("ProduceItemChallengeGroup").items()
    fill(catalog, "challenges", groups, lambda rows: _challenges(catalog, rows))


def _scenario(catalog: Catalog, tables: Tables, produce: Row) -> Scenario:
    def own_rows(table: str) -> list[Row]:
        rows = tables.grouped(table, "produceId").get(produce.id, [])
        return [known for row in rows for known in row.sparing("a new style", _of_known_style, row)]

    def cards(row: Row) -> tuple[str, ...]:
        if any(row.get("produceCardUpgradeCounts", ())):
            raise row.unsupported("upgraded cards (produceCardUpgradeCounts)")
        return tuple(require(catalog, "cards", id_, row) for id_ in row["produceCardIds"])

    with produce.reading():
        setting = produce.follow("ProduceSetting", produce["produceSettingId"])[0]
        drinks = setting["produceDrinkPossessLimit"], setting.get("produceDrinkPossessMaxLimit", 4)
        if drinks != (3, 4) or setting["maxLegendProduceCardCount"] > 1:
            raise setting.unsupported("a new limit on drinks or Legend cards")
        group = next(row for row in tables.rows("ProduceGroup") if produce.id in row.peek("produceIds"))
        with group.reading("type"):  # The scenario's id implies the type.
            grades = tables.grouped("ProduceGrade", "produceGroupId").get(group.id, [])
        has_self_lessons = has_mechanic(scenario_of(produce.id) or "", Mechanic.SELF_LESSONS)
        self_lessons = tables.by_id("ProduceStepSelfLesson") if has_self_lessons else {}
        stages = sorted({id_.rpartition("-")[0] for id_ in self_lessons if "produce_004" in id_})
        return Scenario(
            parameter_cap=produce["idolCardParameterGrowthLimit"],
            rest_permil=setting["refreshStaminaRecoveryPermil"],
            pass_permil=setting["stepSkipStaminaRecoveryPermil"],
            exam_heal_permil=setting["beforeAuditionRefreshStaminaRecoveryPermil"],
            guidance_cards=setting["customizeProduceCardCount"],
            retries=setting["continueCount"],
            decks={
                row.term("examEffectType", STYLES): cards(
                    row.follow("ExamInitialDeck", row["examInitialDeckId"])[0]
                )
                for row in own_rows("ProduceInitialDeck")
            },
            grades=_grades(catalog, grades),
            starting_points=setting["initialProducePoint"],
            rest_limit=produce["maxRefreshCount"],
            growth_events=produce["maxProduceEventCharacterGrowthNumber"],
            self_lessons=tuple(_self_lesson(produce, stage) for stage in stages),
            legend_cards={
                row.term("examEffectType", STYLES): _usable_cards(catalog, row)
                for row in own_rows("ProduceLegendProduceCard")
            },
            easy_items=produce.sparing("easy mode", lambda: _easy_items(catalog, produce)),
        )


def _of_known_style(row: Row) -> list[Row]:
    if (style := row.peek_word("examEffectType")) not in STYLES:
        raise row.unsupported(f"unknown examEffectType {style}")
    return [row]


def _usable_cards(catalog: Catalog, row: Row) -> tuple[str, ...]:
    """Cards to draw from, of which the scenario can go without any that is left out."""

    def usable(id_: str) -> list[str]:
        return [require(catalog, "cards", id_, row)]

    return tuple(card for id_ in row["produceCardIds"] for card in row.sparing(id_, usable, id_))


def _easy_items(catalog: Catalog, produce: Row) -> tuple[str, ...]:
    return tuple(require(catalog, "items", id_, produce) for id_ in produce.get("easyProduceItemIds", ()))


def _grades(catalog: Catalog, rows: list[Row]) -> dict[str, int]:
    grades = {}
    for row in sorted(rows, key=lambda row: row["threshold"]):
        name = row.word("grade").upper().replace("PLUS", "+")
        if name in GRADES:
            grades[name] = row["threshold"]
        else:
            catalog.left_out["grades", name] = (name, "it is not known, so the grade below stands for it")
    return grades


def _self_lesson(parent: Row, stage: str) -> SelfLesson:
    normal, sp = (parent.follow("ProduceStepSelfLesson", f"{stage}-{kind}")[0] for kind in ("normal", "sp"))
    return SelfLesson((normal["parameter"], sp["parameter"]), (normal["stamina"], sp["stamina"]))


def ranked_colours(difficulty: Row) -> tuple[Colour, ...]:
    config = difficulty.follow("ProduceExamBattleConfig", difficulty.peek("produceExamBattleConfigId"))[0]
    return tuple(sorted(Colour, key=lambda colour: -config.peek(colour.word)))


def _exam(catalog: Catalog, row: Row) -> Exam:
    with row.reading():
        colours = [colour.word for colour in ranked_colours(row)]
        config = row.follow("ProduceExamBattleConfig", row["produceExamBattleConfigId"])[0]
        points = config.follow("ProduceExamBattleScoreConfig", config["produceExamBattleScoreConfigId"])
        curve = sorted((p["parameter"], *(p[f"{colour}Permil"] for colour in colours)) for p in points)
        rivals = row.follow("ProduceExamBattleNpcGroup", row["produceExamBattleNpcGroupId"])
        gimmicks = row["produceExamGimmickEffectGroupId"]
        if not 1 <= row["rankThreshold"] <= MOST_PLACES:
            raise row.unsupported(f"passing down to place {row['rankThreshold']}")
        return Exam(
            stage=row.term("stepType", STAGES),
            turns=config["turn"],
            criteria=(config[colours[0]], config[colours[1]], config[colours[2]]),
            curve=tuple(curve),
            rivals=tuple((rival["scoreMin"], rival["scoreMax"]) for rival in rivals),
            base_score=row["baseScore"],
            tier=row["number"],
            passing_place=row["rankThreshold"],
            cap=row["forceEndScore"],
            votes=row["voteCount"],
            vote_baseline=row["voteCountBaseLine"],
            star_baseline=row.get("starScoreBonusBaseLine", 0),
            affection=row["dearnessLevel"],
            gimmicks=require(catalog, "gimmicks", gimmicks, row) if gimmicks else None,
        )


def _lesson(catalog: Catalog, row: Row) -> Lesson:
    """No table links a lesson to its gimmicks; their ids match, as matto49/GKMSMainWheel observed."""
    course, word, number = _LESSON_ID.findall(row.id)[0]
    kind, tier = _LESSON_KINDS[word], int(number)
    if course.startswith("produce_006"):
        gimmicks = f"p_exam_gimmick-{course}-normal"
    else:
        tier += kind == LessonKind.SP  # The first week has no SP lesson.
        is_early = kind != LessonKind.EXTRA and tier <= (1 if kind == LessonKind.PUSH else 2)
        occasion = "event_school" if kind == LessonKind.EXTRA else f"lesson_{word}"
        gimmicks = f"p_exam_gimmick-{course}-{occasion}-{'before' if is_early else 'after'}_mid"
    has_gimmicks = gimmicks in catalog.gimmicks or ("gimmicks", gimmicks) in catalog.left_out
    with row.follow("ProduceStepLessonLevel", row["produceStepLessonLevelId"])[0].reading() as level:
        goals = level["limitTurn"], level["successThreshold"], level["resultTargetValueLimit"]
        return Lesson(
            kind, tier, *goals, require(catalog, "gimmicks", gimmicks, row) if has_gimmicks else None
        )


def _challenges(catalog: Catalog, rows: list[Row]) -> tuple[Challenge, ...]:
    def challenge(row: Row) -> list[Challenge]:
        with row.reading():
            item = require(catalog, "items", row["produceItemId"], row)
            return [Challenge(item, row["lessonLimitUpScore"], row["auditionParameterGrowthRatePermil"])]

    return tuple(kept for row in rows for kept in row.sparing(row.peek("produceItemId"), challenge, row))

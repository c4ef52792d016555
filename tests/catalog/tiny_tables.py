"""Invented master data in the game's layout, with a row or two in each battle table."""

import json

PLAIN_SETTINGS = """holdLimit turnStartDistribute examTurnEndRecoveryStamina examStaminaConsumptionDownPermil
    examStaminaConsumptionAddPermil examBlockAddDownPermil examGimmickParameterDebuffPermil
    examParameterBuffMultiplePerTurnPermil examLessonValueMultipleDependReviewOrAggressiveMultiplePermil
    examLessonValueMultipleDependReviewOrAggressiveMaxPermil fullPowerPlayableValueAdd
    overPreservationReleaseToFullPowerGrowEffectLessonAdd examFullPowerLessonValueMultiplePermil"""


def row(blank, **fields):
    """`blank` names the fields that are unset; a trailing `s` on an id or a type makes a list."""
    lists = ("Ids", "Types", "Values", "Effects")
    return {name: [] if name.endswith(lists) else 0 for name in blank.split()} | fields


def effect(id_, kind, value=0, **fields):
    blank = "effectValue2 effectCount effectTurn targetUpgradeCount pickCountMin pickCountMax"
    return row(blank, id=id_, effectType=f"Type_{kind}", effectValue1=value, **fields)


def card(id_, name, effect_id):
    blank = """forceStamina costType playProduceExamTriggerId moveProduceExamEffectIds produceCardStatusEnchantId
        isInitial noDeckDuplication effectGroupIds searchTag originIdolCardId originSupportCardId
        unlockProducerLevel isConversion produceCardCustomizeIds maxCustomizeCount"""
    play = row("produceExamTriggerId", produceExamEffectId=effect_id)
    fields = {"planType": "Plan_Common", "rarity": "Rarity_N", "category": "Category_ActiveSkill"}
    fields |= {"stamina": 3, "playEffects": [play], "playMovePositionType": "Move_Grave"}
    return [row(blank, id=id_, name=name, upgradeCount=level, **fields) for level in range(4)]


def settings():
    names = PLAIN_SETTINGS.split()
    for stem in ("LessonValueMultiplePermil", "StaminaMultiplePermil"):
        names += [
            f"exam{stance}{stem}{level}" for stance in ("Concentration", "Preservation") for level in "12"
        ]
        names += [f"examOverPreservation{stem}"]
    for stem in ("PlayableValueAdd", "BlockAdd", "Enthusiastic"):
        names += [
            f"preservationRelease{stem}1",
            f"preservationRelease{stem}2",
            f"overPreservationRelease{stem}",
        ]
    names += ["examConcentrationStaminaPenetrateReduce1", "examConcentrationStaminaPenetrateReduce2"]
    given = {"handLimit": 5, "examParameterBuffPermil": 1500, "produceExamPanicStaminaCandidates": [1]}
    return {"id": "setting", **dict.fromkeys(names, 2), **given}


def tiny_tables():
    common = {"planType": "Plan_Common", "rarity": "Rarity_R"}
    trigger = "phaseValues fieldStatusTypes fieldStatusValues effectTypes"
    trigger += " lowerSearchCount produceCardSearchId lessonType"
    return {
        "ExamSetting": [settings()],
        "ProduceExamEffect": [
            effect("e-genki", "ExamBlock", 4),
            effect("e-make", "ExamCardCreateId", targetProduceCardId="c-jab", movePositionType="Move_Hand"),
            effect("e-score", "ExamLesson", 9),
        ],
        "ProduceCard": card("c-guard", "Guard", "e-genki")
        + card("c-call", "Call", "e-make")
        + card("c-jab", "Jab", "e-score"),
        "ProduceCardRandomPool": [{"id": "pool", "produceCardId": "c-guard", "upgradeCount": 0, "ratio": 1}],
        "ProduceCardCustomize": [
            {"id": "more", "customizeCount": 1, "producePoint": 9, "produceCardGrowEffectIds": ["g"]}
        ],
        "ProduceCardGrowEffect": [row("effectGroupIds", id="g", effectType="Type_LessonAdd", value=2)],
        "ProduceDrink": [
            row(
                "unlockProducerLevel libraryHidden",
                id="d-tea",
                name="Tea",
                produceDrinkEffectIds=["de"],
                **common,
            )
        ],
        "ProduceDrinkEffect": [{"id": "de", "produceExamEffectId": "e-genki"}],
        "ProduceItem": [
            row(
                "originIdolCardId originSupportCardId",
                id="i-pin",
                name="Pin",
                produceItemEffectIds=["ie"],
                **common,
            )
        ],
        "ProduceItemEffect": [
            row(
                "effectCount effectTurn",
                id="ie",
                effectType="Type_ExamStatusEnchant",
                produceExamStatusEnchantId="en",
            )
        ],
        "ProduceExamStatusEnchant": [
            {"id": "en", "produceExamTriggerId": "t-end", "produceExamEffectIds": ["e-genki"]}
        ],
        "ProduceExamTrigger": [row(trigger, id="t-end", phaseTypes=["Phase_ExamEndTurn"])],
        "ProduceExamGimmickEffectGroup": [
            row(
                "fieldStatusType priority",
                id="cheer",
                startTurn=2,
                isPositive=True,
                produceExamEffectId="e-genki",
            )
        ],
    }


def write_tables(folder, tables):
    """As block YAML with a line for each field, so that a table can be cut where a download might be."""
    folder.mkdir(exist_ok=True)
    for name, rows in tables.items():
        blocks = [
            "\n  ".join(f"{key}: {json.dumps(value)}" for key, value in fields.items()) for fields in rows
        ]
        (folder / f"{name}.yaml").write_text("".join(f"- {block}\n" for block in blocks), encoding="utf-8")
    return folder

"""Fills the sections that battles need: settings, cards, customisations, pools, drinks, items, gimmicks."""

import hashlib
import re
from collections.abc import Callable
from typing import Any

from gakumas_acme.catalog.model.battle import (
    BattleSettings,
    Card,
    CardChoice,
    ConditionSwap,
    Cost,
    Customisation,
    Drink,
    EffectSwap,
    Gimmick,
    Item,
)
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.model.quantities import Search, Trigger
from gakumas_acme.catalog.model.terms import Group, Op, Origin, Stat, Tag
from gakumas_acme.catalog.readers.master import names
from gakumas_acme.catalog.readers.master.dependants import leave_out_dependants
from gakumas_acme.catalog.readers.master.effects import effect_of, enchant_of, grow_of, grows_of
from gakumas_acme.catalog.readers.master.rows import DamagedData, Row, Tables, fill
from gakumas_acme.catalog.readers.master.triggers import condition_of, field_test, trigger_of

_ITSELF = Search(itself=True)
_ITEM_RUN_FIELDS = ("produceTriggerId", "fireLimit", "fireInterval")  # These act outside battles.


def fill_battle_sections(catalog: Catalog, tables: Tables) -> None:
    # No entry is known to depend on an unknown setting, so this is no conversion that one could fail.
    catalog.settings["battle"] = _settings(tables.rows("ExamSetting")[0])
    options = [(option_id(id_), rows) for id_, rows in tables.by_id("ProduceCardCustomize").items()]
    fill(catalog, "customisations", options, _customisations)
    fill(catalog, "cards", tables.by_id("ProduceCard").items(), _levels)
    fill(catalog, "pools", tables.by_id("ProduceCardRandomPool").items(), _pool)
    fill(catalog, "drinks", tables.by_id("ProduceDrink").items(), _drink)
    fill(catalog, "items", tables.by_id("ProduceItem").items(), _item)
    fill(catalog, "gimmicks", tables.by_id("ProduceExamGimmickEffectGroup").items(), _gimmicks)
    leave_out_dependants(catalog)


def _origin(row: Row) -> Origin:
    is_idols, is_supports = row["originIdolCardId"], row["originSupportCardId"]
    return Origin.IDOL if is_idols else Origin.SUPPORT if is_supports else Origin.ORDINARY


def _card_origin(row: Row) -> Origin:
    origin, is_prima_stellas = _origin(row), row.get("originPrimaStellaIdolCardId")
    if origin != Origin.ORDINARY:
        return origin
    return (
        Origin.IDOL if is_prima_stellas else Origin.GENERATED if row.get("libraryHidden") else Origin.ORDINARY
    )


def _groups(row: Row) -> tuple[Group, ...]:
    # Other groups only filter the game's library: a search for one is refused.
    return tuple(sorted(names.GROUPS[id_] for id_ in row["effectGroupIds"] if id_ in names.GROUPS))


def _levels(rows: list[Row]) -> tuple[Card, ...]:
    rows = sorted(rows, key=lambda row: row["upgradeCount"])
    if [row["upgradeCount"] for row in rows] not in ([0], [0, 1, 2, 3]):
        raise DamagedData(f"ProduceCard.yaml lacks an upgrade level of {rows[0].id}")
    first, *upgraded = [card_of(row, str(rows[0]["name"])) for row in rows]
    # Level 0 takes no steps. With the next level's options, a pack need list them only once.
    return (replace(first, customisations=(upgraded or [first])[0].customisations), *upgraded)


def card_of(row: Row, name: str) -> Card:
    with row.reading("upgradeCount"):
        passives = [_growth_rule(row, id_) for id_ in [row["produceCardStatusEnchantId"]] if id_]
        if on_move := tuple(effect_of(row, id_) for id_ in row["moveProduceExamEffectIds"]):
            event = row.term("moveEffectTriggerType", names.MOVE_EVENTS)
            trigger = Trigger(event, once_a_turn=True, cards=_ITSELF)
            passives.append(Effect(Op.WHEN, trigger=trigger, do=on_move, times=0))
        return Card(
            name=name,
            plan=row.term("planType", names.PLANS),
            rarity=row.term("rarity", names.RARITIES),
            category=row.term("category", names.CATEGORIES),
            cost=_cost(row),
            requires=condition_of(row, row["playProduceExamTriggerId"]),
            effects=tuple(_play_effect(part) for part in row["playEffects"]),
            passives=tuple(passives),
            once=row.term("playMovePositionType", {"Grave": False, "Lost": True}),
            opening=row["isInitial"],
            unique=row["noDeckDuplication"],
            groups=_groups(row),
            tag=names.TAGS.get(row["searchTag"], Tag.NONE),
            origin=_card_origin(row),
            unlock_level=row["unlockProducerLevel"],
            conversion=row["isConversion"],
            customisations=tuple(
                option_id(row.follow("ProduceCardCustomize", i)[0].id) for i in row["produceCardCustomizeIds"]
            ),
            customisation_steps=row["maxCustomizeCount"],
        )


def _cost(row: Row) -> Cost:
    """Reads one kind of cost, so that a card with two is noticed."""
    if row.word("costType"):
        return Cost(row["costValue"], row.term("costType", names.BUFFS))
    return Cost(row["forceStamina"], Stat.STAMINA) if row["forceStamina"] else Cost(row["stamina"])


def _play_effect(row: Row) -> Effect:
    with row.reading():
        condition = condition_of(row, row["produceExamTriggerId"])
        effect = effect_of(row, row["produceExamEffectId"])
        return replace(effect, condition=condition, first_play=row.get("isOncePlayEffect", False))


def _growth_rule(parent: Row, id_: str) -> Effect:
    with parent.follow("ProduceCardStatusEnchant", id_)[0].reading() as row:
        grow = Effect(Op.GROW, cards=_ITSELF, by=grows_of(row, row["produceCardGrowEffectIds"]))
        trigger = trigger_of(row, row["produceExamTriggerId"])
        return Effect(Op.WHEN, trigger=trigger, do=(grow,), times=max(0, row["triggerCount"]))


def option_id(master_id: str) -> str:
    """The game's ids spell out every level, in up to 400 characters. Ours keep the kind and add a digest."""
    kind = re.search(r"e_effect-exam_([a-z_]+)", master_id) or re.search(r"g_effect-([a-z_]+)", master_id)
    return f"{kind[1]}-{hashlib.sha256(master_id.encode()).hexdigest()[:6]}" if kind else master_id


def _customisations(rows: list[Row]) -> tuple[Customisation, ...]:
    return tuple(_customisation(row) for row in sorted(rows, key=lambda row: row["customizeCount"]))


def _customisation(row: Row) -> Customisation:
    with row.reading():
        option = Customisation(row["producePoint"])
        for id_ in row["produceCardGrowEffectIds"]:
            with row.follow("ProduceCardGrowEffect", id_)[0].reading() as change:
                for field, value in {"groups": _groups(change), **_change(change)}.items():
                    joined = getattr(option, field) + value if isinstance(value, tuple) else value
                    option = replace(option, **{field: joined})
        return option


def _change(row: Row) -> dict[str, Any]:
    """What a ProduceCardGrowEffect adds to a customisation."""
    restructure = RESTRUCTURINGS.get(row.word("effectType"))
    return restructure(row) if restructure else {"grow": (grow_of(row),)}


def _added_effect(row: Row) -> Effect:
    condition = condition_of(row, row["playEffectProduceExamTriggerId"])
    return replace(effect_of(row, row["playProduceExamEffectId"]), condition=condition)


def _effect_swaps(row: Row) -> tuple[EffectSwap, ...]:
    new = effect_of(row, row["playProduceExamEffectId"])
    return tuple(EffectSwap(effect_of(row, id_), new) for id_ in row["targetPlayProduceExamEffectIds"])


def _condition_swaps(row: Row, new_id: str) -> tuple[ConditionSwap, ...]:
    olds = [condition_of(row, id_) for id_ in row["targetPlayEffectProduceExamTriggerIds"]]
    return tuple(ConditionSwap(old, condition_of(row, new_id)) for old in olds if old)


# The grow effects that change more than a number, and the fields of `Customisation` that they fill.
RESTRUCTURINGS: dict[str, Callable[[Row], dict[str, Any]]] = {
    "EffectAdd": lambda row: {"add": (_added_effect(row),)},
    "EffectChange": lambda row: {"swaps": _effect_swaps(row)},
    "PlayTriggerChange": lambda row: {"requires": _condition_swaps(row, row["playProduceExamTriggerId"])},
    "PlayEffectTriggerChange": lambda row: {
        "conditions": _condition_swaps(row, row["playEffectProduceExamTriggerId"])
    },
    "CardStatusEnchantChange": lambda row: {
        "growth_rule": _growth_rule(row, row["produceCardStatusEnchantId"])
    },
    "InitialAdd": lambda row: {"opening": True},
    "PlayMovePositionTypeChange": lambda row: {"reusable": row.term("playMovePositionType", {"Grave": True})},
}


def _pool(rows: list[Row]) -> tuple[CardChoice, ...]:
    choices = [choice for row in rows for choice in row.sparing(row.peek("produceCardId"), _pooled_card, row)]
    return tuple(sorted(choices, key=lambda choice: choice.id))


def _pooled_card(row: Row) -> list[CardChoice]:
    with row.reading():
        card = row.follow("ProduceCard", row["produceCardId"])[0].id
        return [CardChoice(card, row["upgradeCount"])] * row["ratio"]


def _drink(rows: list[Row]) -> Drink:
    with rows[0].reading() as row:
        effects = []
        for id_ in row["produceDrinkEffectIds"]:
            with row.follow("ProduceDrinkEffect", id_)[0].reading() as link:
                effects.append(effect_of(link, link["produceExamEffectId"]))
        plan, rarity = row.term("planType", names.PLANS), row.term("rarity", names.RARITIES)
        return Drink(
            str(row["name"]), plan, rarity, tuple(effects), row["unlockProducerLevel"], row["libraryHidden"]
        )


def _item(rows: list[Row]) -> Item:
    with rows[0].reading(*_ITEM_RUN_FIELDS) as row:
        effects = []
        for id_ in row["produceItemEffectIds"]:
            link = row.follow("ProduceItemEffect", id_)[0]
            if link.peek_word("effectType") != "ProduceEffect":  # Those act outside battles.
                with link.reading():
                    link.term("effectType", {"ExamStatusEnchant": None})
                    enchant = link["produceExamStatusEnchantId"]
                    effects.append(enchant_of(link, enchant, link["effectCount"], link["effectTurn"]))
        plan, rarity = row.term("planType", names.PLANS), row.term("rarity", names.RARITIES)
        return Item(str(row["name"]), plan, rarity, _origin(row), tuple(effects))


def _gimmicks(rows: list[Row]) -> tuple[Gimmick, ...]:
    gimmicks = []
    for row in sorted(rows, key=lambda row: (row["startTurn"], row["priority"])):
        with row.reading():
            effect = effect_of(row, row["produceExamEffectId"])
            if test := row.word("fieldStatusType"):
                value, check = row["fieldStatusValue"], row.word("fieldStatusCheckType")
                condition = field_test(row, test, value, check, row["fieldStatusProduceCardSearchId"])
                effect = replace(effect, condition=condition)
            gimmicks.append(Gimmick(row["startTurn"], effect, not row["isPositive"]))
    return tuple(gimmicks)


def _settings(row: Row) -> BattleSettings:
    def by_stance(stem: str, neutral: int, full_power: int) -> Any:
        levels = [
            row[f"exam{stance}{stem}{level}"]
            for stance in ("Concentration", "Preservation")
            for level in "12"
        ]
        return (neutral, *levels, row[f"examOverPreservation{stem}"], full_power)

    def release(stem: str) -> Any:
        levels = [row[f"preservationRelease{stem}{level}"] for level in "12"]
        return (0, 0, 0, *levels, row[f"overPreservationRelease{stem}"], 0)

    return BattleSettings(
        hand_limit=row["handLimit"],
        hold_limit=row["holdLimit"],
        cards_per_turn=row["turnStartDistribute"],
        skip_recovery=row["examTurnEndRecoveryStamina"],
        cost_down_factor=1000 - row["examStaminaConsumptionDownPermil"],
        cost_up_factor=1000 + row["examStaminaConsumptionAddPermil"],
        buff_cost_down_factor=1000 - row.get("examBuffConsumptionDownPermil", 500),
        buff_cost_up_factor=1000 + row.get("examBuffConsumptionAddPermil", 1000),
        unease_factor=row["examBlockAddDownPermil"],
        poor_condition_factor=row["examGimmickParameterDebuffPermil"],
        good_condition_bonus=row["examParameterBuffPermil"] - 1000,
        perfect_condition_bonus=row["examParameterBuffMultiplePerTurnPermil"],
        pride_bonus=row["examLessonValueMultipleDependReviewOrAggressiveMultiplePermil"],
        pride_limit=row["examLessonValueMultipleDependReviewOrAggressiveMaxPermil"],
        full_power_uses=row["fullPowerPlayableValueAdd"],
        leisure_growth=row["overPreservationReleaseToFullPowerGrowEffectLessonAdd"],
        stance_score=by_stance(
            "LessonValueMultiplePermil", 1000, row["examFullPowerLessonValueMultiplePermil"]
        ),
        stance_cost=by_stance("StaminaMultiplePermil", 1000, 1000),
        stance_drain=(
            0,
            *(row[f"examConcentrationStaminaPenetrateReduce{level}"] for level in "12"),
            0,
            0,
            0,
            0,
        ),  # type: ignore[arg-type]
        release_uses=release("PlayableValueAdd"),
        release_genki=release("BlockAdd"),
        release_enthusiasm=release("Enthusiastic"),
        whim_costs=tuple(row["produceExamPanicStaminaCandidates"]),
    )

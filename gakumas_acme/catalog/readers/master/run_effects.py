"""Reads the master data's produce effects, triggers and skills."""

import re
from typing import Any

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.run import Family
from gakumas_acme.catalog.model.run_effects import (
    ANY_PARAMETER,
    Label,
    LessonKind,
    Passive,
    Phase,
    RunEffect,
    Stage,
    Style,
    Venue,
)
from gakumas_acme.catalog.model.run_effects import RunEffectKind as Kind
from gakumas_acme.catalog.model.terms import FOREVER, Colour
from gakumas_acme.catalog.readers.master import names
from gakumas_acme.catalog.readers.master.effects import enchant_of
from gakumas_acme.catalog.readers.master.rows import Row, require

STYLES = {
    "ExamParameterBuff": Style.GOOD_CONDITION,
    "ExamLessonBuff": Style.CONCENTRATION,
    "ExamReview": Style.GOOD_IMPRESSION,
    "ExamCardPlayAggressive": Style.MOTIVATION,
    "ExamConcentration": Style.STRENGTH,
    "ExamFullPower": Style.FULL_POWER,
}
STAGES = {"AuditionMid1": Stage.MID, "AuditionMid2": Stage.MID2, "AuditionFinal": Stage.FINAL}
VENUES = {
    "produce_card": Venue.MALL,
    "produce_drink": Venue.CORPORATE,
    "produce_point": Venue.MUNICIPAL,
    "stamina": Venue.RESORT,
}
COLOURS = {colour.name.title(): colour for colour in Colour}
FAMILIES: dict[str, Family] = {
    "FirstStar": "first_star",
    "NextIdolAudition": "nia",
    "HatsuboshiIdolFestival": "hif",
}
_SPLITS = {"Selection": "hif_selection", "Final": "hif_finals"}

_AMOUNTS = {
    **{f"{word}Addition": Kind(Kind.VOCAL + colour) for word, colour in COLOURS.items()},
    **{f"{word}GrowthRateAddition": Kind(Kind.VOCAL_GROWTH + colour) for word, colour in COLOURS.items()},
    **{
        f"Lesson{word}SpChangeRatePermilAddition": Kind(Kind.VOCAL_SP_CHANCE + colour)
        for word, colour in COLOURS.items()
    },
    "AuditionNpcEnhance": Kind.RIVAL_SCORES,
    "AuditionParameterBonusMultiple": Kind.EXAM_SCORE_BONUS,
    "AuditionVoteCountUp": Kind.EXAM_VOTE_BONUS,
    "BeforeAuditionRefreshStaminaUp": Kind.EXAM_HEAL_BONUS,
    "CustomizeProduceCardProducePointDownMultiple": Kind.CUSTOMISATION_DISCOUNT,
    "EventActivityProducePointUp": Kind.OUTING_POINTS_COST,
    "EventBusinessVoteCountUp": Kind.BUSINESS_VOTE_BONUS,
    "EventSchoolStaminaUp": Kind.CLASS_STAMINA_COST,
    "HighScoreGoldAddition": Kind.EVENT_CURRENCY,
    "LessonPresentProduceCardRewardCountUp": Kind.LESSON_CARD_REWARDS,
    "LessonPresentProducePointUp": Kind.LESSON_POINTS_BONUS,
    "LessonSpChangeRatePermilAddition": Kind.SP_CHANCE,
    "MaxStaminaAddition": Kind.MAX_STAMINA,
    "ParameterLimitUp": Kind.PARAMETER_CAP,
    "ProduceCardExcludeCountUp": Kind.EXCLUSIONS,
    "ProduceCardSelectRerollCountUp": Kind.REROLLS,
    "ProduceDrinkPossessLimitUp": Kind.DRINK_SLOTS,
    "ProducePointAddition": Kind.POINTS,
    "ProducePointAdditionDisableTrigger": Kind.POINTS,  # No trigger waits for P-points.
    "ShopPriceDiscountMultiple": Kind.SHOP_DISCOUNT,
    "ShopProduceCardDeletePriceDiscountMultiple": Kind.REMOVAL_DISCOUNT,
    "ShopProduceCardPriceDiscountMultiple": Kind.CARD_DISCOUNT,
    "ShopProduceCardPriceDiscountMultiplePermanent": Kind.LASTING_CARD_DISCOUNT,
    "ShopProduceCardUpgradePriceDiscountMultiple": Kind.UPGRADE_DISCOUNT,
    "ShopProduceDrinkPriceDiscountMultiple": Kind.DRINK_DISCOUNT,
    "ShopRerollCountUp": Kind.RESTOCKS,
    "StaminaRecoverFix": Kind.STAMINA,
    "StaminaRecoverMultiple": Kind.HEAL_PERMIL,
    "StarAddition": Kind.STAR_POWER,
    "StarPermilUp": Kind.STAR_POWER_BONUS,
    "SupportCardEventParameterAdditionValueUp": Kind.SUPPORT_EVENT_PARAMETERS,
    "SupportCardEventProducePointAdditionValueUp": Kind.SUPPORT_EVENT_POINTS,
    "SupportCardEventStaminaRecoverUp": Kind.SUPPORT_EVENT_STAMINA,
    "SupportCardProduceCardUpgradeProbabilityUp": Kind.SUPPORT_UPGRADE_RATE,
    "VoteCountAddition": Kind.VOTES,
}
_NEGATED_AMOUNTS = {
    "AuditionNpcWeaken": Kind.RIVAL_SCORES,
    "BeforeAuditionRefreshStaminaDown": Kind.EXAM_HEAL_BONUS,
    "EventActivityProducePointDown": Kind.OUTING_POINTS_COST,
    "EventSchoolStaminaDown": Kind.CLASS_STAMINA_COST,
    "ExamTurnDown": Kind.TURNS,
    "MaxStaminaReduceFix": Kind.MAX_STAMINA,
    "ProducePointReduceFix": Kind.POINTS,
    "ShopPriceUpMultiple": Kind.SHOP_DISCOUNT,
    "StaminaReduceFix": Kind.STAMINA,
}
_OTHER_KINDS = {
    "ExamStatusEnchant": Kind.NEXT_BATTLE,
    "ExamPermanentLessonStatusEnchant": Kind.EVERY_LESSON,
    "ExamPermanentAuditionStatusEnchant": Kind.EVERY_EXAM,
    "IdolCardProduceCardCustomizeEnable": Kind.SIGNATURE_CUSTOMISATION,
    "ProduceCardUpgrade": Kind.UPGRADE_CARD,
    "ProduceCardDelete": Kind.REMOVE_CARD,
    "ProduceCardChange": Kind.CHANGE_CARD,
    "ProduceCardChangeSelect": Kind.CHANGE_CARD,
    "ProduceCardChangeUpgrade": Kind.CHANGE_CARD,
    "ProduceCardDuplicate": Kind.COPY_CARD,
}
_GAINS = {
    "ProduceCard": (Kind.GAIN_CARD, "cards"),
    "ProduceDrink": (Kind.GAIN_DRINK, "drinks"),
    "ProduceItem": (Kind.GAIN_ITEM, "items"),
}
_REWARDS = {
    "ProduceCard": Kind.CARD_REWARD,
    "ProduceDrink": Kind.DRINK_REWARD,
    "ProduceItem": Kind.ITEM_REWARD,
}

# The contents of a reward set are on the server, and its id is all that we know of it. The first pattern
# that is found in the id names the odds or the set of items among the server's facts.
_SOURCES = {
    Kind.CARD_REWARD: {
        "sr_or_": "sr_or_ssr",
        "r_or_sr": "r_or_sr",
        "sr_upgrade": "sr",
        "-ssr-": "ssr",
        "early|before_1st": "early",
        "middle|before_2nd|r_or_higher|random-all|004-event_activity": "middle",
        "final|before_3rd": "final",
    },
    Kind.DRINK_REWARD: {"sr_or_higher": "sr_or_ssr", "-ssr-": "ssr", "-r-": "r", "drink": "any"},
    Kind.ITEM_REWARD: {
        "item_set-end_mid_audition-": "first_star_mid",
        "produce_004-end_mid1_audition-": "nia_pro_mid",
        "produce_004-end_mid2_audition-": "nia_pro_mid2",
        "produce_005-end_mid1_audition-": "nia_master_mid",
        "produce_005-end_mid2_audition-": "nia_master_mid2",
        "produce_006-end_mid1_audition-": "legend_mid",
    },
}
# The game describes the sets of both Anomaly styles as including preservation.
_SET_LABELS = {
    r"[-_]active": Label.ACTIVE,
    r"[-_]mental": Label.MENTAL,
    "parameter_buff": Label.GOOD_CONDITION,
    "lesson_buff": Label.CONCENTRATION,
    "exam_review": Label.GOOD_IMPRESSION,
    "exam_card_play_aggressive": Label.MOTIVATION,
    "exam_concentration": Label.STRENGTH,
    "exam_full_power": Label.FULL_POWER,
    "exam_concentration|exam_full_power": Label.PRESERVATION,
}

_PHASES = {
    "ProduceStart": Phase.RUN_START,
    "StartLesson": Phase.LESSON_START,
    "EndLessonBeforePresent": Phase.LESSON_BEFORE_REWARDS,
    "EndLesson": Phase.LESSON_END,
    "EndStepEventSchool": Phase.CLASS_END,
    "EndStepEventActivity": Phase.OUTING_END,
    "EndStepEventBusiness": Phase.BUSINESS_END,
    "StartRefresh": Phase.REST,
    "StartShop": Phase.SHOP_START,
    "EndShop": Phase.SHOP_END,
    "StartPresent": Phase.SUPPLY_START,
    "EndPresent": Phase.SUPPLY_END,
    "StartCustomize": Phase.GUIDANCE_START,
    "EndBeforeAuditionRefresh": Phase.AFTER_EXAM_HEAL,
    "StartAudition": Phase.EXAM_START,
    **{f"Start{word}": Phase.EXAM_START for word in STAGES},
    "EndAudition": Phase.EXAM_END,
    "GetProduceCard": Phase.CARD_GAINED,
    "UpgradeProduceCard": Phase.CARD_UPGRADED,
    "DeleteProduceCard": Phase.CARD_REMOVED,
    "ChangeProduceCard": Phase.CARD_CHANGED,
    "CustomizeProduceCard": Phase.CARD_CUSTOMISED,
    "GetProduceDrink": Phase.DRINK_GAINED,
    "BuyShopItemProduceDrink": Phase.DRINK_BOUGHT,
    "BuyShopItemProduceCard": Phase.CARD_BOUGHT,
    "BuyShopItemDeleteProduceCard": Phase.REMOVAL_BOUGHT,
    "GetProduceItem": Phase.ITEM_GAINED,
}
_LESSON_KINDS = {"normal": LessonKind.NORMAL, "sp": LessonKind.SP, "hard": LessonKind.PUSH}
_COLOUR = "vocal|dance|visual"
_CARD_LABELS = {
    "active": Label.ACTIVE,
    "mental": Label.MENTAL,
    "ssr": Label.SSR,
    "starter": Label.BASIC,
    "plan1": Label.SENSE,
    "plan2": Label.LOGIC,
    "plan3": Label.ANOMALY,
}
# A trigger's conditions exist only in its id. The `for_` words choose the wording of its description.
_CONDITION = re.compile(
    rf"-(?:initial|no_description|for_[a-z_]+|0000_0000|p_card_search|deck_all(?:-1)?"
    rf"|lesson(?:_(?P<colour>{_COLOUR}))?(?:_(?P<lesson>{'|'.join(_LESSON_KINDS)}))?"
    rf"|(?P<parameter>{_COLOUR})-(?P<least>\d+)_(?P<most>\d+)"
    r"|stamina_ratio-(?P<low>\d+)_(?P<high>\d+)"
    r"|produce_point-(?P<points>\d+)_0000"
    r"|produce_card_(?:count|search_count(?P<counted>-.+?))-(?P<cards>\d+)_0000"
    r"|(?P<group>effect_group-visible-\w+-000)"
    rf"|(?P<label>{'|'.join(_CARD_LABELS)})(?:_skill)?"
    rf"|(?P<venue>{'|'.join(VENUES)}))(?=-|$)"
)


def _group_label(row: Row, group_id: str) -> str:
    group = names.GROUPS.get(group_id)
    if group is None or group.name not in Label.__members__:
        raise row.unsupported(f"unknown effect group {group_id}")
    return group.word


def trigger_fields(parent: Row, id_: str) -> dict[str, Any]:
    """The fields of `Passive` that a ProduceTrigger sets."""
    with parent.follow("ProduceTrigger", id_)[0].reading() as row:
        fields: dict[str, Any] = {"at": row.term("phaseType", _PHASES)}
        fields["stage"] = STAGES.get(row.word("phaseType").removeprefix("Start"))
    return fields | _conditions(row, re.sub(r"^p_trigger-\w+", "", id_))


def _with_colour(triple: tuple[int, ...], word: str, value: int) -> tuple[int, ...]:
    return tuple(value if colour.word == word else triple[colour] for colour in Colour)


def _conditions(row: Row, conditions: str) -> dict[str, Any]:
    """The fields of `Passive` that this part of a trigger's id sets. In a range, 0 leaves that end open."""
    fields: dict[str, Any] = {}
    if unknown := _CONDITION.sub("", conditions):
        raise row.unsupported(f"unknown condition {unknown}")
    for found in _CONDITION.finditer(conditions):
        if found["colour"]:
            fields["colour"] = Colour.parse(found["colour"])
        if found["lesson"]:
            fields["lesson"] = _LESSON_KINDS[found["lesson"]]
        if found["parameter"]:
            ends = {"parameters": int(found["least"]), "most_parameters": int(found["most"]) or ANY_PARAMETER}
            for name, end in ends.items():
                fields[name] = _with_colour(fields.get(name, getattr(Passive, name)), found["parameter"], end)
        if found["low"]:
            fields["stamina"] = (int(found["low"]), int(found["high"]) or 1000)
        if found["cards"]:
            fields["cards"] = int(found["cards"])
        if found["counted"]:
            search = _conditions(row, found["counted"])
            if search.keys() - {"card"}:
                raise row.unsupported(f"unknown condition {found[0]}")
            fields["counting"] = search.get("card", ())
        if found["points"]:
            fields["points"] = int(found["points"])
        if found["group"] or found["label"]:
            label = _CARD_LABELS[found["label"]].word if found["label"] else _group_label(row, found["group"])
            fields["card"] = (*fields.get("card", ()), label)
        if found["venue"]:
            fields["venue"] = VENUES[found["venue"]]
    labels = fields.get("card", ())
    if len(labels) > 1 and any(label.word in labels for label in _CARD_LABELS.values()):
        raise row.unsupported("a card that must pass several tests at once")
    return fields


def _scenarios(skill: Row) -> tuple[str, ...]:
    """The one scenario or family of scenarios to which a skill is restricted, if it is."""
    family = skill.word_if_present("produceType") and skill.term("produceType", FAMILIES)
    split = skill.word_if_present("produceSplitType") and skill.term("produceSplitType", _SPLITS)
    return (split or family,) if split or family else ()


def _amount(row: Row) -> int:
    if row["effectValueMin"] != row["effectValueMax"]:
        raise row.unsupported("a random amount")
    return row["effectValueMin"]


def _targets(parent: Row) -> tuple[str, ...]:
    """The labels or ids that the effect's search asks for. It may use only one kind of test."""
    with parent.follow("ProduceCardSearch", parent["produceCardSearchId"])[0].reading("limitCount") as row:
        row.term("cardPositionType", {"DeckAll": None})
        if row["produceCardIds"]:
            return tuple(row["produceCardIds"])
        if row["cardSearchTag"]:
            return (Label.BASIC.word,) if row["cardSearchTag"] == "starter" else _refuse_tag(row)
        return tuple(category.word for category in row.terms("cardCategories", names.CATEGORIES))


def _refuse_tag(row: Row) -> tuple[str, ...]:
    raise row.unsupported(f"unknown tag {row['cardSearchTag']}")


def _picks(row: Row) -> dict[str, Any]:
    pick = row.term("pickRangeType", {"Select": "select", "Random": "random", "All": "all"})
    least, most = row["pickCountMin"], row["pickCountMax"]
    if pick == "all":  # Used only with a search that is limited to so many cards.
        least = most = row.follow("ProduceCardSearch", row["produceCardSearchId"])[0]["limitCount"]
    if least not in (0, most):
        raise row.unsupported("a range of picks")
    return {"value": most, "random": pick != "select", "optional": least == 0}


def _reward_set(row: Row, kind: Kind) -> dict[str, Any]:
    name = row.id.partition("p_rd")[2].partition("p_card_search")[0]
    source = next((source for pattern, source in _SOURCES[kind].items() if re.search(pattern, name)), None)
    if source is None:
        raise row.unsupported("a reward set whose contents are not known")
    if kind != Kind.CARD_REWARD:
        return {"source": (source,)}
    labels = [label.word for pattern, label in _SET_LABELS.items() if re.search(pattern, name)]
    return {"source": (source, *labels), "upgraded": bool(re.search("upgrade(?!_0)", name))}


class RunEffects:
    """Converts effects and skills, each once: a few thousand are shared by tens of thousands of rows."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._effects: dict[str, RunEffect] = {}
        self._skills: dict[tuple[str, int], tuple[Passive, ...]] = {}

    def effects(self, parent: Row, ids: list[str]) -> tuple[RunEffect, ...]:
        for id_ in ids:
            if id_ not in self._effects:
                with parent.follow("ProduceEffect", id_)[0].reading() as row:
                    effect = self._effect(row, parent)
                self._effects[id_] = effect
        return tuple(self._effects[id_] for id_ in ids)

    def gain(self, row: Row, resource: str, id_: str, level: int) -> RunEffect:
        if resource not in _GAINS or level > 1:
            raise row.unsupported(f"a reward of {resource} at level {level}")
        kind, section = _GAINS[resource]
        return RunEffect(kind, source=(require(self._catalog, section, id_, row),), upgraded=level == 1)

    def skill(self, parent: Row, id_: str, level: int) -> tuple[Passive, ...]:
        if (id_, level) not in self._skills:
            with skill_row(parent, id_, level).reading() as row:
                passives = tuple(
                    Passive(
                        self.effects(row, [row[f"produceEffectId{part}"]]),
                        chance=row[f"activationRatePermil{part}"] or 1000,
                        limit=row["activationCount"],
                        scenarios=_scenarios(row),
                        **trigger_fields(row, row[f"produceTriggerId{part}"]),
                    )
                    for part in "123"
                    if row[f"produceEffectId{part}"]
                )
            self._skills[id_, level] = passives
        return self._skills[id_, level]

    def _effect(self, row: Row, parent: Row) -> RunEffect:
        word, amount = row.word("produceEffectType"), _amount(row)
        if word.startswith("ShopProduceCardPriceDiscount") and row["produceCardSearchId"] and _targets(row):
            raise row.unsupported("a discount on some cards only")
        if word in _AMOUNTS:
            return RunEffect(_AMOUNTS[word], amount)
        if word in _NEGATED_AMOUNTS:
            return RunEffect(_NEGATED_AMOUNTS[word], -amount)
        if word == "ProduceRewardSet":
            kind = row.term("produceResourceType", _REWARDS)
            return RunEffect(kind, **_picks(row), **_reward_set(row, kind))
        if word == "ProduceReward" and amount == len(row["produceRewards"]) == 1:
            with row["produceRewards"][0].reading() as reward:
                return self.gain(
                    reward, reward.word("resourceType"), reward["resourceId"], reward["resourceLevel"]
                )
        kind = row.term("produceEffectType", _OTHER_KINDS)
        if kind == Kind.SIGNATURE_CUSTOMISATION:
            return RunEffect(kind)
        if kind >= Kind.NEXT_BATTLE:
            return RunEffect(kind, battle=(self._enchant(row),))
        fields: dict[str, Any] = _picks(row) | {"targets": _targets(row)}
        if kind == Kind.CHANGE_CARD:
            row.term("produceResourceType", {"ProduceCard": None})
            fields |= (
                self._named_card(parent) if "p_idol_skill" in row.id else _reward_set(row, Kind.CARD_REWARD)
            )
            fields["upgraded"], fields["offered"] = word.endswith("Upgrade"), word.endswith("Select")
        return RunEffect(kind, **fields)

    def _enchant(self, row: Row) -> Effect:
        return enchant_of(row, row["produceExamStatusEnchantId"], 0, FOREVER)

    def _named_card(self, skill: Row) -> dict[str, Any]:
        """An idol's skill changes a basic card into one that only its description names."""
        named = [
            part["targetId"]
            for part in skill.peek("produceDescriptions")
            if part["targetId"].startswith("p_card-")
        ]
        if not named:
            raise skill.unsupported("a change into a card that is not named")
        return {"source": (require(self._catalog, "cards", named[-1], skill),)}


def skill_row(parent: Row, id_: str, level: int) -> Row:
    for row in parent.follow("ProduceSkill", id_):
        if row.peek("level") == level:
            return row
    return parent.follow("ProduceSkill", f"{id_} at level {level}")[0]  # Reports the missing row.

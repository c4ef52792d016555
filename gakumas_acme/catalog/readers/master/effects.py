"""Converts ProduceExamEffect rows. To support a new effect type, add a line to `EFFECT_TYPES`."""

import functools
from collections.abc import Callable
from typing import Any

from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.model.quantities import Amount, Grow, Search
from gakumas_acme.catalog.model.terms import FOREVER, Op, Pick, Stance, Stat
from gakumas_acme.catalog.readers.master import names
from gakumas_acme.catalog.readers.master.rows import Row
from gakumas_acme.catalog.readers.master.triggers import search_of, trigger_of

_Convert = Callable[[Row], Effect]
_V1, _V2, _COUNT, _TURNS = "effectValue1", "effectValue2", "effectCount", "effectTurn"
# A status that the game grants "for ever" but counts in turns outlasts any battle at this many.
_ENDLESS = 999


def effect_of(parent: Row, id_: str) -> Effect:
    return _effect(parent.follow("ProduceExamEffect", id_)[0])


@functools.lru_cache(maxsize=4096)
def _effect(row: Row) -> Effect:
    with row.reading():
        return row.term("effectType", EFFECT_TYPES)(row)


def enchant_of(parent: Row, id_: str, times: int, turns: int) -> Effect:
    """A ProduceExamStatusEnchant, with the limits of whatever installs it."""
    if not id_:
        raise parent.unsupported("an enchant without an id")
    with parent.follow("ProduceExamStatusEnchant", id_)[0].reading() as row:
        do = tuple(effect_of(row, effect) for effect in row["produceExamEffectIds"])
        trigger = trigger_of(row, row["produceExamTriggerId"])
        return Effect(Op.WHEN, trigger=trigger, do=do, times=max(0, times), turns=turns or FOREVER)


def grow_of(row: Row) -> Grow:
    """A ProduceCardGrowEffect that changes a number."""
    kind, sign = row.term("effectType", names.GROWTHS)
    return Grow(kind, sign * row["value"])


def grows_of(parent: Row, ids: list[str]) -> tuple[Grow, ...]:
    grows = []
    for id_ in ids:
        with parent.follow("ProduceCardGrowEffect", id_)[0].reading() as row:
            grows.append(grow_of(row))
    return tuple(grows)


def _hits(row: Row, stat: Stat) -> int:
    if stat != Stat.SCORE and row[_COUNT] > 1:
        raise row.unsupported("a repeated gain")
    return max(1, row[_COUNT])


def _gain(stat: Stat, field: str = _V1, **more: Any) -> _Convert:
    def convert(row: Row) -> Effect:
        value = _ENDLESS if row[field] == FOREVER else row[field]
        return Effect(Op.GAIN, stat, Amount(value), times=1 if field == _COUNT else _hits(row, stat), **more)

    return convert


def _counting(stat: Stat, buff: Stat) -> _Convert:
    return lambda row: _gain(stat, counting=Amount(0, 1000 + row[_V2], buff))(row)


def _share(stat: Stat, of: Stat) -> _Convert:
    return lambda row: Effect(Op.GAIN, stat, Amount(0, row[_V1], of), times=_hits(row, stat), spend=row[_V2])


def _counted(row: Row) -> Search:
    row.term("pickRangeType", {"": True, "All": True})
    return search_of(row, row["produceCardSearchId"])


def _share_per_card(of: Stat) -> _Convert:
    return lambda row: Effect(
        Op.GAIN, Stat.SCORE, Amount(0, row[_V2], of), times=_hits(row, Stat.SCORE), per=_counted(row)
    )


def _plus_share(stat: Stat, of: Stat, scale: int = 1) -> _Convert:
    def convert(row: Row) -> Effect:
        cards = _counted(row) if of == Stat.CARDS else None
        return Effect(
            Op.GAIN, stat, Amount(row[_V1], row[_V2] * scale, of), times=_hits(row, stat), cards=cards
        )

    return convert


def _modifier(stat: Stat) -> _Convert:
    return lambda row: Effect(Op.GAIN, stat, Amount(row[_V1]), turns=row[_TURNS])


def _multiply(stat: Stat) -> _Convert:
    return lambda row: Effect(Op.MULTIPLY, stat, Amount(1000 + row[_V1]))


def _lose(stat: Stat, of: Stat | None = None, fixed: bool = False) -> _Convert:
    def convert(row: Row) -> Effect:
        if row[_V1] < 0:
            raise row.unsupported("a negative loss")
        return Effect(Op.LOSE, stat, Amount(row[_V1]) if of is None else Amount(0, row[_V1], of), fixed=fixed)

    return convert


def _lose_unless_shielded(stat: Stat) -> _Convert:
    def convert(row: Row) -> Effect:
        if row[_COUNT] > 1:
            raise row.unsupported("a repeated loss")
        return replace(_lose(stat)(row), debuff=True)

    return convert


def _stance(*levels: Stance) -> _Convert:
    def convert(row: Row) -> Effect:
        if not 0 <= row[_V1] <= len(levels):
            raise row.unsupported(f"unknown stance level {row[_V1]}")
        return Effect(Op.STANCE, stance=levels[max(0, row[_V1] - 1)])

    return convert


def _picked(row: Row) -> Search:
    search = search_of(row, row["produceCardSearchId"])
    if (kind := row.word_if_present("pickCountType")) not in ("", "Normal"):
        raise row.unsupported(f"unknown pickCountType {kind}")
    least, most = row["pickCountMin"], row["pickCountMax"]
    pick = row.term("pickRangeType", {"": None, "All": None, "Random": Pick.RANDOM, "Select": Pick.CHOOSE})
    if pick == Pick.CHOOSE and least == 0:
        pick = Pick.CHOOSE_UP_TO
    elif least != most:
        raise row.unsupported("a range of cards to pick")
    return search if pick is None else replace(search, pick=pick, count=most)


def _one(row: Row) -> int:
    if row[_V1] > 1:
        raise row.unsupported(f"unknown meaning of {_V1}")
    return 1


def _to(row: Row) -> Any:
    return row.term("movePositionType", names.DESTINATIONS)


def _copies(row: Row) -> int:
    if row["pickCountMin"] != row["pickCountMax"]:
        raise row.unsupported("a range of cards to create")
    return max(1, row["pickCountMax"])


def _how_many(row: Row) -> dict[str, Any]:
    """The fields of an effect that say how many cards it creates."""
    kind = row.word_if_present("pickCountType")
    if kind == "Shortage":
        return {"until": _copies(row), "cards": search_of(row, row["pickCountReferenceProduceCardSearchId"])}
    if kind not in ("", "Normal"):
        raise row.unsupported(f"unknown pickCountType {kind}")
    return {"times": _copies(row)}


def _create(row: Row) -> Effect:
    card = row.follow("ProduceCard", row["targetProduceCardId"])[0].id
    return Effect(
        Op.CREATE, card=card, upgrade_level=row["targetUpgradeCount"], to=_to(row), **_how_many(row)
    )


def _pool(row: Row) -> str:
    """The pool that the effect's search draws one card from, if it is such a search."""
    search = row.follow("ProduceCardSearch", row["produceCardSearchId"])[0]
    if search.word("cardPositionType") != "RandomPool":
        return ""
    with search.reading():
        search.term("orderType", {"Random": True})
        row.term("pickRangeType", {"Random": True})
        if search["limitCount"] > 1:
            raise search.unsupported("several cards from a pool")
        return search.follow("ProduceCardRandomPool", search["produceCardRandomPoolId"])[0].id


def _create_from_pool(row: Row) -> Effect:
    if not _pool(row):
        raise row.unsupported("creation from a search that is no pool")
    _one(row)
    return Effect(Op.CREATE, card=_pool(row), to=_to(row), **_how_many(row))


def _force_play(row: Row) -> Effect:
    if not _pool(row):
        return Effect(Op.PLAY, cards=_picked(row))
    row.term("movePositionType", {"Hand": True})  # Only on its way to being played.
    return Effect(Op.PLAY, card=_pool(row), times=_copies(row))


def _delay(row: Row) -> Effect:
    chain = row.get("chainProduceExamEffectIds") or [row["chainProduceExamEffectId"]]
    if not all(chain) or row[_COUNT] > 1:
        raise row.unsupported("a timer that repeats or has no chained effect")
    return Effect(Op.DELAY, turns=row[_V1], do=tuple(effect_of(row, id_) for id_ in chain))


def _enchant(row: Row) -> Effect:
    _copies(row)  # Some rows pick one card without a search, which means nothing.
    return enchant_of(row, row["produceExamStatusEnchantId"], row[_COUNT], row[_TURNS])


def _encore(row: Row) -> Effect:
    """An enchant that plays its own card again. The first value is how often it may do so in one turn."""
    enchant = _enchant(row)
    return replace(enchant, trigger=replace(enchant.trigger, once_a_turn=_one(row) == row[_V1]))


def _waive(row: Row) -> Effect:
    return Effect(Op.WAIVE, cards=_picked(row), times=row[_COUNT], turns=row[_TURNS])


def _free_cards(row: Row) -> Effect:
    waiver = _waive(row)
    is_unlimited = waiver.cards == Search() and waiver.turns == FOREVER
    return Effect(Op.GAIN, Stat.FREE_CARDS, Amount(waiver.times)) if is_unlimited else waiver


def _waive_buff_cost(row: Row) -> Effect:
    return replace(_waive(row), buff_cost=True)


def _repeat(row: Row) -> Effect:
    return Effect(Op.REPEAT, cards=_picked(row), times=_one(row) * row[_COUNT], turns=row[_TURNS])


EFFECT_TYPES: dict[str, _Convert] = {
    "ExamLesson": _gain(Stat.SCORE),
    "ExamLessonFix": _gain(Stat.SCORE, fixed=True),
    "ExamMultipleLessonBuffLesson": _counting(Stat.SCORE, Stat.CONCENTRATION),
    "ExamLessonAddMultipleParameterBuff": _counting(Stat.SCORE, Stat.GOOD_CONDITION),
    "ExamMultipleEnthusiasticLesson": _counting(Stat.SCORE, Stat.ENTHUSIASM),
    "ExamLessonDependStamina": _share(Stat.SCORE, Stat.STAMINA),
    "ExamLessonDependBlockConsumptionSum": _share(Stat.SCORE, Stat.GENKI_SPENT),
    "ExamLessonDependBlockAndSearchCount": _share_per_card(Stat.GENKI),
    "ExamLessonDependEnthusiasticGetSum": _plus_share(Stat.SCORE, Stat.ENTHUSIASM_GAINED),
    "ExamLessonDependBlock": _share(Stat.SCORE, Stat.GENKI),
    "ExamLessonDependExamReview": _share(Stat.SCORE, Stat.GOOD_IMPRESSION),
    "ExamLessonDependExamCardPlayAggressive": _share(Stat.SCORE, Stat.MOTIVATION),
    "ExamLessonDependParameterBuff": _share(Stat.SCORE, Stat.GOOD_CONDITION),
    "ExamLessonDependStaminaConsumptionSum": _share(Stat.SCORE, Stat.STAMINA_SPENT),
    "ExamLessonFullPowerPoint": _plus_share(Stat.SCORE, Stat.CHARGE_GAINED),
    "ExamLessonDependPlayCardCountSum": _plus_share(Stat.SCORE, Stat.CARDS_PLAYED, 1000),
    "ExamLessonPerSearchCount": _plus_share(Stat.SCORE, Stat.CARDS),
    "ExamBlock": _gain(Stat.GENKI),
    "ExamBlockFix": _gain(Stat.GENKI, fixed=True),
    "ExamBlockAddMultipleAggressive": _counting(Stat.GENKI, Stat.MOTIVATION),
    "ExamBlockDependExamReview": _share(Stat.GENKI, Stat.GOOD_IMPRESSION),
    "ExamBlockDependBlockConsumptionSum": _share(Stat.GENKI, Stat.GENKI_SPENT),
    "ExamBlockPerUseCardCount": _plus_share(Stat.GENKI, Stat.CARDS_PLAYED, 1000),
    "ExamBlockValueMultiple": _multiply(Stat.GENKI),
    "ExamBlockDown": _lose(Stat.GENKI, Stat.GENKI),
    "ExamStaminaRecoverFix": _gain(Stat.STAMINA),
    "ExamStaminaRecoverMultiple": _share(Stat.STAMINA, Stat.MAX_STAMINA),
    "ExamStaminaDamage": _lose(Stat.STAMINA),
    "ExamStaminaReduceFix": _lose(Stat.STAMINA, fixed=True),
    "ExamStaminaReduce": _lose(Stat.STAMINA, Stat.MAX_STAMINA, fixed=True),
    "ExamLessonBuff": _gain(Stat.CONCENTRATION),
    "ExamLessonBuffDependParameterBuff": _share(Stat.CONCENTRATION, Stat.GOOD_CONDITION),
    "ExamLessonAddMultipleLessonBuff": _multiply(Stat.CONCENTRATION),
    "ExamLessonBuffPerSearchCount": _plus_share(Stat.CONCENTRATION, Stat.CARDS),
    "ExamLessonBuffReduceCancellable": _lose_unless_shielded(Stat.CONCENTRATION),
    "ExamLessonBuffReduce": _lose(Stat.CONCENTRATION),
    "ExamParameterBuff": _gain(Stat.GOOD_CONDITION, _TURNS),
    "ExamParameterBuffDependLessonBuff": _share(Stat.GOOD_CONDITION, Stat.CONCENTRATION),
    "ExamParameterBuffReduceCancellable": _lose_unless_shielded(Stat.GOOD_CONDITION),
    "ExamParameterBuffReduce": _lose(Stat.GOOD_CONDITION),
    "ExamParameterBuffMultiplePerTurn": _gain(Stat.PERFECT_CONDITION, _TURNS),
    "ExamParameterBuffMultiplePerTurnReduce": _lose(Stat.PERFECT_CONDITION),
    "ExamReview": _gain(Stat.GOOD_IMPRESSION),
    "ExamReviewDependExamBlock": _share(Stat.GOOD_IMPRESSION, Stat.GENKI),
    "ExamReviewDependExamCardPlayAggressive": _share(Stat.GOOD_IMPRESSION, Stat.MOTIVATION),
    "ExamReviewDependReviewConsumptionSum": _share(Stat.GOOD_IMPRESSION, Stat.GOOD_IMPRESSION_SPENT),
    "ExamReviewPerSearchCount": _plus_share(Stat.GOOD_IMPRESSION, Stat.CARDS),
    "ExamReviewValueMultiple": _multiply(Stat.GOOD_IMPRESSION),
    "ExamReviewReduceCancellable": _lose_unless_shielded(Stat.GOOD_IMPRESSION),
    "ExamReviewReduce": _lose(Stat.GOOD_IMPRESSION),
    "ExamCardPlayAggressive": _gain(Stat.MOTIVATION),
    "ExamAggressiveValueMultiple": _multiply(Stat.MOTIVATION),
    "ExamAggressiveReduceCancellable": _lose_unless_shielded(Stat.MOTIVATION),
    "ExamAggressiveReduce": _lose(Stat.MOTIVATION),
    "ExamFullPowerPoint": _gain(Stat.CHARGE),
    "ExamFullPowerPointDependFullPowerPointGetSum": _share(Stat.CHARGE, Stat.CHARGE_GAINED),
    "ExamFullPowerPointReduceCancellable": _lose_unless_shielded(Stat.CHARGE),
    "ExamFullPowerPointReduce": _lose(Stat.CHARGE),
    "ExamEnthusiasticTurnAdd": _gain(Stat.ENTHUSIASM_TURNS),
    "ExamPlayableValueAdd": _gain(Stat.USES, _COUNT),
    "ExamExtraTurn": lambda row: Effect(Op.GAIN, Stat.TURNS_LEFT, Amount(1)),
    "ExamAntiDebuff": _gain(Stat.DEBUFF_SHIELD, _COUNT),
    "ExamSearchPlayCardStaminaConsumptionChange": _free_cards,
    "ExamSearchPlayCardBuffConsumptionChange": _waive_buff_cost,
    "ExamBuffConsumptionDown": _gain(Stat.BUFF_COST_DOWN, _TURNS),
    "ExamBuffConsumptionAdd": _gain(Stat.BUFF_COST_UP, _TURNS),
    "ExamStaminaConsumptionDown": _gain(Stat.COST_DOWN, _TURNS),
    "ExamLessonValueMultipleDependReviewOrAggressive": _gain(Stat.PRIDE, _TURNS),
    "ExamStaminaConsumptionAdd": _gain(Stat.COST_UP, _TURNS),
    "ExamBlockRestriction": _gain(Stat.NO_GENKI, _TURNS),
    "ExamBlockAddDown": _gain(Stat.UNEASE, _TURNS),
    "ExamGimmickParameterDebuff": _gain(Stat.POOR_CONDITION, _TURNS),
    "ExamGimmickSlump": _gain(Stat.SLUMP, _TURNS),
    "ExamPanic": _gain(Stat.WHIM, _TURNS),
    "StanceLock": _gain(Stat.STANCE_LOCK, _TURNS),
    "ExamStanceLockConcentration": _gain(Stat.NO_STRENGTH, _TURNS),
    "ExamStanceLockPreservation": _gain(Stat.NO_PRESERVATION, _TURNS),
    "ExamStanceLockFullPower": _gain(Stat.NO_FULL_POWER, _TURNS),
    "ExamStaminaRecoverRestriction": _gain(Stat.NO_RECOVERY, _TURNS),
    "ExamStaminaConsumptionAddFix": _modifier(Stat.COST_INCREASE),
    "ExamStaminaConsumptionDownFix": _modifier(Stat.COST_REDUCTION),
    "ExamGimmickSleepy": _modifier(Stat.TIMIDITY),
    "ExamGimmickLessonDebuff": _modifier(Stat.TENSION),
    "ExamGimmickStartTurnCardDrawDown": _modifier(Stat.DRAW_DOWN),
    "ExamLessonValueMultiple": _modifier(Stat.SCORE_UP),
    "ExamLessonValueMultipleDown": _modifier(Stat.SCORE_DOWN),
    "ExamLessonBuffMultiple": _modifier(Stat.CONCENTRATION_EFFECT),
    "ExamReviewMultiple": _modifier(Stat.GOOD_IMPRESSION_EFFECT),
    "ExamReviewCountAdd": _modifier(Stat.GOOD_IMPRESSION_HITS),
    "ExamConcentrationLessonMultipleAdditive": _modifier(Stat.STRENGTH_EFFECT),
    "ExamFullPowerLessonMultipleAdditive": _modifier(Stat.FULL_POWER_EFFECT),
    "ExamParameterBuffAdditive": _modifier(Stat.GOOD_CONDITION_GAIN),
    "ExamLessonBuffAdditive": _modifier(Stat.CONCENTRATION_GAIN),
    "ExamReviewAdditive": _modifier(Stat.GOOD_IMPRESSION_GAIN),
    "ExamAggressiveAdditive": _modifier(Stat.MOTIVATION_GAIN),
    "ExamFullPowerPointAdditive": _modifier(Stat.CHARGE_GAIN),
    "ExamEnthusiasticMultiple": _modifier(Stat.ENTHUSIASM_GAIN),
    "ExamParameterBuffAdditiveFix": _modifier(Stat.GOOD_CONDITION_BONUS),
    "ExamLessonBuffAdditiveFix": _modifier(Stat.CONCENTRATION_BONUS),
    "ExamReviewAdditiveFix": _modifier(Stat.GOOD_IMPRESSION_BONUS),
    "ExamAggressiveAdditiveFix": _modifier(Stat.MOTIVATION_BONUS),
    "ExamFullPowerPointAdditiveFix": _modifier(Stat.CHARGE_BONUS),
    "ExamEnthusiasticAdditive": _modifier(Stat.ENTHUSIASM_BONUS),
    "ExamConcentration": _stance(Stance.STRENGTH, Stance.STRENGTH2),
    "ExamPreservation": _stance(Stance.PRESERVATION, Stance.PRESERVATION2),
    "ExamOverPreservation": _stance(Stance.LEISURE),
    "ExamFullPower": _stance(Stance.FULL_POWER),
    "ExamStanceReset": _stance(Stance.NONE),
    "ExamCardDraw": lambda row: Effect(Op.DRAW, amount=Amount(row[_V1])),
    "ExamHandGraveCountCardDraw": lambda row: Effect(Op.REDRAW),
    "ExamCardCreateId": _create,
    "ExamCardCreateSearch": _create_from_pool,
    "ExamCardDuplicate": lambda row: Effect(Op.COPY, cards=_picked(row), to=_to(row), times=_one(row)),
    "ExamCardMove": lambda row: Effect(Op.MOVE, cards=_picked(row), to=_to(row)),
    "ExamCardUpgrade": lambda row: Effect(Op.UPGRADE, cards=_picked(row)),
    "ExamAddGrowEffect": lambda row: Effect(
        Op.GROW, cards=_picked(row), by=grows_of(row, row["produceCardGrowEffectIds"])
    ),
    "ExamForcePlayCardSearch": _force_play,
    "ExamForcePlayCardSearchWithCost": lambda row: replace(_force_play(row), paying=True),
    "ExamCardSearchEffectPlayCountBuff": _repeat,
    "ExamGimmickPlayCardLimit": lambda row: Effect(Op.BAN, cards=_picked(row), turns=row[_TURNS]),
    "ExamDebuffRecover": lambda row: Effect(Op.CURE, times=row[_V1]),
    "ExamItemFireLimitAdd": lambda row: Effect(Op.RECHARGE, amount=Amount(row[_V1])),
    "ExamEffectTimer": _delay,
    "ExamEffectTimerEndTurn": lambda row: replace(_delay(row), at_turn_end=True),
    "ExamStatusEnchant": _enchant,
    "ExamStatusEnchantEncore": _encore,
}

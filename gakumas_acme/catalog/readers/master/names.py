"""The master data's words for our terms. A word that is missing here leaves out whatever uses it."""

from gakumas_acme.catalog.model.terms import (
    Category,
    Destination,
    Event,
    Group,
    Growth,
    Occasion,
    Pile,
    Plan,
    Rarity,
    Stat,
    Tag,
)

PLANS = {"Common": Plan.COMMON, "Plan1": Plan.SENSE, "Plan2": Plan.LOGIC, "Plan3": Plan.ANOMALY}
RARITIES = {"N": Rarity.N, "R": Rarity.R, "Sr": Rarity.SR, "Ssr": Rarity.SSR, "Legend": Rarity.LEGEND}
CATEGORIES = {"ActiveSkill": Category.ACTIVE, "MentalSkill": Category.MENTAL, "Trouble": Category.TROUBLE}
TAGS = {"": Tag.NONE, "starter": Tag.BASIC, "idol-unique": Tag.SIGNATURE}
GROUPS = {
    f"effect_group-visible-{word}-000": group
    for word, group in {
        "exam_block": Group.GENKI,
        "exam_parameter_buff": Group.GOOD_CONDITION,
        "exam_parameter_buff_multiple_per_turn": Group.PERFECT_CONDITION,
        "exam_lesson_buff": Group.CONCENTRATION,
        "exam_review": Group.GOOD_IMPRESSION,
        "exam_card_play_aggressive": Group.MOTIVATION,
        "exam_concentration": Group.STRENGTH,
        "exam_preservation": Group.PRESERVATION,
        "exam_full_power": Group.FULL_POWER,
        "stamina_recover_fix": Group.RECOVERY,
        "exam_stamina_consumption_down": Group.COST_DOWN,
    }.items()
}
PILES = {
    "DeckAll": (),
    "Playing": (),
    "Target": (),
    "Deck": (Pile.DRAW,),
    "Hand": (Pile.HAND,),
    "Grave": (Pile.DISCARD,),
    "Lost": (Pile.LOST,),
    "Hold": (Pile.HOLD,),
    "DeckGrave": (Pile.DRAW, Pile.DISCARD),
    "NotLost": (Pile.DRAW, Pile.HAND, Pile.DISCARD, Pile.HOLD, Pile.PLAYING),
}
DESTINATIONS = {
    "Hand": Destination.HAND,
    "Grave": Destination.DISCARD,
    "Lost": Destination.LOST,
    "Hold": Destination.HOLD,
    "DeckFirst": Destination.DRAW_TOP,
    "DeckLast": Destination.DRAW_BOTTOM,
    "DeckRandom": Destination.DRAW_RANDOM,
}
OCCASIONS = {
    "": Occasion.ANY,
    "LessonVocal": Occasion.VOCAL,
    "LessonDance": Occasion.DANCE,
    "LessonVisual": Occasion.VISUAL,
    "LessonSp": Occasion.SP,
}
# The buffs that a card can cost, or whose gain a trigger can wait for.
BUFFS = {
    "ExamBlock": Stat.GENKI,
    "ExamLessonBuff": Stat.CONCENTRATION,
    "ExamParameterBuff": Stat.GOOD_CONDITION,
    "ExamParameterBuffMultiplePerTurn": Stat.PERFECT_CONDITION,
    "ExamReview": Stat.GOOD_IMPRESSION,
    "ExamCardPlayAggressive": Stat.MOTIVATION,
    "ExamFullPowerPoint": Stat.CHARGE,
}
# The phases that count the gains of one buff.
GAIN_INTERVALS = {
    "ExamAggressiveUpInterval": Stat.MOTIVATION,
    "ExamParameterBuffUpInterval": Stat.GOOD_CONDITION,
    "ExamLessonBuffUpInterval": Stat.CONCENTRATION,
    "ExamReviewUpInterval": Stat.GOOD_IMPRESSION,
    "ExamFullPowerPointUpInterval": Stat.CHARGE,
}
EVENTS = {
    "ExamStartExam": Event.BATTLE_START,
    "StartExamPlay": Event.AFTER_BATTLE_START,
    "ExamStartTurn": Event.TURN_START,
    "StartPlay": Event.AFTER_DRAW,
    "ExamTurnTimer": Event.TURN_NUMBER,
    "ExamTurnInterval": Event.TURN_INTERVAL,
    "ExamEndTurn": Event.TURN_END,
    "ExamEndTurnInterval": Event.TURN_END,
    "ExamTurnSkip": Event.SKIP,
    "ExamCardPlay": Event.PLAY,
    "ExamPlayCountInterval": Event.PLAY,
    "ExamPlayTurnCountInterval": Event.PLAY,
    "ExamCardPlayAfter": Event.AFTER_PLAY,
    "ExamSearchCardPlay": Event.AFTER_PLAY,
    "ExamPlayCountIntervalAfter": Event.AFTER_PLAY,
    "ExamStatusChange": Event.GAIN,
    "ExamStaminaReduce": Event.STAMINA_LOSS,
    "ExamStaminaReduceCard": Event.STAMINA_COST,
    "ExamBuffConsume": Event.BUFF_COST,
    "ExamStanceChangeConcentration": Event.STRENGTH,
    "ExamStanceChangePreservation": Event.PRESERVATION,
    "ExamStanceChangeFullPower": Event.FULL_POWER,
    "ExamStanceChangeConcentrationInterval": Event.STRENGTH,
    "ExamStanceChangePreservationInterval": Event.PRESERVATION,
    "ExamStanceChangeFullPowerInterval": Event.FULL_POWER,
    "ExamStanceChangeFromConcentration": Event.STRENGTH_END,
    "ExamStanceChangeFromFullPower": Event.FULL_POWER_END,
    "ExamStanceChangeCountInterval": Event.STANCE_CHANGE,
    "ExamCardMoveHand": Event.TO_HAND,
    "ExamCardMoveGrave": Event.TO_DISCARD,
    "ExamCardMoveLost": Event.TO_LOST,
    "None": Event.NEVER,
    **dict.fromkeys(GAIN_INTERVALS, Event.GAIN),
}
MOVE_EVENTS = {"Hand": Event.TO_HAND, "Hold": Event.TO_HOLD}
# Field conditions: the stat, the comparison, and the stat of which the value is thousandths, if any.
FIELD_TESTS: dict[str, tuple[Stat, str, Stat | None]] = {
    "ReviewUp": (Stat.GOOD_IMPRESSION, ">=", None),
    "LessonBuffUp": (Stat.CONCENTRATION, ">=", None),
    "CardPlayAggressiveUp": (Stat.MOTIVATION, ">=", None),
    "BlockUp": (Stat.GENKI, ">=", None),
    "NoBlock": (Stat.GENKI, "<", None),
    "ParameterBuff": (Stat.GOOD_CONDITION, ">=", None),
    "ParameterBuffUp": (Stat.GOOD_CONDITION, ">=", None),
    "ParameterBuffMultiplePerTurnUp": (Stat.PERFECT_CONDITION, ">=", None),
    "StaminaUpMultiple": (Stat.STAMINA, ">=", Stat.MAX_STAMINA),
    "StaminaLessMultiple": (Stat.STAMINA, "<=", Stat.MAX_STAMINA),
    "StaminaConsumptionDown": (Stat.COST_DOWN, ">=", None),
    "ConditionThresholdMultiple": (Stat.SCORE, ">=", Stat.CLEAR_SCORE),
    "ConditionThresholdMultipleDown": (Stat.SCORE, "<=", Stat.CLEAR_SCORE),
    "CardSearchCountUp": (Stat.CARDS, ">=", None),
    "RemainingTurn": (Stat.TURNS_LEFT, "<=", None),
    "TurnProgressUp": (Stat.TURN, ">", None),
    "TurnPlayCardCountUp": (Stat.CARDS_PLAYED_THIS_TURN, ">=", None),
    "PlayCardLesson": (Stat.AFTER_ACTIVE, ">=", None),
    "PlayCardSkill": (Stat.AFTER_MENTAL, ">=", None),
    "NoStance": (Stat.STANCE, "<", None),
    "ConcentrationUp": (Stat.STRENGTH, ">=", None),
    "PreservationUp": (Stat.PRESERVATION, ">=", None),
    "FullPowerUp": (Stat.FULL_POWER, ">=", None),
    "FullPowerPointUp": (Stat.CHARGE, ">=", None),
    "FullPowerPointGetSumUp": (Stat.CHARGE_GAINED, ">=", None),
    "StanceChangeCountUp": (Stat.STANCE_CHANGES, ">=", None),
    "ConcentrationChangeCountUp": (Stat.STRENGTH_ENTRIES, ">=", None),
    "PreservationChangeCountUp": (Stat.PRESERVATION_ENTRIES, ">=", None),
    "FullPowerChangeCountUp": (Stat.FULL_POWER_ENTRIES, ">=", None),
}
# Each of these stems ends in Add or Reduce.
GROWTHS = {
    f"{stem}{ending}": (growth, sign)
    for ending, sign in (("Add", 1), ("Reduce", -1))
    for stem, growth in {
        "Lesson": Growth.SCORE,
        "LessonCount": Growth.HITS,
        "Block": Growth.GENKI,
        "FullPowerPoint": Growth.CHARGE,
        "LessonBuff": Growth.CONCENTRATION,
        "Aggressive": Growth.MOTIVATION,
        "Review": Growth.GOOD_IMPRESSION,
        "ParameterBuffTurn": Growth.GOOD_CONDITION,
        "ParameterBuffMultiplePerTurn": Growth.PERFECT_CONDITION,
        "StaminaConsumptionDownTurn": Growth.COST_DOWN,
        "LessonDependBlock": Growth.GENKI_RATIO,
        "LessonDependExamCardPlayAggressive": Growth.MOTIVATION_RATIO,
        "LessonDependExamReview": Growth.GOOD_IMPRESSION_RATIO,
        "Cost": Growth.COST,
        "CostPenetrate": Growth.STAMINA_COST,
        "CostLessonBuff": Growth.CONCENTRATION_COST,
        "CostAggressive": Growth.MOTIVATION_COST,
        "CostFullPowerPoint": Growth.CHARGE_COST,
        "CostParameterBuff": Growth.GOOD_CONDITION_COST,
        "CostParameterBuffMultiplePerTurn": Growth.PERFECT_CONDITION_COST,
        "CostReview": Growth.GOOD_IMPRESSION_COST,
    }.items()
}

"""The vocabulary of the rules. Packs spell each member in lower case; docs/rules.md has the glossary."""

from enum import auto
from typing import Any

from gakumas_acme.compiled.records import Code
from gakumas_acme.errors import choose


class Term(Code):
    @classmethod
    def parse(cls, word: Any) -> Any:
        if isinstance(word, cls):
            return word
        return cls[choose(cls.__name__.lower(), word, [member.word for member in cls]).upper()]

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema  # Here, because a cached catalogue needs no pydantic.

        return core_schema.no_info_plain_validator_function(cls.parse)


class Plan(Term):
    COMMON = auto()
    SENSE = auto()
    LOGIC = auto()
    ANOMALY = auto()


class Colour(Term):
    VOCAL = auto()
    DANCE = auto()
    VISUAL = auto()


class Rarity(Term):
    N = auto()
    R = auto()
    SR = auto()
    SSR = auto()
    LEGEND = auto()


class Category(Term):
    ACTIVE = auto()
    MENTAL = auto()
    TROUBLE = auto()


class Origin(Term):
    """Where a card or item comes from. Only ordinary cards are offered as rewards."""

    ORDINARY = auto()
    IDOL = auto()
    SUPPORT = auto()
    GENERATED = auto()  # Only an effect creates it.


class Tag(Term):
    NONE = auto()
    BASIC = auto()
    SIGNATURE = auto()


class Group(Term):
    """What "a card with an X effect" matches."""

    GENKI = auto()
    GOOD_CONDITION = auto()
    PERFECT_CONDITION = auto()
    CONCENTRATION = auto()
    GOOD_IMPRESSION = auto()
    MOTIVATION = auto()
    STRENGTH = auto()
    PRESERVATION = auto()
    FULL_POWER = auto()
    RECOVERY = auto()
    COST_DOWN = auto()


class Stat(Term):
    """Every number that an effect can change, scale with or test. The order groups them by behaviour."""

    SCORE = auto()
    STAMINA = auto()
    GENKI = auto()
    CONCENTRATION = auto()
    MOTIVATION = auto()
    CHARGE = auto()
    ENTHUSIASM = auto()
    USES = auto()
    TURNS_LEFT = auto()
    DEBUFF_SHIELD = auto()
    FREE_CARDS = auto()
    ENTHUSIASM_TURNS = auto()  # How many more turns the present enthusiasm lasts.
    # Timed: these lose 1 each turn.
    GOOD_CONDITION = auto()
    PERFECT_CONDITION = auto()
    GOOD_IMPRESSION = auto()
    COST_DOWN = auto()
    BUFF_COST_DOWN = auto()
    PRIDE = auto()
    # Timed debuffs.
    COST_UP = auto()
    NO_GENKI = auto()
    UNEASE = auto()
    POOR_CONDITION = auto()
    SLUMP = auto()
    WHIM = auto()
    STANCE_LOCK = auto()
    NO_RECOVERY = auto()
    BUFF_COST_UP = auto()
    NO_STRENGTH = auto()
    NO_PRESERVATION = auto()
    NO_FULL_POWER = auto()
    # Modifiers: each grant has its own duration, and the stat is their sum. Debuffs come first.
    COST_INCREASE = auto()
    TIMIDITY = auto()
    TENSION = auto()
    DRAW_DOWN = auto()
    SCORE_DOWN = auto()
    SCORE_UP = auto()
    CONCENTRATION_EFFECT = auto()
    GOOD_IMPRESSION_EFFECT = auto()
    STRENGTH_EFFECT = auto()
    FULL_POWER_EFFECT = auto()
    GOOD_CONDITION_GAIN = auto()
    CONCENTRATION_GAIN = auto()
    GOOD_IMPRESSION_GAIN = auto()
    MOTIVATION_GAIN = auto()
    CHARGE_GAIN = auto()
    ENTHUSIASM_GAIN = auto()
    GOOD_CONDITION_BONUS = auto()  # A bonus is added to each gain, before the percentages above.
    CONCENTRATION_BONUS = auto()
    GOOD_IMPRESSION_BONUS = auto()
    MOTIVATION_BONUS = auto()
    CHARGE_BONUS = auto()
    ENTHUSIASM_BONUS = auto()
    GOOD_IMPRESSION_HITS = auto()  # Beyond the one at each turn's end.
    COST_REDUCTION = auto()
    # Kept by the engine: effects only read these.
    MAX_STAMINA = auto()
    CLEAR_SCORE = auto()
    TURN = auto()
    CARDS_PLAYED = auto()
    CARDS_PLAYED_THIS_TURN = auto()
    STAMINA_SPENT = auto()
    GENKI_SPENT = auto()
    GOOD_IMPRESSION_SPENT = auto()
    CHARGE_GAINED = auto()
    ENTHUSIASM_GAINED = auto()
    STANCE_CHANGES = auto()
    STRENGTH_ENTRIES = auto()
    PRESERVATION_ENTRIES = auto()
    FULL_POWER_ENTRIES = auto()
    STANCE = auto()
    STRENGTH = auto()  # The level: 0, 1 or 2.
    PRESERVATION = auto()  # The level, with leisure as 3.
    FULL_POWER = auto()
    AFTER_ACTIVE = auto()  # 1 if the last card played was active.
    AFTER_MENTAL = auto()
    CARDS = auto()  # How many cards the accompanying search finds.


FIRST_TIMED, LAST_TIMED = Stat.GOOD_CONDITION, Stat.NO_FULL_POWER
FIRST_DEBUFF, LAST_DEBUFF = Stat.COST_UP, Stat.SCORE_DOWN
FIRST_MODIFIER, LAST_MODIFIER = Stat.COST_INCREASE, Stat.COST_REDUCTION
FIRST_PERMIL, LAST_PERMIL = Stat.SCORE_DOWN, Stat.ENTHUSIASM_GAIN
FOREVER = -1


class Stance(Term):
    NONE = auto()
    STRENGTH = auto()
    STRENGTH2 = auto()
    PRESERVATION = auto()
    PRESERVATION2 = auto()
    LEISURE = auto()
    FULL_POWER = auto()


class Op(Term):
    """What an effect does. The game's many effect types are these, with different stats and amounts."""

    GAIN = auto()
    LOSE = auto()
    MULTIPLY = auto()
    STANCE = auto()
    DRAW = auto()
    REDRAW = auto()
    CREATE = auto()
    CURE = auto()
    RECHARGE = auto()
    # These stay in force.
    WHEN = auto()
    DELAY = auto()
    REPEAT = auto()
    WAIVE = auto()
    BAN = auto()
    # These act on the cards that a search picks.
    MOVE = auto()
    UPGRADE = auto()
    GROW = auto()
    COPY = auto()
    PLAY = auto()


class Event(Term):
    """What sets off a trigger."""

    NEVER = auto()
    BATTLE_START = auto()
    AFTER_BATTLE_START = auto()
    TURN_START = auto()
    AFTER_DRAW = auto()
    TURN_NUMBER = auto()
    TURN_INTERVAL = auto()
    TURN_END = auto()
    SKIP = auto()
    PLAY = auto()
    AFTER_PLAY = auto()
    GAIN = auto()
    GENKI_SCORE = auto()
    STAMINA_LOSS = auto()
    STAMINA_COST = auto()
    BUFF_COST = auto()
    STRENGTH = auto()
    PRESERVATION = auto()
    FULL_POWER = auto()
    STRENGTH_END = auto()
    FULL_POWER_END = auto()
    STANCE_CHANGE = auto()
    TO_HAND = auto()
    TO_DISCARD = auto()
    TO_LOST = auto()
    TO_HOLD = auto()


class Occasion(Term):
    """Limits a trigger to turns of one colour, or to SP lessons. The colours match `Colour`."""

    VOCAL = auto()
    DANCE = auto()
    VISUAL = auto()
    SP = auto()
    ANY = auto()


class Pile(Term):
    DRAW = auto()
    HAND = auto()
    DISCARD = auto()
    LOST = auto()
    HOLD = auto()
    PLAYING = auto()


class Destination(Term):
    """Where a card goes. The first five match `Pile`."""

    DRAW_RANDOM = auto()
    HAND = auto()
    DISCARD = auto()
    LOST = auto()
    HOLD = auto()
    DRAW_TOP = auto()
    DRAW_BOTTOM = auto()


class Pick(Term):
    ALL = auto()
    FIRST = auto()
    RANDOM = auto()
    CHOOSE = auto()
    CHOOSE_UP_TO = auto()


class Growth(Term):
    """What growth can change on a card."""

    SCORE = auto()
    HITS = auto()
    GENKI = auto()
    CHARGE = auto()
    CONCENTRATION = auto()
    MOTIVATION = auto()
    GOOD_IMPRESSION = auto()
    GOOD_CONDITION = auto()
    PERFECT_CONDITION = auto()
    COST_DOWN = auto()
    GENKI_RATIO = auto()
    MOTIVATION_RATIO = auto()
    GOOD_IMPRESSION_RATIO = auto()
    COST = auto()
    STAMINA_COST = auto()
    CONCENTRATION_COST = auto()
    MOTIVATION_COST = auto()
    CHARGE_COST = auto()
    GOOD_CONDITION_COST = auto()
    PERFECT_CONDITION_COST = auto()
    GOOD_IMPRESSION_COST = auto()

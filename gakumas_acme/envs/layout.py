"""The columns of an observation, which are the same for every mode, scenario and pack."""

import hashlib
from enum import auto

from gakumas_acme.catalog.model.run import Action
from gakumas_acme.catalog.model.run_effects import Style
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.traits import Trait
from gakumas_acme.compiled.records import Code
from gakumas_acme.envs.task import MODES, SCENARIOS, STAGES
from gakumas_acme.produce.state import Decision

# In a battle: the hand, the drinks, and skipping. Longer lists of options come a page at a time.
ACTION_COUNT = 9
FIRST_DRINK_SLOT = 5
SKIP_SLOT = 8
# Amounts stop here. A flag is 0 or FLAG, which gives it the weight of an ordinary stack of a buff.
LIMIT = 30_000
FLAG = 6
TURNS_SHOWN = 12
GIMMICKS_SHOWN = 2


class BattleColumn(Code):
    """The battle's part of `state`, beside its stats and traits. Shares are in twentieths."""

    SENSE = auto()
    LOGIC = auto()
    ANOMALY = auto()
    VOCAL = auto()
    DANCE = auto()
    VISUAL = auto()
    IS_SP = auto()
    POINTS_TO_PASS = auto()  # Before the multiplier, for each turn left.
    POINTS_PER_TURN_AT_PAR = auto()
    SHARE_OVER_LINE = auto()
    SHARE_TO_CAP = auto()
    STAMINA_SHARE = auto()
    LAST_TURN = auto()
    LAST_TWO_TURNS = auto()
    LAST_THREE_TURNS = auto()
    CHARGED = auto()
    FRESH_CONDITION = auto()  # It will skip its next tick.
    FRESH_IMPRESSION = auto()
    DRAW_PILE = auto()
    HAND = auto()
    DISCARD = auto()
    LOST = auto()
    HOLD = auto()
    UNSEEN = auto()  # In a preview, cards that are on their way.
    TURN_TRIGGERS = auto()
    PLAY_TRIGGERS = auto()
    GAIN_TRIGGERS = auto()
    STANCE_TRIGGERS = auto()
    DELAYS = auto()
    REPEATS = auto()
    WAIVERS = auto()
    BANS = auto()
    CHOOSING_TO_HOLD = auto()
    CHOOSING_TO_GET = auto()
    CHOOSING_TO_DROP = auto()


class ActionColumn(Code):
    """A row of `action_features`. From POINTS to LASTING, they are changes that the preview foresees."""

    PLAYS_CARD = auto()
    DRINKS = auto()
    SKIPS = auto()
    CHOOSES_CARD = auto()
    POINTS = auto()  # At the battle's mean multiplier.
    SHARE_OF_PAR = auto()  # In hundredths.
    STAMINA = auto()
    GENKI = auto()
    CONCENTRATION = auto()
    MOTIVATION = auto()
    CHARGE = auto()
    ENTHUSIASM = auto()
    GOOD_CONDITION = auto()
    PERFECT_CONDITION = auto()
    GOOD_IMPRESSION = auto()
    COST_DOWN = auto()
    STRENGTH = auto()
    PRESERVATION = auto()
    CARDS_GAINED = auto()
    LASTING = auto()
    KEEPS_TURN = auto()  # A use is left afterwards.
    LEAVES_CHARGED = auto()
    STAMINA_LEFT = auto()  # With genki.
    GROWN_SCORE = auto()
    GROWN_HITS = auto()
    CUSTOMISED = auto()
    IN_HAND = auto()
    IN_DISCARD = auto()
    # Between battles: what kind of option it is, and then its preview. Colours go by the idol's ranking.
    LESSON = auto()
    CLASS = auto()
    OUTING = auto()
    BUSINESS = auto()
    SHOP = auto()
    GUIDANCE = auto()
    REST = auto()
    ACCEPTS = auto()
    GAINS = auto()
    IMPROVES = auto()
    DROPS = auto()
    REDRAWS = auto()
    FIRST_GAIN = auto()
    SECOND_GAIN = auto()
    THIRD_GAIN = auto()
    BEHIND_BEST = auto()  # How far its three gains fall short of the best option's.
    P_POINTS = auto()
    VOTES = auto()
    CARD_REWARDS = auto()
    DRINK_REWARDS = auto()
    UPGRADES = auto()
    REMOVALS = auto()
    DIFFICULTY = auto()
    SP = auto()
    SUITS_STYLE = auto()
    COPIES_HELD = auto()


class RunColumn(Code):
    """A whole run's part of `state`. Colours go by the idol's ranking."""

    WEEKS_LEFT = auto()
    WEEKS_TO_EXAM = auto()
    LESSON_NEXT = auto()
    EXAM_NEXT = auto()
    FIRST_PARAMETER = auto()
    SECOND_PARAMETER = auto()
    THIRD_PARAMETER = auto()
    FIRST_ROOM = auto()
    SECOND_ROOM = auto()
    THIRD_ROOM = auto()
    FIRST_TO_CRITERION = auto()
    SECOND_TO_CRITERION = auto()
    THIRD_TO_CRITERION = auto()
    FIRST_GROWTH = auto()
    SECOND_GROWTH = auto()
    THIRD_GROWTH = auto()
    FIRST_MULTIPLIER = auto()  # In the coming exam's top tier, if it were sat now.
    SECOND_MULTIPLIER = auto()
    THIRD_MULTIPLIER = auto()
    FIRST_SP_CHANCE = auto()
    SECOND_SP_CHANCE = auto()
    THIRD_SP_CHANCE = auto()
    FIRST_AT_STAKE = auto()  # What more score could still gain in this battle, as for the votes.
    SECOND_AT_STAKE = auto()
    THIRD_AT_STAKE = auto()
    VOTES_AT_STAKE = auto()
    FIRST_TURN = auto()  # This turn is in that colour.
    SECOND_TURN = auto()
    THIRD_TURN = auto()
    TIER = auto()
    EARNED = auto()  # The evaluation that this battle's score would add.
    POINTS = auto()
    VOTES = auto()
    VOTES_TO_TOP_TIER = auto()
    FORM = auto()
    RIVAL_SCORES = auto()
    RESTS_LEFT = auto()
    REROLLS = auto()
    EXCLUSIONS = auto()
    RETRIES = auto()
    ITEMS = auto()
    IS_PUSH = auto()
    STAMINA = auto()
    DRINKS = auto()
    CARDS = auto()
    BASIC_CARDS = auto()
    TROUBLES = auto()
    UPGRADED_CARDS = auto()


class Income(Code):
    """Occasions on which a run's passives give parameters."""

    LESSON = auto()
    CLASS = auto()
    OUTING = auto()
    REST = auto()
    SHOP = auto()
    SUPPLY = auto()
    GUIDANCE = auto()
    EXAM = auto()
    CARD = auto()
    UPGRADE = auto()
    REMOVAL = auto()
    DRINK = auto()
    WEEK = auto()


STATE_BLOCKS = {
    "mode": MODES,
    "scenario": SCENARIOS,
    "stage": STAGES,
    "reward": ("clear",),
    "battle": tuple(column.word for column in BattleColumn),
    "stat": tuple(stat.word for stat in Stat if stat != Stat.CARDS),
    "multiplier": tuple(f"in_{turns}_turns" for turns in range(TURNS_SHOWN)),
    "gimmick": tuple(f"{word}_{n + 1}" for n in range(GIMMICKS_SHOWN) for word in ("turns_to", "margin_of")),
    **{
        pile: tuple(trait.word for trait in Trait if pile != "lasting" or trait < Trait.COST)
        for pile in ("draw_pile", "hand", "discard", "hold", "lasting", "deck")
    },
    "run": tuple(column.word for column in RunColumn),
    "income": tuple(occasion.word for occasion in Income),
    "style": tuple(style.word for style in Style),
    "decision": tuple(decision.word for decision in Decision if decision > Decision.BATTLE),
    "weeks_of": tuple(action.word for action in Action),
}
STATE_COLUMNS = tuple(f"{block}.{column}" for block, columns in STATE_BLOCKS.items() for column in columns)
ACTION_COLUMNS = tuple(column.word for column in ActionColumn)


def block_start(block: str) -> int:
    return STATE_COLUMNS.index(f"{block}.{STATE_BLOCKS[block][0]}")


# Checkpoints record this. Raise the number when a column changes its meaning but not its name.
OBSERVATION_LAYOUT = "1-" + hashlib.sha256(repr((STATE_COLUMNS, ACTION_COLUMNS)).encode()).hexdigest()[:8]

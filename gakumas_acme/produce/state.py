"""A produce run as one fixed-size record. A practice battle uses the same record, for one week of a run."""

import enum
from typing import Annotated

from gakumas_acme.battle.state import DRINK_CAPACITY, Battle
from gakumas_acme.catalog.model.run_effects import RunEffectKind
from gakumas_acme.catalog.tables.run_rules import CHALLENGE_SLOTS, COLOURS, MOST_CUSTOMISATIONS, MOST_RIVALS
from gakumas_acme.compiled.chance import Stream
from gakumas_acme.compiled.records import Array, Code, Int8, Int16, Int32, Record

MOST_CARDS = 99
USUAL_DRINK_SLOTS = 3
MOST_DRINKS = DRINK_CAPACITY
MOST_ITEMS = 24
MOST_POINTS = 9999
MOST_STAMINA = 999
MOST_SUPPORTS = 6
MOST_MEMORIES = 4
MOST_ABILITIES = 32
MOST_CONVERSIONS = 32
MOST_PASSIVES = 160
MOST_BATTLE_EFFECTS = 48
MOST_STEPS = 192
MOST_OPTIONS = MOST_CARDS * MOST_CUSTOMISATIONS + 1
MOST_EXCLUSIONS = 8
MOST_DISCOUNTS = 32
OFFER_SIZE = 3
SHOP_SHELF = 4


class Decision(Code):
    """What the player is being asked."""

    NONE = enum.auto()
    BATTLE = enum.auto()
    WEEK = enum.auto()
    VENUE = enum.auto()
    EVENT = enum.auto()
    REWARD = enum.auto()
    DECK = enum.auto()
    DRINK_SLOTS = enum.auto()
    SHOP = enum.auto()
    GUIDANCE = enum.auto()
    TIER = enum.auto()
    RETRY = enum.auto()
    OVER = enum.auto()


class Move(Code):
    """What an option does. The comments say what its `detail` holds."""

    DECLINE = enum.auto()
    LESSON = enum.auto()  # The colour; `row` is the lesson.
    SELF_LESSON = enum.auto()  # The colour; `row` is 1 for SP.
    CLASS = enum.auto()  # The pool of events.
    OUTING = enum.auto()
    BUSINESS = enum.auto()
    SHOP = enum.auto()
    SUPPLY = enum.auto()
    GUIDANCE = enum.auto()
    EXAM = enum.auto()
    REST = enum.auto()
    PASS_WEEK = enum.auto()
    VISIT = enum.auto()  # The venue; `row` is its pool of events.
    ANSWER = enum.auto()  # `row` is the event's choice.
    TAKE_CARD = enum.auto()  # For all that follow, `row` is the card, drink or item.
    TAKE_DRINK = enum.auto()
    TAKE_ITEM = enum.auto()
    REROLL = enum.auto()
    EXCLUDE_CARD = enum.auto()  # Its place in the offer.
    UPGRADE_CARD = enum.auto()  # Its place in the deck, as for the next three.
    REMOVE_CARD = enum.auto()
    CHANGE_CARD = enum.auto()
    COPY_CARD = enum.auto()
    CUSTOMISE_CARD = enum.auto()  # Its place in the deck; `row` is what it becomes.
    DISCARD_DRINK = enum.auto()  # Its slot.
    BUY_CARD = enum.auto()  # Its place on the shelf.
    BUY_DRINK = enum.auto()
    BUY_UPGRADE = enum.auto()
    BUY_REMOVAL = enum.auto()
    RESTOCK = enum.auto()
    ENTER_TIER = enum.auto()  # `row` is the exam.
    RETRY = enum.auto()


class Step(Code):
    """Work on a run's agenda."""

    FIRE = enum.auto()
    EFFECT = enum.auto()
    PICK_CARD = enum.auto()
    OFFER = enum.auto()
    OFFER_LEGENDS = enum.auto()
    GAIN_DRINK = enum.auto()
    DRAW_EVENT = enum.auto()
    ASK_EVENT = enum.auto()
    START_WEEK = enum.auto()
    ASK_WEEK = enum.auto()
    END_WEEK = enum.auto()
    OPEN_LESSON = enum.auto()
    END_LESSON = enum.auto()
    SELF_LESSON = enum.auto()
    REWARD_LESSON = enum.auto()
    ASK_SHOP = enum.auto()  # `detail` is 1 while the player has not seen the stock.
    ASK_GUIDANCE = enum.auto()
    ASK_TIER = enum.auto()
    JUDGE_EXAM = enum.auto()
    END_EXAM = enum.auto()
    # The `detail` of these two is a ticket from 0 to 999, which the player has not seen. It wins below the chance.
    TRY_PASSIVE = enum.auto()
    SETTLE_ANSWER = enum.auto()


class Option(Record):
    move: Int16
    detail: Int16
    row: Int16
    price: Int16  # In P-points.


class Work(Record):
    step: Int16
    row: Int32
    detail: Int16


class HeldPassive(Record):
    row: Int16
    phase: Int16
    support: Int16  # The slot of the support card that brought it, or NONE.
    occasions: Int16
    firings: Int16


class Lingering(Record):
    """Effects waiting for a battle, or a discount waiting for the shop."""

    kind: Int16
    value: Int32


class Account(Record):
    """What the player brings to a run."""

    idol: int
    rank: int
    potential: int
    affection: int
    true_ends: int
    easy_mode: bool
    retries: int
    producer_level: int
    conversion_count: int
    conversions: Annotated[Array[Array[Int16]], MOST_CONVERSIONS, 2]  # The old card, and the new.
    support_count: int
    supports: Annotated[Array[Int16], MOST_SUPPORTS]
    support_levels: Annotated[Array[Int16], MOST_SUPPORTS]
    memory_count: int
    memory_cards: Annotated[Array[Int16], MOST_MEMORIES]
    memory_is_late: Annotated[Array[Int8], MOST_MEMORIES]  # Its card comes after the first exam.
    ability_count: int
    abilities: Annotated[Array[Int16], MOST_ABILITIES]
    challenge_count: int
    challenges: Annotated[Array[Int16], CHALLENGE_SLOTS]


class Shop(Record):
    cards: Annotated[Array[Int16], SHOP_SHELF]
    drinks: Annotated[Array[Int16], SHOP_SHELF]
    has_upgrade: bool
    has_removal: bool
    upgrades_bought: int
    removals_bought: int


class Run(Record):
    """Parameters and growth rates are by colour. Growth rates and multipliers are in thousandths."""

    luck: Stream  # Rewards, events and passives.
    schedule: Stream  # The calendar, SP lessons and the venues on offer.
    judges: Stream  # Turn colours, rivals and the battles' own seeds.
    scenario: int
    style: int
    calendar: int
    week: int  # From 0.
    stage: int
    parameters: Annotated[Array[int], COLOURS]
    growth: Annotated[Array[int], COLOURS]
    stamina: int
    max_stamina: int
    points: int
    votes: int
    star_power: int
    rests: int
    bonuses: Annotated[Array[Int32], len(RunEffectKind)]  # The sum of each kind of effect that lasts.
    support_bonuses: Annotated[Array[Array[Int32]], MOST_SUPPORTS, 4]  # The same for one support card's own.

    decision: int  # A `Decision`.
    asking: Work  # What the open decision is about.
    action: int  # The week's move; the next three describe it to passives.
    colour: int
    lesson_kind: int
    venue: int
    shop: Shop
    offer: Annotated[Array[Int16], OFFER_SIZE]
    coached: Annotated[Array[Int8], MOST_CARDS]  # The cards customised in this guidance.

    exam: int  # The row of the exam being sat, or NONE in a lesson.
    lesson: int
    earlier_points_bonus: int  # The bonus to lessons' P-points from before this lesson, which outlasts it.
    multipliers: Annotated[Array[int], COLOURS]
    pass_line: int  # The score with even odds of passing; in a lesson, the clear score.
    place: int
    passed: bool
    retries_left: int
    form: int  # The points a turn, before multipliers, of the last exam.
    exams_passed: int
    mid_score: int
    leads: Annotated[Array[int], MOST_RIVALS]  # Over each rival, carried into this exam from a first round.
    final_score: int
    final_place: int  # 0 until the final exam has been sat.
    completed: bool  # The final exam was passed.

    card_count: int
    drink_count: int
    item_count: int
    passive_count: int
    phases: int  # A bit for each phase at which some held passive may fire.
    battle_effect_count: int
    discount_count: int
    exclusion_count: int
    work_count: int
    option_count: int
    # A new run does not clear what follows: the account is set first, and the rest is read up to a count.
    account: Account
    deck: Annotated[Array[Int16], MOST_CARDS]
    drinks: Annotated[Array[Int16], MOST_DRINKS]
    items: Annotated[Array[Int16], MOST_ITEMS]
    passives: Annotated[Array[HeldPassive], MOST_PASSIVES]
    battle_effects: Annotated[Array[Lingering], MOST_BATTLE_EFFECTS]
    discounts: Annotated[Array[Lingering], MOST_DISCOUNTS]
    exclusions: Annotated[Array[Int16], MOST_EXCLUSIONS]
    agenda: Annotated[Array[Work], MOST_STEPS]  # A stack.
    options: Annotated[Array[Option], MOST_OPTIONS]  # Outside a battle, which lists its own.
    battle: Battle

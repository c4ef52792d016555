"""A battle, whole, in one fixed-size record."""

from enum import auto
from typing import Annotated

from gakumas_acme.catalog.model.terms import Colour, Pile, Stat
from gakumas_acme.catalog.tables.rules import HAND_CAPACITY, NO_GROWTH
from gakumas_acme.compiled.chance import Stream
from gakumas_acme.compiled.jit import compiled, out_of_line
from gakumas_acme.compiled.memory import copy_bytes, prefetch_bytes
from gakumas_acme.compiled.records import Array, Code, Int8, Int16, Int32, Record, UInt8, offset_of
from gakumas_acme.errors import GakumasError

CARD_CAPACITY = 200  # A deck holds up to 99, and effects create more.
LASTING_CAPACITY = 320
FRAME_CAPACITY = 400
PLAY_CAPACITY = 64  # Cards that play each other.
ITEM_CAPACITY = 48
DRINK_CAPACITY = 4
SUPPORT_CAPACITY = 6
TURN_CAPACITY = 32
SCRIPT_CAPACITY = 512
# Stats stop here, far above any real game, so that no product of them overflows.
STAT_LIMIT = 999_999
SCORE_LIMIT = 999_999_999_999
_GROWTH_LIMIT = 30_000
NOBODY = -1

# An option is a card instance (to play or to choose), or one of these.
FIRST_DRINK = CARD_CAPACITY  # Plus the drink's slot.
SKIP = FIRST_DRINK + DRINK_CAPACITY  # Ends the turn, or declines an optional choice.


class CapacityError(GakumasError):
    """The battle outgrew its record."""


class Moment(Code):
    """What a turn does next, once no effect is waiting."""

    BATTLE_START = auto()
    AFTER_BATTLE_START = auto()
    TURN_START = auto()
    FULL_POWER_END = auto()
    GIMMICKS = auto()
    START_TRIGGERS = auto()
    DRAW = auto()
    AFTER_DRAW = auto()
    TIMERS = auto()
    INTERVALS = auto()
    SETTLE = auto()
    DECIDE = auto()
    TURN_END = auto()
    DISCARD = auto()
    GOOD_IMPRESSION = auto()
    OVER = auto()


class Source(Code):
    """What an effect comes from. With it goes a row of the matching table."""

    CARD = auto()
    DRINK = auto()
    ITEM = auto()
    GIMMICK = auto()


class FrameStep(Code):
    """What a frame does next: run a list of effects, or take a card through being played."""

    EFFECTS = auto()
    BEGIN_PLAY = auto()
    BEGIN_FREE_PLAY = auto()  # An effect plays the card, so no use is spent.
    BEGIN_PAID_PLAY = auto()
    RESOLVE = auto()
    PUT_AWAY = auto()
    AFTER_PLAY = auto()


class CardState(Record):
    growth: Annotated[Array[Int16], NO_GROWTH + 1]  # The last entry stays 0.
    row: Int16  # As it plays now.
    lasting_row: Int16  # Without support upgrades, which end with the turn.
    pile: Int8
    whim_cost: Int8
    has_spent_first_play: bool  # It has effects for its first play only, and they have had their chance.


class Play(Record):
    """What a play that is under way remembers of its beginning."""

    growth: Annotated[Array[Int16], NO_GROWTH + 1]  # The card's. What it gains now counts from its next play.
    lasting_count: Int16  # The lasting effects from here on were set up during the play.
    buff_cost_frames: Int16  # The triggers of its cost, which wait just below its own frame.


class Lasting(Record):
    """An effect that stays in force: a trigger, a delay, a timed modifier, a repeat, a waiver or a ban."""

    effect: Int32
    turns: Int16  # Turns left, or FOREVER. For a delay, the turn on which it is due.
    times: Int16  # Activations left; negative for no limit.
    counted: Int16  # Events since it last fired.
    card: Int16  # The instance that `itself` means.
    source_row: Int16
    source: Int8
    op: Int8
    event: Int8
    passive: Int8  # 1 + its place among its card's passives, if it is one.
    settled: bool  # It was there when a turn's start finished, so its duration runs.
    fired_this_turn: bool
    direct: bool


class Frame(Record):
    """Work that is waiting. Frames stand in for recursion, and let a battle pause for a choice."""

    effect: Int32  # The next row to run, up to `end`.
    end: Int32
    skipped: int  # For a card's own effects, a bit for each whose condition failed, next first.
    card: Int16
    source_row: Int16
    source: Int8
    stage: Int8
    direct: bool
    own: bool  # These are the card's own effects: growth applies, and conditions were read beforehand.


class Hit(Record):
    """How the last hit was worked out, for replays. Factors are in thousandths."""

    printed: int
    buffed: int
    condition: int
    stance: int
    boost: int
    points: int
    multiplier: int


class FixedChance(Record):
    """Outcomes to use in place of chance, while they last."""

    draw_count: int
    next_draw: int
    pick_count: int
    next_pick: int
    draws: Annotated[Array[Int16], SCRIPT_CAPACITY]  # Instances.
    picks: Annotated[Array[Int16], SCRIPT_CAPACITY]  # Instances picked, and rows created from pools.


class Battle(Record):
    """Stamina, the turns left and all other numbers are in `stats`. Lists come last, each with a count."""

    stats: Annotated[Array[int], len(Stat)]
    colour_scores: Annotated[Array[int], len(Colour)]
    score_cap: int  # Reaching it ends the battle. 0 for none.
    multiplier: int  # This turn's, in thousandths.
    settled: int  # A bit for each timed stat whose duration runs.
    listening: int  # A bit for each event that some lasting effect may wait for.
    shuffle_seed: int
    shuffles: int
    chance: Stream
    support_chance: Stream
    decisions: Int32
    surprises: Int32  # How often chance has shown the player something that they could not know.
    kept_enthusiasm: Int32  # How much of it `Stat.ENTHUSIASM_TURNS` keeps. 0 keeps all.
    next_gimmick: Int32  # Rows of `Rules.effects`, up to `gimmicks_end`.
    gimmicks_end: Int32
    choice: Int32  # The effect that waits for the player to choose cards, or 0.
    picks_left: Int16
    gimmick_row: Int16
    unseen_cards: Int16  # In a blind battle, cards that would have been drawn or picked by chance.
    known_top: Int16  # Cards at each end of the draw pile that the player saw go there.
    known_bottom: Int16
    card_count: Int16
    lasting_count: Int16
    depth: Int16
    play_count: Int16
    option_count: Int16
    picked_count: Int16
    pile_sizes: Annotated[Array[Int16], len(Pile)]
    drinks: Annotated[Array[Int16], DRINK_CAPACITY]  # Rows; 0 is an empty slot.
    support_odds: Annotated[Array[Int16], SUPPORT_CAPACITY]  # Thousandths, for each card drawn.
    hand: Annotated[Array[UInt8], HAND_CAPACITY]
    hold: Annotated[Array[UInt8], HAND_CAPACITY]  # Oldest first.
    plan: Int8
    moment: Int8
    colour: Int8
    turn_count: Int8  # Added turns repeat the last of these.
    support_count: Int8
    supports_used: Int8  # A bit for each that has upgraded a card this turn.
    is_sp: bool
    any_colour_after_clear: bool
    entered_full_power: bool  # By charge, at the start of this turn.
    left_full_power: bool
    has_repeats: bool  # These four spare most battles a search for what they never have.
    has_waivers: bool
    has_bans: bool
    has_support_upgrades: bool
    scripted: bool
    blind: bool  # A preview: whatever the player could not foresee is left undone.
    turn_colours: Annotated[Array[Int8], TURN_CAPACITY]
    turn_multipliers: Annotated[Array[Int32], TURN_CAPACITY]
    draw_pile: Annotated[Array[UInt8], CARD_CAPACITY]  # The top is last.
    cards: Annotated[Array[CardState], CARD_CAPACITY]
    lasting: Annotated[Array[Lasting], LASTING_CAPACITY]
    frames: Annotated[Array[Frame], FRAME_CAPACITY]
    plays: Annotated[Array[Play], PLAY_CAPACITY]  # The innermost is last.
    options: Annotated[Array[UInt8], CARD_CAPACITY + 8]  # What the player may do now.
    picked: Annotated[Array[UInt8], CARD_CAPACITY]
    hit: Hit
    script: FixedChance
    is_watched: bool  # `start_battle` only shuffles, so that a replay can `advance` through the opening.


HEAD_BYTES = offset_of(Battle, "draw_pile")
_CARDS_AT = offset_of(Battle, "cards")
_CARD_BYTES = CardState.dtype.itemsize
_LASTING_BYTES = Lasting.dtype.itemsize
_FRAME_BYTES = Frame.dtype.itemsize
_PLAY_BYTES = Play.dtype.itemsize
_USUAL_CARDS, _USUAL_LASTING, _USUAL_FRAMES = 26, 16, 4


@compiled
def copy_battle(target: Battle, source: Battle) -> None:
    """Copies only the part of each list that is in use, and no script."""
    copy_bytes(target, source, _CARDS_AT + source.card_count * _CARD_BYTES)
    copy_bytes(target.lasting[0], source.lasting[0], source.lasting_count * _LASTING_BYTES)
    copy_bytes(target.frames[0], source.frames[0], source.depth * _FRAME_BYTES)
    if source.play_count:
        copy_bytes(target.plays[0], source.plays[0], source.play_count * _PLAY_BYTES)
    for index in range(source.option_count):
        target.options[index] = source.options[index]
    for index in range(source.picked_count):
        target.picked[index] = source.picked[index]
    target.scripted = False


@compiled
def prefetch_battle(battle: Battle) -> None:
    """The counts are not read, since that would be the very wait that this avoids."""
    prefetch_bytes(battle, _CARDS_AT + _USUAL_CARDS * _CARD_BYTES)
    prefetch_bytes(battle.lasting[0], _USUAL_LASTING * _LASTING_BYTES)
    prefetch_bytes(battle.frames[0], _USUAL_FRAMES * _FRAME_BYTES)
    prefetch_bytes(battle.plays[0], _PLAY_BYTES)


@compiled
def is_over(battle: Battle) -> bool:
    return battle.moment == Moment.OVER


@compiled
def push_frame(battle: Battle, stage: int, card: int, source: int, source_row: int, direct: bool) -> Frame:
    if battle.depth == FRAME_CAPACITY - 1:  # `reverse_frames` needs a spare one.
        raise CapacityError("too many effects are waiting at once; do some of them set each other off?")
    frame = battle.frames[battle.depth]
    battle.depth += 1
    frame.stage, frame.card, frame.source, frame.source_row = stage, card, source, source_row
    frame.direct, frame.own, frame.skipped, frame.effect, frame.end = direct, False, 0, 0, 0
    return frame


@compiled
def push_effects(
    battle: Battle, first: int, count: int, card: int, source: int, row: int, direct: bool
) -> Frame:
    frame = push_frame(battle, FrameStep.EFFECTS, card, source, row, direct)
    frame.effect, frame.end = first, first + count
    return frame


@out_of_line
def reverse_frames(battle: Battle, first: int, end: int) -> None:
    frames, spare = battle.frames, battle.frames[battle.depth]
    for index in range((end - first) // 2):
        lower, upper = frames[first + index], frames[end - 1 - index]
        copy_bytes(spare, lower, _FRAME_BYTES)
        copy_bytes(lower, upper, _FRAME_BYTES)
        copy_bytes(upper, spare, _FRAME_BYTES)


@compiled
def postpone_frames(battle: Battle, count: int, first: int) -> None:
    """Moves the newest `count` frames down to `first`, so that they run after those that were there."""
    reverse_frames(battle, first, battle.depth)
    reverse_frames(battle, first, first + count)
    reverse_frames(battle, first + count, battle.depth)


@compiled
def current_play(battle: Battle) -> Play:
    return battle.plays[battle.play_count - 1]


@compiled
def add_growth(card: CardState, kind: int, amount: int) -> None:
    card.growth[kind] = max(-_GROWTH_LIMIT, min(_GROWTH_LIMIT, card.growth[kind] + amount))

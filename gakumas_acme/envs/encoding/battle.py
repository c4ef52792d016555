"""Encodes a battle as the player sees it: nothing of the draw order, or of what chance will bring."""

from gakumas_acme.battle.flow import preview
from gakumas_acme.battle.queries import read_stat
from gakumas_acme.battle.stances import FULL_POWER_CHARGE
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Battle
from gakumas_acme.catalog.model.terms import (
    FIRST_PERMIL,
    LAST_PERMIL,
    Destination,
    Event,
    Growth,
    Op,
    Pile,
    Plan,
    Stat,
)
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.traits import MOST_OF_A_TRAIT, Trait
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.records import Array, Int16
from gakumas_acme.compiled.vectors import add_scaled
from gakumas_acme.envs.layout import (
    FLAG,
    GIMMICKS_SHOWN,
    LIMIT,
    TURNS_SHOWN,
    ActionColumn,
    BattleColumn,
    block_start,
)

_BATTLE, _STATS, _MULTIPLIERS, _GIMMICKS = map(block_start, ("battle", "stat", "multiplier", "gimmick"))
_PILES, _LASTING = map(block_start, ("draw_pile", "lasting"))
_TRAIT_COUNT, _EFFECT_TRAIT_COUNT = len(Trait), int(Trait.COST)
# The stats behind the columns from ActionColumn.STAMINA to PRESERVATION.
_PREVIEWED = tuple(
    int(Stat[column.name]) for column in list(ActionColumn)[ActionColumn.STAMINA : ActionColumn.CARDS_GAINED]
)
_SHOWN_PILES = sum(1 << pile for pile in (Pile.DRAW, Pile.HAND, Pile.DISCARD, Pile.HOLD))
_MOST_ACTIVATIONS = 6


@compiled
def clamp(amount: int) -> int:
    return max(-LIMIT, min(LIMIT, amount))


@compiled
def multiplier_in(battle: Battle, turns: int) -> int:
    """The multiplier that many turns from now."""
    return battle.turn_multipliers[min(max(1, battle.stats[Stat.TURN]) + turns, battle.turn_count) - 1]


@compiled
def mean_multiplier(battle: Battle) -> float:
    total = 0
    for turn in range(battle.turn_count):
        total += battle.turn_multipliers[turn]
    return total / battle.turn_count


@compiled
def _encode_progress(state: Array[Int16], battle: Battle, par: int, line: int, mean: float) -> None:
    stats, own = battle.stats, state[_BATTLE:]
    for stat in range(Stat.CARDS):
        state[_STATS + stat] = min(LIMIT, stats[stat])
    for stat in range(FIRST_PERMIL, LAST_PERMIL + 1):
        state[_STATS + stat] //= 50
    score, turns_left = stats[Stat.SCORE], stats[Stat.TURNS_LEFT]
    state[_STATS + Stat.SCORE] = clamp(int(20 * score / par))
    state[_STATS + Stat.CLEAR_SCORE] = clamp(int(20 * stats[Stat.CLEAR_SCORE] / par))
    ahead = 1
    for turns in range(min(turns_left, TURNS_SHOWN)):
        ahead += multiplier_in(battle, turns)
        state[_MULTIPLIERS + turns] = int(10 * multiplier_in(battle, turns) / mean + 0.5) - 10
    own[BattleColumn.POINTS_TO_PASS] = clamp(int(1000 * max(0, line - score) / ahead))
    own[BattleColumn.POINTS_PER_TURN_AT_PAR] = clamp(int(1000 * par / (mean * battle.turn_count)))
    own[BattleColumn.SHARE_OVER_LINE] = clamp(int(20 * (score - line) / par))
    own[BattleColumn.SHARE_TO_CAP] = clamp(int(20 * max(0, battle.score_cap - score) / par))
    own[BattleColumn.STAMINA_SHARE] = int(20 * stats[Stat.STAMINA] / max(1, stats[Stat.MAX_STAMINA]))
    for turns in range(3):
        own[BattleColumn.LAST_TURN + turns] = FLAG * (turns_left <= turns + 1)
        own[BattleColumn.SENSE + turns] = FLAG * (battle.plan == Plan.SENSE + turns)
    own[BattleColumn.VOCAL + battle.colour] = FLAG
    own[BattleColumn.IS_SP] = FLAG * battle.is_sp
    own[BattleColumn.CHARGED] = FLAG * (stats[Stat.CHARGE] >= FULL_POWER_CHARGE)
    own[BattleColumn.FRESH_CONDITION] = FLAG * (~battle.settled >> Stat.GOOD_CONDITION & 1)
    own[BattleColumn.FRESH_IMPRESSION] = FLAG * (~battle.settled >> Stat.GOOD_IMPRESSION & 1)


@compiled
def _encode_piles(state: Array[Int16], battle: Battle, rules: Rules) -> None:
    for pile in range(Pile.PLAYING):
        state[_BATTLE + BattleColumn.DRAW_PILE + pile] = battle.pile_sizes[pile]
    state[_BATTLE + BattleColumn.UNSEEN] = 3 * min(10, battle.unseen_cards)
    for index in range(battle.card_count):
        card = battle.cards[index]
        # A factor, not a branch: the processor cannot guess which pile a card is in.
        is_shown = _SHOWN_PILES >> card.pile & 1
        start = _PILES + _TRAIT_COUNT * min(card.pile, Pile.DISCARD + 1)
        add_scaled(state, start, rules.card_traits[card.row], is_shown, _TRAIT_COUNT)
        if card.growth[Growth.SCORE]:
            grown = is_shown * min(100, card.growth[Growth.SCORE])
            state[start + Trait.GROWTH] = clamp(state[start + Trait.GROWTH] + grown)


@compiled
def _encode_lasting(state: Array[Int16], battle: Battle, rules: Rules) -> None:
    own, room = state[_BATTLE:], LIMIT // MOST_OF_A_TRAIT
    for index in range(battle.lasting_count):
        lasting = battle.lasting[index]
        if lasting.times == 0 or lasting.passive:
            continue
        activations = min(_MOST_ACTIVATIONS, battle.stats[Stat.TURNS_LEFT])
        activations = min(activations, lasting.times) if lasting.times > 0 else activations
        if lasting.op == Op.WHEN:
            activations = min(activations, lasting.turns) if lasting.turns > 0 else activations
            event = lasting.event
            kind = (event > Event.SKIP) + (event > Event.AFTER_PLAY) + (event > Event.BUFF_COST)
            own[BattleColumn.TURN_TRIGGERS + kind] += activations
        elif lasting.op > Op.WHEN:
            own[BattleColumn.DELAYS + lasting.op - Op.DELAY] += FLAG
        else:
            activations = min(_MOST_ACTIVATIONS, lasting.turns)
        add_scaled(
            state, _LASTING, rules.effect_traits[lasting.effect], min(room, activations), _EFFECT_TRAIT_COUNT
        )
        room = max(0, room - activations)


@compiled
def _encode_gimmicks(state: Array[Int16], battle: Battle, rules: Rules) -> None:
    """For the next gimmicks that test a stat: when, and by how much it would pass now."""
    shown = 0
    for row in range(battle.next_gimmick, battle.gimmicks_end):
        effect = rules.effects[row]
        if effect.condition and shown < GIMMICKS_SHOWN:
            condition = rules.conditions[effect.condition]
            line = condition.value + condition.permil * battle.stats[condition.of] // 1000
            margin = read_stat(battle, rules, condition.stat, condition.search) - line
            state[_GIMMICKS + 2 * shown] = effect.gimmick_turn - battle.stats[Stat.TURN]
            state[_GIMMICKS + 2 * shown + 1] = max(-30, min(30, margin))
            shown += 1


@compiled
def encode_battle(state: Array[Int16], battle: Battle, rules: Rules, par: int, line: int) -> None:
    """Into a zeroed `state`. `par` is the score that is worth a reward of 1, and `line` the one that passes."""
    _encode_progress(state, battle, par, line, mean_multiplier(battle))
    _encode_piles(state, battle, rules)
    _encode_lasting(state, battle, rules)
    _encode_gimmicks(state, battle, rules)
    if battle.choice:
        effect = rules.effects[battle.choice]
        column = BattleColumn.CHOOSING_TO_GET
        if effect.op == Op.MOVE and effect.to != Destination.HAND:
            column = (
                BattleColumn.CHOOSING_TO_HOLD
                if effect.to == Destination.HOLD
                else BattleColumn.CHOOSING_TO_DROP
            )
        state[_BATTLE + column] = FLAG * battle.picks_left


@compiled
def describe_option(row: Array[Int16], battle: Battle, rules: Rules, option: int) -> int:
    """Says what an option is, whether or not it is legal, and returns its row of card features."""
    if option == SKIP:
        row[ActionColumn.SKIPS] = FLAG
        return 0
    if option >= FIRST_DRINK:
        row[ActionColumn.DRINKS] = FLAG
        return rules.drinks[battle.drinks[option - FIRST_DRINK]].features
    card = battle.cards[option]
    row[ActionColumn.CHOOSES_CARD if battle.choice else ActionColumn.PLAYS_CARD] = FLAG
    row[ActionColumn.GROWN_SCORE] = card.growth[Growth.SCORE]
    row[ActionColumn.GROWN_HITS] = clamp(FLAG * card.growth[Growth.HITS])
    row[ActionColumn.CUSTOMISED] = FLAG * (rules.cards[card.row].plain != card.row)
    row[ActionColumn.IN_HAND] = FLAG * (battle.choice != 0 and card.pile == Pile.HAND)
    row[ActionColumn.IN_DISCARD] = FLAG * (card.pile == Pile.DISCARD)
    return rules.cards[card.row].plain


@compiled
def preview_option(
    row: Array[Int16], after: Battle, battle: Battle, rules: Rules, option: int, par: int
) -> None:
    """Plays a legal option on the copy `after`, so that a preview cannot disagree with the rules."""
    preview(after, battle, rules, option)
    stats, gained = after.stats, after.stats[Stat.SCORE] - battle.stats[Stat.SCORE]
    if gained:
        row[ActionColumn.POINTS] = clamp(int(1000 * gained / mean_multiplier(battle) + 0.5))
        row[ActionColumn.SHARE_OF_PAR] = clamp(int(100 * gained / par))
    for index, stat in enumerate(_PREVIEWED):
        row[ActionColumn.STAMINA + index] = clamp(stats[stat] - battle.stats[stat])
    row[ActionColumn.STRENGTH] *= FLAG
    row[ActionColumn.PRESERVATION] *= FLAG
    hand_change = after.pile_sizes[Pile.HAND] - battle.pile_sizes[Pile.HAND] + (option < FIRST_DRINK)
    row[ActionColumn.CARDS_GAINED] = clamp(3 * (after.unseen_cards + hand_change))
    row[ActionColumn.LASTING] = 3 * (after.lasting_count - battle.lasting_count)
    row[ActionColumn.KEEPS_TURN] = FLAG * (option != SKIP and stats[Stat.USES] > 0)
    row[ActionColumn.LEAVES_CHARGED] = FLAG * (stats[Stat.CHARGE] >= FULL_POWER_CHARGE)
    row[ActionColumn.STAMINA_LEFT] = min(20, stats[Stat.STAMINA] + stats[Stat.GENKI])

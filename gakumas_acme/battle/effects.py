"""Runs one effect. A new `Op` gets its branch in `run_effect`."""

from gakumas_acme.battle.card_effects import apply_to_picked, create_cards, pick_cards
from gakumas_acme.battle.lasting import fire, install, recharge_signature_item
from gakumas_acme.battle.piles import discard_hand, draw, roll_whim
from gakumas_acme.battle.queries import ceil_permil, read_stat
from gakumas_acme.battle.score import add_points, genki_gain, hit_points
from gakumas_acme.battle.stances import begin_full_power, change_stance
from gakumas_acme.battle.state import NOBODY, STAT_LIMIT, Battle, Frame
from gakumas_acme.battle.stats import boosted, cure, lower_stat, raise_stat, shield_blocks
from gakumas_acme.catalog.model.terms import (
    FIRST_DEBUFF,
    FIRST_MODIFIER,
    FOREVER,
    LAST_DEBUFF,
    Event,
    Growth,
    Op,
    Pile,
    Stance,
    Stat,
)
from gakumas_acme.catalog.tables.rules import EffectRow, Rules
from gakumas_acme.compiled.jit import compiled


@compiled
def _grown(battle: Battle, frame: Frame, printed: int, kind: int) -> int:
    """Growth reaches only a card's own effects, and reduces nothing below 1."""
    growth = battle.cards[frame.card].growth[kind] if frame.own else 0
    return max(1, printed + growth) if growth else printed


@compiled
def _thousandths(battle: Battle, rules: Rules, effect: EffectRow, frame: Frame) -> int:
    """The effect's amount, before it is rounded up."""
    amount = 1000 * _grown(battle, frame, effect.value, effect.value_growth)
    if effect.permil:
        permil = _grown(battle, frame, effect.permil, effect.ratio_growth)
        share = permil * read_stat(battle, rules, effect.of, effect.search)
        rounds_down = effect.of == Stat.CHARGE_GAINED or (
            effect.of == Stat.MAX_STAMINA and effect.op == Op.LOSE
        )
        amount += share - share % 1000 if rounds_down else share
    return min(amount, 1_000_000 * STAT_LIMIT)


@compiled
def _counted(effect: EffectRow, buff: int) -> int:
    return effect.counting_permil if effect.counting == buff else 1000


@compiled
def _score(battle: Battle, rules: Rules, effect: EffectRow, frame: Frame, amount: int) -> None:
    concentration, condition = _counted(effect, Stat.CONCENTRATION), _counted(effect, Stat.GOOD_CONDITION)
    points = amount if effect.fixed else hit_points(battle, rules, amount, concentration, condition)
    can_grow = effect.value_growth == Growth.SCORE
    for _ in range(_grown(battle, frame, effect.times, Growth.HITS) if can_grow else effect.times):
        add_points(battle, points)
    if effect.of == Stat.GENKI and frame.direct:
        fire(battle, rules, Event.GENKI_SCORE, NOBODY)


@compiled
def _gain(battle: Battle, rules: Rules, effect_row: int, frame: Frame, thousandths: int) -> None:
    effect = rules.effects[effect_row]
    stat, amount = effect.stat, boosted(battle, effect.stat, thousandths)
    if FIRST_DEBUFF <= stat <= LAST_DEBUFF and shield_blocks(battle):
        return
    if stat >= FIRST_MODIFIER and effect.turns != FOREVER:
        install(battle, rules, effect_row, frame.card, frame.source, frame.source_row)
    elif stat == Stat.WHIM and battle.stats[stat] == 0:
        for index in range(battle.pile_sizes[Pile.HAND]):
            roll_whim(battle, rules, battle.hand[index])
    elif stat == Stat.GENKI and not effect.fixed:
        amount = genki_gain(battle, rules, amount, _counted(effect, Stat.MOTIVATION))
    raise_stat(battle, rules, stat, amount, frame.direct)


@compiled
def run_effect(battle: Battle, rules: Rules, effect_row: int, frame: Frame) -> None:
    effect, stats = rules.effects[effect_row], battle.stats
    op, thousandths = effect.op, _thousandths(battle, rules, effect, frame)
    amount = ceil_permil(thousandths, 1)
    if op == Op.GAIN:
        if effect.stat == Stat.SCORE:
            _score(battle, rules, effect, frame, amount)
        else:
            _gain(battle, rules, effect_row, frame, thousandths)
        if effect.spend:
            stats[effect.of] = ceil_permil(stats[effect.of], 1000 - effect.spend)
    elif op <= Op.MULTIPLY:
        change = -amount if op == Op.LOSE else ceil_permil(stats[effect.stat], amount) - stats[effect.stat]
        if change < 0:
            lower_stat(battle, rules, effect.stat, -change, effect.fixed, frame.direct)
        else:
            raise_stat(battle, rules, effect.stat, change, frame.direct)
    elif op == Op.STANCE:
        if change_stance(battle, rules, effect.stat, frame.direct) and effect.stat == Stance.FULL_POWER:
            begin_full_power(battle, rules)
    elif op <= Op.REDRAW:
        if op == Op.REDRAW:
            amount = battle.pile_sizes[Pile.HAND]
            discard_hand(battle, rules)
        draw(battle, rules, amount)
    elif op == Op.CREATE or (op == Op.PLAY and effect.count):
        create_cards(battle, rules, effect)
    elif op == Op.CURE:
        cure(battle, rules, effect.times)
    elif op == Op.RECHARGE:
        recharge_signature_item(battle, rules, amount)
    elif op <= Op.BAN:
        if op != Op.BAN or not shield_blocks(battle):
            lasting = install(battle, rules, effect_row, frame.card, frame.source, frame.source_row)
            lasting.direct = frame.direct and op == Op.DELAY
    else:
        if not battle.choice:
            pick_cards(battle, rules, effect_row, frame.card)
        if battle.option_count == 0:
            battle.choice = 0
            apply_to_picked(battle, rules, effect, frame)

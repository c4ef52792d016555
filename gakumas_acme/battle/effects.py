"""Runs one effect. A new `Op` gets its branch in `run_effect`."""

from gakumas_acme.battle.card_effects import apply_to_picked, create_cards, pick_cards
from gakumas_acme.battle.lasting import fire, install, recharge_signature_item
from gakumas_acme.battle.piles import discard_hand, draw, roll_whim
from gakumas_acme.battle.queries import ceil_permil, read_stat
from gakumas_acme.battle.score import add_points, counted, genki_gain, hit_points
from gakumas_acme.battle.stances import begin_full_power, change_stance
from gakumas_acme.battle.state import NOBODY, STAT_LIMIT, Battle, Frame, current_play
from gakumas_acme.battle.stats import boosted, cure, lower_stat, raise_stat, shield_blocks, spend_stat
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
    growth = current_play(battle).growth[kind] if frame.own else 0
    return max(1, printed + growth) if growth else printed


@compiled
def _thousandths(battle: Battle, rules: Rules, effect: EffectRow, frame: Frame) -> int:
    """The effect's amount, before it is rounded up."""
    amount = 1000 * _grown(battle, frame, effect.value, effect.value_growth)
    if effect.permil:
        permil = _grown(battle, frame, effect.permil, effect.ratio_growth)
        share = permil * read_stat(battle, rules, effect.of, effect.search)
        if effect.per_card:
            share *= read_stat(battle, rules, Stat.CARDS, effect.search)
        rounds_down = effect.of == Stat.CHARGE_GAINED or (
            effect.of == Stat.MAX_STAMINA and effect.op == Op.LOSE
        )
        amount += share - share % 1000 if rounds_down else share
    return min(amount, 1_000_000 * STAT_LIMIT)


@compiled
def _score(battle: Battle, rules: Rules, effect: EffectRow, frame: Frame, amount: int) -> None:
    points = (
        amount if effect.fixed else hit_points(battle, rules, amount, effect.counting, effect.counting_permil)
    )
    can_grow = effect.value_growth == Growth.SCORE
    for _ in range(_grown(battle, frame, effect.times, Growth.HITS) if can_grow else effect.times):
        add_points(battle, points)
    if effect.of == Stat.GENKI and frame.direct and not effect.per_card:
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
        amount = genki_gain(
            battle, rules, amount, counted(Stat.MOTIVATION, effect.counting, effect.counting_permil)
        )
    elif stat == Stat.ENTHUSIASM_TURNS:
        battle.kept_enthusiasm = battle.stats[Stat.ENTHUSIASM]
        amount *= battle.kept_enthusiasm > 0
    raise_stat(battle, rules, stat, amount, frame.direct)


@compiled
def _change(battle: Battle, rules: Rules, effect: EffectRow, frame: Frame, change: int) -> None:
    if change >= 0:
        raise_stat(battle, rules, effect.stat, change, frame.direct)
    elif not (effect.debuff and shield_blocks(battle)):
        lower_stat(battle, rules, effect.stat, -change, effect.fixed, frame.direct)


@compiled
def _act_on_cards(battle: Battle, rules: Rules, effect_row: int, frame: Frame) -> None:
    """If the player must choose the cards, this is called again when they have."""
    if not battle.choice:
        pick_cards(battle, rules, effect_row, frame.card)
    if battle.option_count == 0:
        battle.choice = 0
        apply_to_picked(battle, rules, rules.effects[effect_row], frame)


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
            spend_stat(battle, effect.of, stats[effect.of] * effect.spend // 1000)
    elif op == Op.LOSE or op == Op.MULTIPLY:
        change = -amount if op == Op.LOSE else ceil_permil(stats[effect.stat], amount) - stats[effect.stat]
        _change(battle, rules, effect, frame, change)
    elif op == Op.STANCE:
        if change_stance(battle, rules, effect.stat, frame.direct) and effect.stat == Stance.FULL_POWER:
            begin_full_power(battle, rules)
    elif op == Op.DRAW or op == Op.REDRAW:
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
    elif op == Op.WHEN or op == Op.DELAY or op == Op.REPEAT or op == Op.WAIVE or op == Op.BAN:
        if op != Op.BAN or not shield_blocks(battle):
            lasting = install(battle, rules, effect_row, frame.card, frame.source, frame.source_row)
            lasting.direct = frame.direct and op == Op.DELAY
    elif op == Op.MOVE or op == Op.UPGRADE or op == Op.GROW or op == Op.COPY or op == Op.PLAY:
        _act_on_cards(battle, rules, effect_row, frame)
    else:
        raise ValueError("an operation has no branch in run_effect")

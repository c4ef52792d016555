"""Gains and losses of every stat but the score, with the statuses that change or block them."""

import numpy as np

from gakumas_acme.battle.lasting import fire, fire_gain
from gakumas_acme.battle.state import NOBODY, STAT_LIMIT, Battle
from gakumas_acme.catalog.model.terms import FIRST_DEBUFF, LAST_DEBUFF, Event, Op, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import compiled, out_of_line

# The modifiers of each stat's gains. Where there is none, `Stat.CARDS` stands in, since its slot is always 0.
# These are tables because the processor cannot guess a branch on the stat.
_BONUS_OF, _GAIN_OF = (
    np.array([Stat.__members__.get(f"{stat.name}_{kind}", Stat.CARDS) for stat in Stat], np.int64)
    for kind in ("BONUS", "GAIN")
)


@compiled
def raise_stat(battle: Battle, rules: Rules, stat: int, amount: int, direct: bool) -> None:
    """Adds exactly the amount. Only a direct gain sets off triggers."""
    stats = battle.stats
    if stats[stat] == 0:
        battle.settled &= ~(1 << stat)  # A status that fell to 0 and came back is new.
    if stat == Stat.STAMINA:
        amount = 0 if stats[Stat.NO_RECOVERY] else min(amount, stats[Stat.MAX_STAMINA] - stats[stat])
    if stat == Stat.CHARGE or stat == Stat.ENTHUSIASM:
        total = Stat.CHARGE_GAINED if stat == Stat.CHARGE else Stat.ENTHUSIASM_GAINED
        stats[total] = min(STAT_LIMIT, stats[total] + amount)
    stats[stat] = min(STAT_LIMIT, stats[stat] + amount)
    if direct and amount > 0:
        fire_gain(battle, rules, stat, amount)


@compiled
def boosted(battle: Battle, stat: int, thousandths: int) -> int:
    """A gain after the modifiers that increase it, rounded up once."""
    bonus, boost = battle.stats[_BONUS_OF[stat]], battle.stats[_GAIN_OF[stat]]
    return ((thousandths + 1000 * bonus) * (1000 + boost) + 999_999) // 1_000_000


@compiled
def spend_stat(battle: Battle, stat: int, amount: int) -> None:
    """Takes up to the amount, and keeps the totals of what has been spent."""
    stats = battle.stats
    spent = min(amount, stats[stat])
    stats[stat] -= spent
    if stat == Stat.GENKI:
        stats[Stat.GENKI_SPENT] = min(STAT_LIMIT, stats[Stat.GENKI_SPENT] + spent)
    elif stat == Stat.GOOD_IMPRESSION:
        stats[Stat.GOOD_IMPRESSION_SPENT] = min(STAT_LIMIT, stats[Stat.GOOD_IMPRESSION_SPENT] + spent)


@compiled
def lose_stamina(battle: Battle, amount: int, ignores_genki: bool) -> bool:
    """Returns whether real stamina fell."""
    stats = battle.stats
    shielded = 0 if ignores_genki else min(amount, stats[Stat.GENKI])
    lost = min(amount - shielded, stats[Stat.STAMINA])
    stats[Stat.GENKI] -= shielded
    stats[Stat.GENKI_SPENT] += shielded
    stats[Stat.STAMINA] -= lost
    stats[Stat.STAMINA_SPENT] += lost
    return lost > 0


@compiled
def lower_stat(battle: Battle, rules: Rules, stat: int, amount: int, fixed: bool, direct: bool) -> None:
    if stat != Stat.STAMINA:
        spend_stat(battle, stat, amount)
    elif lose_stamina(battle, amount, fixed) and direct:
        fire(battle, rules, Event.STAMINA_LOSS, NOBODY)


@compiled
def shield_blocks(battle: Battle) -> bool:
    """Spends a charge of the debuff shield, if there is one."""
    is_shielded = battle.stats[Stat.DEBUFF_SHIELD] > 0
    battle.stats[Stat.DEBUFF_SHIELD] -= is_shielded
    return is_shielded


@out_of_line
def cure(battle: Battle, rules: Rules, count: int) -> None:
    """Removes that many kinds of debuff, or all for 0: in the order of `Stat`, and then bans."""
    left = count or STAT_LIMIT
    for stat in range(FIRST_DEBUFF, LAST_DEBUFF + 1):
        if left and battle.stats[stat]:
            left -= 1
            battle.stats[stat] = 0
    for index in range(battle.lasting_count):
        lasting = battle.lasting[index]
        if lasting.op == Op.GAIN and battle.stats[rules.effects[lasting.effect].stat] == 0:
            lasting.times = 0
        elif lasting.op == Op.BAN and lasting.times and left:
            left -= 1
            lasting.times = 0

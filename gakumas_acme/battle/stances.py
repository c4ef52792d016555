"""Anomaly's stances."""

from gakumas_acme.battle.lasting import fire
from gakumas_acme.battle.piles import hand_room, move
from gakumas_acme.battle.state import NOBODY, Battle, add_growth
from gakumas_acme.battle.stats import boosted, raise_stat
from gakumas_acme.catalog.model.terms import Destination, Event, Growth, Pile, Stance, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import compiled, out_of_line

FULL_POWER_CHARGE = 10


@compiled
def set_stance(battle: Battle, stance: int) -> None:
    """Only sets it, with the three stats that conditions read."""
    stats = battle.stats
    stats[Stat.STANCE] = stance
    stats[Stat.STRENGTH] = stance if stance <= Stance.STRENGTH2 else 0
    stats[Stat.PRESERVATION] = (
        stance - Stance.STRENGTH2 if Stance.PRESERVATION <= stance <= Stance.LEISURE else 0
    )
    stats[Stat.FULL_POWER] = stance == Stance.FULL_POWER


@compiled
def _release(battle: Battle, rules: Rules, old: int, new: int) -> None:
    """Pays out for leaving preservation or leisure."""
    settings = rules.settings
    battle.stats[Stat.USES] += settings.release_uses[old]
    raise_stat(battle, rules, Stat.GENKI, settings.release_genki[old], False)
    if old == Stance.LEISURE and new == Stance.FULL_POWER:
        for card in range(battle.card_count):
            add_growth(battle.cards[card], Growth.SCORE, settings.leisure_growth)
    else:
        enthusiasm = boosted(battle, Stat.ENTHUSIASM, 1000 * settings.release_enthusiasm[old])
        raise_stat(battle, rules, Stat.ENTHUSIASM, enthusiasm, False)


@compiled
def is_barred(battle: Battle, stance: int) -> bool:
    """Whether a debuff keeps the player from taking the stance."""
    stats = battle.stats
    if stats[Stat.STANCE_LOCK]:
        return True
    if stance == Stance.FULL_POWER:
        return stats[Stat.NO_FULL_POWER] > 0
    if stance > Stance.STRENGTH2:
        return stats[Stat.NO_PRESERVATION] > 0
    return stance != Stance.NONE and stats[Stat.NO_STRENGTH] > 0


@compiled
def _enter(battle: Battle, rules: Rules, direct: bool) -> None:
    """Counts the stance that has just been taken, and sets off its triggers."""
    stats = battle.stats
    stats[Stat.STANCE_CHANGES] += 1
    stats[Stat.STRENGTH_ENTRIES] += stats[Stat.STRENGTH] > 0
    stats[Stat.PRESERVATION_ENTRIES] += stats[Stat.PRESERVATION] > 0
    stats[Stat.FULL_POWER_ENTRIES] += stats[Stat.FULL_POWER]
    if direct:
        fire(battle, rules, Event.STANCE_CHANGE, NOBODY)
    if stats[Stat.FULL_POWER]:
        fire(battle, rules, Event.FULL_POWER, NOBODY)
    elif direct:
        fire(battle, rules, Event.STRENGTH if stats[Stat.STRENGTH] else Event.PRESERVATION, NOBODY)


@out_of_line
def change_stance(battle: Battle, rules: Rules, new: int, direct: bool) -> bool:
    """Returns whether the stance changed. Raising its level is no change."""
    stats = battle.stats
    old = stats[Stat.STANCE]
    to_strength = Stance.NONE < new <= Stance.STRENGTH2
    to_preservation = Stance.STRENGTH2 < new <= Stance.LEISURE
    if is_barred(battle, new) or old == Stance.FULL_POWER or old == new == Stance.NONE:
        return False
    if to_strength and stats[Stat.STRENGTH]:
        set_stance(battle, Stance.STRENGTH2)
        return False
    if to_preservation and stats[Stat.PRESERVATION]:
        set_stance(battle, max(old, new, Stance.PRESERVATION2))
        return False
    if stats[Stat.PRESERVATION]:
        _release(battle, rules, old, new)
    ends_strength = direct and stats[Stat.STRENGTH] > 0
    set_stance(battle, new)
    if new != Stance.NONE:
        _enter(battle, rules, direct)
    if ends_strength:
        fire(battle, rules, Event.STRENGTH_END, NOBODY)
    return True


@out_of_line
def begin_full_power(battle: Battle, rules: Rules) -> None:
    """Grants the extra use, and brings held cards back as far as there is room."""
    battle.stats[Stat.USES] += rules.settings.full_power_uses
    while battle.pile_sizes[Pile.HOLD] and hand_room(battle, rules):
        move(battle, rules, battle.hold[0], Destination.HAND)

"""The formulas for a hit of score and for a gain of genki."""

import math

from gakumas_acme.battle.queries import ceil_permil
from gakumas_acme.battle.state import SCORE_LIMIT, Battle
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import compiled

# The game subtracts this before rounding up, so that an exact product is not pushed to the next number.
_TOLERANCE = 0.0001


@compiled
def add_points(battle: Battle, points: int) -> None:
    """Applies the turn's multiplier and the cap."""
    room = (battle.score_cap or SCORE_LIMIT) - battle.stats[Stat.SCORE]
    gained = min(room, ceil_permil(points, battle.multiplier))
    battle.stats[Stat.SCORE] += gained
    battle.colour_scores[battle.colour] += gained
    battle.hit.points, battle.hit.multiplier = points, battle.multiplier


@compiled
def counted(buff: int, counting: int, permil: int) -> int:
    """How many times the buff counts, in thousandths, in an effect that counts `counting` by `permil`."""
    return permil if counting == buff else 1000


@compiled
def _stance_factor(battle: Battle, rules: Rules) -> int:
    stats = battle.stats
    factor = rules.settings.stance_score[stats[Stat.STANCE]]
    factor += stats[Stat.STRENGTH_EFFECT] if stats[Stat.STRENGTH] else 0
    return factor + (stats[Stat.FULL_POWER_EFFECT] if stats[Stat.FULL_POWER] else 0)


@compiled
def hit_points(battle: Battle, rules: Rules, printed: int, counting: int, permil: int) -> int:
    """The points of one hit, in which the buff `counting` counts `permil` thousandths of the usual."""
    stats, settings, hit = battle.stats, rules.settings, battle.hit
    concentration = stats[Stat.CONCENTRATION] * (1000 + stats[Stat.CONCENTRATION_EFFECT])
    buffed = printed + ceil_permil(concentration, 1) + stats[Stat.ENTHUSIASM] - stats[Stat.TENSION]
    if counting == Stat.CONCENTRATION:
        buffed += (concentration * (permil - 1000) + 999_999) // 1_000_000
    elif counting == Stat.ENTHUSIASM:
        buffed += ceil_permil(stats[Stat.ENTHUSIASM], permil - 1000)
    condition = 1000.0
    if stats[Stat.GOOD_CONDITION]:
        turns = stats[Stat.GOOD_CONDITION] if stats[Stat.PERFECT_CONDITION] else 0
        bonus = settings.good_condition_bonus + settings.perfect_condition_bonus * turns
        condition += bonus * counted(Stat.GOOD_CONDITION, counting, permil) * 0.001
    boost = 1000.0 + stats[Stat.SCORE_UP]
    if stats[Stat.PRIDE]:
        smaller = min(stats[Stat.GOOD_IMPRESSION], stats[Stat.MOTIVATION])
        boost += min(settings.pride_limit, settings.pride_bonus * smaller)
    boost *= max(0, 1000 - stats[Stat.SCORE_DOWN]) * 0.001 * (stats[Stat.SLUMP] == 0)
    if stats[Stat.POOR_CONDITION]:
        boost *= settings.poor_condition_factor * 0.001
    hit.printed, hit.buffed, hit.stance = printed, max(0, buffed), _stance_factor(battle, rules)
    hit.condition, hit.boost = int(condition + 0.5), int(boost + 0.5)
    return math.ceil(min(hit.stance * boost * condition * hit.buffed * 1e-9, SCORE_LIMIT) - _TOLERANCE)


@compiled
def genki_gain(battle: Battle, rules: Rules, printed: int, motivation_permil: int) -> int:
    stats = battle.stats
    if stats[Stat.NO_GENKI]:
        return 0
    thousandths = 1000 * (printed - stats[Stat.TIMIDITY]) + stats[Stat.MOTIVATION] * motivation_permil
    factor = rules.settings.unease_factor if stats[Stat.UNEASE] else 1000
    return max(0, (thousandths * factor + 999_999) // 1_000_000)

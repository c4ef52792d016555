"""Explains a hit of score: the engine's own record of it, and the growth and the statuses behind its numbers."""

import numpy as np

from gakumas_acme.battle import flow
from gakumas_acme.battle.state import Battle, Hit
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.envs.view.battle import copy_of
from gakumas_acme.envs.view.names import amounts
from gakumas_acme.envs.view.types import Amounts, HitView

# The statuses behind each factor of a hit.
_BEHIND = {
    "condition": (Stat.GOOD_CONDITION, Stat.PERFECT_CONDITION),
    "boost": (Stat.SCORE_UP, Stat.PRIDE, Stat.SCORE_DOWN, Stat.POOR_CONDITION),
}


def view_hit(before: Battle, after: Battle, effect: Effect | None, rules: Rules) -> HitView:
    """The step from `before` to `after` has scored."""
    factors = dict(zip(Hit.dtype.names or (), np.asarray(after.hit).tolist(), strict=True))
    return HitView(
        factors,
        growth=_growth(before, after, rules),
        buffs=_buffs(before, effect, factors["buffed"] - factors["printed"]),
        statuses={factor: tuple(amounts(stats, before.stats)) for factor, stats in _BEHIND.items()},
    )


def _growth(before: Battle, after: Battle, rules: Rules) -> int:
    """Takes the step again as if the card had not grown, and compares."""
    if not before.play_count or not before.plays[before.play_count - 1].growth.any():
        return 0
    plain = copy_of(before)
    plain.plays[plain.play_count - 1].growth[:] = 0
    flow.advance(plain, rules, 1)
    is_fixed = not after.hit.stance
    return int(after.hit.points - plain.hit.points if is_fixed else after.hit.printed - plain.hit.printed)


def _buffs(battle: Battle, effect: Effect | None, added: int) -> Amounts:
    """Shares out the points that statuses added. The rest goes to the status that counted more than once."""
    buffs = amounts((Stat.CONCENTRATION, Stat.ENTHUSIASM, Stat.TENSION), battle.stats)
    if not buffs or (effect and effect.fixed):
        return {}
    if "tension" in buffs:
        buffs["tension"] *= -1
    counted = effect.counting.of.word if effect and effect.counting else ""
    buffs[counted if counted in buffs else next(iter(buffs))] += added - sum(buffs.values())
    return buffs

"""Takes one step of a battle, with the outcome of each chance event supplied by the caller."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any, Literal

from gakumas_acme.advice.copies import has_whim_cost, place_of
from gakumas_acme.advice.engine import can_be_created, count_candidates
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import script_battle, support_upgrade
from gakumas_acme.battle.state import NOBODY, Battle, FrameStep, Moment
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Op, Pick, Pile, Stat
from gakumas_acme.envs.view.battle import copy_of
from gakumas_acme.errors import GakumasError


@dataclasses.dataclass(frozen=True)
class Chance:
    """Something that chance decides.

    Attributes:
        battle: As it stands at that point.
        outcomes: Instances for a draw or a pick, rows for a creation, and costs for whim.
        card: The instance whose cost whim rolls.
    """

    kind: Literal["draw", "pick", "create", "cost"]
    battle: Battle
    outcomes: list[int]
    card: int = NOBODY


@dataclasses.dataclass(frozen=True)
class Outcome:
    """One of a chance's outcomes. For a draw, it comes with the levels that support cards added, and their bits."""

    value: int
    levels: int = 0
    supports: int = 0


Decider = Callable[[Chance], Outcome]


def take_step(battle: Battle, data: GameData, decide: Decider) -> Battle:
    """The battle one step on. The battle that is passed in is left as it was."""
    ready, effect = copy_of(battle), _next_effect(battle, data)
    ready.support_odds[:] = 0
    picks = [] if effect is None else _decide_picks(ready, effect, data, decide)
    after, draws = _advance_with_draws(ready, picks, data, decide)
    after.scripted, after.support_odds[:] = False, battle.support_odds
    was_in_hand = battle.hand[: battle.pile_sizes[Pile.HAND]].tolist()
    has_cost = [card for card in was_in_hand if battle.stats[Stat.WHIM] and card not in draws]
    settings = data.rules.settings
    for card in after.hand[: after.pile_sizes[Pile.HAND]].tolist() if after.stats[Stat.WHIM] else ():
        if card not in has_cost and has_whim_cost(after, card, data):
            costs = sorted(set(settings.whim_costs[: settings.whim_cost_count].tolist()))
            after.cards[card].whim_cost = decide(Chance("cost", after, costs, card)).value
    return after


def _next_effect(battle: Battle, data: GameData) -> int | None:
    """Its row, if the next step is an effect that may pick or create cards."""
    frame = battle.frames[battle.depth - 1]
    if not battle.depth or battle.choice or frame.stage != FrameStep.EFFECTS or frame.effect == frame.end:
        return None
    op = data.rules.effects[frame.effect].op
    return int(frame.effect) if op == Op.CREATE or op >= Op.MOVE else None


def _decide_picks(battle: Battle, row: int, data: GameData, decide: Decider) -> list[int]:
    """The script of picks for the effect. It may also reorder the draw pile, to put the right cards on top."""
    rules, effect, blind = data.rules, data.rules.effects[row], copy_of(battle)
    # A blind step leaves undone what the player cannot foresee, and counts those cards.
    blind.blind, blind.unseen_cards = True, 0
    flow.advance(blind, rules, 1)
    wanted, pick = int(blind.unseen_cards), rules.searches[effect.search].pick
    if not wanted:
        return []
    if effect.op == Op.CREATE or (effect.op == Op.PLAY and effect.count):
        pool = dict.fromkeys(rules.pooled[effect.first : effect.first + effect.count].tolist())
        rows = [card for card in pool if can_be_created(battle, rules, card)]
        return [decide(Chance("create", battle, rows)).value for _ in range(wanted if rows else 0)]
    if pick not in (Pick.RANDOM, Pick.FIRST):
        return []
    count = count_candidates(battle, rules, row, int(battle.frames[battle.depth - 1].card))
    left, picks = battle.options[:count].tolist(), []
    for _ in range(wanted):
        possible = left if pick == Pick.RANDOM else _may_come_first(battle, left)
        picks.append(decide(Chance("pick", battle, possible)).value)
        if pick == Pick.FIRST:
            _swap(battle.draw_pile[: battle.pile_sizes[Pile.DRAW]], left[0], picks[-1])
            left = [left[0] if card == picks[-1] else card for card in left[1:]]
        else:
            left = [card for card in left if card != picks[-1]]
    return picks


def _advance_with_draws(
    ready: Battle, picks: list[int], data: GameData, decide: Decider
) -> tuple[Battle, list[int]]:
    """The script of draws ends in a card that does not exist, so the engine stops at each draw that is still open."""
    draws: list[int] = []
    while True:
        after = copy_of(ready)
        script_battle(after, [*draws, NOBODY], picks)
        try:
            flow.advance(after, data.rules, 1)
        except GakumasError:
            if after.script.next_draw <= len(draws):
                raise
        else:
            return after, draws
        from_top = after.draw_pile[: after.pile_sizes[Pile.DRAW]][::-1].tolist()
        drawn = decide(Chance("draw", after, _may_come_first(after, from_top)))
        draws.append(drawn.value)
        # The card rises before it is drawn, so that what it does on entering the hand is of the new level.
        for _ in range(drawn.levels):
            support_upgrade(ready, data.rules, drawn.value)
        ready.supports_used |= drawn.supports


def _may_come_first(battle: Battle, from_top: Sequence[int]) -> list[int]:
    """Cards that the player saw go on top come first, and those at the bottom last. Any order among them will do."""
    if not (battle.known_top or battle.known_bottom):
        return list(from_top)
    return [card for card in from_top if place_of(battle, card) == place_of(battle, from_top[0])]


def _swap(cards: Any, one: int, other: int) -> None:
    is_one, is_other = cards == one, cards == other
    cards[is_one], cards[is_other] = other, one


def is_running(battle: Battle) -> bool:
    """Whether it is on its way to the next decision."""
    return not battle.option_count and battle.moment != Moment.OVER

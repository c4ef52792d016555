"""Plays a battle one option at a time, by previewing each and projecting the final score."""

import json
from typing import Any

from gakumas_acme.battle.flow import act, preview
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Battle, is_over
from gakumas_acme.catalog.model.terms import Destination, Growth, Op, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.traits import Trait
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.envs.game import MOST_DECISIONS, must_end_turn
from gakumas_acme.files.storage import ASSETS
from gakumas_acme.players.projection import Projection, Weight, project, study_deck

WEIGHTS_FILE = ASSETS / "players" / "greedy.json"
_CERTAIN = 1e15


def new_projection() -> Any:
    """An array of one `Projection`, with the tuned weights."""
    work = Projection.zeros(1)
    weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    work["weights"] = [weights[weight.word] for weight in Weight]
    return work


@compiled
def _rate_choice(battle: Battle, rules: Rules, option: int) -> float:
    """Takes or holds the card that scores most, and drops the one that scores least."""
    if option == SKIP:
        return -_CERTAIN
    card, effect = battle.cards[option], rules.effects[battle.choice]
    traits = rules.card_traits[card.row]
    hits = traits[Trait.HITS] / 5 + card.growth[Growth.HITS]
    worth = 2 * traits[Trait.SCORE] + hits * (card.growth[Growth.SCORE] + 8) + 2 * traits[Trait.USES]
    worth += 5 * rules.cards[card.row].rarity
    return -worth if effect.op == Op.MOVE and effect.to in (Destination.DISCARD, Destination.LOST) else worth


@compiled
def _rate_move(work: Projection, battle: Battle, rules: Rules, option: int) -> float:
    after = work.after
    preview(after, battle, rules, option)
    if is_over(after):  # It reaches the cap.
        return _CERTAIN + after.stats[Stat.STAMINA] - 100 * (option >= FIRST_DRINK)
    worth = project(work, after, rules, 0 if option == SKIP else after.stats[Stat.USES])
    if FIRST_DRINK <= option < SKIP and battle.stats[Stat.TURNS_LEFT] > 1:
        # A drink that scores will score more once the buffs have built up.
        worth -= (1 + work.weights[Weight.DRINK_PATIENCE]) * (
            after.stats[Stat.SCORE] - battle.stats[Stat.SCORE]
        )
    return worth


@entry_point
def greedy_option(work: Projection, battle: Battle, rules: Rules, may_drink: bool) -> int:
    """One of `battle.options`."""
    best, best_worth = int(battle.options[battle.option_count - 1]), -2 * _CERTAIN
    if battle.option_count == 1:
        return best
    if must_end_turn(battle):
        return SKIP
    study_deck(work, battle, rules)
    # A drink costs no use, so it is worth taking if it improves on the position as it stands.
    standing = 0.0
    if may_drink and not battle.choice and battle.options[battle.option_count - 2] >= FIRST_DRINK:
        standing = project(work, battle, rules, battle.stats[Stat.USES])
    for index in range(battle.option_count):
        option = int(battle.options[index])
        if battle.choice:
            worth = _rate_choice(battle, rules, option)
        elif FIRST_DRINK <= option < SKIP:
            if may_drink and best_worth < _CERTAIN and _rate_move(work, battle, rules, option) > standing:
                return option
            continue
        else:
            worth = _rate_move(work, battle, rules, option)
        if worth > best_worth:
            best, best_worth = option, worth
    return best


@entry_point
def play_out(work: Projection, battle: Battle, rules: Rules, may_drink: bool) -> None:
    """Plays the battle to its end, or until it is cut off."""
    while not is_over(battle) and battle.decisions < MOST_DECISIONS:
        act(battle, rules, greedy_option(work, battle, rules, may_drink))

"""Evolves drawn decks to score well, so that training meets the synergies that people build decks around."""

import dataclasses
import json
from collections.abc import Callable
from typing import Any

import numpy as np

from gakumas_acme.battle.builder import Lineup, build_battle
from gakumas_acme.battle.flow import start_battle
from gakumas_acme.battle.setup import seed_battle
from gakumas_acme.battle.state import Battle, copy_battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Category, Colour, Origin, Plan, Rarity, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.task import DRAWN_LOADOUTS, Task
from gakumas_acme.players.greedy_battle import new_projection, play_out
from gakumas_acme.players.projection import Projection
from gakumas_acme.produce.state import Run

_SCENARIOS = ("nia_master", "first_star_master", "first_star_legend")
# Each deck draws these from a range, so that the decks run from barely changed to finely tuned.
_CARDS, _ITEMS, _SWAPS = (14, 25), (1, 5), (10, 110)
_GAMES_PER_TRIAL = 12
# New luck now and then keeps a deck from being tuned to a few shuffles.
_SWAPS_PER_LUCK = 10


@entry_point
def _mean_log_score(built: Battle, battle: Battle, work: Projection, rules: Rules, seed: int) -> float:
    total = 0.0
    for game in range(_GAMES_PER_TRIAL):
        copy_battle(battle, built)
        seed_battle(battle, seed + game)
        start_battle(battle, rules)
        play_out(work, battle, rules, True)
        total += np.log(100 + battle.stats[Stat.SCORE])
    return total / _GAMES_PER_TRIAL


class _Breeder:
    """Swaps one card at a time for a random one, and keeps the swap if the greedy player scores more."""

    def __init__(self, data: GameData, rng: np.random.Generator) -> None:
        self._data, self._rng = data, rng
        self._work, self._built, self._scratch = new_projection()[0], Battle.new(), Battle.new()
        self._offers = {plan: _cards_on_offer(data, plan) for plan in Plan}

    def trim(self, run: Run) -> Lineup:
        """The run's battle, with fewer cards and items. The first card is the idol's own, and always stays."""
        battle, rules = run.battle, self._data.rules
        deck, size = run.deck[: run.card_count].tolist(), self._rng.integers(*_CARDS)
        while len(deck) > size:
            deck.pop(self._rng.integers(1, len(deck)))
        items = [item for item in run.items[: run.item_count].tolist() if rules.items[item].effects.count]
        return Lineup(
            [
                (int(battle.turn_colours[n]), int(battle.turn_multipliers[n]))
                for n in range(battle.turn_count)
            ],
            deck,
            int(battle.stats[Stat.MAX_STAMINA]),
            plan=Plan(battle.plan),
            items=items[: self._rng.integers(*_ITEMS)],
        )

    def improve(self, lineup: Lineup) -> Lineup:
        identity = self._data.rules.cards["identity"]
        for swap in range(self._rng.integers(*_SWAPS)):
            if swap % _SWAPS_PER_LUCK == 0:
                luck = int(self._rng.integers(2**40))
                best = self._rate(lineup, luck)
            deck, card = list(lineup.deck), int(self._rng.choice(self._offers[lineup.plan]))
            if self._data.card(card).unique and identity[card] in identity[deck]:
                continue
            deck[self._rng.integers(1, len(deck))] = card
            tried = dataclasses.replace(lineup, deck=deck)
            if (rating := self._rate(tried, luck)) > best:
                lineup, best = tried, rating
        return lineup

    def _rate(self, lineup: Lineup, luck: int) -> float:
        rules = self._data.rules
        built = build_battle(lineup, rules, into=self._built)
        return _mean_log_score(built, self._scratch, self._work, rules, luck)


def _cards_on_offer(data: GameData, plan: Plan) -> list[int]:
    """The rows of the cards that any idol of the plan can collect, upgraded once."""
    rows = []
    for key in data.index.card_keys[1 : data.index.plain_cards]:
        levels = data.catalog.cards[key.id]
        card = levels[key.upgrade]
        if (
            key.upgrade == min(1, len(levels) - 1)
            and card.plan in (plan, Plan.COMMON)
            and card.origin in (Origin.ORDINARY, Origin.SUPPORT)
            and card.category != Category.TROUBLE
            and card.rarity != Rarity.LEGEND
        ):
            rows.append(data.index.cards[key])
    return rows


def _as_loadout(lineup: Lineup, data: GameData) -> dict[str, Any]:
    keys = [data.index.card_keys[row] for row in lineup.deck]
    return {
        "max_stamina": lineup.max_stamina,
        "plan": lineup.plan.word,
        "turns": [f"{Colour(colour).word} {thousandths / 10}%" for colour, thousandths in lineup.turns],
        "items": [data.index.item_ids[row] for row in lineup.items],
        "deck": [
            {"id": key.id, "upgrade": key.upgrade, "customisation": key.steps}
            if key.steps
            else key.id + "+" * key.upgrade
            for key in keys
        ],
    }


def evolve_decks(
    data: GameData, count: int, idol: str, first_game: int, seed: int, report: Callable[[str], None]
) -> str:
    """A file of loadouts, as JSON. `idol` is that field of `Task`.

    The decks start as those of the games from the seed `first_game` on, and `seed` fixes their changes.
    """
    tasks = [Task("exam", scenario, idol=idol, loadouts=DRAWN_LOADOUTS) for scenario in _SCENARIOS]
    envs = BatchEnvironment(data, tasks, count, first_game)
    envs.reset()
    breeder, loadouts = _Breeder(data, np.random.default_rng(seed)), []
    for number, game in enumerate(envs.get_state(copy=False).records, 1):
        loadouts.append(_as_loadout(breeder.improve(breeder.trim(game.run)), data))
        if number % 100 == 0:
            report(f"{number} of {count} decks")
    return json.dumps(loadouts) + "\n"

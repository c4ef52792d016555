"""What a history must tell next, with the candidates, for messages and for programs that ask the player."""

import dataclasses
from typing import Any, Literal

from gakumas_acme.advice.copies import as_text, distinct_cards, written_among
from gakumas_acme.advice.history_chance import Chance
from gakumas_acme.advice.origins import written_card
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.envs.view.names import name_card, name_drink, name_source
from gakumas_acme.envs.view.types import Named

_MOST_SHOWN = 12
_WANTED = {
    "draw": "the next card drawn (`draw`)",
    "pick": "the card that {source} picked at random (`pick`)",
    "create": "the card that {source} created (`create`)",
    "cost": "the cost that whim gave {card} (`cost`)",
    "move": "a move",
    "choose": "the card chosen for {source} (`choose`)",
}


@dataclasses.dataclass(frozen=True)
class Candidate:
    """One thing that can come next.

    Attributes:
        entry: What to append to `history` if it did.
        subject: The card or drink, if it is about one.
        number: The option or instance in the battle; for a creation the card's row, and for whim the cost.
    """

    entry: str | dict[str, Any]
    subject: Named | None
    number: int


@dataclasses.dataclass(frozen=True)
class Need:
    """What a history must tell next: an outcome of chance, or else the player's `move` or the card to `choose`.

    Attributes:
        candidates: Copies that are as good as each other make one candidate.
        source: What the effect that asks comes from, if an effect asks.
        card: The card whose cost whim has rolled.
    """

    kind: Literal["draw", "pick", "create", "cost", "move", "choose"]
    turn: int
    candidates: tuple[Candidate, ...]
    source: Named | None = None
    card: Named | None = None

    @property
    def is_decision(self) -> bool:
        return self.kind in ("move", "choose")

    def __str__(self) -> str:
        source = self.source and (self.source.name or f"the {self.source.kind}")
        wanted = _WANTED[self.kind].format(source=source, card=self.card and self.card.name)
        shown = [_shown(candidate.entry, self.is_decision) for candidate in self.candidates[:_MOST_SHOWN]]
        more = len(self.candidates) - len(shown)
        return f"{wanted}, which can be {' / '.join(shown)}{f' or {more} more' * (more > 0)}"


def need_of_chance(chance: Chance, data: GameData) -> Need:
    battle, kind, card = chance.battle, chance.kind, None
    if kind == "cost":
        candidates = [Candidate({kind: cost}, None, cost) for cost in chance.outcomes]
        card = name_card(data, battle.cards[chance.card].row)
    elif kind == "create":
        candidates = [
            Candidate({kind: written_card(row, data)}, name_card(data, row), row) for row in chance.outcomes
        ]
    else:
        candidates = _card_candidates(battle, kind, chance.outcomes, data)
    return Need(kind, turn_of(battle), tuple(candidates), _asker(battle, data), card)


def need_of_decision(battle: Battle, data: GameData) -> Need:
    options = battle.options[: battle.option_count].tolist()
    cards = [option for option in options if option < FIRST_DRINK]
    candidates = _card_candidates(battle, "choose" if battle.choice else "play", cards, data)
    for row, option in drinks_on_offer(battle).items():
        name = data.catalog.label("drinks", data.index.drink_ids[row])
        candidates.append(Candidate({"drink": name}, name_drink(data, row), option))
    if SKIP in options:
        candidates.append(Candidate("decline" if battle.choice else "skip", None, SKIP))
    return Need(
        "choose" if battle.choice else "move", turn_of(battle), tuple(candidates), _asker(battle, data)
    )


def drinks_on_offer(battle: Battle) -> dict[int, int]:
    """The option of the first drink of each row."""
    slots = [] if battle.choice else battle.drinks.tolist()
    return {row: FIRST_DRINK + slots.index(row) for row in slots if row}


def _card_candidates(battle: Battle, kind: str, cards: list[int], data: GameData) -> list[Candidate]:
    distinct = distinct_cards(battle, cards, data)
    return [
        Candidate(
            {kind: written_among(battle, card, distinct, data)}, name_card(data, battle.cards[card].row), card
        )
        for card in distinct
    ]


def _asker(battle: Battle, data: GameData) -> Named | None:
    frame = battle.frames[battle.depth - 1]
    return name_source(data, frame.source, frame.source_row) if battle.depth else None


def turn_of(battle: Battle) -> int:
    return max(1, int(battle.stats[Stat.TURN]))


def _shown(entry: str | dict[str, Any], with_key: bool) -> str:
    if isinstance(entry, str):
        return entry
    ((key, value),) = entry.items()
    return f"{key}: " * with_key + as_text(value)

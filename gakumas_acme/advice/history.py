"""Replays a battle from its history, and says what must be told next. docs/positions.md gives the format."""

import collections
import dataclasses
from typing import Any, Literal, NamedTuple

from gakumas_acme.advice.copies import as_text, distinct_cards, find_copy, written_among
from gakumas_acme.advice.history_chance import Chance, Outcome, is_running, take_step
from gakumas_acme.advice.origins import written_card
from gakumas_acme.advice.position_format import Happening, SeenCard
from gakumas_acme.advice.positions import build_position
from gakumas_acme.advice.question import Question
from gakumas_acme.advice.setup import set_up
from gakumas_acme.advice.spelling import spell_out
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, build_battle
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Battle, CapacityError, Moment
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Pile, Stat
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.envs.view.names import name_card, name_drink, name_source
from gakumas_acme.envs.view.types import Named
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.notes import noting
from gakumas_acme.files.wording import say

# Between two decisions. A real game takes a few dozen.
_MOST_STEPS = 10_000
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


@dataclasses.dataclass(frozen=True)
class Progress:
    """Where a history has led. `need` is None once the battle is over.

    Attributes:
        battle: The engine's record. Its random streams and the order of its draw pile mean nothing.
    """

    battle: Battle
    need: Need | None
    notes: list[str]


def follow(question: Question, data: GameData) -> Progress:
    """Replays the question's `history`, from its `position` if it has one. An impossible entry raises."""
    with noting() as notes:
        question = spell_out(question, data.catalog)
        setup = set_up(question, data)
    if setup.shuffles_turns:
        raise GakumasError("a history needs `turns`: the colour of every turn, from the first")
    return _Replay(question, setup.lineup, data, notes + setup.notes).run()


def battle_asked(question: Question, lineup: Lineup, data: GameData, notes: list[str]) -> Battle:
    """The battle at the decision that a question, already spelt out, asks about."""
    if question.position and not question.history:
        return build_position(question.position, lineup, data, notes)
    progress = _Replay(question, lineup, data, notes).run()
    if progress.need is None:
        raise GakumasError(
            f"history: the battle is over, with a score of {progress.battle.stats[Stat.SCORE]:,}"
        )
    if not progress.need.is_decision:
        raise GakumasError(
            f"history: it stops on turn {progress.need.turn}, which still needs {progress.need}"
        )
    return progress.battle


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
    return Need(kind, _turn_of(battle), tuple(candidates), _asker(battle, data), card)


def need_of_decision(battle: Battle, data: GameData) -> Need:
    options = battle.options[: battle.option_count].tolist()
    cards = [option for option in options if option < FIRST_DRINK]
    candidates = _card_candidates(battle, "choose" if battle.choice else "play", cards, data)
    for row, option in _drinks_on_offer(battle).items():
        name = data.catalog.label("drinks", data.index.drink_ids[row])
        candidates.append(Candidate({"drink": name}, name_drink(data, row), option))
    if SKIP in options:
        candidates.append(Candidate("decline" if battle.choice else "skip", None, SKIP))
    return Need(
        "choose" if battle.choice else "move", _turn_of(battle), tuple(candidates), _asker(battle, data)
    )


class _Told(NamedTuple):
    """One card, drink or number of the history, with the number of its entry."""

    entry: int
    kind: str
    value: Any


class _Untold(Exception):
    """The history ends before this chance is decided."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance


class _Replay:
    def __init__(self, question: Question, lineup: Lineup, data: GameData, notes: list[str]) -> None:
        self._data, self._notes = data, notes
        if question.position:
            self._battle = build_position(question.position, lineup, data, notes)
        else:
            self._battle = build_battle(lineup, data.rules)
            flow.shuffle_deck(self._battle, data.rules)
        self._told = collections.deque(
            _Told(number, happening.kind, value)
            for number, happening in enumerate(question.history or (), start=1)
            for value in _values(happening)
        )

    def run(self) -> Progress:
        try:
            while self._run_to_decision() and self._told:
                self._make_move()
        except _Untold as stop:
            return Progress(stop.chance.battle, need_of_chance(stop.chance, self._data), self._notes)
        except GakumasError as error:
            raise GakumasError(f"history: on turn {_turn_of(self._battle)}, {error}") from None
        if self._battle.moment != Moment.OVER:
            return Progress(self._battle, need_of_decision(self._battle, self._data), self._notes)
        if self._told:
            raise GakumasError(
                f"history: the battle ends on turn {_turn_of(self._battle)}, before {self._next_told()}"
            )
        return Progress(self._battle, None, self._notes)

    def _run_to_decision(self) -> bool:
        """Returns False if the battle ends first."""
        for _ in range(_MOST_STEPS):
            if not is_running(self._battle):
                return bool(self._battle.moment != Moment.OVER)
            self._battle = take_step(self._battle, self._data, self._decide)
        raise CapacityError("some effects set each other off for ever")

    def _make_move(self) -> None:
        battle, (_, kind, value) = self._battle, self._told[0]
        if kind == "correct":
            _correct(battle, value)
        elif (option := self._option_for(kind, value)) is not None:
            flow.choose(battle, self._data.rules, option)
        else:
            raise self._impossible(need_of_decision(battle, self._data))
        self._told.popleft()

    def _option_for(self, kind: str, value: Any) -> int | None:
        battle = self._battle
        options = battle.options[: battle.option_count].tolist()
        if kind == ("choose" if battle.choice else "play"):
            return find_copy(battle, value, options, self._data)
        if kind == ("decline" if battle.choice else "skip") and SKIP in options:
            return SKIP
        return _drinks_on_offer(battle).get(self._data.index.drinks[value]) if kind == "drink" else None

    def _decide(self, chance: Chance) -> Outcome:
        if not self._told:
            raise _Untold(chance)
        first = self._told[0]
        # The cards of one draw may be listed in any order, though some can only have come before a reshuffle.
        for told in self._told if first.kind == chance.kind == "draw" else [first]:
            if told.entry != first.entry:
                break
            if told.kind == chance.kind and (outcome := self._outcome(chance, told.value)):
                self._told.remove(told)
                return outcome
        raise self._impossible(need_of_chance(chance, self._data))

    def _outcome(self, chance: Chance, told: Any) -> Outcome | None:
        if chance.kind in ("cost", "create"):
            value = told if chance.kind == "cost" else card_row(self._data, told.choice)
            return Outcome(value) if value in chance.outcomes else None
        card = find_copy(chance.battle, told, chance.outcomes, self._data, is_drawn=chance.kind == "draw")
        return None if card is None else self._with_supports(chance.battle, card, told)

    def _with_supports(self, battle: Battle, card: int, seen: SeenCard) -> Outcome:
        """Unless the history says which support cards raised the card, the first that still could are taken."""
        levels = seen.upgrade - int(self._data.rules.cards[battle.cards[card].row].upgrade)
        free = [bit + 1 for bit in range(battle.support_count) if not battle.supports_used >> bit & 1]
        name = self._data.card_name(card_row(self._data, seen.choice)) if levels else ""
        if len({*seen.by} & {*free}) < len(seen.by) or (battle.support_count and levels > len(free)):
            raise GakumasError(
                f"{name} cannot have been upgraded so: each of `supports` upgrades one card a turn"
            )
        if (
            levels
            and not battle.support_count
            and (note := say("positions.support_upgrade", name)) not in self._notes
        ):
            self._notes.append(note)
        return Outcome(card, levels, sum(1 << number - 1 for number in seen.by or free[:levels]))

    def _impossible(self, need: Need) -> GakumasError:
        _, kind, value = self._told[0]
        battle, reason = self._battle, "is not possible"
        if kind == "play" and need.kind == "move":
            hand = battle.hand[: battle.pile_sizes[Pile.HAND]].tolist()
            is_held = find_copy(battle, value, hand, self._data) is not None
            reason = "cannot be played now" if is_held else "is not in the hand"
        return GakumasError(f"{self._next_told()} {reason}. The battle needs {need}")

    def _next_told(self) -> str:
        _, kind, value = self._told[0]
        if isinstance(value, SeenCard):
            value = self._data.card_name(card_row(self._data, value.choice))
        elif kind == "drink":
            value = self._data.catalog.name_of("drinks", value)
        return f"`{kind}`" if kind in ("skip", "decline", "correct") else f"`{kind}: {value}`"


def _values(happening: Happening) -> tuple[Any, ...]:
    value = getattr(happening, happening.kind)
    return value if isinstance(value, tuple) else (value,)


def _correct(battle: Battle, numbers: dict[Stat, int]) -> None:
    stats = battle.stats
    if (
        numbers.get(Stat.STAMINA, 0) > stats[Stat.MAX_STAMINA]
        or not 1 <= numbers.get(Stat.TURNS_LEFT, 1) <= 99
    ):
        raise GakumasError("`correct` takes stamina up to the maximum, and from 1 to 99 turns left")
    if numbers.get(Stat.WHIM) and not stats[Stat.WHIM]:
        raise GakumasError("`correct` cannot start whim, which also rolls costs; give a `position`")
    for stat, amount in numbers.items():
        stats[stat] = amount
    if not battle.choice:
        battle.option_count = 0  # The engine lists them again, since other cards may be playable now.


def _drinks_on_offer(battle: Battle) -> dict[int, int]:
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


def _turn_of(battle: Battle) -> int:
    return max(1, int(battle.stats[Stat.TURN]))


def _shown(entry: str | dict[str, Any], with_key: bool) -> str:
    if isinstance(entry, str):
        return entry
    ((key, value),) = entry.items()
    return f"{key}: " * with_key + as_text(value)

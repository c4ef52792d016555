"""Replays a battle from its history, and says what must be told next. docs/positions.md gives the format."""

import collections
import dataclasses
from typing import Any, NamedTuple

from gakumas_acme.advice.copies import find_copy
from gakumas_acme.advice.history_chance import Chance, Outcome, is_running, take_step
from gakumas_acme.advice.history_needs import Need, drinks_on_offer, need_of_chance, need_of_decision, turn_of
from gakumas_acme.advice.position_format import Happening, SeenCard
from gakumas_acme.advice.positions import build_position
from gakumas_acme.advice.question import Question
from gakumas_acme.advice.setup import set_up
from gakumas_acme.advice.spelling import spell_out
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, build_battle
from gakumas_acme.battle.state import SKIP, Battle, CapacityError, Moment
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Pile, Stat
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.notes import noting
from gakumas_acme.files.wording import say

# Between two decisions. A real game takes a few dozen.
_MOST_STEPS = 10_000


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
            raise GakumasError(f"history: on turn {turn_of(self._battle)}, {error}") from None
        if self._battle.moment != Moment.OVER:
            return Progress(self._battle, need_of_decision(self._battle, self._data), self._notes)
        if self._told:
            raise GakumasError(
                f"history: the battle ends on turn {turn_of(self._battle)}, before {self._next_told()}"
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
        return drinks_on_offer(battle).get(self._data.index.drinks[value]) if kind == "drink" else None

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

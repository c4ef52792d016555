"""Restores the effects that are in force in a position: those that it lists, and those that follow from it."""

import dataclasses
from typing import Any

import numpy as np

from gakumas_acme.advice.ageing import COUNTERS, Past, Time, install
from gakumas_acme.advice.backing import ability_name, is_ability
from gakumas_acme.advice.engine import add_missing_passives
from gakumas_acme.advice.origins import (
    Origin,
    Part,
    copies_of,
    find_origin,
    lasting_parts,
    numbered_part,
    term_name,
)
from gakumas_acme.advice.position_format import InForce, Position, written_amount
from gakumas_acme.battle.builder import Lineup
from gakumas_acme.battle.lasting import UNLIMITED
from gakumas_acme.battle.state import STAT_LIMIT, Battle, Moment, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import FOREVER, Event, Op, Pile, Stat
from gakumas_acme.catalog.readers.name_lists import under
from gakumas_acme.envs.view.battle import copy_of
from gakumas_acme.envs.view.names import name_source
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.wording import say

# An item that waits for one of these has had its one chance, or will get it whatever went before.
_ONE_OFF_EVENTS = (Event.BATTLE_START, Event.AFTER_BATTLE_START, Event.TURN_NUMBER)


def turns_left(lasting: Any, turn: int) -> int:
    """A delay's record holds the turn on which it is due."""
    return int(lasting.turns) - (turn if lasting.op == Op.DELAY else 0)


class LastingEffects:
    """Call `restore`, then set the battle's stats, and then call `add_modifiers`."""

    def __init__(
        self, battle: Battle, position: Position, now: Time, lineup: Lineup, data: GameData, notes: list[str]
    ) -> None:
        self._battle, self._position, self._lineup = battle, position, lineup
        self._data, self._notes, self._turn = data, notes, position.turn
        self._past = Past(position, now, data)
        # The entry that speaks of each record, by the record's index.
        self._stated: dict[int, InForce] = {}
        # The records whose activations follow from `growth`, and from `item_uses`.
        self._grown: set[int] = set()
        self._spent: set[int] = set()

    def restore(self, own_growth: Any) -> None:
        """Unless the position is complete, the battle holds what was installed before the first turn.

        `own_growth` has, for each card, the growth that was given for that card and not for `all`.
        """
        with under("in_force"):
            listed = [self._meant_by(entry) for entry in self._position.in_force]
            if self._position.complete:
                self._restore_complete(listed)
                return
            held = {part.row for _, origin, parts in listed for part in parts if origin.turn}
            self._past = dataclasses.replace(self._past, held=held)
            self._past.age(self._battle, (1, Moment.TURN_START))
            self._spend_growths(own_growth)
        self._spend_items()
        with under("in_force"):
            for entry, origin, parts in listed:
                self._restore_listed(entry, origin, parts)
        self._restore_lost([origin for _, origin, parts in listed if not parts[0].passive])
        self._note_doubts()

    def add_modifiers(self) -> None:
        """The screen shows a modifier's total, which includes the parts that will end."""
        if self._position.complete:
            return
        effects = self._data.rules.effects
        timed: dict[Stat, list[int]] = {}
        for index, lasting in enumerate(self._records):
            if lasting.op == Op.GAIN and lasting.times:
                timed.setdefault(Stat(effects[lasting.effect].stat), []).append(index)
        for stat, indices in timed.items():
            self._add_modifier(stat, indices)

    @property
    def _records(self) -> Any:
        return self._battle.lasting[: self._battle.lasting_count]

    def _meant_by(self, entry: InForce) -> tuple[InForce, Origin, list[Part]]:
        origin = find_origin(entry, self._battle, self._lineup, self._data)
        parts = lasting_parts(origin, self._data)
        if not parts:
            raise GakumasError(f"{entry.title} leaves nothing in force but `statuses`")
        if max(origin.turn, entry.used or 0) > self._turn:
            raise GakumasError(f"{entry.title} cannot be in force before its turn")
        if entry.used and origin.source not in (Source.CARD, Source.DRINK):
            raise GakumasError(f"`used` is for a card or a drink; give {entry.title} its `turns`")
        if entry.effect:
            return entry, origin, [numbered_part(entry, parts, self._data)]
        outermost = [part for part in parts if part.is_outermost]
        inner = [part for part in parts if part.after is not None]
        # An item's trigger is in force anyway, so its name alone means what the trigger has left behind.
        is_about_trigger = entry.times is not None or entry.count is not None or entry.fired
        if origin.source == Source.ITEM and inner and not is_about_trigger and not self._position.complete:
            return entry, origin, inner
        return entry, origin, outermost or [part for part in parts if part.passive] or inner

    def _restore_complete(self, listed: list[tuple[InForce, Origin, list[Part]]]) -> None:
        for entry, origin, parts in listed:
            if entry.used:
                self._restore_used(entry, origin, parts)
            else:
                self._state(entry, [self._install(self._battle, origin, part, self._turn) for part in parts])
        add_missing_passives(self._battle, self._data.rules)
        present = {origin.row for _, origin, _ in listed if origin.source == Source.ITEM}
        for row in self._lineup.items:
            if row not in present and lasting_parts(Origin(Source.ITEM, row), self._data):
                raise GakumasError(f"it is `complete`, yet lacks {self._name(Source.ITEM, row)}")

    def _restore_listed(self, entry: InForce, origin: Origin, parts: list[Part]) -> None:
        if origin.source in (Source.CARD, Source.DRINK) and not parts[0].passive:
            self._restore_used(entry, origin, parts)
            return
        indices = []
        for part in parts:
            found = [index for index in self._find(entry, origin, part) if index not in self._stated]
            is_over = origin.turn and part.is_outermost and entry.turns is None and not entry.times
            if found or is_over:
                indices += found if part.passive else found[:1]
            else:
                indices.append(self._install(self._battle, origin, part, self._turn))
        self._state(entry, indices)

    def _find(self, entry: InForce, origin: Origin, part: Part) -> list[int]:
        """The records that are already there for the part. A passive stands for that of every copy."""
        records = self._records
        if part.passive:
            cards = [origin.card] if entry.copy else copies_of(self._battle, origin.row, self._data)
            is_it = (records["passive"] == part.passive) & np.isin(records["card"], cards)
        else:
            is_it = (records["effect"] == part.row) & (records["source_row"] == origin.row)
        return np.flatnonzero(is_it & (records["source"] == origin.source)).tolist()

    def _restore_used(self, entry: InForce, origin: Origin, parts: list[Part]) -> None:
        """The effects of a card or drink are aged apart from the others, from the turn on which it was used."""
        aged = copy_of(self._battle)
        for used in [entry.used] if entry.used else range(self._turn, 0, -1):
            aged.lasting_count, aged.next_gimmick = 0, aged.gimmicks_end
            for part in parts:
                self._install(aged, origin, part, used)
            self._past.age(aged, (used, Moment.TURN_END), spends=entry.times is None)
            if self._is_old_enough(entry, aged.lasting[: aged.lasting_count]):
                break
        indices = []
        for lasting in aged.lasting[: aged.lasting_count]:
            if lasting.times:
                install(
                    self._battle, self._data, lasting.effect, origin.card, origin.source, origin.row, False
                )
                indices.append(self._battle.lasting_count - 1)
                self._battle.lasting[indices[-1]] = lasting
        self._state(entry, indices)
        if origin.source == Source.CARD:
            self._mark_played(origin.card)

    def _is_old_enough(self, entry: InForce, records: Any) -> bool:
        timed = [lasting for lasting in records if lasting.turns != FOREVER and lasting.times]
        if entry.turns is None or entry.new or not timed:
            return True
        # A duration is as long on the turn after it was set up, and a delay is not.
        longest = max(timed, key=lambda lasting: (turns_left(lasting, self._turn), lasting.op == Op.DELAY))
        left = turns_left(longest, self._turn)
        return left <= max(entry.turns, longest.op != Op.DELAY) and bool(
            longest.op == Op.DELAY or longest.settled
        )

    def _install(self, battle: Battle, origin: Origin, part: Part, turn: int) -> int:
        """Returns the index of the new record."""
        battle.stats[Stat.TURN] = turn
        lasting = install(battle, self._data, part.row, origin.card, origin.source, origin.row, part.direct)
        lasting.passive = part.passive
        return battle.lasting_count - 1

    def _state(self, entry: InForce, indices: list[int]) -> None:
        """Gives these records what the entry says of them."""
        records = [self._battle.lasting[index] for index in indices]
        self._stated |= dict.fromkeys(indices, entry)
        if entry.turns is not None:
            self._set_turns(entry, [lasting for lasting in records if lasting.turns != FOREVER])
        for lasting in records:
            lasting.fired_this_turn |= entry.fired
            if entry.times is not None and (lasting.times != UNLIMITED or not entry.times):
                lasting.times = entry.times
        if entry.count is not None:
            counting = [lasting for lasting in records if entry.count < self._interval(lasting) > 1]
            if not counting:
                raise GakumasError(f"{entry.title} has no count that can stand at {entry.count}")
            for lasting in counting:
                lasting.counted = entry.count

    def _set_turns(self, entry: InForce, timed: list[Any]) -> None:
        """The longest duration gets the entry's turns, and the others keep their distance from it."""
        if not timed:
            self._notes.append(say("positions.no_duration", entry.title))
            return
        shift = (entry.turns or 0) - max(turns_left(lasting, self._turn) for lasting in timed)
        for lasting in timed:
            left = turns_left(lasting, self._turn) + shift
            is_to_come = lasting.op == Op.DELAY and (
                lasting.event == Event.TURN_END or self._past.now[1] <= Moment.TIMERS
            )
            if left < (0 if is_to_come else 1):
                lasting.times = 0
            else:
                lasting.turns, lasting.settled = lasting.turns + shift, not entry.new
        if not any(lasting.times for lasting in timed) and not entry.turns:
            raise GakumasError(f"{entry.title} has 0 turns, which only a delay until turn end can have")

    def _interval(self, lasting: Any) -> int:
        is_counting = lasting.op == Op.WHEN and lasting.event != Event.TURN_NUMBER
        return int(self._data.rules.effects[lasting.effect].every) if is_counting else 1

    def _spend_growths(self, own_growth: Any) -> None:
        """A card that grows a limited number of times has used as many as its growth shows."""
        rules = self._data.rules
        for index, lasting in enumerate(self._records):
            rule = rules.effects[lasting.effect]
            if not (lasting.passive and rule.times and own_growth[lasting.card].any()):
                continue
            growing = [e for e in rules.effects[rule.first : rule.first + rule.count] if e.op == Op.GROW]
            grows = [
                grow for e in growing for grow in rules.grows[e.first : e.first + e.count] if grow.amount
            ]
            if not grows:
                continue
            fitting = min(own_growth[lasting.card][grow.kind] // grow.amount for grow in grows)
            # Growth from elsewhere looks the same, but the card cannot have grown more often than its event came.
            events = self._position.statuses.get(COUNTERS.get(Event(lasting.event), Stat.CARDS), STAT_LIMIT)
            used = max(0, min(fitting, rule.times, events // max(1, rule.every)))
            lasting.times = rule.times - used
            self._battle.listening |= 1 << int(lasting.event)
            self._grown.add(index)

    def _spend_items(self) -> None:
        data = self._data
        for name, left in self._position.item_uses.items():
            row = data.index.items[data.catalog.find("items", name)]
            limited = [index for index in self._limited_items() if self._records[index].source_row == row]
            if not limited:
                raise GakumasError(f"`item_uses` names {name}, which is not among `items` or has no limit")
            limits = data.rules.effects["times"][self._records["effect"][limited]]
            if left > limits.max():
                raise GakumasError(f"{name} can have 0 to {limits.max()} uses left, not {left}")
            self._records["times"][limited] = np.minimum(limits, left)
            for event in self._records["event"][limited].tolist():
                self._battle.listening |= 1 << event
            self._spent.update(limited)

    def _limited_items(self) -> list[int]:
        return [
            index
            for index, lasting in enumerate(self._records)
            if (lasting.source, lasting.op) == (Source.ITEM, Op.WHEN)
            and lasting.times != UNLIMITED
            and lasting.event not in _ONE_OFF_EVENTS
        ]

    def _restore_lost(self, listed: list[Origin]) -> None:
        """A lost card was almost surely played, so what it leaves for good need not be listed."""
        data, cards = self._data, self._battle.cards[: self._battle.card_count]
        identities = [
            data.rules.cards[origin.row].identity for origin in listed if origin.source == Source.CARD
        ]
        for card in np.flatnonzero(cards["pile"] == Pile.LOST).tolist():
            origin = Origin(Source.CARD, int(cards[card].row), card)
            self._mark_played(card)
            if (identity := data.rules.cards[origin.row].identity) in identities:
                identities.remove(identity)
                continue
            name = data.card_name(origin.row)
            parts = [part for part in lasting_parts(origin, data) if part.is_outermost]
            if permanent := [part for part in parts if _is_permanent(data.rules.effects[part.row])]:
                self._restore_used(InForce(name, used=max(1, self._turn - 1)), origin, permanent)
                self._notes.append(say("positions.lost_card", name))
            if len(permanent) < len(parts):
                self._notes.append(say("positions.limited_effects", name))

    def _mark_played(self, card: int) -> None:
        """Otherwise an encore would set itself up again when it plays its card."""
        state = self._battle.cards[card]
        state.has_spent_first_play |= any(effect.first_play for effect in self._data.card(state.row).effects)

    def _note_doubts(self) -> None:
        notes, limited_items = [], self._limited_items()
        for index, lasting in enumerate(self._records):
            entry, name = (
                self._stated.get(index, InForce("?")),
                self._name(lasting.source, lasting.source_row),
            )
            is_used = lasting.source in (Source.CARD, Source.DRINK) and not lasting.passive
            if self._past.is_certain(lasting) and not is_used and index not in self._grown:
                continue
            if index in limited_items and index not in self._spent and entry.times is None:
                notes.append(say("positions.unused_item", name))
            if lasting.passive and lasting.times != UNLIMITED and entry.times is None and self._turn > 1:
                notes.append(say("positions.passive_times", name, lasting.times))
            if lasting.times and self._interval(lasting) > 1 and entry.count is None:
                notes.append(say("positions.count", name, lasting.counted, self._interval(lasting)))
        for turn in range(1, self._turn + 1):
            parts = lasting_parts(Origin(Source.GIMMICK, self._lineup.gimmicks, turn=turn), self._data)
            for part in parts:
                effect = self._data.rules.effects[part.row]
                may_last = effect.turns == FOREVER or turn + effect.turns > self._turn
                if part.is_outermost and effect.condition and may_last and part.row not in self._past.held:
                    notes.append(say("positions.gimmick", turn))
        self._notes += dict.fromkeys(notes)

    def _add_modifier(self, stat: Stat, indices: list[int]) -> None:
        records, stats = self._records, self._battle.stats
        sizes = self._data.rules.effects["value"][records["effect"]]
        if stats[stat] < sizes[indices].sum():
            # What was only worked out must have been cured or blocked, since the screen does not show it.
            records["times"][[index for index in indices if index not in self._stated]] = 0
            indices = [index for index in indices if index in self._stated]
        given, part = int(stats[stat]), int(sizes[indices].sum())
        if given and indices:
            names = ", ".join(
                self._name(records[index].source, records[index].source_row) for index in indices
            )
            key = "positions.modifier_includes" if given >= part else "positions.modifier_on_top"
            self._notes.append(
                say(key, term_name(stat), written_amount(stat, given), written_amount(stat, part), names)
            )
        stats[stat] += part * (given < part)

    def _name(self, source: int, row: int) -> str:
        if source == Source.ITEM and is_ability(row, self._data):
            return ability_name(row, self._data)
        return name_source(self._data, source, row).name or say("positions.a_gimmick")


def _is_permanent(effect: Any) -> bool:
    return effect.op == Op.WHEN and effect.turns == FOREVER and not effect.times and not effect.condition

"""Restores the effects that are in force in a position: those of items, past gimmicks, cards and drinks."""

from typing import Any

import numpy as np

from gakumas_acme.advice.engine import put_in_force
from gakumas_acme.advice.question import InForce, Position
from gakumas_acme.battle.builder import Lineup
from gakumas_acme.battle.state import NOBODY, Battle, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.terms import FIRST_MODIFIER, FOREVER, Event, Op, Pile
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.errors import GakumasError

# An item that waits for one of these has had its one chance, or will get it whatever went before.
_ONE_OFF_EVENTS = (Event.BATTLE_START, Event.AFTER_BATTLE_START, Event.TURN_NUMBER)


def restore_lasting(
    battle: Battle, position: Position, lineup: Lineup, data: GameData, notes: list[str]
) -> None:
    """The battle holds what its items installed before the first turn."""
    for lasting in battle.lasting[: battle.lasting_count]:
        _age(lasting, position.turn, data)
    _spend_items(battle, position, lineup, data, notes)
    _pass_gimmicks(battle, position.turn, data)
    listed = [_restore_listed(battle, entry, data) for entry in position.in_force]
    _restore_lost(battle, listed, data, notes)
    battle.lasting["settled"][: battle.lasting_count] = True


def _age(lasting: Any, turns_seen: int, data: GameData) -> None:
    """For an effect that has been in force at the start of that many turns, this one included."""
    every = max(1, data.rules.effects[lasting.effect].every)
    if Event.TURN_START <= lasting.event <= Event.TURN_END:
        lasting.counted = (turns_seen - (lasting.event == Event.TURN_END)) % every
    if lasting.turns > 0 and lasting.op != Op.DELAY:
        lasting.turns = max(0, lasting.turns - turns_seen + 1)
    if lasting.turns == 0 or lasting.op == Op.GAIN:  # The position's own statuses replace modifiers.
        lasting.times = 0


def _spend_items(
    battle: Battle, position: Position, lineup: Lineup, data: GameData, notes: list[str]
) -> None:
    given = {
        data.index.items[data.catalog.find("items", name)]: left for name, left in position.item_uses.items()
    }
    for row in dict.fromkeys([*lineup.items, *given]):
        name = data.catalog.name_of("items", data.index.item_ids[row])
        limited = [
            lasting
            for lasting in battle.lasting[: battle.lasting_count]
            if (lasting.source, lasting.source_row) == (Source.ITEM, row)
            and lasting.times > 0
            and lasting.event not in _ONE_OFF_EVENTS
        ]
        if row not in given:
            notes += [f"{name} is taken to be unused; set `item_uses` if it has fired."] if limited else []
        elif not limited:
            raise GakumasError(f"`item_uses` names {name}, which is not among `items` or has no limit")
        elif not 0 <= given[row] <= (most := max(lasting.times for lasting in limited)):
            raise GakumasError(f"{name} can have 0 to {most} uses left, not {given[row]}")
        else:
            for lasting in limited:
                lasting.times = min(lasting.times, given[row])


def _pass_gimmicks(battle: Battle, turn: int, data: GameData) -> None:
    """Whether a past gimmick's condition held is not known, so only those without one are restored."""
    effects = data.rules.effects
    while battle.next_gimmick < battle.gimmicks_end and effects[battle.next_gimmick].gimmick_turn <= turn:
        effect = effects[battle.next_gimmick]
        if effect.op in (Op.WHEN, Op.BAN) and not effect.condition:
            lasting = _install(battle, data, battle.next_gimmick, NOBODY, Source.GIMMICK, battle.gimmick_row)
            _age(lasting, turn - effect.gimmick_turn + 1, data)
        battle.next_gimmick += 1


def _restore_listed(battle: Battle, entry: InForce, data: GameData) -> int:
    """Returns the identity of the entry's card, or 0 for a drink."""
    rules, card, identity = data.rules, NOBODY, 0
    if data.catalog.matching("drinks", entry.name):
        source, row = Source.DRINK, data.index.drinks[data.catalog.find("drinks", entry.name)]
    else:
        source, row = Source.CARD, card_row(data, CardChoice(**CardChoice.from_notation(entry.name)))
        identity = int(rules.cards[row].identity)
        copies = np.flatnonzero(rules.cards["identity"][battle.cards["row"][: battle.card_count]] == identity)
        if not copies.size:
            raise GakumasError(f"`in_force` names {entry.name}, which is not in the deck")
        card = int(max(copies, key=lambda copy: battle.cards[copy].pile == Pile.LOST))
        _mark_played(battle, card, data)
    effects = _lasting_effects((rules.drinks if source == Source.DRINK else rules.cards)[row].effects, data)
    if not effects:
        raise GakumasError(f"`in_force` names {entry.name}, which leaves nothing in force but `statuses`")
    for effect in effects:
        lasting, turns = _install(battle, data, effect, card, source, row), rules.effects[effect].turns
        if (
            entry.turns == 0
            and turns != FOREVER
            and (lasting.op, lasting.event) != (Op.DELAY, Event.TURN_END)
        ):
            raise GakumasError(
                f"`in_force` gives {entry.name} 0 turns, which only a delay until turn end can have"
            )
        if entry.turns is not None and turns != FOREVER:
            lasting.turns += entry.turns - turns
        if entry.times and lasting.times > 0:
            lasting.times = entry.times
        lasting.direct = lasting.op == Op.DELAY
        if lasting.op == Op.GAIN:
            battle.stats[rules.effects[effect].stat] += rules.effects[effect].value
    return identity


def _restore_lost(battle: Battle, listed: list[int], data: GameData, notes: list[str]) -> None:
    """A lost card was almost surely played, so what it leaves for good need not be listed."""
    rules = data.rules
    for card in np.flatnonzero(battle.cards["pile"][: battle.card_count] == Pile.LOST):
        row = battle.cards[card].row
        _mark_played(battle, card, data)
        if rules.cards[row].identity in listed:
            listed.remove(rules.cards[row].identity)
            continue
        lasting = _lasting_effects(rules.cards[row].effects, data)
        permanent = [effect for effect in lasting if _is_permanent(rules.effects[effect])]
        for effect in permanent:
            _install(battle, data, effect, card, Source.CARD, row)
        if permanent:
            notes.append(f"{data.card_name(row)} is lost, so its permanent effect is taken to be in force.")
        if len(permanent) < len(lasting):
            notes.append(
                f"The limited effects of {data.card_name(row)} are taken to be over; see `in_force`."
            )


def _mark_played(battle: Battle, card: int, data: GameData) -> None:
    """Otherwise an encore would set itself up again when it plays its card."""
    state = battle.cards[card]
    state.has_spent_first_play = any(effect.first_play for effect in data.card(state.row).effects)


def _is_permanent(effect: Any) -> bool:
    return effect.op == Op.WHEN and effect.turns == FOREVER and not effect.times and not effect.condition


def _lasting_effects(span: Any, data: GameData) -> list[int]:
    def lasts(effect: Any) -> bool:
        is_timed = effect.op == Op.GAIN and effect.stat >= FIRST_MODIFIER and effect.turns != FOREVER
        return is_timed or Op.WHEN <= effect.op <= Op.BAN

    return [row for row in range(span.first, span.first + span.count) if lasts(data.rules.effects[row])]


def _install(battle: Battle, data: GameData, effect: int, card: int, source: Source, row: int) -> Any:
    put_in_force(battle, data.rules, effect, card, int(source), row)
    return battle.lasting[battle.lasting_count - 1]

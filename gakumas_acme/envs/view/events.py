"""Finds out what each effect did, by stepping a battle one effect at a time and comparing before with after."""

import dataclasses
from typing import Any, NamedTuple

import numpy as np

from gakumas_acme.battle import flow
from gakumas_acme.battle.state import Battle, FrameStep, Hit, Moment, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Pile, Stance, Stat
from gakumas_acme.envs.view.battle import changes, copy_of
from gakumas_acme.envs.view.names import name_card, name_source
from gakumas_acme.envs.view.types import EffectView, EventView, Named

# The screen shows these anyway, and they change every turn.
_ROUTINE = {
    "cost": ("uses",),
    "turn_start": ("uses",),
    "good_impression": ("turns_left", "enthusiasm", "enthusiasm_turns"),
}
# Cards that these move go where they always go.
_TIDYING = ("cost", "put_away", "discard")
_NO_HIT = Hit.new()


class _Cause(NamedTuple):
    word: str
    source: Named | None = None
    effect: EffectView | None = None


def watch_option(battle: Battle, option: int, data: GameData) -> list[EventView]:
    """Takes the option and plays on to the next decision."""
    before = copy_of(battle)
    flow.choose(battle, data.rules, option)
    skip = _compare(_Cause("skip"), before, battle, data)
    return [*([skip] if _did_anything(skip) else []), *watch(battle, data)]


def watch(battle: Battle, data: GameData) -> list[EventView]:
    """Plays on to the next decision."""
    events, rules = [], data.rules
    while not flow.advance(battle, rules, 0):
        battle.hit = _NO_HIT
        before, cause = copy_of(battle), _next_cause(battle, data)
        flow.advance(battle, rules, 1)
        event = _compare(cause, before, battle, data)
        if _did_anything(event):
            events.append(event)
        elif event.effect and not battle.choice:
            # An item's installation is no news, and the item's own text says the same.
            if battle.lasting_count == before.lasting_count:
                events.append(dataclasses.replace(event, is_idle=True))
            elif battle.stats[Stat.TURN]:
                events.append(event)
    return events


def _next_cause(battle: Battle, data: GameData) -> _Cause:
    if not battle.depth:
        return _Cause(Moment(battle.moment).word)
    frame = battle.frames[battle.depth - 1]
    source = name_source(data, frame.source, frame.source_row)
    if frame.stage != FrameStep.EFFECTS:
        return _Cause("cost" if frame.stage < FrameStep.RESOLVE else "put_away", source)
    row = int(battle.choice or (frame.effect if frame.effect < frame.end else 0))
    return _Cause(
        Source(frame.source).word, source, EffectView(row, data.index.effects[row]) if row else None
    )


def _compare(cause: _Cause, before: Battle, after: Battle, data: GameData) -> EventView:
    routine, stance = _ROUTINE.get(cause.word, ()), after.stats[Stat.STANCE]
    changed = {stat: change for stat, change in changes(before, after).items() if stat not in routine}
    # A card that an effect could not pay for is discarded unplayed, which is news.
    is_tidying = cause.word in _TIDYING and (cause.word != "cost" or after.play_count > before.play_count)
    return EventView(
        int(after.stats[Stat.TURN]),
        *cause,
        changes=changed,
        stance=Stance(stance).word if stance != before.stats[Stat.STANCE] else None,
        hit={name: int(getattr(after.hit, name)) for name in Hit.dtype.names or ()}
        if "score" in changed
        else None,
        cards={} if is_tidying else _touched_cards(before, after, data),
    )


def _did_anything(event: EventView) -> bool:
    return bool(event.changes or event.stance or event.cards)


def _touched_cards(before: Battle, after: Battle, data: GameData) -> dict[str, tuple[Named, ...]]:
    old, new = before.cards[: after.card_count], after.cards[: after.card_count]
    is_created = np.arange(after.card_count) >= before.card_count
    # The discard going back into the draw pile would drown the card that was drawn.
    is_reshuffled = (
        (old["pile"] == Pile.DISCARD) & (new["pile"] == Pile.DRAW) & (after.shuffles > before.shuffles)
    )
    has_moved: Any = is_created | ((old["pile"] != new["pile"]) & ~is_reshuffled)
    has_changed = (old["lasting_row"] != new["lasting_row"]) | (old["growth"] != new["growth"]).any(axis=1)
    cards: dict[str, tuple[Named, ...]] = {}
    for card in np.flatnonzero(has_moved | has_changed):
        where = Pile(new["pile"][card]).word if has_moved[card] else "changed"
        cards[where] = (*cards.get(where, ()), name_card(data, new["row"][card]))
    return cards

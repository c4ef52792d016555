"""Finds out what each effect did, by stepping a battle one effect at a time and comparing before with after."""

import dataclasses
from typing import Any, NamedTuple

import numpy as np

from gakumas_acme.battle import flow
from gakumas_acme.battle.state import Battle, FrameStep, Hit, Moment, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Op, Pile, Stance, Stat
from gakumas_acme.envs.view.battle import changes, copy_of
from gakumas_acme.envs.view.hits import view_hit
from gakumas_acme.envs.view.names import name_card, name_source
from gakumas_acme.envs.view.types import EffectView, EventView, Named

_ROUTINE = {"cost": "uses", "turn_start": "uses", "good_impression": "turns_left"}
# Cards that these move go where they always go.
_TIDYING = ("put_away", "discard")
_NOT_PICKED = 255  # No card has this number.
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
    return [*([skip] if skip.changes else []), *watch(battle, data)]


def watch(battle: Battle, data: GameData) -> list[EventView]:
    """Plays on to the next decision."""
    events = []
    while not battle.option_count and battle.moment != Moment.OVER:
        if event := watch_step(battle, data):
            events.append(event)
    return events


def watch_step(battle: Battle, data: GameData) -> EventView | None:
    """Takes one step of a battle that is not at a decision. Most steps only queue work, and have no event."""
    battle.hit = _NO_HIT
    # The engine leaves the cards that an effect picked in this list, but not their count.
    battle.picked[battle.picked_count :] = _NOT_PICKED
    before, cause = copy_of(battle), _next_cause(battle, data)
    flow.advance(battle, data.rules, 1)
    event = _compare(cause, before, battle, data)
    if event.changes or event.stance or event.has_reshuffled or (event.cards and cause.word not in _TIDYING):
        return event
    if event.routine or event.cards:
        return dataclasses.replace(event, is_routine=True)
    if not event.effect or battle.choice:
        return None
    if not _has_unseen_change(before, battle):
        # An encore would strike out the very line that set it up, and seem not to have worked.
        return None if event.effect.effect.first_play else dataclasses.replace(event, is_idle=True)
    # An item's installation is no news, since the item's own text says the same.
    return event if battle.stats[Stat.TURN] else None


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
    changed, stance, effect = changes(before, after), after.stats[Stat.STANCE], cause.effect
    routine = {stat: changed.pop(stat) for stat in changed.keys() & {_ROUTINE.get(cause.word)}}
    # A card leaves its pile as its cost is paid. One that cannot be paid for is discarded, which is news.
    has_begun_play = cause.word == "cost" and after.play_count > before.play_count
    return EventView(
        int(after.stats[Stat.TURN]),
        *cause,
        changes=changed,
        routine=routine,
        stance=Stance(stance).word if stance != before.stats[Stat.STANCE] else None,
        hit=view_hit(before, after, effect.effect if effect else None, data.rules)
        if "score" in changed
        else None,
        cards={} if has_begun_play else _touched_cards(effect, before, after, data),
        has_reshuffled=bool(after.shuffles > before.shuffles),
    )


def _has_unseen_change(before: Battle, after: Battle) -> bool:
    """Whether an effect that moved no card and no status changed a counter or a lasting effect, or set one off."""
    old, new = (battle.lasting[: battle.lasting_count].tobytes() for battle in (before, after))
    return old != new or after.depth > before.depth or before.stats.tobytes() != after.stats.tobytes()


def _touched_cards(
    effect: EffectView | None, before: Battle, after: Battle, data: GameData
) -> dict[str, tuple[Named, ...]]:
    count, op = after.card_count, effect.effect.op if effect else None
    old, new = before.cards[:count], after.cards[:count]
    # A card that is to be played, or that moves within the draw pile, is still in the pile where it was.
    picked: Any = after.picked[after.picked != _NOT_PICKED] if op in (Op.MOVE, Op.PLAY) else []
    if not len(picked) and count == before.card_count and old.tobytes() == new.tobytes():
        return {}
    # The discard going back into the draw pile would drown the card that was drawn.
    is_reshuffled = (
        (old["pile"] == Pile.DISCARD) & (new["pile"] == Pile.DRAW) & (after.shuffles > before.shuffles)
    )
    has_moved: Any = (old["pile"] != new["pile"]) & ~is_reshuffled
    has_moved[before.card_count :] = has_moved[picked] = True
    has_changed = (old["lasting_row"] != new["lasting_row"]) | (old["growth"] != new["growth"]).any(axis=1)
    cards: dict[str, tuple[Named, ...]] = {}
    for card in np.flatnonzero(has_moved | has_changed):
        where = "played" if op == Op.PLAY else Pile(new["pile"][card]).word if has_moved[card] else "changed"
        cards[where] = (*cards.get(where, ()), name_card(data, new["row"][card]))
    return cards

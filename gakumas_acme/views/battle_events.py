"""Finds out what each effect did, by stepping a copy of the battle and comparing before with after."""

from typing import Any

import numpy as np

from gakumas_acme.battle import flow
from gakumas_acme.battle.state import Battle, FrameStep, Hit, Moment, Source
from gakumas_acme.catalog.model.terms import Pile, Stance, Stat
from gakumas_acme.views.battle_states import changes
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.trace import TracedEvent

# The screen shows these anyway, and they change every turn.
_ROUTINE = {"cost": ("uses",), "turn_start": ("uses",), "good_impression": ("turns_left", "enthusiasm")}
# Cards that these move go where they always go.
_TIDYING = ("cost", "put_away", "discard")


def watch_option(battle: Battle, option: int, glossary: Glossary) -> list[TracedEvent]:
    """Takes the option and plays on to the next decision."""
    before = battle.copy()
    flow.choose(battle, glossary.data.rules, option)
    skip: TracedEvent = {"turn": 0, "cause": "skip", "changes": {}}
    return [*([skip] if _compare(skip, before, battle, glossary) else []), *watch(battle, glossary)]


def watch(battle: Battle, glossary: Glossary) -> list[TracedEvent]:
    """Plays on to the next decision."""
    events, rules = [], glossary.data.rules
    while not flow.advance(battle, rules, 0):
        battle.hit = Hit.new()
        before = battle.copy()
        event = _next_event(battle, glossary)
        flow.advance(battle, rules, 1)
        if _compare(event, before, battle, glossary):
            events.append(event)
        elif "effect" in event and not battle.choice:
            # An item's installation is no news, and the item's own text says the same.
            if battle.lasting_count == before.lasting_count:
                events.append({**event, "is_idle": True})
            elif battle.stats[Stat.TURN]:
                events.append(event)
    return events


def _next_event(battle: Battle, glossary: Glossary) -> TracedEvent:
    if not battle.depth:
        return {"turn": 0, "cause": Moment(battle.moment).word, "changes": {}}
    frame = battle.frames[battle.depth - 1]
    source = glossary.source(frame.source, frame.source_row)
    event: TracedEvent = {"turn": 0, "cause": Source(frame.source).word, "source": source, "changes": {}}
    if frame.stage != FrameStep.EFFECTS:
        event["cause"] = "cost" if frame.stage < FrameStep.RESOLVE else "put_away"
    elif battle.choice or frame.effect < frame.end:
        event["effect"] = glossary.effect(battle.choice or frame.effect)
    return event


def _compare(event: TracedEvent, before: Battle, after: Battle, glossary: Glossary) -> bool:
    """Writes the differences into the event, and tells whether there are any."""
    event["turn"] = int(after.stats[Stat.TURN])
    event["changes"] = changes(before, after)
    for stat in _ROUTINE.get(event["cause"], ()):
        event["changes"].pop(stat, None)
    if after.stats[Stat.STANCE] != before.stats[Stat.STANCE]:
        event["stance"] = Stance(after.stats[Stat.STANCE]).word
    if "score" in event["changes"]:
        event["hit"] = {name: int(getattr(after.hit, name)) for name in Hit.dtype.names or ()}
    if event["cause"] not in _TIDYING and (cards := _touched_cards(before, after, glossary)):
        event["cards"] = cards
    return bool(event["changes"]) or "stance" in event or "cards" in event


def _touched_cards(before: Battle, after: Battle, glossary: Glossary) -> dict[str, list[str]]:
    old, new = before.cards[: after.card_count], after.cards[: after.card_count]
    is_created = np.arange(after.card_count) >= before.card_count
    # The discard going back into the draw pile would drown the card that was drawn.
    is_reshuffled = (
        (old["pile"] == Pile.DISCARD) & (new["pile"] == Pile.DRAW) & (after.shuffles > before.shuffles)
    )
    has_moved: Any = is_created | ((old["pile"] != new["pile"]) & ~is_reshuffled)
    has_changed = (old["lasting_row"] != new["lasting_row"]) | (old["growth"] != new["growth"]).any(axis=1)
    cards: dict[str, list[str]] = {}
    for card in np.flatnonzero(has_moved | has_changed):
        where = Pile(new["pile"][card]).word if has_moved[card] else "changed"
        cards.setdefault(where, []).append(glossary.card(new["row"][card]))
    return cards

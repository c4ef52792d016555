"""Writes the parts of a game's view as a trace holds them: as JSON, with keys into a glossary."""

from collections.abc import Iterable

from gakumas_acme.catalog.model.terms import LAST_MODIFIER, Stat
from gakumas_acme.envs.view.types import BattleView, EventView, OptionView, RunView
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.trace import BattleState, RunState, Setting, TracedEvent, TracedOption

_SHOWN_STATS = {
    stat.word
    for stat in Stat
    if stat <= LAST_MODIFIER or stat in (Stat.MAX_STAMINA, Stat.TURN, Stat.CARDS_PLAYED, Stat.CHARGE_GAINED)
}


def setting_of(battle: BattleView, glossary: Glossary) -> Setting:
    return {
        "kind": battle.kind,
        "plan": battle.plan,
        "turns": [{"colour": turn.colour, "multiplier": turn.multiplier} for turn in battle.turns],
        "line": battle.line,
        "cap": battle.cap,
        "rivals": [[int(least), int(most)] for least, most in battle.rivals],
        "passing_place": battle.passing_place,
        "items": glossary.keys(battle.items),
        "gimmicks": [
            {"turn": gimmick.turn, "effect": glossary.effect(gimmick.row), "is_trouble": gimmick.is_trouble}
            for gimmick in battle.gimmicks
        ],
    }


def state_of(battle: BattleView, glossary: Glossary) -> BattleState:
    piles = {"draw": battle.draw_pile, "discard": battle.discard, "lost": battle.lost, "hold": battle.hold}
    return {
        "stats": {stat: value for stat, value in battle.stats.items() if stat in _SHOWN_STATS},
        "stance": battle.stance,
        "hand": [
            {
                "option": card.option,
                "card": glossary.key(card),
                "cost": card.cost,
                "growth": card.growth,
                "is_supported": card.is_supported,
            }
            for card in battle.hand
        ],
        "piles": {pile: glossary.keys(cards) for pile, cards in piles.items()},
        "drinks": glossary.keys(battle.drinks),
        "lasting": [
            {
                "source": glossary.key(lasting.source),
                "effect": glossary.effect(lasting.row),
                "turns": lasting.turns,
                "times": lasting.times,
            }
            for lasting in battle.lasting
        ],
    }


def run_state_of(run: RunView, glossary: Glossary) -> RunState:
    return {
        "week": run.week,
        "parameters": run.parameters,
        "stamina": run.stamina,
        "max_stamina": run.max_stamina,
        "points": run.points,
        "votes": run.votes,
        "deck": glossary.keys(run.deck),
        "drinks": glossary.keys(run.drinks),
        "items": glossary.keys(run.items),
    }


def option_of(option: OptionView, glossary: Glossary) -> TracedOption:
    traced: TracedOption = {"option": option.number, "kind": option.kind, "preview": option.preview}
    if option.subject:
        traced["subject"] = glossary.key(option.subject)
    if option.detail:
        traced["detail"] = option.detail
    return traced


def events_of(events: Iterable[EventView], glossary: Glossary) -> list[TracedEvent]:
    return [_event_of(event, glossary) for event in events]


def _event_of(event: EventView, glossary: Glossary) -> TracedEvent:
    traced: TracedEvent = {"turn": event.turn, "cause": event.cause, "changes": event.changes}
    if event.source:
        traced["source"] = glossary.key(event.source)
    if event.effect:
        traced["effect"] = glossary.effect(event.effect.row)
    if event.stance:
        traced["stance"] = event.stance
    if event.hit:
        traced["hit"] = event.hit
    if event.cards:
        traced["cards"] = {where: glossary.keys(cards) for where, cards in event.cards.items()}
    if event.is_idle:
        traced["is_idle"] = True
    return traced

"""Writes the parts of a game's view as a trace holds them: as JSON, with keys into a glossary."""

from collections.abc import Iterable

from gakumas_acme.catalog.model.terms import LAST_MODIFIER, Stat
from gakumas_acme.envs.view.types import (
    BattleView,
    CardView,
    EventView,
    HoldingChange,
    OptionView,
    RunEventView,
    RunView,
)
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.trace import (
    BattleState,
    RunEvent,
    RunState,
    Setting,
    TracedEvent,
    TracedHolding,
    TracedOption,
)
from gakumas_acme.views.trace_upgrade import count_hits

_SHOWN_STATS = {
    stat.word
    for stat in Stat
    if stat <= LAST_MODIFIER or stat in (Stat.MAX_STAMINA, Stat.TURN, Stat.CARDS_PLAYED, Stat.CHARGE_GAINED)
}


def setting_of(battle: BattleView, glossary: Glossary) -> Setting:
    setting: Setting = {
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
    if battle.stage:
        setting["stage"] = battle.stage
    if battle.tier is not None:
        setting["tier"] = battle.tier
    return setting


def state_of(battle: BattleView, glossary: Glossary) -> BattleState:
    piles = {"draw": battle.draw_pile, "discard": battle.discard, "lost": battle.lost}
    state: BattleState = {
        "stats": {stat: value for stat, value in battle.stats.items() if stat in _SHOWN_STATS},
        "stance": battle.stance,
        "hand": [
            {
                "option": card.option,
                "card": glossary.grown(card),
                "cost": card.cost,
                "growth": card.growth,
                "is_supported": card.is_supported,
            }
            for card in battle.hand
        ],
        "piles": {pile: glossary.keys(cards) for pile, cards in piles.items()}
        | {"hold": [glossary.grown(card) for card in battle.hold]},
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
    if choice := battle.choice:
        source, effect = glossary.key(choice.source), glossary.effect(choice.row)
        state["choice"] = {"source": source, "effect": effect, "picks_left": choice.picks_left}
    return state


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
    if isinstance(option.subject, CardView):
        traced["subject"] = glossary.grown(option.subject)
    elif option.subject:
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
    if event.routine:
        traced["routine"] = event.routine
    if hit := event.hit:
        traced["hit"] = count_hits(hit.factors, event.changes["score"]) | {"growth": hit.growth}
        traced["buffs"] = hit.buffs
        traced["statuses"] = {factor: list(names) for factor, names in hit.statuses.items() if names}
    if event.cards:
        traced["cards"] = {where: glossary.keys(cards) for where, cards in event.cards.items()}
    if event.is_idle:
        traced["is_idle"] = True
    if event.is_routine:
        traced["is_routine"] = True
    if event.has_reshuffled:
        traced["has_reshuffled"] = True
    return traced


def run_events_of(events: Iterable[RunEventView], glossary: Glossary) -> list[RunEvent]:
    return [_run_event_of(event, glossary) for event in events]


def _run_event_of(event: RunEventView, glossary: Glossary) -> RunEvent:
    holdings = [_holding_of(holding, glossary) for holding in event.holdings]
    traced: RunEvent = {
        "week": event.week,
        "cause": event.cause,
        "changes": event.changes,
        "holdings": holdings,
    }
    if event.source:
        traced["source"] = glossary.key(event.source)
    return traced


def _holding_of(holding: HoldingChange, glossary: Glossary) -> TracedHolding:
    traced: TracedHolding = {"change": holding.change, "subject": glossary.key(holding.subject)}
    if holding.was:
        traced["was"] = glossary.key(holding.was)
    return traced

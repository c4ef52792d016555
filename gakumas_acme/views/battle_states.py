"""A battle as plain data: its setting, its state at a decision, and its options. Nothing hidden is shown."""

from typing import Any

import numpy as np

from gakumas_acme.advice.options import battle_options, identify
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import card_cost
from gakumas_acme.battle.state import Battle, Source
from gakumas_acme.catalog.model.terms import (
    LAST_MODIFIER,
    Colour,
    Event,
    Growth,
    Op,
    Pile,
    Plan,
    Stance,
    Stat,
)
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.envs.game import Game
from gakumas_acme.produce.exams import rival_range
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.trace import Amounts, BattleState, HandCard, Setting, TracedLasting, TracedOption

_CHANGEABLE_STATS = [stat for stat in Stat if stat <= LAST_MODIFIER]
_SHOWN_STATS = [*_CHANGEABLE_STATS, Stat.MAX_STAMINA, Stat.TURN, Stat.CARDS_PLAYED, Stat.CHARGE_GAINED]


def amounts(terms: Any, values: Any) -> Amounts:
    return {term.word: int(values[term]) for term in terms if values[term]}


def changes(before: Battle, after: Battle) -> Amounts:
    return amounts(_CHANGEABLE_STATS, after.stats[:] - before.stats[:])


def setting_of(game: Game, glossary: Glossary) -> Setting:
    run, battle, data = game.run, game.run.battle, glossary.data
    exam = data.run_rules.exams[run.exam] if game.has_rivals and run.exam != NONE else None
    is_lesson = exam is None and bool(np.all(battle.turn_multipliers[: battle.turn_count] == 1000))
    lasting = battle.lasting[: battle.lasting_count]
    items = [glossary.item(row) for row in lasting["source_row"][lasting["source"] == Source.ITEM]]
    first = data.rules.gimmicks[battle.gimmick_row].first
    gimmicks = data.catalog.gimmicks.get(data.index.gimmick_ids[battle.gimmick_row], ())
    return {
        "kind": ("sp_lesson" if battle.is_sp else "lesson") if is_lesson else "exam",
        "plan": Plan(battle.plan).word,
        "turns": [
            {
                "colour": Colour(battle.turn_colours[turn]).word,
                "multiplier": int(battle.turn_multipliers[turn]),
            }
            for turn in range(battle.turn_count)
        ],
        "line": int(run.pass_line if game.has_rivals else game.line),
        "cap": int(battle.score_cap),
        "rivals": [] if exam is None else [list(rival_range(run, exam, n)) for n in range(exam.rival_count)],
        "passing_place": 0 if exam is None else int(exam.passing_place),
        "items": [item for item in dict.fromkeys(items) if item in glossary.entries],
        "gimmicks": [
            {"turn": gimmick.turn, "effect": glossary.effect(first + place), "is_trouble": gimmick.trouble}
            for place, gimmick in enumerate(sorted(gimmicks, key=lambda gimmick: gimmick.turn))
        ],
    }


def state_of(battle: Battle, glossary: Glossary) -> BattleState:
    cards = battle.cards[: battle.card_count]
    return {
        "stats": amounts(_SHOWN_STATS, battle.stats),
        "stance": Stance(battle.stats[Stat.STANCE]).word,
        "hand": [_hand_card(battle, card, glossary) for card in battle.hand[: battle.pile_sizes[Pile.HAND]]],
        "piles": {
            pile.word: [glossary.card(row) for row in np.sort(cards["row"][cards["pile"] == pile])]
            for pile in (Pile.DRAW, Pile.DISCARD, Pile.LOST, Pile.HOLD)
        },
        "drinks": [glossary.drink(row) for row in battle.drinks if row],
        "lasting": [
            _lasting(battle, lasting, glossary)
            for lasting in battle.lasting[: battle.lasting_count]
            if lasting.times and not lasting.passive and not _has_passed(battle, lasting, glossary)
        ],
    }


def options_of(battle: Battle, glossary: Glossary) -> list[TracedOption]:
    options = []
    for number in battle_options(battle):
        kind, row = identify(battle, number)
        option: TracedOption = {"option": number, "kind": kind}
        if row:
            option["subject"] = glossary.drink(row) if kind == "drink" else glossary.card(row)
        foreseen = battle.copy()
        foreseen.blind = True
        flow.act(foreseen, glossary.data.rules, number)
        foreseen.stats[Stat.USES] += kind == "play"  # Only the uses that it gives are news.
        option["preview"] = changes(battle, foreseen)
        options.append(option)
    return options


def _hand_card(battle: Battle, card: int, glossary: Glossary) -> HandCard:
    state = battle.cards[card]
    return {
        "option": int(card),
        "card": glossary.card(state.row),
        "cost": card_cost(battle, glossary.data.rules, card),
        "growth": amounts(_growth_that_counts(state.row, glossary.data.rules), state.growth),
        "is_supported": bool(state.row != state.lasting_row),
    }


def _growth_that_counts(row: int, rules: Rules) -> list[Growth]:
    """Growth of all cards also marks those that have no effect for it to change."""
    card = rules.cards[row]
    effects = rules.effects[card.effects.first : card.effects.first + card.effects.count]
    kinds = {card.cost_growth, *effects["value_growth"], *effects["ratio_growth"]}
    return [kind for kind in Growth if kind in kinds or (kind == Growth.HITS and Growth.SCORE in kinds)]


def _has_passed(battle: Battle, lasting: Any, glossary: Glossary) -> bool:
    """Whether it waits for a moment that will not come again."""
    effect = glossary.data.rules.effects[lasting.effect]
    if lasting.op == Op.WHEN and effect.event == Event.TURN_NUMBER:
        return effect.every <= battle.stats[Stat.TURN]
    return effect.event in (Event.BATTLE_START, Event.AFTER_BATTLE_START)


def _lasting(battle: Battle, lasting: Any, glossary: Glossary) -> TracedLasting:
    turns = lasting.turns - (battle.stats[Stat.TURN] if lasting.op == Op.DELAY else 0)
    return {
        "source": glossary.source(lasting.source, lasting.source_row),
        "effect": glossary.effect(lasting.effect),
        "turns": int(turns) if turns >= 0 else None,
        "times": int(lasting.times) if lasting.times > 0 and lasting.op not in (Op.GAIN, Op.DELAY) else None,
    }

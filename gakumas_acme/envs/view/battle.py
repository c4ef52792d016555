"""Reads what the player can see of a battle, and of its options."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import card_cost
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Battle, Lasting, Moment, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run_effects import Stage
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
from gakumas_acme.envs.game import FOURTH_DRINK, Game
from gakumas_acme.envs.view.names import amounts, name_card, name_drink, name_items, name_source
from gakumas_acme.envs.view.types import (
    Amounts,
    BattleView,
    CardView,
    ChoiceView,
    GimmickView,
    HandCardView,
    LastingView,
    Named,
    OptionView,
    TurnView,
)
from gakumas_acme.produce.exams import rival_range
from gakumas_acme.produce.state import Run

_STATS = [stat for stat in Stat if stat != Stat.CARDS]
_CHANGEABLE_STATS = [stat for stat in Stat if stat <= LAST_MODIFIER]
_STATUSES = [stat for stat in _CHANGEABLE_STATS if stat not in (Stat.SCORE, Stat.STAMINA, Stat.TURNS_LEFT)]


def copy_of(battle: Battle) -> Battle:
    """As bytes, which is far quicker than NumPy's copy of one field after another."""
    return np.frombuffer(np.asarray(battle).reshape(1).view(np.uint8).copy(), Battle.dtype)[0]


def changes(before: Battle, after: Battle) -> Amounts:
    change = after.stats[: LAST_MODIFIER + 1] - before.stats[: LAST_MODIFIER + 1]
    return {_CHANGEABLE_STATS[stat].word: int(change[stat]) for stat in change.nonzero()[0].tolist()}


def view_battle(game: Game, battle: Battle, data: GameData) -> BattleView:
    """`battle` is the game's own, or a copy that has been played on."""
    run, stats, count = game.run, battle.stats, battle.turn_count
    exam = data.run_rules.exams[run.exam] if game.has_rivals and run.exam != NONE else None
    colours, multipliers = battle.turn_colours[:count].tolist(), battle.turn_multipliers[:count].tolist()
    is_lesson = exam is None and set(multipliers) == {1000}
    lasting, piles = battle.lasting[: battle.lasting_count], _sorted_piles(battle, data)
    return BattleView(
        kind=("sp_lesson" if battle.is_sp else "lesson") if is_lesson else "exam",
        stage=None if exam is None else Stage(run.stage).word,
        tier=int(exam.tier) if exam is not None and _has_tiers(run, data) else None,
        plan=Plan(battle.plan).word,
        turns=tuple(
            TurnView(Colour(colour).word, size) for colour, size in zip(colours, multipliers, strict=True)
        ),
        line=int(run.pass_line if game.has_rivals else game.line),
        cap=int(battle.score_cap),
        rivals=()
        if exam is None
        else tuple(rival_range(run, exam, rival) for rival in range(exam.rival_count)),
        passing_place=0 if exam is None else int(exam.passing_place),
        items=name_items(
            data, dict.fromkeys(lasting["source_row"][lasting["source"] == Source.ITEM].tolist())
        ),
        gimmicks=_gimmicks(battle, data),
        turn=int(stats[Stat.TURN]),
        turns_left=int(stats[Stat.TURNS_LEFT]),
        score=int(stats[Stat.SCORE]),
        stamina=int(stats[Stat.STAMINA]),
        statuses=amounts(_STATUSES, stats),
        stats=amounts(_STATS, stats),
        stance=Stance(stats[Stat.STANCE]).word,
        hand=tuple(_hand_card(battle, card, data) for card in battle.hand[: battle.pile_sizes[Pile.HAND]]),
        draw_pile=piles[Pile.DRAW],
        discard=piles[Pile.DISCARD],
        lost=piles[Pile.LOST],
        hold=piles[Pile.HOLD],
        drinks=tuple(name_drink(data, row) for row in battle.drinks if row),
        lasting=tuple(
            _lasting(battle, each, data) for each in lasting if _is_in_force(battle, each, data.rules)
        ),
        choice=_choice(battle, data) if battle.choice else None,
        is_over=bool(battle.moment == Moment.OVER),
    )


def view_battle_options(battle: Battle, data: GameData) -> tuple[OptionView, ...]:
    options = []
    for number in battle.options[: battle.option_count].tolist():
        if number == FOURTH_DRINK and battle.drinks.all():
            continue  # It has no action until another drink is gone.
        (kind, subject), foreseen = identify_option(battle, number, data), copy_of(battle)
        if kind == "choose":
            subject = _card(battle.cards[number].row, battle.cards[number].growth.tolist(), data)
        foreseen.blind = True
        flow.act(foreseen, data.rules, number)
        foreseen.stats[Stat.USES] += kind == "play"  # Only the uses that it gives are news.
        options.append(OptionView(number, kind, subject, changes(battle, foreseen)))
    return tuple(options)


def identify_option(battle: Battle, option: int, data: GameData) -> tuple[str, Named | None]:
    if option == SKIP:
        return "decline" if battle.choice else "skip", None
    if option >= FIRST_DRINK:
        return "drink", name_drink(data, battle.drinks[option - FIRST_DRINK])
    return "choose" if battle.choice else "play", name_card(data, battle.cards[option].row)


def follow_line(battle: Battle, options: Sequence[int], data: GameData) -> list[tuple[str, Named | None]]:
    """What each option of a line stands for when its time comes."""
    battle, moves = copy_of(battle), []
    for number in options:
        moves.append(identify_option(battle, number, data))
        flow.act(battle, data.rules, number)
    return moves


def _has_tiers(run: Run, data: GameData) -> bool:
    return data.run_rules.idols[run.account.idol].syllabuses[run.scenario].exams[run.stage].count > 1


def _choice(battle: Battle, data: GameData) -> ChoiceView:
    frame, row = battle.frames[battle.depth - 1], int(battle.choice)
    source = name_source(data, frame.source, frame.source_row)
    return ChoiceView(row, data.index.effects[row], source, int(battle.picks_left))


def _sorted_piles(battle: Battle, data: GameData) -> dict[Pile, tuple[CardView, ...]]:
    cards = battle.cards[: battle.card_count]
    found = sorted(zip(cards["row"].tolist(), cards["growth"].tolist(), cards["pile"].tolist(), strict=True))
    return {
        pile: tuple(_card(row, growth, data) for row, growth, place in found if place == pile)
        for pile in (Pile.DRAW, Pile.DISCARD, Pile.LOST, Pile.HOLD)
    }


def _card(row: int, growth: list[int], data: GameData) -> CardView:
    kinds = growth_that_counts(row, data.rules) if any(growth) else []
    return CardView(
        **vars(name_card(data, row)), growth={kind.word: growth[kind] for kind in kinds if growth[kind]}
    )


def _hand_card(battle: Battle, card: int, data: GameData) -> HandCardView:
    state: Any = battle.cards[card]
    return HandCardView(
        **vars(_card(state.row, state.growth.tolist(), data)),
        option=int(card),
        cost=int(card_cost(battle, data.rules, card)),
        is_supported=bool(state.row != state.lasting_row),
    )


def growth_that_counts(row: int, rules: Rules) -> list[Growth]:
    """Growth of all cards also marks those that have no effect for it to change."""
    card = rules.cards[row]
    effects = rules.effects[card.effects.first : card.effects.first + card.effects.count]
    kinds = {int(card.cost_growth), *effects["value_growth"].tolist(), *effects["ratio_growth"].tolist()}
    return [kind for kind in Growth if kind in kinds or (kind == Growth.HITS and Growth.SCORE in kinds)]


def _gimmicks(battle: Battle, data: GameData) -> tuple[GimmickView, ...]:
    first = int(data.rules.gimmicks[battle.gimmick_row].first)
    gimmicks = data.catalog.gimmicks.get(data.index.gimmick_ids[battle.gimmick_row], ())
    return tuple(
        GimmickView(row, data.index.effects[row], gimmick.turn, gimmick.trouble)
        for row, gimmick in enumerate(sorted(gimmicks, key=lambda gimmick: gimmick.turn), start=first)
    )


def _is_in_force(battle: Battle, lasting: Lasting, rules: Rules) -> bool:
    """It is not if it is used up, is part of a card's own text, or waits for a moment that has passed."""
    if not lasting.times or lasting.passive:
        return False
    effect = rules.effects[lasting.effect]
    if lasting.op == Op.WHEN and effect.event == Event.TURN_NUMBER:
        return effect.every > battle.stats[Stat.TURN]
    return int(effect.event) not in (Event.BATTLE_START, Event.AFTER_BATTLE_START)


def _lasting(battle: Battle, lasting: Lasting, data: GameData) -> LastingView:
    op, times = int(lasting.op), int(lasting.times)
    turns = int(lasting.turns) - (int(battle.stats[Stat.TURN]) if op == Op.DELAY else 0)
    return LastingView(
        row=int(lasting.effect),
        effect=data.index.effects[lasting.effect],
        source=name_source(data, lasting.source, lasting.source_row),
        turns=turns if turns >= 0 else None,
        times=times if times > 0 and op not in (Op.GAIN, Op.DELAY) else None,
    )

"""Draws anew all that the player cannot see of a game. Such a world is what keeps planning fair."""

from gakumas_acme.battle.setup import seed_battle
from gakumas_acme.battle.state import Battle, copy_battle
from gakumas_acme.catalog.model.terms import Pile
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.chance import below, derive, seed_stream
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.memory import copy_bytes
from gakumas_acme.compiled.records import Array, offset_of
from gakumas_acme.envs.game import Game
from gakumas_acme.produce.agenda import draw_ticket
from gakumas_acme.produce.shop import fill_shelves
from gakumas_acme.produce.state import SHOP_SHELF, Decision, Run, Step

_RUN_BYTES = offset_of(Run, "battle")
_UNDEALT = len(Pile)


@compiled
def copy_run(target: Run, source: Run) -> None:
    """A battle that is over is copied too, since a retry and a lesson's rewards still read it."""
    copy_bytes(target, source, _RUN_BYTES)
    copy_battle(target.battle, source.battle)


@compiled
def _deal_again(battle: Battle, first: int, end: int) -> None:
    """Shuffles these places of the draw pile, starting from the order of instance and not the true one."""
    order = battle.draw_pile
    for index in range(first, end):
        battle.cards[order[index]].pile = _UNDEALT
    place = first
    for card in range(battle.card_count):
        if battle.cards[card].pile == _UNDEALT:
            battle.cards[card].pile = Pile.DRAW
            other = first + below(battle.chance, place - first + 1)
            order[place] = order[other]
            order[other] = card
            place += 1


@compiled
def _redraw_battle(battle: Battle, rules: Rules, seed: int) -> None:
    seed_battle(battle, seed)
    size = battle.pile_sizes[Pile.DRAW]
    known = end = size - battle.known_top
    _deal_again(battle, battle.known_bottom, known)
    # The player knows that the opening cards which have yet to be drawn lie on top, but not in which order.
    while (
        battle.shuffles == 1 and end < size and rules.cards[battle.cards[battle.draw_pile[end]].row].opening
    ):
        end += 1
    if end > known + 1:
        _deal_again(battle, known, end)


@compiled
def _redraw_agenda(run: Run, run_rules: RunRules) -> None:
    """Draws again what has been drawn but waits behind the open decision."""
    is_shopping = run.decision == Decision.SHOP
    for index in range(run.work_count):
        work = run.agenda[index]
        is_shopping |= work.step == Step.ASK_SHOP
        if work.step == Step.TRY_PASSIVE or work.step == Step.SETTLE_ANSWER:
            work.detail = draw_ticket(run)
        elif work.step == Step.ASK_SHOP and work.detail:
            fill_shelves(run, run_rules)
    if not is_shopping:  # A player who could afford nothing never saw the last stock.
        for place in range(SHOP_SHELF):
            run.shop.cards[place] = run.shop.drinks[place] = NONE


@compiled
def _forget_unshown_offer(run: Run) -> None:
    """A reward that chance picks draws a whole offer, and shows only the first of it."""
    for place in range(len(run.offer)):
        is_shown = False
        for index in range(run.option_count):
            is_shown |= run.options[index].row == run.offer[place]
        run.offer[place] = run.offer[place] if is_shown and run.decision == Decision.REWARD else NONE


@entry_point
def redraw_secrets(run: Run, rules: Rules, run_rules: RunRules, seed: int) -> None:
    """Rivals' totals need no care here: they are drawn from `run.judges` only when the exam is over."""
    seed_stream(run.luck, seed, 0)
    seed_stream(run.schedule, seed, 1)
    seed_stream(run.judges, seed, 2)
    _redraw_agenda(run, run_rules)
    _forget_unshown_offer(run)
    _redraw_battle(run.battle, rules, derive(seed, 3))


@entry_point
def redraw_games(
    games: Array[Game], seeds: Array[int], rules: Array[Rules], run_rules: Array[RunRules]
) -> None:
    """Also replaces each game's own seed, from which this episode and the next ones could be worked out."""
    for index in range(len(games)):
        game = games[index]
        # The same number, given as an environment's seed, must not lead to the same luck.
        seed = derive(seeds[index], 1 << 62)
        redraw_secrets(game.run, rules[0], run_rules[0], seed)
        game.seed, game.episodes = derive(seed, 4), 1

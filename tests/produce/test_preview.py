"""A run's previews against what its options then do."""

import collections

import numpy as np
import pytest

from gakumas_acme.battle.state import SKIP
from gakumas_acme.catalog.model.run import RUN_SCENARIOS, SCENARIOS
from gakumas_acme.catalog.model.run_effects import ANY_PARAMETER, Phase
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.envs.encoding.run import encode_run
from gakumas_acme.envs.layout import STATE_COLUMNS
from gakumas_acme.produce.accounts import draw_account
from gakumas_acme.produce.flow import decide, start_run
from gakumas_acme.produce.preview import Preview, preview_option
from gakumas_acme.produce.state import Decision, Move, Run

UNCOMPARED = (
    *(Move.CLASS, Move.OUTING, Move.BUSINESS),  # Their events are yet to be drawn.
    *(Move.EXAM, Move.ENTER_TIER, Move.RETRY),  # What they bring depends on the battle.
    *(Move.REROLL, Move.EXCLUDE_CARD),  # They repeat the offer that is open.
    Move.TAKE_ITEM,  # Its preview is of the item's later firings.
)


def without_chance(data):
    """A copy of the tables in which passives and choices never fail, and no option changes a condition."""
    tables = data.run_rule_array.copy()
    passives = tables["passives"]
    passives["chance"][passives["phase"] < Phase.FIRST_SUPPORT_EVENT] = 1000
    passives["least_parameters"], passives["most_parameters"] = 0, ANY_PARAMETER
    passives["least_stamina"], passives["most_stamina"], passives["least_cards"] = 0, 1000, 0
    tables["choices"]["chance"], tables["choices"]["sequel"] = 1000, -1
    tables["scenarios"]["stages"]["great_success_total"] = 1
    return tables[0]


def amounts(run):
    return np.array([run.parameters.sum(), run.points, run.votes, run.stamina])


def win_battle(run, data, run_rules):
    """Skips the last turn with a perfect score, and ends with the stamina that the battle began with."""
    battle = run.battle
    battle.stats[Stat.SCORE], battle.stats[Stat.TURNS_LEFT] = battle.score_cap or 10**7, 1
    battle.stats[Stat.STAMINA], battle.lasting_count = run.stamina - data.rules.settings.skip_recovery, 0
    options = list(battle.options[: battle.option_count])
    decide(run, data.rules, run_rules, options.index(SKIP) if SKIP in options else 0)


def holdings(run):
    return run.deck[: run.card_count].tobytes(), run.drink_count, run.item_count


def outcome(runs, data, run_rules, number):
    """What an option alone changes, and the cards and drinks that it offers, which are all declined.

    None if it hands over a card or the like, since that may set off passives of its own.
    """
    run = runs.copy()[0]
    run.work_count = 0
    before, held, move = amounts(run), holdings(run), run.options[number].move
    decide(run, data.rules, run_rules, number)
    held = holdings(run) if move > Move.ANSWER else held
    offers = collections.Counter()
    while run.decision != Decision.OVER:
        moves = list(run.options[: run.option_count]["move"])
        offers.update(moves[:1] if run.decision == Decision.REWARD else [])
        offers[Move.TAKE_DRINK] += run.decision == Decision.DRINK_SLOTS and move != Move.TAKE_DRINK
        if run.decision == Decision.BATTLE:
            win_battle(run, data, run_rules)
        elif Move.DECLINE in moves or Move.ANSWER in moves:
            decide(run, data.rules, run_rules, moves.index(Move.DECLINE) if Move.DECLINE in moves else 0)
        else:
            return None
    changes = [*(amounts(run) - before), offers[Move.TAKE_CARD], offers[Move.TAKE_DRINK]]
    return changes if holdings(run) == held else None


def differences(data, runs_each):
    """Plays random runs, and returns the previews that were wrong and how many of each move were compared."""
    run_rules, runs, preview, rng = (
        without_chance(data),
        Run.zeros(1),
        Preview.new(),
        np.random.default_rng(0),
    )
    run, wrong, compared = runs[0], [], collections.Counter()
    for scenario in map(SCENARIOS.index, RUN_SCENARIOS):
        for seed in range(runs_each):
            draw_account(run, run_rules, scenario, -1, seed)
            start_run(run, data.rules, run_rules, scenario, seed)
            while run.decision != Decision.OVER:
                if run.decision == Decision.BATTLE:
                    win_battle(run, data, run_rules)
                    continue
                number = rng.integers(run.option_count)
                move, roomy = Move(run.options[number].move), runs.copy()
                roomy["stamina"], roomy["max_stamina"] = 20, 200  # So that no step meets a limit.
                real = None if move in UNCOMPARED else outcome(roomy, data, run_rules, number)
                if real is not None:
                    preview_option(preview, roomy[0], run_rules, run.options[number])
                    foreseen = [preview.parameters.sum(), preview.points, preview.votes, preview.stamina]
                    foreseen += [preview.cards, preview.drinks]
                    compared[move] += 1
                    if not np.allclose(foreseen, real):
                        wrong.append((SCENARIOS[scenario], seed, int(run.week), move.word, foreseen, real))
                decide(run, data.rules, run_rules, number)
    return wrong, compared


@pytest.mark.parametrize("source", ["starter", pytest.param("live", marks=pytest.mark.reference)])
def test_previews_foresee_what_options_do(request, source):
    wrong, compared = differences(request.getfixturevalue(source), 6)
    assert wrong == []
    usual = (Move.LESSON, Move.SELF_LESSON, Move.VISIT, Move.ANSWER, Move.SUPPLY, Move.REST, Move.TAKE_CARD)
    assert min(compared[move] for move in usual) > 10 and len(compared) > 15


def test_the_income_that_a_support_event_promises_is_what_it_pays(table):
    support = {"rarity": "r", "top_level": 40, "upgrade_permil": 20, "colour": "vocal"}
    support["skills"] = [{"do": ["support_event_parameters 500"]}]
    support["events"] = [{"level": 1, "do": ["points 1"]}, {"level": 1, "do": ["vocal 20"]}]
    game = table(
        ["shop supply"],
        facts={"support_event_chances": [0, 1000, 0]},
        pack={"supports": {"mine": support}},
        supports=["mine"],
    )
    state = np.zeros(len(STATE_COLUMNS), np.int16)
    encode_run(state, game.run, game.data.run_rules, game.data.rules)
    game.take(Move.SHOP)
    assert state[STATE_COLUMNS.index("income.week")] == game.run.parameters[0] - 75 == 30

"""Answers a question. The command line and the HTTP API both come here."""

from typing import Any

from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.decks import changes_asked, judge_deck
from gakumas_acme.advice.moves import rank_moves
from gakumas_acme.advice.positions import build_position
from gakumas_acme.advice.question import Question
from gakumas_acme.advice.setup import set_up
from gakumas_acme.advice.spelling import spell_out
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.limits import cut_short_note
from gakumas_acme.files.notes import noting

ANSWER_VERSION = 1


def advise(question: Question, data: GameData, budget: Budget, seed: int = 0) -> dict[str, Any]:
    """The answer, as JSON. docs/advice.md describes it."""
    with noting() as notes:
        question = spell_out(question, data.catalog)
        setup = set_up(question, data)
    notes += setup.notes
    if question.position:
        battle = build_position(question.position, setup.lineup, data, notes)
        moves = rank_moves(battle, setup, data, budget.simulations, seed)
        found: dict[str, Any] = {"simulations": budget.simulations, "moves": moves}
        estimates, total = moves, budget.simulations
    else:
        changes = changes_asked(question, setup.lineup.deck, data)
        budget.check_decks(1 + len(changes))
        found = judge_deck(setup, changes, data, budget.games, seed)
        estimates, total = [found["deck"], *found["changes"]], (1 + len(changes)) * budget.games
    if cut_short := sum(estimate["cut_short"] for estimate in estimates):
        notes.append(f"{cut_short_note(cut_short, total)}.")
    return {
        "version": ANSWER_VERSION,
        "goal": question.goal,
        "line": setup.line or None,
        "notes": notes,
        **found,
    }

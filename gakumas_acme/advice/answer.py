"""Answers a question. The command line and the HTTP API both come here."""

from typing import TYPE_CHECKING, Any

from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.comparing import note_cut_short
from gakumas_acme.advice.decks import judge_deck
from gakumas_acme.advice.history import battle_asked
from gakumas_acme.advice.moves import rank_moves
from gakumas_acme.advice.question import Question
from gakumas_acme.advice.results import DeckAdvice, PositionAdvice
from gakumas_acme.advice.runs.results import RunAdvice
from gakumas_acme.advice.setup import set_up
from gakumas_acme.advice.spelling import spell_out
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.files.notes import noting
from gakumas_acme.files.wording import speaking

if TYPE_CHECKING:
    from gakumas_acme.advice.runs.question import RunQuestion

ANSWER_VERSION = 1


def advise(
    question: "Question | RunQuestion", data: GameData, budget: Budget, seed: int = 0, language: str = "en"
) -> PositionAdvice | DeckAdvice | RunAdvice:
    """The answer, as JSON. docs/advice.md and docs/run_advice.md describe it."""
    with speaking(language):
        if isinstance(question, Question):
            return _advise_battle(question, data, budget, seed)
        # Imported here, so that a position does not wait for it.
        from gakumas_acme.advice.runs.rating import advise_run

        return advise_run(question, data, budget, seed)


def _advise_battle(question: Question, data: GameData, budget: Budget, seed: int) -> Any:
    with noting() as notes:
        question = spell_out(question, data.catalog)
        setup = set_up(question, data)
        notes += setup.notes
        if question.is_under_way:
            battle = battle_asked(question, setup.lineup, data, notes)
            moves = rank_moves(battle, setup, data, budget.simulations, seed)
            found: dict[str, Any] = {"simulations": budget.simulations, "moves": moves}
            note_cut_short(sum(move["cut_short"] for move in moves), budget.simulations)
        else:
            found = judge_deck(question, setup, data, budget, seed)
    return {
        "version": ANSWER_VERSION,
        "goal": question.goal,
        "line": setup.line or None,
        "notes": notes,
        **found,
    }

"""Rates what is on offer in a run by playing the run to its end after each option, on the same seeds."""

from typing import Any

import numpy as np

from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.comparing import compare, note_cut_short, prospects
from gakumas_acme.advice.runs import assumptions
from gakumas_acme.advice.runs.engine import Choice
from gakumas_acme.advice.runs.grades import FinalExam
from gakumas_acme.advice.runs.offers import Offer, open_offer
from gakumas_acme.advice.runs.playing import RunPlayer
from gakumas_acme.advice.runs.question import RunQuestion
from gakumas_acme.advice.runs.rebuild import check_drinks, exam_week, rebuild
from gakumas_acme.advice.runs.results import RatedOption, RunAdvice
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run_effects import Stage
from gakumas_acme.catalog.text.describe import describe_customisation
from gakumas_acme.envs.view.run import view_run_options
from gakumas_acme.files.notes import note, noting
from gakumas_acme.files.wording import current_language, say
from gakumas_acme.produce.state import Move, Run

RUN_ANSWER_VERSION = 1


def advise_run(question: RunQuestion, data: GameData, budget: Budget, seed: int = 0) -> RunAdvice:
    """The best option comes first. In the final exam's week, the answer also has the score for each grade."""
    with noting() as notes:
        player = RunPlayer(data)
        offer = open_offer(question, rebuild(question, player), data)
        run, count = offer.starts[0], budget.runs_each(len(offer.choices))
        check_drinks(run)
        endings = player.play_choices(offer.starts, offer.choices, count, seed)
        order = np.argsort(-endings["evaluation"].mean(axis=1), kind="stable").tolist()
        options = [_rate(question, offer, number, endings, order[0], data) for number in order]
        is_final = run.week == exam_week(data, run.scenario, Stage.FINAL)
        needs = []
        if is_final and offer.decision == "tier":
            exam = FinalExam(run, offer.choices[order[0]].option.row, player)
            needs = exam.needs(endings[order[0]]["evaluation"])
        if ties := sum(option["ties_best"] for option in options):
            note(say("runs.ties", ties + 1))
        rivals = [option for place, option in enumerate(options) if place < 2 or option["ties_best"]]
        own = list(dict.fromkeys(fact for option in rivals for fact in option["leans_on"]))
        shared = assumptions.behind_run(data, question.scenario, has_weeks_left=not is_final)
        assumptions.note_assumed("runs.leans_on", own)
        assumptions.note_assumed("runs.run_leans_on", [fact for fact in shared if fact not in own])
        note(say("runs.scripted"))
        note_cut_short(int(endings["cut_short"].sum()), endings.size)
    return {
        "version": RUN_ANSWER_VERSION,
        "decision": offer.decision,
        "runs": count,
        "options": options,
        "needs": needs,
        "assumed": list(dict.fromkeys([*own, *shared])),
        "notes": notes,
    }


def _rate(
    question: RunQuestion, offer: Offer, number: int, endings: Any, best: int, data: GameData
) -> RatedOption:
    choice, run = offer.choices[number], offer.starts[0].copy()
    run.option_count, run.options[0], run.asking.row = 1, choice.option, choice.asked_row
    (view,), move = view_run_options(run, data), Move(choice.option.move)
    gain = compare(endings[number]["evaluation"], endings[best]["evaluation"])
    is_customisation = move == Move.CUSTOMISE_CARD
    return {
        "move": view.kind,
        "name": view.subject.name if view.subject else None,
        "detail": _customisation_text(run, choice, data) if is_customisation else view.detail,
        "customisation": list(data.index.card_keys[choice.option.row].steps) if is_customisation else None,
        "price": int(choice.option.price),
        **prospects(endings[number]),
        "gain": gain.mean,
        "gain_error": gain.error,
        "ties_best": number != best and gain.is_noise,
        "leans_on": assumptions.behind_move(data, question.scenario, Stage(run.stage).word, move),
    }


def _customisation_text(run: Run, choice: Choice, data: GameData) -> str:
    """What the one step that the choice adds to its card does."""
    before, after = (data.index.card_keys[row] for row in (run.deck[choice.option.detail], choice.option.row))
    way = next(
        way for way, level in enumerate(after.steps) if level > (before.steps[way] if before.steps else 0)
    )
    levels = data.catalog.customisations[data.catalog.cards[after.id][after.upgrade].customisations[way]]
    lines = describe_customisation(levels[after.steps[way] - 1], data.catalog, current_language())
    return say("runs.comma").join(lines)

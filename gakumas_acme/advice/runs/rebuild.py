"""Rebuilds the run that a question describes, with the run's own rules.

The account sets out as it does in any run, and what the player sees then replaces what it started with. What
the question leaves open is taken from runs of the same account, played up to the same week.
"""

import operator
import statistics
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from gakumas_acme.advice.runs import engine
from gakumas_acme.advice.runs.firings import Firings
from gakumas_acme.advice.runs.playing import RunPlayer
from gakumas_acme.advice.runs.question import REST, RunQuestion
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.model.run import SCENARIOS, Action, Mechanic, family_of, has_mechanic, stages_of
from gakumas_acme.catalog.model.run_effects import RunEffectKind, Stage
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.catalog.readers.name_lists import NameLists
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.envs.worlds import redraw_secrets
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.notes import note
from gakumas_acme.files.wording import say
from gakumas_acme.players.scripted import Price, new_script
from gakumas_acme.produce.flow import start_run
from gakumas_acme.produce.lookup import idol_id, idol_row, scenario_number
from gakumas_acme.produce.state import MOST_ITEMS, USUAL_DRINK_SLOTS, Run, Step

# How many versions of the run stand for all that the question leaves open. Any count of calendars divides it.
_VERSIONS = 24
# For each number that a question may leave out, an array whose one entry is that number in a run.
_NUMBERS: dict[str, Callable[[Any], np.ndarray]] = {
    **{key: operator.itemgetter(key) for key in ("max_stamina", "stamina", "points", "mid_score", "rests")},
    "rerolls": lambda runs: runs["bonuses"][:, RunEffectKind.REROLLS],
    "restocks": lambda runs: runs["bonuses"][:, RunEffectKind.RESTOCKS],
    "upgrades_bought": lambda runs: runs["shop"]["upgrades_bought"],
    "removals_bought": lambda runs: runs["shop"]["removals_bought"],
}


def exam_week(data: GameData, scenario: int, stage: int) -> int:
    """From 0."""
    return int(data.run_rules.scenarios[scenario].stages[stage].practice.exam_week)


def rebuild(question: RunQuestion, player: RunPlayer) -> Any:
    """An array of `Run`s that all fit the question. Nothing is on their agendas but the end of the week."""
    data = player.data
    run = _set_out(question, data)
    calendars = _calendars(question, data)
    next_week = run.week + question.ends_week  # The first whose action is still to come.
    if next_week > exam_week(data, run.scenario, Stage.FINAL):
        raise GakumasError(
            "nothing follows the final exam; add `before_action: true` if this comes before it"
        )
    pasts = _play_pasts(run, next_week, player)
    firings = Firings(run, data)
    firings.set_counts(question.counts)
    known, typical, waiting = (
        firings.known(question),
        firings.typical(pasts),
        firings.waiting(question.waiting),
    )
    runs = Run.zeros(_VERSIONS)
    runs[:] = run
    for number, version in enumerate(runs):
        version.calendar = calendars[number % len(calendars)]
        drawn = {place: counts[number % len(counts)] for place, counts in typical.items()}
        firings.replay(version, drawn | known, waiting)
        engine.take_step(version, data.rules, data.run_rules, Step.START_WEEK, NONE)
        version.work_count = 1
    stage = Stage(data.run_rules.scenarios[run.scenario].calendars[calendars[0]][next_week].stage)
    runs["exams_passed"] = stages_of(question.scenario).index(stage)
    _set_numbers(runs, question, pasts, data)
    if has_mechanic(question.scenario, Mechanic.VOTES) and stage != Stage.MID:
        runs["form"] = _form(runs[0], stage, player)
    return runs


def _set_out(question: RunQuestion, data: GameData) -> Run:
    """The account's run at its start, with the question's week, parameters, votes, cards, items and drinks."""
    scenario, names, run = scenario_number(data, question.scenario), NameLists(data.catalog), Run.new()
    if not 1 <= question.week <= (weeks := exam_week(data, scenario, Stage.FINAL) + 1):
        raise GakumasError(f"{question.scenario} has weeks 1 to {weeks}, not {question.week}")
    held = names.holdings(question.deck, question.items, question.drinks)
    if not question.challenges:
        idol = data.catalog.idols[idol_id(data, idol_row(data, question.scenario, question.idol))]
        slots = [
            data.catalog.find("challenges", name) for name in idol.syllabuses[question.scenario].challenges
        ]
        challenges = {id_ for slot in slots for id_ in data.run_index.challenges[slot]}
        question = replace(question, challenges=tuple(id_ for id_ in held["items"] if id_ in challenges))
    run.account = question.account(data, question.scenario, names)
    items = [data.index.items[id_] for id_ in held["items"]]
    own = [item for item in items if item in data.run_rules.idols[run.account.idol].items.flat]
    if len(own) > 1 or len(set(items)) < len(items):
        raise GakumasError("`items` lists one item twice")
    engine.set_out(run, data.rules, data.run_rules, scenario, own[0] if own else NONE)
    if len({*items, *run.items[: run.item_count].tolist()}) > MOST_ITEMS:
        raise GakumasError(f"a run holds at most {MOST_ITEMS} items")
    for item in items:
        engine.take_item(run, data.run_rules, item)
    if not question.supports:
        note(say("runs.no_supports"))
    run.week, run.votes = question.week - 1, question.votes or 0
    parameters = [question.parameters[colour] for colour in Colour]
    row = data.run_rules.scenarios[scenario]
    cap = row.parameter_cap + max(row.most_cap_bonus, run.bonuses[RunEffectKind.PARAMETER_CAP])
    if not 0 <= min(parameters) <= max(parameters) <= cap:
        raise GakumasError(f"`parameters` run from 0 to {cap} here, not {parameters}")
    run.parameters[:] = parameters
    hold_deck(run, [card_row(data, card) for card in held["deck"]])
    run.drink_count = len(held["drinks"])
    if run.drink_count > len(run.drinks):
        raise GakumasError(
            f"`drinks` lists {run.drink_count}, and no run has more than {len(run.drinks)} slots"
        )
    run.drinks[: run.drink_count] = [data.index.drinks[id_] for id_ in held["drinks"]]
    return run


def hold_deck(run: Run | engine.Deck, deck: Sequence[int]) -> None:
    if len(deck) > len(run.deck):
        raise GakumasError(f"a deck holds at most {len(run.deck)} cards")
    run.card_count, run.deck[: len(deck)] = len(deck), deck


def week_actions(data: GameData, scenario: int, calendar: int, week: int) -> list[Action]:
    row = data.run_rules.scenarios[scenario].calendars[calendar][week]
    return [Action(action) for action in row.actions[: row.action_count]]


def action_word(word: str) -> str:
    """Players call every kind of lesson a lesson."""
    return Action.LESSON.word if word in (Action.PUSH.word, Action.SELF_LESSON.word) else word


def _calendars(question: RunQuestion, data: GameData) -> list[int]:
    """The calendars that the run may be following, given what its week offers."""
    scenario = scenario_number(data, question.scenario)
    count = int(data.run_rules.scenarios[scenario].calendar_count)
    if question.calendar is not None and not 1 <= question.calendar <= count:
        raise GakumasError(f"`calendar` must be from 1 to {count} in this scenario, not {question.calendar}")
    offers = {
        calendar: {
            action_word(action.word) for action in week_actions(data, scenario, calendar, question.week - 1)
        }
        for calendar in (range(count) if question.calendar is None else [question.calendar - 1])
    }
    implied = {"shop": "shop", "venue": "business", "customise": "guidance", "tier": "exam"}.get(
        question.decision or ""
    )
    wanted = {implied} if implied else set(map(action_word, question.actions)) - {REST}
    fitting = [calendar for calendar, words in offers.items() if wanted <= words]
    if not fitting:
        listed = ", ".join(sorted(set.union(*offers.values())))
        raise GakumasError(
            f"week {question.week} does not offer {' with '.join(sorted(wanted))}; it has {listed}"
        )
    if len(fitting) > 1:
        note(say("runs.any_calendar", say("runs.comma").join(str(calendar + 1) for calendar in fitting)))
    return fitting


def _play_pasts(run: Run, week: int, player: RunPlayer) -> Any:
    """Runs of the same account at this week. Those that ended before it count only if all did."""
    pasts, data = Run.zeros(_VERSIONS), player.data
    for seed, past in enumerate(pasts):
        past.account = run.account
        start_run(past, data.rules, data.run_rules, run.scenario, seed)
        pasts[seed] = player.play_until(past, week, seed)
    arrived = pasts["week"] >= week
    return pasts[arrived] if arrived.any() else pasts


def _set_numbers(runs: Any, question: RunQuestion, pasts: Any, data: GameData) -> None:
    scenario, assumed = data.run_rules.scenarios[runs[0].scenario], []
    matters = {"mid_score": scenario.mid_bands.count > 0, "rests": scenario.rest_limit > 0}
    is_final = question.week > exam_week(data, runs[0].scenario, Stage.FINAL)
    for key, field in _NUMBERS.items():
        value = getattr(question, key)
        if value is None:
            value = statistics.median_low(field(pasts).tolist())
            if key == "max_stamina":
                value = max(value, question.stamina or 0)
            elif key == "stamina":
                value = min(value, runs[0].max_stamina)
            is_still_used = not is_final or key in ("max_stamina", "stamina", "mid_score")
            if matters.get(key, True) and is_still_used and (value or key in ("stamina", "points")):
                assumed.append(f"{key}: {value}")
        field(runs)[:] = value
    if assumed:
        note(say("runs.typical_numbers", say("runs.comma").join(assumed)))


def check_drinks(run: Run) -> None:
    slots = USUAL_DRINK_SLOTS + run.bonuses[RunEffectKind.DRINK_SLOTS]
    if run.drink_count > slots:
        raise GakumasError(f"`drinks` lists {run.drink_count}, and this idol has {slots} slots")


def _form(run: Run, stage: Stage, player: RunPlayer) -> int:
    """What the scripted player needs to pick a tier: the points a turn that the deck made in the last audition.

    The deck sits the coming one now, and the growth that the player expects since the last is taken back.
    """
    data, forms = player.data, []
    last, coming = (exam_week(data, run.scenario, each) for each in (stage - 1, stage))
    for seed in range(_VERSIONS):
        trial = run.copy()
        trial.week, trial.work_count = coming, 0
        redraw_secrets(trial, data.rules, data.run_rules, seed)
        engine.plan_step(trial, Step.START_WEEK, NONE, 0)
        engine.resume(trial, data.rules, data.run_rules)
        forms.append(int(player.play_until(trial, coming + 1, seed).form))
    growth = new_script(family_of(SCENARIOS[run.scenario])).prices[Price.FORM_GROWTH] ** (
        (run.week - last) / (coming - last)
    )
    return max(1, round(statistics.median(forms) / growth))

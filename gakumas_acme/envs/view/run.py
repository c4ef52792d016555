"""Reads what the player can see of a produce run, and of its options between battles."""

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import GRADES, SCENARIOS, Action
from gakumas_acme.catalog.model.run_effects import LessonKind, Venue
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.envs.view.names import amounts, name_card, name_drink, name_item, name_items
from gakumas_acme.envs.view.types import Amounts, EvaluationView, OptionView, RunView
from gakumas_acme.produce.preview import Preview, preview_option
from gakumas_acme.produce.results import evaluation
from gakumas_acme.produce.state import Decision, Move, Option, Run

# For the moves whose `row` is a card, drink or item.
_NAMERS = {
    **dict.fromkeys((Move.TAKE_CARD, Move.BUY_CARD, Move.EXCLUDE_CARD, Move.CUSTOMISE_CARD), name_card),
    **dict.fromkeys((Move.UPGRADE_CARD, Move.REMOVE_CARD, Move.CHANGE_CARD, Move.COPY_CARD), name_card),
    **dict.fromkeys((Move.TAKE_DRINK, Move.BUY_DRINK, Move.DISCARD_DRINK), name_drink),
    Move.TAKE_ITEM: name_item,
}
_FORESEEN = ("stamina", "points", "votes", "cards", "drinks", "items", "upgrades", "removals", "troubles")
# The fields of a run that its evaluation reads.
_EVALUATED = ("parameters", "star_power", "final_place", "mid_score", "final_score", "votes")


def view_run(run: Run, data: GameData) -> RunView:
    scenario = data.run_rules.scenarios[run.scenario]
    calendar = scenario.calendars[run.calendar]
    weeks = zip(calendar["actions"].tolist(), calendar["action_count"].tolist(), strict=True)
    return RunView(
        scenario=SCENARIOS[run.scenario],
        decision=Decision(run.decision).word,
        week=int(run.week) + 1,
        calendar=tuple(
            tuple(Action(action).word for action in actions[:count]) for actions, count in weeks if count
        ),
        parameters=amounts(Colour, run.parameters),
        parameter_cap=int(scenario.parameter_cap),
        stamina=int(run.stamina),
        max_stamina=int(run.max_stamina),
        points=int(run.points),
        votes=int(run.votes),
        exams_passed=int(run.exams_passed),
        is_completed=bool(run.completed),
        deck=tuple(name_card(data, row) for row in run.deck[: run.card_count].tolist()),
        drinks=tuple(name_drink(data, row) for row in run.drinks[: run.drink_count]),
        items=name_items(data, run.items[: run.item_count]),
    )


def view_run_options(run: Run, data: GameData) -> tuple[OptionView, ...]:
    options, preview = [], Preview.new()
    for number, option in enumerate(run.options[: run.option_count]):
        move = Move(option.move)
        preview_option(preview, run, data.run_rules, option)
        subject = _NAMERS[move](data, option.row) if move in _NAMERS else None
        kind = _kind(option, preview, data)
        options.append(
            OptionView(number, kind, subject, _foreseen(preview), _detail(option), int(option.price))
        )
    return tuple(options)


def view_evaluation(run: Run, data: GameData) -> EvaluationView:
    """Each part is what the engine's evaluation rises by when a blank run is given that field too."""
    run_rules, partial = data.run_rules, Run.new()
    partial.scenario, partial.bonuses[:] = run.scenario, run.bonuses
    parts = {"base": evaluation(partial, run_rules)}
    for field in _EVALUATED:
        setattr(partial, field, getattr(run, field))
        parts[field] = evaluation(partial, run_rules) - sum(parts.values())
    span = run_rules.scenarios[run.scenario].grade_thresholds
    thresholds = run_rules.lists[span.first : span.first + span.count].tolist()
    return EvaluationView(
        {name: points for name, points in parts.items() if points},
        dict(zip(GRADES, thresholds, strict=False)),
    )


def _kind(option: Option, preview: Preview, data: GameData) -> str:
    move = Move(option.move)
    if move == Move.LESSON and data.run_rules.lessons[option.row].kind == LessonKind.PUSH:
        return "push"
    return f"sp_{move.word}" if move in (Move.LESSON, Move.SELF_LESSON) and preview.is_sp else move.word


def _detail(option: Option) -> str | None:
    move = Move(option.move)
    if move in (Move.LESSON, Move.SELF_LESSON):
        return Colour(option.detail).word
    if move == Move.VISIT:
        return Venue(option.detail).word
    if move in (Move.ANSWER, Move.ENTER_TIER):
        return str(option.detail + (move == Move.ANSWER))
    return None


def _foreseen(preview: Preview) -> Amounts:
    rounded = {name: round(float(getattr(preview, name))) for name in _FORESEEN}
    return amounts(Colour, preview.parameters.round()) | {name: n for name, n in rounded.items() if n}

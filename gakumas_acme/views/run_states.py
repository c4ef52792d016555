"""A produce run as plain data: its calendar, its state between battles, and its options."""

from gakumas_acme.catalog.model.run import Action
from gakumas_acme.catalog.model.run_effects import LessonKind, Venue
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.catalog.tables.run_rules import RunRules
from gakumas_acme.produce.preview import Preview, preview_option
from gakumas_acme.produce.state import Move, Run
from gakumas_acme.views.battle_states import amounts
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.trace import Amounts, RunState, TracedOption

_CARD_MOVES = (Move.TAKE_CARD, Move.BUY_CARD, *range(Move.EXCLUDE_CARD, Move.CUSTOMISE_CARD + 1))
_DRINK_MOVES = (Move.TAKE_DRINK, Move.BUY_DRINK, Move.DISCARD_DRINK)
_FORESEEN = ("stamina", "points", "votes", "cards", "drinks", "items", "upgrades", "removals", "troubles")


def calendar_of(run: Run, run_rules: RunRules) -> list[list[str]]:
    """The actions that each week offers."""
    weeks = run_rules.scenarios[run.scenario].calendars[run.calendar]
    return [
        [Action(action).word for action in week.actions[: week.action_count]]
        for week in weeks
        if week.action_count
    ]


def run_state_of(run: Run, glossary: Glossary) -> RunState:
    items = [glossary.item(row) for row in run.items[: run.item_count]]
    return {
        "week": int(run.week) + 1,
        "parameters": amounts(Colour, run.parameters),
        "stamina": int(run.stamina),
        "max_stamina": int(run.max_stamina),
        "points": int(run.points),
        "votes": int(run.votes),
        "deck": [glossary.card(row) for row in run.deck[: run.card_count]],
        "drinks": [glossary.drink(row) for row in run.drinks[: run.drink_count]],
        "items": [item for item in items if item in glossary.entries],
    }


def run_options_of(run: Run, glossary: Glossary) -> list[TracedOption]:
    options, preview, run_rules = [], Preview.new(), glossary.data.run_rules
    for number, offered in enumerate(run.options[: run.option_count]):
        move = Move(offered.move)
        preview_option(preview, run, run_rules, offered)
        option: TracedOption = {"option": number, "kind": move.word, "preview": _foreseen(preview)}
        if move in _CARD_MOVES:
            option["subject"] = glossary.card(offered.row)
        elif move in _DRINK_MOVES:
            option["subject"] = glossary.drink(offered.row)
        elif move == Move.TAKE_ITEM:
            option["subject"] = glossary.item(offered.row)
        elif move in (Move.LESSON, Move.SELF_LESSON):
            is_push = move == Move.LESSON and run_rules.lessons[offered.row].kind == LessonKind.PUSH
            option["kind"] = "push" if is_push else "sp_" * bool(preview.is_sp) + move.word
            option["detail"] = Colour(offered.detail).word
        elif move == Move.VISIT:
            option["detail"] = Venue(offered.detail).word
        elif move in (Move.ANSWER, Move.ENTER_TIER):
            option["detail"] = str(offered.detail + (move == Move.ANSWER))
        options.append(option)
    return options


def _foreseen(preview: Preview) -> Amounts:
    rounded = {name: round(float(getattr(preview, name))) for name in _FORESEEN}
    return amounts(Colour, preview.parameters.round()) | {name: n for name, n in rounded.items() if n}

"""The scripted player of whole runs: it prices each option's preview in points of evaluation.

A deck is rated by the mean worth of its cards, so a card is worth taking if it beats that mean. The worth of
a card is linear in its traits, with weights for each style that `players.fitting.scripted` fits.
"""

import json
from enum import auto
from typing import Annotated, Any

from gakumas_acme.catalog.model.run import FAMILIES, RUN_SCENARIOS, family_of
from gakumas_acme.catalog.model.run_effects import Label, LessonKind, Stage, Style
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, ExamRow, RunRules
from gakumas_acme.catalog.tables.traits import Trait
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array, Code, Record
from gakumas_acme.files.storage import ASSETS
from gakumas_acme.players.greedy_battle import greedy_option
from gakumas_acme.players.projection import Projection
from gakumas_acme.produce.exams import audition_gain, audition_votes, weight_of_turns
from gakumas_acme.produce.flow import number_of
from gakumas_acme.produce.formulas import raised
from gakumas_acme.produce.holdings import drink_slots, parameter_cap
from gakumas_acme.produce.preview import (
    Preview,
    add_choice,
    card_of,
    clear_preview,
    drink_of,
    improvement_of,
    keep_within_limits,
    preview_option,
)
from gakumas_acme.produce.state import Decision, Move, Option, Run

SCRIPT_FILE = ASSETS / "players" / "scripted.json"
SCRIPT_VERSION = 1
SCRIPTED_FAMILIES = tuple(dict.fromkeys(map(family_of, RUN_SCENARIOS)))
CARD_WORDS = (*(trait.word for trait in Trait), "rarity")
_TRAIT_COUNT = len(Trait)
_EVENTS_CONSIDERED = 6
_CERTAIN = 1e9


class Price(Code):
    """In points of evaluation, unless noted."""

    FIRST_COLOUR = auto()  # For a point of a parameter, beyond what the evaluation itself pays.
    SECOND_COLOUR = auto()
    THIRD_COLOUR = auto()
    BELOW_CRITERION = auto()
    CROWDING = auto()  # The share of a parameter's worth that is gone at the cap; later gains would fill it.
    STAMINA = auto()  # For a point up to COMFORT, which is in points of stamina.
    COMFORT = auto()
    LESSON_STAMINA = auto()  # In points of stamina, what a turn of a lesson costs.
    POINT = auto()
    VOTE = auto()
    DECK = auto()  # For a deck that scores e times as much.
    THICKNESS = auto()  # For any card in a deck that is still thin.
    CARD = auto()
    DRINK = auto()
    ITEM = auto()
    UPGRADE = auto()
    REMOVAL = auto()
    TROUBLE = auto()
    SPENDING = auto()  # For each P-point in hand on entering the shop or guidance.
    FIRST_FORM = auto()  # The points a turn that it expects to make in the first audition.
    FORM_GROWTH = auto()  # The same for later ones, as a multiple of what it made in the last.
    DARING = auto()  # The share of those points that a tier may need.


class Script(Record):
    prices: Annotated[Array[float], len(Price)]
    card_weights: Annotated[Array[Array[float]], len(Style), len(CARD_WORDS)]
    preview: Preview
    mean_worth: float


def new_script(family: str) -> Any:
    """A `Script` with the fitted weights for a family of scenarios."""
    script, fitted = Script.new(), json.loads(SCRIPT_FILE.read_text(encoding="utf-8"))
    script.prices[:] = [fitted["prices"][family][price.word] for price in Price]
    script.card_weights[:] = [
        [fitted["cards"][style.word].get(word, 0) for word in CARD_WORDS] for style in Style
    ]
    return script


def new_scripts() -> Any:
    """An array with a `Script` for each of `FAMILIES`. That of a family with no whole run is blank."""
    scripts = Script.zeros(len(FAMILIES))
    for family in SCRIPTED_FAMILIES:
        scripts[FAMILIES.index(family)] = new_script(family)
    return scripts


@compiled
def _card_worth(script: Script, run: Run, run_rules: RunRules, rules: Rules, card: int) -> float:
    weights, traits = script.card_weights[run.style], rules.card_traits[card]
    worth = weights[_TRAIT_COUNT] * run_rules.cards[card].rarity
    for trait in range(_TRAIT_COUNT):
        worth += weights[trait] * traits[trait]
    return worth


@compiled
def _weeks_to_exam(run: Run, run_rules: RunRules, stage: int) -> int:
    return run_rules.scenarios[run.scenario].stages[stage].practice.exam_week - run.week


@compiled
def _price(script: Script, run: Run, run_rules: RunRules, preview: Preview) -> float:
    prices, scenario, idol = (
        script.prices,
        run_rules.scenarios[run.scenario],
        run_rules.idols[run.account.idol],
    )
    tiers = idol.syllabuses[run.scenario].exams[run.stage]
    criteria = run_rules.exams[run_rules.lists[tiers.first + tiers.count - 1]].criteria
    weeks_left = _weeks_to_exam(run, run_rules, Stage.FINAL)
    worth = 0.0
    for rank in range(COLOURS):
        parameter = run.parameters[idol.colours[rank]]
        each = scenario.parameter_permil / 1000 + prices[Price.FIRST_COLOUR + rank]
        each += prices[Price.BELOW_CRITERION] * (parameter < criteria[rank])
        each *= 1 - prices[Price.CROWDING] * (parameter / parameter_cap(run, run_rules)) ** 2 * (
            weeks_left > 1
        )
        worth += each * preview.parameters[idol.colours[rank]]
    # The heal before an exam makes up for most of what is missing by then.
    comfort = prices[Price.COMFORT] * (0.4 if _weeks_to_exam(run, run_rules, run.stage) <= 1 else 1.0)
    worth += prices[Price.STAMINA] * (
        min(comfort, run.stamina + preview.stamina) - min(comfort, float(run.stamina))
    )
    worth += prices[Price.POINT] * preview.points * (1.0 if weeks_left > 2 or preview.points > 0 else 0.1)
    worth += prices[Price.VOTE] * preview.votes + prices[Price.ITEM] * preview.items
    worth += prices[Price.DRINK] * min(preview.drinks, drink_slots(run) + 0.3 - run.drink_count)
    worth += prices[Price.CARD] * preview.cards + prices[Price.UPGRADE] * preview.upgrades
    return worth + prices[Price.REMOVAL] * preview.removals - prices[Price.TROUBLE] * preview.troubles


@compiled
def _price_pool(script: Script, run: Run, run_rules: RunRules, number: int) -> float:
    """The mean, over some of a pool's events, of the best choice that the idol can afford."""
    pool, preview, total = run_rules.idols[run.account.idol].pools[number], script.preview, 0.0
    count = min(pool.count, _EVENTS_CONSIDERED)
    for index in range(count):
        choices, best = (
            run_rules.events[run_rules.lists[pool.first + index * pool.count // count]].choices,
            0.0,
        )
        for offset in range(choices.count):
            choice = run_rules.choices[run_rules.lists[choices.first + offset]]
            if choice.points <= run.points and choice.stamina <= run.stamina:
                clear_preview(preview)
                preview.points = -float(choice.points)
                add_choice(preview, run, run_rules, choice)
                keep_within_limits(preview, run, run_rules)
                best = max(best, _price(script, run, run_rules, preview))
        total += best
    return total / count


@compiled
def _price_deck_change(script: Script, run: Run, run_rules: RunRules, rules: Rules, option: Option) -> float:
    move, prices = option.move, script.prices
    before, after = improvement_of(run, run_rules, option)
    if before != NONE:
        change = _card_worth(script, run, run_rules, rules, after) - _card_worth(
            script, run, run_rules, rules, before
        )
    else:
        change = _card_worth(script, run, run_rules, rules, option.row) - script.mean_worth
        change += prices[Price.THICKNESS] / prices[Price.DECK] * max(0, 22 - run.card_count)
        change = -change if move in (Move.REMOVE_CARD, Move.CHANGE_CARD) else change
    return prices[Price.DECK] * change / (run.card_count + 1)


@compiled
def _price_tier(script: Script, run: Run, run_rules: RunRules, exam: ExamRow) -> float:
    """A lower tier pays more for a modest score, so the best is not always the highest that can be won."""
    prices, preview = script.prices, script.preview
    form = prices[Price.FORM_GROWTH] * run.form if run.form else prices[Price.FIRST_FORM]
    if preview.difficulty > prices[Price.DARING] * form:
        return -float(preview.difficulty)
    score = 0
    for rank, colour in enumerate(run_rules.idols[run.account.idol].colours):
        own = int(form * weight_of_turns(run, run_rules, exam, rank) / 1000)
        preview.parameters[colour] = raised(
            audition_gain(run, run_rules, exam, rank, own), run.growth[colour]
        )
        score += own
    preview.votes = audition_votes(run, run_rules, exam, score)
    return _price(script, run, run_rules, preview)


@compiled
def _price_option(script: Script, run: Run, run_rules: RunRules, rules: Rules, option: Option) -> float:
    move, preview, prices = option.move, script.preview, script.prices
    if move == Move.EXCLUDE_CARD:
        return -_CERTAIN
    if move == Move.DISCARD_DRINK:
        return run_rules.drink_rarities[run.asking.row] - run_rules.drink_rarities[option.row] - 0.5
    if move in (Move.REROLL, Move.RESTOCK, Move.RETRY):
        return prices[Price.CARD] / 2 if move == Move.REROLL else 1.0
    preview_option(preview, run, run_rules, option)
    if move == Move.ENTER_TIER:
        return _price_tier(script, run, run_rules, run_rules.exams[option.row])
    if move == Move.LESSON:
        cost = prices[Price.LESSON_STAMINA] * run_rules.lessons[option.row].turns
        preview.stamina -= min(cost, float(run.stamina))
        for colour in range(COLOURS):
            preview.parameters[colour] *= min(1.0, 0.5 + 0.5 * run.stamina / cost)
    worth = _price(script, run, run_rules, preview)
    if move in (Move.CLASS, Move.OUTING):
        worth += _price_pool(script, run, run_rules, option.detail)
    elif move == Move.BUSINESS:
        worth += _CERTAIN  # Its only rival is rest, and some venue costs nothing.
    elif move in (Move.SHOP, Move.GUIDANCE):
        worth += prices[Price.SPENDING] * min(run.points, 400)
    elif move == Move.TAKE_ITEM:
        worth += prices[Price.ITEM] * (1 + (run_rules.items[option.row].labels >> run.style & 1))
    elif drink_of(option) != NONE:
        worth += prices[Price.DRINK] * (0.7 + 0.3 * run_rules.drink_rarities[option.row])
    elif card_of(option) != NONE:
        worth += _price_deck_change(script, run, run_rules, rules, option)
        is_trouble = run_rules.cards[option.row].labels >> Label.TROUBLE & 1
        worth += (
            prices[Price.TROUBLE] * is_trouble * (1 if move in (Move.REMOVE_CARD, Move.CHANGE_CARD) else -1)
        )
    return worth


@compiled
def _may_drink(run: Run, run_rules: RunRules) -> bool:
    """Drinks are kept for exams, and one goes to a push lesson while the slots are full."""
    if run.exam != NONE:
        return True
    held = 0
    for drink in run.battle.drinks:
        held += drink != 0
    is_hard = run_rules.lessons[run.lesson].kind in (LessonKind.PUSH, LessonKind.SP)
    return is_hard and held == drink_slots(run) and _weeks_to_exam(run, run_rules, run.stage) > 1


@entry_point
def scripted_option(
    scripts: Array[Script], work: Projection, run: Run, rules: Rules, run_rules: RunRules
) -> int:
    """The number of the option to give to `flow.decide`."""
    if run.decision == Decision.BATTLE:
        battle = run.battle
        chosen = greedy_option(work, battle, rules, _may_drink(run, run_rules))
        return number_of(run, chosen)
    script = scripts[run_rules.scenarios[run.scenario].family]
    script.mean_worth = 0.0
    for place in range(run.card_count):
        script.mean_worth += _card_worth(script, run, run_rules, rules, run.deck[place]) / run.card_count
    best, best_worth = 0, -2 * _CERTAIN
    for number in range(run.option_count):
        worth = _price_option(script, run, run_rules, rules, run.options[number])
        if worth > best_worth:
            best, best_worth = number, worth
    return best

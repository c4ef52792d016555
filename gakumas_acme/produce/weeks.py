"""The calendar: each week's actions, and the classes, outings and business that they lead to."""

from gakumas_acme.catalog.model.run import Action
from gakumas_acme.catalog.model.run_effects import LessonKind, Phase, RunEffectKind, Venue
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, ChoiceRow, RunRules
from gakumas_acme.compiled.chance import below, happens
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.produce.agenda import (
    BUSINESS_EVENT,
    add_option,
    announce_phase,
    ask,
    draw_ticket,
    push,
    push_effects,
)
from gakumas_acme.produce.draws import draw_from
from gakumas_acme.produce.formulas import raised
from gakumas_acme.produce.holdings import change_stamina, parameter_total, share_of_stamina
from gakumas_acme.produce.lessons import find_lesson, start_lesson, start_self_lesson
from gakumas_acme.produce.shop import stock_shop
from gakumas_acme.produce.state import MOST_CARDS, Decision, Move, Option, Run, Step

_VENUES = len(Venue)


@compiled
def start_week(run: Run, run_rules: RunRules) -> None:
    run.stage = run_rules.scenarios[run.scenario].calendars[run.calendar][run.week].stage
    run.action = run.colour = run.lesson_kind = run.venue = NONE
    push(run, Step.END_WEEK, NONE, 0)
    push(run, Step.ASK_WEEK, NONE, 0)
    announce_phase(run, Phase.FIRST_SUPPORT_EVENT)


@compiled
def end_week(run: Run) -> None:
    if run.action == Move.SHOP:
        run.discount_count = 0
    run.week += 1
    push(run, Step.START_WEEK, NONE, 0)
    announce_phase(run, Phase.WEEK_END)
    announce_phase(run, Phase.LATER_SUPPORT_EVENT)


@compiled
def _offer_lessons(run: Run, run_rules: RunRules, action: int, tier: int) -> None:
    scenario = run_rules.scenarios[run.scenario]
    for colour in range(COLOURS):
        bonus = run.bonuses[RunEffectKind.SP_CHANCE] + run.bonuses[RunEffectKind.VOCAL_SP_CHANCE + colour]
        is_sp = int(happens(run.schedule, scenario.sp_chance + bonus))
        if action == Action.SELF_LESSON:
            if run.stamina >= scenario.stages[run.stage].self_lesson_costs[is_sp]:
                add_option(run, Move.SELF_LESSON, colour, is_sp, 0)
        elif action == Action.PUSH:
            add_option(run, Move.LESSON, colour, find_lesson(run, run_rules, LessonKind.PUSH, tier), 0)
        else:
            lesson = find_lesson(run, run_rules, LessonKind.SP, tier)
            if not is_sp or lesson == NONE:
                lesson = find_lesson(run, run_rules, LessonKind.NORMAL, tier)
            add_option(run, Move.LESSON, colour, lesson, 0)


@compiled
def ask_week(run: Run, run_rules: RunRules) -> None:
    scenario = run_rules.scenarios[run.scenario]
    week = scenario.calendars[run.calendar][run.week]
    ask(run, Decision.WEEK, NONE, 0)
    for index in range(week.action_count):
        action = week.actions[index]
        if action <= Action.SELF_LESSON:
            _offer_lessons(run, run_rules, action, week.details[index])
        else:
            add_option(run, Move.CLASS + action - Action.CLASS, week.details[index], NONE, 0)
    has_rests = scenario.rest_limit == 0 or run.rests < scenario.rest_limit
    if week.may_rest and has_rests and run.stamina < run.max_stamina:
        add_option(run, Move.REST, 0, NONE, 0)
    if run.option_count == 0:
        add_option(run, Move.PASS_WEEK, 0, NONE, 0)


@compiled
def exam_heal(run: Run, run_rules: RunRules) -> int:
    heal = share_of_stamina(run, run_rules.scenarios[run.scenario].exam_heal_permil)
    return max(0, raised(heal, run.bonuses[RunEffectKind.EXAM_HEAL_BONUS]))


@compiled
def _ask_venue(run: Run, run_rules: RunRules, first_pool: int) -> None:
    ask(run, Decision.VENUE, NONE, 0)
    closed = below(run.schedule, _VENUES)
    for venue in range(_VENUES):
        if venue != closed and run.stamina >= run_rules.scenarios[run.scenario].venue_stamina[venue]:
            add_option(run, Move.VISIT, venue, first_pool + venue, 0)


@compiled
def take_action(run: Run, run_rules: RunRules, option: Option) -> None:
    scenario = run_rules.scenarios[run.scenario]
    move = run.action = int(option.move)
    if move == Move.LESSON:
        start_lesson(run, run_rules, option.row, option.detail)
    elif move == Move.SELF_LESSON:
        start_self_lesson(run, option.row, option.detail)
    elif move == Move.CLASS or move == Move.OUTING:
        announce_phase(run, Phase.CLASS_END if move == Move.CLASS else Phase.OUTING_END)
        push(run, Step.DRAW_EVENT, option.detail, False)
    elif move == Move.BUSINESS:
        _ask_venue(run, run_rules, option.detail)
    elif move == Move.SHOP:
        stock_shop(run, run_rules)
        announce_phase(run, Phase.SHOP_END)
        push(run, Step.ASK_SHOP, NONE, 1)
        announce_phase(run, Phase.SHOP_START)
    elif move == Move.SUPPLY:
        announce_phase(run, Phase.SUPPLY_END)
        push_effects(run, run_rules, scenario.stages[run.stage].supplies, NONE)
        announce_phase(run, Phase.SUPPLY_START)
    elif move == Move.GUIDANCE:
        for place in range(MOST_CARDS):
            run.coached[place] = 0
        push(run, Step.ASK_GUIDANCE, NONE, 0)
        announce_phase(run, Phase.GUIDANCE_START)
    elif move == Move.EXAM:
        change_stamina(run, exam_heal(run, run_rules))
        run.retries_left = min(run.account.retries, scenario.retries)
        push(run, Step.ASK_TIER, NONE, 0)
        announce_phase(run, Phase.EXAM_START)
        announce_phase(run, Phase.AFTER_EXAM_HEAL)
    elif move == Move.REST:
        run.rests += 1
        change_stamina(run, share_of_stamina(run, scenario.rest_permil))
        announce_phase(run, Phase.REST)
    elif move == Move.PASS_WEEK:
        change_stamina(run, share_of_stamina(run, scenario.pass_permil))
    else:
        raise NotImplementedError("no rule carries out this action of a week")


@compiled
def great_success_chance(run: Run, run_rules: RunRules) -> int:
    certain = run_rules.scenarios[run.scenario].stages[run.stage].great_success_total
    return min(1000, 1000 * parameter_total(run) // certain)


@compiled
def visit_venue(run: Run, run_rules: RunRules, venue: int, pool: int) -> None:
    run.venue = venue
    change_stamina(run, -run_rules.scenarios[run.scenario].venue_stamina[venue])
    announce_phase(run, Phase.BUSINESS_END)
    announce_phase(run, Phase.CLASS_END)
    push(run, Step.DRAW_EVENT, pool, happens(run.luck, great_success_chance(run, run_rules)))


@compiled
def open_event(run: Run, run_rules: RunRules, row: int, is_great: bool) -> None:
    event = run_rules.events[row]
    push(run, Step.ASK_EVENT, row, 0)
    effects = event.great_effects if is_great and event.great_effects.count else event.effects
    push_effects(run, run_rules, effects, BUSINESS_EVENT if run.action == Move.BUSINESS else NONE)


@compiled
def draw_event(run: Run, run_rules: RunRules, pool: int, is_great: bool) -> None:
    open_event(
        run,
        run_rules,
        draw_from(run.luck, run_rules, run_rules.idols[run.account.idol].pools[pool]),
        is_great,
    )


@compiled
def stamina_cost(run: Run, choice: ChoiceRow) -> int:
    change = run.bonuses[RunEffectKind.CLASS_STAMINA_COST] if run.action == Move.CLASS else 0
    return max(0, raised(choice.stamina, change))


@compiled
def ask_event(run: Run, run_rules: RunRules, row: int) -> None:
    choices = run_rules.events[row].choices
    change = run.bonuses[RunEffectKind.OUTING_POINTS_COST] if run.action == Move.OUTING else 0
    ask(run, Decision.EVENT, row, 0)
    for index in range(choices.count):
        choice = run_rules.lists[choices.first + index]
        if stamina_cost(run, run_rules.choices[choice]) <= run.stamina:
            add_option(
                run, Move.ANSWER, index, choice, max(0, raised(run_rules.choices[choice].points, change))
            )


@compiled
def answer_event(run: Run, run_rules: RunRules, row: int) -> None:
    choice = run_rules.choices[row]
    change_stamina(run, -stamina_cost(run, choice))
    push(run, Step.SETTLE_ANSWER, row, draw_ticket(run))
    push_effects(run, run_rules, choice.effects, NONE)


@compiled
def settle_answer(run: Run, run_rules: RunRules, row: int, ticket: int) -> None:
    """What follows an answer's certain effects: its success or its failure."""
    choice = run_rules.choices[row]
    succeeds = ticket < choice.chance
    if succeeds and choice.sequel != NONE:
        open_event(run, run_rules, choice.sequel, False)
    push_effects(run, run_rules, choice.success if succeeds else choice.failure, NONE)

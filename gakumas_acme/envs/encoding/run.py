"""Encodes a produce run as the player sees it: nothing of what chance will bring."""

from gakumas_acme.catalog.model.run import Action
from gakumas_acme.catalog.model.run_effects import Label, LessonKind, Phase, RunEffectKind, Stage
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.catalog.tables.traits import Trait
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array, Int16
from gakumas_acme.compiled.vectors import add_scaled
from gakumas_acme.envs.encoding.battle import clamp
from gakumas_acme.envs.layout import FLAG, BattleColumn, Income, RunColumn, block_start
from gakumas_acme.produce.exams import exam_multiplier
from gakumas_acme.produce.holdings import parameter_cap
from gakumas_acme.produce.preview import usual_gain
from gakumas_acme.produce.stakes import evaluation_earned, parameter_at_stake, votes_at_stake
from gakumas_acme.produce.state import Decision, Move, Run

_RUN, _INCOME, _STYLE, _DECISION, _AHEAD = map(
    block_start, ("run", "income", "style", "decision", "weeks_of")
)
_BATTLE, _HAND, _LASTING, _DECK = map(block_start, ("battle", "hand", "lasting", "deck"))
_TRAIT_COUNT, _EFFECT_TRAIT_COUNT = len(Trait), int(Trait.COST)
_PHASES_OF_INCOME = {
    Income.LESSON: (Phase.LESSON_START, Phase.LESSON_BEFORE_REWARDS, Phase.LESSON_END),
    Income.CLASS: (Phase.CLASS_END, Phase.BUSINESS_END),
    Income.OUTING: (Phase.OUTING_END,),
    Income.REST: (Phase.REST,),
    Income.SHOP: (
        Phase.SHOP_START,
        Phase.SHOP_END,
        Phase.DRINK_BOUGHT,
        Phase.CARD_BOUGHT,
        Phase.REMOVAL_BOUGHT,
    ),
    Income.SUPPLY: (Phase.SUPPLY_START, Phase.SUPPLY_END),
    Income.GUIDANCE: (Phase.GUIDANCE_START, Phase.CARD_CUSTOMISED),
    Income.EXAM: (Phase.AFTER_EXAM_HEAL, Phase.EXAM_START, Phase.EXAM_END),
    Income.CARD: (Phase.CARD_GAINED,),
    Income.UPGRADE: (Phase.CARD_UPGRADED,),
    Income.REMOVAL: (Phase.CARD_REMOVED, Phase.CARD_CHANGED),
    Income.DRINK: (Phase.DRINK_GAINED,),
    Income.WEEK: (Phase.WEEK_END, Phase.FIRST_SUPPORT_EVENT, Phase.LATER_SUPPORT_EVENT),
}
_INCOME_OF_PHASE = tuple(
    int(next((column for column, phases in _PHASES_OF_INCOME.items() if phase in phases), NONE))
    for phase in Phase
)


@compiled
def _encode_calendar(state: Array[Int16], run: Run, run_rules: RunRules) -> None:
    """How many of the coming weeks offer each action, and how far away the exams are."""
    own, weeks = state[_RUN:], run_rules.scenarios[run.scenario].calendars[run.calendar]
    for number in range(run.week, len(weeks)):
        week = weeks[number]
        for index in range(week.action_count if number > run.week else 0):
            state[_AHEAD + week.actions[index]] += 2
        if week.action_count and week.stage == run.stage:
            own[RunColumn.WEEKS_TO_EXAM] = number - run.week
        if week.action_count and week.stage == Stage.FINAL:
            own[RunColumn.WEEKS_LEFT] = number - run.week
    following = weeks[min(run.week + 1, len(weeks) - 1)]
    own[RunColumn.LESSON_NEXT] = FLAG * (
        following.action_count > 0 and following.actions[0] <= Action.SELF_LESSON
    )
    own[RunColumn.EXAM_NEXT] = FLAG * (own[RunColumn.WEEKS_TO_EXAM] == 1)


@compiled
def _encode_standing(own: Array[Int16], run: Run, run_rules: RunRules) -> None:
    scenario, idol = run_rules.scenarios[run.scenario], run_rules.idols[run.account.idol]
    tiers = idol.syllabuses[run.scenario].exams[run.stage]
    exam = run_rules.exams[run_rules.lists[tiers.first + tiers.count - 1]]
    for rank, colour in enumerate(idol.colours):
        parameter = run.parameters[colour]
        own[RunColumn.FIRST_PARAMETER + rank] = clamp(parameter // 10)
        own[RunColumn.FIRST_ROOM + rank] = clamp((parameter_cap(run, run_rules) - parameter) // 10)
        own[RunColumn.FIRST_TO_CRITERION + rank] = clamp(20 * parameter // exam.criteria[rank] - 20)
        own[RunColumn.FIRST_GROWTH + rank] = clamp(run.growth[colour] // 10)
        own[RunColumn.FIRST_MULTIPLIER + rank] = clamp(exam_multiplier(run, run_rules, exam, rank) // 200)
        sp_chance = run.bonuses[RunEffectKind.SP_CHANCE] + run.bonuses[RunEffectKind.VOCAL_SP_CHANCE + colour]
        own[RunColumn.FIRST_SP_CHANCE + rank] = clamp(sp_chance // 50)
    own[RunColumn.POINTS] = run.points // 10
    own[RunColumn.VOTES] = clamp(run.votes // 500)
    own[RunColumn.VOTES_TO_TOP_TIER] = clamp(max(0, exam.votes_needed - run.votes) // 500)
    own[RunColumn.FORM] = clamp(run.form // 4)
    own[RunColumn.RIVAL_SCORES] = clamp(run.bonuses[RunEffectKind.RIVAL_SCORES] // 50)
    own[RunColumn.RESTS_LEFT] = min(FLAG, scenario.rest_limit - run.rests) if scenario.rest_limit else FLAG
    own[RunColumn.REROLLS] = clamp(2 * run.bonuses[RunEffectKind.REROLLS])
    own[RunColumn.EXCLUSIONS] = clamp(2 * run.bonuses[RunEffectKind.EXCLUSIONS])
    own[RunColumn.RETRIES] = clamp(2 * (run.retries_left if run.action == Move.EXAM else run.account.retries))
    own[RunColumn.ITEMS] = run.item_count


@compiled
def _encode_income(state: Array[Int16], run: Run, run_rules: RunRules) -> None:
    """The parameters that the passives with firings left give on one occasion, whatever their conditions."""
    for index in range(run.passive_count):
        held = run.passives[index]
        occasion = _INCOME_OF_PHASE[held.phase]
        if occasion != NONE:
            state[_INCOME + occasion] = clamp(state[_INCOME + occasion] + usual_gain(run, run_rules, held))


@compiled
def _encode_deck(state: Array[Int16], run: Run, run_rules: RunRules, rules: Rules) -> None:
    own = state[_RUN:]
    own[RunColumn.CARDS] = run.card_count
    for place in range(run.card_count):
        labels = run_rules.cards[run.deck[place]].labels
        own[RunColumn.BASIC_CARDS] += labels >> Label.BASIC & 1
        own[RunColumn.TROUBLES] += 2 * (labels >> Label.TROUBLE & 1)
        own[RunColumn.UPGRADED_CARDS] += labels >> Label.UPGRADED & 1
        add_scaled(state, _DECK, rules.card_traits[run.deck[place]], 1, _TRAIT_COUNT)


@compiled
def _encode_stakes(own: Array[Int16], run: Run, run_rules: RunRules) -> None:
    for rank, colour in enumerate(run_rules.idols[run.account.idol].colours):
        own[RunColumn.FIRST_AT_STAKE + rank] = clamp(parameter_at_stake(run, run_rules, rank) // 4)
        own[RunColumn.FIRST_TURN + rank] = FLAG * (run.battle.colour == colour)
    own[RunColumn.EARNED] = clamp(evaluation_earned(run, run_rules) // 20)
    if run.exam == NONE:
        own[RunColumn.IS_PUSH] = FLAG * (run.lesson_kind == LessonKind.PUSH)
    else:
        own[RunColumn.VOTES_AT_STAKE] = clamp(votes_at_stake(run, run_rules) // 200)
        own[RunColumn.TIER] = 2 * run_rules.exams[run.exam].tier


@compiled
def _encode_belongings(state: Array[Int16], run: Run, rules: Rules) -> None:
    """Between battles, drinks take the place of the hand, and items that of the lasting effects."""
    for slot in range(run.drink_count):
        add_scaled(state, _HAND, rules.drink_traits[run.drinks[slot]], 1, _EFFECT_TRAIT_COUNT)
    for index in range(run.item_count):
        add_scaled(state, _LASTING, rules.item_traits[run.items[index]], 1, _EFFECT_TRAIT_COUNT)
    for index in range(run.battle_effect_count):
        add_scaled(
            state, _LASTING, rules.item_traits[run.battle_effects[index].value], 1, _EFFECT_TRAIT_COUNT
        )


@entry_point
def encode_run(state: Array[Int16], run: Run, run_rules: RunRules, rules: Rules) -> None:
    """Into a zeroed `state`."""
    own = state[_RUN:]
    state[_STYLE + run.style] = FLAG
    _encode_calendar(state, run, run_rules)
    _encode_standing(own, run, run_rules)
    _encode_income(state, run, run_rules)
    _encode_deck(state, run, run_rules, rules)
    if run.decision == Decision.BATTLE:
        _encode_stakes(own, run, run_rules)
        return
    _encode_belongings(state, run, rules)
    state[_DECISION + run.decision - Decision.WEEK] = FLAG
    state[_BATTLE + BattleColumn.SENSE + run.style // 2] = FLAG
    state[_BATTLE + BattleColumn.STAMINA_SHARE] = 20 * run.stamina // run.max_stamina
    own[RunColumn.STAMINA], own[RunColumn.DRINKS] = run.stamina, 2 * run.drink_count

"""Encodes a produce run as the player sees it: nothing of what chance will bring."""

from gakumas_acme.catalog.run_effects import Label, LessonKind, RunEffectKind, Stage
from gakumas_acme.catalog.run_model import Action
from gakumas_acme.catalog.tables import Rules
from gakumas_acme.catalog.traits import Trait
from gakumas_acme.catalog.world import COLOURS, NONE, World
from gakumas_acme.envs.battle_observation import clamp
from gakumas_acme.envs.layout import FLAG, ActionColumn, BattleColumn, RunColumn, block_start
from gakumas_acme.jit import compiled, entry_point
from gakumas_acme.produce.preview import Preview, card_of, drink_of, improvement_of, preview_option
from gakumas_acme.produce.state import Decision, Move, Option, Run
from gakumas_acme.records import Array, Int16

_RUN, _STYLE, _DECISION, _AHEAD = map(block_start, ("run", "style", "decision", "weeks_of"))
_BATTLE, _DECK = map(block_start, ("battle", "draw_pile"))
_TRAIT_COUNT = len(Trait)
_KINDS_OF_MOVE = {
    ActionColumn.SKIPS: (Move.DECLINE, Move.PASS_WEEK),
    ActionColumn.LESSON: (Move.LESSON, Move.SELF_LESSON),
    ActionColumn.CLASS: (Move.CLASS,),
    ActionColumn.OUTING: (Move.OUTING,),
    ActionColumn.BUSINESS: (Move.BUSINESS, Move.VISIT),
    ActionColumn.SHOP: (Move.SHOP,),
    ActionColumn.GUIDANCE: (Move.GUIDANCE,),
    ActionColumn.REST: (Move.REST,),
    ActionColumn.ACCEPTS: (
        Move.SUPPLY,
        Move.ANSWER,
        Move.EXAM,
        Move.ENTER_TIER,
        Move.BUY_UPGRADE,
        Move.BUY_REMOVAL,
    ),
    ActionColumn.GAINS: (
        Move.TAKE_CARD,
        Move.TAKE_DRINK,
        Move.TAKE_ITEM,
        Move.COPY_CARD,
        Move.BUY_CARD,
        Move.BUY_DRINK,
    ),
    ActionColumn.IMPROVES: (Move.UPGRADE_CARD, Move.CUSTOMISE_CARD),
    ActionColumn.DROPS: (Move.REMOVE_CARD, Move.CHANGE_CARD, Move.DISCARD_DRINK, Move.EXCLUDE_CARD),
    ActionColumn.REDRAWS: (Move.REROLL, Move.RESTOCK, Move.RETRY),
}
_COLUMN_OF_MOVE = tuple(int(next(c for c, moves in _KINDS_OF_MOVE.items() if move in moves)) for move in Move)
# Where an upgrade's or a customisation's change to each trait is shown: among a battle's own previews.
_IMPROVED = tuple(
    (int(trait), int(column))
    for trait, column in {
        Trait.SCORE: ActionColumn.GROWN_SCORE,
        Trait.HITS: ActionColumn.GROWN_HITS,
        Trait.USES: ActionColumn.KEEPS_TURN,
        Trait.DRAW: ActionColumn.CARDS_GAINED,
        Trait.COST: ActionColumn.STAMINA_LEFT,
        Trait.ONCE: ActionColumn.LASTING,
        **{
            trait: ActionColumn[trait.name]
            for trait in Trait
            if Trait.GENKI <= trait <= Trait.COST_DOWN and trait.name in ActionColumn.__members__
        },
    }.items()
)


@compiled
def _encode_calendar(state: Array[Int16], run: Run, world: World) -> None:
    """How many of the coming weeks offer each action, and how far away the exams are."""
    own, weeks = state[_RUN:], world.scenarios[run.scenario].calendars[run.calendar]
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


@entry_point
def encode_run(state: Array[Int16], run: Run, world: World, rules: Rules) -> None:
    """Into a zeroed `state`. Outside a battle, the whole deck takes the place of the draw pile."""
    own, scenario, idol = state[_RUN:], world.scenarios[run.scenario], world.idols[run.account.idol]
    state[_STYLE + run.style] = FLAG
    _encode_calendar(state, run, world)
    tiers = idol.syllabuses[run.scenario].exams[run.stage]
    exam = world.exams[world.lists[tiers.first + tiers.count - 1]]
    for rank in range(COLOURS):
        colour = idol.colours[rank]
        own[RunColumn.FIRST_PARAMETER + rank] = clamp(run.parameters[colour] // 50)
        own[RunColumn.FIRST_ROOM + rank] = min(20, (scenario.parameter_cap - run.parameters[colour]) // 40)
        own[RunColumn.FIRST_TO_CRITERION + rank] = clamp(
            10 * run.parameters[colour] // exam.criteria[rank] - 10
        )
        own[RunColumn.FIRST_GROWTH + rank] = clamp(run.growth[colour] // 40)
    own[RunColumn.POINTS] = run.points // 20
    own[RunColumn.VOTES] = clamp(run.votes // 4000)
    own[RunColumn.VOTES_TO_TOP_TIER] = clamp(max(0, exam.votes_needed - run.votes) // 2000)
    own[RunColumn.FORM] = clamp(run.form // 4)
    own[RunColumn.RIVAL_SCORES] = clamp(run.bonuses[RunEffectKind.RIVAL_SCORES] // 50)
    own[RunColumn.RESTS_LEFT] = min(FLAG, scenario.rest_limit - run.rests) if scenario.rest_limit else FLAG
    own[RunColumn.REROLLS] = clamp(2 * run.bonuses[RunEffectKind.REROLLS])
    own[RunColumn.RETRIES] = clamp(2 * run.account.retries)
    own[RunColumn.ITEMS] = run.item_count
    if run.decision == Decision.BATTLE:
        own[RunColumn.IS_PUSH] = FLAG * (run.exam == NONE and run.lesson_kind == LessonKind.PUSH)
        return
    state[_DECISION + run.decision - Decision.WEEK] = FLAG
    state[_BATTLE + BattleColumn.SENSE + run.style // 2] = FLAG
    state[_BATTLE + BattleColumn.STAMINA_SHARE] = 20 * run.stamina // run.max_stamina
    state[_BATTLE + BattleColumn.DRAW_PILE] = run.card_count
    own[RunColumn.STAMINA], own[RunColumn.DRINKS] = run.stamina, 2 * run.drink_count
    deck = state[_DECK:]
    for place in range(run.card_count):
        labels, traits = world.cards[run.deck[place]].labels, rules.card_traits[run.deck[place]]
        own[RunColumn.BASIC_CARDS] += labels >> Label.BASIC & 1
        own[RunColumn.TROUBLES] += 2 * (labels >> Label.TROUBLE & 1)
        own[RunColumn.UPGRADED_CARDS] += labels >> Label.UPGRADED & 1
        for trait in range(_TRAIT_COUNT):
            deck[trait] += traits[trait]


@compiled
def _encode_preview(row: Array[Int16], preview: Preview, run: Run, world: World) -> None:
    for rank, colour in enumerate(world.idols[run.account.idol].colours):
        row[ActionColumn.FIRST_GAIN + rank] = clamp(int(preview.parameters[colour] / 8 + 0.5))
    row[ActionColumn.STAMINA] = clamp(int(preview.stamina))
    row[ActionColumn.P_POINTS] = clamp(int(preview.points / 10))
    row[ActionColumn.VOTES] = clamp(int(preview.votes / 500))
    row[ActionColumn.CARD_REWARDS] = clamp(int(FLAG * preview.cards))
    row[ActionColumn.DRINK_REWARDS] = clamp(int(FLAG * (preview.drinks + preview.items)))
    row[ActionColumn.UPGRADES] = clamp(int(FLAG * preview.upgrades))
    row[ActionColumn.REMOVALS] = clamp(int(FLAG * (preview.removals - preview.troubles)))
    row[ActionColumn.DIFFICULTY] = clamp(preview.difficulty // 4)
    row[ActionColumn.SP] = FLAG * preview.is_sp


@entry_point
def encode_run_option(
    row: Array[Int16],
    preview: Preview,
    run: Run,
    rules: Rules,
    world: World,
    option: Option,
) -> int:
    """Describes an option outside a battle, and returns its row of card features."""
    preview_option(preview, run, world, option)
    _encode_preview(row, preview, run, world)
    row[_COLUMN_OF_MOVE[option.move]] = FLAG
    if option.move == Move.ENTER_TIER and run.form:
        row[ActionColumn.SHARE_OF_PAR] = clamp(10 * preview.difficulty // run.form)
    if option.move == Move.TAKE_ITEM:
        row[ActionColumn.SUITS_STYLE] = FLAG * (world.items[option.row].labels >> run.style & 1)
    if drink_of(option) != NONE:
        row[ActionColumn.DRINKS] = FLAG
        return rules.drinks[option.row].features
    if run.decision == Decision.DRINK_SLOTS:  # Declining drops the new drink.
        row[ActionColumn.DRINKS] = row[ActionColumn.DROPS] = FLAG
        return rules.drinks[option.row].features
    card = card_of(option)
    if card == NONE:
        return 0
    row[ActionColumn.SUITS_STYLE] = FLAG * (world.cards[card].labels >> run.style & 1)
    row[ActionColumn.CUSTOMISED] = FLAG * (rules.cards[card].plain != card)
    row[ActionColumn.REDRAWS] = FLAG * (option.move == Move.EXCLUDE_CARD)
    for place in range(run.card_count):
        row[ActionColumn.COPIES_HELD] += 3 * (world.cards[run.deck[place]].plain == world.cards[card].plain)
    before, after = improvement_of(run, world, option)
    if before != NONE:
        for trait, column in _IMPROVED:
            row[column] += rules.card_traits[after][trait] - rules.card_traits[before][trait]
    return rules.cards[card].plain

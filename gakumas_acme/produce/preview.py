"""What a player can foresee of an option outside a battle. It reads no random stream.

A preview adds up expected amounts, so it cannot come from playing the option on a copy, which would show one
draw. Each amount and each passive's conditions come from the functions that the run itself uses.
"""

from typing import Annotated

from gakumas_acme.catalog.model.run_effects import Label, LessonKind, Phase
from gakumas_acme.catalog.model.run_effects import RunEffectKind as Kind
from gakumas_acme.catalog.tables.rules import Span
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, ChoiceRow, ExamRow, LessonRow, RunRules
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.memory import clear_bytes
from gakumas_acme.compiled.records import Array, Record
from gakumas_acme.produce.agenda import BUSINESS_EVENT
from gakumas_acme.produce.draws import upgraded
from gakumas_acme.produce.effects import amount_of
from gakumas_acme.produce.exams import BEYOND_ANY_FIT, audition_gain, audition_votes, pass_line, points_a_turn
from gakumas_acme.produce.formulas import raised
from gakumas_acme.produce.holdings import parameter_cap, share_of_stamina
from gakumas_acme.produce.lessons import (
    find_lesson,
    lesson_gain,
    lesson_points,
    pays_for_perfect,
    perfect_score,
)
from gakumas_acme.produce.offers import card_to_change
from gakumas_acme.produce.passives import is_spent, is_support_event, origin_of, suits_action, suits_holdings
from gakumas_acme.produce.state import HeldPassive, Move, Option, Run
from gakumas_acme.produce.weeks import great_success_chance, stamina_cost


class Preview(Record):
    """Expected changes, with those of the passives that the option sets off.

    A lesson counts as perfect, and an audition as won by a wide margin. An event that has yet to be drawn
    counts for nothing, and so does a passive that only another effect sets off. Passives' conditions are
    tested on the run as it stands.
    """

    parameters: Annotated[Array[float], COLOURS]
    stamina: float
    points: float
    votes: float
    cards: float
    drinks: float
    items: float
    upgrades: float
    removals: float  # Changes of card count too.
    troubles: float
    risk: float  # The chance that an event's choice fails.
    difficulty: int  # The points a turn, before multipliers, for a perfect lesson or even odds to pass.
    is_sp: bool
    # What passives add to a lesson's rewards. `points` and `cards` already count these.
    lesson_points_bonus: float
    lesson_card_rewards: float


_PREVIEW_BYTES = Preview.dtype.itemsize


@entry_point
def add_effects(
    preview: Preview, run: Run, run_rules: RunRules, effects: Span, origin: int, chance: float
) -> None:
    for index in range(effects.count):
        effect = run_rules.effects[run_rules.lists[effects.first + index]]
        kind, amount = effect.kind, chance * amount_of(run, effect, origin)
        if kind <= Kind.VISUAL:
            preview.parameters[kind] += amount
        elif kind in (Kind.STAMINA, Kind.HEAL_PERMIL):
            preview.stamina += amount
        elif kind == Kind.POINTS:
            preview.points += amount
        elif kind == Kind.VOTES:
            preview.votes += amount
        elif kind == Kind.GAIN_CARD and run_rules.cards[effect.source].labels >> Label.TROUBLE & 1:
            preview.troubles += amount
        elif kind in (Kind.GAIN_CARD, Kind.CARD_REWARD, Kind.COPY_CARD):
            preview.cards += amount
            if kind == Kind.CARD_REWARD:
                preview.upgrades += amount * run_rules.offers[effect.source].upgrade_chances[0] / 1000
        elif kind in (Kind.GAIN_DRINK, Kind.DRINK_REWARD):
            preview.drinks += amount
        elif kind in (Kind.GAIN_ITEM, Kind.ITEM_REWARD):
            preview.items += amount
        elif kind == Kind.UPGRADE_CARD:
            preview.upgrades += amount
        elif kind in (Kind.REMOVE_CARD, Kind.CHANGE_CARD):
            preview.removals += amount
        elif kind == Kind.LESSON_POINTS_BONUS:
            preview.lesson_points_bonus += amount
        elif kind == Kind.LESSON_CARD_REWARDS:
            preview.lesson_card_rewards += amount


@compiled
def usual_gain(run: Run, run_rules: RunRules, held: HeldPassive) -> int:
    """The parameters that a held passive gives on an average occasion, whatever its conditions."""
    passive = run_rules.passives[held.row]
    if is_spent(held, passive):
        return 0
    if not is_support_event(held.phase):
        return passive.usual_gain  # No bonus scales it, so the tables hold it ready.
    gain = 0
    for index in range(passive.effects.count):
        effect = run_rules.effects[run_rules.lists[passive.effects.first + index]]
        gain += amount_of(run, effect, origin_of(held)) if effect.kind <= Kind.VISUAL else 0
    return gain * passive.chance // (1000 * passive.every)


@compiled
def _phases_of(move: int) -> int:
    """A bit for each phase that the move is sure to bring."""
    if move == Move.LESSON:  # Passives take a self-lesson for a lesson.
        return 1 << Phase.LESSON_START | 1 << Phase.LESSON_BEFORE_REWARDS | 1 << Phase.LESSON_END
    for its_move, phases in (
        (Move.CLASS, 1 << Phase.CLASS_END),
        (Move.OUTING, 1 << Phase.OUTING_END),
        (Move.VISIT, 1 << Phase.CLASS_END | 1 << Phase.BUSINESS_END),
        (Move.SHOP, 1 << Phase.SHOP_START | 1 << Phase.SHOP_END),
        (Move.SUPPLY, 1 << Phase.SUPPLY_START | 1 << Phase.SUPPLY_END),
        (Move.GUIDANCE, 1 << Phase.GUIDANCE_START),
        (Move.REST, 1 << Phase.REST),
        (Move.TAKE_CARD, 1 << Phase.CARD_GAINED),
        (Move.COPY_CARD, 1 << Phase.CARD_GAINED),
        (Move.BUY_CARD, 1 << Phase.CARD_GAINED | 1 << Phase.CARD_BOUGHT),
        (Move.BUY_REMOVAL, 1 << Phase.REMOVAL_BOUGHT),
        (Move.TAKE_DRINK, 1 << Phase.DRINK_GAINED),
        (Move.BUY_DRINK, 1 << Phase.DRINK_GAINED | 1 << Phase.DRINK_BOUGHT),
        (Move.TAKE_ITEM, 1 << Phase.ITEM_GAINED),
        (Move.UPGRADE_CARD, 1 << Phase.CARD_UPGRADED),
        (Move.REMOVE_CARD, 1 << Phase.CARD_REMOVED),
        (Move.CHANGE_CARD, 1 << Phase.CARD_CHANGED),
        (Move.CUSTOMISE_CARD, 1 << Phase.CARD_CUSTOMISED),
    ):
        if move == its_move:
            return phases
    return 0


@compiled
def card_of(option: Option) -> int:
    """The card that an option is about, or NONE."""
    is_card = Move.EXCLUDE_CARD <= option.move <= Move.CUSTOMISE_CARD
    return int(option.row) if is_card or option.move in (Move.TAKE_CARD, Move.BUY_CARD) else NONE


@compiled
def drink_of(option: Option) -> int:
    return int(option.row) if option.move in (Move.TAKE_DRINK, Move.BUY_DRINK, Move.DISCARD_DRINK) else NONE


@compiled
def improvement_of(run: Run, run_rules: RunRules, option: Option) -> tuple[int, int]:
    """The card before and after an upgrade or a customisation; NONE twice for any other option."""
    if option.move == Move.UPGRADE_CARD:
        return int(option.row), upgraded(run_rules, option.row)
    if option.move == Move.CUSTOMISE_CARD:
        return int(run.deck[option.detail]), int(option.row)
    return NONE, NONE


@compiled
def _add_passives(
    preview: Preview, run: Run, run_rules: RunRules, move: int, lesson_kind: int, detail: int, card: int
) -> None:
    """Adds the passives that a move sets off. `detail` is a lesson's colour or a venue."""
    phases = _phases_of(move) & run.phases
    for index in range(run.passive_count if phases else 0):
        held = run.passives[index]
        if phases >> int(held.phase) & 1:
            passive = run_rules.passives[held.row]
            if (
                not is_spent(held, passive)
                and (held.occasions + 1) % passive.every == 0
                and suits_action(passive, lesson_kind, detail, detail)
                and suits_holdings(run, run_rules, passive, card)
            ):
                add_effects(preview, run, run_rules, passive.effects, origin_of(held), passive.chance / 1000)


@compiled
def _add_lesson_rewards(
    preview: Preview, run: Run, run_rules: RunRules, kind: int, colour: int, has_cards: bool
) -> None:
    """The lesson's passives come first, since they can raise its rewards."""
    scenario = run_rules.scenarios[run.scenario]
    _add_passives(preview, run, run_rules, Move.LESSON, kind, colour, NONE)
    bonus = run.bonuses[Kind.LESSON_POINTS_BONUS] + int(preview.lesson_points_bonus)
    preview.points += lesson_points(run, run_rules, kind, has_cards, bonus)
    cards_before = preview.cards
    add_effects(preview, run, run_rules, scenario.stages[run.stage].lesson_rewards, NONE, 1.0)
    repeats = run.bonuses[Kind.LESSON_CARD_REWARDS] + preview.lesson_card_rewards
    preview.cards += repeats * (preview.cards - cards_before)
    if pays_for_perfect(kind, has_cards):
        add_effects(preview, run, run_rules, scenario.perfect_rewards, NONE, 1.0)


@compiled
def _add_lesson(preview: Preview, run: Run, run_rules: RunRules, lesson: LessonRow, chosen: int) -> None:
    perfect = perfect_score(run, lesson)
    for colour in range(COLOURS):
        gain = lesson_gain(run, run_rules, lesson, perfect, colour == chosen)
        preview.parameters[colour] += raised(gain, run.growth[colour])
    _add_lesson_rewards(preview, run, run_rules, lesson.kind, chosen, True)


@compiled
def _add_self_lesson(preview: Preview, run: Run, run_rules: RunRules, is_sp: int, colour: int) -> None:
    stage = run_rules.scenarios[run.scenario].stages[run.stage]
    preview.parameters[colour] += raised(stage.self_lesson_gains[is_sp], run.growth[colour])
    preview.stamina -= stage.self_lesson_costs[is_sp]
    preview.is_sp = is_sp == 1
    _add_lesson_rewards(preview, run, run_rules, LessonKind.SP if is_sp else LessonKind.NORMAL, colour, False)


@entry_point
def add_choice(preview: Preview, run: Run, run_rules: RunRules, choice: ChoiceRow) -> None:
    """All of an event's choice but its price."""
    preview.stamina -= stamina_cost(run, choice)
    preview.risk = 1 - choice.chance / 1000
    add_effects(preview, run, run_rules, choice.effects, NONE, 1.0)
    add_effects(preview, run, run_rules, choice.success, NONE, 1 - preview.risk)
    add_effects(preview, run, run_rules, choice.failure, NONE, preview.risk)
    for index in range(choice.effects.count):
        kind = run_rules.effects[run_rules.lists[choice.effects.first + index]].kind
        if Kind.VOCAL_LESSON <= kind <= Kind.VISUAL_LESSON:
            extra = run_rules.lessons[find_lesson(run, run_rules, LessonKind.EXTRA, 1)]
            _add_lesson(preview, run, run_rules, extra, kind - Kind.VOCAL_LESSON)


@compiled
def _add_venue(preview: Preview, run: Run, run_rules: RunRules, option: Option) -> None:
    """A venue's events differ only in which colour comes with which cards, so its first stands for all."""
    event = run_rules.events[run_rules.lists[run_rules.idols[run.account.idol].pools[option.row].first]]
    great = great_success_chance(run, run_rules) / 1000 if event.great_effects.count else 0.0
    add_effects(preview, run, run_rules, event.effects, BUSINESS_EVENT, 1 - great)
    add_effects(preview, run, run_rules, event.great_effects, BUSINESS_EVENT, great)
    preview.stamina -= run_rules.scenarios[run.scenario].venue_stamina[option.detail]
    for index in range(event.choices.count):
        choice = run_rules.choices[run_rules.lists[event.choices.first + index]]
        add_effects(preview, run, run_rules, choice.effects, NONE, 1 / event.choices.count)


@compiled
def _add_tier(preview: Preview, run: Run, run_rules: RunRules, exam: ExamRow) -> None:
    preview.difficulty = points_a_turn(run, run_rules, exam, pass_line(run, exam))
    preview.votes = audition_votes(run, run_rules, exam, BEYOND_ANY_FIT)
    for rank, colour in enumerate(run_rules.idols[run.account.idol].colours):
        preview.parameters[colour] = raised(
            audition_gain(run, run_rules, exam, rank, BEYOND_ANY_FIT), run.growth[colour]
        )


@compiled
def clear_preview(preview: Preview) -> None:
    clear_bytes(preview, _PREVIEW_BYTES)


@compiled
def keep_within_limits(preview: Preview, run: Run, run_rules: RunRules) -> None:
    for colour in range(COLOURS):
        room = parameter_cap(run, run_rules) - run.parameters[colour]
        preview.parameters[colour] = min(preview.parameters[colour], float(room))
    preview.stamina = min(preview.stamina, float(run.max_stamina - run.stamina))


@compiled
def _add_own_passives(preview: Preview, run: Run, run_rules: RunRules, option: Option) -> None:
    move, card = int(option.move), card_of(option)
    if move == Move.TAKE_CARD and card_to_change(run, run_rules) != NONE:
        move, card = Move.CHANGE_CARD, card_to_change(run, run_rules)
    elif move == Move.UPGRADE_CARD:
        card = upgraded(run_rules, card)
    _add_passives(preview, run, run_rules, move, NONE, option.detail, card)


@entry_point
def preview_option(preview: Preview, run: Run, run_rules: RunRules, option: Option) -> None:
    scenario, move = run_rules.scenarios[run.scenario], option.move
    clear_preview(preview)
    preview.points = -float(option.price)
    if move == Move.LESSON:
        lesson = run_rules.lessons[option.row]
        preview.difficulty, preview.is_sp = (
            perfect_score(run, lesson) // lesson.turns,
            lesson.kind == LessonKind.SP,
        )
        _add_lesson(preview, run, run_rules, lesson, option.detail)
    elif move == Move.SELF_LESSON:
        _add_self_lesson(preview, run, run_rules, option.row, option.detail)
    elif move == Move.SUPPLY:
        add_effects(preview, run, run_rules, scenario.stages[run.stage].supplies, NONE, 1.0)
    elif move in (Move.REST, Move.PASS_WEEK):
        preview.stamina = share_of_stamina(
            run, scenario.rest_permil if move == Move.REST else scenario.pass_permil
        )
    elif move == Move.VISIT:
        _add_venue(preview, run, run_rules, option)
    elif move == Move.ANSWER:
        add_choice(preview, run, run_rules, run_rules.choices[option.row])
    elif move == Move.ENTER_TIER:
        _add_tier(preview, run, run_rules, run_rules.exams[option.row])
    elif move == Move.TAKE_ITEM:
        passives = run_rules.items[option.row].passives
        for index in range(passives.count):  # One firing of each.
            passive = run_rules.passives[run_rules.lists[passives.first + index]]
            add_effects(preview, run, run_rules, passive.effects, NONE, 1.0)
    elif move == Move.BUY_UPGRADE:
        preview.upgrades = 1.0
    elif move == Move.BUY_REMOVAL:
        preview.removals = 1.0
    if move not in (Move.LESSON, Move.SELF_LESSON):
        _add_own_passives(preview, run, run_rules, option)
    keep_within_limits(preview, run, run_rules)

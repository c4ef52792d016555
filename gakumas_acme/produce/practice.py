"""Sets up a single lesson or exam as it might stand at that point of a run, without playing the run.

One number, the set-up's strength, moves the deck, the parameters and the audition's tier together, as they
move together in real runs.
"""

from gakumas_acme.catalog.model.run import Action
from gakumas_acme.catalog.model.run_effects import Label, LessonKind, Phase, RunEffectKind, Stage
from gakumas_acme.catalog.tables.rules import Rules, Span
from gakumas_acme.catalog.tables.run_rules import COLOURS, MOST_CUSTOMISATIONS, NONE, ExamRow, RunRules
from gakumas_acme.compiled.chance import Stream, below, happens, uniform
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array, Float32
from gakumas_acme.errors import GakumasError
from gakumas_acme.produce.accounts import ability_works, begin, draw_account, is_prima_stella
from gakumas_acme.produce.draws import draw_from, draw_offered, maybe_upgraded
from gakumas_acme.produce.exams import carry_first_round, open_exam
from gakumas_acme.produce.holdings import (
    belongs_here,
    drink_slots,
    hold_battle_effects,
    hold_item,
    put_in_deck,
    raise_parameter,
    share_of_stamina,
    take_from_deck,
)
from gakumas_acme.produce.lessons import open_lesson
from gakumas_acme.produce.passives import conditions_hold
from gakumas_acme.produce.state import Decision, Run

_SP_CHANCE = 400  # Players seek SP lessons out.
_WEEKLY_GIFT_CHANCE = 45
_MOST_STAMINA_BONUS = 9


@compiled
def _around(stream: Stream, strength: float) -> float:
    """A number from 0 to 1 that mostly follows the strength."""
    return 0.7 * strength + 0.3 * uniform(stream)


@compiled
def _within(ends: Array[Float32], share: float) -> float:
    return float(ends[0] + (ends[1] - ends[0]) * share)


@compiled
def _draw_lesson(run: Run, run_rules: RunRules) -> float:
    """Sets the lesson and its colour. Returns how far its week is on the way to the exam."""
    number = run_rules.scenarios[run.scenario].lesson_scenario
    teacher, syllabus = run_rules.scenarios[number], run_rules.idols[run.account.idol].syllabuses[number]
    practice = teacher.stages[Stage.MID if run.stage == Stage.MID else Stage.FINAL].practice
    if practice.lesson_weeks.count == 0 or syllabus.exams[0].count == 0:
        raise GakumasError("the data has no lesson for this idol at this stage")
    week_number = draw_from(run.luck, run_rules, practice.lesson_weeks)
    week = teacher.calendars[0][week_number]
    for index in range(week.action_count):
        if week.actions[index] <= Action.PUSH:
            kind, tier = LessonKind.PUSH, week.details[index]
            if week.actions[index] == Action.LESSON:
                is_sp = syllabus.lessons[LessonKind.SP][tier] != NONE and happens(run.luck, _SP_CHANCE)
                kind = LessonKind.SP if is_sp else LessonKind.NORMAL
            run.lesson, run.lesson_kind = syllabus.lessons[kind][tier], kind
    run.colour = below(run.luck, COLOURS)
    return week_number / practice.exam_week


@compiled
def _take_cards_of(run: Run, run_rules: RunRules, passives: Span) -> None:
    for index in range(passives.count):
        passive = run_rules.passives[run_rules.lists[passives.first + index]]
        for offset in range(passive.effects.count if belongs_here(run, passive) else 0):
            effect = run_rules.effects[run_rules.lists[passive.effects.first + offset]]
            if effect.kind == RunEffectKind.GAIN_CARD:
                put_in_deck(run, run_rules, effect.source)


@compiled
def _draw_gifts(run: Run, run_rules: RunRules) -> None:
    """What Prima Stella, memories, support events and earlier exams would have given by now."""
    account, scenario, luck = run.account, run_rules.scenarios[run.scenario], run.luck
    if is_prima_stella(account):
        _take_cards_of(run, run_rules, run_rules.idols[account.idol].prima_stella)
    for slot in range(account.memory_count):
        if run.stage != Stage.MID or not account.memory_is_late[slot]:
            put_in_deck(run, run_rules, account.memory_cards[slot])
    for slot in range(account.support_count):
        support = run_rules.supports[account.supports[slot]]
        run.support_bonuses[slot][0] = support.top_upgrade_bonus
        if happens(luck, min(800, _WEEKLY_GIFT_CHANCE * run.week)):
            put_in_deck(run, run_rules, support.gift_card)
            hold_item(run, run_rules, support.gift_item)
    for stage in range(run.stage):
        if scenario.stages[stage].reward_pool == NONE:
            continue
        pool = run_rules.idols[account.idol].pools[scenario.stages[stage].reward_pool]
        rewards = run_rules.events[run_rules.lists[pool.first]].effects
        for index in range(rewards.count):
            effect = run_rules.effects[run_rules.lists[rewards.first + index]]
            if effect.kind == RunEffectKind.ITEM_REWARD:
                hold_item(
                    run, run_rules, draw_offered(luck, run_rules, run_rules.offers[effect.source], run.style)
                )
    if run.stage != Stage.MID:
        put_in_deck(run, run_rules, draw_from(luck, run_rules, scenario.legend_cards[run.style]))


@compiled
def _build_deck(run: Run, run_rules: RunRules, cards: int, polish: int) -> None:
    """Brings the cards gained, gifts included, up to `cards`. `polish` is in thousandths."""
    luck, scenario = run.luck, run_rules.scenarios[run.scenario]
    signatures = 1 + int(run_rules.idols[run.account.idol].second_card != NONE)
    first_gained = signatures + scenario.decks[run.style].count
    for _ in range(2 * cards):
        if run.card_count >= first_gained + cards:
            break
        offer = run_rules.ordinary_cards
        if happens(luck, 250 + polish * 7 // 10):
            offer = run_rules.rare_cards if happens(luck, 250) else run_rules.style_cards
        put_in_deck(run, run_rules, draw_offered(luck, run_rules, run_rules.offers[offer], run.style))
    for place in range(run.card_count - 1, signatures - 1, -1):
        card = int(run.deck[place])
        if run_rules.cards[card].labels >> Label.BASIC & 1 and happens(luck, polish * polish // 1500):
            take_from_deck(run, place)
            continue
        card = maybe_upgraded(
            luck, run_rules, card, polish * 8 // 10 if place >= first_gained else polish // 5
        )
        if scenario.has_guidance and happens(luck, polish // 2):
            customised = run_rules.cards[card].customised[below(luck, MOST_CUSTOMISATIONS - 1)]
            card = card if customised == NONE else int(customised)
        run.deck[place] = card


@compiled
def _draw_condition(run: Run, run_rules: RunRules, exam: ExamRow, strength: float, progress: float) -> None:
    """Parameters, votes, star power, stamina and drinks."""
    idol, scenario, luck = run_rules.idols[run.account.idol], run_rules.scenarios[run.scenario], run.luck
    practice = scenario.stages[run.stage].practice
    for rank in range(COLOURS):
        colour = idol.colours[rank]
        goal = exam.criteria[rank] * _within(practice.parameters, _around(luck, strength))
        raise_parameter(run, run_rules, colour, max(0, int((goal - run.parameters[colour]) * progress)))
    most_votes = max(exam.votes_needed, exam.vote_baseline * 5 // 4)
    run.votes = int(
        progress * (exam.votes_needed + (most_votes - exam.votes_needed) * _around(luck, strength))
    )
    if practice.star_power[1] > 0:
        run.star_power = int(_within(practice.star_power, _around(luck, strength)))
    affection = _within(practice.affection, _around(luck, strength))
    run.bonuses[RunEffectKind.EXAM_SCORE_BONUS] = 50 * int(affection * idol.top_exam_bonus / 50 + 0.5)
    run.max_stamina += below(luck, _MOST_STAMINA_BONUS + 1)
    least = share_of_stamina(run, 400 if run.lesson != NONE else scenario.exam_heal_permil)
    run.stamina = min(run.max_stamina, least + below(luck, run.max_stamina))
    run.bonuses[RunEffectKind.DRINK_SLOTS] = int(run.account.affection >= idol.extra_drink_affection)
    for _ in range(drink_slots(run)):
        drink = draw_offered(luck, run_rules, run_rules.offers[run_rules.ordinary_drinks], run.style)
        if drink != NONE and happens(
            luck, int((250 + 650 * strength) * (0.4 if run.lesson != NONE else 1.0))
        ):
            run.drinks[run.drink_count] = drink
            run.drink_count += 1


@compiled
def _roll_abilities(run: Run, run_rules: RunRules) -> None:
    """Of the memories' abilities, only those that start this battle with an effect matter here."""
    phase = Phase.EXAM_START if run.lesson == NONE else Phase.LESSON_START
    for index in range(run.account.ability_count):
        ability = run_rules.passives[run.account.abilities[index]]
        if (
            ability.phase == phase
            and ability_works(run.account, run_rules, index)
            and conditions_hold(run, run_rules, ability, NONE)
            and happens(run.luck, ability.chance)
        ):
            for offset in range(ability.effects.count):
                effect = run_rules.effects[run_rules.lists[ability.effects.first + offset]]
                if effect.kind == RunEffectKind.NEXT_BATTLE:
                    hold_battle_effects(run, effect.kind, effect.source)


@compiled
def _draw_first_round(run: Run, run_rules: RunRules, strength: float) -> None:
    scenario = run_rules.scenarios[run.scenario]
    tiers = run_rules.idols[run.account.idol].syllabuses[run.scenario].exams[Stage.MID]
    share = _within(scenario.stages[run.stage].practice.first_round, _around(run.luck, strength))
    run.mid_score = int(share * run_rules.exams[run_rules.lists[tiers.first]].base_score)
    carry_first_round(run, run_rules, run.mid_score * scenario.first_round_permil // 1000, True)


@entry_point
def start_practice(
    run: Run,
    rules: Rules,
    run_rules: RunRules,
    scenario: int,
    stage: int,
    is_lesson: bool,
    idol: int,
    seed: int,
) -> None:
    """Draws a set-up, and leaves `run.battle` ready for `start_battle`.

    `scenario` indexes `SCENARIOS`, `stage` is a `Stage`, and `idol` is a row, or NONE to draw one. When the
    battle is over, `exams.settle` says how it went.
    """
    draw_account(run, run_rules, scenario, idol, seed)
    begin(run, run_rules, scenario, seed)
    tiers = run_rules.idols[run.account.idol].syllabuses[scenario].exams[stage]
    if tiers.count == 0:
        raise GakumasError("this scenario has no such stage")
    run.stage, run.decision = stage, Decision.BATTLE
    practice, strength = run_rules.scenarios[scenario].stages[stage].practice, uniform(run.luck)
    exam = run_rules.lists[tiers.first + int(tiers.count * _around(run.luck, strength))]
    progress = _draw_lesson(run, run_rules) if is_lesson else 1.0
    run.week = int(progress * practice.exam_week + 0.5)
    _draw_gifts(run, run_rules)
    cards = int(progress * _within(practice.cards, _around(run.luck, strength)) + 0.5)
    _build_deck(
        run, run_rules, cards, int(1000 * progress * _within(practice.polish, _around(run.luck, strength)))
    )
    _draw_condition(run, run_rules, run_rules.exams[exam], strength, progress)
    _roll_abilities(run, run_rules)
    if stage == Stage.FINAL and run_rules.scenarios[scenario].first_round_permil:
        _draw_first_round(run, run_rules, strength)
    if is_lesson:
        open_lesson(run, rules, run_rules)
    else:
        open_exam(run, rules, run_rules, exam)
